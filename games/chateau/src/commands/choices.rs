//! The commands on offer to a program, and the words on offer to Tab.

use crate::{
    parser::{GRAMMAR, words_of},
    state::{Attributes, Chateau, Pair, Question},
    world::{Attribute, Riddle, Use},
};

impl Chateau {
    /// Deadly doors are listed like any other, since leaving them out would give them away.
    /// For the same reason, the answer to a riddle is listed only once the hints have told it.
    pub(crate) fn useful_commands(&self) -> Vec<String> {
        if self.ending.is_some() {
            return Vec::new();
        }
        if self.fight.is_some() {
            let flight = self.has_riddles().then(|| "flee".to_owned());
            return Pair::all().map(|pair| pair.to_string()).chain(flight).collect();
        }
        let open = self.plan().exits(self.room).filter(|&(way, _)| self.door(way).is_ok());
        let mut commands: Vec<_> = open.map(|(way, _)| way.to_string()).collect();
        for thing in self.things_here() {
            if thing.is_chest() && !self.opened.contains(&thing) {
                commands.push(format!("open {}", thing.name()));
            } else if !thing.is_chest()
                && !self.pack_is_full()
                && self.guard_of(self.room).is_none()
            {
                commands.push(format!("take {}", thing.name()));
            }
        }
        if self.pack_is_full() && self.has_floor_space() {
            commands.extend(self.pack.things().map(|thing| format!("drop {}", thing.name())));
        }
        let weak = self.attributes[Attribute::Strength] < Attributes::MOST;
        let potion = self.pack.find(Use::Potion).filter(|_| weak);
        commands.extend(potion.map(|potion| format!("drink {}", potion.name())));
        commands.extend(self.fitting_key().map(|_| "unlock door".to_owned()));
        commands.extend(self.monster().map(|foe| format!("attack {}", foe.name.to_lowercase())));
        commands.extend(self.dwarf_holds(self.room).then(|| "pay dwarf".to_owned()));
        if self.has_riddles() {
            commands.push("hint".to_owned());
            let is_told = |&riddle: &Riddle| {
                self.riddles.hints_for(riddle) == 3 && self.is_equipped_for(riddle)
            };
            commands
                .extend(self.riddles_here().filter(is_told).map(|riddle| self.solution_of(riddle)));
        }
        let unsure = self.memory.question.as_ref().is_some_and(Question::is_yes_or_no);
        commands.extend(unsure.then(|| "no".to_owned()));
        commands
    }

    /// The words that could come next in a half-typed line.
    pub(crate) fn completions(&self, line: &str) -> Vec<String> {
        let line = line.to_lowercase();
        let clause = line.rsplit(['.', ';']).next().unwrap_or_default();
        let clause = clause.rsplit("then ").next().unwrap_or_default().trim_start();
        let verbs = || GRAMMAR.offered().map(str::to_owned).collect::<Vec<_>>();
        let asked_which = matches!(self.memory.question, Some(Question::Which { .. }));
        match clause.split_once(' ').map(|(verb, _)| verb) {
            _ if self.fight.is_some() => {
                Attribute::ALL.iter().map(|each| each.name().to_lowercase()).collect()
            }
            None if asked_which => [self.nouns_in_sight(), verbs()].concat(),
            None => verbs(),
            Some("go" | "walk" | "run") => {
                let places = self.visited.iter().flat_map(|room| words_of(room.key()));
                let ways = self.plan().exits(self.room).map(|(way, _)| way.name());
                places.chain(ways).map(str::to_owned).collect()
            }
            Some(verb @ ("take" | "get" | "drop")) => {
                let things: Vec<_> = match verb {
                    "drop" => self.pack.things().collect(),
                    _ => self.things_here().collect(),
                };
                things.iter().flat_map(|thing| words_of(thing.key())).map(str::to_owned).collect()
            }
            Some(_) => self.nouns_in_sight(),
        }
    }
}
