//! The six measures of a walker or a monster.

use std::ops::{Index, IndexMut};

use diskette_shared::Dice;
use serde::{Deserialize, Serialize};

use crate::world::Attribute;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attributes {
    strength: u8,
    charisma: u8,
    dexterity: u8,
    intelligence: u8,
    wisdom: u8,
    constitution: u8,
}

impl Attributes {
    pub const MOST: u8 = 20;
    /// An attribute this low is cause for alarm.
    pub const FAILING: u8 = 3;

    /// Six rolls, each made again until it is at least `least`.
    pub fn rolled(dice: &mut Dice, least: u8) -> Self {
        let mut attributes = Self::default();
        for attribute in Attribute::ALL {
            while attributes[attribute] < least.max(1) {
                attributes[attribute] = roll(dice);
            }
        }
        attributes
    }

    pub fn each(self) -> impl Iterator<Item = (Attribute, u8)> {
        Attribute::ALL.into_iter().map(move |attribute| (attribute, self[attribute]))
    }
}

/// The book adds three fractions of six before it rounds down, which gives 3 to 20 and is not 3d6.
fn roll(dice: &mut Dice) -> u8 {
    const GRAINS: usize = 1 << 24;
    let sum: usize = (0..3).map(|_| dice.below(6 * GRAINS)).sum();
    (sum / GRAINS) as u8 + 3
}

impl Index<Attribute> for Attributes {
    type Output = u8;

    fn index(&self, attribute: Attribute) -> &u8 {
        match attribute {
            Attribute::Strength => &self.strength,
            Attribute::Charisma => &self.charisma,
            Attribute::Dexterity => &self.dexterity,
            Attribute::Intelligence => &self.intelligence,
            Attribute::Wisdom => &self.wisdom,
            Attribute::Constitution => &self.constitution,
        }
    }
}

impl IndexMut<Attribute> for Attributes {
    fn index_mut(&mut self, attribute: Attribute) -> &mut u8 {
        match attribute {
            Attribute::Strength => &mut self.strength,
            Attribute::Charisma => &mut self.charisma,
            Attribute::Dexterity => &mut self.dexterity,
            Attribute::Intelligence => &mut self.intelligence,
            Attribute::Wisdom => &mut self.wisdom,
            Attribute::Constitution => &mut self.constitution,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roll_runs_from_3_to_20_about_a_mean_of_eleven_and_a_half() {
        let mut dice = Dice::new(1);
        let rolls: Vec<u32> = (0..40_000).map(|_| roll(&mut dice).into()).collect();
        assert_eq!((rolls.iter().min(), rolls.iter().max()), (Some(&3), Some(&20)));
        assert!((1145..1155).contains(&(rolls.iter().sum::<u32>() / 400)));
    }

    #[test]
    fn a_defeat_cuts_each_attribute_by_its_own_share() {
        assert_eq!(Attribute::ALL.map(|each| each.after_defeat(20)), [16, 15, 12, 12, 15, 10]);
        assert_eq!(Attribute::ALL.map(|each| each.after_defeat(5)), [4, 3, 0, 2, 0, 2]);
    }
}
