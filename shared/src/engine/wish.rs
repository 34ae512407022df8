//! What a screen or a typed line can ask for.

use super::{Card, Tune};
use crate::{Action, Refusal, Request, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wish {
    Move(String),
    /// A typed line that has not been read yet.
    Line(String),
    Undo(u64),
    Redo(u64),
    Request(Request),
    Lobby,
    Resume,
    PickFile(String),
    Sound(Tune),
    ToggleSound,
    /// One of the [launcher's own keys](super::house) was pressed.
    House(Action),
    /// Something to tell the player outside the transcript.
    Notice(String),
}

impl From<Request> for Wish {
    fn from(request: Request) -> Self {
        match request {
            Request::Undo => Self::Undo(1),
            Request::Redo => Self::Redo(1),
            request => Self::Request(request),
        }
    }
}

impl Wish {
    /// The words that start with a slash, as `/help` lists them.
    pub const SLASH_WORDS: &str = "\
/help\tthis page
/undo [N]\ttake back a step, or N of them
/redo [N]\tplay them again
/save NAME\tkeep a named copy (every move is saved anyway)
/restore NAME\tgo on from a named copy, in a new slot
/new\tstart again, in a new slot
/quit\tsave and leave";

    /// Reads a typed line: it is for the launcher, or else it is a move.
    pub fn hear(line: &str, card: &Card) -> Result<Self, Refusal> {
        let line = line.trim();
        if line.eq_ignore_ascii_case("quit") || (line.eq_ignore_ascii_case("q") && !card.hears_q) {
            return Ok(Request::Leave.into());
        }
        let Some(line) = line.strip_prefix('/') else { return Ok(Self::Move(line.to_owned())) };
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        let steps = || match rest.parse() {
            _ if rest.is_empty() => Ok(1),
            Ok(steps) if steps > 0 => Ok(steps),
            _ => Err(format!("/{word} takes a number of steps, such as /{word} 3.")),
        };
        let name = || match rest {
            "" => Err(format!("/{word} needs a name, such as /{word} before-the-dragon.")),
            name => Ok(name.to_owned()),
        };
        Ok(match word.as_str() {
            "undo" => Self::Undo(steps()?),
            "redo" => Self::Redo(steps()?),
            "save" => Request::Save(name()?).into(),
            "restore" => Request::Restore(name()?).into(),
            "help" | "?" => Request::Help.into(),
            "new" => Request::NewGame.into(),
            "quit" | "q" => Request::Leave.into(),
            _ => {
                let word = text::fit(&word.chars().take(40).collect::<String>(), 24);
                let known = "/help, /undo, /redo, /save, /restore, /new and /quit";
                return Err(format!("There is no /{word}. The launcher knows {known}.").into());
            }
        })
    }
}
