//! Fights: blows, spells, bribes and retreats.

use serde::{Deserialize, Serialize};

use super::{
    Armour, Attribute, Cause, Command, Creature, Curse, Fate, Hero, Named, Objection, PEAK, Phase,
    Relic, Treasure, Weapon, WizardsCastle,
    named::named,
    news::{Combat, Find, Upkeep},
};

/// How many turns it takes to work up an appetite.
const TURNS_BETWEEN_MEALS: u32 = 60;

named! {
    /// None of them misses.
    Spell { Web = "web", Fireball = "fireball", Deathspell = "deathspell" }
}

/// One fight. Nothing of it is remembered by the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub foe: Creature,
    pub(super) hit_points: u8,
    /// Counts down at each of the foe's goes; the foe strikes on the go that brings it to 0.
    pub(super) web: u8,
    /// Once it has, it is too late for a bribe.
    pub foe_has_acted: bool,
    pub hero_has_acted: bool,
}

impl Fight {
    pub fn is_webbed(self) -> bool {
        self.web > 0
    }

    /// The sum of the wounds that the player has been told of. How many the foe can take is not told.
    pub fn wounds(self) -> u8 {
        self.foe.hit_points() - self.hit_points
    }
}

/// The sums that a player who knows the rules could do.
impl Hero {
    /// How many of 100 swings land.
    pub fn chance_to_hit(&self) -> u32 {
        5 * u32::from(self.dexterity.saturating_sub(self.handicap()))
    }

    /// How many of 100 strikes land on the hero, to the nearest.
    pub fn chance_to_be_hit(&self) -> u32 {
        const THROWS: u32 = 7 * 7 * 7;
        let sum = |throw: u32| throw / 49 + throw / 7 % 7 + throw % 7 + 3;
        let lands =
            |&throw: &u32| u32::from(self.dexterity) < sum(throw) + u32::from(self.handicap());
        ((0..THROWS).filter(lands).count() as u32 * 100 + THROWS / 2) / THROWS
    }

    /// The strength that a blow costs, once armour has taken its share.
    pub fn loss_from(&self, damage: u8) -> u8 {
        damage.saturating_sub(self.armour.map_or(0, Armour::grade))
    }
}

impl WizardsCastle {
    pub(super) fn start_fight(&mut self, foe: Creature, fate: &mut dyn Fate) {
        let fight = Fight {
            foe,
            hit_points: foe.hit_points(),
            web: 0,
            foe_has_acted: false,
            hero_has_acted: false,
        };
        self.phase = Phase::Fighting(fight);
        let lethargic = self.suffers(Curse::Lethargy);
        if lethargic {
            self.feel(Curse::Lethargy);
            fate.tell(Upkeep::HeavyLimbs);
        }
        if lethargic || self.hero.blind || self.hero.dexterity < fate.dice(2, 9) {
            fate.tell(Combat::Ambushed(foe));
            self.foes_go(fight, fate);
        }
    }

    pub(super) fn fight(
        &mut self,
        mut fight: Fight,
        command: Command,
        fate: &mut dyn Fate,
    ) -> Result<(), Objection> {
        fight.hero_has_acted = true;
        match command {
            Command::Attack => self.swing(&mut fight, fate),
            Command::Cast(_) if !self.hero.can_cast() => return Err(Objection::TooDullToCast),
            Command::Cast(spell) => self.cast(spell, &mut fight, fate),
            Command::Bribe if fight.foe_has_acted => return Err(Objection::TooLateToBribe),
            Command::Bribe if self.hero.treasures.is_empty() => {
                fate.tell(Combat::NothingToOffer(fight.foe));
            }
            Command::Bribe => {
                let held: Vec<_> = self.hero.treasures.iter().copied().collect();
                let wanted = fate.pick(&held);
                self.phase = Phase::Bribing(fight, wanted);
                fate.tell(Combat::Demand(fight.foe, wanted));
                return Ok(());
            }
            Command::Retreat(_) => fate.tell(Combat::Retreating(fight.foe)),
            _ => return Err(Objection::NotNow),
        }
        if self.ending().is_some() {
            return Ok(());
        }
        if fight.hit_points == 0 {
            self.claim_spoils(fight.foe, fate);
            return Ok(());
        }
        self.foes_go(fight, fate);
        match (self.ending(), command) {
            (None, Command::Retreat(Some(way))) => self.step(way, fate),
            (None, Command::Retreat(None)) => self.phase = Phase::Retreating(fight.foe),
            _ => {}
        }
        Ok(())
    }

    fn swing(&mut self, fight: &mut Fight, fate: &mut dyn Fate) {
        let foe = fight.foe;
        let Some(weapon) = self.hero.weapon else { return fate.tell(Combat::Unarmed(foe)) };
        if self.hero.book_stuck {
            return fate.tell(Combat::HandsFull(foe));
        }
        if self.hero.dexterity < fate.d(20) + self.hero.handicap() {
            return fate.tell(Combat::Missed(foe));
        }
        fight.hit_points = fight.hit_points.saturating_sub(weapon.grade());
        fate.tell(Combat::Hit(foe, weapon.grade()));
        if foe.breaks_weapons() && fate.d(8) == 1 {
            self.hero.weapon = None;
            fate.tell(Combat::WeaponBroke(weapon));
        }
    }

    fn cast(&mut self, spell: Spell, fight: &mut Fight, fate: &mut dyn Fate) {
        let cause = Cause::Spell(spell);
        match spell {
            Spell::Web => self.drain(Attribute::Strength, 1, cause),
            Spell::Fireball => {
                self.drain(Attribute::Strength, 1, cause);
                self.drain(Attribute::Intelligence, 1, cause);
            }
            Spell::Deathspell if self.hero.intelligence < 15 + fate.d(4) => {
                self.drain(Attribute::Intelligence, PEAK, cause);
            }
            Spell::Deathspell => {}
        }
        match spell {
            _ if self.ending().is_some() => {}
            Spell::Web => {
                fight.web = fate.d(8) + 1;
                fate.tell(Combat::Webbed(fight.foe));
            }
            Spell::Fireball => {
                let damage = fate.dice(2, 7);
                fight.hit_points = fight.hit_points.saturating_sub(damage);
                fate.tell(Combat::Fireball(fight.foe, damage));
            }
            Spell::Deathspell => {
                fight.hit_points = 0;
                fate.tell(Combat::Deathspell(fight.foe));
            }
        }
    }

    fn foes_go(&mut self, before: Fight, fate: &mut dyn Fate) {
        let fight = Fight { web: before.web.saturating_sub(1), foe_has_acted: true, ..before };
        let foe = fight.foe;
        self.phase = Phase::Fighting(fight);
        if fight.is_webbed() {
            return fate.tell(Combat::Stuck(foe));
        }
        if before.is_webbed() {
            fate.tell(Combat::WebBroke(foe));
        }
        if self.hero.dexterity < fate.dice(3, 7) + self.hero.handicap() {
            fate.tell(Combat::Struck(foe));
            self.take_blow(foe.damage(), Cause::Creature(foe), fate);
        } else {
            fate.tell(Combat::Dodged(foe));
        }
    }

    /// Armour stops its full share even of the blow that destroys it.
    pub(super) fn take_blow(&mut self, damage: u8, cause: Cause, fate: &mut dyn Fate) {
        let lost = self.hero.loss_from(damage);
        let stopped = damage - lost;
        fate.tell(Combat::Hurt(lost));
        if let Some(armour) = self.hero.armour.take_if(|_| stopped > self.hero.durability) {
            fate.tell(Combat::ArmourFell(armour));
        }
        self.hero.durability = self.hero.durability.saturating_sub(stopped);
        self.drain(Attribute::Strength, lost, cause);
    }

    pub(super) fn pay_off(&mut self, fight: Fight, wanted: Treasure, fate: &mut dyn Fate) {
        self.hero.treasures.remove(&wanted);
        self.phase = Phase::Exploring;
        fate.tell(Combat::Bribed(fight.foe, wanted));
        if fight.foe == Creature::Vendor {
            self.vendors_angry = false;
            fate.tell(Combat::VendorsCalmed);
        }
    }

    pub(super) fn refuse_demand(&mut self, fight: Fight, fate: &mut dyn Fate) {
        fate.tell(Combat::DemandRefused(fight.foe));
        self.foes_go(fight, fate);
    }

    fn claim_spoils(&mut self, foe: Creature, fate: &mut dyn Fate) {
        self.phase = Phase::Exploring;
        self.slain = self.slain.saturating_add(1);
        self.clear_room();
        fate.tell(Combat::Slain(foe));
        if self.turn.saturating_sub(self.last_meal) >= TURNS_BETWEEN_MEALS {
            self.last_meal = self.turn;
            let dish = fate.any();
            fate.tell(Combat::Meal(foe, dish));
        }
        if self.at == self.castle.runestaff {
            self.hero.relic = Some(Relic::Runestaff);
            fate.tell(Find::Runestaff);
        }
        if foe == Creature::Vendor {
            self.hero.wear(Armour::Plate);
            (self.hero.weapon, self.hero.lamp) = (Some(Weapon::Sword), true);
            for &attribute in Attribute::ALL {
                self.hero.raise(attribute, fate.d(6));
            }
            fate.tell(Combat::Wares);
        }
        let gold = fate.roll(1000);
        self.hero.earn(gold);
        fate.tell(Combat::Loot(gold));
    }
}
