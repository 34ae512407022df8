//! What is shown, and where.

use std::time::Duration;

use diskette_shared::{Limit, Setup, colour::brightness, ratatui::style::Color};

use super::*;
use crate::{
    land::{HEIGHT, WIDTH},
    words,
};

fn riding(world: World) -> Headless<Galahad> {
    let mut table = table(world);
    table.press("p");
    table
}

/// The cells in which the scarlet of the cross on the knight's shield shows.
fn scarlet(table: &mut Headless<Galahad>, columns: u16, rows: u16) -> Vec<(u16, u16)> {
    let (page, scarlet) = (table.buffer(columns, rows), Color::from_u32(0xff3038));
    let cells =
        page.area.positions().filter(|&at| page[at].fg == scarlet || page[at].bg == scarlet);
    cells.map(|at| (at.x, at.y)).collect()
}

#[test]
fn the_speech_waits_for_any_key_and_time_starts_with_the_chapel() {
    let mut table = Headless::<Galahad>::new(1).unwrap();
    assert!(table.draw(60, 20).contains("Sir Gawain") && table.is_still());
    table.press("z");
    table.wait(Duration::from_secs(1));
    assert!(!table.draw(80, 24).contains("Sir Gawain") && table.game().world.ticks > 100);
}

#[test]
fn resuming_and_undoing_start_paused_and_a_step_of_undo_is_three_seconds() {
    let mut table = Headless::<Galahad>::new(1).unwrap();
    table.press("enter");
    table.wait(Duration::from_secs(10));
    assert!(table.moves().len() < 10, "{:?}", table.moves());
    for seconds in [9, 6] {
        table.press("f2");
        assert!(table.game().world.ticks.abs_diff(seconds * 120) < 10);
        assert!(table.is_still() && table.draw(80, 24).contains("Paused"));
    }
    let left = table.game().world.clone();
    table.reload().unwrap();
    assert!(table.is_still() && table.game().world == left);
}

#[test]
fn the_room_is_centred_and_doubled_from_160_by_49() {
    let mut table = riding(alone(field()));
    let cross = |table: &mut Headless<Galahad>, columns, rows| {
        scarlet(table, columns, rows).into_iter().min().unwrap()
    };
    let (x, y) = cross(&mut table, 80, 24);
    assert_eq!(cross(&mut table, 160, 48), (x + 40, y + 12));
    // The finer drawing has the arm of the cross within the same two rows.
    let (column, row) = cross(&mut table, 160, 49);
    assert_eq!((column, row / 2), (2 * x, y));
}

#[test]
fn a_small_terminal_pans_to_keep_him_in_view() {
    for at in [Point::new(3, 4), Point::new(WIDTH - 2, HEIGHT - 2), Point::new(40, 24)] {
        let mut table = table(alone(Spot { at, ..field() }));
        assert!(scarlet(&mut table, 60, 20).len() >= 4, "{at:?}");
    }
}

#[test]
fn at_24_rows_the_keys_show_only_when_he_loiters_and_never_near_him() {
    let shows_keys = |table: &mut Headless<Galahad>, rows| table.draw(80, rows).contains("drop");
    let mut table = riding(alone(Spot { at: Point::new(40, 20), ..field() }));
    assert!(!shows_keys(&mut table, 24) && shows_keys(&mut table, 25));
    table.wait(Duration::from_millis(3200));
    assert!(shows_keys(&mut table, 24));

    let mut table = riding(alone(Spot { at: Point::new(40, 41), ..land().start() }));
    assert!(!shows_keys(&mut table, 24));
    assert!(shows_keys(&mut riding(alone(land().start())), 24));
}

#[test]
fn vows_ticked_before_play_are_recalled_on_the_pause_screen_without_a_verdict() {
    let mut table = Headless::<Galahad>::new(1).unwrap();
    for key in [
        "v", "space", "down", "down", "down", "down", "down", "space", "right", "down", "down",
        "space",
    ] {
        table.press(key);
    }
    table.type_text("spare the moth");
    for key in ["enter", "enter", "p"] {
        table.press(key);
    }
    let page = table.draw(80, 24);
    for line in
        ["find all three keys", "succeed in 50 minutes", "spare the moth", "1 used", "0 of 3 open"]
    {
        assert!(page.contains(line), "{line} is not in\n{page}");
    }
}

#[test]
fn the_console_keys_ask_first_and_reset_returns_to_the_full_form() {
    let mut table = riding(alone(field()));
    table.press("g");
    assert_eq!(table.observe()["form"], "full");
    table.press("y");
    assert_eq!(
        (&table.observe()["form"], table.game().world.knight.body.spot()),
        (&"simple".into(), field())
    );
    table.press("n");
    table.press("y");
    assert_eq!((&table.observe()["form"], &table.observe()["ticks"]), (&"full".into(), &0.into()));
}

#[test]
fn the_light_of_the_grail_is_followed_by_the_facts() {
    let mut table = riding(holding(Object::Grail, land().start()));
    table.play("go altar").unwrap();
    table.wait(Duration::from_secs(5));
    assert!(table.is_still() && table.draw(80, 24).contains("The Grail is home"));
}

#[test]
fn a_hand_over_stops_the_clocks_and_says_whose_turn_it_is() {
    let mut table = Headless::<Galahad>::new(1).unwrap();
    table.play("tournament shared-life 3").unwrap();
    for key in ["enter", "k", "y"] {
        table.press(key);
    }
    table.wait(Duration::from_secs(3));
    assert!(table.is_still() && table.draw(60, 20).contains("Player 2's turn"));
    for key in ["enter", "r", "y"] {
        table.press(key);
    }
    assert!(table.draw(80, 24).contains("Player 2 wins") && table.status().is_finished());
}

#[test]
fn the_map_marks_what_lies_in_rooms_that_he_has_seen_and_nothing_else() {
    let mut world = World::new(1, Steering::Hold);
    world.seen.insert(land().start_of(Object::Sword).room);
    let marks = |world: &World, mark: &str| {
        let mut table = table(world.clone());
        table.press("tab");
        let page = table.buffer(80, 24);
        let map = page.area.positions().filter(|at| at.x < 54 && (1..23).contains(&at.y));
        map.filter(|&at| page[at].symbol() == mark).count()
    };
    assert_eq!(["S", "W", "@"].map(|mark| marks(&world, mark)), [1, 0, 0]);
    world.seen.extend(land().rooms().iter().map(|room| room.id));
    for mark in ["@", "+", "S", "W", "O", "*", "G", "R", "B", "Y"] {
        assert_eq!(marks(&world, mark), 1, "{mark}");
    }
}

#[test]
fn the_arrows_beside_a_value_can_be_clicked() {
    let mut table = Headless::<Galahad>::new(1).unwrap();
    table.press("v");
    table.press("up");
    for (arrow, shown) in
        [('<', "< two minutes each >"), ('>', "< none >"), ('>', "< fewest lives >")]
    {
        let page = table.draw(80, 24);
        let place =
            |(row, line): (u16, &str)| Some((line.chars().position(|it| it == arrow)?, row));
        let (column, row) = (0..).zip(page.lines()).find_map(place).unwrap();
        table.click(column as u16, row);
        assert!(table.draw(80, 24).contains(shown), "{shown}");
    }
}

#[test]
fn on_a_monochrome_monitor_nothing_is_as_bright_as_the_knight() {
    let mut table = riding(alone(Spot { at: Point::new(40, 36), ..land().start() }));
    table.limit(Limit::NoHues);
    let page = table.buffer(80, 25);
    let is_bright = |colour| match colour {
        Color::Rgb(red, green, blue) => brightness(u32::from_be_bytes([0, red, green, blue])) > 156,
        _ => false,
    };
    let room = page.area.positions().filter(|at| at.y < 24);
    let bright: Vec<_> =
        room.filter(|&at| is_bright(page[at].fg) || is_bright(page[at].bg)).collect();
    assert!(bright.len() >= 16, "{bright:?}");
    assert!(
        bright.iter().all(|at| (37..43).contains(&at.x) && (15..19).contains(&at.y)),
        "{bright:?}"
    );
}

#[test]
fn without_shades_or_blocks_the_room_and_the_map_are_spelt_out() {
    for limit in [Limit::Ascii, Limit::NoColour, Limit::NoShades] {
        let mut table = riding(holding(Object::RedKey, land().start()));
        table.limit(limit);
        let room = table.draw(80, 24);
        assert!(room.contains("[++]") && room.contains("#--m") && room.contains("YyYy"), "{room}");
        table.press("p");
        assert!(table.draw(80, 24).contains("@ knight"));
    }
}

#[test]
fn with_reduced_motion_the_water_lies_still() {
    let changes = |calm: bool| {
        let mut table = table(alone(before(Terrain::DeepWater).0));
        if calm {
            table.limit(Limit::ReducedMotion);
        }
        table.press("p");
        let first = table.buffer(80, 25);
        table.wait(Duration::from_millis(1500));
        let second = table.buffer(80, 25);
        first.area.positions().any(|at| at.y < 24 && first[at] != second[at])
    };
    assert!(changes(false) && !changes(true));
}

#[test]
fn as_characters_a_knight_who_falls_at_the_foot_of_a_room_is_still_seen() {
    let mut world = alone(Spot { at: Point::new(40, HEIGHT - 1), ..land().start() });
    world.die(Cause::Start);
    let mut table = riding(world);
    table.limit(Limit::NoShades);
    assert!(table.draw(80, 24).contains("x[+]=="));
}

#[test]
fn the_opening_page_says_the_goal_at_every_size_and_no_page_says_select() {
    for quest in ["classic", "wild", "short"] {
        let mut table = Headless::<Galahad>::start(Setup::new(1).set("quest", quest)).unwrap();
        for (columns, rows) in [(60, 20), (80, 24), (160, 50)] {
            let page = table.draw(columns, rows);
            for line in words::goal(&table.game().world).into_iter().chain(["Press any key."]) {
                assert!(page.contains(line), "{page}");
            }
        }
        table.press("enter");
        table.press("p");
        let page = table.draw(80, 24);
        let reminder = if quest == "classic" { "Find the Holy Grail" } else { "The signs show" };
        assert!(page.contains(reminder) && !page.contains("SELECT"), "{page}");
    }
}

#[test]
fn at_80_by_24_a_room_and_a_taken_object_are_named_for_a_moment() {
    let mut table = riding(World::new(1, Steering::Tap));
    for (line, name) in [("go east", "The Stone in the Ring"), ("go sword", "Sword")] {
        table.play(line).unwrap();
        assert!(table.draw(80, 24).contains(name));
        table.wait(Duration::from_millis(2200));
        assert!(!table.draw(80, 24).contains(name));
    }
}

#[test]
fn the_short_quest_always_shows_its_clock() {
    let mut table = Headless::<Galahad>::start(Setup::new(1).set("quest", "short")).unwrap();
    table.press("enter");
    table.wait(Duration::from_millis(2200));
    for (columns, rows) in [(60, 20), (80, 24), (160, 50)] {
        assert!(table.draw(columns, rows).contains("0:02"));
    }
}

#[test]
fn both_maps_join_the_portals_and_walls_that_have_been_used_and_no_others() {
    let (wall, edge) = before(Terrain::Enchanted);
    let (portal, towards) = before(Terrain::Portal);
    for (spot, edge, legend) in [(wall, edge, "one way"), (portal, towards, "1 portal")] {
        for charted in [false, true] {
            let mut world = alone(spot);
            world.seen = [spot.room].into();
            world.until(Some(edge.into()), |news| matches!(news, News::Ported | News::Pulled));
            let mut table = table(world);
            if charted {
                table.play("chart").unwrap();
            }
            table.play("wait 80").unwrap();
            table.press("tab");
            let line = Color::from_u32(0xf080ff);
            let page = table.buffer(80, 24);
            assert_eq!(page.content.iter().any(|cell| cell.fg == line), charted);
            table.limit(Limit::Ascii);
            assert_eq!(table.draw(80, 24).contains(legend), charted);
        }
    }
}

#[test]
fn as_characters_an_enchanted_wall_points_the_way_that_it_leads() {
    let (spot, edge) = before(Terrain::Enchanted);
    let mut table = riding(alone(spot));
    table.limit(Limit::Ascii);
    assert!(table.draw(80, 24).contains(["^^^^", ">>>>", "vvvv", "<<<<"][edge as usize]));
}
