use super::*;
use crate::rules::Mark;

fn with_runestaff() -> Table {
    let mut table = Table::new();
    table.hero().relic = Some(Relic::Runestaff);
    table
}

fn hide_orb(table: &mut Table, place: Place) {
    table.put(place, Room::Warp);
    table.game.castle.orb = place;
}

#[test]
fn x_is_the_row_and_y_the_column_and_a_step_takes_a_turn() {
    for (way, x, y) in [("north", 3, 4), ("south", 5, 4), ("west", 4, 3), ("east", 4, 5)] {
        let mut table = Table::new();
        table.say(way);
        assert_eq!((table.game.at.x(), table.game.at.y(), table.game.turn), (x, y, 11));
    }
}

#[test]
fn every_edge_wraps_round() {
    let mut table = Table::new();
    table.game.at = at(1, 1, 2);
    table.say("north, west");
    assert_eq!((table.game.at.x(), table.game.at.y(), table.game.at.level()), (8, 8, 2));
    table.say("south, east");
    assert_eq!(table.game.at, at(1, 1, 2));
}

#[test]
fn stairs_change_only_the_level_and_never_act_unasked() {
    let mut table = Table::beside(Room::StairsDown);
    table.put(at(4, 5, 5), Room::StairsUp);
    for (command, level) in [("east", 4), ("down", 5), ("up", 4)] {
        table.say(command);
        assert_eq!(table.game.at, at(4, 5, level));
    }
}

#[test]
fn a_vain_command_costs_a_turn_and_is_not_among_the_choices() {
    let attempts = [
        ("up", Lack::StairsUp),
        ("down", Lack::StairsDown),
        ("drink", Lack::Pool),
        ("open", Lack::ThingToOpen),
        ("gaze", Lack::CrystalOrb),
        ("flare", Lack::Flares),
        ("lamp east", Lack::Lamp),
        ("teleport 1 1 1", Lack::Runestaff),
    ];
    for (command, lack) in attempts {
        let mut table = Table::new();
        assert_eq!(table.choices(), "north, south, east, west");
        assert_eq!(table.play(command, &[]), [News::Vain(lack)]);
        assert_eq!((table.game.at, table.game.turn), (at(4, 4, 4), 11));
    }
}

#[test]
fn an_unfinished_lamp_or_teleport_is_refused() {
    let mut table = with_runestaff();
    table.hero().lamp = true;
    assert_eq!(table.objection("lamp"), Objection::NoDirection);
    assert_eq!(table.objection("teleport"), Objection::NoDestination);
}

#[test]
fn a_flare_shows_the_letters_of_nine_rooms_with_wrap() {
    let mut table = Table::new();
    (table.game.at, table.hero().flares) = (at(1, 8, 4), 2);
    table.put(at(8, 1, 4), Room::Creature(Creature::Troll));
    table.say("flare");
    let known = Shape::FULL.level(4).filter(|&place| table.game.sight(place) != Sight::Unknown);
    let known: Vec<_> = known.map(|place| place.x() * 10 + place.y()).collect();
    assert_eq!(known, [11, 17, 18, 21, 27, 28, 81, 87, 88]);
    assert_eq!((table.game.sight(at(8, 1, 4)), table.hero().flares), (Sight::SomeMonster, 1));
}

#[test]
fn the_map_remembers_which_monster_the_lamp_showed() {
    let troll = Room::Creature(Creature::Troll);
    let mut table = Table::beside(troll);
    (table.hero().lamp, table.hero().flares) = (true, 1);
    let news = table.play("lamp east", &[]);
    assert_eq!(news, [Walk::Lamp(Direction::East, at(4, 5, 4), troll).into()]);
    table.say("flare, west");
    assert_eq!((table.game.sight(at(4, 5, 4)), table.hero().lamp), (Sight::Exactly(troll), true));
}

#[test]
fn the_lamp_shines_north_of_the_entrance_without_leaving() {
    let mut table = Table::new();
    (table.game.at, table.hero().lamp) = (Place::ENTRANCE, true);
    table.say("lamp north");
    assert_eq!(table.game.sight(at(8, 4, 1)), Sight::Exactly(Room::Empty));
    assert_eq!(table.game.phase, Phase::Exploring);
}

#[test]
fn the_blind_cannot_flare_shine_or_gaze_and_keep_their_flares() {
    let mut table = Table::standing_in(Room::CrystalOrb);
    (table.hero().blind, table.hero().lamp, table.hero().flares) = (true, true, 1);
    for command in ["flare", "lamp east", "gaze"] {
        assert_eq!(table.play(command, &[]), [News::Vain(Lack::Sight)]);
    }
    assert_eq!((table.hero().flares, table.game.turn), (1, 13));
}

#[test]
fn the_blind_are_told_the_room_but_not_the_place_and_find_it_mapped_later() {
    let mut table = Table::beside(Room::Pool);
    table.hero().blind = true;
    assert_eq!(table.play("east", &[]), [Walk::Entered(Room::Pool, None).into()]);
    table.say("east");
    assert!(Shape::FULL.places().all(|place| table.game.sight(place) == Sight::Unknown));
    table.hero().blind = false;
    assert_eq!(table.game.sight(at(4, 5, 4)), Sight::Exactly(Room::Pool));
}

#[test]
fn furniture_does_nothing_on_arrival() {
    for room in [Room::Pool, Room::Chest, Room::Book, Room::CrystalOrb, Room::StairsUp] {
        let mut table = Table::beside(room);
        assert_eq!(table.play("east", &[]), [Walk::Entered(room, Some(at(4, 5, 4))).into()]);
        assert_eq!(table.game.room(), room);
    }
}

#[test]
fn gold_flares_and_treasures_are_picked_up_and_leave_the_room_empty() {
    let mut table = Table::beside(Room::Gold);
    table.put(at(4, 6, 4), Room::Flares);
    table.put(at(4, 7, 4), Room::Treasure(Treasure::Palantir));
    for rolls in [&[(10, 7)][..], &[(5, 4)], &[]] {
        table.play("east", rolls);
        assert_eq!(table.game.room(), Room::Empty);
    }
    assert_eq!((table.hero().gold, table.hero().flares), (7, 4));
    assert!(table.hero().holds(Treasure::Palantir));
}

#[test]
fn a_sinkhole_drops_one_level_unhurt_and_from_the_bottom_to_the_top() {
    for (level, lower) in [(4, 5), (8, 1)] {
        let mut table = Table::new();
        table.game.at = at(4, 4, level);
        table.put(at(4, 5, level), Room::Sinkhole);
        table.say("east");
        assert_eq!((table.game.at.level(), table.attributes()), (lower, [10; 3]));
        assert_eq!(table.game.sight(at(4, 5, level)), Sight::Exactly(Room::Sinkhole));
    }
}

#[test]
fn a_chain_of_warps_and_falls_is_one_turn_and_maps_every_room() {
    let mut table = Table::beside(Room::Warp);
    table.put(at(2, 7, 1), Room::Sinkhole);
    table.play("east", &[(8, 2), (8, 7), (8, 1)]);
    assert_eq!((table.game.at, table.game.turn), (at(2, 7, 2), 11));
    assert_eq!(table.game.sight(at(4, 5, 4)), Sight::Exactly(Room::Warp));
    assert_eq!(table.game.sight(at(2, 7, 1)), Sight::Exactly(Room::Sinkhole));
}

#[test]
fn walking_into_the_orb_looks_like_a_warp_and_pushes_one_room_on() {
    let mut table = with_runestaff();
    hide_orb(&mut table, at(4, 5, 4));
    assert_eq!(table.play("east", &[])[0], Walk::Entered(Room::Warp, Some(at(4, 5, 4))).into());
    assert_eq!((table.game.at, table.hero().relic), (at(4, 6, 4), Some(Relic::Runestaff)));
}

#[test]
fn the_orb_pushes_the_way_of_the_step_that_began_the_chain() {
    let mut table = Table::new();
    table.put(at(3, 4, 4), Room::Warp);
    hide_orb(&mut table, at(1, 1, 6));
    table.play("north", &[(8, 1), (8, 1), (8, 6)]);
    assert_eq!(table.game.at, at(8, 1, 6));
}

#[test]
fn a_teleport_goes_exactly_anywhere_even_blind_and_keeps_the_runestaff() {
    let mut table = with_runestaff();
    table.hero().blind = true;
    table.say("teleport 2 7 8, teleport 2 7 8");
    assert_eq!((table.game.at, table.hero().relic), (at(2, 7, 8), Some(Relic::Runestaff)));
}

#[test]
fn teleporting_to_the_orb_trades_the_runestaff_for_it_even_through_a_sinkhole() {
    for command in ["teleport 2 2 6", "teleport 2 2 5"] {
        let mut table = with_runestaff();
        hide_orb(&mut table, at(2, 2, 6));
        table.put(at(2, 2, 5), Room::Sinkhole);
        table.say(command);
        assert_eq!((table.hero().relic, table.game.room()), (Some(Relic::Orb), Room::Empty));
        assert_eq!(table.play("teleport 1 4 1", &[]), [News::Vain(Lack::Runestaff)]);
    }
}

#[test]
fn arriving_at_the_entrance_ends_nothing_but_going_north_from_it_does_with_no_upkeep() {
    for (relic, ending) in [(Relic::Orb, Ending::Won), (Relic::Runestaff, Ending::Left)] {
        let mut table = Table::new();
        (table.game.at, table.hero().relic) = (at(2, 4, 1), Some(relic));
        table.say("north");
        assert_eq!(table.game.phase, Phase::Exploring);
        table.say("north");
        assert_eq!((table.game.ending(), table.game.turn), (Some(ending), 11));
        assert_eq!(table.objection("south"), Objection::NotNow);
    }
}

#[test]
fn resigning_asks_first_costs_nothing_if_declined_and_loses_even_with_the_orb() {
    let mut table = Table::new();
    table.hero().relic = Some(Relic::Orb);
    table.say("resign, no");
    assert_eq!((table.game.phase, table.game.turn), (Phase::Exploring, 10));
    table.say("resign, yes");
    assert_eq!(table.game.ending().map(Ending::outcome), Some(diskette_shared::Outcome::Lost));
}

#[test]
fn marking_takes_no_turn_and_needs_sight() {
    let mut table = Table::new();
    table.say("mark, mark 1 2 3 danger, mark 5 5 5 cross, unmark 5 5 5");
    let marks: Vec<_> = table.game.chart.marks.clone().into_iter().collect();
    assert_eq!(marks, [(at(1, 2, 3), Mark::Danger), (at(4, 4, 4), Mark::Star)]);
    assert_eq!((table.game.turn, table.objection("unmark 5 5 5")), (10, Objection::NotMarked));
    table.hero().blind = true;
    assert_eq!(table.objection("mark"), Objection::CannotSeeMap);
}
