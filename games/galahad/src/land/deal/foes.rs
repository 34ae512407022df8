//! Deals the creatures, until two rooms in three of every region hold something.

use super::{
    Layout, Quest, Waymark,
    dealer::{Dealer, Place},
};
use crate::land::{Home, Object, Region, RoomId, Species, land, ways_out};

impl Layout {
    fn has_creature(&self, room: RoomId) -> bool {
        self.homes.iter().any(|home| home.spot.room == room)
    }

    /// No creature lives where he may wake.
    fn has_free_haunt(&self, room: RoomId) -> bool {
        let shrine = self.plot(room).waymark == Some(Waymark::Shrine);
        room.sites.haunt.is_some() && !shrine && !self.has_creature(room)
    }

    /// A spider needs space around it, and must not wait where he arrives or arms himself.
    fn suits_spider(&self, room: RoomId) -> bool {
        room.sites.haunt.is_some_and(|haunt| haunt.wide)
            && self.portal(room).is_none()
            && self.object_in(room) != Some(Object::Sword)
    }

    /// Whether there is something in a room to meet, take, dodge or open.
    fn is_eventful(&self, room: RoomId) -> bool {
        self.has_creature(room)
            || self.shows_object(room)
            || self.plot(room).relic
            || room.door.is_some()
            || room.has_trap
    }
}

impl Dealer {
    pub fn deal_foes(&mut self) {
        use Region::{Graveyard, Mere, Mountains, WasteLand};
        if self.quest == Quest::Wild {
            // The rabbit has only the one pass to guard.
            let rabbits = land().homes().iter().filter(|home| home.species == Species::Rabbit);
            self.layout.homes.extend(rabbits);
            self.roost(Species::Dragon, &[Mountains]);
            self.roost(Species::Dragon, &[Graveyard, WasteLand]);
            self.roost(Species::Moth, &[Graveyard, Mere]);
        } else if self.dice.chance(1, 2) {
            // In the Greenwood's undergrowth he could neither dodge it nor outrun it.
            self.roost(Species::Dragon, &[Graveyard]);
        }
        self.guard_the_goals();
        self.guard_the_first_rooms();
        for region in Region::ALL {
            self.fill(region);
        }
    }

    fn settle(&mut self, species: Species, room: RoomId) {
        self.layout.homes.extend(Home::dealt(species, room));
    }

    fn roost(&mut self, species: Species, regions: &[Region]) {
        let place = self.pick(&|layout, Place { room, depth, .. }| {
            let suits = room.outdoors && depth >= 4 && regions.contains(&room.region);
            suits && layout.has_free_haunt(room)
        });
        if let Some(place) = place {
            self.settle(species, place.room);
        }
    }

    fn settle_walker(&mut self, room: RoomId) {
        // An errant lets an unarmed man pass, and most of a race is run unarmed.
        let in_four =
            if room.region == Region::Caves || self.quest == Quest::Short { 3 } else { 2 };
        let spider = self.layout.suits_spider(room) && self.dice.chance(in_four, 4);
        self.settle(if spider { Species::Spider } else { Species::Errant }, room);
    }

    /// Sets a spider over each key and over the Grail, where there is space for one.
    fn guard_the_goals(&mut self) {
        let lairs = self.shuffled(&|layout, Place { room, .. }| {
            layout.holds_goal(room) && layout.has_free_haunt(room) && layout.suits_spider(room)
        });
        for lair in lairs {
            self.settle(Species::Spider, lair.room);
        }
    }

    /// Puts a spider near the Chapel, and someone on every walk of three rooms away from it.
    fn guard_the_first_rooms(&mut self) {
        let lair = self.pick(&|layout, Place { room, depth, .. }| {
            depth == 2 && layout.has_free_haunt(room) && layout.suits_spider(room)
        });
        if let Some(lair) = lair {
            self.settle(Species::Spider, lair.room);
        }
        for first in self.onward(land().start().room, 1) {
            for second in self.onward(first, 2) {
                for third in self.onward(second, 3) {
                    let walk = [first, second, third];
                    if walk.iter().any(|&room| self.layout.has_creature(room)) {
                        continue;
                    }
                    let post = self.pick(&|layout, Place { room, .. }| {
                        walk.contains(&room) && layout.has_free_haunt(room)
                    });
                    if let Some(post) = post {
                        self.settle_walker(post.room);
                    }
                }
            }
        }
    }

    /// The rooms next to one that are so far from the Chapel.
    fn onward(&self, from: RoomId, depth: u8) -> Vec<RoomId> {
        let next = ways_out(self.changes.ground(from), false).map(|(_, room)| room);
        next.filter(|&room| self.places.iter().any(|it| it.room == room && it.depth == depth))
            .collect()
    }

    fn fill(&mut self, region: Region) {
        let rooms = land().rooms().iter().filter(|room| room.region == region).map(|room| room.id);
        let rooms: Vec<_> = rooms.filter(|&room| self.changes.includes(room)).collect();
        let eventful = rooms.iter().filter(|&&room| self.layout.is_eventful(room)).count();
        let wanted = (2 * rooms.len()).div_ceil(3).saturating_sub(eventful);
        let mut empty = self.shuffled(&|layout, Place { room, .. }| {
            let has_space = layout.has_free_haunt(room) || layout.has_free_cache(room);
            room.region == region && has_space && !layout.is_eventful(room)
        });
        // A relic fills a room only where the creatures have run out of places.
        empty.sort_by_key(|place| !self.layout.has_free_haunt(place.room));
        for Place { room, .. } in empty.into_iter().take(wanted) {
            if self.layout.has_free_haunt(room) {
                self.settle_walker(room);
            } else {
                self.plot(room).relic = true;
            }
        }
    }
}
