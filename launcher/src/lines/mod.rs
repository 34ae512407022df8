//! The line modes: `--plain` for people and `--json` for programs.

mod game;
mod menu;
pub mod replay;

use diskette_shared::Remark;

use self::{game::Conversation, menu::Choice};
use crate::{
    context::Context, effect::Effect, environment::Interface, failure::Failure, input::Input,
    open_slot::OpenGame, words,
};

/// The numbered menu and the game that it has chained to, or one game alone.
pub struct Lines {
    has_menu: bool,
    game: Option<Conversation>,
    ending: Option<Result<(), Failure>>,
}

impl Lines {
    /// Opens with a game, or else with the menu.
    pub fn open(context: &mut Context, game: Option<OpenGame>) -> Result<Self, Failure> {
        let mut lines = Self { has_menu: game.is_none(), game: None, ending: None };
        match game {
            Some(game) => lines.begin(context, game),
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
            (Input::Line(line), None) => match menu::obey(context, &line) {
                Choice::Stay => {}
                Choice::Quit => self.ending = Some(Ok(())),
                Choice::Play(game) => {
                    say(context, "Type /help for help, or quit to save and come back to the menu.");
                    self.begin(context, *game);
                }
            },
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

    fn begin(&mut self, context: &mut Context, game: OpenGame) {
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
        if !self.has_menu {
            self.ending = Some(ending);
            return;
        }
        if let Err(failure) = ending {
            say(context, &failure.to_string());
        }
        menu::read_out(context);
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

/// What the game said, and then what its screen would show, a paragraph to a line.
fn prose(said: &[Remark], situation: &str) -> String {
    let paragraphs = said.iter().map(Remark::text).chain([situation]);
    paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n")
}
