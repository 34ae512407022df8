//! What the pictures must show, and what they must not.

use diskette_shared::{colour::brightness, widgets::Pixels};

use super::{animate, animate_spikes, fixtures::pixels_of, glyphs, inks, motion::BEAT, paint};
use crate::land::{
    Cell, Changes, HEIGHT, Lock, Object, RoomId, Spot, Terrain, Texture, WIDTH, land,
};

fn room(name: &str) -> RoomId {
    RoomId::named(name).unwrap()
}

fn frame(still: &Pixels, room: RoomId, tick: u64) -> Pixels {
    let mut picture = still.clone();
    animate(&mut picture, Changes::default().ground(room), tick);
    picture
}

/// How many of the terminal's characters differ between two pictures.
fn characters_changed(one: &Pixels, other: &Pixels) -> usize {
    let places = (0..HEIGHT).step_by(2).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
    places.filter(|&(x, y)| (y..y + 2).any(|y| one.get(x, y) != other.get(x, y))).count()
}

/// The mean brightness, out of 255, of the cells that are wanted, if there are any.
fn mean_brightness(picture: &Pixels, wanted: impl Fn(Cell) -> bool) -> Option<u32> {
    let pixels = Cell::all().filter(|&cell| wanted(cell)).flat_map(pixels_of);
    let levels: Vec<u32> = pixels.map(|at| brightness(picture.get(at.x, at.y).unwrap())).collect();
    levels.iter().sum::<u32>().checked_div(levels.len() as u32)
}

#[test]
fn walls_can_be_told_from_the_ground_by_brightness_alone() {
    let changes = Changes::default();
    let mut faults = Vec::new();
    for room in land().rooms() {
        let picture = paint(changes.ground(room.id));
        let dry = |cell| room.terrain(cell).is_safe() && !room.texture(cell).is_wall();
        let ground = mean_brightness(&picture, dry).unwrap();
        for texture in [Texture::Bricks, Texture::Crag, Texture::Trees, Texture::Hedge] {
            // A parapet or a pillar is mostly edge, and its shadow sets it off.
            let is_it = |cell| room.texture(cell) == texture;
            let wall = mean_brightness(&picture, is_it).filter(|wall| wall.abs_diff(ground) < 20);
            if wall.is_some() && Cell::all().filter(|&cell| is_it(cell)).count() > 60 {
                faults.push((room.name, texture, wall, ground));
            }
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn every_uncanny_wall_is_patterned_in_light_and_dark_even_when_nothing_moves() {
    let changes = Changes::default();
    for room in land().rooms() {
        let uncanny =
            |&cell: &Cell| matches!(room.terrain(cell), Terrain::Enchanted | Terrain::Hungry);
        let pixels: Vec<_> = Cell::all().filter(uncanny).flat_map(pixels_of).collect();
        if !pixels.is_empty() {
            let picture = paint(changes.ground(room.id));
            let levels = || pixels.iter().map(|at| brightness(picture.get(at.x, at.y).unwrap()));
            assert!(levels().max().unwrap() - levels().min().unwrap() > 90, "{}", room.name);
        }
    }
}

#[test]
fn every_letter_of_every_ornament_is_an_ink() {
    for room in land().rooms() {
        for ornament in &room.ornaments {
            for (_, _, letter) in ornament.pixels() {
                let ink = inks::of_letter(letter, room.colours, 0);
                assert!(ink.is_some(), "`{}` in {}", char::from(letter), ornament.decor.name);
            }
        }
    }
}

#[test]
fn a_secret_passage_is_drawn_like_the_wall_beside_it() {
    let changes = Changes::default();
    for room in land().rooms() {
        let ground = changes.ground(room.id);
        let looks = |terrain: fn(Terrain) -> bool| {
            let cells = Cell::all().filter(move |&cell| terrain(room.terrain(cell)));
            cells.map(move |cell| (room.texture(cell), glyphs(ground, cell, 0)))
        };
        for secret in looks(|terrain| terrain == Terrain::Secret) {
            assert!(looks(Terrain::is_solid).any(|wall| wall == secret), "{}", room.name);
        }
    }
}

#[test]
fn every_change_to_the_land_shows_with_colour_and_without() {
    type Change = fn(&mut Changes);
    let changes: [(&str, Change); 6] = [
        ("chapel", Changes::select),
        ("island", Changes::raise_causeway),
        ("black-gate", |changes| changes.open(Lock::Red)),
        ("wind-gate", |changes| changes.shut_portal(room("wind-gate"))),
        ("great-web", |changes| changes.cut_web(room("great-web"), Cell::new(19, 12))),
        ("walled-vault", |changes| {
            let key = land().start_of(Object::RedKey);
            changes.blast(Spot { at: key.at.offset(0, 12), ..key });
        }),
    ];
    for (name, change) in changes {
        let (before, mut after) = (Changes::default(), Changes::default());
        change(&mut after);
        let (before, after) = (before.ground(room(name)), after.ground(room(name)));
        assert!(paint(before) != paint(after), "{name}");
        let differs = |cell| glyphs(before, cell, 0).0 != glyphs(after, cell, 0).0;
        assert!(Cell::all().any(differs), "{name}");
    }
}

#[test]
fn select_turns_the_chapel_black() {
    let (chapel, mut changes) = (room("chapel"), Changes::default());
    let walls = |changes: &Changes| {
        let picture = paint(changes.ground(chapel));
        mean_brightness(&picture, |cell| chapel.terrain(cell) == Terrain::Masonry).unwrap()
    };
    assert!(walls(&changes) > 160);
    changes.select();
    assert!(walls(&changes) < 50);
}

#[test]
fn spikes_look_different_down_glinting_and_up_even_with_reduced_motion() {
    let changes = Changes::default();
    let ground = changes.ground(room("armoury"));
    let [down, glinting, up] = [0, 140, 200].map(|tick| {
        let mut picture = paint(ground);
        animate_spikes(&mut picture, ground, tick);
        (picture, glyphs(ground, Cell::new(19, 12), tick).0)
    });
    for (one, other) in [(&down, &glinting), (&glinting, &up), (&up, &down)] {
        assert!(one.0 != other.0 && one.1 != other.1);
    }
}

#[test]
fn water_flames_portals_and_enchanted_walls_move_and_a_plain_room_does_not() {
    for (name, moves) in [
        ("ladys-pool", true),
        ("crypt", true),
        ("portal-glade", true),
        ("orchard", true),
        ("hamlet", false),
    ] {
        let still = paint(Changes::default().ground(room(name)));
        let first = frame(&still, room(name), 0);
        assert_eq!(frame(&still, room(name), 2 * BEAT) != first, moves, "{name}");
        assert!(frame(&still, room(name), BEAT - 1) == first, "{name} moves between beats");
    }
}

/// A changed character costs up to about fifty bytes, and most of the output belongs to sprites.
#[test]
fn no_room_changes_more_than_two_hundred_characters_a_second() {
    let mut faults = Vec::new();
    for room in land().rooms() {
        let still = paint(Changes::default().ground(room.id));
        let ticks = (0..=480).step_by(12);
        let frames: Vec<Pixels> = ticks.map(|tick| frame(&still, room.id, tick)).collect();
        let changed = frames.windows(2).map(|pair| characters_changed(&pair[0], &pair[1]));
        let each_second = changed.sum::<usize>() / 4;
        if each_second > 200 {
            faults.push((room.name, each_second));
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn without_colour_no_danger_or_wall_looks_like_safe_ground() {
    let changes = Changes::default();
    let mut seen = std::collections::BTreeMap::new();
    for room in land().rooms() {
        for cell in Cell::all().filter(|&cell| room.terrain(cell) != Terrain::Secret) {
            let (marks, _) = glyphs(changes.ground(room.id), cell, u64::MAX);
            assert!(marks.len() == 2 && marks.is_ascii());
            let terrain = room.terrain(cell);
            let kind = (terrain.is_solid(), terrain.is_deadly());
            let first = *seen.entry(marks).or_insert(kind);
            assert_eq!(first, kind, "{marks} in {} {cell:?}", room.name);
        }
    }
}
