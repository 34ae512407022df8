//! The levels of the castle.

use serde::{Deserialize, Serialize};

/// A page of the map, in the order in which a walker meets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Floor {
    Outside,
    Court,
    Cellars,
    Keep,
}

impl Floor {
    pub const ALL: [Self; 4] = [Self::Outside, Self::Court, Self::Cellars, Self::Keep];

    pub fn name(self) -> &'static str {
        match self {
            Self::Outside => "Outside",
            Self::Court => "Court",
            Self::Cellars => "Cellars",
            Self::Keep => "Keep",
        }
    }
}
