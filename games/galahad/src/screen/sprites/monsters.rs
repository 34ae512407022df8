//! The monsters, and what is left of the slain.

use diskette_shared::widgets::Sheet;

use super::{Sprite, sprite};

const SHEET: Sheet = Sheet::new(include_str!("../../../art/monsters.txt"));

pub const DRAGON: [Sprite; 2] = [sprite!(SHEET, "dragon 1"), sprite!(SHEET, "dragon 2")];
pub const DRAGON_GAPING: Sprite = sprite!(SHEET, "dragon gaping");

pub const RABBIT: [Sprite; 2] = [sprite!(SHEET, "rabbit 1"), sprite!(SHEET, "rabbit 2")];

pub const SPIDER: [Sprite; 2] = [sprite!(SHEET, "spider 1"), sprite!(SHEET, "spider 2")];

pub const MOTH: [Sprite; 2] = [sprite!(SHEET, "moth 1"), sprite!(SHEET, "moth 2")];

pub const REMAINS: Sprite = sprite!(SHEET, "remains");
