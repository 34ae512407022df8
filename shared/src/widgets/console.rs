//! The stock screen for a text game.

use ratatui::layout::{Margin, Rect};

use super::CommandLine;
use crate::{Canvas, Event, Game, Keys, Role, Screen, Ui, layout, text};

/// Lines longer than this are tiring to read, however wide the terminal is.
const WIDEST: u16 = 100;

/// A whole screen for a text game: a title bar, the transcript, [`Game::describe`], and a prompt
/// with history and Tab completion from [`Game::choices`]. Name it as [`Game::Screen`]. At the end it
/// shows the [ten best](crate::Info::high_scores), if the game asks for them.
#[derive(Debug)]
pub struct Console {
    line: CommandLine,
}

impl<G: Game> Screen<G> for Console {
    fn new(_: &G) -> Self {
        Self { line: CommandLine::new() }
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
        if let Some(line) = self.line.handle(&event, |typed| next_words(&game.choices(), typed)) {
            self.line.send(line, ui);
        }
    }

    fn draw(&mut self, game: &G, canvas: &mut Canvas) {
        let whole = canvas.area();
        let page = whole.inner(Margin::new(1 + whole.width.saturating_sub(WIDEST) / 2, 0));
        canvas.fill(Rect { height: 1, ..whole }, Role::Selected);
        canvas.right(page, 0, game.status().summary(), Role::Selected);
        canvas.row(page, 0, &[(G::INFO.title(), Role::Selected), (" ", Role::Selected)]);

        let scores = canvas.high_scores();
        let page = match scores.list().len() as u16 {
            0 => page,
            rows => {
                let rows = rows.min(page.height / 2 - 2) + 2;
                let (above, below) = layout::split_top(page, page.height - rows);
                let inside = canvas.panel(below, "Ten best");
                scores.draw(canvas, inside);
                above
            }
        };
        let completions = self.line.completions();
        let note = if completions.is_empty() { game.describe() } else { completions.join("  ") };
        let note_rows = text::wrap(&note, page.width.into()).len().min(6) as u16;
        let note_rows = if note.is_empty() { 0 } else { note_rows };
        let story =
            Rect { y: page.y + 2, height: page.height.saturating_sub(note_rows + 4), ..page };
        let below = self.line.log().draw(canvas, story, canvas.transcript());
        let prompt = Rect { y: below.y + 1, height: 1, ..page };
        self.line.draw_prompt(canvas, prompt, "> ");
        let beneath = Rect { y: prompt.y + 1, height: note_rows, ..page };
        canvas.paragraph(beneath.intersection(page), &note, Role::Dim);
    }
}

/// The word that comes next in each choice that begins with the finished words of `typed`.
fn next_words(choices: &[String], typed: &str) -> Vec<String> {
    let finished = typed.rsplit_once(' ').map_or("", |(finished, _)| finished);
    let next = |choice: &String| {
        let mut words = choice.split_whitespace();
        for word in finished.split_whitespace() {
            words.next().filter(|own| own.eq_ignore_ascii_case(word))?;
        }
        words.next().map(str::to_owned)
    };
    choices.iter().filter_map(next).collect()
}
