//! Walking to the room under the map's cursor. Each step is a move of its own, so that a key can
//! stop the walk.

use std::time::Duration;

use diskette_shared::Ui;

use crate::rules::{Command, Phase, Place, WizardsCastle};

/// The time from one room to the next.
const PACE: Duration = Duration::from_millis(90);

/// Makes the next move towards `goal`, and returns the goal if there is further to go. The way is
/// found afresh at each step, since a curse may have rubbed out part of the map.
pub fn step(game: &WizardsCastle, goal: Place, ui: &mut Ui) -> Option<Place> {
    if !matches!(game.phase, Phase::Exploring | Phase::Meeting) {
        return None;
    }
    let route = game.route(goal)?;
    let (step, rest) = route.split_first()?;
    if game.phase == Phase::Meeting {
        ui.play(Command::Ignore.to_string());
    }
    ui.play(step.to_string());
    if rest.is_empty() {
        return None;
    }
    ui.wake_in(if ui.reduced_motion() { Duration::ZERO } else { PACE });
    Some(goal)
}
