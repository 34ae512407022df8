//! One stone, at any place, size and angle, in the best way that the terminal allows.

use diskette_shared::{
    Canvas, FineLine, Role,
    ratatui::{
        layout::Position,
        style::{Color, Style},
    },
};

use super::{
    ascii, colours,
    geometry::{Point, Pose, Stroke, begun, covers, middle_of_cell, near},
    mosaic::Tile,
    small, typed,
};
use crate::rules::Rune;

/// From this radius up, a rune can be told in blocks at any angle. Below it there is room for a
/// ready-made one, and below that only for braille.
const BLOCKS_FROM: f32 = 5.7;
const READY_MADE_FROM: f32 = 3.9;
/// Below this radius, a rune in blocks is cut right out to the bevel, to keep its strokes apart.
const ROOMY_FROM: f32 = 7.5;
/// Below this radius, ASCII strokes would be a smudge.
const ASCII_FROM: f32 = 6.5;

/// What is uppermost.
#[derive(Clone, Copy)]
pub enum Face {
    Back,
    Front(Rune),
    /// The front, with this part of its rune drawn so far.
    Appearing(Rune, f32),
}

impl Face {
    fn strokes(self, pose: Pose) -> Vec<Stroke> {
        match self {
            Self::Back => pose.hatching(),
            Self::Front(rune) => pose.rune(rune),
            Self::Appearing(rune, part) => begun(&pose.rune(rune), part),
        }
    }
}

pub fn draw(canvas: &mut Canvas, pose: Pose, face: Face) {
    match (canvas.is_ascii(), canvas.has_colour()) {
        (true, _) if pose.radius < ASCII_FROM => typed::draw(canvas, pose, face),
        (true, _) => traced(canvas, pose, face),
        (false, true) => solid(canvas, pose, face),
        (false, false) => outlined(canvas, pose, face),
    }
}

/// Bone, with a bevel lit from the top left, on whatever is there already.
fn solid(canvas: &mut Canvas, pose: Pose, face: Face) {
    let is_bold = pose.radius >= BLOCKS_FROM && !canvas.has_fine_lines();
    let is_ready_made =
        (READY_MADE_FROM..BLOCKS_FROM).contains(&pose.radius) && !canvas.has_fine_lines();
    let pose = if is_ready_made { pose.squared() } else { pose };
    // The player's own paper may be white, on which a white stone would be lost.
    let is_own_paper = canvas.paper() == Color::Reset;
    let body = match face {
        Face::Back => colours::BACK,
        _ if is_own_paper => colours::BEVEL[1],
        _ => colours::BONE,
    };
    let [body, groove] = [body, colours::GROOVE].map(Color::from_u32);
    let lightest = match face {
        _ if !is_own_paper => 0,
        Face::Back => 1,
        _ => 2,
    };
    let head = if canvas.has_shades() { colours::HEAD } else { colours::PLAIN_HEAD };
    let (shades, head) =
        (&colours::BEVEL[lightest..], (is_bold || canvas.has_fine_lines()).then_some(head));
    let bevel = Bevel::of(pose, shades, head);
    let is_cramped = is_bold && pose.radius < ROOMY_FROM && !matches!(face, Face::Back);
    let strokes =
        face.strokes(if is_cramped { Pose { radius: pose.radius * 1.12, ..pose } } else { pose });
    let width = if is_bold { (pose.radius * 0.1).max(0.95) } else { pose.radius * 0.1 };
    if canvas.has_fine_lines() {
        bevel.draw_finely(canvas, pose, body);
        return canvas.fine_lines(&fine(&strokes, width), Style::reset().fg(groove));
    }
    for at in pose.cells().intersection(canvas.area()).positions() {
        let Some(sides) = bevel.near(at) else { continue };
        let cuts = if is_bold { near(at, &strokes, width) } else { Vec::new() };
        let tile = if cuts.is_empty() && sides.is_empty() {
            Tile::plain(at, body)
        } else {
            Tile::sample(at, |point| {
                let (mut least, mut colour) = (bevel.width, body);
                for side in &sides {
                    let depth = side.depth(point);
                    if depth < least {
                        (least, colour) = (depth, side.colour);
                    }
                }
                (least >= 0.0).then(|| if covers(&cuts, width, point) { groove } else { colour })
            })
        };
        tile.draw(canvas);
    }
    if is_ready_made {
        let is_faint = matches!(face, Face::Back) && canvas.has_shades();
        let ink = if is_faint { Color::from_u32(colours::BEVEL[3]) } else { groove };
        small::draw(canvas, pose, face, Style::reset().fg(ink).bg(body));
    } else if !is_bold {
        canvas.fine_lines(&fine(&strokes, width), Style::reset().fg(groove));
    }
}

fn fine(strokes: &[Stroke], width: f32) -> Vec<FineLine> {
    strokes.iter().map(|[from, to]| FineLine::new((from.x, from.y), (to.x, to.y), width)).collect()
}

/// The edge of a solid stone.
struct Bevel {
    width: f32,
    sides: [Side; 8],
}

#[derive(Clone, Copy)]
struct Side {
    middle: Point,
    /// The direction away from the stone, one unit long.
    out: Point,
    colour: Color,
}

impl Bevel {
    fn of(pose: Pose, shades: &[u32], head: Option<u32>) -> Self {
        let (centre, middles) = (pose.centre, pose.outline().map(|[a, b]| a.towards(b, 0.5)));
        let reach = centre.distance(middles[0]);
        let mut sides = middles.map(|middle| {
            let out = Point { x: (middle.x - centre.x) / reach, y: (middle.y - centre.y) / reach };
            let shade = ((out.x + out.y + 1.5) / 3.0 * shades.len() as f32) as usize;
            Side { middle, out, colour: Color::from_u32(shades[shade.min(shades.len() - 1)]) }
        });
        if let Some(head) = head {
            sides[0].colour = Color::from_u32(head);
        }
        Self { width: 0.15 + reach / 10.0, sides }
    }

    /// The stone as a disc, with a line along each side. It is a little small, to keep clear of the
    /// marks in the corners of its square.
    fn draw_finely(&self, canvas: &mut Canvas, pose: Pose, body: Color) {
        let inner = Pose { radius: pose.radius * 0.95 - self.width / 2.0, ..pose };
        canvas.fine_lines(&fine(&[[pose.centre; 2]], inner.radius * 1.9), Style::reset().fg(body));
        for (side, stroke) in self.sides.iter().zip(inner.outline()).rev() {
            canvas.fine_lines(&fine(&[stroke], self.width), Style::reset().fg(side.colour));
        }
    }

    /// The sides that may show in a cell, or `None` if the cell is clear of the stone.
    fn near(&self, cell: Position) -> Option<Vec<Side>> {
        let (middle, mut sides) = (middle_of_cell(cell), Vec::new());
        for side in self.sides {
            // From the cell's middle to its furthest corner, in this side's direction.
            let (depth, reach) = (side.depth(middle), side.out.x.abs() / 2.0 + side.out.y.abs());
            if depth < -reach {
                return None;
            }
            sides.extend((depth < self.width + reach).then_some(side));
        }
        Some(sides)
    }
}

impl Side {
    /// How far inside this side a point is.
    fn depth(&self, point: Point) -> f32 {
        (self.middle.x - point.x) * self.out.x + (self.middle.y - point.y) * self.out.y
    }
}

/// With no colour: a line drawing, as the Amstrad made it.
fn outlined(canvas: &mut Canvas, pose: Pose, face: Face) {
    // Drawn a dot smaller, since a line has width and must stay in its square.
    let pose = Pose { radius: pose.radius - 0.25, ..pose };
    let width = if matches!(face, Face::Back) { 0.0 } else { pose.radius * 0.08 };
    canvas.fine_lines(&fine(&pose.outline(), 0.0), Role::Text);
    canvas.fine_lines(&fine(&face.strokes(pose), width), Role::Strong);
}

/// In ASCII: slashes, bars and stops.
fn traced(canvas: &mut Canvas, pose: Pose, face: Face) {
    let pose = Pose { radius: pose.radius - 0.1, ..pose };
    let role = if matches!(face, Face::Back) { Role::Dim } else { Role::Title };
    ascii::trace(canvas, &pose.outline(), canvas.style(Role::Text));
    ascii::trace(canvas, &face.strokes(pose), canvas.style(role));
}
