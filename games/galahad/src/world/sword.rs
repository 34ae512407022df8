//! The sword, which strikes by itself.

use super::{News, World};
use crate::{
    creatures::{self, Act, Creature},
    land::{CELL, Object, Species, Terrain},
    space::{Heading, squared_distance},
    time::{SECOND, Ticks},
};

/// How far a blade reaches to the side of whoever holds it.
pub const BLADE: i32 = 5;
/// How far it reaches above and below him.
const POMMEL: i32 = 1;
const SHOVE: i32 = 4;
/// How long one cell of web takes to cut.
const CUT: Ticks = SECOND / 2;

impl World {
    pub(super) fn wield_sword(&mut self, stick: Option<Heading>) {
        self.knight.winded = self.knight.winded.saturating_sub(1);
        if !self.knight.holds(Object::Sword) {
            return;
        }
        let body = self.knight.body;
        let foes = self.creatures.iter().enumerate().filter(|(_, foe)| {
            foe.body.room == body.room && foe.act != Act::Dead && self.is_at_hand(foe)
        });
        // One whom the blade can reach comes before one who is nearer but above or below.
        let nearest = foes.min_by_key(|(_, foe)| {
            (!foe.is_within_blade(&self.knight), squared_distance(foe.body.at, body.at))
        });
        if let Some((which, _)) = nearest {
            creatures::with(self, which, Self::meet);
        }
        self.cut_web(stick);
    }

    /// Whether a foe is near enough for the blade to turn to it.
    fn is_at_hand(&self, foe: &Creature) -> bool {
        let (across, down) = self.knight.gap(foe.body.at, foe.extent());
        across.max(down) <= 3 * BLADE
    }

    fn meet(&mut self, foe: &mut Creature) {
        let (mine, theirs) = (self.knight.body.at, foe.body.at);
        self.knight.body.face(theirs.x - mine.x);
        let (across, down) = self.knight.gap(theirs, foe.extent());
        if foe.home.species == Species::Rabbit {
            return;
        }
        if foe.is_within_blade(&self.knight) {
            foe.take_blow(self);
        } else if across < 0 && down <= POMMEL && self.knight.winded == 0 {
            self.knight.winded = SECOND;
            foe.throw(self, (0, (theirs.y - mine.y).signum()), SHOVE);
            self.news.push(News::Shoved(foe.home.species, theirs));
        }
    }

    /// Cuts the strand that is most in his way.
    fn cut_web(&mut self, stick: Option<Heading>) {
        let (ground, body) = (self.ground(), self.knight.body);
        let (east, south) = stick.map_or((body.facing.sign(), 0), Heading::step);
        let in_line =
            (0..=BLADE / CELL + 1).map(|cells| body.at.cell().offset(east * cells, south * cells));
        let strand = in_line
            .chain(ground.touching(body.at).map(|(cell, _)| cell))
            .find(|&cell| cell.beyond().is_none() && ground.terrain(cell) == Terrain::Web);
        self.knight.cutting = strand.map_or(0, |_| self.knight.cutting.saturating_add(1));
        if let Some(cell) = strand.filter(|_| self.knight.cutting >= CUT) {
            self.knight.cutting = 0;
            self.changes.cut_web(body.room, cell);
            self.news.push(News::WebCut);
        }
    }
}
