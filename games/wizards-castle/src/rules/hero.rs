//! The player's character and what it carries.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Treasure, named::named};

/// No gain lifts an attribute above this.
pub const PEAK: u8 = 18;

named! {
    /// It sets the first attributes, and has no later effect.
    Race { Hobbit = "hobbit", Elf = "elf", Human = "human", Dwarf = "dwarf" }
}

impl Race {
    pub fn spare_points(self) -> u8 {
        if self == Self::Hobbit { 4 } else { 8 }
    }
}

named! {
    /// It has no effect on play.
    Sex { Female = "female", Male = "male" }
}

named! {
    /// Whoever has none left of any of these is dead.
    Attribute { Strength = "strength", Intelligence = "intelligence", Dexterity = "dexterity" }
}

impl Attribute {
    /// The one that shopkeepers ask about next.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Strength => Some(Self::Intelligence),
            Self::Intelligence => Some(Self::Dexterity),
            Self::Dexterity => None,
        }
    }
}

named! {
    /// Its grade is the damage that it deals.
    Weapon { Dagger = "dagger", Mace = "mace", Sword = "sword" }
}

impl Weapon {
    pub fn grade(self) -> u8 {
        self as u8 + 1
    }
}

named! {
    /// Its grade is the damage that it stops.
    Armour { Leather = "leather", Chainmail = "chainmail", Plate = "plate" }
}

impl Armour {
    pub fn grade(self) -> u8 {
        self as u8 + 1
    }

    fn durability(self) -> u8 {
        7 * self.grade()
    }
}

named! {
    /// The two things that the quest is about. Taking the second costs the first.
    Relic { Runestaff = "Runestaff", Orb = "Orb of Zot" }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub race: Race,
    pub sex: Sex,
    pub strength: u8,
    pub intelligence: u8,
    pub dexterity: u8,
    pub gold: u32,
    pub flares: u32,
    pub weapon: Option<Weapon>,
    pub armour: Option<Armour>,
    /// How much more the armour can soak up and still hold together. The figure is never shown.
    pub durability: u8,
    pub lamp: bool,
    pub blind: bool,
    pub book_stuck: bool,
    pub treasures: BTreeSet<Treasure>,
    pub relic: Option<Relic>,
    /// What whetstones have added to the weapon's damage.
    #[serde(default)]
    pub honing: u8,
    /// What rivets have added to the damage that the armour stops.
    #[serde(default)]
    pub rivets: u8,
}

impl Hero {
    /// Someone who has just walked up to the gate with 60 gold.
    pub fn born(race: Race) -> Self {
        let strength = 4 + 2 * race as u8;
        Self {
            race,
            sex: Sex::Female,
            strength,
            intelligence: 8,
            dexterity: 16 - strength,
            gold: 60,
            flares: 0,
            weapon: None,
            armour: None,
            durability: 0,
            lamp: false,
            blind: false,
            book_stuck: false,
            treasures: BTreeSet::new(),
            relic: None,
            honing: 0,
            rivets: 0,
        }
    }

    /// The ready-made character, which anyone could buy at the gate. Dexterity decides who strikes
    /// first, who hits and who is hit, so every spare point goes there.
    pub fn quick(sex: Sex) -> Self {
        let human = Self::born(Race::Human);
        let weapon = Some(Weapon::Sword);
        let mut hero = Self { sex, dexterity: 16, gold: 0, weapon, lamp: true, ..human };
        hero.wear(Armour::Leather);
        hero
    }

    pub fn attribute(&self, attribute: Attribute) -> u8 {
        match attribute {
            Attribute::Strength => self.strength,
            Attribute::Intelligence => self.intelligence,
            Attribute::Dexterity => self.dexterity,
        }
    }

    pub fn attribute_mut(&mut self, attribute: Attribute) -> &mut u8 {
        match attribute {
            Attribute::Strength => &mut self.strength,
            Attribute::Intelligence => &mut self.intelligence,
            Attribute::Dexterity => &mut self.dexterity,
        }
    }

    /// Raises an attribute as far as the peak allows, and returns by how much.
    pub fn raise(&mut self, attribute: Attribute, by: u8) -> u8 {
        let value = self.attribute_mut(attribute);
        let gain = by.min(PEAK - *value);
        *value += gain;
        gain
    }

    pub fn earn(&mut self, gold: u32) {
        self.gold = self.gold.saturating_add(gold);
    }

    /// Puts on new armour in place of the old.
    pub fn wear(&mut self, armour: Armour) {
        self.armour = Some(armour);
        self.durability = armour.durability();
    }

    /// Whether the armour is at least half worn out.
    pub fn is_armour_worn(&self) -> bool {
        self.armour.is_some_and(|armour| self.durability <= armour.durability() / 2)
    }

    pub fn holds(&self, treasure: Treasure) -> bool {
        self.treasures.contains(&treasure)
    }

    pub fn can_cast(&self) -> bool {
        self.intelligence >= 15
    }

    /// The weapon, if there is one and a hand free to swing it.
    pub fn ready_weapon(&self) -> Option<Weapon> {
        self.weapon.filter(|_| !self.book_stuck)
    }

    /// What is added to both combat rolls.
    pub fn handicap(&self) -> u8 {
        if self.blind { 3 } else { 0 }
    }
}
