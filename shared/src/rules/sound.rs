//! Sounds as data. The launcher's synthesiser plays them.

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

    /// Its notes, in order.
    pub const fn notes(self) -> &'static [Note] {
        self.0
    }
}

/// One note of a [`Sound`]. Pitches are in hertz and lengths in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Note {
    wave: Wave,
    /// The pitch at the start and at the end.
    from: u16,
    to: u16,
    millis: u16,
    /// In hundredths.
    loudness: u8,
    fades: bool,
}

/// The shape of a note's wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// As a beeper makes.
    Square,
    /// Softer.
    Triangle,
    /// With no one pitch.
    Noise,
}

impl Note {
    const fn of(wave: Wave, hertz: u16, millis: u16) -> Self {
        Self { wave, from: hertz, to: hertz, millis, loudness: 100, fades: false }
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
        self.to = hertz;
        self
    }

    /// Dies away by the note's end, as something struck does.
    pub const fn fading(mut self) -> Self {
        self.fades = true;
        self
    }

    /// Plays at this many hundredths of the full volume.
    pub const fn loudness(mut self, percent: u8) -> Self {
        self.loudness = percent;
        self
    }
}

/// What the launcher's synthesiser reads. `progress` goes from 0 at the note's start to 1 at its end.
#[doc(hidden)]
impl Note {
    pub const fn wave(self) -> Wave {
        self.wave
    }

    pub const fn millis(self) -> u16 {
        self.millis
    }

    pub fn hertz_at(self, progress: f32) -> f32 {
        f32::from(self.from) * (1.0 - progress) + f32::from(self.to) * progress
    }

    pub fn gain_at(self, progress: f32) -> f32 {
        let fade = if self.fades { (1.0 - progress).powi(2) } else { 1.0 };
        fade * f32::from(self.loudness.min(100)) / 100.0
    }
}
