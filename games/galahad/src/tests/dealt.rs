//! Playing the wild and the short quest.

use diskette_shared::{Game, Host, Outcome, Setup};

use super::*;
use crate::{
    land::{Deal, Quest, Way, Waymark},
    time::SECOND,
    world::{HOLD, Need},
};

fn dealt(quest: &str, seed: u64) -> Headless<Galahad> {
    Headless::start(Setup::new(seed).set("quest", quest)).unwrap()
}

fn wild() -> World {
    World::of_quest(Some(Deal::new(Quest::Wild, 1)), 1, Steering::Hold)
}

/// The first place that `found` gives in any room.
fn first(found: impl Fn(RoomId) -> Option<Point>) -> Spot {
    let spot = |room: RoomId| Some(Spot { room, at: found(room)? });
    land().rooms().iter().find_map(|room| spot(room.id)).unwrap()
}

/// The next move of one who does only what a sign in his room would tell him.
fn advice(world: &World) -> String {
    let (room, at) = (world.knight.body.room, world.at());
    if !world.knight.is_afoot() {
        return "wait 30".to_owned();
    }
    let need = world.need();
    match (world.way_to(need), need) {
        (Some(Way::Edge(edge)), _) => format!("go {}", edge.name()),
        (Some(Way::Portal), _) => "go portal".to_owned(),
        (None, Need::Altar) => "go altar".to_owned(),
        (None, Need::Door(_)) => "go door".to_owned(),
        (None, Need::Object(object)) if !world.lying.contains_key(&object) => "wait 99".to_owned(),
        (None, Need::Object(_)) if room.name == "island" && !world.changes.has_causeway() => {
            if at.y == 24 { "west 30" } else { "go 54 24" }.to_owned()
        }
        (None, Need::Object(_))
            if room.name == "walled-vault" && world.knight.holds(Object::Grenade) =>
        {
            if at == Point::new(44, 28) { "drop" } else { "go 44 28" }.to_owned()
        }
        (None, Need::Object(object)) => format!("go {}", object.name()),
    }
}

/// The seconds that following the signs takes, in a land with no creatures and no arms.
fn follow_the_signs(quest: &str, seed: u64) -> Ticks {
    let mut game = dealt(quest, seed).game().clone();
    for _ in 0..900 {
        if let Some(home) = game.world.homecoming {
            return home.ticks / SECOND;
        }
        game.world.creatures.clear();
        game.world.lying.retain(|object, _| !matches!(object, Object::Sword | Object::Ring));
        let line = advice(&game.world);
        let played = game.play(&line, &mut Host::detached(seed));
        assert_eq!(played, Ok(()), "{quest} {seed}: {line} at {:?}", game.world.knight.body);
    }
    panic!("{quest} {seed} is stuck at {:?}: {}", game.world.knight.body, advice(&game.world));
}

#[test]
fn the_signs_lead_through_a_short_quest_in_a_few_minutes() {
    for seed in 0..12 {
        let seconds = follow_the_signs("short", seed);
        assert!((60..240).contains(&seconds), "{seed}: {seconds}");
    }
}

#[test]
fn the_signs_lead_through_a_wild_quest() {
    for seed in 0..3 {
        follow_the_signs("wild", seed);
    }
}

#[test]
fn the_first_sign_shows_the_door_and_the_one_at_the_door_shows_its_key() {
    let mut table = dealt("wild", 1);
    assert!(table.game().describe().contains("The sign shows the gold door, and points north."));
    table.arrange(|game| game.world.creatures.clear()).unwrap();
    while table.observe()["room"] != "white-gate" {
        table.play("go north").unwrap();
    }
    assert!(table.said().contains("the gold key comes to light"));
    let things = table.observe()["things"].take();
    let sign = things.as_array().unwrap().iter().find(|it| it["kind"] == "sign").unwrap();
    assert_eq!((&sign["shows"], &sign["points"]), (&"gold-key".into(), &"south".into()));
}

#[test]
fn he_wakes_at_the_last_shrine_he_touched_until_he_goes_back_to_the_altar() {
    let mut world = wild();
    let shrine = first(|room| world.waymark(room, Waymark::Shrine));
    let altar = Spot { at: Point::new(40, 22), ..land().start() };
    for (touched, waking) in [(shrine, shrine), (altar, land().start())] {
        world.arrive(touched);
        world.wait(1);
        world.arrive(field());
        world.die(Cause::Start);
        world.wait(HOLD);
        assert_eq!(world.knight.body.spot(), waking);
    }
}

#[test]
fn a_relic_is_worn_beside_what_he_holds_and_turns_one_blow_but_not_the_rabbits() {
    let mut world = wild();
    let relic = first(|room| world.relic(room));
    world.creatures.clear();
    world.knight.holding = Some(Object::Wedge);
    world.arrive(relic);
    world.wait(SECOND);
    assert_eq!((world.blessings.relics, world.relic(relic.room)), (1, None));
    assert!(world.knight.holds(Object::Wedge));

    let mut bitten = world.clone();
    bitten.attack(Cause::Rabbit);
    assert_eq!((bitten.death(), bitten.blessings.relics), (Some(Cause::Rabbit), 1));
    for (wait, death) in [(0, None), (2 * SECOND - 1, None), (1, Some(Cause::Spider))] {
        world.wait(wait);
        world.attack(Cause::Spider);
        assert_eq!(world.death(), death);
    }
}

#[test]
fn a_dealt_portal_leads_there_and_back_and_joins_the_map() {
    let mut world = wild();
    world.creatures.clear();
    let deal = world.changes.deal().unwrap().clone();
    let portal = first(|room| Some(deal.portal(room)?.centre.centre()));
    world.arrive(portal);
    let mut table = table(world);
    for line in ["wait 60", "go portal", "wait 60"] {
        table.play(line).unwrap();
    }
    assert_eq!(table.observe()["room"], portal.room.name);
    assert_eq!(table.play("map").unwrap().matches("The portal at").count(), 2);
}

#[test]
fn creatures_at_their_posts_are_not_saved_and_the_slain_are() {
    let mut table = dealt("wild", 1);
    table.play("wait 600").unwrap();
    let spider = |world: &World| world.creatures.iter().rposition(Creature::is_monster).unwrap();
    table
        .arrange(|game| {
            let spider = spider(&game.world);
            game.world.creatures[spider].act = crate::creatures::Act::Dead;
        })
        .unwrap();
    let before = table.game().world.clone();
    let saved = serde_json::to_value(&before).unwrap();
    // The two dragons and the moth are always astir.
    assert_eq!(saved["creatures"].as_array().unwrap().len(), 4);
    table.reload().unwrap();
    assert_eq!(table.game().world, before);
}

#[test]
fn a_new_game_and_a_rivals_turn_keep_the_quest() {
    let mut table = dealt("wild", 1);
    let deal = table.game().world.changes.clone();
    for line in ["tournament time 2", "wait 9", "declare", "ready"] {
        table.play(line).unwrap();
    }
    assert_eq!(table.game().world.changes, deal);
    table.play("reset").unwrap();
    assert_eq!((&table.observe()["quest"], &table.observe()["ticks"]), (&"wild".into(), &0.into()));
}

#[test]
fn the_short_quest_has_no_easier_form_and_its_result_is_the_time() {
    assert!(
        Headless::<Galahad>::start(Setup::new(1).set("quest", "short").set("form", "simple"))
            .is_err()
    );
    let mut table = dealt("short", 1);
    for line in ["select", "vow keys"] {
        assert!(table.play(line).unwrap_err().to_string().contains("short quest"));
    }
    table.arrange(|game| game.world.knight.holding = Some(Object::Grail)).unwrap();
    table.play("go altar").unwrap();
    let status = table.status();
    assert_eq!((status.outcome(), status.facts()[0].name()), (Some(Outcome::Won), "time taken"));
    assert!(status.get_share().unwrap().lines()[0].contains("0:00"));
}

#[test]
fn go_takes_the_long_way_round_a_spiders_web() {
    let room = RoomId::named("silk-thicket").unwrap();
    let deals = (0..).map(|seed| Deal::new(Quest::Wild, seed));
    let mut worlds = deals.map(|deal| World::of_quest(Some(deal), 1, Steering::Hold));
    let is_its_spider = |it: &Creature| it.body.room == room && it.home.species == Species::Spider;
    let mut world = worlds.find(|world| world.creatures.iter().any(is_its_spider)).unwrap();
    let way_in = Edge::North.cells().filter(|&cell| !room.terrain(cell).is_solid()).nth(2);
    world.arrive(Spot { room, at: way_in.unwrap().centre() });
    let mut table = table(world);
    for _ in 0..3 {
        if table.observe()["room"] == room.name {
            assert!(!table.play("go east").unwrap().contains("spider stirs"));
        }
    }
    assert_eq!(table.observe()["room"], "greenwood-heart");
}
