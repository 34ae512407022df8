//! Small boxes that ask one thing.

use diskette_shared::{
    Action, Canvas, Event, KeyCode, Keys, Role,
    engine::{SMALLEST, house},
    ratatui::layout::{Rect, Size},
    text,
    widgets::{Page, Prompt},
};

use super::{
    actions::{NO, YES},
    app::{App, View},
};
use crate::{disk::Disk, failure::Failure};

const WIDTH: u16 = 58;

fn rows(words: &str) -> u16 {
    text::wrap(words, usize::from(WIDTH - 4)).len() as u16
}

/// A row of actions, each with its key, that can be clicked.
pub fn buttons(canvas: &mut Canvas, line: Rect, actions: &[Action]) {
    let mut x = line.x;
    for &action in actions {
        let rest = Rect { x, width: line.right().saturating_sub(x), ..line };
        let after = canvas.row(
            rest,
            0,
            &[
                (&canvas.key_name(action), Role::Accent),
                (" ", Role::Text),
                (action.label(), Role::Text),
            ],
        );
        canvas.clickable(Rect { width: after - x, ..rest }, action);
        x = after + 2;
    }
}

/// Asks a question that takes yes or no.
pub fn confirm(app: &mut App, title: &str, question: &str) -> Result<bool, Failure> {
    struct Confirm<'a>(&'a str, &'a str);
    impl View for Confirm<'_> {
        const FLOATS: bool = true;

        fn keys(&self, keys: &mut Keys) {
            keys.offer(YES).offer(NO);
        }

        fn draw(&mut self, canvas: &mut Canvas, _: &Disk) {
            let inside = canvas.popup(WIDTH, rows(self.1) + 4, self.0);
            let below = canvas.paragraph(inside, self.1, Role::Text);
            let below = canvas.paragraph(below, "", Role::Text);
            buttons(canvas, below, &[YES, NO]);
        }
    }
    loop {
        match app.next(&mut Confirm(title, question))? {
            Event::Action(YES) => return Ok(true),
            Event::Action(NO) | Event::Escape => return Ok(false),
            _ => {}
        }
    }
}

/// A box that asks for a line of text.
pub struct Question<'a> {
    title: &'a str,
    lead: &'a str,
    prompt: Prompt,
    /// Why the last answer was refused, or what Tab could not choose between.
    note: (String, Role),
    complete: Option<fn(&mut Prompt) -> String>,
}

impl<'a> Question<'a> {
    pub fn new(title: &'a str, lead: &'a str, suggestion: &str) -> Self {
        Self {
            title,
            lead,
            prompt: Prompt::holding(suggestion),
            note: (String::new(), Role::Dim),
            complete: None,
        }
    }

    /// Lets Tab complete the answer. The function returns what to show beneath it.
    pub fn completing(self, complete: fn(&mut Prompt) -> String) -> Self {
        Self { complete: Some(complete), ..self }
    }

    /// Asks until `take` accepts an answer, or the player backs out.
    pub fn ask<T>(
        mut self,
        app: &mut App,
        mut take: impl FnMut(&mut App, &str) -> Result<T, Failure>,
    ) -> Result<Option<T>, Failure> {
        loop {
            match (app.next(&mut self)?, self.complete) {
                (Event::Escape, _) => return Ok(None),
                (Event::Key(key), Some(complete)) if key.code() == KeyCode::Tab => {
                    self.note = (complete(&mut self.prompt), Role::Dim)
                }
                (event, _) => {
                    let Some(answer) = self.prompt.handle(&event) else { continue };
                    match take(app, &answer) {
                        Err(Failure::Usage(why) | Failure::Failed(why)) => {
                            self.note = (text::clean(&why), Role::Bad)
                        }
                        taken => return taken.map(Some),
                    }
                    self.prompt.set(&answer);
                }
            }
        }
    }
}

impl View for Question<'_> {
    const FLOATS: bool = true;

    fn keys(&self, keys: &mut Keys) {
        keys.typing().hint("Enter", "done");
        if self.complete.is_some() {
            keys.hint("Tab", "complete");
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Disk) {
        let (note, role) = &self.note;
        let inside = canvas.popup(WIDTH, rows(self.lead) + rows(note).min(8) + 4, self.title);
        let below = canvas.paragraph(inside, self.lead, Role::Text);
        let below = canvas.paragraph(below, "", Role::Text);
        self.prompt.draw(canvas, below, "> ");
        let below = canvas.paragraph(below, "", Role::Text);
        canvas.paragraph(below, note, *role);
    }
}

/// Shows a long text until it is closed.
pub fn read(app: &mut App, title: &str, text: &str) -> Result<(), Failure> {
    struct Reader<'a> {
        title: &'a str,
        text: &'a str,
        page: Page,
        terminal: Size,
    }
    impl Reader<'_> {
        /// The box that would hold the whole text.
        fn size(&self) -> Size {
            let width = self.terminal.width.clamp(SMALLEST.width, 96);
            Size::new(width, Page::rows(self.text, width - 4).saturating_add(2))
        }
    }
    impl View for Reader<'_> {
        const FLOATS: bool = true;
        const HELPS: bool = false;
        const TAIL: &'static [(Action, &'static str)] = &[(house::LEAVE, "close")];

        fn keys(&self, keys: &mut Keys) {
            if self.size().height >= self.terminal.height {
                keys.hint("↑↓", "scroll").hint("PgDn", "next page");
            }
        }

        fn draw(&mut self, canvas: &mut Canvas, _: &Disk) {
            let Size { width, height } = self.size();
            let inside = canvas.popup(width, height, self.title);
            self.page.draw(canvas, inside, self.text);
        }
    }
    let mut reader = Reader { title, text, page: Page::new(), terminal: Size::ZERO };
    loop {
        reader.terminal = app.terminal.size();
        match app.next(&mut reader)? {
            Event::Escape | Event::Action(house::HELP) => return Ok(()),
            Event::Key(key) if key.code() == KeyCode::Enter => return Ok(()),
            event => _ = reader.page.handle(&event),
        }
    }
}
