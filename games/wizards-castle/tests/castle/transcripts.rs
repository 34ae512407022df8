//! Whole games, word for word as `--plain` tells them: a win, and each way to lose.

use std::fmt::Write;

use diskette_shared::{Game, Outcome};

use crate::Table;

const HOBBIT: &str = "hobbit, female, 0, 0, 4, none, sword, no, 0";
const WIZARD: &str = "dwarf, male, 0, 8, none, none, no, 0";
const ELF: &str = "elf, female, 0, 0, 8, plate, sword";

/// Makes a hero and plays the moves, each list with commas between. The win gives all the words
/// at the gate, so the losses start from the last of them.
fn transcript(seed: u64, hero: &str, moves: &str, outcome: Outcome) -> String {
    let mut table = Table::new(seed).expect("a game starts");
    let mut text = format!("{}\n{}\n", table.said(), table.game().describe());
    for (made, command) in hero.split(", ").chain(moves.split(", ")).enumerate() {
        if outcome == Outcome::Lost && made < hero.split(", ").count() {
            text.clear();
        }
        let said = table.play(command).expect("the move is accepted");
        let _ = writeln!(
            text,
            "> {command}\n{}",
            format!("{said}\n{}", table.game().describe()).trim()
        );
    }
    assert_eq!(table.status().outcome(), Some(outcome));
    text + "= " + table.status().summary()
}

#[test]
fn a_win() {
    let moves = "south, attack, attack, south, south, south, south, south, trade, south, attack, \
        attack, attack, attack, attack, east, north, north, north, north, attack, attack, attack, \
        attack, attack, teleport 5 3 1, map, east, north, north, north, north, north";
    insta::assert_snapshot!(transcript(178, ELF, moves, Outcome::Won));
}

macro_rules! losses {
    ($($name:ident: $seed:literal, $hero:ident, $moves:literal;)+) => {
        $(#[test]
        fn $name() {
            insta::assert_snapshot!(transcript($seed, $hero, $moves, Outcome::Lost));
        })+
    };
}

losses! {
    leaving_without_the_orb: 5, WIZARD, "north";
    resigning: 5, WIZARD, "resign, no, resign, yes";
    death_by_monster: 24, HOBBIT, "west, attack";
    death_by_vendor: 61, WIZARD, "east, attack, retreat";
    death_by_chest: 270, HOBBIT, "south, open";
    death_by_vision: 1080, HOBBIT, "east, east, gaze, gaze";
    death_by_pool_of_weakness: 828, HOBBIT, "east, drink, drink";
    death_by_pool_of_stupidity: 3004, HOBBIT, "west, drink, drink, drink, drink";
    death_by_pool_of_clumsiness: 3445, WIZARD, "west, flare, south, drink, drink, drink";
    death_by_own_web: 735, WIZARD, "east, cast fireball, cast web";
    death_by_own_fireball: 4203, WIZARD, "south, cast fireball, cast fireball";
    death_by_own_deathspell: 53, WIZARD, "east, cast deathspell";
}
