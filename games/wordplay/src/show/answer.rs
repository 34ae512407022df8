//! An answer being typed, pencilled onto the board letter by letter.
//!
//! It is held against what the board shows and never against the puzzle, so it gives nothing away.

use diskette_shared::{Canvas, Event, layout::middle, ratatui::layout::Rect, widgets::Prompt};

use crate::{
    puzzle::{Board, Tile, essence},
    studio::board::{Face, Faces, faces},
};

#[derive(Default)]
pub struct Answer {
    prompt: Prompt,
    /// Whether Enter has just been held back, because the answer cannot be right.
    pub queried: bool,
}

/// How an answer sits on the board, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Short,
    Long,
    Clashes,
}

impl Answer {
    /// Edits the answer, and returns it once it is given. One that cannot be right takes a second
    /// Enter, so that nobody loses a turn to a slip of the finger.
    pub fn handle(&mut self, event: &Event, board: &Board) -> Option<String> {
        let before = self.prompt.text().to_owned();
        let Some(given) = self.prompt.handle(event) else {
            self.queried &= self.prompt.text() == before;
            return None;
        };
        if self.queried || essence(&given).is_empty() || pencil(&given, board).0 == Fit::Whole {
            return Some(given);
        }
        self.prompt.set(&before);
        self.queried = true;
        None
    }

    pub fn faces(&self, board: &Board) -> Faces {
        pencil(self.prompt.text(), board).1
    }

    pub fn draw(&self, canvas: &mut Canvas, line: Rect, board: &Board) {
        let lead = match pencil(self.prompt.text(), board).0 {
            Fit::Short if self.queried => "That is too short",
            Fit::Whole | Fit::Short => "The whole answer",
            Fit::Long => "That is too long",
            Fit::Clashes => "That does not fit",
        };
        let line = middle(line, line.width.saturating_sub(2).min(72), 1);
        self.prompt.draw(canvas, line, &format!("{lead:>17}: "));
    }
}

/// Writes `typed` into the boxes. An ampersand on the board may be spelled out or left out.
fn pencil(typed: &str, board: &Board) -> (Fit, Faces) {
    let typed = essence(&typed.replace('&', "AND"));
    let [spelled, left_out] = ["AND", ""].map(|ampersand| pencil_with(&typed, board, ampersand));
    if left_out.0 < spelled.0 { left_out } else { spelled }
}

fn pencil_with(typed: &str, board: &Board, ampersand: &str) -> (Fit, Faces) {
    let (mut faces, mut typed) = (faces(board), typed.chars());
    let mut fit = Fit::Whole;
    for (face, &tile) in faces.as_flattened_mut().iter_mut().zip(board.0.as_flattened()) {
        // What must be typed for this box, where that can be seen.
        let wanted: Vec<Option<char>> = match tile {
            Tile::Empty => continue,
            Tile::Hidden => vec![None],
            Tile::Shown('&') => ampersand.chars().map(Some).collect(),
            Tile::Shown(c) => essence(&c.to_string()).chars().map(Some).collect(),
        };
        for wanted in wanted {
            let Some(letter) = typed.next() else { return (fit.max(Fit::Short), faces) };
            *face = match tile {
                Tile::Shown(c) if wanted == Some(letter) => Face::Pencilled(c),
                Tile::Shown(c) => {
                    fit = Fit::Clashes;
                    Face::Disputed(c)
                }
                _ => Face::Pencilled(letter),
            };
        }
    }
    (if typed.next().is_some() { fit.max(Fit::Long) } else { fit }, faces)
}
