//! Vendors, who buy first and sell afterwards, always in the same order.

use serde::{Deserialize, Serialize};

use super::{
    Attribute, Command, Creature, Fate, Objection, Phase, Shop, Treasure, WizardsCastle,
    news::{Combat, Market},
};

pub const POTION_PRICE: u32 = 1000;

/// What a vendor is proposing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// To buy one of the player's treasures.
    Bid {
        treasure: Treasure,
        gold: u32,
    },
    Armour,
    Weapon,
    Potion(Attribute),
    Lamp,
}

/// The vendor's patter, in order.
const WARES: [Offer; 6] = [
    Offer::Armour,
    Offer::Weapon,
    Offer::Potion(Attribute::Strength),
    Offer::Potion(Attribute::Intelligence),
    Offer::Potion(Attribute::Dexterity),
    Offer::Lamp,
];

fn wares_from(first: Offer) -> impl Iterator<Item = Offer> {
    WARES.into_iter().skip_while(move |&ware| ware != first)
}

impl WizardsCastle {
    pub(super) fn greet(&mut self, command: Command, fate: &mut dyn Fate) -> Result<(), Objection> {
        match command {
            Command::Trade => {
                fate.tell(Market::Opened);
                self.bid_after(None, fate);
            }
            Command::Attack => {
                self.vendors_angry = true;
                fate.tell(Combat::Provoked);
                self.start_fight(Creature::Vendor, fate);
            }
            Command::Ignore => {
                self.phase = Phase::Exploring;
                fate.tell(Market::Ignored);
            }
            _ => return Err(Objection::NotNow),
        }
        Ok(())
    }

    pub(super) fn bargain(
        &mut self,
        offer: Offer,
        command: Command,
        fate: &mut dyn Fate,
    ) -> Result<(), Objection> {
        match (offer, command) {
            (_, Command::Done) => {
                self.make_offer([], fate);
                return Ok(());
            }
            (Offer::Bid { treasure, gold }, Command::Yes) => {
                self.hero.treasures.remove(&treasure);
                self.hero.earn(gold);
                fate.tell(Market::Sold(treasure, gold));
            }
            (Offer::Bid { treasure, .. }, Command::No) => fate.tell(Market::Kept(treasure)),
            (Offer::Armour, Command::Armour(armour)) => {
                self.buy_armour(Shop::Vendor, armour, fate)?;
            }
            (Offer::Weapon, Command::Weapon(weapon)) => {
                self.buy_weapon(Shop::Vendor, weapon, fate)?;
            }
            (Offer::Potion(attribute), Command::Yes) => {
                self.pay(POTION_PRICE)?;
                let gain = self.hero.raise(attribute, fate.d(6));
                fate.tell(Market::Potion(attribute, gain));
            }
            (Offer::Lamp, Command::Yes) => self.buy_lamp(Shop::Vendor, fate)?,
            (_, Command::No) => {}
            _ => return Err(Objection::NotNow),
        }
        if let Offer::Bid { treasure, .. } = offer {
            self.bid_after(Some(treasure), fate);
        } else {
            // A potion is offered again and again until it is declined.
            let again = matches!((offer, command), (Offer::Potion(_), Command::Yes));
            self.make_offer(wares_from(offer).skip(usize::from(!again)), fate);
        }
        Ok(())
    }

    /// Bids for the next treasure, or turns to selling.
    fn bid_after(&mut self, last: Option<Treasure>, fate: &mut dyn Fate) {
        if let Some(&treasure) = self.hero.treasures.iter().find(|&&held| Some(held) > last) {
            let gold = fate.roll(treasure.best_offer());
            self.phase = Phase::Trading(Offer::Bid { treasure, gold });
        } else if self.hero.gold < POTION_PRICE {
            self.phase = Phase::Exploring;
            fate.tell(Market::TooPoor);
        } else {
            self.make_offer(WARES, fate);
        }
    }

    /// Offers the first of these wares that the player could buy, or ends the trade.
    fn make_offer(&mut self, wares: impl IntoIterator<Item = Offer>, fate: &mut dyn Fate) {
        let offer = wares.into_iter().find(|&ware| self.could_buy(ware));
        self.phase = offer.map_or(Phase::Exploring, Phase::Trading);
        if offer.is_none() {
            fate.tell(Market::Closed);
        }
    }

    fn could_buy(&self, ware: Offer) -> bool {
        let gold = self.hero.gold;
        match ware {
            Offer::Armour | Offer::Weapon => gold >= Shop::Vendor.price(1),
            Offer::Lamp => gold >= Shop::Vendor.lamp_price() && !self.hero.lamp,
            Offer::Potion(_) | Offer::Bid { .. } => gold >= POTION_PRICE,
        }
    }

    /// The ware that will be offered if this one is declined.
    pub(crate) fn ware_after(&self, ware: Offer) -> Option<Offer> {
        wares_from(ware).skip(1).find(|&ware| self.could_buy(ware))
    }
}
