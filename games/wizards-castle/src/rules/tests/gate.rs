use super::*;

fn after(lines: &str) -> Table {
    let mut table = Table::at_the_gate();
    table.say(lines);
    table
}

#[test]
fn race_sets_the_attributes_and_the_spare_points() {
    let races = [("hobbit", 4, 12, 4), ("elf", 6, 10, 8), ("human", 8, 8, 8), ("dwarf", 10, 6, 8)];
    for (race, strength, dexterity, left) in races {
        let table = after(&format!("{race}, male"));
        assert_eq!(table.attributes(), [strength, 8, dexterity]);
        let question = Question::Points { attribute: Attribute::Strength, left };
        assert_eq!(table.game.phase, Phase::Gate(question));
    }
}

#[test]
fn sex_changes_nothing_else() {
    let mut table = after("elf, male");
    assert_eq!(table.hero().sex, Sex::Male);
    table.hero().sex = Sex::Female;
    assert_eq!(table.game, after("elf, female").game);
}

#[test]
fn points_go_to_strength_then_intelligence_then_dexterity_and_the_rest_are_lost() {
    let table = after("human, female, 1, 2, 3");
    assert_eq!(
        (table.attributes(), table.game.phase),
        ([9, 10, 11], Phase::Gate(Question::Armour))
    );
}

#[test]
fn the_questions_stop_once_no_points_remain() {
    assert_eq!(after("dwarf, male, 8").game.phase, Phase::Gate(Question::Armour));
}

#[test]
fn more_points_than_remain_are_refused() {
    let table = after("hobbit, male, 1");
    assert_eq!(table.objection("4"), Objection::MoreThan(3));
    assert_eq!(table.objection("99999999999999999999"), Objection::MoreThan(3));
    assert_eq!(table.choices(), "0, 1, 2, 3");
}

#[test]
fn the_gate_sells_armour_a_weapon_a_lamp_and_flares_and_gives_change() {
    let hero = after("elf, male, 8, chainmail, dagger, yes, 7").game.hero;
    assert_eq!((hero.armour, hero.weapon), (Some(Armour::Chainmail), Some(Weapon::Dagger)));
    assert_eq!((hero.lamp, hero.flares, hero.gold), (true, 7, 3));
}

#[test]
fn everything_can_be_declined() {
    let hero = after("elf, male, 8, none, none, no, 0").game.hero;
    assert_eq!((hero.armour, hero.weapon, hero.lamp, hero.gold), (None, None, false, 60));
}

#[test]
fn a_lamp_is_offered_only_with_twenty_gold_and_flares_only_with_one() {
    assert_eq!(after("elf, male, 8, plate, dagger").game.phase, Phase::Gate(Question::Lamp));
    let table = after("elf, male, 8, plate, mace");
    assert_eq!(table.game.phase, Phase::Gate(Question::Flares));
    assert_eq!(table.objection("11"), Objection::MoreThan(10));
    assert_eq!(after("elf, male, 8, plate, sword").game.phase, Phase::Exploring);
}

#[test]
fn new_armour_has_seven_durability_a_grade() {
    for (armour, durability) in [("leather", 7), ("chainmail", 14), ("plate", 21)] {
        assert_eq!(after(&format!("elf, male, 8, {armour}")).game.hero.durability, durability);
    }
}

#[test]
fn the_clock_reads_two_at_the_first_command() {
    let mut table = after("elf, male, 8, plate");
    assert_eq!(table.game.turn, 1);
    table.say("sword");
    assert_eq!(table.game.turn, 2);
}

#[test]
fn the_quick_hero_could_have_been_made_at_the_gate() {
    let mut quick = Table::at_the_gate();
    quick.say("quick");
    assert_eq!(quick.game, after("human, male, 0, 0, 8, leather, sword, yes").game);
}
