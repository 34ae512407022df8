//! The line modes: `--plain` for people and `--json` for programs.

mod game;
mod menu;
mod reader;
mod replay;

pub use game::{Voice, play};
pub use menu::menu;
pub use replay::replay;

use diskette_shared::Remark;

/// What the game said, and then what its screen would show, a paragraph to a line.
fn prose(said: &[Remark], situation: &str) -> String {
    let paragraphs = said.iter().map(Remark::text).chain([situation]);
    paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n")
}
