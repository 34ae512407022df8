//! What a session tells a driver that has more to show than cells and lines.

use diskette_shared::{
    FineLine,
    ratatui::{layout::Position, style::Color},
};

use crate::input::Input;

/// Something that the player can do now, for a driver to make a button of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// What it does, in a word or three.
    pub label: String,
    /// What to [`handle`](crate::Session::handle) in order to do it: a key, or a line. With none,
    /// the player must pick from many keys, and needs a keyboard.
    pub input: Option<Input>,
    /// Whether it is always to hand, as help and undo are, and no part of the game or the page.
    pub is_general: bool,
}

impl Offer {
    pub(crate) fn line(label: impl Into<String>, line: impl Into<String>) -> Self {
        Self { label: label.into(), input: Some(Input::Line(line.into())), is_general: false }
    }

    pub(crate) fn general(self) -> Self {
        Self { is_general: true, ..self }
    }
}

/// The game that is on show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playing {
    /// The game's id.
    pub game: &'static str,
    /// The slot that it is saved in. A replay and a lobby have none.
    pub slot: Option<String>,
}

/// The lines to draw over the cells, for a driver that has
/// [promised to](crate::Environment::with_fine_lines). Both are placed from the corner of the area
/// that the session was drawn into.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct FinePicture {
    /// In the order in which to draw them.
    pub lines: Vec<(FineLine, Color)>,
    /// The only cells in which they show, each with their opacity there, from 0 to 255.
    pub cells: Vec<(Position, u8)>,
}
