//! Drawing a match's puzzles from its pack.

use std::collections::BTreeSet;

use diskette_shared::{Dice, Refusal, Shelf, text};
use serde::{Deserialize, Serialize};

use super::{IndexedPack, Listing, MAIN, Marks, Tally, find, indexed::Position, playable};
use crate::{memos, puzzle::Puzzle, rules::is_default};

/// How many puzzles are tried by chance for one that suits, before the whole pack is searched.
const TRIES: usize = 100;

/// The part of a match that knows about its pack.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deck {
    pack: String,
    /// A seeded match goes round the pack in an order of its own, and pays no heed to used marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Order>,
    tally: Tally,
    /// The shelf's count as the puzzle was drawn.
    editor_visits: u32,
    /// Whether it holds just the puzzle of the day, which is in no pack.
    #[serde(default, skip_serializing_if = "is_default")]
    daily: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Order {
    /// With none, the order is the pack's own.
    shuffle: Option<u32>,
    drawn: u32,
}

/// What the shelf gave. It is recorded with the move.
#[derive(Serialize, Deserialize)]
pub struct Drawn {
    pub puzzle: Puzzle,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<String>,
    pack: String,
    pub tally: Tally,
    editor_visits: u32,
}

impl Deck {
    pub fn new(pack: &str, shuffle: Option<u32>) -> Self {
        let order = shuffle.map(|shuffle| Order { shuffle: Some(shuffle), drawn: 0 });
        Self {
            pack: pack.to_owned(),
            order,
            tally: Tally::default(),
            editor_visits: 0,
            daily: false,
        }
    }

    /// A deck that deals a pack from its first puzzle to its last.
    pub fn in_order(pack: &str) -> Self {
        Self { order: Some(Order { shuffle: None, drawn: 0 }), ..Self::new(pack, None) }
    }

    /// A deck of one daily puzzle, already drawn.
    pub fn daily(puzzle: Puzzle) -> (Self, Drawn) {
        let deck = Self { daily: true, ..Self::new("daily", None) };
        let (pack, tally) = (deck.pack.clone(), Tally { puzzles: 1, unused: 1 });
        (deck, Drawn { puzzle, notices: Vec::new(), pack, tally, editor_visits: 0 })
    }

    pub fn is_daily(&self) -> bool {
        self.daily
    }

    pub fn pack(&self) -> &str {
        &self.pack
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Whether the editor has been opened since the last puzzle was drawn. A save that has been
    /// carried to a fresh shelf finds a lower count there, and keeps its puzzle.
    pub fn may_have_been_seen(&self, shelf: &mut Shelf) -> bool {
        !self.daily && memos::editor_visits(shelf) > self.editor_visits
    }

    /// The puzzle to follow `previous`, and one that `suits` if any that is left does. If the pack
    /// has gone or gone bad, the stock one stands in.
    pub fn draw(
        &self,
        previous: Option<&Puzzle>,
        suits: fn(&Puzzle) -> bool,
        shelf: &mut Shelf,
        dice: &mut Dice,
    ) -> Result<Drawn, Refusal> {
        let mut notices = Vec::new();
        let (listing, pack) = playable(shelf, &self.pack).or_else(|_| {
            notices.push(gone(&self.pack));
            playable(shelf, MAIN)
        })?;
        let drawn = match self.order {
            Some(order) => order.next(&pack, suits),
            None => {
                unused(&pack, previous, suits, &marks(&listing, &pack, shelf, &mut notices), dice)
            }
        };
        let (puzzle, tally) = drawn.ok_or("The pack has no puzzles.")?;
        let editor_visits = memos::editor_visits(shelf);
        Ok(Drawn { puzzle: puzzle.clone(), notices, pack: listing.name, tally, editor_visits })
    }

    pub fn note_drawn(&mut self, drawn: &Drawn) {
        self.pack = text::clean_line(&drawn.pack);
        (self.tally, self.editor_visits) = (drawn.tally, drawn.editor_visits);
        if let Some(order) = &mut self.order {
            order.drawn = order.drawn.wrapping_add(1);
        }
    }

    /// Marks a puzzle as used. A seeded match does so too, since the player has now seen it.
    pub fn mark(&self, puzzle: &Puzzle, shelf: &mut Shelf) -> Result<Tally, Refusal> {
        let listing = find(shelf, &self.pack)?;
        let pack = listing.open_indexed(shelf)?;
        // Damaged marks were reported when the puzzle was drawn, and the shelf keeps a copy.
        let mut marks = Marks::of(&listing, shelf).unwrap_or_default();
        marks.add(puzzle);
        marks.renew(&pack);
        marks.keep(&listing, shelf)?;
        Ok(marks.tally(&pack))
    }

    pub fn note_marked(&mut self, tally: Option<Tally>) {
        match tally.filter(|_| self.order.is_none()) {
            Some(tally) => self.tally = tally,
            None => self.tally.unused = self.tally.unused.saturating_sub(1),
        }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        if self.pack.len() > 200 || text::clean_line(&self.pack) != self.pack {
            return Err("the pack's name is not one that a pack can have".into());
        }
        Ok(())
    }
}

/// What to say when the stock pack stands in for another.
pub fn gone(pack: &str) -> String {
    let pack = text::fit(pack, 40);
    format!("The pack \"{pack}\" is gone or cannot be played, so the stock puzzles are used.")
}

impl Order {
    fn next(self, pack: &IndexedPack, suits: fn(&Puzzle) -> bool) -> Option<(&Puzzle, Tally)> {
        let order = pack.order(self.shuffle);
        let count = order.len() as u32;
        let place = self.drawn.checked_rem(count)?;
        let mut left = order[place as usize..].iter().map(|&at| &pack.puzzles()[at]).peekable();
        let first = *left.peek()?;
        // Only a match's last puzzle is ever particular, so passing others over deals none twice.
        let suitable = left.find(|puzzle| self.shuffle.is_none() || suits(puzzle));
        Some((suitable.unwrap_or(first), Tally { puzzles: count, unused: count - place }))
    }
}

/// A pack's marks, which always leave something to draw.
fn marks(
    listing: &Listing,
    pack: &IndexedPack,
    shelf: &mut Shelf,
    notices: &mut Vec<String>,
) -> Marks {
    let mut marks = Marks::of(listing, shelf).unwrap_or_else(|_| {
        notices.push("This pack's used marks cannot be read, so they start afresh.".to_owned());
        Marks::default()
    });
    // Marking the last puzzle clears them all, but deleting the last unused one does not.
    if marks.renew(pack)
        && let Err(why) = marks.keep(listing, shelf)
    {
        notices.push(why.to_string());
    }
    marks
}

/// Any unused puzzle, but never the one just played or just seen while there is another.
fn unused<'a>(
    pack: &'a IndexedPack,
    previous: Option<&Puzzle>,
    suits: fn(&Puzzle) -> bool,
    marks: &Marks,
    dice: &mut Dice,
) -> Option<(&'a Puzzle, Tally)> {
    let puzzles = pack.puzzles();
    let just_seen = previous.map(Puzzle::fingerprint).or(marks.last());
    let just_seen: BTreeSet<_> =
        just_seen.into_iter().flat_map(|seen| pack.positions(seen)).collect();
    let used = marks.positions(pack).chain(just_seen.iter().copied()).collect();
    let mut choices = [used, just_seen, BTreeSet::new()].into_iter();
    let barred = choices.find(|barred| barred.len() < puzzles.len())?;

    let mut any = || &puzzles[nth_not_in(&barred, dice.below(puzzles.len() - barred.len()))];
    let first = any();
    let by_chance = std::iter::once(first).chain(std::iter::repeat_with(any).take(TRIES));
    let in_order = (0..puzzles.len()).filter(|at| !barred.contains(at)).map(|at| &puzzles[at]);
    let suitable = by_chance.chain(in_order).find(|puzzle| suits(puzzle));
    Some((suitable.unwrap_or(first), marks.tally(pack)))
}

/// Counts from 0, passing over the barred positions.
fn nth_not_in(barred: &BTreeSet<Position>, nth: usize) -> Position {
    let mut position = nth;
    for &passed in barred {
        if passed <= position {
            position += 1;
        }
    }
    position
}
