//! Themes: the colour of each role, and what becomes of the colours that a game picks itself.

pub mod ascii;
mod colour;
mod mapper;

use diskette_shared::{engine::Inks, ratatui::style::Color};
pub use mapper::ColourMapper;
#[cfg(not(target_family = "wasm"))]
pub use {
    colour::ansi_index,
    mapper::{Pen, is_a_line_or_a_block},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Period,
    Terminal,
    Green,
    Amber,
    Contrast,
}

impl Theme {
    pub const ALL: [Self; 5] =
        [Self::Period, Self::Terminal, Self::Green, Self::Amber, Self::Contrast];

    pub fn name(self) -> &'static str {
        ["period", "terminal", "green", "amber", "contrast"][self as usize]
    }

    /// The one colour of a monochrome monitor.
    fn phosphor(self) -> Option<u32> {
        match self {
            Self::Green => Some(0x33ff66),
            Self::Amber => Some(0xffb000),
            Self::Period | Self::Terminal | Self::Contrast => None,
        }
    }

    fn inks(self, period: Inks) -> Inks {
        let [paper, ink, dim, title, accent, good, bad, border] = match self {
            Self::Period => return period,
            Self::Terminal => {
                use Color::{Cyan, DarkGray, Green, Magenta, Red, Reset};
                [Reset, Reset, DarkGray, Magenta, Cyan, Green, Red, DarkGray]
            }
            // Shades of grey, which are tinted along with everything else.
            Self::Green | Self::Amber => {
                [16, 170, 120, 255, 215, 215, 255, 100].map(|grey| Color::Rgb(grey, grey, grey))
            }
            // Good and bad are blue and orange, which every kind of colour blindness tells apart.
            Self::Contrast => {
                [0x000000, 0xffffff, 0xc8c8c8, 0xffffff, 0xf0e442, 0x56b4ff, 0xff9000, 0xffffff]
                    .map(Color::from_u32)
            }
        };
        Inks { paper, ink, dim, title, accent, good, bad, border }
    }
}

/// How many colours can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colours {
    /// Any colour at all.
    True,
    /// The 256 of an xterm.
    Ansi256,
    /// The sixteen.
    Ansi16,
    /// None: only bold and reverse.
    None,
}

impl Colours {
    /// What the setting can be. With none, the environment decides.
    pub(crate) const SETTINGS: [Option<Self>; 5] =
        [None, Some(Self::True), Some(Self::Ansi256), Some(Self::Ansi16), Some(Self::None)];

    pub(crate) fn name(setting: Option<Self>) -> &'static str {
        match setting {
            None => "auto",
            Some(Self::True) => "true",
            Some(Self::Ansi256) => "256",
            Some(Self::Ansi16) => "16",
            Some(Self::None) => "none",
        }
    }
}
