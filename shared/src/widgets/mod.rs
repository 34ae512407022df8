//! Pieces that many screens need.

mod art;
mod command_line;
pub(crate) mod console;
mod log;
mod page;
mod picker;
mod pixels;
mod prompt;
mod scroll;
mod timeline;

pub use art::{Art, Sheet};
pub use command_line::CommandLine;
pub use log::Log;
pub use page::Page;
pub use picker::Picker;
pub use pixels::Pixels;
pub use prompt::Prompt;
pub use scroll::Scroll;
pub use timeline::Timeline;

use crate::{Event, KeyCode};

/// How many rows an event asks to scroll down by, if it is a page key or the wheel.
fn scrolled(event: &Event, page: usize) -> Option<isize> {
    let page = page.saturating_sub(1).max(1) as isize;
    match event {
        Event::Scroll(notches) => Some(isize::from(*notches) * 3),
        Event::Key(key) if key.code() == KeyCode::PageUp => Some(-page),
        Event::Key(key) if key.code() == KeyCode::PageDown => Some(page),
        _ => None,
    }
}
