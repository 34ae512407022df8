//! The page on which vows are sworn and a tournament is agreed.

use diskette_shared::{
    Canvas, Event, Keys, Role, Ui,
    ratatui::layout::Rect,
    text,
    widgets::{Picker, Prompt},
};

use super::pages::above_keys;
use crate::{
    Galahad,
    info::{EAST, GO_ON, TICK, WEST},
    tournament::{Contest, PLAYERS},
    vows::{LONGEST_TIME, LONGEST_WORDS, Vow},
};

const USUAL_MINUTES: u32 = 45;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Vow(Vow),
    Contest,
    Players,
}

/// Which page should show after an event.
pub enum Next {
    Stay,
    Back,
    RideOut,
}

#[derive(Default)]
pub struct Oaths {
    picker: Picker,
    /// A vow of the player's own, while it is being typed.
    prompt: Option<Prompt>,
}

fn rows(game: &Galahad) -> Vec<Row> {
    let players = game.tournament.as_ref().map(|_| Row::Players);
    Vow::ALL.map(Row::Vow).into_iter().chain([Row::Contest]).chain(players).collect()
}

impl Oaths {
    pub fn keys(&self, keys: &mut Keys) {
        keys.overlay();
        if self.prompt.is_some() {
            keys.typing().hint("Enter", "swear it");
        } else {
            keys.offer_as(TICK, "tick").group(&[WEST, EAST], "change").offer_as(GO_ON, "ride out");
        }
    }

    pub fn handle(&mut self, game: &Galahad, event: &Event, ui: &mut Ui) -> Next {
        if let Some(prompt) = &mut self.prompt {
            let line = prompt.handle(event);
            if prompt.text().chars().count() > LONGEST_WORDS {
                prompt.set(&prompt.text().chars().take(LONGEST_WORDS).collect::<String>());
            }
            if let Some(words) = line.as_deref().filter(|words| !words.is_empty()) {
                ui.play(format!("vow own {words}"));
            }
            self.prompt.take_if(|_| line.is_some() || *event == Event::Escape);
            return Next::Stay;
        }
        let rows = rows(game);
        self.picker.handle(event, rows.len());
        let row = rows[self.picker.chosen().min(rows.len() - 1)];
        match (event, row) {
            (Event::Escape, _) => return Next::Back,
            (&Event::Action(GO_ON), _) => return Next::RideOut,
            (&Event::Action(TICK) | Event::Picked(_), Row::Vow(vow)) => match vow {
                _ if game.vows.has(vow) => ui.play(format!("unvow {}", vow.name())),
                Vow::Own => self.prompt = Some(Prompt::new()),
                Vow::Time => ui.play(format!("vow time {USUAL_MINUTES}")),
                _ => ui.play(format!("vow {}", vow.name())),
            },
            (&Event::Action(TICK | EAST) | Event::Picked(_), row) => change(game, row, 1, ui),
            (&Event::Action(WEST), row) => change(game, row, -1, ui),
            _ => {}
        }
        Next::Stay
    }

    pub fn draw(&mut self, game: &Galahad, canvas: &mut Canvas) {
        let (area, rows) = (above_keys(canvas), rows(game));
        let (width, height) = (58, 18);
        let frame = Rect::new(
            area.x + (area.width - width) / 2,
            area.y + (area.height - height) / 2,
            width,
            height,
        );
        let inside = canvas.panel(frame, "Vows and tournaments");
        canvas.row(inside, 1, &[("Before I ride out, I swear to", Role::Strong)]);
        let list = Rect { y: inside.y + 2, height: 10, ..inside };
        self.picker.draw(canvas, list, rows.len(), |row| label(game, rows[row]));

        let foot = Rect { y: list.bottom() + 1, height: 3, ..inside };
        if let Some(prompt) = &self.prompt {
            canvas.row(foot, 0, &[("I swear to", Role::Strong)]);
            prompt.draw(canvas, Rect { y: foot.y + 1, height: 1, ..foot }, "> ");
            return;
        }
        let note = match (rows.get(self.picker.chosen()), &game.tournament) {
            (Some(Row::Vow(_)), _) => "Keeping a vow is a matter for your own honour. The game will remind you, and will not judge.".into(),
            (_, Some(agreed)) => {
                format!("{}. The players themselves declare when the goal is reached.", text::capital(agreed.contest.terms()))
            }
            (_, None) => "Two to six players may agree on goals and take turns at the keys.".to_owned(),
        };
        canvas.paragraph(foot, &note, Role::Dim);
    }
}

fn label(game: &Galahad, row: Row) -> String {
    let agreed = game.tournament.as_ref();
    match row {
        Row::Vow(vow) => {
            format!("[{}] {}", if game.vows.has(vow) { 'x' } else { ' ' }, game.vows.wording(vow))
        }
        Row::Contest => {
            format!("Tournament  < {} >", agreed.map_or("none", |agreed| agreed.contest.name()))
        }
        Row::Players => {
            format!("Players     < {} >", agreed.map_or(0, |agreed| agreed.tallies.len()))
        }
    }
}

/// Moves a row's value one place on or back.
fn change(game: &Galahad, row: Row, by: i32, ui: &mut Ui) {
    let (contest, players) = match &game.tournament {
        Some(agreed) => (Some(agreed.contest), agreed.tallies.len()),
        None => (None, *PLAYERS.start()),
    };
    let contests: Vec<_> = [None].into_iter().chain(Contest::ALL.map(Some)).collect();
    let (contest, players) = match row {
        Row::Vow(Vow::Time) => {
            let minutes = game
                .vows
                .minutes()
                .map_or(USUAL_MINUTES, |minutes| minutes.saturating_add_signed(5 * by));
            return ui.play(format!("vow time {}", minutes.clamp(5, LONGEST_TIME)));
        }
        Row::Vow(_) => return,
        Row::Contest => (cycled(&contests, contest, by), players),
        Row::Players => (contest, cycled(&PLAYERS.collect::<Vec<_>>(), players, by)),
    };
    ui.play(format!("tournament {} {players}", contest.map_or("none", Contest::name)));
}

fn cycled<T: Copy + PartialEq>(values: &[T], from: T, by: i32) -> T {
    let place = values.iter().position(|&value| value == from).unwrap_or(0) as i32;
    values[(place + by).rem_euclid(values.len() as i32) as usize]
}
