use super::*;
use crate::rules::news::Notice;

fn cursed(curse: Curse) -> Table {
    let mut table = Table::new();
    table.curse(curse);
    table.hero().gold = 7;
    table
}

fn symptoms(table: &Table) -> Vec<Curse> {
    table.game.symptoms().collect()
}

#[test]
fn a_curse_is_caught_unannounced_works_from_the_next_turn_and_lasts() {
    let mut table = Table::new();
    table.game.castle.lethargy = at(4, 5, 4);
    assert_eq!(table.play("east", &[]), [Walk::Entered(Room::Empty, Some(at(4, 5, 4))).into()]);
    assert_eq!((table.game.turn, symptoms(&table)), (11, vec![]));
    assert!(table.play("east", &[]).contains(&Upkeep::HeavyLimbs.into()));
    table.say("east");
    assert_eq!((table.game.turn, symptoms(&table)), (15, vec![Curse::Lethargy]));
}

#[test]
fn a_ward_suspends_a_curse_but_does_not_stop_it_being_caught() {
    let mut table = Table::new();
    table.game.castle.leech = at(4, 5, 4);
    table.give(Treasure::PalePearl);
    table.hero().gold = 7;
    table.say("east, east");
    table.hero().treasures.clear();
    table.play("east", &[(5, 2)]);
    assert_eq!(table.hero().gold, 5);
}

#[test]
fn each_curse_has_its_own_ward() {
    let wards = [Treasure::RubyRed, Treasure::PalePearl, Treasure::GreenGem];
    for (&curse, ward) in Curse::ALL.iter().zip(wards) {
        let mut table = cursed(curse);
        table.game.feel(curse);
        table.give(ward);
        table.say("east");
        assert_eq!((table.game.turn, table.hero().gold, symptoms(&table)), (11, 7, vec![]));
    }
}

#[test]
fn the_leech_lightens_the_purse_and_stops_at_nothing() {
    let mut table = cursed(Curse::Leech);
    assert!(table.play("east", &[(5, 5)]).contains(&Upkeep::LighterPurse(5).into()));
    table.play("east", &[(5, 5)]);
    assert_eq!((table.hero().gold, symptoms(&table)), (0, vec![Curse::Leech]));
}

#[test]
fn forgetfulness_fades_a_room_from_the_map_and_leaves_its_content() {
    let mut table = cursed(Curse::Forgetfulness);
    table.put(at(2, 2, 2), Room::Pool);
    table.game.chart.learn(at(2, 2, 2), Knowledge::Exact);
    assert!(table.play("east", &[(8, 2); 3]).contains(&Upkeep::FadingMap.into()));
    assert_eq!(table.game.sight(at(2, 2, 2)), Sight::Unknown);
    assert_eq!(table.game.castle.rooms[at(2, 2, 2)], Room::Pool);
    assert!(!table.play("east", &[(8, 2); 3]).contains(&Upkeep::FadingMap.into()));
}

#[test]
fn a_forgotten_room_still_shows_and_works_while_the_player_is_in_it() {
    let mut table = cursed(Curse::Forgetfulness);
    table.put(at(4, 5, 4), Room::StairsDown);
    table.play("east", &[(8, 4), (8, 5), (8, 4)]);
    assert_eq!(table.game.sight(at(4, 5, 4)), Sight::Exactly(Room::StairsDown));
    assert!(
        Shape::FULL.places().map(|place| table.game.sight(place).letter()).eq(table.game.letters())
    );
    table.play("down", &[(8, 1); 3]);
    assert_eq!((table.game.at.level(), table.game.sight(at(4, 5, 4))), (5, Sight::Unknown));
}

#[test]
fn either_relic_stops_curses_working_or_being_caught() {
    for &relic in Relic::ALL {
        let mut table = cursed(Curse::Leech);
        table.curse(Curse::Lethargy);
        (table.game.castle.forgetfulness, table.hero().relic) = (at(4, 5, 4), Some(relic));
        table.say("east");
        assert_eq!((table.game.turn, table.hero().gold, table.game.curses.len()), (11, 7, 2));
    }
}

#[test]
fn lethargy_lets_creatures_act_first_even_against_a_relic() {
    let mut table = cursed(Curse::Lethargy);
    table.hero().relic = Some(Relic::Orb);
    table.put(at(4, 5, 4), Room::Creature(Creature::Orc));
    assert!(table.play("east", &DODGE).contains(&Combat::Ambushed(Creature::Orc).into()));
}

#[test]
fn only_the_ending_names_the_curses_caught() {
    let mut table = cursed(Curse::Leech);
    assert_eq!(table.game.curses_revealed().count(), 0);
    table.say("resign, yes");
    let account = crate::words::account(&table.game);
    assert!(account.contains(&"Curses caught: the leech.".to_owned()));
}

#[test]
fn the_opal_eye_and_then_the_blue_flame_cure_at_upkeep_and_are_kept() {
    let mut table = Table::beside(Room::Treasure(Treasure::OpalEye));
    (table.hero().blind, table.hero().book_stuck) = (true, true);
    table.say("west, east");
    assert!(table.hero().blind && table.hero().book_stuck);
    table.give(Treasure::BlueFlame);
    let cures = [Upkeep::SightRestored.into(), Upkeep::BookBurned.into()];
    assert!(table.play("east", &[]).ends_with(&cures));
    assert!(!table.hero().blind && !table.hero().book_stuck);
    assert_eq!(table.hero().treasures.len(), 2);
}

#[test]
fn the_classic_castle_rolls_the_flavour_dice_of_its_first_release() {
    for (blind, two_dice) in [(false, [2, 5]), (true, [1, 4])] {
        for roll in 1..=7 {
            let mut table = Table::new();
            table.hero().blind = blind;
            table.dice.flourishes = [(5, 1), (7, roll), (2, 1)].into();
            assert_eq!(table.play("east", &[]).last(), Some(&News::Unsaid));
            assert_eq!(table.dice.flourishes.is_empty(), two_dice.contains(&roll));
            assert_eq!(table.game.hero, Hero { blind, ..Table::new().game.hero });
        }
    }
}

#[test]
fn a_relic_is_said_to_hold_off_each_curse_that_has_no_ward() {
    let mut table = Table::fighting(Creature::Kobold);
    table.game.castle.runestaff = table.game.at;
    table.curse(Curse::Leech);
    table.curse(Curse::Forgetfulness);
    table.give(Treasure::GreenGem);
    let news = table.play("attack", &[(20, 1), (1000, 1)]);
    let notices: Vec<_> = news.into_iter().filter(|news| matches!(news, News::Notice(_))).collect();
    assert_eq!(notices, [Notice::HeldOff(Relic::Runestaff, Curse::Leech).into()]);
    assert!(crate::words::pack(&table.game).ends_with("Runestaff holds off your leaking purse."));

    table.game.castle.lethargy = at(4, 6, 4);
    assert!(table.play("east", &[]).contains(&Notice::CurseTurned(Relic::Runestaff).into()));
}
