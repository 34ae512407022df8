//! The places in a room where a deal may put something.

use super::Point;

/// What a room offers to a deal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sites {
    /// Whether it is a dead end or a named landmark, which must reward the walk.
    pub renowned: bool,
    /// Whether a secret passage divides its exits, so that no sign may lead through it.
    pub parted: bool,
    pub cache: Option<Cache>,
    pub wayside: Option<Wayside>,
    pub haunt: Option<Haunt>,
}

/// Where an object or a relic lies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cache {
    pub at: Point,
    pub access: Access,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Open,
    /// In the way of anyone passing, who would have to swap what he holds for an object here.
    Narrow,
    /// Behind a secret passage, a wall or deep water.
    Hidden,
}

/// Where a sign, a shrine or a portal stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wayside {
    pub at: Point,
    /// Where he comes out of a portal here, if there is space for one.
    pub landing: Option<Point>,
}

/// Where a creature lives.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Haunt {
    pub at: Point,
    /// Whether an unarmed man has room to get past a spider here.
    pub wide: bool,
}
