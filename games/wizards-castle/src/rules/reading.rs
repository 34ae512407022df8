//! Reading what the player has typed.

use super::{
    Armour, Command, Direction, Goal, Mark, Named, Offer, Phase, Place, Query, Question, Race, Sex,
    Spell, Treasure, Ware, Weapon, command::WORDS, place::coordinate,
};

/// A line that was understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Utterance {
    Command(Command),
    Query(Query),
}

/// Why a line was not understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misread {
    Unknown,
    Direction,
    Destination,
    Spell,
    Level,
    Goal,
    Mark,
    Treasure,
}

/// What a short form stands for. As in the original, that depends on what is being asked.
fn expand(word: &str, phase: Phase) -> &str {
    let offered: &[&'static str] = match (phase, word) {
        (Phase::Exploring, "dr") => return "drink",
        (Phase::Gate(Question::Race), "hu" | "m" | "man") => return "human",
        (Phase::Trading(Offer::Bid { .. }), "sell")
        | (Phase::Trading(Offer::Potion(_) | Offer::Lamp) | Phase::Gate(Question::Lamp), "buy")
        | (Phase::Trading(Offer::Lamp) | Phase::Gate(Question::Lamp), "lamp") => return "yes",
        (Phase::Trading(Offer::Bid { .. }) | Phase::Bribing(..), "keep") => return "no",
        (Phase::Trading(Offer::List), "leave" | "goodbye") => return "done",
        (Phase::Over(_), "y" | "yes" | "again") => return "new",
        (Phase::Gate(Question::Race), _) => &["hobbit", "elf", "dwarf"],
        (Phase::Gate(Question::Sex), _) => &["female", "male"],
        (Phase::Gate(Question::Armour) | Phase::Trading(Offer::Armour), _) => {
            &["leather", "chainmail", "plate", "none"]
        }
        (Phase::Gate(Question::Weapon) | Phase::Trading(Offer::Weapon), _) => {
            &["dagger", "mace", "sword", "none"]
        }
        (Phase::Exploring, _) => &[
            "north",
            "south",
            "east",
            "west",
            "up",
            "down",
            "flare",
            "lamp",
            "open",
            "gaze",
            "teleport",
            "inventory",
        ],
        (Phase::Retreating(_), _) => &["north", "south", "east", "west"],
        (Phase::Meeting, _) => &["trade", "attack", "ignore"],
        (Phase::Fighting(_), _) => &["attack", "retreat", "bribe", "cast", "dodge", "pay", "flare"],
        _ => &["yes", "no"],
    };
    let mut known = offered.iter().chain(&["map", "help"]);
    known.find(|full| word == &full[..1]).map_or(word, |full| full)
}

/// A member of a set, by its name or its initial.
fn member<T: Named>(words: &[&str]) -> Option<T> {
    let [word] = words else { return None };
    T::named(word).or_else(|| T::ALL.iter().copied().find(|member| member.name()[..1] == **word))
}

impl Utterance {
    /// Reads a line in either case. Commas and brackets count as spaces.
    pub fn read(line: &str, phase: Phase) -> Result<Self, Misread> {
        let line = line.to_ascii_lowercase();
        let words = line.split([' ', ',', '(', ')']).filter(|word| !word.is_empty());
        let words: Vec<_> = words.collect();
        let (verb, rest) = match words.as_slice() {
            ["go" | "walk", "to", rest @ ..] | ["goto", rest @ ..] => ("goto", rest),
            ["go" | "walk", rest @ ..]
                if !matches!(rest, ["up" | "down"]) && goal(rest).is_ok() =>
            {
                ("goto", rest)
            }
            ["go" | "walk" | "buy", verb, rest @ ..] | [verb, rest @ ..] => (*verb, rest),
            [] => return Err(Misread::Unknown),
        };
        let verb = if verb == "sell" && !rest.is_empty() { verb } else { expand(verb, phase) };
        let query = match (verb, rest) {
            ("map", []) => Query::Map(None),
            ("map", [level] | ["level", level]) => {
                Query::Map(Some(coordinate(level).ok_or(Misread::Level)?))
            }
            ("map", _) => return Err(Misread::Level),
            ("route", ["to", rest @ ..] | rest) => Query::Route(goal(rest)?),
            ("look", []) => Query::Look,
            ("status" | "score", []) => Query::Status,
            ("where", [] | ["am", "i"]) => Query::Where,
            ("pack" | "inventory", []) => Query::Pack,
            ("help" | "?", []) => Query::Help,
            ("new", [] | ["game"]) => Query::NewGame,
            (verb, _) => {
                let is_trading = matches!(phase, Phase::Trading(_));
                let command = match Ware::named(&[&[verb], rest].concat()).filter(|_| is_trading) {
                    Some(Ware::Armour(armour)) => Command::Armour(armour),
                    Some(Ware::Weapon(weapon)) => Command::Weapon(weapon),
                    Some(ware) => Command::Buy(ware),
                    None => Command::read(verb, rest)?,
                };
                return Ok(Self::Command(command));
            }
        };
        Ok(Self::Query(query))
    }
}

impl Command {
    fn read(verb: &str, rest: &[&str]) -> Result<Self, Misread> {
        let direction = || member(rest).map(Some).ok_or(Misread::Direction);
        match (verb, rest) {
            ("cast", _) => member(rest).map(Self::Cast).ok_or(Misread::Spell),
            ("goto", _) => goal(rest).map(Self::GoTo),
            ("pay", [.., "gold"]) => Ok(Self::Pay),
            ("sell", _) => treasure(rest).map(Self::Sell),
            ("lamp", ["all" | "round" | "around"] | ["all", "round" | "around"]) => {
                Ok(Self::LampAll)
            }
            ("mark", _) => {
                let named = rest.split_last().and_then(|(last, at)| Some((Mark::named(last)?, at)));
                let (mark, at) = named.unwrap_or((Mark::Star, rest));
                Ok(Self::Mark(room_to_mark(at)?, Some(mark)))
            }
            ("unmark", _) => Ok(Self::Mark(room_to_mark(rest)?, None)),
            (_, [])
            | ("open" | "read", ["chest" | "book"])
            | ("drink", ["pool"])
            | ("gaze", ["orb"]) => Self::word(verb).ok_or(Misread::Unknown),
            ("lamp", _) => direction().map(Self::Lamp),
            ("retreat" | "flee", _) => direction().map(Self::Retreat),
            ("teleport", _) => {
                Place::read(rest).map(Some).map(Self::Teleport).ok_or(Misread::Destination)
            }
            _ => Err(Misread::Unknown),
        }
    }

    fn word(word: &str) -> Option<Self> {
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            // A number too long to hold is refused like any other that is too big.
            return Some(Self::Number(word.parse().unwrap_or(u32::MAX)));
        }
        (Direction::named(word).map(Self::Go))
            .or_else(|| WORDS.iter().find(|(known, _)| *known == word).map(|&(_, command)| command))
            .or_else(|| Spell::named(word).map(Self::Cast))
            .or_else(|| Race::named(word).map(Self::Race))
            .or_else(|| Sex::named(word).map(Self::Sex))
            .or_else(|| Armour::named(word).map(Self::Armour))
            .or_else(|| Weapon::named(word).map(Self::Weapon))
    }
}

fn goal(words: &[&str]) -> Result<Goal, Misread> {
    Place::read(words).map(Goal::Place).or_else(|| Goal::named(words)).ok_or(Misread::Goal)
}

/// A treasure, by its whole name or any word of it.
fn treasure(words: &[&str]) -> Result<Treasure, Misread> {
    let words = words.strip_prefix(&["the"]).unwrap_or(words);
    let is_meant = |treasure: &Treasure| {
        let is_in_name =
            |word: &&str| treasure.name().split(' ').any(|part| part.eq_ignore_ascii_case(word));
        !words.is_empty() && words.iter().all(is_in_name)
    };
    Treasure::ALL.iter().copied().find(is_meant).ok_or(Misread::Treasure)
}

fn room_to_mark(numbers: &[&str]) -> Result<Option<Place>, Misread> {
    if numbers.is_empty() { Ok(None) } else { Place::read(numbers).map(Some).ok_or(Misread::Mark) }
}
