//! What is opened over a match, and has the keys until it is closed.

use diskette_shared::{
    Action, Canvas, Event, Keys, Role,
    layout::{middle, split_left, split_top},
    ratatui::layout::Rect,
    text,
};

use super::{answer::Answer, clock::Clock, correction::CorrectionForm, hall, stage::Spaces};
use crate::{
    actions::{ACCEPT, CLUE, CORRECT, NO, REJECT, SETUP, SOLVE, SPIN, YES},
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
    /// How to host, for someone who has not yet named the teams.
    Briefing,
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
            Self::Briefing => keys.hint("Any key", "play").offer_as(SETUP, "teams and pack"),
            Self::Clue(_) => keys.letters().hint("Any key", "back to the board"),
            Self::Correction(_) => CorrectionForm::keys(keys),
        };
    }

    pub fn handle(&mut self, event: &Event, sight: &Sight) -> Reply {
        match (self, event) {
            (_, Event::Escape)
            | (Self::Confirm(_), Event::Action(NO))
            | (
                Self::Briefing | Self::Clue(_),
                Event::Key(_) | Event::Click(_) | Event::Action(SPIN),
            ) => Reply::Close,
            (Self::Confirm(question), Event::Action(YES)) => Reply::Play(question.command.into()),
            (Self::Answer { answer, .. }, _) => match answer.handle(event, sight) {
                None => Reply::Stay,
                Some(given) if sight.alphabet.essence(&given).is_empty() => Reply::Close,
                Some(given) => Reply::Play(format!("solve {given}")),
            },
            (Self::Correction(form), _) => form.handle(event, &sight.table),
            (Self::Confirm(_) | Self::Briefing | Self::Clue(_), _) => Reply::Stay,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, spaces: Spaces, sight: &Sight) {
        match self {
            Self::Answer { answer, .. } => answer.draw(canvas, spaces.cue_line, sight),
            Self::Confirm(question) => {
                let answers = [(YES, question.command), (NO, "play on")];
                studio::question(canvas, question.title, question.words, &answers);
            }
            Self::Briefing => draw_briefing(canvas),
            Self::Clue(clue) => draw_clue(canvas, clue, spaces.top),
            Self::Correction(form) => form.draw(canvas, &sight.table),
        }
    }
}

fn draw_briefing(canvas: &mut Canvas) {
    const KEYS: [(&[Action], &str); 5] = [
        (&[SETUP], "Name up to six teams, and pick a pack"),
        (&[SOLVE], "Type a spoken answer; the game checks it"),
        (&[ACCEPT, REJECT], "Or judge it yourself, if you know the answer"),
        (&[CLUE], "Show a clue: your own, or the first letters"),
        (&[CORRECT], "Correct a score"),
    ];
    let inside = canvas.popup(58, KEYS.len() as u16 + 5, "You are the host");
    let words = "The teams speak, and you work the keys. No answer is shown until it is solved.";
    let rest = split_top(canvas.paragraph(inside, words, Role::Text), 1).1;
    for (line, (actions, deed)) in rest.rows().zip(KEYS) {
        let names: Vec<_> = actions.iter().map(|&action| canvas.key_name(action)).collect();
        canvas.row(line, 0, &[(&names.join(" "), Role::Accent)]);
        canvas.row(split_left(line, 8).1, 0, &[(deed, Role::Strong)]);
    }
}

/// Shows a clue across the top, so that the board stays in sight. It is in tall letters if the
/// whole of it fits so.
fn draw_clue(canvas: &mut Canvas, clue: &str, top: Rect) {
    let area = canvas.area();
    let columns = area.width.saturating_sub(4);
    let height = |lines: &Vec<String>| (lines.len() as u16 * sign::ROWS + 2).max(hall::TOP_ROWS);
    let tall = sign::wrap(clue, columns)
        .filter(|lines| canvas.has_blocks() && area.width >= 100 && height(lines) <= area.height);
    let plain = text::wrap(clue, columns.into());
    let panel =
        split_top(area, tall.as_ref().map_or((plain.len() as u16 + 2).max(top.bottom()), height)).0;
    canvas.fill(panel, Role::Text);
    let rest = canvas.panel(panel, "Clue");
    let Some(lines) = tall else {
        let rest = middle(rest, rest.width, plain.len() as u16);
        for (row, line) in (0..).zip(plain) {
            canvas.centre(rest, row, line, Role::Title);
        }
        return;
    };
    let mut rest = middle(rest, rest.width, lines.len() as u16 * sign::ROWS);
    for line in lines {
        let (row, below) = split_top(rest, sign::ROWS);
        sign::draw(canvas, row, &[line], Role::Title);
        rest = below;
    }
}
