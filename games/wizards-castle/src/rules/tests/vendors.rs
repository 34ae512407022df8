use super::*;
use crate::rules::Ware;

fn meeting(gold: u32) -> Table {
    let mut table = Table::beside(Room::VENDOR);
    table.hero().gold = gold;
    table.say("east");
    table
}

fn offer(table: &Table) -> Option<Offer> {
    if let Phase::Trading(offer) = table.game.phase { Some(offer) } else { None }
}

#[test]
fn a_peaceful_vendor_must_be_answered_and_then_waits_for_another_arrival() {
    let mut table = meeting(0);
    assert_eq!(table.choices(), "trade, attack, ignore");
    assert_eq!(table.objection("north"), Objection::NotNow);
    table.say("ignore");
    assert_eq!((table.objection("trade"), table.game.turn), (Objection::NotNow, 11));
    table.say("west, east");
    assert_eq!(table.game.phase, Phase::Meeting);
}

#[test]
fn each_treasure_gets_one_bid_in_order_rolled_afresh_at_each_trade() {
    let mut table = meeting(0);
    table.give(Treasure::Silmaril);
    table.give(Treasure::RubyRed);
    table.play("trade", &[(1500, 30)]);
    table.play("yes", &[(12000, 5)]);
    assert_eq!(table.play("no", &[]).last(), Some(&Market::TooPoor.into()));
    assert_eq!((table.hero().gold, table.hero().holds(Treasure::RubyRed)), (30, false));
    table.say("west, east");
    table.play("trade", &[(12000, 900)]);
    assert_eq!(offer(&table), Some(Offer::Bid { treasure: Treasure::Silmaril, gold: 900 }));
}

#[test]
fn the_best_bids_rise_by_fifteen_hundred() {
    let bids: Vec<_> = Treasure::ALL.iter().map(|treasure| treasure.best_offer()).collect();
    assert_eq!(bids, [1500, 3000, 4500, 6000, 7500, 9000, 10500, 12000]);
}

#[test]
fn relics_are_neither_bid_for_nor_taken_as_bribes() {
    let mut table = meeting(0);
    table.hero().relic = Some(Relic::Runestaff);
    table.say("trade, west, east");
    table.play("attack", &FIRST);
    assert_eq!(table.play("bribe", &DODGE)[0], Combat::NothingToOffer(Creature::Vendor).into());
}

#[test]
fn wares_come_in_order_and_the_whole_trade_is_one_turn() {
    let mut table = meeting(5000);
    table.say("trade");
    let potions = Attribute::ALL.iter().copied().map(Offer::Potion);
    for ware in [Offer::Armour, Offer::Weapon].into_iter().chain(potions).chain([Offer::Lamp]) {
        assert_eq!((offer(&table), table.game.turn), (Some(ware), 10));
        table.say("no");
    }
    assert_eq!((table.game.phase, table.game.turn), (Phase::Exploring, 11));
}

#[test]
fn gold_is_checked_before_each_offer() {
    let potion = Some(Offer::Potion(Attribute::Strength));
    for (gold, first) in [(999, None), (1000, potion), (1249, potion), (1250, Some(Offer::Armour))]
    {
        let mut table = meeting(gold);
        table.say("trade");
        assert_eq!(offer(&table), first);
    }
    let mut table = meeting(2499);
    table.say("trade, leather");
    assert_eq!(offer(&table), potion);
}

#[test]
fn gear_costs_far_more_inside_and_only_what_is_affordable_is_sold() {
    for (gear, price) in
        [("leather", 1250), ("chainmail", 1500), ("plate", 2000), ("no, mace", 1500)]
    {
        let mut table = meeting(2000);
        table.say(&format!("trade, {gear}"));
        assert_eq!(table.hero().gold, 2000 - price);
    }
    let mut table = meeting(1999);
    table.say("trade");
    assert_eq!(table.choices(), "leather, chainmail, no");
    assert_eq!(table.objection("plate"), Objection::TooDear(2000));
}

#[test]
fn new_gear_replaces_better_gear_with_no_refund() {
    let mut table = meeting(2500);
    table.hero().wear(Armour::Plate);
    table.say("trade, leather, dagger");
    let Hero { armour, durability, weapon, gold, .. } = table.game.hero;
    assert_eq!(
        (armour, durability, weapon, gold),
        (Some(Armour::Leather), 7, Some(Weapon::Dagger), 0)
    );
}

#[test]
fn a_potion_is_offered_until_declined_even_at_eighteen() {
    let mut table = meeting(4000);
    table.say("trade, no, no");
    for (roll, strength) in [(5, 15), (6, 18), (1, 18)] {
        table.play("yes", &[(6, roll)]);
        assert_eq!(table.hero().strength, strength);
    }
    table.say("no");
    table.play("yes", &[(6, 2)]);
    assert_eq!((table.attributes(), offer(&table)), ([18, 12, 10], None));
}

#[test]
fn a_lamp_is_offered_only_to_someone_without_one() {
    let mut table = meeting(2000);
    table.say("trade, no, no, no, no, no, yes");
    assert_eq!((table.hero().lamp, table.hero().gold), (true, 1000));
    table.say("west, east, trade, no, no, no");
    assert_eq!(table.game.phase, Phase::Exploring);
}

#[test]
fn done_declines_all_the_rest() {
    let mut table = meeting(5000);
    table.say("trade, done");
    assert_eq!(
        (table.game.phase, table.game.turn, table.hero().gold),
        (Phase::Exploring, 11, 5000)
    );
}

#[test]
fn attacking_one_vendor_angers_all_and_killing_it_calms_none() {
    let mut table = meeting(0);
    table.put(at(4, 6, 4), Room::VENDOR);
    table.hero().intelligence = 18;
    table.play("attack", &FIRST);
    table.play("cast deathspell", &[(4, 1), (6, 1), (6, 1), (6, 1), (1000, 1)]);
    table.play("east", &FIRST);
    assert_eq!(table.game.foe(), Some(Creature::Vendor));
}

#[test]
fn bribing_a_vendor_calms_them_all_and_bribing_a_monster_does_not() {
    for (foe, angry) in [(Creature::Vendor, false), (Creature::Orc, true)] {
        let mut table = Table::fighting(foe);
        table.game.vendors_angry = true;
        table.give(Treasure::NornStone);
        table.play("bribe", &[(1, 1)]);
        table.say("yes");
        assert_eq!(table.game.vendors_angry, angry);
    }
}

#[test]
fn a_dead_vendor_leaves_plate_a_sword_a_lamp_and_three_potions() {
    let mut table = Table::fighting(Creature::Vendor);
    (table.hero().intelligence, table.hero().weapon) = (16, None);
    table.play("cast deathspell", &[(4, 1), (6, 1), (6, 5), (6, 3), (1000, 40)]);
    let Hero { armour, durability, weapon, lamp, gold, .. } = table.game.hero;
    assert_eq!((armour, durability, weapon), (Some(Armour::Plate), 21, Some(Weapon::Sword)));
    assert_eq!((lamp, gold, table.attributes()), (true, 40, [11, 18, 13]));
}

#[test]
fn the_list_can_be_bought_from_in_any_order_and_has_nothing_worse_than_what_is_carried() {
    let mut table = meeting(6000);
    table.hero().weapon = Some(Weapon::Mace);
    table.hero().wear(Armour::Chainmail);
    table.hero().intelligence = 18;
    table.say("trade");
    assert_eq!(
        crate::words::describe(&table.game),
        "You have 6,000 gold. Buy: strength potion 1,000; dexterity potion 1,000; sword 2,000; \
         plate 2,000; new chainmail 1,500; lamp 1,000. Which, or done?"
    );
    assert_eq!(table.objection("dagger"), Objection::NoUse(Ware::Weapon(Weapon::Dagger)));
    assert_eq!(table.objection("whetstone"), Objection::NotStocked);
    table.say("buy lamp, sword");
    table.play("buy a potion of strength", &[(6, 4)]);
    table.say("buy plate");
    let Hero { lamp, weapon, strength, armour, .. } = table.game.hero;
    assert_eq!(
        (lamp, weapon, strength, armour),
        (true, Some(Weapon::Sword), 14, Some(Armour::Plate))
    );
    assert_eq!((table.game.phase, table.game.turn), (Phase::Exploring, 11));
}

#[test]
fn outside_the_classic_castle_treasures_have_prices_and_a_salve_is_sold() {
    let mut table = meeting(0);
    table.game.plan = Plan::Small;
    table.hero().blind = true;
    table.give(Treasure::OpalEye);
    table.say("trade");
    assert_eq!(table.choices(), "sell Opal Eye, done");
    assert_eq!(table.objection("sell ruby"), Objection::NotHeld(Treasure::RubyRed));
    table.say("sell the opal, done, trade, buy salve");
    assert_eq!((table.hero().gold, table.hero().blind), (200, false));
}
