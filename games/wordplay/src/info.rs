//! The label on the disk.

use diskette_shared::{
    Info, Mode, Palette,
    widgets::{Art, Sheet},
};

use crate::{actions, cga, rules::SETTINGS};

const COVER: Art = Sheet::new(include_str!("../data/cover.txt")).art("cover");

/// The paper is a shade off black, so that the board's black boxes are the darkest thing on it.
const PALETTE: Palette = Palette::new(0x00001c, 0xe4e4e4)
    .dim(0x9a9ab0)
    .title(cga::YELLOW)
    .accent(cga::LIGHT_CYAN)
    .good(cga::LIGHT_GREEN)
    .bad(cga::LIGHT_RED)
    .border(cga::CYAN);

pub const INFO: Info = Info::new("wordplay", "WORDPLAY")
    .credit(1986, "IBM PC", "Jerry Schonewille")
    .blurb(
        "Spin the wheel, call a letter, solve the puzzle. A game show with a ladder of rivals, \
         a daily puzzle, and teams for a class or a party.",
    )
    .help(include_str!("../data/help.txt"))
    .commands(include_str!("../data/commands.txt"))
    .cover(COVER)
    .palette(PALETTE)
    .settings(SETTINGS)
    .modes(&[
        Mode::new(
            "show",
            "The show",
            "A toss-up, three rounds and a bonus round. Win, and climb a ladder of five rivals.",
        )
        .minutes(15)
        .set(&[("format", "show")]),
        Mode::new(
            "solo",
            "Solo",
            "One puzzle and ten calls. The sooner you solve it, the more it pays.",
        )
        .minutes(3)
        .set(&[("format", "solo")]),
        Mode::new(
            "host",
            "Host",
            "For a class or a party: up to six teams, clues, and answers spoken aloud.",
        )
        .minutes(25)
        .set(&[("format", "host")]),
        Mode::classic("A whole match, with the players, rivals and puzzles that you choose.")
            .minutes(12),
        Mode::new("quick", "One puzzle", "A single round, and whoever solves it wins.")
            .minutes(4)
            .set(&[("rounds", "1")]),
    ])
    .daily_mode("solo")
    .former_daily_modes(&[("quick", "2026-12-31")])
    .actions(actions::ALL)
    .hears_q();
