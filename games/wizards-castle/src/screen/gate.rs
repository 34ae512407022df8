//! The page on which a hero is made.

use std::cmp::Ordering;

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_left, split_top},
    ratatui::layout::Rect,
};

use super::{
    CastleScreen, TITLE,
    art::{self, Effect, SPRITE},
    menu::Menu,
    scene, sheet, shop,
};
use crate::{
    rules::{Named, Question, WizardsCastle},
    words,
};

impl CastleScreen {
    pub(super) fn draw_gate(
        &mut self,
        canvas: &mut Canvas,
        game: &WizardsCastle,
        question: Question,
    ) {
        let whole = canvas.area();
        let scale = if whole.width >= 140 && whole.height >= 44 { 2 } else { 1 };
        let area = middle(whole, 48 * scale + 48, 12 * scale + 11);
        let (header, body) = split_top(area, 1);
        canvas.row(header, 0, &[(TITLE, Role::Title)]);
        canvas.right(header, 0, "after Joseph R. Power, 1980 ", Role::Dim);

        let menu = self.menu(game);
        let sheet_width = if area.width < 78 { 30 } else { 38 * scale };
        let rows = if area.width < 78 { 9 } else { 10 };
        let (mut story, desk) = split_top(body, body.height.saturating_sub(rows));
        if area.width >= 78 {
            let cover;
            (cover, story) = split_left(story, 48 * scale + 1);
            art::draw(canvas, split_left(cover, 1).1, art::COVER, Effect::None, scale);
            story = split_left(story, 1).1;
        } else if story.height >= SPRITE / 2 {
            // The question's own panel is too narrow for its picture.
            let frame;
            (story, frame) = split_left(story, story.width.saturating_sub(SPRITE + 2));
            art::draw(canvas, middle(frame, SPRITE, SPRITE / 2), menu.picture, Effect::None, 1);
        }
        self.draw_log(canvas, story, "At the gate", canvas.transcript());
        let (left, right) = split_left(desk, sheet_width);
        let hero = shop::preview(game, self.choice);
        let name = match question {
            Question::Race | Question::Sex => hero.race.name().to_owned(),
            _ => words::character(&hero),
        };
        let below = sheet::draw(canvas, left, &hero, &name, Role::Border);
        draw_progress(canvas, below, question);
        scene::draw(canvas, right, &Menu { frame: Role::Accent, ..menu }, self.choice);
    }
}

/// The gatekeeper's form, with the line that he has reached.
fn draw_progress(canvas: &mut Canvas, area: Rect, question: Question) {
    const STEPS: [&str; 7] = ["race", "sex", "points", "armour", "weapon", "lamp", "flares"];
    let reached = match question {
        Question::Race => 0,
        Question::Sex => 1,
        Question::Points { .. } => 2,
        Question::Armour => 3,
        Question::Weapon => 4,
        Question::Lamp => 5,
        Question::Flares => 6,
    };
    for (step, name) in (0_u16..).zip(STEPS) {
        let (sign, role) = match step.cmp(&reached) {
            Ordering::Less => ("+ ", Role::Good),
            Ordering::Equal => ("► ", Role::Accent),
            Ordering::Greater => ("  ", Role::Dim),
        };
        let (x, row) = match area.width {
            70.. => (step * 10, 1),
            _ => (step / 3 * (area.width / 3).clamp(9, 12), step % 3),
        };
        canvas.row(split_left(area, x).1, row, &[(sign, role), (name, role)]);
    }
}
