//! A player that sees only `state` and `choices`, and only ever picks from `choices`.

use std::collections::VecDeque;

use diskette_shared::{Game, Host, Outcome, Setup};
use diskette_wizards_castle::WizardsCastle;
use serde_json::Value;

const ROOMS: usize = 512;
const ENTRANCE: usize = 3;
const WAYS: [&str; 4] = ["north", "south", "east", "west"];
/// Long enough for any game that is going somewhere.
pub const PATIENCE: usize = 3000;

/// Kills every monster it meets until one has the Runestaff, teleports into every warp until one
/// is the Orb, and walks home.
pub struct Bot {
    /// The rooms that have been teleported to, and so are not the Orb.
    tried: [bool; ROOMS],
    moves: usize,
}

struct View<'a> {
    state: &'a Value,
    choices: &'a [String],
}

impl View<'_> {
    fn number(&self, key: &str) -> u64 {
        self.state[key].as_u64().unwrap_or(0)
    }

    fn first_of(&self, wishes: &[&str]) -> Option<String> {
        wishes.iter().find_map(|wish| self.choices.iter().find(|choice| choice == wish)).cloned()
    }

    fn map(&self) -> Vec<u8> {
        let rows = self.state["map"].as_array().into_iter().flatten().filter_map(Value::as_array);
        rows.flatten().filter_map(Value::as_str).map(str::as_bytes).collect::<Vec<_>>().concat()
    }

    fn here(&self) -> usize {
        ((self.number("level") - 1) * 64 + (self.number("x") - 1) * 8 + self.number("y") - 1)
            as usize
    }
}

fn neighbour(room: usize, way: usize) -> usize {
    let (down, across) = [(7, 0), (1, 0), (0, 1), (0, 7)][way];
    room / 64 * 64 + (room / 8 + down) % 8 * 8 + (room + across) % 8
}

/// The first move towards the nearest room that is wanted, by way of no warp and no known monster.
fn route(map: &[u8], from: usize, wanted: impl Fn(usize) -> bool) -> Option<&'static str> {
    let mut reached = [false; ROOMS];
    let mut queue = VecDeque::from([(from, None)]);
    while let Some((room, first)) = queue.pop_front() {
        let steps = (0..4).map(|way| (WAYS[way], neighbour(room, way)));
        let stairs = match map[room] {
            b'U' => Some(("up", room - 64)),
            b'D' => Some(("down", room + 64)),
            _ => None,
        };
        for (command, mut next) in
            steps.chain(stairs).filter(|&(way, _)| (room, way) != (ENTRANCE, "north"))
        {
            while map[next] == b'S' {
                next = (next + 64) % ROOMS;
            }
            let first = first.or(Some(command));
            if next != from && wanted(next) {
                return first;
            }
            if !matches!(map[next], b'W' | b'M') && !std::mem::replace(&mut reached[next], true) {
                queue.push_back((next, first));
            }
        }
    }
    None
}

impl Bot {
    pub fn new() -> Self {
        Self { tried: [false; ROOMS], moves: 0 }
    }

    /// `state` is costly to make a million times, so it is asked for only when it is needed.
    pub fn choose(&mut self, choices: &[String], state: impl FnOnce() -> Value) -> String {
        self.moves += 1;
        let blindly = View { state: &Value::Null, choices };
        let by_habit = blindly.first_of(&["elf", "female", "trade", "attack", "retreat"]);
        let choice = by_habit.or_else(|| {
            let view = View { state: &state(), choices };
            match view.state["phase"].as_str() {
                Some("exploring") => self.explore(&view),
                Some("gate" | "trading") => shop(&view),
                _ => None,
            }
        });
        choice.unwrap_or_else(|| choices[self.moves % choices.len().min(4)].clone())
    }

    fn explore(&mut self, view: &View) -> Option<String> {
        let (map, here) = (view.map(), view.here());
        let walk = |wanted: &dyn Fn(usize) -> bool| view.first_of(&[route(&map, here, wanted)?]);
        let letter = |letters: &'static [u8]| walk(&|room| letters.contains(&map[room]));
        if view.state["orb"] == true {
            let home = if here == ENTRANCE {
                view.first_of(&["north"])
            } else {
                walk(&|room| room == ENTRANCE)
            };
            return home.or_else(|| letter(b"?M"));
        }
        if view.state["runestaff"] == true {
            return self.teleport(view, &map);
        }
        let (gold, frail) = (view.number("gold"), view.number("strength") < 10);
        let ill_equipped = view.state["weapon"].is_null() || view.state["armour"].is_null();
        let needy = (ill_equipped && gold >= 2000) || (frail && gold >= 1000);
        let prey = if view.state["weapon"].is_null() { &b"?C"[..] } else { b"?M" };
        let chest = view.state["room"] == "chest" && view.number("strength") > 6;
        (view.first_of(&["open"]).filter(|_| chest))
            .or_else(|| needy.then(|| letter(b"V")).flatten())
            .or_else(|| letter(prey))
            .or_else(|| letter(b"W"))
    }

    /// Tries a warp that it has not tried, or else looks for more of them.
    fn teleport(&mut self, view: &View, map: &[u8]) -> Option<String> {
        let destinations = view.choices.iter().filter_map(|choice| {
            let numbers = choice.strip_prefix("teleport ")?.as_bytes();
            let [x, y, level] = [0, 2, 4].map(|at| usize::from(numbers[at] - b'1'));
            Some((choice, level * 64 + x * 8 + y))
        });
        let mut destinations = destinations.filter(|&(_, room)| !self.tried[room]);
        let (choice, room) = destinations.find(|&(_, room)| matches!(map[room], b'W' | b'?'))?;
        self.tried[room] = true;
        Some(choice.clone())
    }
}

fn shop(view: &View) -> Option<String> {
    let question = &view.state["question"];
    let attribute = question["attribute"].as_str().unwrap_or_default();
    view.first_of(match question["about"].as_str()? {
        "points" if attribute == "dexterity" => &["8"],
        "points" => &["0"],
        "bid" if question["gold"].as_u64() > Some(1500) => &["yes"],
        "armour" if view.state["armour"].is_null() && !view.state["weapon"].is_null() => {
            &["plate", "no"]
        }
        "armour" if view.state["phase"] == "gate" => &["plate"],
        "weapon" if view.state["weapon"] != "sword" => &["sword", "mace", "no"],
        "potion" if attribute != "intelligence" && view.number(attribute) < 15 => &["yes"],
        _ => &["no"],
    })
}

/// Plays straight on the rules, which gives the same game as the launcher does without saving it
/// after every move.
pub fn outcome(seed: u64) -> Option<Outcome> {
    let (mut host, mut bot) = (Host::detached(seed), Bot::new());
    let mut game = WizardsCastle::start(&Setup::new(seed), &mut host).ok()?;
    for _ in 0..PATIENCE {
        let choices = game.choices();
        if choices.is_empty() {
            break;
        }
        let choice = bot.choose(&choices, || serde_json::json!(game.observe()));
        assert_eq!(game.play(&choice, &mut host), Ok(()), "seed {seed}: {choice}");
    }
    game.status().outcome()
}

#[test]
fn a_bot_wins_at_least_a_third_of_a_thousand_seeds() {
    // This is the workspace's longest test, so four threads share the seeds.
    let threads = [0..250, 250..500, 500..750, 750..1000]
        .map(|seeds| std::thread::spawn(|| seeds.map(outcome).collect::<Vec<_>>()));
    let outcomes: Vec<_> = threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect();
    let count = |outcome| outcomes.iter().filter(|&&other| other == outcome).count();
    let (won, lost) = (count(Some(Outcome::Won)), count(Some(Outcome::Lost)));
    println!("The bot won {won}, lost {lost} and left {} unfinished.", count(None));
    assert!(won >= 334, "it won only {won}");
}
