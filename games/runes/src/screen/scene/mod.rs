//! A casting on the page: the cloth, and beside it the bag, a stone being read, or the closing.
//! The table and the journal both draw with this.

mod closing;
mod passage;
mod throwing;

pub use closing::summary;

use diskette_shared::{Canvas, widgets::Scroll};

use super::{
    actions::{NEXT, THROW},
    layout::Layout,
    motion::Motion,
    question::Question,
    zoom::Zoom,
};
use crate::{
    picture::cloth::Cloth,
    rules::{Casting, Stage, Stone, journal::Note},
    words::Reading,
};

/// One frame of a casting. A click on a stone that has been read picks the number of its page.
pub struct Scene<'a> {
    pub casting: &'a Casting,
    pub reading: &'a Reading,
    pub motion: Option<Motion>,
    /// The prompt to show before the first throw.
    pub question: Option<&'a Question>,
    /// What came to pass, for a cast in the journal.
    pub note: Option<&'a Note>,
}

impl Scene<'_> {
    pub fn draw(&self, canvas: &mut Canvas, scroll: &mut Scroll, zoom: &mut Zoom) {
        let mut layout = Layout::of(canvas);
        layout.cloth = zoom.frame(canvas, layout.cloth, self.casting);
        canvas.clickable(layout.cloth.whole, if self.casting.in_hand() > 0 { THROW } else { NEXT });
        self.cloth(canvas, layout.cloth);
        match self.casting.stage() {
            Stage::Chosen | Stage::Throwing | Stage::Fallen => self.throwing(canvas, layout),
            Stage::Reading(place) => self.passage(canvas, layout, place, scroll),
            Stage::Closing => self.closing(canvas, layout.pane, scroll),
        }
    }

    /// Each stone thrown, and how far through its tumble it is.
    fn tumbling(&self, canvas: &Canvas) -> Vec<(Stone, f32)> {
        let part = |nth| self.motion.map_or(1.0, |motion| motion.tumbled(nth, canvas.now()));
        self.casting.on_cloth().iter().zip(0..).map(|(&stone, nth)| (stone, part(nth))).collect()
    }

    fn cloth(&self, canvas: &mut Canvas, cloth: Cloth) {
        let tumbling = self.tumbling(canvas).into_iter();
        let settled: Vec<_> = tumbling.filter(|&(_, part)| part >= 1.0).map(|it| it.0).collect();
        cloth.draw(canvas, self.casting, &settled);
        for stone in settled.into_iter().filter(|stone| cloth.shows(stone.square)) {
            if let Some(page) = self.casting.page_of(stone) {
                canvas.pickable(cloth.square(stone.square), page);
            }
        }
    }
}
