//! The sentences that are put together in play. What belongs to the world is in `data/`.

pub mod fight;
mod map;
pub mod reply;
pub mod riddles;
mod room;
pub mod slip;
mod walker;
