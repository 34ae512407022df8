//! The stock screen for a text game.

use ratatui::layout::{Margin, Rect};

use super::{Log, Prompt};
use crate::{Canvas, Event, Game, KeyCode, Keys, Role, Screen, Tone, Ui};

/// Lines longer than this are tiring to read, however wide the terminal is.
const WIDEST: u16 = 100;

/// A whole screen for a text game: a title bar, the transcript, [`Game::describe`], and a prompt
/// with history and Tab completion from [`Game::choices`]. Name it as [`Game::Screen`].
#[derive(Debug)]
pub struct Console {
    log: Log,
    prompt: Prompt,
    /// The words that the last Tab could not choose between.
    completions: Vec<String>,
    /// Whether the prompt's history has been filled from the transcript yet.
    recalled: bool,
}

impl<G: Game> Screen<G> for Console {
    fn new(_: &G) -> Self {
        Self {
            log: Log::with_commands(),
            prompt: Prompt::new(),
            completions: Vec::new(),
            recalled: false,
        }
    }

    fn keys(&self, game: &G, keys: &mut Keys) {
        keys.typing();
        if game.status().is_finished() {
            keys.hint("/new", "play again");
        }
        keys.hint("Enter", "send")
            .hint("Tab", "complete")
            .hint("↑", "history")
            .hint("PgUp", "scroll");
    }

    fn handle(&mut self, game: &G, event: Event, ui: &mut Ui) {
        self.completions.clear();
        if matches!(event, Event::Key(key) if key.code() == KeyCode::Tab) {
            let choices = game.choices();
            self.completions = self.prompt.complete(choices.iter().flat_map(|c| c.split(' ')));
        } else if !self.log.handle(&event)
            && let Some(line) = self.prompt.handle(&event).filter(|line| !line.is_empty())
        {
            self.log.show_latest();
            ui.enter(line);
        }
    }

    fn draw(&mut self, game: &G, canvas: &mut Canvas) {
        if !std::mem::replace(&mut self.recalled, true) {
            let commands = canvas.transcript().iter().filter(|said| said.tone() == Tone::Command);
            commands.for_each(|command| self.prompt.remember(command.text()));
        }
        let whole = canvas.area();
        let page = whole.inner(Margin::new(1 + whole.width.saturating_sub(WIDEST) / 2, 0));
        canvas.fill(Rect { height: 1, ..whole }, Role::Selected);
        canvas.right(page, 0, game.status().summary(), Role::Selected);
        canvas.row(page, 0, &[(G::INFO.title(), Role::Selected), (" ", Role::Selected)]);

        let note =
            if self.completions.len() > 1 { self.completions.join("  ") } else { game.describe() };
        let note_rows = crate::text::wrap(&note, page.width.into()).len().min(6) as u16;
        let note_rows = if note.is_empty() { 0 } else { note_rows };
        let story =
            Rect { y: page.y + 2, height: page.height.saturating_sub(note_rows + 4), ..page };
        let below = self.log.draw(canvas, story, canvas.transcript());
        let prompt = Rect { y: below.y + 1, height: 1, ..page };
        self.prompt.draw(canvas, prompt, "> ");
        canvas.paragraph(Rect { y: prompt.y + 1, height: note_rows, ..page }, &note, Role::Dim);
    }
}
