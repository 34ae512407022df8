//! The wheel in motion, and the hand on it. The rules have already decided where it stops.

use std::time::Duration;

use diskette_shared::Ui;

use crate::rules::WEDGES;

/// In a timed match, the wheel slows by itself after being held this long.
const LONGEST_HOLD: Duration = Duration::from_secs(3);
/// The longest that keyboards wait before they first repeat a key, and then between repeats.
const FIRST_REPEAT: Duration = Duration::from_millis(700);
const NEXT_REPEAT: Duration = Duration::from_millis(220);
/// The higher this is, the longer the wheel creeps at the end.
const EASING: f64 = 2.4;

/// How hard the wheel is thrown.
#[derive(Clone, Copy)]
pub struct Throw {
    wedges_a_second: f64,
    seconds_to_stop: f64,
}

impl Throw {
    pub const PERSON: Self = Self { wedges_a_second: 26.0, seconds_to_stop: 1.6 };
    /// There is less to savour in someone else's spin.
    pub const BRISK: Self = Self { wedges_a_second: 40.0, seconds_to_stop: 1.1 };
}

pub struct Spin {
    throw: Throw,
    /// Where the wheel was, in wedges, at the time `since`.
    from: f64,
    since: Duration,
    /// When the hand leaves the wheel, if that is known yet, and the latest that it may.
    let_go: Option<Duration>,
    limit: Option<Duration>,
    target: usize,
}

impl Spin {
    /// A wheel that has been thrown and let go.
    pub fn new(throw: Throw, from: f64, target: usize, now: Duration, timed: bool) -> Self {
        let limit = timed.then(|| now + LONGEST_HOLD);
        Self { throw, from, since: now, let_go: Some(now), limit, target }
    }

    /// Keeps the wheel at full speed until `let_go`, or with none until told again.
    pub fn hold(&mut self, now: Duration, let_go: Option<Duration>) {
        if self.limit.is_none_or(|limit| now < limit) {
            (self.from, self.since, self.let_go) = (self.place(now), now, let_go);
        }
    }

    pub fn release(&mut self, now: Duration) {
        self.let_go = Some(self.let_go.map_or(now, |planned| planned.min(now)));
    }

    /// How many seconds after `since` the slowing starts. The wheel first runs on for less than one
    /// turn, so that the same slowing always ends on the target.
    fn slows_after(&self) -> Option<f64> {
        let Throw { wedges_a_second: speed, seconds_to_stop } = self.throw;
        let let_go = self.let_go.into_iter().chain(self.limit).min()?;
        let held = let_go.saturating_sub(self.since).as_secs_f64();
        let unaided = self.from - speed * (held + seconds_to_stop / EASING);
        Some(held + (unaided - self.target as f64).rem_euclid(WEDGES as f64) / speed)
    }

    /// The place under the first pointer. It falls as the wedges roll down the screen.
    pub fn place(&self, now: Duration) -> f64 {
        let Throw { wedges_a_second: speed, seconds_to_stop } = self.throw;
        let time = now.saturating_sub(self.since).as_secs_f64();
        let at_speed = self.slows_after().map_or(time, |slows| slows.min(time));
        let left = (1.0 - (time - at_speed) / seconds_to_stop).max(0.0);
        let slowing = seconds_to_stop / EASING * (1.0 - libm::pow(left, EASING));
        (self.from - speed * (at_speed + slowing)).rem_euclid(WEDGES as f64)
    }

    pub fn has_stopped(&self, now: Duration) -> bool {
        let time = now.saturating_sub(self.since).as_secs_f64();
        self.slows_after().is_some_and(|slows| time >= slows + self.throw.seconds_to_stop)
    }
}

/// Tells a new press of the spin key from one that is still going on. Most terminals report no
/// releases, and there a key counts as held for as long as its repeats keep coming.
#[derive(Default)]
pub struct Grip {
    down: bool,
    repeats_until: Duration,
}

impl Grip {
    /// The key was pressed on the setup screen, and may still be down.
    pub fn carried_over(now: Duration) -> Self {
        Self { down: false, repeats_until: now + FIRST_REPEAT }
    }

    /// Hears the spin key, and says whether this is a new press.
    pub fn press(&mut self, ui: &Ui) -> bool {
        if ui.key().is_none() {
            // A click is over at once.
            *self = Self::default();
            return true;
        }
        let held = if ui.hears_releases() { self.down } else { ui.now() < self.repeats_until };
        let new = !held && !ui.is_repeat();
        self.down = true;
        self.repeats_until = ui.now() + if new { FIRST_REPEAT } else { NEXT_REPEAT };
        new
    }

    /// When the key should be taken as let go, unless a release is sure to say.
    pub fn lets_go(&self, ui: &Ui) -> Option<Duration> {
        (!self.down || !ui.hears_releases()).then(|| ui.now() + NEXT_REPEAT)
    }

    /// Another key was pressed, which ends the repeats of this one.
    pub fn forget_repeats(&mut self) {
        self.repeats_until = Duration::ZERO;
    }
}
