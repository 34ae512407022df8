//! A finished cast as an SVG picture, from the same shapes that the screen draws.

use diskette_shared::text;

use super::{
    colours::{BACK, BEVEL, BONE, GROOVE, HEAD, HEM, NIGHT, ORANGE, PALE_YELLOW, YELLOW},
    geometry::{Point, Pose, Stroke},
};
use crate::{
    rules::{Cast, Square, Stone},
    words::{self, NOTICE, Reading},
};

const SQUARE: f32 = 120.0;
const MARGIN: f32 = 40.0;
/// Where the column of words begins, and how many characters fit across it.
const WORDS_AT: f32 = 690.0;
const WORDS_ACROSS: usize = 45;
const WIDTH: f32 = 1140.0;

/// The cloth, with the question, the list of stones and the closing beside it.
pub fn cloth(cast: &Cast) -> String {
    let reading = Reading::of(cast);
    let (words, foot) = column(cast, &reading);
    let height = foot.max(5.0 * SQUARE + 2.0 * MARGIN);
    let (hem_at, hem) = (MARGIN - 10.0, 5.0 * SQUARE + 20.0);
    let hem =
        format!(r#"<rect x="{hem_at}" y="{hem_at}" width="{hem}" height="{hem}" fill="none""#);
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="Georgia, serif">"#
        ),
        "<title>A cast of the runes</title>".to_owned(),
        format!(r##"<rect width="100%" height="100%" fill="#{NIGHT:06x}"/>"##),
        format!(r##"{hem} stroke="#{HEM:06x}" stroke-width="20"/>"##),
        format!(r##"{hem} stroke="#{ORANGE:06x}" stroke-width="5" stroke-dasharray="12 8"/>"##),
    ];
    parts.extend(Square::all().map(|square| {
        let (Point { x, y }, colour) = (corner(square), super::colours::square(square));
        format!(
            r##"<rect x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="#{colour:06x}"/>"##
        )
    }));
    parts.extend(reading.passages.iter().zip(1..).map(|(it, number)| stone(it.stone, number)));
    parts.extend(words);
    parts.push("</svg>\n".to_owned());
    parts.join("\n")
}

fn corner(square: Square) -> Point {
    let along = |place: u8| MARGIN + f32::from(place - 1) * SQUARE;
    Point { x: along(square.column), y: along(square.row) }
}

/// A stone that fell face down is shown turned over, with faint hatching under its rune.
fn stone(stone: Stone, number: usize) -> String {
    let Point { x, y } = corner(stone.square);
    let centre = Point { x: x + SQUARE / 2.0, y: y + SQUARE / 2.0 };
    let pose = Pose { centre, radius: SQUARE * 0.42, angle: stone.angle.into() };
    let corners = pose.outline().map(|[from, _]| format!("{:.1},{:.1}", from.x, from.y)).join(" ");
    let hatching = if stone.face_up { Vec::new() } else { pose.hatching() };
    let bevel = BEVEL[2];
    [
        format!("<g><title>{}</title>", stone.rune.lore().title),
        format!(r#"<polygon points="{corners}" opacity="0.4" transform="translate(5 6)"/>"#),
        format!(
            r##"<polygon points="{corners}" fill="#{BONE:06x}" stroke="#{bevel:06x}" stroke-width="5" stroke-linejoin="round"/>"##
        ),
        path(&pose.outline()[..1], HEAD, 5.0),
        path(&hatching, BACK, 1.5),
        path(&pose.rune(stone.rune), GROOVE, 5.5),
        label(Point { x: x + 5.0, y: y + 17.0 }, 15.0, PALE_YELLOW, &number.to_string()),
        "</g>".to_owned(),
    ]
    .concat()
}

fn path(strokes: &[Stroke], colour: u32, width: f32) -> String {
    if strokes.is_empty() {
        return String::new();
    }
    let line = |[a, b]: &Stroke| format!("M{:.1} {:.1}L{:.1} {:.1}", a.x, a.y, b.x, b.y);
    let lines = strokes.iter().map(line).collect::<Vec<_>>().concat();
    format!(
        r##"<path d="{lines}" stroke="#{colour:06x}" stroke-width="{width}" stroke-linecap="round"/>"##
    )
}

/// The words beside the cloth, and how far down the page they need.
fn column(cast: &Cast, reading: &Reading) -> (Vec<String>, f32) {
    let list = reading.passages.iter().zip(1..).map(|(passage, number)| {
        let (stone, title) = (passage.stone, &passage.stone.rune.lore().title);
        format!("{number}. {title}, {} and {}", stone.lie(), words::face(stone))
    });
    let paragraphs = [
        (Some("Rune-Caster".to_owned()), 34.0, YELLOW),
        (cast.question.clone(), 16.0, 0x00ffff),
        (Some(list.collect::<Vec<_>>().join("\n")), 16.0, PALE_YELLOW),
        (Some(reading.closing.clone()), 16.0, BONE),
        (Some(NOTICE.to_owned()), 13.0, BACK),
    ];
    let (mut labels, mut y) = (Vec::new(), 10.0);
    for (paragraph, size, colour) in paragraphs {
        let Some(paragraph) = paragraph else { continue };
        for line in text::wrap(&paragraph, WORDS_ACROSS) {
            y += size * 1.5;
            labels.push(label(Point { x: WORDS_AT, y }, size, colour, line));
        }
        y += 18.0;
    }
    (labels, y + MARGIN)
}

/// The only way that words get into the picture, so a question is never taken for markup.
fn label(Point { x, y }: Point, size: f32, colour: u32, words: &str) -> String {
    // XML forbids these two, even escaped.
    let words = words.replace(['\u{fffe}', '\u{ffff}'], "");
    let words = html_escape::encode_text(&words);
    format!(r##"<text x="{x}" y="{y}" font-size="{size}" fill="#{colour:06x}">{words}</text>"##)
}
