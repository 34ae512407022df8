//! The rules of the castle, one at a time.

use std::collections::BTreeSet;

use diskette_shared::{Outcome, Setup};
use serde_json::json;

use crate::table::{
    ATTRIBUTES, Play, Table, all_at, courtyard, kitchen, scene, scene_with, yellow_room,
};

#[test]
fn objects_and_monsters_are_scattered_over_all_the_rooms_allowed_and_no_others() {
    let (mut stores, mut hides, mut lairs) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for seed in 0..300 {
        let state = Table::new(seed).unwrap().saved();
        let rooms = |key: &str| -> BTreeSet<String> {
            state[key]
                .as_object()
                .unwrap()
                .values()
                .map(|room| room.as_str().unwrap().into())
                .collect()
        };
        assert_eq!((rooms("lying").len(), rooms("lairs").len()), (20, 20));
        assert!(ATTRIBUTES.iter().all(|name| state["attributes"][name].as_u64() >= Some(9)));
        stores.extend(rooms("lying"));
        lairs.extend(rooms("lairs"));
        hides.insert(state["lying"]["amulet"].as_str().unwrap().to_owned());
    }
    assert_eq!((stores.len(), hides.len(), lairs.len()), (29 + 4, 24, 34 + 1));
    for room in ["daylight", "woodland-hut", "ladder-foot", "mantraps"] {
        assert!(!stores.contains(room) && !lairs.contains(room));
    }
    for room in ["curtained-hall", "beamed-room", "dark-nook", "round-cave", "games-rotunda"] {
        assert!(stores.contains(room) && !hides.contains(room));
    }
}

#[test]
fn the_ladder_falls_once_and_there_is_no_way_back_up() {
    let mut table = Table::new(1).unwrap().with("lairs", json!({}));
    assert!(table.say("d").contains("instalments"));
    table.refused("u");
    assert!(!table.say("e. w").contains("instalments"));
}

#[test]
fn the_pack_holds_five_and_a_room_three_and_a_thing_takes_the_lowest_free_slot() {
    let five = ["axe", "sword", "dagger", "mace", "gems"];
    let mut table = scene("marble-room", "cursed-glass").carrying(&five).beside(&["diadem"]);
    assert!(table.refused("take diadem").contains("full"));
    table.say("drop sword");
    assert!(table.refused("drop axe").contains("Three things"));
    assert!(table.refused("take chest").contains("heavy"));
    assert!(table.refused("drop diadem").contains("not carrying"));
    table.say("take diadem");
    assert_eq!(table.get("carrying"), json!(["axe", "diadem", "dagger", "mace", "gems"]));
}

#[test]
fn a_shut_lock_bars_only_the_way_ahead() {
    let mut table = kitchen().carrying(&["golden-key"]);
    assert!(table.refused("w").contains("west is shut fast"));
    assert!(table.refused("unlock").contains("will not turn"));
    assert_eq!(
        (table.choices(), table.get("carrying")),
        (vec!["north".to_owned()], json!(["golden key"]))
    );
    table.say("n");

    for (from, back, ahead) in
        [("old-ballroom", "south", "east"), ("torture-room", "east", "south")]
    {
        let mut table = scene(from, "rocky-vault").carrying(&["golden-key"]);
        assert!(table.refused(ahead).contains(&format!("bars the way {ahead}")));
        table.say(&format!("{back}. back. unlock. {ahead}. back. {back}"));
        assert_eq!(table.get("turn"), 6);
    }
}

#[test]
fn the_dwarf_blocks_every_door_and_will_not_fight() {
    let mut table = yellow_room();
    for line in ["n", "s", "e", "w", "back", "go to corridor", "kill dwarf"] {
        assert!(table.refused(line).contains("dwarf"), "{line}");
    }
    assert_eq!(table.choices(), ["pay dwarf"]);
}

#[test]
fn without_the_amulet_the_dwarf_takes_the_best_thing_that_is_no_key() {
    let packs = [
        (&["diadem", "gems", "axe"][..], json!(["diadem", "axe"])),
        (&["mace", "silver-key", "sword"], json!(["mace", "silver key"])),
    ];
    for (pack, left) in packs {
        let mut table = yellow_room().carrying(pack);
        table.say("pay dwarf");
        assert_eq!((table.get("carrying"), table.get("kills")), (left, json!(0)));
        table.say("w");
    }
    let mut table = yellow_room().carrying(&["silver-key"]);
    table.say("pay dwarf");
    assert_eq!((table.get("room"), table.get("turn")), (json!(19), json!(1)));
    table.say("w");
    assert_eq!((table.get("dwarf"), table.get("carrying")), (json!(true), json!(["silver key"])));
}

#[test]
fn only_the_iron_chest_holds_a_note_and_only_after_it_is_there_dust() {
    let open_often =
        |table: &mut Table| (0..30).map(|_| table.say("open chest")).collect::<String>();
    assert_eq!(
        open_often(&mut scene("marble-room", "cursed-glass")).matches("is empty").count(),
        30
    );
    let said = open_often(&mut scene("hovel", "hunting-hall"));
    assert_eq!(said.matches("He can be paid").count(), 1);
    assert!(said.contains("dust") && said.contains("is empty"));
}

#[test]
fn the_scroll_gives_three_hints_for_no_turn() {
    let mut table = courtyard().carrying(&["mystic-scroll"]);
    let hints: BTreeSet<_> = (0..30).map(|_| table.say("REA SCR")).collect();
    assert_eq!((hints.len(), table.get("turn")), (3, json!(0)));
}

#[test]
fn the_mirror_charges_on_entry_only() {
    let mut table = scene("mirror-gallery", "marble-room");
    assert!(table.say("w").contains("keeps a little of you. Charisma falls to 14"));
    let entered = table.get("attributes");
    table.say("z. z. open chest. look");
    assert_eq!(table.get("attributes"), entered);
}

#[test]
fn walking_drains_one_time_in_twenty_five_and_standing_still_never() {
    let mut lost = 0;
    for seed in 0..50 {
        let mut table = scene_with(Setup::new(seed), "bright-room", "courtyard");
        table.say(&"z. ".repeat(20));
        assert_eq!(table.get("attributes"), all_at(15));
        lost += table.say(&"e. w. ".repeat(20)).matches("falls to").count();
    }
    assert!((420..540).contains(&lost), "{lost} of 12,000");
}

#[test]
fn nothing_falls_below_one_until_turn_thirty_is_past() {
    for (turn, outcome) in [(29, None), (30, Some(Outcome::Lost))] {
        let table = scene("mirror-gallery", "marble-room");
        let mut table = table.with("attributes", all_at(1)).with("turn", json!(turn));
        table.say("w");
        assert_eq!(table.status().outcome(), outcome);
    }
}

#[test]
fn a_win_with_three_kills_scores_as_in_the_books_example() {
    let values = ATTRIBUTES.into_iter().zip([14, 14, 17, 16, 18, 16]).collect();
    let mut table =
        scene("corner-room", "draughty-gallery").with("attributes", values).with("kills", json!(3));
    assert!(table.say("up").contains("3 kills and treasure worth 0. Final score: 584."));
    assert_eq!(table.status().outcome(), Some(Outcome::Won));
}

#[test]
fn each_death_has_its_own_base_and_divisor_and_can_be_undone() {
    // The copper pieces bring 540 and the attributes 315.
    let deaths = [
        ("dragon-closet", "panelled-room", "e", 301),
        ("ramparts", "conjuring-room", "s", 272),
        ("anteroom", "corner-room", "w", 254),
        ("ladder-foot", "mirror-gallery", "e", 291),
        ("round-cave", "dark-nook", "w", 171),
        ("torture-room", "dungeon", "e", 285),
    ];
    for (from, room, door, score) in deaths {
        let mut table = scene(from, room).carrying(&["copper-pieces"]);
        table.say(door);
        assert_eq!(
            (table.status().outcome(), table.get("score")),
            (Some(Outcome::Lost), json!(score))
        );
        table.say("undo");
        assert_eq!((table.status().outcome(), table.get("score")), (None, json!(855)));
    }
    let mut table = courtyard();
    table.say("resign");
    table.say("yes");
    assert_eq!(table.get("score"), 315 / 4);
    let mut table = courtyard().edit(|state| state["attributes"]["strength"] = json!(0));
    table.say("wait");
    assert_eq!(table.get("score"), 300 / 2);
}

#[test]
fn hints_go_from_vague_to_plain_and_then_on_to_the_next_obstacle() {
    let mut table = yellow_room();
    let hints = [(); 4].map(|()| table.say("hint"));
    assert!(
        !hints[0].contains("pay") && !hints[1].contains("pay") && hints[2].contains("pay dwarf")
    );
    assert_eq!((&hints[3], table.get("turn")), (&hints[2], json!(0)));

    let mut table = scene("ladder-foot", "mirror-gallery");
    let hints = [(); 6].map(|()| table.say("hint"));
    assert!(hints[2].contains("Do not go east"));
    assert!(hints[5].contains("south, south, west, south, down"));
}

#[test]
fn an_attribute_that_comes_near_to_killing_is_warned_of_once() {
    let mut table = scene("mirror-gallery", "marble-room");
    table = table.edit(|state| state["attributes"]["charisma"] = json!(4));
    assert!(table.say("w").contains("Your Charisma is nearly gone"));
    assert!(!table.say("e. w").contains("nearly gone"));
}

#[test]
fn under_the_gentle_rules_nobody_wears_out_or_sets_a_record() {
    let gentle = |from, room| scene_with(Setup::new(1).set("rules", "gentle"), from, room);
    let mut table = gentle("mirror-gallery", "marble-room").with("attributes", all_at(1));
    table = table.with("turn", json!(900));
    table.say("w");
    assert_eq!((table.status().outcome(), table.get("attributes")), (None, all_at(1)));
    let won = |mut table: Table| {
        table.say("up");
        table.status()
    };
    let (from, room) = ("corner-room", "draughty-gallery");
    assert_eq!(won(gentle(from, room)), won(scene(from, room)).unrecorded());
}

#[test]
fn the_rank_of_an_escape_goes_by_its_treasure() {
    let best = ["gems", "amulet", "healing-potion", "mystic-scroll", "ebony-ring"];
    let packs = [
        (&["axe"][..], "Survivor"),
        (&["copper-pieces"], "Souvenir Hunter"),
        (&best[..1], "Antiquary"),
        (&best[..3], "Plunderer"),
        (&best, "Lionheart"),
    ];
    for (pack, rank) in packs {
        let said = scene("corner-room", "draughty-gallery").carrying(pack).say("up");
        assert!(said.contains(&format!("Rank: {rank}.")) && said.contains("3 of the 38"), "{said}");
    }
}

#[test]
fn a_deadly_door_is_crossed_out_only_once_it_has_been_noticed() {
    for line in ["look east", "listen", "hint. hint. hint"] {
        let mut table = scene("ladder-foot", "mirror-gallery");
        assert!(table.say("look north. exits").contains("east (untried)"));
        table.say(line);
        table.reload().unwrap();
        assert!(table.say("map").contains("north and south untried; east deadly"), "{line}");
        assert_eq!(table.get("turn"), 0);
    }
}
