//! Ways to set a scene and to read it, through the save format and the line protocol alone.

use diskette_chateau::Chateau;
use diskette_shared::{Headless, Setup};
use serde_json::{Value, json};

pub type Table = Headless<Chateau>;

pub const ATTRIBUTES: [&str; 6] =
    ["strength", "charisma", "dexterity", "intelligence", "wisdom", "constitution"];

pub fn all_at(value: u8) -> Value {
    ATTRIBUTES.into_iter().map(|name| (name, value)).collect()
}

pub trait Play: Sized {
    /// The whole saved state, hidden parts too.
    fn saved(&self) -> Value;
    fn edit(self, change: impl FnOnce(&mut Value)) -> Self;
    /// Plays a line that must be accepted, and returns the answer.
    fn say(&mut self, line: &str) -> String;
    /// Plays a line that must be refused, and returns the reason.
    fn refused(&mut self, line: &str) -> String;
    fn get(&self, key: &str) -> Value;
    /// Stakes the best pair, if there is a fight.
    fn fight_well(&mut self) -> String;

    fn with(self, key: &str, value: Value) -> Self {
        self.edit(|state| state[key] = value)
    }

    fn carrying(self, things: &[&str]) -> Self {
        self.edit(|state| {
            for (slot, &thing) in things.iter().enumerate() {
                state["lying"].as_object_mut().unwrap().remove(thing);
                state["pack"][slot] = json!(thing);
            }
        })
    }

    fn beside(self, things: &[&str]) -> Self {
        self.edit(|state| {
            for &thing in things {
                state["lying"][thing] = state["room"].clone();
            }
        })
    }

    fn facing(self, monster: &str) -> Self {
        self.edit(|state| state["lairs"][monster] = state["room"].clone())
    }
}

impl Play for Table {
    fn saved(&self) -> Value {
        serde_json::to_value(self.game()).unwrap()
    }

    fn edit(mut self, change: impl FnOnce(&mut Value)) -> Self {
        let mut state = self.saved();
        change(&mut state);
        self.arrange(|game| *game = serde_json::from_value(state).unwrap()).unwrap();
        self
    }

    #[track_caller]
    fn say(&mut self, line: &str) -> String {
        match self.play(line) {
            Ok(said) => said,
            Err(why) => panic!("\"{line}\" was refused: {why}"),
        }
    }

    #[track_caller]
    fn refused(&mut self, line: &str) -> String {
        self.play(line).expect_err(line).to_string()
    }

    fn get(&self, key: &str) -> Value {
        self.observe()[key].take()
    }

    fn fight_well(&mut self) -> String {
        let seen = self.observe();
        if seen["fight"].is_null() {
            return String::new();
        }
        let mut names = ATTRIBUTES;
        names.sort_by_key(|name| {
            seen["fight"][name].as_i64().unwrap() - seen["attributes"][name].as_i64().unwrap()
        });
        self.say(&names[..2].join(" "))
    }
}

/// A walker with every attribute at 15, who has just gone from one room into another of a castle
/// emptied of monsters and loose objects.
pub fn scene_with(setup: Setup, came_from: &str, room: &str) -> Table {
    Table::start(setup).unwrap().edit(|state| {
        let fixed = |name: &String| name.ends_with("key") || name.ends_with("chest");
        state["lying"].as_object_mut().unwrap().retain(|name, _| fixed(name));
        state["lairs"] = json!({"dwarf": "yellow-room"});
        state["attributes"] = all_at(15);
        (state["came_from"], state["room"]) = (json!(came_from), json!(room));
        state["visited"] = json!([came_from, room]);
    })
}

pub fn scene(came_from: &str, room: &str) -> Table {
    scene_with(Setup::new(1), came_from, room)
}

/// Room 22, with exits south and east, having come from the east.
pub fn courtyard() -> Table {
    scene("bright-room", "courtyard")
}

/// Room 8, locked, having come from the north.
pub fn kitchen() -> Table {
    scene("ransacked-bedroom", "kitchen")
}

/// Room 16, with the dwarf, having come from the east.
pub fn yellow_room() -> Table {
    scene("echoing-corridor", "yellow-room")
}
