//! Plays a move's cues one after another. The screen draws only what this has reached, so a result
//! that the rules already know is not seen before its time.

use std::{collections::VecDeque, time::Duration};

use diskette_shared::Ui;

use super::{
    beat::{self, Beat},
    spin::{Grip, Spin, Throw},
};
use crate::{
    Wordplay,
    packs::Tally,
    rules::{Cue, Happening, Player, Segment, Sight},
    studio::{
        board::{Faces, faces},
        sounds,
    },
};

const FRAME: Duration = Duration::from_millis(25);

pub struct Playback {
    sight: Sight,
    tally: Tally,
    beat: Option<Beat>,
    to_come: VecDeque<Cue>,
    spin: Option<Spin>,
    /// The wedge that last passed the pointer.
    ticked: i64,
}

/// The studio at one instant.
pub struct Picture<'a> {
    pub sight: &'a Sight,
    pub tally: Tally,
    pub happening: Option<&'a Happening>,
    /// How many milliseconds that has been going on.
    pub age: u64,
    pub faces: Faces,
    pub players: Vec<Player>,
    pub wheel_at: f64,
    pub chase: Option<u32>,
    /// How many remarks at the end of the transcript are still to be made.
    pub unspoken: usize,
}

impl Playback {
    /// A still picture of the game.
    pub fn of(game: &Wordplay) -> Self {
        let (sight, tally) = (game.sight(), game.deck.tally());
        Self { sight, tally, beat: None, to_come: VecDeque::new(), spin: None, ticked: 0 }
    }

    /// Opens the show: the wheel turns to its starting place and the puzzle goes up.
    pub fn raise_curtain(&mut self, ui: &mut Ui) {
        let (sight, at) = (self.sight.clone(), self.sight.table.wheel_at);
        if sight.table.segment == Segment::Wheel {
            self.spin = Some(Spin::new(Throw::BRISK, at as f64 + 18.0, at, ui.now(), false));
        }
        let cue = Cue { happening: Happening::Dealt, sight, tally: self.tally, spoken: false };
        self.to_come.push_back(cue);
    }

    /// Starts on a move's cues, dropping whatever was left of the move before.
    pub fn begin(&mut self, before: &Wordplay, cues: impl Iterator<Item = Cue>) {
        *self = Self { to_come: cues.collect(), ..Self::of(before) };
    }

    pub fn skip(&mut self, game: &Wordplay) {
        *self = Self::of(game);
    }

    /// Goes straight to the end, with the one sound that says most about the move.
    pub fn skip_aloud(&mut self, game: &Wordplay, ui: &mut Ui) {
        let sound = |cue: &Cue| match cue.happening {
            Happening::Found { .. } | Happening::Uncovered { count: 1.. } => Some(sounds::DING),
            Happening::Spins => Some(sounds::TICK),
            ref other => beat::sound(other),
        };
        if let Some(sound) = self.to_come.iter().rev().find_map(sound) {
            ui.sound(sound);
        }
        self.skip(game);
    }

    pub fn is_still(&self) -> bool {
        self.spin.is_none() && self.cues().next().is_none()
    }

    fn cues(&self) -> impl Iterator<Item = &Cue> {
        self.beat.iter().map(|beat| &beat.cue).chain(&self.to_come)
    }

    /// Whether nothing is left to show but flourishes on the turn of the person now in control, who
    /// need not wait for those. Time running out is waited for, so that the rest of a half-typed
    /// answer is not taken for moves.
    pub fn has_caught_up(&self, game: &Wordplay) -> bool {
        self.cues().all(|cue| {
            game.table.awaits_person()
                && cue.sight.table.turn == game.table.turn
                && !matches!(
                    cue.happening,
                    Happening::Spins | Happening::TimeUp | Happening::LockedOut(_)
                )
        })
    }

    /// The wheel, while a person is spinning it.
    pub fn spin_in_hand(&mut self) -> Option<&mut Spin> {
        let spins = self.beat.as_ref().is_some_and(|beat| beat.cue.happening == Happening::Spins);
        self.spin.as_mut().filter(|_| spins && self.sight.table.player().rival.is_none())
    }

    /// Brings the show up to the present, and asks to be woken when it next changes.
    pub fn advance(&mut self, grip: &Grip, ui: &mut Ui) {
        let now = ui.now();
        self.turn_wheel(ui);
        loop {
            if let Some(beat) = &mut self.beat {
                while let Some(sound) = beat.take_sound(now) {
                    ui.sound(sound);
                }
                let left = beat.left(now);
                if !left.is_zero() {
                    return ui.wake_in(if beat.is_moving(now) { FRAME.min(left) } else { left });
                }
                if beat.cue.happening == Happening::Spins && self.spin.is_some() {
                    return ui.wake_in(FRAME);
                }
            }
            self.beat = None;
            let Some(cue) = self.to_come.pop_front() else { return };
            self.take_up(cue, grip, ui);
        }
    }

    fn turn_wheel(&mut self, ui: &mut Ui) {
        self.spin.take_if(|spin| spin.has_stopped(ui.now()));
        if let Some(spin) = &self.spin {
            let passing = spin.place(ui.now()).round() as i64;
            if std::mem::replace(&mut self.ticked, passing) != passing {
                ui.sound(sounds::TICK);
            }
            ui.wake_in(FRAME);
        }
    }

    fn take_up(&mut self, cue: Cue, grip: &Grip, ui: &Ui) {
        let table = &cue.sight.table;
        if cue.happening == Happening::Spins {
            let person = table.player().rival.is_none();
            let throw = if person { Throw::PERSON } else { Throw::BRISK };
            let from = self.sight.table.wheel_at as f64;
            let mut spin = Spin::new(throw, from, table.wheel_at, ui.now(), table.timer.is_some());
            if person {
                spin.hold(ui.now(), grip.lets_go(ui));
            }
            self.spin = Some(spin);
        }
        self.tally = cue.tally;
        let before = std::mem::replace(&mut self.sight, cue.sight.clone());
        self.beat = Some(Beat::new(cue, before, ui.now()));
    }

    pub fn picture(&self, now: Duration) -> Picture<'_> {
        let (sight, beat) = (&self.sight, self.beat.as_ref());
        Picture {
            sight,
            tally: self.tally,
            happening: beat.map(|beat| &beat.cue.happening),
            age: beat.map_or(0, |beat| beat.age(now)),
            faces: beat.map_or_else(|| faces(&sight.board), |beat| beat.faces(now)),
            players: beat.map_or_else(|| sight.table.players.clone(), |beat| beat.players(now)),
            wheel_at: self
                .spin
                .as_ref()
                .map_or(sight.table.wheel_at as f64, |spin| spin.place(now)),
            chase: beat.and_then(|beat| beat.chase(now)),
            unspoken: self.to_come.iter().filter(|cue| cue.spoken).count(),
        }
    }
}
