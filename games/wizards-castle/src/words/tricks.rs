//! What is said of the tricks of the deep castle's monsters.

use diskette_shared::text::thousands;

use super::line::{Line, bad, good, heading, plain};
use crate::rules::{Creature, Fight, Stance, Trick, news::Ploy};

/// What the foe is up to, in 20 columns.
pub fn menace(fight: Fight) -> Option<&'static str> {
    Some(match (fight.stance, fight.trick?) {
        (Some(Stance::Poised), _) => "Dodge, or be hit!",
        (Some(Stance::Holding), _) => "It has hold of you.",
        (Some(Stance::Scorched), _) => "It cannot heal now.",
        (_, Trick::Pickpocket) => "Its hits steal gold.",
        (_, Trick::Frenzy) if fight.is_frenzied() => "It is in a frenzy.",
        (_, Trick::Frenzy) => "Wounds madden it.",
        (_, Trick::Pounce) => "It goes first.",
        (_, Trick::Hamstring) => "Its hits cost 1 DX.",
        (_, Trick::Smash) => "It winds up to club.",
        (_, Trick::Regrowth) => "It heals till burnt.",
        (_, Trick::Hug) => "It hugs, and holds.",
        (_, Trick::Charge) => "It may charge.",
        (_, Trick::Stone) => "Stone: halves blows.",
        (_, Trick::TwoBites) => "It bites twice a go.",
        (_, Trick::Fireproof) => "Web and fire fail.",
        (_, Trick::Breath) => "It breathes fire.",
    })
}

pub fn ploy(news: Ploy) -> Line {
    match news {
        Ploy::Stole(gold) => {
            bad(&["It helps itself to {n} gold in passing."]).with("{n}", thousands(gold))
        }
        Ploy::Frenzied => {
            bad(&["The orc sees blood, and minds that it is its own. It goes berserk."])
        }
        Ploy::Hamstrung => bad(&["It went for the ankle. You lose 1 dexterity."]),
        Ploy::Poised(Creature::Ogre) => heading(&["The ogre lifts its club in both hands."]),
        Ploy::Poised(Creature::Minotaur) => {
            heading(&["The minotaur paws the floor, and takes aim."])
        }
        Ploy::Poised(_) => heading(&["The dragon takes a very deep breath."]),
        Ploy::GreatBlow(Creature::Ogre) => bad(&["The club comes down, as advertised."]),
        Ploy::GreatBlow(Creature::Minotaur) => bad(&["The minotaur charges straight through you."]),
        Ploy::GreatBlow(_) => bad(&["The dragon breathes out. Armour only keeps the heat in."]),
        Ploy::Evaded(Creature::Ogre) => good(&["You step aside, and the floor takes the blow."]),
        Ploy::Evaded(Creature::Minotaur) => good(&["You step aside with a flourish."]),
        Ploy::Evaded(_) => good(&["You dive, and the fire goes over. The wall is done to a turn."]),
        Ploy::Crashed(damage) => good(&["It meets the wall, for {n}."]).with("{n}", damage),
        Ploy::Regrew(healed) => bad(&["The troll grows back {n}."]).with("{n}", healed),
        Ploy::Scorched => good(&["The troll is scorched, and will heal no more."]),
        Ploy::Held => {
            bad(&["It does not let go, and cannot miss until you wound it or pull free."])
        }
        Ploy::Freed => good(&["You are out of the bear's arms."]),
        Ploy::Blunted(weapon) => {
            bad(&["Your {it} is notched, and loses a whetstone's worth."]).with("{it}", weapon)
        }
        Ploy::Snapped(weapon) => {
            bad(&["Your {it} snaps! What is left will do for a dagger."]).with("{it}", weapon)
        }
        Ploy::Paid(foe, gold) => good(&["The {foe} counts your {n} gold twice."])
            .with("{foe}", foe)
            .with("{n}", thousands(gold)),
        Ploy::Went => plain(&["It retires to the country."]),
        Ploy::Stayed(foe) => {
            heading(&["The {foe} lets you be, but will not leave. It seems to be \
            guarding something."])
            .with("{foe}", foe)
        }
    }
}
