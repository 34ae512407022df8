//! The game as the launcher sees it.

use std::time::Duration;

use diskette_shared::{
    Fact, Game, Host, Info, Outcome, Refusal, Request, Screen, Setup, Status, Tone, text,
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    command::{Command, Errand, Move},
    export, info,
    rules::{Cast, Casting, Omen, Stage, Subject, Wording, journal},
    screen::{Lobby, Table},
    words::{book, choose_words, lines, share, spelt, verdict},
};

/// One casting of the runes. See the [crate's front page](crate) for an example.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RuneCaster {
    pub(crate) casting: Casting,
}

impl Game for RuneCaster {
    const INFO: Info = info::INFO;
    type Screen = Table;

    fn start(setup: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        let mut cast = draw(setup, host)?;
        if !setup.is_seeded() {
            // With nothing to steer away from, the cast is just what its seed deals.
            let has_entries = host.consult(|shelf, _| Ok(!journal::is_empty(shelf)?));
            let steered = has_entries.unwrap_or(false);
            cast.wording = Some(Wording { steered, ..Wording::default() });
        }
        host.say_as(Tone::Heading, Self::INFO.title());
        host.say(lines::opening(&cast));
        Ok(Self { casting: Casting::new(cast) })
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        match command.parse()? {
            Command::Move(step) => self.make(step, host),
            Command::Errand(errand) => self.run(&errand, host),
            Command::Note(number, words) => annotate(number, &words, host),
        }
    }

    fn status(&self) -> Status {
        let casting = &self.casting;
        let stones = spelt(casting.size(), "stone");
        if casting.is_finished() {
            let order = casting.cast().reading_order();
            let lead = casting.cast().lead().map_or("", |stone| &stone.rune.lore().called);
            let fair = order.iter().filter(|stone| stone.meaning().omen == Omen::Fair).count();
            let verdict = verdict(casting.cast());
            let summary = match casting.size() {
                1 => format!("{verdict} of {stones}, {lead}"),
                _ => format!("{verdict}, led by {lead}"),
            };
            return Status::new(summary)
                .finish(Outcome::Ended)
                .share(share(casting.cast()))
                .fact(Fact::highest("fair omens in one cast", fair as i64));
        }
        Status::new(match casting.stage() {
            Stage::Chosen => format!("{stones} in hand"),
            Stage::Throwing => format!("{stones}, {} thrown", casting.on_cloth().len()),
            _ => format!("{stones}, {} read", casting.read()),
        })
    }

    fn observe(&self) -> impl Serialize {
        let casting = &self.casting;
        let stones = casting.on_cloth().iter().map(|&stone| {
            json!({
                "rune": casting.shows(stone).then(|| &stone.rune.lore().title),
                "row": stone.square.row,
                "column": stone.square.column,
                "angle": stone.angle,
                "lie": stone.lie(),
                "face_up": stone.face_up,
                "importance": stone.square.importance() as u8,
                "order": casting.page_of(stone),
                "norn": casting.cast().norn_of(stone),
            })
        });
        json!({
            "question": casting.cast().question,
            "about": casting.cast().subject(),
            "spread": casting.cast().spread,
            "stones": stones.collect::<Vec<_>>(),
            "in_hand": casting.in_hand(),
            "read": casting.read(),
            "reading": matches!(casting.stage(), Stage::Reading(_)).then(|| casting.page()),
        })
    }

    fn choices(&self) -> Vec<String> {
        let choices: &[&str] = match self.casting.stage() {
            Stage::Chosen | Stage::Throwing => &["throw", "throw all"],
            _ if self.casting.is_finished() => &["again"],
            _ => &["next"],
        };
        let mut choices: Vec<_> = choices.iter().map(ToString::to_string).collect();
        if self.casting.stage() == Stage::Chosen && self.casting.cast().subject().is_none() {
            choices.extend(Subject::ALL.map(|subject| format!("about {}", subject.id())));
        }
        choices
    }

    fn describe(&self) -> String {
        lines::prompt(&self.casting)
    }

    fn recap(&self) -> String {
        let parts = [Some(lines::cloth(&self.casting)), lines::page(&self.casting)];
        parts.into_iter().flatten().chain([self.describe()]).collect::<Vec<_>>().join("\n")
    }

    fn check(&self) -> Result<(), Refusal> {
        self.casting.check()
    }

    /// A replay lingers on each page, so that it can be read.
    fn unfold(command: &str) -> Vec<(String, Duration)> {
        let seconds = match command.parse() {
            Ok(Command::Move(Move::Throw(_) | Move::About(_)) | Command::Note(..)) => 1,
            _ => 6,
        };
        vec![(command.to_owned(), Duration::from_secs(seconds))]
    }

    fn lobby() -> Option<Box<dyn Screen<()>>> {
        Some(Box::new(Lobby::new(&())))
    }
}

impl RuneCaster {
    fn make(&mut self, step: Move, host: &mut Host) -> Result<(), Refusal> {
        let casting = &mut self.casting;
        let was_finished = casting.is_finished();
        match step {
            Move::Ask(question) => {
                casting.ask(&question)?;
                let asked = lines::question(casting.cast());
                host.say(asked.as_deref().unwrap_or("You keep your question to yourself."));
            }
            Move::About(subject) => {
                casting.name_subject(subject)?;
                host.say(match subject {
                    Some(subject) => format!("The stones will speak of {subject}."),
                    None => "The stones will speak of whatever they like.".to_owned(),
                });
            }
            Move::Throw(most) => {
                for stone in casting.throw(most)?.to_vec() {
                    host.say(lines::fall(casting, stone));
                }
            }
            Move::Next => {
                if casting.stage() == Stage::Fallen {
                    settle_words(casting, host);
                }
                casting.next()?;
            }
            Move::Back => casting.back()?,
            Move::Reread(page) => casting.reread(page)?,
        }
        if let Some(page) = lines::page(casting) {
            host.say(page);
        }
        if casting.is_finished() && !was_finished {
            self.close(host);
        }
        Ok(())
    }

    /// The game ends with the last stone, so the closing is said at once.
    fn close(&self, host: &mut Host) {
        let cast = self.casting.cast();
        host.say(lines::closing(cast));
        // A journal that cannot be opened must not cost the player the end of the reading.
        let news = match host.consult(|shelf, _| journal::record(shelf, cast)) {
            Ok(number) => format!("This is cast {number} in your journal."),
            Err(why) => format!("This cast could not go into your journal. {why}"),
        };
        host.say_as(Tone::Aside, news);
    }

    fn run(&self, errand: &Errand, host: &mut Host) -> Result<(), Refusal> {
        host.no_move();
        match *errand {
            Errand::Again | Errand::Export(_, None) if !self.casting.is_finished() => {
                return Err("Hear this cast to its end first.".into());
            }
            Errand::Again => host.request(Request::NewGame),
            Errand::Help => host.request(Request::Help),
            Errand::Look => host.say(lines::cloth(&self.casting)),
            Errand::History => host.say(text::without_markup(book::HISTORY)),
            Errand::Book(rune) => host.say(rune.map_or_else(lines::contents, lines::book_page)),
            Errand::Journal(None) => list_journal(host)?,
            Errand::Journal(Some(number)) => {
                let record = host.consult(|shelf, _| journal::find(shelf, number)?.read(shelf))?;
                host.say(lines::whole(&record.cast, record.note.as_ref()));
            }
            Errand::Export(format, None) => {
                host.request(export::request(self.casting.cast(), None, format));
            }
            Errand::Export(format, Some(number)) => {
                let record = host.consult(|shelf, _| journal::find(shelf, number)?.read(shelf))?;
                host.request(export::request(&record.cast, record.note.as_ref(), format));
            }
        }
        Ok(())
    }
}

/// The Norns take three stones, however many would be scattered.
fn draw(setup: &Setup, host: &mut Host) -> Result<Cast, Refusal> {
    if setup.get(info::SPREAD) == info::NORNS {
        return Ok(Cast::for_the_norns(host.dice("norns")));
    }
    let stones = setup.get(info::STONES).parse().map_err(|_| "Cast 1, 3 or 9 stones.")?;
    Ok(Cast::draw(stones, host.dice("bag")))
}

/// Chooses the words as the reading begins.
fn settle_words(casting: &mut Casting, host: &mut Host) {
    let cast = casting.cast();
    let Some(wording) = &cast.wording else { return };
    let mut picks = None;
    if wording.steered {
        // A journal that cannot be opened only fails to steer.
        picks = host.consult(|shelf, _| Ok(choose_words(cast, &journal::recent(shelf)?))).ok();
    }
    casting.keep_words(picks.unwrap_or_else(|| choose_words(cast, &[])));
}

fn annotate(number: usize, words: &str, host: &mut Host) -> Result<(), Refusal> {
    let had_note = host.consult(|shelf, _| {
        let entry = journal::find(shelf, number)?;
        let had_note = entry.read(shelf)?.note.is_some();
        entry.annotate(shelf, words)?;
        Ok(had_note)
    })?;
    host.say(match (words.is_empty(), had_note) {
        (true, false) => return Err(format!("Cast {number} has no note to rub out.").into()),
        (true, true) => format!("The note on cast {number} is rubbed out."),
        (false, false) => format!("That is noted under cast {number}."),
        (false, true) => format!("That is noted under cast {number}, in place of the old note."),
    });
    Ok(())
}

fn list_journal(host: &mut Host) -> Result<(), Refusal> {
    let list: Vec<String> = host.consult(|shelf, _| {
        let entries = journal::entries(shelf)?.into_iter();
        Ok(entries.map(|it| format!("{}. {}", it.number, lines::entry(&it.read(shelf)))).collect())
    })?;
    if list.is_empty() {
        host.say("The journal is empty. A cast goes into it once its last stone is read.");
    } else {
        host.say(list.join("\n"));
        host.say(
            "Type journal and a number to reread a cast, or note, a number and what came to pass.",
        );
    }
    Ok(())
}
