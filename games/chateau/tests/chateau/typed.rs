//! What players type, and what it does.

use diskette_shared::{Outcome, Request};
use serde_json::json;

use crate::table::{Play, courtyard, kitchen, scene, yellow_room};

#[test]
fn case_spacing_punctuation_and_filler_do_not_matter() {
    let lines = [
        "s",
        "south",
        "Go  South.",
        "go to the south",
        "GO S",
        "MOV SOU",
        "WALK SOUTH",
        "RUN S",
        "CLI S",
        "head southwards!",
        "I want to go south",
        "let's walk south",
        "sneak south",
        "go through the south door, please",
    ];
    for line in lines {
        let mut table = courtyard();
        table.say(line);
        assert_eq!((table.get("room"), table.get("turn")), (json!(26), json!(1)), "{line}");
    }
}

#[test]
fn climbing_takes_the_only_way_up_or_down() {
    for line in [
        "climb stairs",
        "climb ladder",
        "climb",
        "go down the stairs",
        "take the stairs",
        "descend",
    ] {
        let mut table = scene("courtyard", "garden-shed");
        table.say(line);
        assert_eq!(table.get("room"), 33, "{line}");
        table.say("CLIMB STAIRS");
        assert_eq!(table.get("room"), 26);
    }
    assert!(courtyard().refused("climb stairs").contains("up or down"));
}

#[test]
fn back_needs_an_exit_that_leads_there() {
    let mut table = courtyard();
    table.say("back");
    assert_eq!(table.get("room"), 23);
    assert!(scene("woodland-hut", "ladder-foot").refused("go back").contains("no way back"));
}

#[test]
fn walking_around_does_not_take_the_only_exit() {
    let mut table = crate::table::Table::new(1).unwrap();
    table.say("down");
    let room = table.get("room");
    drop(table.play("walk around"));
    assert_eq!(table.get("room"), room);
}

#[test]
fn a_diagonal_is_no_exit() {
    assert!(courtyard().refused("ne").contains("no such exit"));
    assert!(courtyard().refused("go south east").contains("One direction"));
}

#[test]
fn exit_takes_the_only_way_out_or_lists_them_and_never_quits() {
    for line in ["exit", "out", "get out", "leave"] {
        let mut table = scene("woodland-hut", "ladder-foot");
        table.say(line);
        assert_eq!(table.get("room"), 18);
        let mut table = courtyard();
        assert!(table.say(line).contains("south and east"));
        assert_eq!((table.get("turn"), table.take_requests()), (json!(0), vec![]));
    }
}

#[test]
fn questions_are_free_and_are_not_even_moves() {
    let mut table = courtyard().carrying(&["gems"]);
    let answers = [
        ("l", "stone dolphin"),
        ("look around", "stone dolphin"),
        ("i", "gems, worth 462"),
        ("inv", "gems"),
        ("score", "9,555"),
        ("map", "Courtyard: south untried"),
        ("look east", "Bright Room"),
        ("exits", "east to the Bright Room"),
        ("HEL", "drinking"),
    ];
    for (line, answer) in answers {
        assert!(table.say(line).contains(answer), "{line}");
    }
    assert_eq!(table.moves().len(), 0);
}

#[test]
fn anything_in_sight_can_be_examined_for_nothing() {
    let mut table = courtyard().beside(&["amulet", "sword"]);
    let answers = [
        ("x amulet", "golden amulet"),
        ("look at amulet", "golden amulet"),
        ("x fountain", "sermon"),
        ("examine the dry fountain", "sermon"),
        ("x flower beds", "Lilies"),
        ("x tassel", "parade sword"),
        ("x me", "anorak"),
    ];
    for (line, answer) in answers {
        assert!(table.say(line).contains(answer), "{line}");
    }
    assert_eq!(table.get("turn"), 0);
    assert_eq!(table.refused("x black dragon"), "You see no black dragon here.");
    assert!(table.refused("x dyr fountain").contains("\"dyr\""));
    assert_eq!(table.refused("x diadem"), "You see no diadem here.");
}

#[test]
fn any_word_of_a_name_and_any_verb_of_1983_will_take_and_drop() {
    let takes = [
        "pick up ring",
        "pick ring up",
        "take the ring",
        "GET EBO",
        "STE EBONY",
        "LIF RIN",
        "take",
    ];
    let drops =
        ["drop it", "put down ring", "put the ring down", "THR EBO", "BRE RING", "PUT EBO", "drop"];
    let mut table = courtyard().beside(&["ebony-ring"]);
    for (take, drop) in takes.into_iter().zip(drops) {
        table.say(take);
        assert_eq!(table.get("carrying"), json!(["ebony ring"]), "{take}");
        table.say(drop);
        assert_eq!(table.get("here"), json!(["ebony ring"]), "{drop}");
    }
    assert_eq!((table.get("turn"), table.get("room")), (json!(14), json!(22)));
}

#[test]
fn three_letters_mean_the_object_whose_first_word_they_begin() {
    let mut table = courtyard().beside(&["dilithium-crystals", "crystal-ball"]);
    table.say("GET CRY");
    assert_eq!(table.get("carrying"), json!(["crystal ball"]));
}

#[test]
fn an_unclear_noun_gets_a_question_that_the_next_line_may_answer_or_ignore() {
    let keys = || courtyard().beside(&["silver-key", "golden-key"]);
    let replies = [
        ("take key", "silver", json!(["silver key"])),
        ("take", "the golden one", json!(["golden key"])),
        ("take key", "both", json!(["silver key", "golden key"])),
        ("take key", "east", json!([])),
    ];
    for (line, reply, carried) in replies {
        let mut table = keys();
        assert!(table.say(line).contains("the silver key or the golden key?"));
        assert_eq!(table.get("turn"), 0);
        table.reload().unwrap();
        table.say(reply);
        assert_eq!(table.get("carrying"), carried, "{reply}");
    }
    let mut table = courtyard().carrying(&["golden-key"]).beside(&["silver-key"]);
    table.say("take key");
    assert_eq!(table.get("here"), json!([]));
}

#[test]
fn a_key_is_never_mistaken_for_the_other() {
    assert!(
        kitchen().carrying(&["golden-key"]).refused("drop silver key").contains("no silver key")
    );
}

#[test]
fn lists_are_done_in_turn_and_each_is_reported() {
    let mut table = courtyard().beside(&["axe", "gems", "silver-key"]);
    assert_eq!(table.say("take all").matches("You take").count(), 3);
    assert_eq!(table.say("drop all but key").matches("You put down").count(), 2);
    assert_eq!((table.get("carrying"), table.get("turn")), (json!(["silver key"]), json!(5)));
    let said = table.say("take axe, diadem and gems");
    assert!(said.contains("axe") && said.contains("gems") && said.contains("no diadem"));
    assert_eq!(table.get("here"), json!([]));
}

#[test]
fn a_lock_opens_however_it_is_asked() {
    for line in [
        "unlock door with silver key",
        "use key",
        "open door",
        "UNL DOOR",
        "unlock the west door",
        "unlock",
        "use key on lock",
        "put key in lock",
    ] {
        let mut table = kitchen().carrying(&["silver-key", "golden-key"]);
        table.say(line);
        assert_eq!(
            (table.get("locked"), table.get("carrying")),
            (json!([]), json!(["golden key"])),
            "{line}"
        );
    }
}

#[test]
fn the_dwarf_is_paid_however_it_is_put() {
    for line in [
        "give amulet to dwarf",
        "give dwarf amulet",
        "BRI DWA",
        "pay",
        "pay him with the amulet",
        "offer amulet",
    ] {
        let mut table = yellow_room().carrying(&["gems", "amulet"]);
        table.say(line);
        assert_eq!(
            (table.get("dwarf"), table.get("carrying")),
            (json!(false), json!(["gems"])),
            "{line}"
        );
    }
    assert!(yellow_room().say("talk to dwarf").contains("price"));
    assert!(yellow_room().say("ask dwarf about amulet").contains("price"));
}

#[test]
fn any_hostile_verb_starts_a_fight() {
    let lines = [
        "hit wolf with sword",
        "attack",
        "kill it",
        "STA FEN",
        "FIG MONSTER",
        "KIC WOLF",
        "PUN WOLF",
        "SLA WOLF",
        "use sword",
    ];
    for line in lines {
        let mut table = courtyard().carrying(&["sword"]).facing("fenris-wolf");
        table.say(line);
        assert!(table.get("fight").is_object(), "{line}");
    }
    assert!(courtyard().facing("gygax").refused("hit gygax with mace").contains("no mace"));
}

#[test]
fn the_scroll_and_the_potion_are_picked_up_first() {
    let mut table = courtyard().beside(&["mystic-scroll", "healing-potion"]);
    assert!(table.say("read scroll").contains("The letters shuffle"));
    table.say("drink potion");
    assert_eq!((table.get("carrying"), table.get("turn")), (json!(["mystic scroll"]), json!(3)));
    assert_eq!(table.get("attributes")["strength"], 20);
}

#[test]
fn a_chain_runs_in_order_and_stops_at_a_refusal_or_a_fight() {
    let mut table = courtyard();
    table.say("e. n then s");
    assert_eq!((table.get("room"), table.get("turn")), (json!(23), json!(3)));
    assert!(table.say("w, n, s").contains("as far as the wall"));
    assert_eq!((table.get("room"), table.get("turn")), (json!(22), json!(4)));
    assert!(table.say("e. undo").contains("line to itself"));
    assert_eq!(table.get("room"), 23);

    let mut table = courtyard().facing("wyrm");
    assert!(table.say("attack then go south").contains("have to wait"));
    assert_eq!(table.get("room"), 22);
}

#[test]
fn asking_about_two_attributes_does_not_stake_them() {
    let mut table = courtyard().facing("wyrm");
    table.say("attack");
    for line in ["what is strength and wisdom", "compare str and wis", "not strength wisdom"] {
        table.refused(line);
    }
    assert!(table.get("fight").is_object());
}

#[test]
fn again_wait_and_the_launchers_words_have_their_usual_meanings() {
    let mut table = courtyard();
    table.say("z");
    table.say("g");
    assert_eq!(table.get("turn"), 2);
    table.say("x fountain");
    table.say("undo");
    assert_eq!(table.get("turn"), 1);
    for line in ["save Before-the-Dwarf", "restore Before-the-Dwarf", "save", "restore", "QUI"] {
        table.say(line);
    }
    let expected = [
        Request::Save("Before-the-Dwarf".into()),
        Request::Restore("Before-the-Dwarf".into()),
        Request::Save(String::new()),
        Request::Restore(String::new()),
        Request::Leave,
    ];
    assert_eq!(table.take_requests(), expected);
}

#[test]
fn restarting_and_resigning_ask_first() {
    let mut table = scene("bright-room", "echoing-corridor");
    for line in ["restart", "n", "resign", "no", "resign", "look"] {
        table.say(line);
    }
    table.refused("yes");
    assert_eq!((table.get("room"), table.take_requests()), (json!(19), vec![]));
    table.say("restart");
    table.say("y");
    assert_eq!(table.take_requests(), [Request::NewGame]);
    table.say("resign");
    table.say("yes");
    assert_eq!(table.status().outcome(), Some(Outcome::Lost));
    assert!(table.refused("north").contains("undo"));
}

#[test]
fn a_slip_is_named_with_the_nearest_word() {
    let mut table = courtyard().beside(&["axe"]);
    assert_eq!(
        table.refused("tkae axe"),
        "I do not know the word \"tkae\". Did you mean \"take\"?"
    );
    assert_eq!(
        table.refused("x fontain"),
        "I do not know the word \"fontain\". Did you mean \"fountain\"?"
    );
    for word in ["frotz", "cake", "brawl", "flask", "revision"] {
        let answer = table.refused(word);
        assert!(answer.contains(word) && !answer.contains("mean"), "{answer}");
    }
    assert!(!table.refused("take amulte").contains("amulet"), "it has not been seen");
    assert!(table.refused("foo").contains("do not know"), "it only begins a word elsewhere");
    assert!(!table.refused("may").contains("pay"));
}

#[test]
fn go_to_walks_through_rooms_already_seen() {
    let mut table = scene("woodland-hut", "ladder-foot");
    assert!(table.refused("go to kitchen").contains("not found"));
    table.say("e. s. s. w");
    assert!(table.say("go to the mirror gallery").contains("North to the Echoing Corridor"));
    assert_eq!((table.get("room"), table.get("turn")), (json!(18), json!(7)));
    assert!(table.refused("go to hut").contains("no open way"));
}

#[test]
fn swapping_drops_the_one_that_is_carried_and_takes_the_other() {
    let full = ["axe", "sword", "dagger", "golden-key", "gems"];
    let laden = || courtyard().carrying(&full).beside(&["silver-key"]);
    assert!(laden().refused("take key").contains("swap"));
    for line in ["swap axe for key", "exchange the silver key with my axe"] {
        let mut table = laden();
        table.say(line);
        assert_eq!((table.get("here"), table.get("turn")), (json!(["axe"]), json!(2)), "{line}");
    }
    for line in ["swap", "swap axe", "swap axe for sword", "swap axe for fountain"] {
        assert!(laden().refused(line).contains("one on the floor"), "{line}");
    }
    assert_eq!(laden().refused("swap axe for mace"), "You see no mace here.");
}

#[test]
fn a_word_that_the_game_has_used_is_never_called_unknown() {
    let mut table = courtyard().facing("berserkoid").carrying(&["sword"]);
    assert_eq!(table.refused("take shield"), "That goes with the Berserkoid.");
    assert_eq!(table.refused("drop tassel"), "That goes with the sword.");
    assert!(table.refused("open all").contains("One thing"));
    assert!(table.refused("wield sword").contains("always fight with"));
    assert_eq!(table.refused("take ribbon"), "You see no ribbon here.");
    assert!(table.refused("take a piece of the dolphin").contains("belongs to the castle"));
    assert_eq!(table.refused("x torch"), "I do not know the word \"torch\".");
}

#[test]
fn taking_stock_can_be_asked_for_politely() {
    let answers = [
        ("check my stats", "Wisdom 15"),
        ("read the map", "south untried"),
        ("show inventory", "empty"),
        ("what is the score?", "315"),
        ("look for a key", "dolphin"),
        ("who am I?", "anorak"),
        ("explore", "south (untried)"),
    ];
    for (line, answer) in answers {
        assert!(courtyard().say(line).contains(answer), "{line}");
    }
}

#[test]
fn a_vain_try_gets_the_most_particular_answer_there_is() {
    assert!(courtyard().refused("dance").contains("feelings"));
    assert!(scene("junction", "old-ballroom").refused("dance").contains("chandelier"));
    assert_eq!(courtyard().refused("wear diadem"), "You see no diadem here.");
    let mut table = courtyard().carrying(&["diadem"]).facing("gygax");
    table.say("x diadem");
    for line in ["wear it", "put on the crown"] {
        assert!(table.refused(line).contains("nothing for the anorak"), "{line}");
    }
    assert!(table.refused("talk to gygax").contains("in character"));
}

#[test]
fn them_is_the_things_just_taken_or_dropped_and_no_others() {
    let scene = || courtyard().carrying(&["diadem"]).beside(&["axe", "sword"]);
    for take in ["take all", "take axe and sword", "pick up everything"] {
        let mut table = scene();
        table.say(take);
        table.reload().unwrap();
        table.say("drop them");
        assert_eq!(table.get("carrying"), json!(["diadem"]), "{take}");
        table.say("take them");
        table.say("drop it");
        assert_eq!(table.get("carrying"), json!(["diadem", "axe"]), "{take}");
    }
    let mut table = courtyard().carrying(&["axe"]).beside(&["gems"]);
    table.say("take gems. drop them");
    assert_eq!(table.get("carrying"), json!(["axe"]));
}

#[test]
fn a_person_is_asked_when_them_may_be_more_than_was_taken() {
    let mut table = courtyard().carrying(&["axe"]).beside(&["gems"]);
    table.say("take all");
    table.type_text("drop them");
    table.press("enter");
    assert_eq!(table.question(), Some("Drop the axe and gems?"));
}

#[test]
fn a_door_that_is_crossed_out_asks_first_however_it_is_entered() {
    for line in ["e", "go east", "run through the east door", "look. east"] {
        let mut table = scene("ladder-foot", "mirror-gallery");
        table.say("look east");
        table.type_text(line);
        table.press("enter");
        assert!(table.question().is_some_and(|asked| asked.contains("deadly")), "{line}");
        assert_eq!(table.get("room"), 18);
    }
}

#[test]
fn oops_mends_the_last_line_on_the_full_screen() {
    let mut table = courtyard().beside(&["axe"]);
    for line in ["pick up the aex", "oops axe"] {
        table.type_text(line);
        table.press("enter");
    }
    assert_eq!(table.get("carrying"), json!(["axe"]));
}

#[test]
fn verbose_describes_a_room_in_full_on_a_return() {
    let mut table = courtyard();
    table.say("verbose");
    assert!(table.say("e. w").contains("stone dolphin"));
    table.say("brief");
    assert!(!table.say("e. w").contains("stone dolphin"));
}
