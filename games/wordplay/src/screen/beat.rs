//! One happening, drawn out in time: tiles light and turn, money counts, and the studio pauses.

use std::time::Duration;

use diskette_shared::{Outcome, Sound};

use super::finale;
use crate::{
    puzzle::{ROWS, Tile},
    rules::{Cue, Format, Happening, Phase, Player, Segment, Sight, Wedge},
    studio::{
        board::{Face, Faces, faces},
        sounds,
    },
};

/// All times here are in milliseconds from the start of the beat.
const TURNING: u64 = 70;
const COUNTING: u64 = 550;

pub struct Beat {
    pub cue: Cue,
    /// The studio as it was before.
    before: Sight,
    /// The boxes that change, in the order in which they do.
    boxes: Vec<(usize, usize)>,
    /// The time from one box to the next, and how long each is lit before it turns.
    stride: u64,
    lit: u64,
    /// The sounds still to come, the next one last.
    sounds: Vec<(u64, Sound)>,
}

impl Beat {
    pub fn new(cue: Cue, before: Sight) -> Self {
        let dealt = cue.happening == Happening::Dealt;
        let columns = cue.sight.board.columns;
        let places = (0..ROWS).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let changes = |&(row, column): &(usize, usize)| {
            let old = if dealt { Tile::Empty } else { before.board.tiles[row][column] };
            old != cue.sight.board.tiles[row][column]
        };
        let boxes: Vec<_> = places.filter(changes).collect();
        let found = matches!(cue.happening, Happening::Found { .. } | Happening::Uncovered { .. });
        let (stride, lit) = if found { (260, 380) } else { (28, 90) };
        let mut beat = Self { cue, before, boxes, stride, lit, sounds: Vec::new() };

        beat.sounds.extend(sound(&beat.cue.happening).map(|sound| (0, sound)));
        if found {
            beat.sounds.extend((0..beat.boxes.len() as u64).map(|n| (n * stride, sounds::DING)));
        }
        if matches!(beat.cue.happening, Happening::Found { dollars: 1.., .. }) {
            beat.sounds.push((beat.boxes_done(), sounds::COIN));
        }
        beat.sounds.extend(flourishes(&beat.cue));
        beat.sounds.reverse();
        beat
    }

    fn boxes_done(&self) -> u64 {
        let last = (self.boxes.len() as u64).checked_sub(1);
        last.map_or(0, |last| last * self.stride + self.lit + TURNING)
    }

    fn money_done(&self) -> u64 {
        let mut players = self.before.table.players.iter().zip(&self.cue.sight.table.players);
        let moves = players.any(|(old, new)| (old.bank, old.total) != (new.bank, new.total));
        self.boxes_done() + if moves { COUNTING } else { 0 }
    }

    pub fn length(&self) -> Duration {
        Duration::from_millis(self.money_done() + pause(&self.cue))
    }

    /// Whether anything is moving, or the studio is only pausing.
    pub fn is_moving(&self, age: u64) -> bool {
        let is_scene = matches!(self.cue.happening, Happening::Envelope { .. });
        is_scene || age < self.money_done() || self.chase(age).is_some()
    }

    /// The next sound, if its time has come.
    pub fn take_sound(&mut self, age: u64) -> Option<Sound> {
        self.sounds.pop_if(|(time, _)| *time <= age).map(|(_, sound)| sound)
    }

    pub fn faces(&self, age: u64) -> Faces {
        let mut faces = faces(&self.cue.sight.board);
        let dealt = self.cue.happening == Happening::Dealt;
        for (n, &(row, column)) in (0..).zip(&self.boxes) {
            faces[row][column] = match age.checked_sub(n * self.stride) {
                None if dealt => Face::Spare,
                None => Face::Hidden,
                Some(time) if time < self.lit => Face::Lit,
                Some(time) if time < self.lit + TURNING => Face::Turning,
                Some(_) => continue,
            };
        }
        faces
    }

    /// The players with their money part of the way through being counted.
    pub fn players(&self, age: u64) -> Vec<Player> {
        let counted = age.saturating_sub(self.boxes_done()).min(COUNTING) as i64;
        let count = |old: u32, new: u32| {
            (i64::from(old) + (i64::from(new) - i64::from(old)) * counted / COUNTING as i64) as u32
        };
        let players = self.before.table.players.iter().zip(&self.cue.sight.table.players);
        let counting = players.map(|(old, new)| Player {
            bank: count(old.bank, new.bank),
            total: count(old.total, new.total),
            ..new.clone()
        });
        counting.collect()
    }

    /// The step that the board's lights have reached, if they are running.
    pub fn chase(&self, age: u64) -> Option<u32> {
        let cheers = matches!(self.cue.happening, Happening::Solved { .. } | Happening::MatchOver);
        cheers.then_some((age / 120) as u32)
    }
}

/// How long the studio dwells on a happening. People know what they did themselves, and need time
/// only to follow a rival.
fn pause(cue: &Cue) -> u64 {
    let table = &cue.sight.table;
    let rival = table.player().rival.is_some();
    match cue.happening {
        Happening::Envelope { .. } => finale::ENVELOPE_LENGTH,
        Happening::MatchOver if table.format.has_finale() => finale::LENGTH,
        Happening::Says { .. } if table.phase != Phase::Over => 1900,
        Happening::GivenUp { .. } if matches!(table.segment, Segment::Bonus(_)) => 2400,
        // A whole room has to take these in.
        Happening::WrongAnswer if table.format == Format::Host => 1800,
        Happening::Solved { .. } if table.format == Format::Host => 3500,
        Happening::GivenUp { .. } if table.format == Format::Host && !table.has_more() => 3500,
        Happening::Appears if rival => 300,
        Happening::Buzzes | Happening::Picks(_) if rival => 800,
        Happening::Uncovered { .. } if rival => 1200,
        Happening::Given => 700,
        Happening::Landed(Wedge::Cash(_)) | Happening::Calls(_) | Happening::Buys(_) if rival => {
            600
        }
        Happening::Answers(_) if rival => 1400,
        Happening::Found { .. } | Happening::TakesTurn | Happening::Dealt if rival => 450,
        Happening::Landed(Wedge::Bankrupt | Wedge::LoseATurn | Wedge::FreeSpin)
        | Happening::Missed(_)
        | Happening::WrongAnswer
        | Happening::Passes
        | Happening::SpendsFreeSpin
        | Happening::OnlyVowelsLeft
        | Happening::NoMoreVowels => 950,
        Happening::Solved { .. } => 1100,
        Happening::TimeUp | Happening::MatchOver => 1800,
        _ => 0,
    }
}

/// The later sounds of the envelope and the finale, each with its time.
fn flourishes(cue: &Cue) -> Vec<(u64, Sound)> {
    let table = &cue.sight.table;
    match cue.happening {
        Happening::Envelope { won, .. } => {
            let roll = (0..finale::DRUM_ROLL).step_by(110).map(|time| (time, sounds::DRUM));
            let ending = if won { sounds::SOLVED } else { sounds::LOSE_A_TURN };
            roll.chain([(finale::DRUM_ROLL, ending)]).collect()
        }
        Happening::MatchOver if table.format.has_finale() && table.outcome() == Outcome::Won => {
            finale::launches().skip(4).step_by(2).map(|time| (time, sounds::FIREWORK)).collect()
        }
        _ => Vec::new(),
    }
}

/// The sound that a happening opens with.
pub fn sound(happening: &Happening) -> Option<Sound> {
    Some(match happening {
        Happening::Dealt => sounds::NEW_PUZZLE,
        Happening::Landed(Wedge::Bankrupt) => sounds::BANKRUPT,
        Happening::Landed(Wedge::LoseATurn) | Happening::GivenUp { .. } => sounds::LOSE_A_TURN,
        Happening::Landed(Wedge::FreeSpin) | Happening::SpendsFreeSpin => sounds::FREE_SPIN,
        Happening::Missed(_) | Happening::WrongAnswer | Happening::Uncovered { count: 0 } => {
            sounds::BUZZ
        }
        Happening::OnlyVowelsLeft | Happening::NoMoreVowels => sounds::RUN_OUT,
        Happening::TimeUp => sounds::TIME_UP,
        Happening::Appears => sounds::DING,
        Happening::Buzzes => sounds::BUZZER,
        Happening::Corrected { .. } => sounds::COIN,
        Happening::Solved { .. } => sounds::SOLVED,
        Happening::MatchOver => sounds::THEME,
        _ => return None,
    })
}
