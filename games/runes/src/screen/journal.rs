//! The journal: past casts, newest first, each of which can be read again or exported.

use diskette_shared::{
    Canvas, Event, Keys, Refusal, Role, Ui,
    ratatui::layout::{Constraint, Rect},
    widgets::Picker,
};

use super::{
    actions::{BACK, CHOOSE, EXPORT_SVG, EXPORT_TEXT, NEXT},
    layout::{Layout, below},
    prose::{Prose, Scroll},
    scene::{self, Scene},
};
use crate::{
    export::{self, Format},
    rules::{
        Cast, Casting,
        journal::{self, Record},
    },
    words::{self, Reading, lines},
};

/// An entry's number and record. A damaged one is listed with what is wrong with it.
type Entry = (u32, Result<Record, Refusal>);

const EMPTY: &str = "Nothing is written here yet. A cast goes in once its last stone is read.";

pub struct Journal {
    entries: Result<Vec<Entry>, Refusal>,
    list: Picker,
    /// The cast being reread. It is a copy, so turning its pages is no move.
    rereading: Option<Casting>,
    scroll: Scroll,
}

impl Journal {
    pub fn open(ui: &mut Ui) -> Self {
        let entries = ui.shelf(|shelf| {
            let entries = journal::entries(shelf)?.into_iter().rev();
            Ok(entries.map(|entry| (entry.number, entry.read(shelf))).collect())
        });
        Self { entries, list: Picker::new(), rereading: None, scroll: Scroll::default() }
    }

    pub fn is_rereading(&self) -> bool {
        self.rereading.is_some()
    }

    fn chosen(&self) -> Option<&Entry> {
        self.entries.as_ref().ok()?.get(self.list.chosen())
    }

    fn cast(&self) -> Option<&Cast> {
        self.chosen()?.1.as_ref().ok().map(|record| &record.cast)
    }

    pub fn keys(&self, keys: &mut Keys) {
        match &self.rereading {
            Some(_) => keys.offer(NEXT).offer(BACK),
            None if self.cast().is_some() => keys.hint("↑↓", "choose").offer_as(CHOOSE, "reread"),
            None => return,
        };
        keys.offer_as(EXPORT_TEXT, "text").offer_as(EXPORT_SVG, "SVG");
    }

    pub fn handle(&mut self, event: &Event, ui: &mut Ui) {
        if let (Event::Action(action @ (EXPORT_TEXT | EXPORT_SVG)), Some(cast)) =
            (event, self.cast())
        {
            let format = if *action == EXPORT_SVG { Format::Svg } else { Format::Text };
            return ui.request(export::request(cast, format));
        }
        let Some(casting) = &mut self.rereading else { return self.browse(event) };
        let turned = match *event {
            Event::Escape => return self.rereading = None,
            Event::Action(NEXT) if self.scroll.has_more() => return self.scroll.page_down(),
            Event::Action(NEXT) => casting.next(),
            Event::Action(BACK) => casting.back(),
            Event::Picked(page) => casting.reread(page),
            _ => return self.scroll.handle(event),
        };
        match turned {
            Ok(()) => self.scroll = Scroll::default(),
            // Turning past either end leads back to the list.
            Err(_) => self.rereading = None,
        }
    }

    fn browse(&mut self, event: &Event) {
        if *event == Event::Action(CHOOSE) || *event == Event::Picked(self.list.chosen()) {
            let casting = self.cast().cloned().map(Casting::finished);
            self.rereading = casting.and_then(|mut it| it.reread(1).is_ok().then_some(it));
            self.scroll = Scroll::default();
        } else {
            self.list.handle(event, self.entries.as_ref().map_or(0, Vec::len));
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        if let Some(casting) = &self.rereading {
            let reading = &Reading::of(casting.cast());
            return Scene { casting, reading, motion: None, question: None }
                .draw(canvas, &mut self.scroll);
        }
        let Layout { cloth, pane } = Layout::of(canvas);
        if let Some(casting) = self.cast().cloned().map(Casting::finished) {
            cloth.draw(canvas, &casting, casting.on_cloth());
            canvas.clickable(cloth.whole, CHOOSE);
        } else {
            cloth.spread(canvas, &[]);
        }
        let entries = match &self.entries {
            Ok(entries) if !entries.is_empty() => entries,
            Ok(_) => return notice(canvas, pane, EMPTY, Role::Text),
            Err(why) => return notice(canvas, pane, &why.to_string(), Role::Bad),
        };
        let rows = entries.len().min((pane.height / 4).into()) as u16 + 2;
        let list = canvas.panel(Rect { height: rows, ..pane }, "The journal");
        self.list.draw(canvas, list, entries.len(), |row| lines::entry(&entries[row].1));
        if let Some(entry) = self.chosen() {
            let area = below(pane, rows);
            let words = extract(entry, area);
            words.draw(canvas, area);
            let rest = below(area, words.rows() + 1);
            let stones = self.cast().map(Cast::reading_order).unwrap_or_default();
            if stones.len() <= rest.height.into() {
                for ((line, stone), page) in rest.rows().zip(stones).zip(1..) {
                    scene::summary(canvas, line, page, stone);
                }
            }
            canvas.clickable(area, CHOOSE);
        }
    }
}

fn notice(canvas: &mut Canvas, pane: Rect, words: &str, role: Role) {
    let mut prose = Prose::new(pane.width.saturating_sub(4));
    prose.gap().add_centred(words, role).gap();
    let area = pane.centered_vertically(Constraint::Max(prose.rows() + 2));
    let inside = canvas.panel(area, "The journal");
    prose.draw(canvas, inside);
}

/// What the chosen cast came to, in as many words as fit in `area`.
fn extract((number, record): &Entry, area: Rect) -> Prose {
    let mut prose = Prose::new(area.width);
    match record {
        Err(why) => _ = prose.gap().add(&why.to_string(), Role::Bad),
        Ok(Record { cast, .. }) => {
            let Reading { closing, parting, .. } = Reading::of(cast);
            prose.gap().add(&format!("No. {number}, {}", words::verdict(cast)), Role::Title);
            let question = lines::question(cast).map(|question| (question, Role::Accent));
            let rest = [(closing, Role::Text), (parting, Role::Strong)];
            for (words, role) in question.into_iter().chain(rest) {
                if prose.rows() + 1 + Prose::new(area.width).add(&words, role).rows() <= area.height
                {
                    prose.gap().add(&words, role);
                }
            }
        }
    }
    prose
}
