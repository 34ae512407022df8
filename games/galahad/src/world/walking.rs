//! How the knight gets about: over the ground, across edges, through the air and through portals.

use super::{Brink, Cause, Doing, News, Steering, World, knight::GRACE};
use crate::{
    creatures,
    land::{Cell, Edge, Object, Spikes, Spot, Terrain},
    space::{Heading, Speed, ahead},
    time::{Ticks, tenths},
};

/// How long a portal takes.
pub const TRIP: Ticks = tenths(4);
const LEAPING: Speed = Speed::of(30);
/// The pixels between two footfalls.
const FOOTFALL: u8 = 8;

/// How fast he goes over some ground with nothing to help him.
pub fn pace(terrain: Terrain, heading: Heading) -> Speed {
    Speed::of(match terrain {
        Terrain::Road => 24,
        Terrain::Forest => 12,
        Terrain::Stairs(top) if heading.parts().any(|part| part == top) => 10,
        Terrain::Shallows => 10,
        Terrain::Web => 5,
        _ => 20,
    })
}

/// What came of trying to go one pixel.
#[derive(PartialEq, Eq)]
enum Step {
    Taken,
    Blocked,
    Halted(Terrain),
}

impl World {
    pub(super) fn move_knight(&mut self, stick: Option<Heading>) {
        self.knight.grace = self.knight.grace.saturating_sub(1);
        match self.knight.doing {
            Doing::Afoot => self.walk(stick),
            Doing::Leaping { towards, pixels } => self.fly(towards, pixels),
            Doing::Porting { left: ..=1, to } | Doing::Pulled { left: ..=1, to, .. } => {
                self.arrive(to)
            }
            Doing::Gripped { towards, .. }
                if stick.is_some_and(|heading| heading.parts().all(|part| part != towards)) =>
            {
                self.knight.doing = Doing::Afoot;
                self.news.push(News::BrokeFree);
            }
            Doing::Gripped { left: ..=1, .. } => self.die(Cause::Wall),
            Doing::Dying { left: ..=1, .. } => self.rise_again(),
            Doing::Porting { ref mut left, .. }
            | Doing::Pulled { ref mut left, .. }
            | Doing::Gripped { ref mut left, .. }
            | Doing::Dying { ref mut left, .. } => *left -= 1,
            Doing::Borne => {}
        }
        if self.knight.is_afoot() {
            self.feel_the_ground();
        }
    }

    /// How fast he would go this way from where he stands.
    pub fn speed(&self, heading: Heading) -> Speed {
        let speed = pace(self.ground().under(self.knight.body.at), heading);
        if self.knight.holds(Object::Wedge) { speed.and_a_half() } else { speed }
    }

    fn walk(&mut self, stick: Option<Heading>) {
        let knight = &mut self.knight;
        let Some(heading) = stick else {
            (knight.steps, knight.pushing) = (0, 0);
            knight.brink = knight.brink.map(|brink| Brink { dared: false, ..brink });
            return;
        };
        knight.brink = knight.brink.filter(|brink| brink.heading == heading);
        knight.body.face(heading.step().0);
        if self.push_at_walls(heading) {
            return;
        }
        let speed = self.speed(heading);
        if !self.knight.body.stride(speed, heading) {
            return;
        }
        let (mut moved, mut danger) = (false, None);
        for part in heading.parts() {
            match self.step(part) {
                Step::Taken => moved = true,
                Step::Blocked => moved |= !heading.is_diagonal() && self.ease_round_corner(part),
                Step::Halted(terrain) => danger = Some(terrain),
            }
            // The second half of a diagonal must not carry him off what the first half led on to.
            if !self.knight.is_afoot() || self.ground().under(self.knight.body.at).is_deadly() {
                break;
            }
        }
        if moved {
            self.knight.brink = None;
            self.knight.steps = self.knight.steps.wrapping_add(1);
            if self.knight.steps % FOOTFALL == 1 {
                self.news.push(News::Footfall(self.ground().under(self.knight.body.at)));
            }
        } else if let Some(terrain) = danger {
            self.balk(heading, terrain);
        }
    }

    /// Whether he would halt at a danger.
    pub(super) fn is_wary(&self) -> bool {
        self.steering == Steering::Tap && !self.knight.brink.is_some_and(|brink| brink.dared)
    }

    pub(super) fn balk(&mut self, heading: Heading, at: Terrain) {
        if self.knight.brink.replace(Brink { heading, dared: false }).is_none() {
            self.news.push(News::Balked(at));
        }
    }

    fn step(&mut self, towards: Edge) -> Step {
        let (ground, from) = (self.ground(), self.knight.body.at);
        let to = ahead(from, towards, 1);
        if !ground.fits(to) {
            return Step::Blocked;
        }
        if to.beyond().is_some() {
            let next = ground.cross(to).filter(|next| self.changes.ground(next.room).fits(next.at));
            let Some(next) = next else { return Step::Blocked };
            creatures::give_chase(self, towards, next);
            self.arrive(next);
            return Step::Taken;
        }
        let under = ground.under(to);
        if under.is_deadly() {
            let (east, south) = towards.step();
            if self.knight.holds(Object::Wedge)
                && let Some(landing) = ground.leap(from, east, south)
            {
                let pixels = (landing.x - from.x).abs() + (landing.y - from.y).abs();
                self.knight.doing = Doing::Leaping { towards, pixels };
                self.news.push(News::Leapt);
                return Step::Taken;
            }
            if self.is_wary() {
                return Step::Halted(under);
            }
        }
        self.knight.body.at = to;
        Step::Taken
    }

    /// Moves him a pixel sideways if he has only just missed an opening.
    fn ease_round_corner(&mut self, towards: Edge) -> bool {
        let (ground, from) = (self.ground(), self.knight.body.at);
        // A turn that is timed by a tap comes earlier or later than one that is steered.
        let allowance = if self.steering == Steering::Tap { 4 } else { 2 };
        let sides =
            Edge::ALL.into_iter().filter(|&side| side != towards && side != towards.opposite());
        let openings = sides.filter_map(|side| {
            let mut beside = (1..=allowance)
                .map(|pixels| ahead(from, side, pixels))
                .take_while(|&at| ground.is_safe(at));
            let is_open = |at| ground.fits(at) && !ground.under(at).is_deadly();
            Some((beside.position(|at| is_open(ahead(at, towards, 1)))?, side))
        });
        let Some((_, side)) = openings.min() else { return false };
        self.knight.body.at = ahead(from, side, 1);
        true
    }

    fn fly(&mut self, towards: Edge, pixels: i32) {
        let knight = &mut self.knight;
        if knight.body.stride(LEAPING, towards.into()) {
            knight.body.at = ahead(knight.body.at, towards, 1);
            knight.doing = if pixels > 1 {
                Doing::Leaping { towards, pixels: pixels - 1 }
            } else {
                Doing::Afoot
            };
        }
    }

    /// Sets him on his feet in another room.
    pub fn arrive(&mut self, spot: Spot) {
        let knight = &mut self.knight;
        knight.body.put(spot);
        (knight.doing, knight.grace, knight.brink, knight.pushing) = (Doing::Afoot, GRACE, None, 0);
        self.seen.insert(spot.room);
        self.news.push(News::Entered(spot.room));
        if self.is_dealt() {
            self.reveal_key(spot.room);
        }
    }

    fn feel_the_ground(&mut self) {
        let (ground, spot) = (self.ground(), self.knight.body.spot());
        let spikes = Spikes::at(self.ticks.into());
        let glint = spikes == Spikes::Glinting
            && Spikes::at((self.ticks - 1).into()) == Spikes::Down
            && Cell::all().any(|cell| ground.room.terrain(cell) == Terrain::Spikes);
        match ground.under(spot.at) {
            Terrain::DeepWater => self.die(Cause::Water),
            Terrain::Chasm => self.die(Cause::Chasm),
            Terrain::Pit => self.die(Cause::Pit),
            Terrain::Spikes if spikes == Spikes::Up => self.die(Cause::Spikes),
            Terrain::Spikes => {}
            Terrain::Portal => {
                if let Some(to) = ground.portal_leads_to() {
                    self.knight.doing = Doing::Porting { left: TRIP, to };
                    self.news.push(News::Ported);
                }
            }
            _ => self.knight.safe = spot,
        }
        if glint {
            self.news.push(News::SpikesGlint);
        }
        if !self.changes.has_causeway() && spot.room.is_island(spot.at) {
            self.changes.raise_causeway();
            self.news.push(News::CausewayRose);
        }
    }
}
