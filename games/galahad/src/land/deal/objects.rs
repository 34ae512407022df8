//! Deals the objects. No key lies behind its own door or a later one.

use super::{
    Layout, Quest,
    dealer::{Dealer, Place},
};
use crate::land::{Access, Lock, Object, Region, RoomId, Spot, land};

impl Layout {
    /// The object that was dealt to a room.
    pub fn object_in(&self, room: RoomId) -> Option<Object> {
        let is_here = |&object: &Object| self.start_of(object).is_some_and(|it| it.room == room);
        Object::ALL.into_iter().find(is_here)
    }

    /// Whether a key or the Grail was dealt to a room.
    pub fn holds_goal(&self, room: RoomId) -> bool {
        self.object_in(room).is_some_and(|it| it == Object::Grail || it.opens().is_some())
    }

    /// Whether a room holds an object from the start. A key waits until its door has been seen.
    pub fn shows_object(&self, room: RoomId) -> bool {
        self.object_in(room).is_some_and(|object| object.opens().is_none())
    }
}

impl Dealer {
    pub fn deal_objects(&mut self) {
        self.lay(Object::Sword, &|place| place.room.region == Region::Meadows && place.depth <= 2);
        match self.quest {
            Quest::Wild => self.lay_the_long_way(),
            Quest::Short => self.lay_the_short_way(),
        }
        self.lay(Object::Wedge, &|place| place.behind.is_none() && (3..=5).contains(&place.depth));
    }

    /// The key is far enough off that every part of the land makes a walk of about the same length.
    fn lay_the_short_way(&mut self) {
        let has = |region| self.places.iter().any(|place| place.room.region == region);
        let (has_mere, has_graveyard) = (has(Region::Mere), has(Region::Graveyard));
        let grail_depths = if self.layout.locks == [Lock::Red] {
            // Not on the road that runs south from the Chapel to the door.
            let chapel_column = land().start().room.place.0;
            let region = if has_graveyard { Region::Graveyard } else { Region::Mere };
            self.lay(Object::RedKey, &|place| {
                let is_aside = region == Region::Graveyard || place.room.place.0 < chapel_column;
                place.room.region == region && place.depth >= 3 && is_aside
            });
            9..=12
        } else if has_mere {
            self.lay_as_in_classic(Object::GoldKey);
            5..=6
        } else {
            self.lay(Object::GoldKey, &|place| {
                place.behind.is_none() && (6..=9).contains(&place.depth)
            });
            5..=6
        };
        self.lay(Object::Grail, &|place| {
            place.behind.is_some() && grail_depths.contains(&place.depth)
        });
    }

    /// The White Castle holds the grenade, and either the red key or the Grail needs it.
    fn lay_the_long_way(&mut self) {
        use Region::{BlackCastle, Caves, Graveyard, Greenwood, Mere, Mountains, Sanctuary};
        if self.dice.chance(1, 4) {
            self.lay_as_in_classic(Object::GoldKey);
        } else {
            self.lay(Object::GoldKey, &|place| {
                matches!(place.room.region, Greenwood | Mere | Graveyard) && place.depth >= 4
            });
        }
        self.lay(Object::Grenade, &|place| {
            place.behind == Some(Lock::Gold) && place.depth >= 4 && place.room.portal.is_none()
        });

        let walled_up = self.dice.chance(2, 5);
        if walled_up {
            self.lay_as_in_classic(Object::RedKey);
        } else {
            self.lay(Object::RedKey, &|place| matches!(place.room.region, Mountains | Caves));
        }

        let red = self.layout.start_of(Object::RedKey).map(|spot| spot.room.region);
        self.lay(Object::BlueKey, &|place| match place.room.region {
            BlackCastle => place.behind == Some(Lock::Red) && place.room.door.is_none(),
            region @ (Mountains | Caves) => Some(region) != red,
            _ => false,
        });
        self.lay(Object::Grail, &|place| {
            let suits = walled_up != (place.room.region == Sanctuary);
            place.behind == Some(Lock::Blue) && place.room.door.is_none() && suits
        });
        self.lay(Object::Ring, &|place| place.behind.is_none() && place.depth >= 5);
    }

    /// Puts an object in the open, in one of the places that will do.
    fn lay(&mut self, object: Object, will_do: &dyn Fn(Place) -> bool) {
        let place = self.pick(&|layout, place| {
            let open = place.room.sites.cache.is_some_and(|cache| cache.access == Access::Open);
            open && layout.object_in(place.room).is_none() && will_do(place)
        });
        self.layout.objects[object as usize] =
            place.and_then(|Place { room, .. }| Some(Spot { room, at: room.sites.cache?.at }));
    }

    fn lay_as_in_classic(&mut self, object: Object) {
        self.layout.objects[object as usize] = Some(land().start_of(object));
    }
}
