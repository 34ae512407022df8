//! The castle from across the river, and the monsters from much too near.

use diskette_shared::{
    Canvas,
    layout::middle,
    ratatui::layout::Rect,
    widgets::{Art, Pixels, Sheet},
};

use crate::{rules::Blow, world::Creature};

/// The castle at nightfall.
pub const COVER: Art = Sheet::new(include_str!("../../data/cover.txt")).art("castle");
/// The same view by day.
pub const MORNING: Art = COVER.in_palette(1);

const PORTRAITS: Sheet = Sheet::new(include_str!("../../data/portraits.txt"));
const PORTRAIT_SIZE: (u16, u16) = (20, 14);
/// What a death leaves.
const REMAINS: Art = PORTRAITS.art("remains");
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
    whole.cropped(left, -top, spot.width, spot.height * 2).over(sky).draw(canvas, spot);
}

fn portrait_of(monster: Creature) -> Art {
    PORTRAITS.find(monster.key()).unwrap_or(REMAINS)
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
            assert!(PORTRAITS.find(monster.key()).is_some(), "{}", monster.name);
        }
        for (name, art) in PORTRAITS.pictures() {
            assert_eq!(art.size(), PORTRAIT_SIZE, "{name}");
            assert_eq!(art.pixels().count(), art.rows().matches(char::is_alphabetic).count());
        }
    }

    #[test]
    fn the_view_has_no_holes_by_night_or_day() {
        assert_eq!([COVER, MORNING].map(|art| art.pixels().count()), [48 * 24; 2]);
    }
}
