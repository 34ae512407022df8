//! A best-first search over copies of the world. It tries the move that looks quickest, and backs
//! up when that gets him killed or robbed, so it dodges and lures without being told how.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
    fmt::Write,
};

use diskette_galahad::{
    land::{Cell, Terrain},
    space::{Heading, within},
    time::Ticks,
    world::{Doing, Grenade, World},
};

use crate::{distances::Distances, errands::Errand};

/// How many worlds it looks at before it gives up.
const PATIENCE: usize = 150_000;
/// What a change of heading is charged, so that the route has few lines.
const TURN: Ticks = 14;

#[derive(Clone, Copy)]
struct Move {
    heading: Option<Heading>,
    ticks: Ticks,
    then_drop: bool,
}

struct Node {
    world: World,
    /// How many errands are done.
    done: usize,
    cost: Ticks,
    came_by: Option<(usize, Move)>,
}

struct Search<'a> {
    errands: &'a [Errand],
    is_dealt: bool,
    /// For each errand that has been begun.
    distances: Vec<Distances>,
    nodes: Vec<Node>,
}

/// The moves that do all the errands on one life.
pub fn route(
    start: &World,
    errands: &[Errand],
    headings: &[Heading],
) -> Result<Vec<String>, String> {
    let first = Node { world: start.clone(), done: 0, cost: 0, came_by: None };
    let is_dealt = errands.iter().any(|errand| matches!(errand, Errand::See(_)));
    let mut search = Search {
        errands,
        is_dealt,
        distances: vec![errands[0].distances(start)],
        nodes: vec![first],
    };
    let sticks: Vec<_> = headings.iter().copied().map(Some).chain([None]).collect();
    let (mut frontier, mut met) = (BinaryHeap::new(), HashSet::new());
    for latest in 0..PATIENCE {
        for (choice, &stick) in sticks.iter().enumerate() {
            let Some(next) = search.after(latest, stick) else { continue };
            if next.done == errands.len() {
                return Ok(search.lines(&next));
            }
            if met.insert(likeness(&next)) {
                let to_go = search.distances[next.done].from(next.world.knight.body.spot());
                frontier.push((next.done, Reverse(next.cost + 2 * to_go), latest, choice));
            }
        }
        // Worlds are large, so one that waits on the frontier is kept as the move that makes it.
        let Some(best) =
            frontier.pop().and_then(|(.., from, choice)| search.after(from, sticks[choice]))
        else {
            break;
        };
        search.nodes.push(best);
    }
    let room = search.nodes.last().map(|node| node.world.knight.body.room);
    Err(format!(
        "no way was found to do {:?}; the search ended in {room:?}",
        errands[search.distances.len() - 1]
    ))
}

impl Search<'_> {
    /// What comes of one short move, unless it is death or the loss of what he holds.
    fn after(&mut self, from: usize, heading: Option<Heading>) -> Option<Node> {
        let Node { world: before, done, cost, came_by } = &self.nodes[from];
        let mut world = before.clone();
        let longest = if heading.is_some() { 140 } else { 18 };
        let near = |world: &World| within(1, world.knight.body.at, before.knight.body.at);
        while !world.knight.is_afoot()
            || (world.ticks - before.ticks < longest && near(&world) && !is_stuck(&world, before))
        {
            world.tick(heading);
            if matches!(world.knight.doing, Doing::Dying { .. } | Doing::Borne) {
                return None;
            }
        }
        let errand = self.errands[*done];
        let finished = errand.is_done(&world, &self.distances[*done]);
        // In the shallows nobody outruns a dealt moth, so it may have a key that has done its work.
        let held_spent_key = self.errands[..*done]
            .iter()
            .any(|&it| matches!(it, Errand::Unlock(lock) if before.knight.holds(lock.key())));
        let is_no_loss = held_spent_key && world.knight.holding.is_none() && self.is_dealt;
        if world.knight.holding != before.knight.holding
            && !is_no_loss
            && !(finished && matches!(errand, Errand::Take(_) | Errand::GoHome))
        {
            return None;
        }
        let made = Move {
            heading,
            ticks: world.ticks - before.ticks,
            then_drop: finished && errand.ends_with_a_drop(),
        };
        if made.then_drop {
            world.drop_held();
        }
        world.news.clear();
        let turned = came_by.is_some_and(|(_, last)| last.heading != heading);
        let (done, cost) =
            (done + usize::from(finished), cost + made.ticks + TURN * Ticks::from(turned));
        if let Some(next) = self.errands.get(done).filter(|_| done == self.distances.len()) {
            self.distances.push(next.distances(&world));
        }
        Some(Node { world, done, cost, came_by: Some((from, made)) })
    }

    fn lines(&self, last: &Node) -> Vec<String> {
        let back = std::iter::successors(last.came_by, |&(from, _)| self.nodes[from].came_by);
        let mut moves: Vec<_> = back.map(|(_, made)| made).collect();
        moves.reverse();
        let mut lines = Vec::new();
        for run in moves.chunk_by(|one, next| one.heading == next.heading && !one.then_drop) {
            let ticks: Ticks = run.iter().map(|made| made.ticks).sum();
            lines.push(format!("{} {ticks}", run[0].heading.map_or("wait", Heading::name)));
            lines.extend(run.iter().filter(|made| made.then_drop).map(|_| "drop".to_owned()));
        }
        lines
    }
}

/// Whether he has had time for a step on the slowest ground, and is at nothing that will give.
fn is_stuck(world: &World, before: &World) -> bool {
    world.ticks - before.ticks >= 36
        && world.knight.body.at == before.knight.body.at
        && world.knight.pushing < 2
}

/// What makes two worlds so alike that only one of them is worth going on from.
fn likeness(node: &Node) -> String {
    let world = &node.world;
    let (room, ground) = (world.knight.body.room, world.ground());
    let mut likeness = format!("{} {room:?} {:?}", node.done, world.knight.body.at);
    for it in world.company() {
        let _ = write!(likeness, "{:?}{:?}{}", it.body.at.cell(), it.act, it.left.min(120) / 18);
    }
    if Cell::all().any(|cell| ground.room.terrain(cell) == Terrain::Spikes) {
        let _ = write!(likeness, "{}", world.ticks % 240 / 18);
    }
    if let Grenade::Lit { left } = world.grenade {
        let _ = write!(likeness, "fuse{}", left / 18);
    }
    likeness
}
