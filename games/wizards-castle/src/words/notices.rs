//! What is said of journeys, and what is pointed out along the way.

use diskette_shared::text::{count, thousands};

use super::{
    line::{Line, aside, bad, good, heading, plain},
    names::{a, bearings, symptom, thing},
};
use crate::rules::{
    Curse, Mark, Named, News, Room, Sight, Ware,
    news::{Halt, Journey, Notice},
};

/// One idle remark a line. There is a prime number of them, so that any stride visits them all.
const ASIDES: &str = include_str!("asides.txt");
const STRIDE: u32 = 17;

pub fn journey(news: Journey) -> Line {
    match news {
        Journey::Left(_) | Journey::Shone { .. } => plain(&[]),
        Journey::Made { steps, lamps, flares } => {
            let deeds = [(steps, "step"), (lamps, "lamp turn"), (flares, "flare")];
            let done = deeds.into_iter().filter(|&(times, _)| times > 0);
            let done: Vec<_> = done.map(|(times, deed)| count(times, deed)).collect();
            aside(&["({deeds})"]).with("{deeds}", done.join(", "))
        }
        Journey::Lit(block) => plain(&["You see {rooms}."]).with("{rooms}", bearings(block)),
        Journey::Barred(_) => plain(&["Your map shows no way round."]),
        Journey::Halted(why) => plain(&["{why}"]).with("{why}", halt(why)),
    }
}

pub fn halt(why: Halt) -> String {
    match why {
        Halt::Stairs { monsters: 0 } => {
            "Nothing more on this level is in safe reach. Explore again to take these stairs."
        }
        Halt::Stairs { monsters } => {
            return format!(
                "This level is explored, but has {} left, and monsters have gold. Go to a monster, \
                 or explore again to take these stairs.",
                count(monsters, "monster")
            );
        }
        Halt::Dark => "You have no lamp and no flares. The next step is in the dark, and is yours.",
        Halt::Nowhere => {
            "Nothing unknown is left in safe reach. Go to a monster, or try a warp or a sinkhole."
        }
    }
    .to_owned()
}

pub fn notice(news: Notice) -> Line {
    match news {
        Notice::Aside(nth) => {
            let remarks = ASIDES.lines().count() as u32;
            let remark = ASIDES.lines().nth((nth % remarks * STRIDE % remarks) as usize);
            aside(&["{remark}"]).with("{remark}", remark.unwrap_or_default())
        }
        Notice::WarpTried(Mark::Cross) => plain(&["Not the Orb, then. You cross it off the map."]),
        Notice::WarpTried(_) => heading(&["It only pushes you one room on. You give it a star."]),
        Notice::BadBuy(_) => plain(&[]),
        Notice::HeldOff(relic, Curse::Lethargy) => {
            good(&["The {relic} holds off the curse of heavy limbs, though creatures will still \
                strike first."])
            .with("{relic}", relic)
        }
        Notice::HeldOff(relic, curse) => good(&["The {relic} holds off the curse of the {it}."])
            .with("{relic}", relic)
            .with("{it}", symptom(curse)),
        Notice::CurseTurned(relic) => {
            good(&["This room is cursed, but the {relic} holds it off."]).with("{relic}", relic)
        }
        Notice::Pressed => plain(&["The vendor reaches for the next thing. Done ends the trade."]),
        Notice::Dearer(price) => aside(&["The next will be {n}."]).with("{n}", thousands(price)),
        Notice::Deeper => bad(&["Creatures on this level are tougher, and aim better."]),
        Notice::Forewarned => heading(&["The Orb is on level 8, and taking it will wake the \
            castle. Do your shopping first, and clear a way to the stairs."]),
        Notice::Woken => bad(&["The Orb blazes, and shows you every room. The castle wakes! Its \
            guards rise, its monsters come hunting, and fire starts to climb from below. Run for \
            the stairs."]),
        Notice::FireNear(turns) => bad(&["The floor is getting hot. This level burns in {n}."])
            .with("{n}", count(turns, "turn")),
        Notice::Caught(foe) => bad(&["{it} has hunted you down!"]).with("{it}", a(foe.name())),
    }
}

/// What a person should be asked before a move with this news is made.
pub fn question(news: News) -> Option<String> {
    Some(match news {
        News::Journey(Journey::Barred(sight)) => {
            let foe = if sight == Sight::Exactly(Room::VENDOR) {
                "an angry vendor".into()
            } else {
                thing(sight)
            };
            format!("The only way is through {foe}. Go and fight it?")
        }
        News::Notice(Notice::BadBuy(Ware::Potion(attribute))) => {
            format!("Your {attribute} is at its peak. Buy the potion all the same?")
        }
        News::Notice(Notice::BadBuy(ware)) => {
            format!("The {ware} is no better than what you have, and would replace it. Buy it?")
        }
        _ => return None,
    })
}
