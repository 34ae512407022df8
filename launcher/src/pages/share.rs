//! A result or a code, on a page with no frame, so that it can be selected as well as copied.

use diskette_shared::{
    Canvas, Event, Keys, Role,
    layout::{middle, split_top},
    ratatui::layout::Rect,
    text, widgets,
};

use super::{
    dialogs::Question,
    game,
    page::{Answer, Page, Step},
    replay,
};
use crate::{
    actions::{COPY, DEAL, WHOLE_GAME},
    card::Card,
    codes::{self, Handout, Opened},
    context::Context,
    failure::Failure,
    words,
};

pub struct Share {
    title: String,
    card: Option<Card>,
    /// A day's card has none.
    handout: Option<Handout>,
    /// The code of the whole game, once it has been asked for.
    whole_game: Option<String>,
    page: widgets::Page,
}

impl Share {
    pub fn of_game(handout: Handout) -> Self {
        Self {
            title: format!("Pass it on: {}", handout.game.title()),
            card: handout.card.clone(),
            handout: Some(handout),
            whole_game: None,
            page: widgets::Page::new(),
        }
    }

    pub fn of_day(card: Card) -> Self {
        Self {
            title: "The day's card".to_owned(),
            card: Some(card),
            handout: None,
            whole_game: None,
            page: widgets::Page::new(),
        }
    }

    /// Copies the result as the page opens, if there is one.
    pub fn copying(self, context: &mut Context) -> Self {
        if let Some(card) = &self.card {
            copy(context, "The card", &card.picture);
        }
        self
    }

    fn text(&self, canvas: &Canvas) -> String {
        if let Some(code) = &self.whole_game {
            return format!("# Every move, to be watched\n{code}");
        }
        let card = self.card.as_ref().map_or("", |card| &card.picture);
        let Some(handout) = &self.handout else { return card.to_owned() };
        let mut deal = String::new();
        if !card.contains(&handout.deal) {
            deal = format!(
                "# The same deal, for someone else to play
{}",
                handout.deal
            );
        }
        let result = if card.is_empty() {
            String::new()
        } else {
            format!("# The result, with no spoilers\n{card}")
        };
        let mut how = "A code is opened by pasting it into the menu.".to_owned();
        if handout.has_moves() {
            how = format!(
                "{how}\nPress {} for one with every move, to be watched.",
                canvas.key_name(WHOLE_GAME)
            );
        }
        words::joined(&[&result, &deal, handout.caveat.unwrap_or_default(), &how])
    }
}

/// A terminal never says whether it took the text.
fn copy(context: &mut Context, what: &str, text: &str) {
    if context.copy(text) {
        context.notify(format!("{what} is sent to the clipboard. You can select it here too."));
    }
}

impl Page for Share {
    fn is_for_selecting(&self) -> bool {
        true
    }

    fn keys(&self, keys: &mut Keys, context: &Context) {
        let can_copy = context.environment.clipboard;
        if self.card.is_some() && can_copy {
            keys.offer_as(COPY, "copy card");
        }
        if let Some(handout) = &self.handout {
            keys.offer_as(DEAL, if can_copy { "copy deal" } else { "the deal" });
            if handout.has_moves() {
                keys.offer(WHOLE_GAME);
            }
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Answer {
        let Event::Action(action) = event else {
            self.page.handle(&event);
            return Ok(Step::Stay);
        };
        self.whole_game = None;
        self.page = widgets::Page::new();
        match (action, &self.card, &self.handout) {
            (COPY, Some(card), _) => copy(context, "The card", &card.picture),
            (DEAL, _, Some(handout)) => copy(context, "The deal's code", &handout.deal),
            (WHOLE_GAME, _, Some(handout)) => {
                let code = handout.whole_game(context)?;
                copy(context, "The game's code", &code);
                self.whole_game = Some(code);
            }
            _ => {}
        }
        Ok(Step::Stay)
    }

    fn paint(&mut self, canvas: &mut Canvas, _: &Context) {
        let text = self.text(canvas);
        // Two rows are left for a notice.
        let (_, room) = split_top(canvas.area(), 2);
        let widest = text.lines().map(text::width).max().unwrap_or(0).clamp(56, 120) as u16;
        let width = if self.whole_game.is_some() { room.width } else { widest.min(room.width) };
        let page = middle(room, width, widgets::Page::rows(&text, width).saturating_add(3));
        canvas.row(page, 0, &[(&self.title, Role::Strong)]);
        canvas.row(page, 1, &[(&"─".repeat(width.into()), Role::Border)]);
        let body = Rect { y: page.y + 2, height: page.height - 2, ..page };
        self.page.draw(canvas, body, &text);
    }
}

/// The page that the code in some text leads to.
pub fn open_code(context: &mut Context, pasted: &str) -> Result<Box<dyn Page>, Failure> {
    let opened = codes::open(context, pasted, true)?;
    if let Opened::Game(open) = &opened {
        let what =
            if open.playthrough.save.daily.is_some() { "today's game" } else { "a new game" };
        context.notify(format!("That code deals {what} of {}.", open.playthrough.info().title()));
    }
    showing(context, opened)
}

pub fn showing(context: &mut Context, opened: Opened) -> Result<Box<dyn Page>, Failure> {
    match opened {
        Opened::Game(open) => game::game(context, *open),
        Opened::Recording(opener, export) => replay::replay(context, opener, *export),
    }
}

pub fn ask_for_a_code() -> Question {
    let lead = "Paste or type a code or a link that was passed on to you.";
    let take = |context: &mut Context, code: &str| Ok(Step::Replace(open_code(context, code)?));
    Question::new("Open a code", lead, "", take).taking_a_paste_whole()
}
