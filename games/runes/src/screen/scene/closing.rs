//! The end of the reading: the verdict, the last words, and the list of the stones.

use diskette_shared::{
    Canvas, Role,
    ratatui::layout::{Constraint, Rect},
    widgets::Scroll,
};

use super::Scene;
use crate::{
    picture::cloth,
    rules::Omen,
    screen::{actions::NEXT, prose::Prose},
    words::{self, Passage, lines},
};

impl Scene<'_> {
    pub(super) fn closing(&self, canvas: &mut Canvas, pane: Rect, scroll: &mut Scroll) {
        let (cast, mut prose) = (self.casting.cast(), Prose::new(pane.width));
        prose.add(&words::verdict(cast).to_uppercase(), Role::Title).gap();
        if let Some(question) = lines::question(cast) {
            prose.add(&question, Role::Accent).gap();
        }
        prose.add(&self.reading.closing, Role::Text).gap().add(&self.reading.parting, Role::Strong);
        if let Some(note) = self.note {
            prose.gap().add(&lines::note(note), Role::Good);
        }

        // The list scrolls with the words, which on a small page need all the room.
        let stones = self.casting.size();
        prose.reserve(1 + stones);
        let pane = pane.centered_vertically(Constraint::Max(prose.rows()));
        let lines = prose.draw_scrolled(canvas, pane, scroll, NEXT);
        canvas.clickable(pane, NEXT);
        for (passage, page) in self.reading.passages.iter().zip(1..) {
            if let Some(line) = scroll
                .in_view()
                .zip(pane.rows())
                .find_map(|(at, row)| (at + stones + 1 - page == lines).then_some(row))
            {
                summary(canvas, line, page, passage);
                canvas.pickable(line, page);
            }
        }
    }
}

/// One line of the list, with as much as there is room for.
pub fn summary(canvas: &mut Canvas, line: Rect, page: usize, passage: &Passage) {
    let stone = passage.stone;
    let (meaning, arrow) = (stone.meaning(), cloth::arrow(canvas, stone.angle));
    let role = match meaning.omen {
        Omen::Fair => Role::Good,
        Omen::Doubtful => Role::Dim,
        Omen::Hard => Role::Bad,
    };
    let (lie, refrain) = match line.width {
        ..34 => (format!("{arrow} "), ""),
        34..60 if stone.rune.counts_as(stone.lie()) != stone.lie() => {
            (format!("{arrow} as upright "), "")
        }
        34..60 => (format!("{arrow} {:11}", stone.lie()), ""),
        _ => (format!("{arrow} "), passage.refrain),
    };
    let (number, title) = (format!("{page} "), format!("{:10} ", stone.rune.lore().title));
    let omen = format!("{:10}", meaning.omen);
    let pieces = [
        (number.as_str(), Role::Dim),
        (&title, Role::Text),
        (&lie, Role::Dim),
        (&omen, role),
        (refrain, Role::Text),
    ];
    canvas.row(line, 0, &pieces);
}
