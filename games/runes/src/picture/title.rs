//! The title, in Latin letters cut with straight strokes as runes were.

use diskette_shared::{
    Canvas, Role,
    ratatui::{layout::Rect, style::Color},
    widgets::Sheet,
};

use super::{
    ascii, colours,
    geometry::{Point, Stroke, covers, near},
    mosaic::Tile,
};

/// A letter's paths, in a box 4 wide and 8 tall with y running down.
fn paths(letter: char) -> &'static [&'static [(u8, u8)]] {
    match letter {
        'A' => &[&[(0, 8), (0, 3), (2, 0), (4, 3), (4, 8)], &[(0, 5), (4, 5)]],
        'C' => &[&[(4, 0), (0, 4), (4, 8)]],
        'E' => &[&[(4, 0), (0, 0), (0, 8), (4, 8)], &[(0, 4), (3, 4)]],
        'N' => &[&[(0, 8), (0, 0), (4, 8), (4, 0)]],
        'R' => &[&[(0, 8), (0, 0), (4, 2), (0, 4), (4, 8)]],
        'S' => &[&[(4, 1), (2, 0), (0, 2), (4, 6), (2, 8), (0, 7)]],
        'T' => &[&[(0, 0), (4, 0)], &[(2, 0), (2, 8)]],
        'U' => &[&[(0, 0), (0, 6), (2, 8), (4, 6), (4, 0)]],
        '-' => &[&[(1, 4), (3, 4)]],
        _ => &[],
    }
}

/// Draws `word` as tall as `area` and in the middle of it, in bands of colour like a sunset.
pub fn draw(canvas: &mut Canvas, area: Rect, word: &str) {
    const BANDS: [u32; 5] =
        [0xffffff, colours::PALE_YELLOW, colours::YELLOW, 0xffc000, colours::ORANGE];
    let area = area.intersection(canvas.area());
    if canvas.is_ascii() && area.height < 8 {
        return typed(canvas, area, word);
    }
    let letters = word.len() as u16;
    // Whole columns and rows keep the upright and level strokes crisp.
    let pitch = (area.width / letters).min(area.height * 3 / 2 + 1);
    let pen = if area.height < 8 { 1.0 } else { 2.0 };
    let (wide, tall) = (f32::from(pitch) - 2.0 * pen, 2.0 * f32::from(area.height) - pen);
    let left = f32::from(area.x + (area.width - pitch * letters) / 2) + pen * pen / 2.0;
    let top = 2.0 * f32::from(area.y) + pen / 2.0;
    let mut strokes: Vec<Stroke> = Vec::new();
    for (place, letter) in (0..).zip(word.chars()) {
        let point = |(x, y): (u8, u8)| Point {
            x: left + f32::from(place * pitch) + f32::from(x) * wide / 4.0,
            y: top + f32::from(y) * tall / 8.0,
        };
        let pairs = paths(letter).iter().flat_map(|path| path.windows(2));
        strokes.extend(pairs.map(|pair| [point(pair[0]), point(pair[1])]));
    }
    if canvas.is_ascii() {
        return ascii::trace(canvas, &strokes, canvas.style(Role::Title));
    }
    // The player's own paper may be white, where yellow cannot be read.
    let own_ink = canvas.style(Role::Title).fg.filter(|_| canvas.paper() == Color::Reset);
    for at in area.positions() {
        let band = usize::from(at.y - area.y) * BANDS.len() / usize::from(area.height);
        let (ink, strokes) =
            (own_ink.unwrap_or(Color::from_u32(BANDS[band])), near(at, &strokes, pen));
        if !strokes.is_empty() {
            Tile::sample(at, |point| covers(&strokes, pen, point).then_some(ink)).draw(canvas);
        }
    }
}

/// Small letters cannot be traced in ASCII, so they come ready made, each under its own name.
fn typed(canvas: &mut Canvas, area: Rect, word: &str) {
    const LETTERS: Sheet = Sheet::new(include_str!("../../data/letters.txt"));
    let left = (area.x + area.width / 2).saturating_sub(5 * word.len() as u16 / 2);
    let letters = word.chars().filter_map(|letter| LETTERS.find(&letter.to_string()));
    for (place, letter) in (0..).zip(letters) {
        for (y, row) in (area.y..).zip(letter.rows().lines()) {
            let piece = row.replace('·', " ");
            canvas.print(left + 5 * place, y, &piece, Role::Title);
        }
    }
}
