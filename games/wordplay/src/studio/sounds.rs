//! The beeper's part in the show. Whatever a sound tells is also shown.

use diskette_shared::{Note, Sound};

const fn beep(hertz: u16, millis: u16) -> Note {
    Note::beep(hertz, millis).loudness(60)
}

pub const THEME: Sound = Sound::new(&[
    beep(392, 110),
    beep(523, 110),
    beep(587, 110),
    beep(659, 200),
    beep(587, 110),
    beep(659, 110),
    beep(880, 200),
    beep(784, 420).fading(),
]);
pub const NEW_PUZZLE: Sound = Sound::new(&[
    Note::hum(659, 110).fading(),
    Note::hum(880, 110).fading(),
    Note::hum(784, 110).fading(),
    Note::hum(1175, 320).fading(),
]);
pub const TICK: Sound = Sound::new(&[Note::noise(5000, 9).loudness(45).fading()]);
pub const DING: Sound = Sound::new(&[Note::hum(1319, 260).fading()]);
pub const COIN: Sound = Sound::new(&[beep(988, 50), beep(1480, 140).fading()]);
pub const BUZZ: Sound = Sound::new(&[beep(110, 380)]);
pub const BANKRUPT: Sound =
    Sound::new(&[beep(880, 800).sliding_to(70), Note::noise(200, 220).fading()]);
pub const LOSE_A_TURN: Sound = Sound::new(&[beep(330, 180), beep(247, 340).fading()]);
pub const FREE_SPIN: Sound =
    Sound::new(&[beep(523, 240).sliding_to(1568), beep(1568, 120).fading()]);
pub const RUN_OUT: Sound =
    Sound::new(&[beep(740, 70), Note::rest(50), beep(740, 70), Note::rest(50), beep(740, 70)]);
pub const HURRY: Sound = Sound::new(&[beep(1047, 40)]);
pub const TIME_UP: Sound = Sound::new(&[beep(196, 200), Note::rest(60), beep(196, 320)]);
pub const SOLVED: Sound = Sound::new(&[
    beep(523, 90),
    beep(659, 90),
    beep(784, 90),
    beep(1047, 180),
    beep(880, 90),
    beep(1047, 90),
    beep(1319, 480).fading(),
]);
pub const BUZZER: Sound = Sound::new(&[beep(1175, 70), beep(1568, 220).fading()]);
pub const DRUM: Sound = Sound::new(&[Note::noise(260, 70).loudness(70).fading()]);
pub const FIREWORK: Sound = Sound::new(&[
    Note::hum(700, 160).sliding_to(1900).loudness(30),
    Note::noise(900, 380).fading(),
]);
