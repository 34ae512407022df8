//! Walking, falling, teleporting and looking ahead.

use super::{
    Command, Direction, Ending, Fate, Knowledge, Mark, News, Objection, Phase, Place, Plan, Relic,
    Room, Sight, WizardsCastle,
    news::{Find, Lack, Notice, Walk},
};

/// What began a chain of moves. Only the Orb's room cares.
#[derive(Clone, Copy)]
enum Approach {
    Step(Direction),
    Stairs,
    Teleport,
}

impl WizardsCastle {
    /// One turn of a player who is free to walk.
    pub(super) fn roam(&mut self, command: Command, fate: &mut dyn Fate) -> Result<(), Objection> {
        if let Some(lack) = self.lack(command) {
            fate.tell(News::Vain(lack));
            return Ok(());
        }
        match command {
            Command::Go(way) if self.at.leads_out(way) => {
                let won = self.hero.relic == Some(Relic::Orb);
                self.phase = Phase::Over(if won { Ending::Won } else { Ending::Left });
            }
            Command::Go(way) => self.step(way, fate),
            Command::Up => self.arrive(self.shape().above(self.at), Approach::Stairs, fate),
            Command::Down => self.descend(fate),
            Command::Drink => self.drink(fate),
            Command::Open if self.room() == Room::Chest => self.open_chest(fate),
            Command::Open => self.open_book(fate),
            Command::Gaze => self.gaze(fate),
            Command::Flare => self.light_flare(fate),
            Command::Lamp(way) => self.shine_lamp(way.ok_or(Objection::NoDirection)?, fate),
            Command::Teleport(place) => {
                let place = place.ok_or(Objection::NoDestination)?;
                self.require_inside(place)?;
                fate.tell(Walk::Teleported);
                self.arrive(place, Approach::Teleport, fate);
            }
            Command::Trade if self.can_hail_vendor() => self.greet(command, fate)?,
            Command::Resign => self.phase = Phase::Resigning,
            _ => return Err(Objection::NotNow),
        }
        Ok(())
    }

    /// Whether a vendor who was ignored will still trade. One in the classic castle will not.
    pub(crate) fn can_hail_vendor(&self) -> bool {
        self.room() == Room::VENDOR && !self.vendors_angry && !self.plan.is_classic()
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

    pub(crate) fn require_inside(&self, place: Place) -> Result<(), Objection> {
        if self.shape().contains(place) { Ok(()) } else { Err(Objection::Outside) }
    }

    pub(super) fn step(&mut self, way: Direction, fate: &mut dyn Fate) {
        self.arrive(self.shape().step(self.at, way), Approach::Step(way), fate);
    }

    fn descend(&mut self, fate: &mut dyn Fate) {
        let below = self.shape().below(self.at);
        let is_new = self.shape().level(below.level()).all(|at| self.sight(at) == Sight::Unknown);
        self.arrive(below, Approach::Stairs, fate);
        if is_new && !self.plan.is_classic() {
            fate.tell(Notice::Deeper);
        }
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
            if let (Some(relic), Some(_)) = (self.hero.relic, self.castle.curse_at(place)) {
                fate.tell(Notice::CurseTurned(relic));
            }
            next = self.enter(approach, fate);
        }
    }

    /// Lets the room act, and returns where it sends the player.
    fn enter(&mut self, approach: Approach, fate: &mut dyn Fate) -> Option<Place> {
        let is_orb = self.at == self.castle.orb && matches!(approach, Approach::Teleport);
        let find = match self.room() {
            Room::Warp if is_orb => {
                self.clear_room();
                self.chart.tried.remove(&self.at);
                fate.tell(Find::Orb);
                self.take_relic(Relic::Orb, fate);
                return None;
            }
            Room::Warp => return Some(self.warp(approach, fate)),
            Room::Sinkhole => return Some(self.shape().below(self.at)),
            Room::Gold => {
                let gold = fate.roll(self.plan.riches(self.at.level()).floor);
                self.hero.earn(gold);
                Find::Gold(gold)
            }
            Room::Flares => {
                let flares = fate.roll(5);
                self.hero.flares = self.hero.flares.saturating_add(flares);
                Find::Flares(flares)
            }
            Room::Treasure(treasure) => {
                self.hero.treasures.insert(treasure);
                Find::Treasure(treasure)
            }
            Room::VENDOR if !self.vendors_angry => {
                self.phase = Phase::Meeting;
                return None;
            }
            Room::Creature(foe) => {
                self.start_fight(foe, fate);
                return None;
            }
            _ => return None,
        };
        fate.tell(find);
        self.clear_room();
        None
    }

    /// Where a warp sends the player. Those of the deep castle keep to their own level.
    fn warp(&mut self, approach: Approach, fate: &mut dyn Fate) -> Place {
        let onward = match approach {
            Approach::Step(way) => Some(self.shape().step(self.at, way)),
            Approach::Stairs | Approach::Teleport => None,
        };
        let landing = match onward {
            Some(onward) if self.at == self.castle.orb => onward,
            _ if self.plan == Plan::Deep => fate.place(self.shape()).at_level(self.at.level()),
            _ => fate.place(self.shape()),
        };
        self.judge_warp(if Some(landing) == onward { Mark::Star } else { Mark::Cross }, fate);
        landing
    }

    /// Records what the warp that the player stands in has shown itself to be, if that is new. A
    /// cross stays, since a true warp may land them one room on by chance.
    fn judge_warp(&mut self, mark: Mark, fate: &mut dyn Fate) {
        let Some(here) = self.position() else { return };
        let could_be_orb = self.hero.relic != Some(Relic::Orb)
            && self.plan.orb_levels().contains(&here.level())
            && !self.chart.rules_out(here);
        if could_be_orb && self.chart.tried.insert(here, mark) != Some(mark) {
            fate.tell(Notice::WarpTried(mark));
        }
    }

    pub(super) fn take_relic(&mut self, relic: Relic, fate: &mut dyn Fate) {
        self.hero.relic = Some(relic);
        for curse in self.curses_held_off() {
            fate.tell(Notice::HeldOff(relic, curse));
        }
        match (self.plan, relic) {
            (Plan::Deep, Relic::Runestaff) => fate.tell(Notice::Forewarned),
            (Plan::Deep, Relic::Orb) => self.wake(fate),
            _ => {}
        }
    }

    fn light_flare(&mut self, fate: &mut dyn Fate) {
        self.hero.flares -= 1;
        fate.tell(Walk::Flare(self.shape().block(self.at).map(|place| {
            self.chart.learn(place, Knowledge::Letter);
            Sight::of(self.castle.rooms[place], Knowledge::Letter)
        })));
    }

    fn shine_lamp(&mut self, way: Direction, fate: &mut dyn Fate) {
        let place = self.shape().step(self.at, way);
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
        self.require_inside(place)?;
        if let Some(mark) = mark {
            self.chart.marks.insert(place, mark);
        } else {
            self.chart.marks.remove(&place).ok_or(Objection::NotMarked)?;
        }
        fate.tell(Walk::Marked(place, mark));
        Ok(())
    }
}
