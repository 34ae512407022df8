//! Fire, sparks and light, which need no finer drawing.

use diskette_shared::widgets::Sheet;

use super::{Sprite, sprite};

const SHEET: Sheet = Sheet::new(include_str!("../../../art/effects.txt"));

pub const EMBER: [Sprite; 2] = [sprite!(SHEET, "ember 1"), sprite!(SHEET, "ember 2")];
pub const JET: [Sprite; 2] = [sprite!(SHEET, "jet 1"), sprite!(SHEET, "jet 2")];

pub const AURA: [Sprite; 2] = [sprite!(SHEET, "aura 1"), sprite!(SHEET, "aura 2")];

pub const SPARK: [Sprite; 2] = [sprite!(SHEET, "spark 1"), sprite!(SHEET, "spark 2")];
pub const SHARD: Sprite = sprite!(SHEET, "shard");
