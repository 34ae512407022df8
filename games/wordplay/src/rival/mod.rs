//! The computer's players. They are handed a [`Sight`] and nothing else, so they cannot cheat.

mod lexicon;
mod reading;
#[cfg(test)]
mod tests;

use diskette_shared::Dice;
use serde::{Deserialize, Serialize};

use crate::{
    puzzle::Letter,
    rules::{Move, Phase, Sight},
};
use reading::Reading;

/// With no person there to do it, rivals give up after this many turns without a letter.
const PATIENCE: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    Easy,
    Medium,
    Hard,
}

/// How a rival of one strength plays.
struct Habits {
    /// How many of the commonest words it knows.
    vocabulary: u32,
    /// How often in a hundred it picks a letter from the words that fit, and not on a hunch.
    care: u32,
    /// The percentage of the letters that must be showing before it thinks of an answer.
    reads_at: u64,
    /// How sure of an answer it must be, in thousandths.
    answers_at: u64,
    /// How often in a hundred it thinks of buying a vowel.
    shops: u32,
    /// Knowing the answer, it spins on until its bank holds this much.
    greed: u32,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The name on its board.
    pub fn rival(self) -> &'static str {
        match self {
            Self::Easy => "Abacus",
            Self::Medium => "Micro",
            Self::Hard => "Turbo",
        }
    }

    #[rustfmt::skip]
    fn habits(self) -> Habits {
        match self {
            Self::Easy => Habits { vocabulary: 2000, care: 15, reads_at: 85, answers_at: 600, shops: 30, greed: 0 },
            Self::Medium => Habits { vocabulary: 4200, care: 55, reads_at: 70, answers_at: 600, shops: 60, greed: 0 },
            Self::Hard => Habits { vocabulary: u32::MAX, care: 100, reads_at: 40, answers_at: 700, shops: 100, greed: 2000 },
        }
    }
}

/// The move of the rival in control. It is always one that the rules accept.
pub fn choose(strength: Strength, sight: &Sight, dice: &mut Dice) -> Move {
    if sight.table.phase == Phase::Offer {
        return Move::SpendFreeSpin(true);
    }
    let habits = strength.habits();
    let reading = Reading::of(sight, habits.vocabulary);
    let letter = pick_letter(&habits, &reading, sight, dice);
    if let (Phase::Call { .. }, Some((consonant, _))) = (sight.table.phase, letter) {
        return Move::Call(consonant);
    }

    let unheard = |answer: &String| {
        !sight.table.wrong_answers.iter().any(|old| sight.alphabet.spells(old, answer))
    };
    let sure =
        reading.percent_shown() >= habits.reads_at && reading.confidence() >= habits.answers_at;
    if let Some(answer) = sure.then(|| reading.best_answer()).flatten().filter(unheard) {
        let more_to_win = sight.consonants_left && sight.table.player().bank < habits.greed;
        return if more_to_win { Move::Spin } else { Move::Solve(answer) };
    }
    match letter {
        Some((vowel, _)) if !sight.consonants_left => Move::Buy(vowel),
        Some((vowel, promising)) if promising && dice.chance(habits.shops, 100) => Move::Buy(vowel),
        _ if sight.consonants_left => Move::Spin,
        _ if sight.table.idle_turns >= PATIENCE && sight.table.people().next().is_none() => {
            Move::GiveUp
        }
        _ => reading.wild_answer(dice).filter(unheard).map_or(Move::Pass, Move::Solve),
    }
}

/// A letter that can be called, and whether it seems worth paying for.
fn pick_letter(
    habits: &Habits,
    reading: &Reading,
    sight: &Sight,
    dice: &mut Dice,
) -> Option<(Letter, bool)> {
    let letters = sight.callable();
    let frequency = |letter| sight.alphabet.frequency(letter);
    if dice.chance(habits.care, 100) {
        return reading.likeliest(letters).map(|(letter, chance)| (letter, chance >= 700));
    }
    // A hunch favours the common letters, each in proportion to its use.
    let mut lot = dice.below(letters.iter().map(frequency).sum::<u64>() as usize) as u64;
    let hunch = letters.iter().find(|&letter| {
        let drawn = lot < frequency(letter);
        lot = lot.saturating_sub(frequency(letter));
        drawn
    });
    hunch.map(|letter| (letter, true))
}
