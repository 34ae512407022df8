//! The journal: past casts, newest first, each of which can be read again or exported.

use diskette_shared::{Canvas, Event, Keys, Refusal, Role, Ui, widgets::Picker};

use super::{
    actions::{BACK, CHOOSE, EXPORT_SVG, EXPORT_TEXT, NEXT},
    layout::{Layout, below},
    prose::Scroll,
    scene::Scene,
};
use crate::{
    export::{self, Format},
    rules::{Cast, Casting, journal},
    words::{Reading, lines},
};

/// An entry's number and cast. A damaged one is listed with what is wrong with it.
type Entry = (u32, Result<Cast, Refusal>);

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

    fn chosen(&self) -> Option<&Result<Cast, Refusal>> {
        self.entries.as_ref().ok()?.get(self.list.chosen()).map(|(_, cast)| cast)
    }

    fn cast(&self) -> Option<&Cast> {
        self.chosen()?.as_ref().ok()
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
            return Scene { casting, reading, motion: None }.draw(canvas, &mut self.scroll);
        }
        let Layout { cloth, mut pane } = Layout::of(canvas, true);
        let preview = self.cast().cloned().map(Casting::finished);
        cloth.spread(canvas, |_| true);
        if let Some(casting) = &preview {
            casting.on_cloth().iter().for_each(|&stone| cloth.lay(canvas, casting, stone));
            canvas.clickable(cloth.whole, CHOOSE);
        }
        pane.height = cloth.whole.height;
        let mut inside = canvas.panel(pane, "The journal");
        match (&self.entries, self.chosen()) {
            (Err(why), _) => _ = canvas.paragraph(inside, &why.to_string(), Role::Bad),
            (Ok(_), None) => {
                let empty =
                    "Nothing is written here yet. A cast goes in once its last stone is read.";
                canvas.paragraph(below(inside, 1), empty, Role::Text);
            }
            (Ok(entries), Some(chosen)) => {
                if let Err(why) = chosen {
                    inside = canvas.paragraph(inside, &why.to_string(), Role::Bad);
                }
                self.list.draw(canvas, inside, entries.len(), |row| {
                    format!("{}. {}", entries[row].0, lines::entry(&entries[row].1))
                });
            }
        }
    }
}
