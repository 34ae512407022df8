//! A [`Sound`](crate::Sound), opened up for the synthesiser.

pub type Tune = Vec<Voice>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Square,
    Triangle,
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    pub wave: Wave,
    /// The pitch at the start and at the end, in hertz.
    pub from: u16,
    pub to: u16,
    pub millis: u16,
    /// In hundredths.
    pub loudness: u8,
    pub fades: bool,
}
