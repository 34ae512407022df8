//! Turning and scaling the one upright drawing of each stone.
//!
//! A character cell is about twice as tall as it is wide. So that nothing is squashed, the page is
//! measured in column widths both ways, and a row is two of them.

use diskette_shared::ratatui::layout::{Position, Rect};

use crate::rules::Rune;

/// In a stone's own measure: how far its sides are from its centre, and half the length of one.
const SIDE: f32 = 6.0;
const HALF_SIDE: f32 = SIDE * (std::f32::consts::SQRT_2 - 1.0);
/// Runes are cut a little small, to keep them off the bevel.
const RUNE_SCALE: f32 = 0.98;

/// A place on the page, with y running down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn middle_of(area: Rect) -> Self {
        let x = f32::from(area.x) + f32::from(area.width) / 2.0;
        Self { x, y: 2.0 * f32::from(area.y) + f32::from(area.height) }
    }

    /// A place on a square grid within a cell, which has `fineness` places across and twice as
    /// many down. It is slightly off true, so that a line between two places takes exactly one.
    pub fn in_cell(cell: Position, across: u8, down: u8, fineness: u8) -> Self {
        let step = |places: u8| (f32::from(places) + 0.51) / f32::from(fineness);
        Self { x: f32::from(cell.x) + step(across), y: 2.0 * f32::from(cell.y) + step(down) }
    }

    /// The point that is `part` of the way to `other`.
    pub fn towards(self, other: Self, part: f32) -> Self {
        Self { x: self.x + (other.x - self.x) * part, y: self.y + (other.y - self.y) * part }
    }

    pub fn distance(self, other: Self) -> f32 {
        let (across, down) = (other.x - self.x, other.y - self.y);
        (across * across + down * down).sqrt()
    }
}

/// A straight line between two points.
pub type Stroke = [Point; 2];

/// From the middle of a cell to its corner.
const CELL_REACH: f32 = 1.12;

pub fn middle_of_cell(cell: Position) -> Point {
    Point::middle_of(Rect::new(cell.x, cell.y, 1, 1))
}

pub fn distance_to([from, to]: Stroke, point: Point) -> f32 {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let along = (point.x - from.x) * across + (point.y - from.y) * down;
    let part = along / (across * across + down * down).max(f32::EPSILON);
    point.distance(from.towards(to, part.clamp(0.0, 1.0)))
}

/// The strokes of this width that may touch a cell. Most cells have none, and need no closer look.
pub fn near(cell: Position, strokes: &[Stroke], width: f32) -> Vec<Stroke> {
    let middle = middle_of_cell(cell);
    let reach = CELL_REACH + width.max(0.5) / 2.0;
    let mut near = Vec::new();
    for &[from, to] in strokes {
        // Most strokes lie wholly to one side, which is quicker to see than their distance.
        let is_aside = from.x.min(to.x) > middle.x + reach || from.x.max(to.x) < middle.x - reach;
        if !is_aside && distance_to([from, to], middle) < reach {
            near.push([from, to]);
        }
    }
    near
}

/// Whether any of the strokes, drawn this wide, passes over a point.
pub fn covers(strokes: &[Stroke], width: f32, point: Point) -> bool {
    strokes.iter().any(|&stroke| distance_to(stroke, point) < width / 2.0)
}

/// Where a stone is, how large, and how far turned.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub centre: Point,
    /// From the centre to a corner, so the stone stays within this at any angle.
    pub radius: f32,
    /// Degrees clockwise from upright.
    pub angle: f32,
}

impl Pose {
    /// The largest stone that can turn within `area`.
    pub fn within(area: Rect, angle: impl Into<f32>) -> Self {
        let radius = f32::from(area.height).min(f32::from(area.width) / 2.0);
        Self { centre: Point::middle_of(area), radius, angle: angle.into() }
    }

    /// How many quarter turns clockwise it is from upright, to the nearest.
    pub fn quarter_turns(self) -> usize {
        ((self.angle + 45.0) / 90.0).rem_euclid(4.0) as usize
    }

    /// Turned to the nearest quarter, where its sides and not its corners can touch the square.
    pub fn squared(self) -> Self {
        let radius = self.radius * libm::hypotf(SIDE, HALF_SIDE) / SIDE;
        Self { radius, angle: 90.0 * self.quarter_turns() as f32, ..self }
    }

    /// The cells that it may touch.
    pub fn cells(self) -> Rect {
        let Self { centre: Point { x, y }, radius, .. } = self;
        let (left, top) = ((x - radius) as u16, ((y - radius) / 2.0) as u16);
        let (right, bottom) = ((x + radius).ceil() as u16, (y / 2.0 + radius / 2.0).ceil() as u16);
        Rect::new(left, top, right.saturating_sub(left), bottom.saturating_sub(top))
    }

    /// Brings a point of the upright drawing, in which y runs up, onto the page.
    fn place(self, (x, y): (f32, f32)) -> Point {
        let scale = self.radius / libm::hypotf(SIDE, HALF_SIDE);
        let (sin, cos) = libm::sincosf(self.angle.to_radians());
        Point {
            x: self.centre.x + scale * (x * cos + y * sin),
            y: self.centre.y + scale * (x * sin - y * cos),
        }
    }

    /// The eight sides, clockwise from the one at the stone's head.
    pub fn outline(self) -> [Stroke; 8] {
        std::array::from_fn(|side| {
            let turned = Self { angle: self.angle + 45.0 * side as f32, ..self };
            [turned.place((-HALF_SIDE, SIDE)), turned.place((HALF_SIDE, SIDE))]
        })
    }

    pub fn rune(self, rune: Rune) -> Vec<Stroke> {
        let place = |(x, y)| self.place((RUNE_SCALE * f32::from(x), RUNE_SCALE * f32::from(y)));
        let pairs = rune.lore().paths.iter().flat_map(|path| path.windows(2));
        pairs.map(|pair| [place(pair[0]), place(pair[1])]).collect()
    }

    /// The lines on a stone's back, running from head to foot so that they show its lie.
    pub fn hatching(self) -> Vec<Stroke> {
        let line = |x: f32| {
            let reach = (22.0 - x * x).sqrt();
            [self.place((x, reach)), self.place((x, -reach))]
        };
        [-3.6, -1.2, 1.2, 3.6].map(line).into()
    }
}

/// The first `part` of a drawing, as a pen would have got through it.
pub fn begun(strokes: &[Stroke], part: f32) -> Vec<Stroke> {
    let drawn = strokes.iter().enumerate().filter_map(|(done, &[from, to])| {
        let part = part * strokes.len() as f32 - done as f32;
        (part > 0.0).then(|| [from, from.towards(to, part.min(1.0))])
    });
    drawn.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pose(angle: u16) -> Pose {
        Pose::within(Rect::new(3, 2, 40, 20), angle)
    }

    fn points(rune: Rune, angle: u16) -> Vec<Point> {
        pose(angle).rune(rune).into_iter().chain(pose(angle).outline()).flatten().collect()
    }

    /// Its sign says which way round the three points go, which a mirror would change.
    fn signed_area(a: Point, b: Point, c: Point) -> f32 {
        (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
    }

    #[test]
    fn turning_keeps_every_length_and_never_mirrors() {
        let centre = pose(0).centre;
        for (rune, angle) in Rune::all().flat_map(|rune| (0..360).map(move |angle| (rune, angle))) {
            let pairs: Vec<_> = points(rune, 0).into_iter().zip(points(rune, angle)).collect();
            for (&(a, turned_a), &(b, turned_b)) in
                pairs.iter().flat_map(|a| pairs.iter().map(move |b| (a, b)))
            {
                assert!((a.distance(b) - turned_a.distance(turned_b)).abs() < 0.001);
                let change = signed_area(centre, a, b) - signed_area(centre, turned_a, turned_b);
                assert!(change.abs() < 0.01, "{rune:?} at {angle}");
            }
        }
    }

    #[test]
    fn upright_is_as_stored_and_angles_run_clockwise() {
        let centre = pose(0).centre;
        let (up_and_right, turned) = (pose(0).place((1.0, 4.0)), pose(90).place((1.0, 4.0)));
        assert!(up_and_right.x > centre.x && up_and_right.y < centre.y);
        assert!(turned.x > centre.x + 10.0 && turned.y > centre.y);
    }

    #[test]
    fn the_outline_is_a_closed_regular_octagon_that_stays_in_its_square() {
        let (pose, sides) = (pose(17), pose(17).outline());
        for (side, next) in sides.iter().zip(sides.iter().cycle().skip(1)) {
            assert!(side[1].distance(next[0]) < 0.001);
            assert!((side[0].distance(side[1]) - next[0].distance(next[1])).abs() < 0.001);
            assert!((side[0].distance(pose.centre) - 20.0).abs() < 0.001);
        }
        assert_eq!(pose.cells(), Rect::new(3, 2, 40, 20));
    }
}
