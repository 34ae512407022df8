//! What each move does to the playthrough.

use diskette_shared::{Host, Refusal, Tone};

use super::Galahad;
use crate::{
    command::{Command, Hold},
    guide::{self, Guide, Walk},
    sounds,
    space::Heading,
    time::{SECOND, Ticks},
    tournament::{Phase, Tournament},
    words,
    world::{Cause, News, World},
};

/// The longest that one `go` walks for.
const LONGEST_WALK: Ticks = 30 * SECOND;

impl Galahad {
    pub(super) fn obey(&mut self, command: Command, host: &mut Host) -> Result<(), Refusal> {
        let (before_play, waiting) = (self.is_before_play(), self.phase() == Phase::HandOver);
        match command {
            // A hand-over may fall in the middle of a move. The rest of it then passes for nothing,
            // and so must the later pieces when a replay cuts that move up.
            Command::Hold(_) if waiting => {}
            Command::Hold(Hold { heading, ticks }) => {
                for _ in 0..ticks {
                    self.tick(heading);
                }
            }
            Command::Steer(steering) => {
                (self.world.steering, self.world.knight.brink) = (steering, None);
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
            }
            Command::Dare => {
                self.world.knight.brink.as_mut().ok_or("Nothing is holding you back.")?.dared =
                    true;
            }
            Command::Chart => {
                self.world.uncharted_journey().ok_or("There is no new journey to mark.")?;
                self.world.chart();
                host.say("You mark this way on the map.");
            }
            Command::Start if self.world.knight.is_alive() => self.world.die(Cause::Start),
            Command::Start => return Err("You are dead already. Wait, and you will wake.".into()),
            Command::Select if self.world.changes.is_simple() => {
                host.no_move();
                host.say("Every door is unlocked already.");
            }
            Command::Select => {
                self.allow_select()?;
                self.world.changes.select();
                host.sound(sounds::SELECT);
                host.say(words::SELECTED);
            }
            Command::Swear(..) | Command::Withdraw(_) | Command::Tournament { .. }
                if !before_play =>
            {
                return Err("That must be settled before the first step of a game.".into());
            }
            Command::Swear(vow, _) if !vow.suits(self.world.changes.quest()) => {
                return Err("That vow has no meaning in the short quest.".into());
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
            let deal = self.world.changes.deal().cloned();
            self.world = World::of_quest(deal, self.world.luck, self.world.steering);
            if self.began_simple {
                self.world.changes.select();
            }
        }
        Ok(())
    }

    /// Turns what has happened into words, sounds and cues.
    pub(super) fn report(&mut self, host: &mut Host) {
        let mut heard = Vec::new();
        for news in std::mem::take(&mut self.world.news) {
            // A long move would otherwise play all of its footfalls at once.
            for sound in sounds::of(news) {
                if !heard.contains(&sound) {
                    heard.push(sound);
                    host.sound(sound);
                }
            }
            if let Some((tone, words)) = words::tell(news, &self.world) {
                host.say_as(tone, words);
            }
            if news == News::GrailHome {
                host.say_as(Tone::Plain, words::account(self));
            }
            host.cue(news);
        }
    }
}
