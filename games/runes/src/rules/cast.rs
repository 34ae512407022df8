//! A handful of stones and the question put to them.

use diskette_shared::{Dice, Refusal, text};
use serde::{Deserialize, Serialize};

use super::{Norn, Omen, Rune, Spread, Square, Stone, Subject, Wording};

/// The most characters in a question.
pub const LONGEST_QUESTION: usize = 200;

/// Everything that chance decides, and the question. The journal keeps these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cast {
    pub question: Option<String>,
    /// In the order thrown.
    pub stones: Vec<Stone>,
    #[serde(default, skip_serializing_if = "Spread::is_scattered")]
    pub spread: Spread,
    /// A cast that was saved before there was a choice of words has none, and keeps the words it had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wording: Option<Wording>,
}

impl Cast {
    /// Draws stones from a full bag and settles how each will fall, so that a seed gives the same
    /// cloth however the player throws them.
    pub fn draw(stones: usize, dice: &mut Dice) -> Self {
        let bag = shaken_bag(dice);
        let mut squares: Vec<_> = Square::all().collect();
        dice.shuffle(&mut squares);
        squares.truncate(stones);
        Self::falling(bag, &squares, Spread::Scattered, dice)
    }

    /// Draws a stone for each Norn.
    pub fn for_the_norns(dice: &mut Dice) -> Self {
        Self::falling(shaken_bag(dice), &Norn::ALL.map(Norn::square), Spread::Norns, dice)
    }

    fn falling(bag: Vec<Rune>, squares: &[Square], spread: Spread, dice: &mut Dice) -> Self {
        let falls = bag.into_iter().zip(squares);
        let stones = falls.map(|(rune, &square)| Stone::fall(rune, square, dice)).collect();
        Self { question: None, stones, spread, wording: Some(Wording::default()) }
    }

    /// What the question is about, if the caster has said.
    pub fn subject(&self) -> Option<Subject> {
        self.wording.as_ref()?.about
    }

    /// Whose stone this is, in a cast for the Norns.
    pub fn norn_of(&self, stone: Stone) -> Option<Norn> {
        match self.spread {
            Spread::Scattered => None,
            Spread::Norns => Norn::ALL.into_iter().find(|norn| norn.square() == stone.square),
        }
    }

    /// Scattered stones are read from the centre outwards, and the Norns' from past to future. The
    /// sort is stable, so ties stay in the order thrown.
    pub fn reading_order(&self) -> Vec<Stone> {
        let mut stones = self.stones.clone();
        if self.spread.is_scattered() {
            stones.sort_by_key(|stone| stone.square.remoteness());
        }
        stones
    }

    /// The stone that counts for most.
    pub fn lead(&self) -> Option<Stone> {
        self.stones.iter().copied().min_by_key(|stone| stone.square.remoteness())
    }

    /// The neighbours of a stone that are read before it. A pair is told of with its later stone,
    /// so that no hidden rune is given away.
    pub fn partners(&self, stone: Stone) -> Vec<Stone> {
        let earlier = self.reading_order().into_iter().take_while(|&other| other != stone);
        earlier.filter(|other| other.square.shares_a_side_with(stone.square)).collect()
    }

    pub fn stands_alone(&self, stone: Stone) -> bool {
        !self.stones.iter().any(|other| other.square.shares_a_side_with(stone.square))
    }

    /// Weighs the fair stones against the hard, each by its importance. One slight stone is not
    /// enough to tip a cast of nine. The Norns weigh what is and what shall be alike, and not what is
    /// over.
    pub fn verdict(&self) -> Omen {
        let weight = |omen| -> usize {
            let alike = self.stones.iter().filter(|stone| stone.meaning().omen == omen);
            alike.map(|&stone| self.weight(stone)).sum()
        };
        let (fair, hard, margin) = (weight(Omen::Fair), weight(Omen::Hard), self.stones.len() / 9);
        if fair > hard + margin {
            Omen::Fair
        } else if hard > fair + margin {
            Omen::Hard
        } else {
            Omen::Doubtful
        }
    }

    fn weight(&self, stone: Stone) -> usize {
        match self.norn_of(stone) {
            None => stone.square.importance() as usize,
            Some(Norn::Was) => 0,
            Some(Norn::Is | Norn::ShallBe) => 1,
        }
    }

    /// Refuses a cast from a file that no bag could have given.
    pub fn check(&self) -> Result<(), Refusal> {
        if ![1, 3, 9].contains(&self.stones.len()) {
            return Err("a cast has one, three or nine stones".into());
        }
        for (thrown, stone) in self.stones.iter().enumerate() {
            if stone.angle >= 360 || !Square::all().any(|square| square == stone.square) {
                return Err("a stone is off the cloth, or at no angle".into());
            }
            let clashes = |other: &Stone| other.rune == stone.rune || other.square == stone.square;
            if self.stones[..thrown].iter().any(clashes) {
                return Err("two stones share a rune or a square".into());
            }
        }
        if self.spread == Spread::Norns {
            let squares = self.stones.iter().map(|stone| stone.square);
            if !squares.eq(Norn::ALL.map(Norn::square)) || self.wording.is_none() {
                return Err("these are not three stones as the Norns lay them".into());
            }
        }
        match &self.question {
            Some(asked) if asked.chars().count() > LONGEST_QUESTION => {
                Err("the question is too long".into())
            }
            Some(asked) if *asked != text::clean_line(asked) => {
                Err("the question holds control characters".into())
            }
            _ => Ok(()),
        }
    }
}

fn shaken_bag(dice: &mut Dice) -> Vec<Rune> {
    let mut bag: Vec<_> = Rune::all().collect();
    dice.shuffle(&mut bag);
    bag
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::test_stone as stone;

    #[test]
    fn kin_share_an_aett_and_the_blank_has_none() {
        let kin = |one, other| stone(one, 0).is_kin_to(stone(other, 0));
        assert!(kin("wealth", "joy") && kin("tyr", "homestead"));
        assert!(!kin("joy", "hail") && !kin("wyrd", "homestead"));
    }

    #[test]
    fn the_norns_leave_the_past_out_of_their_verdict() {
        let verdict = |titles: [&str; 3]| {
            let laid = titles.into_iter().zip(Norn::ALL);
            let stones = laid.map(|(it, norn)| Stone { square: norn.square(), ..stone(it, 0) });
            let (stones, spread) = (stones.collect(), Spread::Norns);
            Cast { question: None, stones, spread, wording: None }.verdict()
        };
        assert_eq!(verdict(["hail", "wyrd", "joy"]), Omen::Fair);
        assert_eq!(verdict(["sun", "joy", "hail"]), Omen::Doubtful);
        assert_eq!(verdict(["sun", "hail", "wyrd"]), Omen::Hard);
    }

    #[test]
    fn the_verdict_weighs_each_stone_by_its_square() {
        let verdict = |joy| {
            let joy = Stone { square: Square { row: joy, column: joy }, ..stone("joy", 0) };
            let stones = vec![joy, stone("hail", 0), stone("ice", 0)];
            Cast { question: None, stones, spread: Spread::Scattered, wording: None }.verdict()
        };
        assert_eq!([3, 4, 5].map(verdict), [Omen::Fair, Omen::Doubtful, Omen::Hard]);
    }
}
