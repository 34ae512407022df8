//! A player that sees only `state` and `choices`, and only ever picks from `choices`.

mod state;
mod trials;

use std::collections::BTreeMap;

pub use state::State;
use state::{ENTRANCE, Fight};

/// Long enough for any game that is going somewhere.
pub const PATIENCE: usize = 3000;

/// Makes the ready-made hero, explores, fights what it can afford to, and spends its gold. With the
/// Runestaff it tries every warp, and with the Orb it goes home. It leaves pools and books alone.
#[derive(Default)]
pub struct Bot {
    /// What things cost when it last saw them.
    prices: BTreeMap<String, u32>,
    /// Its gold, treasures and strength when it last left a vendor.
    last_visit: (u32, usize, u32),
    /// The blows that it has aimed at the creature in front of it.
    swings: u32,
    moves: usize,
}

struct Choices<'a>(&'a [String]);

impl Choices<'_> {
    fn first_of(&self, wishes: &[&str]) -> Option<String> {
        wishes.iter().find_map(|wish| self.0.iter().find(|choice| choice == wish)).cloned()
    }

    fn when(&self, is_wise: bool, wishes: &[&str]) -> Option<String> {
        if is_wise { self.first_of(wishes) } else { None }
    }
}

impl Bot {
    pub fn choose(&mut self, choices: &[String], state: &State) -> String {
        self.moves += 1;
        let offered = &Choices(choices);
        let choice = match state.phase.as_str() {
            "gate" => make_hero(offered, state),
            "exploring" => self.roam(offered, state),
            "meeting" => {
                offered.first_of(&[if self.needs_vendor(state) { "trade" } else { "ignore" }])
            }
            "trading" => self.shop(offered, state),
            "fighting" => {
                state.fight.as_ref().and_then(|odds| fight(offered, state, odds, self.swings))
            }
            "retreating" => {
                offered.first_of(&[state.route(|to| state.letter(to) == b'.').unwrap_or("")])
            }
            _ => offered.first_of(&["yes"]),
        };
        let choice = choice.unwrap_or_else(|| choices[self.moves % choices.len().min(4)].clone());
        self.swings =
            if state.fight.is_some() { self.swings + u32::from(choice == "attack") } else { 0 };
        choice
    }

    fn roam(&self, offered: &Choices, state: &State) -> Option<String> {
        let here = state.here()?;
        let seek = |letters: &[u8]| {
            offered.first_of(&[state.route(|room| letters.contains(&state.letter(room)))?])
        };
        let has_time = state.fire.is_none_or(|turns| turns > 10 && state.level_has('V'));
        let shopping =
            offered.when(has_time && self.needs_vendor(state), &["trade", "go to vendor"]);
        if shopping.is_some() {
            return shopping;
        }
        if state.orb {
            return (offered.when(here == ENTRANCE, &["north"]))
                .or_else(|| offered.first_of(&["go to entrance", "explore"]))
                .or_else(|| offered.first_of(&[state.route(|room| room == ENTRANCE)?]));
        }
        if state.runestaff {
            return offered.first_of(&["go to warp"]).or_else(|| seek_warps(offered, state));
        }
        let is_hale = state.strength > 9;
        if let Some(open) = offered.when(is_hale && state.room == "chest", &["open"]) {
            return Some(open);
        }
        if is_hale && state.level_has('C') {
            let is_chest = |room: state::Room| room[0] == here[0] && state.letter(room) == b'C';
            if let Some(step) = state.route(is_chest) {
                return offered.first_of(&[step]);
            }
        }
        let is_armed = state.weapon.is_some();
        let is_easy = state.least_toll().is_some_and(|toll| toll < 25 * state.strength);
        let last_level = match state.castle.as_str() {
            "small" => 3,
            "deep" => 7,
            _ => 1,
        };
        // Exploring ends on the stairs, and there may be no better level to look on.
        let must_fight =
            state.room.starts_with("stairs") && here[0] + 1 >= last_level && state.level_has('M');
        // On a fading map there is always more to explore.
        let is_fading = state.symptoms.iter().any(|symptom| symptom == "fading map");
        let must_fight = must_fight || is_fading && state.castle == "classic";
        (offered.when(is_armed && (is_easy || must_fight), &["go to monster"]))
            .or_else(|| offered.first_of(&["explore"]))
            .or_else(|| offered.when(is_armed, &["go to monster"]))
            .or_else(|| seek(if is_armed { b"?M" } else { b"?C" }))
            .or_else(|| seek(b"W"))
    }

    fn needs_vendor(&self, state: &State) -> bool {
        let wealth = state.gold + 750 * state.treasures.len() as u32;
        let can_afford = |ware: &&str| self.prices.get(*ware).copied().unwrap_or(1000) <= wealth;
        self.last_visit != (state.gold, state.treasures.len(), state.strength)
            && wishes(state).iter().any(can_afford)
    }

    fn shop(&mut self, offered: &Choices, state: &State) -> Option<String> {
        self.prices.extend(state.wares.clone());
        self.last_visit = (state.gold, state.treasures.len(), state.strength);
        let question = state.question.as_ref()?;
        if question.about == "bid" {
            return offered.first_of(&[if question.gold > Some(1500) { "yes" } else { "no" }]);
        }
        let sale = offered.0.iter().find(|choice| choice.starts_with("sell ")).cloned();
        let is_worn = state.castle != "classic" && state.armour.as_deref() == Some("plate");
        sale.or_else(|| offered.when(is_worn, &["buy plate"]))
            .or_else(|| offered.first_of(&wishes(state)))
            .or_else(|| offered.first_of(&["done"]))
    }
}

/// What it would buy, most wanted first.
fn wishes(state: &State) -> Vec<&'static str> {
    let is_deep = state.castle == "deep";
    let level = if state.runestaff || state.orb { 8 } else { state.level.unwrap_or(1) as u32 };
    let is_calm = state.fire.is_none();
    let wishes = [
        ("buy sword", state.weapon.as_deref() != Some("sword")),
        ("buy mace", state.weapon.is_none()),
        ("buy strength", state.strength < 10),
        ("buy dexterity", state.dexterity < 18 && is_calm),
        ("buy plate", state.armour.as_deref() != Some("plate")),
        ("buy strength", state.strength < 15 && is_calm),
        ("buy lamp", !state.lamp),
        ("buy whetstone", is_deep && is_calm && state.honing < level.min(6) - 1),
        ("buy intelligence", is_deep && is_calm && state.intelligence < 15 && level > 3),
        ("buy rivets", is_deep && is_calm && state.rivets < level / 2 && state.rivets < 3),
    ];
    wishes.into_iter().filter(|wish| wish.1).map(|wish| wish.0).collect()
}

fn make_hero(offered: &Choices, state: &State) -> Option<String> {
    let attribute = state.question.as_ref()?.attribute.as_deref();
    (offered.when(attribute == Some("dexterity"), &["8"]))
        .or_else(|| offered.first_of(&["human", "female", "0", "leather", "sword", "yes"]))
}

fn fight(offered: &Choices, state: &State, odds: &Fight, swings: u32) -> Option<String> {
    let dealt = swings * odds.damage * odds.chance / 100;
    let toll = odds.toll(state.foe_hit_points().saturating_sub(dealt).max(1));
    let is_free_go = state.webbed || odds.foe_damage == 0;
    let is_grave = toll > 60 * state.strength || odds.foe_damage >= state.strength && toll > 50;
    (offered.when(!is_free_go, &["dodge"]))
        .or_else(|| offered.when(!is_free_go && toll > 200 && state.strength > 1, &["cast web"]))
        .or_else(|| offered.when(!is_free_go && is_grave, &["pay"]))
        .or_else(|| offered.when(odds.damage < 5, &["flare"]))
        .or_else(|| offered.first_of(&["attack", "pay", "retreat"]))
}

/// Looks for more warps on the levels where the Orb may be.
fn seek_warps(offered: &Choices, state: &State) -> Option<String> {
    let shallowest = match state.castle.as_str() {
        "deep" => 8,
        "small" => 2,
        _ => 1,
    };
    let leap = offered.0.iter().find(|choice| {
        let Some(numbers) = choice.strip_prefix("teleport ").map(str::as_bytes) else {
            return false;
        };
        let room = [4, 0, 2].map(|at| usize::from(numbers[at] - b'1'));
        room[0] + 1 >= shallowest && state.letter(room) == b'?'
    });
    let is_near = state.level >= Some(shallowest) && state.level_has('?');
    offered.when(is_near && !state.room.starts_with("stairs"), &["explore"]).or(leap.cloned())
}
