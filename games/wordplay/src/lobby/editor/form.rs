//! Typing one puzzle: its text and its category.

use diskette_shared::{
    Canvas, Event, Keys, Role,
    layout::{split_left, split_top},
    ratatui::layout::Rect,
    text,
    widgets::Prompt,
};

use crate::{
    actions::{CHOOSE, DOWN, OTHER_FIELD, UP},
    packs::Pack,
    puzzle::{Alphabet, MOST_COLUMNS, Puzzle, category},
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

/// The most categories on offer. Some lists have a different one for every puzzle.
const MOST_OFFERED: usize = 32;

/// The height of a form that shows them all in columns.
const TALLEST: u16 = 14;

/// The fields, as a click on one is tagged.
#[derive(PartialEq, Eq)]
enum Field {
    Text,
    Category,
}

pub struct Form {
    /// The place in the pack of the puzzle being changed, unless it is a new one.
    pub place: Option<usize>,
    text: Prompt,
    category: Prompt,
    /// Whether the category was offered and not typed, so that typing replaces it.
    category_is_offered: bool,
    on_category: bool,
    offered: Vec<String>,
}

/// The show's categories, and after them the pack's own.
fn on_offer(pack: &Pack) -> Vec<String> {
    let mut names = CATEGORIES.map(String::from).to_vec();
    for name in pack.puzzles.iter().map(|puzzle| &**puzzle.category()) {
        if names.len() < MOST_OFFERED && !names.iter().any(|known| known == name) {
            names.push(name.to_owned());
        }
    }
    names
}

impl Form {
    pub fn adding(category: &str, pack: &Pack) -> Self {
        let (text, category) = (Prompt::new(), Prompt::holding(category));
        let offered = on_offer(pack);
        Self { place: None, text, category, category_is_offered: true, on_category: false, offered }
    }

    pub fn changing(place: usize, puzzle: &Puzzle, pack: &Pack) -> Self {
        let text = Prompt::holding(puzzle.text());
        Self { place: Some(place), text, ..Self::adding(puzzle.category(), pack) }
    }

    /// The puzzle as typed so far. It keeps its layout for as long as that still shows it.
    pub fn puzzle(&self, pack: &Pack) -> Result<Puzzle, String> {
        let alphabet = pack.alphabet.unwrap_or_default();
        let puzzle =
            Puzzle::written_in(alphabet, category(self.category.text()), self.text.text())?;
        let clue = self.place.and_then(|place| pack.puzzles.get(place)?.clue());
        let puzzle = puzzle.with_clue(clue.unwrap_or(""));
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
                let count = self.offered.len();
                let step = if action == UP { count - 1 } else { 1 };
                let known = self.offered.iter().position(|name| name == self.category.text());
                self.offer(known.map_or(0, |at| (at + step) % count));
            }
            Event::Picked(number) if number < self.offered.len() => self.offer(number),
            Event::Tagged(ref tag) => self.on_category = tag.get() == Some(&Field::Category),
            Event::Key(_) | Event::Paste(_) if self.on_category => self.edit_category(event),
            _ => drop(self.text.handle(event)),
        }
        false
    }

    fn offer(&mut self, number: usize) {
        self.category.set(&self.offered[number]);
        self.category_is_offered = true;
    }

    fn edit_category(&mut self, event: &Event) {
        let types = !matches!(event, Event::Key(key) if key.typed().is_none());
        if std::mem::take(&mut self.category_is_offered) && types {
            self.category.set("");
        }
        self.category.handle(event);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, pack: &Pack) {
        let title = if self.place.is_some() { "Change the puzzle" } else { "A new puzzle" };
        let mut rest = canvas.panel(split_top(area, TALLEST).0, title);
        let fields = [
            ("Puzzle    ", &self.text, !self.on_category, Field::Text),
            ("Category  ", &self.category, self.on_category, Field::Category),
        ];
        for (label, prompt, focused, field) in fields {
            let (line, below) = split_top(rest, 1);
            if focused {
                prompt.draw(canvas, line, label);
            } else {
                canvas.row(line, 0, &[(label, Role::Dim), (prompt.text(), Role::Text)]);
            }
            canvas.tag(line, field);
            rest = below;
        }
        let (verdict, role) = match self.puzzle(pack) {
            _ if self.text.text().is_empty() => ("Type the answer.".to_owned(), Role::Dim),
            Ok(puzzle) if self.repeats(&puzzle, pack) => {
                ("The pack has this puzzle already.".to_owned(), Role::Bad)
            }
            Ok(_) if self.on_category => {
                ("It fits. Choose a category, or type your own.".to_owned(), Role::Good)
            }
            Ok(puzzle) => (format!("It fits.{}", self.caution(&puzzle)), Role::Good),
            Err(why)
                if self.text.text().split([' ', '-']).any(|w| w.chars().count() > MOST_COLUMNS) =>
            {
                (format!("{why} A hyphen lets a word break."), Role::Bad)
            }
            Err(why) => (why, Role::Bad),
        };
        let rest = canvas.paragraph(rest, &verdict, role);
        self.draw_categories(canvas, split_top(rest, u16::from(rest.height > 4)).1);
    }

    /// What may surprise the writer about how the puzzle will be spelled or played.
    fn caution(&self, puzzle: &Puzzle) -> String {
        let respelled =
            if self.text.text().contains('ß') { " In capitals, ß is SS." } else { "" };
        let (own, text) = (puzzle.alphabet(), puzzle.text());
        match Alphabet::all().find(|other| !own.covers(text) && other.covers(text)) {
            Some(other) => {
                format!("{respelled} It may be {other}, but the pack's alphabet is {own}.")
            }
            None => respelled.to_owned(),
        }
    }

    /// Draws the rows of categories that fit, with the chosen one among them.
    fn draw_categories(&self, canvas: &mut Canvas, area: Rect) {
        let names: Vec<_> = self.offered.iter().map(|name| text::fit(name, 24)).collect();
        let (list, arrows) = split_left(area, area.width.saturating_sub(2));
        let places = places(&names, list);
        let chosen = self.offered.iter().position(|name| name == self.category.text());
        let top = chosen.map_or(0, |chosen| (places[chosen].y + 1).saturating_sub(list.height));
        for (number, (name, place)) in names.iter().zip(&places).enumerate() {
            let Some(row) = place.y.checked_sub(top) else { continue };
            let role = if Some(number) == chosen { Role::Selected } else { Role::Dim };
            let button = Rect { x: list.x + place.x, y: list.y + row, ..*place }.intersection(list);
            canvas.row(button, 0, &[(name, role)]);
            canvas.pickable(button, number);
        }
        if top > 0 {
            canvas.right(arrows, 0, "↑", Role::Accent);
        }
        if places.last().is_some_and(|last| last.y >= top + list.height) {
            canvas.right(arrows, list.height.saturating_sub(1), "↓", Role::Accent);
        }
    }
}

/// Where each name goes, from the corner of `area`: in columns if those fit, or else run on.
fn places(names: &[String], area: Rect) -> Vec<Rect> {
    let widths = || names.iter().map(|name| text::width(name) as u16);
    let pitch = widths().max().unwrap_or(0) + 2;
    let in_columns =
        names.len() <= usize::from((area.width + 2) / pitch) * usize::from(area.height);
    let (mut x, mut y) = (0, 0);
    let place = |width: u16| {
        let taken = if in_columns { pitch } else { width + 2 };
        if x + taken > area.width + 2 {
            (x, y) = (0, y + 1);
        }
        x += taken;
        Rect::new(x - taken, y, width, 1)
    };
    widths().map(place).collect()
}
