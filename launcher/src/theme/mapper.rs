//! From the cells that a screen drew to the cells that the player's terminal and theme allow.

use diskette_shared::{
    colour::{brightness, shade},
    engine::{Inks, Look, WINDOW},
    ratatui::{
        buffer::{Buffer, Cell},
        layout::Position,
        style::{Color, Modifier},
    },
    text,
};

use super::{Colours, Theme, ascii, colour};

/// How a character is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    pub ink: Color,
    pub paper: Color,
    pub attributes: Modifier,
}

impl Pen {
    pub fn of(cell: &Cell) -> Self {
        Self { ink: cell.fg, paper: cell.bg, attributes: cell.modifier }
    }
}

/// All that stands between the cell that a screen drew and the one that the terminal gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourMapper {
    theme: Theme,
    colours: Colours,
    ascii: bool,
    fine_lines: bool,
}

impl ColourMapper {
    pub fn new(theme: Theme, colours: Colours, ascii: bool) -> Self {
        let colours = match (theme, colours) {
            (Theme::Terminal, Colours::True | Colours::Ansi256) => Colours::Ansi16,
            _ => colours,
        };
        Self { theme, colours, ascii, fine_lines: false }
    }

    /// Leaves fine lines to the driver, if it can draw them and the settings ask for nothing cruder.
    pub fn with_fine_lines(self, can_draw: bool) -> Self {
        Self { fine_lines: can_draw && self.colours == Colours::True && !self.ascii, ..self }
    }

    /// The colour that the theme gives to a part of a picture.
    pub fn colour(self, ink: Color) -> Color {
        self.pen(Pen { ink, ..Pen::default() }, false).ink
    }

    /// How much of the fine lines shows in a cell that a screen drew, if any does.
    pub fn opacity(cell: &Cell) -> Option<u8> {
        if cell.symbol() != WINDOW {
            return None;
        }
        colour::rgb(cell.fg).map(|light| brightness(light) as u8)
    }

    /// What a canvas is told, given the game's own colours.
    pub fn look(self, period: Inks) -> Look {
        let colour = self.colours != Colours::None;
        let shades = colour && self.colours != Colours::Ansi16;
        Look {
            inks: if colour { self.theme } else { Theme::Terminal }.inks(period),
            colour,
            shades,
            hues: colour && self.theme.phosphor().is_none(),
            ascii: self.ascii,
            fine_lines: self.fine_lines,
        }
    }

    /// Copies a page into `target` with its corner at `origin`, where it must fit.
    pub fn copy(self, page: &Buffer, target: &mut Buffer, origin: Position) {
        for (y, row) in (origin.y..).zip(page.content.chunks(page.area.width.max(1).into())) {
            let start = target.index_of(origin.x, y);
            for (out, (symbol, pen)) in target.content[start..].iter_mut().zip(self.row(row)) {
                *out = Cell::EMPTY;
                out.set_symbol(symbol).set_fg(pen.ink).set_bg(pen.paper).modifier = pen.attributes;
            }
        }
    }

    /// What is to be shown for each cell of a row.
    pub fn row(self, cells: &[Cell]) -> impl Iterator<Item = (&str, Pen)> {
        let keeps_colours = self.theme == Theme::Period && self.colours == Colours::True;
        // Most cells are in the colours of the one before, and mapping them takes time.
        let mut last = None;
        cells.iter().enumerate().map(move |(x, cell)| {
            let symbol = match cell.symbol() {
                plain if matches!(plain.as_bytes(), [b' '..=b'~']) => plain,
                line if is_a_line_or_a_block(line) && !self.ascii => line,
                _ => self.symbol(cell, cells.get(x + 1)),
            };
            if keeps_colours {
                return (symbol, Pen::of(cell));
            }
            // Blocks are parts of pictures, in which two like colours side by side are no fault.
            let is_text = symbol != " " && !("\u{2580}".."\u{25a0}").contains(&symbol);
            let drawn = (Pen::of(cell), is_text);
            let pen = match last {
                Some((same, pen)) if same == drawn => pen,
                _ => self.pen(drawn.0, is_text),
            };
            last = Some((drawn, pen));
            (symbol, pen)
        })
    }

    /// What can be shown of an unusual cell. A control character never is.
    fn symbol<'a>(self, cell: &'a Cell, next: Option<&Cell>) -> &'a str {
        let symbol = if self.ascii { ascii::plain(cell.symbol()) } else { cell.symbol() };
        // Half of a wide character may lie under something drawn later.
        let has_room = next.is_some_and(|next| next.symbol() == " ");
        match text::width(symbol) {
            _ if symbol.contains(char::is_control) => " ",
            1 => symbol,
            2.. if has_room => symbol,
            _ => " ",
        }
    }

    fn pen(self, pen: Pen, is_text: bool) -> Pen {
        match self.colours {
            Colours::None => colourless(pen),
            _ => self.reduce(self.tint(pen, is_text), is_text),
        }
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
            Colours::Ansi256 => {
                Pen { ink: colour::to_cube(pen.ink), paper: colour::to_cube(pen.paper), ..pen }
            }
            Colours::Ansi16 => {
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

/// Whether it is one of U+2500 to U+259F, which fill most pictures and are never wide.
pub fn is_a_line_or_a_block(symbol: &str) -> bool {
    matches!(symbol.as_bytes(), [0xe2, 0x94 | 0x95, _] | [0xe2, 0x96, ..=0x9f])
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
    use diskette_shared::{Dice, ratatui::layout::Rect};

    use super::*;
    use crate::theme::ansi_index;

    fn mapped(cell: &Cell, theme: Theme, colours: Colours) -> Cell {
        let page = Buffer::filled(Rect::new(0, 0, 1, 1), cell.clone());
        let mut target = Buffer::empty(page.area);
        ColourMapper::new(theme, colours, false).copy(&page, &mut target, Position::ORIGIN);
        target.content.remove(0)
    }

    #[test]
    fn text_never_vanishes_into_its_background_and_never_uses_a_colour_that_the_terminal_lacks() {
        let mut dice = Dice::new(2);
        for theme in Theme::ALL {
            for _ in 0..2000 {
                let mut cell = Cell::new("a");
                cell.fg = Color::from_u32(dice.roll(0xffffff));
                cell.bg = Color::from_u32(dice.roll(0xffffff));
                let sixteen = mapped(&cell, theme, Colours::Ansi16);
                assert_ne!(ansi_index(sixteen.fg).unwrap(), ansi_index(sixteen.bg).unwrap());
                let cube = mapped(&cell, theme, Colours::Ansi256);
                let in_cube =
                    matches!((cube.fg, cube.bg), (Color::Indexed(16..), Color::Indexed(16..)));
                assert_eq!(in_cube, theme != Theme::Terminal);
                let none = mapped(&cell, theme, Colours::None);
                assert_eq!([none.fg, none.bg], [Color::Reset; 2]);
            }
        }
    }

    #[test]
    fn white_text_takes_the_terminals_own_ink_on_the_terminals_own_background() {
        let mut cell = Cell::new("a");
        cell.set_fg(Color::from_u32(0xffffff));
        assert_eq!(mapped(&cell, Theme::Terminal, Colours::Ansi16).fg, Color::Reset);
    }

    #[test]
    fn a_control_character_or_half_a_wide_one_is_never_passed_on() {
        for symbol in ["\x07", "\x7f", "\x1b]0;title", "\u{9b}", "\u{200b}", "", "漢"] {
            assert_eq!(mapped(&Cell::new(symbol), Theme::Period, Colours::True).symbol(), " ");
        }
    }
}
