//! The host's form for correcting a score.

use diskette_shared::{
    Canvas, Event, Keys, Role,
    layout::{split_left, split_top},
    text,
    widgets::Prompt,
};

use super::dialog::Reply;
use crate::{
    actions::{DOWN, OTHER_FIELD, UP},
    rules::{Change, Table},
    words::money,
};

const HOW: &str = "Type +500, -200, or the right sum.";

pub struct CorrectionForm {
    seat: usize,
    of_bank: bool,
    prompt: Prompt,
}

impl CorrectionForm {
    pub fn new(seat: usize) -> Self {
        Self { seat, of_bank: false, prompt: Prompt::new() }
    }

    pub fn keys(keys: &mut Keys) -> &mut Keys {
        keys.typing()
            .hint("Enter", "done")
            .group(&[UP, DOWN], "team")
            .offer_as(OTHER_FIELD, "column")
    }

    /// What the chosen score would become.
    fn result(&self, typed: &str, table: &Table) -> Result<u32, &'static str> {
        let team = &table.players[self.seat];
        Change::parse(typed).ok_or(HOW)?.applied_to(if self.of_bank {
            team.bank
        } else {
            team.total
        })
    }

    pub fn handle(&mut self, event: &Event, table: &Table) -> Reply {
        let teams = table.players.len();
        match *event {
            Event::Action(UP) => self.seat = (self.seat + teams - 1) % teams,
            Event::Action(DOWN) => self.seat = (self.seat + 1) % teams,
            Event::Action(OTHER_FIELD) => self.of_bank = !self.of_bank && table.in_play(),
            Event::Picked(seat) => self.seat = seat % teams,
            _ => match self.prompt.handle(event) {
                None => {}
                Some(typed) if typed.is_empty() => return Reply::Close,
                Some(typed) if self.result(&typed, table).is_err() => self.prompt.set(&typed),
                Some(typed) => {
                    let column = if self.of_bank { "round " } else { "" };
                    return Reply::Play(format!("correct {} {column}{typed}", self.seat + 1));
                }
            },
        }
        Reply::Stay
    }

    pub fn draw(&self, canvas: &mut Canvas, table: &Table) {
        let teams = table.players.len() as u16;
        let inside = canvas.popup(52, teams + 6, "Correct a score");
        canvas.right(inside, 0, "Total   This round ", Role::Dim);
        let (list, below) = split_top(split_top(inside, 1).1, teams);
        for (seat, (team, line)) in table.players.iter().zip(list.rows()).enumerate() {
            let is_chosen = seat == self.seat;
            let cell = |dollars, of_bank| {
                if is_chosen && of_bank == self.of_bank {
                    (format!("{:>12}", format!("[{}]", money(dollars))), Role::Selected)
                } else {
                    (format!("{:>11} ", money(dollars)), Role::Text)
                }
            };
            let marker = if is_chosen { "► " } else { "  " };
            canvas.row(
                line,
                0,
                &[(marker, Role::Accent), (&text::fit(&team.name, 20), Role::Strong)],
            );
            let [(total, total_role), (bank, bank_role)] =
                [cell(team.total, false), cell(team.bank, true)];
            let figures = split_left(line, line.width.saturating_sub(25)).1;
            canvas.row(figures, 0, &[(&total, total_role), (" ", Role::Text), (&bank, bank_role)]);
            canvas.pickable(line, seat);
        }
        let below = split_top(below, 1).1;
        match self.result(self.prompt.text(), table) {
            Ok(sum) => {
                canvas.row(below, 0, &[(&format!("It becomes {}.", money(sum)), Role::Good)])
            }
            Err(HOW) => canvas.row(below, 0, &[(HOW, Role::Text)]),
            Err(why) => canvas.row(below, 0, &[(why, Role::Bad)]),
        };
        self.prompt.draw(canvas, split_top(below, 1).1, "> ");
    }
}
