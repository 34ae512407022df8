//! The creatures. Each kind is a small program that is run once a tick, in or out of sight.

mod company;
mod dragon;
mod errant;
mod flying;
mod moth;
mod rabbit;
pub mod roster;
mod spider;
mod treading;

use serde::{Deserialize, Serialize};

pub use company::{all_at_home, give_chase, run, send_home, slay_all_in, with};
pub use dragon::mouth;

use crate::{
    land::{Edge, HEIGHT, Home, Object, Point, RoomId, Species, Spot, WIDTH, land},
    space::{Body, is_inside},
    time::{Ticks, tenths},
    world::{BLADE, Knight, Lying, News, World},
};

/// How long before a chaser comes into his room he is warned.
const WARNING: Ticks = tenths(10);
/// More corners than any way across a room can have.
const LONGEST_WAY: usize = 1000;

/// Where a creature is in its program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Resting,
    Roaming,
    Homing,
    Hunting,
    /// Showing that it is about to strike.
    Threatening,
    Striking,
    Recovering,
    /// A second kind of threat: the dragon's jaws, or a spider that rears to pounce.
    Gaping,
    Saluting,
    Fleeing,
    /// The moth is flying home with an object, or else with the knight.
    Bearing(Option<Object>),
    /// It is about to come in by this edge of another room.
    Following {
        edge: Edge,
        to: Spot,
    },
    Dead,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Creature {
    #[serde(rename = "name")]
    pub home: Home,
    pub body: Body,
    pub act: Act,
    /// The time left in this act, if it is one that ends by itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: Ticks,
    /// The time until it may attack again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: Ticks,
    /// The time in which blows do it no harm.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guarded: Ticks,
    /// The time until a flier turns for home.
    #[serde(default, skip_serializing_if = "is_default")]
    outing: Ticks,
    /// The time until a walker thinks again about its way.
    #[serde(default, skip_serializing_if = "is_default")]
    settled: Ticks,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wounds: u8,
    /// The rooms through which it has followed him.
    #[serde(default, skip_serializing_if = "is_default")]
    pub followed: u8,
    /// The corners of its way, with the next one last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    way: Vec<Point>,
}

impl Creature {
    fn new(home: Home) -> Self {
        Self {
            home,
            body: Body::new(home.spot),
            act: Act::Resting,
            left: match home.species {
                Species::Dragon => dragon::REST,
                Species::Moth => moth::SLEEP,
                _ => 0,
            },
            spent: 0,
            guarded: 0,
            outing: 0,
            settled: 0,
            wounds: 0,
            followed: 0,
            way: Vec::new(),
        }
    }

    /// How far it reaches from its centre, across and down.
    pub fn extent(&self) -> (i32, i32) {
        match self.home.species {
            Species::Errant | Species::Rabbit => (2, 2),
            Species::Spider | Species::Moth => (3, 2),
            Species::Dragon => (6, 4),
        }
    }

    pub fn is_monster(&self) -> bool {
        self.home.species != Species::Errant
    }

    fn flies(&self) -> bool {
        matches!(self.home.species, Species::Dragon | Species::Moth)
    }

    /// Whether it stays in the room that it was dealt to, unless it is chasing him.
    fn keeps_post(&self) -> bool {
        self.home.is_dealt && !self.flies()
    }

    /// Whether it has set upon the knight.
    pub fn is_fighting(&self) -> bool {
        use Act::{Gaping, Hunting, Recovering, Striking, Threatening};
        matches!(self.act, Hunting | Threatening | Striking | Recovering | Gaping)
    }

    fn begin(&mut self, act: Act, lasting: Ticks) {
        (self.act, self.left, self.settled) = (act, lasting, 0);
        self.way.clear();
        if !self.is_fighting() && !matches!(act, Act::Following { .. }) {
            self.followed = 0;
        }
    }

    /// Begins the warning that comes before an attack.
    fn threaten(&mut self, world: &mut World, usual: Ticks) {
        self.begin(Act::Threatening, world.steering.warning(usual));
        world.news.push(News::Threat(self.home.species));
    }

    /// Where the knight is, if he is alive and in its room.
    fn sees(&self, world: &World) -> Option<Point> {
        let knight = &world.knight;
        (knight.body.room == self.body.room && knight.is_alive()).then_some(knight.body.at)
    }

    fn touches(&self, knight: &Knight) -> bool {
        let (across, down) = knight.gap(self.body.at, self.extent());
        knight.body.room == self.body.room && across < 0 && down < 0
    }

    /// Whether it is level enough with the knight for a blade to pass between them.
    fn is_level(&self, knight: &Knight) -> bool {
        knight.gap(self.body.at, self.extent()).1 < 0 && {
            let off = self.body.at;
            // Something that overlaps him from above is on his head and not at his side.
            (off.y - knight.body.at.y).abs() <= (off.x - knight.body.at.x).abs()
        }
    }

    pub fn is_within_blade(&self, knight: &Knight) -> bool {
        self.is_level(knight) && knight.gap(self.body.at, self.extent()).0 <= BLADE
    }

    /// Which way is away from the knight: 1 for east and -1 for west.
    fn side_of(&self, knight: &Knight) -> i32 {
        match (self.body.at.x - knight.body.at.x).signum() {
            0 => knight.body.facing.sign(),
            side => side,
        }
    }

    /// Where a beast goes to get at an armed man: out of the blade's reach, over or under him, and in.
    fn stalking_place(&self, knight: &Knight) -> Point {
        let (me, him) = (self.body.at, knight.body.at);
        let (across, down) = knight.gap(me, self.extent());
        let clearance = self.extent().1 + 5;
        let below = if me.y == him.y { him.y < HEIGHT / 2 } else { me.y > him.y };
        let y = him.y + if below { clearance } else { -clearance };
        match (across, down) {
            _ if (me.x - him.x).abs() <= 1 => him,
            (_, 1..) => Point::new(him.x, y),
            (..=8, _) => Point::new(me.x + 4 * self.side_of(knight), y),
            _ => Point::new(me.x, y),
        }
    }

    /// Answers the knight's blade.
    pub fn take_blow(&mut self, world: &mut World) {
        match self.home.species {
            Species::Errant => errant::take_blow(self, world),
            Species::Dragon => dragon::take_blow(self, world),
            Species::Spider | Species::Moth => self.slay(world),
            Species::Rabbit => {}
        }
    }

    fn slay(&mut self, world: &mut World) {
        self.unload(world);
        self.begin(Act::Dead, 0);
        if self.body.room == world.knight.body.room {
            world.news.push(News::Slain(self.home.species, self.body.at));
        }
    }

    /// Whatever the moth has taken ends up at its roost, so that nothing is lost out of reach.
    fn unload(&self, world: &mut World) {
        if let Act::Bearing(Some(object)) = self.act {
            world.lying.insert(object, Lying::new(self.home.spot));
        }
    }

    /// Knocks it back, as far as the room and its ground allow.
    pub fn throw(&mut self, world: &World, step: (i32, i32), pixels: i32) {
        let (ground, flies) = (world.changes.ground(self.body.room), self.flies());
        self.body
            .throw(step, pixels, |at| is_inside(at) && (flies || treading::can_stand(ground, at)));
        self.way.clear();
    }

    fn run(&mut self, world: &mut World, must_wait: bool) {
        for timer in [
            &mut self.left,
            &mut self.spent,
            &mut self.guarded,
            &mut self.outing,
            &mut self.settled,
        ] {
            *timer = timer.saturating_sub(1);
        }
        match (self.act, self.home.species) {
            (Act::Dead, _) => {}
            (Act::Following { edge, to }, _) => self.follow(world, edge, to),
            (_, Species::Errant) => errant::run(self, world, must_wait),
            (_, Species::Dragon) => dragon::run(self, world),
            (_, Species::Rabbit) => rabbit::run(self, world),
            (_, Species::Spider) => spider::run(self, world),
            (_, Species::Moth) => moth::run(self, world),
        }
    }

    fn follow(&mut self, world: &mut World, edge: Edge, to: Spot) {
        if self.sees(world).is_some() {
            self.begin(Act::Hunting, 0);
        } else if self.left == 0 {
            self.body.put(to);
            self.followed = self.followed.saturating_add(1);
            self.begin(Act::Hunting, 0);
        } else if self.left == WARNING && world.knight.body.room == to.room {
            world.news.push(News::Pursued(self.home.species, edge));
        }
    }

    pub fn is_sound(&self) -> bool {
        let near = |at: &Point| (-4..WIDTH + 4).contains(&at.x) && (-4..HEIGHT + 4).contains(&at.y);
        self.body.is_sound()
            && self.way.len() <= LONGEST_WAY
            && self.way.iter().all(near)
            && !matches!(self.act, Act::Following { to, .. } if !is_inside(to.at))
    }
}

/// The edge by which to leave `from` for the shortest journey to `to`, by links that are `open`.
fn first_edge(from: RoomId, to: RoomId, open: impl Fn(RoomId, RoomId) -> bool) -> Option<Edge> {
    let mut found = vec![(from, None)];
    for next in 0.. {
        let &(room, first) = found.get(next)?;
        if room == to {
            return first;
        }
        for edge in Edge::ALL {
            let link = room.link(edge).filter(|&link| open(room, link));
            if let Some(link) = link.filter(|link| found.iter().all(|(seen, _)| seen != link)) {
                found.push((link, first.or(Some(edge))));
            }
        }
    }
    None
}

fn is_chapel(room: RoomId) -> bool {
    room == land().start().room
}
