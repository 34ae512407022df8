//! The keys. Walking has the arrows, vi keys and WASD all at once, so nothing rash shares a letter
//! with them: spells lie behind `c`, and a vendor is attacked with `x`.

use diskette_shared::Action;

use crate::rules::Direction;

pub const NORTH: Action = Action::new("north", "north", &["up", "k", "w"]);
pub const SOUTH: Action = Action::new("south", "south", &["down", "j", "s"]);
pub const WEST: Action = Action::new("west", "west", &["left", "h", "a"]);
pub const EAST: Action = Action::new("east", "east", &["right", "l", "d"]);
pub const COMPASS: [Action; 4] = [NORTH, SOUTH, WEST, EAST];

pub const UP: Action = Action::new("up", "go upstairs", &["enter", "u", "<"]);
pub const DOWN: Action = Action::new("down", "go downstairs", &["enter", ">"]);
pub const DRINK: Action = Action::new("drink", "drink", &["enter"]);
pub const OPEN: Action = Action::new("open", "open", &["enter", "o"]);
pub const GAZE: Action = Action::new("gaze", "gaze", &["enter", "g"]);
pub const LAMP: Action = Action::new("lamp", "shine the lamp", &["space", "L"]);
pub const LAMP_ALL: Action = Action::new("lamp-all", "shine the lamp all round", &["r"]);
pub const EXPLORE: Action = Action::new("explore", "explore", &["e"]);
/// The small letter serves too, except at a crystal orb.
pub const GO_TO: Action = Action::new("go-to", "go to a kind of room", &["G"]);
pub const FLARE: Action = Action::new("flare", "light a flare", &["f"]);
pub const TELEPORT: Action = Action::new("teleport", "teleport", &["t"]);
pub const PACK: Action = Action::new("pack", "list the pack", &["i"]);
pub const RESIGN: Action = Action::new("resign", "resign", &["X"]);

pub const MAP: Action = Action::new("map", "study the map, mark it, or walk far", &["m"]);
pub const ATLAS: Action = Action::new("atlas", "see all levels", &["tab"]);
pub const LEVEL_UP: Action =
    Action::new("level-up", "on the map: the level above", &["<", "[", ","]);
pub const LEVEL_DOWN: Action =
    Action::new("level-down", "on the map: the level below", &[">", "]", "."]);
pub const TRAVEL: Action = Action::new("travel", "on the map: walk to this room", &["enter"]);
pub const MARK: Action = Action::new("mark", "on the map: mark this room", &["space", "x"]);
pub const NEXT: Action = Action::new("next", "on the map: find the next landmark, or warp", &["n"]);

pub const TO_MONSTER: Action = Action::new("to-monster", "go to: the mildest monster", &["m"]);
pub const TO_VENDOR: Action = Action::new("to-vendor", "go to: a vendor", &["v"]);
pub const TO_DOWN: Action = Action::new("to-down", "go to: the stairs down", &["d", ">"]);
pub const TO_UP: Action = Action::new("to-up", "go to: the stairs up", &["u", "<"]);
pub const TO_ENTRANCE: Action = Action::new("to-entrance", "go to: the entrance", &["e"]);
pub const TO_CHEST: Action = Action::new("to-chest", "go to: a chest", &["c"]);
pub const TO_BOOK: Action = Action::new("to-book", "go to: a book", &["b"]);
pub const TO_POOL: Action = Action::new("to-pool", "go to: a pool", &["p"]);
pub const TO_CRYSTAL: Action = Action::new("to-crystal", "go to: a crystal orb", &["o"]);
pub const TO_WARP: Action = Action::new("to-warp", "go to: an untried warp", &["w"]);
pub const TO_STAR: Action = Action::new("to-star", "go to: a star", &["*"]);

pub const ATTACK: Action = Action::new("attack", "in a fight: attack", &["a", "enter"]);
pub const RETREAT: Action = Action::new("retreat", "in a fight: retreat", &["r"]);
pub const BRIBE: Action = Action::new("bribe", "in a fight: bribe", &["b"]);
pub const DODGE: Action = Action::new("dodge", "in a fight: dodge a great blow", &["d"]);
pub const PAY: Action = Action::new("pay", "in a fight: pay it to go away", &["p"]);
pub const CAST: Action = Action::new("cast", "in a fight: cast a spell", &["c"]);
pub const WEB: Action = Action::new("web", "casting: web", &["w"]);
pub const FIREBALL: Action = Action::new("fireball", "casting: fireball", &["f"]);
pub const DEATHSPELL: Action = Action::new("deathspell", "casting: deathspell", &["d"]);

pub const TRADE: Action = Action::new("trade", "at a vendor: trade", &["t", "enter"]);
pub const IGNORE: Action = Action::new("ignore", "at a vendor: ignore", &["i"]);
pub const ROB: Action = Action::new("attack-vendor", "at a vendor: attack", &["x"]);
pub const DONE: Action = Action::new("done", "trading: say goodbye", &["x"]);
/// In the order of the treasures. Each has a capital of its own, so that neither a second press
/// nor a habit of the fingers sells anything.
pub const SELL: [Action; 8] = [
    Action::new("sell-ruby", "trading: sell the Ruby Red", &["R"]),
    Action::new("sell-stone", "trading: sell the Norn Stone", &["N"]),
    Action::new("sell-pearl", "trading: sell the Pale Pearl", &["P"]),
    Action::new("sell-opal", "trading: sell the Opal Eye", &["O"]),
    Action::new("sell-gem", "trading: sell the Green Gem", &["M"]),
    Action::new("sell-flame", "trading: sell the Blue Flame", &["B"]),
    Action::new("sell-palantir", "trading: sell the Palantir", &["L"]),
    Action::new("sell-silmaril", "trading: sell the Silmaril", &["I"]),
];

pub const YES: Action = Action::new("yes", "yes", &["y"]);
pub const NO: Action = Action::new("no", "no", &["n"]);
pub const CONFIRM: Action = Action::new("confirm", "confirm", &["enter"]);
pub const NUMBERED: [Action; 9] = [
    Action::new("first", "first of a list", &["1"]),
    Action::new("second", "second of a list", &["2"]),
    Action::new("third", "third of a list", &["3"]),
    Action::new("fourth", "fourth of a list", &["4"]),
    Action::new("fifth", "fifth of a list", &["5"]),
    Action::new("sixth", "sixth of a list", &["6"]),
    Action::new("seventh", "seventh of a list", &["7"]),
    Action::new("eighth", "eighth of a list", &["8"]),
    Action::new("ninth", "ninth of a list", &["9"]),
];
/// Stands for no key, on the lines of a list that come after the ninth. It is never offered.
pub const UNNUMBERED: Action = Action::new("unnumbered", "", &[]);
/// Not Enter, which is being hammered at the moment of most deaths.
pub const NEW_GAME: Action = Action::new("new-game", "at the end: new game", &["n"]);

#[rustfmt::skip]
pub const ACTIONS: &[Action] = &[
    NORTH, SOUTH, WEST, EAST, EXPLORE, GO_TO, UP, DOWN, DRINK, OPEN, GAZE, LAMP, LAMP_ALL, FLARE,
    TELEPORT, PACK, RESIGN,
    TO_MONSTER, TO_VENDOR, TO_DOWN, TO_UP, TO_ENTRANCE, TO_CHEST, TO_BOOK, TO_POOL, TO_CRYSTAL,
    TO_WARP, TO_STAR,
    MAP, ATLAS, LEVEL_UP, LEVEL_DOWN, TRAVEL, MARK, NEXT,
    ATTACK, RETREAT, BRIBE, DODGE, PAY, CAST, WEB, FIREBALL, DEATHSPELL,
    TRADE, IGNORE, ROB, DONE,
    SELL[0], SELL[1], SELL[2], SELL[3], SELL[4], SELL[5], SELL[6], SELL[7],
    YES, NO, CONFIRM, NUMBERED[0], NUMBERED[1], NUMBERED[2], NUMBERED[3], NUMBERED[4],
    NUMBERED[5], NUMBERED[6], NUMBERED[7], NUMBERED[8], NEW_GAME,
];

pub fn direction(action: Action) -> Option<Direction> {
    match action {
        NORTH => Some(Direction::North),
        SOUTH => Some(Direction::South),
        EAST => Some(Direction::East),
        WEST => Some(Direction::West),
        _ => None,
    }
}
