//! Walking, falling, teleporting and looking ahead.

use super::{
    Command, Direction, Ending, Fate, Knowledge, Mark, News, Objection, Phase, Place, Relic, Room,
    Sight, WizardsCastle,
    news::{Find, Lack, Walk},
};

/// What began a chain of moves. Only the Orb's room cares.
#[derive(Clone, Copy)]
enum Approach {
    Step(Direction),
    Stairs,
    Teleport,
}

impl WizardsCastle {
    pub(super) fn explore(
        &mut self,
        command: Command,
        fate: &mut dyn Fate,
    ) -> Result<(), Objection> {
        if let Some(lack) = self.lack(command) {
            fate.tell(News::Vain(lack));
            return Ok(());
        }
        match command {
            Command::Go(way) if self.leads_out(way) => {
                let won = self.hero.relic == Some(Relic::Orb);
                self.phase = Phase::Over(if won { Ending::Won } else { Ending::Left });
            }
            Command::Go(way) => self.step(way, fate),
            Command::Up => self.arrive(self.at.above(), Approach::Stairs, fate),
            Command::Down => self.arrive(self.at.below(), Approach::Stairs, fate),
            Command::Drink => self.drink(fate),
            Command::Open if self.room() == Room::Chest => self.open_chest(fate),
            Command::Open => self.open_book(fate),
            Command::Gaze => self.gaze(fate),
            Command::Flare => self.light_flare(fate),
            Command::Lamp(way) => self.shine_lamp(way.ok_or(Objection::NoDirection)?, fate),
            Command::Teleport(place) => {
                let place = place.ok_or(Objection::NoDestination)?;
                fate.tell(Walk::Teleported);
                self.arrive(place, Approach::Teleport, fate);
            }
            Command::Resign => self.phase = Phase::Resigning,
            _ => return Err(Objection::NotNow),
        }
        Ok(())
    }

    /// What would make this command a waste of a turn, if anything.
    pub(crate) fn lack(&self, command: Command) -> Option<Lack> {
        let (hero, room) = (&self.hero, self.room());
        let (had, lack) = match command {
            Command::Flare | Command::Lamp(_) | Command::Gaze if hero.blind => (false, Lack::Sight),
            Command::Up => (room == Room::StairsUp, Lack::StairsUp),
            Command::Down => (room == Room::StairsDown, Lack::StairsDown),
            Command::Drink => (room == Room::Pool, Lack::Pool),
            Command::Open => (matches!(room, Room::Chest | Room::Book), Lack::ThingToOpen),
            Command::Gaze => (room == Room::CrystalOrb, Lack::CrystalOrb),
            Command::Flare => (hero.flares > 0, Lack::Flares),
            Command::Lamp(_) => (hero.lamp, Lack::Lamp),
            Command::Teleport(_) => (hero.relic == Some(Relic::Runestaff), Lack::Runestaff),
            _ => return None,
        };
        (!had).then_some(lack)
    }

    /// Whether a step this way ends the game.
    fn leads_out(&self, way: Direction) -> bool {
        way == Direction::North && self.room() == Room::Entrance
    }

    pub(super) fn step(&mut self, way: Direction, fate: &mut dyn Fate) {
        self.arrive(self.at.step(way), Approach::Step(way), fate);
    }

    /// Enters room after room until one lets the player stay.
    fn arrive(&mut self, first: Place, approach: Approach, fate: &mut dyn Fate) {
        self.phase = Phase::Exploring;
        let mut next = Some(first);
        while let Some(place) = next {
            let known_empty = self.sight(place) == Sight::Exactly(Room::Empty);
            self.at = place;
            self.chart.learn(place, Knowledge::Exact);
            fate.tell(if known_empty {
                Walk::Retraced
            } else {
                Walk::Entered(self.room(), self.position())
            });
            next = self.enter(approach, fate);
        }
    }

    /// Lets the room act, and returns where it sends the player.
    fn enter(&mut self, approach: Approach, fate: &mut dyn Fate) -> Option<Place> {
        let (room, hides_orb) = (self.room(), self.at == self.castle.orb);
        let find = match (room, approach) {
            (Room::Warp, Approach::Teleport) if hides_orb => {
                self.hero.relic = Some(Relic::Orb);
                Find::Orb
            }
            (Room::Warp, Approach::Step(way)) if hides_orb => return Some(self.at.step(way)),
            (Room::Warp, _) => return Some(fate.place()),
            (Room::Sinkhole, _) => return Some(self.at.below()),
            (Room::Gold, _) => {
                let gold = fate.roll(10);
                self.hero.earn(gold);
                Find::Gold(gold)
            }
            (Room::Flares, _) => {
                let flares = fate.roll(5);
                self.hero.flares = self.hero.flares.saturating_add(flares);
                Find::Flares(flares)
            }
            (Room::Treasure(treasure), _) => {
                self.hero.treasures.insert(treasure);
                Find::Treasure(treasure)
            }
            (Room::VENDOR, _) if !self.vendors_angry => {
                self.phase = Phase::Meeting;
                return None;
            }
            (Room::Creature(foe), _) => {
                self.start_fight(foe, fate);
                return None;
            }
            _ => return None,
        };
        fate.tell(find);
        self.clear_room();
        None
    }

    fn light_flare(&mut self, fate: &mut dyn Fate) {
        self.hero.flares -= 1;
        fate.tell(Walk::Flare(self.at.block().map(|place| {
            self.chart.learn(place, Knowledge::Letter);
            Sight::of(self.castle.rooms[place], Knowledge::Letter)
        })));
    }

    fn shine_lamp(&mut self, way: Direction, fate: &mut dyn Fate) {
        let place = self.at.step(way);
        self.chart.learn(place, Knowledge::Exact);
        fate.tell(Walk::Lamp(way, place, self.castle.rooms[place]));
    }

    /// Marks a room on the map, or rubs its mark out. It takes no time.
    pub(super) fn pencil(
        &mut self,
        place: Option<Place>,
        mark: Option<Mark>,
        fate: &mut dyn Fate,
    ) -> Result<(), Objection> {
        let here = self.position().ok_or(Objection::CannotSeeMap)?;
        let place = place.unwrap_or(here);
        if let Some(mark) = mark {
            self.chart.marks.insert(place, mark);
        } else {
            self.chart.marks.remove(&place).ok_or(Objection::NotMarked)?;
        }
        fate.tell(Walk::Marked(place, mark));
        Ok(())
    }
}
