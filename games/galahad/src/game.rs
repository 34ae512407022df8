//! The playthrough: a world, the vows and any tournament, and the moves that change them.

use std::time::Duration;

use diskette_shared::{Fact, Game, Host, Info, Outcome, Refusal, Request, Setup, Status, Tone};
use serde::{Deserialize, Serialize};

use crate::{
    command::{self, Command, Hold},
    guide::{self, Guide, Walk},
    screen::View,
    sounds,
    space::Heading,
    time::{SECOND, Ticks, clock},
    tournament::{Phase, Tournament},
    vows::Vows,
    words,
    world::{Cause, News, Steering, World},
};

/// How much play one undo takes back.
const UNDO_STEP: Ticks = 3 * SECOND;
/// The longest that one `go` walks for.
const LONGEST_WALK: Ticks = 30 * SECOND;

/// A game of Galahad and the Holy Grail.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Galahad {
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
        let mut game = Self {
            world: World::new(luck, forced.unwrap_or(Steering::Hold)),
            auto_steering: forced.is_none(),
            began_simple: setup.get("form") == "simple",
            vows: Vows::default(),
            tournament: Tournament::agreed(setup.get("tournament"), setup.get("players"))?,
        };
        if game.began_simple {
            game.world.changes.select();
        }
        host.say(format!("Sir Gawain says: \"{}\"", words::SPEECH.join(" ")));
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
                self.obey(command, host)?;
                self.report(host);
                // A step of undo begins with whichever move holds one of the clock's round times.
                let ended = self.world.ticks;
                if ended > began && began.next_multiple_of(UNDO_STEP) >= ended {
                    host.same_step();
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

    /// A new game is always in the full form, and keeps only a steering that the player forced.
    pub(crate) fn reset(&self) -> Request {
        let forced = ("steering".to_owned(), self.world.steering.name().to_owned());
        Request::NewGameWith(if self.auto_steering { Vec::new() } else { vec![forced] })
    }

    pub(crate) fn phase(&self) -> Phase {
        self.tournament.as_ref().map_or(Phase::Playing, |tournament| tournament.phase)
    }

    /// Whether nobody has yet ridden out, so that vows and tournaments can still be agreed.
    pub(crate) fn is_before_play(&self) -> bool {
        self.world.ticks == 0 && self.tournament.as_ref().is_none_or(|agreed| agreed.player == 1)
    }

    fn obey(&mut self, command: Command, host: &mut Host) -> Result<(), Refusal> {
        let (before_play, waiting) = (self.is_before_play(), self.phase() == Phase::HandOver);
        match command {
            // A hand-over may fall in the middle of a move. The rest of it then passes for nothing,
            // and so must the later pieces when a replay cuts that move up.
            Command::Hold(_) if waiting => host.same_step(),
            Command::Hold(Hold { heading, ticks }) => {
                for _ in 0..ticks {
                    self.tick(heading);
                }
            }
            Command::Steer(steering) => {
                (self.world.steering, self.world.knight.brink) = (steering, None);
                host.same_step();
                host.say(words::steering(steering));
            }
            Command::Ready => {
                let tournament = self.tournament.as_mut().filter(|_| waiting);
                let tournament = tournament.ok_or("Nobody is waiting for the controls.")?;
                tournament.phase = Phase::Playing;
                host.say(format!("Player {} has the controls.", tournament.player));
            }
            _ if waiting => return Err("The next player must first type: ready".into()),
            Command::Go(destination) => self.go(&destination, host)?,
            Command::Drop(named) => {
                let held = self.world.knight.holding.ok_or("You hold nothing.")?;
                if !named.is_empty() && !guide::is_called(held.name(), &named) {
                    return Err(format!("What you hold is the {}.", words::object(held)).into());
                }
                self.world.drop_held();
                host.same_step();
            }
            Command::Dare => {
                self.world.knight.brink.as_mut().ok_or("Nothing is holding you back.")?.dared =
                    true;
                host.same_step();
            }
            Command::Start if self.world.knight.is_alive() => self.world.die(Cause::Start),
            Command::Start => return Err("You are dead already. Wait, and you will wake.".into()),
            Command::Select if self.world.changes.is_simple() => {
                host.no_move();
                host.say("This is the simple form already.");
            }
            Command::Select => {
                self.world.changes.select();
                host.sound(sounds::SELECT);
                host.say(words::SELECTED);
            }
            Command::Swear(..) | Command::Withdraw(_) | Command::Tournament { .. }
                if !before_play =>
            {
                return Err("That must be settled before the first step of a game.".into());
            }
            Command::Swear(vow, terms) => {
                self.vows.swear(vow, &terms)?;
                host.say(format!("You swear to {}.", self.vows.wording(vow)));
            }
            Command::Withdraw(vow) => {
                self.vows.withdraw(vow)?;
                host.say("You think better of it.");
            }
            Command::Tournament { contest, players } => {
                self.tournament = Tournament::agreed(&contest, &players)?;
                host.say(words::terms(self.tournament.as_ref()));
            }
            Command::Declare => self.end_turn(true, host)?,
            Command::Yield => self.end_turn(false, host)?,
            Command::Look | Command::Facts | Command::Map | Command::Help | Command::Reset => {
                host.no_move()
            }
        }
        Ok(())
    }

    fn tick(&mut self, stick: Option<Heading>) {
        if self.phase() == Phase::Playing {
            let lives = self.world.lives;
            self.world.tick(stick);
            if let Some(tournament) = &mut self.tournament {
                tournament.tick(self.world.lives > lives);
            }
        }
    }

    fn go(&mut self, destination: &str, host: &mut Host) -> Result<(), Refusal> {
        let mut guide = Guide::to(&self.world, destination)?;
        let mut sticks = Vec::new();
        // One tick passes even if he is there already, so that this is always a move.
        for _ in 0..LONGEST_WALK {
            let stick = guide.heading(&self.world);
            self.tick(stick);
            sticks.push(stick);
            let eventful = self.world.news.iter().any(|news| !news.is_background());
            if eventful || guide.has_arrived() || self.phase() != Phase::Playing {
                break;
            }
        }
        host.cue(Walk(sticks));
        if guide.has_arrived() && self.world.news.iter().all(|news| news.is_background()) {
            host.say("You are as near as you can walk.");
        }
        Ok(())
    }

    fn end_turn(&mut self, reached: bool, host: &mut Host) -> Result<(), Refusal> {
        let tournament = self.tournament.as_mut().ok_or("There is no tournament.")?;
        if tournament.contest.is_shared() && !reached {
            return Err("A shared game goes on until someone declares the goal reached.".into());
        }
        tournament.end_turn(reached);
        host.sound(sounds::HERALD);
        if tournament.phase == Phase::HandOver {
            self.world = World::new(self.world.luck, self.world.steering);
            if self.began_simple {
                self.world.changes.select();
            }
        }
        Ok(())
    }

    /// Turns what has happened into words, sounds and cues.
    fn report(&mut self, host: &mut Host) {
        let mut heard = Vec::new();
        for news in std::mem::take(&mut self.world.news) {
            // A long move would otherwise play all of its footfalls at once.
            for sound in sounds::of(news) {
                if !heard.contains(&sound) {
                    heard.push(sound);
                    host.sound(sound);
                }
            }
            if let Some((tone, words)) = words::tell(news) {
                host.say_as(tone, words);
            }
            if news == News::GrailHome {
                host.say_as(Tone::Plain, words::account(self));
            }
            host.cue(news);
        }
    }
}
