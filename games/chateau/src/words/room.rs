//! Describes the room that the player is in, with its directions read from the map.

use diskette_shared::{
    Host, Tone,
    text::{capital, list},
};

use super::reply;
use crate::{
    parser::{Noun, mentions},
    state::{Barrier, Chateau},
    world::{Creature, Direction, Room, STORY, Thing},
};

impl Chateau {
    /// Fills in the directions that a room's words leave open.
    pub(crate) fn oriented(&self, template: &str) -> String {
        if !template.contains('{') {
            return template.to_owned();
        }
        let (plan, room) = (self.plan(), self.room);
        let blank = Direction::CLOCKWISE.into_iter().find(|&way| plan.beyond(room, way).is_none());
        let ahead = plan.exits(room).find(|&(_, beyond)| self.is_barred(beyond));
        let blanks = [
            ("{danger}", plan.deadly_door(room)),
            ("{way}", plan.safe_doors(room).next()),
            ("{last}", plan.safe_doors(room).last()),
            ("{blank}", blank),
            ("{ahead}", ahead.map(|(way, _)| way)),
        ];
        blanks.into_iter().fold(template.to_owned(), |text, (blank, way)| {
            let way = way.map_or("far", Direction::name);
            text.replace(blank, way).replace(&blank.to_uppercase(), &way.to_uppercase())
        })
    }

    pub(crate) fn show_room(&self, in_full: bool, host: &mut Host) {
        let glimpse = host.dice("wording").pick(&self.room.entry().glimpses);
        for (tone, paragraph) in
            self.room_told(in_full || self.memory.verbose, glimpse.map(String::as_str))
        {
            host.say_as(tone, paragraph);
        }
    }

    pub(crate) fn room_told(&self, in_full: bool, glimpse: Option<&str>) -> Vec<(Tone, String)> {
        let room = self.room.entry();
        let changed = self
            .changes_here()
            .find_map(|change| if in_full { change.text.as_ref() } else { change.brief.as_ref() });
        let text = changed.unwrap_or(if in_full { &room.text } else { &room.brief });
        let scene = [Some(text.as_str()), glimpse, room.clue.as_deref()];
        let scene = scene.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let mut told =
            vec![(Tone::Heading, room.name.clone()), (Tone::Plain, self.oriented(&scene))];
        let of_room = self.riddles_here().filter(|riddle| riddle.room.is_some());
        told.extend(of_room.map(|riddle| (Tone::Plain, riddle.clue.clone())));
        told.extend(self.is_locked().then(|| (Tone::Plain, self.lock_told())));
        told.extend(self.things_told().map(|things| (Tone::Good, things)));
        told.extend(self.creature_in(self.room).map(|creature| self.presence_told(creature)));
        told.extend(room.fate.is_none().then(|| (Tone::Aside, self.exits_told())));
        told
    }

    fn presence_told(&self, creature: Creature) -> (Tone, String) {
        if let Some(here) = self.presence_if_changed() {
            return (Tone::Plain, here.clone());
        }
        match self.sentry_told() {
            Some(warning) => (Tone::Bad, format!("{} {warning}", creature.here)),
            None => (Tone::Bad, creature.here.clone()),
        }
    }

    pub(crate) fn things_told(&self) -> Option<String> {
        let things: Vec<_> = self.things_here().map(Thing::indefinite).collect();
        (!things.is_empty()).then(|| format!("You see {}.", list(&things)))
    }

    /// A reminder of the room, for when a fight has pushed it out of mind.
    pub(crate) fn bearings(&self) -> String {
        let name = Some(format!("{}.", self.room.name));
        let parts = [name, self.clue_told(), self.things_told(), Some(self.exits_told())];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn clue_told(&self) -> Option<String> {
        self.room.clue.as_deref().map(|clue| self.oriented(clue))
    }

    pub(crate) fn lock_told(&self) -> String {
        self.oriented(self.room.lock.as_deref().unwrap_or_default())
    }

    pub(crate) fn barrier_told(&self, barrier: Barrier) -> String {
        match barrier {
            Barrier::Lock => self.lock_told(),
            Barrier::Riddle(riddle) => riddle.stops.clone(),
        }
    }

    pub(crate) fn exits_told(&self) -> String {
        self.exits_with(|_| String::new())
    }

    /// The exits, with where each is known to lead.
    pub(crate) fn exits_in_full(&self) -> String {
        self.exits_with(|beyond| match self.visited.contains(&beyond) {
            _ if !self.is_fair() => String::new(),
            true => format!(" to the {}", beyond.name),
            false if self.shunned.contains(&beyond) => " (deadly)".to_owned(),
            false if self.is_barred(beyond) => String::new(),
            false => " (untried)".to_owned(),
        })
    }

    fn exits_with(&self, detail: impl Fn(Room) -> String) -> String {
        let exits = self.plan().exits(self.room).map(|(way, beyond)| {
            let shut = match self.barrier(beyond) {
                Some(Barrier::Lock) => " (locked)",
                Some(Barrier::Riddle(_)) => " (barred)",
                None => "",
            };
            format!("{way}{}{shut}", detail(beyond))
        });
        match &exits.collect::<Vec<_>>()[..] {
            [] => "There is nowhere further to go.".to_owned(),
            [only] => format!("Exit: {only}."),
            exits => format!("Exits: {}.", list(exits)),
        }
    }

    /// What can be seen in one direction.
    pub(crate) fn view(&self, way: Direction) -> String {
        let beyond = self.plan().beyond(self.room, way);
        let safe = beyond.filter(|room| !room.is_deadly());
        if let Some(barrier) = safe.and_then(|room| self.barrier(room)) {
            return self.barrier_told(barrier);
        }
        match (beyond, way) {
            (None, Direction::Up) => "Nothing up there will get you out.".to_owned(),
            (None, Direction::Down) => "Your boots, and the floor.".to_owned(),
            (None, _) => format!("There is no way {way}."),
            (Some(beyond), _) if beyond.is_deadly() => self.clue_told().unwrap_or_default(),
            (Some(beyond), _) if self.visited.contains(&beyond) => {
                format!("{} lies the {}.", capital(way.name()), beyond.name)
            }
            (Some(_), _) => format!("You have not been {way} yet. Nothing warns you off."),
        }
    }

    /// What examining something says.
    pub(crate) fn noun_told(&self, noun: Noun) -> String {
        match noun {
            Noun::Thing(thing) => match (thing.value, thing.rank()) {
                (0, 0) => thing.text.clone(),
                (0, rank) => format!("{} (+{rank} in a fight)", thing.text),
                (value, _) => format!("{} (Worth {value})", thing.text),
            },
            Noun::Creature(creature) => self.creature_told(creature),
            Noun::Lock => format!("{} It wants a key of the same metal.", self.lock_told()),
            Noun::Note => STORY.note.clone(),
            Noun::Pack => self.pack_told(),
            Noun::Scenery(text) => self.oriented(text),
        }
    }

    /// What examining something says that is only mentioned in the description of its `owner`.
    pub(crate) fn part_told(&self, owner: Noun, words: &[&str]) -> String {
        let parts =
            self.creature_in(self.room).into_iter().flat_map(|creature| &creature.entry().parts);
        let mut named =
            parts.filter(|(nouns, _)| words.last().is_some_and(|word| mentions(nouns, word)));
        match (named.next(), owner) {
            (Some((_, text)), _) => text.clone(),
            (None, Noun::Creature(_)) => reply::NOTHING_MORE.to_owned(),
            (None, _) => self.noun_told(owner),
        }
    }

    /// A creature's looks, and the clue to its riddle.
    pub(crate) fn creature_told(&self, creature: Creature) -> String {
        match self.riddles_here().find(|riddle| riddle.creature == Some(creature)) {
            Some(riddle) => format!("{} {}", creature.text, riddle.clue),
            None => self.presence_if_changed().unwrap_or(&creature.text).clone(),
        }
    }

    /// How a creature that has stayed on after its riddle is found now.
    fn presence_if_changed(&self) -> Option<&'static String> {
        self.changes_here().find_map(|change| change.here.as_ref())
    }
}
