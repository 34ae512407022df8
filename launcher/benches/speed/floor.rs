//! The floor: a bare ratatui program that shows a list of five items.

use ratatui::{
    crossterm::event::{self, KeyCode},
    widgets::{List, ListState},
};

fn main() -> std::io::Result<()> {
    ratatui::run(|terminal| {
        let mut chosen = ListState::default().with_selected(Some(0));
        loop {
            let list =
                List::new(["First", "Second", "Third", "Fourth", "Fifth"]).highlight_symbol("> ");
            terminal.draw(|frame| frame.render_stateful_widget(list, frame.area(), &mut chosen))?;
            match event::read()?.as_key_press_event().map(|key| key.code) {
                Some(KeyCode::Char('j')) => chosen.select_next(),
                Some(KeyCode::Char('k')) => chosen.select_previous(),
                Some(KeyCode::Char('q')) => return Ok(()),
                _ => {}
            }
        }
    })
}
