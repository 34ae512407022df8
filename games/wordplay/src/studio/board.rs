//! The puzzle board in its ring of lights, at whichever size there is room for.

use diskette_shared::{
    Canvas, Role,
    layout::middle,
    ratatui::layout::{Margin, Rect, Size},
    text,
};

use super::{
    boxes::{BACKDROP, outline, solid},
    ink_on, put,
};
use crate::{
    cga,
    puzzle::{Board, COLUMNS, ROWS, Tile, span},
};

/// How one box looks at this instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// The corners, where the top and bottom rows have no box.
    Absent,
    Spare,
    Hidden,
    /// About to turn.
    Lit,
    /// Edge on.
    Turning,
    Shown(char),
    /// Filled in by an answer that is being typed.
    Pencilled(char),
    /// Showing one letter, where that answer has another.
    Disputed(char),
}

/// The boxes of each row.
pub type Faces = Vec<Vec<Face>>;

/// A board at rest.
pub fn faces(board: &Board) -> Faces {
    let face = |row: usize, column: usize| match board.tiles[row][column] {
        Tile::Shown(c) => Face::Shown(c),
        Tile::Hidden => Face::Hidden,
        Tile::Empty if span(row, board.columns).contains(&column) => Face::Spare,
        Tile::Empty => Face::Absent,
    };
    (0..ROWS).map(|row| (0..board.columns).map(|column| face(row, column)).collect()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    /// For a long word on a narrow screen.
    Tiny,
    Small,
    Medium,
    Large,
    /// For a long word: letters made of pixels, with no margin beside them.
    Slender,
    /// With letters made of pixels.
    Giant,
}

impl Scale {
    /// The largest at which so many boxes fit in `room`, or else the smallest.
    pub fn fitting(room: Size, columns: usize, rows: usize) -> Self {
        let too_wide = Self::Small.size(columns, rows).width > room.width;
        let smallest = if too_wide { Self::Tiny } else { Self::Small };
        let fits = |scale: &Self| {
            let size = scale.size(columns, rows);
            let is_meant = *scale != Self::Slender || columns > COLUMNS;
            is_meant && size.width <= room.width && size.height <= room.height
        };
        [Self::Giant, Self::Slender, Self::Large, Self::Medium]
            .into_iter()
            .find(fits)
            .unwrap_or(smallest)
    }

    /// The cells of one box, the gap to the next, and the margin inside the ring.
    fn measures(self) -> (Size, Size, Size) {
        let size = Size::new;
        match self {
            Self::Tiny => (size(1, 1), size(1, 1), size(1, 0)),
            Self::Small => (size(3, 1), size(0, 1), size(0, 0)),
            Self::Medium => (size(3, 3), size(1, 0), size(1, 0)),
            Self::Large => (size(5, 3), size(1, 1), size(2, 1)),
            Self::Slender => (size(5, 6), size(1, 0), size(2, 0)),
            Self::Giant => (size(7, 6), size(1, 0), size(2, 0)),
        }
    }

    /// The size of a board of so many boxes, with its ring.
    pub fn size(self, columns: usize, rows: usize) -> Size {
        let (tile, gap, margin) = self.measures();
        Size::new(
            columns as u16 * (tile.width + gap.width) - gap.width + 2 * margin.width + 4,
            rows as u16 * (tile.height + gap.height) - gap.height + 2 * margin.height + 2,
        )
    }
}

/// A board that has been drawn.
pub struct Drawn {
    ring: Rect,
    scale: Scale,
}

/// Draws the boxes in the middle of `area`. While `chase` counts, the lights run round the ring.
pub fn draw(canvas: &mut Canvas, area: Rect, faces: &[Vec<Face>], chase: Option<u32>) -> Drawn {
    let columns = faces.first().map_or(1, Vec::len);
    let scale = Scale::fitting(area.as_size(), columns, faces.len());
    let size = scale.size(columns, faces.len());
    let board = Drawn { ring: middle(area, size.width, size.height), scale };
    ring(canvas, board.ring, chase);
    let blocks = canvas.has_blocks();
    if blocks {
        canvas.fill(board.ring.inner(Margin::new(2, 1)), ink_on(cga::WHITE, BACKDROP));
    }
    for (row, faces) in faces.iter().enumerate() {
        for (column, &face) in faces.iter().enumerate() {
            let cells = board.place(row, column);
            if blocks { solid(canvas, cells, scale, face) } else { outline(canvas, cells, face) }
        }
    }
    board
}

impl Drawn {
    fn place(&self, row: usize, column: usize) -> Rect {
        let (tile, gap, margin) = self.scale.measures();
        let x = self.ring.x + 2 + margin.width + column as u16 * (tile.width + gap.width);
        let y = self.ring.y + 1 + margin.height + row as u16 * (tile.height + gap.height);
        Rect::new(x, y, tile.width, tile.height)
    }

    /// The cells of the ring that can be written on, above and below.
    pub fn edges(&self) -> (Rect, Rect) {
        let top = Rect { height: 1, ..self.ring.inner(Margin::new(2, 0)) };
        (top, Rect { y: self.ring.bottom().saturating_sub(1), ..top })
    }

    /// Writes the category at the lower right corner, in at most `columns`.
    pub fn label(&self, canvas: &mut Canvas, category: &str, columns: u16) {
        let category = text::fit(category, columns.saturating_sub(2).into());
        let plate = canvas.style(Role::Title).bg(canvas.paper());
        canvas.right(self.edges().1, 0, &format!(" {category} "), plate);
    }

    /// Points at one row from both sides, and makes each row clickable.
    pub fn point_at(&self, canvas: &mut Canvas, chosen: usize) {
        for row in 0..ROWS {
            let cells = self.place(row, 0);
            canvas.pickable(Rect { x: self.ring.x, width: self.ring.width, ..cells }, row);
            if row == chosen {
                let y = cells.y + cells.height / 2;
                let lit = ink_on(cga::BLACK, cga::YELLOW);
                for (x, mark) in [(self.ring.x, " ►"), (self.ring.right().saturating_sub(2), "◄ ")]
                {
                    canvas.fill(Rect { x, width: 2, ..cells }, lit);
                    canvas.print(x, y, mark, lit);
                }
            }
        }
    }
}

fn ring(canvas: &mut Canvas, ring: Rect, chase: Option<u32>) {
    let (lit, unlit) = if canvas.has_blocks() {
        let (level, upright) = (Rect { height: 1, ..ring }, Rect { width: 2, ..ring });
        let bottom = Rect { y: ring.bottom().saturating_sub(1), ..level };
        let right = Rect { x: ring.right().saturating_sub(2), ..upright };
        for side in [level, upright, bottom, right] {
            canvas.fill(side, ink_on(cga::YELLOW, cga::BROWN));
        }
        (ink_on(cga::YELLOW, cga::BROWN), ink_on(cga::WHITE, cga::LIGHT_RED))
    } else {
        (canvas.style(Role::Border), canvas.style(Role::Selected))
    };
    let (right, bottom) = (ring.right().saturating_sub(2), ring.bottom().saturating_sub(1));
    let across = || (ring.x..right.saturating_sub(2)).step_by(2);
    let bulbs = (across().map(|x| (x + 1, ring.y)))
        .chain((ring.y..bottom).map(|y| (right, y)))
        .chain([(right, bottom)])
        .chain(across().rev().map(|x| (x + 1, bottom)))
        .chain((ring.y + 1..bottom).rev().map(|y| (ring.x + 1, y)));
    for (place, (x, y)) in (0..).zip(bulbs) {
        let flashing = chase.is_some_and(|step| place % 3 == step % 3);
        put(canvas, x, y, "•", if flashing { unlit } else { lit });
    }
}
