//! The prompt for a question, which is open until the first throw.

use diskette_shared::{
    Canvas, Event, KeyCode, Keys, Role, Ui, ratatui::layout::Rect, widgets::Prompt,
};

use super::{
    actions::{BOOK, JOURNAL, OTHER_CAST, THROW, THROW_ALL},
    layout::{below, beyond},
    prose::Prose,
};
use crate::{rules::Cast, words::NOTICE};

pub struct Question {
    prompt: Prompt,
    /// Why it was last refused.
    refusal: Option<String>,
    /// The throw that waits for the question to be accepted.
    waiting: Option<&'static str>,
}

impl Question {
    pub fn of(cast: &Cast) -> Self {
        let prompt = Prompt::holding(cast.question.as_deref().unwrap_or_default());
        Self { prompt, refusal: None, waiting: None }
    }

    pub fn keys(&self, keys: &mut Keys) {
        match self.prompt.text() {
            "" => keys.hint("Space", "throw"),
            _ => keys.hint("Enter", "ask and throw"),
        };
        keys.typing().quietly(&[THROW]).offer(THROW_ALL);
        keys.offer_as(OTHER_CAST, "other casts");
        keys.offer_as(BOOK, "book").offer_as(JOURNAL, "journal");
    }

    pub fn handle(&mut self, cast: &Cast, event: &Event, ui: &mut Ui) {
        let is_blank = self.prompt.text().is_empty();
        match event {
            Event::Action(THROW) => self.throw(cast, "throw", ui),
            Event::Action(THROW_ALL) => self.throw(cast, "throw all", ui),
            Event::Key(key)
                if key.code() == KeyCode::Enter || (is_blank && key.typed() == Some(' ')) =>
            {
                self.throw(cast, "throw", ui);
            }
            Event::Key(_) | Event::Paste(_) => {
                self.prompt.handle(event);
                self.refusal = None;
            }
            Event::Refused(why) => (self.refusal, self.waiting) = (Some(why.to_string()), None),
            _ => {}
        }
    }

    /// Asks first whatever has been typed, so that a refused question throws nothing.
    fn throw(&mut self, cast: &Cast, throw: &'static str, ui: &mut Ui) {
        let typed = self.prompt.text().trim();
        if typed == cast.question.as_deref().unwrap_or_default() {
            return ui.play(throw);
        }
        self.waiting = Some(throw);
        ui.play(format!("ask {typed}"));
    }

    /// Follows a move, which may have been the question being accepted.
    pub fn moved(&mut self, cast: &Cast, ui: &mut Ui) {
        if let Some(throw) = std::mem::replace(self, Self::of(cast)).waiting {
            ui.play(throw);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = below(area, (area.height > 6).into());
        let line =
            canvas.panel(Rect { height: area.height.min(3), ..area }, "What would you know?");
        if self.prompt.text().is_empty() {
            canvas.row(beyond(line, 1), 0, &[("Type, or just throw.", Role::Dim)]);
        }
        self.prompt.draw(canvas, line, "");

        let (area, mut note) = (below(area, 3), Prose::new(area.width));
        let (words, role) =
            self.refusal.as_deref().map_or((NOTICE, Role::Dim), |why| (why, Role::Bad));
        note.gap().add_centred(words, role).squeeze(area.height.saturating_sub(1).max(2));
        note.draw(canvas, area);
    }
}
