//! The one clock that everything in the land runs on.

use std::time::Duration;

/// A time or a length of time, in steps of the simulation.
pub type Ticks = u32;

pub const SECOND: Ticks = 120;
/// The ticks between two pictures, at 60 pictures a second.
pub const FRAME: Ticks = 2;
/// Over a hundred days of play. The clock stops here, so that no sum of times can overflow.
pub const LAST_TICK: Ticks = 1 << 30;

/// So many tenths of a second.
pub const fn tenths(count: u32) -> Ticks {
    count * SECOND / 10
}

/// The real time that some ticks take, rounded up.
pub fn duration(ticks: Ticks) -> Duration {
    Duration::from_nanos((u64::from(ticks) * 1_000_000_000).div_ceil(SECOND.into()))
}

/// A time as a clock shows it.
pub fn clock(ticks: Ticks) -> String {
    diskette_shared::text::clock((ticks / SECOND).into())
}
