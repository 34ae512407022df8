//! Small boxes that ask or show one thing.

use diskette_shared::{
    Action, Canvas, Event, KeyCode, Keys, Role,
    engine::{
        SMALLEST,
        global_keys::{self, GlobalKey},
    },
    ratatui::layout::{Rect, Size},
    text,
    widgets::{self, Prompt},
};

use super::page::{Answer, Page, Reply, Step, usual_press};
use crate::{
    actions::{NO, YES},
    context::Context,
    failure::Failure,
};

const WIDTH: u16 = 58;

/// Opens a box with these words and room for more, and returns that room.
pub fn popup(canvas: &mut Canvas, title: &str, words: &str, more_rows: u16) -> Rect {
    let inside = canvas.popup(WIDTH, rows(words) + 3 + more_rows, title);
    let below = canvas.paragraph(inside, words, Role::Text);
    canvas.paragraph(below, "", Role::Text)
}

fn rows(words: &str) -> u16 {
    text::wrap(words, usize::from(WIDTH - 4)).len() as u16
}

/// A row of actions, each with its key, that can be clicked.
pub fn buttons(canvas: &mut Canvas, line: Rect, actions: &[Action]) {
    let mut x = line.x;
    for &action in actions {
        let rest = Rect { x, width: line.right().saturating_sub(x), ..line };
        let key = canvas.key_name(action);
        let after = canvas.row(
            rest,
            0,
            &[(&key, Role::Accent), (" ", Role::Text), (action.label(), Role::Text)],
        );
        canvas.clickable(Rect { width: after - x, ..rest }, action);
        x = after + 2;
    }
}

/// Does a piece of work, and returns what to tell the player.
type Work = Box<dyn Fn(&mut Context) -> Result<String, Failure>>;

/// Asks whether to do something.
pub struct Confirm {
    title: &'static str,
    question: String,
    on_yes: OnYes,
}

enum OnYes {
    Do(Work),
    /// The game beneath makes this move.
    Move(String),
}

impl Confirm {
    pub fn new(
        title: &'static str,
        question: String,
        work: impl Fn(&mut Context) -> Result<String, Failure> + 'static,
    ) -> Self {
        Self { title, question, on_yes: OnYes::Do(Box::new(work)) }
    }

    /// Asks a game's question about a move.
    pub fn before_a_move(question: String, command: String) -> Self {
        Self { title: "Are you sure?", question, on_yes: OnYes::Move(command) }
    }
}

impl Page for Confirm {
    fn floats(&self) -> bool {
        true
    }

    fn keys(&self, keys: &mut Keys, _: &Context) {
        keys.offer(YES).offer(NO);
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Answer {
        match (event, &self.on_yes) {
            (Event::Action(YES), OnYes::Move(command)) => {
                return Ok(Step::Pop(Reply::Move(command.clone())));
            }
            (Event::Action(YES), OnYes::Do(work)) => match work(context) {
                Ok(said) => return done(context, said),
                Err(failure) => context.warn(failure),
            },
            (Event::Action(NO), _) => {}
            _ => return Ok(Step::Stay),
        }
        Ok(Step::Pop(Reply::None))
    }

    fn paint(&mut self, canvas: &mut Canvas, _: &Context) {
        let below = popup(canvas, self.title, &self.question, 1);
        buttons(canvas, below, &[YES, NO]);
    }
}

/// Closes a box whose work is done, and says so.
#[allow(clippy::unnecessary_wraps, reason = "it is the last word of closures that can fail")]
pub fn done(context: &mut Context, said: String) -> Answer {
    context.notify(said);
    Ok(Step::Pop(Reply::Done))
}

type Take = Box<dyn Fn(&mut Context, &str) -> Answer>;
/// Completes what has been typed, and returns what to show beneath it.
type Complete = Box<dyn Fn(&mut Prompt) -> String>;

/// Asks for a line of text, until an answer is accepted or the player backs out.
pub struct Question {
    title: String,
    lead: String,
    prompt: Prompt,
    /// Why the last answer was refused, or what Tab could not choose between.
    note: (String, Role),
    take: Take,
    complete: Option<Complete>,
    /// Whether a paste is the answer as it stands. It may then be longer than a prompt can hold.
    takes_a_paste: bool,
}

impl Question {
    pub fn new(
        title: &str,
        lead: &str,
        suggestion: &str,
        take: impl Fn(&mut Context, &str) -> Answer + 'static,
    ) -> Self {
        Self {
            title: title.to_owned(),
            lead: lead.to_owned(),
            prompt: Prompt::holding(suggestion),
            note: (String::new(), Role::Dim),
            take: Box::new(take),
            complete: None,
            takes_a_paste: false,
        }
    }

    /// Lets Tab complete the answer.
    pub fn completing(self, complete: impl Fn(&mut Prompt) -> String + 'static) -> Self {
        Self { complete: Some(Box::new(complete)), ..self }
    }

    pub fn taking_a_paste_whole(self) -> Self {
        Self { takes_a_paste: true, ..self }
    }

    /// Shows why the suggestion will not do.
    pub fn refused(self, why: &Failure) -> Self {
        Self { note: complaint(why), ..self }
    }
}

fn complaint(why: &Failure) -> (String, Role) {
    (text::clean(&why.to_string()), Role::Bad)
}

impl Page for Question {
    fn floats(&self) -> bool {
        true
    }

    fn keys(&self, keys: &mut Keys, _: &Context) {
        keys.typing().hint("Enter", "done");
        if self.complete.is_some() {
            keys.hint("Tab", "complete");
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Answer {
        if let (Event::Key(key), Some(complete)) = (&event, &self.complete)
            && key.code() == KeyCode::Tab
        {
            self.note = (complete(&mut self.prompt), Role::Dim);
            return Ok(Step::Stay);
        }
        let answer = match event {
            Event::Paste(pasted) if self.takes_a_paste => Some(pasted),
            event => self.prompt.handle(&event),
        };
        if let Some(answer) = answer {
            self.prompt.set(&answer);
            match (self.take)(context, &answer) {
                Ok(step) => return Ok(step),
                Err(why) => self.note = complaint(&why),
            }
        }
        Ok(Step::Stay)
    }

    /// A box that it opened may have finished the work.
    fn activate(&mut self, reply: Reply, _: &mut Context) -> Answer {
        Ok(if matches!(reply, Reply::Done) { Step::Pop(reply) } else { Step::Stay })
    }

    fn paint(&mut self, canvas: &mut Canvas, _: &Context) {
        let (note, role) = &self.note;
        let below = popup(canvas, &self.title, &self.lead, 1 + rows(note).min(8));
        self.prompt.draw(canvas, below, "> ");
        let below = canvas.paragraph(below, "", Role::Text);
        canvas.paragraph(below, note, *role);
    }
}

/// Shows a long text until it is closed.
pub struct Reader {
    title: &'static str,
    text: String,
    page: widgets::Page,
}

impl Reader {
    pub fn new(title: &'static str, text: String) -> Self {
        Self { title, text, page: widgets::Page::new() }
    }

    /// The box that would hold the whole text.
    fn size(&self, context: &Context) -> Size {
        let width = context.size.width.clamp(SMALLEST.width, 96);
        Size::new(width, widgets::Page::rows(&self.text, width - 4).saturating_add(2))
    }
}

impl Page for Reader {
    fn floats(&self) -> bool {
        true
    }

    fn keys(&self, keys: &mut Keys, context: &Context) {
        if self.size(context).height >= context.size.height {
            keys.hint("↑↓", "scroll").hint("PgDn", "next page");
        }
    }

    fn tail(&self) -> &'static [(Action, &'static str)] {
        &[(global_keys::LEAVE, "close")]
    }

    fn handle(&mut self, event: Event, _: &mut Context) -> Answer {
        if matches!(event, Event::Key(key) if key.code() == KeyCode::Enter) {
            return Ok(Step::Pop(Reply::None));
        }
        self.page.handle(&event);
        Ok(Step::Stay)
    }

    fn press(&mut self, key: GlobalKey, context: &mut Context) -> Answer {
        Ok(if key == GlobalKey::Help {
            Step::Pop(Reply::None)
        } else {
            usual_press(self, key, context)
        })
    }

    fn paint(&mut self, canvas: &mut Canvas, context: &Context) {
        let Size { width, height } = self.size(context);
        let inside = canvas.popup(width, height, self.title);
        self.page.draw(canvas, inside, &self.text);
    }
}
