//! Stones on the move. The rules have settled everything already; this only shows it slowly.

use std::{f32::consts::PI, time::Duration};

use diskette_shared::Ui;

use crate::picture::geometry::{Point, Pose};

const FRAME: Duration = Duration::from_millis(25);
/// How long one stone tumbles, and how long after it the next one leaves the bag.
const TUMBLE: Duration = Duration::from_secs(1);
const STAGGER: Duration = Duration::from_millis(260);
/// How long a stone takes to be lifted from the cloth, and a hidden rune to appear after that.
const LIFT: Duration = Duration::from_millis(380);
const APPEAR: Duration = Duration::from_millis(620);

/// An animation under way. Where everything is follows from the clock alone.
#[derive(Clone, Copy)]
pub struct Motion {
    pub kind: Kind,
    began: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// `count` stones leave the bag, beginning with the one thrown `first`.
    Throw { first: usize, count: usize },
    /// The stone being read comes up from the cloth, and is turned over if it was `hidden`.
    Lift { hidden: bool },
}

impl Motion {
    /// Begins an animation, unless the player wants none.
    pub fn begin(kind: Kind, ui: &mut Ui) -> Option<Self> {
        (!ui.reduced_motion()).then(|| Self { kind, began: ui.now() })?.go_on(ui)
    }

    /// Asks for the next frame, or is over. A screen with no motion asks for nothing, and sleeps.
    pub fn go_on(self, ui: &mut Ui) -> Option<Self> {
        let length = match self.kind {
            Kind::Throw { count, .. } => TUMBLE + STAGGER * count.saturating_sub(1) as u32,
            Kind::Lift { hidden: true } => LIFT + APPEAR,
            Kind::Lift { hidden: false } => LIFT,
        };
        (ui.now() < self.began + length).then(|| {
            ui.wake_in(FRAME);
            self
        })
    }

    /// How far through its tumble the stone thrown `nth` is: below 0 it is still in the bag, and
    /// from 1 it is at rest.
    pub fn tumbled(self, nth: usize, now: Duration) -> f32 {
        match self.kind {
            Kind::Throw { first, .. } if nth >= first => {
                self.part(STAGGER * (nth - first) as u32, TUMBLE, now)
            }
            _ => 1.0,
        }
    }

    /// How far the stone being read has been lifted, and how much of its rune has appeared.
    pub fn lifted(self, now: Duration) -> (f32, f32) {
        let lifted = self.part(Duration::ZERO, LIFT, now).min(1.0);
        match self.kind {
            Kind::Lift { hidden: true } => (lifted, self.part(LIFT, APPEAR, now).min(1.0)),
            Kind::Lift { hidden: false } => (lifted, 1.0),
            Kind::Throw { .. } => (1.0, 1.0),
        }
    }

    fn part(self, delay: Duration, length: Duration, now: Duration) -> f32 {
        (now.saturating_sub(self.began).as_secs_f32() - delay.as_secs_f32()) / length.as_secs_f32()
    }
}

/// A stone `part` of the way through its tumble: one high arc and two small hops, spinning ever
/// more slowly. It looks larger while it is off the cloth.
pub fn tumble(from: Point, rest: Pose, part: f32) -> Pose {
    let hops = [(0.0, 0.46, 1.0), (0.46, 0.72, 0.25), (0.72, 0.9, 0.07)];
    let hop = hops.into_iter().find(|&(start, end, _)| (start..end).contains(&part));
    let height =
        hop.map_or(0.0, |(start, end, top)| top * libm::sinf(PI * (part - start) / (end - start)));
    let left = (1.0 - part).powi(2);
    let mut centre = rest.centre.towards(from, left);
    centre.y -= height * rest.radius * 0.6;
    let emerged = (0.3 + part * 5.0).min(1.0);
    Pose {
        centre,
        radius: rest.radius * (emerged + height / 2.0),
        angle: rest.angle + 900.0 * left,
    }
}

/// A stone `part` of the way from the cloth to the reader's eye, making one whole turn.
pub fn lift(from: Pose, to: Pose, part: f32) -> Pose {
    let left = (1.0 - part).powi(2);
    let radius = to.radius + (from.radius - to.radius) * left;
    Pose { centre: to.centre.towards(from.centre, left), radius, angle: to.angle - 360.0 * left }
}
