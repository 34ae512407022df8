//! Wizard's Castle, after Joseph R. Power's game of 1980, for the Diskette launcher.
//!
//! ```
//! use diskette_shared::{Headless, Setup};
//! use diskette_wizards_castle::WizardsCastle;
//!
//! let mut table = Headless::<WizardsCastle>::start(Setup::new(7).set("hero", "quick"))?;
//! table.play("lamp south")?;
//! assert_eq!(table.observe()["turn"], 3);
//! # Ok::<(), diskette_shared::Refusal>(())
//! ```
//!
//! The rules roll dice and report what happened as plain data. The words, the sounds and the
//! screen each make their own use of that report, and none of them can change the game.

mod info;
mod observe;
mod rules;
mod screen;
mod sounds;
mod words;

use diskette_shared::{Fact, Game, Host, Info, Refusal, Request, Setup, Status, Tone};
use serde::Serialize;

pub use rules::WizardsCastle;
use rules::{Command, Ending, Named, Objection, Phase, Plan, Query, Utterance};
use words::{Figures, Narrator};

impl Game for WizardsCastle {
    const INFO: Info = info::INFO;
    type Screen = screen::CastleScreen;

    fn start(setup: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        let plan = Plan::named(setup.get("castle")).unwrap_or_default();
        let mut game = Self::new(plan, setup.get("reveal") == "on", &mut Narrator::new(host));
        host.say(words::PROLOGUE);
        if setup.get("hero") == "quick" {
            game.make_move(Command::Quick, host)?;
        }
        Ok(game)
    }

    fn play(&mut self, line: &str, host: &mut Host) -> Result<(), Refusal> {
        match Utterance::read(line, self.phase) {
            Ok(Utterance::Command(command)) => self.make_move(command, host),
            Ok(Utterance::Query(query)) => self.reply(query, host),
            Err(misread) => Err(words::misreading(self, misread, line)),
        }
    }

    fn status(&self) -> Status {
        let mut status = Status::new(words::summary(self));
        if let Some(ending) = self.ending() {
            status = status.finish(ending.outcome()).share(words::share(self, ending));
            if let Some(score) = self.score() {
                status = status.fact(Fact::highest("score", score.into()));
            }
            if ending == Ending::Won {
                status = status
                    .fact(Fact::lowest("turns to win", self.turn.into()))
                    .fact(Fact::highest("gold carried out", self.hero.gold.into()))
                    .fact(Fact::highest("treasures carried out", self.hero.treasures.len() as i64));
            }
            status = status.fact(Fact::highest("creatures slain", self.slain.into()));
        }
        if self.chart.revealed { status.unrecorded() } else { status }
    }

    fn observe(&self) -> impl Serialize {
        observe::observe(self)
    }

    fn choices(&self) -> Vec<String> {
        self.commands_and_shortcuts().iter().map(Command::to_string).collect()
    }

    fn describe(&self) -> String {
        words::describe(self)
    }

    fn sketch(&self) -> String {
        words::sketch(self)
    }

    fn recap(&self) -> String {
        format!("{}\n{}", words::look(self), words::describe(self))
    }

    fn check(&self) -> Result<(), Refusal> {
        self.flaw().map_or(Ok(()), |flaw| Err(flaw.into()))
    }
}

impl WizardsCastle {
    fn make_move(&mut self, command: Command, host: &mut Host) -> Result<(), Refusal> {
        let was_at_gate = matches!(self.phase, Phase::Gate(_));
        let before = Figures::of(self);
        let mut narrator = Narrator { host, wordings: std::mem::take(&mut self.wordings) };
        let result = self.obey(command, &mut narrator);
        self.wordings = narrator.wordings;
        result.map_err(|why| words::objection(self, why))?;
        match self.phase {
            Phase::Gate(_) => {}
            _ if was_at_gate => {
                host.say_as(Tone::Aside, words::first_status(self));
                host.say(words::quest(self.plan));
            }
            Phase::Over(ending) => {
                if ending == Ending::Left {
                    host.ask_first(words::LEAVE_WITHOUT_THE_ORB);
                }
                let tone = if ending == Ending::Won { Tone::Good } else { Tone::Bad };
                host.say_as(tone, words::verdict(ending));
                for paragraph in words::account(self) {
                    host.say(paragraph);
                }
                host.sound(sounds::of_ending(ending));
            }
            _ => {
                if let Some(changes) = words::changes(&before, self) {
                    host.say_as(Tone::Aside, changes);
                }
            }
        }
        Ok(())
    }

    fn reply(&self, query: Query, host: &mut Host) -> Result<(), Refusal> {
        host.no_move();
        let refuse = |why| words::objection(self, why);
        match query {
            Query::Map(level) => {
                let here = self.position().ok_or(Objection::CannotSeeMap).map_err(refuse)?;
                let level = level.unwrap_or(here.level());
                self.require_inside(here.at_level(level)).map_err(refuse)?;
                host.say(words::level_in_words(self, here, level));
            }
            Query::Route(goal) => match self.course(goal) {
                Ok(course) => host.say(words::route_in_words(self, &course)),
                Err(Objection::AlreadyThere) => {
                    host.say(refuse(Objection::AlreadyThere).to_string())
                }
                Err(why) => return Err(refuse(why)),
            },
            Query::Look => host.say(words::look(self)),
            Query::Status => host.say(words::status(self)),
            Query::Where => host.say(words::whereabouts(self)),
            Query::Pack => host.say(words::pack(self)),
            Query::Help => host.say(info::spoken_help()),
            Query::NewGame if self.ending().is_some() => host.request(Request::NewGame),
            Query::NewGame => {
                return Err("This game is not over. To start another beside it, type /new.".into());
            }
        }
        Ok(())
    }
}
