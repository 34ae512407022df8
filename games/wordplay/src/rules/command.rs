//! Reading a typed line.

use diskette_shared::{Refusal, text};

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
    Look,
    Score,
    Help,
}

const WORDS: [&str; 9] =
    ["spin", "buy", "solve", "pass", "give up", "next", "board", "score", "help"];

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
            ("next", "") => Self::Next,
            ("finish", "") => Self::Finish,
            ("new", "puzzle") => Self::NewPuzzle,
            ("new", "" | "match" | "game") => Self::NewMatch,
            ("board" | "look", "") => Self::Look,
            ("score" | "scores", "") => Self::Score,
            ("help" | "?", "") => Self::Help,
            _ => Self::Move(Move::Call(letter(line).ok_or_else(|| unknown(line))?)),
        })
    }
}

fn unknown(line: &str) -> Refusal {
    match text::nearest(&line.to_lowercase(), WORDS) {
        Some(word) => format!("That is not a move. Did you mean \"{word}\"?").into(),
        None => "That is not a move. Type spin, one letter, buy and a vowel, or solve and the \
                 answer; help lists the rest."
            .into(),
    }
}
