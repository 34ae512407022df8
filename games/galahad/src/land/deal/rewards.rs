//! Deals the signs, the shrines, the portals and the relics.

use super::{
    Layout, Quest, Waymark,
    dealer::{Dealer, Place},
};
use crate::land::{Access, Portal, Region, RoomId, Routes, Spot, Way, land, ways_out};

/// The pairs of portals in a wild quest.
const SHORTCUTS: u8 = 3;
/// The fewest rooms that lie between the ends of a shortcut.
const SHORTCUT_SPAN: u8 = 6;
/// The fewest rooms from one waking place to the next.
const SHRINE_SPACING: u8 = 4;

impl Layout {
    fn has_free_wayside(&self, room: RoomId) -> bool {
        room.sites.wayside.is_some() && self.plot(room).waymark.is_none()
    }

    pub(super) fn has_free_cache(&self, room: RoomId) -> bool {
        room.sites.cache.is_some() && !self.plot(room).relic && self.object_in(room).is_none()
    }

    fn is_rewarding(&self, room: RoomId) -> bool {
        let plot = self.plot(room);
        plot.relic || plot.waymark.is_some() || self.shows_object(room)
    }
}

impl Dealer {
    pub fn deal_rewards(&mut self) {
        // Where he starts, where a door stops him and where he turns back, he must learn the way.
        let turning_points = self.shuffled(&|layout, Place { room, depth, .. }| {
            depth == 0 || room.door.is_some() || layout.holds_goal(room)
        });
        for place in turning_points {
            self.plot(place.room).waymark = Some(Waymark::Sign);
        }
        match self.quest {
            Quest::Wild => {
                for _ in 0..SHORTCUTS {
                    self.open_shortcut();
                }
                self.raise_shrines();
                self.post_signs_at_forks(50);
            }
            // A race must not be lost by a wrong guess.
            Quest::Short => {
                self.post_signs_at_forks(100);
                self.raise_shrines();
            }
        }
        self.reward_the_rest();
    }

    /// Joins two far rooms. Both are outside the castles, so that no door is got round.
    fn open_shortcut(&mut self) -> Option<()> {
        let has_space = |layout: &Layout, Place { room, behind, .. }| {
            let space = room.sites.wayside.is_some_and(|wayside| wayside.landing.is_some());
            space && behind.is_none() && layout.has_free_wayside(room)
        };
        let one = self.pick(&|layout, place| has_space(layout, place) && place.depth >= 4)?.room;
        let routes = Routes::plain(one, &self.changes);
        let is_far = |room| routes.distance(room) >= Some(SHORTCUT_SPAN);
        let other =
            self.pick(&|layout, place| has_space(layout, place) && is_far(place.room))?.room;
        for (from, to) in [(one, other), (other, one)] {
            let landing = Spot { room: to, at: to.sites.wayside?.landing? };
            let centre = from.sites.wayside?.at.cell();
            let portal = Portal { centre, full: landing, simple: landing };
            self.plot(from).waymark = Some(Waymark::Portal(portal));
        }
        Some(())
    }

    /// None is in the Sanctuary, where he would wake with the rabbit between him and home.
    fn raise_shrines(&mut self) {
        let mut others = vec![Routes::plain(land().start().room, &self.changes)];
        let places = self.shuffled(&|layout, Place { room, .. }| {
            room.sites.renowned && room.region != Region::Sanctuary && layout.has_free_wayside(room)
        });
        for Place { room, .. } in places {
            if others.iter().all(|other| other.distance(room) >= Some(SHRINE_SPACING)) {
                self.plot(room).waymark = Some(Waymark::Shrine);
                others.push(Routes::plain(room, &self.changes));
            }
        }
    }

    fn post_signs_at_forks(&mut self, percent: u32) {
        for Place { room, .. } in self.shuffled(&|layout, it| layout.has_free_wayside(it.room)) {
            let wall = room.pull.is_some_and(|pull| self.changes.includes(pull.to.room));
            // A road that ends at a secret passage looks like a choice too.
            let ways = ways_out(self.changes.ground(room), true).count() + usize::from(wall);
            if ways >= 3 && self.dice.chance(percent, 100) {
                self.plot(room).waymark = Some(Waymark::Sign);
            }
        }
    }

    /// A hiding place or a dead end gets a relic, and a landmark on the way more often a sign.
    fn reward_the_rest(&mut self) {
        for room in land().rooms().iter().map(|room| room.id) {
            if !self.changes.includes(room) {
                continue;
            }
            let hidden = room.sites.cache.is_some_and(|cache| cache.access == Access::Hidden);
            if hidden && self.layout.has_free_cache(room) {
                self.plot(room).relic = true;
            }
            let edges = ways_out(self.changes.ground(room), false);
            let is_dead_end = edges.filter(|&(way, _)| way != Way::Portal).count() <= 1;
            if (room.sites.renowned || is_dead_end) && !self.layout.is_rewarding(room) {
                if self.layout.has_free_cache(room) && (is_dead_end || self.dice.chance(1, 5)) {
                    self.plot(room).relic = true;
                } else if self.layout.has_free_wayside(room) {
                    self.plot(room).waymark = Some(Waymark::Sign);
                }
            }
        }
    }
}
