//! Galahad, the knights errant and their arms.

use diskette_shared::widgets::Sheet;

use super::{Sprite, sprite};

const SHEET: Sheet = Sheet::new(include_str!("../../../art/knights.txt"));

pub const KNIGHT: [Sprite; 2] = [sprite!(SHEET, "knight 1"), sprite!(SHEET, "knight 2")];
pub const KNIGHT_FALLEN: Sprite = sprite!(SHEET, "knight fallen");

pub const ERRANT: [Sprite; 2] = [sprite!(SHEET, "errant 1"), sprite!(SHEET, "errant 2")];

pub const SHIELD: Sprite = sprite!(SHEET, "shield");

pub const BLADE_LEVEL: Sprite = sprite!(SHEET, "blade level");
pub const BLADE_RAISED: Sprite = sprite!(SHEET, "blade raised");
pub const BLADE_DRAWN_BACK: Sprite = sprite!(SHEET, "blade drawn back");
pub const BLADE_LOWERED: Sprite = sprite!(SHEET, "blade lowered");
