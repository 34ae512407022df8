use diskette_shared::{Game, Host, Setup};

use super::*;
use crate::{
    Wordplay,
    puzzle::{Alphabet, Letters, Puzzle, Tile, category},
};

/// Plays a match of three rounds from the stock pack, and says whether the seat won outright.
fn wins(players: &str, seat: usize, seed: u64) -> bool {
    let (mut host, mut dice) = (Host::detached(seed), Dice::new(seed));
    let mut game = Wordplay::start(&Setup::new(seed).set("players", players), &mut host).unwrap();
    while game.table.phase != Phase::Over {
        let command =
            if game.table.awaits_person() { casual(&game, &mut dice) } else { "next".into() };
        game.play(&command, &mut host).unwrap();
    }
    game.table.leaders() == [&game.table.players[seat]]
}

/// How many of so many matches `one` wins against `other`, taking each seat in turn.
fn score(one: &str, other: &str, matches: u64) -> usize {
    let seatings = [format!("{one},{other}"), format!("{other},{one}")];
    let won =
        (0..matches).filter(|&seed| wins(&seatings[seed as usize % 2], seed as usize % 2, seed));
    let won = won.count();
    println!("{one} beats {other} in {won} of {matches} matches");
    won
}

/// A model of a casual player, who calls one of the first few letters that come to mind, buys a
/// vowel now and then, and does not see the answer until three quarters of it is showing.
fn casual(game: &Wordplay, dice: &mut Dice) -> String {
    let sight = game.sight();
    let tiles: Vec<_> = sight.board.words().flatten().collect();
    let hidden = tiles.iter().filter(|&&&tile| tile == Tile::Hidden).count();
    let mut letters: Vec<_> = sight.callable().iter().collect();
    letters.sort_by_key(|&letter| std::cmp::Reverse(sight.alphabet.frequency(letter)));
    let letter = dice.pick(&letters[..letters.len().min(6)]).map(Letter::to_string);
    match (sight.table.phase, letter) {
        (Phase::Offer, _) => "yes".to_owned(),
        (Phase::Call { .. }, Some(consonant)) => consonant,
        _ if 4 * hidden <= tiles.len() => {
            format!("solve {}", serde_json::to_value(game).unwrap()["puzzle"]["text"])
        }
        (_, Some(vowel)) if !sight.consonants_left || dice.chance(1, 3) => vowel,
        _ => game.choices().swap_remove(0),
    }
}

#[test]
fn strength_hard_beats_medium_in_three_matches_of_five() {
    assert!(score("cpu:hard", "cpu:medium", 1000) >= 600);
}

#[test]
fn strength_medium_beats_easy_in_three_matches_of_five() {
    assert!(score("cpu:medium", "cpu:easy", 1000) >= 600);
}

#[test]
fn strength_a_casual_player_usually_beats_easy_but_not_always() {
    assert!((600..900).contains(&score("casual", "cpu:easy", 1000)));
}

/// What a lone rival sees of a puzzle.
fn sight(answer: &str, called: &str, phase: Phase, bank: u32) -> Sight {
    let game = Wordplay::start(&Setup::new(0).set("players", "cpu"), &mut Host::detached(0));
    let (mut table, called) = (game.unwrap().table, Letters::of(called));
    (table.called, table.phase, table.players[0].bank) = (called, phase, bank);
    let hidden = Letters::of(answer).without(called);
    Sight {
        table,
        board: Puzzle::new(category("Thing"), answer).unwrap().board(called),
        category: category("Thing"),
        alphabet: Alphabet::ENGLISH,
        clue: None,
        consonants_left: !hidden.among(Alphabet::ENGLISH.consonants()).is_empty(),
        vowels_left: !hidden.among(Alphabet::ENGLISH.vowels()).is_empty(),
    }
}

fn hard(sight: &Sight) -> Move {
    choose(Strength::Hard, sight, &mut Dice::new(1))
}

#[test]
fn a_rival_calls_a_rare_letter_when_the_pattern_asks_for_it() {
    let sight = sight("question", "uestion", Phase::Call { dollars: 500 }, 0);
    assert_eq!(hard(&sight), Move::Call(Letter::of('q').unwrap()));
}

#[test]
fn a_rival_reads_words_across_apostrophes_and_hyphens() {
    let sight = sight("mother's well-known", "mothwelkn", Phase::Choose, 5000);
    assert_eq!(hard(&sight), Move::Solve("MOTHER'S WELL-KNOWN".into()));
    let sight = self::sight("don't hurry", "donhury", Phase::Choose, 5000);
    assert_eq!(hard(&sight), Move::Solve("DON'T HURRY".into()));
}

#[test]
fn a_rival_answers_what_the_board_suggests_and_not_what_is_there() {
    let sight = sight("questiox", "questio", Phase::Choose, 5000);
    assert_eq!(hard(&sight), Move::Solve("QUESTION".into()));
}

#[test]
fn a_rival_does_not_repeat_a_wrong_answer() {
    let mut sight = sight("questiox", "questio", Phase::Choose, 5000);
    sight.table.wrong_answers.push("QUESTION".into());
    assert_eq!(hard(&sight), Move::Spin);
}

#[test]
fn rivals_alone_give_up_on_a_puzzle_that_none_can_finish() {
    let mut sight = sight("xaeiouxuoiea", "x", Phase::Choose, 0);
    assert!(matches!(hard(&sight), Move::Solve(_)));
    sight.table.idle_turns = PATIENCE;
    assert_eq!(hard(&sight), Move::GiveUp);
}

#[test]
#[ignore = "it plays four thousand matches"]
fn strength_each_rung_beats_the_one_below_in_most_of_a_thousand_matches() {
    for pair in Strength::LADDER.windows(2) {
        let [lower, upper] = [pair[0], pair[1]].map(|rival| format!("cpu:{}", rival.word()));
        assert!(score(&upper, &lower, 1000) >= 550);
    }
}

#[test]
fn in_another_alphabet_a_rival_calls_the_commonest_letter_and_reads_no_word() {
    let mut sight = sight("question", "uestion", Phase::Call { dollars: 500 }, 0);
    sight.alphabet = Alphabet::named("polish").unwrap();
    assert_eq!(hard(&sight), Move::Call(Letter::of('z').unwrap()));
    sight.table.phase = Phase::Choose;
    assert_eq!(hard(&sight), Move::Spin);
}
