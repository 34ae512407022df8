//! How many there are of everything, and where.

use std::collections::BTreeSet;

use super::{cells_of, patches, room};
use crate::land::{Cell, Changes, Edge, Lock, Object, Region, Room, Species, Terrain, land};

fn regions_of(terrain: Terrain) -> Vec<Region> {
    patches(terrain).iter().map(|(room, _)| room.region).collect()
}

#[test]
fn there_are_ninety_six_rooms_in_ten_regions() {
    let count = |region| land().rooms().iter().filter(|room| room.region == region).count();
    assert_eq!(Region::ALL.map(count), [10, 14, 10, 6, 12, 10, 10, 14, 6, 4]);
    assert_eq!(land().rooms().len(), 96);
}

#[test]
fn every_room_has_its_own_title_landmark_and_place() {
    fn distinct<T: Ord>(of: impl Fn(&Room) -> T) -> usize {
        land().rooms().iter().map(of).collect::<BTreeSet<_>>().len()
    }
    assert_eq!(distinct(|room| room.title), 96);
    assert_eq!(distinct(|room| room.landmark), 96);
    assert_eq!(distinct(|room| room.place), 96);
    assert_eq!(land().map_size(), (12, 11));
    for room in land().rooms() {
        assert!(room.landmark.ends_with('.') && room.landmark.is_ascii(), "{}", room.name);
        assert!(!room.ornaments.is_empty(), "{} has nothing to look at", room.name);
    }
}

#[test]
fn no_room_is_like_another_even_in_a_mirror() {
    let flips: [fn(Cell) -> Cell; 4] = [
        |cell| cell,
        |cell| Cell::new(39 - cell.column, cell.row),
        |cell| Cell::new(cell.column, 23 - cell.row),
        |cell| Cell::new(39 - cell.column, 23 - cell.row),
    ];
    for (index, one) in land().rooms().iter().enumerate() {
        for (other, flip) in land().rooms()[..index].iter().flat_map(|r| flips.map(|f| (r, f))) {
            let unlike = Cell::all().filter(|&cell| one.terrain(cell) != other.terrain(flip(cell)));
            assert!(unlike.count() >= 160, "{} is much like {}", one.name, other.name);
        }
    }
}

#[test]
fn regions_meet_only_where_they_should() {
    use Region::*;
    let mut borders = BTreeSet::new();
    for room in land().rooms() {
        for edge in Edge::ALL {
            let next = room.link(edge).filter(|next| next.region > room.region);
            borders.extend(next.map(|next| (room.region, edge, next.region)));
        }
    }
    let expected = [
        (Meadows, Edge::North, WhiteCastle),
        (Meadows, Edge::East, Graveyard),
        (Meadows, Edge::South, Mere),
        (Meadows, Edge::West, Greenwood),
        (Greenwood, Edge::North, Mountains),
        (Mere, Edge::East, BlackCastle),
        (Graveyard, Edge::North, Caves),
        (Mountains, Edge::East, Caves),
        (BlackCastle, Edge::East, WasteLand),
        (WasteLand, Edge::North, Sanctuary),
    ];
    assert_eq!(borders, expected.into());
}

#[test]
fn objects_start_in_their_regions() {
    use Region::*;
    let regions = Object::ALL.map(|object| land().start_of(object).room.region);
    let expected = [Meadows, Greenwood, Graveyard, WhiteCastle, Mere, Caves, Mountains, Sanctuary];
    assert_eq!(regions, expected);
    let sword = land().start_of(Object::Sword).room;
    assert!(Edge::ALL.iter().any(|&edge| land().start().room.link(edge) == Some(sword)));
    assert_eq!(land().start_of(Object::Grenade).room.portal, None);
}

#[test]
fn creatures_live_in_their_regions() {
    use Region::*;
    let homes = |species| land().homes().iter().filter(move |home| home.species == species);
    let regions = |species| homes(species).map(|home| home.spot.room.region).collect::<Vec<_>>();
    assert_eq!(regions(Species::Errant), [Meadows, Meadows, WhiteCastle, BlackCastle]);
    assert_eq!(regions(Species::Spider), [[Greenwood; 2].as_slice(), &[Caves; 6]].concat());
    assert_eq!(regions(Species::Dragon), [Mountains]);
    assert_eq!(regions(Species::Moth), [Graveyard]);
    assert_eq!(regions(Species::Rabbit), [WasteLand]);
    assert!(homes(Species::Dragon).all(|it| it.spot.room == land().start_of(Object::BlueKey).room));
    assert!(homes(Species::Dragon).chain(homes(Species::Moth)).all(|it| it.spot.room.outdoors));
    assert!(
        homes(Species::Spider).all(|it| it.spot.room.terrain(it.spot.at.cell()) == Terrain::Web)
    );
    let names: BTreeSet<_> = land().homes().iter().map(|home| home.name).collect();
    assert_eq!(names.len(), land().homes().len());
}

#[test]
fn eight_walls_pull_and_four_in_the_black_castle_kill() {
    assert_eq!(regions_of(Terrain::Hungry), [Region::BlackCastle; 4]);
    let walls = patches(Terrain::Enchanted);
    assert_eq!(walls.len(), 8);
    assert_eq!(land().rooms().iter().filter(|room| room.pull.is_some()).count(), 8);
    for (room, cells) in walls {
        let pull = room.pull.unwrap();
        let (east, south) = pull.edge.step();
        assert!(pull.edge.cells().filter(|cell| cells.contains(cell)).count() >= 4, "{room:?}");
        assert_eq!(pull.to.room.place, (room.place.0 + east, room.place.1 + south), "{room:?}");
        assert_eq!(room.link(pull.edge), None, "{room:?}");
    }
}

#[test]
fn there_are_ten_secret_passages_and_the_first_is_in_the_meadows() {
    let regions = regions_of(Terrain::Secret);
    assert_eq!((regions.len(), regions[0]), (10, Region::Meadows));
}

#[test]
fn there_are_sixteen_traps_and_none_where_he_should_be_safe() {
    let regions = [regions_of(Terrain::Pit), regions_of(Terrain::Spikes)].concat();
    assert_eq!(regions.len(), 16);
    assert!(!regions.contains(&Region::Meadows));
    for room in land().rooms().iter().filter(|room| room.region == Region::Sanctuary) {
        assert!(Cell::all().all(|cell| !super::layout::is_hazard(room.terrain(cell))));
    }
}

#[test]
fn portals_are_three_cells_square_and_lead_where_they_should() {
    use Region::*;
    for (room, cells) in patches(Terrain::Portal) {
        let centre = room.portal.unwrap().centre;
        let square = |cell: &Cell| {
            (cell.column - centre.column).abs() <= 1 && (cell.row - centre.row).abs() <= 1
        };
        assert!(cells.len() == 9 && cells.iter().all(square), "{room:?}");
    }
    let journeys = |changes: &Changes| -> Vec<_> {
        let end = |room: &Room| changes.ground(room.id).portal_leads_to();
        land()
            .rooms()
            .iter()
            .filter_map(|room| Some((room.region, end(room)?.room.region)))
            .collect()
    };
    let fixed = [(Greenwood, Mountains), (Mere, Meadows), (Mountains, Greenwood), (Caves, Meadows)];
    let mut changes = Changes::default();
    let full = [(WhiteCastle, Meadows), (BlackCastle, WasteLand), (WasteLand, BlackCastle)];
    assert_eq!(journeys(&changes), [fixed.as_slice(), &full].concat());
    changes.select();
    let simple = [(WhiteCastle, WasteLand), (BlackCastle, Meadows), (WasteLand, WhiteCastle)];
    assert_eq!(journeys(&changes), [fixed.as_slice(), &simple].concat());
}

#[test]
fn each_door_fills_an_exit_on_both_sides() {
    for (lock, outside) in Lock::ALL.into_iter().zip(["white-gate", "black-gate", "blue-door"]) {
        let outside = room(outside);
        let inside = outside.link(Edge::North).unwrap();
        assert_eq!(patches(Terrain::Door(lock)).len(), 2);
        for (room, edge) in [(outside, Edge::North), (inside, Edge::South)] {
            let exit = super::exit(&room, edge);
            assert!(exit.iter().all(|&cell| room.terrain(cell) == Terrain::Door(lock)), "{room:?}");
        }
    }
}

#[test]
fn the_only_altar_is_in_the_chapel_where_he_starts() {
    let has_altar = |room: &&Room| cells_of(room, Terrain::Altar).next().is_some();
    let rooms: Vec<_> = land().rooms().iter().filter(has_altar).map(|room| room.id).collect();
    assert_eq!(rooms, [room("chapel")]);
    assert_eq!(land().start().room, room("chapel"));
}
