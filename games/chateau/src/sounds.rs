//! The castle's noises, for a one-voice beeper.

use diskette_shared::{Note, Sound};

const fn footfall(hertz: u16) -> Note {
    Note::noise(hertz, 45).fading().loudness(35)
}

pub const STEP: Sound = Sound::new(&[footfall(500), Note::rest(90), footfall(420)]);
pub const STAIRS: Sound = Sound::new(&[
    footfall(700),
    Note::rest(50),
    footfall(580),
    Note::rest(50),
    footfall(460),
    Note::rest(50),
    footfall(340),
]);
pub const TAKE: Sound = Sound::new(&[Note::hum(523, 50), Note::hum(784, 80).fading()]);
pub const TREASURE: Sound =
    Sound::new(&[Note::hum(1047, 50), Note::hum(1319, 50), Note::hum(1568, 180).fading()]);
pub const DROP: Sound = Sound::new(&[Note::hum(220, 110).sliding_to(110).fading()]);
pub const CREAK: Sound = Sound::new(&[Note::beep(90, 320).sliding_to(150).loudness(40)]);
pub const UNLOCK: Sound = Sound::new(&[
    Note::noise(3000, 30),
    Note::rest(70),
    Note::noise(1200, 50),
    Note::hum(587, 90),
    Note::hum(880, 260).fading(),
]);
pub const POTION: Sound = Sound::new(&[
    Note::hum(260, 90).sliding_to(390),
    Note::hum(330, 90).sliding_to(520),
    Note::hum(440, 260).sliding_to(1047).fading(),
]);
pub const WEAKEN: Sound = Sound::new(&[Note::hum(330, 160).sliding_to(262).fading().loudness(45)]);
pub const ALARM: Sound = Sound::new(&[Note::beep(147, 130), Note::beep(208, 300).fading()]);
pub const HIT: Sound = Sound::new(&[Note::noise(6000, 40), Note::beep(1175, 90).fading()]);
pub const HURT: Sound =
    Sound::new(&[Note::noise(400, 60), Note::beep(160, 130).sliding_to(80).fading()]);
pub const VICTORY: Sound =
    Sound::new(&[Note::beep(440, 90), Note::beep(587, 90), Note::beep(880, 260).fading()]);
pub const DEFEAT: Sound =
    Sound::new(&[Note::beep(294, 140), Note::beep(277, 140), Note::beep(196, 340).fading()]);
pub const DAYLIGHT: Sound = Sound::new(&[
    Note::hum(587, 140),
    Note::hum(740, 140),
    Note::hum(880, 140),
    Note::hum(1175, 420).fading(),
    Note::rest(160),
    Note::hum(2100, 70).sliding_to(2800),
    Note::hum(2400, 70).sliding_to(3100),
    Note::hum(2900, 160).sliding_to(2200).fading(),
]);
pub const KNELL: Sound = Sound::new(&[
    Note::hum(147, 520).fading(),
    Note::hum(139, 520).fading(),
    Note::hum(110, 1100).fading(),
]);
