//! Typing one puzzle: its text and its category.

use diskette_shared::{Canvas, Event, Keys, Role, ratatui::layout::Rect, text, widgets::Prompt};

use crate::{
    actions::{CHOOSE, DOWN, OTHER_FIELD, UP},
    packs::Pack,
    puzzle::{Puzzle, category},
    studio::split_top,
};

/// The categories of the show in the original's day. Any other may be typed.
const CATEGORIES: [&str; 13] = [
    "Phrase",
    "Thing",
    "Things",
    "Person",
    "People",
    "Place",
    "Title",
    "Quotation",
    "Event",
    "Occupation",
    "Landmark",
    "Fictional Character",
    "Fictional Characters",
];

/// Clicks on the two fields are numbered after those on the categories.
const TEXT_FIELD: usize = CATEGORIES.len();
const CATEGORY_FIELD: usize = TEXT_FIELD + 1;

pub struct Form {
    /// The place in the pack of the puzzle being changed, unless it is a new one.
    pub place: Option<usize>,
    text: Prompt,
    category: Prompt,
    on_category: bool,
}

impl Form {
    pub fn adding(category: &str) -> Self {
        let (text, category) = (Prompt::new(), Prompt::holding(category));
        Self { place: None, text, category, on_category: false }
    }

    pub fn changing(place: usize, puzzle: &Puzzle) -> Self {
        let text = Prompt::holding(puzzle.text());
        Self { place: Some(place), text, ..Self::adding(puzzle.category()) }
    }

    /// The puzzle as typed so far. It keeps its layout for as long as that still shows it.
    pub fn puzzle(&self, pack: &Pack) -> Result<Puzzle, String> {
        let puzzle = Puzzle::new(category(self.category.text()), self.text.text())?;
        let layout = self.place.and_then(|place| pack.puzzles.get(place)?.own_layout());
        Ok(layout.and_then(|layout| puzzle.arranged(layout.clone()).ok()).unwrap_or(puzzle))
    }

    /// Whether another puzzle of the pack has the same text.
    pub fn repeats(&self, puzzle: &Puzzle, pack: &Pack) -> bool {
        let mut others = pack.puzzles.iter().enumerate().filter(|&(at, _)| Some(at) != self.place);
        others.any(|(_, other)| other.text() == puzzle.text())
    }

    pub fn keys(&self, keys: &mut Keys) {
        keys.typing().offer_as(CHOOSE, if self.on_category { "done" } else { "next" });
        keys.offer_as(OTHER_FIELD, "field").group(&[UP, DOWN], "category");
    }

    /// Edits the form, and says whether the player has finished it.
    pub fn handle(&mut self, event: &Event, pack: &Pack) -> bool {
        match *event {
            Event::Action(CHOOSE) if self.puzzle(pack).is_err() => self.on_category = false,
            Event::Action(CHOOSE) if self.on_category => return true,
            Event::Action(CHOOSE | OTHER_FIELD) => self.on_category = !self.on_category,
            Event::Action(action @ (UP | DOWN)) => {
                let step = if action == UP { CATEGORIES.len() - 1 } else { 1 };
                let known = CATEGORIES.iter().position(|&name| name == self.category.text());
                self.category.set(CATEGORIES[known.map_or(0, |at| (at + step) % CATEGORIES.len())]);
            }
            Event::Picked(number) => match CATEGORIES.get(number) {
                Some(name) => self.category.set(name),
                None => self.on_category = number == CATEGORY_FIELD,
            },
            _ if self.on_category => drop(self.category.handle(event)),
            _ => drop(self.text.handle(event)),
        }
        false
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, pack: &Pack) {
        let title = if self.place.is_some() { "Change the puzzle" } else { "A new puzzle" };
        let mut rest = canvas.panel(area, title);
        let fields = [
            ("Puzzle    ", &self.text, !self.on_category, TEXT_FIELD),
            ("Category  ", &self.category, self.on_category, CATEGORY_FIELD),
        ];
        for (label, prompt, focused, number) in fields {
            let (line, below) = split_top(rest, 1);
            if focused {
                prompt.draw(canvas, line, label);
            } else {
                canvas.row(line, 0, &[(label, Role::Dim), (prompt.text(), Role::Text)]);
            }
            canvas.pickable(line, number);
            rest = below;
        }
        let (verdict, role) = match self.puzzle(pack) {
            _ if self.text.text().is_empty() => ("Type the answer.".to_owned(), Role::Dim),
            Ok(puzzle) if self.repeats(&puzzle, pack) => {
                ("The pack has this puzzle already.".to_owned(), Role::Bad)
            }
            Ok(_) => ("It fits.".to_owned(), Role::Good),
            Err(why) => (why, Role::Bad),
        };
        let rest = canvas.paragraph(rest, &verdict, role);
        self.draw_categories(canvas, split_top(rest, u16::from(rest.height > 4)).1);
    }

    fn draw_categories(&self, canvas: &mut Canvas, area: Rect) {
        let (mut x, mut y) = (area.x, area.y);
        for (number, name) in CATEGORIES.into_iter().enumerate() {
            let width = text::width(name) as u16;
            if x + width > area.right() {
                (x, y) = (area.x, y + 1);
            }
            let button = Rect::new(x, y, width, 1).intersection(area);
            let role = if name == self.category.text() { Role::Selected } else { Role::Dim };
            canvas.row(button, 0, &[(name, role)]);
            canvas.pickable(button, number);
            x += width + 2;
        }
    }
}
