//! The one figure by which two games in the small or the deep castle are compared.

use super::{Ending, Plan, Relic, WizardsCastle};

/// What the points of a score were given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Quest,
    Slaying,
    Treasures,
    Gold,
    Speed,
}

impl WizardsCastle {
    /// The classic castle keeps none.
    pub(crate) fn score(&self) -> Option<u32> {
        let parts = self.merits().into_iter().map(|(_, points)| points);
        (!self.plan.is_classic()).then(|| parts.fold(0, u32::saturating_add))
    }

    /// Only a win has anything for riches or speed, and it is worth more than slaying everything.
    pub(crate) fn merits(&self) -> Vec<(Merit, u32)> {
        let hero = &self.hero;
        let (homecoming, par) = if self.plan == Plan::Deep { (3000, 1000) } else { (1000, 300) };
        let has_won = self.ending() == Some(Ending::Won);
        let quest = match hero.relic {
            _ if has_won => 500 + homecoming,
            Some(Relic::Orb) => 500,
            Some(Relic::Runestaff) => 250,
            None => 0,
        };
        let mut merits =
            vec![(Merit::Quest, quest), (Merit::Slaying, self.slain.saturating_mul(20))];
        if has_won {
            merits.push((Merit::Treasures, 100 * hero.treasures.len() as u32));
            merits.push((Merit::Gold, hero.gold / 100));
            merits.push((Merit::Speed, 3 * u32::saturating_sub(par, self.turn)));
        }
        merits
    }
}
