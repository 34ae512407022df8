//! What is opened over a match, and has the keys until it is closed.

use diskette_shared::{
    Canvas, Event, Keys, Role,
    layout::split_top,
    ratatui::layout::{Margin, Rect},
    text,
};

use super::{answer::Answer, clock::Clock, correction::CorrectionForm};
use crate::{
    actions::{NO, SPIN, YES},
    rules::Sight,
    studio::{self, sign},
};

pub enum Dialog {
    /// An answer is being typed, on a clock of its own. The clock for choosing waits here.
    Answer {
        answer: Answer,
        earlier: Option<Clock>,
    },
    Confirm(&'static Question),
    Clue(String),
    Correction(CorrectionForm),
}

/// What a key in a dialog comes to.
pub enum Reply {
    Stay,
    Close,
    Play(String),
}

/// A move that is made only after a yes.
pub struct Question {
    command: &'static str,
    title: &'static str,
    words: &'static str,
}

pub const GIVING_UP: Question = Question {
    command: "give up",
    title: "Give up?",
    words: "The answer is shown, and nobody is paid.",
};
pub const FINISHING: Question =
    Question { command: "finish", title: "End the match?", words: "The highest total wins." };

impl Dialog {
    pub fn keys(&self, keys: &mut Keys) {
        keys.overlay();
        match self {
            Self::Answer { answer, .. } => {
                let label = if answer.queried { "give it anyway" } else { "give this answer" };
                keys.typing().hint("Enter", label)
            }
            Self::Confirm(question) => keys.offer_as(YES, question.command).offer_as(NO, "play on"),
            Self::Clue(_) => keys.letters().hint("Any key", "back to the board"),
            Self::Correction(_) => CorrectionForm::keys(keys),
        };
    }

    pub fn handle(&mut self, event: &Event, sight: &Sight) -> Reply {
        match (self, event) {
            (_, Event::Escape)
            | (Self::Confirm(_), Event::Action(NO))
            | (Self::Clue(_), Event::Key(_) | Event::Click(_) | Event::Action(SPIN)) => {
                Reply::Close
            }
            (Self::Confirm(question), Event::Action(YES)) => Reply::Play(question.command.into()),
            (Self::Answer { answer, .. }, _) => match answer.handle(event, sight) {
                None => Reply::Stay,
                Some(given) if sight.alphabet.essence(&given).is_empty() => Reply::Close,
                Some(given) => Reply::Play(format!("solve {given}")),
            },
            (Self::Correction(form), _) => form.handle(event, &sight.table),
            (Self::Confirm(_) | Self::Clue(_), _) => Reply::Stay,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, cue_line: Rect, sight: &Sight) {
        match self {
            Self::Answer { answer, .. } => answer.draw(canvas, cue_line, sight),
            Self::Confirm(question) => {
                let answers = [(YES, question.command), (NO, "play on")];
                studio::question(canvas, question.title, question.words, &answers);
            }
            Self::Clue(clue) => draw_clue(canvas, clue),
            Self::Correction(form) => form.draw(canvas, &sight.table),
        }
    }
}

/// Shows a clue in tall letters if the whole of it fits so, and otherwise in ordinary ones.
fn draw_clue(canvas: &mut Canvas, clue: &str) {
    let area = canvas.area();
    let height = |lines: &Vec<String>| lines.len() as u16 * sign::ROWS + 4;
    let tall = sign::wrap(clue, area.width.saturating_sub(8))
        .filter(|lines| canvas.has_blocks() && area.width >= 100 && height(lines) <= area.height);
    let Some(lines) = tall else {
        let rows = text::wrap(clue, 52).len() as u16;
        let inside = canvas.popup(56, rows + 4, "Clue");
        canvas.paragraph(inside.inner(Margin::new(0, 1)), clue, Role::Strong);
        return;
    };
    let mut rest = canvas.popup(area.width - 4, height(&lines), "Clue").inner(Margin::new(0, 1));
    for line in lines {
        let (row, below) = split_top(rest, sign::ROWS);
        sign::draw(canvas, row, &[line], Role::Title);
        rest = below;
    }
}
