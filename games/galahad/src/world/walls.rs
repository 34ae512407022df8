//! What doors and uncanny walls do when he pushes at them.

use super::{Doing, News, World};
use crate::{
    land::{Edge, Terrain},
    space::{Heading, ahead},
    time::{SECOND, Ticks, tenths},
};

/// How long he must push before a wall takes hold.
const PUSH: Ticks = tenths(5);
/// How long an enchanted wall takes to drag him through.
pub const DRAG: Ticks = tenths(6);
/// How long he has in which to steer away from a hungry wall.
pub const SWALLOW: Ticks = SECOND;

impl World {
    /// The door or uncanny wall that is right in front of him.
    fn wall_ahead(&self, towards: Edge) -> Option<Terrain> {
        let ground = self.ground();
        let mut ahead = ground.touching(ahead(self.knight.body.at, towards, 1));
        ahead.find_map(|(_, terrain)| match terrain {
            Terrain::Door(_) | Terrain::Hungry => Some(terrain),
            Terrain::Enchanted if ground.room.pull?.edge == towards => Some(terrain),
            _ => None,
        })
    }

    /// Whether he has halted before an enchanted wall, which would do him no harm.
    pub(crate) fn is_halted_at_enchanted_wall(&self) -> bool {
        self.knight.brink.is_some_and(|brink| {
            let wall = brink.heading.parts().find_map(|part| self.wall_ahead(part));
            !brink.dared && wall == Some(Terrain::Enchanted)
        })
    }

    /// Spends a tick on whatever he is pushing at, and says whether that keeps him from walking.
    pub(super) fn push_at_walls(&mut self, heading: Heading) -> bool {
        let pushed = heading.parts().find_map(|part| Some((part, self.wall_ahead(part)?)));
        let Some((towards, wall)) = pushed else {
            self.knight.pushing = 0;
            return false;
        };
        if let Terrain::Door(lock) = wall {
            if self.knight.holds(lock.key()) {
                self.changes.open(lock);
                self.news.push(News::Unlocked(lock));
            } else if std::mem::replace(&mut self.knight.pushing, 1) == 0 {
                self.news.push(News::Clunk(lock));
            }
            return false;
        }
        if self.is_wary() {
            self.balk(heading, wall);
            return true;
        }
        self.knight.pushing = self.knight.pushing.saturating_add(1);
        if self.knight.pushing >= PUSH {
            let (doing, news) = match self.ground().room.pull {
                Some(pull) if wall == Terrain::Enchanted => {
                    (Doing::Pulled { left: DRAG, towards, to: pull.to }, News::Pulled)
                }
                _ => (Doing::Gripped { left: SWALLOW, towards }, News::Gripped),
            };
            (self.knight.doing, self.knight.pushing, self.knight.brink) = (doing, 0, None);
            self.news.push(news);
        }
        !self.knight.is_afoot()
    }
}
