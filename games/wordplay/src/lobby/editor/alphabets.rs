//! The list from which a pack's alphabet is chosen.

use diskette_shared::{Canvas, Event, Role, layout::split_top, text, widgets::Picker};

use crate::{
    actions::{CHOOSE, DOWN, UP},
    packs::Pack,
    puzzle::{Alphabet, Letter},
};

pub struct AlphabetList {
    /// Each alphabet, with how many of the pack's puzzles it covers.
    choices: Vec<(Alphabet, usize)>,
    puzzles: usize,
    picker: Picker,
}

impl AlphabetList {
    pub fn of(pack: &Pack) -> Self {
        let covered = |alphabet: Alphabet| {
            pack.puzzles.iter().filter(|puzzle| alphabet.covers(puzzle.text())).count()
        };
        let choices = Alphabet::all().map(|alphabet| (alphabet, covered(alphabet))).collect();
        let mut picker = Picker::new();
        picker.choose(Alphabet::all().position(|known| Some(known) == pack.alphabet).unwrap_or(0));
        Self { choices, puzzles: pack.puzzles.len(), picker }
    }

    /// Moves the cursor, and returns the alphabet once one is chosen.
    pub fn handle(&mut self, event: &Event) -> Option<Alphabet> {
        let (was, len) = (self.picker.chosen(), self.choices.len());
        match event {
            Event::Action(CHOOSE) => return Some(self.choices.get(was)?.0),
            Event::Picked(row) if *row == was => return Some(self.choices.get(was)?.0),
            Event::Action(UP) => self.picker.step(-1, len),
            Event::Action(DOWN) => self.picker.step(1, len),
            _ => drop(self.picker.handle(event, len)),
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let rows = self.choices.len() as u16;
        let inside = canvas.popup(60, rows + 6, "The pack's alphabet");
        let (list, below) = split_top(inside, rows);
        let label = |row: usize| {
            let (alphabet, covered) = self.choices[row];
            let (name, all) = (alphabet.to_string(), text::count(self.puzzles, "puzzle"));
            format!("{name:12}has every letter of {covered} of {all}")
        };
        self.picker.draw(canvas, list, self.choices.len(), label);
        if let Some(&(alphabet, _)) = self.choices.get(self.picker.chosen()) {
            let spell = |letters| alphabet.sorted(letters).map(Letter::capital).collect::<String>();
            let (vowels, consonants) = (spell(alphabet.vowels()), spell(alphabet.consonants()));
            let words = format!("Vowels      {vowels}\nConsonants  {consonants}");
            canvas.paragraph(split_top(below, 1).1, &words, Role::Accent);
        }
    }
}
