//! Commands that take several turns: exploring, shining the lamp all round, and going to a room.
//! Each is made of the ordinary turns that the player could have asked for one by one, and reads
//! only the map.

use super::{
    Command, Direction, Fate, Goal, Named, Objection, Phase, Place, Relic, Room, Sight,
    WizardsCastle,
    hush::Hush,
    news::{Halt, Journey},
    route::Nerve,
};

/// The most turns in one journey. Only a fading map could keep one going for so long.
const LONGEST: u8 = 120;

/// What has been done so far on one journey.
#[derive(Default)]
struct Tally {
    steps: u8,
    lamps: u8,
    flares: u8,
}

impl Tally {
    fn turns(&self) -> u8 {
        self.steps + self.lamps + self.flares
    }

    fn tell(&self, fate: &mut dyn Fate) {
        let Self { steps, lamps, flares } = *self;
        if self.turns() > 0 {
            fate.tell(Journey::Made { steps, lamps, flares });
        }
    }
}

impl WizardsCastle {
    /// Lights what is unknown and walks on, until there is something to decide.
    pub(super) fn explore(&mut self, fate: &mut dyn Fate) -> Result<(), Objection> {
        self.set_out(fate)?;
        if self.is_awake() {
            return Err(Objection::NoTimeToExplore);
        }
        let mut level = self.at.level();
        let mut tally = Tally::default();
        let ending = loop {
            if tally.turns() >= LONGEST {
                break None;
            }
            if self.light().is_some() {
                let before = self.surroundings();
                let is_troubled = self.light_all_round(&mut tally, fate)?;
                let lit = self.newly_lit(before);
                if is_troubled || self.needs_decision(lit) {
                    let is_empty = |sight| sight == Sight::Exactly(Room::Empty);
                    let things = lit.map(|it| if is_empty(it) { Sight::Unknown } else { it });
                    break (things != [Sight::Unknown; 9]).then_some(Journey::Lit(things));
                }
                continue;
            }
            let (goal, step) = match self.next_step(level) {
                Ok(next) => next,
                Err(halt) if tally.turns() == 0 => return Err(Objection::Halted(halt)),
                Err(halt) => break Some(Journey::Halted(halt)),
            };
            if matches!(step, Command::Up | Command::Down) && goal.level() != level {
                // Whether to leave a level is a decision, which is made by exploring from its stairs.
                if tally.turns() > 0 {
                    let monsters = self.monsters_to_try(self.at.level());
                    break Some(Journey::Halted(Halt::Stairs { monsters }));
                }
                level = goal.level();
            }
            if self.travel(step, &mut tally, fate)? {
                break None;
            }
        };
        tally.tell(fate);
        if let Some(ending) = ending {
            fate.tell(ending);
        }
        Ok(())
    }

    /// Shines the lamp into each of the four rooms next door that is not known exactly.
    pub(super) fn lamp_all_round(&mut self, fate: &mut dyn Fate) -> Result<(), Objection> {
        self.set_out(fate)?;
        if !self.hero.lamp {
            return Err(Objection::NoLamp);
        }
        self.light().ok_or(Objection::NothingToLight)?;
        let before = self.surroundings();
        self.light_all_round(&mut Tally::default(), fate)?;
        fate.tell(Journey::Lit(self.newly_lit(before)));
        Ok(())
    }

    /// Walks to a goal, or as far as the first fight. The way is found afresh at each step, since
    /// the map may fade and its monsters move.
    pub(super) fn go_to(&mut self, goal: Goal, fate: &mut dyn Fate) -> Result<(), Objection> {
        self.set_out(fate)?;
        let course = self.course(goal)?;
        let mut moves = course.moves;
        let mut tally = Tally::default();
        while let (Some(&step), Phase::Exploring) = (moves.first(), self.phase) {
            let obstacle = self.destination(step).filter(|&next| self.looks_hostile(next));
            if let Some(place) = obstacle.filter(|_| moves.len() > 1 && !self.is_awake()) {
                fate.tell(Journey::Barred(self.sight(place)));
            }
            if moves.len() == 1 || obstacle.is_some() {
                // The room at the end is told in full.
                if tally.steps > 0 {
                    tally.steps += 1;
                    tally.tell(fate);
                }
                return self.take_turn(step, fate);
            }
            let is_troubled = self.travel(step, &mut tally, fate)?;
            // In a waking castle, each level is a new problem.
            let has_climbed = self.is_awake() && step == Command::Up;
            if is_troubled || has_climbed || tally.turns() >= LONGEST {
                break;
            }
            moves = self.course(Goal::Place(course.place)).map(|it| it.moves).unwrap_or_default();
        }
        if self.phase == Phase::Exploring {
            tally.tell(fate);
        }
        Ok(())
    }

    fn monsters_to_try(&self, level: u8) -> u8 {
        let is_monster = |&place: &Place| self.sight(place).letter() == b'M';
        let monsters = self.shape().level(level).filter(is_monster).count() as u8;
        if self.hero.relic.is_none() { monsters } else { 0 }
    }

    /// Whether `explore` would do anything.
    pub(super) fn can_explore(&self) -> bool {
        self.light().is_some() || self.next_step(self.at.level()).is_ok()
    }

    /// Takes leave of any vendor, and refuses whoever is not free to go.
    fn set_out(&mut self, fate: &mut dyn Fate) -> Result<(), Objection> {
        match self.phase {
            Phase::Exploring => {}
            Phase::Meeting => self.take_turn(Command::Ignore, fate)?,
            Phase::Trading(_) => self.take_turn(Command::Done, fate)?,
            _ => return Err(Objection::NotNow),
        }
        if self.hero.blind { Err(Objection::CannotSeeMap) } else { Ok(()) }
    }

    /// Takes one turn with few words, and says whether something came of it that should stop the
    /// journey.
    fn quietly(&mut self, command: Command, fate: &mut dyn Fate) -> Result<bool, Objection> {
        let symptoms = self.symptoms().count();
        let mut hush = Hush::new(fate);
        self.take_turn(command, &mut hush)?;
        if self.phase == Phase::Meeting {
            self.take_turn(Command::Ignore, &mut hush)?;
        }
        Ok(self.phase != Phase::Exploring || self.symptoms().count() > symptoms || hush.is_alarmed)
    }

    fn travel(
        &mut self,
        step: Command,
        tally: &mut Tally,
        fate: &mut dyn Fate,
    ) -> Result<bool, Objection> {
        tally.steps += 1;
        fate.tell(Journey::Left(self.at));
        self.quietly(step, fate)
    }

    /// The room that a step or a flight of stairs leads to.
    pub(super) fn destination(&self, step: Command) -> Option<Place> {
        let mut exits = self.exits(self.at).into_iter().flatten();
        exits.find(|&(command, _)| command == step).map(|(_, place)| place)
    }

    /// A way to learn more of the four rooms next door: the lamp, or for want of one a flare.
    pub(super) fn light(&self) -> Option<Command> {
        let here = self.position()?;
        Direction::ALL.iter().find_map(|&way| match self.sight(self.shape().step(here, way)) {
            Sight::Unknown | Sight::SomeMonster if self.hero.lamp => Some(Command::Lamp(Some(way))),
            Sight::Unknown if self.hero.flares > 0 => Some(Command::Flare),
            _ => None,
        })
    }

    fn light_all_round(
        &mut self,
        tally: &mut Tally,
        fate: &mut dyn Fate,
    ) -> Result<bool, Objection> {
        let mut is_troubled = false;
        for _ in Direction::ALL {
            let Some(command) = self.light().filter(|_| self.phase == Phase::Exploring) else {
                break;
            };
            if command == Command::Flare {
                tally.flares += 1;
            } else {
                tally.lamps += 1;
            }
            let before = self.surroundings();
            is_troubled |= self.quietly(command, fate)?;
            for (place, sight) in self.shape().block(self.at).into_iter().zip(before) {
                if sight == Sight::Unknown && self.sight(place) != sight {
                    fate.tell(Journey::Shone { from: self.at, into: place });
                }
            }
        }
        Ok(is_troubled)
    }

    /// The map of the nine rooms around the player, row by row.
    pub(crate) fn surroundings(&self) -> [Sight; 9] {
        self.shape().block(self.at).map(|place| self.sight(place))
    }

    /// The surroundings, with all that was known before left unknown.
    fn newly_lit(&self, before: [Sight; 9]) -> [Sight; 9] {
        let mut lit = self.surroundings();
        for (sight, before) in lit.iter_mut().zip(before) {
            if *sight == before {
                *sight = Sight::Unknown;
            }
        }
        lit
    }

    /// Whether something has just been lit that the player may want to turn aside for. Of the
    /// things that can wait, only the first on a level is.
    fn needs_decision(&self, lit: [Sight; 9]) -> bool {
        let relic = self.hero.relic;
        let level = self.at.level();
        let is_first = |sight: Sight| {
            let known = self.shape().level(level).filter(|&place| self.sight(place) == sight);
            known.count() == lit.iter().filter(|&&other| other == sight).count()
        };
        self.shape().block(self.at).into_iter().zip(lit).any(|(place, sight)| {
            match sight.letter() {
                b'C' => true,
                b'M' => relic.is_none(),
                b'W' => {
                    relic == Some(Relic::Runestaff)
                        && self.plan.orb_levels().contains(&level)
                        && !self.is_crossed_off(place)
                }
                b'U' => relic == Some(Relic::Orb),
                b'D' | b'V' | b'B' | b'P' | b'O' => is_first(sight),
                _ => false,
            }
        })
    }

    /// The room that exploring should make for, and the first move towards it. Things to pick up
    /// come first, then the edge of the map on this level, and then on any other.
    fn next_step(&self, level: u8) -> Result<(Place, Command), Halt> {
        let nearest = |is_wanted: &dyn Fn(Place) -> bool| self.nearest(Nerve::Wary, is_wanted);
        let has_loot = |place: Place| {
            matches!(self.sight(place).letter(), b'G' | b'F' | b'T') && self.looks_safe(place)
        };
        let is_edge = |place| self.is_edge(place);
        let is_homeward = self.hero.relic == Some(Relic::Orb);
        let is_onward = |place: Place| (place.level() < level) == is_homeward;
        let is_loot_known = self.shape().level(level).any(has_loot);
        let loot =
            is_loot_known.then(|| nearest(&|place| place.level() == level && has_loot(place)));
        let course = (loot.flatten())
            .or_else(|| nearest(&|place| place.level() == level && is_edge(place)))
            .or_else(|| nearest(&|place| is_onward(place) && is_edge(place)))
            .or_else(|| nearest(&is_edge))
            .ok_or(Halt::Nowhere)?;
        Ok((course.place, *course.moves.first().ok_or(Halt::Dark)?))
    }

    /// Whether a room is safe to stand in, and has something unknown about it or next to it.
    fn is_edge(&self, place: Place) -> bool {
        let shape = self.shape();
        if self.sight(place) == Sight::Unknown {
            // Stairs always lead to stairs.
            let is_landing = self.sight(shape.above(place)) == Sight::Exactly(Room::StairsDown)
                || self.sight(shape.below(place)) == Sight::Exactly(Room::StairsUp);
            return is_landing && !self.is_shunned(place);
        }
        let is_unknown = |&way: &Direction| self.sight(shape.step(place, way)) == Sight::Unknown;
        (place == self.at || self.looks_safe(place)) && Direction::ALL.iter().any(is_unknown)
    }
}
