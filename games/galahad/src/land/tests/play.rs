//! The collision map, and what play does to it.

use super::{cells_of, room};
use crate::land::{
    Cell, Changes, Edge, Lock, Object, Point, RoomId, Spikes, Spot, Terrain, Texture, land,
};

fn at(name: &str, column: i32, row: i32) -> Spot {
    Spot { room: room(name), at: Cell::new(column, row).centre() }
}

#[test]
fn a_body_is_four_pixels_square_around_its_centre() {
    let changes = Changes::default();
    let ground = changes.ground(room("chapel"));
    // The Chapel's doorway is the pixels from 36 to 43.
    let fitting: Vec<i32> = (30..50).filter(|&x| ground.fits(Point::new(x, 30))).collect();
    assert_eq!(fitting, [38, 39, 40, 41, 42]);
}

#[test]
fn he_keeps_his_place_along_an_edge() {
    let changes = Changes::default();
    let ground = changes.ground(room("chapel"));
    let east = Spot { room: room("sword-stone"), at: Point::new(0, 37) };
    assert_eq!(ground.cross(Point::new(80, 37)), Some(east));
    let north = Spot { room: room("lists"), at: Point::new(66, 47) };
    assert_eq!(ground.cross(Point::new(66, -1)), Some(north));
    assert_eq!(ground.cross(Point::new(79, 37)), None);
}

#[test]
fn there_is_rock_beyond_an_edge_with_no_link() {
    let changes = Changes::default();
    let ground = changes.ground(room("island"));
    assert_eq!(ground.terrain(Cell::new(0, 12)), Terrain::DeepWater);
    assert_eq!(ground.terrain(Cell::new(-1, 12)), Terrain::Rock);
}

#[test]
fn the_wedge_clears_three_cells_and_no_more() {
    let changes = Changes::default();
    let ground = changes.ground(room("island"));
    assert_eq!(ground.leap(Point::new(48, 24), -1, 0), Some(Point::new(41, 24)));
    assert_eq!(ground.leap(Point::new(49, 24), -1, 0), None, "he is not yet at the brink");
    let gorge = changes.ground(room("rope-bridge"));
    let brink = (0..80).map(|x| Point::new(x, 32)).rfind(|&at| at.x < 40 && gorge.is_safe(at));
    assert_eq!(gorge.leap(brink.unwrap(), 1, 0), None);
}

#[test]
fn the_causeway_is_deep_water_until_it_is_raised() {
    let (mut changes, strait) = (Changes::default(), at("island", 22, 12));
    let seen = |changes: &Changes| {
        let ground = changes.ground(strait.room);
        (ground.under(strait.at), ground.texture(strait.at.cell()))
    };
    assert_eq!(seen(&changes), (Terrain::DeepWater, Texture::Deep));
    changes.raise_causeway();
    assert_eq!(seen(&changes), (Terrain::Road, Texture::Causeway));
}

#[test]
fn a_door_opens_on_both_sides_and_select_opens_all_three() {
    let doors = [at("white-gate", 19, 0), at("hall-of-pillars", 19, 23), at("black-gate", 19, 0)];
    let open = |changes: &Changes| doors.map(|door| changes.ground(door.room).fits(door.at));
    let mut changes = Changes::default();
    assert_eq!(open(&changes), [false; 3]);
    changes.open(Lock::Gold);
    assert_eq!(open(&changes), [true, true, false]);
    changes.select();
    assert_eq!(open(&changes), [true; 3]);
}

#[test]
fn a_blast_breaks_masonry_within_five_cells_but_no_door_rock_or_outermost_cell() {
    for blast in [at("hall-of-pillars", 16, 20), at("walled-vault", 29, 6)] {
        let mut changes = Changes::default();
        changes.blast(blast);
        let mut broken = 0;
        for cell in Cell::all() {
            let before = blast.room.terrain(cell);
            let near = cell.is_within(5, blast.at.cell()) && !cell.is_outermost();
            let falls = near && before == Terrain::Masonry;
            let after = changes.ground(blast.room).terrain(cell);
            assert_eq!(after, if falls { Terrain::Floor } else { before }, "{cell:?}");
            broken += usize::from(falls);
        }
        assert!(broken > 0);
    }
}

#[test]
fn a_blast_shuts_a_portal_within_eight_cells() {
    let glade = room("portal-glade");
    let centre = glade.portal.unwrap().centre;
    for (distance, shut) in [(8, true), (9, false)] {
        let mut changes = Changes::default();
        changes.blast(Spot { room: glade, at: centre.offset(distance, 0).centre() });
        let ground = changes.ground(glade);
        assert_eq!(ground.portal_leads_to().is_none(), shut);
        assert_eq!(ground.terrain(centre) == Terrain::Floor, shut);
    }
}

#[test]
fn a_cut_web_grows_back() {
    let cave = room("great-web");
    let strand = cells_of(&cave, Terrain::Web).next().unwrap();
    let mut changes = Changes::default();
    changes.cut_web(cave, strand.towards(Edge::North));
    assert_eq!(changes, Changes::default(), "there is no web there");
    changes.cut_web(cave, strand);
    assert_eq!(changes.ground(cave).terrain(strand), Terrain::Floor);
    changes.regrow_webs();
    assert_eq!(changes.ground(cave).terrain(strand), Terrain::Web);
}

#[test]
fn spikes_warn_before_they_rise() {
    let ticks = |wanted| (240..480).filter(|&tick| Spikes::at(tick) == wanted).count();
    assert_eq!([Spikes::Down, Spikes::Glinting, Spikes::Up].map(ticks), [132, 36, 72]);
    assert_eq!([Spikes::at(167), Spikes::at(168)], [Spikes::Glinting, Spikes::Up]);
}

#[test]
fn changes_are_saved_by_name() {
    let mut changes = Changes::default();
    changes.open(Lock::Red);
    changes.shut_portal(room("wind-gate"));
    changes.cut_web(room("great-web"), Cell::new(19, 12));
    let saved = serde_json::json!({
        "simple": false, "causeway": false, "open_doors": ["red"], "shut_portals": ["wind-gate"],
        "broken_walls": {}, "cut_webs": {"great-web": [[19, 12]]},
    });
    assert_eq!(serde_json::to_value(&changes).unwrap(), saved);
    assert_eq!(serde_json::from_value::<Changes>(saved).unwrap(), changes);
    for object in Object::ALL {
        assert_eq!(serde_json::to_value(object).unwrap(), object.name());
    }
}

#[test]
fn an_unknown_room_is_refused_by_name() {
    let error = serde_json::from_str::<RoomId>("\"camelot\"").unwrap_err();
    assert!(error.to_string().contains("there is no room called \"camelot\""), "{error}");
}

#[test]
fn a_forged_save_breaks_nothing_that_a_blast_could_not() {
    let everywhere: Vec<Cell> = Cell::all().chain([Cell::new(i32::MIN, i32::MAX)]).collect();
    let forged = serde_json::json!({
        "broken_walls": {"white-gate": everywhere, "waterfall": everywhere},
        "cut_webs": {"white-gate": everywhere},
    });
    let changes: Changes = serde_json::from_value(forged).unwrap();
    for room in land().rooms() {
        for cell in Cell::all() {
            let breakable = room.terrain(cell) == Terrain::Masonry && !cell.is_outermost();
            assert!(breakable || changes.ground(room.id).terrain(cell) == room.terrain(cell));
        }
    }
}
