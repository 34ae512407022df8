//! Finding the way.

use super::*;
use crate::rules::Mark;

/// In a castle that is all on the map.
fn surveyed() -> Table {
    let mut table = Table::new();
    Shape::FULL.places().for_each(|place| table.game.chart.learn(place, Knowledge::Letter));
    table
}

fn route(table: &Table, goal: Place) -> Option<String> {
    let steps = table.game.route(goal)?;
    Some(steps.iter().map(Command::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_route_goes_round_the_edge_and_takes_the_stairs() {
    let mut table = surveyed();
    table.game.at = at(4, 1, 4);
    assert_eq!(route(&table, at(4, 8, 5)), None);
    table.put(at(4, 7, 4), Room::StairsDown);
    table.put(at(4, 7, 5), Room::StairsUp);
    assert_eq!(route(&table, at(4, 8, 5)).unwrap(), "west west down east");
}

#[test]
fn a_route_may_end_in_danger_but_never_passes_through_it() {
    let (between, beyond) = (at(4, 5, 4), at(4, 6, 4));
    let steps = |table: &Table| [between, beyond].map(|goal| table.game.route(goal).unwrap().len());
    for room in [Room::Warp, Room::Sinkhole, Room::Creature(Creature::Kobold)] {
        let mut table = surveyed();
        table.put(between, room);
        assert_eq!(steps(&table), [1, 4], "{room:?}");
    }
    let mut table = surveyed();
    table.put(between, Room::VENDOR);
    assert_eq!(steps(&table), [1, 2]);
    table.game.vendors_angry = true;
    assert_eq!(steps(&table), [1, 4]);

    let mut table = surveyed();
    table.game.chart.marks.insert(between, Mark::Danger);
    assert_eq!(steps(&table), [1, 4]);
}

#[test]
fn a_route_needs_sight_and_keeps_to_known_rooms() {
    let mut table = Table::new();
    assert_eq!(route(&table, at(4, 5, 4)).unwrap(), "east");
    assert_eq!(route(&table, at(4, 6, 4)), None);
    table.hero().blind = true;
    assert_eq!(route(&table, at(4, 5, 4)), None);
}

#[test]
fn a_route_never_leaves_the_castle() {
    let mut table = surveyed();
    table.game.at = Place::ENTRANCE;
    assert_eq!(route(&table, at(8, 4, 1)).unwrap(), "east north west");
}

#[test]
fn a_room_known_to_be_empty_is_not_news() {
    let mut table = Table::new();
    table.say("east, west");
    assert_eq!(table.play("east", &[]), [Walk::Retraced.into()]);
}
