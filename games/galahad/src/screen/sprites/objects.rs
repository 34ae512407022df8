//! What he can take.

use diskette_shared::widgets::Sheet;

use super::{Sprite, sprite};

const SHEET: Sheet = Sheet::new(include_str!("../../../art/objects.txt"));

pub const SWORD: Sprite = sprite!(SHEET, "sword");

pub const WEDGE: Sprite = sprite!(SHEET, "wedge");

pub const RING: Sprite = sprite!(SHEET, "ring");
pub const RELIC: Sprite = sprite!(SHEET, "relic");
/// Over his head, for as long as he has a relic.
pub const RELIC_WORN: Sprite = sprite!(SHEET, "relic worn");

pub const GRENADE: [Sprite; 2] = [sprite!(SHEET, "grenade 1"), sprite!(SHEET, "grenade 2")];

pub const GRAIL: [Sprite; 2] = [sprite!(SHEET, "grail 1"), sprite!(SHEET, "grail 2")];

pub const GOLD_KEY: Sprite = sprite!(SHEET, "gold key");

pub const RED_KEY: Sprite = sprite!(SHEET, "red key");

pub const BLUE_KEY: Sprite = sprite!(SHEET, "blue key");
