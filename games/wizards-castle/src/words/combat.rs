//! What is said in a fight.

use diskette_shared::text::thousands;

use super::line::{Line, aside, bad, good, plain};
use crate::rules::{Creature, news::Combat};

/// How a creature is met.
pub fn meeting(creature: Creature) -> Line {
    bad(match creature {
        Creature::Kobold => &[
            "A kobold draws itself up to your knee.",
            "A kobold! It has been practising that face.",
        ],
        Creature::Orc => {
            &["An orc looks up from picking its tusks.", "An orc, and it has had a long day."]
        }
        Creature::Wolf => &["A wolf. It is not anyone's grandmother.", "A wolf counts your legs."],
        Creature::Goblin => &[
            "A goblin grins with somebody's teeth.",
            "A goblin is already guessing your boot size.",
        ],
        Creature::Ogre => {
            &["An ogre fills the room, and the air.", "An ogre tucks a napkin into its collar."]
        }
        Creature::Troll => {
            &["A troll, between bridges at present.", "A troll disagrees with you on principle."]
        }
        Creature::Bear => &["A bear. It was asleep.", "A bear. Nobody knows how it got the job."],
        Creature::Minotaur => &[
            "A minotaur, bitter at the lack of a maze.",
            "A minotaur lowers its horns. You are the china.",
        ],
        Creature::Gargoyle => &[
            "A gargoyle climbs down off the architecture.",
            "What an ugly statue. Ah: a gargoyle.",
        ],
        Creature::Chimera => &[
            "A chimera. All its heads vote to eat you.",
            "A chimera, plainly the work of a committee.",
        ],
        Creature::Balrog => {
            &["A balrog. That explains the heating.", "A balrog feels that you should not pass."]
        }
        Creature::Dragon => {
            &["A dragon opens one eye, and then its mouth.", "A dragon. It likes its food in tins."]
        }
        Creature::Vendor => {
            return plain(&[
                "A vendor has set up shop here.",
                "A vendor looks up from the accounts.",
                "A vendor, a long way from any competition.",
            ]);
        }
    })
}

fn strike(creature: Creature) -> &'static str {
    match creature {
        Creature::Kobold => "jabs your shin",
        Creature::Orc => "hacks at you, and connects",
        Creature::Wolf => "bites",
        Creature::Goblin => "stabs you from below",
        Creature::Ogre => "clubs you",
        Creature::Troll => "thumps you",
        Creature::Bear => "hugs you",
        Creature::Minotaur => "gores you",
        Creature::Gargoyle => "drops on you",
        Creature::Chimera => "bites you in unison",
        Creature::Balrog => "lashes you",
        Creature::Dragon => "toasts you",
        Creature::Vendor => "hits you with the till",
    }
}

pub fn combat(news: Combat) -> Line {
    let (line, foe) = match news {
        Combat::Ambushed(foe) => (plain(&["The {foe} is quicker.", "The {foe} goes first."]), foe),
        Combat::Unarmed(foe) => (plain(&UNARMED), foe),
        Combat::HandsFull(foe) => (plain(&HANDS_FULL), foe),
        Combat::Missed(foe) => (plain(&MISSED), foe),
        Combat::Hit(foe, damage) => (good(&HIT).with("{n}", damage), foe),
        Combat::Stuck(foe) => (plain(&STUCK), foe),
        Combat::WebBroke(foe) => (bad(&["The {foe} tears free of the web."]), foe),
        Combat::Dodged(foe) => (plain(&DODGED), foe),
        Combat::Struck(foe) => (bad(&["The {foe} {hits}."]).with("{hits}", strike(foe)), foe),
        Combat::NothingToOffer(foe) => {
            (plain(&["The {foe} takes only treasure, and you have none."]), foe)
        }
        Combat::Demand(foe, treasure) => {
            (plain(&["The {foe} could be persuaded by the {it}."]).with("{it}", treasure), foe)
        }
        Combat::DemandRefused(foe) => (plain(&["Talks with the {foe} break down."]), foe),
        Combat::Bribed(foe, treasure) => (good(&BRIBED).with("{it}", treasure), foe),
        Combat::Retreating(foe) => (plain(&RETREATING), foe),
        Combat::Webbed(foe) => (good(&["You spin a web round the {foe}, for 1 strength."]), foe),
        Combat::Fireball(foe, damage) => (good(&FIREBALL).with("{n}", damage), foe),
        Combat::Deathspell(foe) => {
            (good(&["You say the Word, and the {foe} takes it badly."]), foe)
        }
        Combat::Slain(foe) => (good(&SLAIN), foe),
        Combat::Meal(foe, dish) => (aside(&MEAL).with("{dish}", dish), foe),
        Combat::Provoked => return bad(&["Word gets round. Every vendor is now your enemy."]),
        Combat::VendorsCalmed => return good(&["The vendors agree to forget the whole affair."]),
        Combat::WeaponBroke(weapon) => {
            return bad(&["Your {it} breaks! You are left with the handle."]).with("{it}", weapon);
        }
        Combat::Hurt(0) => return plain(&["Your armour takes it all.", "Your armour is enough."]),
        Combat::Hurt(lost) => return bad(&["You lose {n} strength."]).with("{n}", lost),
        Combat::ArmourFell(armour) => {
            return bad(&["Your {it} falls to pieces. There is a draught."]).with("{it}", armour);
        }
        Combat::Wares => return good(&WARES),
        Combat::Loot(gold) => return good(&LOOT).with("{n}", thousands(gold)),
    };
    line.with("{foe}", foe)
}

const UNARMED: [&str; 2] = [
    "You have no weapon. You pat the {foe} firmly.",
    "With no weapon, you can only be rude to the {foe}.",
];
const HANDS_FULL: [&str; 2] = [
    "With a book stuck to your hands, you can only read to the {foe}.",
    "You wave the stuck book. The {foe} is not a reader.",
];
const MISSED: [&str; 5] = [
    "You miss the {foe}.",
    "You miss, and wound the air.",
    "You miss. The {foe} is embarrassed for you.",
    "You miss, but with style.",
    "You miss. The wall had it coming.",
];
const HIT: [&str; 5] = [
    "You hit the {foe} for {n}.",
    "You hit for {n}. The {foe} takes it personally.",
    "A hit! The {foe} takes {n}.",
    "You dent the {foe} for {n}.",
    "You hit for {n}, and try to look as if you meant to.",
];
const STUCK: [&str; 3] = [
    "The {foe} struggles in the web.",
    "The {foe} is tied up at the moment.",
    "The {foe} picks at the web and swears.",
];
const DODGED: [&str; 5] = [
    "The {foe} misses.",
    "The {foe} hits where you just were.",
    "You duck. The {foe} misses.",
    "The {foe} misses, and blames the light.",
    "The {foe} misses by a hair. You can spare it.",
];
const BRIBED: [&str; 2] = [
    "The {foe} takes the {it}, and has never seen you.",
    "The {foe} pockets the {it} and looks the other way.",
];
const RETREATING: [&str; 3] = [
    "You remember an appointment elsewhere.",
    "You show the {foe} your back.",
    "You begin to advance the other way.",
];
const FIREBALL: [&str; 2] = [
    "Your fireball burns the {foe} for {n}. It costs 1 strength and 1 intelligence.",
    "You roast the {foe} for {n}, at a cost of 1 strength and 1 intelligence.",
];
const SLAIN: [&str; 5] = [
    "The {foe} is dead.",
    "The {foe} dies, under protest.",
    "The {foe} is slain, and takes no further part.",
    "The {foe} falls dead. It improves the room.",
    "That is one dead {foe}.",
];
const MEAL: [&str; 3] = [
    "You stop for {foe} {dish}. It needs salt.",
    "Lunch is {foe} {dish}. Waste not.",
    "You dine on {foe} {dish}, and will not ask for the recipe.",
];
const WARES: [&str; 1] = ["Everything must go: you take new plate, a sword, any lamp that you \
    lack, and one of each potion."];
const LOOT: [&str; 4] = [
    "It leaves you {n} gold.",
    "You inherit {n} gold.",
    "Its life savings come to {n} gold.",
    "You find {n} gold, and do not ask where it was kept.",
];
