//! Chance that is the same on every machine and in every version.
//!
//! The generator is ChaCha8. Ranges and the shuffle are our own and are pinned by tests, because
//! the `rand` crate has changed both between versions and a seed must keep its meaning.

use std::{hash::Hasher, ops::RangeInclusive};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{RngCore, SeedableRng},
};

/// A stream of chance. Rules get theirs from [`Host::dice`](crate::Host::dice).
///
/// ```
/// # use diskette_shared::Dice;
/// let mut dice = Dice::new(1);
/// assert!((1..=6).contains(&dice.roll(6)));
/// assert!(dice.pick(&["heads", "tails"]).is_some());
/// ```
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice of one's own, for decoration or a test. They are no part of any save.
    pub fn new(seed: u64) -> Self {
        Self::resume(seed, "", 0)
    }

    /// The named stream of a seed, `position` words in.
    pub(crate) fn resume(seed: u64, name: &str, position: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut stream = fnv::FnvHasher::default();
        stream.write(name.as_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream.finish());
        generator.set_word_pos(position.into());
        Self(generator)
    }

    pub(crate) fn position(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    /// Any number at all.
    pub fn any(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `count - 1`, each as likely as the next; 0 if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.under(count as u64) as usize
    }

    /// One die: a number from 1 to `sides`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        self.under(sides.into()) as u32 + 1
    }

    /// A number in `range`, both ends included; its start if it is empty.
    pub fn between(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = (i64::from(*range.start()), i64::from(*range.end()));
        (low + self.under((high - low + 1).max(0) as u64) as i64) as i32
    }

    /// True `times` in every `out_of`.
    pub fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.roll(out_of) <= times
    }

    /// One of `things`, unless there are none.
    pub fn pick<'a, T>(&mut self, things: &'a [T]) -> Option<&'a T> {
        things.get(self.below(things.len()))
    }

    /// Puts `things` in a random order, each order as likely as the next.
    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in (1..things.len()).rev() {
            things.swap(last, self.below(last + 1));
        }
    }

    fn under(&mut self, count: u64) -> u64 {
        if count == 0 {
            return 0;
        }
        // The top few numbers would favour the low remainders, so they are drawn again.
        let fair = u64::MAX - u64::MAX % count;
        loop {
            let drawn = self.any();
            if drawn < fair {
                return drawn % count;
            }
        }
    }
}
