//! A picture of any fineness, set in block characters.
//!
//! A cell can show one shape in two colours. So the picture is sampled 32 times in each cell, and
//! the cell gets whichever block fits those samples best. Where the terminal has shades, each of
//! the two colours is a blend of its samples, which smooths a slanting edge.

use diskette_shared::{
    Canvas,
    ratatui::{
        layout::Position,
        style::{Color, Style},
    },
};

use super::geometry::Point;

/// Some of a cell's samples, which are 4 across and 8 down: a hexadecimal digit for each row, with
/// the top left sample in the lowest bit.
type Mask = u32;

/// The blocks that every terminal font has. Of two that fit equally well, the first is taken.
const BLOCKS: [(char, Mask); 23] = [
    ('█', 0xffff_ffff),
    ('▄', 0xffff_0000),
    ('▀', 0x0000_ffff),
    ('▌', 0x3333_3333),
    ('▐', 0xcccc_cccc),
    ('▘', 0x0000_3333),
    ('▝', 0x0000_cccc),
    ('▖', 0x3333_0000),
    ('▗', 0xcccc_0000),
    ('▟', 0xffff_cccc),
    ('▙', 0xffff_3333),
    ('▜', 0xcccc_ffff),
    ('▛', 0x3333_ffff),
    ('▚', 0xcccc_3333),
    ('▞', 0x3333_cccc),
    ('▁', 0xf000_0000),
    ('▂', 0xff00_0000),
    ('▃', 0xfff0_0000),
    ('▅', 0xffff_f000),
    ('▆', 0xffff_ff00),
    ('▇', 0xffff_fff0),
    ('▎', 0x1111_1111),
    ('▊', 0x7777_7777),
];

/// One cell of a picture: each colour in it, and where. `None` is where the picture is not.
pub struct Tile {
    at: Position,
    patches: Vec<(Option<Color>, Mask)>,
}

impl Tile {
    pub fn plain(at: Position, colour: Color) -> Self {
        Self { at, patches: vec![(Some(colour), Mask::MAX)] }
    }

    pub fn sample(at: Position, picture: impl Fn(Point) -> Option<Color>) -> Self {
        let mut patches: Vec<(_, Mask)> = Vec::new();
        for sample in 0..32 {
            let colour = picture(Point::in_cell(at, sample % 4, sample / 4, 4));
            match patches.iter_mut().find(|patch| patch.0 == colour) {
                Some((_, mask)) => *mask |= 1 << sample,
                None => patches.push((colour, 1 << sample)),
            }
        }
        Self { at, patches }
    }

    /// Draws the block that fits best, over the background that the cell has already.
    pub fn draw(&self, canvas: &mut Canvas) {
        let ground = canvas.buffer()[self.at].bg;
        let (block, ink, behind) = match self.patches[..] {
            [(colour, _)] => ('█', colour, None),
            _ => self.shades(canvas, ground).map_or_else(|| self.crisp(), |it| shaded(&it)),
        };
        let Some(ink) = ink else { return };
        // Some fonts leave a gap round a full block, which a matching background fills.
        let behind = if block == '█' && canvas.has_colour() { Some(ink) } else { behind };
        let style = Style::reset().fg(ink).bg(behind.unwrap_or(ground));
        canvas.buffer()[self.at].set_char(block).set_style(style);
    }

    /// The patches as red, green and blue, if the terminal can show what lies between them.
    fn shades(&self, canvas: &Canvas, ground: Color) -> Option<Vec<Shade>> {
        let shade = |&(colour, mask): &(Option<Color>, Mask)| match colour.unwrap_or(ground) {
            Color::Rgb(red, green, blue) => Some(([red.into(), green.into(), blue.into()], mask)),
            _ => None,
        };
        canvas.has_shades().then(|| self.patches.iter().map(shade).collect())?
    }

    /// The block, and two of the tile's own colours, that get the most samples right.
    fn crisp(&self) -> Fit {
        let commonest = |part: Mask| {
            let shares = self.patches.iter().map(|&(it, mask)| ((mask & part).count_ones(), it));
            shares.max_by_key(|share| share.0).unwrap_or_default()
        };
        let mut best = (0, ('█', None, None));
        for (block, mask) in BLOCKS {
            let ((right, ink), (right_behind, behind)) = (commonest(mask), commonest(!mask));
            // The ground may be the terminal's own, which can only be a background.
            if right + right_behind > best.0 && (ink.is_some() || block == '█') {
                best = (right + right_behind, (block, ink, behind));
            }
        }
        best.1
    }
}

/// A block, its colour, and the colour behind it.
type Fit = (char, Option<Color>, Option<Color>);
/// A patch's red, green and blue, and where it is.
type Shade = ([u32; 3], Mask);

/// The block that leaves the least squared error, with a blended colour for each of its parts.
fn shaded(shades: &[Shade]) -> Fit {
    let whole = sum(shades, Mask::MAX, 1);
    // The error is least where this is greatest, when added up over both parts.
    let score = |[r, g, b, samples]: [u32; 4]| (r * r + g * g + b * b) / samples.max(1);
    let mut best = (0, BLOCKS[0]);
    for block @ (_, mask) in BLOCKS {
        let [r, g, b, samples] = sum(shades, mask, 1);
        let rest = [whole[0] - r, whole[1] - g, whole[2] - b, whole[3] - samples];
        let fit = score([r, g, b, samples]) + score(rest);
        if fit > best.0 {
            best = (fit, block);
        }
    }
    let (block, mask) = best.1;
    (block, Some(blend(shades, mask)), Some(blend(shades, !mask)))
}

/// One colour for a part of the cell. It leans to the commonest, or a thin line would turn to mud.
fn blend(shades: &[Shade], part: Mask) -> Color {
    let [red, green, blue, weight] = sum(shades, part, 2);
    let mean = |channel: u32| (channel / weight.max(1)) as u8;
    Color::Rgb(mean(red), mean(green), mean(blue))
}

/// The red, green, blue and weight in a part of the cell. A patch weighs as much as its number of
/// samples there, raised to `power`.
fn sum(shades: &[Shade], part: Mask, power: u32) -> [u32; 4] {
    shades.iter().fold([0; 4], |[r, g, b, total], &([red, green, blue], mask)| {
        let weight = (mask & part).count_ones().pow(power);
        [r + weight * red, g + weight * green, b + weight * blue, total + weight]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mask_has_the_shape_that_unicode_gives_its_block() {
        let mask_of = |shape: &dyn Fn(Point) -> bool| {
            let tile = Tile::sample(Position::ORIGIN, |at| shape(at).then_some(Color::Red));
            tile.patches.iter().find(|patch| patch.0.is_some()).unwrap().1
        };
        let block = |mask| BLOCKS.iter().find(|block| block.1 == mask).unwrap().0;
        for (eighths, due) in (1..=8).zip('▁'..='█') {
            assert_eq!(block(mask_of(&|at| at.y > 2.0 - eighths as f32 / 4.0)), due);
        }
        for (quarters, due) in (1..).zip("▎▌▊".chars()) {
            assert_eq!(block(mask_of(&|at| at.x < quarters as f32 / 4.0)), due);
        }
        for (quadrants, due) in (1..).zip("▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars()) {
            let bit = |at: Point| 1 << (u8::from(at.x > 0.5) + 2 * u8::from(at.y > 1.0));
            assert_eq!(block(mask_of(&|at| quadrants & bit(at) != 0)), due);
        }
    }
}
