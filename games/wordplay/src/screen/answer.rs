//! An answer being typed, pencilled onto the board letter by letter.
//!
//! It is held against what the board shows and never against the puzzle, so it gives nothing away.

use diskette_shared::{Canvas, Event, layout::middle, ratatui::layout::Rect, widgets::Prompt};

use crate::{
    puzzle::{Alphabet, Tile},
    rules::Sight,
    studio::board::{Face, Faces, faces},
};

/// The most ways of reading an answer that are tried on the board.
const MOST_READINGS: usize = 64;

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
    pub fn handle(&mut self, event: &Event, sight: &Sight) -> Option<String> {
        let before = self.prompt.text().to_owned();
        let Some(given) = self.prompt.handle(event) else {
            self.queried &= self.prompt.text() == before;
            return None;
        };
        if self.queried
            || sight.alphabet.essence(&given).is_empty()
            || pencil(&given, sight).0 == Fit::Whole
        {
            return Some(given);
        }
        self.prompt.set(&before);
        self.queried = true;
        None
    }

    pub fn faces(&self, sight: &Sight) -> Faces {
        pencil(self.prompt.text(), sight).1
    }

    pub fn draw(&self, canvas: &mut Canvas, line: Rect, sight: &Sight) {
        let lead = match pencil(self.prompt.text(), sight).0 {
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
fn pencil(typed: &str, sight: &Sight) -> (Fit, Faces) {
    let typed = sight.alphabet.essence(&typed.replace('&', "AND"));
    let readings = readings(&typed, sight.alphabet);
    let tries = readings
        .iter()
        .flat_map(|typed| ["AND", ""].map(|ampersand| pencil_with(typed, sight, ampersand)));
    tries.min_by_key(|(fit, _)| *fit).unwrap_or_else(|| (Fit::Short, faces(&sight.board)))
}

/// The ways to put typed letters into boxes, where two may stand for one as OE does for Ö. The
/// likeliest comes first.
fn readings(typed: &str, alphabet: Alphabet) -> Vec<String> {
    let is_vowel = |c: char| alphabet.letter(c).is_some_and(|l| alphabet.vowels().has(l));
    let mut readings = vec![String::new()];
    let mut rest = typed;
    while let Some(next) = rest.chars().next() {
        let pair = alphabet.spellings().iter().find(|(_, two)| rest.starts_with(two));
        let Some(&(one, two)) = pair.filter(|_| readings.len() < MOST_READINGS) else {
            for reading in &mut readings {
                reading.push(next);
            }
            rest = &rest[next.len_utf8()..];
            continue;
        };
        // After a vowel or a Q, as in FEUER and QUELLE, the two are seldom one.
        let follows_vowel = readings[0].ends_with(|c| is_vowel(c) || c == 'Q');
        let mut endings = [one.to_string(), two.to_owned()];
        if follows_vowel || !is_vowel(one) {
            endings.reverse();
        }
        let both = |start: &String| endings.each_ref().map(|end| format!("{start}{end}"));
        readings = readings.iter().flat_map(both).collect();
        rest = &rest[two.len()..];
    }
    readings
}

fn pencil_with(typed: &str, sight: &Sight, ampersand: &str) -> (Fit, Faces) {
    let (mut faces, mut typed) = (faces(&sight.board), typed.chars());
    let mut fit = Fit::Whole;
    let rows = faces.iter_mut().zip(&sight.board.tiles);
    for (face, &tile) in rows.flat_map(|(faces, tiles)| faces.iter_mut().zip(tiles)) {
        // What must be typed for this box, where that can be seen.
        let wanted: Vec<Option<char>> = match tile {
            Tile::Empty => continue,
            Tile::Hidden => vec![None],
            Tile::Shown('&') => ampersand.chars().map(Some).collect(),
            Tile::Shown(c) => sight.alphabet.essence(&c.to_string()).chars().map(Some).collect(),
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
