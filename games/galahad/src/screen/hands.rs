//! From key presses to a heading, on terminals that report releases and on those that do not.

use std::time::Duration;

use crate::{space::Heading, time::Ticks, world::Steering};

/// Presses of one key that come closer together than this are its auto-repeat.
const REPEATING: Duration = Duration::from_millis(100);
/// A repeating key that has been silent this long has been let go.
const LET_GO: Duration = Duration::from_millis(150);
/// Longer than any keyboard waits before it starts to repeat.
const FIRST_REPEAT: Duration = Duration::from_millis(700);
/// A press that comes sooner than this after a halt was made before the player saw the halt.
const REACTION: Duration = Duration::from_millis(300);

/// One press of a direction key.
#[derive(Clone, Copy)]
pub struct Press {
    pub heading: Heading,
    pub at: Duration,
    /// Whether the terminal marked it as an auto-repeat.
    pub repeat: bool,
}

/// Why the key last pressed no longer counts, even if it is still down.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Check {
    /// A pause or a death came between.
    Interrupted,
    /// It brought him to a brink at this time.
    Brink(Duration),
}

/// What a press of a direction key comes to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// The key has only been left down, or was pressed too hastily.
    Nothing,
    Walk,
    /// Walk on over the brink at which he halted.
    Dare,
}

/// How the keyboard is to be read.
#[derive(Clone, Copy)]
pub struct Keyboard {
    pub steering: Steering,
    pub releases: bool,
}

#[derive(Default)]
pub struct Hands {
    /// The keys that are down, oldest first. It means something only where releases are reported.
    down: Vec<Heading>,
    last: Option<Press>,
    check: Option<Check>,
    /// Where the last press sent him, as far as that can be told without releases.
    walking: Option<Heading>,
    until: Option<Duration>,
    /// What is left of a single step.
    step: Option<Ticks>,
}

impl Hands {
    pub fn press(&mut self, press: Press, keyboard: Keyboard) -> Meaning {
        if !press.repeat {
            self.down.retain(|&down| down != press.heading);
            self.down.push(press.heading);
        }
        let same_key = self.last.replace(press).filter(|last| last.heading == press.heading);
        let within = |time| same_key.is_some_and(|last| press.at.saturating_sub(last.at) < time);
        let held = press.repeat || within(REPEATING);
        let meaning = match self.check {
            Some(Check::Interrupted) if held => return Meaning::Nothing,
            Some(Check::Brink(since)) if same_key.is_some() => {
                if within(FIRST_REPEAT) || press.at < since + REACTION {
                    return Meaning::Nothing;
                }
                Meaning::Dare
            }
            _ => Meaning::Walk,
        };
        (self.walking, self.check, self.step) = (Some(press.heading), None, None);
        self.until = match keyboard.steering {
            _ if held => Some(press.at + LET_GO),
            Steering::Hold => Some(press.at + FIRST_REPEAT),
            Steering::Tap => None,
        };
        meaning
    }

    /// Makes the walk just begun a single step that lasts this long.
    pub fn only_for(&mut self, ticks: Ticks) {
        (self.step, self.until) = (Some(ticks), None);
        self.down.pop();
    }

    pub fn release(&mut self, heading: Heading) {
        self.down.retain(|&down| down != heading);
    }

    /// Stops him until a key is pressed anew.
    pub fn let_go(&mut self) {
        *self = Self { last: self.last, check: Some(Check::Interrupted), ..Self::default() };
    }

    /// Stops him at a brink, which only a deliberate press will take him over.
    pub fn balk(&mut self, now: Duration) {
        (self.walking, self.check) = (None, Some(Check::Brink(now)));
    }

    /// Lets the very next press count, because what he halted at can do him no harm.
    pub fn excuse_halt(&mut self) {
        self.check.take_if(|check| matches!(check, Check::Brink(_)));
    }

    pub fn heading(&self, now: Duration, keyboard: Keyboard) -> Option<Heading> {
        if keyboard.steering == Steering::Hold && keyboard.releases && self.step.is_none() {
            let steps = || self.down.iter().rev().map(|heading| heading.step());
            let across = steps().map(|(across, _)| across).find(|&across| across != 0);
            let down = steps().map(|(_, down)| down).find(|&down| down != 0);
            return Heading::toward(across.unwrap_or(0), down.unwrap_or(0));
        }
        self.walking.filter(|_| self.until.is_none_or(|until| now < until))
    }

    /// Of `ticks` that have passed, those that he spends on the present heading.
    pub fn spend(&mut self, ticks: Ticks) -> Ticks {
        let Some(left) = self.step else { return ticks };
        self.step = (left > ticks).then(|| left - ticks);
        self.walking = self.walking.filter(|_| left > ticks);
        ticks.min(left)
    }
}
