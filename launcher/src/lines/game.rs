//! Playing by lines: one answer for each line in.

use diskette_shared::{
    Tone,
    engine::{Command, Playthrough, SLASH_WORDS, Task},
    text,
};

use super::{Answer, copy, print, prose, sharing};
use crate::{
    context::Context,
    driver::Offer,
    environment::Interface,
    failure::Failure,
    open_slot::OpenGame,
    opener::Opener,
    tasks::{self, Next},
    today::Diaries,
    words,
};

/// Copies that the player does not name are numbered after this.
const COPY: &str = "copy-";
/// How many of its choices stand in for the commands of a game that lists none.
const EXAMPLES: usize = 12;

pub struct Conversation {
    pub open: OpenGame,
    leaving: bool,
    /// The copy that a bare "restore" means.
    last_copy: Option<String>,
    /// The move that the player has just been asked about.
    asked_about: Option<String>,
}

impl Conversation {
    pub fn new(open: OpenGame) -> Self {
        Self { open, leaving: false, last_copy: None, asked_about: None }
    }

    pub fn title(&self) -> &'static str {
        self.open.playthrough.info().title()
    }

    pub fn greet(&mut self, context: &mut Context) -> Result<(), Failure> {
        self.tell(Ok(greeting(&self.open.playthrough)), context)
    }

    /// Answers a line, and says whether the player stays in the game.
    pub fn answer(&mut self, line: &str, context: &mut Context) -> Result<bool, Failure> {
        let answer = match (self.asked_about.take(), words::yes_or_no(line)) {
            (Some(command), Some(true)) => self.make_move(&command, false, context),
            (Some(_), Some(false)) => Ok("You think better of it.".to_owned()),
            _ => {
                let command = Command::parse(line, self.open.playthrough.info());
                command.map_err(Failure::from).and_then(|command| self.obey(command, context))
            }
        };
        self.tell(answer, context)?;
        Ok(!self.leaving)
    }

    pub fn offers(&self) -> Vec<Offer> {
        let game = &self.open.playthrough;
        let choices = match self.asked_about {
            Some(_) => vec!["no".to_owned(), "yes".to_owned()],
            None => game.choices(),
        };
        let mut offers: Vec<_> = choices.iter().map(|choice| Offer::line(choice, choice)).collect();
        let is_decided = game.save.status.outcome().is_some();
        for (label, line, is_offered) in [
            ("next game", "/next", is_decided && game.save.daily.is_some()),
            ("share", "/share", is_decided),
            ("new game", "/new", is_decided),
            ("undo", "/undo", game.save.moves > 0 && !game.save.ironman),
            ("help", "/help", true),
            ("leave", "/quit", true),
        ] {
            if is_offered {
                offers.push(Offer::line(label, line).general());
            }
        }
        offers
    }

    pub fn close(self, context: &mut Context) {
        context.put_away(self.open);
    }

    fn tell(
        &mut self,
        answer: Result<String, Failure>,
        context: &mut Context,
    ) -> Result<(), Failure> {
        let ascii = context.config.ascii;
        let refused = answer.is_err();
        let said = words::printable(&answer.unwrap_or_else(|why| why.to_string()), ascii);
        let game = &mut self.open.playthrough;
        let text = if context.environment.interface == Interface::Json {
            let error = if refused { Some(said.as_str()) } else { None };
            Answer { error, ..Answer::of(game, &said)? }.line(ascii)?
        } else {
            said + "\n"
        };
        self.open.slot.keep(game, context.now());
        print(context, text);
        Ok(())
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Result<String, Failure> {
        let game = &mut self.open.playthrough;
        let news = match command {
            Command::Move(command) => {
                let environment = &context.environment;
                let may_ask = environment.attended && environment.interface == Interface::Plain;
                return self.make_move(&command, may_ask, context);
            }
            Command::Task(task) => return self.perform(task, context),
            Command::Undo(steps) => game.undo(steps)?,
            Command::Redo(steps) => game.redo(steps)?,
        };
        Ok(format!("{news}\n{}", game.recap()).trim_end().to_owned())
    }

    fn make_move(
        &mut self,
        command: &str,
        may_ask: bool,
        context: &mut Context,
    ) -> Result<String, Failure> {
        let game = &mut self.open.playthrough;
        let was_undecided = game.save.status.outcome().is_none();
        let played = if may_ask { game.play_carefully(command) } else { game.play(command) }?;
        if let Some(question) = played.question {
            self.asked_about = Some(command.to_owned());
            return Ok(format!("{question} Type yes or no."));
        }
        let situation =
            if played.commands().next().is_none() { game.describe() } else { String::new() };
        let mut paragraphs = vec![prose(played.said(), &situation)];
        if was_undecided && let Some(share) = words::share(game.info(), &game.save) {
            let same = context.same_game(game.info(), &game.save);
            paragraphs.push(format!("To share: {share}\nThe same game: {same}"));
            paragraphs.push("Type /share for a result with no spoilers, and a code.".to_owned());
            if game.save.daily.is_some() {
                paragraphs.push(match Diaries::read(context).after(context, &game.save) {
                    (_, Some(next)) => {
                        format!("Next on the day's disk is {}. Type /next.", next.title())
                    }
                    (_, None) => {
                        "That is the whole of the day's disk. Type /next for its card.".to_owned()
                    }
                });
            }
        }
        for command in played.commands() {
            paragraphs.push(self.obey(command, context)?);
        }
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        Ok(paragraphs.join("\n"))
    }

    fn perform(&mut self, task: Task, context: &mut Context) -> Result<String, Failure> {
        let OpenGame { playthrough, slot } = &mut self.open;
        let opener = Opener { game: playthrough.dyn_game(), saving: slot.is_saving() };
        let copies = |context: &Context| context.home.highest_numbered(opener.game.id(), COPY);
        let named = if let Task::Copy(name) = &task { Some(name.clone()) } else { None };
        match tasks::perform(context, opener, Some((playthrough, slot)), task)? {
            Next::Say(said) => {
                self.last_copy = named.or(self.last_copy.take());
                Ok(said)
            }
            Next::Switch(next) => {
                context.put_away(std::mem::replace(&mut self.open, *next));
                Ok(greeting(&self.open.playthrough))
            }
            Next::Leave => {
                self.leaving = true;
                slot.flush(playthrough, context.now());
                context.autosaver.flush();
                let all_saved = slot.is_saving() && context.autosaver.trouble().is_none();
                Ok(if all_saved { "Saved. Goodbye." } else { "Goodbye." }.to_owned())
            }
            Next::ShowHelp => Ok(help(playthrough)),
            Next::ShowHandout(handout, whole) => sharing(context, &handout, whole, "/code"),
            Next::ShowDay(card) => Ok(words::joined(&[&card.words, copy(context, &card.words)])),
            Next::NameTheCopy => {
                self.perform(Task::Copy(format!("{COPY}{}", copies(context) + 1)), context)
            }
            Next::ChooseACopy => {
                let name = match (self.last_copy.clone(), copies(context)) {
                    (Some(name), _) => name,
                    (None, 0) => {
                        return Err(
                            "Restore which copy? Give its name; the command `saves` lists them."
                                .into(),
                        );
                    }
                    (None, last) => format!("{COPY}{last}"),
                };
                self.perform(Task::Restore(name), context)
            }
            Next::PlaceFile(paths, name, contents) => {
                Ok(format!("Wrote {}.", paths.write_new(&name, &contents)?))
            }
        }
    }
}

/// The opening words of a new game, or where a resumed one stands.
fn greeting(game: &Playthrough) -> String {
    if game.save.moves == 0 {
        let opening = game.transcript().split(|remark| remark.tone() == Tone::Command).next();
        return prose(opening.unwrap_or_default(), &game.describe());
    }
    let mut recap = game.recap();
    if recap.is_empty() {
        recap = prose(game.latest_words(), "");
    }
    format!("{}, where you left off: {}.\n{recap}", game.info().title(), game.save.status.summary())
}

fn help(game: &Playthrough) -> String {
    let info = game.info();
    let examples: Vec<_> = game.choices().into_iter().take(EXAMPLES).collect();
    let commands = match info.get_commands() {
        "" if !examples.is_empty() => {
            &format!("Some moves that work now: {}.", examples.join(", "))
        }
        listed => listed,
    };
    text::without_markup(&words::joined(&[
        info.get_help(),
        commands,
        "# For the launcher",
        SLASH_WORDS,
    ]))
}
