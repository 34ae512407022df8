//! Colours by their purpose, so that the player's theme can replace them.

use ratatui::style::{Color, Style};

use crate::engine::Inks;

/// What a piece of text is for. The theme decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Ordinary text.
    Text,
    /// Text that matters less.
    Dim,
    /// Ordinary text, in bold.
    Strong,
    /// A heading.
    Title,
    /// Something to notice, such as a key or a treasure.
    Accent,
    /// Good news.
    Good,
    /// Bad news.
    Bad,
    /// Frames and rules.
    Border,
    /// The thing chosen. It stands out without colour too.
    Selected,
}

/// A game's own colours, each written `0xRRGGBB`.
///
/// ```
/// # use diskette_shared::Palette;
/// const CGA: Palette = Palette::new(0x000000, 0xaaaaaa).title(0xffff55).border(0x00aaaa);
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Palette {
    paper: u32,
    ink: u32,
    dim: u32,
    title: u32,
    accent: u32,
    good: u32,
    bad: u32,
    border: u32,
}

impl Palette {
    /// A dark background and the colour of ordinary text. The rest have defaults.
    pub const fn new(paper: u32, ink: u32) -> Self {
        let dim = 0x9090a0;
        Self {
            paper,
            ink,
            dim,
            title: 0xffd75f,
            accent: 0x5fd7ff,
            good: 0x6fdc6f,
            bad: 0xff6b6b,
            border: dim,
        }
    }

    /// The colour of [`Role::Dim`].
    pub const fn dim(self, dim: u32) -> Self {
        Self { dim, ..self }
    }

    /// The colour of [`Role::Title`].
    pub const fn title(self, title: u32) -> Self {
        Self { title, ..self }
    }

    /// The colour of [`Role::Accent`], and the background of [`Role::Selected`].
    pub const fn accent(self, accent: u32) -> Self {
        Self { accent, ..self }
    }

    /// The colour of [`Role::Good`].
    pub const fn good(self, good: u32) -> Self {
        Self { good, ..self }
    }

    /// The colour of [`Role::Bad`].
    pub const fn bad(self, bad: u32) -> Self {
        Self { bad, ..self }
    }

    /// The colour of [`Role::Border`].
    pub const fn border(self, border: u32) -> Self {
        Self { border, ..self }
    }
}

impl From<Palette> for Inks {
    fn from(palette: Palette) -> Self {
        Self {
            paper: Color::from_u32(palette.paper),
            ink: Color::from_u32(palette.ink),
            dim: Color::from_u32(palette.dim),
            title: Color::from_u32(palette.title),
            accent: Color::from_u32(palette.accent),
            good: Color::from_u32(palette.good),
            bad: Color::from_u32(palette.bad),
            border: Color::from_u32(palette.border),
        }
    }
}

/// What the drawing methods accept, so that a [`Role`] or a `Style` can be passed as it is.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Paint {
    /// Whatever the theme gives this role.
    Role(Role),
    /// Exactly this style, as near as the theme and the terminal allow.
    Style(Style),
}

impl From<Role> for Paint {
    fn from(role: Role) -> Self {
        Self::Role(role)
    }
}

impl From<Style> for Paint {
    fn from(style: Style) -> Self {
        Self::Style(style)
    }
}
