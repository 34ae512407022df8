//! A small game that uses every service, and that can be broken in one way at a time.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use diskette_shared::{
    Action, Canvas, Event, Game, Host, Info, Keys, Refusal, Request, Role, Screen, Setting, Setup,
    Status, Ui,
};
use serde::{Deserialize, Serialize};

const ROLL: Action = Action::new("roll", "roll the die", &["space", "r"]);
const SECRET: Action = Action::new("secret", "secret", &["s"]);

#[derive(Clone, Serialize, Deserialize)]
pub struct Tally {
    pub total: u32,
    pub waited: u32,
    flaw: String,
    #[serde(skip)]
    forgotten: u32,
    /// Shared between clones, which is how a refused move could still leave a mark.
    leak: Arc<AtomicU32>,
}

fn ticks(command: &str) -> Option<u32> {
    command.strip_prefix("wait ")?.parse().ok().filter(|ticks| (1..1000).contains(ticks))
}

impl Game for Tally {
    const INFO: Info =
        Info::new("tally", "Tally").actions(&[ROLL]).settings(&[Setting::text("flaw", "", "none")]);
    type Screen = Board;

    fn start(setup: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        host.say("Begin.");
        Ok(Self {
            total: 0,
            waited: 0,
            flaw: setup.get("flaw").to_owned(),
            forgotten: 0,
            leak: Arc::default(),
        })
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        static OUTSIDE: AtomicU32 = AtomicU32::new(0);
        match (command, self.flaw.as_str()) {
            ("roll", "outside chance") => self.total += OUTSIDE.fetch_add(1, Relaxed),
            ("roll", "forgets") => {
                self.forgotten += 1;
                self.total += self.forgotten;
            }
            ("roll", _) => self.total += host.dice("die").roll(6),
            ("visit" | "visit and fail", flaw) => {
                let mut unrecorded = 0;
                let visits = host.consult(|shelf, _| {
                    let visits = shelf.note("visits")?.unwrap_or(0_u32) + 1;
                    unrecorded = visits;
                    shelf.set_note("visits", &visits).map(|()| visits)
                })?;
                self.total += if flaw == "smuggles from the shelf" { unrecorded } else { visits };
                if command != "visit" {
                    host.dice("die").roll(6);
                    return Err("It failed.".into());
                }
            }
            ("look", _) => {
                self.total = 999;
                host.no_move();
            }
            ("take it back", _) => host.request(Request::Undo),
            ("é", "slices bytes") => host.say(&command[..1]),
            (_, flaw) => {
                let Some(ticks) = ticks(command) else {
                    self.leak.fetch_add(u32::from(flaw == "leaks"), Relaxed);
                    return Err("Roll, visit or wait.".into());
                };
                self.waited += if flaw == "merges wrongly" { 1 } else { ticks };
                host.same_step();
            }
        }
        host.say(format!("Total {}.", self.total));
        Ok(())
    }

    fn status(&self) -> Status {
        Status::new(format!("total {}", self.total))
    }

    fn observe(&self) -> impl serde::Serialize {
        // A pair cannot be the key of a JSON object.
        let pair = (self.flaw == "observes no JSON").then_some(((1, 2), 3));
        pair.into_iter().collect::<std::collections::BTreeMap<_, _>>()
    }

    fn choices(&self) -> Vec<String> {
        match self.flaw.as_str() {
            "offers nonsense" if self.total > 9 => vec!["roll".into(), "fly".into()],
            "dead end" if self.total > 9 => Vec::new(),
            _ => ["roll", "visit", "wait 2", "wait 3"].map(String::from).into(),
        }
    }

    fn check(&self) -> Result<(), Refusal> {
        if self.flaw == "too strict" && self.total > 9 { Err("too many".into()) } else { Ok(()) }
    }

    fn merge(earlier: &str, later: &str) -> Option<String> {
        Some(format!("wait {}", ticks(earlier)? + ticks(later)?))
    }

    fn unfold(command: &str) -> Vec<(String, Duration)> {
        let (piece, times) = ticks(command).map_or((command, 1), |ticks| ("wait 1", ticks));
        vec![(piece.to_owned(), Duration::from_millis(10)); times as usize]
    }
}

#[derive(Default)]
pub struct Board {
    heard: Vec<Event>,
}

impl Screen<Tally> for Board {
    fn new(_: &Tally) -> Self {
        Self::default()
    }

    fn keys(&self, game: &Tally, keys: &mut Keys) {
        keys.offer(ROLL);
        if game.flaw == "undeclared action" {
            keys.offer(SECRET);
        }
    }

    fn handle(&mut self, game: &Tally, event: Event, ui: &mut Ui) {
        match event {
            Event::Action(ROLL) => {
                ui.play("roll");
                ui.wake_in(Duration::from_secs(1));
            }
            Event::Key(_) => assert_ne!(game.flaw, "fears keys"),
            _ => {}
        }
        self.heard.push(event);
    }

    fn draw(&mut self, game: &Tally, canvas: &mut Canvas) {
        if game.flaw == "assumes 80 columns" {
            canvas.buffer()[(79, 0)].set_char('|');
        }
        let heard = self
            .heard
            .iter()
            .map(|event| format!("{event:?}").split('(').next().unwrap().to_owned());
        canvas.paragraph(canvas.area(), &heard.collect::<Vec<_>>().join(" "), Role::Text);
    }
}
