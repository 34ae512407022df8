//! The choosing among ways of saying a thing.

use diskette_shared::Dice;

use super::phrases::{self, Telling};
use crate::rules::{Cast, Stone};

/// Tells one cast. The first time it chooses each sentence, and ever after it repeats those choices.
pub struct Teller<'a> {
    source: Source<'a>,
    /// The place in its list of each sentence chosen so far.
    pub picks: Vec<u8>,
    /// Each sentence so far, with its blanks unfilled.
    pub said: Vec<&'static str>,
}

enum Source<'a> {
    Fresh { heard: &'a [&'static str], dice: Box<Dice> },
    Kept(&'a [u8]),
}

impl<'a> Teller<'a> {
    /// One who avoids what has been `heard`, which is given oldest first. Its dice follow from the
    /// stones, so with nothing heard a cast is always told alike.
    pub fn choosing(cast: &Cast, heard: &'a [&'static str]) -> Self {
        let mut seed = 0_u64;
        for stone in &cast.stones {
            let fall = u64::from(stone.angle) * 26 + stone.rune.number() as u64;
            seed = seed.wrapping_mul(9973).wrapping_add(fall);
        }
        Self::of(Source::Fresh { heard, dice: Box::new(Dice::new(seed)) })
    }

    pub fn repeating(picks: &'a [u8]) -> Self {
        Self::of(Source::Kept(picks))
    }

    fn of(source: Source<'a>) -> Self {
        Self { source, picks: Vec::new(), said: Vec::new() }
    }

    /// One way of saying something, with its blanks filled in.
    pub fn say(&mut self, section: &str, key: &str, blanks: &[(&str, &str)]) -> String {
        let ways = phrases::ways(section, key);
        phrases::fill(ways[self.pick(&ways)], blanks)
    }

    /// One telling of what a stone means.
    pub fn tell(&mut self, stone: Stone) -> Telling {
        let tellings = phrases::tellings(stone);
        let senses: Vec<_> = tellings.iter().map(|telling| telling.sense).collect();
        tellings[self.pick(&senses)]
    }

    /// Takes a way that was never heard, or else the one heard longest ago.
    fn pick(&mut self, ways: &[&'static str]) -> usize {
        let place = match &mut self.source {
            Source::Kept(picks) => {
                picks.get(self.picks.len()).map_or(0, |&pick| usize::from(pick) % ways.len())
            }
            Source::Fresh { heard, dice } => {
                let last_in = |sentences: &[&str], place: usize| {
                    sentences.iter().rposition(|&sentence| sentence == ways[place])
                };
                let mut places: Vec<_> = (0..ways.len()).collect();
                dice.shuffle(&mut places);
                let staleness =
                    |&place: &usize| (last_in(&self.said, place), last_in(heard, place));
                places.into_iter().min_by_key(staleness).unwrap_or(0)
            }
        };
        self.picks.push(place as u8);
        self.said.push(ways[place]);
        place
    }
}
