//! Arithmetic on colours, which are written `0xRRGGBB`.
//!
//! ```
//! use diskette_shared::colour::{brightness, mix, shade};
//!
//! assert_eq!(mix(0xc80000, 0x0000c8, 25), 0x960032);
//! assert_eq!(mix(0xc80000, 0x0000c8, 300), 0x0000c8);
//! assert_eq!((shade(0xc86400, 50), shade(0xc86400, 200)), (0x643200, 0xffc800));
//! assert!(brightness(0x00ff00) > brightness(0xff0000));
//! ```

/// The colour that is `percent` of the way from one to another, and never beyond it.
pub fn mix(from: u32, to: u32, percent: u32) -> u32 {
    let (from, to, percent) = (from.to_be_bytes(), to.to_be_bytes(), percent.min(100));
    u32::from_be_bytes(std::array::from_fn(|channel| {
        let blend = u32::from(from[channel]) * (100 - percent) + u32::from(to[channel]) * percent;
        (blend / 100) as u8
    }))
}

/// The same hue at `percent` of the brightness. Over 100 is lighter.
pub fn shade(colour: u32, percent: u32) -> u32 {
    let scale = |channel: u8| (u32::from(channel).saturating_mul(percent) / 100).min(255) as u8;
    u32::from_be_bytes(colour.to_be_bytes().map(scale))
}

/// How bright a colour looks, from 0 to 255.
pub fn brightness(colour: u32) -> u32 {
    let [_, red, green, blue] = colour.to_be_bytes().map(u32::from);
    (77 * red + 150 * green + 29 * blue) >> 8
}
