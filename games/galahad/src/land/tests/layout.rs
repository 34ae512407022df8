//! The rules that make every room fair.

use std::collections::BTreeSet;

use super::{
    assert_none, cells_of, exit, landings, patches,
    search::{Rule, Search},
    unlocked,
};
use crate::land::{
    Cell, Changes, Edge, Object, ROWS, Region, Room, RoomId, Species, Spot, Terrain, Texture, land,
};

pub fn is_hazard(terrain: Terrain) -> bool {
    terrain.is_deadly() || matches!(terrain, Terrain::Spikes | Terrain::Hungry | Terrain::Web)
}

fn edges() -> impl Iterator<Item = (&'static Room, Edge)> {
    land().rooms().iter().flat_map(|room| Edge::ALL.map(|edge| (room, edge)))
}

/// Every cell in which he can find himself on coming into a room.
pub fn entries(room: &Room) -> Vec<Cell> {
    let landings = landings().into_iter().filter(|spot| spot.room == room.id);
    let exits = Edge::ALL.into_iter().flat_map(|edge| exit(room, edge));
    exits.chain(landings.map(|spot| spot.at.cell())).collect()
}

#[test]
fn every_room_links_to_between_one_and_five_others() {
    for room in land().rooms() {
        let jumps = room.portal.map(|portal| portal.full).into_iter();
        let jumps = jumps.chain(room.pull.map(|pull| pull.to)).map(|spot| spot.room);
        let links = Edge::ALL.into_iter().filter_map(|edge| room.link(edge)).chain(jumps);
        let others: BTreeSet<RoomId> = links.filter(|&other| other != room.id).collect();
        assert!((1..=5).contains(&others.len()), "{}", room.name);
    }
}

#[test]
fn links_follow_the_map_and_lead_back_but_for_the_loops_of_the_waste_land() {
    let mut loops = 0;
    for (room, edge) in edges() {
        let Some(next) = room.link(edge) else { continue };
        let (east, south) = edge.step();
        let beside = next.place == (room.place.0 + east, room.place.1 + south);
        if !beside || next.link(edge.opposite()) != Some(room.id) {
            assert_eq!(
                [room.region, next.region],
                [Region::WasteLand; 2],
                "{} {edge:?}",
                room.name
            );
            loops += 1;
        }
    }
    assert!(loops > 0);
}

#[test]
fn exits_are_one_gap_at_least_four_cells_wide_and_line_up() {
    assert_none(edges().filter_map(|(room, edge)| {
        let along = |room: &Room, edge| -> Vec<i32> {
            let upright = matches!(edge, Edge::East | Edge::West);
            exit(room, edge)
                .iter()
                .map(|cell| if upright { cell.row } else { cell.column })
                .collect()
        };
        let gap = along(room, edge);
        let fault = match room.link(edge) {
            None if gap.is_empty() => return None,
            None => "is open but has no link",
            Some(_) if gap.len() < 4 => "is too narrow",
            Some(_) if gap.windows(2).any(|pair| pair[1] != pair[0] + 1) => "has two gaps",
            Some(next) if gap != along(&next, edge.opposite()) => "does not line up",
            Some(_) => return None,
        };
        Some(format!("the {} edge of {} {fault}", edge.name(), room.name))
    }));
}

#[test]
fn no_step_leaves_him_inside_a_wall() {
    for changes in [Changes::default(), unlocked()] {
        let search = Search::from(land().start(), &changes, &[Rule::Leaps, Rule::Diagonals]);
        let stuck = search.places.iter().filter(|spot| !changes.ground(spot.room).fits(spot.at));
        assert_none(stuck.map(|spot| format!("{spot:?} is in a wall")));
    }
}

#[test]
fn a_way_three_cells_wide_joins_every_exit_landing_and_object_of_a_room() {
    let (changes, walled_up) = (unlocked(), land().start_of(Object::RedKey));
    assert_none(land().rooms().iter().flat_map(|room| {
        let middle = |cells: Vec<Cell>| cells.get(cells.len() / 2).copied();
        let exits = Edge::ALL.into_iter().filter_map(|edge| middle(exit(room, edge)));
        let objects = Object::ALL.map(|object| land().start_of(object));
        let inner = landings().into_iter().chain(objects).filter(|spot| spot.room == room.id);
        let ends: Vec<Spot> =
            exits.map(|cell| Spot { room: room.id, at: cell.centre() }).chain(inner).collect();
        let stout = Search::from(ends[0], &changes, &[Rule::Confined, Rule::Stout]);
        let pinched = ends.into_iter().filter(move |&end| end != walled_up && !stout.reaches(end));
        pinched.map(|end| format!("the way to {:?} in {} is narrow", end.at.cell(), room.name))
    }));
}

/// A gap of one cell shows ground and so invites him, but his body is two cells wide.
#[test]
fn no_gap_between_solid_things_is_too_narrow_to_walk_through() {
    let around = |cell: Cell| (0..9).map(move |nth| cell.offset(nth % 3 - 1, nth / 3 - 1));
    assert_none(land().rooms().iter().filter_map(|room| {
        let solid = |cell: &Cell| {
            let terrain = room.terrain(*cell);
            cell.beyond().is_none() && terrain.is_solid() && !matches!(terrain, Terrain::Door(_))
        };
        // What is solid around a cell must be one thing close by, as it is in a corner or a notch.
        let is_gap = |cell: &Cell| {
            let mut joined: Vec<Cell> = around(*cell).find(solid).into_iter().collect();
            let close =
                |it: &Cell| (it.column - cell.column).abs().max((it.row - cell.row).abs()) < 3;
            let mut done = 0;
            while let Some(&part) = joined.get(done) {
                let new = around(part).filter(|it| solid(it) && close(it) && !joined.contains(it));
                joined.extend(new.collect::<Vec<_>>());
                done += 1;
            }
            around(*cell).filter(solid).any(|it| !joined.contains(&it))
        };
        let open = Cell::all().filter(|cell| !solid(cell) && !room.terrain(*cell).is_deadly());
        let gaps: Vec<(i32, i32)> = open.filter(is_gap).map(Into::into).collect();
        (!gaps.is_empty()).then(|| format!("{} has narrow gaps at {gaps:?}", room.name))
    }));
}

#[test]
fn he_can_walk_up_to_the_trunk_of_a_tree_and_not_through_its_crown() {
    let room = super::room("great-oak");
    let oak = room.ornaments.iter().find(|one| one.decor.name == "oak").unwrap();
    let row = |row| -> String {
        let cells = (0..oak.decor.columns).map(|column| oak.corner.offset(column, row));
        cells.map(|cell| if room.terrain(cell).is_solid() { '#' } else { '.' }).collect()
    };
    assert_eq!([row(3), row(7)], ["##########", "...####..."]);
}

#[test]
fn no_hazard_or_lurking_creature_is_within_four_cells_of_where_he_enters() {
    assert_none(land().rooms().iter().filter_map(|room| {
        let entries = entries(room);
        let homes = land().homes().iter().filter(|home| home.spot.room == room.id);
        let hazards = Cell::all().filter(|&cell| is_hazard(room.terrain(cell)));
        let near: Vec<(i32, i32)> = hazards
            .chain(homes.map(|home| home.spot.at.cell()))
            .filter(|cell| entries.iter().any(|&entry| cell.is_within(4, entry)))
            .map(Into::into)
            .collect();
        (!near.is_empty()).then(|| format!("{} has hazards at {near:?}", room.name))
    }));
}

#[test]
fn he_enters_beyond_the_notice_of_the_rabbit_and_the_spiders() {
    assert_none(land().homes().iter().filter_map(|home| {
        let notice = match home.species {
            Species::Rabbit => 10 + 4,
            Species::Spider => 8,
            _ => return None,
        };
        let near = |entry: &Cell| entry.is_within(notice, home.spot.at.cell());
        entries(&home.spot.room).iter().any(near).then(|| format!("{} is too near", home.name))
    }));
}

#[test]
fn everything_starts_and_lands_on_safe_ground_clear_of_portals() {
    let changes = Changes::default();
    let homes = land().homes().iter().map(|home| home.spot);
    let objects = Object::ALL.map(|object| land().start_of(object));
    assert_none(landings().into_iter().chain(homes).chain(objects).filter_map(|spot| {
        let crowded = spot.room.portal.is_some_and(|it| it.centre.is_within(4, spot.at.cell()));
        let sound = changes.ground(spot.room).is_safe(spot.at) && !crowded;
        (!sound).then(|| format!("{:?} {:?} is no place to stand", spot.room, spot.at.cell()))
    }));
}

#[test]
fn deep_water_is_edged_with_shallows() {
    let around = |cell: Cell| (0..9).map(move |nth| cell.offset(nth % 3 - 1, nth / 3 - 1));
    assert_none(land().rooms().iter().filter_map(|room| {
        let dry = |cell| room.terrain(cell).is_safe() && room.terrain(cell) != Terrain::Shallows;
        let brink = cells_of(room, Terrain::DeepWater).find(|&cell| around(cell).any(dry))?;
        Some(format!("{} has a bare brink at {brink:?}", room.name))
    }));
}

#[test]
fn the_strait_is_three_cells_of_deep_water() {
    let room = land().start_of(Object::GoldKey).room;
    let causeway = Cell::all().filter(|&cell| room.texture(cell) == Texture::Causeway);
    assert_eq!(causeway.map(|cell| cell.column).collect::<BTreeSet<_>>().len(), 3);
}

/// The help line can cover the bottom row.
#[test]
fn no_object_trap_or_clue_is_in_the_bottom_row() {
    let bottom = ROWS - 1;
    for terrain in [Terrain::Pit, Terrain::Spikes, Terrain::Portal, Terrain::Hungry, Terrain::Web] {
        for (room, cells) in patches(terrain) {
            assert!(cells.iter().all(|cell| cell.row < bottom), "{room:?} {terrain:?}");
        }
    }
    for (room, cells) in patches(Terrain::Enchanted) {
        assert!(cells.iter().any(|cell| cell.row < bottom), "{room:?}");
    }
    for room in land().rooms() {
        let mut cells = room.ornaments.iter().flat_map(crate::land::Ornament::cells);
        assert!(cells.all(|cell| cell.row < bottom), "{}", room.name);
    }
    assert!(Object::ALL.iter().all(|&object| land().start_of(object).at.cell().row < bottom - 1));
}

#[test]
fn a_bed_of_spikes_can_be_crossed_while_they_are_down() {
    for (room, cells) in patches(Terrain::Spikes) {
        let extent = |of: fn(&Cell) -> i32| cells.iter().map(of).collect::<BTreeSet<_>>().len();
        assert!(extent(|cell| cell.column).min(extent(|cell| cell.row)) <= 4, "{room:?}");
    }
}

#[test]
fn every_secret_passage_has_a_sign() {
    for (room, cells) in patches(Terrain::Secret) {
        let beside = |cell: Cell, reach| cells.iter().any(|&part| part.is_within(reach, cell));
        let road = cells_of(&room, Terrain::Road).any(|cell| beside(cell, 1));
        let named = |name| room.ornaments.iter().filter(move |one| one.decor.name == name);
        let torches = named("torch").filter(|torch| beside(torch.corner, 3)).count() == 2;
        let odd_one_out = named("armour").count() % 2 == 1;
        assert!(road || torches || odd_one_out, "{room:?}");
    }
}
