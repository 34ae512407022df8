//! How the chateau plugs into the launcher.

use diskette_shared::{
    Fact, Game, Host, Info, Mode, Outcome, Palette, Refusal, Setting, Setup, Share, Status, text,
};
use serde::Serialize;
use serde_json::json;

use crate::{
    screen::{self, Adventure},
    state::{Chateau, Ending, Rules},
    world::{Riddle, Room, Thing},
};

const HELP: &str = "\
You have dropped into a deserted castle. Find the way out, and bring what treasure you can.

# Riddles
In the riddles mode nothing wears you out, no monster strikes first, and your pack holds everything. Each monster can be got rid of by wit: examine it, and try what the clue suggests, in your own words. Rooms have riddles too.
riddles\tthose that you have met and not solved
hint\tthree steps for the riddle here; also hint basilisk
ask dwarf about X\the knows everybody's business
flee\tleave a fight

# Talking to the castle
Type what you want to do, in two words or in plain English. A slip never costs a turn.
n s e w u d\twalk; also back, climb stairs, go to kitchen
take, drop\ttake all; drop all but key; swap axe for mace
x THING\texamine anything that is mentioned; also look north
open, unlock\tand read, drink, attack, talk, wait, and verbs of your own
l, i, score\tlook, inventory and score, all for nothing
map, hint\twhere you have been; a nudge, plainer each time you ask
n. e then s\tseveral commands at once; g does the last again
undo, save\tand restore, restart, resign, quit

# Staying alive
Six doors kill at once, and each has a warning in the room before it. Look toward one, and it is crossed out on your map.
In the other modes you must get out before any of your six attributes falls to 0. Walking tires you a little, and rest does not help. Your pack holds five things.
Monsters never follow you, but may attack while you linger. In a fight you name two attributes, by name or number. Your sum, with your best weapon, meets the monster's, and a few blows decide it. A defeat cuts both. Even a win can leave wounds, so fight no more than you must.

# The map
@\tyou
?\tan exit not yet tried
x\ta door that you have found to be deadly
triangles\tstairs up or down, hollow until you have taken them
! * #\ta creature, an object, a shut lock
Click a room to walk there.";

const COMMANDS: &str = "\
north, south, east, west, up, down\twalk
go to ROOM\twalk to a room already seen
take THING, drop THING\talso all, and all but THING
swap THING for THING\tdrop one and take the other
examine THING, look, look north\tsee more, for nothing
inventory, stats, map, score, hint\thow you stand, for nothing
open chest, unlock door, read scroll, drink potion\tas they say
attack\tstart a fight
strength wisdom\tin a fight: any two attributes
riddles, flee\tin the riddles mode: list those unsolved; leave a fight
resign\tgive up, for a part of the score";

impl Chateau {
    /// How far the walker got, and nothing of where or of what ended it.
    fn share(&self) -> Share {
        if self.has_riddles() {
            let bar = Share::bar(self.riddles.solved.len(), Riddle::all().count());
            let hints = text::count(self.riddles.hints_taken(), "hint");
            let figures = format!(
                "{} riddles, {hints}, score {}",
                self.riddle_tally(),
                text::thousands(self.score())
            );
            return Share::new(format!("{figures}.")).line(format!("{bar} {figures}"));
        }
        let rooms = self.visited.len();
        let bar = Share::bar(rooms, Room::all().count());
        let figures = format!(
            "{}, {} slain, score {}",
            text::count(rooms, "room"),
            self.kills,
            text::thousands(self.score())
        );
        Share::new(format!("{figures}.")).line(format!("{bar} {figures}"))
    }
}

impl Game for Chateau {
    const INFO: Info = Info::new("chateau", "Chateau Gaillard")
        .credit(1983, "type-in BASIC", "Tim Hartnell")
        .blurb("A storm, a hut, a ladder that breaks. Read your way out of a castle with 44 rooms, 19 monsters and one dwarf, who is in business.")
        .help(HELP)
        .commands(COMMANDS)
        .cover(screen::COVER)
        .palette(
            Palette::new(0x0c0c1c, 0xd0d0c8)
                .dim(0x8c8ca8)
                .title(0xffdd55)
                .accent(0x55dddd)
                .good(0x77dd77)
                .bad(0xff7766)
                .border(0x5c5c98),
        )
        .settings(&[
            Setting::choice("castle", "The book's map, or a new one from the seed", &["1983", "shuffled"]),
            Setting::choice("rules", "Fair; gentle, where you never wear out; the book's hardship; or riddles", &["fair", "gentle", "1983", "riddles"]),
        ])
        .modes(&[
            Mode::new("riddles", "Riddles", "Every monster has a weakness, and the way out takes wit. 38 puzzles, and no hurry.")
                .minutes(60)
                .set(&[("rules", "riddles")]),
            Mode::classic("The book's castle. Learn its 44 rooms, and each walk in goes better than the last.").minutes(15),
            Mode::new("shuffled", "Shuffled", "The same rooms, built into a castle that nobody has mapped.")
                .minutes(10)
                .set(&[("castle", "shuffled")]),
            Mode::new("gentle", "Gentle", "You tire but never die of it, so there is time to read every room. No records are kept.")
                .minutes(40)
                .set(&[("rules", "gentle")]),
        ])
        .daily_mode("shuffled")
        // In the first edition a few lines, such as "put amulet on", did what nobody meant.
        .rules_version(2)
        .actions(screen::ACTIONS);

    type Screen = Adventure;

    fn start(setup: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        Ok(Self::begin(setup, host))
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        self.obey(command, host)
    }

    fn status(&self) -> Status {
        let Some(fate) = self.fate() else {
            return Status::new(format!("{}, turn {}", self.room.name.to_lowercase(), self.turn));
        };
        let mut status =
            Status::new(format!("{}, score {}", fate.epitaph, text::thousands(self.score())))
                .fact(Fact::highest("score", self.score().into()))
                .share(self.share());
        if self.has_riddles() {
            status = status.fact(Fact::highest("riddles solved", self.riddles.solved.len() as i64));
        }
        // A walker who cannot wear out could take every record at leisure.
        if self.rules == Rules::Gentle {
            status = status.unrecorded();
        }
        if self.ending != Some(Ending::Escaped) {
            return status.finish(Outcome::Lost);
        }
        status
            .finish(Outcome::Won)
            .fact(Fact::highest("treasure carried out", self.pack.treasure().into()))
            .fact(Fact::highest("monsters slain", self.kills.into()))
            .fact(Fact::lowest("turns to escape", self.turn.into()))
    }

    fn observe(&self) -> impl Serialize {
        let exits = || self.plan().exits(self.room);
        let barred = exits().filter(|&(_, beyond)| self.is_barred(beyond));
        let mut seen = json!({
            "room": self.room.number,
            "room_name": self.room.name,
            "exits": exits().map(|(way, _)| way).collect::<Vec<_>>(),
            "locked": barred.map(|(way, _)| way).collect::<Vec<_>>(),
            "attributes": self.attributes,
            "carrying": self.pack.things().map(Thing::name).collect::<Vec<_>>(),
            "here": self.things_here().map(Thing::name).collect::<Vec<_>>(),
            "monster": self.monster().map(|monster| &monster.entry().name),
            "dwarf": self.dwarf_is_in(self.room),
            "fight": self.fight.map(|fight| fight.attributes),
            "turn": self.turn,
            "kills": self.kills,
            "treasure": self.pack.treasure(),
            "score": self.score(),
        });
        if self.has_riddles() {
            seen["riddles"] = json!({
                "solved": self.riddles.solved.len(),
                "total": Riddle::all().count(),
                "hints": self.riddles.hints_taken(),
                "here": self.riddles_here().map(Riddle::name).collect::<Vec<_>>(),
            });
        }
        seen
    }

    fn choices(&self) -> Vec<String> {
        self.useful_commands()
    }

    fn describe(&self) -> String {
        self.panels_told()
    }

    fn sketch(&self) -> String {
        if self.has_riddles() && self.fight.is_none() {
            return format!("Riddles solved: {}", self.riddle_tally());
        }
        let each = self
            .attributes
            .each()
            .map(|(attribute, value)| format!("{:.3} {value:>2}", attribute.name()));
        each.collect::<Vec<_>>().chunks(3).map(|row| row.join("   ")).collect::<Vec<_>>().join("\n")
    }

    fn recap(&self) -> String {
        self.situation_told()
    }

    fn check(&self) -> Result<(), Refusal> {
        self.soundness().map_err(Refusal::from)
    }
}
