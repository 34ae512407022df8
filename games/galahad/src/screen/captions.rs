//! The few words that go with the room: its name, what he has just taken, and the clock.

use diskette_shared::{Canvas, Role, ratatui::layout::Rect, text};

use crate::{
    Galahad,
    land::{Object, Quest},
    time::{SECOND, Ticks, clock},
    words,
    world::{News, World},
};

/// How long a name stays over the room.
const SHOWN: Ticks = 2 * SECOND;
/// Words keep off the top of the room while he is within this many rows of it.
const HEADROOM: i32 = 6;

#[derive(Default)]
pub struct Captions {
    /// The latest news that has a name, and when it came.
    latest: Option<(Ticks, News)>,
}

fn name(world: &World, news: News) -> Option<&'static str> {
    match news {
        News::Entered(_) => Some(world.knight.body.room.room().title),
        News::Took(object) => Some(words::object(object)),
        News::GrailFound => Some(words::object(Object::Grail)),
        News::ShrineLit => Some("shrine: you will wake here"),
        News::RelicTaken => Some("relic: it turns one blow"),
        News::Died(cause) => Some(words::death(cause)),
        News::Spared => Some("relic spent"),
        _ => None,
    }
}

impl Captions {
    pub fn learn(&mut self, world: &World, news: News) {
        if name(world, news).is_some() {
            self.latest = Some((world.ticks, news));
        }
    }

    /// `room` is where the room is drawn, and `knight_row` is counted from its top.
    pub fn draw(&self, game: &Galahad, room: Rect, knight_row: i32, canvas: &mut Canvas) {
        let world = &game.world;
        let has_heading = room.y > canvas.area().y;
        let y = if knight_row < HEADROOM { room.bottom().saturating_sub(2) } else { room.y };
        let line = Rect { y, height: 1, ..room };
        if has_heading {
            heading(game, Rect { y: room.y - 1, ..line }, canvas);
        } else if world.changes.quest() == Some(Quest::Short) {
            let time = world.homecoming.map_or(world.ticks, |home| home.ticks);
            let time = format!(" {} ", clock(time));
            let width = (time.len() as u16).min(line.width);
            badge(&time, Rect { x: line.right() - width, width, ..line }, canvas);
        }
        if let Some((when, news)) = self.latest
            && (when..when + SHOWN).contains(&world.ticks)
            && !(has_heading && matches!(news, News::Entered(_)))
            && let Some(name) = name(world, news)
        {
            badge(&format!(" {} ", text::capital(name)), line, canvas);
        }
    }
}

/// Words on the theme's own paper, at the left of a line: the doors are in the middle.
fn badge(words: &str, line: Rect, canvas: &mut Canvas) {
    let width = (text::width(words) as u16).min(line.width);
    let area = Rect { width, ..line };
    canvas.fill(area, Role::Text);
    canvas.row(area, 0, &[(words, Role::Title)]);
}

/// The line above the room, on a terminal that has one to spare.
fn heading(game: &Galahad, line: Rect, canvas: &mut Canvas) {
    let world = &game.world;
    canvas.row(line, 0, &[(" ", Role::Text), (world.knight.body.room.title, Role::Title)]);
    let player = game.tournament.as_ref().map(|tournament| format!("player {}", tournament.player));
    let held = world.knight.holding.map(|held| words::object(held).to_owned());
    let relics = (world.blessings.relics > 0).then(|| text::count(world.blessings.relics, "relic"));
    let life = Some(format!("life {}", world.lives));
    let facts = [player, held, relics, life, Some(clock(world.ticks))];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    canvas.right(line, 0, &format!("{} ", facts.join("   ")), Role::Dim);
}
