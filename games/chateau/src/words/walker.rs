//! Tells how the player stands: attributes, pack, score and hints.

use diskette_shared::text::{capital, count, list, thousands};

use super::reply;
use crate::{
    state::{Advice, Chateau, Ending, Pack, Question, Reckoning, Rules},
    world::{Room, STORY, Thing},
};

impl Chateau {
    pub(crate) fn attributes_told(&self) -> String {
        let each = self.attributes.each().map(|(each, value)| format!("{} {value}", each.name()));
        format!("{}.", each.collect::<Vec<_>>().join(", "))
    }

    pub(crate) fn pack_told(&self) -> String {
        let things: Vec<_> = self.pack.things().map(Thing::indefinite).collect();
        if things.is_empty() {
            return reply::PACK_EMPTY.to_owned();
        }
        let worth = match self.pack.treasure() {
            0 => String::new(),
            treasure => format!(", worth {}", thousands(treasure)),
        };
        let space = match Pack::SLOTS.saturating_sub(things.len()) {
            _ if self.has_riddles() => String::new(),
            0 => " The pack is full.".to_owned(),
            free => format!(" There is room for {free} more."),
        };
        format!("You carry {}{worth}.{space}", list(&things))
    }

    pub(crate) fn score_told(&self) -> String {
        if self.ending.is_some() {
            return self.verdict();
        }
        let points = self.reckoning();
        let mut parts = vec![
            format!("{} for treasure", thousands(points.treasure)),
            format!("{} for {}", points.kills, count(self.kills, "kill")),
            format!("{} for attributes", points.attributes),
        ];
        let mut prospect = "100; any other end divides it".to_owned();
        if self.has_riddles() {
            parts.insert(
                0,
                format!("{} for {} riddles", thousands(points.riddles), self.riddle_tally()),
            );
            prospect = format!(
                "{}; any other end leaves a tenth",
                thousands(Reckoning::ESCAPE_FROM_RIDDLES)
            );
        }
        format!(
            "After {} your score is {}: {}. Getting out adds {prospect}.",
            count(self.turn, "turn"),
            thousands(points.total()),
            list(&parts),
        )
    }

    /// The last line of a finished game.
    pub(crate) fn verdict(&self) -> String {
        let rank = self.homecoming().map(|home| format!(" Rank: {}.", home.rank));
        let mut deeds = count(self.kills, "kill");
        if self.has_riddles() {
            let hints = count(self.riddles.hints_taken(), "hint");
            deeds = format!("{} riddles solved, {hints}, {deeds}", self.riddle_tally());
        }
        format!(
            "{} after {}, with {deeds} and treasure worth {}. Final score: {}.{}",
            capital(self.fate().map_or("", |fate| &fate.epitaph)),
            count(self.turn, "turn"),
            thousands(self.pack.treasure()),
            thousands(self.score()),
            rank.unwrap_or_default(),
        )
    }

    pub(crate) fn resigning_asked(&self) -> &'static str {
        if self.has_riddles() { reply::REALLY_RESIGN_RIDDLES } else { reply::REALLY_RESIGN }
    }

    /// What a player may do once the game is over.
    pub(crate) fn what_next(&self) -> String {
        let undo = "Type \"undo\" to think better of it, or \"restart\".";
        match (self.ending, self.rules) {
            (Some(Ending::Escaped), _) => {
                let safe = || Room::all().filter(|room| !room.is_deadly());
                let seen = safe().filter(|room| self.visited.contains(room)).count();
                format!(
                    "You saw {seen} of the {} safe rooms. Type \"restart\" to go back in.",
                    safe().count()
                )
            }
            (Some(Ending::Exhausted), Rules::Fair) => {
                format!("{undo} With the option rules=gentle you can explore and never wear out.")
            }
            _ => undo.to_owned(),
        }
    }

    /// What the panels of the full screen show. Every later change to an attribute is told as it
    /// happens, so the whole list is read out only at the start, and spares a listener after that.
    /// A fight's stakes, likewise, are read out once.
    pub(crate) fn panels_told(&self) -> String {
        match self.fight {
            Some(fight) if fight.heard => String::new(),
            Some(fight) => format!("{} \"Stats\" repeats this.", self.fight_told(fight)),
            None if self.has_riddles() => String::new(),
            None if self.turn == 0 && self.memory.again.is_none() && self.ending.is_none() => {
                self.attributes_told()
            }
            None => String::new(),
        }
    }

    /// All that a returning player needs in order to go on.
    pub(crate) fn situation_told(&self) -> String {
        let mut told: Vec<_> =
            self.room_told(true, None).into_iter().map(|(_, text)| text).collect();
        match self.fight {
            _ if self.ending.is_some() => told.push(self.verdict()),
            Some(fight) => told.extend([self.pack_told(), self.fight_recalled(fight)]),
            None if self.has_riddles() => told.extend([self.pack_told(), self.riddles_told()]),
            None => told.extend([self.pack_told(), self.attributes_told()]),
        }
        told.extend(match self.memory.question {
            Some(Question::Resign) => Some(self.resigning_asked().to_owned()),
            Some(Question::Restart) => Some(reply::REALLY_RESTART.to_owned()),
            _ => None,
        });
        told.join("\n")
    }

    /// One of an obstacle's three hints, counted from 1.
    pub(crate) fn hint_told(&self, advice: &Advice, step: u8) -> String {
        let route: Vec<_> = advice.route.iter().map(|(way, _)| way.name()).collect();
        let hint = STORY.hints[&advice.obstacle][usize::from(step) - 1]
            .replace("{key}", &advice.key.map(Thing::name).unwrap_or_default())
            .replace("{goal}", &advice.goal.name)
            .replace("{route}", &route.join(", "))
            .replace("{pair}", &advice.pair.map(|pair| pair.to_string()).unwrap_or_default());
        format!("Hint {step} of 3: {}", self.oriented(&hint))
    }
}
