//! Commands about the playthrough itself, most of which only the launcher can carry out.

use diskette_shared::Request;

use super::Errand;
use crate::{
    parser::Act,
    rules::{Attempt, Balk},
    state::{Ending, Question},
    words::reply,
};

impl Errand<'_> {
    pub(super) fn resign(&mut self) -> Attempt {
        if self.game.ending.is_some() {
            return Err(Balk::Free(reply::OVER.into()));
        }
        self.ask(Question::Resign, self.game.resigning_asked());
        Ok(())
    }

    pub(super) fn answer(&mut self, yes: bool) -> Attempt {
        match self.question {
            Some(Question::Resign) if yes => self.game.finish(Ending::Resigned, self.host),
            Some(Question::Restart) if yes => self.host.request(Request::NewGame),
            Some(_) if !yes => self.host.say(reply::CARRY_ON),
            _ => return Err(Balk::Free(reply::NOBODY_ASKED.into())),
        }
        Ok(())
    }

    pub(super) fn pass_on(&mut self, act: Act) {
        let request = match act {
            Act::Restart if self.game.ending.is_none() => {
                return self.ask(Question::Restart, reply::REALLY_RESTART);
            }
            Act::Restart => Request::NewGame,
            Act::Undo => Request::Undo,
            Act::Redo => Request::Redo,
            Act::Save => Request::Save(self.copy_name()),
            Act::Restore => Request::Restore(self.copy_name()),
            _ => Request::Leave,
        };
        self.host.request(request);
    }

    /// A name is taken as typed, since the parser's words have lost their case and hyphens. With
    /// none, the choice is left to the launcher.
    fn copy_name(&self) -> String {
        let name =
            self.line.split_once(' ').map_or("", |(_, name)| name.trim_matches([' ', '.', '"']));
        if name.eq_ignore_ascii_case("game") { String::new() } else { name.to_owned() }
    }
}
