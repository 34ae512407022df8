//! One stone, at any place, size and angle, in the best way that the terminal allows.

use diskette_shared::{
    Canvas, Role,
    ratatui::{
        layout::Position,
        style::{Color, Style},
    },
};

use super::{
    ascii, colours,
    geometry::{Point, Pose, Stroke, begun},
    raster::{self, Grain},
};
use crate::rules::Rune;

/// From this radius up, a rune can be told in quadrants; below it, only in braille.
const BOLD_FROM: f32 = 7.9;
/// Below this radius, ASCII strokes would be a smudge.
const ASCII_FROM: f32 = 5.9;

/// What is uppermost.
#[derive(Clone, Copy)]
pub enum Face {
    Back,
    Front(Rune),
    /// The front of the stone being read.
    Lit(Rune),
    /// The front, with this part of its rune drawn so far.
    Appearing(Rune, f32),
}

impl Face {
    fn strokes(self, pose: Pose) -> Vec<Stroke> {
        match self {
            Self::Back => pose.hatching(),
            Self::Front(rune) | Self::Lit(rune) => pose.rune(rune),
            Self::Appearing(rune, part) => begun(&pose.rune(rune), part),
        }
    }
}

pub fn draw(canvas: &mut Canvas, pose: Pose, face: Face) {
    match (canvas.is_ascii(), canvas.has_colour()) {
        (true, _) if pose.radius < ASCII_FROM => labelled(canvas, pose, face),
        (true, _) => typed(canvas, pose, face),
        (false, true) => solid(canvas, pose, face),
        (false, false) => outlined(canvas, pose, face),
    }
}

/// Bone, with a bevel lit from the top left, on whatever is there already.
fn solid(canvas: &mut Canvas, pose: Pose, face: Face) {
    let is_back = matches!(face, Face::Back);
    let grain = if pose.radius < BOLD_FROM { Grain::Braille } else { Grain::Quadrants };
    let width = pose.radius * if is_back || grain == Grain::Braille { 0.07 } else { 0.10 };
    let body = match face {
        Face::Back => colours::BACK,
        Face::Lit(_) => colours::LIT_STONE,
        Face::Front(_) | Face::Appearing(..) => colours::BONE,
    };
    let area = pose.cells().intersection(canvas.area());
    // A small stone needs every dot of its cells to look like an octagon, so its edge is let out.
    let radius = pose.radius + (7.5 - pose.radius).clamp(0.0, 3.5) / 10.0;
    // The player's own paper may be white, on which a white edge would be lost.
    let shades = &colours::BEVEL[usize::from(canvas.paper() == Color::Reset)..];
    let bevel = Bevel::of(Pose { radius, ..pose }, shades);
    for (at, cut) in raster::trace(area, &face.strokes(pose), grain, width) {
        let (symbol, ink, behind) = if cut == 0 {
            let Some((dots, ink, behind)) = bevel.cell(at, body) else { continue };
            (Grain::Quadrants.symbol(dots), ink, behind)
        } else {
            (grain.symbol(cut), colours::GROOVE, Some(body))
        };
        let cell = &mut canvas.buffer()[at];
        let behind = behind.map_or(cell.bg, Color::from_u32);
        cell.set_char(symbol).set_style(Style::reset().fg(Color::from_u32(ink)).bg(behind));
    }
}

/// The edge of a solid stone.
struct Bevel {
    centre: Point,
    /// From the centre to the middle of a side.
    reach: f32,
    width: f32,
    /// Each side's outward direction and colour.
    sides: [(Point, u32); 8],
}

impl Bevel {
    fn of(pose: Pose, shades: &[u32]) -> Self {
        let (centre, middles) = (pose.centre, pose.outline().map(|[a, b]| a.towards(b, 0.5)));
        let reach = centre.distance(middles[0]);
        let mut sides = middles.map(|middle| {
            let out = Point { x: (middle.x - centre.x) / reach, y: (middle.y - centre.y) / reach };
            let shade = ((out.x + out.y + 1.5) / 3.0 * shades.len() as f32) as usize;
            (out, shades[shade.min(shades.len() - 1)])
        });
        if pose.radius >= BOLD_FROM {
            sides[0].1 = colours::HEAD;
        }
        Self { centre, reach, width: 0.3 + reach / 10.0, sides }
    }

    /// The colour of the stone at a point, if the stone is there.
    fn colour(&self, point: Point, body: u32) -> Option<u32> {
        let (x, y) = (point.x - self.centre.x, point.y - self.centre.y);
        let depths =
            self.sides.iter().map(|(out, colour)| (self.reach - x * out.x - y * out.y, colour));
        let (depth, &colour) = depths.reduce(|a, b| if b.0 < a.0 { b } else { a })?;
        // The very tip of a corner would show as a lone dot.
        let is_inside = depth >= 0.0 && x * x + y * y < (1.08 * self.reach - 0.2).powi(2);
        is_inside.then_some(if depth < self.width { colour } else { body })
    }

    /// A cell has two colours at most: its dots, their colour, and the colour behind them.
    fn cell(&self, at: Position, body: u32) -> Option<(u8, u32, Option<u32>)> {
        let colours = [0, 1, 2, 3].map(|dot| self.colour(Grain::Quadrants.dot(at, dot), body));
        let dots = |wanted: &dyn Fn(Option<u32>) -> bool| {
            (0..4).filter(|&dot| wanted(colours[dot])).map(|dot| 1 << dot).sum()
        };
        let ink = colours.into_iter().flatten().min_by_key(|&colour| colour == body)?;
        if colours.contains(&None) {
            return Some((dots(&|colour| colour.is_some()), ink, None));
        }
        let behind = colours.into_iter().flatten().find(|&colour| colour != ink).unwrap_or(ink);
        Some((dots(&|colour| colour != Some(behind)), ink, Some(behind)))
    }
}

/// With no colour: a line drawing, as the Amstrad made it.
fn outlined(canvas: &mut Canvas, pose: Pose, face: Face) {
    let area = pose.cells().intersection(canvas.area());
    // Drawn a dot smaller, since a line has width and must stay in its square.
    let pose = Pose { radius: pose.radius - 0.25, ..pose };
    let width = if matches!(face, Face::Back) { 0.0 } else { pose.radius * 0.08 };
    let outline = raster::trace(area, &pose.outline(), Grain::Braille, 0.0);
    let cuts = raster::trace(area, &face.strokes(pose), Grain::Braille, width);
    let (plain, strong) = (canvas.style(Role::Text), canvas.style(Role::Strong));
    for ((at, edge), (_, cut)) in outline.into_iter().zip(cuts) {
        if edge | cut != 0 {
            let style = if cut == 0 { plain } else { strong };
            canvas.buffer()[at].set_char(Grain::Braille.symbol(edge | cut)).set_style(style);
        }
    }
}

/// In ASCII: slashes, bars and stops.
fn typed(canvas: &mut Canvas, pose: Pose, face: Face) {
    let pose = Pose { radius: pose.radius - 0.1, ..pose };
    let role = if matches!(face, Face::Back) { Role::Dim } else { Role::Title };
    ascii::trace(canvas, &pose.outline(), canvas.style(Role::Text));
    ascii::trace(canvas, &face.strokes(pose), canvas.style(role));
}

/// In ASCII and small: an outline round as much of the rune's title as fits.
fn labelled(canvas: &mut Canvas, pose: Pose, face: Face) {
    let rows = (pose.radius.round() as u16).max(3);
    let inside = usize::from(2 * rows - 2);
    let left = (pose.centre.x - f32::from(rows)).round() as u16;
    let top = ((pose.centre.y - f32::from(rows)) / 2.0).round() as u16;
    let (level, last) = ("-".repeat(inside - 2), rows - 1);
    canvas.print(left + 1, top, &format!(".{level}."), Role::Text);
    canvas.print(left + 1, top + last, &format!("'{level}'"), Role::Text);
    for row in 1..last {
        let (middle, role) = match face {
            Face::Back => ("/".repeat(inside), Role::Dim),
            Face::Front(rune) | Face::Lit(rune) | Face::Appearing(rune, _) => {
                let title =
                    if row == last / 2 && rune != Rune::BLANK { &rune.lore().title } else { "" };
                (format!("{title:^inside$.inside$}"), Role::Title)
            }
        };
        let x = canvas.print(left, top + row, "|", Role::Text);
        let x = canvas.print(x, top + row, &middle, role);
        canvas.print(x, top + row, "|", Role::Text);
    }
}
