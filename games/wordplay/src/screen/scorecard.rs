//! What stands in the wheel's place when there is none: the calls or the picks, used and unused.

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_left, split_top},
    ratatui::layout::Rect,
    text,
};

use crate::{
    cga,
    rules::{Bonus, Sight, Solo, Step},
    studio::ink_on,
    words::{self, money},
};

/// A stripe of the column: its words, its ink and its ground.
type Band = (String, u32, u32);

/// Each call that is not used is worth money, and is drawn like a wedge.
pub fn of_solo(canvas: &mut Canvas, area: Rect, solo: &Solo, sight: &Sight) {
    let band = |call: usize| match solo.steps.get(call) {
        None => (format!("+{}", money(Solo::PER_CALL)), cga::YELLOW, cga::BLUE),
        Some(Step::Call { letter, found: 0 }) => (format!("no {letter}"), cga::BLACK, cga::GREY),
        Some(Step::Call { letter, found }) => {
            (format!("{letter} × {found}"), cga::BLACK, cga::LIGHT_GREEN)
        }
        Some(Step::WrongAnswer) => ("wrong".to_owned(), cga::WHITE, cga::RED),
    };
    let vowels = solo.vowels_left(sight.table.called, sight.alphabet);
    let notes = [format!("{} left", text::count(vowels, "vowel")), tries(sight)];
    draw(canvas, area, "Calls", &(0..Solo::CALLS).map(band).collect::<Vec<_>>(), &notes);
}

pub fn of_bonus(canvas: &mut Canvas, area: Rect, bonus: &Bonus, sight: &Sight) {
    let alphabet = sight.alphabet;
    let given = alphabet.given_in_order().to_owned();
    let mut bands =
        vec![("ENVELOPE".to_owned(), cga::YELLOW, cga::MAGENTA), (given, cga::BLACK, cga::GREY)];
    let (consonants, vowels) = bonus.to_pick(alphabet);
    let kinds =
        [(alphabet.consonants(), consonants, "consonant"), (alphabet.vowels(), vowels, "vowel")];
    for (kind, to_pick, name) in kinds {
        let picked = sight.spell(bonus.picks.among(kind));
        bands.extend(picked.into_iter().map(|letter| (letter, cga::BLACK, cga::LIGHT_CYAN)));
        bands.extend(std::iter::repeat_n((name.to_owned(), cga::WHITE, cga::BLUE), to_pick));
    }
    draw(canvas, area, "Bonus", &bands, &[tries(sight)]);
}

fn tries(sight: &Sight) -> String {
    format!("{} left", words::tries(sight.table.tries_left().unwrap_or(0)))
}

fn draw(canvas: &mut Canvas, area: Rect, title: &str, bands: &[Band], notes: &[String]) {
    let column = split_left(area, area.width / 6).1;
    canvas.centre(column, 0, title, Role::Title);
    let mut rest = split_top(column, 1).1;
    // The last band needs no gap below it.
    let room = (rest.height + 1).saturating_sub(notes.len() as u16);
    // A band has an odd height, so that its words stand in its middle.
    let (height, gap) = match room / bands.len() as u16 {
        0 | 1 => (1, 0),
        2 | 3 => (1, 1),
        _ => (3, 1),
    };
    for (place, (words, ink, ground)) in bands.iter().enumerate() {
        let (band, below) = split_top(split_top(rest, if place > 0 { gap } else { 0 }).1, height);
        let style =
            if canvas.has_blocks() { ink_on(*ink, *ground) } else { canvas.style(Role::Text) };
        canvas.fill(band, style);
        canvas.centre(middle(band, band.width, 1), 0, words, style.bold());
        rest = below;
    }
    let foot = Rect { x: area.x, width: area.width, ..rest };
    for (row, note) in (u16::from(usize::from(foot.height) > notes.len())..).zip(notes) {
        canvas.right(foot, row, note, Role::Strong);
    }
}
