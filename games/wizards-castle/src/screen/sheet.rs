//! The hero's panel: attributes, gear and treasures.

use diskette_shared::{
    Canvas, Role,
    layout::{split_left, split_top},
    ratatui::layout::Rect,
    text::{self, count, thousands},
};

use super::scene::framed;
use crate::{
    rules::{Attribute, Hero, Named, PEAK, Relic, WizardsCastle},
    words,
};

/// At or below this, one more blow or sip may be the last.
const LOW: u8 = 4;
/// The columns that a treasure takes with its power.
const LISTING: u16 = 34;

/// Draws the figures and the gear, and returns the room left under them. `frame` is the colour of
/// the border, which turns bad at a blow.
pub fn draw(canvas: &mut Canvas, area: Rect, hero: &Hero, title: &str, frame: Role) -> Rect {
    let inside = framed(canvas, area, &text::capital(title), frame);
    let (figures, pack) = split_top(inside, 3);
    let (names, bar): (_, u16) = match inside.width {
        0..34 => (["ST", "IQ", "DX"], 0),
        34..50 => (["ST", "IQ", "DX"], 9),
        50..64 => (["Strength    ", "Intelligence", "Dexterity   "], 9),
        _ => (["Strength    ", "Intelligence", "Dexterity   "], 18),
    };
    let mut after = figures.x;
    for ((row, name), &attribute) in (0..).zip(names).zip(Attribute::ALL) {
        let value = hero.attribute(attribute);
        let role = if value <= LOW { Role::Bad } else { Role::Good };
        let filled = usize::from((u16::from(value) * bar).div_ceil(PEAK.into()));
        let (full, empty) = if canvas.is_ascii() { ("#", "-") } else { ("■", "·") };
        let pieces = [
            (name, Role::Dim),
            (&format!(" {value:>2} "), if value <= LOW { Role::Bad } else { Role::Strong }),
            (&full.repeat(filled), role),
            (&empty.repeat(usize::from(bar) - filled), Role::Dim),
        ];
        after = canvas.row(figures, row, &pieces);
    }
    draw_gear(canvas, split_left(figures, after - figures.x + 2).1, hero);
    split_top(pack, u16::from(pack.height > 3)).1
}

fn draw_gear(canvas: &mut Canvas, area: Rect, hero: &Hero) {
    let role = |had: bool| if had { Role::Text } else { Role::Dim };
    let (weapon, armour) = (words::weapon(hero), words::armour(hero));
    let weapon = (weapon.as_deref().unwrap_or("fists"), role(weapon.is_some()));
    let armour = (armour.as_deref().unwrap_or("no armour"), role(armour.is_some()));
    let flares = count(hero.flares, "flare");
    let lamp = (if hero.lamp { "lamp" } else { "no lamp" }, role(hero.lamp));
    canvas.row(area, 0, &[(&thousands(hero.gold), Role::Title), (" gold", Role::Text)]);
    canvas.row(area, 1, &[weapon, (", ", Role::Dim), armour]);
    let flares = (flares.as_str(), role(hero.flares > 0));
    // Without a lamp to mention, any number of flares has room.
    let lights = [flares, (", ", Role::Dim), lamp];
    canvas.row(area, 2, &lights[..if hero.lamp { 3 } else { 1 }]);
}

/// Lists the relic and the treasures as fully as `area` allows.
pub fn draw_pack(canvas: &mut Canvas, area: Rect, game: &WizardsCastle) {
    let hero = &game.hero;
    let relic = hero.relic.map(|relic| match relic {
        _ if game.curses_held_off().next().is_some() => (relic.name(), "holds off your curse"),
        Relic::Runestaff => (relic.name(), "teleports you"),
        Relic::Orb => (relic.name(), "wants to go outside"),
    });
    let treasures = hero.treasures.iter().map(|&it| (it.name(), words::power(it)));
    let things: Vec<_> = relic.into_iter().chain(treasures).collect();
    if things.is_empty() {
        canvas.row(area, 0, &[("No treasures yet", Role::Dim)]);
    } else if things.len() <= usize::from(area.height * (area.width / LISTING)) {
        for (index, (name, power)) in (0..).zip(things) {
            let column = split_left(area, index / area.height * LISTING).1;
            canvas.row(
                column,
                index % area.height,
                &[(&format!("{name:<10} "), Role::Accent), (power, Role::Dim)],
            );
        }
    } else {
        let names: Vec<_> = things.iter().map(|&(name, _)| name).collect();
        let nouns: Vec<_> = names.iter().map(|name| noun(name)).collect();
        let tally = count(hero.treasures.len(), "treasure");
        let briefest = relic.map_or(tally.clone(), |(name, _)| format!("{name}, {tally}"));
        let fits = |list: &String| text::wrap(list, area.width.into()).len() <= area.height.into();
        let list = [names.join(", "), nouns.join(", ")].into_iter().find(fits);
        canvas.paragraph(area, &list.unwrap_or(briefest), Role::Accent);
    }
}

/// The one word of a name by which it is known.
fn noun(name: &str) -> &str {
    match name.split_once(' ') {
        Some((first @ ("Ruby" | "Opal" | "Orb"), _)) => first,
        Some((_, last)) => last,
        None => name,
    }
}
