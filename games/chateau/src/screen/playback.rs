//! Shows a fight that the rules have already decided, one blow at a time.

use std::time::Duration;

use diskette_shared::{Moved, Ui, widgets::Timeline};

use crate::{
    rules::{Beat, Blow},
    sounds,
    state::{Chateau, Tally},
};

const BLOW: Duration = Duration::from_millis(750);

#[derive(Debug)]
pub struct Playback {
    beats: Timeline<Beat>,
    /// The one on show.
    pub now: Beat,
    pub opening: Tally,
    /// The score before the fight, which is shown until it is over.
    pub score: u32,
    remarks: usize,
}

impl Playback {
    pub fn of(moved: &Moved<Chateau>) -> Option<Self> {
        let beats: Timeline<Beat> = moved.cues().map(|&beat| (beat, BLOW)).collect();
        let now = *beats.current()?;
        let (score, remarks) = (moved.before().score(), moved.said().len());
        Some(Self { beats, now, opening: now.tally, score, remarks })
    }

    /// How many remarks at the end of the transcript must not be seen yet.
    pub fn untold(&self) -> usize {
        self.remarks.saturating_sub(self.now.told)
    }

    /// Moves on to the next beat if its time has come, and says whether the fight goes on.
    pub fn advance(&mut self, ui: &mut Ui) -> bool {
        while let Some(&mut beat) = self.beats.advance(ui) {
            self.now = beat;
            self.announce(ui);
        }
        !self.beats.is_empty()
    }

    fn announce(&self, ui: &mut Ui) {
        ui.sound(match self.now.blow {
            Blow::NoneYet => sounds::TAKE,
            Blow::Given => sounds::HIT,
            Blow::Taken => sounds::HURT,
            Blow::Victory => sounds::VICTORY,
            Blow::Defeat => sounds::DEFEAT,
        });
    }
}
