//! A vendor's wares as one list, from which anything can be bought in any order.

use std::fmt;

use super::{
    Armour, Attribute, Command, Fate, Named, Objection, Offer, PEAK, POTION_PRICE, Phase, Plan,
    Shop, Treasure, Weapon, WizardsCastle,
    news::{Market, Notice},
};

/// How many whetstones a weapon can take, and how many sets of rivets armour can.
pub const MOST_HONING: u8 = 5;
pub const MOST_RIVETS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    Potion(Attribute),
    Weapon(Weapon),
    Armour(Armour),
    Lamp,
    /// Cures blindness and unsticks a book.
    Salve,
    /// Adds 1 to the weapon's damage.
    Whetstone,
    /// Adds 1 to what the armour stops.
    Rivets,
}

impl Ware {
    fn all() -> impl Iterator<Item = Self> {
        (Attribute::ALL.iter().copied().map(Self::Potion))
            .chain(Weapon::ALL.iter().rev().copied().map(Self::Weapon))
            .chain(Armour::ALL.iter().rev().copied().map(Self::Armour))
            .chain([Self::Lamp, Self::Salve, Self::Whetstone, Self::Rivets])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Potion(attribute) => attribute.name(),
            Self::Weapon(weapon) => weapon.name(),
            Self::Armour(armour) => armour.name(),
            Self::Lamp => "lamp",
            Self::Salve => "salve",
            Self::Whetstone => "whetstone",
            Self::Rivets => "rivets",
        }
    }

    /// What the vendors of the classic castle would ask.
    pub(super) fn usual_price(self) -> u32 {
        match self {
            Self::Weapon(weapon) => Shop::Vendor.price(weapon.grade()),
            Self::Armour(armour) => Shop::Vendor.price(armour.grade()),
            Self::Lamp => Shop::Vendor.lamp_price(),
            _ => POTION_PRICE,
        }
    }

    /// Reads "plate", "plate armour", "strength", "a potion of strength" and the like.
    pub fn named(words: &[&str]) -> Option<Self> {
        let fillers = ["a", "an", "the", "new", "potion", "of", "armour"];
        let mut words = words.iter().copied().filter(|word| !fillers.contains(word));
        let name = match words.next()? {
            "st" => "strength",
            "iq" => "intelligence",
            "dx" => "dexterity",
            name => name,
        };
        Self::all().find(|ware| ware.name() == name).filter(|_| words.next().is_none())
    }
}

impl fmt::Display for Ware {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// One line of a vendor's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    Buy(Ware),
    Sell(Treasure),
}

impl Deal {
    pub fn command(self) -> Command {
        match self {
            Self::Buy(ware) => Command::Buy(ware),
            Self::Sell(treasure) => Command::Sell(treasure),
        }
    }
}

impl WizardsCastle {
    /// Whether a vendor's list is open.
    pub(crate) fn is_browsing(&self) -> bool {
        matches!(self.phase, Phase::Trading(offer) if !matches!(offer, Offer::Bid { .. }))
    }

    /// The list, with prices. Gear that is no better than the player's is left off it. The potions
    /// are always there, so that they keep their numbers.
    pub(crate) fn deals(&self) -> Vec<(Deal, u32)> {
        let is_listed = |&ware: &Ware| matches!(ware, Ware::Potion(_)) || self.would_help(ware);
        let wares = Ware::all().filter(is_listed);
        let mut deals: Vec<_> =
            wares.filter_map(|ware| Some((Deal::Buy(ware), self.price(ware)?))).collect();
        if !self.plan.is_classic() {
            deals.extend(
                self.hero.treasures.iter().map(|&it| (Deal::Sell(it), self.plan.price_of(it))),
            );
        }
        deals
    }

    /// Whether a deal on the list can be made now.
    pub(crate) fn can_make(&self, deal: Deal, price: u32) -> bool {
        match deal {
            Deal::Buy(ware) => self.would_help(ware) && price <= self.hero.gold,
            Deal::Sell(_) => true,
        }
    }

    /// What a vendor asks for a ware, if it is stocked in this castle.
    fn price(&self, ware: Ware) -> Option<u32> {
        let hero = &self.hero;
        let usual = ware.usual_price();
        let price = match (self.plan, ware) {
            (Plan::Deep, Ware::Potion(_)) => 300 + 50 * u32::from(self.potions),
            (Plan::Deep, Ware::Whetstone) => 1000 * (u32::from(hero.honing) + 1),
            (Plan::Deep, Ware::Rivets) => 2000 * (u32::from(hero.rivets) + 1),
            (Plan::Deep, _) => usual / 2,
            (_, Ware::Whetstone | Ware::Rivets) | (Plan::Classic, Ware::Salve) => return None,
            _ => usual,
        };
        Some(if self.is_awake() { 2 * price } else { price })
    }

    pub(crate) fn would_help(&self, ware: Ware) -> bool {
        let hero = &self.hero;
        match ware {
            Ware::Potion(attribute) => hero.attribute(attribute) < PEAK,
            Ware::Weapon(weapon) => Some(weapon) > hero.weapon,
            Ware::Armour(armour) if Some(armour) == hero.armour => {
                // The classic castle keeps wear a secret.
                self.plan.is_classic() || hero.is_armour_worn()
            }
            Ware::Armour(armour) => Some(armour) > hero.armour,
            Ware::Lamp => !hero.lamp,
            Ware::Salve => hero.blind || hero.book_stuck,
            Ware::Whetstone => hero.weapon.is_some() && hero.honing < MOST_HONING,
            Ware::Rivets => hero.armour.is_some() && hero.rivets < MOST_RIVETS,
        }
    }

    pub(super) fn buy_from_list(
        &mut self,
        ware: Ware,
        fate: &mut dyn Fate,
    ) -> Result<(), Objection> {
        let price = self.price(ware).ok_or(Objection::NotStocked)?;
        if !self.would_help(ware) {
            return Err(Objection::NoUse(ware));
        }
        self.buy(ware, price, fate)
    }

    /// Any purchase, at the gate or inside.
    pub(super) fn buy(
        &mut self,
        ware: Ware,
        price: u32,
        fate: &mut dyn Fate,
    ) -> Result<(), Objection> {
        self.pay(price)?;
        let hero = &mut self.hero;
        match ware {
            Ware::Potion(attribute) => {
                let gain = hero.raise(attribute, fate.d(6));
                fate.tell(Market::Potion(attribute, gain));
                if self.plan == Plan::Deep {
                    self.potions = self.potions.saturating_add(1);
                    fate.tell(Notice::Dearer(self.price(ware).unwrap_or(price)));
                }
                return Ok(());
            }
            Ware::Weapon(weapon) => hero.weapon = Some(weapon),
            Ware::Armour(armour) => hero.wear(armour),
            Ware::Lamp => hero.lamp = true,
            Ware::Salve => {
                hero.blind = false;
                hero.book_stuck = false;
            }
            Ware::Whetstone => hero.honing += 1,
            Ware::Rivets => hero.rivets += 1,
        }
        fate.tell(Market::Bought(ware));
        Ok(())
    }

    pub(super) fn sell(
        &mut self,
        treasure: Treasure,
        gold: u32,
        fate: &mut dyn Fate,
    ) -> Result<(), Objection> {
        if !self.hero.treasures.remove(&treasure) {
            return Err(Objection::NotHeld(treasure));
        }
        self.hero.earn(gold);
        fate.tell(Market::Sold(treasure, gold));
        Ok(())
    }
}
