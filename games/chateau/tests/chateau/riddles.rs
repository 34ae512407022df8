//! The riddles, one at a time, and the rules that they are played under.

use std::{collections::BTreeMap, sync::LazyLock};

use diskette_shared::{Game, Host, Outcome, Setup};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::table::{Play, Table, all_at};

/// What a test needs to know of a riddle, as a player with the walkthrough would.
#[derive(Deserialize)]
pub struct Known {
    pub room: Option<String>,
    pub solution: String,
    #[serde(default)]
    pub with: Vec<String>,
}

pub static RIDDLES: LazyLock<BTreeMap<String, Known>> = LazyLock::new(|| {
    let files = [
        include_str!("../../data/riddles/monsters.toml"),
        include_str!("../../data/riddles/rooms.toml"),
    ];
    toml::from_str(&files.concat()).unwrap()
});

static PLAN: LazyLock<toml::Table> =
    LazyLock::new(|| toml::from_str(include_str!("../../data/plan.toml")).unwrap());

pub fn riddles(seed: u64) -> Setup {
    Setup::new(seed).set("rules", "riddles")
}

/// The walker, just come into a room that holds this riddle.
fn facing(riddle: &str, carried: &[&str]) -> Table {
    let room = match riddle {
        "dwarf" => "yellow-room",
        _ => RIDDLES[riddle].room.as_deref().unwrap_or("games-rotunda"),
    };
    let plan = &*PLAN;
    let exits = plan[room]["exits"].as_table().unwrap().values().map(|to| to.as_str().unwrap());
    let is_safe =
        |to: &&str| !plan[*to]["exits"].as_table().unwrap().is_empty() && *to != "landing";
    let came_from = exits.filter(is_safe).min().unwrap();
    Table::start(riddles(1)).unwrap().edit(|state| {
        state["lairs"].as_object_mut().unwrap().retain(|_, lair| lair != room);
        if RIDDLES[riddle].room.is_none() {
            state["lairs"][riddle] = json!(room);
        }
        state["lying"]
            .as_object_mut()
            .unwrap()
            .retain(|thing, _| !carried.contains(&thing.as_str()));
        state["pack"] = json!(carried);
        state["room"] = json!(room);
        state["came_from"] = json!(came_from);
        state["visited"] = json!([came_from, room]);
    })
}

fn solved(table: &Table) -> Value {
    table.saved()["riddles"]["solved"].take()
}

#[test]
fn each_riddle_takes_many_wordings_and_answers_its_near_misses() {
    let written = [
        include_str!("../../data/riddles/monsters.toml"),
        include_str!("../../data/riddles/rooms.toml"),
    ];
    let written = written.concat().replace("\\\"", "\"");
    let mut faults = Vec::new();
    let mut covered = Vec::new();
    for line in include_str!("answers.txt").lines().filter(|line| !line.starts_with('#')) {
        let [riddle, carried, answers, misses] =
            line.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            continue;
        };
        let table = facing(riddle, &carried.split_whitespace().collect::<Vec<_>>());
        let attempt = |command: &str| {
            let mut game = table.game().clone();
            let refusal =
                game.play(command, &mut Host::detached(1)).err().map(|why| why.to_string());
            (serde_json::to_value(game).unwrap()["riddles"]["solved"] == json!([riddle]), refusal)
        };
        for command in answers.split("; ").chain([RIDDLES[riddle].solution.as_str()]) {
            if let (false, refusal) = attempt(command) {
                faults.push(format!("{riddle} is not solved by {command}: {refusal:?}"));
            }
        }
        for command in misses.split("; ") {
            // An answer may name the wrong object, so either end of it will do.
            let is_written = |why: &str| {
                written.contains(&why[..14]) || written.contains(&why[why.len() - 14..])
            };
            match attempt(command) {
                (false, Some(why)) if is_written(&why) => {}
                outcome => faults.push(format!("{riddle} has no answer to {command}: {outcome:?}")),
            }
        }
        covered.push(riddle);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    covered.sort_unstable();
    assert!(covered.iter().eq(RIDDLES.keys()));
}

#[test]
fn a_riddle_is_not_solved_without_its_object_or_with_a_word_that_is_not_understood() {
    for (riddle, known) in RIDDLES.iter().filter(|(_, known)| !known.with.is_empty()) {
        let mut table = facing(riddle, &[]);
        table.refused(&known.solution);
        let mut table = table.edit(|state| {
            state["lying"].as_object_mut().unwrap().remove(&known.with[0]);
            state["pack"] = json!([known.with[0]]);
        });
        drop(table.play(&format!("{} blorple", known.solution)));
        assert_eq!(solved(&table), json!([]), "{riddle}");
    }
}

#[test]
fn a_sentry_bars_the_way_on_and_keeps_what_lies_by_it_until_it_is_outwitted() {
    let mut table = facing("basilisk", &["shaving-mirror"]).edit(|state| {
        state["lairs"].as_object_mut().unwrap().retain(|_, lair| lair != "echoing-corridor");
        state["lairs"]["basilisk"] = json!("echoing-corridor");
        state["lying"]["chalice"] = json!("echoing-corridor");
        state["riddles"]["sentries"] = json!(["basilisk"]);
        state["room"] = json!("echoing-corridor");
        state["came_from"] = json!("mirror-gallery");
    });
    assert!(table.refused("south").contains("out of focus"));
    assert!(table.refused("take chalice").contains("while the Basilisk is here"));
    assert!(table.refused("drop mirror").contains("never give it back"));
    assert!(!table.say(&"z. ".repeat(30)).contains("fight"));
    table.say("north. south. use mirror. take chalice. south");
    assert_eq!(
        (table.get("room"), table.get("carrying")),
        (json!(23), json!(["shaving mirror", "chalice"]))
    );
}

#[test]
fn a_fight_can_be_fled_or_ended_by_wit_and_the_monster_is_the_same_next_time() {
    for flight in ["flee", "run", "run away", "back", "north", "escape", "flee from grendel"] {
        let mut table = facing("grendel", &[]);
        table.say("attack");
        let foe = table.get("fight");
        assert!(table.refused("wait").contains("flee"));
        table.say(flight);
        assert_eq!((table.get("room"), table.get("fight")), (json!(20), json!(null)), "{flight}");
        table.say("south. attack");
        assert_eq!(table.get("fight"), foe);
        table.say("take off boots");
        assert_eq!((table.get("monster"), table.get("fight")), (json!(null), json!(null)));
    }
}

#[test]
fn a_monster_that_wins_stays_and_one_that_is_slain_leaves_what_it_held() {
    let mut table = facing("crowtherwood", &[]).with("attributes", all_at(1));
    table.say("attack");
    assert!(table.say("1 2").contains("goes back to what it was doing"));
    assert_eq!((table.get("monster"), table.get("attributes")), (json!("Crowtherwood"), all_at(1)));

    let mut table = facing("crowtherwood", &["falchion"]).with("attributes", all_at(20));
    table.say("attack");
    table.fight_well();
    table.say("take lamp");
    assert_eq!((table.get("kills"), solved(&table)), (json!(1), json!([])));
}

#[test]
fn the_poorest_escape_outscores_the_richest_death() {
    let mut poor = facing("lion", &["permit"]).with("attributes", all_at(1));
    poor = poor.edit(|state| state["riddles"]["solved"] = json!(["lion"]));
    poor.say("up");
    assert_eq!(poor.status().outcome(), Some(Outcome::Won));

    let things: toml::Table = toml::from_str(
        &[include_str!("../../data/things.toml"), include_str!("../../data/riddles/props.toml")]
            .concat(),
    )
    .unwrap();
    let everything: Vec<_> =
        things.keys().map(String::as_str).filter(|key| !key.ends_with("chest")).collect();
    let mut rich =
        facing("nook", &everything).with("attributes", all_at(20)).with("kills", json!(19));
    rich =
        rich.edit(|state| state["riddles"]["solved"] = json!(RIDDLES.keys().collect::<Vec<_>>()));
    rich.say("west");
    assert_eq!(rich.status().outcome(), Some(Outcome::Lost));
    assert!(rich.get("score").as_u64() < Some(1000) && poor.get("score").as_u64() > Some(1000));
}

#[test]
fn each_riddle_has_three_hints_of_which_only_the_last_gives_the_answer() {
    for (riddle, known) in RIDDLES.iter() {
        let mut table = facing(riddle, &[]);
        let topic = if riddle == "habit" { "hint habit" } else { "hint" };
        let hints = [(); 3].map(|()| table.say(topic));
        assert!(
            hints[2].starts_with("Hint 3 of 3") && hints[2].contains(&known.solution),
            "{riddle}"
        );
        assert!(
            hints[0] != hints[1] && !hints[0].contains(&format!("\"{}", known.solution)),
            "{riddle}"
        );
        assert_eq!(hints[2].contains("First get"), !known.with.is_empty(), "{riddle}");
    }
}

#[test]
fn a_solved_riddle_has_no_more_hints_and_does_not_borrow_anothers() {
    let mut table = facing("grendel", &[]);
    table.say("remove boots");
    assert!(table.refused("hint grendel").contains("solved that one"));
}

#[test]
fn taking_hold_of_an_object_does_not_offer_it() {
    let mut table = facing("dwarf", &["amulet"]);
    let before = solved(&table);
    drop(table.play("hold amulet"));
    assert_eq!(solved(&table), before);
}

#[test]
fn the_dwarf_knows_of_every_riddle_and_its_object_before_and_after_he_is_paid() {
    let mut table = facing("dwarf", &["amulet"]);
    let shrug = table.say("ask dwarf about cricket");
    let topics = "the way out, keys, silver key, amulet, fountain, the doors, traps, treasure, fighting, me, the fire, dark, dancing, teeth, king";
    for _ in 0..2 {
        let names =
            RIDDLES.keys().filter(|&key| !["seance", "partner", "nook"].contains(&key.as_str()));
        let tools = RIDDLES.values().filter_map(|known| known.with.first());
        let rooms = RIDDLES.values().flat_map(|known| &known.room);
        for topic in names.chain(tools).chain(rooms).map(String::as_str).chain(topics.split(", ")) {
            assert_ne!(table.say(&format!("ask dwarf about {topic}")), shrug, "{topic}");
        }
        drop(table.play("pay dwarf"));
    }
    assert!(table.say("dwarf, what about the kraken?").contains("Homesick"));
    assert!(table.say("look").contains("open for questions"));
}

#[test]
fn a_room_changes_when_its_riddle_is_solved() {
    let mut table = facing("smoke", &[]);
    assert!(table.say("look").contains("Something white"));
    table.say("tell smoke");
    let room = table.say("look");
    assert!(room.contains("pleasant room") && !room.contains("Something white"));
    assert!(table.say("x it").contains("kippered"));
}

#[test]
fn the_pack_holds_everything_and_them_is_remembered_exactly() {
    let mut table = facing("marble", &["rag", "bone", "apple", "rice", "broom", "rung", "gems"]);
    table.say("drop all but rag. take all. drop them");
    assert_eq!(table.get("carrying"), json!(["rag"]));
}

#[test]
fn a_seed_always_deals_the_same_castle() {
    let deal = |setup| {
        let state = Table::start(setup).unwrap().saved();
        format!(
            "{} {} {}",
            state["riddles"]["sentries"], state["lairs"]["wyrm"], state["lying"]["chalice"]
        )
    };
    let deals =
        [riddles(1), riddles(1983), riddles(u64::MAX), riddles(1).set("castle", "shuffled")];
    insta::assert_snapshot!(deals.map(deal).join("\n"));
}

#[test]
fn the_screen_lists_the_riddles_met_and_a_large_pack() {
    let carried =
        ["gems", "rag", "bone", "apple", "rice", "broom", "rung", "shaving-mirror", "chalice"];
    let mut table = facing("basilisk", &carried);
    table.say("look");
    insta::assert_snapshot!(table.draw(80, 24));
    for (columns, rows) in [(60, 20), (160, 50)] {
        assert!(table.draw(columns, rows).contains("To solve: 3"));
    }
}

#[test]
fn a_try_is_answered_by_what_it_names() {
    let mut table = facing("ragnarok", &["apple", "flowerpot"]);
    assert_eq!(table.refused("give apple to buffalo"), "You see no buffalo here.");
    assert!(table.refused("give apple").contains("new date"));
    assert!(table.refused("put flowerpot on the debris").contains("not quite like that"));
    assert!(facing("tooth", &["pincers"]).refused("rub pincers").contains("pincers are"));
    assert!(facing("wrnach", &["gems"]).refused("give gems").contains("gems are not"));
    assert!(facing("lion", &["form"]).refused("show form to lion").contains("Not sealed"));
    assert!(facing("glass", &["shaving-mirror"]).say("x mirror").contains("your frown"));
}

#[test]
fn the_glass_takes_its_fee_only_until_it_is_cracked() {
    let mut table = facing("glass", &[]);
    assert!(table.say("east. west").contains("Charisma falls"));
    assert!(!table.say("smile. east. west").contains("Charisma falls"));
}

#[test]
fn examining_a_warning_crosses_its_door_out() {
    let mut table = facing("nook", &[]);
    assert!(table.say("x silk").contains("cross that door out"));
}
