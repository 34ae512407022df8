//! Keeping the turns of a journey from being told one by one.

use super::{
    Fate, News,
    news::{Find, Market, Upkeep, Walk},
};

/// Stands between the rules and their [`Fate`], and drops the news that the summary of a journey
/// stands in for.
pub struct Hush<'a> {
    fate: &'a mut dyn Fate,
    /// Whether there has been news that should stop the journey.
    pub is_alarmed: bool,
}

impl<'a> Hush<'a> {
    pub fn new(fate: &'a mut dyn Fate) -> Self {
        Self { fate, is_alarmed: false }
    }
}

impl Fate for Hush<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.fate.roll(sides)
    }

    fn flourish(&mut self, sides: u32) -> u32 {
        self.fate.flourish(sides)
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Walk(Walk::Entered(..) | Walk::Retraced | Walk::Lamp(..) | Walk::Flare(_))
            | News::Market(Market::Ignored) => return,
            News::Find(Find::Treasure(_)) | News::Upkeep(Upkeep::Burned) => self.is_alarmed = true,
            _ => {}
        }
        self.fate.hear(news);
    }
}
