//! Commands that go somewhere, or stay put.

use super::Errand;
use crate::{
    parser::{Way, is_stairs, room_fits, way_named},
    rules::{Attempt, Balk},
    words::{reply, slip},
    world::{Direction, Room, Thing},
};

impl Errand<'_> {
    pub(super) fn straight(&self, way: Option<Way>) -> Attempt<Direction> {
        match way {
            Some(Way::Straight(way)) => Ok(way),
            _ => Err(format!("{} {}", reply::NO_DIAGONALS, self.game.exits_told()).into()),
        }
    }

    /// `by` is whatever followed the direction, as in "down the ladder".
    pub(super) fn walk(&mut self, way: Option<Way>, by: &[&str]) -> Attempt {
        match by {
            [second, ..] if way_named(second).is_some() => {
                return Err(slip::ONE_WAY_AT_A_TIME.into());
            }
            [] => {}
            [.., last] if is_stairs(last) => {}
            _ => drop(self.meanings("examine", by, &[])?),
        }
        self.game.walk(self.straight(way)?, self.host)
    }

    pub(super) fn climb(&mut self, phrase: &[&str]) -> Attempt {
        if phrase.last().is_some_and(|word| !is_stairs(word)) {
            self.meanings("climb", phrase, &[])?;
            if phrase != ["it"] {
                return Err(reply::UNCLIMBABLE.into());
            }
        }
        let (way, _) = self.game.plan().stairs(self.game.room).ok_or(reply::NOTHING_TO_CLIMB)?;
        self.game.walk(way, self.host)
    }

    pub(super) fn back(&mut self) -> Attempt {
        let game = &mut *self.game;
        let way = game.came_from.and_then(|room| game.plan().way_between(game.room, room));
        game.walk(way.ok_or(reply::NO_WAY_BACK)?, self.host)
    }

    pub(super) fn out(&mut self) -> Attempt {
        let exits: Vec<_> = self.game.plan().exits(self.game.room).collect();
        if let [(only, _)] = exits[..] {
            return self.game.walk(only, self.host);
        }
        self.host.say(format!("{} {}", slip::WHICH_WAY, self.game.exits_told()));
        Ok(())
    }

    /// "Go to" a room already visited, or an object left in one.
    pub(super) fn visit(&mut self, phrase: &[&str]) -> Attempt {
        let game = &*self.game;
        let in_sight = !game.meanings(phrase).is_empty();
        match phrase {
            [] | [.., "door" | "doorway" | "arch" | "exit"] => return self.out(),
            [word] if is_stairs(word) && in_sight && game.plan().stairs(game.room).is_some() => {
                return self.climb(phrase);
            }
            _ => {}
        }
        match self.places_named(phrase)[..] {
            [room] => self.game.travel(room, self.host),
            [] if in_sight => Err(reply::RIGHT_HERE.into()),
            [] => Err(match phrase.iter().find(|word| !game.knows_word(word)) {
                Some(word) => game.unknown(word).into(),
                None => reply::NEVER_BEEN.into(),
            }),
            ref rooms => {
                let names: Vec<_> = rooms.iter().map(|room| room.name.clone()).collect();
                let question = slip::which("go to", &names);
                Err(Balk::Unclear { question, verb: "go", noun: String::new() })
            }
        }
    }

    fn places_named(&self, phrase: &[&str]) -> Vec<Room> {
        let game = &*self.game;
        let fits =
            || game.visited.iter().filter_map(|&room| Some((room_fits(room, phrase)?, room)));
        let closest = fits().map(|(whole, _)| whole).max();
        let mut rooms: Vec<_> =
            fits().filter(|&(whole, _)| Some(whole) == closest).map(|(_, room)| room).collect();
        if rooms.is_empty() {
            let seen = game.lying.iter().filter(|(_, room)| game.visited.contains(room));
            let seen: Vec<Thing> = seen.map(|(&thing, _)| thing).collect();
            rooms.extend(game.meanings_among(&seen, phrase).iter().map(|thing| game.lying[thing]));
            rooms.dedup();
        }
        if rooms.len() > 1 {
            rooms.retain(|&room| room != game.room);
        }
        rooms
    }

    pub(super) fn wait(&mut self) {
        self.host.say(self.game.room.waiting.as_deref().unwrap_or(reply::WAITED));
        self.game.pass_turn(self.host);
    }
}
