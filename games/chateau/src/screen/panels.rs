//! The small panels beside the story.

use diskette_shared::{Canvas, Role, ratatui::layout::Rect, text};

use super::{Click, Clicks, layout::middle};
use crate::{
    Chateau,
    castle::Direction,
    rules::{Attribute, Attributes, Pack},
    world::Thing,
};

/// A pack panel this wide has room for each thing's worth beside its name.
const LISTING_WIDTH: u16 = 22;

/// Draws a panel whose corners join any frame that is there already, and returns its inside.
pub fn frame(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    /// Each piece of a frame, at the index whose bits are its arms: up, down, left and right.
    const PIECES: [&str; 16] =
        [" ", "", "", "─", "", "┌", "┐", "┬", "", "└", "┘", "┴", "│", "├", "┤", "┼"];
    let area = area.intersection(canvas.area());
    if area.width < 2 || area.height < 2 {
        return Rect { width: 0, height: 0, ..area };
    }
    let arms = |canvas: &mut Canvas, at: (u16, u16)| {
        PIECES.iter().position(|&piece| piece == canvas.buffer()[at].symbol()).unwrap_or(0)
    };
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    let corners = [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)];
    let before = corners.map(|at| arms(canvas, at));
    let inside = canvas.panel(area, title);
    for (at, before) in corners.into_iter().zip(before) {
        let joined = PIECES[before | arms(canvas, at)];
        canvas.print(at.0, at.1, joined, Role::Border);
    }
    inside
}

/// An attribute's name, in full if the panel has the room.
pub fn label(attribute: Attribute, in_full: bool) -> String {
    if in_full { format!("{:<12}", attribute.name()) } else { attribute.name()[..3].to_owned() }
}

/// A bar across `area` that is `now` parts of `most` full, with what was lost since `before` shaded.
pub fn bar(canvas: &mut Canvas, area: Rect, (now, before, most): (i32, i32, i32), role: Role) {
    let width = i32::from(area.width);
    let cells = |value: i32| ((value.max(0) * width + most - 1) / most.max(1)).min(width) as usize;
    // Even a loss too small to empty a cell must show.
    let full =
        if now < before { cells(now).min(cells(before).saturating_sub(1)) } else { cells(now) };
    let lost = cells(before).saturating_sub(full);
    let rest = usize::from(area.width) - full - lost;
    let [whole, gone, none] =
        if canvas.is_ascii() { ["=", "x", "."] } else { ["■", "□", "·"] };
    let pieces = [whole.repeat(full), gone.repeat(lost), none.repeat(rest)];
    canvas.row(area, 0, &[(&pieces[0], role), (&pieces[1], Role::Bad), (&pieces[2], Role::Border)]);
}

pub fn attributes(canvas: &mut Canvas, area: Rect, before: Attributes, now: Attributes) {
    let inside = frame(canvas, area, "You");
    for (line, (attribute, value)) in inside.rows().zip(now.each()) {
        let role = if value <= Attributes::FAILING { Role::Bad } else { Role::Good };
        let name = label(attribute, inside.width >= 28);
        let x =
            canvas.row(line, 0, &[(&name, Role::Text), (&format!("{value:>3} "), Role::Strong)]);
        let track = Rect { x, width: line.right().saturating_sub(x + 2).min(20), ..line };
        let was = before[attribute];
        bar(canvas, track, (value.into(), was.into(), Attributes::MOST.into()), role);
        match i32::from(value) - i32::from(was) {
            0 if value <= Attributes::FAILING => canvas.right(line, 0, "!", Role::Bad),
            0 => {}
            change => {
                let role = if change < 0 { Role::Bad } else { Role::Good };
                canvas.right(line, 0, &format!("{change:+}"), role);
            }
        }
    }
}

/// Where each carried thing's name begins when they are run together: its line and column.
fn flowed(game: &Chateau, width: u16) -> Vec<(Thing, u16, u16)> {
    let (mut line, mut column) = (0, 0);
    let place = |thing: Thing| {
        let length = thing.key().len() as u16;
        if column > 0 && column + length >= width {
            (line, column) = (line + 1, 0);
        }
        let start = column;
        column += length + 2;
        (thing, line, start)
    };
    game.pack.things().map(place).collect()
}

pub fn pack_lines(game: &Chateau, width: u16) -> u16 {
    if width >= LISTING_WIDTH {
        return game.pack.things().count().max(1) as u16;
    }
    flowed(game, width).last().map_or(1, |&(_, line, _)| line + 1)
}

/// One thing to a line with its worth if there are lines enough, or else all run together.
pub fn pack(game: &Chateau, canvas: &mut Canvas, area: Rect, clicks: &mut Clicks) {
    let count = game.pack.things().count();
    let title = match game.pack.treasure() {
        0 => format!("Pack {count}/{}", Pack::SLOTS),
        worth if area.width < 30 => {
            format!("Pack {count}/{}: {}", Pack::SLOTS, text::thousands(worth))
        }
        worth => format!("Pack {count}/{}, worth {}", Pack::SLOTS, text::thousands(worth)),
    };
    let inside = frame(canvas, area, &title);
    if count == 0 {
        canvas.row(inside, 0, &[("nothing but crumbs", Role::Dim)]);
    }
    let listed = count <= inside.height.into() && inside.width >= LISTING_WIDTH;
    for (slot, (thing, line, column)) in (0..).zip(flowed(game, inside.width)) {
        let (line, column) = if listed { (slot, 0) } else { (line, column) };
        let name = thing.name();
        let spot = Rect::new(inside.x + column, inside.y + line, name.len() as u16 + 1, 1);
        let spot = spot.intersection(inside);
        let comma = if listed || usize::from(slot) + 1 == count { "" } else { "," };
        let role = if thing.is_key() { Role::Title } else { Role::Text };
        canvas.row(spot, 0, &[(&name, role), (comma, Role::Dim)]);
        clicks.add(canvas, spot, Click::Command(format!("examine {name}")));
        match (thing.value, thing.rank()) {
            _ if !listed => {}
            (0, 0) => {}
            (0, rank) => canvas.right(inside, line, &format!("+{rank}"), Role::Accent),
            (value, _) => canvas.right(inside, line, &value.to_string(), Role::Dim),
        }
    }
}

/// The exits of this room alone, which is all that the rules of 1983 show.
pub fn compass(game: &Chateau, canvas: &mut Canvas, area: Rect, clicks: &mut Clicks) {
    let area = frame(canvas, area, "Exits");
    let (x, y) = (i32::from(area.x + area.width / 2), i32::from(area.y + area.height / 2));
    let put = |canvas: &mut Canvas, (across, down): (i32, i32), word: &str, role: Role| {
        let width = text::width(word) as u16;
        let left = (x + across - i32::from(width / 2)).max(0) as u16;
        let spot = Rect::new(left, (y + down).max(0) as u16, width, 1).intersection(area);
        canvas.row(spot, 0, &[(word, role)]);
        spot
    };
    for (at, line) in [((0, -1), "│"), ((0, 0), "──┼──"), ((0, 1), "│")] {
        put(canvas, at, line, Role::Border);
    }
    for way in Direction::ALL {
        let at = match way {
            Direction::Up => (7, -2),
            Direction::Down => (7, 2),
            _ => (i32::from(way.step().0) * 6, i32::from(way.step().1) * 2),
        };
        match game.plan().beyond(game.room, way) {
            Some(beyond) if game.is_barred(beyond) => drop(put(canvas, at, "lock", Role::Bad)),
            Some(_) => {
                let spot = put(canvas, at, way.name(), Role::Accent);
                clicks.add(canvas, spot, Click::Command(way.to_string()));
            }
            None if way.is_level() => drop(put(canvas, at, "·", Role::Dim)),
            None => {}
        }
    }
}

/// How a finished game's score was arrived at.
pub fn reckoning(game: &Chateau, canvas: &mut Canvas, area: Rect) {
    let Some(fate) = game.fate() else { return };
    let rank = game.homecoming().map(|homecoming| homecoming.rank.as_str());
    let won = rank.is_some();
    let sum = middle(frame(canvas, area, rank.unwrap_or("The end")), 28, 7);
    let divisor = format!("{}.{}", fate.tenths / 10, fate.tenths % 10);
    let mut lines = vec![
        ("Treasure x 20", text::thousands(game.treasure_points())),
        ("Kills x 47", game.kill_points().to_string()),
        ("Attributes", game.attribute_points().to_string()),
        (if won { "Getting out" } else { "Consolation" }, fate.base.to_string()),
    ];
    lines.extend((!won).then(|| ("Divided by", divisor.trim_end_matches(".0").to_owned())));
    for (row, (name, figure)) in (0..).zip(&lines) {
        canvas.row(sum, row, &[(name, Role::Text)]);
        canvas.right(sum, row, figure, Role::Text);
    }
    let mut foot = lines.len() as u16;
    if foot + 1 < sum.height {
        canvas.row(sum, foot, &[(&"─".repeat(sum.width.into()), Role::Border)]);
        foot += 1;
    }
    canvas.row(sum, foot, &[("Score", Role::Strong)]);
    canvas.right(sum, foot, &text::thousands(game.score()), Role::Title);
}
