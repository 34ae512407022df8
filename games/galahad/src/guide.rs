//! The move `go`, which walks round obstacles for a player who cannot see them.
//!
//! It knows only what the eye would: it takes no secret passage and makes no leap.

use diskette_shared::Refusal;

use crate::{
    creatures::Act,
    land::{Cell, Edge, Ground, Point, Species, Spikes, Terrain},
    paths::Paths,
    space::{Heading, is_inside, within},
    time::{SECOND, Ticks},
    words::fixtures,
    world::World,
};

/// How long he pushes at something that does not give before the walk is over.
const PATIENCE: Ticks = SECOND / 3;

/// How far from a spider he would rather keep, in pixels.
const BERTH: i32 = 17;

/// The ways that the knight can see to walk in his room.
pub fn open_ways(world: &World) -> Paths {
    let (ground, from) = (world.ground(), world.knight.body.at);
    let hidden = |at| ground.touching(at).any(|(_, terrain)| terrain == Terrain::Secret);
    let in_passage = hidden(from);
    // The classic quest's walks are in stored games, and so must stay as they are.
    let spider =
        world.company().find(|it| it.home.species == Species::Spider && it.act != Act::Dead);
    let spider = spider.filter(|_| world.is_dealt()).map(|it| it.body.at);
    Paths::from(from, |at| match ground.under(at) {
        _ if !ground.fits(at) || (hidden(at) && !in_passage) => None,
        Terrain::Web if spider.is_some() => Some(60),
        terrain if terrain.is_safe() && spider.is_some_and(|it| within(BERTH, it, at)) => Some(30),
        Terrain::Spikes => Some(30),
        Terrain::Road => Some(2),
        Terrain::Web | Terrain::Forest | Terrain::Shallows => Some(6),
        terrain => terrain.is_safe().then_some(3),
    })
}

/// The cells along an edge that are a way out in plain sight, or a door.
pub fn opening(ground: Ground, edge: Edge) -> impl Iterator<Item = Cell> {
    let open = move |&cell: &Cell| match ground.terrain(cell) {
        Terrain::Door(_) => true,
        terrain => !terrain.is_solid() && !terrain.is_deadly() && terrain != Terrain::Secret,
    };
    ground.room.link(edge).into_iter().flat_map(move |_| edge.cells().filter(open))
}

/// The edges that have an [`opening`].
pub fn exits(ground: Ground) -> impl Iterator<Item = Edge> {
    Edge::ALL.into_iter().filter(move |&edge| opening(ground, edge).next().is_some())
}

/// What can be walked up to in his room, by name.
fn things(world: &World) -> impl Iterator<Item = (&'static str, Point)> {
    let objects = world.objects_here().map(|(object, at)| (object.name(), at));
    objects.chain(fixtures(world).into_iter().map(|fixture| (fixture.kind, fixture.at)))
}

/// Whether a player's words mean a thing, as "key" and "the gold key" both mean `gold-key`.
pub fn is_called(name: &str, words: &str) -> bool {
    let words = words.trim_start_matches("the ").replace(' ', "-");
    name == words || name.ends_with(&format!("-{words}"))
}

/// Everything that `go` accepts by name just now.
pub fn destinations(world: &World) -> Vec<&'static str> {
    if !world.knight.is_afoot() {
        return Vec::new();
    }
    let (ground, paths) = (world.ground(), open_ways(world));
    let exits = Edge::ALL.into_iter().filter(|&edge| paths.exit(ground, edge).is_some());
    let harmless = things(world).map(|(name, _)| name).filter(|name| !name.ends_with("wall"));
    exits.map(Edge::name).chain(harmless).collect()
}

/// How the stick was held at each tick of a walk, as a cue for the screen.
pub struct Walk(pub Vec<Option<Heading>>);

/// A walk in progress.
pub struct Guide {
    /// The corners still to be reached, with the next one last.
    way: Vec<Point>,
    last_seen: Point,
    stuck: Ticks,
}

impl Guide {
    /// `destination` is an edge, a thing in sight, or two numbers for a pixel.
    pub fn to(world: &World, destination: &str) -> Result<Self, Refusal> {
        if !world.knight.is_afoot() {
            return Err("You cannot walk just now. Try: wait 30".into());
        }
        let (ground, paths) = (world.ground(), open_ways(world));
        let heading = Heading::named(destination);
        let way = if let Some(edge) =
            Edge::ALL.into_iter().find(|&edge| heading == Some(edge.into()))
        {
            paths.way_out(ground, edge).ok_or_else(|| no_way(ground, edge))?
        } else {
            let thing = things(world).find(|(name, _)| is_called(name, destination));
            let goal = thing.map(|(_, at)| at).or_else(|| pixel(destination)).ok_or_else(|| {
                let offer = destinations(world).into_iter().chain(["or a pixel, as in: go 40 24"]);
                format!("Go where? Name one of these: {}", offer.collect::<Vec<_>>().join(", "))
            })?;
            let nearest = paths.nearest(goal).unwrap_or(world.knight.body.at.cell());
            // The last few pixels take him into a portal or up against a door, but not into a hazard.
            let wanted = matches!(ground.under(goal), Terrain::Portal | Terrain::Door(_));
            let close =
                if wanted { within(6, nearest.corner(), goal) } else { nearest == goal.cell() };
            let last = close.then_some(goal);
            last.into_iter().chain(paths.way_to(nearest)).collect()
        };
        Ok(Self { way, last_seen: world.knight.body.at, stuck: 0 })
    }

    /// Which way to hold the stick for the next tick.
    pub fn heading(&mut self, world: &World) -> Option<Heading> {
        let (ground, at) = (world.ground(), world.knight.body.at);
        while self.way.last() == Some(&at) {
            self.way.pop();
        }
        let heading = Heading::between(at, *self.way.last()?)?;
        let (east, south) = heading.step();
        let on_to_spikes = ground.under(at) != Terrain::Spikes
            && ground.under(at.offset(east, south)) == Terrain::Spikes;
        let just_down = [0, SECOND]
            .iter()
            .all(|later| Spikes::at((world.ticks + later).into()) == Spikes::Down)
            && Spikes::at((world.ticks + SECOND / 2).into()) == Spikes::Down;
        if on_to_spikes && !just_down {
            return None;
        }
        self.stuck =
            if std::mem::replace(&mut self.last_seen, at) == at { self.stuck + 1 } else { 0 };
        if self.stuck > PATIENCE {
            self.way.clear();
        }
        Some(heading)
    }

    pub fn has_arrived(&self) -> bool {
        self.way.is_empty()
    }
}

fn no_way(ground: Ground, edge: Edge) -> String {
    if edge.cells().any(|cell| matches!(ground.terrain(cell), Terrain::Door(_))) {
        return "A locked door is in the way. To try it with what you hold, type: go door".into();
    }
    let edge = edge.name();
    format!(
        "You see no open way {edge}. To walk that way all the same, give a time, as in: {edge} 60"
    )
}

fn pixel(words: &str) -> Option<Point> {
    let (x, y) = words.split_once([' ', ','])?;
    Some(Point::new(x.parse().ok()?, y.trim().parse().ok()?)).filter(|&at| is_inside(at))
}
