//! A stone too small to be traced in ASCII, which is typed from ready-made runes instead.

use diskette_shared::{Canvas, Role, widgets::Sheet};

use super::{geometry::Pose, stone::Face};
use crate::rules::Rune;

/// Each rune in order, upright and then with its head to the right.
const RUNES: Sheet = Sheet::new(include_str!("../../data/typed-runes.txt"));

/// A rune in three rows of four characters, after so many quarter turns clockwise.
fn rows(rune: Rune, quarters: usize) -> Vec<String> {
    let picture = RUNES.pictures().nth(2 * (rune.number() - 1) + quarters % 2);
    let rows = picture.map_or("", |(_, art)| art.rows()).lines().map(|row| row.replace('·', " "));
    if quarters < 2 {
        return rows.collect();
    }
    rows.rev().map(|row| row.chars().rev().map(upside_down).collect()).collect()
}

fn upside_down(mark: char) -> char {
    match mark {
        '<' => '>',
        '>' => '<',
        '.' => '\'',
        '\'' => '.',
        same => same,
    }
}

/// The rune to the nearest quarter turn, on a tile, and its title if there is a row for it.
pub fn draw(canvas: &mut Canvas, pose: Pose, face: Face) {
    let is_roomy = pose.radius >= 3.5;
    let (rows, title, role) = match face {
        Face::Back => (vec!["::::".to_owned(); 3], "", Role::Dim),
        Face::Front(rune) | Face::Appearing(rune, _) => {
            (rows(rune, pose.quarter_turns()), rune.lore().title.as_str(), Role::Strong)
        }
    };
    let left = (pose.centre.x - 3.0).round() as u16;
    let top = (pose.centre.y / 2.0 - if is_roomy { 2.0 } else { 1.5 }).round() as u16;
    for (y, row) in (top..).zip(rows) {
        // In the smallest squares a margin would join each tile to the next.
        let (x, row) = if is_roomy { (left, format!(" {row} ")) } else { (left + 1, row) };
        canvas.print(x, y, &row, canvas.style(role).reversed());
    }
    if is_roomy {
        // The one title that is too long for a square.
        let title = title.strip_suffix("stead").unwrap_or(title);
        canvas.print(left, top + 3, &format!("{title:^6}"), Role::Text);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_runes_are_typed_alike_and_half_a_turn_mirrors_nothing() {
        for quarters in 0..4 {
            let all: BTreeSet<_> = Rune::all().map(|rune| rows(rune, quarters)).collect();
            assert_eq!(all.len(), Rune::COUNT);
        }
        let water = Rune::find("water").unwrap();
        assert_eq!(rows(water, 0), [r" |\ ", " |  ", " |  "]);
        assert_eq!(rows(water, 2), ["  | ", "  | ", r" \| "]);
    }
}
