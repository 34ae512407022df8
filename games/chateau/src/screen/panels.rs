//! The small panels beside the story.

use diskette_shared::{Canvas, Role, layout::middle, ratatui::layout::Rect, text};

use super::Click;
use crate::{
    state::{Attributes, Chateau},
    world::{Attribute, Direction},
};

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

/// A first few commands, for the strip that has no other floor to show yet.
pub fn primer(canvas: &mut Canvas, area: Rect) {
    const TRIES: [(&str, &str); 10] = [
        ("n s e w u d", "walk"),
        ("look north", "peer through a door"),
        ("examine ...", "whatever is named"),
        ("take all", "five things at most"),
        ("attack", "if you must"),
        ("go to ...", "any room on the map"),
        ("back", "the way you came"),
        ("undo", "think again"),
        ("hint", "plainer each time"),
        ("help", "all the rest"),
    ];
    let table = middle(frame(canvas, area, "Things to type"), 68, 5);
    for (column, tries) in (0..).zip(TRIES.chunks(5)) {
        for (row, &(command, meaning)) in (0..).zip(tries) {
            let at = |x: u16| Rect { x: table.x + column * 38 + x, ..table }.intersection(table);
            canvas.row(at(0), row, &[(command, Role::Strong)]);
            canvas.row(at(13 - 2 * column), row, &[(meaning, Role::Dim)]);
        }
    }
}

/// The exits of this room alone, which is all that the rules of 1983 show.
pub fn compass(game: &Chateau, canvas: &mut Canvas, area: Rect) {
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
                canvas.tag(spot, Click::Command(way.to_string()));
            }
            None if way.is_level() => drop(put(canvas, at, "·", Role::Dim)),
            None => {}
        }
    }
}

/// How a finished game's score was arrived at.
pub fn reckoning(game: &Chateau, canvas: &mut Canvas, area: Rect) {
    let points = game.reckoning();
    let rank = game.homecoming().map(|homecoming| homecoming.rank.as_str());
    let won = rank.is_some();
    let sum = middle(frame(canvas, area, rank.unwrap_or("The end")), 28, 7);
    let divisor = format!("{}.{}", points.tenths / 10, points.tenths % 10);
    let is_terse = sum.width < 22 || game.has_riddles();
    let mut lines = vec![
        (if is_terse { "Treasure" } else { "Treasure x 20" }, text::thousands(points.treasure)),
        (if is_terse { "Kills" } else { "Kills x 47" }, points.kills.to_string()),
        ("Attributes", points.attributes.to_string()),
    ];
    if game.has_riddles() {
        lines.insert(0, ("Riddles", text::thousands(points.riddles)));
    }
    if won || !game.has_riddles() {
        lines.push((if won { "Getting out" } else { "Consolation" }, text::thousands(points.base)));
    }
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
