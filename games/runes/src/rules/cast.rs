//! A handful of stones and the question put to them.

use diskette_shared::{Dice, Refusal, text};
use serde::{Deserialize, Serialize};

use super::{Lie, Omen, Rune, Square, Stone};

/// The most characters in a question.
pub const LONGEST_QUESTION: usize = 200;

/// Everything that chance decides, and the question. The journal keeps these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cast {
    pub question: Option<String>,
    /// In the order thrown.
    pub stones: Vec<Stone>,
}

impl Cast {
    /// Draws stones from a full bag and settles how each will fall, so that a seed gives the same
    /// cloth however the player throws them.
    pub fn draw(stones: usize, dice: &mut Dice) -> Self {
        let mut bag: Vec<_> = Rune::all().collect();
        let mut squares: Vec<_> = Square::all().collect();
        dice.shuffle(&mut bag);
        dice.shuffle(&mut squares);
        let falls = bag.into_iter().zip(squares).take(stones);
        let stones = falls.map(|(rune, square)| Stone::fall(rune, square, dice)).collect();
        Self { question: None, stones }
    }

    /// The stones from the centre outwards. The sort is stable, so ties stay in the order thrown.
    pub fn reading_order(&self) -> Vec<Stone> {
        let mut stones = self.stones.clone();
        stones.sort_by_key(|stone| stone.square.remoteness());
        stones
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
    /// enough to tip a cast of nine.
    pub fn verdict(&self) -> Omen {
        let weight = |omen| -> usize {
            let alike = self.stones.iter().filter(|stone| stone.meaning().omen == omen);
            alike.map(|stone| stone.square.importance() as usize).sum()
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

/// How two neighbours act on each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Unsettled,
    HoldBack,
    Strengthen,
    Feed,
    PullAgainst,
}

impl Relation {
    pub fn between(one: Stone, other: Stone) -> Self {
        match [one, other].map(|stone| stone.rune.counts_as(stone.lie())) {
            _ if one.rune == Rune::BLANK || other.rune == Rune::BLANK => Self::Unsettled,
            [Lie::Sideways, _] | [_, Lie::Sideways] => Self::HoldBack,
            [Lie::Upright, Lie::Upright] => Self::Strengthen,
            [Lie::Reversed, Lie::Reversed] => Self::Feed,
            _ => Self::PullAgainst,
        }
    }

    /// Neighbours of one aett are kin, which makes their relation stronger.
    pub fn are_kin(one: Stone, other: Stone) -> bool {
        one.rune.aett().is_some_and(|aett| other.rune.aett() == Some(aett))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stone(title: &str, angle: u16) -> Stone {
        let (rune, square) = (Rune::find(title).unwrap(), Square { row: 1, column: 1 });
        Stone { rune, square, angle, face_up: true }
    }

    #[test]
    fn the_first_relation_that_fits_applies() {
        for (one, other, relation) in [
            (("wyrd", 0), ("joy", 90), Relation::Unsettled),
            (("ride", 180), ("joy", 270), Relation::HoldBack),
            (("ice", 90), ("joy", 0), Relation::HoldBack),
            (("ride", 44), ("joy", 315), Relation::Strengthen),
            (("ice", 180), ("joy", 0), Relation::Strengthen),
            (("ride", 135), ("joy", 224), Relation::Feed),
            (("ride", 0), ("joy", 180), Relation::PullAgainst),
            (("ice", 180), ("joy", 180), Relation::PullAgainst),
        ] {
            let (one, other) = (stone(one.0, one.1), stone(other.0, other.1));
            assert_eq!(Relation::between(one, other), relation, "{one:?} {other:?}");
            assert_eq!(Relation::between(other, one), relation);
        }
    }

    #[test]
    fn kin_share_an_aett_and_the_blank_has_none() {
        let kin = |one, other| Relation::are_kin(stone(one, 0), stone(other, 0));
        assert!(kin("wealth", "joy") && kin("tyr", "homestead"));
        assert!(!kin("joy", "hail") && !kin("wyrd", "homestead"));
    }

    #[test]
    fn the_verdict_weighs_each_stone_by_its_square() {
        let verdict = |joy| {
            let joy = Stone { square: Square { row: joy, column: joy }, ..stone("joy", 0) };
            Cast { question: None, stones: vec![joy, stone("hail", 0), stone("ice", 0)] }.verdict()
        };
        assert_eq!([3, 4, 5].map(verdict), [Omen::Fair, Omen::Doubtful, Omen::Hard]);
    }
}
