//! Reading a typed line.

use diskette_shared::{Refusal, text};

use super::{Change, Correction};
use crate::puzzle::{Alphabet, Letter};

/// Something done on a turn, by a person or by a rival.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Spin,
    /// A bare letter: a consonant to call, or a vowel to buy.
    Call(Letter),
    Buy(Letter),
    Solve(String),
    /// The answer to the offer of a free spin.
    SpendFreeSpin(bool),
    Pass,
    TimeUp,
    GiveUp,
    /// Lets another letter of a toss-up appear.
    Wait,
    /// The seat need not be named if only one person can buzz.
    Buzz(Option<usize>),
    /// A host's word on whether a spoken answer is right.
    Judge(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Move),
    Next,
    /// Ends an endless match.
    Finish,
    /// Replaces a puzzle whose answer may have been seen in the editor.
    NewPuzzle,
    NewMatch,
    Clue,
    Correct(Correction),
    Leave,
    Look,
    Score,
    Help,
}

const WORDS: [&str; 15] = [
    "spin", "buy", "solve", "pass", "give up", "next", "board", "score", "help", "wait", "buzz",
    "clue", "accept", "reject", "correct",
];

const HOW_TO_CORRECT: &str = "Give a team's number and the change, as in: correct 2 +500, \
                              correct 2 1500, or correct 2 round -200";

impl Command {
    pub fn parse(line: &str, alphabet: Alphabet) -> Result<Self, Refusal> {
        let letter = |typed| alphabet.typed_letter(typed);
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (verb, rest) = (verb.to_lowercase(), rest.trim());
        Ok(match (verb.as_str(), rest.to_lowercase().as_str()) {
            ("spin", "") => Self::Move(Move::Spin),
            ("solve", _) => Self::Move(Move::Solve(rest.to_owned())),
            ("buy", _) => {
                Self::Move(Move::Buy(letter(rest).ok_or("Name one vowel, as in: buy e")?))
            }
            ("call", _) => Self::Move(Move::Call(letter(rest).ok_or("Name one letter to call.")?)),
            ("yes", "") => Self::Move(Move::SpendFreeSpin(true)),
            ("no", "") => Self::Move(Move::SpendFreeSpin(false)),
            ("pass", "") => Self::Move(Move::Pass),
            ("time", "up") => Self::Move(Move::TimeUp),
            ("give", "up") => Self::Move(Move::GiveUp),
            ("wait", "") => Self::Move(Move::Wait),
            ("buzz", "") => Self::Move(Move::Buzz(None)),
            ("buzz", number) => {
                Self::Move(Move::Buzz(Some(seat(number).ok_or("Name a seat, as in: buzz 2")?)))
            }
            ("accept", "") => Self::Move(Move::Judge(true)),
            ("reject", "") => Self::Move(Move::Judge(false)),
            ("clue" | "hint", "") => Self::Clue,
            ("correct", words) => Self::Correct(correction(words).ok_or(HOW_TO_CORRECT)?),
            ("q", "") if letter("q").is_none() => Self::Leave,
            ("next", "") => Self::Next,
            ("finish", "") => Self::Finish,
            ("new", "puzzle") => Self::NewPuzzle,
            ("new", "" | "match" | "game") => Self::NewMatch,
            ("board" | "look", "") => Self::Look,
            ("score" | "scores", "") => Self::Score,
            ("help" | "?", "") => Self::Help,
            _ => Self::Move(Move::Call(letter(line).ok_or_else(|| unknown(line, alphabet))?)),
        })
    }
}

/// A seat's place, from the number that players know it by.
fn seat(number: &str) -> Option<usize> {
    number.parse::<u8>().ok()?.checked_sub(1).map(usize::from)
}

fn correction(words: &str) -> Option<Correction> {
    let (number, rest) = words.split_once(' ')?;
    let (of_bank, change) = match rest.trim_start().strip_prefix("round") {
        Some(change) => (true, change),
        None => (false, rest),
    };
    Some(Correction { seat: seat(number)?, of_bank, change: Change::parse(change)? })
}

fn unknown(line: &str, alphabet: Alphabet) -> Refusal {
    if line.chars().count() == 1 && line.chars().all(char::is_alphabetic) {
        return format!("{} is not in the {alphabet} alphabet.", line.to_uppercase()).into();
    }
    match text::nearest(&line.to_lowercase(), WORDS) {
        Some(word) => format!("That is not a move. Did you mean \"{word}\"?").into(),
        None => "That is not a move. Type one letter, or solve and the answer; help lists \
                 spin and the rest."
            .into(),
    }
}
