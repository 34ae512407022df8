//! Pictures made of half blocks: two near-square pixels to a character cell.

use ratatui::{buffer::Cell, layout::Rect, style::Color};

use super::Art;
use crate::{Canvas, colour::brightness};

// Copying a whole cell is quicker than setting its symbol.
const SPACE: Cell = Cell::new(" ");
const UPPER: Cell = Cell::new("▀");
const LOWER: Cell = Cell::new("▄");

/// A picture to paint on and then show. Painting outside it does nothing.
///
/// ```
/// # use diskette_shared::widgets::Pixels;
/// let mut sky = Pixels::new(80, 48);
/// sky.fill(0, 0, 80, 48, 0x102040);
/// sky.set(12, 5, 0xffffff);
/// assert_eq!(sky.get(12, 5), Some(0xffffff));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    width: u16,
    height: u16,
    colours: Vec<Option<u32>>,
}

impl From<Art> for Pixels {
    fn from(art: Art) -> Self {
        let (width, height) = art.size();
        let mut picture = Self::new(width, height);
        picture.stamp(0, 0, art);
        picture
    }
}

impl Pixels {
    /// A transparent picture.
    pub fn new(width: u16, height: u16) -> Self {
        Self { width, height, colours: vec![None; usize::from(width) * usize::from(height)] }
    }

    /// The width and the height, in pixels.
    pub fn size(&self) -> (u16, u16) {
        (self.width, self.height)
    }

    #[inline]
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = (0..self.width.into()).contains(&x) && (0..self.height.into()).contains(&y);
        inside.then(|| y as usize * usize::from(self.width) + x as usize)
    }

    /// A pixel's colour, unless it is transparent or outside.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Option<u32> {
        self.colours[self.index(x, y)?]
    }

    /// Paints one pixel.
    #[inline]
    pub fn set(&mut self, x: i32, y: i32, colour: u32) {
        if let Some(index) = self.index(x, y) {
            self.colours[index] = Some(colour);
        }
    }

    /// Paints a rectangle.
    pub fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: u32) {
        for y in y.max(0)..y.saturating_add(height).min(self.height.into()) {
            for x in x.max(0)..x.saturating_add(width).min(self.width.into()) {
                self.set(x, y, colour);
            }
        }
    }

    /// Paints a piece of art with its top left corner here.
    pub fn stamp(&mut self, x: i32, y: i32, art: Art) {
        for (across, down, colour) in art.pixels() {
            self.set(x.saturating_add(across), y.saturating_add(down), colour);
        }
    }

    /// The same picture at another size, each pixel taken from the nearest of the old.
    #[must_use]
    pub fn resized(&self, width: u16, height: u16) -> Self {
        let nearest = |at: u16, new: u16, old: u16| {
            ((2 * u64::from(at) + 1) * u64::from(old) / (2 * u64::from(new))) as i32
        };
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let colours = places
            .map(|(x, y)| self.get(nearest(x, width, self.width), nearest(y, height, self.height)));
        Self { width, height, colours: colours.collect() }
    }

    /// The part of this size whose top left corner is here. Any of it that lies outside is
    /// transparent, so this pads a picture too.
    #[must_use]
    pub fn cropped(&self, x: i32, y: i32, width: u16, height: u16) -> Self {
        let places = (0..height.into()).flat_map(|y| (0..width.into()).map(move |x| (x, y)));
        let colours =
            places.map(|(across, down)| self.get(x.saturating_add(across), y.saturating_add(down)));
        Self { width, height, colours: colours.collect() }
    }

    /// The same picture with this colour wherever it was transparent.
    #[must_use]
    pub fn over(mut self, colour: u32) -> Self {
        for pixel in &mut self.colours {
            pixel.get_or_insert(colour);
        }
        self
    }

    /// Shows the picture from the top left of `area`. With no colour or no block characters it is
    /// shown by brightness, in ASCII.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = Rect::new(area.x, area.y, self.width, self.height.div_ceil(2));
        let shown = rows.intersection(area).intersection(canvas.area());
        let blocks = canvas.has_blocks();
        let paper = canvas.paper();
        if shown.is_empty() {
            return;
        }
        let buffer = canvas.buffer();
        for row in shown.top()..shown.bottom() {
            let start = buffer.index_of(shown.x, row);
            let cells = &mut buffer.content[start..start + usize::from(shown.width)];
            let y = i32::from(row - area.y) * 2;
            for (x, cell) in (i32::from(shown.x - area.x)..).zip(cells) {
                let (top, bottom) = (self.get(x, y), self.get(x, y + 1));
                let (symbol, ink, behind) = match (top, bottom) {
                    (None, None) => continue,
                    _ if !blocks => {
                        let brighter = top.into_iter().chain(bottom).max_by_key(|&c| brightness(c));
                        let shade = shade(top.map_or(0, brightness), bottom.map_or(0, brightness));
                        (Cell::new(shade), brighter.unwrap_or_default(), paper)
                    }
                    (Some(top), Some(bottom)) if top == bottom => {
                        (SPACE, top, Color::from_u32(top))
                    }
                    (Some(top), Some(bottom)) => (UPPER, top, Color::from_u32(bottom)),
                    (Some(top), None) => (UPPER, top, cell.bg),
                    (None, Some(bottom)) => (LOWER, bottom, cell.bg),
                };
                *cell = symbol;
                cell.set_fg(Color::from_u32(ink)).set_bg(behind);
            }
        }
    }
}

/// The character that looks most like two pixels, one above the other.
fn shade(top: u32, bottom: u32) -> &'static str {
    const RAMP: [&str; 8] = [" ", " ", ".", ":", "+", "*", "#", "@"];
    if top > bottom + 80 {
        "\""
    } else if bottom > top + 80 {
        "_"
    } else {
        RAMP[(top + bottom) as usize / 64]
    }
}
