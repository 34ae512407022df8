//! The checks of a game's screens.

use std::time::Duration;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::{
    Fault, Trial,
    rules::{Reference, play, replay},
};
use crate::{Dice, Event, Game, Headless, Key, Stroke, engine::Input};

const KEYS: [&str; 28] = [
    "up",
    "down",
    "left",
    "right",
    "enter",
    "enter",
    "enter",
    "space",
    "esc",
    "tab",
    "shift-tab",
    "backspace",
    "delete",
    "home",
    "end",
    "pageup",
    "pagedown",
    "f2",
    "f3",
    "f5",
    "ctrl-w",
    "alt-x",
    "é",
    "漢",
    "\u{301}",
    "1",
    "2",
    "y",
];
const SIZES: [(u16, u16); 6] = [(60, 20), (80, 23), (80, 24), (80, 25), (120, 40), (160, 50)];

/// Draws one page in a random theme, with or without the launcher's banner.
fn draw<G: Game>(
    trial: &mut Trial,
    table: &mut Headless<G>,
    (columns, rows): (u16, u16),
    dice: &mut Dice,
) {
    let look = &mut table.front().controls.look;
    look.ascii = dice.chance(1, 4);
    look.colour = dice.chance(3, 4);
    look.shades = look.colour && dice.chance(3, 4);
    look.hues = look.colour && dice.chance(3, 4);
    trial.steps.push(format!("<draw {columns}x{rows}>"));
    table.draw_into(
        &mut Buffer::empty(Rect::new(0, 0, columns, rows)),
        dice.chance(1, 2).then_some("banner"),
    );
    trial.steps.pop();
}

fn any_size(dice: &mut Dice) -> (u16, u16) {
    let odd = (dice.between(55..=130) as u16, dice.between(18..=45) as u16);
    dice.pick(&SIZES).copied().filter(|_| dice.chance(1, 2)).unwrap_or(odd)
}

/// Draws after every move and, if `sweep`, at every width and every height now and then.
pub(super) fn draw_sizes<G: Game>(
    trial: &mut Trial,
    game: &Reference,
    sweep: bool,
) -> Result<(), Fault> {
    let mut table = Headless::<G>::start(trial.setup.clone())?;
    let mut dice = Dice::new(trial.setup.seed());
    let mut draw_all = |trial: &mut Trial, table: &mut Headless<G>, sweep: bool| {
        draw(trial, table, any_size(&mut dice), &mut dice);
        let widths = (0..=500).map(|columns| (columns, 20 + columns % 5));
        let heights = (0..=150).map(|rows| (60 + rows % 3 * 10, rows));
        for size in widths.chain(heights).chain(SIZES).chain([(0, 0), (500, 150)]).filter(|_| sweep)
        {
            draw(trial, table, size, &mut dice);
        }
    };
    draw_all(trial, &mut table, sweep);
    for (made, command) in game.moves.iter().enumerate() {
        play(trial, &mut table, command)?;
        draw_all(trial, &mut table, sweep && made + 1 == game.moves.len());
    }
    if G::lobby().is_some() {
        trial.steps.push("<lobby>".to_owned());
        table.open_lobby();
        draw_all(trial, &mut table, sweep);
    }
    Ok(())
}

/// Does what a cat on the keyboard would, in the game and then in its lobby.
pub(super) fn mash<G: Game>(trial: &mut Trial, length: usize) -> Result<(), Fault> {
    let mut table = Headless::<G>::start(trial.setup.clone())?;
    let mut dice = Dice::new(trial.setup.seed());
    table.stage.context.reduced_motion = dice.chance(1, 3);
    let releases = dice.chance(1, 2);
    for step in 0..length {
        if step == length * 2 / 3 {
            replay(&table)?;
            trial.steps.push("<lobby>".to_owned());
            table.open_lobby();
        }
        let offered = table.front().keys().actions;
        if let Some(stranger) = offered.iter().find(|action| !G::INFO.actions.contains(action)) {
            return Err(format!(
                "the action \"{}\" is offered but is not in Info::actions",
                stranger.id()
            )
            .into());
        }
        let letter = char::from(b'a' + dice.below(26) as u8).to_string();
        let name = match dice.below(4) {
            0 => &letter,
            1 => KEYS[dice.below(KEYS.len())],
            _ => dice
                .pick(&offered)
                .and_then(|action| action.keys.first())
                .map_or("enter", |name| name),
        };
        let key: Key = name.parse()?;
        let mut give = |input: Input| {
            trial.steps.push(format!("<{input:?}>"));
            table.input(input);
        };
        match dice.below(24) {
            0 => give(Input::Click(Position::new(dice.below(90) as u16, dice.below(30) as u16))),
            1 => give(Input::Scroll(dice.between(-2..=2) as i16)),
            2 => give(Input::Paste("north\r\n\u{1b}[2J 漢字 e\u{301}".to_owned())),
            3..6 if releases => {
                trial.steps.push(format!("<release {name}>"));
                table.strike(key, Stroke::Release);
            }
            _ => {
                trial.steps.push(format!("<{name}>"));
                table.strike(key, Stroke::Press);
            }
        }
        if dice.chance(1, 3) {
            let millis = dice.roll(900);
            trial.steps.push(format!("<wait {millis} ms>"));
            table.wait(Duration::from_millis(millis.into()));
        }
        if dice.chance(1, 40) {
            trial.steps.push("<interrupted>".to_owned());
            table.front().tell(Event::Interrupted);
        }
        draw(trial, &mut table, any_size(&mut dice), &mut dice);
    }
    table.reload().map_err(|why| format!("its own save does not load: {why}").into())
}
