//! Meeting a vendor, and the course of a trade.
//!
//! A vendor of the classic castle bids for each treasure, and then pushes one kind of ware after
//! another, to be answered yes or no. Any vendor also sells from [one list](super::wares).

use serde::{Deserialize, Serialize};

use super::{
    Attribute, Command, Creature, Fate, Objection, Phase, Shop, Treasure, Ware, WizardsCastle,
    news::{Combat, Market, Notice},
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
    /// Nothing in particular: outside the classic castle, there is only the list.
    List,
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
                if self.plan.is_classic() {
                    self.bid_after(None, fate);
                } else {
                    self.phase = Phase::Trading(Offer::List);
                }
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
        let ware = match (offer, command) {
            (Offer::Potion(attribute), Command::Yes) => Some(Ware::Potion(attribute)),
            (Offer::Lamp, Command::Yes) => Some(Ware::Lamp),
            (_, Command::Armour(armour)) => Some(Ware::Armour(armour)),
            (_, Command::Weapon(weapon)) => Some(Ware::Weapon(weapon)),
            (_, Command::Buy(ware)) => Some(ware),
            _ => None,
        };
        match (offer, command, ware) {
            (_, Command::Done, _) | (Offer::List, Command::No, _) => {
                self.make_offer([], fate);
                return Ok(());
            }
            (Offer::List, Command::Sell(treasure), _) => {
                return self.sell(treasure, self.plan.price_of(treasure), fate);
            }
            (Offer::Bid { treasure, gold }, Command::Yes, _) => self.sell(treasure, gold, fate)?,
            (Offer::Bid { treasure, gold }, Command::Sell(named), _) if named == treasure => {
                self.sell(treasure, gold, fate)?;
            }
            (Offer::Bid { treasure, .. }, Command::No, _) => fate.tell(Market::Kept(treasure)),
            (Offer::Bid { .. }, ..) => return Err(Objection::NotNow),
            (Offer::Armour, _, Some(ware @ Ware::Armour(_)))
            | (Offer::Weapon, _, Some(ware @ Ware::Weapon(_)))
            | (_, Command::Yes, Some(ware)) => {
                if !self.would_help(ware) {
                    fate.tell(Notice::BadBuy(ware));
                }
                self.buy(ware, ware.usual_price(), fate)?;
            }
            (_, _, Some(ware)) => {
                self.buy_from_list(ware, fate)?;
                if offer != Offer::List {
                    self.make_offer(wares_from(offer), fate);
                }
                return Ok(());
            }
            (_, Command::No, _) => {}
            _ => return Err(Objection::NotNow),
        }
        if let Offer::Bid { treasure, .. } = offer {
            self.bid_after(Some(treasure), fate);
        } else {
            // A potion is offered again and again until it is declined.
            let again = matches!((offer, command), (Offer::Potion(_), Command::Yes));
            self.make_offer(wares_from(offer).skip(usize::from(!again)), fate);
            if command == Command::No && self.is_browsing() {
                fate.tell(Notice::Pressed);
            }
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
            Offer::Potion(_) | Offer::Bid { .. } | Offer::List => gold >= POTION_PRICE,
        }
    }
}
