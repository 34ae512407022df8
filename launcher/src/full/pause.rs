//! The pause menu: all that the launcher can do in a game, in one list.

use diskette_shared::{
    Action, Canvas, Event, Keys, Request, Role,
    engine::{Playthrough, Wish, house},
    ratatui::layout::Rect,
    text,
    widgets::Picker,
};

use super::{
    actions::{DOWN, SELECT, UP},
    app::{App, View},
    settings::settings,
};
use crate::{disk::Disk, failure::Failure, words};

#[derive(Clone, Copy)]
enum Entry {
    Resume,
    House(Action),
    Copy,
    NewGame,
    Settings,
}

struct Pause {
    entries: Vec<(Entry, String)>,
    picker: Picker,
    footer: String,
}

/// Returns what the player chose to do in the game, if anything.
pub fn pause(app: &mut App, game: Option<&Playthrough>) -> Result<Option<Wish>, Failure> {
    let mut entries = vec![Entry::Resume, Entry::House(house::HELP)];
    if game.is_some_and(|game| !game.save.ironman) {
        entries.extend([Entry::House(house::UNDO), Entry::House(house::REDO), Entry::Copy]);
    }
    entries.extend(game.map(|_| Entry::NewGame));
    entries.extend([Entry::House(house::SOUND), Entry::Settings, Entry::House(house::LEAVE)]);
    let keys = |entry| {
        if let Entry::House(action) = entry {
            app.controls().house.name(action, true)
        } else {
            String::new()
        }
    };
    let footer = game.map(|game| {
        let (save, same) = (&game.save, words::same_game(app.disk.name, game.card(), &game.save));
        format!(
            "{}, {} played{}. The same game:\n{same}",
            text::count(save.moves, "move"),
            text::clock(save.seconds_played),
            words::marks(save)
        )
    });
    // Esc closes this box, so it is not shown beside "leave".
    let entries =
        entries.into_iter().map(|entry| (entry, keys(entry).replace("Esc", ""))).collect();
    let mut menu = Pause { entries, picker: Picker::new(), footer: footer.unwrap_or_default() };
    loop {
        let chosen = match app.next(&mut menu)? {
            Event::Escape | Event::Action(house::PAUSE) => Entry::Resume,
            Event::Action(SELECT) => menu.entries[menu.picker.chosen()].0,
            Event::Picked(row) => menu.entries[row].0,
            Event::Action(step @ (UP | DOWN)) => {
                menu.picker.step(if step == UP { -1 } else { 1 }, menu.entries.len());
                continue;
            }
            Event::Action(action) => Entry::House(action),
            event => {
                menu.picker.handle(&event, menu.entries.len());
                continue;
            }
        };
        return Ok(match chosen {
            Entry::House(house::SOUND) => {
                app.toggle_sound();
                continue;
            }
            Entry::Settings => settings(app).map(|()| None)?,
            Entry::Resume => None,
            Entry::House(house::UNDO) => Some(Wish::Undo(1)),
            Entry::House(house::REDO) => Some(Wish::Redo(1)),
            Entry::House(action) => Some(Wish::House(action)),
            Entry::Copy => Some(Request::Save(String::new()).into()),
            Entry::NewGame => Some(Request::NewGame.into()),
        });
    }
}

impl View for Pause {
    const FLOATS: bool = true;
    const HELPS: bool = false;

    fn keys(&self, keys: &mut Keys) {
        keys.group(&[UP, DOWN], "choose").offer_as(SELECT, "do it");
    }

    fn draw(&mut self, canvas: &mut Canvas, disk: &Disk) {
        let (rows, footer) = (self.entries.len() as u16, text::wrap(&self.footer, 50).len() as u16);
        let inside = canvas.popup(
            54,
            rows + 2 + if self.footer.is_empty() { 0 } else { footer + 1 },
            "Paused",
        );
        self.picker.draw(
            canvas,
            Rect { height: rows.min(inside.height), ..inside },
            self.entries.len(),
            |row| {
                let (entry, key) = &self.entries[row];
                let label = match entry {
                    Entry::Resume => "Back to the game",
                    Entry::House(house::SOUND) if disk.config.sound => "Turn sound off",
                    Entry::House(house::SOUND) => "Turn sound on",
                    Entry::House(action) => action.label(),
                    Entry::Copy => "Keep a named copy",
                    Entry::NewGame => "New game (this one is kept)",
                    Entry::Settings => "Settings",
                };
                format!("{:38}{key:>8}", text::capital(label))
            },
        );
        canvas.paragraph(
            Rect { y: inside.y + rows + 1, ..inside }.intersection(inside),
            &self.footer,
            Role::Dim,
        );
    }
}
