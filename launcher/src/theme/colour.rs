//! Arithmetic on colours, and the nearest ones in a smaller palette.

use diskette_shared::{
    colour::{brightness, mix},
    ratatui::style::Color,
};

/// The sixteen in their terminal order, as a VGA card showed them.
const ANSI: [(Color, u32); 16] = [
    (Color::Black, 0x000000),
    (Color::Red, 0xaa0000),
    (Color::Green, 0x00aa00),
    (Color::Yellow, 0xaaaa00),
    (Color::Blue, 0x0000aa),
    (Color::Magenta, 0xaa00aa),
    (Color::Cyan, 0x00aaaa),
    (Color::Gray, 0xaaaaaa),
    (Color::DarkGray, 0x555555),
    (Color::LightRed, 0xff5555),
    (Color::LightGreen, 0x55ff55),
    (Color::LightYellow, 0xffff55),
    (Color::LightBlue, 0x5555ff),
    (Color::LightMagenta, 0xff55ff),
    (Color::LightCyan, 0x55ffff),
    (Color::White, 0xffffff),
];
const CUBE_LEVELS: [u32; 6] = [0, 95, 135, 175, 215, 255];

pub fn ansi_index(colour: Color) -> Option<u8> {
    if matches!(colour, Color::Rgb(..) | Color::Indexed(_)) {
        return None;
    }
    ANSI.iter().position(|(named, _)| *named == colour).map(|index| index as u8)
}

fn channels(rgb: u32) -> [u32; 3] {
    [rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255]
}

fn joined([red, green, blue]: [u32; 3]) -> u32 {
    red << 16 | green << 8 | blue
}

/// Any colour as `0xRRGGBB`, but for the terminal's default, which cannot be known.
pub fn rgb(colour: Color) -> Option<u32> {
    Some(match colour {
        Color::Rgb(red, green, blue) => joined([red, green, blue].map(u32::from)),
        Color::Indexed(grey @ 232..) => (8 + 10 * u32::from(grey - 232)) * 0x010101,
        Color::Indexed(cube @ 16..) => {
            joined([36, 6, 1].map(|place| CUBE_LEVELS[usize::from((cube - 16) / place % 6)]))
        }
        Color::Indexed(index) => ANSI[usize::from(index)].1,
        named => ANSI[usize::from(ansi_index(named)?)].1,
    })
}

/// How brightly a phosphor shows a colour, from 0 to 255. With no hues left to tell things apart,
/// the darker shades, in which most pictures are painted, are spread further.
pub fn glow(rgb: u32) -> u32 {
    match brightness(rgb) {
        dark @ ..40 => dark / 2,
        middle @ ..160 => 20 + (middle - 40) * 3 / 2,
        light => 200 + (light - 160) * 55 / 95,
    }
}

/// The ink, lightened or darkened only as far as it takes to differ from the paper by `gap`.
pub fn stand_out(ink: u32, paper: u32, gap: u32) -> u32 {
    let extreme = if brightness(paper) < 128 { 0xffffff } else { 0 };
    let mut steps = (0..=100).step_by(5).map(|share| mix(ink, extreme, share));
    steps.find(|&ink| brightness(ink).abs_diff(brightness(paper)) >= gap).unwrap_or(extreme)
}

/// The nearest of the 240 colours that do not depend on the player's palette.
pub fn to_cube(colour: Color) -> Color {
    let Color::Rgb(red, green, blue) = colour else { return colour };
    let wanted = [red, green, blue].map(u32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    // The cube has no dark colours. One with a clear hue keeps it, at the price of being brighter.
    let lift = |level: u32| {
        if (40..95).contains(&most) && most - least > 28 {
            level * 95 / u32::from(most)
        } else {
            level
        }
    };
    let wanted = wanted.map(lift);
    let step = |level: u32| {
        (0..6).min_by_key(|&step| CUBE_LEVELS[usize::from(step)].abs_diff(level)).unwrap_or(0_u8)
    };
    let [red, green, blue] = wanted.map(step);
    let grey =
        232 + (wanted.iter().sum::<u32>() / 3).saturating_sub(3).div_euclid(10).min(23) as u8;
    let error = |index: &u8| {
        let got = channels(rgb(Color::Indexed(*index)).unwrap_or(0));
        let misses = [0, 1, 2].map(|channel| got[channel] as i32 - wanted[channel] as i32);
        // Missing in one channel alone changes the hue, which is worse than missing in all three.
        let spread = misses.iter().max().unwrap_or(&0) - misses.iter().min().unwrap_or(&0);
        misses.iter().map(|miss| miss * miss).sum::<i32>() + spread * spread
    };
    Color::Indexed(
        [16 + 36 * red + 6 * green + blue, grey].into_iter().min_by_key(error).unwrap_or(grey),
    )
}

/// The nearest of the sixteen by hue. By distance alone, every muted colour would be grey.
pub fn to_sixteen(colour: Color) -> Color {
    let Some(rgb) = rgb(colour).filter(|_| ansi_index(colour).is_none()) else { return colour };
    let [red, green, blue] = channels(rgb);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    if most < 64 || (most - least) * 4 < most {
        return match brightness(rgb) {
            ..56 => Color::Black,
            56..130 => Color::DarkGray,
            130..215 => Color::Gray,
            _ => Color::White,
        };
    }
    // Cyan looks far brighter than blue, so it would make a dark blue look like a pale one.
    if blue == most && most < 130 && green * 5 < blue * 4 && red < green {
        return Color::Blue;
    }
    let lit = |level: u32| usize::from((level - least) * 2 > most - least);
    ANSI[lit(red) + 2 * lit(green) + 4 * lit(blue) + if most > 200 { 8 } else { 0 }].0
}

/// Black, `hue` or its bright form, by brightness alone.
pub fn to_shade(colour: Color, hue: Color) -> Color {
    let (Some(rgb), Some(index)) = (rgb(colour), ansi_index(hue)) else { return colour };
    match channels(rgb).into_iter().max() {
        Some(200..) => ANSI[usize::from(index) + 8].0,
        Some(70..) => hue,
        _ => Color::Black,
    }
}

/// An ink of the sixteen that can be read on this paper. `wanted` is what it was reduced from.
pub fn legible(ink: Color, wanted: Color, paper: Color) -> Color {
    let Some(behind) = rgb(paper).map(brightness) else {
        // The terminal's own background may be white or black, and only the plain hues suit both.
        return match ansi_index(ink) {
            _ if ink == wanted => ink,
            Some(0 | 8) => Color::DarkGray,
            Some(7 | 15) | None => Color::Reset,
            Some(index) => ANSI[usize::from(index % 8)].0,
        };
    };
    match rgb(ink).map(brightness) {
        Some(own) if own.abs_diff(behind) >= 48 => ink,
        _ if paper == Color::Black && ink == Color::Blue => Color::LightBlue,
        _ if paper == Color::Black && ink == Color::Black => Color::DarkGray,
        _ if behind < 95 => Color::White,
        _ => Color::Black,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_240_is_its_own_nearest() {
        for index in 16..=255 {
            let exact = rgb(Color::Indexed(index)).unwrap();
            assert_eq!(rgb(to_cube(Color::from_u32(exact))), Some(exact));
        }
    }

    #[test]
    fn muted_colours_keep_their_hue_among_the_sixteen() {
        let reduced = [0x3a6b35, 0x24445e, 0xffd75f, 0x101018, 0x9090a0]
            .map(|rgb| to_sixteen(Color::from_u32(rgb)));
        assert_eq!(
            reduced,
            [Color::Green, Color::Blue, Color::LightYellow, Color::Black, Color::Gray]
        );
    }
}
