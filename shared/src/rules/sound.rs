//! Sounds as data. The launcher's synthesiser plays them.

use crate::engine::{Tune, Voice, Wave};

/// A short run of notes.
///
/// ```
/// # use diskette_shared::{Note, Sound};
/// const COIN: Sound = Sound::new(&[Note::beep(988, 60), Note::beep(1319, 200).fading()]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound(&'static [Note]);

impl Sound {
    /// These notes, one after another. Sounds asked for at the same time are mixed.
    pub const fn new(notes: &'static [Note]) -> Self {
        Self(notes)
    }

    pub(crate) fn tune(self) -> Tune {
        self.0.iter().map(|note| note.0).collect()
    }
}

/// One note of a [`Sound`]. Pitches are in hertz and lengths in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Note(Voice);

impl Note {
    const fn of(wave: Wave, hertz: u16, millis: u16) -> Self {
        Self(Voice { wave, from: hertz, to: hertz, millis, loudness: 100, fades: false })
    }

    /// A square wave, as a beeper makes.
    pub const fn beep(hertz: u16, millis: u16) -> Self {
        Self::of(Wave::Square, hertz, millis)
    }

    /// A triangle wave, which is softer.
    pub const fn hum(hertz: u16, millis: u16) -> Self {
        Self::of(Wave::Triangle, hertz, millis)
    }

    /// Noise: a rumble at 200 hertz, a hiss at 8,000.
    pub const fn noise(hertz: u16, millis: u16) -> Self {
        Self::of(Wave::Noise, hertz, millis)
    }

    /// Silence.
    pub const fn rest(millis: u16) -> Self {
        Self::of(Wave::Square, 0, millis).loudness(0)
    }

    /// Slides to another pitch by the note's end.
    pub const fn sliding_to(mut self, hertz: u16) -> Self {
        self.0.to = hertz;
        self
    }

    /// Dies away by the note's end, as something struck does.
    pub const fn fading(mut self) -> Self {
        self.0.fades = true;
        self
    }

    /// Plays at this many hundredths of the full volume.
    pub const fn loudness(mut self, percent: u8) -> Self {
        self.0.loudness = percent;
        self
    }
}
