//! The small and the deep castle, as a player meets them.

use std::time::Duration;

use diskette_shared::{Game, Outcome};
use diskette_wizards_castle::WizardsCastle;
use serde_json::{Value, json};

use crate::{
    Table, put_south, quick_in, restaged,
    screen::{assert_shows, press},
};

#[test]
fn a_seed_deals_the_same_castle_in_every_version() {
    let dealt = [("small", 0), ("small", u64::MAX), ("deep", 0)].map(|(castle, seed)| {
        let state = serde_json::to_value(quick_in(castle, seed).game()).unwrap();
        format!("{castle} {seed}: {:#}", state["castle"])
    });
    insta::assert_snapshot!(dealt.join("\n"));
}

#[test]
fn the_small_castle_is_the_daily_one_and_shows_only_its_own_rooms() {
    assert_eq!(WizardsCastle::INFO.get_daily_mode().id(), "small");
    let mut table = quick_in("small", 1);
    let mut map = [["??????"; 6]; 3];
    map[0][0] = "???E??";
    assert_eq!(table.observe()["map"], json!(map));
    assert!(table.play("map 4").unwrap_err().to_string().contains("levels from 1 to 3"));
    assert_shows(&mut table, "levels 1 2 3 ");
    press(&mut table, "3 > up left left left left space");
    assert_eq!(table.observe()["marks"], json!({"6,6,1": "star"}));
}

fn at_the_door(edit: impl FnOnce(&mut Value)) -> Table {
    let mut table = restaged(quick_in("small", 1), |state| {
        state["hero"]["gold"] = json!(1299);
        state["hero"]["treasures"] = json!(["Ruby Red", "Silmaril"]);
        state["turn"] = json!(200);
        state["slain"] = json!(5);
        edit(state);
    });
    table.play("north").expect("the door is open");
    table
}

#[test]
fn a_win_is_scored_for_riches_and_speed_and_the_score_is_shared_and_ranked() {
    let mut table = at_the_door(|state| state["hero"]["relic"] = json!("Orb of Zot"));
    let status = table.status();
    assert_eq!(status.outcome(), Some(Outcome::Won));
    assert_eq!((status.facts()[0].name(), status.facts()[0].value()), ("score", 2112));
    assert_eq!(
        status.get_share().unwrap().lines(),
        ["■ Staff ■ Orb ■ Home  score 2,112, 200 turns"]
    );
    assert!(table.said().contains("quest 1,500, slain 100, treasures 200, gold 12, speed 300."));
    assert_shows(&mut table, "Score 2,112");
}

#[test]
fn walking_out_rich_scores_only_the_kills() {
    assert_eq!(at_the_door(|_| {}).observe()["score"], 100);
}

#[test]
fn no_wording_comes_back_before_its_fellows() {
    let mut table = restaged(quick_in("small", 1), |state| put_south(state, 'V'));
    table.play("south").unwrap();
    let mut greetings = Vec::new();
    for _ in 0..9 {
        greetings.push(table.play("trade").unwrap());
        table.play("done").unwrap();
    }
    assert!(greetings.windows(3).all(|three| three[0] != three[1] && three[0] != three[2]));
}

#[test]
fn the_classic_castles_wordings_take_turns_too_and_a_save_keeps_their_place() {
    let mut table = restaged(quick_in("classic", 1), |state| {
        put_south(state, 'V');
        state["hero"]["treasures"] = json!(["Ruby Red"]);
    });
    let mut visits = Vec::new();
    for _ in 0..12 {
        let said = ["south", "trade", "no", "north"].map(|line| table.play(line).unwrap());
        visits.push(said);
        table = Table::load(&table.save().unwrap()).unwrap();
    }
    // The meeting, the greeting, the refused bid and the empty purse.
    for (step, line, ways) in [(0, 0, 3), (1, 0, 3), (2, 0, 4), (2, 1, 2)] {
        let told: Vec<_> = visits.iter().map(|said| said[step].lines().nth(line)).collect();
        for run in told.windows(ways) {
            assert!(!run[1..].contains(&run[0]), "{run:?}");
        }
    }
}

#[test]
fn a_great_blow_is_shown_with_its_answer() {
    let mut table = restaged(quick_in("deep", 1), |state| put_south(state, 'm'));
    table.press("down");
    table.wait(Duration::from_secs(1));
    for words in [
        "It will hit, for 9.",
        "Dodge, or be hit!",
        "One hit kills you!",
        "d dodge",
        "It has 10 health.",
    ] {
        assert_shows(&mut table, words);
    }
    assert!(table.game().describe().ends_with("Dodge, attack or retreat?"));
    table.press("d");
    assert_eq!(table.observe()["strength"], 8);
}

#[test]
fn a_long_list_of_wares_scrolls_and_its_last_line_can_be_chosen() {
    let mut table = restaged(quick_in("deep", 1), |state| {
        put_south(state, 'V');
        state["hero"]["treasures"] = json!(["Ruby Red", "Opal Eye", "Green Gem", "Silmaril"]);
    });
    press(&mut table, "down t up");
    assert_shows(&mut table, "sell Silmaril");
    table.press("enter");
    assert_eq!(table.observe()["gold"], 6000);
    press(&mut table, "O O G r");
    assert_eq!(table.observe()["treasures"], json!(["Ruby Red", "Green Gem"]));
}

#[test]
fn a_waking_castle_counts_down_to_the_fire() {
    let mut table =
        restaged(quick_in("deep", 1), |state| state["hero"]["relic"] = json!("Runestaff"));
    let state = serde_json::to_value(table.game()).unwrap();
    let said = table.play(&format!("teleport {}", state["castle"]["orb"].as_str().unwrap()));
    assert!(said.unwrap().contains("The castle wakes!"));
    assert_eq!(
        table.game().describe(),
        "Fire here in 11 turns. The monsters move after your next step."
    );
    assert_shows(&mut table, "Fire here in 11 turns");
    assert!(table.choices().contains(&"go to entrance".to_owned()));
}

#[test]
fn a_picture_of_the_next_room_does_not_hide_what_is_in_this_one() {
    let mut table = restaged(quick_in("small", 1), |state| {
        put_south(state, 'C');
        let mut level = state["castle"]["rooms"][0].as_str().unwrap().to_owned();
        level.replace_range(21..22, "k");
        state["castle"]["rooms"][0] = json!(level);
    });
    press(&mut table, "down r");
    table.wait(Duration::from_secs(2));
    let page = table.draw(80, 24);
    assert!(["Next door", "open here", "here: chest"].iter().all(|it| page.contains(it)), "{page}");
}
