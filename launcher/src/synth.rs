//! Making samples from notes.

use diskette_shared::{Note, Sound, engine::Wave};

/// A beeper at full blast is painful, and several may sound at once.
const HEADROOM: f32 = 0.3;
/// Each note fades in and out over this many seconds, or its ends would click.
const EDGE: f32 = 0.002;
const MOST_SOUNDS: usize = 8;

/// Turns the sounds of [`Effect::Sound`](crate::Effect::Sound) into samples for any audio device.
///
/// ```
/// # use diskette::{Note, Sound, Synth};
/// const BLIP: Sound = Sound::new(&[Note::beep(440, 5)]);
/// let mut synth = Synth::default();
/// synth.start(BLIP, 60);
/// let mut samples = [0.0; 480];
/// synth.fill(&mut samples, 48_000);
/// assert!(samples.iter().any(|&sample| sample > 0.0) && synth.is_silent());
/// ```
#[derive(Default)]
pub struct Synth {
    playing: Vec<Channel>,
}

struct Channel {
    /// The notes still to come.
    notes: &'static [Note],
    gain: f32,
    /// How many samples of the present note have been made, and how far through a wave they are.
    made: u32,
    phase: f32,
    noise: u16,
}

impl Synth {
    /// Mixes in a sound from now on, at a volume from 0 to 100.
    pub fn start(&mut self, sound: Sound, volume: u8) {
        if self.playing.len() == MOST_SOUNDS {
            self.playing.remove(0);
        }
        // The ear hears ratios, so a squared scale gives steps that sound even.
        let gain = HEADROOM * (f32::from(volume.min(100)) / 100.0).powi(2);
        self.playing.push(Channel {
            notes: sound.notes(),
            gain,
            made: 0,
            phase: 0.0,
            noise: 0xace1,
        });
    }

    /// Whether every sound has ended.
    pub fn is_silent(&self) -> bool {
        self.playing.is_empty()
    }

    /// Writes the next samples, each from -1 to 1, at `rate` a second.
    pub fn fill(&mut self, samples: &mut [f32], rate: u32) {
        for sample in samples {
            let mixed: f32 = self.playing.iter_mut().map(|channel| channel.next(rate)).sum();
            *sample = mixed.clamp(-1.0, 1.0);
        }
        self.playing.retain(|channel| !channel.notes.is_empty());
    }
}

impl Channel {
    fn next(&mut self, rate: u32) -> f32 {
        let length = |note: &Note| (u64::from(note.millis()) * u64::from(rate) / 1000) as u32;
        while let [note, rest @ ..] = self.notes
            && self.made >= length(note)
        {
            self.notes = rest;
            self.made = 0;
        }
        let Some(note) = self.notes.first() else { return 0.0 };
        let made = self.made as f32;
        let length = length(note) as f32;
        let rate = rate as f32;
        let progress = made / length;
        self.made += 1;

        self.phase += note.hertz_at(progress) / rate;
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
            // A shift register, as in the sound chips of the time.
            self.noise = (self.noise >> 1) ^ (0xb400 * (self.noise & 1));
        }
        let wave = match note.wave() {
            Wave::Square => 1_f32.copysign(0.5 - self.phase),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Noise => f32::from(self.noise & 1) * 2.0 - 1.0,
        };
        let edges = (made.min(length - made) / (EDGE * rate)).min(1.0);
        wave * edges * note.gain_at(progress) * self.gain
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 48_000;
    const BEEP: Note = Note::beep(440, 1000);

    fn samples(sounds: &[&[Note]], volume: u8) -> Vec<f32> {
        let mut synth = Synth::default();
        for notes in sounds {
            synth.start(Sound::new(notes.to_vec().leak()), volume);
        }
        let mut samples = vec![0.0; 2 * RATE as usize + 100];
        for chunk in samples.chunks_mut(480) {
            synth.fill(chunk, RATE);
        }
        assert!(synth.is_silent());
        samples
    }

    fn waves(samples: &[f32]) -> usize {
        samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn notes_have_their_pitch_and_length_and_come_in_order() {
        let made = samples(&[&[BEEP, Note::hum(100, 500).sliding_to(300)]], 100);
        assert!(waves(&made[..48_000]).abs_diff(440) <= 1);
        assert!(
            waves(&made[48_000..72_000]).abs_diff(100) <= 1,
            "a slide averages its two pitches"
        );
        assert!(peak(&made[72_000..]) < f32::EPSILON);
    }

    #[test]
    fn a_note_starts_and_ends_without_a_click() {
        let made = samples(&[&[BEEP]], 100);
        assert!(made[0].abs() < 0.01 && made[47_999].abs() < 0.01 && peak(&made) > 0.25);
    }

    #[test]
    fn volume_and_fading_make_it_quieter() {
        let ratio = peak(&samples(&[&[BEEP]], 50)) / peak(&samples(&[&[BEEP]], 100));
        assert!((ratio - 0.25).abs() < 0.001);
        let struck = samples(&[&[BEEP.fading()]], 100);
        assert!(peak(&struck[43_200..]) < peak(&struck[..4800]) / 50.0);
    }

    #[test]
    fn noise_has_no_one_pitch() {
        let made = samples(&[&[Note::noise(4000, 1000)]], 100);
        let runs =
            made[..48_000].chunk_by(|a, b| (*a > 0.0) == (*b > 0.0)).map(|run| run.len() / 12);
        assert!(runs.collect::<std::collections::BTreeSet<_>>().len() > 6);
    }

    #[test]
    fn a_heap_of_sounds_is_mixed_and_stays_in_range() {
        let heap = peak(&samples(&[&[BEEP][..]; 20], 100));
        assert!(heap > 0.9 && heap <= 1.0);
    }
}
