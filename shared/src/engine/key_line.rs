//! The bottom line: the keys that work now, each of them clickable.

use ratatui::layout::Rect;

use super::{Chrome, Keymap, global_keys};
use crate::{Canvas, Event, Key, KeyCode, Role, screen::keys::Shown, text};

const GAP: usize = 2;
/// How many of the launcher's keys are always shown.
const KEPT: usize = 2;

/// A key's name, with the arrows in words if they cannot be drawn.
pub(crate) fn spell(key: Key, ascii: bool) -> String {
    let name = key.to_string();
    if !ascii {
        return name;
    }
    name.replace('↑', "Up").replace('↓', "Down").replace('←', "Left").replace('→', "Right")
}

/// Some keys and their label, with what a click on each key means.
struct Item<'a> {
    keys: Vec<(String, Option<Event>)>,
    label: &'a str,
}

impl Item<'_> {
    fn width(&self) -> usize {
        self.keys.iter().map(|(name, _)| text::width(name)).sum::<usize>()
            + 1
            + text::width(self.label)
            + GAP
    }

    fn draw(self, canvas: &mut Canvas, line: Rect, mut x: u16) -> u16 {
        let alone = self.keys.len() == 1;
        let key_style = canvas.style(Role::Accent).bold();
        let label_style = canvas.style(Role::Text);
        for (name, event) in self.keys {
            let after = canvas.print_until(x, line.y, line.right(), &name, key_style);
            let label = if alone { 1 + text::width(self.label) as u16 } else { 0 };
            if let Some(event) = event {
                canvas.spots.push((Rect::new(x, line.y, after - x + label, 1), event));
            }
            x = after;
        }
        x = canvas.print_until(x, line.y, line.right(), " ", label_style);
        x = canvas.print_until(x, line.y, line.right(), self.label, label_style);
        canvas.print_until(x, line.y, line.right(), &" ".repeat(GAP), label_style)
    }
}

pub(super) fn draw(canvas: &mut Canvas, line: Rect, chrome: &Chrome, global: &Keymap) {
    if line.is_empty() {
        return;
    }
    let mut tail: Vec<_> = chrome
        .tail
        .iter()
        .map(|&(action, label)| match action {
            global_keys::LEAVE if chrome.keys.overlay => {
                Item { keys: vec![("Esc".into(), Some(Event::Escape))], label: "close" }
            }
            _ => Item {
                keys: vec![(global.name(action, canvas.is_ascii()), Some(Event::Action(action)))],
                label,
            },
        })
        .collect();
    let items: Vec<_> = chrome
        .keys
        .shown
        .iter()
        .map(|(shown, label)| Item { keys: keys(canvas, shown), label })
        .collect();

    let start_of = |tail: &[Item]| {
        (usize::from(line.width) + GAP - 1).saturating_sub(tail.iter().map(Item::width).sum())
    };
    // The launcher's lesser keys give way, but only if that makes room for one of the screen's that
    // is more useful than any it then shuts out.
    let spared = (0..=tail.len().saturating_sub(KEPT)).min_by_key(|&spared| {
        fitting(&items, start_of(&tail[spared..])).map(|fits| !fits).collect::<Vec<_>>()
    });
    tail.drain(..spared.unwrap_or(0));
    let fits: Vec<_> = fitting(&items, start_of(&tail)).collect();
    let mut x = line.x + 1;
    for (item, fits) in items.into_iter().zip(fits) {
        if fits {
            x = item.draw(canvas, line, x);
        }
    }
    x = line.x + start_of(&tail) as u16;
    for item in tail {
        x = item.draw(canvas, line, x);
    }
}

/// Whether each item in turn finds room before column `end`.
fn fitting(items: &[Item], end: usize) -> impl Iterator<Item = bool> {
    items.iter().scan(1, move |x, item| {
        let fits = *x + item.width() <= end;
        *x += if fits { item.width() } else { 0 };
        Some(fits)
    })
}

fn keys(canvas: &Canvas, shown: &Shown) -> Vec<(String, Option<Event>)> {
    match shown {
        Shown::Text(name) => {
            // A hint that names one whole key, such as Enter, can be clicked like an action.
            let key = name.parse::<Key>().ok().filter(|key| key.code() != KeyCode::Esc);
            vec![((*name).to_owned(), key.map(Event::Key))]
        }
        Shown::Actions(actions) => {
            let names: Vec<_> =
                actions.iter().map(|&action| canvas.keymap.name(action, false)).collect();
            let arrows = names.len() > 1 && names.iter().all(|name| "↑↓←→".contains(name.as_str()));
            let named = actions.iter().zip(names).enumerate().map(|(place, (&action, name))| {
                let slash = if place == 0 { "" } else { "/" };
                let name =
                    if arrows { name } else { format!("{slash}{}", canvas.key_name(action)) };
                (name, Some(Event::Action(action)))
            });
            named.collect()
        }
    }
}
