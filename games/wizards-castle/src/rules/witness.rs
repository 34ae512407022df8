//! Listening to a turn, so as to act on what it reports.

use super::{Command, Fate, Mark, News, Objection, Relic, Room, WizardsCastle, news::Notice};

/// Stands between the rules and their [`Fate`]. It keeps all the news, and may change or drop each
/// piece before passing it on.
pub struct Witness<'a> {
    fate: &'a mut dyn Fate,
    retell: fn(News) -> Option<News>,
    pub heard: Vec<News>,
}

impl<'a> Witness<'a> {
    pub fn new(fate: &'a mut dyn Fate, retell: fn(News) -> Option<News>) -> Self {
        Self { fate, retell, heard: Vec::new() }
    }
}

impl Fate for Witness<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.fate.roll(sides)
    }

    fn flourish(&mut self, sides: u32) -> u32 {
        self.fate.flourish(sides)
    }

    fn hear(&mut self, news: News) {
        self.heard.push(news);
        if let Some(news) = (self.retell)(news) {
            self.fate.hear(news);
        }
    }
}

impl WizardsCastle {
    /// Carries out a command, and marks on the map what it showed of any warp.
    pub(crate) fn obey_and_mark(
        &mut self,
        command: Command,
        fate: &mut dyn Fate,
    ) -> Result<(), Objection> {
        let mut witness = Witness::new(fate, |news| match news {
            News::Notice(Notice::WarpTried(_, mark)) => Some(Notice::WarpMarked(mark).into()),
            _ => Some(news),
        });
        match command {
            Command::Explore => self.explore(&mut witness)?,
            Command::LampAll => self.lamp_all_round(&mut witness)?,
            Command::GoTo(goal) => self.go_to(goal, &mut witness)?,
            _ => self.take_turn(command, &mut witness)?,
        }
        for news in witness.heard {
            if let News::Notice(Notice::WarpTried(place, mark)) = news {
                self.chart.marks.insert(place, mark);
            }
        }
        Ok(())
    }

    /// Whether a move may try a warp, and needs "and mark" for the map to remember it.
    pub(crate) fn needs_marking(&self, command: Command) -> bool {
        let first = match command {
            Command::Teleport(place) => place,
            _ => self.destination(command),
        };
        let may_warp = |place| matches!(self.castle.rooms[place], Room::Warp | Room::Sinkhole);
        self.plan.is_classic() && first.is_some_and(may_warp)
    }

    /// Reports what the warp that the player stands in has shown itself to be, if that is new.
    pub(super) fn judge_warp(&self, mark: Mark, fate: &mut dyn Fate) {
        let Some(here) = self.position() else { return };
        let could_be_orb =
            self.hero.relic != Some(Relic::Orb) && self.plan.orb_levels().contains(&here.level());
        if could_be_orb && self.mark_at(here) != Some(mark) {
            fate.tell(Notice::WarpTried(here, mark));
        }
    }
}
