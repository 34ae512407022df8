//! Block, box and braille characters as rectangles of whole pixels, which meet with no seam.

/// A part of a cell, and how much of its colour is the ink's, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
    pub ink: u32,
}

/// The quadrant blocks, in the order of their bits: top left, top right, bottom left, bottom right.
const QUADRANTS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/// The box characters of each weight, in the order of their bits: up, right, down, left.
const LIGHT: &str = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";
const ROUNDED: &str = "   ╰  ╭  ╯  ╮";
const HEAVY: &str = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
const DOUBLE: &str = "   ╚ ║╔╠ ╝═╩╗╣╦╬";

/// A cell's size in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSize {
    pub width: u32,
    pub height: u32,
}

impl CellSize {
    /// What to paint over the paper, in order, unless the character is left to the font.
    pub fn patches(self, symbol: char) -> Option<Vec<Patch>> {
        let code = u32::from(symbol);
        if symbol != ' ' && !matches!(code, 0x2500..0x25a0 | 0x2800..0x2900) {
            return None;
        }
        let bits = |set: &str| set.chars().position(|own| own == symbol);
        let thin = (self.width / 8).max(1);
        Some(match symbol {
            '▁'..='█' => vec![self.eighths(0, 0x2588 - code, 8, 8)],
            '▉'..='▏' => vec![self.eighths(0, 0, 0x2590 - code, 8)],
            '▀' => vec![self.eighths(0, 0, 8, 4)],
            '▔' => vec![self.eighths(0, 0, 8, 1)],
            '▕' => vec![self.eighths(7, 0, 8, 8)],
            '░'..='▓' => vec![Patch { ink: 25 * (code - 0x2590), ..self.eighths(0, 0, 8, 8) }],
            '╟' => [self.patches('╶')?, self.patches('║')?].concat(),
            '╢' => [self.patches('╴')?, self.patches('║')?].concat(),
            '╤' => [self.patches('╷')?, self.patches('═')?].concat(),
            '╧' => [self.patches('╵')?, self.patches('═')?].concat(),
            '\u{2800}'.. => self.braille(code),
            ' ' | '\u{2580}'.. => self.quadrants(bits(QUADRANTS)?),
            _ => match (bits(DOUBLE), bits(HEAVY)) {
                (Some(arms), _) => {
                    [self.arms(arms, 3 * thin, 100), self.arms(arms, thin, 0)].concat()
                }
                (_, Some(arms)) => self.arms(arms, 2 * thin, 100),
                _ => self.arms(bits(LIGHT).or(bits(ROUNDED))?, thin, 100),
            },
        })
    }

    fn eighths(self, left: u32, top: u32, right: u32, bottom: u32) -> Patch {
        let across = |eighths| (self.width * eighths + 4) / 8;
        let down = |eighths| (self.height * eighths + 4) / 8;
        Patch {
            left: across(left),
            top: down(top),
            right: across(right),
            bottom: down(bottom),
            ink: 100,
        }
    }

    fn quadrants(self, bits: usize) -> Vec<Patch> {
        let lit = (0..4).filter(|place| bits >> place & 1 == 1);
        lit.map(|place| {
            let left = place % 2 * 4;
            let top = place / 2 * 4;
            self.eighths(left, top, left + 4, top + 4)
        })
        .collect()
    }

    fn braille(self, bits: u32) -> Vec<Patch> {
        let places = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
        let lit = (0..).zip(places).filter(|(bit, _)| bits >> bit & 1 == 1);
        lit.map(|(_, (x, y))| self.eighths(4 * x, 2 * y, 4 * x + 4, 2 * y + 2)).collect()
    }

    /// Lines from the middle to the edges.
    fn arms(self, bits: usize, thickness: u32, ink: u32) -> Vec<Patch> {
        let left = self.width.saturating_sub(thickness) / 2;
        let top = self.height.saturating_sub(thickness) / 2;
        let middle = Patch { left, top, right: left + thickness, bottom: top + thickness, ink };
        let arms = [
            Patch { top: 0, ..middle },
            Patch { right: self.width, ..middle },
            Patch { bottom: self.height, ..middle },
            Patch { left: 0, ..middle },
        ];
        (0..).zip(arms).filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, arm)| arm).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(size: CellSize, symbol: char) -> String {
        let patches = size.patches(symbol).unwrap();
        let is_inked = |x, y| {
            let covers = |own: &&Patch| {
                (own.left..own.right).contains(&x) && (own.top..own.bottom).contains(&y)
            };
            patches.iter().rfind(covers).is_some_and(|patch| patch.ink > 0)
        };
        let row =
            |y| (0..size.width).map(|x| if is_inked(x, y) { '#' } else { '.' }).collect::<String>();
        (0..size.height).map(row).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn opposite_blocks_cover_a_cell_of_any_size_exactly_once() {
        for width in 3..20 {
            let size = CellSize { width, height: 2 * width };
            for [one, other] in
                [['▀', '▄'], ['▌', '▐'], ['▚', '▞'], ['▘', '▟'], ['▔', '▇'], ['⣿', ' ']]
            {
                let opposite =
                    drawn(size, other).replace('#', "o").replace('.', "#").replace('o', ".");
                assert_eq!(drawn(size, one), opposite, "{one} at {width}");
            }
        }
    }

    #[test]
    fn corners_reach_both_edges() {
        let size = CellSize { width: 5, height: 5 };
        assert_eq!(drawn(size, '┘'), "..#.. ..#.. ###.. ..... .....");
        assert_eq!(drawn(size, '╔'), "..... .#### .#... .#.## .#.#.");
        assert_eq!([size.patches('a'), size.patches('╱')], [None, None]);
    }
}
