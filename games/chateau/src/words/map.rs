//! The automap in words, with what is still to do before what is done.

use diskette_shared::text::{count, list};

use crate::{
    state::Chateau,
    world::{Floor, Riddle, Room, Thing},
};

impl Chateau {
    pub(crate) fn map_told(&self) -> Vec<String> {
        let here = format!("You are at the {}. {}", self.room.name, self.exits_in_full());
        let mut floors = Floor::ALL;
        floors.sort_by_key(|&floor| floor != self.floor());
        let floors = floors.into_iter().filter(|&floor| floor != Floor::Outside);
        [here].into_iter().chain(floors.filter_map(|floor| self.floor_told(floor))).collect()
    }

    fn floor_told(&self, floor: Floor) -> Option<String> {
        let rooms: Vec<_> = self.rooms_seen_on(floor).collect();
        let (mut notable, mut plain) = (Vec::new(), Vec::new());
        for &room in &rooms {
            match self.notes_on(room) {
                notes if notes.is_empty() => plain.push(room.name.clone()),
                notes => notable.push(format!("\n{}: {}.", room.name, notes.join("; "))),
            }
        }
        let plain = if plain.is_empty() {
            String::new()
        } else {
            format!("\nDone with: {}.", list(&plain))
        };
        let seen = count(rooms.len(), "room");
        (!rooms.is_empty())
            .then(|| format!("The {}, {seen} seen.{}{plain}", floor.name(), notable.concat()))
    }

    fn notes_on(&self, room: Room) -> Vec<String> {
        let unseen = self.plan().exits(room).filter(|(_, beyond)| !self.visited.contains(beyond));
        let (deadly, untried): (Vec<_>, Vec<_>) =
            unseen.partition(|(_, to)| self.shunned.contains(to));
        let untried: Vec<_> = untried.iter().map(|(way, _)| way.name()).collect();
        let stairs = self.plan().stairs(room).filter(|(_, beyond)| self.visited.contains(beyond));
        let things: Vec<_> = self.finds_in(room).map(Thing::indefinite).collect();
        let of_room = self.riddles_in(room).filter(|riddle| riddle.room.is_some());
        let riddles: Vec<_> = of_room.map(Riddle::name).collect();
        let notes = [
            (!untried.is_empty()).then(|| format!("{} untried", list(&untried))),
            deadly.first().map(|(way, _)| format!("{way} deadly")),
            self.locked.contains(&room).then(|| "a shut lock".to_owned()),
            stairs.map(|(way, beyond)| format!("stairs {way} to the {}", beyond.name)),
            self.foe_in(room).map(|creature| creature.title.clone()),
            (!riddles.is_empty()).then(|| list(&riddles)),
            (!things.is_empty()).then(|| list(&things)),
        ];
        notes.into_iter().flatten().collect()
    }
}
