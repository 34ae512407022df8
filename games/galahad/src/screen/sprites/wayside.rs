//! The shrines, and the signs with what they show.

use diskette_shared::widgets::Sheet;

use super::{Sprite, sprite};

const SHEET: Sheet = Sheet::new(include_str!("../../../art/wayside.txt"));

/// Dark, and with its candle lit.
pub const SHRINE: [Sprite; 2] = [sprite!(SHEET, "shrine 1"), sprite!(SHEET, "shrine 2")];

pub const BOARD: Sprite = sprite!(SHEET, "board");

pub const ARROW_NORTH: Sprite = sprite!(SHEET, "arrow north");
pub const ARROW_EAST: Sprite = sprite!(SHEET, "arrow east");
pub const ARROW_SOUTH: Sprite = sprite!(SHEET, "arrow south");

pub const PORTAL: Sprite = sprite!(SHEET, "portal");

pub const GOLD_DOOR: Sprite = sprite!(SHEET, "gold door");

pub const RED_DOOR: Sprite = sprite!(SHEET, "red door");

pub const BLUE_DOOR: Sprite = sprite!(SHEET, "blue door");

pub const CHAPEL: Sprite = sprite!(SHEET, "chapel");
