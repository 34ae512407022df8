//! Commands that only ask.

use diskette_shared::Tone;

use super::Errand;
use crate::{
    parser::{Act, Way},
    rules::{Attempt, Balk},
    state::HintsGiven,
    words::reply,
    world::Obstacle,
};

/// The cue for the screen to unroll the map.
pub struct MapAsked;

impl Errand<'_> {
    pub(super) fn report(&mut self, act: Act) {
        let game = &mut *self.game;
        match act {
            Act::Exits => self.host.say(game.exits_in_full()),
            Act::Inventory => self.host.say(game.pack_told()),
            Act::Attributes => self.host.say(
                game.fight.map_or_else(|| game.attributes_told(), |fight| game.fight_told(fight)),
            ),
            Act::Score => self.host.say(game.score_told()),
            Act::Help if game.is_fair() => {
                self.host.say(format!("{}\n{}", reply::HELP, reply::NUDGE))
            }
            Act::Help => {
                self.host.say(reply::NUDGE);
                if !game.is_interrupted() {
                    game.pass_turn(self.host);
                }
            }
            _ => game.show_room(true, self.host),
        }
    }

    pub(super) fn examine(&mut self, phrase: &[&str]) -> Attempt {
        if matches!(phrase, ["room" | "here" | "place" | "all" | "everything"] | [_, "room"]) {
            self.report(Act::Look);
            return Ok(());
        }
        for item in phrase.split(|&word| word == "and") {
            let told = match self.noun("examine", item, &[]) {
                Ok(noun) => self.game.noun_told(noun),
                Err(Balk::Vain(_)) if item.iter().all(|word| self.game.room_mentions(word)) => {
                    reply::NOTHING_MORE.to_owned()
                }
                Err(balk) => return Err(balk),
            };
            self.host.say(told);
        }
        Ok(())
    }

    pub(super) fn peer(&mut self, way: Option<Way>) -> Attempt {
        let way = self.straight(way)?;
        self.host.say(self.game.view(way));
        if self.game.plan().deadly_door(self.game.room) == Some(way) {
            self.mark_danger();
        }
        Ok(())
    }

    pub(super) fn sense(&mut self, phrase: &[&str]) -> Attempt {
        if !phrase.is_empty() && phrase != ["door"] {
            return self.examine(phrase);
        }
        self.host.say(self.game.clue_told().as_deref().unwrap_or(reply::NOTHING_SENSED));
        self.mark_danger();
        Ok(())
    }

    /// A deadly door goes on the map only once the player has taken notice of its warning.
    fn mark_danger(&mut self) {
        let game = &mut *self.game;
        let trap = game.plan().exits(game.room).find(|(_, beyond)| beyond.is_deadly());
        if let Some((_, trap)) = trap.filter(|_| game.is_fair())
            && game.shunned.insert(trap)
        {
            self.host.say_as(Tone::Aside, reply::DANGER_MARKED);
            self.left_a_trace = true;
        }
    }

    pub(super) fn map(&mut self) -> Attempt {
        if !self.game.is_fair() {
            return Err(Balk::Free(reply::NO_MAP.into()));
        }
        self.game.map_told().iter().for_each(|paragraph| self.host.say(paragraph));
        self.host.cue(MapAsked);
        Ok(())
    }

    pub(super) fn hint(&mut self) -> Attempt {
        let game = &mut *self.game;
        if !game.is_fair() || game.ending.is_some() {
            return Err(Balk::Free(
                if game.is_fair() { reply::OVER } else { reply::NO_HINTS }.into(),
            ));
        }
        // Once a room's deadly door has been spelt out, asking on there is about the way onward.
        let given = game.memory.hint;
        let past_danger = given.is_some_and(|given| {
            given.room == game.room
                && given.about != Obstacle::Fight
                && (given.about != Obstacle::Danger || given.count == 3)
        });
        let advice = game.advice(!past_danger);
        let continues = |given: &HintsGiven| {
            given.about == advice.obstacle
                && (given.about != Obstacle::Danger || given.room == game.room)
        };
        let count = given.filter(continues).map_or(1, |given| (given.count + 1).min(3));
        game.memory.hint = Some(HintsGiven { about: advice.obstacle, room: game.room, count });
        self.host.say(game.hint_told(&advice, count));
        if advice.obstacle == Obstacle::Danger && count == 3 {
            self.mark_danger();
        }
        Ok(())
    }
}
