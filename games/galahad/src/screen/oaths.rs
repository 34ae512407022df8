//! The page on which vows are sworn and a tournament is agreed.

use diskette_shared::{
    Canvas, Event, Keys, Role, Ui,
    ratatui::layout::Rect,
    text,
    widgets::{Picker, Prompt},
};

use super::pages::how_to_declare;
use crate::{
    Galahad,
    info::{EAST, GO_ON, SELECT, TICK, WEST},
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
    let vows = Vow::ALL.into_iter().filter(|vow| vow.suits(game.world.changes.quest()));
    vows.map(Row::Vow).chain([Row::Contest]).chain(players).collect()
}

impl Oaths {
    fn chosen(&self, game: &Galahad) -> Row {
        rows(game).get(self.picker.chosen()).copied().unwrap_or(Row::Contest)
    }

    pub fn keys(&self, game: &Galahad, keys: &mut Keys) {
        keys.overlay();
        if self.prompt.is_some() {
            keys.typing().hint("Enter", "swear it");
            return;
        }
        let row = self.chosen(game);
        if matches!(row, Row::Vow(_)) {
            keys.offer_as(TICK, "tick");
        }
        if label(game, row).1.is_some() {
            keys.group(&[WEST, EAST], "change");
        }
        keys.offer_as(GO_ON, "ride out").quietly(&[TICK]);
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
        self.picker.handle(event, rows(game).len());
        match (event, self.chosen(game)) {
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
        let (inside, rows) = (canvas.popup(58, 18, "Vows and tournaments"), rows(game));
        canvas.row(inside, 1, &[("Before I ride out, I swear to", Role::Strong)]);
        let list = Rect { y: inside.y + 2, height: 10, ..inside };
        let chosen = self.chosen(game);
        self.picker.draw(canvas, list, rows.len(), |row| match label(game, rows[row]) {
            (name, Some(value)) if rows[row] == chosen => format!("{name} < {value} >"),
            (name, Some(value)) if matches!(rows[row], Row::Vow(_)) => format!("{name} {value}"),
            (name, Some(value)) => format!("{name}   {value}"),
            (name, None) => name,
        });
        if let (name, Some(value)) = label(game, chosen) {
            let (x, y) = (list.x + 2 + name.len() as u16, list.y + self.picker.chosen() as u16);
            canvas.clickable(Rect::new(x, y, 3, 1), WEST);
            canvas.clickable(Rect::new(x + 3 + value.len() as u16, y, 3, 1), EAST);
        }

        let foot = Rect { y: list.bottom() + 1, height: 3, ..inside };
        if let Some(prompt) = &self.prompt {
            canvas.row(foot, 0, &[("I swear to", Role::Strong)]);
            prompt.draw(canvas, Rect { y: foot.y + 1, height: 1, ..foot }, "> ");
            return;
        }
        let note = match (chosen, &game.tournament) {
            (Row::Vow(Vow::NoSelect), _) => {
                format!("SELECT was the Atari's key for an easier game, with every door unlocked. Here it is {}.", canvas.key_name(SELECT))
            }
            (Row::Vow(_), _) => "Keeping a vow is a matter for your own honour. The game will remind you, and will not judge.".into(),
            (_, Some(agreed)) => {
                format!("{}. Player 1 rides first. {}", text::capital(agreed.contest.terms()), how_to_declare(canvas))
            }
            (_, None) => "Two to six players may agree on goals and take turns at the keys.".to_owned(),
        };
        canvas.paragraph(foot, &note, Role::Dim);
    }
}

/// A row's words, and after them any value that the arrows change.
fn label(game: &Galahad, row: Row) -> (String, Option<String>) {
    let agreed = game.tournament.as_ref();
    match (row, game.vows.minutes()) {
        (Row::Vow(Vow::Time), Some(minutes)) => {
            ("[x] succeed in".into(), Some(text::count(minutes, "minute")))
        }
        (Row::Vow(vow), _) => {
            let tick = if game.vows.has(vow) { 'x' } else { ' ' };
            (format!("[{tick}] {}", game.vows.wording(vow)), None)
        }
        (Row::Contest, _) => (
            "Tournament".into(),
            Some(agreed.map_or("none", |agreed| agreed.contest.title()).into()),
        ),
        (Row::Players, _) => {
            ("Players   ".into(), agreed.map(|agreed| agreed.tallies.len().to_string()))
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
