//! The playthrough: a world, the vows and any tournament, as the launcher sees them.

mod moves;

use std::time::Duration;

use diskette_shared::{Fact, Game, Host, Info, Outcome, Refusal, Request, Setup, Status};
use serde::{Deserialize, Serialize};

use crate::{
    command::{self, Command, Hold},
    guide,
    land::{Deal, Quest},
    screen::View,
    space::Heading,
    time::{SECOND, Ticks, clock},
    tournament::{Phase, Tournament},
    vows::Vows,
    words,
    world::{Steering, World},
};

/// How much play one undo takes back.
const UNDO_STEP: Ticks = 3 * SECOND;
/// How much of the world's time is as much work as an ordinary move, which is one frame.
const ORDINARY_MOVE: Ticks = SECOND / 2;

/// A cue that says a move begins a step of undo, and is no part of the step before.
pub(crate) struct NewStep;

/// A game of Galahad and the Holy Grail.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Galahad {
    #[serde(deserialize_with = "World::restore")]
    pub(crate) world: World,
    /// Whether the screen fits the steering to the terminal.
    pub(crate) auto_steering: bool,
    /// Whether SELECT was pressed from the start, as it must be for each rival in turn.
    began_simple: bool,
    pub(crate) vows: Vows,
    pub(crate) tournament: Option<Tournament>,
}

impl Game for Galahad {
    const INFO: Info = crate::info::INFO;
    type Screen = View;

    fn start(setup: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        let forced = Steering::named(setup.get("steering"));
        let luck = host.dice("wanderings").any() as u32;
        let quest = Quest::named(setup.get("quest"));
        let deal = quest.map(|quest| Deal::new(quest, host.dice("deal").any() as u32));
        let mut game = Self {
            world: World::of_quest(deal, luck, forced.unwrap_or(Steering::Hold)),
            auto_steering: forced.is_none(),
            began_simple: setup.get("form") == "simple",
            vows: Vows::default(),
            tournament: Tournament::agreed(setup.get("tournament"), setup.get("players"))?,
        };
        if game.began_simple {
            game.allow_select()?;
            game.world.changes.select();
        }
        host.say(format!("Sir Gawain says: \"{}\"", words::SPEECH.join(" ")));
        host.say(words::goal(&game.world).join(" "));
        host.say(words::scene(&game.world));
        Ok(game)
    }

    fn play(&mut self, line: &str, host: &mut Host) -> Result<(), Refusal> {
        let mut answer = |words: String| {
            host.no_move();
            host.say(words);
        };
        match Command::parse(line)? {
            Command::Look => answer(words::scene(&self.world)),
            Command::Facts => answer(words::account(self)),
            Command::Map => answer(words::map(&self.world)),
            Command::Help => host.request(Request::Help),
            Command::Reset => host.request(self.reset()),
            _ if self.phase() == Phase::Over => {
                return Err("The tournament is over. For a new game, type: reset".into());
            }
            command => {
                let began = self.world.ticks;
                let is_slight = self.is_slight(&command);
                let waits = matches!(command, Command::Hold(Hold { heading: None, .. }));
                let spot = self.world.knight.body.spot();
                self.obey(command, host)?;
                let is_quiet = self.world.news.iter().all(|news| news.is_background());
                if waits && is_quiet && self.world.knight.body.spot() == spot {
                    host.idle();
                }
                host.weigh(self.world.ticks.saturating_sub(began) / ORDINARY_MOVE);
                self.report(host);
                // A step of undo begins with whichever move holds one of the clock's round times.
                let ended = self.world.ticks;
                if is_slight || (ended > began && began.next_multiple_of(UNDO_STEP) >= ended) {
                    host.same_step();
                } else {
                    host.cue(NewStep);
                }
            }
        }
        Ok(())
    }

    fn status(&self) -> Status {
        let world = &self.world;
        let place = match world.homecoming {
            Some(_) => "the Grail is home".to_owned(),
            None => format!("in the {}", world.knight.body.room.region.title()),
        };
        let status = Status::new(format!("{place}, life {}, {}", world.lives, clock(world.ticks)));
        match (&self.tournament, world.homecoming) {
            (Some(tournament), home) if tournament.phase == Phase::Over => {
                let outcome = if home.is_some() { Outcome::Won } else { Outcome::Ended };
                Status::new(words::verdict(tournament).to_lowercase()).finish(outcome).unrecorded()
            }
            (Some(_), Some(_)) => status.reach(Outcome::Won).unrecorded(),
            (Some(_), None) => status.unrecorded(),
            (None, Some(home)) => {
                let form = if home.simple { " (simple form)" } else { "" };
                status
                    .reach(Outcome::Won)
                    .share(words::share(home.ticks, home.lives))
                    .fact(Fact::quickest(
                        &format!("time taken{form}"),
                        (home.ticks / SECOND).into(),
                    ))
                    .fact(Fact::lowest(&format!("lives used{form}"), home.lives.into()))
            }
            (None, None) => status,
        }
    }

    fn observe(&self) -> impl Serialize {
        words::observe(self)
    }

    fn choices(&self) -> Vec<String> {
        match self.phase() {
            Phase::Over => return Vec::new(),
            Phase::HandOver => return vec!["ready".to_owned()],
            Phase::Playing => {}
        }
        let knight = &self.world.knight;
        let holds = Heading::ALL.map(Some).into_iter().chain([None]);
        let others = [
            ("drop", knight.holding.is_some()),
            ("dare", knight.brink.is_some_and(|brink| !brink.dared)),
            ("declare", self.tournament.is_some()),
        ];
        holds
            .map(|heading| Hold { heading, ticks: 30 }.to_string())
            .chain(guide::destinations(&self.world).into_iter().map(|name| format!("go {name}")))
            .chain(others.into_iter().filter(|&(_, on)| on).map(|(name, _)| name.to_owned()))
            .collect()
    }

    fn describe(&self) -> String {
        match &self.tournament {
            Some(tournament) if tournament.phase != Phase::Playing => words::interval(tournament),
            _ => words::bearings(&self.world),
        }
    }

    fn recap(&self) -> String {
        format!("{}\n{}", words::scene(&self.world), self.describe())
    }

    fn check(&self) -> Result<(), Refusal> {
        self.world.check()?;
        self.vows.check()?;
        self.tournament.as_ref().map_or(Ok(()), Tournament::check)
    }

    fn merge(earlier: &str, later: &str) -> Option<String> {
        command::merge(earlier, later)
    }

    fn unfold(command: &str) -> Vec<(String, Duration)> {
        command::unfold(command)
    }
}

impl Galahad {
    /// The simulation, for the example that finds winning routes.
    #[doc(hidden)]
    pub fn world(&self) -> &World {
        &self.world
    }

    /// A new game is always in the full form. It keeps the quest, and a steering that the player forced.
    pub(crate) fn reset(&self) -> Request {
        let mut options = Vec::new();
        if let Some(quest) = self.world.changes.quest() {
            options.push(("quest".to_owned(), quest.name().to_owned()));
        }
        if !self.auto_steering {
            options.push(("steering".to_owned(), self.world.steering.name().to_owned()));
        }
        Request::NewGameWith(options)
    }

    pub(crate) fn phase(&self) -> Phase {
        self.tournament.as_ref().map_or(Phase::Playing, |tournament| tournament.phase)
    }

    /// Whether nobody has yet ridden out, so that vows and tournaments can still be agreed.
    pub(crate) fn is_before_play(&self) -> bool {
        self.world.ticks == 0 && self.tournament.as_ref().is_none_or(|agreed| agreed.player == 1)
    }

    /// Whether a move takes no time and is too small to be a step of undo by itself.
    fn is_slight(&self, command: &Command) -> bool {
        match command {
            Command::Hold(_) => self.phase() == Phase::HandOver,
            Command::Steer(_) | Command::Drop(_) | Command::Dare | Command::Chart => true,
            _ => false,
        }
    }

    /// Everyone races the short quest on the same terms.
    pub(crate) fn allow_select(&self) -> Result<(), Refusal> {
        if self.world.changes.quest() == Some(Quest::Short) {
            return Err("In the short quest, the door opens only to its key.".into());
        }
        Ok(())
    }
}
