//! Things that happen, for the words, the sounds and the screen to tell.

use super::Cause;
use crate::land::{Edge, Lock, Object, Point, RoomId, Species, Terrain};

/// Something that the knight saw or heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Footfall(Terrain),
    Entered(RoomId),
    Took(Object),
    Dropped(Object),
    Leapt,
    /// He halted at this, because he is steered by taps.
    Balked(Terrain),
    Unlocked(Lock),
    /// He pushed at a door without its key.
    Clunk(Lock),
    Ported,
    Pulled,
    /// A hungry wall has hold of him.
    Gripped,
    BrokeFree,
    CausewayRose,
    SpikesGlint,
    WebCut,

    FuseLit,
    FuseTick,
    Blast {
        here: bool,
    },

    /// A creature has seen him and means to come.
    Noticed(Species),
    /// A creature is about to follow him in by this edge.
    Pursued(Species, Edge),
    /// A creature is about to strike.
    Threat(Species),
    /// The dragon is about to bite, or a spider to pounce.
    Gape(Species),
    Fire,
    Salute,
    /// Steel met a shield here.
    Clash(Point),
    Shoved(Species, Point),
    Wounded(Species, Point),
    Slain(Species, Point),
    /// The moth took an object, or else the knight himself.
    Snatched(Option<Object>),
    SetDown,

    /// He has seen this door, and so its key is now to be found.
    KeyAppeared(Lock),
    ShrineLit,
    /// The Chapel is his waking place again.
    AltarTouched,
    RelicTaken,
    /// A relic turned a blow, and was spent.
    Spared,
    SwordReturned,

    Died(Cause),
    Reborn,
    GrailFound,
    GrailHome,
}

impl News {
    /// Whether it is only a noise that goes with walking about.
    pub fn is_background(self) -> bool {
        matches!(self, Self::Footfall(_) | Self::SpikesGlint | Self::WebCut | Self::FuseTick)
    }
}
