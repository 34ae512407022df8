//! The book of runes: a page for each, with a stone that can be turned, and then their history.

use diskette_shared::{
    Canvas, Event, KeyCode, Keys, Role,
    ratatui::layout::{Constraint, Rect},
    widgets::Picker,
    widgets::Scroll,
};

use super::{
    actions::{READ_ON, TURN_LEFT, TURN_RIGHT},
    layout::{below, beyond},
    prose::Prose,
};
use crate::{
    picture::{
        geometry::Pose,
        stone::{self, Face},
    },
    rules::{Lie, Rune},
    words::book,
};

const PAGES: usize = Rune::COUNT + 1;
const CONTENTS_WIDTH: u16 = 19;
/// Degrees for one press of a key.
const TURN: u16 = 15;

#[derive(Default)]
pub struct Book {
    contents: Picker,
    scroll: Scroll,
    angle: u16,
}

impl Book {
    pub fn at(rune: Option<Rune>) -> Self {
        let mut book = Self::default();
        book.contents.choose(rune.map_or(0, |rune| rune.number() - 1));
        book
    }

    /// The last page has no rune.
    fn rune(&self) -> Option<Rune> {
        Rune::all().nth(self.contents.chosen())
    }

    pub fn keys(&self, keys: &mut Keys) {
        keys.hint("↑↓", "choose");
        if self.rune().is_some() {
            keys.group(&[TURN_LEFT, TURN_RIGHT], "turn");
        }
        keys.offer_as(READ_ON, "read on");
    }

    pub fn handle(&mut self, event: &Event) {
        let page = self.contents.chosen();
        match event {
            Event::Action(TURN_LEFT) => self.angle = (self.angle + 360 - TURN) % 360,
            Event::Action(TURN_RIGHT) => self.angle = (self.angle + TURN) % 360,
            Event::Action(READ_ON) if self.scroll.has_more() => self.scroll.page_down(),
            Event::Action(READ_ON) => self.contents.step(1, PAGES),
            Event::Key(key) if matches!(key.code(), KeyCode::PageUp | KeyCode::PageDown) => {
                self.scroll.handle(event);
            }
            _ => _ = self.contents.handle(event, PAGES),
        }
        if self.contents.chosen() != page {
            self.scroll = Scroll::default();
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let area = canvas.area().centered(Constraint::Max(104), Constraint::Max(38));
        let height = area.height.min(PAGES as u16 + 2);
        let contents = canvas.panel(Rect { width: CONTENTS_WIDTH, height, ..area }, "The book");
        self.contents.draw(canvas, contents, PAGES, |page| match Rune::all().nth(page) {
            Some(rune) => format!("{:2} {}", rune.number(), rune.lore().title),
            None => "   History".to_owned(),
        });
        let page = beyond(area, CONTENTS_WIDTH + 2);
        let page = Rect { width: page.width.saturating_sub(1), ..page };
        canvas.clickable(page, READ_ON);
        match self.rune() {
            Some(rune) => self.page(canvas, page, rune),
            None => _ = history(page.width).draw_scrolled(canvas, page, &mut self.scroll, READ_ON),
        }
    }

    fn page(&mut self, canvas: &mut Canvas, page: Rect, rune: Rune) {
        let rows = (page.height * 9 / 20).min(page.width.saturating_sub(20) / 2);
        let portrait = Rect { width: 2 * rows, height: rows, ..page };
        stone::draw(canvas, Pose::within(portrait, self.angle), Face::Front(rune));
        canvas.clickable(portrait, TURN_RIGHT);

        let lie = Lie::at(self.angle);
        let beside = beyond(Rect { height: rows, ..page }, 2 * rows + rows / 4);
        let mut facts = Prose::new(beside.width);
        facts.add(&rune.lore().title.to_uppercase(), Role::Title);
        facts.add(&book::facts(rune).join("\n"), Role::Text).gap();
        facts.add(&format!("{lie}, {} degrees", self.angle), Role::Accent).squeeze(rows);
        facts.draw(canvas, below(beside, rows.saturating_sub(facts.rows()) / 2));

        // A small page shows only the meaning of the stone as it is turned now.
        let mut prose = Prose::new(page.width);
        prose.gap().add(&book::lore(rune), Role::Text);
        for ((its_lie, _), (heading, meaning)) in rune.meanings().zip(book::meanings(rune)) {
            let is_shown = its_lie == rune.counts_as(lie);
            if is_shown || page.height >= 34 {
                let role = if is_shown { Role::Accent } else { Role::Dim };
                prose.gap().add(&heading, Role::Title).add(&meaning, role);
            }
        }
        prose.draw_scrolled(canvas, below(page, rows), &mut self.scroll, READ_ON);
    }
}

fn history(width: u16) -> Prose {
    let mut prose = Prose::new(width);
    for line in book::HISTORY.lines() {
        match line.strip_prefix("# ") {
            Some(heading) => prose.add(heading, Role::Title),
            None => prose.add(line, Role::Text),
        };
    }
    prose
}
