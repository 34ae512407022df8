//! Lists with one puzzle a line.

use super::{assert_refused, reading, taken, taken_with};

#[test]
fn titles_numbers_and_padding_are_not_puzzles() {
    for list in [
        "Red kite\nOld mill\nWell, well",
        "\n Red kite \n\nOld mill\n\nWell, well\n\n",
        "Puzzle\nRed kite\nOld mill\n\"Well, well\"",
        "Red kite;;\nOld mill;;\nWell, well;;",
        "1. Red kite\n2. Old mill\n3) Well, well",
        "For Friday\n\n- Red kite\n- Old mill\n- Well, well",
        "My puzzles\n==========\nRed kite\nOld mill\nWell, well",
        "For Friday\n\nRED KITE\nOLD MILL\nWELL, WELL",
        "# For Friday\nRed kite\nOld mill\nWell, well",
    ] {
        assert_eq!(
            taken(list),
            ["Phrase/RED KITE", "Phrase/OLD MILL", "Phrase/WELL, WELL"],
            "{list}"
        );
    }
}

#[test]
fn headings_give_categories() {
    for list in [
        "[Things]\nRed kite\n[Places]\nOld mill",
        "Things:\nRed kite\nPlaces:\nOld mill",
        "# Quiz\n## Things\n* Red kite\n## Places\n* Old mill",
        "Things\nRed kite\n\nPlaces\nOld mill",
        "Family night\n\nThings:\n1. Red kite\n\nPlaces:\n1. Old mill",
        "Category: Things\nRed kite\nCategory: Places\nOld mill",
    ] {
        assert_eq!(taken(list), ["Things/RED KITE", "Places/OLD MILL"], "{list}");
    }
}

#[test]
fn punctuation_does_not_make_columns() {
    for list in [
        "Well, well\nReady, steady, go\nStop, thief",
        "10,000 steps\nRed kite\n1,001 nights",
        "Red kite\nOld mill\nHello, people",
        "Name, number\nRed kite\nOld mill",
        "Wanted: a cook\nWanted: a maid\nWanted: a groom",
        "#1 fan\nSalt &amp; pepper\nCup &amp; saucer",
    ] {
        let lines =
            list.lines().map(|it| format!("Phrase/{}", it.replace("&amp;", "&").to_uppercase()));
        assert_eq!(taken(list), lines.collect::<Vec<_>>());
    }
}

#[test]
fn flags_skip_lines_and_name_the_category() {
    let flags = [("skip", "1"), ("category", "Toys")];
    assert_eq!(taken_with("From the attic\nRed kite", &flags), ["Toys/RED KITE"]);
    assert_eq!(taken_with("phrase\nRed kite", &flags[1..]), ["Toys/RED KITE"]);
    assert_eq!(taken_with("Puzzle\nRed kite", &[("header", "no")])[0], "Phrase/PUZZLE");
}

#[test]
fn categories_alone_are_not_taken_for_puzzles() {
    assert_refused("Thing,\nPlace,\nThing,", &[], "--set delimiter=none");
    assert_refused("Thing,1/2/85\nThing,1/3/85\nPlace,1/4/85\nThing,1/5/85", &[], "--set columns");
    assert_refused("category\nTrees\nFish", &[], "categories but no puzzles");
}

#[test]
fn a_plain_line_over_bullets_is_their_category() {
    let list = "Toys:\n1. Red kite\n2. Rag doll\n\nBuildings\n- Old mill";
    assert_eq!(taken(list), ["Toys/RED KITE", "Toys/RAG DOLL", "Buildings/OLD MILL"]);
    assert!(reading(list, &[]).report.contains("Line 5, \"Buildings\", is the category"));
}

#[test]
fn a_category_may_stand_beside_a_dash_or_in_brackets() {
    for list in [
        "Red kite - Thing\nJack-in-the-box - Toy",
        "Red kite\u{a0}-\u{a0}Thing\nJack-in-the-box -- Toy",
        "Thing – Red kite\nToy – Jack-in-the-box",
        "- Red kite — Thing\n- Jack-in-the-box — Toy",
        "1. Red kite (Thing)\n2. Jack-in-the-box (Toy)",
        "Puzzle - Category\nRed kite - Thing\nJack-in-the-box - Toy",
    ] {
        assert_eq!(taken(list), ["Thing/RED KITE", "Toy/JACK-IN-THE-BOX"], "{list}");
    }
    let repeating = "Oak - Trees\nAsh - or elm - Trees\nYew - Trees\nHolly";
    assert_eq!(taken(repeating), ["Trees/OAK", "Trees/ASH - OR ELM", "Trees/YEW", "Phrase/HOLLY"]);
}

#[test]
fn a_dash_that_may_belong_to_the_puzzle_is_asked_about_or_reported() {
    let list = "Oak - Trees\nCod - Fish";
    assert_refused(list, &[], "--set columns=puzzle,category");
    assert_eq!(taken_with(list, &[("columns", "puzzle,category")])[0], "Trees/OAK");
    assert_eq!(taken_with(list, &[("columns", "category,puzzle")])[0], "Oak/TREES");
    assert_eq!(taken_with(list, &[("delimiter", "none")])[0], "Phrase/OAK - TREES");
    let report = reading("Red kite\nOld mill\nWait - and see", &[]).report;
    assert!(report.contains("3, \"Wait - and see\", was taken whole"), "{report}");
}
