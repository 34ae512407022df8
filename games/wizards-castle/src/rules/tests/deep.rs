//! The deep castle: its monsters' tricks, its prices, and its waking.

use super::*;
use crate::rules::{
    Fight, Stance,
    news::{Notice, Ploy},
};
use Creature::{
    Balrog, Bear, Chimera, Dragon, Gargoyle, Goblin, Kobold, Minotaur, Ogre, Orc, Troll, Wolf,
};

const HIT: Roll = (20, 1);
const MISS: Roll = (20, 20);

/// At (4, 4) on a level of an emptied deep castle, with 18 strength.
fn deep(level: u8) -> Table {
    let mut table = Table::new();
    table.game.plan = Plan::Deep;
    table.game.at = at(4, 4, level);
    table.hero().strength = 18;
    table
}

/// Walks into a monster on level 1, where it has no might.
fn meet(foe: Creature, rolls: &[Roll]) -> Table {
    let mut table = deep(1);
    table.put(at(4, 5, 1), Room::Creature(foe));
    table.play("east", rolls);
    table
}

fn fight(table: &Table) -> Fight {
    let Phase::Fighting(fight) = table.game.phase else { panic!("there is no fight") };
    fight
}

#[test]
fn each_level_is_harder_and_richer_than_the_one_above() {
    for plan in [Plan::Small, Plan::Deep] {
        for level in 2..=plan.shape().levels {
            assert!(plan.might(level) > plan.might(level - 1));
            assert!(plan.riches(level).creature > plan.riches(level - 1).creature);
        }
    }
    let mut table = deep(5);
    table.hero().dexterity = 15;
    table.put(at(4, 5, 5), Room::Creature(Troll));
    table.play("east", &FIRST);
    table.play("attack", &[MISS, (7, 3), (7, 3), (7, 3)]);
    assert_eq!((fight(&table).hit_points, table.hero().strength), (14, 18));
    table.play("attack", &[MISS, (7, 3), (7, 3), (7, 4)]);
    assert_eq!(table.hero().strength, 12);
}

#[test]
fn a_kobold_steals_a_goblin_lames_and_a_wolf_is_always_first() {
    let mut table = meet(Kobold, &FIRST);
    table.hero().gold = 95;
    table.play("attack", &then(MISS, STRUCK));
    assert_eq!(table.hero().gold, 85);
    let mut table = meet(Goblin, &FIRST);
    table.play("attack", &then(MISS, STRUCK));
    assert_eq!(table.attributes(), [15, 10, 9]);
    assert_eq!(meet(Wolf, &STRUCK).hero().strength, 16);
}

#[test]
fn a_wounded_orc_hits_harder_and_a_chimera_twice() {
    let mut table = meet(Orc, &FIRST);
    table.play("attack", &then(MISS, STRUCK));
    assert!(table.play("attack", &then(HIT, STRUCK)).contains(&Ploy::Frenzied.into()));
    assert_eq!(table.hero().strength, 18 - 2 - 4);
    let mut table = meet(Chimera, &FIRST);
    table.play("attack", &[&[MISS][..], &STRUCK, &STRUCK].concat());
    assert_eq!(table.hero().strength, 6);
}

#[test]
fn a_great_blow_is_announced_cannot_miss_and_can_be_dodged() {
    for (foe, die, loss) in [(Ogre, 2, 2 * 3 - 3), (Dragon, 3, 7)] {
        let mut table = meet(foe, &FIRST);
        table.hero().wear(Armour::Plate);
        assert_eq!(table.objection("dodge"), Objection::NothingToDodge);
        let wind_up = [&then(MISS, DODGE)[..], &[(die, 1)]].concat();
        assert_eq!(table.play("attack", &wind_up).last(), Some(&Ploy::Poised(foe).into()));
        assert_eq!(fight(&table).loss(&table.game.hero), loss);
        table.say("dodge");
        assert_eq!((table.hero().strength, fight(&table).stance), (18, None));
        table.play("attack", &wind_up);
        table.play("attack", &[MISS]);
        assert_eq!((table.hero().strength, fight(&table).stance), (18 - loss, None));
    }
}

#[test]
fn a_minotaur_opens_with_a_charge_that_a_dodge_sends_into_the_wall() {
    let mut table = meet(Minotaur, &[]);
    assert_eq!(table.choices(), "dodge, attack, retreat");
    table.say("dodge");
    assert_eq!(fight(&table).wounds(), 4);
}

#[test]
fn a_troll_heals_until_it_is_scorched() {
    let mut table = meet(Troll, &FIRST);
    table.hero().flares = 1;
    table.play("attack", &then(HIT, DODGE));
    assert_eq!(fight(&table).wounds(), 1);
    table.play("flare", &DODGE);
    table.play("attack", &then(HIT, DODGE));
    assert_eq!((fight(&table).wounds(), table.hero().flares), (4, 0));
}

#[test]
fn a_bear_holds_on_until_it_is_wounded_or_pulled_from() {
    let mut table = meet(Bear, &FIRST);
    table.play("attack", &then(MISS, STRUCK));
    table.play("attack", &[MISS]);
    assert_eq!((table.hero().strength, fight(&table).stance), (10, Some(Stance::Holding)));
    table.play("retreat east", &DODGE);
    assert_eq!((table.game.at, fight(&table).stance), (at(4, 5, 1), None));
    table.play("attack", &then(MISS, STRUCK));
    table.play("attack", &then(HIT, DODGE));
    assert_eq!(fight(&table).stance, None);
}

#[test]
fn a_gargoyle_halves_a_blow_and_a_broken_weapon_is_never_quite_lost() {
    let mut table = meet(Gargoyle, &FIRST);
    table.hero().honing = 1;
    for weapon in [Weapon::Sword, Weapon::Dagger, Weapon::Dagger] {
        table.play("attack", &[&[HIT][..], &then((8, 1), DODGE)].concat());
        assert_eq!((table.hero().weapon, table.hero().honing), (Some(weapon), 0));
    }
    assert_eq!(fight(&table).wounds(), 2 + 2 + 1);
}

#[test]
fn only_the_deathspell_works_on_a_balrog() {
    let mut table = meet(Balrog, &FIRST);
    table.hero().intelligence = 18;
    assert_eq!(table.choices(), "attack, retreat, cast deathspell");
    assert_eq!(table.objection("cast web"), Objection::Fireproof);
}

#[test]
fn gold_sends_a_monster_away_unless_it_has_the_runestaff() {
    for (is_keeper, left) in [(false, Room::Empty), (true, Room::Creature(Wolf))] {
        let mut table = meet(Wolf, &DODGE);
        if is_keeper {
            table.game.castle.runestaff = table.game.at;
        }
        assert_eq!(table.objection("pay"), Objection::TooDear(300));
        table.hero().gold = 301;
        table.say("pay");
        assert_eq!((table.hero().gold, table.game.room(), table.game.foe()), (1, left, None));
    }
    assert_eq!(Table::fighting(Wolf).objection("pay"), Objection::NotNow);
}

#[test]
fn every_improvement_makes_the_next_dearer() {
    let mut table = deep(1);
    table.put(at(4, 5, 1), Room::VENDOR);
    table.hero().gold = 20_000;
    table.say("east, trade, buy plate, buy whetstone, buy whetstone, buy rivets, buy rivets");
    assert_eq!(table.hero().gold, 20_000 - 1000 - 1000 - 2000 - 2000 - 4000);
    table.play("buy dexterity", &[(6, 1)]);
    table.play("buy iq", &[(6, 1)]);
    assert_eq!((table.hero().gold, table.hero().loss_from(7)), (10_000 - 300 - 350, 2));
}

#[test]
fn a_warp_keeps_to_its_level() {
    let mut table = deep(3);
    table.put(at(4, 5, 3), Room::Warp);
    table.play("east", &[(8, 1), (8, 2), (8, 8)]);
    assert_eq!(table.game.at, at(1, 2, 3));
}

#[test]
fn taking_the_orb_shows_every_room_and_raises_guards() {
    let mut host = Host::detached(1);
    let fate = &mut Narrator::new(&mut host);
    let mut game = WizardsCastle::new(Plan::Deep, false, fate);
    game.obey(Command::Quick, fate).unwrap();
    game.hero.relic = Some(Relic::Runestaff);
    let monsters = game.monsters_left();
    game.obey(Command::Teleport(Some(game.castle.orb)), fate).unwrap();
    assert_eq!(game.monsters_left(), monsters + 32);
    assert!(!game.letters().contains(&b'?'));
    assert_eq!((game.might(1), game.flaw()), (10, None));
}

fn awake(level: u8) -> Table {
    let mut table = deep(level);
    table.hero().relic = Some(Relic::Orb);
    table.game.woken = Some(table.game.turn);
    table
}

#[test]
fn hunters_move_every_other_turn_and_only_through_empty_rooms() {
    let mut table = awake(1);
    table.put(at(4, 6, 1), Room::Creature(Troll));
    table.put(at(4, 2, 1), Room::Creature(Bear));
    table.put(at(4, 3, 1), Room::Pool);
    table.say("up, up, up");
    assert_eq!(table.game.castle.rooms[at(4, 5, 1)], Room::Creature(Troll));
    assert!(table.play("up", &FIRST).contains(&Notice::Caught(Troll).into()));
    assert_eq!((table.game.foe(), table.game.room()), (Some(Troll), Room::Creature(Troll)));
    assert_eq!(table.game.castle.rooms[at(4, 2, 1)], Room::Creature(Bear));
}

#[test]
fn the_fire_climbs_a_level_every_eight_turns_and_kills_whoever_stays() {
    let mut table = awake(8);
    assert_eq!([8, 7, 1].map(|level| table.game.turns_to_fire(level)), [12, 20, 68].map(Some));
    table.hero().strength = 2;
    table.say(&["up"; 12].join(", "));
    assert_eq!(table.hero().strength, 1);
    table.say("up");
    assert_eq!(table.game.phase, died(Attribute::Strength, Cause::Fire));
}

#[test]
fn killing_a_hunter_in_the_keepers_room_does_not_cost_the_orb() {
    let mut table = awake(1);
    table.game.castle.runestaff = at(4, 5, 1);
    table.put(at(4, 5, 1), Room::Creature(Kobold));
    table.hero().intelligence = 18;
    table.play("east", &FIRST);
    table.play("cast deathspell", &[(4, 1), (250, 1)]);
    assert_eq!(table.hero().relic, Some(Relic::Orb));
}
