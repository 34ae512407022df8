//! What is on offer now. The keys, the clicks and the room's panel are all made from this one list,
//! so they cannot disagree.

use diskette_shared::{
    Action, Role,
    text::{capital, thousands},
    widgets::Art,
};

use super::{
    Mode,
    actions::{
        ATTACK, BRIBE, CAST, CONFIRM, DEATHSPELL, DODGE, DOWN, DRINK, EXPLORE, FIREBALL, FLARE,
        GAZE, GO_TO, IGNORE, LAMP, LAMP_ALL, MAP, NEW_GAME, NO, OPEN, PAY, RETREAT, ROB, TELEPORT,
        TRADE, UP, WEB, YES,
    },
    art::{self, Effect},
    goals, shop, survey,
};
use crate::{
    rules::{Command, Creature, Fight, Goal, Phase, Place, Relic, Room, Spell, WizardsCastle},
    words,
};

/// What choosing something does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Play(Command),
    Open(Mode),
    Travel(Place),
    NewGame,
}

pub struct Entry {
    pub action: Action,
    pub label: String,
    /// A price or a count, set against the right edge.
    pub note: String,
    pub deed: Deed,
    /// Whether it is listed only to be seen, as a ware is that costs too much.
    pub is_dim: bool,
}

/// What the direction keys do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    None,
    /// Something in the castle or on its map, with this label.
    Compass(&'static str),
    /// They move a highlight through the entries.
    List,
    /// They set a number, from 0 to this.
    Dial(u32),
}

pub struct Menu {
    pub title: String,
    pub frame: Role,
    pub picture: Art,
    pub effect: Effect,
    pub caption: String,
    /// A line of bad news under the caption.
    pub warning: Option<&'static str>,
    /// A few words set in the foot of the frame.
    pub footnote: String,
    pub entries: Vec<Entry>,
    /// Entries that the bottom line shows, and the panel has no room for.
    pub extras: Vec<Entry>,
    pub steering: Steering,
}

impl Menu {
    pub fn new(title: &str, picture: Art, caption: impl Into<String>) -> Self {
        Self {
            title: capital(title),
            frame: Role::Border,
            picture,
            effect: Effect::None,
            caption: caption.into(),
            warning: None,
            footnote: String::new(),
            entries: Vec::new(),
            extras: Vec::new(),
            steering: Steering::None,
        }
    }

    pub fn about(room: Room, caption: impl Into<String>) -> Self {
        let title = if room == Room::Empty { "empty room" } else { room.name() };
        Self::new(title, art::room(room), caption)
    }

    pub fn steered(self, steering: Steering) -> Self {
        Self { steering, ..self }
    }

    pub fn offer(mut self, action: Action, label: impl Into<String>, deed: Deed) -> Self {
        self.entries.push(Entry {
            action,
            label: label.into(),
            note: String::new(),
            deed,
            is_dim: false,
        });
        self
    }

    pub fn play(self, action: Action, label: impl Into<String>, command: Command) -> Self {
        self.offer(action, label, Deed::Play(command))
    }

    /// Adds a note to the last entry.
    pub fn noted(mut self, note: impl Into<String>) -> Self {
        if let Some(entry) = self.entries.last_mut() {
            entry.note = note.into();
        }
        self
    }

    /// Leaves the last entry to the bottom line, if `is_extra`.
    fn extra_if(mut self, is_extra: bool) -> Self {
        self.extras.extend(self.entries.pop_if(|_| is_extra));
        self
    }

    fn hostile(self) -> Self {
        Self { frame: Role::Bad, ..self }
    }

    /// `choice` is the highlighted entry of a list, or the number on a dial. `vision` is a place
    /// that a crystal orb has just named.
    pub fn of(game: &WizardsCastle, mode: Mode, choice: u32, vision: Option<Place>) -> Self {
        match (mode, game.phase) {
            (Mode::Map(cursor), _) => survey::studying(game, cursor),
            (Mode::Teleport(cursor), _) => survey::teleporting(game, cursor),
            (Mode::Goals, _) => goals::menu(game),
            (Mode::Lamp, _) => Self::new("lamp", art::LAMP, "Which way do you shine it?")
                .steered(Steering::Compass("shine")),
            (Mode::Spells, Phase::Fighting(fight)) => spells(game, fight),
            (_, Phase::Gate(question)) => shop::gate(game, question, choice),
            (_, Phase::Trading(offer)) => shop::vendor(game, offer, choice),
            (_, Phase::Exploring) => exploring(game, vision),
            (_, Phase::Meeting) => {
                let menu = Self::about(Room::VENDOR, "\"Buying, selling or just bleeding?\"")
                    .play(TRADE, "trade", Command::Trade)
                    .play(IGNORE, "ignore", Command::Ignore)
                    .play(ROB, "attack", Command::Attack)
                    .steered(Steering::Compass("walk on"));
                with_journeys(menu, game)
            }
            (_, Phase::Fighting(fight)) => fighting(game, fight),
            (_, Phase::Bribing(fight, wanted)) => {
                facing(fight.foe, format!("It wants the {wanted}."))
                    .play(YES, "hand it over", Command::Yes)
                    .play(NO, "keep it", Command::No)
            }
            (_, Phase::Retreating(foe)) => facing(foe, "You are clear. Which way do you run?")
                .steered(Steering::Compass("run")),
            (_, Phase::Resigning) => {
                Self::new("resign", art::GRAVE, "Give up the quest, and count it a defeat?")
                    .play(NO, "play on", Command::No)
                    .play(YES, "resign", Command::Yes)
                    .hostile()
            }
            (_, Phase::Over(_)) => {
                Self::about(game.room(), "").offer(NEW_GAME, "new game", Deed::NewGame)
            }
        }
    }
}

fn exploring(game: &WizardsCastle, vision: Option<Place>) -> Menu {
    let works = |command| game.lack(command).is_none();
    let mut menu =
        Menu::about(game.room(), words::placard(game)).steered(Steering::Compass("walk"));
    let of_the_room = [
        (UP, "go up", Command::Up),
        (DOWN, "go down", Command::Down),
        (DRINK, "drink", Command::Drink),
        (OPEN, "open", Command::Open),
        (GAZE, "gaze", Command::Gaze),
    ];
    for (action, label, command) in of_the_room.into_iter().filter(|entry| works(entry.2)) {
        menu = menu.play(action, label, command);
    }
    if game.can_hail_vendor() {
        // Not with the usual key, which is also the one for teleporting.
        menu = menu.play(CONFIRM, "trade", Command::Trade);
    }
    if game.hero.relic == Some(Relic::Runestaff) {
        let warp = game.course(Goal::Room(Room::Warp)).ok().map(|course| course.place);
        let start = vision.or(warp).or(game.position()).unwrap_or(Place::ENTRANCE);
        menu = menu.offer(TELEPORT, "teleport", Deed::Open(Mode::Teleport(start)));
    }
    menu = with_journeys(menu, game);
    if works(Command::Lamp(None)) && !game.is_awake() {
        menu = menu.play(LAMP_ALL, "lamp all", Command::LampAll).extra_if(vision.is_some());
        menu = menu.offer(LAMP, "lamp", Deed::Open(Mode::Lamp)).extra_if(true);
    }
    if works(Command::Flare) && !game.is_awake() {
        let is_extra = game.hero.lamp || vision.is_some();
        menu = menu.play(FLARE, "flare", Command::Flare).extra_if(is_extra);
    }
    match (vision, game.position()) {
        (Some(there), _) => menu.offer(MAP, "see on map", Deed::Open(Mode::Map(there))),
        (None, Some(here)) => menu.offer(MAP, "map", Deed::Open(Mode::Map(here))).extra_if(true),
        (None, None) => menu,
    }
}

fn with_journeys(mut menu: Menu, game: &WizardsCastle) -> Menu {
    if game.position().is_none() {
        return menu;
    }
    if !game.is_awake() {
        menu = menu.play(EXPLORE, "explore", Command::Explore);
    }
    menu.offer(GO_TO, "go to", Deed::Open(Mode::Goals))
}

fn facing(foe: Creature, caption: impl Into<String>) -> Menu {
    Menu::about(Room::Creature(foe), caption).hostile()
}

fn in_fight(fight: Fight, caption: String) -> Menu {
    let menu = facing(fight.foe, caption);
    if fight.is_webbed() {
        Menu { effect: Effect::Webbed, footnote: "in a web".to_owned(), ..menu }
    } else {
        menu
    }
}

fn fighting(game: &WizardsCastle, fight: Fight) -> Menu {
    let warning = words::danger(&game.hero, fight);
    let menu = Menu { warning, ..in_fight(fight, words::prospects(game, fight)) };
    game.commands().into_iter().fold(menu, |menu, command| match command {
        Command::Attack => menu.play(ATTACK, "attack", command),
        Command::Retreat(_) => menu.play(RETREAT, "retreat", command),
        Command::Bribe => menu.play(BRIBE, "bribe", command),
        Command::Dodge => Menu { frame: Role::Title, ..menu }.play(DODGE, "dodge", command),
        Command::Pay => menu.play(PAY, "pay", command).noted(thousands(fight.price().unwrap_or(0))),
        Command::Flare => menu.play(FLARE, "throw a flare", command),
        Command::Cast(Spell::Deathspell) => menu.offer(CAST, "cast", Deed::Open(Mode::Spells)),
        _ => menu,
    })
}

fn spells(game: &WizardsCastle, fight: Fight) -> Menu {
    let mut menu = in_fight(fight, words::spell_warning(&game.hero));
    let spells = [
        (WEB, Spell::Web, "1 ST"),
        (FIREBALL, Spell::Fireball, "1 ST+IQ"),
        (DEATHSPELL, Spell::Deathspell, ""),
    ];
    for (action, spell, cost) in spells {
        if fight.is_open_to(spell) {
            menu = menu.play(action, spell.to_string(), Command::Cast(spell)).noted(cost);
        }
    }
    menu
}
