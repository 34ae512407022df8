//! The prompt for a note of what came to pass, which opens over the journal.

use diskette_shared::{Canvas, Event, KeyCode, Keys, Role, Ui, text, widgets::Prompt};

use super::layout::below;
use crate::{
    rules::journal::{Entry, Record},
    words::lines,
};

const WIDTH: u16 = 72;

pub struct NotePrompt {
    entry: Entry,
    /// The question that the note answers, or else the day of the cast.
    reminder: String,
    old_note: String,
    prompt: Prompt,
    refusal: Option<String>,
}

impl NotePrompt {
    pub fn of(entry: &Entry, record: &Record) -> Self {
        let day = || format!("The cast of {}.", record.date);
        let reminder = lines::question(&record.cast).unwrap_or_else(day);
        let old_note = record.note.as_ref().map(|note| note.text.clone()).unwrap_or_default();
        let prompt = Prompt::holding(&old_note);
        Self { entry: entry.clone(), reminder, old_note, prompt, refusal: None }
    }

    pub fn keys(&self, keys: &mut Keys) {
        let rubs_out = self.prompt.text().trim().is_empty() && !self.old_note.is_empty();
        keys.typing().hint("Enter", if rubs_out { "rub the note out" } else { "keep the note" });
    }

    /// Returns whether the prompt is done with.
    pub fn handle(&mut self, event: &Event, ui: &mut Ui) -> bool {
        match event {
            Event::Escape => true,
            Event::Key(key) if key.code() == KeyCode::Enter => {
                // A note that was only looked at keeps its date.
                if self.prompt.text().trim() == self.old_note {
                    return true;
                }
                let written = ui.shelf(|shelf| self.entry.annotate(shelf, self.prompt.text()));
                self.refusal = written.err().map(|why| why.to_string());
                self.refusal.is_none()
            }
            Event::Key(_) | Event::Paste(_) => {
                self.prompt.handle(event);
                self.refusal = None;
                false
            }
            _ => false,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let width = WIDTH.min(canvas.area().width.saturating_sub(2));
        let inside = canvas.popup(width, 7, "What came to pass?");
        canvas.row(inside, 0, &[(&text::fit(&self.reminder, inside.width.into()), Role::Dim)]);
        self.prompt.draw(canvas, below(inside, 2), "> ");
        if let Some(why) = &self.refusal {
            canvas.paragraph(below(inside, 3), why, Role::Bad);
        }
    }
}
