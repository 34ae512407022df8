//! One floor of the castle, as far as the player has seen it, at whatever scale fits.

use diskette_shared::{Canvas, Role, ratatui::layout::Rect, text};

use super::{Click, pack};
use crate::{
    castle::{COLUMNS, ROWS},
    state::Chateau,
    world::{Direction, Floor, Room},
};

type Point = (i32, i32);

/// The floors that have a page. The hut has one only while the player is above ground.
pub fn floors_seen(game: &Chateau) -> Vec<Floor> {
    let has_page = |&floor: &Floor| match floor {
        Floor::Outside => game.floor() == floor,
        _ => game.rooms_seen_on(floor).next().is_some(),
    };
    Floor::ALL.into_iter().filter(has_page).collect()
}

pub fn legend(canvas: &mut Canvas, line: Rect) {
    let stairs = if canvas.is_ascii() { "^v" } else { "▲▼" };
    let entries = [
        ("@", "you", Role::Title),
        ("?", "untried", Role::Accent),
        ("x", "deadly", Role::Bad),
        (stairs, "stairs", Role::Accent),
        ("#", "lock", Role::Bad),
        ("!", "foe", Role::Bad),
        ("*", "item", Role::Good),
    ];
    let gap = if line.width >= 70 { "   " } else { " " };
    let pieces = entries.into_iter().flat_map(|(mark, meaning, role)| {
        [(gap, Role::Dim), (mark, role), (" ", Role::Dim), (meaning, Role::Dim)]
    });
    let pieces: Vec<_> = pieces.skip(1).collect();
    let width: usize = pieces.iter().map(|(piece, _)| text::width(piece)).sum();
    let indent = line.width.saturating_sub(width as u16) / 2;
    canvas.row(Rect { x: line.x + indent, width: line.width - indent, ..line }, 0, &pieces);
}

/// How big a room is drawn and how far apart rooms are, in character cells.
#[derive(Clone, Copy)]
struct Scale {
    room: Point,
    pitch: Point,
}

impl Scale {
    /// A room that can hold its whole name, its creature and an object.
    const FURNISHED: Point = (21, 5);

    /// `seen` is how many columns of the floor have been explored.
    fn fitting(area: Rect, seen: i8) -> Self {
        // A page that is too narrow to name six rooms abreast makes the most of fewer. Any other
        // keeps one scale, so that the map does not jump as it grows.
        let columns =
            if (50..76).contains(&area.width) { (seen + 1).clamp(4, COLUMNS) } else { COLUMNS };
        let across = (i32::from(area.width) + 2) / i32::from(columns);
        let down = (i32::from(area.height) + 1) / i32::from(ROWS);
        if across >= 24 && down >= 7 {
            return Self { room: Self::FURNISHED, pitch: (across.min(27), down.min(8)) };
        }
        let across = across.clamp(4, 17);
        let boxed = down >= 4 && across >= 7;
        let width = match across {
            9.. => (across - 1).min(11),
            _ if boxed => 5,
            _ => 3,
        };
        let (height, down) = if boxed { (3, down.min(6)) } else { (1, down.clamp(2, 3)) };
        Self { room: (width, height), pitch: (across, down) }
    }

    fn centre(self, (x, y): (i8, i8)) -> Point {
        (i32::from(x) * self.pitch.0, i32::from(y) * self.pitch.1)
    }

    fn corner(self, (x, y): Point) -> Point {
        (x - self.room.0 / 2, y - self.room.1 / 2)
    }

    /// The cell of a room's outline that a passage leaves by.
    fn doorway(self, centre: Point, way: Direction) -> Point {
        let (left, top) = self.corner(centre);
        match way {
            Direction::North => (centre.0, top),
            Direction::South => (centre.0, top + self.room.1 - 1),
            Direction::West => (left, centre.1),
            _ => (left + self.room.0 - 1, centre.1),
        }
    }
}

/// A window on the floor's own coordinates, which clips all that is drawn through it.
struct Sheet<'a, 'b> {
    game: &'a Chateau,
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    scale: Scale,
    shift: Point,
}

pub fn draw(game: &Chateau, floor: Floor, canvas: &mut Canvas, area: Rect) {
    let rooms: Vec<_> = game.rooms_seen_on(floor).collect();
    let columns = || rooms.iter().map(|&room| game.plan().site(room).x);
    let seen = columns().max().unwrap_or(0) - columns().min().unwrap_or(0) + 1;
    let mut sheet = Sheet { game, canvas, area, scale: Scale::fitting(area, seen), shift: (0, 0) };
    sheet.frame(&rooms);
    for &room in &rooms {
        sheet.passages(room);
    }
    for &room in &rooms {
        sheet.room(room);
    }
}

impl Sheet<'_, '_> {
    fn centre_of(&self, room: Room) -> Point {
        let site = self.game.plan().site(room);
        self.scale.centre((site.x, site.y))
    }

    /// Where the question mark of an untried door stands. It says nothing of what lies beyond.
    fn stub(&self, room: Room, way: Direction) -> Point {
        let (site, (across, down)) = (self.game.plan().site(room), way.step());
        let next = self.scale.centre((site.x + across, site.y + down));
        if self.scale.room.0 <= 3 { next } else { self.scale.doorway(next, way.opposite()) }
    }

    fn doors(&self, room: Room) -> Vec<(Direction, Option<Room>)> {
        let doors = self.game.plan().exits(room).filter(|(way, _)| way.is_level());
        doors.map(|(way, to)| (way, self.game.visited.contains(&to).then_some(to))).collect()
    }

    /// Centres what has been seen, so that the margins give away nothing. If that is too big for
    /// the window, it follows the player.
    fn frame(&mut self, rooms: &[Room]) {
        let mut points = Vec::new();
        for &room in rooms {
            let (left, top) = self.scale.corner(self.centre_of(room));
            points
                .extend([(left, top), (left + self.scale.room.0 - 1, top + self.scale.room.1 - 1)]);
            let untried = self.doors(room).into_iter().filter(|(_, known)| known.is_none());
            points.extend(untried.map(|(way, _)| self.stub(room, way)));
        }
        let player = self.centre_of(self.game.room);
        let shift = |along: fn(&Point) -> i32, start: u16, length: u16| {
            let low = points.iter().map(along).min().unwrap_or(0);
            let high = points.iter().map(along).max().unwrap_or(0);
            let length = i32::from(length);
            let first = match length - (high - low + 1) {
                spare @ 0.. => low - spare / 2,
                _ => (along(&player) - length / 2).clamp(low, high + 1 - length),
            };
            i32::from(start) - first
        };
        let area = self.area;
        self.shift = (shift(|at| at.0, area.x, area.width), shift(|at| at.1, area.y, area.height));
    }

    fn spot(&self, (x, y): Point, (width, height): Point) -> Rect {
        let (x, y) = (x + self.shift.0, y + self.shift.1);
        let (width, height) = ((width + x.min(0)).max(0), (height + y.min(0)).max(0));
        Rect::new(x.max(0) as u16, y.max(0) as u16, width as u16, height as u16)
            .intersection(self.area)
    }

    fn put(&mut self, (x, y): Point, text: &str, role: Role) {
        for (x, letter) in (x..).zip(text.chars()) {
            let spot = self.spot((x, y), (1, 1));
            if !spot.is_empty() {
                self.canvas.print(spot.x, spot.y, letter.encode_utf8(&mut [0; 4]), role);
            }
        }
    }

    fn clickable(&mut self, corner: Point, size: Point, command: String) {
        let spot = self.spot(corner, size);
        self.canvas.tag(spot, Click::Command(command));
    }

    fn passages(&mut self, room: Room) {
        for (way, known) in self.doors(room) {
            let (across, down) = (i32::from(way.step().0), i32::from(way.step().1));
            let door = self.scale.doorway(self.centre_of(room), way);
            let end = known.map_or_else(|| self.stub(room, way), |next| self.centre_of(next));
            let length = (end.0 - door.0).abs() + (end.1 - door.1).abs();
            let role = if known.is_some() { Role::Dim } else { Role::Border };
            for step in 1..length {
                let line = if down == 0 { "─" } else { "│" };
                self.put((door.0 + across * step, door.1 + down * step), line, role);
            }
            let beyond = self.game.plan().beyond(room, way);
            if known.is_none() && beyond.is_some_and(|trap| self.game.shunned.contains(&trap)) {
                self.put(end, "x", Role::Bad);
            } else if known.is_none() {
                self.put(end, "?", Role::Accent);
                let there = if room == self.game.room { String::new() } else { go_to(room) + ". " };
                self.clickable((end.0 - 1, end.1), (3, 1), format!("{there}{way}"));
                if self.game.locked.contains(&room) {
                    self.put((door.0 + across, door.1 + down), "#", Role::Bad);
                }
            }
        }
    }

    /// What is worth knowing about a room, the most pressing first.
    fn marks(&self, room: Room) -> Vec<(&'static str, Role)> {
        let (game, ascii) = (self.game, self.canvas.is_ascii());
        let stairs = game.plan().stairs(room).map(|(way, beyond)| {
            match (way == Direction::Up, game.visited.contains(&beyond), ascii) {
                (_, false, true) => "?",
                (true, _, true) => "^",
                (false, _, true) => "v",
                (true, true, _) => "▲",
                (true, false, _) => "△",
                (false, true, _) => "▼",
                (false, false, _) => "▽",
            }
        });
        let marks = [
            (room == game.room).then_some((if room.is_deadly() { "X" } else { "@" }, Role::Title)),
            stairs.map(|stairs| (stairs, Role::Accent)),
            game.locked.contains(&room).then_some(("#", Role::Bad)),
            game.foe_in(room).map(|_| ("!", Role::Bad)),
            game.finds_in(room).next().map(|_| ("*", Role::Good)),
        ];
        marks.into_iter().flatten().collect()
    }

    fn room(&mut self, room: Room) {
        let (centre, (width, height)) = (self.centre_of(room), self.scale.room);
        let (left, top) = self.scale.corner(centre);
        let here = room == self.game.room;
        let walls = if here { Role::Title } else { Role::Dim };
        let inside = (width - 2) as usize;
        let (mut marks, has_label) = (self.marks(room), inside > 3);
        let marks_at = if height == 1 {
            let brackets = if here { walls } else { Role::Text };
            self.put((left, top), &format!("[{:inside$}]", ""), brackets);
            // A mark that has no room inside pushes the closing bracket along, unless that would
            // hide a passage.
            let has_stairs = self.game.plan().stairs(room).is_some();
            marks.truncate(if has_stairs && !has_label { 2 } else { 1 });
            let x = left + width - if has_label && room.label.len() >= inside { 1 } else { 2 };
            let has_passage = self.game.plan().beyond(room, Direction::East).is_some();
            let is_full = x + marks.len() as i32 == left + width;
            if is_full && (self.scale.pitch.0 > width + 1 || !has_passage) {
                self.put((left + width, top), "]", brackets);
            }
            (x, top)
        } else {
            self.outline(room, walls);
            marks.truncate(if has_label { inside / 2 } else { inside });
            if has_label { (left + 1, top) } else { (centre.0 - marks.len() as i32 / 2, centre.1) }
        };
        let ink = if here { Role::Strong } else { Role::Text };
        let lines = match self.scale.room {
            Scale::FURNISHED => self.contents(room, ink),
            _ if has_label => vec![(room.label.clone(), ink)],
            _ => Vec::new(),
        };
        for (y, (line, role)) in (centre.1 - (lines.len() as i32) / 2..).zip(lines) {
            self.put((left + 1, y), &format!("{line:^inside$.inside$}"), role);
        }
        for (x, (mark, role)) in (marks_at.0..).zip(marks) {
            self.put((x, marks_at.1), mark, role);
        }
        let command = match self.game.plan().stairs(room) {
            Some((way, _)) if here => way.to_string(),
            _ if here => "look".to_owned(),
            _ => go_to(room),
        };
        self.clickable((left, top), (width, height), command);
    }

    /// A room's name, its creature and the first of its objects, a line for each.
    fn contents(&self, room: Room, ink: Role) -> Vec<(String, Role)> {
        let mut lines = vec![(room.name.clone(), ink)];
        lines.extend(self.game.foe_in(room).map(|it| (it.entry().name.clone(), Role::Bad)));
        let mut things = self.game.finds_in(room);
        lines.extend(things.next().map(|first| match things.count() {
            0 => (first.name(), Role::Good),
            more => (format!("{} +{more}", pack::short_name(first)), Role::Good),
        }));
        lines
    }

    /// A box with a join for each door. The player's room has double walls.
    fn outline(&mut self, room: Room, role: Role) {
        let centre = self.centre_of(room);
        let (left, top) = self.scale.corner(centre);
        let inside = (self.scale.room.0 - 2) as usize;
        let (rows, joins) = if room == self.game.room {
            ([["╔", "═", "╗"], ["║", " ", "║"], ["╚", "═", "╝"]], ["╧", "╤", "╟", "╢"])
        } else {
            ([["┌", "─", "┐"], ["│", " ", "│"], ["└", "─", "┘"]], ["┴", "┬", "├", "┤"])
        };
        let [head, side, foot] = rows;
        let sides = std::iter::repeat_n(side, self.scale.room.1 as usize - 2);
        for (y, [first, middle, last]) in (top..).zip([head].into_iter().chain(sides).chain([foot]))
        {
            self.put((left, y), &format!("{first}{}{last}", middle.repeat(inside)), role);
        }
        for (way, join) in Direction::ALL.into_iter().zip(joins) {
            if self.game.plan().beyond(room, way).is_some() {
                self.put(self.scale.doorway(centre, way), join, role);
            }
        }
    }
}

fn go_to(room: Room) -> String {
    format!("go to {}", room.name.to_lowercase())
}
