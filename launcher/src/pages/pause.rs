//! The pause menu: all that the launcher can do in a game, in one list.

use diskette_shared::{
    Canvas, Event, Keys, Role,
    engine::{Playthrough, Task, global_keys::GlobalKey},
    ratatui::layout::Rect,
    text,
    widgets::Picker,
};

use super::{
    page::{Answer, Page, Reply, Step},
    settings::Settings,
    sound,
};
use crate::{
    actions::{DOWN, SELECT, UP},
    config::GLOBAL_KEYS,
    context::Context,
    words,
};

#[derive(Clone, Copy)]
enum Entry {
    Resume,
    Key(GlobalKey),
    Copy,
    NewGame,
    Settings,
}

pub struct Pause {
    entries: Vec<Entry>,
    picker: Picker,
    footer: String,
}

impl Pause {
    /// A lobby has no game.
    pub fn new(context: &Context, game: Option<&Playthrough>) -> Self {
        let mut entries = vec![Entry::Resume, Entry::Key(GlobalKey::Help)];
        let mut footer = String::new();
        if let Some(game) = game {
            if !game.save.ironman {
                entries.extend([
                    Entry::Key(GlobalKey::Undo),
                    Entry::Key(GlobalKey::Redo),
                    Entry::Copy,
                ]);
            }
            entries.extend([Entry::NewGame, Entry::Key(GlobalKey::Share)]);
            if game.save.daily.is_some() {
                entries.push(Entry::Key(GlobalKey::Next));
            }
            let same = context.same_game(game.info(), &game.save);
            footer = format!("{}. The same game:\n{same}", words::effort(&game.save));
        }
        entries.extend([
            Entry::Key(GlobalKey::Sound),
            Entry::Settings,
            Entry::Key(GlobalKey::Leave),
        ]);
        Self { entries, picker: Picker::new(), footer }
    }
}

impl Entry {
    fn choose(self, context: &mut Context) -> Step {
        match self {
            Self::Resume => Step::Pop(Reply::None),
            Self::Key(GlobalKey::Sound) => {
                sound::toggle(context);
                Step::Stay
            }
            Self::Key(key) => Step::Pop(Reply::Key(key)),
            Self::Copy => Step::Pop(Reply::Task(Task::Copy(String::new()))),
            Self::NewGame => Step::Pop(Reply::Task(Task::NewGame(None))),
            Self::Settings => Step::Replace(Box::new(Settings::new(context))),
        }
    }

    fn line(self, context: &Context) -> String {
        let label = match self {
            Self::Resume => "Back to the game",
            Self::Key(GlobalKey::Sound) if context.config.sound => "Turn sound off",
            Self::Key(GlobalKey::Sound) => "Turn sound on",
            Self::Key(key) => key.action().label(),
            Self::Copy => "Keep a named copy",
            Self::NewGame => "New game (this one is kept)",
            Self::Settings => "Settings",
        };
        let mut name = String::new();
        if let Self::Key(key) = self {
            // Esc closes this box, so it is not shown beside "leave".
            name = context.config.keymap(GLOBAL_KEYS).name(key.action(), true).replace("Esc", "");
        }
        format!("{:38}{name:>8}", text::capital(label))
    }
}

impl Page for Pause {
    fn floats(&self) -> bool {
        true
    }

    fn keys(&self, keys: &mut Keys, _: &Context) {
        keys.group(&[UP, DOWN], "choose").offer_as(SELECT, "do it");
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Answer {
        let count = self.entries.len();
        match event {
            Event::Action(SELECT) => return Ok(self.entries[self.picker.chosen()].choose(context)),
            Event::Picked(row) => return Ok(self.entries[row].choose(context)),
            Event::Action(UP) => self.picker.step(-1, count),
            Event::Action(DOWN) => self.picker.step(1, count),
            event => _ = self.picker.handle(&event, count),
        }
        Ok(Step::Stay)
    }

    fn press(&mut self, key: GlobalKey, context: &mut Context) -> Answer {
        let closes = matches!(key, GlobalKey::Leave | GlobalKey::Pause);
        Ok(if closes { Entry::Resume } else { Entry::Key(key) }.choose(context))
    }

    fn paint(&mut self, canvas: &mut Canvas, context: &Context) {
        let rows = self.entries.len() as u16;
        let footer_rows =
            if self.footer.is_empty() { 0 } else { text::wrap(&self.footer, 50).len() + 1 };
        let inside = canvas.popup(54, rows + 2 + footer_rows as u16, "Paused");
        let list = Rect { height: rows.min(inside.height), ..inside };
        self.picker.draw(canvas, list, self.entries.len(), |row| self.entries[row].line(context));
        let foot = Rect { y: inside.y + rows + 1, ..inside }.intersection(inside);
        canvas.paragraph(foot, &self.footer, Role::Dim);
    }
}
