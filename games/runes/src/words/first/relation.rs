//! The five ways in which the first wording tells of two neighbours.

use crate::rules::{Lie, Rune, Stone};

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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::test_stone as stone;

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
}
