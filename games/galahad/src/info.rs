//! The label on the disk: credit, help, options and keys.

use diskette_shared::{
    Action, Info, Mode, Palette, Setting,
    widgets::{Art, Sheet},
};

use crate::space::Heading;

pub const NORTH: Action = Action::new("north", "walk north", &["up", "w", "8"]);
pub const SOUTH: Action = Action::new("south", "walk south", &["down", "s", "2"]);
pub const WEST: Action = Action::new("west", "walk west", &["left", "a", "4"]);
pub const EAST: Action = Action::new("east", "walk east", &["right", "d", "6"]);
const NORTHWEST: Action = Action::new("northwest", "walk northwest", &["7", "home"]);
const NORTHEAST: Action = Action::new("northeast", "walk northeast", &["9", "pageup"]);
const SOUTHWEST: Action = Action::new("southwest", "walk southwest", &["1", "end"]);
const SOUTHEAST: Action = Action::new("southeast", "walk southeast", &["3", "pagedown"]);
pub const STOP: Action = Action::new("stop", "stop", &["x", "5"]);
pub const DROP: Action = Action::new("drop", "drop", &["space"]);
pub const PAUSE: Action = Action::new("pause", "pause", &["p"]);
pub const MAP: Action = Action::new("map", "map and facts", &["tab"]);
pub const MUTE: Action = Action::new("mute", "sound", &["m"]);
pub const START: Action = Action::new("start", "die, and wake in safety", &["k"]);
pub const SELECT: Action = Action::new("select", "unlock every door", &["g"]);
pub const RESET: Action = Action::new("reset", "new game", &["n"]);
pub const BACK: Action = Action::new("back", "go back to before a death", &["b"]);
pub const YES: Action = Action::new("yes", "yes", &["y"]);
pub const NO: Action = Action::new("no", "no", &["n"]);
pub const GO_ON: Action = Action::new("go-on", "go on", &["enter"]);
pub const VOWS: Action = Action::new("vows", "vows and tournaments", &["v", "t"]);
pub const TICK: Action = Action::new("tick", "tick a vow", &["space"]);
pub const DECLARE: Action = Action::new("declare", "goal reached", &["r"]);
pub const YIELD: Action = Action::new("yield", "give up", &["u"]);

pub const ARROWS: [Action; 4] = [NORTH, SOUTH, WEST, EAST];
pub const DIAGONALS: [Action; 4] = [NORTHWEST, NORTHEAST, SOUTHWEST, SOUTHEAST];

/// Which way an action walks, if it does.
pub fn heading_of(action: Action) -> Option<Heading> {
    Some(match action {
        NORTH => Heading::North,
        SOUTH => Heading::South,
        WEST => Heading::West,
        EAST => Heading::East,
        NORTHWEST => Heading::Northwest,
        NORTHEAST => Heading::Northeast,
        SOUTHWEST => Heading::Southwest,
        SOUTHEAST => Heading::Southeast,
        _ => return None,
    })
}

pub const PICTURES: Sheet = Sheet::new(include_str!("../art/pictures.txt"));
pub const COVER: Art = PICTURES.art("cover");

pub const INFO: Info = Info::new("galahad", "Galahad and the Holy Grail")
    .credit(1982, "Atari 800", "Douglas Crockford")
    .blurb("One knight, one free hand and 96 strange rooms, in real time. Find the Grail and bring it home. Mind the walls, and the rabbit.")
    .help(include_str!("../text/help.txt"))
    .commands(include_str!("../text/commands.txt"))
    .cover(COVER)
    .palette(
        Palette::new(0x0c0c24, 0xd0dcf4)
            .dim(0x8890b8)
            .title(0xffd83c)
            .accent(0x88c8ff)
            .good(0x78e070)
            .bad(0xff7060)
            .border(0x5060b0),
    )
    .settings(&[
        Setting::choice(
            "quest",
            "Everything in its usual place, dealt anew, or dealt in a part of the land",
            &["classic", "wild", "short"],
        ),
        Setting::choice("form", "The full quest, or with every door unlocked", &["full", "simple"]),
        Setting::choice(
            "steering",
            "Walk while a key is held, or from a tap until told to stop",
            &["auto", "hold", "tap"],
        ),
        Setting::choice(
            "tournament",
            "A whole game each, or one game handed on",
            &["none", "lives", "time", "shared-life", "shared-time"],
        ),
        Setting::choice("players", "How many take part in a tournament", &["2", "3", "4", "5", "6"]),
    ])
    .modes(&[
        Mode::new("wild", "Wild", "Keys, Grail and foes dealt anew, with signs to follow and shrines to wake at.").minutes(30).set(&[("quest", "wild")]),
        Mode::new("short", "Short", "One key, one door and the Grail, against the clock.").minutes(5).set(&[("quest", "short")]),
        Mode::classic("The whole quest: three keys, their doors, and the long way to the Grail.").minutes(60),
        Mode::new("simple", "Simple", "Every door stands open, and the way to the Grail is short.").minutes(10).set(&[("form", "simple")]),
    ])
    .daily_mode("short")
    .former_daily_modes(&[("simple", "2026-12-31")])
    .actions(&[
        NORTH, SOUTH, WEST, EAST, NORTHWEST, NORTHEAST, SOUTHWEST, SOUTHEAST, STOP, DROP, PAUSE,
        MAP, MUTE, START, SELECT, RESET, BACK, YES, NO, GO_ON, VOWS, TICK, DECLARE, YIELD,
    ])
    .real_time();
