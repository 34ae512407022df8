//! The puzzle of the day.
//!
//! The days go round a list of their own, so no puzzle returns before every other has had its day.
//! A game is told its seed and never the date, and a code holds only the seed. So the day is found
//! by trying each date in the launcher's formula until one gives that seed.

use std::{hash::Hasher, ops::Range};

use fnv::FnvHasher;

use super::Pack;
use crate::puzzle::Puzzle;

/// Adding, removing or moving a line would change the puzzle of every day, past days included.
const LIST: &str = include_str!("../../data/daily.txt");
/// Each day's puzzle is this many on from the day before's, and so in another category. It has no
/// factor in common with the list's length, so the steps reach every puzzle.
const STRIDE: usize = 291;

/// The years whose days are tried. No two of those days have the same seed.
const YEARS: Range<u32> = 1970..2100;
/// The launcher's seeds are below this.
const SEEDS: u64 = 1_000_000_000;

/// The puzzle of the day that has this seed, if any day has.
pub fn daily_puzzle(seed: u64) -> Option<Puzzle> {
    let day = daily_seeds().position(|daily| daily == seed)?;
    let mut puzzles = Pack::parse(LIST).puzzles;
    Some(puzzles.swap_remove(day * STRIDE % puzzles.len()))
}

/// Each day's seed in turn.
fn daily_seeds() -> impl Iterator<Item = u64> {
    let months = YEARS.flat_map(|year| (1..=12).map(move |month| (year, month)));
    months
        .flat_map(|(year, month)| (1..=days_in(year, month)).map(move |day| seed(year, month, day)))
}

fn days_in(year: u32, month: u32) -> u32 {
    match month {
        // Every fourth of these years is a leap year.
        2 if year.is_multiple_of(4) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// The launcher's formula: a hash of words such as `2026-12-25 wordplay`.
fn seed(year: u32, month: u32, day: u32) -> u64 {
    let two_digits = |number: u32| [b'0' + (number / 10 % 10) as u8, b'0' + (number % 10) as u8];
    let mut hasher = FnvHasher::default();
    hasher.write(&two_digits(year / 100));
    hasher.write(&two_digits(year));
    for part in [month, day] {
        hasher.write(b"-");
        hasher.write(&two_digits(part));
    }
    hasher.write(b" wordplay");
    hasher.finish() % SEEDS
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{
        packs::library::STOCK,
        puzzle::{Alphabet, COLUMNS, Fingerprint, Letters},
    };

    const TWO_YEARS: usize = 731;

    #[test]
    fn every_day_has_a_seed_of_its_own() {
        let seeds: BTreeSet<_> = daily_seeds().collect();
        assert_eq!(seeds.len(), YEARS.len() * 365 + YEARS.len() / 4);
    }

    #[test]
    fn no_puzzle_comes_again_within_two_years() {
        let puzzles = Pack::parse(LIST).puzzles;
        let lap = (0..puzzles.len()).map(|day| &puzzles[day * STRIDE % puzzles.len()]);
        let lap: Vec<_> = lap.collect();
        let different: BTreeSet<_> = lap.iter().map(|puzzle| puzzle.text()).collect();
        assert!(different.len() == puzzles.len() && puzzles.len() > TWO_YEARS);
        assert!(lap.windows(2).all(|days| days[0].category() != days[1].category()));
    }

    #[test]
    #[ignore = "it deals a thousand days one by one"]
    fn a_thousand_days_in_a_row_repeat_nothing_within_two_years() {
        let days = daily_seeds().skip(20_800).take(1000).map(|seed| daily_puzzle(seed).unwrap());
        let days: Vec<_> = days.map(|puzzle| puzzle.fingerprint()).collect();
        for window in days.windows(TWO_YEARS + 1) {
            assert_eq!(window.iter().collect::<BTreeSet<_>>().len(), window.len());
        }
    }

    #[test]
    fn the_list_never_changes() {
        let pack = Pack::parse(LIST);
        let lines = pack.puzzles.iter().map(|puzzle| [puzzle.category(), puzzle.text()].join(":"));
        let digest = Fingerprint::of(&lines.collect::<String>());
        assert_eq!((pack.puzzles.len(), String::from(digest).as_str()), (749, "2cdc60db449ea08c"));
    }

    #[test]
    fn each_puzzle_fits_the_usual_board_and_is_in_no_stock_pack() {
        let essence = |puzzle: &Puzzle| Alphabet::ENGLISH.essence(puzzle.text());
        let stock = STOCK.iter().flat_map(|(_, file)| Pack::parse(file).puzzles);
        let mut seen: BTreeSet<_> = stock.map(|puzzle| essence(&puzzle)).collect();
        let pack = Pack::parse(LIST);
        assert_eq!(pack.faults, []);
        for puzzle in &pack.puzzles {
            assert!(seen.insert(essence(puzzle)), "{} is there twice", puzzle.text());
            assert_eq!(puzzle.board(Letters::ALL).columns, COLUMNS);
        }
    }
}
