//! What the menu, the help and the command line know of the game.

use diskette_shared::{Info, Mode, Setting};

use crate::{picture::colours, screen::actions};

/// The option that says how many stones are cast.
pub const STONES: &str = "stones";

pub const INFO: Info = Info::new("runes", "Rune-Caster")
    .credit(1986, "Amstrad CPC", "Computer Gamer magazine")
    .blurb(
        "Draw nine stones from the bag, throw them on the cloth, and hear what the north has to \
         say. It is seldom cheerful.",
    )
    .help(include_str!("../data/help.txt"))
    .commands(include_str!("../data/commands.txt"))
    .cover(colours::art(include_str!("../data/cover.txt")))
    .palette(colours::PALETTE)
    .settings(&[Setting::choice(STONES, "How many stones are cast", &["9", "3", "1"])])
    .modes(&[
        Mode::classic("Nine stones, read in full from the centre of the cloth outwards.")
            .minutes(6),
        Mode::new("three", "Three stones", "A short cast, for one plain question.")
            .minutes(2)
            .set(&[(STONES, "3")]),
    ])
    .daily_mode("three")
    .actions(actions::ALL);
