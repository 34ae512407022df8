//! The castle's answers to what the player does or tries.

use diskette_shared::text::{capital, list};

use crate::world::{Attribute, Creature, Direction, Riddle, Room, Thing, Use};

pub const FIRST_TIP: &str = "(Type \"down\", \"examine ladder\" or \"help\".)";
pub const HELP: &str = "Find the way out before any attribute falls to 0, and bring what treasure you can. Read each room with care: some doors kill, but never without a warning.
Walk with n, s, e, w, u, d, back, or \"go to\" a room that you have seen.
Act with take, drop, swap, open, unlock, read, drink, attack, talk, wait, and other verbs that you may think of.
Ask, for nothing: look, examine (x), look north, inventory (i), stats, map, score, hint.
Also: again (g), undo, save, restore, restart, resign, quit.";
pub const FIRST_RIDDLE_TIP: &str = "(Nothing here will hurry you. Examine everything, take what is loose, and try what you would really do. Type \"down\" or \"help\".)";
pub const RIDDLE_HELP: &str = "Find the way out, with as many riddles solved and as much treasure as you can. Every monster can be got rid of by wit: examine it for a clue. Some doors kill, but never without a warning.
Walk with n, s, e, w, u, d, back, or \"go to\" a room that you have seen.
Act with take, give, show, put, use, say, ask, and any verb that suits the case. You can attack, and flee.
Ask, for nothing: look, examine (x), inventory (i), riddles, map, score. \"Hint\" has three steps for each riddle.
Also: again (g), undo, save, restore, restart, resign, quit.";
pub const NUDGE: &str = "Some things in this castle are for reading, and one is for drinking.";
pub const NO_MAP: &str = "In 1983 you drew your own map, on the back of an envelope.";
pub const NO_HINTS: &str = "There were no hints in 1983. You wrote to a magazine, and waited.";
pub const SOLVED_ALREADY: &str = "You have solved that one already.";

pub const REALLY_RESIGN: &str = "Give up for good, for a quarter of your score? (yes or no)";
pub const REALLY_RESIGN_RIDDLES: &str = "Give up for good, for a tenth of your score? (yes or no)";
pub const REALLY_RESTART: &str = "Start a new game? This one will be kept. (yes or no)";
pub const CARRY_ON: &str = "Onward, then.";
pub const NOBODY_ASKED: &str = "It is good to be sure, but nobody asked.";
pub const OVER: &str = "This walk is over. You can \"undo\" the last step, or \"restart\".";

pub const NO_DIAGONALS: &str = "The Normans built square, and there is no such exit.";
pub const NO_WAY_BACK: &str = "There is no way back from here.";
pub const NOTHING_TO_CLIMB: &str = "There is nothing here that would take you up or down.";
pub const UNCLIMBABLE: &str = "You are a walker, not a climber.";
pub const ALREADY_THERE: &str = "That was quick. You are there.";
pub const RIGHT_HERE: &str = "That is right here, and is going nowhere.";
pub const STORM: &str =
    "You put your head out, and the storm hands it back. The only dry way is down.";
pub const NO_GETTING_IN: &str =
    "You would be no nearer the way out, and a good deal less comfortable.";
pub const NOT_INSIDE: &str = "You are not in that, or on it.";
pub const NEVER_BEEN: &str = "You have not found any such place.";
pub const TOO_WEAK_TO_HURRY: &str = "You stop to lean on the wall, and go no further for now.";
pub const WAITED: &str = "Time passes. The castle has plenty.";

pub fn no_route(goal: Room) -> String {
    format!("You know of no open way from here to the {}.", goal.name)
}

pub fn passing(way: Direction, room: Room, monster: Option<Creature>) -> String {
    let past = monster.map(|monster| format!(", where {} is", monster.title)).unwrap_or_default();
    format!("{} to the {}{past}.", capital(way.name()), room.name)
}

pub fn loss(attribute: Attribute, left: u8) -> String {
    format!("{} falls to {left}.", attribute.name())
}

pub fn failing(attributes: &[Attribute]) -> String {
    let names: Vec<_> = attributes.iter().map(|attribute| attribute.name()).collect();
    let (names, are) = (list(&names), if names.len() > 1 { "are" } else { "is" });
    format!("Your {names} {are} nearly gone, and at 0 you will not get up again. Do not linger.")
}

pub fn sapped(attribute: Attribute, left: u8) -> String {
    format!("The glass keeps a little of you. {}", loss(attribute, left))
}

pub const NOTHING_TO_TAKE: &str = "There is nothing here to take.";
pub const FIXED: &str = "That belongs to the castle, and the castle is keeping it.";
pub const PACK_EMPTY: &str = "Your pack is empty.";
pub const NOT_CARRIED: &str = "That is not something that you are carrying.";
pub const UNBREAKABLE: &str = "It has outlasted a siege, and it outlasts you.";
pub const NOT_A_TOOL: &str = "You can use only what you are carrying.";
pub const NO_USE: &str = "You cannot think how.";
pub const NO_USE_HERE: &str = "It is just the thing for something, but not for anything here.";
pub const ONLY_TREASURE: &str = "Its use is to be worth something when you get out.";
pub const ONLY_SCENERY: &str = "That is best left as you found it.";
pub const DANGER_MARKED: &str = "You cross that door out on your map.";
pub const NOTHING_MORE: &str = "There is no more to it than you have been told.";
pub const NOTHING_HIDDEN: &str = "You look, and find only more Normandy. Nothing is hidden there.";
pub const NOTHING_SENSED: &str = "Old stone, slow water, and your own breathing. Nothing to fear.";

/// The ways of parting with an object, which differ only in the telling.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    Drop,
    Throw,
    Break,
}

impl Parting {
    pub fn verb(self) -> &'static str {
        match self {
            Self::Drop => "drop",
            Self::Throw => "throw",
            Self::Break => "break",
        }
    }
}

pub fn parted(thing: Thing, how: Parting) -> String {
    let name = thing.name();
    match how {
        Parting::Drop => format!("You put down the {name}."),
        Parting::Throw => format!("You throw the {name}, and hit the floor."),
        Parting::Break => format!("You dash the {name} to the ground, and do no damage at all."),
    }
}

pub fn taken(thing: Thing) -> String {
    match (thing.value, thing.rank()) {
        (0, 0) => format!("You take the {}.", thing.name()),
        (0, rank) => format!("You take the {} (+{rank} in a fight).", thing.name()),
        (value, _) => format!("You take the {} (worth {value}).", thing.name()),
    }
}

pub fn already_stowed(thing: Thing) -> String {
    format!("You have the {} safe in your pack already.", thing.name())
}

pub fn guarded(guard: Riddle, thing: Thing) -> String {
    format!("You will not get the {} while {} is here.", thing.name(), guard.name())
}

pub fn would_be_kept(guard: Riddle, thing: Thing) -> String {
    format!("You hold on to the {}, since {} would never give it back.", thing.name(), guard.name())
}

pub fn already_held(thing: Thing) -> String {
    format!("You already have the {}.", thing.name())
}

pub fn not_held(thing: Thing) -> String {
    format!("You are not carrying the {}.", thing.name())
}

pub fn pack_full(thing: Thing) -> String {
    if thing.is_chest() {
        return format!("Your pack is full. {}", too_heavy(thing));
    }
    format!("Your pack is full. Drop something, or \"swap\" it for the {}.", thing.name())
}

pub fn floor_full(thing: Thing) -> String {
    format!("Three things lie here already, and there is no place for the {}.", thing.name())
}

pub fn too_heavy(chest: Thing) -> String {
    format!("The {} is far too heavy. You could open it.", chest.name())
}

pub fn part_of(owner: &str) -> String {
    format!("That goes with {owner}.")
}

pub fn not_portable(creature: Creature) -> String {
    format!("{} would not come quietly.", capital(&creature.title))
}

pub const NO_LOCK: &str = "Nothing here is locked.";
pub const HAS_NO_LOCK: &str = "That has no lock.";
pub const NO_KEY: &str = "You have no key.";
pub const CHEST_NOT_LOCKED: &str = "The chest is not locked. You need only open it.";
pub const DOORS_ARE_OPEN: &str = "No door here is locked. Choose a direction, and go.";
pub const DOES_NOT_OPEN: &str = "That does not open.";
pub const LID_RISES: &str = "The lid groans up on nothing at all, or nearly.";
pub const CHEST_EMPTY: &str = "You heave the lid aside. The chest is empty, right to the corners.";
pub const CHEST_DUST: &str = "You heave the lid aside, and get a faceful of dust for your trouble.";
pub const NOTHING_TO_READ: &str = "You have nothing to read.";
pub const NOTHING_TO_DRINK: &str = "You have nothing to drink.";
pub const UNDRINKABLE: &str = "You could not drink that, even with a straw.";
pub const DRUNK: &str =
    "It tastes of beef tea and lightning. Your sleeves grow tight, and your Strength is 20.";

pub fn wrong_key(key: Thing) -> String {
    format!("The {} goes in, but will not turn. This lock wants another.", key.name())
}

pub fn unlocked(key: Thing) -> String {
    format!("The {} turns, and the lock swallows it with a click. The way is open.", key.name())
}

pub const BAD_PAIR: &str = "Name two different attributes, such as \"strength wisdom\" or \"1 5\".";
pub const NO_FLEEING: &str =
    "There is no getting out of this fight. Name two attributes, such as \"strength wisdom\".";
pub const FIGHT_OR_FLEE: &str =
    "Not in the middle of a fight. Name two attributes, such as \"strength wisdom\", or \"flee\".";
pub const NO_FIGHT: &str = "Save that for a fight. To start one, type \"attack\".";
pub const NOBODY_TO_FIGHT: &str = "There is nobody here to fight.";
pub const NO_QUARREL: &str = "It has done nothing to you, and you would only hurt your hand.";
pub const NOBODY_TO_PAY: &str = "Nobody here wants anything from you.";
pub const NOBODY_TO_TALK_TO: &str = "You talk to yourself for a bit, and learn nothing new.";
pub const NO_ANSWER: &str = "It is a good listener.";
pub const DEADLY_DOOR: &str = "You have crossed that door out as deadly. Go through?";
pub const DWARF_BLOCKS: &str =
    "The dwarf is there first. \"Nobody leaves,\" he says, \"for nothing.\"";
pub const ACCOUNT_SETTLED: &str =
    "\"It's the amulet I deal in,\" says the dwarf, \"and only the once.\"";
pub const NOBODY_TO_SHOW: &str = "There is nobody here to admire it.";
pub const DWARF_THREATENS: &str = "\"Everything has its price,\" says the dwarf, \"and mine is the amulet. People have tried me with other things. About half of them went home.\"";
pub const THROWN_OUT: &str = "The dwarf goes through your pack and finds nothing that he could sell. \"Come back with my amulet,\" he says, and you leave by the door you came in, without using your feet.";

pub fn fled(monster: Creature) -> String {
    format!("You remember an appointment, and {} does not trouble to follow.", monster.title)
}

pub fn shown(thing: Thing, to: Creature) -> String {
    let name = thing.name();
    match thing.purpose {
        _ if to.is_monster() => format!("{} takes no interest in the {name}.", capital(&to.title)),
        Use::Toll => "The dwarf's hand goes to the pale patch on his chest. \"That's it,\" he says hoarsely. \"You'd only have to give it here.\"".to_owned(),
        _ => format!("The dwarf values the {name} at a glance. \"Looking's free,\" he says. \"The doors aren't.\""),
    }
}

pub fn no_bribes(monster: Creature) -> String {
    format!("{} is not in it for the money.", capital(&monster.title))
}

pub fn toll_taken(toll: Thing, offered: Option<Thing>) -> String {
    let spurned = offered.filter(|&offered| offered != toll);
    let spurned = spurned.map(|thing| format!("He waves away the {}. ", thing.name()));
    let taken = if toll.purpose == Use::Toll {
        "The dwarf takes the amulet in both hands and hangs it where it belongs. \"Four hundred years,\" he says, and blows his nose on his beard.".to_owned()
    } else {
        let name = toll.name();
        format!(
            "\"I was hoping for my amulet,\" says the dwarf, rummaging in your pack. He settles for the {name}."
        )
    };
    spurned.unwrap_or_default() + &taken
}
