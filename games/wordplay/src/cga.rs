//! The sixteen colours of the IBM PC's colour adapter, as far as the studio uses them.

pub const BLACK: u32 = 0x000000;
pub const BLUE: u32 = 0x0000aa;
pub const CYAN: u32 = 0x00aaaa;
pub const RED: u32 = 0xaa0000;
pub const MAGENTA: u32 = 0xaa00aa;
pub const BROWN: u32 = 0xaa5500;
pub const GREY: u32 = 0xaaaaaa;
pub const DARK_GREY: u32 = 0x555555;
pub const LIGHT_GREEN: u32 = 0x55ff55;
pub const LIGHT_CYAN: u32 = 0x55ffff;
pub const LIGHT_RED: u32 = 0xff5555;
pub const LIGHT_MAGENTA: u32 = 0xff55ff;
pub const YELLOW: u32 = 0xffff55;
pub const WHITE: u32 = 0xffffff;
