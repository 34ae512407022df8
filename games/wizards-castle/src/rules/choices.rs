//! The commands that make progress now.

use super::{
    Armour, Command, Direction, Fight, Goal, Named, Offer, Phase, Place, Question, Race, Relic,
    Room, Sex, Shop, Sight, Spell, Ware, Weapon, WizardsCastle,
};

fn each<T: Named>(command: impl Fn(T) -> Command) -> impl Iterator<Item = Command> {
    T::ALL.iter().copied().map(command)
}

impl WizardsCastle {
    /// The [commands](Self::commands), and after them those that save keys.
    pub(crate) fn commands_and_shortcuts(&self) -> Vec<Command> {
        let mut commands = self.commands();
        match self.phase {
            Phase::Exploring => commands.extend(self.journeys()),
            Phase::Trading(Offer::Bid { .. } | Offer::List) => {}
            Phase::Trading(_) => commands.extend(self.dealings()),
            _ => {}
        }
        commands
    }

    /// The answers to what is being asked. Vain attempts are left out, and so is resigning.
    pub(crate) fn commands(&self) -> Vec<Command> {
        let hero = &self.hero;
        let shop = if matches!(self.phase, Phase::Gate(_)) { Shop::Gate } else { Shop::Vendor };
        let is_worth_buying = |command: &Command| match command {
            Command::Armour(armour) => {
                shop.price(armour.grade()) <= hero.gold && self.would_help(Ware::Armour(*armour))
            }
            Command::Weapon(weapon) => {
                shop.price(weapon.grade()) <= hero.gold && self.would_help(Ware::Weapon(*weapon))
            }
            _ => true,
        };
        match self.phase {
            Phase::Gate(Question::Race) => {
                each::<Race>(Command::Race).chain([Command::Quick]).collect()
            }
            Phase::Gate(Question::Sex) => each::<Sex>(Command::Sex).collect(),
            Phase::Gate(Question::Points { left, .. }) => {
                (0..=left.into()).map(Command::Number).collect()
            }
            Phase::Gate(Question::Flares) => (0..=hero.gold).map(Command::Number).collect(),
            Phase::Gate(Question::Armour) | Phase::Trading(Offer::Armour) => {
                each::<Armour>(Command::Armour)
                    .filter(is_worth_buying)
                    .chain([Command::No])
                    .collect()
            }
            Phase::Gate(Question::Weapon) | Phase::Trading(Offer::Weapon) => {
                each::<Weapon>(Command::Weapon)
                    .filter(is_worth_buying)
                    .chain([Command::No])
                    .collect()
            }
            Phase::Trading(Offer::List) => self.dealings(),
            Phase::Gate(Question::Lamp) | Phase::Trading(_) | Phase::Bribing(..) => {
                vec![Command::Yes, Command::No]
            }
            Phase::Exploring => self.explorations(),
            Phase::Meeting => vec![Command::Trade, Command::Attack, Command::Ignore],
            Phase::Fighting(fight) => self.tactics(fight),
            Phase::Retreating(_) => each::<Direction>(Command::Go).collect(),
            Phase::Resigning => vec![Command::No],
            Phase::Over(_) => Vec::new(),
        }
    }

    fn tactics(&self, fight: Fight) -> Vec<Command> {
        let hero = &self.hero;
        let spells = Spell::ALL
            .iter()
            .map(|&spell| (Command::Cast(spell), hero.can_cast() && fight.is_open_to(spell)));
        let tactics = [
            (Command::Dodge, fight.is_poised()),
            (Command::Attack, hero.ready_weapon().is_some()),
            (Command::Retreat(None), true),
            (Command::Bribe, !fight.foe_has_acted && !hero.treasures.is_empty()),
            (Command::Pay, fight.price().is_some_and(|price| price <= hero.gold)),
            (Command::Flare, self.can_scorch(fight)),
        ];
        let open = tactics.into_iter().chain(spells).filter(|&(_, is_open)| is_open);
        open.map(|(command, _)| command).collect()
    }

    fn dealings(&self) -> Vec<Command> {
        let deals = self.deals().into_iter().filter(|&(deal, price)| self.can_make(deal, price));
        deals.map(|(deal, _)| deal.command()).chain([Command::Done]).collect()
    }

    /// Exploring, the lamp all round, and going to the few places that the quest is about.
    fn journeys(&self) -> Vec<Command> {
        let mut journeys = Vec::new();
        if !self.is_awake() && self.can_explore() {
            journeys.push(Command::Explore);
        }
        if matches!(self.light(), Some(Command::Lamp(_))) {
            journeys.push(Command::LampAll);
        }
        let goals: &[Goal] = match self.hero.relic {
            None => &[Goal::Monster, Goal::Room(Room::VENDOR), Goal::Room(Room::StairsDown)],
            Some(Relic::Runestaff) => &[Goal::Room(Room::Warp), Goal::Room(Room::VENDOR)],
            Some(Relic::Orb) => &[Goal::ENTRANCE, Goal::Room(Room::VENDOR)],
        };
        journeys.extend(
            goals.iter().filter(|&&goal| self.can_go_to(goal)).map(|&goal| Command::GoTo(goal)),
        );
        journeys
    }

    fn explorations(&self) -> Vec<Command> {
        use Command::{Down, Drink, Flare, Gaze, Open, Up};
        let mut commands: Vec<_> = each::<Direction>(Command::Go)
            .chain([Up, Down, Drink, Open, Gaze, Flare])
            .chain(each(|way| Command::Lamp(Some(way))))
            .filter(|&command| self.lack(command).is_none())
            .collect();
        if self.can_hail_vendor() {
            commands.push(Command::Trade);
        }
        if self.lack(Command::Teleport(None)).is_none() {
            commands.extend(self.destinations().map(|place| Command::Teleport(Some(place))));
        }
        commands
    }

    /// A few of the places that can be teleported to: the entrance, every warp on the map that is
    /// not crossed off, and an unknown room of each level. That room changes with the turn, so that
    /// even the blind, whose map never fills in, are offered every room in time.
    fn destinations(&self) -> impl Iterator<Item = Place> {
        let (shape, letters) = (self.shape(), self.letters());
        let shows = move |place: Place, sight: Sight| letters[place.index()] == sight.letter();
        let warps = shape.places().filter(move |&place| {
            shows(place, Sight::Exactly(Room::Warp)) && !self.is_crossed_off(place)
        });
        let first = (self.turn % u32::from(shape.side * shape.side)) as usize;
        let unknown = (1..=shape.levels).filter_map(move |level| {
            let mut rooms = shape.level(level).skip(first).chain(shape.level(level));
            rooms.find(|&place| place != Place::ENTRANCE && shows(place, Sight::Unknown))
        });
        [Place::ENTRANCE].into_iter().chain(warps).chain(unknown)
    }
}
