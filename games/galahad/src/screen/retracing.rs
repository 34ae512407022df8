//! In a replay, the walk that one `go` made. The rules have finished it; this goes over it again.

use std::time::Duration;

use crate::{
    Galahad,
    command::WALK_SHOWN,
    guide::Walk,
    space::Heading,
    time::{self, Ticks},
    world::News,
};

pub struct Retracing {
    /// The game as it was this far along the walk.
    pub shown: Galahad,
    sticks: Vec<Option<Heading>>,
    done: usize,
    began: Duration,
}

impl Retracing {
    pub fn new(before: &Galahad, Walk(sticks): &Walk, now: Duration) -> Self {
        Self { shown: before.clone(), sticks: sticks.clone(), done: 0, began: now }
    }

    /// Catches up with the clock, and returns what happened on the way. A walk that is longer than
    /// a replay waits for is hurried.
    pub fn advance(&mut self, now: Duration) -> Vec<News> {
        let ticks = self.sticks.len();
        let lasts = time::duration((ticks as Ticks).clamp(1, WALK_SHOWN));
        let passed = now.saturating_sub(self.began).min(lasts);
        let due = (passed.as_nanos() * ticks as u128 / lasts.as_nanos()) as usize;
        for &stick in self.sticks.iter().take(due).skip(self.done) {
            self.shown.world.tick(stick);
        }
        self.done = due;
        std::mem::take(&mut self.shown.world.news)
    }

    pub fn is_over(&self) -> bool {
        self.done == self.sticks.len()
    }
}

#[cfg(test)]
mod tests {
    use diskette_shared::Headless;

    use super::*;

    #[test]
    fn a_short_walk_is_shown_at_its_own_pace_and_a_long_one_is_hurried() {
        let table = Headless::<Galahad>::new(1).unwrap();
        let second = Duration::from_secs(1);
        for (ticks, after_a_second) in [(180, 120), (600, 300)] {
            let walk = Walk(vec![Some(Heading::East); ticks]);
            let mut retracing = Retracing::new(table.game(), &walk, second);
            retracing.advance(2 * second);
            assert_eq!((retracing.shown.world.ticks, retracing.is_over()), (after_a_second, false));
            retracing.advance(3 * second);
            let mut played = Headless::<Galahad>::new(1).unwrap();
            played.play(&format!("east {ticks}")).unwrap();
            assert!(retracing.is_over());
            assert_eq!(retracing.shown.world.knight, played.game().world.knight);
        }
    }
}
