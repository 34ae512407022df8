//! What the PC speaker makes of it all.

use diskette_shared::{Note, Sound};

use crate::rules::{
    Ending, News, Room,
    news::{Combat, Find, Journey, Market, Notice, Ploy, Upkeep, Vision, Walk},
};

const STEP: Sound = Sound::new(&[Note::noise(400, 25).fading().loudness(35)]);
const STAIRS: Sound = Sound::new(&[Note::beep(262, 40), Note::beep(330, 40), Note::beep(392, 50)]);
const WARP: Sound =
    Sound::new(&[Note::beep(200, 120).sliding_to(1600), Note::beep(1600, 120).sliding_to(300)]);
const FALL: Sound = Sound::new(&[Note::beep(1200, 240).sliding_to(150), Note::noise(200, 70)]);
const GROWL: Sound = Sound::new(&[Note::beep(110, 90), Note::beep(82, 180).fading()]);
const BELL: Sound = Sound::new(&[Note::hum(1319, 90).fading(), Note::hum(1047, 220).fading()]);
const COIN: Sound = Sound::new(&[Note::beep(988, 50), Note::beep(1319, 160).fading()]);
const HISS: Sound = Sound::new(&[Note::noise(7000, 320).fading().loudness(50)]);
const GLINT: Sound = Sound::new(&[Note::hum(1568, 70).fading()]);
const BOON: Sound = Sound::new(&[Note::hum(523, 60), Note::hum(659, 60), Note::hum(784, 140)]);
const BANE: Sound = Sound::new(&[Note::beep(311, 90), Note::beep(233, 200).fading()]);
const BLAST: Sound = Sound::new(&[Note::noise(900, 420).sliding_to(100).fading()]);
const CLASH: Sound = Sound::new(&[Note::noise(5000, 35), Note::beep(880, 60).fading()]);
const SWISH: Sound = Sound::new(&[Note::noise(2500, 90).sliding_to(6000).fading().loudness(40)]);
const THUD: Sound = Sound::new(&[Note::rest(110), Note::beep(140, 130).sliding_to(60)]);
const SHIMMER: Sound =
    Sound::new(&[Note::hum(880, 110).sliding_to(1320), Note::hum(1320, 160).sliding_to(990)]);
const BUZZ: Sound = Sound::new(&[Note::beep(147, 90).loudness(50)]);
const PRIZE: Sound = Sound::new(&[
    Note::beep(659, 80),
    Note::beep(784, 80),
    Note::beep(988, 80),
    Note::beep(1319, 320).fading(),
]);
const FANFARE: Sound = Sound::new(&[
    Note::beep(392, 130),
    Note::beep(523, 130),
    Note::beep(659, 130),
    Note::beep(784, 260),
    Note::beep(698, 130),
    Note::beep(880, 130),
    Note::beep(1047, 600).fading(),
]);
const DIRGE: Sound = Sound::new(&[
    Note::rest(250),
    Note::beep(294, 260),
    Note::beep(262, 260),
    Note::beep(233, 260),
    Note::beep(220, 700).fading(),
]);

#[expect(clippy::match_same_arms, reason = "the arms are grouped by kind of news")]
pub fn of_news(news: News) -> Option<Sound> {
    Some(match news {
        News::Walk(Walk::Entered(Room::Warp, _) | Walk::Teleported) => WARP,
        News::Walk(Walk::Entered(Room::Sinkhole, _)) => FALL,
        News::Walk(Walk::Entered(Room::VENDOR, _)) => BELL,
        News::Walk(Walk::Entered(Room::Creature(_), _)) | News::Combat(Combat::Provoked) => GROWL,
        News::Walk(Walk::Entered(Room::StairsUp | Room::StairsDown, _)) => STAIRS,
        News::Walk(Walk::Entered(..) | Walk::Retraced) => STEP,
        News::Walk(Walk::Flare(_)) | News::Find(Find::Gas(_)) => HISS,
        News::Walk(Walk::Lamp(..)) | News::Find(Find::Flares(_)) => GLINT,
        News::Vain(_) => BUZZ,
        News::Find(Find::Treasure(_) | Find::Runestaff | Find::Orb) => PRIZE,
        News::Find(Find::Gold(_) | Find::Hoard(_))
        | News::Combat(Combat::Loot(_) | Combat::Bribed(..))
        | News::Market(Market::Sold(..) | Market::Bought(_)) => COIN,
        News::Find(Find::Tonic(..) | Find::Manual(_))
        | News::Market(Market::Potion(..))
        | News::Upkeep(Upkeep::SightRestored | Upkeep::BookBurned) => BOON,
        News::Find(Find::Poison(..) | Find::Blinded | Find::StickyBook)
        | News::Vision(Vision::OwnBody(_))
        | News::Combat(Combat::WeaponBroke(_) | Combat::ArmourFell(_)) => BANE,
        News::Find(Find::Explosion) | News::Combat(Combat::Fireball(..)) => BLAST,
        News::Find(Find::NewRace(_) | Find::NewSex(_))
        | News::Vision(_)
        | News::Combat(Combat::Webbed(_) | Combat::Deathspell(_)) => SHIMMER,
        News::Combat(Combat::Hit(..)) => CLASH,
        News::Combat(Combat::Missed(_)) => SWISH,
        News::Combat(Combat::Struck(_)) => THUD,
        News::Journey(Journey::Made { .. }) => STEP,
        News::Journey(Journey::Lit(_)) => GLINT,
        News::Notice(Notice::Caught(_)) | News::Ploy(Ploy::Poised(_) | Ploy::Frenzied) => GROWL,
        News::Notice(Notice::Woken) | News::Ploy(Ploy::GreatBlow(_)) => BLAST,
        News::Upkeep(Upkeep::Burned) | News::Ploy(Ploy::Scorched) => HISS,
        News::Ploy(Ploy::Snapped(_) | Ploy::Blunted(_) | Ploy::Hamstrung) => BANE,
        News::Ploy(Ploy::Evaded(_)) => SWISH,
        News::Ploy(Ploy::Paid(..) | Ploy::Stole(_)) => COIN,
        _ => return None,
    })
}

pub fn of_ending(ending: Ending) -> Sound {
    match ending {
        Ending::Won => FANFARE,
        Ending::Died { .. } => DIRGE,
        Ending::Left | Ending::Resigned => BANE,
    }
}
