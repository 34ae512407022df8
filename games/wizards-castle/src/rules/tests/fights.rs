use super::*;
use crate::rules::{Fight, news::Dish};
use Creature::{Dragon, Gargoyle, Kobold, Troll};

const HIT: Roll = (20, 1);
const MISS: Roll = (20, 20);

fn fight(table: &Table) -> Fight {
    let Phase::Fighting(fight) = table.game.phase else { panic!("there is no fight") };
    fight
}

fn wizard_against(foe: Creature, intelligence: u8) -> Table {
    let mut table = Table::fighting(foe);
    table.hero().intelligence = intelligence;
    table
}

#[test]
fn creatures_grow_tougher_and_fiercer_in_order() {
    let each = |figure: fn(Creature) -> u8| Creature::ALL.iter().copied().map(figure);
    assert!(each(Creature::hit_points).eq(3..=15));
    assert!(each(Creature::damage).eq([1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]));
}

#[test]
fn a_creature_acts_first_only_if_two_nine_sided_dice_beat_dexterity() {
    let mut table = Table::beside(Room::Creature(Troll));
    table.play("east", &[(9, 5), (9, 5)]);
    assert!(!fight(&table).foe_has_acted);
    let mut table = Table::beside(Room::Creature(Troll));
    table.play("east", &[&[(9, 5), (9, 6)][..], &STRUCK].concat());
    assert_eq!(table.hero().strength, 6);
}

#[test]
fn a_blow_lands_if_dexterity_reaches_the_die_and_deals_the_weapons_grade() {
    for (&weapon, left) in Weapon::ALL.iter().zip([7, 6, 5]) {
        let mut table = Table::fighting(Troll);
        (table.hero().weapon, table.hero().strength) = (Some(weapon), 18);
        table.play("attack", &then((20, 11), DODGE));
        assert_eq!(fight(&table).hit_points, 8);
        table.play("attack", &then((20, 10), DODGE));
        assert_eq!(fight(&table).hit_points, left);
    }
}

#[test]
fn a_strike_lands_only_if_three_seven_sided_dice_beat_dexterity() {
    let mut table = Table::fighting(Troll);
    table.play("attack", &[MISS, (7, 3), (7, 3), (7, 4)]);
    assert_eq!(table.hero().strength, 10);
    table.play("attack", &[MISS, (7, 3), (7, 4), (7, 4)]);
    assert_eq!(table.hero().strength, 6);
}

#[test]
fn the_blind_go_second_and_are_three_worse_at_both_rolls() {
    let mut table = Table::beside(Room::Creature(Troll));
    table.hero().blind = true;
    table.play("east", &[(7, 1), (7, 1), (7, 5)]);
    assert_eq!(table.hero().strength, 10);
    table.play("attack", &[(20, 8), (7, 1), (7, 1), (7, 6)]);
    assert_eq!((fight(&table).hit_points, table.hero().strength), (8, 6));
    table.play("attack", &then((20, 7), DODGE));
    assert_eq!(fight(&table).hit_points, 5);
}

#[test]
fn attacking_unarmed_or_with_a_stuck_book_wastes_the_go() {
    let hands = [
        (None, false, Combat::Unarmed(Troll)),
        (Some(Weapon::Mace), true, Combat::HandsFull(Troll)),
    ];
    for (weapon, book_stuck, waste) in hands {
        let mut table = Table::fighting(Troll);
        (table.hero().weapon, table.hero().book_stuck) = (weapon, book_stuck);
        assert_eq!(table.choices(), "retreat");
        assert_eq!(table.play("attack", &DODGE), [waste.into(), Combat::Dodged(Troll).into()]);
    }
}

#[test]
fn gargoyles_and_dragons_break_one_weapon_in_eight_and_the_blow_still_counts() {
    for foe in [Gargoyle, Dragon] {
        let mut table = Table::fighting(foe);
        table.play("attack", &[&[HIT][..], &then((8, 2), DODGE)].concat());
        assert_eq!(table.hero().weapon, Some(Weapon::Sword));
        table.play("attack", &[&[HIT][..], &then((8, 1), DODGE)].concat());
        assert_eq!((table.hero().weapon, fight(&table).hit_points), (None, foe.hit_points() - 6));
    }
}

#[test]
fn a_killing_blow_can_break_the_weapon_too() {
    let mut table = Table::fighting(Dragon);
    table.game.phase = Phase::Fighting(Fight { hit_points: 2, ..fight(&table) });
    table.play("attack", &[HIT, (8, 1), (1000, 5)]);
    assert_eq!((table.hero().weapon, table.game.room()), (None, Room::Empty));
}

#[test]
fn armour_stops_its_grade_and_wears_by_what_it_stops() {
    let mut table = Table::new();
    table.hero().wear(Armour::Plate);
    for (damage, strength, durability) in [(1, 10, 20), (7, 6, 17)] {
        table.game.take_blow(damage, Cause::Chest, &mut table.dice);
        assert_eq!((table.hero().strength, table.hero().durability), (strength, durability));
    }
}

#[test]
fn armour_works_at_no_durability_and_stops_the_blow_that_destroys_it() {
    let mut table = Table::fighting(Troll);
    (table.hero().armour, table.hero().durability) = (Some(Armour::Plate), 3);
    table.play("attack", &then(MISS, STRUCK));
    assert_eq!((table.hero().armour, table.hero().strength), (Some(Armour::Plate), 9));
    table.play("attack", &then(MISS, STRUCK));
    assert_eq!((table.hero().armour, table.hero().strength), (None, 8));
}

#[test]
fn exploring_commands_are_refused_in_a_fight() {
    let table = Table::fighting(Troll);
    for command in ["north", "flare", "teleport 1 1 1", "resign", "trade"] {
        assert_eq!(table.objection(command), Objection::NotNow);
    }
}

#[test]
fn a_bribe_buys_peace_with_a_random_treasure_until_the_next_arrival() {
    let mut table = Table::fighting(Troll);
    table.give(Treasure::RubyRed);
    table.give(Treasure::Palantir);
    assert_eq!(table.play("bribe", &[(2, 2)]), [Combat::Demand(Troll, Treasure::Palantir).into()]);
    table.say("yes");
    assert_eq!(table.hero().treasures, [Treasure::RubyRed].into());
    assert_eq!((table.game.phase, table.game.turn, table.hero().gold), (Phase::Exploring, 11, 0));
    table.say("drink, west");
    table.play("east", &FIRST);
    assert_eq!(table.game.foe(), Some(Troll));
}

#[test]
fn refusing_the_demand_wastes_the_go_and_then_it_is_too_late() {
    let mut table = Table::fighting(Troll);
    table.give(Treasure::RubyRed);
    assert_eq!(table.choices(), "attack, retreat, bribe");
    table.play("bribe", &[(1, 1)]);
    table.play("no", &STRUCK);
    assert_eq!((table.hero().strength, table.choices().as_str()), (6, "attack, retreat"));
    assert_eq!(table.objection("bribe"), Objection::TooLateToBribe);
}

#[test]
fn a_go_spent_in_a_web_also_makes_it_too_late_to_bribe() {
    let mut table = wizard_against(Troll, 15);
    table.play("cast web", &[(8, 8)]);
    assert_eq!(table.objection("bribe"), Objection::TooLateToBribe);
}

#[test]
fn a_retreat_takes_a_parting_blow_and_the_next_fight_starts_afresh() {
    let mut table = Table::fighting(Troll);
    table.play("attack", &then(HIT, DODGE));
    table.play("retreat", &STRUCK);
    assert_eq!((table.hero().strength, table.choices().as_str()), (6, "north, south, east, west"));
    table.say("south");
    assert_eq!((table.game.at, table.game.turn), (at(5, 5, 4), 11));
    table.play("north", &FIRST);
    assert_eq!(fight(&table).hit_points, 8);
}

#[test]
fn a_retreat_may_name_its_direction_at_once_but_the_dead_go_nowhere() {
    let mut table = Table::fighting(Troll);
    table.play("retreat west", &DODGE);
    assert_eq!((table.game.at, table.game.turn), (at(4, 4, 4), 11));
    let mut table = Table::fighting(Troll);
    table.hero().strength = 4;
    table.play("retreat west", &STRUCK);
    assert_eq!(table.game.phase, died(Attribute::Strength, Cause::Creature(Troll)));
    assert_eq!(table.game.at, at(4, 5, 4));
}

#[test]
fn spells_need_fifteen_intelligence_at_that_moment_in_any_round() {
    assert_eq!(wizard_against(Dragon, 14).objection("cast web"), Objection::TooDullToCast);
    let mut table = wizard_against(Dragon, 15);
    table.play("attack", &then(MISS, DODGE));
    table.hero().book_stuck = true;
    table.play("cast fireball", &[(7, 1); 5]);
    assert_eq!(table.objection("cast fireball"), Objection::TooDullToCast);
}

#[test]
fn a_web_costs_a_strength_and_the_creature_strikes_as_it_gives_way() {
    let mut table = wizard_against(Troll, 15);
    assert!(table.play("cast web", &[(8, 2)]).ends_with(&[Combat::Stuck(Troll).into()]));
    assert!(table.play("attack", &[MISS]).ends_with(&[Combat::Stuck(Troll).into()]));
    assert!(table.play("attack", &then(MISS, STRUCK)).contains(&Combat::WebBroke(Troll).into()));
    assert_eq!(table.attributes(), [5, 15, 10]);
}

#[test]
fn a_new_web_replaces_the_old() {
    let mut table = wizard_against(Troll, 15);
    table.play("cast web", &[(8, 8)]);
    table.play("cast web", &[(8, 1)]);
    assert_eq!(fight(&table).web, 1);
}

#[test]
fn a_fireball_costs_a_strength_and_an_intelligence_and_deals_two_dice() {
    let mut table = wizard_against(Dragon, 18);
    table.play("cast fireball", &[&[(7, 6)][..], &then((7, 5), DODGE)].concat());
    assert_eq!((table.attributes(), fight(&table).hit_points), ([9, 17, 10], 3));
}

#[test]
fn a_spell_that_kills_its_caster_does_nothing() {
    for spell in [Spell::Web, Spell::Fireball] {
        let mut table = wizard_against(Kobold, 18);
        table.hero().strength = 1;
        assert_eq!(table.play(&format!("cast {spell}"), &[]), []);
        assert_eq!(table.game.phase, died(Attribute::Strength, Cause::Spell(spell)));
    }
}

#[test]
fn a_deathspell_wins_one_time_in_four_for_each_point_over_fifteen() {
    for (intelligence, roll) in (15..=18).flat_map(|iq| (1..=4).map(move |roll| (iq, roll))) {
        let mut table = wizard_against(Dragon, intelligence);
        if roll + 15 <= u32::from(intelligence) {
            table.play("cast deathspell", &[(4, roll), (1000, 1)]);
            assert_eq!(
                (table.game.room(), table.attributes()),
                (Room::Empty, [10, intelligence, 10])
            );
        } else {
            table.play("cast deathspell", &[(4, roll)]);
            let death = died(Attribute::Intelligence, Cause::Spell(Spell::Deathspell));
            assert_eq!((table.game.phase, table.hero().intelligence), (death, 0));
        }
    }
}

#[test]
fn a_whole_fight_is_one_turn_and_gold_has_no_limit_at_32767() {
    let mut table = Table::fighting(Kobold);
    table.hero().gold = 32767;
    table.play("attack", &then(MISS, DODGE));
    table.play("attack", &[HIT, (1000, 1000)]);
    assert_eq!((table.game.turn, table.hero().gold, table.game.room()), (11, 33767, Room::Empty));
    assert_eq!(table.hero().relic, None);
}

#[test]
fn a_kill_gives_a_meal_then_the_runestaff_then_gold() {
    let mut table = Table::fighting(Kobold);
    (table.game.castle.runestaff, table.game.turn) = (table.game.at, 60);
    let spoils =
        [Combat::Meal(Kobold, Dish::Pie).into(), Find::Runestaff.into(), Combat::Loot(9).into()];
    assert!(table.play("attack", &[HIT, (1000, 9)]).ends_with(&spoils));
    assert_eq!((table.hero().relic, table.game.turn), (Some(Relic::Runestaff), 61));
}

#[test]
fn meals_are_sixty_turns_apart() {
    for (last_meal, turn, noted) in [(0, 59, 0), (0, 60, 60), (70, 129, 70), (70, 135, 135)] {
        let mut table = Table::fighting(Kobold);
        (table.game.last_meal, table.game.turn) = (last_meal, turn);
        table.play("attack", &[HIT, (1000, 9)]);
        assert_eq!((table.game.last_meal, table.attributes()), (noted, [10; 3]));
    }
}

#[test]
fn the_odds_follow_the_dice() {
    let odds = |dexterity, blind| {
        let hero = Hero { dexterity, blind, ..Hero::born(Race::Elf) };
        (hero.chance_to_hit(), hero.chance_to_be_hit(0))
    };
    // Three seven-sided dice beat 18 in 10 of their 343 throws, and 15 in 56.
    assert_eq!([odds(18, false), odds(18, true)], [(90, 3), (75, 16)]);
    assert_eq!([odds(2, false), odds(2, true)], [(10, 100), (0, 100)]);
}
