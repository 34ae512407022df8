//! The rules, which never see a clock. Time is the move `wait N`, which crawls N squares.

use std::{collections::VecDeque, time::Duration};

use diskette::{
    Fact, Game, Host, Info, Note, Outcome, Refusal, Screen, Setting, Setup, Sound, Status,
};
use serde::{Deserialize, Serialize};

use crate::{lobby, screen};

pub const WIDTH: i32 = 28;
pub const HEIGHT: i32 = 16;
/// How long one square takes, live and in a replay.
pub const FRAME: Duration = Duration::from_millis(120);
/// The longest wait, so that no move, typed or merged, is much work.
const LONGEST_WAIT: u32 = 100;

pub const GOAL: Setting = Setting::number("goal", "How many apples win.", "20", 5..=95);
pub const CRASH: Sound = Sound::new(&[Note::noise(300, 400).fading()]);

type Square = (i32, i32);

const TURNS: [(&str, Square); 4] =
    [("up", (0, -1)), ("down", (0, 1)), ("left", (-1, 0)), ("right", (1, 0))];

#[derive(Clone, Serialize, Deserialize)]
pub struct Snake {
    pub head: Square,
    /// From the neck to the tip.
    pub tail: VecDeque<Square>,
    pub apple: Square,
    heading: Square,
    eaten: i64,
    goal: i64,
    has_crashed: bool,
}

fn frames(command: &str) -> Option<u32> {
    command.strip_prefix("wait ")?.parse().ok().filter(|n| (1..=LONGEST_WAIT).contains(n))
}

fn is_inside((x, y): Square) -> bool {
    (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y)
}

impl Snake {
    pub fn is_over(&self) -> bool {
        self.has_crashed || self.eaten >= self.goal
    }

    fn crawl(&mut self, host: &mut Host) {
        let next = (self.head.0 + self.heading.0, self.head.1 + self.heading.1);
        if !is_inside(next) || self.tail.contains(&next) {
            self.has_crashed = true;
            host.sound(CRASH);
            return;
        }
        self.tail.push_front(self.head);
        self.head = next;
        if next == self.apple {
            self.eaten += 1;
            self.drop_apple(host);
        } else {
            self.tail.pop_back();
        }
    }

    fn drop_apple(&mut self, host: &mut Host) {
        let all = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        let free: Vec<_> = all.filter(|at| *at != self.head && !self.tail.contains(at)).collect();
        self.apple = host.dice("apples").pick(&free).copied().unwrap_or(self.apple);
    }
}

impl Game for Snake {
    const INFO: Info = Info::new("snake", "Snake")
        .author(2026, "The Diskette maintainers")
        .blurb("Eat the apples, and mind the walls and your own tail.")
        .commands("up, down, left, right\tturn\nwait N\tcrawl N squares")
        .settings(&[GOAL])
        .actions(screen::ACTIONS)
        .real_time()
        .high_scores();
    type Screen = screen::Garden;

    fn start(setup: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        let mut snake = Self {
            head: (4, HEIGHT / 2),
            tail: [(3, HEIGHT / 2), (2, HEIGHT / 2)].into(),
            apple: (0, 0),
            heading: (1, 0),
            eaten: 0,
            goal: setup.number("goal"),
            has_crashed: false,
        };
        snake.drop_apple(host);
        Ok(snake)
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        // The end may fall within a wait. The rest of it then passes for nothing, and so must the
        // later frames when a replay has cut it up.
        if self.is_over() && frames(command).is_none() {
            return Err("The game is over.".into());
        }
        if let Some(&(_, (x, y))) = TURNS.iter().find(|(name, _)| *name == command) {
            if self.tail.front() != Some(&(self.head.0 + x, self.head.1 + y)) {
                self.heading = (x, y);
            }
            return Ok(());
        }
        for _ in 0..frames(command).ok_or("Turn up, down, left or right, or wait 1 to 100.")? {
            if !self.is_over() {
                self.crawl(host);
            }
        }
        // Undo stops before each turn, and not at every frame.
        host.same_step();
        Ok(())
    }

    /// The screen sends `wait 1` eight times a second. Stored as they come, those would be most of
    /// the move list, so the launcher asks whether the last two can be one. That must do exactly
    /// what both did, which holds here because `wait 2` just crawls twice.
    fn merge(earlier: &str, later: &str) -> Option<String> {
        let both = frames(earlier)? + frames(later)?;
        (both <= LONGEST_WAIT).then(|| format!("wait {both}"))
    }

    /// A replay would show `wait 12` as one leap. This cuts it back into frames, each with the time
    /// for which it is shown. A turn takes no time.
    fn unfold(command: &str) -> Vec<(String, Duration)> {
        match frames(command) {
            Some(frames) => vec![("wait 1".to_owned(), FRAME); frames as usize],
            None => vec![(command.to_owned(), Duration::ZERO)],
        }
    }

    fn status(&self) -> Status {
        let status = Status::new(format!("{} of {} apples", self.eaten, self.goal));
        let outcome = if self.has_crashed { Outcome::Lost } else { Outcome::Won };
        if self.is_over() {
            return status.finish(outcome).fact(Fact::highest("apples", self.eaten));
        }
        status
    }

    fn choices(&self) -> Vec<String> {
        let moves = ["up", "down", "left", "right", "wait 1", "wait 3"];
        if self.is_over() { Vec::new() } else { moves.map(String::from).into() }
    }

    fn describe(&self) -> String {
        format!("Your head is at {:?}, and the apple at {:?}.", self.head, self.apple)
    }

    fn check(&self) -> Result<(), Refusal> {
        let is_sound = self.tail.iter().chain([&self.head, &self.apple]).all(|&at| is_inside(at))
            && TURNS.iter().any(|&(_, heading)| heading == self.heading);
        if is_sound { Ok(()) } else { Err("the snake is outside its garden".into()) }
    }

    fn lobby() -> Option<Box<dyn Screen<()>>> {
        Some(Box::new(lobby::Gate::new(&())))
    }
}
