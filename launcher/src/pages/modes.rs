//! Choosing the mode of a new game.

use diskette_shared::{
    Canvas, Event, Keys, Mode, Role,
    engine::DynGame,
    ratatui::layout::{Margin, Rect},
    text,
    widgets::Picker,
};

use super::{
    game, new_game,
    page::{Answer, Page, Step, digit},
};
use crate::{
    actions::{DOWN, OPTIONS, SELECT, UP},
    context::Context,
    failure::Failure,
    opener::{NewGame, Opener},
    words,
};

const WIDTH: u16 = 58;
/// A mode's title, two lines that sell it, and a gap.
const ROWS: u16 = 4;

/// The page on which a new game begins: the game's lobby for the classic mode, if it has one, and
/// otherwise the game.
pub fn start(context: &mut Context, game: DynGame, mode: Mode) -> Result<Box<dyn Page>, Failure> {
    let opener = Opener::saving(game);
    if mode.is_classic()
        && let Some(lobby) = game::lobby(context, opener, None)?
    {
        return Ok(lobby);
    }
    let open = opener.start(context, &NewGame { mode: Some(mode), ..NewGame::default() })?;
    game::game(context, open)
}

/// Shows a game's modes, or starts it if it has only one.
pub fn choose(context: &mut Context, game: DynGame) -> Result<Box<dyn Page>, Failure> {
    let modes = game.info.get_modes();
    match modes[..] {
        [only] => start(context, game, only),
        _ => Ok(Box::new(Modes { game, all: modes, picker: Picker::new() })),
    }
}

struct Modes {
    game: DynGame,
    all: Vec<Mode>,
    picker: Picker,
}

impl Page for Modes {
    fn floats(&self) -> bool {
        true
    }

    fn keys(&self, keys: &mut Keys, _: &Context) {
        keys.offer_as(SELECT, "start")
            .group(&[UP, DOWN], "choose")
            .offer_as(OPTIONS, "seed and options");
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Answer {
        let count = self.all.len();
        let chosen = self.picker.chosen();
        let row = match event {
            Event::Action(SELECT) => chosen,
            Event::Picked(row) => row,
            Event::Key(key) if digit(key).is_some_and(|row| row < count) => {
                digit(key).unwrap_or(chosen)
            }
            Event::Action(OPTIONS) => {
                return Ok(Step::Replace(Box::new(new_game::with_options(
                    self.game,
                    self.all[chosen].options(),
                ))));
            }
            event => {
                match event {
                    Event::Action(UP) => self.picker.step(-1, count),
                    Event::Action(DOWN) => self.picker.step(1, count),
                    event => _ = self.picker.handle(&event, count),
                }
                return Ok(Step::Stay);
            }
        };
        Ok(Step::Replace(start(context, self.game, self.all[row])?))
    }

    fn paint(&mut self, canvas: &mut Canvas, _: &Context) {
        let title = format!("New game: {}", self.game.title());
        let inside = canvas.popup(WIDTH, self.all.len() as u16 * ROWS + 3, &title);
        let list = inside.inner(Margin::new(0, 1));
        let in_view = usize::from((list.height + 1) / ROWS).max(1);
        let first = (self.picker.chosen() + 1).saturating_sub(in_view);
        for (place, (row, mode)) in (0..).zip(self.all.iter().enumerate().skip(first).take(in_view))
        {
            let area =
                Rect { y: list.y + place * ROWS, height: ROWS - 1, ..list }.intersection(list);
            let is_chosen = row == self.picker.chosen();
            let role = if is_chosen { Role::Selected } else { Role::Strong };
            let mark = if is_chosen { "►" } else { " " };
            canvas.fill(Rect { height: 1, ..area }, role);
            canvas.row(area, 0, &[(&format!("{mark} {} {}", row + 1, mode.title()), role)]);
            canvas.right(
                area,
                0,
                &(words::length(*mode, "") + " "),
                if is_chosen { role } else { Role::Dim },
            );
            let about =
                Rect::new(area.x + 4, area.y + 1, area.width - 4, ROWS - 2).intersection(area);
            canvas.paragraph(about, &text::fit(mode.about(), 92), Role::Text);
            canvas.pickable(area, row);
        }
        if first + in_view < self.all.len() {
            canvas.right(inside, inside.height - 1, "more ↓", Role::Dim);
        }
    }
}
