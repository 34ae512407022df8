//! How the bot fares in each castle, and how many keys it needs.

use std::ops::Range;

use diskette_shared::{Game, Host, Outcome, Setup};
use diskette_wizards_castle::WizardsCastle;

use super::{Bot, PATIENCE, State};

/// One game.
struct Trial {
    outcome: Option<Outcome>,
    summary: String,
    /// The keys that its moves take on the full screen, from the entrance on.
    keys: u32,
    /// The keys that the same turns take with no journeys.
    keys_by_hand: u32,
    last: State,
}

/// The keys of a move, with and without journeys. By hand, a lamp is two keys and a step one, and a
/// far walk on the map is counted as only three. `tally` is such as "(2 steps, 5 lamps)".
fn keys_of(choice: &str, tally: &str) -> (u32, u32) {
    let number = |deed: &str| {
        let part = tally.split(['(', ',']).find(|part| part.contains(deed)).unwrap_or_default();
        part.split_whitespace().next().and_then(|number| number.parse().ok()).unwrap_or(0)
    };
    match choice.split(' ').next() {
        Some("explore") => (1, 2 * number("lamp") + number("step") + number("flare")),
        Some("go") => (2, number("step").clamp(1, 3)),
        Some("cast") => (2, 2),
        Some("teleport") => (5, 5),
        _ => (1, 1),
    }
}

/// Plays straight on the rules, which gives the same game as the launcher does without saving it
/// after every move.
fn trial(castle: &str, seed: u64) -> Option<Trial> {
    let (mut host, mut bot) = (Host::detached(seed), Bot::default());
    let mut game = WizardsCastle::start(&Setup::new(seed).set("castle", castle), &mut host).ok()?;
    let observe = |game: &WizardsCastle| -> Option<State> {
        serde_json::from_str(&serde_json::to_string(&game.observe()).ok()?).ok()
    };
    let (mut keys, mut keys_by_hand) = (0, 0);
    for _ in 0..PATIENCE {
        let choices = game.choices();
        if choices.is_empty() {
            break;
        }
        let state = observe(&game)?;
        let choice = bot.choose(&choices, &state);
        let heard = host.said().len();
        assert_eq!(game.play(&choice, &mut host), Ok(()), "seed {seed}: {choice}");
        let mut said = host.said()[heard..].iter().map(diskette_shared::Remark::text);
        let tally = said.find(|text| text.starts_with('('));
        if state.phase != "gate" {
            let (with, without) = keys_of(&choice, tally.unwrap_or_default());
            keys += with;
            keys_by_hand += without;
        }
    }
    assert_eq!(game.check(), Ok(()), "seed {seed}");
    let status = game.status();
    let summary = status.summary().to_owned();
    Some(Trial { outcome: status.outcome(), summary, keys, keys_by_hand, last: observe(&game)? })
}

fn median(figures: impl Iterator<Item = u32>) -> u32 {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_unstable();
    figures.get(figures.len() / 2).copied().unwrap_or(0)
}

/// What a run of games came to.
struct Summary {
    percent_won: usize,
    /// Of the games that were won.
    keys: u32,
    keys_by_hand: u32,
    gold: u32,
    lost_with_the_orb: usize,
}

fn run(castle: &str, seeds: Range<u64>) -> Summary {
    let trials: Vec<_> = seeds.map(|seed| trial(castle, seed).expect("a game is played")).collect();
    let with = |outcome| trials.iter().filter(move |trial| trial.outcome == outcome);
    let wins = || with(Some(Outcome::Won));
    let summary = Summary {
        percent_won: 100 * wins().count() / trials.len(),
        keys: median(wins().map(|trial| trial.keys)),
        keys_by_hand: median(wins().map(|trial| trial.keys_by_hand)),
        gold: median(wins().map(|trial| trial.last.gold)),
        lost_with_the_orb: with(Some(Outcome::Lost)).filter(|trial| trial.last.orb).count(),
    };
    println!(
        "{castle}: won {}, lost {} ({} with the Orb), unfinished {}. The median win took {} keys, \
         or {} by hand, and carried out {} gold.",
        wins().count(),
        with(Some(Outcome::Lost)).count(),
        summary.lost_with_the_orb,
        with(None).count(),
        summary.keys,
        summary.keys_by_hand,
        summary.gold,
    );
    summary
}

fn assert_classic_is_won_in_half_the_keys(seeds: Range<u64>) {
    let summary = run("classic", seeds);
    assert!(summary.percent_won >= 67);
    assert!(2 * summary.keys < summary.keys_by_hand);
}

fn assert_small_is_short_and_fair(seeds: Range<u64>) {
    let summary = run("small", seeds);
    assert!((60..=80).contains(&summary.percent_won));
    assert!(summary.keys < 200);
}

fn assert_deep_is_hard_to_the_end(seeds: Range<u64>) {
    let games = seeds.end - seeds.start;
    let summary = run("deep", seeds);
    assert!((15..=35).contains(&summary.percent_won));
    assert!(summary.lost_with_the_orb as u64 > games / 5, "the way home is too easy");
    assert!(summary.gold < 3000, "gold is left unspent");
}

#[test]
fn the_bot_wins_most_classic_games_in_half_the_keys() {
    assert_classic_is_won_in_half_the_keys(0..40);
}

#[test]
fn the_bot_wins_most_small_games() {
    assert_small_is_short_and_fair(0..150);
}

#[test]
fn the_bot_wins_some_deep_games() {
    assert_deep_is_hard_to_the_end(0..60);
}

#[test]
#[ignore = "it takes most of a minute"]
fn the_bot_does_as_well_over_more_than_a_thousand_games() {
    assert_classic_is_won_in_half_the_keys(0..100);
    assert_small_is_short_and_fair(0..1000);
    assert_deep_is_hard_to_the_end(0..300);
}

/// A seed must deal the same castle, and its moves do the same, in every later version.
#[test]
fn the_bots_games_never_change() {
    let games = [("classic", 2), ("small", 0), ("small", 1), ("deep", 0), ("deep", 1)];
    let played = games.map(|(castle, seed)| {
        let trial = trial(castle, seed).expect("a game is played");
        format!("{castle} {seed}: {} in {} keys", trial.summary, trial.keys)
    });
    insta::assert_snapshot!(played.join("\n"));
}
