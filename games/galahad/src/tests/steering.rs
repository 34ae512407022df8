//! The keys, on terminals that report releases and on those that do not.

use std::time::Duration;

use super::*;

struct Rider(Headless<Galahad>);

impl Rider {
    fn at(spot: Spot) -> Self {
        let mut table = table(alone(spot));
        table.press("p");
        Self(table)
    }

    fn with_releases(spot: Spot) -> Self {
        let mut rider = Self::at(spot);
        rider.0.release("p");
        rider
    }

    /// How far he goes, east and south, in so many milliseconds.
    fn goes(&mut self, millis: u64) -> (i32, i32) {
        let from = self.0.game().world.at();
        self.0.wait(Duration::from_millis(millis));
        let to = self.0.game().world.at();
        (to.x - from.x, to.y - from.y)
    }

    fn heads(&mut self, millis: u64) -> Option<Heading> {
        let (east, south) = self.goes(millis);
        Heading::toward(east, south)
    }

    /// Presses a key as a keyboard repeats it, thirty times a second.
    fn repeats(&mut self, key: &str, times: u32) {
        for _ in 0..times {
            self.0.press(key);
            self.goes(33);
        }
    }
}

fn key(edge: Edge) -> &'static str {
    ["up", "right", "down", "left"][edge as usize]
}

#[test]
fn a_second_of_the_clock_is_120_ticks() {
    let mut rider = Rider::at(field());
    rider.0.press("right");
    rider.goes(10_001);
    rider.0.press("x");
    assert_eq!(rider.0.game().world.ticks, 1 + 1200);
}

#[test]
fn a_tap_walks_on_until_a_turn_or_a_stop() {
    let mut rider = Rider::at(field());
    rider.0.press("left");
    assert!((0..8).all(|_| rider.heads(100) == Some(Heading::West)));
    rider.0.press("9");
    assert_eq!(rider.heads(200), Some(Heading::Northeast));
    rider.0.press("x");
    assert_eq!(rider.heads(500), None);
    assert_eq!(rider.0.observe()["steering"], "tap");
}

#[test]
fn a_long_hold_never_stutters_and_ends_when_the_repeats_do() {
    let mut rider = Rider::at(beside(field(), -24, 0));
    rider.0.press("d");
    rider.goes(660);
    rider.repeats("d", 15);
    rider.goes(130);
    let moves = rider.0.moves();
    let walked: Vec<_> = moves.iter().filter(|line| !line.starts_with("steering")).collect();
    assert!(walked[0].starts_with("east 15"), "{moves:?}");
    assert_eq!(rider.heads(1000), None);
}

#[test]
fn shift_takes_one_step_of_two_pixels() {
    let mut rider = Rider::at(field());
    for (key, step) in [("shift-right", (2, 0)), ("shift-up", (0, -2)), ("shift-left", (-2, 0))] {
        rider.0.press(key);
        assert_eq!(rider.goes(1000), step);
    }
}

#[test]
fn with_caps_lock_on_he_walks_as_he_does_without() {
    let walk = |key| {
        let mut rider = Rider::at(field());
        rider.0.press(key);
        rider.goes(500)
    };
    assert_eq!(walk("D"), walk("d"));
    assert!(walk("D").0 > 2);
}

#[test]
fn at_a_brink_only_a_fresh_press_after_a_pause_takes_him_over() {
    let (spot, edge) = before(Terrain::DeepWater);
    let mut rider = Rider::at(spot);
    rider.repeats(key(edge), 60);
    rider.goes(500);
    rider.0.press(key(edge));
    rider.goes(750);
    assert_eq!(rider.0.game().world.death(), None);
    rider.0.press(key(edge));
    rider.goes(300);
    assert_eq!(rider.0.game().world.death(), Some(Cause::Water));
}

#[test]
fn with_releases_he_walks_while_keys_are_down_and_the_later_of_opposites_wins() {
    let mut rider = Rider::with_releases(beside(field(), -20, 0));
    rider.0.press("D");
    assert!((0..10).all(|_| rider.heads(100) == Some(Heading::East)));
    rider.0.press("up");
    assert_eq!(rider.heads(150), Some(Heading::Northeast));
    rider.0.press("left");
    assert_eq!(rider.heads(150), Some(Heading::Northwest));
    rider.0.release("left");
    rider.0.release("up");
    assert_eq!(rider.heads(150), Some(Heading::East));
    rider.0.release("d");
    assert_eq!(rider.heads(500), None);
    assert_eq!(rider.0.observe()["steering"], "hold");
}

#[test]
fn the_first_release_changes_the_steering_and_the_line_of_keys() {
    let mut rider = Rider::at(field());
    rider.0.press("right");
    rider.goes(200);
    assert!(rider.0.draw(80, 25).contains("x stop"));
    rider.0.release("right");
    assert_eq!(rider.heads(300), None);
    assert!(rider.0.draw(80, 25).contains("hold to walk"));
}

#[test]
fn a_setting_forces_taps_where_releases_are_reported() {
    let mut table =
        Headless::<Galahad>::start(diskette_shared::Setup::new(1).set("steering", "tap")).unwrap();
    table.arrange(|game| game.world.knight = Knight::new(field())).unwrap();
    let mut rider = Rider(table);
    rider.0.press("right");
    rider.0.release("right");
    rider.goes(800);
    assert_eq!(rider.heads(200), Some(Heading::East));
}

#[test]
fn pausing_stops_every_clock_and_he_stands_still_afterwards() {
    let mut rider = Rider::at(field());
    rider.0.press("right");
    rider.goes(200);
    for (stop, go_on) in [("p", "p"), ("k", "n"), ("g", "esc")] {
        rider.0.press(stop);
        let stopped = rider.0.game().world.ticks;
        rider.goes(5000);
        assert!(rider.0.is_still() && rider.0.game().world.ticks == stopped);
        rider.0.press(go_on);
        assert_eq!(rider.heads(500), None);
        assert!((50..=60).contains(&(rider.0.game().world.ticks - stopped)));
    }
}

#[test]
fn a_key_left_down_through_a_death_does_not_walk_him_out_of_the_chapel() {
    let mut rider = Rider::at(field());
    rider.0.press("k");
    rider.0.press("y");
    rider.repeats("down", 60);
    assert_eq!(rider.0.game().world.knight.body.spot(), land().start());
    rider.goes(200);
    rider.0.press("down");
    assert_eq!(rider.heads(200), Some(Heading::South));
}

fn pulled_through(rider: &Rider, from: Spot) -> bool {
    rider.0.game().world.knight.body.room == from.room.pull.unwrap().to.room
}

#[test]
fn at_an_enchanted_wall_he_halts_and_any_further_tap_goes_on() {
    let (spot, edge) = before(Terrain::Enchanted);
    for interval in [120, 300, 650] {
        let mut rider = Rider::at(spot);
        for _ in 0..2000 / interval {
            rider.0.press(key(edge));
            rider.goes(interval);
        }
        assert!(pulled_through(&rider, spot), "{interval}");
    }
    let mut rider = Rider::at(spot);
    rider.0.press(key(edge));
    rider.goes(3000);
    assert!(rider.0.game().world.is_halted_at_enchanted_wall());
}

#[test]
fn one_who_flees_does_not_halt_at_an_enchanted_wall() {
    let (spot, edge) = before(Terrain::Enchanted);
    let (east, south) = edge.step();
    let mut rider = Rider(table(alone(spot).with(Species::Dragon, -36 * east, -30 * south)));
    rider.0.press(key(edge));
    rider.goes(1500);
    assert!(pulled_through(&rider, spot));
}

#[test]
fn hasty_taps_never_take_him_into_a_hungry_wall() {
    let (spot, edge) = before(Terrain::Hungry);
    let mut rider = Rider::at(spot);
    for _ in 0..10 {
        rider.0.press(key(edge));
        rider.goes(300);
        assert!(rider.0.game().world.knight.is_afoot());
    }
}

#[test]
fn walking_with_only_his_head_over_a_portal_he_is_taken_and_the_map_joins_its_ends() {
    let room = RoomId::named("star-chamber").unwrap();
    let centre = room.portal.unwrap().centre.centre();
    for (below, taken) in [(5, true), (8, true), (9, false)] {
        let mut rider = Rider::at(Spot { room, at: centre.offset(-10, below) });
        rider.0.arrange(|game| game.world.seen.extend([room])).unwrap();
        rider.0.press("right");
        rider.goes(1500);
        assert_eq!(rider.0.game().world.knight.body.room != room, taken, "{below}");
        rider.0.reload().unwrap();
        let joined = format!("The portal at {} leads to", room.title);
        assert_eq!(rider.0.play("map").unwrap().contains(&joined), taken);
    }
}

#[test]
fn while_only_he_moves_there_is_one_frame_for_each_pixel() {
    let mut rider = Rider::at(beside(field(), -20, 0));
    rider.0.press("right");
    rider.goes(100);
    let mut last = rider.0.game().world.clone();
    for _ in 0..1000 {
        rider.goes(1);
        let world = &rider.0.game().world;
        if world.ticks != last.ticks {
            assert_eq!(world.at(), last.at().offset(1, 0));
            last = world.clone();
        }
    }
}

#[test]
fn the_frame_that_ends_a_second_comes_at_that_very_second() {
    let mut table = Headless::<Galahad>::new(1).unwrap();
    table.press("left");
    table.wait(Duration::from_secs(1));
    assert_eq!(table.game().world.ticks, 120);
}
