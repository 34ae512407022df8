//! What a report shows, and that its advice works as given.

use super::{assert_refused, reading, taken, taken_with};
use crate::{lists::read, puzzle::Alphabet};

const POLISH: &[u8] =
    b"\xa3\xb9ka pe\xb3na kwiat\xf3w\nCiep\xb3y \x9cnieg\nKsi\xb9\xbfka o morzu\n";

/// Follows each flag that a refusal names, and then each that the next names, to a reading.
fn follow(list: &str, flags: &[(&str, &str)]) -> usize {
    let Err(why) = read(list.as_bytes(), "list.txt", flags) else { return 1 };
    let why = why.to_string();
    assert!(flags.len() < 3 && why.contains("--set "), "{list} with {flags:?}: {why}");
    let named = why.split("--set ").skip(1).filter_map(|rest| rest.split_whitespace().next());
    let named = named.map(|flag| flag.trim_end_matches(['.', ',']).split_once('=').unwrap());
    let useful = named.filter(|&(key, _)| key != "category");
    useful.map(|flag| follow(list, &[flags, &[flag]].concat())).sum()
}

#[test]
fn every_flag_that_a_refusal_names_leads_to_puzzles() {
    for list in [
        "It flies high,Red kite\nIt grinds corn,Old mill",
        "7,It flies high,Red kite\n8,It grinds corn,Old mill",
        "one fish,two cats,six hens\nold dogs,new pigs,big rats",
        "Well, well\nGoodbye, cruel world",
        "Aihe,Lause\nThing,Red kite\nPlace,Old mill",
        "Oak - Trees\nCod - Fish",
        "Thing,\nPlace,\nThing,",
        "Thing,1/2/85\nThing,1/3/85\nPlace,1/4/85\nThing,1/5/85",
        "Pear, plum, lime, fig",
        "BRIDGE : _R__G_\nMEADOW : M___O_",
        "[\n\"Oak\"\n\"Ash\"]",
    ] {
        assert!(read(list.as_bytes(), "list.txt", &[]).is_err(), "{list}");
        assert!(follow(list, &[]) > 0, "{list}");
    }
    assert_eq!(follow("Oak\nAsh", &[("columns", "skip,puzzle")]), 1);
}

#[test]
fn a_guessed_encoding_is_named_beside_a_puzzle_with_accents() {
    let list = [b"Kot\nDom\nLas\nRzeka\n", POLISH].concat();
    assert_eq!(
        taken(&list)[4..],
        ["Phrase/ŁĄKA PEŁNA KWIATÓW", "Phrase/CIEPŁY ŚNIEG", "Phrase/KSIĄŻKA O MORZU"]
    );
    let report = reading(&list, &[]).report;
    assert!(report.contains("in windows-1250, which is a guess"), "{report}");
    let shown = "First puzzle: KOT (Phrase)\nSecond: DOM (Phrase)\nThird: LAS (Phrase)\n\
                 With accents: ŁĄKA PEŁNA KWIATÓW (Phrase)";
    assert!(report.ends_with(shown), "{report}");
    assert!(!reading(&list, &[("encoding", "cp1250")]).report.contains("guess"));
}

#[test]
fn one_reason_is_given_once_with_a_count() {
    let long = (0..2000).map(|number| "W".repeat(21 + number % 9) + "\n");
    let report = reading(long.collect::<String>() + "Oak\n# one\n# two\n1986", &[]).report;
    assert_eq!(report.matches("It has a word of").count(), 1, "{report}");
    assert!(report.contains("Likewise 1,999 more lines: 2 \"WWW"), "{report}");
    assert!(report.contains("Likewise 1 more line: 2003 \"# two\"."), "{report}");
    assert!(report.contains("Line 2004 refused") && report.lines().count() < 12, "{report}");
}

#[test]
fn a_record_that_runs_on_to_the_next_line_is_joined() {
    let list =
        "OLD MILL\tPlace\t1/2/03\nLONG BRIDGE\n(Prague)\tPlace\t1/2/03\nKITE\tThing\t1/3/03\n";
    assert_eq!(taken(list), ["Place/OLD MILL", "Place/LONG BRIDGE (PRAGUE)", "Thing/KITE"]);
    assert!(reading(list, &[]).report.contains("Line 2, \"LONG BRIDGE (Prague)\", runs on"));
    let song = "OLD MILL,Place,R1\nWeek two\n(Not) so fast,Song,R1\nKITE,Thing,R2";
    assert_eq!(taken(song)[1], "Song/(NOT) SO FAST");
}

#[test]
fn a_header_in_a_programs_words_is_no_puzzle() {
    for header in ["key,value", "Key,Value", "left,right"] {
        let list =
            format!("{header}\nFish,Cod\nFish,Eel\nFish,Ray\nToys,Top\nToys,Kite\nToys,Ball");
        assert_eq!((taken(&list).len(), &*taken(&list)[0]), (6, "Fish/COD"), "{header}");
    }
}

#[test]
fn a_colon_before_blanks_or_after_a_space_is_asked_about() {
    for list in ["BRIDGE : _R__G_\nMEADOW : M___O_", "BRIDGE: _R__G_\nMEADOW: M___O_"] {
        assert_refused(list, &[], "--set delimiter=colon");
        assert_eq!(taken_with(list, &[("delimiter", "colon")]), ["Phrase/BRIDGE", "Phrase/MEADOW"]);
    }
    assert_refused("Hund : dog\nKatze : cat", &[], "--set delimiter=colon");
}

#[test]
fn a_list_all_on_one_line_loses_no_word() {
    assert_eq!(taken("Pear,Plum,Lime"), ["Phrase/PEAR", "Phrase/PLUM", "Phrase/LIME"]);
    let words: Vec<_> = (0..1000).map(|number| format!("Ticket {number}")).collect();
    assert_eq!(taken(words.join(";")).len(), 1000);
    assert_eq!(taken_with("Pear,Plum", &[("columns", "all")]).len(), 2);
}

#[test]
fn a_hint_column_is_kept_as_clues() {
    let first = |list: &str, flags| {
        let puzzle = reading(list, flags).puzzles.remove(0);
        format!("{}/{}/{}", puzzle.category(), puzzle.text(), puzzle.clue().unwrap_or("-"))
    };
    for list in [
        "Hint,Answer,Category\nIt flies,Kite,Toy",
        "Palabra;Categoría;Pista\nKite;Toy;It flies",
        r#"[{"clue": "It flies", "category": "Toy", "puzzle": "Kite"}]"#,
    ] {
        assert_eq!(first(list, &[]), "Toy/KITE/It flies", "{list}");
    }
    // With no other category, it is that, as it always was.
    let list = "Word,Clue\nKite,It flies";
    assert_eq!(first(list, &[]), "It flies/KITE/-");
    assert!(reading(list, &[]).report.contains("--set columns=puzzle,clue."));
    assert_eq!(first(list, &[("columns", "puzzle,clue")]), "Phrase/KITE/It flies");
}

#[test]
fn an_alphabet_is_proposed_only_for_a_list_in_its_language() {
    let alphabet = |list: &[u8], flags| reading(list, flags).alphabet.map(Alphabet::id);
    for (list, id) in [
        ("Feliz año nuevo\nLa canción del verano", Some("spanish")),
        ("Schöne Grüße\nDer frühe Vogel", Some("german")),
        ("Le petit déjeuner\nUne fenêtre ouverte", Some("french")),
        ("валенки\nматрёшка\nДиск CD", Some("russian")),
        ("Καλή όρεξη\nθάλασσα", Some("greek")),
        ("Guten Morgen\nRed kite", None),
        ("Café\nLibrary\nPost office\nSchool\nHospital\nRailway station\nCinema\nMuseum", None),
        ("Crème brûlée\nFish and chips\nApple pie\nRoast beef\nIce cream", None),
        ("Pão de queijo\nSão João", Some("portuguese")),
        ("La città eterna\nUn caffè lassù in collina", Some("italian")),
        ("Blå båt\nGröna ängar", None),
        (
            "The corner café\nHigh and mighty\nWhat a way to go\nThrow in the towel\nWorth the wait",
            None,
        ),
    ] {
        assert_eq!(alphabet(list.as_bytes(), &[]), id, "{list}");
    }
    assert_eq!(alphabet(POLISH, &[]), Some("polish"));
    assert_eq!(alphabet(b"Guten Morgen", &[("alphabet", "German")]), Some("german"));
    assert_refused("Oak", &[("alphabet", "elvish")], "no alphabet called");
    assert!(!reading("Oak", &[("alphabet", "english")]).report.contains("alphabet=english"));
}
