//! Fireworks over the finale. Each is worked out from its number and its age, so none is stored.

use std::f64::consts::TAU;

use diskette_shared::{Canvas, Dice, colour::shade, ratatui::layout::Rect};

use crate::{cga, studio::put};

const COLOURS: [u32; 5] =
    [cga::YELLOW, cga::LIGHT_CYAN, cga::LIGHT_MAGENTA, cga::LIGHT_GREEN, cga::LIGHT_RED];
/// In milliseconds: from one launch to the next, a rocket's climb, and the life of its sparks.
const INTERVAL: u64 = 300;
const CLIMB: u64 = 400;
const GLOW: u64 = 1500;

/// When each is launched. The last few still hang in the air as the finale comes to rest.
pub fn launches() -> impl Iterator<Item = u64> {
    (0..super::LENGTH - CLIMB - GLOW / 4).step_by(INTERVAL as usize)
}

/// Draws the sky at one instant. A rival's win gets fewer and duller ones.
pub fn draw(canvas: &mut Canvas, area: Rect, age: u64, is_ours: bool) {
    let (width, height) = (f64::from(area.width), f64::from(area.height));
    for (number, launch) in launches().enumerate().step_by(if is_ours { 1 } else { 3 }) {
        let Some(time) = age.checked_sub(launch).filter(|&time| time < CLIMB + GLOW) else {
            continue;
        };
        let mut dice = Dice::new(launch);
        // They go up on alternate sides, clear of the words in the middle.
        let inset = width * f64::from(dice.between(6..=26)) / 100.0;
        let x = if number % 2 == 0 { inset } else { width - inset };
        let y = height * f64::from(dice.between(15..=65)) / 100.0;
        let colour = if is_ours { COLOURS[number % COLOURS.len()] } else { cga::GREY };
        let Some(time) = time.checked_sub(CLIMB) else {
            let risen = time as f64 / CLIMB as f64;
            spark(canvas, area, (x, height + (y - height) * risen), "|", colour);
            continue;
        };
        let spent = time as f64 / GLOW as f64;
        let radius = height / 4.0 * (1.0 - (1.0 - spent) * (1.0 - spent) * (1.0 - spent));
        let symbol = ["*", "*", "+", "·"][(time * 4 / GLOW) as usize];
        let faded = shade(colour, 100 - (time * 55 / GLOW) as u32);
        let rays = area.height.clamp(16, 48);
        for ray in 0..rays {
            let (sine, cosine) = libm::sincos(TAU * f64::from(ray) / f64::from(rays));
            for reach in [radius, radius * 0.7, radius * 0.35] {
                // A cell is twice as high as it is wide, and sparks sink as they fade.
                let place = (x + 2.0 * reach * cosine, y + reach * sine + 2.0 * spent * spent);
                spark(canvas, area, place, symbol, faded);
            }
        }
    }
}

fn spark(canvas: &mut Canvas, area: Rect, (x, y): (f64, f64), symbol: &str, colour: u32) {
    if (0.0..f64::from(area.width)).contains(&x) && (0.0..f64::from(area.height)).contains(&y) {
        put(canvas, area.x + x as u16, area.y + y as u16, symbol, canvas.hue(colour));
    }
}
