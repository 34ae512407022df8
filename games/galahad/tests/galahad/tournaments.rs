//! Both kinds of tournament, played through.

use diskette_shared::{Game, Outcome};

use super::after;

#[test]
fn rivals_each_get_the_same_game_and_the_fewest_lives_wins() {
    let mut table = after(&["tournament lives 3", "wait 3000"]);
    let first = table.game().world().clone();
    for line in ["start", "wait 200", "declare", "ready", "wait 3000"] {
        table.play(line).unwrap();
    }
    assert_eq!(table.game().world(), &first);
    for line in ["wait 3000", "declare", "ready", "yield"] {
        table.play(line).unwrap();
    }
    let told = table.game().describe();
    assert!(told.starts_with("Player 2 wins"), "{told}");
    assert!(
        told.contains("Player 1: 2 lives, 0:26, goal reached.")
            && told.contains("3: 1 life, 0:00, gave up")
    );
    assert_eq!(table.status().outcome(), Some(Outcome::Ended));
    assert!(table.play("east 30").is_err() && table.choices().is_empty());
}

#[test]
fn a_shared_game_changes_hands_after_each_life() {
    let mut table = after(&["tournament shared-life 2", "start", "wait 1000"]);
    assert_eq!(
        (&table.observe()["ticks"], table.choices()),
        (&144.into(), vec!["ready".to_owned()])
    );
    assert!(table.play("start").is_err());
    for line in ["ready", "start", "wait 144", "ready", "declare"] {
        table.play(line).unwrap();
    }
    assert!(
        table.game().describe().starts_with("Player 1 wins the tournament.\nPlayer 1: 2 lives")
    );
}

#[test]
fn a_shared_game_changes_hands_every_two_minutes() {
    let mut table = after(&["tournament shared-time 2", "wait 20000"]);
    assert_eq!(table.observe()["ticks"], 14400);
    assert!(table.game().describe().starts_with("Player 2's turn"));
    table.play("ready").unwrap();
    table.play("declare").unwrap();
    assert!(table.game().describe().starts_with("Player 2 wins"));
}

#[test]
fn nobody_can_end_a_shared_game_by_yielding() {
    assert!(after(&["tournament shared-time 2"]).play("yield").is_err());
}

#[test]
fn a_tournament_takes_two_to_six_players() {
    for line in
        ["tournament lives 1", "tournament lives 7", "tournament lives", "tournament joust 2"]
    {
        assert!(after(&[]).play(line).is_err(), "{line}");
    }
}
