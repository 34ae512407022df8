//! Making a character, one question at a time.

use serde::{Deserialize, Serialize};

use super::{
    Attribute, Command, Fate, Hero, Objection, Phase, Room, Ware, WizardsCastle,
    news::{Gate, Walk},
};

/// What the gatekeeper is asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Race,
    Sex,
    Points { attribute: Attribute, left: u8 },
    Armour,
    Weapon,
    Lamp,
    Flares,
}

/// The two places that sell the same goods, at very different prices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shop {
    Gate,
    Vendor,
}

impl Shop {
    /// The price of a weapon or of armour.
    pub fn price(self, grade: u8) -> u32 {
        match (self, grade) {
            (Self::Gate, _) => 10 * u32::from(grade),
            (Self::Vendor, 1) => 1250,
            (Self::Vendor, 2) => 1500,
            (Self::Vendor, _) => 2000,
        }
    }

    pub fn lamp_price(self) -> u32 {
        match self {
            Self::Gate => 20,
            Self::Vendor => 1000,
        }
    }
}

impl WizardsCastle {
    pub(super) fn answer(
        &mut self,
        question: Question,
        command: Command,
        fate: &mut dyn Fate,
    ) -> Result<(), Objection> {
        let next = match (question, command) {
            (Question::Race, Command::Quick) => {
                self.hero = Hero::quick(fate.any());
                None
            }
            (Question::Race, Command::Race(race)) => {
                self.hero = Hero::born(race);
                fate.tell(Gate::Born(race));
                Some(Question::Sex)
            }
            (Question::Sex, Command::Sex(sex)) => {
                self.hero.sex = sex;
                fate.tell(Gate::Registered(sex));
                let left = self.hero.race.spare_points();
                Some(Question::Points { attribute: Attribute::Strength, left })
            }
            (Question::Points { attribute, left }, Command::Number(points)) => {
                let points = at_most(left.into(), points)? as u8;
                Some(self.train(attribute, points, left - points, fate))
            }
            (Question::Armour, Command::Armour(armour)) => {
                self.buy(Ware::Armour(armour), Shop::Gate.price(armour.grade()), fate)?;
                Some(Question::Weapon)
            }
            (Question::Armour, Command::No) => Some(Question::Weapon),
            (Question::Weapon, Command::Weapon(weapon)) => {
                self.buy(Ware::Weapon(weapon), Shop::Gate.price(weapon.grade()), fate)?;
                self.ask_of_lamp()
            }
            (Question::Weapon, Command::No) => self.ask_of_lamp(),
            (Question::Lamp, Command::Yes) => {
                self.buy(Ware::Lamp, Shop::Gate.lamp_price(), fate)?;
                self.ask_of_flares()
            }
            (Question::Lamp, Command::No) => self.ask_of_flares(),
            (Question::Flares, Command::Number(flares)) => {
                self.pay(at_most(self.hero.gold, flares)?)?;
                self.hero.flares = flares;
                fate.tell(Gate::BoughtFlares(flares));
                None
            }
            (Question::Flares, Command::No) => None,
            _ => return Err(Objection::NotNow),
        };
        match next {
            Some(question) => self.phase = Phase::Gate(question),
            None => self.admit(fate),
        }
        Ok(())
    }

    fn admit(&mut self, fate: &mut dyn Fate) {
        self.phase = Phase::Exploring;
        fate.tell(Gate::Admitted(self.hero.race));
        fate.tell(Walk::Entered(Room::Entrance, self.position()));
    }

    fn train(&mut self, trained: Attribute, points: u8, left: u8, fate: &mut dyn Fate) -> Question {
        self.hero.raise(trained, points);
        fate.tell(Gate::Trained(trained, self.hero.attribute(trained)));
        match trained.next() {
            _ if left == 0 => Question::Armour,
            Some(attribute) => Question::Points { attribute, left },
            None => {
                fate.tell(Gate::PointsLost(left));
                Question::Armour
            }
        }
    }

    fn ask_of_lamp(&self) -> Option<Question> {
        let affordable = self.hero.gold >= Shop::Gate.lamp_price();
        affordable.then_some(Question::Lamp).or(self.ask_of_flares())
    }

    fn ask_of_flares(&self) -> Option<Question> {
        (self.hero.gold > 0).then_some(Question::Flares)
    }

    pub(super) fn pay(&mut self, price: u32) -> Result<(), Objection> {
        self.hero.gold = self.hero.gold.checked_sub(price).ok_or(Objection::TooDear(price))?;
        Ok(())
    }
}

fn at_most(most: u32, number: u32) -> Result<u32, Objection> {
    if number <= most { Ok(number) } else { Err(Objection::MoreThan(most)) }
}
