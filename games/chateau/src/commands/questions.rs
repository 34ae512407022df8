//! Commands that only ask.

use diskette_shared::Tone;

use super::Errand;
use crate::{
    parser::{Act, GRAMMAR, Noun, Way},
    rules::{Attempt, Balk},
    words::{reply, slip},
    world::STORY,
};

/// The cue for the screen to unroll the map.
pub struct MapAsked;

fn is_whole_room(phrase: &[&str]) -> bool {
    matches!(phrase, ["room" | "here" | "place" | "all" | "everything"] | [_, "room"])
}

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
            Act::Riddles => self.host.say(game.riddles_told()),
            Act::Pronouns => self.host.say(slip::pronouns(game.memory.it.as_deref())),
            Act::Help if game.has_riddles() => self.host.say(reply::RIDDLE_HELP),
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

    pub(super) fn aside(&mut self, verb: &str) {
        let answer = STORY.asides.answer(verb, &[]).unwrap_or_default();
        self.host.say(answer.replace("{version}", env!("CARGO_PKG_VERSION")));
    }

    pub(super) fn set_verbose(&mut self, verbose: bool) {
        self.game.memory.verbose = verbose;
        self.host.say(if verbose { slip::VERBOSE } else { slip::BRIEF });
    }

    pub(super) fn examine(&mut self, phrase: &[&str]) -> Attempt {
        if is_whole_room(phrase) {
            self.report(Act::Look);
            return Ok(());
        }
        let group =
            self.game.memory.it.clone().filter(|it| phrase == ["them"] && it.contains(" and "));
        let named: Vec<_> =
            group.as_ref().map_or_else(|| phrase.to_vec(), |it| it.split(' ').collect());
        for item in named.split(|&word| word == "and") {
            let told = self.description(item)?;
            self.host.say(told);
            if self.game.has_riddles() && self.is_a_warning(item) {
                self.mark_danger();
            }
        }
        if group.is_some() {
            self.game.memory.it = group;
        }
        Ok(())
    }

    /// Whether a phrase names scenery whose description points at the deadly door.
    fn is_a_warning(&self, phrase: &[&str]) -> bool {
        matches!(self.game.meanings(phrase)[..], [Noun::Scenery(text)] if text.to_lowercase().contains("{danger}"))
    }

    fn description(&mut self, phrase: &[&str]) -> Attempt<String> {
        let phrase = self.subject_of(phrase);
        let it = self.game.memory.it.clone().filter(|_| phrase == ["it"]);
        let words = it.as_ref().map_or_else(|| phrase.to_vec(), |it| it.split(' ').collect());
        // Such as "doorpost", which only the description of the Calopus has.
        let is_part =
            self.game.meanings(&words).is_empty() && self.game.whole_with_part(&words).is_some();
        match self.noun("examine", phrase, &[]) {
            Ok(owner) if is_part && !matches!(words[..], ["it" | "them" | "him" | "her"]) => {
                Ok(self.game.part_told(owner, &words))
            }
            Ok(noun) => Ok(self.game.noun_told(noun)),
            Err(Balk::Vain(_)) if phrase.iter().all(|word| self.game.room_mentions(word)) => {
                Ok(reply::NOTHING_MORE.to_owned())
            }
            Err(balk) => Err(balk),
        }
    }

    /// The sign, of "sign on wall". The phrase is left whole if that comes to the same thing.
    fn subject_of<'a>(&self, phrase: &'a [&'a str]) -> &'a [&'a str] {
        let mut pieces = phrase.split(|word| GRAMMAR.is_preposition(word));
        let Some(first) = pieces.find(|piece| !piece.is_empty()) else { return phrase };
        let meant = |phrase| self.meanings("examine", phrase, &[]).ok();
        let is_better =
            first.len() < phrase.len() && meant(first).is_some() && meant(first) != meant(phrase);
        if is_better { first } else { phrase }
    }

    pub(super) fn look_under(&mut self, phrase: &[&str]) -> Attempt {
        if !is_whole_room(phrase) {
            for item in phrase.split(|&word| word == "and") {
                self.description(item)?;
            }
        }
        self.host.say(reply::NOTHING_HIDDEN);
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
    pub(super) fn mark_danger(&mut self) {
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
}
