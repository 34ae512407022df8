//! The moves, as they are typed and as they are stored.

use std::time::Duration;

use diskette_shared::{Refusal, text};

use crate::{
    space::Heading,
    time::{self, FRAME, SECOND, Ticks},
    vows::Vow,
    world::Steering,
};

/// The most time that one move may take.
const LONGEST: Ticks = 300 * SECOND;
/// How long a wait or a diagonal lasts when no time is given.
const USUAL: Ticks = 30;
/// How long a replay gives to a `go`.
pub const WALK_SHOWN: Ticks = 2 * SECOND;

const NO_ATTACK: &str = "The sword strikes by itself, at a foe who is close to the east or the west. \
    Step in as he threatens, as in: east 30";

/// The words that a slip of the fingers may have been meant for.
const VERBS: &str = "wait drop dare chart go take start select reset steering vow unvow tournament ready \
    declare yield look facts map help";

/// Some time with the stick held one way, or left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub heading: Option<Heading>,
    pub ticks: Ticks,
}

impl std::fmt::Display for Hold {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} {}", self.heading.map_or("wait", Heading::name), self.ticks)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Hold(Hold),
    /// Walks round obstacles to an exit or a thing that is in sight.
    Go(String),
    /// Puts down what he holds, which may be named.
    Drop(String),
    Dare,
    /// Marks on the map the journey that he is making.
    Chart,
    Start,
    Select,
    Reset,
    Steer(Steering),
    Swear(Vow, String),
    Withdraw(Vow),
    Tournament {
        contest: String,
        players: String,
    },
    Ready,
    Declare,
    Yield,
    Look,
    Facts,
    Map,
    Help,
}

/// The first word and the rest.
fn split(line: &str) -> (&str, &str) {
    line.split_once(' ').map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

impl Command {
    pub fn parse(line: &str) -> Result<Self, Refusal> {
        let (verb, rest) = split(line);
        let (verb, lower) = (verb.to_lowercase(), rest.to_lowercase());
        let heading = Heading::named(&verb);
        let alone = |command| match rest {
            "" => Ok(command),
            _ => Err(format!("Say just: {verb}").into()),
        };
        match verb.as_str() {
            _ if rest.is_empty() && heading.is_some_and(|it| !it.is_diagonal()) => {
                Ok(Self::Go(verb))
            }
            _ if heading.is_some() => Ok(Self::Hold(Hold { heading, ticks: ticks(rest)? })),
            "wait" | "z" => Ok(Self::Hold(Hold { heading: None, ticks: ticks(rest)? })),
            "go" | "take" | "get" | "enter" => {
                Ok(Self::Go(lower.trim_start_matches("to ").to_owned()))
            }
            "attack" | "fight" | "kill" | "hit" => Err(NO_ATTACK.into()),
            "drop" => Ok(Self::Drop(lower)),
            "dare" => alone(Self::Dare),
            "chart" => alone(Self::Chart),
            "start" => alone(Self::Start),
            "select" => alone(Self::Select),
            "reset" | "new" => alone(Self::Reset),
            "steering" => Steering::named(&lower)
                .map(Self::Steer)
                .ok_or_else(|| "Say: steering hold, or: steering tap".into()),
            "vow" => {
                let (name, terms) = split(rest);
                Ok(Self::Swear(Vow::named(name)?, terms.to_owned()))
            }
            "unvow" => Vow::named(rest).map(Self::Withdraw),
            "tournament" => {
                let (contest, players) = split(&lower);
                Ok(Self::Tournament { contest: contest.to_owned(), players: players.to_owned() })
            }
            "ready" => alone(Self::Ready),
            "declare" => alone(Self::Declare),
            "yield" => alone(Self::Yield),
            "look" | "l" | "inventory" | "i" | "" => alone(Self::Look),
            "facts" | "status" | "score" => alone(Self::Facts),
            "map" => alone(Self::Map),
            "help" => alone(Self::Help),
            _ => Err(unknown(&verb)),
        }
    }
}

fn ticks(word: &str) -> Result<Ticks, Refusal> {
    if word.is_empty() {
        return Ok(USUAL);
    }
    word.parse().ok().filter(|ticks| (1..=LONGEST).contains(ticks)).ok_or_else(|| {
        format!("Give a time from 1 to {LONGEST} ticks, of which {SECOND} make a second.").into()
    })
}

fn unknown(verb: &str) -> Refusal {
    match text::nearest(verb, Heading::ALL.map(Heading::name).into_iter().chain(VERBS.split(' '))) {
        Some(meant) => format!("That is not a move. Did you mean \"{meant}\"?").into(),
        None => "That is not a move. Try: go north, east 30, wait 30, drop, look, or help".into(),
    }
}

fn hold(line: &str) -> Option<Hold> {
    match Command::parse(line) {
        Ok(Command::Hold(hold)) => Some(hold),
        _ => None,
    }
}

/// Two holds of one heading, as one.
pub fn merge(earlier: &str, later: &str) -> Option<String> {
    let (earlier, later) = (hold(earlier)?, hold(later)?);
    let ticks = earlier.ticks + later.ticks;
    (earlier.heading == later.heading && ticks <= LONGEST)
        .then(|| Hold { ticks, ..later }.to_string())
}

/// A hold, cut into frames. Other moves take no time.
pub fn unfold(line: &str) -> Vec<(String, Duration)> {
    match Command::parse(line) {
        Ok(Command::Hold(whole)) => (0..whole.ticks)
            .step_by(FRAME as usize)
            .map(|done| FRAME.min(whole.ticks - done))
            .map(|ticks| (Hold { ticks, ..whole }.to_string(), time::duration(ticks)))
            .collect(),
        // How long that walk took is not in its words, so the screen fits it into a fixed time.
        Ok(Command::Go(_)) => vec![(line.to_owned(), time::duration(WALK_SHOWN))],
        _ => vec![(line.to_owned(), Duration::ZERO)],
    }
}
