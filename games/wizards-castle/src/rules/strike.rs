//! The creature's go in a fight, with whatever trick it has.

use super::{
    Attribute, Cause, Fate, Fight, Phase, Plan, Stance, Trick, WizardsCastle,
    news::{Combat, Ploy},
};

/// What a troll heals at each of its goes.
const REGROWTH: u8 = 2;
/// What a wall does to a minotaur.
const CRASH: u8 = 4;

impl WizardsCastle {
    pub(super) fn foes_go(&mut self, before: Fight, fate: &mut dyn Fate) {
        let mut fight = Fight { web: before.web.saturating_sub(1), foe_has_acted: true, ..before };
        if fight.trick == Some(Trick::Regrowth) && fight.stance.is_none() && fight.wounds() > 0 {
            let healed = REGROWTH.min(fight.wounds());
            fight.hit_points += healed;
            fate.tell(Ploy::Regrew(healed));
        }
        if fight.is_webbed() {
            fate.tell(Combat::Stuck(fight.foe));
        } else {
            if before.is_webbed() {
                fate.tell(Combat::WebBroke(fight.foe));
            }
            self.attack_hero(&mut fight, fate);
        }
        if self.ending().is_none() {
            self.phase = Phase::Fighting(fight);
        }
    }

    fn attack_hero(&mut self, fight: &mut Fight, fate: &mut dyn Fate) {
        for _ in 0..fight.strikes() {
            let aim = self.hero.handicap() + fight.might;
            if fight.cannot_miss() || self.hero.dexterity < fate.dice(3, 7) + aim {
                self.land_strike(fight, fate);
            } else {
                fate.tell(Combat::Dodged(fight.foe));
            }
            if self.ending().is_some() {
                return;
            }
        }
        let one_go_in = match fight.trick {
            Some(Trick::Smash) => 2,
            Some(Trick::Breath) => 3,
            Some(Trick::Charge) => 4,
            _ => return,
        };
        if fight.is_poised() {
            fight.stance = None;
        } else if fate.d(one_go_in) == 1 {
            fight.stance = Some(Stance::Poised);
            fate.tell(Ploy::Poised(fight.foe));
        }
    }

    fn land_strike(&mut self, fight: &mut Fight, fate: &mut dyn Fate) {
        let (foe, damage) = (fight.foe, fight.damage());
        let cause = Cause::Creature(foe);
        if fight.is_poised() {
            fate.tell(Ploy::GreatBlow(foe));
        } else {
            fate.tell(Combat::Struck(foe));
        }
        if fight.is_breathing() {
            fate.tell(Combat::Hurt(damage));
            self.drain(Attribute::Strength, damage, cause);
        } else {
            self.take_blow(damage, cause, fate);
        }
        match fight.trick {
            _ if self.ending().is_some() => {}
            Some(Trick::Pickpocket) if self.hero.gold > 0 => {
                let stolen = self.hero.gold.div_ceil(10);
                self.hero.gold -= stolen;
                fate.tell(Ploy::Stole(stolen));
            }
            Some(Trick::Hamstring) => {
                fate.tell(Ploy::Hamstrung);
                self.drain(Attribute::Dexterity, 1, cause);
            }
            Some(Trick::Hug) if fight.stance.is_none() => {
                fight.stance = Some(Stance::Holding);
                fate.tell(Ploy::Held);
            }
            _ => {}
        }
    }

    /// The go of a poised foe, when the player has spent theirs on getting out of the way.
    pub(super) fn miss_hero(&mut self, mut fight: Fight, fate: &mut dyn Fate) {
        fight.stance = None;
        fight.foe_has_acted = true;
        fate.tell(Ploy::Evaded(fight.foe));
        if fight.trick == Some(Trick::Charge) {
            fight.hit_points = fight.hit_points.saturating_sub(CRASH);
            fate.tell(Ploy::Crashed(CRASH));
        }
        if fight.hit_points == 0 {
            self.claim_spoils(fight.foe, fate);
        } else {
            self.phase = Phase::Fighting(fight);
        }
    }

    /// Armour stops its full share even of the blow that destroys it. It wears by what it stops,
    /// but in the deep castle, where blows come thick, by 1 for each.
    pub(super) fn take_blow(&mut self, damage: u8, cause: Cause, fate: &mut dyn Fate) {
        let lost = self.hero.loss_from(damage);
        let stopped = damage - lost;
        let wear = if self.plan == Plan::Deep { stopped.min(1) } else { stopped };
        fate.tell(Combat::Hurt(lost));
        if let Some(armour) = self.hero.armour.take_if(|_| wear > self.hero.durability) {
            self.hero.rivets = 0;
            fate.tell(Combat::ArmourFell(armour));
        }
        self.hero.durability = self.hero.durability.saturating_sub(wear);
        self.drain(Attribute::Strength, lost, cause);
    }
}
