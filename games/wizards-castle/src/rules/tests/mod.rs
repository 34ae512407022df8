//! The rules, one behaviour at a time, played with loaded dice in an emptied castle.

mod castle;
mod commands;
mod curses;
mod deep;
mod exploring;
mod fights;
mod furniture;
mod gate;
mod journeys;
mod routes;
mod vendors;

use std::collections::VecDeque;

use diskette_shared::Host;

use super::{
    Armour, Attribute, Cause, Command, Creature, Curse, Direction, Ending, Fate, Hero, Knowledge,
    Named, News, Objection, Offer, Phase, Place, Plan, Question, Race, Relic, Room, Sex, Shape,
    Sight, Spell, Treasure, Utterance, Weapon, WizardsCastle,
    grid::Grid,
    news::{Combat, Find, Lack, Market, Upkeep, Vision, Walk},
    upkeep::Grip,
};
use crate::words::Narrator;

/// A die's number of sides, and what it is to show.
type Roll = (u32, u32);

/// The initiative rolls on which the player goes first.
const FIRST: [Roll; 2] = [(9, 1), (9, 1)];
/// The rolls on which a creature's strike misses, and lands.
const DODGE: [Roll; 3] = [(7, 1); 3];
const STRUCK: [Roll; 3] = [(7, 7); 3];

#[derive(Default)]
struct LoadedDice {
    rolls: VecDeque<Roll>,
    /// When these run out each die shows its highest, so that no flavour event happens.
    flourishes: VecDeque<Roll>,
    news: Vec<News>,
}

impl Fate for LoadedDice {
    fn roll(&mut self, sides: u32) -> u32 {
        let (expected, value) = self.rolls.pop_front().expect("the rules roll one die too many");
        assert_eq!(sides, expected, "the rules roll the wrong die");
        value
    }

    fn flourish(&mut self, sides: u32) -> u32 {
        let (expected, value) = self.flourishes.pop_front().unwrap_or((sides, sides));
        assert_eq!(sides, expected, "the rules roll the wrong die");
        value
    }

    fn hear(&mut self, news: News) {
        self.news.push(news);
    }
}

struct Table {
    game: WizardsCastle,
    dice: LoadedDice,
}

fn at(x: u8, y: u8, level: u8) -> Place {
    Place::wrapped(x, y, level)
}

fn stocked(seed: u64) -> WizardsCastle {
    WizardsCastle::new(Plan::Classic, false, &mut Narrator::new(&mut Host::detached(seed)))
}

impl Table {
    /// A game at its first question, in a castle that holds nothing but its entrance.
    fn at_the_gate() -> Self {
        let mut game = stocked(0);
        let castle = &mut game.castle;
        castle.rooms = Grid::filled(Room::Empty);
        castle.rooms[Place::ENTRANCE] = Room::Entrance;
        [castle.runestaff, castle.orb, castle.lethargy, castle.leech, castle.forgetfulness] =
            [2, 3, 4, 5, 6].map(|y| at(7, y, 7));
        Self { game, dice: LoadedDice::default() }
    }

    /// On turn 10 at (4, 4) level 4, with 10 of each attribute, a sword and nothing else.
    fn new() -> Self {
        let mut table = Self::at_the_gate();
        (table.game.phase, table.game.at, table.game.turn) = (Phase::Exploring, at(4, 4, 4), 10);
        let (weapon, human) = (Some(Weapon::Sword), Hero::born(Race::Human));
        table.game.hero =
            Hero { strength: 10, intelligence: 10, dexterity: 10, gold: 0, weapon, ..human };
        table
    }

    fn standing_in(room: Room) -> Self {
        let mut table = Self::new();
        table.put(at(4, 4, 4), room);
        table
    }

    /// With `room` one step to the east.
    fn beside(room: Room) -> Self {
        let mut table = Self::new();
        table.put(at(4, 5, 4), room);
        table
    }

    /// At the start of a fight in which the player goes first.
    fn fighting(foe: Creature) -> Self {
        let mut table = Self::beside(Room::Creature(foe));
        table.game.vendors_angry = foe == Creature::Vendor;
        table.play("east", &FIRST);
        table
    }

    fn put(&mut self, place: Place, room: Room) {
        self.game.castle.rooms[place] = room;
    }

    fn hero(&mut self) -> &mut Hero {
        &mut self.game.hero
    }

    fn give(&mut self, treasure: Treasure) {
        self.game.hero.treasures.insert(treasure);
    }

    fn curse(&mut self, curse: Curse) {
        self.game.curses.insert(curse, Grip::Unnoticed);
    }

    fn attributes(&self) -> [u8; 3] {
        let hero = &self.game.hero;
        [hero.strength, hero.intelligence, hero.dexterity]
    }

    #[track_caller]
    fn command(&self, line: &str) -> Command {
        match Utterance::read(line, self.game.phase) {
            Ok(Utterance::Command(command)) => command,
            other => panic!("\"{line}\" reads as {other:?}"),
        }
    }

    /// Makes a move that must roll exactly these dice, and returns its news.
    #[track_caller]
    fn play(&mut self, line: &str, rolls: &[Roll]) -> Vec<News> {
        self.dice.rolls = rolls.iter().copied().collect();
        self.game.obey(self.command(line), &mut self.dice).unwrap();
        assert!(self.dice.rolls.is_empty(), "\"{line}\" left {:?} unrolled", self.dice.rolls);
        std::mem::take(&mut self.dice.news)
    }

    /// Makes moves that roll no dice.
    #[track_caller]
    fn say(&mut self, lines: &str) {
        for line in lines.split(", ") {
            self.play(line, &[]);
        }
    }

    #[track_caller]
    fn objection(&self, line: &str) -> Objection {
        self.game.clone().obey(self.command(line), &mut LoadedDice::default()).unwrap_err()
    }

    fn choices(&self) -> String {
        self.game.commands().iter().map(Command::to_string).collect::<Vec<_>>().join(", ")
    }
}

/// One die, and then a creature's strike.
fn then(first: Roll, strike: [Roll; 3]) -> [Roll; 4] {
    [first, strike[0], strike[1], strike[2]]
}

fn died(lacking: Attribute, cause: Cause) -> Phase {
    Phase::Over(Ending::Died { lacking, cause })
}
