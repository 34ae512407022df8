//! Commands about several objects at once: lists, "all" and "them".

use diskette_shared::Tone;

use super::{Errand, naming::which};
use crate::{
    parser::{Act, Clause, GRAMMAR, Noun},
    rules::{Attempt, Balk},
    words::slip,
    world::Thing,
};

/// No list is longer than this outside the riddles, since no room holds more.
const MOST_TAKEN: usize = 3;

impl Errand<'_> {
    /// Does a deed to each thing that a phrase lists, going on past those that fail. With no noun
    /// it is done to the only thing in `likely`.
    pub(super) fn each(
        &mut self,
        verb: &'static str,
        phrase: &[&str],
        likely: &[Thing],
        if_none: &str,
        deed: impl Fn(&mut Self, Noun) -> Attempt,
    ) -> Attempt {
        let group = if phrase == ["them"] { self.group(verb) } else { None };
        let is_group = group.is_some();
        let spelt_out = match (phrase, likely) {
            _ if is_group => group,
            ([], [_, _, ..]) => return Err(which(verb, phrase, likely)),
            ([], _) => Some(likely.to_vec()),
            _ => self.all_of(phrase, likely)?,
        };
        let names: Vec<_> = spelt_out.iter().flatten().map(|thing| thing.name()).collect();
        let items: Vec<Vec<&str>> = match spelt_out {
            Some(_) => names.iter().map(|name| name.split(' ').collect()).collect(),
            None => phrase.split(|&word| word == "and").map(<[_]>::to_vec).collect(),
        };
        if items.is_empty() {
            return Err(if likely.is_empty() { if_none } else { slip::LEAVES_NOTHING }.into());
        }
        let mut failures = Vec::new();
        let mut handled = Vec::new();
        for item in items {
            if self.game.is_interrupted() {
                failures.extend(self.game.fight.map(|_| slip::REST_DROPPED.to_owned()));
                break;
            }
            match self.noun(verb, &item, likely).and_then(|noun| deed(self, noun)) {
                Ok(()) => handled.extend(self.game.memory.it.clone()),
                Err(Balk::Vain(why) | Balk::Free(why)) => failures.push(why),
                Err(question) => {
                    for why in failures {
                        self.host.say_as(Tone::Aside, why);
                    }
                    return Err(question);
                }
            }
        }
        // Recorded games remember only the last of a list, and their moves are checked against that.
        if handled.len() > 1 && (is_group || self.game.has_riddles()) {
            self.game.memory.it = Some(handled.join(" and "));
        }
        failures.dedup();
        if failures.is_empty() { Ok(()) } else { Err(failures.join(" ").into()) }
    }

    /// The objects for which "them" stands, if there are several.
    fn group(&mut self, verb: &str) -> Option<Vec<Thing>> {
        let it = self.game.memory.it.clone()?;
        let remembered: Vec<_> = Thing::all()
            .filter(|thing| it.split(" and ").any(|name| name == thing.name()))
            .collect();
        let things = match remembered[..] {
            [last] if !self.game.has_riddles() => self.last_list(verb, last)?,
            _ => remembered,
        };
        (things.len() > 1).then_some(things)
    }

    /// Works out what the last command took or dropped, from its words and its `last` object.
    fn last_list(&mut self, verb: &str, last: Thing) -> Option<Vec<Thing>> {
        let game = &*self.game;
        let clause = Clause::new(game.memory.again.as_deref()?);
        let mut words = clause.words();
        let first = words.first_mut()?;
        *first = GRAMMAR.verb(first)?;
        let sentence = GRAMMAR.parse(&words)?;
        let mut things: Vec<_> = match sentence.act {
            Act::Take => game.pack.things().collect(),
            Act::Drop | Act::Throw => {
                game.things_here().filter(|thing| !thing.is_chest()).collect()
            }
            _ => return None,
        };
        let Some(all) = self.all_of(sentence.thing, &things).ok()? else {
            let items = sentence.thing.split(|&word| word == "and");
            return Some(items.flat_map(|item| game.meanings_among(&things, item)).collect());
        };
        if sentence.act != Act::Take {
            return Some(all);
        }
        // "All" takes things in their order, each into the lowest free slot. What was already
        // carried may fit that pattern too, so where it matters the player is asked.
        things = all
            .into_iter()
            .take_while(|&thing| thing != last)
            .filter(|&thing| thing < last)
            .collect();
        things.push(last);
        things.drain(..things.len().saturating_sub(MOST_TAKEN));
        if things.len() > 2 || (things.len() == 2 && last.key().ends_with('s')) {
            let names: Vec<_> = things.iter().map(|thing| thing.name()).collect();
            self.host.ask_first(slip::really_all(verb, &names));
        }
        Some(things)
    }

    /// Spells out "all", "all keys" and "all but the axe and gems" as a list of `things`. Any other
    /// phrase gives `None`.
    fn all_of(&self, phrase: &[&str], things: &[Thing]) -> Attempt<Option<Vec<Thing>>> {
        let ["all" | "everything" | "both", rest @ ..] = phrase else { return Ok(None) };
        let but = rest.iter().position(|word| matches!(*word, "but" | "except"));
        let (kind, spared) = but.map_or((rest, &[][..]), |but| (&rest[..but], &rest[but + 1..]));
        let mut chosen =
            if kind.is_empty() { things.to_vec() } else { self.several(kind, things)? };
        let spared = spared.strip_prefix(&["for"]).unwrap_or(spared);
        if but.is_some() && spared.is_empty() {
            return Err(Balk::Free(slip::BUT_WHAT.into()));
        }
        for phrase in spared.split(|&word| word == "and").filter(|phrase| !phrase.is_empty()) {
            let spared = self.several(phrase, things)?;
            chosen.retain(|thing| !spared.contains(thing));
        }
        Ok(Some(chosen))
    }

    /// Those of `things` that a phrase covers, in the singular or the plural.
    fn several(&self, phrase: &[&str], things: &[Thing]) -> Attempt<Vec<Thing>> {
        let singular: Vec<_> = phrase.iter().map(|word| word.trim_end_matches('s')).collect();
        let meant = self.meanings("take", phrase, things);
        let meant =
            meant.or_else(|balk| self.meanings("take", &singular, things).map_err(|_| balk))?;
        Ok(things.iter().copied().filter(|&thing| meant.contains(&Noun::Thing(thing))).collect())
    }
}
