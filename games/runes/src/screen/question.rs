//! The prompt for a question and the choice of its subject, which are open until the first throw.

use diskette_shared::{
    Canvas, Event, KeyCode, Keys, Role, Ui, ratatui::layout::Rect, widgets::Prompt,
};

use super::{
    actions::{BOOK, JOURNAL, NEXT_SUBJECT, OTHER_CAST, PREVIOUS_SUBJECT, THROW, THROW_ALL},
    layout::{below, beyond},
    prose::Prose,
};
use crate::{
    rules::{Cast, Subject},
    words::{NOTICE, hinted_subject},
};

const SUBJECTS: [Option<Subject>; 5] =
    [None, Some(Subject::Love), Some(Subject::Work), Some(Subject::Home), Some(Subject::Choice)];

pub struct Question {
    prompt: Prompt,
    /// The chosen place in [`SUBJECTS`].
    subject: usize,
    /// Until the player has chosen, the subject follows what is typed.
    has_chosen: bool,
    /// Why it was last refused.
    refusal: Option<String>,
    /// The throw that waits for the question or the subject to be accepted.
    waiting: Option<&'static str>,
}

impl Question {
    pub fn of(cast: &Cast) -> Self {
        let prompt = Prompt::holding(cast.question.as_deref().unwrap_or_default());
        let subject = place_of(cast.subject());
        Self { prompt, subject, has_chosen: cast.subject().is_some(), refusal: None, waiting: None }
    }

    pub fn keys(&self, keys: &mut Keys) {
        match self.prompt.text() {
            "" => keys.hint("Space", "throw"),
            _ => keys.hint("Enter", "ask and throw"),
        };
        keys.typing().quietly(&[THROW]).offer(THROW_ALL);
        keys.quietly(&[PREVIOUS_SUBJECT, NEXT_SUBJECT]);
        keys.offer_as(OTHER_CAST, "other casts");
        keys.offer_as(BOOK, "book").offer_as(JOURNAL, "journal");
    }

    pub fn handle(&mut self, cast: &Cast, event: &Event, ui: &mut Ui) {
        let is_blank = self.prompt.text().is_empty();
        match event {
            Event::Action(THROW) => self.throw(cast, "throw", ui),
            Event::Action(THROW_ALL) => self.throw(cast, "throw all", ui),
            Event::Action(NEXT_SUBJECT) => self.choose(self.subject + 1),
            Event::Action(PREVIOUS_SUBJECT) => self.choose(self.subject + SUBJECTS.len() - 1),
            Event::Picked(place) => self.choose(*place),
            // The subjects lie in a row, and an empty prompt has no use for these two.
            Event::Key(key) if is_blank && key.code() == KeyCode::Right => {
                self.choose(self.subject + 1)
            }
            Event::Key(key) if is_blank && key.code() == KeyCode::Left => {
                self.choose(self.subject + SUBJECTS.len() - 1);
            }
            Event::Key(key)
                if key.code() == KeyCode::Enter || (is_blank && key.typed() == Some(' ')) =>
            {
                self.throw(cast, "throw", ui);
            }
            Event::Key(_) | Event::Paste(_) => {
                self.prompt.handle(event);
                if !self.has_chosen {
                    self.subject = place_of(hinted_subject(self.prompt.text()));
                }
                self.refusal = None;
            }
            Event::Refused(why) => (self.refusal, self.waiting) = (Some(why.to_string()), None),
            _ => {}
        }
    }

    fn choose(&mut self, place: usize) {
        self.subject = place % SUBJECTS.len();
        self.has_chosen = true;
    }

    /// Puts the question and then the subject first, so that a refused question throws nothing.
    fn throw(&mut self, cast: &Cast, throw: &'static str, ui: &mut Ui) {
        let typed = self.prompt.text().trim();
        let subject = SUBJECTS[self.subject];
        self.waiting = Some(throw);
        if typed != cast.question.as_deref().unwrap_or_default() {
            ui.play(format!("ask {typed}"));
        } else if subject != cast.subject() {
            ui.play(format!("about {}", name(subject)));
        } else {
            self.waiting = None;
            ui.play(throw);
        }
    }

    /// Follows a move, which may have been the question or the subject being accepted.
    pub fn moved(&mut self, cast: &Cast, ui: &mut Ui) {
        let before = std::mem::replace(self, Self::of(cast));
        if let Some(throw) = before.waiting {
            self.subject = before.subject;
            self.throw(cast, throw, ui);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = below(area, (area.height > 7).into());
        let panel = Rect { height: area.height.min(3), ..area };
        let line = canvas.panel(panel, "What would you know?");
        if self.prompt.text().is_empty() {
            canvas.row(beyond(line, 1), 0, &[("Type, or just throw.", Role::Dim)]);
        }
        self.prompt.draw(canvas, line, "");
        let rows = self.draw_subjects(canvas, below(area, 2));

        let (area, mut note) = (below(area, 2 + rows), Prose::new(area.width));
        let wants_subject = !self.prompt.text().is_empty() && self.subject == 0 && !self.has_chosen;
        let (words, role) = match &self.refusal {
            Some(why) => (why.as_str(), Role::Bad),
            None if wants_subject => ("Stones cannot read, so choose a subject too.", Role::Accent),
            None => (NOTICE, Role::Dim),
        };
        note.gap().add_centred(words, role).squeeze(area.height.saturating_sub(1).max(2));
        note.draw(canvas, area);
    }

    /// Draws on the panel's last row and, if there is room for every subject, on the one below.
    /// Returns how many rows that took.
    fn draw_subjects(&self, canvas: &mut Canvas, area: Rect) -> u16 {
        let [up, down] = [PREVIOUS_SUBJECT, NEXT_SUBJECT].map(|action| canvas.key_name(action));
        let between = if up.chars().count() > 1 { "/" } else { "" };
        let keys = format!(" {up}{between}{down} ");
        let border = Rect { height: area.height.min(1), ..beyond(area, 2) };
        canvas.clickable(border, NEXT_SUBJECT);
        let labels = SUBJECTS.map(|subject| format!(" {} ", name(subject)));
        let width = labels.iter().map(String::len).sum::<usize>() as u16;
        if area.height < 4 || area.width < width {
            let chosen = (labels[self.subject].as_str(), Role::Selected);
            canvas.row(border, 0, &[(&keys, Role::Accent), ("about ", Role::Title), chosen]);
            return 1;
        }
        canvas.row(border, 0, &[(&keys, Role::Accent), ("What is it about? ", Role::Title)]);
        let mut rest = Rect { height: 1, ..beyond(below(area, 1), (area.width - width) / 2) };
        for (place, label) in labels.iter().enumerate() {
            let role = if place == self.subject { Role::Selected } else { Role::Text };
            canvas.row(rest, 0, &[(label, role)]);
            canvas.pickable(Rect { width: label.len() as u16, ..rest }, place);
            rest = beyond(rest, label.len() as u16);
        }
        2
    }
}

fn place_of(subject: Option<Subject>) -> usize {
    SUBJECTS.iter().position(|&other| other == subject).unwrap_or(0)
}

fn name(subject: Option<Subject>) -> &'static str {
    subject.map_or("nothing", Subject::id)
}
