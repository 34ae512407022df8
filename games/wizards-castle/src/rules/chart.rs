//! The castle as the player knows it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Named, Place, Relic, Room, WizardsCastle,
    grid::{Coded, Grid, ROOMS},
    named::named,
};

/// How well a room is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Knowledge {
    Unknown,
    /// Its letter, as a flare shows it.
    Letter,
    /// Which monster or treasure, as a visit, the lamp or a vision shows it.
    Exact,
}

impl Coded for Knowledge {
    fn code(self) -> u8 {
        match self {
            Self::Unknown => b'?',
            Self::Letter => b'-',
            Self::Exact => b'+',
        }
    }

    fn decode(code: u8) -> Option<Self> {
        [Self::Unknown, Self::Letter, Self::Exact].into_iter().find(|known| known.code() == code)
    }
}

named! {
    /// A note pencilled on a room. A cross on a warp says that it is not the Orb.
    Mark { Star = "star", Danger = "danger", Cross = "cross" }
}

impl Mark {
    /// How a map writes it.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Star => "*",
            Self::Danger => "!",
            Self::Cross => "x",
        }
    }
}

/// What the map shows of one room. Words, `state` and drawing get rooms only in this form, so none
/// of them can give away more than is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Unknown,
    SomeMonster,
    SomeTreasure,
    Exactly(Room),
}

impl Sight {
    pub fn of(room: Room, knowledge: Knowledge) -> Self {
        match (knowledge, room.letter()) {
            (Knowledge::Unknown, _) => Self::Unknown,
            (Knowledge::Letter, b'M') => Self::SomeMonster,
            (Knowledge::Letter, b'T') => Self::SomeTreasure,
            _ => Self::Exactly(room),
        }
    }

    pub fn letter(self) -> u8 {
        match self {
            Self::Unknown => b'?',
            Self::SomeMonster => b'M',
            Self::SomeTreasure => b'T',
            Self::Exactly(room) => room.letter(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Unknown => "unknown",
            Self::SomeMonster => "monster",
            Self::SomeTreasure => "treasure",
            Self::Exactly(room) => room.name(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chart {
    known: Grid<Knowledge>,
    /// Whether every room's letter is given from the start and cannot be forgotten.
    pub revealed: bool,
    /// The player's own marks.
    pub marks: BTreeMap<Place, Mark>,
    /// The warps that have been tried: a cross for one that is not the Orb, and a star for one that
    /// has behaved like it.
    #[serde(default)]
    pub tried: BTreeMap<Place, Mark>,
}

impl Chart {
    pub fn new(revealed: bool) -> Self {
        let mut known = Grid::filled(Self::least(revealed));
        known[Place::ENTRANCE] = Knowledge::Exact;
        Self { known, revealed, marks: BTreeMap::new(), tried: BTreeMap::new() }
    }

    fn least(revealed: bool) -> Knowledge {
        if revealed { Knowledge::Letter } else { Knowledge::Unknown }
    }

    pub fn learn(&mut self, place: Place, knowledge: Knowledge) {
        self.known[place] = self.known[place].max(knowledge);
    }

    /// Forgets a room, and says whether that leaves a hole in the map.
    pub fn forget(&mut self, place: Place) -> bool {
        let before = std::mem::replace(&mut self.known[place], Self::least(self.revealed));
        before != Knowledge::Unknown && !self.revealed
    }

    /// Every room that has a mark, whether the player's own or a tried warp's.
    pub fn marked(&self) -> impl Iterator<Item = Place> {
        self.marks.keys().chain(self.tried.keys()).copied()
    }

    /// Whether a warp has been tried, and is not the Orb.
    pub fn rules_out(&self, place: Place) -> bool {
        self.tried.get(&place) == Some(&Mark::Cross)
    }
}

impl WizardsCastle {
    /// Where the player is, unless they are blind.
    pub(crate) fn position(&self) -> Option<Place> {
        (!self.hero.blind).then_some(self.at)
    }

    /// What is in the player's own room, which even the blind can tell.
    pub(crate) fn room(&self) -> Room {
        self.castle.rooms[self.at]
    }

    /// What the map shows. The blind see none of it, since watching it grow would tell them where
    /// they are; anyone else sees their own room, forgotten or not.
    pub(crate) fn sight(&self, place: Place) -> Sight {
        let knowledge = match self.position() {
            None => Knowledge::Unknown,
            Some(here) if here == place => Knowledge::Exact,
            Some(_) => self.chart.known[place],
        };
        Sight::of(self.castle.rooms[place], knowledge)
    }

    /// The letter of every room's [sight](Self::sight), in the order of [`Place::index`]. The line
    /// modes want this after every move, so it is made in one sweep.
    pub(crate) fn letters(&self) -> [u8; ROOMS] {
        let mut letters = [Sight::Unknown.letter(); ROOMS];
        if let Some(here) = self.position() {
            let (known, rooms) = (self.chart.known.values(), self.castle.rooms.values());
            for index in 0..ROOMS {
                if !matches!(known[index], Knowledge::Unknown) {
                    letters[index] = rooms[index].letter();
                }
            }
            letters[here.index()] = self.room().letter();
        }
        letters
    }

    /// The rooms that have this letter on the map of a player who can see it.
    pub(super) fn rooms_shown_as(&self, letter: u8) -> Vec<Place> {
        let (known, rooms) = (self.chart.known.values(), self.castle.rooms.values());
        let mut places = Vec::new();
        for index in 0..ROOMS {
            if !matches!(known[index], Knowledge::Unknown) && rooms[index].letter() == letter {
                places.push(Place::from_index(index));
            }
        }
        places
    }

    /// What the screen shows: the [sight](Self::sight) of a room, and the truth once the game is over.
    pub(crate) fn hindsight(&self, place: Place) -> Sight {
        if self.ending().is_some() {
            Sight::Exactly(self.castle.rooms[place])
        } else {
            self.sight(place)
        }
    }

    /// Where the relics lay that were never found, which only the ending may tell.
    pub(crate) fn relics_missed(&self) -> impl Iterator<Item = (Relic, Place)> {
        let hidden = Relic::ALL.iter().copied().zip([self.castle.runestaff, self.castle.orb]);
        hidden.filter(|&(relic, _)| self.ending().is_some() && Some(relic) > self.hero.relic)
    }

    /// Every castle of a plan starts with the same number, so this is no secret.
    pub(crate) fn monsters_left(&self) -> usize {
        self.castle.rooms.values().iter().filter(|room| room.letter() == b'M').count()
    }

    /// Whether the player has crossed a room off, or found that it is a warp and not the Orb.
    pub(crate) fn is_crossed_off(&self, place: Place) -> bool {
        self.chart.rules_out(place) || self.chart.marks.get(&place) == Some(&Mark::Cross)
    }

    /// The mark that the map shows on a room. The player's own comes first, unless it is a star on a
    /// warp that has turned out not to be the Orb.
    pub(crate) fn mark_at(&self, place: Place) -> Option<Mark> {
        self.position()?;
        match (self.chart.marks.get(&place), self.chart.tried.get(&place)) {
            (Some(Mark::Star), Some(Mark::Cross)) => Some(Mark::Cross),
            (own, tried) => own.or(tried).copied(),
        }
    }
}
