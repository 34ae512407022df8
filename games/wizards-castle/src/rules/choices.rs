//! The commands that make progress now.

use super::{
    Armour, Command, Direction, Named, Offer, Phase, Place, Question, Race, Room, SIDE, Sex, Shop,
    Sight, Spell, Weapon, WizardsCastle,
};

fn each<T: Named>(command: impl Fn(T) -> Command) -> impl Iterator<Item = Command> {
    T::ALL.iter().copied().map(command)
}

impl WizardsCastle {
    /// Vain attempts are left out, and so is resigning.
    pub(crate) fn commands(&self) -> Vec<Command> {
        let hero = &self.hero;
        let shop = if matches!(self.phase, Phase::Gate(_)) { Shop::Gate } else { Shop::Vendor };
        let affordable = |command: &Command| match command {
            Command::Armour(armour) => shop.price(armour.grade()) <= hero.gold,
            Command::Weapon(weapon) => shop.price(weapon.grade()) <= hero.gold,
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
                each::<Armour>(Command::Armour).filter(affordable).chain([Command::No]).collect()
            }
            Phase::Gate(Question::Weapon) | Phase::Trading(Offer::Weapon) => {
                each::<Weapon>(Command::Weapon).filter(affordable).chain([Command::No]).collect()
            }
            Phase::Gate(Question::Lamp) | Phase::Trading(_) | Phase::Bribing(..) => {
                vec![Command::Yes, Command::No]
            }
            Phase::Exploring => self.explorations(),
            Phase::Meeting => vec![Command::Trade, Command::Attack, Command::Ignore],
            Phase::Fighting(fight) => {
                let can_bribe = !fight.foe_has_acted && !hero.treasures.is_empty();
                (hero.ready_weapon().map(|_| Command::Attack).into_iter())
                    .chain([Command::Retreat(None)])
                    .chain(can_bribe.then_some(Command::Bribe))
                    .chain(each::<Spell>(Command::Cast).filter(|_| hero.can_cast()))
                    .collect()
            }
            Phase::Retreating(_) => each::<Direction>(Command::Go).collect(),
            Phase::Resigning => vec![Command::No],
            Phase::Over(_) => Vec::new(),
        }
    }

    fn explorations(&self) -> Vec<Command> {
        use Command::{Down, Drink, Flare, Gaze, Open, Up};
        let mut commands: Vec<_> = each::<Direction>(Command::Go)
            .chain([Up, Down, Drink, Open, Gaze, Flare])
            .chain(each(|way| Command::Lamp(Some(way))))
            .filter(|&command| self.lack(command).is_none())
            .collect();
        if self.lack(Command::Teleport(None)).is_none() {
            commands.extend(self.destinations().map(|place| Command::Teleport(Some(place))));
        }
        commands
    }

    /// A few of the 512 places that can be teleported to: the entrance, every warp on the map, and
    /// an unknown room of each level. That room changes with the turn, so that even the blind,
    /// whose map never fills in, are offered every room in time.
    fn destinations(&self) -> impl Iterator<Item = Place> {
        let letters = self.letters();
        let shows = move |place: Place, sight: Sight| letters[place.index()] == sight.letter();
        let warps = Place::all().filter(move |&place| shows(place, Sight::Exactly(Room::Warp)));
        let first = (self.turn % u32::from(SIDE * SIDE)) as usize;
        let unknown = (1..=SIDE).filter_map(move |level| {
            let mut rooms = Place::on_level(level).skip(first).chain(Place::on_level(level));
            rooms.find(|&place| place != Place::ENTRANCE && shows(place, Sight::Unknown))
        });
        [Place::ENTRANCE].into_iter().chain(warps).chain(unknown)
    }
}
