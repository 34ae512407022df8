//! What the menu, the help and the command line know of the game.

use diskette_shared::{Info, Mode, Setting};

use crate::{
    picture::{PICTURES, colours},
    screen::actions,
};

/// The option that says how many stones are cast.
pub const STONES: &str = "stones";

/// The option that says how they are laid, and its value for the three Norns.
pub const SPREAD: &str = "spread";
pub const NORNS: &str = "norns";

pub const INFO: Info = Info::new("runes", "Rune-Caster")
    .credit(1986, "Amstrad CPC", "Computer Gamer magazine")
    .blurb(
        "Draw nine stones from the bag, throw them on the cloth, and hear what the north has to \
         say. It is seldom cheerful.",
    )
    .help(include_str!("../data/help.txt"))
    .commands(include_str!("../data/commands.txt"))
    .cover(PICTURES.art("cover"))
    .palette(colours::PALETTE)
    .settings(&[
        Setting::choice(STONES, "How many stones are scattered", &["9", "3", "1"]),
        Setting::choice(
            SPREAD,
            "Scattered on the cloth, or three in a row for the Norns",
            &["scattered", NORNS],
        ),
    ])
    .modes(&[
        Mode::classic("Nine stones, read in full from the centre of the cloth outwards.")
            .minutes(6),
        Mode::new("norns", "The Norns", "Three stones: what was, what is and what shall be.")
            .minutes(2)
            .set(&[(SPREAD, NORNS)]),
        Mode::new("three", "Three stones", "A short cast, for one plain question.")
            .minutes(2)
            .set(&[(STONES, "3")]),
    ])
    .daily_mode("norns")
    .former_daily_modes(&[("three", "2026-12-31")])
    // Since version 2, a new cast holds the choice of its words. An older one opens as it is.
    .save_version(2)
    .actions(actions::ALL);
