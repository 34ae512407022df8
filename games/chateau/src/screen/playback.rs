//! Shows a fight that the rules have already decided, one blow at a time.

use std::time::Duration;

use diskette_shared::{Moved, Ui};

use crate::{
    rules::{Beat, Blow},
    sounds,
    state::{Chateau, Tally},
};

const BLOW: Duration = Duration::from_millis(750);

#[derive(Debug)]
pub struct Playback {
    /// The beats still to come, the next one last.
    later: Vec<Beat>,
    pub now: Beat,
    pub opening: Tally,
    /// The score before the fight, which is shown until it is over.
    pub score: u32,
    remarks: usize,
}

impl Playback {
    pub fn of(moved: &Moved<Chateau>) -> Option<Self> {
        let mut later: Vec<Beat> = moved.cues().copied().collect();
        later.reverse();
        let now = later.pop()?;
        let (score, remarks) = (moved.before().score(), moved.said().len());
        Some(Self { later, now, opening: now.tally, score, remarks })
    }

    /// How many remarks at the end of the transcript must not be seen yet.
    pub fn untold(&self) -> usize {
        self.remarks.saturating_sub(self.now.told)
    }

    /// Moves on to the next beat, if there is one.
    pub fn advance(&mut self) -> bool {
        self.later.pop().map(|beat| self.now = beat).is_some()
    }

    pub fn announce(&self, ui: &mut Ui) {
        ui.sound(match self.now.blow {
            Blow::NoneYet => sounds::TAKE,
            Blow::Given => sounds::HIT,
            Blow::Taken => sounds::HURT,
            Blow::Victory => sounds::VICTORY,
            Blow::Defeat => sounds::DEFEAT,
        });
        ui.wake_in(BLOW);
    }
}
