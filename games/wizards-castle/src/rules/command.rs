//! Moves and questions, and how a move is written.

use std::fmt;

use super::{Armour, Direction, Goal, Mark, Place, Race, Sex, Spell, Treasure, Ware, Weapon};

/// Something that the player does. Whether it can be done now is for the rules to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Takes the ready-made hero, in place of naming a race.
    Quick,
    Race(Race),
    Sex(Sex),
    Number(u32),
    Armour(Armour),
    Weapon(Weapon),
    Yes,
    No,
    Go(Direction),
    Up,
    Down,
    Drink,
    Open,
    Gaze,
    Flare,
    /// Without a direction it is refused, unless it would have been vain anyway.
    Lamp(Option<Direction>),
    /// Likewise without a place.
    Teleport(Option<Place>),
    /// No place means this room, and no mark rubs one out.
    Mark(Option<Place>, Option<Mark>),
    Explore,
    LampAll,
    GoTo(Goal),
    Resign,
    Attack,
    /// The direction may be given now, or once the creature has had its go.
    Retreat(Option<Direction>),
    Bribe,
    Cast(Spell),
    Dodge,
    Pay,
    Trade,
    Ignore,
    /// Armour and weapons are written this way too, and read back as their own commands.
    Buy(Ware),
    Sell(Treasure),
    Done,
}

/// Something that the player asks, which is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// One level of the map; the present one if none is named.
    Map(Option<u8>),
    Route(Goal),
    Look,
    Status,
    Where,
    Pack,
    Help,
    NewGame,
}

/// The commands that are one fixed word, with the spelling that is written first.
pub const WORDS: [(&str, Command); 28] = [
    ("quick", Command::Quick),
    ("yes", Command::Yes),
    ("no", Command::No),
    ("up", Command::Up),
    ("down", Command::Down),
    ("drink", Command::Drink),
    ("open", Command::Open),
    ("gaze", Command::Gaze),
    ("flare", Command::Flare),
    ("lamp", Command::Lamp(None)),
    ("teleport", Command::Teleport(None)),
    ("resign", Command::Resign),
    ("attack", Command::Attack),
    ("retreat", Command::Retreat(None)),
    ("bribe", Command::Bribe),
    ("trade", Command::Trade),
    ("ignore", Command::Ignore),
    ("done", Command::Done),
    ("explore", Command::Explore),
    ("lamp all", Command::LampAll),
    ("dodge", Command::Dodge),
    ("pay", Command::Pay),
    ("x", Command::Explore),
    ("none", Command::No),
    ("nothing", Command::No),
    ("read", Command::Open),
    ("fight", Command::Attack),
    ("flee", Command::Retreat(None)),
];

impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let numbers = |at: Place| format!(" {} {} {}", at.x(), at.y(), at.level());
        match *self {
            Self::Race(race) => race.fmt(out),
            Self::Sex(sex) => sex.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Armour(armour) => armour.fmt(out),
            Self::Weapon(weapon) => weapon.fmt(out),
            Self::Go(way) => way.fmt(out),
            Self::Lamp(Some(way)) => write!(out, "lamp {way}"),
            Self::Retreat(Some(way)) => write!(out, "retreat {way}"),
            Self::Cast(spell) => write!(out, "cast {spell}"),
            Self::GoTo(goal) => write!(out, "go to {goal}"),
            Self::Buy(ware) => write!(out, "buy {ware}"),
            Self::Sell(treasure) => write!(out, "sell {treasure}"),
            Self::Teleport(Some(at)) => write!(out, "teleport{}", numbers(at)),
            Self::Mark(at, mark) => {
                let at = at.map(numbers).unwrap_or_default();
                match mark {
                    Some(mark) => write!(out, "mark{at} {mark}"),
                    None => write!(out, "unmark{at}"),
                }
            }
            plain => {
                let spelling = WORDS.iter().find(|(_, command)| *command == plain);
                out.write_str(spelling.ok_or(fmt::Error)?.0)
            }
        }
    }
}
