//! The line modes: `--plain` for people and `--json` for programs.

mod game;
mod menu;
pub mod replay;

use diskette_shared::{Outcome, Remark, engine::Playthrough};
use serde::Serialize;
use serde_json::value::RawValue;

use self::{
    game::Conversation,
    menu::{Choice, Menu},
};
use crate::{
    codes::{Handout, Opened},
    context::Context,
    driver::{Offer, Playing},
    effect::Effect,
    environment::Interface,
    failure::Failure,
    input::Input,
    open_slot::OpenGame,
    words,
};

/// The numbered menu and the game that it has chained to, or one game alone.
pub struct Lines {
    menu: Option<Menu>,
    game: Option<Conversation>,
    ending: Option<Result<(), Failure>>,
}

impl Lines {
    /// Opens with a game or a recording, or else with the menu.
    pub fn open(
        context: &mut Context,
        opened: Option<Opened>,
        has_menu: bool,
    ) -> Result<Self, Failure> {
        let menu = if has_menu || opened.is_none() { Some(Menu::default()) } else { None };
        let mut lines = Self { menu, game: None, ending: None };
        match opened {
            Some(opened) => lines.show(context, opened),
            None if context.environment.interface == Interface::Json => {
                return Err(Failure::usage("The menu has no JSON form. Name a game."));
            }
            None => menu::read_out(context),
        }
        Ok(lines)
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) {
        match (input, &mut self.game) {
            (Input::Line(line), Some(game)) => {
                let answered = context.guard().run(game.title(), || game.answer(&line, context));
                match answered {
                    Ok(true) => {}
                    stopped => self.leave(context, stopped.map(drop)),
                }
            }
            (Input::Line(line), None) => {
                match self.menu.as_mut().map(|menu| menu.obey(context, &line)) {
                    Some(Choice::Stay) | None => {}
                    Some(Choice::Quit) => self.ending = Some(Ok(())),
                    Some(Choice::Open(opened)) => self.show(context, opened),
                }
            }
            (Input::File(file), None) => Menu::take_file(context, &file),
            (Input::ProgramEnded(ending), None) => {
                if let Err(why) = ending {
                    say(context, &why);
                }
                menu::read_out(context);
            }
            // The rest is for a screen.
            _ => {}
        }
    }

    fn show(&mut self, context: &mut Context, opened: Opened) {
        let (game, export) = match opened {
            Opened::Game(game) => return self.begin(context, *game),
            Opened::Recording(opener, export) => (opener.game, *export),
        };
        let style = replay::Style::of(context);
        let told = context.guard().run(game.title(), || {
            replay::tell(game, export, style, |text| {
                print(context, text);
                true
            })
        });
        match (told, &self.menu) {
            (Ok(()), Some(_)) => say(context, "\nThe replay ends there. You are at the menu."),
            (told, _) => self.leave(context, told),
        }
    }

    fn begin(&mut self, context: &mut Context, game: OpenGame) {
        if self.menu.is_some() {
            say(context, "Type /help for help, or quit to save and come back to the menu.");
        }
        let game = self.game.insert(Conversation::new(game));
        if let Err(failure) = context.guard().run(game.title(), || game.greet(context)) {
            self.leave(context, Err(failure));
        }
    }

    /// After a failure the game is dropped, so that the last state that was told stays the save.
    fn leave(&mut self, context: &mut Context, ending: Result<(), Failure>) {
        if let Some(game) = self.game.take()
            && ending.is_ok()
        {
            game.close(context);
        }
        if self.menu.is_none() {
            self.ending = Some(ending);
            return;
        }
        if let Err(failure) = ending {
            say(context, &failure.to_string());
        }
        self.menu = Some(Menu::default());
        menu::read_out(context);
    }

    pub fn offers(&self, context: &Context) -> Vec<Offer> {
        match (&self.game, &self.menu) {
            (Some(game), _) => game.offers(),
            (None, Some(menu)) => menu.offers(context),
            (None, None) => Vec::new(),
        }
    }

    pub fn sketch(&self) -> String {
        self.game.as_ref().map(|game| game.open.playthrough.sketch()).unwrap_or_default()
    }

    pub fn playing(&self) -> Option<Playing> {
        let open = &self.game.as_ref()?.open;
        Some(Playing { game: open.playthrough.info().id(), slot: open.slot.name() })
    }

    /// How the session has ended, if it has.
    pub fn take_ending(&mut self) -> Option<Result<(), Failure>> {
        self.ending.take()
    }

    pub fn close(self, context: &mut Context) {
        if let Some(game) = self.game {
            game.close(context);
        }
        Self::pass_on_news(context);
    }

    pub fn pass_on_news(context: &mut Context) {
        context.check_on_saving();
        context.pass_on_notices();
    }
}

/// Prints, after any warning that is due.
fn print(context: &mut Context, text: String) {
    Lines::pass_on_news(context);
    context.effects.push(Effect::Print(text));
}

fn say(context: &mut Context, words: &str) {
    print(context, words::printable(words, context.config.ascii));
}

/// A game's result and its deal's code, or with `whole` the code of all of it, for which the player
/// types `command`.
fn sharing(
    context: &mut Context,
    handout: &Handout,
    whole: bool,
    command: &str,
) -> Result<String, Failure> {
    if whole {
        let code = handout.whole_game(context)?;
        let copied = copy(context, &code);
        return Ok(words::joined(&[&format!("The code of the whole game:\n{code}"), copied]));
    }
    let result = handout.card.as_ref().map_or("", |card| &card.words);
    let copied = copy(context, if result.is_empty() { &handout.deal } else { result });
    let mut deal = String::new();
    if !result.contains(&handout.deal) && (result.is_empty() || !context.environment.clipboard) {
        deal = format!("The code of the same deal:\n{}", handout.deal);
    }
    let more = format!("For a code with every move, type {command}.");
    Ok(words::joined(&[result, &deal, copied, handout.caveat.unwrap_or_default(), &more]))
}

/// Copies text if there is a clipboard, and returns what to say of that.
fn copy(context: &mut Context, text: &str) -> &'static str {
    if context.copy(text) { "That is on the clipboard now." } else { "" }
}

/// One line of `--json`.
#[derive(Serialize)]
struct Answer<'a> {
    text: &'a str,
    state: Box<RawValue>,
    choices: Vec<String>,
    outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    /// In a replay, the move that was made.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    command: Option<&'a str>,
}

impl<'a> Answer<'a> {
    fn of(game: &Playthrough, text: &'a str) -> Result<Self, Failure> {
        let outcome = game.save.status.outcome();
        Ok(Self {
            text,
            state: game.observe()?,
            choices: game.choices(),
            outcome,
            error: None,
            command: None,
        })
    }

    fn line(&self, ascii: bool) -> Result<String, Failure> {
        let json = serde_json::to_string(self).map_err(|why| why.to_string())?;
        Ok(words::printable_json(json, ascii))
    }
}

/// What the game said, and then what its screen would show, a paragraph to a line.
fn prose(said: &[Remark], situation: &str) -> String {
    let paragraphs = said.iter().map(Remark::text).chain([situation]);
    paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n")
}
