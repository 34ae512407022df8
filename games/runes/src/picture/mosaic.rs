//! A picture of any fineness, set in block characters.
//!
//! A cell can show one shape in two colours. So the picture is sampled 32 times in each cell, and
//! the cell gets whichever block fits those samples best. Where the terminal has shades, each of
//! the two colours is the mean of its samples, which smooths a slanting edge.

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
        if matches!(self.patches[..], [(None, _)]) {
            return;
        }
        let ground = canvas.buffer()[self.at].bg;
        let blends = self.blends(canvas, ground);
        let mut best = (-1.0, ' ', None, None);
        for &(block, mask) in if self.patches.len() == 1 { &BLOCKS[..1] } else { &BLOCKS } {
            let [(fit, ink), (fit_behind, behind)] =
                [mask, !mask].map(|part| self.fit(part, ground, blends));
            // The ground may be the terminal's own, which can only be a background.
            if fit + fit_behind > best.0 && (ink.is_some() || block == '█') {
                best = (fit + fit_behind, block, ink, behind);
            }
        }
        if let (_, block, Some(ink), behind) = best {
            // Some fonts leave a gap round a full block, which a matching background fills.
            let behind = if block == '█' && canvas.has_colour() { Some(ink) } else { behind };
            let style = Style::reset().fg(ink).bg(behind.unwrap_or(ground));
            canvas.buffer()[self.at].set_char(block).set_style(style);
        }
    }

    /// Draws a character of the caller's own, on the nearest that one colour comes to this tile.
    pub fn draw_under(&self, canvas: &mut Canvas, symbol: char, ink: Color, otherwise: Color) {
        let ground = canvas.buffer()[self.at].bg;
        let mean = self.fit(Mask::MAX, ground, true).1.filter(|_| self.blends(canvas, ground));
        let style = Style::reset().fg(ink).bg(mean.unwrap_or(otherwise));
        canvas.buffer()[self.at].set_char(symbol).set_style(style);
    }

    fn blends(&self, canvas: &Canvas, ground: Color) -> bool {
        let is_known = |&(colour, _): &(Option<Color>, _)| rgb(colour.unwrap_or(ground)).is_some();
        canvas.has_shades() && self.patches.iter().all(is_known)
    }

    /// The one colour that best stands for a part of the cell, and a score of how well it does.
    fn fit(&self, part: Mask, ground: Color, blends: bool) -> (f32, Option<Color>) {
        let shares =
            self.patches.iter().map(|&(colour, mask)| ((mask & part).count_ones(), colour));
        if !blends || part == 0 {
            let (count, commonest) = shares.max_by_key(|share| share.0).unwrap_or_default();
            return (count as f32, commonest);
        }
        let mean = |weigh: fn(f32) -> f32| {
            let (mut sums, mut total) = ([0.0; 3], 0.0);
            for (count, colour) in shares.clone() {
                let (weight, channels) = (weigh(count as f32), rgb(colour.unwrap_or(ground)));
                sums = [0, 1, 2].map(|at| sums[at] + weight * channels.unwrap_or_default()[at]);
                total += weight;
            }
            sums.map(|sum| sum / total)
        };
        // The split with the least squared error is the one where this adds up to the most.
        let score = mean(|count| count).map(|it| it * it).iter().sum::<f32>();
        // Leaning towards the commonest colour keeps a thin line from turning to mud.
        let [red, green, blue] = mean(|count| count * count).map(|it| it.round() as u8);
        (score * part.count_ones() as f32, Some(Color::Rgb(red, green, blue)))
    }
}

fn rgb(colour: Color) -> Option<[f32; 3]> {
    if let Color::Rgb(red, green, blue) = colour {
        Some([red, green, blue].map(f32::from))
    } else {
        None
    }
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
