//! What a canvas knows of the theme.

use ratatui::style::{Color, Modifier, Style};

use crate::Role;

/// The theme in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub struct Look {
    pub inks: Inks,
    /// Whether there are any colours at all.
    pub colour: bool,
    /// Whether there are more than sixteen colours.
    pub shades: bool,
    /// Whether there is more than one hue.
    pub hues: bool,
    pub ascii: bool,
    /// Whether the driver draws fine lines itself.
    pub fine_lines: bool,
}

/// The colour of each role in the theme in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inks {
    pub paper: Color,
    pub ink: Color,
    pub dim: Color,
    pub title: Color,
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    pub border: Color,
}

impl Inks {
    /// Only the selection sets a background, so that text can be written over anything.
    pub fn style(&self, role: Role) -> Style {
        let plain = |colour| Style::new().fg(colour).remove_modifier(Modifier::all());
        match role {
            Role::Text => plain(self.ink),
            Role::Dim => plain(self.dim),
            Role::Strong => plain(self.ink).bold(),
            Role::Title => plain(self.title).bold(),
            Role::Accent => plain(self.accent),
            Role::Good => plain(self.good),
            Role::Bad => plain(self.bad),
            Role::Border => plain(self.border),
            Role::Selected => plain(self.accent).bg(self.paper).reversed().bold(),
        }
    }
}
