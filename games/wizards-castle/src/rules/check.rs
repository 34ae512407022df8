//! Whether a loaded game is one that the rules can go on with.

use super::{
    Attribute, Ending, Fight, Named, Offer, PEAK, Phase, Place, Plan, Question, Relic, Room, Shape,
    WizardsCastle,
    wares::{MOST_HONING, MOST_RIVETS},
};

/// Three to a level, and the one that is the Orb.
const MOST_WARPS: usize = 25;

impl WizardsCastle {
    /// The first thing found that play could not have brought about, and could not cope with.
    /// Places and names need no check, since a wrong one cannot even be read.
    pub(crate) fn flaw(&self) -> Option<&'static str> {
        let (hero, rooms) = (&self.hero, &self.castle.rooms);
        let shape = self.shape();
        let count = |kind| rooms.values().iter().filter(|&&room| room == kind).count();
        let dead = matches!(self.ending(), Some(Ending::Died { .. }));
        let in_range = |&attribute| (u8::from(!dead)..=PEAK).contains(&hero.attribute(attribute));
        let stairs_meet = |place: Place| match rooms[place] {
            Room::StairsDown => {
                place.level() < shape.levels && rooms[shape.below(place)] == Room::StairsUp
            }
            Room::StairsUp => place.level() > 1 && rooms[shape.above(place)] == Room::StairsDown,
            _ => true,
        };
        if !self.is_within_walls() {
            return Some("something is outside the castle");
        }
        let may_be_awake = self.plan == Plan::Deep && hero.relic == Some(Relic::Orb);
        let demands = [
            (hero.honing <= MOST_HONING && hero.rivets <= MOST_RIVETS, "the gear is too good"),
            (may_be_awake || !self.is_awake(), "the castle is awake without cause"),
            (Attribute::ALL.iter().all(in_range), "an attribute is out of range"),
            (
                rooms[Place::ENTRANCE] == Room::Entrance && count(Room::Entrance) == 1,
                "the entrance is out of place",
            ),
            (count(Room::Warp) <= MOST_WARPS, "there are too many warps"),
            (!self.castle.has_endless_fall(shape), "a sinkhole has no bottom"),
            (shape.places().all(stairs_meet), "some stairs lead nowhere"),
            (self.phase_is_possible(), "what is going on does not fit the room or the hero"),
        ];
        demands.into_iter().find(|(met, _)| !met).map(|(_, flaw)| flaw)
    }

    fn is_within_walls(&self) -> bool {
        let shape = self.shape();
        let secrets = [self.at, self.castle.runestaff, self.castle.orb];
        let filled = Shape::FULL.places().filter(|&place| self.castle.rooms[place] != Room::Empty);
        let marked = self.chart.marked();
        shape == Shape::FULL || filled.chain(secrets).chain(marked).all(|at| shape.contains(at))
    }

    fn fight_is_possible(&self, fight: Fight) -> bool {
        let fresh = self.size_up(fight.foe, self.at.level());
        (fight.might, fight.trick) == (fresh.might, fresh.trick)
            && (1..=fresh.hit_points).contains(&fight.hit_points)
    }

    fn phase_is_possible(&self) -> bool {
        let (hero, room) = (&self.hero, self.room());
        let with_foe = self.foe().is_none_or(|foe| room == Room::Creature(foe));
        match self.phase {
            Phase::Gate(question) => {
                let points = if let Question::Points { left, .. } = question { left } else { 0 };
                room == Room::Entrance && hero.gold <= 60 && points <= hero.race.spare_points()
            }
            Phase::Trading(Offer::Bid { treasure, .. }) => {
                room == Room::VENDOR && hero.holds(treasure)
            }
            Phase::Meeting | Phase::Trading(_) => room == Room::VENDOR,
            Phase::Fighting(fight) | Phase::Bribing(fight, _) => {
                with_foe && self.fight_is_possible(fight)
            }
            _ => with_foe,
        }
    }
}
