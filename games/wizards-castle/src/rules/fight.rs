//! The player's go in a fight: blows, spells, bribes and retreats.

use super::{
    Armour, Attribute, Cause, Command, Creature, Curse, Fate, Fight, Named, Objection, PEAK, Phase,
    Relic, Stance, Treasure, Trick, Weapon, WizardsCastle,
    named::named,
    news::{Combat, Find, Ploy, Upkeep},
};

/// How many turns it takes to work up an appetite.
const TURNS_BETWEEN_MEALS: u32 = 60;

named! {
    /// None of them misses.
    Spell { Web = "web", Fireball = "fireball", Deathspell = "deathspell" }
}

impl WizardsCastle {
    pub(super) fn start_fight(&mut self, foe: Creature, fate: &mut dyn Fate) {
        let fight = self.size_up(foe, self.at.level());
        self.phase = Phase::Fighting(fight);
        let lethargic = self.suffers(Curse::Lethargy);
        if lethargic {
            self.feel(Curse::Lethargy);
            fate.tell(Upkeep::HeavyLimbs);
        }
        let is_slower = lethargic || self.hero.blind || fight.trick == Some(Trick::Pounce);
        if fight.is_poised() {
            fate.tell(Ploy::Poised(foe));
        } else if is_slower || self.hero.dexterity < fate.dice(2, 9) {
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
        let is_held = fight.stance == Some(Stance::Holding);
        match command {
            Command::Attack => self.swing(&mut fight, fate),
            Command::Cast(_) if !self.hero.can_cast() => return Err(Objection::TooDullToCast),
            Command::Cast(spell) if !fight.is_open_to(spell) => return Err(Objection::Fireproof),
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
            Command::Pay => return self.pay_toll(fight, fate),
            Command::Dodge if fight.is_poised() => {
                self.miss_hero(fight, fate);
                return Ok(());
            }
            Command::Dodge if fight.trick.is_some() => return Err(Objection::NothingToDodge),
            Command::Flare if self.can_scorch(fight) => {
                self.hero.flares -= 1;
                fight.scorch(fate);
            }
            Command::Retreat(_) if is_held => fight.break_hold(fate),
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
            _ if is_held => {}
            (None, Command::Retreat(Some(way))) => self.step(way, fate),
            (None, Command::Retreat(None)) => self.phase = Phase::Retreating(fight.foe),
            _ => {}
        }
        Ok(())
    }

    fn swing(&mut self, fight: &mut Fight, fate: &mut dyn Fate) {
        let foe = fight.foe;
        let Some(weapon) = self.hero.weapon else { return fate.tell(Combat::Unarmed(foe)) };
        let Some(wound) = fight.wound(&self.hero) else { return fate.tell(Combat::HandsFull(foe)) };
        if self.hero.dexterity < fate.d(20) + self.hero.handicap() {
            return fate.tell(Combat::Missed(foe));
        }
        fate.tell(Combat::Hit(foe, wound));
        fight.suffer(wound, fate);
        if foe.breaks_weapons() && fate.d(8) == 1 {
            self.break_weapon(weapon, fate);
        }
    }

    /// Outside the classic castle there is always something left to fight with.
    fn break_weapon(&mut self, weapon: Weapon, fate: &mut dyn Fate) {
        if self.plan.is_classic() {
            self.hero.weapon = None;
            fate.tell(Combat::WeaponBroke(weapon));
        } else if self.hero.honing > 0 {
            self.hero.honing -= 1;
            fate.tell(Ploy::Blunted(weapon));
        } else if weapon != Weapon::Dagger {
            self.hero.weapon = Some(Weapon::Dagger);
            fate.tell(Ploy::Snapped(weapon));
        }
    }

    /// Whether a flare would stop the foe from healing.
    pub(super) fn can_scorch(&self, fight: Fight) -> bool {
        fight.trick == Some(Trick::Regrowth) && fight.stance.is_none() && self.hero.flares > 0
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
                fight.stance.take_if(|stance| *stance != Stance::Scorched);
                fate.tell(Combat::Webbed(fight.foe));
            }
            Spell::Fireball => {
                let damage = fate.dice(2, 7);
                fate.tell(Combat::Fireball(fight.foe, damage));
                fight.suffer(damage, fate);
                fight.scorch(fate);
            }
            Spell::Deathspell => {
                fight.hit_points = 0;
                fate.tell(Combat::Deathspell(fight.foe));
            }
        }
    }

    /// Buys a monster off with gold, which can be done at any point of a fight.
    fn pay_toll(&mut self, fight: Fight, fate: &mut dyn Fate) -> Result<(), Objection> {
        let price = fight.price().ok_or(Objection::NotNow)?;
        self.pay(price)?;
        self.phase = Phase::Exploring;
        fate.tell(Ploy::Paid(fight.foe, price));
        self.dismiss(fight.foe, fate);
        Ok(())
    }

    /// A monster of the deep castle leaves once it is bought off, unless it has the Runestaff.
    fn dismiss(&mut self, foe: Creature, fate: &mut dyn Fate) {
        if self.is_facing_keeper() {
            fate.tell(Ploy::Stayed(foe));
        } else {
            self.clear_room();
            fate.tell(Ploy::Went);
        }
    }

    fn is_facing_keeper(&self) -> bool {
        self.at == self.castle.runestaff && self.hero.relic.is_none()
    }

    pub(super) fn pay_off(&mut self, fight: Fight, wanted: Treasure, fate: &mut dyn Fate) {
        self.hero.treasures.remove(&wanted);
        self.phase = Phase::Exploring;
        fate.tell(Combat::Bribed(fight.foe, wanted));
        if fight.foe == Creature::Vendor {
            self.vendors_angry = false;
            fate.tell(Combat::VendorsCalmed);
        } else if fight.trick.is_some() {
            self.dismiss(fight.foe, fate);
        }
    }

    pub(super) fn refuse_demand(&mut self, fight: Fight, fate: &mut dyn Fate) {
        fate.tell(Combat::DemandRefused(fight.foe));
        self.foes_go(fight, fate);
    }

    pub(super) fn claim_spoils(&mut self, foe: Creature, fate: &mut dyn Fate) {
        self.phase = Phase::Exploring;
        self.slain = self.slain.saturating_add(1);
        self.clear_room();
        fate.tell(Combat::Slain(foe));
        if self.turn.saturating_sub(self.last_meal) >= TURNS_BETWEEN_MEALS {
            self.last_meal = self.turn;
            let dish = fate.any();
            fate.tell(Combat::Meal(foe, dish));
        }
        if self.is_facing_keeper() {
            fate.tell(Find::Runestaff);
            self.take_relic(Relic::Runestaff, fate);
        }
        if foe == Creature::Vendor {
            self.hero.wear(Armour::Plate);
            self.hero.weapon = Some(Weapon::Sword);
            self.hero.lamp = true;
            for &attribute in Attribute::ALL {
                self.hero.raise(attribute, fate.d(6));
            }
            fate.tell(Combat::Wares);
        }
        let gold = fate.roll(self.plan.riches(self.at.level()).creature);
        self.hero.earn(gold);
        fate.tell(Combat::Loot(gold));
    }
}

/// What the player's go does to the foe.
impl Fight {
    pub fn is_open_to(self, spell: Spell) -> bool {
        self.trick != Some(Trick::Fireproof) || spell == Spell::Deathspell
    }

    fn suffer(&mut self, wound: u8, fate: &mut dyn Fate) {
        let was_frenzied = self.is_frenzied();
        self.hit_points = self.hit_points.saturating_sub(wound);
        if self.hit_points > 0 {
            self.break_hold(fate);
            if self.is_frenzied() && !was_frenzied {
                fate.tell(Ploy::Frenzied);
            }
        }
    }

    fn break_hold(&mut self, fate: &mut dyn Fate) {
        if self.stance == Some(Stance::Holding) {
            self.stance = None;
            fate.tell(Ploy::Freed);
        }
    }

    fn scorch(&mut self, fate: &mut dyn Fate) {
        if self.trick == Some(Trick::Regrowth) && self.stance.is_none() && self.hit_points > 0 {
            self.stance = Some(Stance::Scorched);
            fate.tell(Ploy::Scorched);
        }
    }
}
