//! The key that goes back to before a death.

use std::time::Duration;

use super::*;

const OFFER: &str = "b goes back to a safe moment";

/// He stands for seven seconds below the dragon's lair, walks in, and waits there to be killed.
fn killed_by_the_dragon() -> Headless<Galahad> {
    let ledge = RoomId::named("scorched-ledge").unwrap();
    let way_in = Edge::North.cells().filter(|&cell| !ledge.terrain(cell).is_solid()).nth(2);
    let mut world = World::new(1, Steering::Tap);
    world.knight = Knight::new(Spot { room: ledge, at: way_in.unwrap().offset(0, 3).centre() });
    let mut table = table(world);
    table.press("p");
    table.wait(Duration::from_secs(7));
    assert!(!table.draw(80, 24).contains(OFFER));
    table.press("up");
    while table.game().world.death().is_none() {
        assert!(table.game().world.ticks < 2400);
        table.wait(Duration::from_millis(100));
    }
    table
}

#[test]
fn one_key_goes_back_to_before_the_danger_whether_he_lies_dead_or_has_woken() {
    for delay in [0, 1000, 3500, 6000] {
        let mut table = killed_by_the_dragon();
        table.wait(Duration::from_millis(delay));
        assert!(table.draw(80, 24).contains(OFFER));
        table.press("b");
        let world = &table.game().world;
        assert_eq!((world.knight.body.room.name, world.lives), ("scorched-ledge", 1));
        assert!(world.ticks.abs_diff(720) <= 10, "{}", world.ticks);
        assert!(table.is_still() && !table.draw(80, 24).contains(OFFER));
    }
}

#[test]
fn the_offer_lapses_and_is_not_made_for_a_death_that_he_chose() {
    let mut table = killed_by_the_dragon();
    table.wait(Duration::from_secs(8));
    for key in ["b", "k", "y", "b"] {
        table.press(key);
        assert!(!table.draw(80, 24).contains(OFFER));
    }
    assert_eq!((table.game().world.lives, table.game().world.death()), (2, Some(Cause::Start)));
}
