//! Whether a loaded game is one that could have been played.

use std::collections::BTreeSet;

use super::{Attributes, Chateau, Ending, Pack};
use crate::world::{Riddle, Room, Thing};

impl Chateau {
    /// Every name in a save is known to be real by now. This checks how they go together.
    pub(crate) fn soundness(&self) -> Result<(), String> {
        self.plan().check().map_err(|why| format!("its castle cannot be built: {why}"))?;
        let in_range = |all: Attributes| all.each().all(|(_, value)| value <= Attributes::MOST);
        let things: Vec<_> = self.pack.things().chain(self.lying.keys().copied()).collect();
        let lairs: BTreeSet<_> = self.lairs.values().collect();
        let is_to_be_had = |thing: Thing| things.contains(&thing) || self.giver_of(thing).is_some();
        let has_key = |lock: &Room| lock.opened_by().is_some_and(is_to_be_had);
        let fits_its_rules = if self.has_riddles() {
            self.open_riddles().flat_map(Riddle::wants).all(is_to_be_had)
                && self.riddles.hints.values().all(|count| (1..=3).contains(count))
        } else {
            self.riddles.is_blank()
                && self.pack.slots() == Pack::SLOTS
                && things.iter().all(|thing| thing.is_of_1983())
        };
        let way_back = self.came_from.and_then(|room| self.plan().way_between(self.room, room));
        let hemmed_in = self.is_locked() || self.dwarf_is_in(self.room);
        let ending_here = self
            .room
            .fate
            .as_ref()
            .map(|_| if self.room.is_deadly() { Ending::Trapped } else { Ending::Escaped });
        let rooms_ending =
            self.ending.filter(|end| matches!(end, Ending::Trapped | Ending::Escaped));
        let fight_is_sound = self.fight.is_none_or(|fight| {
            self.monster() == Some(fight.monster)
                && in_range(fight.attributes)
                && self.ending.is_none()
        });
        let tests = [
            (in_range(self.attributes), "an attribute is above 20"),
            (
                usize::from(self.kills) <= self.monsters_gone(),
                "it counts more kills than dead monsters",
            ),
            (self.visited.contains(&self.room), "the walker is in a room never visited"),
            (self.shunned.iter().all(|room| room.is_deadly()), "a safe door is crossed out"),
            (ending_here == rooms_ending, "its ending does not belong to its room"),
            (
                things.iter().collect::<BTreeSet<_>>().len() == things.len(),
                "an object is in two places",
            ),
            (!self.pack.things().any(Thing::is_chest), "a chest is in the pack"),
            (lairs.len() == self.lairs.len(), "two creatures share a room"),
            (self.locked.iter().all(has_key), "a shut lock has no key"),
            (fits_its_rules, "its objects and riddles do not go with its rules"),
            (!hemmed_in || way_back.is_some(), "the walker came in by no door"),
            (fight_is_sound, "its fight is with nothing in the room"),
            (self.memory.is_sound(), "it remembers a command that nobody could have typed"),
        ];
        tests.into_iter().find(|(passed, _)| !passed).map_or(Ok(()), |(_, fault)| Err(fault.into()))
    }
}
