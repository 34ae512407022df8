//! The castle from across the river, and the monsters from much too near.

use std::{collections::BTreeMap, sync::LazyLock};

use diskette_shared::{
    Canvas,
    layout::middle,
    ratatui::layout::Rect,
    widgets::{Art, Pixels},
};

use crate::{
    rules::Blow,
    world::{Creature, read},
};

const VIEW: &str = include_str!("../../data/cover.txt");

/// The castle at nightfall.
pub const COVER: Art = Art::new(
    VIEW,
    &[
        ('1', 0x0c0c2c),
        ('2', 0x1a1648),
        ('3', 0x33205e),
        ('4', 0x5c2c6c),
        ('5', 0x96446c),
        ('6', 0xd8745c),
        ('*', 0xc8d0f8),
        ('m', 0xfff4c8),
        ('n', 0x0c0c2c),
        ('W', 0xd8d0c0),
        ('w', 0x9890a0),
        ('s', 0x5a5864),
        ('k', 0x141020),
        ('y', 0xffd040),
        ('r', 0xe03838),
        ('C', 0xb8b0b0),
        ('c', 0x706880),
        ('G', 0x2c6040),
        ('g', 0x14342c),
        ('b', 0x1c2c60),
        ('B', 0x5070b0),
    ],
);

/// The same view by day.
pub const MORNING: Art = Art::new(
    VIEW,
    &[
        ('1', 0x4890e8),
        ('2', 0x4890e8),
        ('*', 0x4890e8),
        ('3', 0x60a4f0),
        ('4', 0x80b8f4),
        ('5', 0xa4d0f8),
        ('6', 0xd0e8fc),
        ('m', 0xfff070),
        ('n', 0xfff070),
        ('W', 0xfff4dc),
        ('w', 0xd8c8a8),
        ('s', 0x988870),
        ('k', 0x303030),
        ('y', 0x303030),
        ('r', 0xe03838),
        ('C', 0xf8f4e8),
        ('c', 0xc0b498),
        ('G', 0x70c050),
        ('g', 0x348840),
        ('b', 0x3070c8),
        ('B', 0xa4d0f8),
    ],
);

const PORTRAIT_SIZE: (u16, u16) = (20, 14);
const PORTRAIT_COLOURS: &[(char, u32)] = &[
    ('k', 0x08080c),
    ('S', 0x686480),
    ('s', 0x9890a0),
    ('W', 0xd8d0c0),
    ('w', 0xffffff),
    ('R', 0x982030),
    ('r', 0xf04040),
    ('o', 0xf08830),
    ('y', 0xffd840),
    ('G', 0x2c7040),
    ('g', 0x50b050),
    ('l', 0xb0e090),
    ('B', 0x284090),
    ('b', 0x4880e0),
    ('c', 0x80e0f0),
    ('P', 0x683898),
    ('p', 0xb868d0),
    ('N', 0x744c2c),
    ('n', 0xa06c3c),
    ('t', 0xc8a068),
    ('f', 0xf0b890),
];
/// What a death leaves.
const REMAINS: Art = Art::new(include_str!("../../data/remains.txt"), PORTRAIT_COLOURS);
const GLOOM: u32 = 0x181428;
const BLOOD: u32 = 0x501018;

/// A view at a whole number of times its size. It is cropped to the towers where it does not fit,
/// and has more sky where there is height to spare.
pub fn view(canvas: &mut Canvas, area: Rect, art: Art) {
    let (width, height) = art.size();
    let zoom = area.width.div_ceil(width).min(area.height * 2 / height).max(1);
    let whole = Pixels::from(art).resized(width * zoom, height * zoom);
    let spot = middle(area, width * zoom, area.height);
    let left = i32::from(width * zoom - spot.width) / 3;
    let top = i32::from((spot.height * 2).saturating_sub(height * zoom));
    let sky = whole.get(0, 0).unwrap_or(GLOOM);
    let mut crop = Pixels::new(spot.width, spot.height * 2);
    for y in 0..i32::from(spot.height) * 2 {
        for x in 0..spot.width.into() {
            crop.set(x, y, whole.get(left + x, y - top).unwrap_or(sky));
        }
    }
    crop.draw(canvas, spot);
}

fn portrait_of(monster: Creature) -> Art {
    static PORTRAITS: LazyLock<BTreeMap<Creature, String>> =
        LazyLock::new(|| read(include_str!("../../data/portraits.toml")));
    Art::new(PORTRAITS.get(&monster).map_or("", String::as_str), PORTRAIT_COLOURS)
}

/// A monster as the latest blow has left it. `beat` counts the blows, so that each one moves it.
pub fn portrait(canvas: &mut Canvas, area: Rect, monster: Creature, blow: Blow, beat: usize) {
    staged(canvas, area, portrait_of(monster), blow, beat);
}

pub fn remains(canvas: &mut Canvas, area: Rect) {
    staged(canvas, area, REMAINS, Blow::NoneYet, 0);
}

fn staged(canvas: &mut Canvas, area: Rect, art: Art, blow: Blow, beat: usize) {
    let (width, height) = PORTRAIT_SIZE;
    let zoom = (area.width / width).min(area.height * 2 / height).max(1);
    let mut stage = Pixels::new(area.width.div_ceil(zoom), (area.height * 2).div_ceil(zoom));
    let (across, down) = stage.size();
    // Among sixteen colours a dark red would become a glare.
    let ground = if blow == Blow::Taken && canvas.has_shades() { BLOOD } else { GLOOM };
    stage.fill(0, 0, across.into(), down.into(), ground);

    let sway = match blow {
        Blow::Given | Blow::Taken => [-1, 1][beat % 2],
        _ => 0,
    };
    let left = (i32::from(across) - i32::from(width)) / 2 + sway;
    let top = i32::from(down.saturating_sub(height)) / 2;
    for (x, y, colour) in art.pixels() {
        let has_faded = blow == Blow::Victory && (x + y) % 2 == 0;
        if !has_faded {
            stage.set(left + x, top + y, colour);
        }
    }
    stage.resized(across * zoom, down * zoom).draw(canvas, area);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_monster_has_a_portrait_of_the_one_size_in_known_colours() {
        for monster in Creature::all().filter(|creature| creature.is_monster()) {
            assert_eq!(portrait_of(monster).size(), PORTRAIT_SIZE, "{}", monster.name);
        }
        assert_eq!(REMAINS.size(), PORTRAIT_SIZE);
        let rows = include_str!("../../data/portraits.toml").lines();
        let marks = rows.filter(|row| !row.contains(['"', '#'])).flat_map(str::chars);
        for mark in marks.filter(|&mark| mark != '.') {
            assert!(PORTRAIT_COLOURS.iter().any(|&(known, _)| known == mark), "{mark}");
        }
    }

    #[test]
    fn the_view_has_no_holes_by_night_or_day() {
        assert_eq!([COVER, MORNING].map(|art| art.pixels().count()), [48 * 24; 2]);
    }
}
