//! Laying out one puzzle by eye: where its rows break, and how far each is indented.

use diskette_shared::{Canvas, Event, Keys, Role, layout::split_top, ratatui::layout::Rect};

use crate::{
    actions::{AUTOMATIC, CHOOSE, DOWN, LEFT, RIGHT, UP, WORD_DOWN, WORD_UP},
    puzzle::{Puzzle, ROWS},
    studio::buttons,
};

pub struct Arranger {
    pub puzzle: Puzzle,
    pub row: usize,
    /// Whether the last change asked for could not be made.
    blocked: bool,
}

impl Arranger {
    /// The height of its panel.
    pub const ROWS: u16 = 7;

    pub fn new(puzzle: &Puzzle) -> Self {
        let row = puzzle.layout().0.iter().position(|row| !row.is_empty()).unwrap_or(0);
        Self { puzzle: puzzle.clone(), row, blocked: false }
    }

    pub fn keys(keys: &mut Keys) {
        keys.offer_as(CHOOSE, "keep").group(&[UP, DOWN], "row").group(&[LEFT, RIGHT], "slide");
        keys.quietly(&[WORD_UP, WORD_DOWN, AUTOMATIC]);
    }

    pub fn handle(&mut self, event: &Event) {
        let (layout, text, row) = (self.puzzle.layout(), self.puzzle.text(), self.row);
        self.blocked = false;
        let moved = match *event {
            Event::Action(LEFT) => layout.shifted(text, row, -1),
            Event::Action(RIGHT) => layout.shifted(text, row, 1),
            Event::Action(WORD_UP) => layout.rebroken(text, row, 1),
            Event::Action(WORD_DOWN) => layout.rebroken(text, row, -1),
            Event::Action(AUTOMATIC) => return self.puzzle = self.puzzle.unarranged(),
            Event::Action(UP) => return self.row = (row + ROWS - 1) % ROWS,
            Event::Action(DOWN) => return self.row = (row + 1) % ROWS,
            Event::Picked(row) => return self.row = row % ROWS,
            _ => return,
        };
        match moved.and_then(|layout| self.puzzle.arranged(layout).ok()) {
            Some(puzzle) => self.puzzle = puzzle,
            None => self.blocked = true,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.panel(split_top(area, Self::ROWS).0, "Arrange the puzzle");
        let (words, role) = match self.puzzle.own_layout() {
            _ if self.blocked => ("There is no room for that, or no word to move.", Role::Bad),
            Some(_) => ("This is your own layout.", Role::Good),
            None => ("This is the automatic layout.", Role::Dim),
        };
        let rest = canvas.paragraph(inside, words, role);
        let offers = [
            (WORD_DOWN, "push this row's last word down"),
            (WORD_UP, "pull the next row's first word up"),
            (AUTOMATIC, "go back to the automatic layout"),
        ];
        for (line, offer) in split_top(rest, 1).1.rows().zip(offers) {
            buttons(canvas, line, &[offer]);
        }
    }
}
