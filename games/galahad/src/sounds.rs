//! Square waves and noise, as the Atari's sound chip made. Each sound has something to see as well.

use diskette_shared::{Note, Sound};

use crate::{
    land::{Species, Terrain},
    world::News,
};

/// What is heard when something happens.
pub fn of(news: News) -> impl Iterator<Item = Sound> {
    let sound = match news {
        News::Entered(_) | News::FuseLit | News::BrokeFree | News::SwordReturned => None,
        News::Footfall(Terrain::Meadow) => Some(STEP_ON_GRASS),
        News::Footfall(Terrain::Forest) => Some(STEP_IN_FOREST),
        News::Footfall(Terrain::Stairs(_)) => Some(STEP_ON_STAIRS),
        News::Footfall(Terrain::Shallows) => Some(STEP_IN_WATER),
        News::Footfall(Terrain::Web) => Some(STEP_IN_WEB),
        News::Footfall(_) => Some(STEP_ON_STONE),
        News::Took(_) => Some(TAKE),
        News::Dropped(_) | News::SetDown => Some(DROP),
        News::Leapt => Some(LEAP),
        News::Balked(_) => Some(BALK),
        News::Unlocked(_) => Some(DOOR),
        News::Clunk(_) => Some(CLUNK),
        News::Ported => Some(PORTAL),
        News::Pulled => Some(PULL),
        News::Gripped => Some(HUNGER),
        News::CausewayRose => Some(CAUSEWAY),
        News::SpikesGlint => Some(SPIKES),
        News::WebCut => Some(CUT),
        News::FuseTick => Some(FUSE),
        News::Blast { here } => Some(if here { BLAST } else { FAR_BLAST }),
        News::Noticed(Species::Errant) => Some(CHALLENGE),
        News::Noticed(Species::Moth) | News::Threat(Species::Moth) => Some(FLUTTER),
        News::Noticed(_) | News::Pursued(..) => Some(PURSUIT),
        News::Threat(Species::Errant) => Some(WIND_UP),
        News::Threat(Species::Dragon) => Some(GLOW),
        News::Threat(Species::Rabbit) => Some(TWITCH),
        News::Threat(Species::Spider) | News::Gape(Species::Spider) => Some(STIR),
        News::Gape(_) => Some(GAPE),
        News::Fire => Some(FIRE),
        News::Salute => Some(SALUTE),
        News::Clash(_) => Some(CLASH),
        News::Shoved(..) => Some(SHOVE),
        News::Wounded(..) => Some(BLOW),
        News::Slain(..) => Some(SLAIN),
        News::Snatched(_) => Some(SNATCH),
        News::KeyAppeared(_) => Some(FAR_CHIME),
        News::ShrineLit | News::AltarTouched => Some(SHRINE),
        News::RelicTaken => Some(RELIC),
        News::Spared => Some(SPARED),
        News::Died(_) => Some(DEATH),
        News::Reborn => Some(REBIRTH),
        News::GrailFound => Some(GRAIL_FOUND),
        News::GrailHome => Some(GRAIL_TUNE),
    };
    sound.into_iter().chain((news == News::GrailHome).then_some(GRAIL_DRONE))
}

const fn tap(hertz: u16, millis: u16) -> Note {
    Note::noise(hertz, millis).fading().loudness(16)
}

const fn chime(hertz: u16, millis: u16) -> Note {
    Note::beep(hertz, millis).loudness(60)
}

const STEP_ON_STONE: Sound = Sound::new(&[tap(2600, 18)]);
const STEP_ON_GRASS: Sound = Sound::new(&[tap(900, 30)]);
const STEP_IN_FOREST: Sound = Sound::new(&[tap(5200, 70)]);
const STEP_ON_STAIRS: Sound = Sound::new(&[Note::beep(196, 25).fading().loudness(16)]);
const STEP_IN_WATER: Sound = Sound::new(&[tap(3000, 90).sliding_to(7000)]);
const STEP_IN_WEB: Sound = Sound::new(&[Note::hum(140, 80).sliding_to(90).loudness(30)]);

const TAKE: Sound = Sound::new(&[chime(659, 45), chime(988, 90).fading()]);
const DROP: Sound = Sound::new(&[chime(494, 45), chime(330, 90).fading()]);
const LEAP: Sound = Sound::new(&[chime(300, 180).sliding_to(900).fading()]);
const BALK: Sound = Sound::new(&[Note::hum(330, 50), Note::hum(311, 70).fading()]);
const CLUNK: Sound = Sound::new(&[Note::beep(82, 60), Note::noise(300, 70).fading()]);
const DOOR: Sound = Sound::new(&[
    Note::noise(1800, 40),
    Note::rest(40),
    chime(110, 320).sliding_to(165),
    chime(440, 80),
    chime(659, 220).fading(),
]);
const PORTAL: Sound = Sound::new(&[
    chime(220, 130).sliding_to(880),
    chime(330, 130).sliding_to(1320),
    chime(440, 200).sliding_to(1760).fading(),
]);
const PULL: Sound = Sound::new(&[Note::hum(520, 500).sliding_to(130)]);
const HUNGER: Sound = Sound::new(&[
    chime(98, 120),
    chime(139, 120),
    chime(104, 120),
    chime(147, 120),
    chime(110, 120),
    chime(156, 120),
]);
const CAUSEWAY: Sound =
    Sound::new(&[Note::noise(160, 500).sliding_to(700), chime(392, 90), chime(523, 240).fading()]);
const SPIKES: Sound = Sound::new(&[Note::beep(2637, 40).fading().loudness(18)]);
const CUT: Sound = Sound::new(&[Note::noise(7500, 60).sliding_to(3000).fading().loudness(40)]);

const FUSE: Sound = Sound::new(&[Note::beep(1568, 22).loudness(50)]);
const BLAST: Sound =
    Sound::new(&[Note::noise(2400, 70), Note::noise(700, 800).sliding_to(60).fading()]);
const FAR_BLAST: Sound = Sound::new(&[Note::noise(220, 700).sliding_to(50).fading().loudness(60)]);

const CLASH: Sound = Sound::new(&[Note::noise(8000, 25), chime(1865, 150).fading()]);
const BLOW: Sound =
    Sound::new(&[Note::noise(4000, 30), Note::beep(196, 110).sliding_to(98).fading()]);
const SHOVE: Sound = Sound::new(&[Note::noise(600, 60).fading().loudness(60)]);
const SLAIN: Sound = Sound::new(&[Note::noise(5000, 40), chime(784, 300).sliding_to(98).fading()]);
const PURSUIT: Sound = Sound::new(&[chime(147, 110), Note::rest(60), chime(156, 200).fading()]);

const CHALLENGE: Sound =
    Sound::new(&[chime(392, 80), Note::rest(25), chime(392, 80), chime(587, 200)]);
const SALUTE: Sound = Sound::new(&[Note::hum(523, 110), Note::hum(392, 200).fading()]);
const WIND_UP: Sound = Sound::new(&[chime(262, 380).sliding_to(523).loudness(40)]);
const GLOW: Sound = Sound::new(&[Note::noise(300, 560).sliding_to(1800).loudness(50)]);
const FIRE: Sound = Sound::new(&[Note::noise(3500, 500).sliding_to(500).fading()]);
const GAPE: Sound = Sound::new(&[Note::beep(73, 360).sliding_to(123)]);
const TWITCH: Sound = Sound::new(&[chime(2093, 35), Note::rest(70), chime(2349, 35)]);
const STIR: Sound = Sound::new(&[
    Note::noise(6000, 20),
    Note::rest(45),
    Note::noise(6500, 20),
    Note::rest(45),
    Note::noise(7000, 20),
]);
const FLUTTER: Sound = Sound::new(&[
    Note::hum(180, 90).fading(),
    Note::hum(200, 90).fading(),
    Note::hum(180, 90).fading(),
    Note::hum(220, 90).fading(),
]);
const SNATCH: Sound = Sound::new(&[chime(988, 60), chime(740, 60), chime(523, 160).fading()]);

const FAR_CHIME: Sound =
    Sound::new(&[Note::rest(200), Note::hum(1319, 120).fading(), Note::hum(1760, 300).fading()]);
const SHRINE: Sound = Sound::new(&[Note::hum(392, 140), Note::hum(587, 420).fading()]);
const RELIC: Sound = Sound::new(&[chime(784, 50), chime(988, 50), chime(1319, 180).fading()]);
const SPARED: Sound =
    Sound::new(&[Note::noise(7000, 50), chime(1319, 70), chime(784, 220).fading()]);

const DEATH: Sound = Sound::new(&[
    Note::noise(1200, 90),
    chime(294, 220),
    chime(262, 220),
    chime(233, 220),
    chime(220, 420).fading(),
]);
const REBIRTH: Sound =
    Sound::new(&[Note::hum(294, 90), Note::hum(440, 90), Note::hum(587, 260).fading()]);
pub const SELECT: Sound = Sound::new(&[Note::hum(147, 500).fading(), Note::hum(110, 800).fading()]);
pub const HERALD: Sound =
    Sound::new(&[chime(392, 120), chime(523, 120), chime(659, 120), chime(784, 320).fading()]);
const GRAIL_FOUND: Sound = Sound::new(&[
    Note::hum(587, 120),
    Note::hum(740, 120),
    Note::hum(880, 120),
    Note::hum(1175, 600).fading(),
]);

/// The Grail's music is two voices: a tune in the Dorian mode, over open fifths.
const GRAIL_TUNE: Sound = Sound::new(&[
    chime(587, 300),
    chime(880, 600),
    chime(784, 150),
    chime(880, 150),
    chime(988, 300),
    chime(1047, 300),
    chime(880, 600),
    chime(698, 300),
    chime(784, 300),
    chime(880, 300),
    chime(1047, 300),
    chime(1175, 1200).fading(),
]);
const GRAIL_DRONE: Sound = Sound::new(&[
    Note::hum(147, 1200),
    Note::hum(196, 600),
    Note::hum(220, 600),
    Note::hum(175, 600),
    Note::hum(220, 600),
    Note::hum(147, 1200).fading(),
]);
