//! Stones, cloth and omens.

use diskette_shared::{Note, Sound};

use crate::rules::Omen;

/// Stones shaken in the bag.
pub const RATTLE: Sound = Sound::new(&[
    Note::noise(2600, 35).fading().loudness(45),
    Note::noise(1800, 60).fading().loudness(35),
    Note::noise(3200, 30).fading().loudness(45),
    Note::noise(2100, 70).fading().loudness(35),
    Note::noise(2800, 45).fading().loudness(25),
]);

/// A stone in the air, and its three landings, timed to match the tumble.
pub const TUMBLE: Sound = Sound::new(&[
    Note::noise(5000, 150).sliding_to(1500).fading().loudness(15),
    Note::rest(310),
    Note::hum(330, 60).sliding_to(170).fading(),
    Note::rest(200),
    Note::hum(370, 45).sliding_to(220).fading().loudness(60),
    Note::rest(130),
    Note::hum(420, 35).sliding_to(280).fading().loudness(35),
]);

/// A stone put down, where there is no tumble to wait for.
pub const CLACK: Sound = Sound::new(&[Note::hum(330, 60).sliding_to(170).fading()]);

pub const CLOSING: Sound = Sound::new(&[
    Note::hum(294, 200),
    Note::hum(349, 200),
    Note::hum(330, 200),
    Note::hum(220, 200),
    Note::hum(294, 700).fading(),
]);

/// Two notes that rise, stay or fall with the news.
pub fn omen(omen: Omen) -> Sound {
    const FAIR: &[Note] = &[Note::hum(294, 130), Note::hum(440, 380).fading()];
    const DOUBTFUL: &[Note] = &[Note::hum(294, 130), Note::hum(330, 380).fading()];
    const HARD: &[Note] = &[Note::hum(294, 130), Note::hum(208, 480).fading()];
    Sound::new(match omen {
        Omen::Fair => FAIR,
        Omen::Doubtful => DOUBTFUL,
        Omen::Hard => HARD,
    })
}
