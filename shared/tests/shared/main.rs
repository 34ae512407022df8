//! Tests of the engine, the widgets and the kit, through the public API.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod dice;
mod kit;
mod moves;
mod screens;
mod tally;
mod text;
mod thorough;
mod upgrades;
mod widgets;
