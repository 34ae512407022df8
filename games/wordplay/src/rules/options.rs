//! The options of a match, as `--set` and the setup screen spell them.

use std::fmt;

use diskette_shared::{Refusal, Setting, Setup, Shelf, text};
use serde::{Deserialize, Serialize};

use super::{Format, is_default};
use crate::{packs, rival::Strength};

pub const MOST_ROUNDS: u32 = 999;
/// The time limits on offer, in seconds.
pub const TIMERS: [u32; 9] = [5, 10, 15, 20, 25, 30, 35, 40, 45];

const USUAL_PLAYERS: &str = "Player 1,cpu:easy";
const USUAL_ROUNDS: u32 = 3;

pub const SETTINGS: &[Setting] = &[
    Setting::text(
        "players",
        "One to three of: a name, cpu:easy, cpu:medium, cpu:hard; six teams with a host",
        USUAL_PLAYERS,
    ),
    Setting::text("rounds", "How many puzzles, or endless", "3"),
    Setting::text("timer", "Seconds for each move: 5 to 45 in fives, or off", "off"),
    Setting::text("pack", "The pack of puzzles", packs::MAIN),
    Setting::choice("format", "The kind of match", &Format::IDS),
    Setting::choice("order", "The puzzles shuffled, or in the pack's order", &["shuffled", "pack"]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// An empty name stands for "Player 1" and so on.
    Person(String),
    Rival(Strength),
}

impl Seat {
    pub fn parse(written: &str, format: Format) -> Result<Self, Refusal> {
        let name = text::clean_line(written).trim().to_owned();
        let lower = name.to_lowercase();
        if lower == "cpu" {
            return Ok(Self::Rival(Strength::Easy));
        }
        if let Some(level) = lower.strip_prefix("cpu:") {
            let strength = Strength::LADDER.into_iter().find(|known| known.word() == level.trim());
            let known = "The rivals are cpu:easy, cpu:keen, cpu:medium, cpu:sharp and cpu:hard.";
            return strength.map(Self::Rival).ok_or_else(|| format!("\"{name}\"? {known}").into());
        }
        let longest = format.longest_name();
        if name.chars().count() > longest || name.contains(',') {
            let name = text::fit(&name, 24);
            let rule = format!("a name has at most {longest} characters, and no comma");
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
    pub format: Format,
    pub seats: Vec<Seat>,
    /// With none, the match is endless.
    pub rounds: Option<u32>,
    /// The seconds allowed for a move, if they are limited.
    pub timer: Option<u32>,
    pub pack: String,
    /// Whether the puzzles come in the pack's own order, from its first.
    pub in_order: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self::first(Format::Classic)
    }
}

/// The shelf's note of what was last chosen on the setup screen for a kind of match.
fn note(format: Format) -> String {
    if format == Format::Classic { "settings".into() } else { format!("settings-{}", format.id()) }
}

impl Options {
    /// What a kind of match has until something else is chosen.
    pub fn first(format: Format) -> Self {
        let person = Seat::Person(String::new());
        let (seats, rounds) = match format {
            Format::Classic => (vec![person, Seat::Rival(Strength::Easy)], USUAL_ROUNDS),
            Format::Show => (vec![person], USUAL_ROUNDS),
            Format::Solo => (vec![person], 1),
            Format::Host => (vec![person; 3], 5),
        };
        let pack = packs::MAIN.to_owned();
        Self { format, seats, rounds: Some(rounds), timer: None, pack, in_order: false }
    }

    /// What the setup screen last held, with a word on anything that had to be put right.
    pub fn remembered(shelf: &mut Shelf, format: Format) -> (Self, Option<String>) {
        match shelf.note::<Self>(&note(format)) {
            Ok(None) => (Self::first(format), None),
            Ok(Some(options)) if options.format == format && options.check().is_ok() => {
                (options, None)
            }
            _ => {
                let notice = "The remembered settings are damaged, so the first ones are back.";
                (Self::first(format), Some(notice.to_owned()))
            }
        }
    }

    pub fn remember(&self, shelf: &mut Shelf) -> Result<(), Refusal> {
        shelf.set_note(&note(self.format), self)
    }

    /// These options, but for the ones that `setup` gives.
    pub fn overruled_by(mut self, setup: &Setup) -> Result<Self, Refusal> {
        // The launcher's form gives every option, and fills them in as for a classic match.
        if let Some(players) = setup.given("players")
            && (self.format == Format::Classic || players != USUAL_PLAYERS)
        {
            self.seats = seats(players, self.format)?;
        }
        if let Some(order) = setup.given("order") {
            self.set_in_order(order == "pack");
        }
        if let Some(written) = setup.given("rounds") {
            self.rounds = rounds(written)?;
        }
        if self.format == Format::Solo && self.rounds == Some(USUAL_ROUNDS) {
            self.rounds = Some(1);
        }
        if let Some(written) = setup.given("timer") {
            self.timer = timer(written)?;
        }
        if let Some(pack) = setup.given("pack") {
            pack.clone_into(&mut self.pack);
        }
        self.check()?;
        Ok(self)
    }

    /// A host who asks for the pack's order most likely wants all of it.
    pub fn set_in_order(&mut self, in_order: bool) {
        if self.format == Format::Host && in_order != self.in_order {
            self.rounds = if in_order { None } else { Self::first(Format::Host).rounds };
        }
        self.in_order = in_order;
    }

    /// Refuses what the kind of match has no place for.
    fn check(&self) -> Result<(), Refusal> {
        let is_plain = self.rounds == Some(1) && self.timer.is_none();
        match self.format {
            Format::Show if self.rounds.is_none() => {
                Err("A show ends with its bonus round, so it cannot be endless.".into())
            }
            Format::Solo if !is_plain || !matches!(self.seats[..], [Seat::Person(_)]) => {
                Err("A solo game is one puzzle for one person, with no timer.".into())
            }
            _ => Ok(()),
        }
    }

    /// Each key with its value.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let Written { players, rounds, timer, pack, format, in_order } = self.clone().into();
        let mut pairs =
            vec![("players", players), ("rounds", rounds), ("timer", timer), ("pack", pack)];
        if format != Format::Classic {
            pairs.push(("format", format.id().to_owned()));
            pairs.push(("order", if in_order { "pack" } else { "shuffled" }.to_owned()));
        }
        pairs
    }

    /// What each player is called at the table.
    pub fn names(&self) -> Vec<String> {
        let noun = if self.format == Format::Host { "Team" } else { "Player" };
        let name = |(place, seat): (usize, &Seat)| match seat {
            Seat::Person(name) if name.is_empty() => format!("{noun} {}", place + 1),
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
    #[serde(default, skip_serializing_if = "is_default")]
    format: Format,
    #[serde(default, skip_serializing_if = "is_default")]
    in_order: bool,
}

impl From<Options> for Written {
    fn from(options: Options) -> Self {
        Self {
            players: options.seats.iter().map(Seat::to_string).collect::<Vec<_>>().join(","),
            rounds: options.rounds.map_or("endless".to_owned(), |rounds| rounds.to_string()),
            timer: options.timer.map_or("off".to_owned(), |seconds| seconds.to_string()),
            pack: options.pack,
            format: options.format,
            in_order: options.in_order,
        }
    }
}

impl TryFrom<Written> for Options {
    type Error = Refusal;

    fn try_from(written: Written) -> Result<Self, Refusal> {
        Ok(Self {
            format: written.format,
            seats: seats(&written.players, written.format)?,
            rounds: rounds(&written.rounds)?,
            timer: timer(&written.timer)?,
            pack: text::clean_line(&written.pack),
            in_order: written.in_order,
        })
    }
}

/// Reads the players of a kind of match, parted by commas.
pub fn seats(written: &str, format: Format) -> Result<Vec<Seat>, Refusal> {
    if written.split(',').count() > format.seats() {
        return Err(match format {
            Format::Solo => "A solo game has one player.",
            Format::Host => "There are six teams at most.",
            _ => "There are three seats at most, as in players=Ann,Bob,cpu:hard.",
        }
        .into());
    }
    written.split(',').map(|seat| Seat::parse(seat, format)).collect()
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
