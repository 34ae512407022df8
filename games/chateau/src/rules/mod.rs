//! The rules that change a game. Nothing here reads what the player typed.

mod dwarf;
mod ending;
mod fight;
mod handling;
mod riddles;
mod start;
mod turn;
mod walking;

pub use fight::{Beat, Blow};

/// Why a command was not carried out.
#[derive(Debug)]
pub enum Balk {
    /// It was tried and came to nothing. The rules of 1983 charge a turn for that.
    Vain(String),
    /// It was never a try, and costs nothing under any rules.
    Free(String),
    /// It needs a noun, or a better one. The next line may answer the question.
    Unclear { question: String, verb: &'static str, noun: String },
}

impl<T: Into<String>> From<T> for Balk {
    fn from(why: T) -> Self {
        Self::Vain(why.into())
    }
}

pub type Attempt<T = ()> = Result<T, Balk>;
