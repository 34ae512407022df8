//! Commands that go somewhere, or stay put.

use super::Errand;
use crate::{
    parser::{Act, GRAMMAR, Sentence, Way, is_stairs, mentions, room_fits, way_named},
    rules::{Attempt, Balk},
    words::{
        reply::{self, Parting},
        slip,
    },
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
            ["through" | "by" | "past" | "along" | "into", noun @ ..]
                if self.meanings("examine", noun, &[]).is_ok() => {}
            _ => drop(self.meanings("examine", by, &[])?),
        }
        let way = self.straight(way)?;
        let is_stairway = |word: &&str| {
            is_stairs(word)
                || ["it", "shaft", "rungs", "door"].contains(word)
                || GRAMMAR.is_preposition(word)
        };
        if !way.is_level() && !by.last().is_none_or(is_stairway) {
            return Err(reply::UNCLIMBABLE.into());
        }
        self.game.walk(way, self.host)
    }

    /// Any deed in a fight. Among the riddles one may leave it, and otherwise none is allowed.
    pub(super) fn flee(&mut self, sentence: Sentence) -> Attempt {
        match sentence.act {
            _ if !self.game.has_riddles() => Err(Balk::Free(reply::NO_FLEEING.into())),
            Act::Walk => self.walk(sentence.way, sentence.thing),
            Act::Back => self.back(),
            Act::Out | Act::Visit if sentence.thing.is_empty() => self.back(),
            _ => Err(Balk::Free(reply::FIGHT_OR_FLEE.into())),
        }
    }

    pub(super) fn climb(&mut self, phrase: &[&str]) -> Attempt {
        if phrase.last().is_some_and(|word| !is_stairs(word)) {
            self.check_in_sight(phrase)?;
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

    /// Takes the only door. The hut has none but the storm's, and its ladder is not a way out.
    fn out(&mut self) -> Attempt {
        if self.game.room == Room::start() {
            return Err(reply::STORM.into());
        }
        let exits: Vec<_> = self.game.plan().exits(self.game.room).collect();
        if let [(only, _)] = exits[..] {
            return self.game.walk(only, self.host);
        }
        self.ask_the_way();
        Ok(())
    }

    fn ask_the_way(&mut self) {
        self.host.say(format!("{} {}", slip::WHICH_WAY, self.game.exits_told()));
    }

    /// "Out" and "avoid the wolf" leave. To follow something, or to sneak past it, needs a direction.
    pub(super) fn slip_away(&mut self, verb: &str, phrase: &[&str]) -> Attempt {
        let is_leaving = match verb {
            "follow" => false,
            "avoid" | "dodge" => self.check_in_sight(phrase).is_ok(),
            _ => phrase.is_empty(),
        };
        if is_leaving {
            return self.out();
        }
        self.ask_the_way();
        Ok(())
    }

    /// Leaves the room that is named, or leaves an object behind.
    pub(super) fn leave(&mut self, verb: &str, phrase: &[&str]) -> Attempt {
        let carried: Vec<_> = self.game.pack.things().collect();
        let is_carried = !self.game.meanings_among(&carried, phrase).is_empty();
        let is_place = matches!(phrase, [.., "room" | "here" | "castle"])
            || (verb != "leave" && matches!(phrase, [.., "door" | "doorway"]))
            || (!phrase.is_empty() && room_fits(self.game.room, phrase).is_some());
        if is_place && !is_carried {
            self.out()
        } else if verb == "leave" {
            self.put_down(phrase, &[], Parting::Drop)
        } else {
            self.check_in_sight(phrase)?;
            Err(reply::NOT_INSIDE.into())
        }
    }

    /// "Go to" a room already visited, or an object left in one.
    pub(super) fn visit(&mut self, verb: &str, phrase: &[&str]) -> Attempt {
        let game = &*self.game;
        let in_sight = !game.meanings(phrase).is_empty();
        let is_entering = matches!(verb, "enter" | "in" | "get" | "jump");
        let is_going = !matches!(verb, "move" | "find");
        match phrase {
            [] if is_entering || verb == "find" => {
                self.ask_the_way();
                return Ok(());
            }
            [] => return self.out(),
            [.., "door" | "doorway" | "arch" | "exit"] if is_going => return self.out(),
            [word]
                if is_going
                    && is_stairs(word)
                    && in_sight
                    && game.plan().stairs(game.room).is_some() =>
            {
                return self.climb(phrase);
            }
            _ => {}
        }
        let mut places = self.places_named(phrase);
        if in_sight && (verb == "move" || room_fits(game.room, phrase).is_none()) {
            places.retain(|&room| room != game.room);
        }
        match places[..] {
            [room] => self.game.travel(room, self.host),
            [] if in_sight && verb == "move" => self.shrug("push", &[]),
            [] if in_sight && is_entering => Err(reply::NO_GETTING_IN.into()),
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
        if rooms.is_empty() {
            let met = game.riddles_met().into_iter();
            let named =
                met.filter(|&(riddle, _)| phrase.iter().all(|word| mentions(riddle.name(), word)));
            rooms.extend(named.map(|(_, room)| room));
            rooms.dedup();
        }
        if rooms.len() > 1 {
            rooms.retain(|&room| room != game.room);
        }
        rooms
    }

    pub(super) fn wait(&mut self, words: &[&str]) -> Attempt {
        self.check_known(words)?;
        self.host.say(self.game.room.waiting.as_deref().unwrap_or(reply::WAITED));
        self.game.pass_turn(self.host);
        Ok(())
    }
}
