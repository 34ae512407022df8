//! CSV and its kin.

use super::{assert_refused, reading, taken, taken_with};

const TWO: [&str; 2] = ["Thing/RED KITE", "Place/OLD MILL"];

#[test]
fn two_rows_are_enough_in_any_dress() {
    for list in [
        "Thing,Red kite\nPlace,Old mill",
        "Red kite,Thing\r\nOld mill,Place\r\n",
        "Thing\tRed kite\rPlace\tOld mill\r",
        "Thing;Red kite;\nPlace;Old mill;\n",
        "Thing, Red kite\nPlace, Old mill",
        "Thing: Red kite\nPlace: Old mill",
        "\"Thing\", \"Red kite\"\n\n,\n\"Place\", \"Old mill\"",
        "sep=~\nThing~Red kite\nPlace~Old mill",
        "1,Red kite,Thing,2/3/85,R1\n2,Old mill,Place,2/4/85,BR",
        "Category,Phrase\nThing,Red kite\nPlace,Old mill",
        "#,Answer,Hint,Category\n1,Red kite,It flies,Thing\n2,Old mill,It grinds,Place",
        "Kategorie;Lösung\nThing;Red kite\nPlace;Old mill",
        "Aihe,Lause\nThing,RED KITE\nPlace,OLD MILL",
        "Our quiz\nSpring term\nRoom 4\n\nThing,Red kite\nPlace,Old mill",
        "Title,Quiz night\nDate,1 May\n\ncategory,puzzle\nThing,Red kite\nPlace,Old mill",
        "# Kept by the club, 1986\nThing,Red kite\n# More\nPlace,Old mill",
        "category,puzzle\nThing,Red kite\ncategory,puzzle\nPlace,Old mill",
        "| Category | Puzzle |\n|---|---|\n| Thing | Red kite |\n| Place | Old mill |",
        "```csv\nThing,Red kite\nPlace,Old mill\n```",
        "Thing,Place\nRed kite,Old mill",
        "Question,Answer\nThing,Red kite\nPlace,Old mill",
        "Our list, spring term\nThing,Red kite\nPlace,Old mill",
        "Week 1\nRed kite,Thing,R1\nWeek 2\nOld mill,Place,R1",
    ] {
        assert_eq!(taken(list), TWO, "{list}");
    }
}

#[test]
fn a_category_is_not_mistaken_for_a_heading() {
    assert_eq!(taken("Phrase,SO FAR SO GOOD"), ["Phrase/SO FAR SO GOOD"]);
    assert_eq!(taken("Thing,PUZZLE\nClue,ANSWER"), ["Thing/PUZZLE", "Clue/ANSWER"]);
    assert_eq!(taken("Title,Emma\nThing,Kite"), ["Title/EMMA", "Thing/KITE"]);
}

#[test]
fn unknown_categories_are_told_by_repeats_or_by_capitals() {
    assert_eq!(taken("Oak,Trees\nAsh,Trees\nCod,Fish"), ["Trees/OAK", "Trees/ASH", "Fish/COD"]);
    assert_eq!(
        taken("Pets,Big dog\nPets,Tabby\nSky,Full moon\nSea,Rip tide\nAir,Fresh")[0],
        "Pets/BIG DOG"
    );
    assert_eq!(taken("Trees,OLD OAK\nFish,SALT COD"), ["Trees/OLD OAK", "Fish/SALT COD"]);
}

#[test]
fn clues_longer_than_their_puzzles_follow_the_header() {
    let list = "\u{feff}tema,corpo\nSi beve la mattina al bar,Un caffè\nDolce freddo,Il gelato";
    assert_eq!(taken(list), ["Si beve la mattina al bar/UN CAFFÈ", "Dolce freddo/IL GELATO"]);
}

#[test]
fn each_doubt_names_the_flag_that_settles_it() {
    let clues = "It flies high,Red kite\nIt grinds corn,Old mill";
    assert_refused(clues, &[], "--set columns=category,puzzle");
    let settled = taken_with(clues, &[("columns", "category,puzzle")]);
    assert_eq!(settled, ["It flies high/RED KITE", "It grinds corn/OLD MILL"]);

    let commas = "Well, well\nGoodbye, cruel world";
    assert_refused(commas, &[], "--set delimiter=none");
    assert_eq!(taken_with(commas, &[("delimiter", "none")])[0], "Phrase/WELL, WELL");

    let headed = "Aihe,Lause\nThing,Red kite\nPlace,Old mill";
    assert_refused(headed, &[], "--set header=yes");
    assert_eq!(taken_with(headed, &[("header", "yes")]), TWO);
    assert_eq!(taken_with(headed, &[("header", "no")])[0], "Aihe/LAUSE");
}

#[test]
fn scraped_rows_are_put_back_together() {
    let list = "RED PLANET<br,(Mars, the fourth)</i,Where Are We?,1/2/90 (#7),R1\n\
                BUY NOW<br/><i>(A shop)</i,$2,000 Slogan,1/2/90 (#7),R2\n\
                CUP &amp; SAUCER,Things,1/3/90 (#8),BR";
    assert_eq!(
        taken(list),
        ["Where Are We?/RED PLANET", "$2,000 Slogan/BUY NOW", "Things/CUP & SAUCER"]
    );
}

#[test]
fn commas_without_quotation_marks_stay_in_their_puzzle() {
    let whole = ["Phrase/READY, STEADY, GO", "Title/20,000 LEAGUES", "Thing/KITE"];
    assert_eq!(taken("Phrase,Ready, steady, go\nTitle,20,000 leagues\nThing,Kite"), whole);
    assert_eq!(taken("Ready, steady, go,Phrase\n20,000 leagues,Title\nKite,Thing"), whole);
    let spaced = taken("Thing, Kite\nPlace, Mill\nPhrase, Ready, steady, go");
    assert_eq!(spaced[2], whole[0]);
}

#[test]
fn a_category_named_once_covers_its_group() {
    let list = "category,puzzle\nTrees,Oak\n,Ash\nFish,Cod\n,Eel";
    assert_eq!(taken(list), ["Trees/OAK", "Trees/ASH", "Fish/COD", "Fish/EEL"]);
}

#[test]
fn the_report_accounts_for_every_line() {
    let list = "Club list\r\npuzzle,category\r\nRed kite,Thing\r\n\r\nRED  KITE,Toy\r\n1986,Year\r\n\
                ,Place\r\nUp,down,Phrase\r\nOld mill,\r\n";
    assert_eq!(
        reading(list, &[]).report.lines().collect::<Vec<_>>(),
        [
            "2 puzzles taken, 1 duplicate, 3 refused.",
            "Read as a table with a comma between its columns, in UTF-8.",
            "Line 2 is the header.",
            "Column 1 (\"puzzle\") is the puzzle and column 2 (\"category\") the category.",
            "1 puzzle had no category and went under \"Phrase\". Choose another with --set \
             category=NAME.",
            "Line 1, \"Club list\", is a title and was left out.",
            "First puzzle: RED KITE (Thing)",
            "Second: OLD MILL (Phrase)",
            "Line 6 refused, \"1986\": It has no letter that can be called.",
            "Line 7 refused, \"Place\": It has no puzzle in column 1.",
            "Line 8 refused, \"Up, down, Phrase\": It has 3 fields where 2 were expected. Put \
             quotation marks around a field that holds the delimiter, or use --set \
             columns=puzzle,category to ignore the rest.",
        ]
    );
}

#[test]
fn most_categories_may_be_missing() {
    let list = "Oak,\nRed kite,Thing\nAsh,\nElm,";
    assert_eq!(taken(list), ["Phrase/OAK", "Thing/RED KITE", "Phrase/ASH", "Phrase/ELM"]);
}

#[test]
fn a_sum_of_money_is_mended_only_where_it_was_broken() {
    assert_eq!(taken("BUY NOW;$2;000 Slogan\nKITE;Thing")[0], "$2,000 Slogan/BUY NOW");
    assert_eq!(taken("category,puzzle\nFor $5,101 uses"), ["For $5/101 USES"]);
}
