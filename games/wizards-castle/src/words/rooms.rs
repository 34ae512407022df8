//! What is said while exploring.

use diskette_shared::text::{count, thousands};

use super::{
    combat::meeting,
    line::{Line, aside, bad, good, heading, plain},
    names::{a, bearings, power_in_full, thing},
};
use crate::rules::{
    Attribute, Named, Race, Room, Sight,
    news::{Find, Lack, Upkeep, Vision, Walk},
};

pub fn walk(news: Walk) -> Line {
    match news {
        Walk::Entered(room, _) => entered(room),
        // The way home would otherwise bury all that is worth reading.
        Walk::Retraced => plain(&[]),
        Walk::Teleported => plain(&[
            "The Runestaff hums. Your stomach follows later.",
            "You teleport, and count your fingers.",
        ]),
        Walk::Flare(block) => plain(&["The flare shows {rooms}."]).with("{rooms}", bearings(block)),
        Walk::Lamp(way, _, room) => plain(&["The lamp shows {it} to the {way}."])
            .with("{it}", thing(Sight::Exactly(room)))
            .with("{way}", way),
        Walk::Marked(place, Some(mark)) => {
            aside(&["You mark {place}: {mark}."]).with("{place}", place).with("{mark}", mark)
        }
        Walk::Marked(place, None) => {
            aside(&["You rub out the mark at {place}."]).with("{place}", place)
        }
        Walk::Persevered => plain(&["That's the spirit."]),
    }
}

fn entered(room: Room) -> Line {
    plain(match room {
        Room::Empty => &[
            "An empty room.",
            "An empty room. It does it well.",
            "This room is empty, apart from you.",
            "Another empty room. Zot ran out of ideas.",
            "An empty room, recently dusted. By what?",
            "The room is empty. You check twice.",
            "An empty room with a fine echo. Echo.",
            "Empty. You could get used to this.",
            "An empty room, with scope for improvement.",
            "Empty, but for a draught.",
            "An empty room. The cobwebs are vacant too.",
            "Nothing here, and plenty of it.",
            "An empty room. The monster is at lunch.",
            "Four doors and a floor.",
            "An empty room. Someone has swept up the bones.",
            "Empty. A nail shows where the picture was.",
        ],
        Room::Entrance => &["The entrance. Daylight lies to the north."],
        Room::StairsUp => &[
            "Stairs lead up.",
            "Stairs lead up. There is no handrail.",
            "Stairs lead up, and look less worn than those going down.",
        ],
        Room::StairsDown => &[
            "Stairs lead down.",
            "Stairs lead down. So do all the footprints.",
            "Stairs lead down, into more of the same.",
        ],
        Room::Pool => &[
            "A pool. Something has just stopped swimming in it.",
            "A pool, of a colour not found in water.",
            "A pool. The warning sign has dissolved.",
        ],
        Room::Chest => &[
            "A chest. It is hardly ticking at all.",
            "A chest sits here, looking innocent.",
            "A chest, unlocked. How thoughtful.",
        ],
        Room::CrystalOrb => &[
            "A crystal orb glows on a stand. It is not the Orb.",
            "A crystal orb, left switched on.",
            "A crystal orb swirls invitingly.",
        ],
        Room::Book => &[
            "A book lies here, long overdue.",
            "A book. You cannot judge it from here.",
            "A book, with a finger marking the place.",
        ],
        Room::Warp => &[
            "A warp! The room changes its mind about you.",
            "A warp! Here becomes there.",
            "A warp! You are folded and posted.",
        ],
        Room::Sinkhole => &[
            "A sinkhole! The floor was only a rumour.",
            "A sinkhole! You take the quick way down.",
            "A sinkhole! You drop in on the next level.",
        ],
        Room::Creature(creature) => return meeting(creature),
        // Picking these up says all that there is to say.
        Room::Gold | Room::Flares | Room::Treasure(_) => &[],
    })
}

pub fn vain(lack: Lack) -> Line {
    plain(match lack {
        Lack::StairsUp => &["There are no stairs up here. You mime some, and lose a turn."],
        Lack::StairsDown => &["There are no stairs down here. You crouch for a turn."],
        Lack::Pool => &["There is no pool here. You spend a turn licking the wall."],
        Lack::ThingToOpen => &["There is no chest or book here. You keep an open mind for a turn."],
        Lack::CrystalOrb => &["There is no crystal orb here. You gaze into space for a turn."],
        Lack::Flares => &["You spend a turn finding that you have no flares."],
        Lack::Lamp => &["You have no lamp. You hold up your fist for a turn."],
        Lack::Runestaff => &["You need the Runestaff to teleport. You hop, and lose a turn."],
        Lack::Sight => &["You are blind, and lose a turn finding that this needs eyes."],
    })
}

pub fn find(news: Find) -> Line {
    match news {
        Find::Gold(gold) => good(&[
            "You pick up {n} gold. It all adds up.",
            "Someone has dropped {n} gold, and will not be back for it.",
            "You find {n} gold down the back of the room.",
        ])
        .with("{n}", gold),
        Find::Flares(flares) => {
            good(&["You pick up {n}, barely damp.", "You find {n}. The last owner was saving up."])
                .with("{n}", count(flares, "flare"))
        }
        Find::Treasure(treasure) => heading(&["You find the {it}! It {does}."])
            .with("{it}", treasure)
            .with("{does}", power_in_full(treasure)),
        Find::Runestaff => heading(&["It had the Runestaff! Now you can teleport. One of the \
            castle's warps is not a warp."]),
        Find::Orb => heading(&["But this is no warp: it is the Orb of Zot, and it is yours! The \
            Runestaff crumbles. You will be walking home."]),
        Find::Tonic(attribute, 0) => {
            plain(&["You drink. It would raise your {what}, were there room."])
                .with("{what}", attribute)
        }
        Find::Tonic(attribute, gain) => good(match attribute {
            Attribute::Strength => &["You drink, and your sleeves tighten. You gain {n} strength."],
            Attribute::Intelligence => {
                &["You drink, and see how unwise that was. You gain {n} intelligence."]
            }
            Attribute::Dexterity => &["You drink without spilling a drop. You gain {n} dexterity."],
        })
        .with("{n}", gain),
        Find::Poison(attribute, loss) => bad(match attribute {
            Attribute::Strength => &["You drink, and need to sit down. You lose {n} strength."],
            Attribute::Intelligence => &["You drink. Water good. You lose {n} intelligence."],
            Attribute::Dexterity => &["You drink, mostly by the ear. You lose {n} dexterity."],
        })
        .with("{n}", loss),
        Find::NewRace(race) => {
            plain(&["You drink, and are {race}. Nothing fits."]).with("{race}", a(race.name()))
        }
        Find::NewSex(sex) => {
            plain(&["You drink, and are now {sex}. The monsters will not mind."]).with("{sex}", sex)
        }
        Find::Explosion => bad(&["The chest explodes!", "The chest contains an explosion!"]),
        Find::Hoard(gold) => {
            good(&["The chest holds {n} gold.", "Inside are {n} gold and a dead moth."])
                .with("{n}", thousands(gold))
        }
        Find::Gas(way) => {
            bad(&["Gas! You cough for 20 turns, and stagger {way}."]).with("{way}", way)
        }
        Find::Blinded => bad(&["The prose is dazzling. You are blind! The Opal Eye would help."]),
        Find::Verse => plain(&[
            "Zot's verse: \"O Orb, thou art so very round, the roundest thing I ever found.\"",
            "Zot's verse: \"I wandered lonely as a troll, and fell into my own sinkhole.\"",
            "Zot's verse. He has rhymed \"Zot\" with \"Zot\" for ninety pages.",
        ]),
        Find::Magazine(race) => plain(&["It is an old copy of {title}. The crossword is done."])
            .with("{title}", magazine(race)),
        Find::Manual(Attribute::Strength) => {
            good(&["It is very heavy reading. Your strength is now 18!"])
        }
        Find::Manual(_) => good(&["It is a juggler's handbook. Your dexterity is now 18!"]),
        Find::StickyBook => bad(&["You can't put it down. The book is stuck to your hands, and \
            you cannot use a weapon! The Blue Flame would help."]),
    }
}

fn magazine(race: Race) -> &'static str {
    match race {
        Race::Hobbit => "Hobbit and Garden",
        Race::Elf => "Elf Improvement",
        Race::Human => "Human Interest",
        Race::Dwarf => "Dwarf Short Stories",
    }
}

pub fn vision(news: Vision) -> Line {
    match news {
        Vision::OwnBody(lost) => {
            bad(&["You see your own bloodied body, untidily arranged. You lose {n} strength."])
                .with("{n}", lost)
        }
        Vision::Becoming(creature) => {
            plain(&["You see yourself drink and turn into {it}. It suits you."])
                .with("{it}", a(creature.name()))
        }
        Vision::Stare(creature) => plain(&["{it} stares out at you, and adjusts its set."])
            .with("{it}", a(creature.name())),
        Vision::Room(place, room) => good(&["You see {it} at {place}."])
            .with("{it}", thing(Sight::Exactly(room)))
            .with("{place}", place),
        Vision::Orb(place) => {
            heading(&["You see the Orb of Zot at {place}! Crystal orbs have been known to lie."])
                .with("{place}", place)
        }
        Vision::Serial => plain(&[
            "It is showing a television serial. You have seen this one.",
            "A repeat of a television serial. It was the twin all along.",
        ]),
    }
}

pub fn upkeep(news: Upkeep) -> Line {
    match news {
        Upkeep::HeavyLimbs => bad(&[
            "Your limbs are heavy. Everything takes twice as long.",
            "You yawn. Your limbs feel heavy as wet sand.",
            "Your heavy limbs vote for a lie-down.",
        ]),
        Upkeep::LighterPurse(lost) => bad(&[
            "Your purse is lighter by {n} gold. There is no hole in it.",
            "Something sips {n} gold, and your purse is lighter.",
            "Your purse feels lighter. About {n} gold lighter.",
        ])
        .with("{n}", lost),
        Upkeep::FadingMap => bad(&[
            "A room fades from your map. Which, you forget.",
            "Your map is fading. There used to be something there.",
        ]),
        Upkeep::SightRestored => good(&["The Opal Eye winks, and you can see again."]),
        Upkeep::BookBurned => good(&["The Blue Flame burns the book away. Everyone's a critic."]),
        Upkeep::Burned => bad(&[
            "This level is on fire, and so are you. You lose 1 strength.",
            "The flames take your eyebrows, and 1 strength.",
            "You breathe smoke, and not as dragons do. You lose 1 strength.",
        ]),
    }
}
