//! The marks that warn him.

use diskette_shared::widgets::Sheet;

use super::{Sprite, sprite};

const SHEET: Sheet = Sheet::new(include_str!("../../../art/warnings.txt"));

/// Near something that is about to strike, or at the edge by which it is about to come.
pub const WARNING: Sprite = sprite!(SHEET, "warning");

/// Over the knight, when he has halted at a brink or tried the wrong key.
pub const DOUBT: Sprite = sprite!(SHEET, "doubt");
