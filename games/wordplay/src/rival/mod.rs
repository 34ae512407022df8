//! The computer's players. They are handed a [`Sight`] and nothing else, so they cannot cheat.

mod lexicon;
mod lines;
mod reading;
mod strength;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use diskette_shared::Dice;

use crate::{
    puzzle::Letter,
    rules::{Move, Phase, Sight},
};
pub use lexicon::reads_as_english;
pub use lines::{Moment, about, line};
use reading::{Reading, percent_shown};
use strength::Habits;
pub use strength::Strength;

/// With no person there to do it, rivals give up after this many turns without a letter.
const PATIENCE: u32 = 12;
/// No rival buzzes before this percentage of a toss-up is showing.
const EARLIEST_BUZZ: u64 = 55;

/// The move of the rival in control. It is always one that the rules accept.
pub fn choose(strength: Strength, sight: &Sight, dice: &mut Dice) -> Move {
    match sight.table.phase {
        Phase::Offer => return Move::SpendFreeSpin(true),
        Phase::TossUp => return Move::Wait,
        _ => {}
    }
    let rival = Rival::new(strength, sight);
    let letter = rival.pick_letter(dice);
    if let (Phase::Call { .. } | Phase::Pick, Some((letter, _))) = (sight.table.phase, letter) {
        return Move::Call(letter);
    }
    if sight.table.phase == Phase::Answer {
        // There is nothing to lose by a guess in the bonus round.
        return rival.unheard(rival.reading().best_answer()).map_or(Move::GiveUp, Move::Solve);
    }
    let Habits { greed, shops, .. } = rival.habits;
    if let Some(answer) = rival.sure_answer() {
        let more_to_win = sight.consonants_left && sight.table.player().bank < greed;
        return if more_to_win { Move::Spin } else { Move::Solve(answer) };
    }
    match letter {
        Some((vowel, _)) if !sight.consonants_left => Move::Buy(vowel),
        Some((vowel, promising)) if promising && dice.chance(shops, 100) => Move::Buy(vowel),
        _ if sight.consonants_left => Move::Spin,
        _ if sight.table.idle_turns >= PATIENCE && sight.table.people().next().is_none() => {
            Move::GiveUp
        }
        _ => rival.unheard(rival.reading().wild_answer(dice)).map_or(Move::Pass, Move::Solve),
    }
}

/// The answer that a rival buzzes with in a toss-up, once it is sure enough of one.
pub fn buzz(strength: Strength, sight: &Sight) -> Option<String> {
    if percent_shown(sight) < EARLIEST_BUZZ {
        return None;
    }
    Rival::new(strength, sight).sure_answer()
}

/// A rival thinking about one move.
struct Rival<'a> {
    habits: Habits,
    sight: &'a Sight,
    /// Going through the words is the slow part, and many moves are made without it.
    reading: OnceCell<Reading<'a>>,
}

impl<'a> Rival<'a> {
    fn new(strength: Strength, sight: &'a Sight) -> Self {
        Self { habits: strength.habits(), sight, reading: OnceCell::new() }
    }

    fn reading(&self) -> &Reading<'a> {
        self.reading.get_or_init(|| Reading::of(self.sight, self.habits.vocabulary))
    }

    fn sure_answer(&self) -> Option<String> {
        let is_sure = percent_shown(self.sight) >= self.habits.reads_at
            && self.reading().confidence() >= self.habits.answers_at;
        if is_sure { self.unheard(self.reading().best_answer()) } else { None }
    }

    /// The answer, unless it has been tried already.
    fn unheard(&self, answer: Option<String>) -> Option<String> {
        let (heard, alphabet) = (&self.sight.table.wrong_answers, self.sight.alphabet);
        answer.filter(|answer| !heard.iter().any(|old| alphabet.spells(old, answer)))
    }

    /// A letter that can be called, and whether it seems worth paying for.
    fn pick_letter(&self, dice: &mut Dice) -> Option<(Letter, bool)> {
        let letters = self.sight.callable();
        if dice.chance(self.habits.care, 100) {
            if letters.is_empty() {
                return None;
            }
            return self
                .reading()
                .likeliest(letters)
                .map(|(letter, chance)| (letter, chance >= 700));
        }
        // A hunch favours the common letters, each in proportion to its use.
        let frequency = |letter| self.sight.alphabet.frequency(letter);
        let mut lot = dice.below(letters.iter().map(frequency).sum::<u64>() as usize) as u64;
        let hunch = letters.iter().find(|&letter| {
            let drawn = lot < frequency(letter);
            lot = lot.saturating_sub(frequency(letter));
            drawn
        });
        hunch.map(|letter| (letter, true))
    }
}
