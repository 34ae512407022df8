//! Coming closer to the stone being read, on a page where the whole cloth is small.

use diskette_shared::{Canvas, Keys};

use super::actions::ZOOM;
use crate::{
    picture::cloth::Cloth,
    rules::{Casting, Spread, Square, Stage},
};

#[derive(Default)]
pub struct Zoom {
    wants_whole_cloth: bool,
    /// Whether the last drawing found the whole cloth too small.
    is_far: bool,
}

impl Zoom {
    pub fn toggle(&mut self) {
        self.wants_whole_cloth = !self.wants_whole_cloth;
    }

    pub fn keys(&self, casting: &Casting, keys: &mut Keys) {
        if self.target(casting).is_some() {
            keys.offer_as(ZOOM, if self.wants_whole_cloth { "closer" } else { "whole cloth" });
        }
    }

    /// The part of the cloth to show. The Norns use only its middle.
    pub fn frame(&mut self, canvas: &Canvas, cloth: Cloth, casting: &Casting) -> Cloth {
        self.is_far = cloth.is_far(canvas);
        if casting.cast().spread == Spread::Norns {
            return cloth.closer_to(Square::CENTRE);
        }
        match self.target(casting) {
            Some(square) if !self.wants_whole_cloth => cloth.closer_to(square),
            _ => cloth,
        }
    }

    /// The square that there is reason to come closer to.
    fn target(&self, casting: &Casting) -> Option<Square> {
        let Stage::Reading(place) = casting.stage() else { return None };
        let stone = casting.cast().reading_order()[place];
        (self.is_far && casting.cast().spread.is_scattered()).then_some(stone.square)
    }
}
