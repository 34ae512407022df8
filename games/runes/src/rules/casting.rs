//! How far the player has got with a cast.

use diskette_shared::{Refusal, text};
use serde::{Deserialize, Serialize};

use super::{Cast, LONGEST_QUESTION, Stone, Subject};

/// A cast being thrown and read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Casting {
    cast: Cast,
    thrown: usize,
    /// How many stones the reading has reached. Going back does not lower it.
    read: usize,
    /// The page that is open: 0 before the reading, then one for each stone, then the closing.
    page: usize,
}

/// What is before the player now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The stones are chosen, and the cloth is bare.
    Chosen,
    Throwing,
    /// All have fallen, and none is read.
    Fallen,
    /// The stone at this place in the reading order, from 0.
    Reading(usize),
    Closing,
}

impl Casting {
    pub fn new(cast: Cast) -> Self {
        Self { cast, thrown: 0, read: 0, page: 0 }
    }

    /// A cast that was read long ago, open at its closing.
    pub fn finished(cast: Cast) -> Self {
        let stones = cast.stones.len();
        Self { cast, thrown: stones, read: stones, page: stones + 1 }
    }

    /// The whole cast, with what the player has not seen yet.
    pub fn cast(&self) -> &Cast {
        &self.cast
    }

    pub fn size(&self) -> usize {
        self.cast.stones.len()
    }

    pub fn on_cloth(&self) -> &[Stone] {
        &self.cast.stones[..self.thrown]
    }

    pub fn in_hand(&self) -> usize {
        self.size() - self.thrown
    }

    pub fn read(&self) -> usize {
        self.read
    }

    pub fn page(&self) -> usize {
        self.page
    }

    pub fn is_finished(&self) -> bool {
        self.read == self.size()
    }

    pub fn stage(&self) -> Stage {
        match self.page {
            0 if self.thrown == 0 => Stage::Chosen,
            0 if self.in_hand() > 0 => Stage::Throwing,
            0 => Stage::Fallen,
            page if page <= self.size() => Stage::Reading(page - 1),
            _ => Stage::Closing,
        }
    }

    /// The page that tells of a stone, once the reading has reached it.
    pub fn page_of(&self, stone: Stone) -> Option<usize> {
        let place = self.cast.reading_order().iter().position(|&other| other == stone)?;
        (place < self.read).then_some(place + 1)
    }

    /// Whether the player may know which rune a stone on the cloth bears.
    pub fn shows(&self, stone: Stone) -> bool {
        stone.face_up || self.page_of(stone).is_some()
    }

    /// Puts a question, or withdraws it if `question` is empty.
    pub fn ask(&mut self, question: &str) -> Result<(), Refusal> {
        if self.thrown > 0 {
            return Err("A question must come before the first throw.".into());
        }
        if question.chars().count() > LONGEST_QUESTION {
            return Err(format!("A question has at most {LONGEST_QUESTION} characters.").into());
        }
        if question.is_empty() && self.cast.question.is_none() {
            return Err("Ask what? For example: ask Will the ice hold?".into());
        }
        self.cast.question = (!question.is_empty()).then(|| text::clean_line(question));
        Ok(())
    }

    /// Says what the question is about, or that it is about nothing in particular.
    pub fn name_subject(&mut self, subject: Option<Subject>) -> Result<(), Refusal> {
        if self.thrown > 0 {
            return Err("The subject must be named before the first throw.".into());
        }
        self.cast.wording.get_or_insert_default().about = subject;
        Ok(())
    }

    /// Keeps the words that were chosen for the reading.
    pub fn keep_words(&mut self, picks: Vec<u8>) {
        self.cast.wording.get_or_insert_default().picks = picks;
    }

    /// Throws up to `most` stones, and returns those that fell.
    pub fn throw(&mut self, most: usize) -> Result<&[Stone], Refusal> {
        if self.in_hand() == 0 {
            return Err("Your hand is empty: every stone is on the cloth.".into());
        }
        let first = self.thrown;
        self.thrown += most.min(self.in_hand());
        Ok(&self.on_cloth()[first..])
    }

    pub fn next(&mut self) -> Result<(), Refusal> {
        match self.stage() {
            Stage::Chosen | Stage::Throwing => Err("Throw every stone before the reading.".into()),
            Stage::Closing => {
                Err("The reading is over. Go back to reread it, or cast again.".into())
            }
            Stage::Fallen | Stage::Reading(_) => {
                self.page += 1;
                self.read = self.read.max(self.page.min(self.size()));
                Ok(())
            }
        }
    }

    pub fn back(&mut self) -> Result<(), Refusal> {
        if self.page <= 1 {
            return Err("There is no earlier stone to go back to.".into());
        }
        self.reread(self.page - 1)
    }

    pub fn reread(&mut self, page: usize) -> Result<(), Refusal> {
        if !(1..=self.read).contains(&page) {
            let read = text::count(self.read, "stone");
            return Err(format!("The reading has reached {read}, and that is not one.").into());
        }
        self.page = page;
        Ok(())
    }

    pub fn check(&self) -> Result<(), Refusal> {
        self.cast.check()?;
        let readable = if self.thrown == self.size() { self.size() } else { 0 };
        let pages = self.read.min(1)..=self.read.saturating_add(self.is_finished().into());
        if self.thrown > self.size() || self.read > readable || !pages.contains(&self.page) {
            return Err("the throwing and the reading do not agree with the stones".into());
        }
        Ok(())
    }
}
