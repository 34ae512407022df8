//! The panel of what is carried, in as many lines as it is given.

use std::cmp::Reverse;

use diskette_shared::{Canvas, Role, ratatui::layout::Rect, text};

use super::{Click, panels::frame};
use crate::{
    state::{Chateau, Pack},
    world::{Thing, Use},
};

/// A panel this wide has room for each thing's worth beside its name.
const LISTING_WIDTH: u16 = 22;
/// The most lines that a narrower one takes from the map for the sake of whole names.
const NARROW_LINES: u16 = 2;

/// A thing's name, and where it begins.
struct Placed {
    thing: Thing,
    name: String,
    line: u16,
    column: u16,
}

/// The word by which a thing is known. The keys have only their metals to tell them apart.
pub fn short_name(thing: Thing) -> String {
    match thing.key().rsplit_once('-') {
        Some((_, noun)) if !thing.is_key() => noun.to_owned(),
        _ => thing.name(),
    }
}

fn flowed(game: &Chateau, width: u16, name: fn(Thing) -> String) -> Vec<Placed> {
    let (mut line, mut next) = (0, 0);
    let place = |thing: Thing| {
        let name = name(thing);
        let length = name.len() as u16;
        if next > 0 && next + length >= width {
            (line, next) = (line + 1, 0);
        }
        let column = next;
        next += length + 2;
        Placed { thing, name, line, column }
    };
    let mut things: Vec<_> = game.pack.things().collect();
    // If not all of a large pack can be shown, what may solve a riddle matters most, until the end.
    if game.has_riddles() && game.ending.is_some() {
        things.sort_by_key(|thing| Reverse(thing.value));
    } else if game.has_riddles() {
        things.sort_by_key(|thing| thing.purpose != Use::Prop && !thing.is_key());
    }
    things.into_iter().map(place).collect()
}

/// The names run together: whole if they fit in `lines`, or else short.
fn run_together(game: &Chateau, width: u16, lines: u16) -> Vec<Placed> {
    let whole = flowed(game, width, Thing::name);
    if whole.iter().all(|it| it.line < lines) { whole } else { flowed(game, width, short_name) }
}

/// How many lines the panel would like.
pub fn lines(game: &Chateau, width: u16) -> u16 {
    if width >= LISTING_WIDTH {
        return game.pack.things().count().clamp(1, Pack::SLOTS) as u16;
    }
    let wanted = run_together(game, width, NARROW_LINES).last().map_or(1, |last| last.line + 1);
    // The riddles' pack has no limit, and must leave the map some room.
    if game.has_riddles() { wanted.min(NARROW_LINES + 1) } else { wanted }
}

/// One thing to a line with its worth if there are lines enough, or else all run together.
pub fn draw(game: &Chateau, canvas: &mut Canvas, area: Rect) {
    let count = game.pack.things().count();
    let filled =
        if game.has_riddles() { count.to_string() } else { format!("{count}/{}", Pack::SLOTS) };
    let title = match game.pack.treasure() {
        0 => format!("Pack {filled}"),
        worth if area.width < 30 => format!("Pack {filled}: {}", text::thousands(worth)),
        worth => format!("Pack {filled}, worth {}", text::thousands(worth)),
    };
    let inside = frame(canvas, area, &title);
    if count == 0 {
        canvas.row(inside, 0, &[("nothing but crumbs", Role::Dim)]);
    }
    let listed = count <= inside.height.into() && inside.width >= LISTING_WIDTH;
    let mut shown = if listed {
        flowed(game, 0, Thing::name)
    } else {
        run_together(game, inside.width, inside.height)
    };
    shown.retain(|it| it.line < inside.height);
    if shown.len() < count {
        let foot = inside.height.saturating_sub(1);
        shown.retain(|it| it.line < foot || it.column + it.name.len() as u16 + 8 <= inside.width);
        canvas.right(inside, foot, &format!("{} more", count - shown.len()), Role::Dim);
    }
    for (place, Placed { thing, name, line, column }) in (1..).zip(shown) {
        let spot = Rect::new(inside.x + column, inside.y + line, name.len() as u16 + 1, 1);
        let spot = spot.intersection(inside);
        let comma = if listed || place == count { "" } else { "," };
        let role = if thing.is_key() { Role::Title } else { Role::Text };
        canvas.row(spot, 0, &[(&name, role), (comma, Role::Dim)]);
        canvas.tag(spot, Click::Command(format!("examine {}", thing.name())));
        match (thing.value, thing.rank()) {
            _ if !listed => {}
            (0, 0) => {}
            (0, rank) => canvas.right(inside, line, &format!("+{rank}"), Role::Accent),
            (value, _) => canvas.right(inside, line, &value.to_string(), Role::Dim),
        }
    }
}
