//! The options of a match, as `--set` and the setup screen spell them.

use std::fmt;

use diskette_shared::{Refusal, Setting, Setup, Shelf, text};
use serde::{Deserialize, Serialize};

use crate::{packs, rival::Strength};

pub const SEATS: usize = 3;
pub const LONGEST_NAME: usize = 10;
pub const MOST_ROUNDS: u32 = 999;
/// The time limits on offer, in seconds.
pub const TIMERS: [u32; 9] = [5, 10, 15, 20, 25, 30, 35, 40, 45];

pub const SETTINGS: &[Setting] = &[
    Setting::text(
        "players",
        "One to three of: a name, cpu:easy, cpu:medium, cpu:hard",
        "Player 1,cpu:easy",
    ),
    Setting::text("rounds", "How many puzzles, or endless", "3"),
    Setting::text("timer", "Seconds for each move: 5 to 45 in fives, or off", "off"),
    Setting::text("pack", "The pack of puzzles", packs::MAIN),
];

/// The shelf's note of what was last chosen on the setup screen.
const REMEMBERED: &str = "settings";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// An empty name stands for "Player 1" and so on.
    Person(String),
    Rival(Strength),
}

impl Seat {
    pub fn parse(written: &str) -> Result<Self, Refusal> {
        let name = text::clean_line(written).trim().to_owned();
        let lower = name.to_lowercase();
        if lower == "cpu" {
            return Ok(Self::Rival(Strength::Easy));
        }
        if let Some(level) = lower.strip_prefix("cpu:") {
            let strength = Strength::ALL.into_iter().find(|known| known.word() == level.trim());
            let known = "The rivals are cpu:easy, cpu:medium and cpu:hard.";
            return strength.map(Self::Rival).ok_or_else(|| format!("\"{name}\"? {known}").into());
        }
        if name.chars().count() > LONGEST_NAME || name.contains(',') {
            let name = text::fit(&name, 24);
            let rule = format!("a name has at most {LONGEST_NAME} characters, and no comma");
            return Err(format!("\"{name}\" will not do: {rule}.").into());
        }
        Ok(Self::Person(name))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Person(name) => out.write_str(name),
            Self::Rival(strength) => write!(out, "cpu:{}", strength.word()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Options {
    pub seats: Vec<Seat>,
    /// With none, the match is endless.
    pub rounds: Option<u32>,
    /// The seconds allowed for a move, if they are limited.
    pub timer: Option<u32>,
    pub pack: String,
}

impl Default for Options {
    fn default() -> Self {
        let seats = vec![Seat::Person(String::new()), Seat::Rival(Strength::Easy)];
        Self { seats, rounds: Some(3), timer: None, pack: packs::MAIN.to_owned() }
    }
}

impl Options {
    /// What the setup screen last held, with a word on anything that had to be put right.
    pub fn remembered(shelf: &mut Shelf) -> (Self, Option<String>) {
        let Ok(options) = shelf.note::<Self>(REMEMBERED) else {
            let notice = "The remembered settings are damaged, so the first ones are back.";
            return (Self::default(), Some(notice.to_owned()));
        };
        (options.unwrap_or_default(), None)
    }

    pub fn remember(&self, shelf: &mut Shelf) -> Result<(), Refusal> {
        shelf.set_note(REMEMBERED, self)
    }

    /// These options, but for the ones that `setup` gives.
    pub fn overruled_by(mut self, setup: &Setup) -> Result<Self, Refusal> {
        if let Some(players) = setup.given("players") {
            self.seats = seats(players)?;
        }
        if let Some(written) = setup.given("rounds") {
            self.rounds = rounds(written)?;
        }
        if let Some(written) = setup.given("timer") {
            self.timer = timer(written)?;
        }
        if let Some(pack) = setup.given("pack") {
            pack.clone_into(&mut self.pack);
        }
        Ok(self)
    }

    /// Each key with its value.
    pub fn pairs(&self) -> [(&'static str, String); 4] {
        let Written { players, rounds, timer, pack } = self.clone().into();
        [("players", players), ("rounds", rounds), ("timer", timer), ("pack", pack)]
    }

    /// What each player is called at the table.
    pub fn names(&self) -> Vec<String> {
        let name = |(place, seat): (usize, &Seat)| match seat {
            Seat::Person(name) if name.is_empty() => format!("Player {}", place + 1),
            Seat::Person(name) => name.clone(),
            Seat::Rival(strength) => {
                match self.seats[..place].iter().filter(|s| *s == seat).count() {
                    0 => strength.rival().to_owned(),
                    twins => format!("{} {}", strength.rival(), twins + 1),
                }
            }
        };
        self.seats.iter().enumerate().map(name).collect()
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    players: String,
    rounds: String,
    timer: String,
    pack: String,
}

impl From<Options> for Written {
    fn from(options: Options) -> Self {
        Self {
            players: options.seats.iter().map(Seat::to_string).collect::<Vec<_>>().join(","),
            rounds: options.rounds.map_or("endless".to_owned(), |rounds| rounds.to_string()),
            timer: options.timer.map_or("off".to_owned(), |seconds| seconds.to_string()),
            pack: options.pack,
        }
    }
}

impl TryFrom<Written> for Options {
    type Error = Refusal;

    fn try_from(written: Written) -> Result<Self, Refusal> {
        Ok(Self {
            seats: seats(&written.players)?,
            rounds: rounds(&written.rounds)?,
            timer: timer(&written.timer)?,
            pack: text::clean_line(&written.pack),
        })
    }
}

fn seats(written: &str) -> Result<Vec<Seat>, Refusal> {
    if written.split(',').count() > SEATS {
        return Err("There are three seats at most, as in players=Ann,Bob,cpu:hard.".into());
    }
    written.split(',').map(Seat::parse).collect()
}

fn rounds(written: &str) -> Result<Option<u32>, Refusal> {
    match written.parse() {
        Ok(rounds @ 1..=MOST_ROUNDS) => Ok(Some(rounds)),
        _ if written.eq_ignore_ascii_case("endless") => Ok(None),
        _ => Err(cannot_be("rounds", written, &format!("1 to {MOST_ROUNDS}, or endless"))),
    }
}

fn timer(written: &str) -> Result<Option<u32>, Refusal> {
    match written.parse() {
        Ok(seconds) if TIMERS.contains(&seconds) => Ok(Some(seconds)),
        _ if written.eq_ignore_ascii_case("off") => Ok(None),
        _ => Err(cannot_be("timer", written, "5 to 45 seconds in steps of 5, or off")),
    }
}

fn cannot_be(key: &str, written: &str, range: &str) -> Refusal {
    format!("The option {key} cannot be \"{}\". Give {range}.", text::fit(written, 24)).into()
}
