//! Where `go to` goes.

use std::fmt;

use super::{
    Command, Creature, Mark, Objection, Place, Relic, Room, Sight, WizardsCastle, route::Nerve,
};

/// A room, or a kind of room of which the nearest will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Place(Place),
    Room(Room),
    /// The mildest on the map, and not the nearest.
    Monster,
    Star,
}

impl Goal {
    pub const ENTRANCE: Self = Self::Room(Room::Entrance);

    /// Reads the words after "go to", unless they are numbers.
    pub fn named(words: &[&str]) -> Option<Self> {
        let is_filler = |word: &&str| ["the", "a", "an", "nearest", "next"].contains(word);
        let words: Vec<_> = words.iter().copied().skip_while(is_filler).collect();
        let room = match words.join(" ").as_str() {
            "monster" => return Some(Self::Monster),
            "star" => return Some(Self::Star),
            "home" | "exit" | "door" => Room::Entrance,
            "shop" => Room::VENDOR,
            "up" | "upstairs" | "up stairs" => Room::StairsUp,
            "down" | "downstairs" | "down stairs" | "stairs" => Room::StairsDown,
            "crystal" => Room::CrystalOrb,
            name => Room::all().find(|room| room.name().eq_ignore_ascii_case(name))?,
        };
        Some(Self::Room(room))
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(at) => write!(out, "{} {} {}", at.x(), at.y(), at.level()),
            Self::Room(room) => out.write_str(room.name()),
            Self::Monster => out.write_str("monster"),
            Self::Star => out.write_str("star"),
        }
    }
}

/// The room that a goal stands for, and the moves that lead there.
pub struct Course {
    pub place: Place,
    pub moves: Vec<Command>,
}

impl WizardsCastle {
    /// The course that `go to` would take: a safe one if there is any.
    pub(crate) fn course(&self, goal: Goal) -> Result<Course, Objection> {
        let here = self.position().ok_or(Objection::CannotSeeMap)?;
        if let Goal::Place(place) = goal {
            self.require_inside(place)?;
        }
        if self.is_at(goal) {
            return Err(Objection::AlreadyThere);
        }
        let mut known = self.candidates(goal, here);
        if known.is_empty() {
            let is_here = self.fits(goal, here);
            return Err(if is_here { Objection::AlreadyThere } else { Objection::NotOnMap(goal) });
        }
        known.sort_by_key(|&place| self.preference(goal, place));
        if self.hero.relic == Some(Relic::Runestaff) {
            let place = known[0];
            return Ok(Course { place, moves: vec![Command::Teleport(Some(place))] });
        }
        // With the fire behind, there is no time to go far round a fight.
        let safe = if self.is_awake() { None } else { self.best_of(&known, goal, Nerve::Wary) };
        safe.or_else(|| self.best_of(&known, goal, Nerve::Bold)).ok_or(Objection::NoRoute)
    }

    /// The nearest of the most preferred rooms that can be reached. `known` is in order of
    /// preference.
    fn best_of(&self, known: &[Place], goal: Goal, nerve: Nerve) -> Option<Course> {
        let best = self.preference(goal, *known.first()?);
        let is_best = |place| known.contains(&place) && self.preference(goal, place) == best;
        let ways = self.search(nerve, &is_best);
        let reached = ways.rooms.iter().copied().filter(|place| known.contains(place));
        let place = reached.min_by_key(|&place| self.preference(goal, place))?;
        Some(Course { place, moves: ways.to(place) })
    }

    /// Whether `go to` would set out, and meet no fight on the way unless it is the way home.
    pub(super) fn can_go_to(&self, goal: Goal) -> bool {
        let Some(here) = self.position().filter(|_| !self.is_at(goal)) else { return false };
        let known = self.candidates(goal, here);
        let nerve = if goal == Goal::ENTRANCE { Nerve::Bold } else { Nerve::Wary };
        !known.is_empty()
            && (self.hero.relic == Some(Relic::Runestaff)
                || self.nearest(nerve, &|place| known.contains(&place)).is_some())
    }

    /// Whether the player stands at a goal of which there is no point in seeking another.
    fn is_at(&self, goal: Goal) -> bool {
        let is_final = matches!(
            goal,
            Goal::Place(_) | Goal::Room(Room::Entrance | Room::StairsUp | Room::StairsDown)
        );
        is_final && self.fits(goal, self.at)
    }

    /// The rooms that will do, but for the player's own.
    fn candidates(&self, goal: Goal, here: Place) -> Vec<Place> {
        let mut places = match goal {
            Goal::Place(place) => vec![place],
            Goal::ENTRANCE => vec![Place::ENTRANCE],
            Goal::Star => self.chart.marked().collect(),
            Goal::Monster => self.rooms_shown_as(b'M'),
            Goal::Room(room) => self.rooms_shown_as(room.letter()),
        };
        places.retain(|&place| place != here && self.fits(goal, place));
        places
    }

    /// Less is better: a warp with a star, then the player's own level, then the mildest monster.
    fn preference(&self, goal: Goal, place: Place) -> (bool, bool, Creature) {
        let is_suspect = goal == Goal::Room(Room::Warp) && self.mark_at(place) == Some(Mark::Star);
        let menace = match self.sight(place) {
            Sight::Exactly(Room::Creature(creature)) => creature,
            _ => Creature::Dragon,
        };
        (!is_suspect, place.level() != self.at.level(), menace)
    }

    /// Whether a room will do. One that is crossed off or marked as a danger is passed over.
    fn fits(&self, goal: Goal, place: Place) -> bool {
        let is_wanted = || matches!(self.mark_at(place), None | Some(Mark::Star));
        match goal {
            Goal::Place(goal) => place == goal,
            Goal::ENTRANCE => place == Place::ENTRANCE,
            Goal::Star => self.mark_at(place) == Some(Mark::Star),
            Goal::Monster => self.sight(place).letter() == b'M' && is_wanted(),
            Goal::Room(room) if self.sight(place) != Sight::Exactly(room) => false,
            Goal::Room(Room::Warp) => {
                self.plan.orb_levels().contains(&place.level()) && is_wanted()
            }
            Goal::Room(Room::StairsUp | Room::StairsDown) => {
                place.level() == self.at.level() && is_wanted()
            }
            Goal::Room(_) => is_wanted(),
        }
    }
}
