//! The label on the disk, and the help.

use diskette_shared::{Info, Mode, Palette, Setting, text};

use crate::screen;

/// These are the rules of the IBM PC version, so it has the colours of that machine's CGA, with greys
/// that can be read on black.
const CGA: Palette = Palette::new(0x000000, 0xc4c4c4)
    .dim(0x858585)
    .title(0xffff55)
    .accent(0x55ffff)
    .good(0x55ff55)
    .bad(0xff5555)
    .border(0x5555ff);

const HELP: &str = include_str!("words/help.txt");
const COMMANDS: &str = include_str!("words/commands.txt");

pub const INFO: Info = Info::new("wizards-castle", "Wizard's Castle")
    .credit(1980, "Exidy Sorcerer", "Joseph R. Power")
    .blurb(
        "Eight floors, 97 monsters, one Orb of Zot. Find the Runestaff, distrust the furniture, \
         and try not to be killed by a shopkeeper.",
    )
    .help(HELP)
    .commands(COMMANDS)
    .cover(screen::COVER)
    .palette(CGA)
    .actions(screen::ACTIONS)
    .modes(&[
        Mode::new("small", "Small castle", "Three floors with everything in them, and one score.")
            .minutes(6)
            .set(&[("castle", "small")]),
        Mode::classic("All eight floors, with a hero of your own making or a ready-made one.")
            .minutes(30),
        Mode::new("deep", "Deep castle", "Each floor is worse, and taking the Orb wakes them all.")
            .minutes(40)
            .set(&[("castle", "deep")]),
    ])
    .daily_mode("small")
    .former_daily_modes(&[("classic", "2026-12-31")])
    .save_version(2)
    .settings(&[
        Setting::choice("hero", "Make a hero, or take a ready-made one", &["custom", "quick"]),
        Setting::choice("reveal", "Know the whole map (not counted in records)", &["off", "on"]),
        Setting::choice(
            "castle",
            "Small has three floors; deep grows harder",
            &["classic", "small", "deep"],
        ),
    ]);

/// The commands, the map's letters and the treasures, with no columns to trip a screen reader.
pub fn spoken_help() -> String {
    let reference = HELP.find("# The map").map_or(HELP, |start| &HELP[start..]);
    text::without_markup(&format!("{COMMANDS}\n{reference}"))
}
