//! A finished cast as an SVG sheet, from the same shapes that the screen draws: the cloth, the
//! closing, and then what each stone said.

use diskette_shared::text;

use super::{
    colours::{self, BACK, BEVEL, BONE, BRAID, GROOVE, HEAD, HEM, PALE_YELLOW},
    geometry::{Point, Pose, Stroke},
    stitches,
};
use crate::{
    rules::{Cast, Square, Stone, journal::Note},
    words::{self, NOTICE, Passage, Reading, lines},
};

const SQUARE: f32 = 126.0;
const MARGIN: f32 = 75.0;
const WIDTH: f32 = 5.0 * SQUARE + 2.0 * MARGIN;
/// Half the stitches across a square.
const STITCHES: i32 = 9;
const PAPER: u32 = 0xf6ecd4;
const RED_INK: u32 = 0x94141c;
const FADED_INK: u32 = 0x785838;

pub fn sheet(cast: &Cast, note: Option<&Note>) -> String {
    let (reading, mut sheet) = (Reading::of(cast), Sheet { parts: Vec::new(), y: 30.0 });
    sheet.write(None, 36.0, RED_INK, "Rune-Caster");
    if let Some(question) = &cast.question {
        sheet.write(None, 20.0, GROOVE, question);
    }
    if let Some(subject) = cast.subject() {
        sheet.write(None, 15.0, FADED_INK, &format!("About {subject}"));
    }
    sheet.cloth(&cast.reading_order());
    sheet.write(None, 26.0, RED_INK, &text::capital(&words::verdict(cast)));
    sheet.write(None, 17.0, GROOVE, &reading.closing);
    sheet.write(None, 17.0, RED_INK, &reading.parting);
    if let Some(note) = note {
        sheet.write(None, 15.0, FADED_INK, &lines::note(note));
    }
    sheet.y += 20.0;
    for (passage, number) in reading.passages.iter().zip(1..) {
        sheet.passage(cast, passage, number);
    }
    sheet.y += 20.0;
    sheet.write(None, 13.0, FADED_INK, NOTICE);

    let (body, height) = (sheet.parts.join("\n"), sheet.y + 40.0);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="Georgia, serif">
<title>A cast of the runes</title>
<rect width="100%" height="100%" fill="#{PAPER:06x}"/>
{body}
</svg>
"##
    )
}

/// The elements so far, and how far down they reach.
struct Sheet {
    parts: Vec<String>,
    y: f32,
}

impl Sheet {
    /// A paragraph that starts `left` from the edge, or else is centred.
    fn write(&mut self, left: Option<f32>, size: f32, colour: u32, words: &str) {
        // The reader's font is not known, so this allows for a wide one.
        let letters = (WIDTH - MARGIN - left.unwrap_or(MARGIN)) / (size * 0.54);
        let (x, anchor) = left.map_or((WIDTH / 2.0, "middle"), |left| (left, "start"));
        for line in text::wrap(words, letters as usize) {
            self.y += size * 1.5;
            self.parts.push(label(Point { x, y: self.y }, anchor, size, colour, line));
        }
        self.y += 4.0;
    }

    fn cloth(&mut self, stones: &[Stone]) {
        let top = self.y + 50.0;
        let (x, y, side) = (MARGIN - 12.0, top - 12.0, 5.0 * SQUARE + 24.0);
        let hem = format!(r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="none""#);
        self.parts.extend([
            format!(r##"{hem} stroke="#{HEM:06x}" stroke-width="25"/>"##),
            format!(r##"{hem} stroke="#{BRAID:06x}" stroke-width="9" stroke-dasharray="3 3"/>"##),
        ]);
        for square in Square::all() {
            let along = |place: u8| f32::from(place - 1) * SQUARE;
            let (x, y) = (MARGIN + along(square.column), top + along(square.row));
            let colour = colours::square(square);
            self.parts.push(format!(
                r##"<rect x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="#{colour:06x}"/>"##
            ));
            if let Some(place) = stones.iter().position(|stone| stone.square == square) {
                let centre = Point { x: x + SQUARE / 2.0, y: y + SQUARE / 2.0 };
                let (corner, number) = (Point { x: x + 7.0, y: y + 20.0 }, (place + 1).to_string());
                self.parts.push(stone(stones[place], centre, SQUARE * 0.4));
                self.parts.push(label(corner, "start", 16.0, PALE_YELLOW, &number));
            } else {
                self.parts.push(embroidery(square, Point { x, y }));
            }
        }
        self.y = top + 5.0 * SQUARE + 45.0;
    }

    fn passage(&mut self, cast: &Cast, passage: &Passage, number: u8) {
        let (top, left) = (self.y + 14.0, Some(MARGIN + 100.0));
        let it = passage.stone;
        let time = cast.norn_of(it).map(|norn| format!(", for {norn}")).unwrap_or_default();
        self.y = top;
        self.parts.push(stone(it, Point { x: MARGIN + 38.0, y: top + 50.0 }, 38.0));
        self.write(left, 19.0, RED_INK, &format!("{number}. {}{time}", it.rune.lore().title));
        self.write(left, 13.0, FADED_INK, &words::fall(it));
        if let Some(preface) = &passage.preface {
            self.write(left, 15.0, FADED_INK, preface);
        }
        self.write(left, 15.0, GROOVE, &passage.meaning);
        self.write(left, 15.0, FADED_INK, &passage.afterword());
    }
}

/// A square's figure, in cross-stitch.
fn embroidery(square: Square, corner: Point) -> String {
    let pitch = SQUARE / (2 * STITCHES) as f32;
    let cross = |(across, down): (i32, i32)| {
        let at = |x: f32, y: f32| Point {
            x: corner.x + (across as f32 + x) * pitch,
            y: corner.y + (down as f32 + y) * pitch,
        };
        [[at(0.2, 0.2), at(0.8, 0.8)], [at(0.2, 0.8), at(0.8, 0.2)]]
    };
    let crosses: Vec<_> = stitches::of(square.importance(), STITCHES).flat_map(cross).collect();
    path(&crosses, colours::stitches(square), 2.2)
}

/// A stone that fell face down is shown turned over, with the colour of its back for a rim.
fn stone(stone: Stone, centre: Point, radius: f32) -> String {
    let pose = Pose { centre, radius, angle: stone.angle.into() };
    let octagon = |radius, colour: u32, more: &str| {
        let corners =
            Pose { radius, ..pose }.outline().map(|[a, _]| format!("{:.1},{:.1}", a.x, a.y));
        format!(r##"<polygon points="{}" fill="#{colour:06x}"{more}/>"##, corners.join(" "))
    };
    [
        format!("<g><title>{}</title>", stone.rune.lore().title),
        octagon(radius, 0, r#" opacity="0.35" transform="translate(3 4)""#),
        octagon(radius, if stone.face_up { BEVEL[1] } else { BACK }, ""),
        octagon(radius * 0.88, BONE, ""),
        path(&Pose { radius: radius * 0.94, ..pose }.outline()[..1], HEAD, radius * 0.11),
        path(&Pose { radius: radius * 0.9, ..pose }.rune(stone.rune), GROOVE, radius * 0.1),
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
        r##"<path d="{lines}" stroke="#{colour:06x}" stroke-width="{width:.1}" stroke-linecap="round"/>"##
    )
}

/// The only way that words get into the picture, so a question is never taken for markup.
fn label(Point { x, y }: Point, anchor: &str, size: f32, colour: u32, words: &str) -> String {
    // XML forbids these two, even escaped.
    let words = words.replace(['\u{fffe}', '\u{ffff}'], "");
    let words = html_escape::encode_text(&words);
    format!(
        r##"<text x="{x}" y="{y}" text-anchor="{anchor}" font-size="{size}" fill="#{colour:06x}">{words}</text>"##
    )
}
