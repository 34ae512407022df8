//! Furnishing the castle for a new game.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use diskette_shared::{Dice, Host, Setup, Tone};

use crate::{
    castle::Plan,
    state::{Attributes, Chateau, Memory, Pack, Progress, Rules},
    words::reply,
    world::{Creature, Room, STORY, Thing, Use},
};

/// The fair rules roll a starting attribute again if it is below this.
const LEAST_FAIR_ROLL: u8 = 9;
/// How many turns the period of grace lasts beyond the shortest win: 23 and 7 in the old castle.
const TURNS_TO_SPARE: u32 = 7;

impl Chateau {
    pub(crate) fn begin(setup: &Setup, host: &mut Host) -> Self {
        let rules = match setup.get("rules") {
            "1983" => Rules::Original,
            "gentle" => Rules::Gentle,
            "riddles" => Rules::Riddles,
            _ => Rules::Fair,
        };
        let shuffled = (setup.get("castle") == "shuffled")
            .then(|| Arc::new(Plan::shuffled(host.dice("castle"))));
        let plan = shuffled.as_deref().unwrap_or_else(|| Plan::of_1983());
        let least = if rules == Rules::Original { 0 } else { LEAST_FAIR_ROLL };
        let mut game = Self {
            rules,
            grace: shortest_win(plan) + TURNS_TO_SPARE,
            turn: 0,
            room: Room::start(),
            came_from: None,
            visited: BTreeSet::from([Room::start()]),
            shunned: BTreeSet::new(),
            attributes: Attributes::rolled(host.dice("walker"), least),
            pack: Pack::default(),
            kills: 0,
            lying: scatter_things(plan, host.dice("things")),
            lairs: scatter_creatures(host.dice("creatures")),
            locked: Room::all().filter(|room| room.lock.is_some()).collect(),
            opened: BTreeSet::new(),
            fight: None,
            ending: None,
            memory: Memory::default(),
            riddles: Progress::default(),
            shuffled,
        };
        if game.has_riddles() {
            game.set_riddles(host);
        }
        host.say(&STORY.opening);
        game.show_room(true, host);
        host.say_as(
            Tone::Aside,
            if game.has_riddles() { reply::FIRST_RIDDLE_TIP } else { reply::FIRST_TIP },
        );
        game.settle(false, host);
        game
    }
}

/// Whether anything may be put in a room. The way in is kept clear.
pub(super) fn is_habitable(room: Room) -> bool {
    let ladder_foot = Plan::of_1983().stairs(Room::start()).map(|(_, below)| below);
    room.fate.is_none() && room != Room::start() && Some(room) != ladder_foot
}

fn scatter_things(plan: &Plan, dice: &mut Dice) -> BTreeMap<Thing, Room> {
    let mut lying: BTreeMap<_, _> =
        Thing::of_1983().filter_map(|thing| Some((thing, thing.home?))).collect();
    let bare = |room: &Room| room.lock.is_none() && !lying.values().any(|home| home == room);
    let mut rooms: Vec<_> = Room::all().filter(|&room| is_habitable(room)).filter(bare).collect();
    dice.shuffle(&mut rooms);

    // The amulet is placed first, since it must never lie behind the dwarf who wants it.
    let mut loose: Vec<_> = Thing::of_1983().filter(|thing| thing.home.is_none()).collect();
    loose.sort_by_key(|thing| thing.purpose != Use::Toll);
    let before_dwarf = |&room: &Room| plan.route(Room::start(), room, avoids_dwarf).is_some();
    let hiding_place = rooms.iter().position(before_dwarf).unwrap_or(0);
    rooms.swap(0, hiding_place);
    dice.shuffle(&mut rooms[1..]);
    lying.extend(loose.into_iter().zip(rooms));
    lying
}

fn scatter_creatures(dice: &mut Dice) -> BTreeMap<Creature, Room> {
    let dwarf = Creature::dwarf();
    let free = |&room: &Room| is_habitable(room) && dwarf.home != Some(room);
    let mut rooms: Vec<_> = Room::all().filter(free).collect();
    dice.shuffle(&mut rooms);
    let monsters = Creature::all().filter(|creature| creature.is_monster());
    monsters.zip(rooms).chain(dwarf.home.map(|home| (dwarf, home))).collect()
}

pub(super) fn avoids_dwarf(from: Room, _: Room) -> bool {
    Creature::dwarf().home != Some(from)
}

/// The fewest turns in which a castle can be left: to each key that is needed and on to its lock,
/// with a turn to take and a turn to unlock, and then out.
fn shortest_win(plan: &Plan) -> u32 {
    let (start, way_out) = (Room::start(), Room::way_out());
    let is_needed = |&lock: &Room| {
        plan.route(start, way_out, |from, to| to != lock && avoids_dwarf(from, to)).is_none()
    };
    let mut locks: Vec<_> =
        Room::all().filter(|room| room.lock.is_some()).filter(is_needed).collect();
    locks.sort_by_key(|&lock| plan.site(lock).floor);
    let errands =
        locks.iter().flat_map(|&lock| [lock.opened_by().and_then(|key| key.home), Some(lock)]);
    let stops: Vec<_> = [start].into_iter().chain(errands.flatten()).chain([way_out]).collect();
    let legs = stops.windows(2).filter_map(|leg| plan.route(leg[0], leg[1], avoids_dwarf));
    (legs.map(|leg| leg.len()).sum::<usize>() + 2 * locks.len()) as u32
}
