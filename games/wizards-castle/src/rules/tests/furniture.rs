use super::*;

fn using(room: Room, command: &str, rolls: &[Roll]) -> (Table, Vec<News>) {
    let mut table = Table::standing_in(room);
    let news = table.play(command, rolls);
    (table, news)
}

#[test]
fn a_pool_raises_or_lowers_one_attribute_and_never_dries_up() {
    let results = [[12, 10, 10], [8, 10, 10], [10, 12, 10], [10, 8, 10], [10, 10, 12], [10, 10, 8]];
    for (roll, attributes) in (1..).zip(results) {
        let (table, _) = using(Room::Pool, "drink", &[(8, roll), (3, 2)]);
        assert_eq!((table.attributes(), table.game.room()), (attributes, Room::Pool));
    }
}

#[test]
fn a_pool_can_change_race_or_sex_and_nothing_else() {
    for (roll, race) in (1..).zip([Race::Hobbit, Race::Elf, Race::Dwarf]) {
        let (table, _) = using(Room::Pool, "drink", &[(8, 7), (3, roll)]);
        assert_eq!(table.game.hero, Hero { race, ..Table::new().game.hero });
    }
    let (table, _) = using(Room::Pool, "drink", &[(8, 8)]);
    assert_eq!(table.game.hero, Hero { sex: Sex::Male, ..Table::new().game.hero });
}

#[test]
fn no_gain_goes_past_eighteen() {
    let mut table = Table::standing_in(Room::Pool);
    table.hero().strength = 17;
    table.play("drink", &[(8, 1), (3, 3)]);
    assert_eq!(table.hero().strength, 18);
}

#[test]
fn any_attribute_below_one_is_death_even_with_the_orb() {
    for (roll, &attribute) in [2, 4, 6].into_iter().zip(Attribute::ALL) {
        let mut table = Table::standing_in(Room::Pool);
        table.hero().relic = Some(Relic::Orb);
        *table.hero().attribute_mut(attribute) = 2;
        table.play("drink", &[(8, roll), (3, 3)]);
        assert_eq!((table.game.phase, table.game.turn), (died(attribute, Cause::Pool), 10));
    }
}

#[test]
fn half_of_all_chests_hold_gold() {
    for roll in [2, 3] {
        let (table, _) = using(Room::Chest, "open", &[(4, roll), (1000, 640)]);
        assert_eq!((table.game.hero.gold, table.game.room()), (640, Room::Empty));
    }
}

#[test]
fn an_exploding_chest_goes_through_armour() {
    let mut table = Table::standing_in(Room::Chest);
    table.hero().wear(Armour::Chainmail);
    table.play("open", &[(4, 1), (6, 5)]);
    assert_eq!((table.hero().strength, table.hero().durability), (7, 12));
    assert_eq!(table.game.room(), Room::Empty);
}

#[test]
fn gas_costs_twenty_turns_with_one_upkeep_and_a_stagger() {
    let mut table = Table::standing_in(Room::Chest);
    table.put(at(4, 3, 4), Room::Gold);
    table.curse(Curse::Leech);
    table.play("open", &[(4, 4), (4, 4), (10, 9), (5, 2)]);
    assert_eq!((table.game.at, table.game.turn, table.hero().gold), (at(4, 3, 4), 31, 7));
    assert_eq!((table.game.castle.rooms[at(4, 4, 4)], table.attributes()), (Room::Empty, [10; 3]));
}

#[test]
fn a_book_blinds_bores_perfects_or_sticks_and_is_gone() {
    let plain = Table::new().game.hero;
    let readers = [
        Hero { blind: true, ..plain.clone() },
        plain.clone(),
        plain.clone(),
        Hero { dexterity: 18, ..plain.clone() },
        Hero { strength: 18, ..plain.clone() },
        Hero { book_stuck: true, ..plain },
    ];
    for (roll, reader) in (1..).zip(readers) {
        let (table, _) = using(Room::Book, "open", &[(6, roll)]);
        assert_eq!((table.game.room(), table.game.hero), (Room::Empty, reader));
    }
}

#[test]
fn opening_and_drinking_need_neither_eyes_nor_free_hands() {
    for (room, command, roll) in [(Room::Book, "open", (6, 2)), (Room::Pool, "drink", (8, 8))] {
        let mut table = Table::standing_in(room);
        (table.hero().blind, table.hero().book_stuck) = (true, true);
        assert!(matches!(table.play(command, &[roll])[..], [News::Find(_)]));
    }
}

#[test]
fn a_vision_of_ones_own_body_ignores_armour_can_kill_and_leaves_the_orb() {
    let mut table = Table::standing_in(Room::CrystalOrb);
    table.hero().wear(Armour::Plate);
    table.hero().strength = 3;
    table.play("gaze", &[(6, 1), (2, 2)]);
    assert_eq!((table.hero().strength, table.hero().durability), (1, 21));
    table.play("gaze", &[(6, 1), (2, 1)]);
    assert_eq!(table.game.phase, died(Attribute::Strength, Cause::Vision));
}

#[test]
fn three_visions_change_nothing() {
    let idle = [
        (2, Vision::Becoming(Creature::Vendor)),
        (3, Vision::Stare(Creature::Vendor)),
        (6, Vision::Serial),
    ];
    for (roll, vision) in idle {
        let (table, news) = using(Room::CrystalOrb, "gaze", &[(6, roll)]);
        assert_eq!((news, table.game.hero), (vec![vision.into()], Table::new().game.hero));
    }
}

#[test]
fn a_vision_of_a_room_is_true_and_maps_it_but_shows_the_orb_as_a_warp() {
    let mut table = Table::standing_in(Room::CrystalOrb);
    let orb = table.game.castle.orb;
    table.put(orb, Room::Warp);
    let news = table.play("gaze", &[(6, 4), (8, 7), (8, 3), (8, 7)]);
    assert_eq!(news, [Vision::Room(orb, Room::Warp).into()]);
    assert_eq!(table.game.sight(orb), Sight::Exactly(Room::Warp));
}

#[test]
fn a_vision_of_the_orb_is_true_three_times_in_eight_and_maps_nothing() {
    let (table, news) = using(Room::CrystalOrb, "gaze", &[(6, 5), (8, 3)]);
    assert_eq!(news, [Vision::Orb(table.game.castle.orb).into()]);
    assert_eq!(table.game.chart, Table::new().game.chart);
    let (_, news) = using(Room::CrystalOrb, "gaze", &[(6, 5), (8, 4), (8, 1), (8, 2), (8, 3)]);
    assert_eq!(news, [Vision::Orb(at(1, 2, 3)).into()]);
}

#[test]
fn once_the_orb_is_taken_every_vision_of_it_is_random() {
    let mut table = Table::standing_in(Room::CrystalOrb);
    table.hero().relic = Some(Relic::Orb);
    let news = table.play("gaze", &[(6, 5), (8, 1), (8, 2), (8, 3)]);
    assert_eq!(news, [Vision::Orb(at(1, 2, 3)).into()]);
}
