//! How the editor looks: the board above, and the list or the work in hand below it.

use diskette_shared::{
    Action, Canvas, Role,
    layout::{middle, split_top},
    ratatui::layout::{Margin, Rect, Size},
    text,
    widgets::Page,
};

use super::{Arranger, Editor, Mode};
use crate::{
    actions::{ADD, ALPHABET, CLEAR_MARKS, EXPORT, FIND, IMPORT, NEW_PACK, OPEN, SAVE, SAVE_AS},
    lobby::ask_for_line,
    puzzle::{Board, Letters, Puzzle, ROWS},
    studio::{
        self,
        board::{self, Scale},
    },
};

/// The keys for which the bottom line has no room.
pub const PACK_KEYS: [(Action, &str); 9] = [
    (SAVE, "save"),
    (SAVE_AS, "save as"),
    (OPEN, "open"),
    (NEW_PACK, "new pack"),
    (IMPORT, "import"),
    (EXPORT, "export"),
    (FIND, "find"),
    (ALPHABET, "alphabet"),
    (CLEAR_MARKS, "clear marks"),
];

impl Editor {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let area = middle(canvas.area(), 124, canvas.area().height);
        let desk = if matches!(self.mode, Mode::Arrange(_)) { Arranger::ROWS } else { 15 };
        let room = Size::new(area.width, area.height.saturating_sub(desk));
        let preview = match &self.mode {
            Mode::Form(form) => form.puzzle(self.draft.pack()).ok(),
            Mode::Arrange(arranger) => Some(arranger.puzzle.clone()),
            _ => self.chosen().cloned(),
        };
        let tiles = preview.as_ref().map_or_else(Board::default, |p| p.board(Letters::ALL));
        let board = Scale::fitting(room, tiles.columns, ROWS).size(tiles.columns, ROWS);
        let (top, below) = split_top(area, board.height);
        let drawn = board::draw(canvas, top, &board::faces(&tiles), None);
        if let Some(puzzle) = &preview {
            drawn.label(canvas, puzzle.category(), drawn.edges().1.width);
        }

        match &self.mode {
            Mode::Form(form) => form.draw(canvas, below, self.draft.pack()),
            Mode::Arrange(arranger) => {
                drawn.point_at(canvas, arranger.row);
                arranger.draw(canvas, below);
            }
            Mode::Report { .. } => {}
            _ => self.draw_list(canvas, below),
        }
        match &mut self.mode {
            Mode::Packs(list) => list.draw(canvas),
            Mode::Alphabets(list) => list.draw(canvas),
            Mode::Clue(prompt) => {
                let answer = preview.as_ref().map_or("", Puzzle::text);
                let words =
                    format!("A clue to {answer}, for a host to show. Leave it empty for none.");
                ask_for_line(canvas, "Clue", &words, prompt);
            }
            Mode::Confirm { question, deed } => {
                studio::question(canvas, "Sure?", question, deed.answers())
            }
            Mode::Type { words, prompt, line } => ask_for_line(canvas, line.title(), words, prompt),
            Mode::Report { words, page, .. } => {
                // A report too long for the place of the list covers the board as well.
                let rows = Page::rows(words, area.width.saturating_sub(4)).saturating_add(2);
                let place = if rows <= below.height { split_top(below, rows).0 } else { area };
                canvas.fill(place, Role::Text);
                let inside = canvas.panel(place, "Import");
                page.draw(canvas, inside, words);
            }
            Mode::Browse | Mode::Form(_) | Mode::Arrange(_) => {}
        }
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect) {
        let foot_rows = if area.width < 92 || self.news.is_some() { 2 } else { 1 };
        let (panel, foot) = split_top(area, area.height.saturating_sub(foot_rows));
        let (draft, puzzles) = (&self.draft, &self.draft.pack().puzzles);
        let state = match (draft.is_changed(), draft.listing.is_stock()) {
            (true, _) => ", not saved",
            (false, true) => ", stock",
            (false, false) => "",
        };
        let alphabet = draft.pack().alphabet.map(|own| format!(", {own}")).unwrap_or_default();
        let title = format!("Editor: {}{alphabet}{state}", text::fit(&draft.listing.name, 24));
        let inside = canvas.panel(panel, &title);
        if let Some(clue) = self.chosen().and_then(Puzzle::clue) {
            let edge = panel.inner(Margin::new(2, 0));
            let clue = text::fit(&format!(" Clue: {clue} "), edge.width.into());
            canvas.row(edge, edge.height.saturating_sub(1), &[(&clue, Role::Accent)]);
        }
        if puzzles.is_empty() {
            let key = canvas.key_name(ADD);
            let words = format!("This pack has no puzzles yet. Press {key} to add one.");
            canvas.paragraph(inside, &words, Role::Dim);
        } else {
            let label =
                |row: usize| entry(&puzzles[row], draft.marks.has(&puzzles[row]), inside.width);
            self.picker.draw(canvas, inside, puzzles.len(), label);
            let [place, all] =
                [self.picker.chosen() + 1, puzzles.len()].map(|n| text::thousands(n as u64));
            canvas.right(
                panel.inner(Margin::new(2, 0)),
                0,
                &format!(" {place} of {all} "),
                Role::Dim,
            );
        }

        let foot = foot.inner(Margin::new(1, 0));
        let rest = match &self.news {
            Some(Ok(news)) => canvas.paragraph(foot, news, Role::Good),
            Some(Err(why)) => canvas.paragraph(foot, &why.to_string(), Role::Bad),
            None => foot,
        };
        if matches!(self.mode, Mode::Browse) {
            studio::buttons(canvas, rest, &PACK_KEYS);
        }
    }
}

/// One row of the list. The board shows the chosen puzzle whole, however narrow the list is.
fn entry(puzzle: &Puzzle, used: bool, columns: u16) -> String {
    let padded = |words: &str, columns: usize| {
        let words = text::fit(words, columns);
        format!("{words}{}", " ".repeat(columns.saturating_sub(text::width(&words))))
    };
    let room = usize::from(columns).saturating_sub(11);
    let for_text = (room * 3 / 4).min(58);
    let mark = if used { "used" } else { "" };
    format!(
        "{} {} {mark}",
        padded(puzzle.text(), for_text),
        padded(puzzle.category(), room - for_text)
    )
}
