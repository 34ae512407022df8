//! The room on the terminal: where it goes, how it pans, and the line of keys that goes with it.

use diskette_shared::{Canvas, layout::middle, ratatui::layout::Rect};

use super::{
    backdrop::{Backdrop, Look},
    blocks,
    captions::Captions,
    figures::{self, MOMENT, glory},
    letters,
};
use crate::{
    Galahad,
    creatures::Act,
    land::{CELL, HEIGHT, Point, ROWS, Spikes, WIDTH},
    time::Ticks,
    world::{Grenade, News, World},
};

/// How near the side of a small terminal he may come, in columns and rows, before the view pans.
const LEEWAY: (i32, i32) = (24, 7);
/// The line of keys is not written over the room within this many cells of him.
const ELBOW_ROOM: i32 = 3;

/// The part of the room that is shown, and where.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Window {
    pub area: Rect,
    /// The room's pixel at the top left.
    pub origin: Point,
    pub scale: u16,
}

#[derive(Default)]
pub struct Stage {
    /// Whether the player wants nothing to move that need not.
    pub calm: bool,
    backdrop: Backdrop,
    captions: Captions,
    /// The column and the row of the room at the top left.
    pan: (i32, i32),
    recent: Vec<(Ticks, News)>,
}

impl Stage {
    pub fn learn(&mut self, world: &World, news: impl Iterator<Item = News>) {
        self.recent.retain(|&(when, _)| (when..when + MOMENT).contains(&world.ticks));
        for news in news.filter(|news| !news.is_background()) {
            if matches!(news, News::Entered(_) | News::Reborn) {
                self.recent.clear();
            }
            self.captions.learn(world, news);
            self.recent.push((world.ticks, news));
        }
    }

    /// Whether anything is moving that needs every frame.
    pub fn is_lively(&self, game: &Galahad) -> bool {
        let world = &game.world;
        !self.recent.is_empty()
            || !world.knight.is_afoot()
            || matches!(world.grenade, Grenade::Lit { .. })
            || figures::blast(world).is_some()
            || glory(world).is_some()
            || world.company().any(|creature| !matches!(creature.act, Act::Dead | Act::Resting))
    }

    /// Draws the room, and says whether the knight is in the upper half of it. Where the line of
    /// keys has no row of its own, it is shown only if `keys_wanted`.
    pub fn draw(&mut self, game: &Galahad, canvas: &mut Canvas, keys_wanted: bool) -> bool {
        let (world, whole) = (&game.world, canvas.area());
        let window = self.window(whole, world.knight.body.at);
        let area = window.area;
        let row = world.knight.body.at.cell().row - self.pan.1;
        let spare_row = area.bottom() < whole.bottom();
        let overlay = (!spare_row && keys_wanted && i32::from(area.height) - 1 - row > ELBOW_ROOM)
            .then_some(Rect { y: area.bottom() - 1, height: 1, ..area });

        let figures = figures::all(world, &self.recent);
        let tick = self.ambient_tick(world);
        if blocks::can_be_shown(canvas) {
            let look = Look { window, hues: canvas.has_hues(), calm: self.calm };
            let ground = self.backdrop.picture(world, tick, look);
            blocks::draw(ground, &figures, window, overlay.is_some(), canvas);
        } else {
            letters::draw(world.ground(), tick, &figures, window, canvas);
            if let Some(line) = overlay {
                letters::make_way(line, canvas);
            }
        }

        if spare_row {
            canvas.key_line(Rect { y: area.bottom(), height: 1, ..area });
        } else if let Some(line) = overlay {
            canvas.key_line(line);
        }
        self.captions.draw(game, area, row * i32::from(window.scale), canvas);
        row * i32::from(window.scale) < i32::from(area.height) / 2
    }

    fn window(&mut self, whole: Rect, knight: Point) -> Window {
        let scale =
            if whole.width >= 2 * WIDTH as u16 && whole.height > 2 * ROWS as u16 { 2 } else { 1 };
        let (width, height) =
            (whole.width.min(WIDTH as u16 * scale), whole.height.min(ROWS as u16 * scale));
        let follow = |pan: i32, at: i32, leeway: i32, shown: u16, all: i32| {
            let shown = i32::from(shown / scale);
            pan.min(at - leeway).max(at + leeway + 1 - shown).clamp(0, all - shown)
        };
        self.pan = (
            follow(self.pan.0, knight.x, LEEWAY.0, width, WIDTH),
            follow(self.pan.1, knight.cell().row, LEEWAY.1, height, ROWS),
        );
        let area = middle(whole, width, height);
        Window { area, origin: Point::new(self.pan.0, (self.pan.1 * CELL).min(HEIGHT)), scale }
    }

    /// The time that water, fire and spikes are painted for. If all is to be calm, it moves on
    /// only when the spikes must.
    fn ambient_tick(&self, world: &World) -> u64 {
        let now = u64::from(world.ticks);
        if self.calm {
            (0..now).find(|&tick| Spikes::at(tick) == Spikes::at(now)).unwrap_or(now)
        } else {
            now
        }
    }
}
