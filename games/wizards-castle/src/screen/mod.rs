//! The full screen.

mod actions;
mod art;
mod atlas;
mod castle;
mod controls;
mod ending;
mod gate;
mod goals;
mod layout;
mod legend;
mod map;
mod menu;
mod scene;
mod sheet;
mod shop;
mod show;
mod survey;
mod travel;

use std::time::Duration;

use diskette_shared::{
    Canvas, Event, Key, Keys, Moved, Remark, Role, Screen, Ui, ratatui::layout::Rect, widgets::Log,
};

pub use actions::ACTIONS;
pub use art::COVER;
use menu::Menu;
use show::Show;

use crate::{
    rules::{News, Phase, Place, WizardsCastle},
    words,
};

const TITLE: &str = " Wizard's Castle";

/// What the player is doing that the rules need not know of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Play,
    /// Choosing where to shine the lamp.
    Lamp,
    Spells,
    /// Choosing a kind of room to go to.
    Goals,
    /// Studying the map, with the cursor on this room.
    Map(Place),
    Teleport(Place),
    /// Looking at all the levels.
    Atlas,
}

impl Mode {
    fn cursor(self) -> Option<Place> {
        if let Self::Map(cursor) | Self::Teleport(cursor) = self { Some(cursor) } else { None }
    }
}

/// What a click can pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pick {
    Room(Place),
    Level(u8),
    Number(u32),
}

/// A place as the original wrote it.
fn address(place: Place) -> String {
    format!("({}, {}) level {}", place.x(), place.y(), place.level())
}

/// The screen of [`WizardsCastle`].
pub struct CastleScreen {
    mode: Mode,
    /// The highlighted entry of a list, or the number on a dial.
    choice: u32,
    /// Whether the dial's number was typed, so that another digit adds to it.
    typed: bool,
    /// The key that last attacked, and when.
    swing: Option<(Key, Duration)>,
    /// Whether a key that does nothing in a fight has just been tried.
    balked: bool,
    /// The far room that is being walked to.
    goal: Option<Place>,
    log: Log,
    show: Show,
}

impl CastleScreen {
    fn menu(&self, game: &WizardsCastle) -> Menu {
        Menu::of(game, self.mode, self.choice, self.show.vision)
    }

    fn draw_log(&mut self, canvas: &mut Canvas, area: Rect, title: &str, remarks: &[Remark]) {
        let inside = canvas.panel(area, title);
        let story = remarks.iter().filter(|remark| !words::is_figures(remark));
        let remarks = &story.cloned().collect::<Vec<_>>();
        if self.log.draw(canvas, inside, remarks).is_empty() && self.log.overflows(inside, remarks)
        {
            let head = Rect { width: area.width.saturating_sub(2), ..area };
            canvas.right(head, 0, " PgUp ", Role::Accent);
        }
    }
}

impl Screen<WizardsCastle> for CastleScreen {
    fn new(game: &WizardsCastle) -> Self {
        let choice = shop::first_choice(game);
        let (log, show) = (Log::new(), Show::default());
        Self {
            mode: Mode::Play,
            choice,
            typed: false,
            swing: None,
            balked: false,
            goal: None,
            log,
            show,
        }
    }

    fn keys(&self, game: &WizardsCastle, keys: &mut Keys) {
        self.offer_keys(game, keys);
    }

    fn handle(&mut self, game: &WizardsCastle, event: Event, ui: &mut Ui) {
        match event {
            Event::Wake => {
                self.show.wake(ui);
                self.goal = self.goal.and_then(|goal| travel::step(game, goal, ui));
            }
            Event::Opened | Event::Released(_) => {}
            _ if self.log.handle(&event) => {}
            _ => {
                // Nobody has to wait for an animation: a key ends it, and acts as well.
                self.show.skip();
                self.goal = None;
                self.respond(game, &event, ui);
            }
        }
    }

    fn moved(&mut self, game: &WizardsCastle, moved: &Moved<WizardsCastle>, ui: &mut Ui) {
        let marking = matches!(self.mode, Mode::Map(_)) && game.phase == moved.before().phase;
        let mode = if marking { self.mode } else { Mode::Play };
        let fresh = Self::new(game);
        // The highlight stays on a ware that can be bought again.
        let deed = |game| self.menu(game).entries.get(self.choice as usize).map(|entry| entry.deed);
        let is_shopping = game.is_browsing() && moved.before().is_browsing();
        let stays = is_shopping && deed(game) == deed(moved.before());
        *self = Self {
            mode,
            choice: if stays { self.choice } else { fresh.choice },
            swing: self.swing,
            goal: self.goal,
            show: Show::of(moved.cues::<News>(), game, ui),
            ..fresh
        };
    }

    fn draw(&mut self, game: &WizardsCastle, canvas: &mut Canvas) {
        match (self.mode, game.phase) {
            (Mode::Atlas, _) => atlas::draw_page(canvas, game),
            (_, Phase::Gate(question)) => self.draw_gate(canvas, game, question),
            (Mode::Play, Phase::Over(ending)) if self.show.beat().is_none() => {
                self.draw_ending(canvas, game, ending);
            }
            _ => self.draw_castle(canvas, game),
        }
    }
}
