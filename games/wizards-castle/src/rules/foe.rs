//! The creature in a fight: its figures, its trick, and the odds that follow from them.

use serde::{Deserialize, Serialize};

use super::{Creature, Hero, Named, Plan, WizardsCastle, named::named};

named! {
    /// What a monster of the deep castle does that no other does. They are in the monsters' order.
    Trick {
        Pickpocket = "pickpocket", Frenzy = "frenzy", Pounce = "pounce", Hamstring = "hamstring",
        Smash = "smash", Regrowth = "regrowth", Hug = "hug", Charge = "charge", Stone = "stone",
        TwoBites = "two bites", Fireproof = "fireproof", Breath = "breath",
    }
}

impl Trick {
    pub fn of(foe: Creature) -> Option<Self> {
        Self::ALL.get(foe as usize).copied()
    }
}

named! {
    /// What a trick has come to. A poised foe is about to strike a great blow.
    Stance { Poised = "poised", Holding = "holding", Scorched = "scorched" }
}

/// One fight. Nothing of it is remembered by the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub foe: Creature,
    pub(super) hit_points: u8,
    /// Counts down at each of the foe's goes; the foe strikes on the go that brings it to 0.
    pub(super) web: u8,
    /// Once it has, it is too late for a bribe.
    pub foe_has_acted: bool,
    pub hero_has_acted: bool,
    /// Added to the foe's hit points and to its aim, and a third of it to its damage.
    #[serde(default)]
    pub might: u8,
    #[serde(default)]
    pub trick: Option<Trick>,
    #[serde(default)]
    pub stance: Option<Stance>,
}

impl WizardsCastle {
    /// The [might](Fight::might) of a level's creatures. In a waking castle, all have the last's.
    pub(crate) fn might(&self, level: u8) -> u8 {
        self.plan.might(if self.is_awake() { self.shape().levels } else { level })
    }

    /// How much more the foe can take. The classic castle does not tell.
    pub(crate) fn foe_health(&self, fight: Fight) -> Option<u8> {
        (!self.plan.is_classic()).then_some(fight.hit_points)
    }

    /// The fight that would start on meeting this creature on this level.
    pub(crate) fn size_up(&self, foe: Creature, level: u8) -> Fight {
        let might = self.might(level);
        let trick = Trick::of(foe).filter(|_| self.plan == Plan::Deep);
        Fight {
            foe,
            hit_points: foe.hit_points() + might,
            web: 0,
            foe_has_acted: false,
            hero_has_acted: false,
            might,
            trick,
            stance: (trick == Some(Trick::Charge)).then_some(Stance::Poised),
        }
    }
}

/// The sums that a player who knows the rules could do.
impl Fight {
    pub fn is_webbed(self) -> bool {
        self.web > 0
    }

    pub fn is_poised(self) -> bool {
        self.stance == Some(Stance::Poised)
    }

    pub(super) fn full_health(self) -> u8 {
        self.foe.hit_points() + self.might
    }

    /// The sum of the wounds that the player has been told of.
    pub fn wounds(self) -> u8 {
        self.full_health() - self.hit_points
    }

    pub fn is_frenzied(self) -> bool {
        self.trick == Some(Trick::Frenzy) && self.wounds() > 0
    }

    /// The damage of the foe's next strike, before armour.
    pub(super) fn damage(self) -> u8 {
        let usual = self.foe.damage() + self.might / 3;
        match self.trick {
            Some(Trick::Smash | Trick::Charge) if self.is_poised() => 2 * usual,
            _ if self.is_frenzied() => usual + 2,
            _ => usual,
        }
    }

    pub(super) fn is_breathing(self) -> bool {
        self.trick == Some(Trick::Breath) && self.is_poised()
    }

    pub(super) fn cannot_miss(self) -> bool {
        matches!(self.stance, Some(Stance::Poised | Stance::Holding))
    }

    /// How many times the foe strikes in one go.
    pub fn strikes(self) -> u8 {
        if self.trick == Some(Trick::TwoBites) { 2 } else { 1 }
    }

    /// How many of 100 such strikes as the next would land.
    pub fn chance_to_land(self, hero: &Hero) -> u32 {
        if self.cannot_miss() { 100 } else { hero.chance_to_be_hit(self.might) }
    }

    /// The strength that the next strike would cost.
    pub fn loss(self, hero: &Hero) -> u8 {
        if self.is_breathing() { self.damage() } else { hero.loss_from(self.damage()) }
    }

    /// What a hit would deal, if the hero can swing a weapon.
    pub fn wound(self, hero: &Hero) -> Option<u8> {
        let damage = hero.ready_weapon()?.grade() + hero.honing;
        Some(if self.trick == Some(Trick::Stone) { damage.div_ceil(2) } else { damage })
    }

    /// The gold for which the foe would go away. Only the monsters of the deep castle take any.
    pub fn price(self) -> Option<u32> {
        self.trick.map(|_| 100 * (u32::from(self.foe.rank()) + u32::from(self.might)))
    }
}

impl Hero {
    /// How many of 100 swings land.
    pub fn chance_to_hit(&self) -> u32 {
        5 * u32::from(self.dexterity.saturating_sub(self.handicap()))
    }

    /// How many of 100 strikes land on the hero, to the nearest.
    pub fn chance_to_be_hit(&self, aim: u8) -> u32 {
        const THROWS: u32 = 7 * 7 * 7;
        let sum = |throw: u32| throw / 49 + throw / 7 % 7 + throw % 7 + 3;
        let bonus = u32::from(self.handicap() + aim);
        let lands = |&throw: &u32| u32::from(self.dexterity) < sum(throw) + bonus;
        ((0..THROWS).filter(lands).count() as u32 * 100 + THROWS / 2) / THROWS
    }

    /// The strength that a blow costs, once armour has taken its share.
    pub fn loss_from(&self, damage: u8) -> u8 {
        damage.saturating_sub(self.armour.map_or(0, |armour| armour.grade() + self.rivets))
    }
}
