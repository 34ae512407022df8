//! What lies outside a match: the setup screen, and the editor that it leads to.

mod editor;
mod pack_list;
mod setup;
mod setup_dialog;
mod setup_page;

use diskette_shared::{
    Canvas, Event, Keys, Role, Screen, Ui, layout::split_top, text, widgets::Prompt,
};

use crate::studio::sounds;
use editor::Editor;
use setup::Setup;

pub struct Lobby {
    setup: Setup,
    editor: Option<Editor>,
}

impl Screen<()> for Lobby {
    fn new((): &()) -> Self {
        Self { setup: Setup::default(), editor: None }
    }

    fn keys(&self, (): &(), keys: &mut Keys) {
        match &self.editor {
            Some(editor) => editor.keys(keys),
            None => self.setup.keys(keys),
        }
    }

    fn handle(&mut self, (): &(), event: Event, ui: &mut Ui) {
        if event == Event::Opened {
            self.setup = Setup::open(ui);
            ui.sound(sounds::THEME);
        } else if let Some(editor) = &mut self.editor {
            if editor.handle(event, ui) == Door::Through {
                self.setup.return_from_editor(editor.pack_name(), ui);
                self.editor = None;
            }
        } else if self.setup.handle(&event, ui) == Door::Through {
            match Editor::open(self.setup.pack_name(), ui) {
                Ok(editor) => self.editor = Some(editor),
                Err(why) => self.setup.warn(&why),
            }
        }
    }

    fn draw(&mut self, (): &(), canvas: &mut Canvas) {
        match &mut self.editor {
            Some(editor) => editor.draw(canvas),
            None => self.setup.draw(canvas),
        }
    }
}

/// Whether an event has taken the player through the door between the setup screen and the editor.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Door {
    Stay,
    Through,
}

/// Draws a request for one line of text over the page.
fn ask_for_line(canvas: &mut Canvas, title: &str, words: &str, prompt: &Prompt) {
    let rows = (text::wrap(words, 56).len() as u16).min(canvas.area().height.saturating_sub(4));
    let inside = canvas.popup(60, rows + 4, title);
    let (above, below) = split_top(inside, rows + 1);
    canvas.paragraph(split_top(above, rows).0, words, Role::Text);
    prompt.draw(canvas, below, "> ");
}
