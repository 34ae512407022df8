//! The journal: past casts, newest first, each of which can be read again, given a note or
//! exported.

use diskette_shared::{
    Canvas, Event, Keys, Refusal, Role, Ui,
    ratatui::layout::{Constraint, Rect},
    text,
    widgets::Picker,
    widgets::Scroll,
};

use super::{
    actions::{BACK, CHOOSE, EXPORT_SVG, EXPORT_TEXT, NEXT, NOTE, ZOOM},
    layout::{Layout, below},
    note::NotePrompt,
    prose::Prose,
    scene::{self, Scene},
    zoom::Zoom,
};
use crate::{
    export::{self, Format},
    rules::{
        Cast, Casting,
        journal::{self, Entry, Record},
    },
    words::{self, Reading, lines},
};

/// An entry and its record. A damaged one is listed with what is wrong with it.
type Row = (Entry, Result<Record, Refusal>);

const EMPTY: &str = "Nothing is written here yet. A cast goes in once its last stone is read.";

pub struct Journal {
    entries: Result<Vec<Row>, Refusal>,
    list: Picker,
    /// The cast being reread. It is a copy, so turning its pages is no move.
    rereading: Option<Casting>,
    noting: Option<NotePrompt>,
    scroll: Scroll,
    zoom: Zoom,
}

impl Journal {
    pub fn open(ui: &mut Ui) -> Self {
        Self {
            entries: load(ui),
            list: Picker::new(),
            rereading: None,
            noting: None,
            scroll: Scroll::default(),
            zoom: Zoom::default(),
        }
    }

    /// Whether Esc has something to close before it closes the journal.
    pub fn has_page_open(&self) -> bool {
        self.rereading.is_some() || self.noting.is_some()
    }

    fn chosen(&self) -> Option<&Row> {
        self.entries.as_ref().ok()?.get(self.list.chosen())
    }

    fn record(&self) -> Option<&Record> {
        self.chosen()?.1.as_ref().ok()
    }

    fn cast(&self) -> Option<&Cast> {
        self.record().map(|record| &record.cast)
    }

    pub fn keys(&self, keys: &mut Keys) {
        if let Some(prompt) = &self.noting {
            return prompt.keys(keys);
        }
        match &self.rereading {
            Some(casting) => self.zoom.keys(casting, keys.offer(NEXT).offer(BACK)),
            None if self.cast().is_some() => {
                keys.hint("↑↓", "choose").offer_as(CHOOSE, "reread");
            }
            None => return,
        }
        keys.offer_as(NOTE, "note").offer_as(EXPORT_TEXT, "text").offer_as(EXPORT_SVG, "SVG");
    }

    pub fn handle(&mut self, event: &Event, ui: &mut Ui) {
        if let Some(prompt) = &mut self.noting {
            if prompt.handle(event, ui) {
                self.close_note(ui);
            }
            return;
        }
        match (event, self.chosen()) {
            (Event::Action(action @ (EXPORT_TEXT | EXPORT_SVG)), Some((_, Ok(record)))) => {
                let format = if *action == EXPORT_SVG { Format::Svg } else { Format::Text };
                ui.request(export::request(&record.cast, record.note.as_ref(), format));
            }
            (Event::Action(NOTE), Some((entry, Ok(record)))) => {
                self.noting = Some(NotePrompt::of(entry, record));
            }
            (Event::Action(ZOOM), _) => self.zoom.toggle(),
            _ if self.rereading.is_some() => self.turn_page(event),
            _ => self.browse(event),
        }
    }

    /// Reads the chosen entry again, with whatever note it has now.
    fn close_note(&mut self, ui: &mut Ui) {
        self.noting = None;
        let chosen = self.list.chosen();
        if let Some((entry, record)) = self.entries.iter_mut().flatten().nth(chosen) {
            *record = ui.shelf(|shelf| entry.read(shelf));
        }
    }

    fn turn_page(&mut self, event: &Event) {
        let Some(casting) = &mut self.rereading else { return };
        let turned = match *event {
            Event::Escape => return self.rereading = None,
            Event::Action(NEXT) if self.scroll.has_more() => return self.scroll.page_down(),
            Event::Action(NEXT) => casting.next(),
            Event::Action(BACK) => casting.back(),
            Event::Picked(page) => casting.reread(page),
            _ => {
                self.scroll.handle(event);
                return;
            }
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
            let note = self.record().and_then(|record| record.note.clone());
            let scene =
                Scene { casting, reading, motion: None, question: None, note: note.as_ref() };
            scene.draw(canvas, &mut self.scroll, &mut self.zoom);
        } else {
            self.draw_list(canvas);
        }
        if let Some(prompt) = &self.noting {
            prompt.draw(canvas);
        }
    }

    fn draw_list(&mut self, canvas: &mut Canvas) {
        let Layout { cloth, pane } = Layout::of(canvas);
        if let Some(casting) = self.cast().cloned().map(Casting::finished) {
            self.zoom.frame(canvas, cloth, &casting).draw(canvas, &casting, casting.on_cloth());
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
            let passages = self.cast().map(|cast| Reading::of(cast).passages).unwrap_or_default();
            if passages.len() <= rest.height.into() {
                for ((line, passage), page) in rest.rows().zip(&passages).zip(1..) {
                    scene::summary(canvas, line, page, passage);
                }
            }
            canvas.clickable(area, CHOOSE);
        }
    }
}

/// Every entry, newest first.
fn load(ui: &mut Ui) -> Result<Vec<Row>, Refusal> {
    ui.shelf(|shelf| {
        let entries = journal::entries(shelf)?.into_iter().rev();
        Ok(entries.map(|entry| (entry.clone(), entry.read(shelf))).collect())
    })
}

fn notice(canvas: &mut Canvas, pane: Rect, words: &str, role: Role) {
    let mut prose = Prose::new(pane.width.saturating_sub(4));
    prose.gap().add_centred(words, role).gap();
    let area = pane.centered_vertically(Constraint::Max(prose.rows() + 2));
    let inside = canvas.panel(area, "The journal");
    prose.draw(canvas, inside);
}

/// What the chosen cast came to, in as many words as fit in `area`.
fn extract((entry, record): &Row, area: Rect) -> Prose {
    let mut prose = Prose::new(area.width);
    match record {
        Err(why) => _ = prose.gap().add(&why.to_string(), Role::Bad),
        Ok(Record { cast, note, .. }) => {
            let Reading { closing, parting, .. } = Reading::of(cast);
            let heading = format!("No. {}, {}", entry.number, words::verdict(cast));
            prose.gap().add(&heading, Role::Title);
            let question = lines::question(cast).map(|question| (question, Role::Accent));
            // A long note is cut short here, and given whole at the end of the rereading.
            let room = usize::from(area.width) * usize::from(area.height) / 3;
            let note = note.as_ref().map(|note| (text::fit(&lines::note(note), room), Role::Good));
            let rest = [(closing, Role::Text), (parting, Role::Strong)];
            for (words, role) in question.into_iter().chain(note).chain(rest) {
                if prose.rows() + 1 + Prose::new(area.width).add(&words, role).rows() <= area.height
                {
                    prose.gap().add(&words, role);
                }
            }
        }
    }
    prose
}
