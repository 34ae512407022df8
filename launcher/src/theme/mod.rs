//! Themes: the colour of each role, and what becomes of the colours that a game picks itself.

mod ascii;
mod colour;

pub use colour::ansi_index;
use diskette_shared::{
    colour::{brightness, shade},
    engine::{Inks, Look},
    ratatui::{
        buffer::Cell,
        style::{Color, Modifier},
    },
};
use serde::Deserialize;

use crate::config::Config;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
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

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colours {
    Auto,
    #[serde(rename = "true")]
    Millions,
    #[serde(rename = "256")]
    Cube,
    #[serde(rename = "16")]
    Sixteen,
    None,
}

impl Colours {
    pub const ALL: [Self; 5] = [Self::Auto, Self::Millions, Self::Cube, Self::Sixteen, Self::None];

    pub fn name(self) -> &'static str {
        ["auto", "true", "256", "16", "none"][self as usize]
    }

    /// What the environment says, since asking the terminal can block.
    pub fn detect(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let modern = ["direct", "truecolor", "kitty", "alacritty", "ghostty", "foot", "wezterm"];
        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str())
            || modern.iter().any(|name| term.contains(name))
            || (cfg!(windows) && term.is_empty())
        {
            Self::Millions
        } else if term.contains("256") {
            Self::Cube
        } else {
            Self::Sixteen
        }
    }
}

/// How a character is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    pub ink: Color,
    pub paper: Color,
    pub attributes: Modifier,
}

/// All that stands between the cell that a screen drew and the one that the terminal gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rendition {
    theme: Theme,
    colours: Colours,
    ascii: bool,
}

impl Rendition {
    #[cfg(test)]
    pub const EXACT: Self = Self { theme: Theme::Period, colours: Colours::Millions, ascii: false };

    pub fn new(config: &Config, detected: Colours) -> Self {
        let colours = match (
            config.theme,
            if config.colours == Colours::Auto { detected } else { config.colours },
        ) {
            (Theme::Terminal, Colours::Millions | Colours::Cube) => Colours::Sixteen,
            (_, colours) => colours,
        };
        Self { theme: config.theme, colours, ascii: config.ascii }
    }

    /// What a canvas is told, given the game's own colours.
    pub fn look(self, period: Inks) -> Look {
        let colour = self.colours != Colours::None;
        let shades = colour && self.colours != Colours::Sixteen;
        Look {
            inks: if colour { self.theme } else { Theme::Terminal }.inks(period),
            colour,
            shades,
            hues: colour && self.theme.phosphor().is_none(),
            ascii: self.ascii,
        }
    }

    pub fn render(self, cell: &Cell) -> (&str, Pen) {
        let symbol = if self.ascii { ascii::plain(cell.symbol()) } else { cell.symbol() };
        let pen = Pen { ink: cell.fg, paper: cell.bg, attributes: cell.modifier };
        // Blocks are parts of pictures, in which two like colours side by side are no fault.
        let is_text = symbol != " " && !("\u{2580}".."\u{25a0}").contains(&symbol);
        let pen = match (self.theme, self.colours) {
            (Theme::Period, Colours::Millions) => pen,
            (_, Colours::None) => colourless(pen),
            _ => self.reduce(self.tint(pen, is_text), is_text),
        };
        (symbol, pen)
    }

    fn tint(self, mut pen: Pen, is_text: bool) -> Pen {
        let recolour = |colour: Color, change: &dyn Fn(u32) -> u32| {
            colour::rgb(colour).map_or(colour, |rgb| Color::from_u32(change(rgb)))
        };
        let paper = colour::rgb(pen.paper);
        if is_text && let Some(paper) = paper {
            let gap = match self.theme {
                Theme::Contrast => 130,
                Theme::Green | Theme::Amber => 80,
                Theme::Period | Theme::Terminal => 0,
            };
            pen.ink = recolour(pen.ink, &|ink| colour::stand_out(ink, paper, gap));
        }
        if let Some(phosphor) = self.theme.phosphor() {
            for colour in [&mut pen.ink, &mut pen.paper] {
                *colour = recolour(*colour, &|rgb| shade(phosphor, colour::glow(rgb) * 100 / 255));
            }
        }
        pen
    }

    fn reduce(self, pen: Pen, is_text: bool) -> Pen {
        match self.colours {
            Colours::Cube => {
                Pen { ink: colour::to_cube(pen.ink), paper: colour::to_cube(pen.paper), ..pen }
            }
            Colours::Sixteen => {
                let to_sixteen = |colour| match self.theme.phosphor() {
                    Some(_) => colour::to_shade(
                        colour,
                        if self.theme == Theme::Green { Color::Green } else { Color::Yellow },
                    ),
                    None => colour::to_sixteen(colour),
                };
                let (ink, paper) = (to_sixteen(pen.ink), to_sixteen(pen.paper));
                Pen {
                    ink: if is_text { colour::legible(ink, pen.ink, paper) } else { ink },
                    paper,
                    ..pen
                }
            }
            _ => pen,
        }
    }
}

/// A bright background of a game's own choosing was meant to stand out, and still does.
fn colourless(pen: Pen) -> Pen {
    let lit = colour::rgb(pen.paper).is_some_and(|paper| brightness(paper) > 110);
    Pen {
        attributes: if lit { pen.attributes ^ Modifier::REVERSED } else { pen.attributes },
        ..Pen::default()
    }
}

#[cfg(test)]
mod tests {
    use diskette_shared::Dice;

    use super::*;

    #[test]
    fn the_environment_decides_how_many_colours_there_are() {
        let detect = |set: &[(&str, &str)]| {
            Colours::detect(|name| {
                set.iter()
                    .find(|(key, _)| *key == name)
                    .map(|(_, value)| (*value).to_owned())
                    .unwrap_or_default()
            })
        };
        assert_eq!(detect(&[("TERM", "xterm")]), Colours::Sixteen);
        assert_eq!(detect(&[("TERM", "tmux-256color")]), Colours::Cube);
        assert_eq!(detect(&[("TERM", "xterm"), ("COLORTERM", "truecolor")]), Colours::Millions);
        assert_eq!(detect(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), Colours::None);
    }

    #[test]
    fn text_never_vanishes_into_its_background_and_never_uses_a_colour_that_the_terminal_lacks() {
        let mut dice = Dice::new(2);
        for theme in Theme::ALL {
            for _ in 0..2000 {
                let mut cell = Cell::new("a");
                cell.set_fg(Color::from_u32(dice.roll(0xffffff)))
                    .set_bg(Color::from_u32(dice.roll(0xffffff)));
                let pen = |colours| Rendition { theme, colours, ascii: false }.render(&cell).1;
                let sixteen = pen(Colours::Sixteen);
                assert_ne!(ansi_index(sixteen.ink).unwrap(), ansi_index(sixteen.paper).unwrap());
                assert!(matches!(
                    (pen(Colours::Cube).ink, pen(Colours::Cube).paper),
                    (Color::Indexed(16..), Color::Indexed(16..))
                ));
                assert_eq!(
                    (pen(Colours::None).ink, pen(Colours::None).paper),
                    (Color::Reset, Color::Reset)
                );
            }
        }
    }

    #[test]
    fn white_text_takes_the_terminals_own_ink_on_the_terminals_own_background() {
        let mut cell = Cell::new("a");
        cell.set_fg(Color::from_u32(0xffffff));
        let rendition =
            Rendition { theme: Theme::Terminal, colours: Colours::Sixteen, ascii: false };
        assert_eq!(rendition.render(&cell).1.ink, Color::Reset);
    }
}
