//! What has just happened, in words.

use diskette_shared::Tone;

use super::{creature, object, terrain, waking_place};
use crate::{
    land::Species,
    world::{Cause, News, World},
};

pub fn tell(news: News, world: &World) -> Option<(Tone, String)> {
    let plain = |words: &str| Some((Tone::Plain, words.to_owned()));
    let good = |words: &str| Some((Tone::Good, words.to_owned()));
    let bad = |words: &str| Some((Tone::Bad, words.to_owned()));
    match news {
        News::Footfall(_) | News::SpikesGlint | News::WebCut | News::FuseTick => None,
        News::Entered(room) => plain(&format!("{}. {}", room.title, room.landmark)),
        News::Took(taken) => good(&format!("You take the {}.", object(taken))),
        News::Dropped(dropped) => plain(&format!("You put down the {}.", object(dropped))),
        News::Leapt => plain("You leap."),
        News::Balked(danger) => plain(&format!("You halt before {}.", terrain(danger))),
        News::Unlocked(lock) => good(&format!("The {} door opens.", lock.name())),
        News::Clunk(lock) => plain(&format!("The {} door is locked.", lock.name())),
        News::Ported => plain("The portal takes you."),
        News::Pulled => plain("The wall draws you in."),
        News::Gripped => bad("The wall has hold of you! Pull away!"),
        News::BrokeFree => good("You tear yourself free."),
        News::CausewayRose => good("A causeway rises from the water."),
        News::FuseLit => bad("It begins to tick."),
        News::Blast { here: true } => bad("The grenade explodes."),
        News::Blast { here: false } => plain("Somewhere, the grenade explodes."),
        News::Noticed(Species::Errant) => {
            bad("A knight errant sees your sword, and raises his shield.")
        }
        News::Noticed(species) => bad(&format!("{} has seen you.", creature(species))),
        News::Pursued(species, edge) => {
            bad(&format!("{} is coming after you from the {}.", creature(species), edge.name()))
        }
        News::Threat(species) => bad(match species {
            Species::Errant => "He swings back his sword.",
            Species::Dragon => "The dragon's mouth glows.",
            Species::Rabbit => "The rabbit twitches.",
            Species::Spider => "A spider stirs.",
            Species::Moth => "The moth hovers over you.",
        }),
        News::Gape(Species::Spider) => bad("The spider rears to pounce. Step east or west."),
        News::Gape(_) => bad("The dragon's jaws gape."),
        News::Fire => bad("The dragon breathes fire."),
        News::Salute => plain("The knight errant salutes an unarmed man."),
        News::Clash(_) => plain("Your blade rings on his shield."),
        News::Shoved(species, _) => plain(&format!("{} is shoved back.", creature(species))),
        News::Wounded(species, _) => good(&format!("{} reels from your blow.", creature(species))),
        News::Slain(species, _) => good(&format!("{} is slain.", creature(species))),
        News::Snatched(Some(prize)) => {
            bad(&format!("The moth makes off with the {}.", object(prize)))
        }
        News::Snatched(None) => bad("The moth carries you off."),
        News::SetDown => plain("The moth sets you down at its roost."),
        News::Died(cause) => bad(death(cause)),
        News::Reborn => plain(&format!(
            "You wake at {}, and all that you slew lives again.",
            waking_place(world)
        )),
        News::SwordReturned => good("The sword lies beside you."),
        News::KeyAppeared(lock) => {
            good(&format!("Somewhere in the land, the {} key comes to light.", lock.name()))
        }
        News::ShrineLit => good("You light the shrine's candle. If you die, you will wake here."),
        News::AltarTouched => good("If you die, you will wake at the Chapel again."),
        News::RelicTaken => good("You put on a relic. It will turn one blow."),
        News::Spared => good("A relic turns the blow, and crumbles."),
        News::GrailFound => good("You take up the Holy Grail."),
        News::GrailHome => good("You set the Grail on the altar, and the Chapel fills with light."),
    }
}

pub fn death(cause: Cause) -> &'static str {
    match cause {
        Cause::Water => "You drown in your armour.",
        Cause::Chasm => "You fall to your death.",
        Cause::Pit => "The floor gives way, and you die.",
        Cause::Spikes => "You die on the spikes.",
        Cause::Wall => "The wall swallows you, and you die.",
        Cause::Blast => "You die in the blast.",
        Cause::Start => "You lay down your life.",
        Cause::Duel => "His lunge goes home, and you die.",
        Cause::Fire => "You die in the fire.",
        Cause::Jaws => "The jaws close, and you die.",
        Cause::Rabbit => "The rabbit is at your throat, and you die.",
        Cause::Spider => "The spider bites, and you die.",
    }
}
