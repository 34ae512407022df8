//! A pack with what it takes to draw from it in the same time, whatever its size.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use diskette_shared::Dice;

use super::Pack;
use crate::puzzle::{Fingerprint, Puzzle};

/// A puzzle's position in its pack.
pub type Position = usize;

pub struct IndexedPack {
    pub pack: Arc<Pack>,
    /// Sorted.
    fingerprints: OnceLock<Vec<(Fingerprint, Position)>>,
    last_order: Mutex<Option<Order>>,
}

struct Order {
    shuffle: Option<u32>,
    positions: Arc<[Position]>,
}

impl IndexedPack {
    pub fn of(pack: Pack) -> Self {
        Self { pack: Arc::new(pack), fingerprints: OnceLock::new(), last_order: Mutex::default() }
    }

    pub fn puzzles(&self) -> &[Puzzle] {
        &self.pack.puzzles
    }

    /// Where a puzzle stands. A pack may hold it twice, or not at all.
    pub fn positions(&self, wanted: Fingerprint) -> impl Iterator<Item = Position> {
        let all = self.fingerprints.get_or_init(|| {
            let mut all: Vec<_> = self.puzzles().iter().map(Puzzle::fingerprint).zip(0..).collect();
            all.sort_unstable();
            all
        });
        let first = all.partition_point(|&(fingerprint, _)| fingerprint < wanted);
        let found = all[first..].iter().take_while(move |&&(fingerprint, _)| fingerprint == wanted);
        found.map(|&(_, position)| position)
    }

    /// Each different puzzle once: shuffled by this seed, or else in the pack's own order.
    pub fn order(&self, shuffle: Option<u32>) -> Arc<[Position]> {
        let mut last = self.last_order.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|order| order.shuffle != shuffle);
        let order = last.get_or_insert_with(|| {
            let puzzles = self.puzzles();
            let mut seen = HashSet::new();
            let mut positions: Vec<_> =
                (0..puzzles.len()).filter(|&at| seen.insert(puzzles[at].text())).collect();
            if let Some(shuffle) = shuffle {
                Dice::new(shuffle.into()).shuffle(&mut positions);
            }
            Order { shuffle, positions: positions.into() }
        });
        Arc::clone(&order.positions)
    }
}
