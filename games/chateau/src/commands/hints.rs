//! Chooses what a hint is about, and how plain it is.

use super::Errand;
use crate::{
    parser::is_about,
    rules::{Attempt, Balk},
    state::{Chateau, HintsGiven},
    words::reply,
    world::{Obstacle, Riddle},
};

impl Chateau {
    /// The riddle that is named, or else one here. One that cannot be solved yet is passed over
    /// once its hints are used up, so that asking on leads to what it needs.
    fn riddle_to_hint_at(&self, topic: &[&str]) -> Option<Riddle> {
        let mut met = self.riddles_met().into_iter().map(|(riddle, _)| riddle);
        if let Some(named) = met.find(|&riddle| topic.iter().any(|word| is_about(word, riddle))) {
            return Some(named);
        }
        let has_more =
            |&riddle: &Riddle| self.is_equipped_for(riddle) || self.riddles.hints_for(riddle) < 3;
        self.riddles_here().find(has_more).filter(|_| self.fight.is_none())
    }
}

impl Errand<'_> {
    pub(super) fn hint(&mut self, topic: &[&str]) -> Attempt {
        let game = &mut *self.game;
        if !game.is_fair() || game.ending.is_some() {
            return Err(Balk::Free(
                if game.is_fair() { reply::OVER } else { reply::NO_HINTS }.into(),
            ));
        }
        let is_named = |riddle: Riddle| topic.iter().any(|word| is_about(word, riddle));
        if game.riddles.solved.iter().copied().any(is_named) && !game.open_riddles().any(is_named) {
            return Err(Balk::Free(reply::SOLVED_ALREADY.into()));
        }
        if let Some(riddle) = game.riddle_to_hint_at(topic) {
            let step = (game.riddles.hints_for(riddle) + 1).min(3);
            game.riddles.hints.insert(riddle, step);
            self.host.say(game.riddle_hint_told(riddle, step));
            return Ok(());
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
