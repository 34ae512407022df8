//! Pools, chests, books and crystal orbs: the four ways of asking for trouble.

use super::{
    Attribute, Cause, Direction, Fate, Knowledge, Named, PEAK, Race, Relic, Sex, WizardsCastle,
    news::{Find, Vision},
};

impl WizardsCastle {
    pub(super) fn drink(&mut self, fate: &mut dyn Fate) {
        let find = match fate.d(8) {
            roll @ 1..=6 => {
                let (attribute, amount) = (Attribute::ALL[usize::from(roll - 1) / 2], fate.d(3));
                if roll % 2 == 1 {
                    Find::Tonic(attribute, self.hero.raise(attribute, amount))
                } else {
                    self.drain(attribute, amount, Cause::Pool);
                    Find::Poison(attribute, amount)
                }
            }
            7 => {
                let others = Race::ALL.iter().copied().filter(|&race| race != self.hero.race);
                self.hero.race = fate.pick(&others.collect::<Vec<_>>());
                Find::NewRace(self.hero.race)
            }
            _ => {
                self.hero.sex = if self.hero.sex == Sex::Male { Sex::Female } else { Sex::Male };
                Find::NewSex(self.hero.sex)
            }
        };
        fate.tell(find);
    }

    pub(super) fn open_chest(&mut self, fate: &mut dyn Fate) {
        self.clear_room();
        match fate.d(4) {
            1 => {
                fate.tell(Find::Explosion);
                let damage = fate.d(6) + self.plan.might(self.at.level()) / 2;
                self.take_blow(damage, Cause::Chest, fate);
            }
            2 | 3 => {
                let gold = fate.roll(self.plan.riches(self.at.level()).chest);
                self.hero.earn(gold);
                fate.tell(Find::Hoard(gold));
            }
            _ => {
                let way = fate.pick(Direction::ALL);
                self.turn = self.turn.saturating_add(20);
                fate.tell(Find::Gas(way));
                self.step(way, fate);
            }
        }
    }

    pub(super) fn open_book(&mut self, fate: &mut dyn Fate) {
        self.clear_room();
        let find = match fate.d(6) {
            1 => {
                self.hero.blind = true;
                Find::Blinded
            }
            2 => Find::Verse,
            3 => Find::Magazine(fate.any()),
            roll @ (4 | 5) => {
                let attribute = if roll == 4 { Attribute::Dexterity } else { Attribute::Strength };
                self.hero.raise(attribute, PEAK);
                Find::Manual(attribute)
            }
            _ => {
                self.hero.book_stuck = true;
                Find::StickyBook
            }
        };
        fate.tell(find);
    }

    pub(super) fn gaze(&mut self, fate: &mut dyn Fate) {
        let vision = match fate.d(6) {
            1 => {
                let shock = fate.d(2);
                self.drain(Attribute::Strength, shock, Cause::Vision);
                Vision::OwnBody(shock)
            }
            2 => Vision::Becoming(fate.any()),
            3 => Vision::Stare(fate.any()),
            4 => {
                let place = fate.place(self.shape());
                self.chart.learn(place, Knowledge::Exact);
                Vision::Room(place, self.castle.rooms[place])
            }
            5 => {
                let truthful = self.hero.relic != Some(Relic::Orb) && fate.d(8) <= 3;
                Vision::Orb(if truthful { self.castle.orb } else { fate.place(self.shape()) })
            }
            _ => Vision::Serial,
        };
        fate.tell(vision);
    }
}
