//! What the bot reads of `state`, and the sums that a player who knows the rules does with it.

use std::collections::{BTreeMap, VecDeque};

use serde::Deserialize;

const MONSTERS: [&str; 13] = [
    "kobold", "orc", "wolf", "goblin", "ogre", "troll", "bear", "minotaur", "gargoyle", "chimera",
    "balrog", "dragon", "vendor",
];

/// A level, a row and a column, each from 0.
pub type Room = [usize; 3];
pub const ENTRANCE: Room = [0, 0, 3];

#[derive(Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the JSON")]
pub struct State {
    x: Option<usize>,
    y: Option<usize>,
    pub level: Option<usize>,
    pub castle: String,
    pub room: String,
    pub phase: String,
    pub question: Option<Question>,
    pub foe: Option<String>,
    pub webbed: bool,
    pub fight: Option<Fight>,
    pub strength: u32,
    pub intelligence: u32,
    pub dexterity: u32,
    pub gold: u32,
    pub weapon: Option<String>,
    pub armour: Option<String>,
    pub honing: u32,
    pub rivets: u32,
    pub lamp: bool,
    pub treasures: Vec<String>,
    pub symptoms: Vec<String>,
    pub runestaff: bool,
    pub orb: bool,
    might: Option<u32>,
    pub fire: Option<u32>,
    pub wares: BTreeMap<String, u32>,
    seen: BTreeMap<String, String>,
    map: Vec<Vec<String>>,
}

#[derive(Deserialize)]
pub struct Question {
    pub about: String,
    pub attribute: Option<String>,
    pub gold: Option<u32>,
}

#[derive(Deserialize)]
pub struct Fight {
    pub chance: u32,
    pub damage: u32,
    pub foe_chance: u32,
    pub foe_damage: u32,
}

impl Fight {
    /// The strength, in hundredths, that dealing this much can be expected to cost.
    pub fn toll(&self, hit_points: u32) -> u32 {
        let hits = hit_points.div_ceil(self.damage.max(1));
        let strikes = (hits * 10_000 / self.chance.max(1)).saturating_sub(100);
        strikes * self.foe_chance * self.foe_damage / 100
    }
}

fn rank(name: &str) -> Option<u32> {
    (1..).zip(MONSTERS).find(|&(_, monster)| monster == name).map(|(rank, _)| rank)
}

fn grade(gear: Option<&str>) -> u32 {
    match gear {
        None => 0,
        Some("dagger" | "leather") => 1,
        Some("mace" | "chainmail") => 2,
        Some(_) => 3,
    }
}

impl State {
    pub fn here(&self) -> Option<Room> {
        Some([self.level? - 1, self.x? - 1, self.y? - 1])
    }

    pub fn letter(&self, [level, x, y]: Room) -> u8 {
        self.map[level][x].as_bytes()[y]
    }

    pub fn level_has(&self, letter: char) -> bool {
        self.level.is_some_and(|level| self.map[level - 1].iter().any(|row| row.contains(letter)))
    }

    pub fn foe_hit_points(&self) -> u32 {
        self.foe.as_deref().and_then(rank).unwrap_or(0) + 2 + self.might.unwrap_or(0)
    }

    /// The [toll](Fight::toll) of the mildest monster that has been seen on this level.
    pub fn least_toll(&self) -> Option<u32> {
        /// How many of 100 throws of three seven-sided dice beat 8, 9 and so on.
        const BEATEN: [u32; 13] = [84, 76, 66, 55, 45, 34, 24, 16, 10, 6, 3, 1, 0];
        let rank = self.seen.values().filter_map(|name| rank(name)).min()?;
        let might = self.might.unwrap_or(0);
        let stopped = grade(self.armour.as_deref()) + self.rivets;
        let fight = Fight {
            chance: 5 * self.dexterity,
            damage: grade(self.weapon.as_deref()) + self.honing,
            foe_chance: BEATEN[self.dexterity.saturating_sub(might + 8) as usize],
            foe_damage: (1 + rank / 2 + might / 3).saturating_sub(stopped),
        };
        Some(fight.toll(rank + 2 + might))
    }

    /// The first move towards the nearest room that is wanted, by way of no warp and no monster.
    pub fn route(&self, is_wanted: impl Fn(Room) -> bool) -> Option<&'static str> {
        let (from, levels, side) = (self.here()?, self.map.len(), self.map[0].len());
        let mut reached = [[[false; 8]; 8]; 8];
        let mut queue = VecDeque::from([(from, None)]);
        while let Some((room @ [level, x, y], first)) = queue.pop_front() {
            let exits = [
                (room != ENTRANCE).then_some(("north", [level, (x + side - 1) % side, y])),
                Some(("south", [level, (x + 1) % side, y])),
                Some(("east", [level, x, (y + 1) % side])),
                Some(("west", [level, x, (y + side - 1) % side])),
                (self.letter(room) == b'U').then(|| ("up", [level - 1, x, y])),
                (self.letter(room) == b'D').then_some(("down", [level + 1, x, y])),
            ];
            for (command, mut next) in exits.into_iter().flatten() {
                while self.letter(next) == b'S' {
                    next[0] = (next[0] + 1) % levels;
                }
                let first = first.or(Some(command));
                if next != from && is_wanted(next) {
                    return first;
                }
                let is_new = !std::mem::replace(&mut reached[next[0]][next[1]][next[2]], true);
                if is_new && !matches!(self.letter(next), b'W' | b'M') {
                    queue.push_back((next, first));
                }
            }
        }
        None
    }
}
