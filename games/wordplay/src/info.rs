//! The label on the disk.

use diskette_shared::{Info, Mode, Palette, widgets::Art};

use crate::{actions, cga, rules::SETTINGS};

const COVER: Art = Art::new(
    include_str!("../data/cover.txt"),
    &[
        ('k', cga::BLACK),
        ('n', 0x000066),
        ('b', cga::BLUE),
        ('g', cga::GREEN),
        ('c', cga::CYAN),
        ('o', cga::BROWN),
        ('C', cga::LIGHT_CYAN),
        ('R', cga::LIGHT_RED),
        ('M', cga::LIGHT_MAGENTA),
        ('y', cga::YELLOW),
        ('w', cga::WHITE),
    ],
);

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
        "Spin the wheel, call a letter, solve the puzzle. A game show for up to three, with \
         computer rivals and an editor for puzzles of your own.",
    )
    .help(include_str!("../data/help.txt"))
    .commands(include_str!("../data/commands.txt"))
    .cover(COVER)
    .palette(PALETTE)
    .settings(SETTINGS)
    .modes(&[
        Mode::classic("A whole match, with the players, rivals and puzzles that you choose.")
            .minutes(12),
        Mode::new("quick", "One puzzle", "A single round, and whoever solves it wins.")
            .minutes(4)
            .set(&[("rounds", "1")]),
    ])
    .daily_mode("quick")
    .actions(actions::ALL)
    .hears_q();
