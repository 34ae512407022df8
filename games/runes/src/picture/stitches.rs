//! The embroidery that tells how much a square counts for: a knot, a diamond or a rose.

use crate::rules::Importance;

/// Each stitch on a square that is `2 * half` stitches across, from its top left corner.
pub fn of(importance: Importance, half: i32) -> impl Iterator<Item = (i32, i32)> {
    // Every figure is the same in all eight of its mirrors, so one eighth of it is enough.
    let is_stitched = move |far: i32, near: i32| match importance {
        Importance::Slight => far + near <= half / 6,
        Importance::Strong => far + near == half * 2 / 3 || far + near < half / 4,
        // A small square has no room for petals.
        Importance::Heart if half < 6 => {
            [half - 1, half - 3].contains(&(far + near)) || near == half - 1
        }
        Importance::Heart => {
            let petal = 1..=(half - 1) / 2;
            petal.contains(&near) && petal.contains(&(far - near)) || far == 0
        }
    };
    let from_middle = move |place: i32| (2 * (place - half) + 1).abs() / 2;
    let all = (0..2 * half).flat_map(move |y| (0..2 * half).map(move |x| (x, y)));
    all.filter(move |&(x, y)| {
        let (across, down) = (from_middle(x), from_middle(y));
        is_stitched(across.max(down), across.min(down))
    })
}
