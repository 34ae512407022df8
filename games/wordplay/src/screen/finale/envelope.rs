//! The opening of the bonus round's envelope. All times are in milliseconds from its start.

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_top},
    ratatui::layout::Rect,
    widgets::Pixels,
};

use crate::{
    cga,
    studio::{ink_on, sign},
    words::money,
};

const FLAP_LIFTS: u64 = 900;
const CARD_RISES: u64 = 1500;
const CARD_IS_OUT: u64 = 2100;
/// Until then the digits are revealed one by one, from the right.
pub const DRUM_ROLL: u64 = 3300;
pub const LENGTH: u64 = 4800;

const PAPER: u32 = 0xe8c468;
const FOLD: u32 = 0xb88a30;
const LINING: u32 = 0x704c14;

/// How far a part of the scene has got, from 0 to `whole`.
fn progress(age: u64, from: u64, to: u64, whole: i32) -> i32 {
    (age.clamp(from, to) - from) as i32 * whole / (to - from) as i32
}

pub fn draw(canvas: &mut Canvas, area: Rect, name: &str, prize: u32, won: bool, age: u64) {
    // The envelope is twice as wide as it is high, with half its height again above for the card.
    let rows = (area.height.saturating_sub(sign::ROWS + 1)).min(24) / 3 * 3;
    let (caption, rest) = split_top(middle(area, area.width, rows + sign::ROWS + 1), 1);
    let (picture, lights) = split_top(rest, rows);
    let (words, role) = match (age >= DRUM_ROLL, won) {
        (false, true) => (format!("{name} has won the envelope. Inside it…"), Role::Strong),
        (false, false) => ("What was in the envelope?".to_owned(), Role::Strong),
        (true, true) => (format!("{name} wins {}!", money(prize)), Role::Good),
        (true, false) => (format!("{name} would have won {}.", money(prize)), Role::Dim),
    };
    canvas.centre(caption, 0, &words, role);

    let height = i32::from(rows) * 4 / 3;
    let rise = progress(age, CARD_RISES, CARD_IS_OUT, height / 2);
    let pixels = paint(height, progress(age, FLAP_LIFTS, CARD_RISES, height), rise);
    let picture = middle(picture, pixels.size().0, rows);
    if canvas.has_blocks() {
        pixels.draw(canvas, picture);
    } else {
        canvas.panel(split_top(picture, rows / 3).1, "");
    }
    if age >= CARD_IS_OUT {
        let sum = revealed(prize, age);
        canvas.centre(
            picture,
            rows / 6,
            &format!(" {sum} "),
            ink_on(cga::BLACK, cga::WHITE).bold(),
        );
        sign::draw(canvas, lights, &[sum], if won { Role::Title } else { Role::Dim });
    }
}

/// An envelope so many pixels high, whose flap's tip has gone up by `lift` and its card by `rise`.
fn paint(height: i32, lift: i32, rise: i32) -> Pixels {
    let (width, top) = (2 * height, height / 2);
    let mut pixels = Pixels::new(width as u16, (top + height) as u16);
    // How far a slope from either corner has come at a column, if it reaches `depth` in the middle.
    let slope = |x: i32, depth: i32| x.min(width - 1 - x) * depth / height;
    let flap = |pixels: &mut Pixels, colour: u32| {
        for x in 0..width {
            let reach = slope(x, top - lift);
            pixels.fill(x, top + reach.min(0), 1, reach.abs() + 1, colour);
        }
    };
    pixels.fill(0, top, width, height, LINING);
    if lift > top {
        flap(&mut pixels, LINING);
    }
    pixels.fill(3, top - rise + i32::from(rise == 0), width - 6, height - 2 + rise, cga::WHITE);
    for x in 0..width {
        let mouth = top + slope(x, top);
        pixels.fill(x, mouth, 1, height, PAPER);
        pixels.set(x, top + height - 1 - slope(x, top - 1), FOLD);
    }
    if lift <= top {
        flap(&mut pixels, FOLD);
    }
    if lift == 0 {
        pixels.fill(height - 2, 2 * top - 2, 4, 3, cga::RED);
    }
    pixels
}

/// The prize as far as it has been revealed. There are six places until the end, so that their
/// number tells nothing.
fn revealed(prize: u32, age: u64) -> String {
    if age >= DRUM_ROLL {
        return money(prize);
    }
    let hidden = 6 - progress(age, CARD_IS_OUT, DRUM_ROLL, 5) as usize;
    let digits = "?".repeat(hidden) + &format!("{prize:06}")[hidden..];
    format!("${},{}", &digits[..3], &digits[3..])
}
