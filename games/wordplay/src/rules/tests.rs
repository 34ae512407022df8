//! The rules, with the wheel stopped where each test wants it.

use diskette_shared::{Game, Outcome, Setup};

use super::*;
use crate::puzzle::category;

/// Places on the first wheel.
const LOSE_A_TURN: usize = 0;
const CASH_250: usize = 2;
const CASH_150: usize = 4;
const BANKRUPT: usize = 9;
const FREE_SPIN: usize = 19;
const CASH_450: usize = 23;

struct Studio {
    game: Wordplay,
    host: Host,
}

impl Studio {
    fn new(answer: &str) -> Self {
        Self::with(answer, &[])
    }

    /// Ann, Bob and Cy unless the options say otherwise, with the first seat to play.
    fn with(answer: &str, options: &[(&str, &str)]) -> Self {
        let setup = Setup::new(1).set("players", "Ann,Bob,Cy").set("rounds", "endless");
        let setup = options.iter().fold(setup, |setup, (key, value)| setup.set(key, value));
        let mut host = Host::detached(1);
        let mut game = Wordplay::begin(&setup, &mut host).unwrap();
        game.puzzle = Puzzle::new(category("Thing"), answer).unwrap();
        (game.table.turn, game.table.opener) = (0, 0);
        Self { game, host }
    }

    fn land(&mut self, place: usize) -> &mut Self {
        self.game.land_on(place, &mut self.host);
        self
    }

    #[track_caller]
    fn play(&mut self, command: &str) -> &mut Self {
        self.game.play(command, &mut self.host).unwrap();
        self
    }

    /// Why a command is refused. It is tried on a copy, as the launcher does.
    #[track_caller]
    fn refusal(&mut self, command: &str) -> String {
        self.game.clone().play(command, &mut self.host).unwrap_err().to_string()
    }

    fn solve(&mut self) -> &mut Self {
        let answer = format!("solve {}", self.game.puzzle.text());
        self.play(&answer)
    }

    fn each(&self, figure: fn(&Player) -> u32) -> Vec<u32> {
        self.game.table.players.iter().map(figure).collect()
    }

    fn banks(&self) -> Vec<u32> {
        self.each(|player| player.bank)
    }

    fn totals(&self) -> Vec<u32> {
        self.each(|player| player.total)
    }

    fn stands(&self) -> (usize, Phase) {
        (self.game.table.turn, self.game.table.phase)
    }

    fn board(&self) -> String {
        self.game.sight().board.rows().concat().trim().to_owned()
    }

    fn has_said(&self, words: &str) -> bool {
        self.host.said().iter().any(|remark| remark.text().contains(words))
    }
}

#[test]
fn a_match_starts_from_nothing_with_any_of_the_people_to_begin() {
    let (mut openers, mut places) = ([0; 3], std::collections::BTreeSet::new());
    for seed in 0..60 {
        let setup = Setup::new(seed).set("players", "Ann,cpu:hard,Cy");
        let table = Wordplay::begin(&setup, &mut Host::detached(seed)).unwrap().table;
        assert!(table.players.iter().all(|p| (p.bank, p.total, p.free_spins) == (0, 0, 0)));
        assert_eq!((table.wheel().number(), table.wedge()), (1, None));
        openers[table.turn] += 1;
        places.insert(table.wheel_at);
    }
    assert!(openers[0] > 15 && openers[1] == 0 && openers[2] > 15, "{openers:?}");
    assert!(places.len() > 12);
}

#[test]
fn a_consonant_pays_the_wedge_for_each_occurrence_and_keeps_the_turn() {
    let mut studio = Studio::new("nine buns");
    studio.land(CASH_450).play("n");
    assert_eq!(studio.board(), "N_N_ __N_");
    assert_eq!((studio.banks(), studio.stands()), (vec![1350, 0, 0], (0, Phase::Choose)));
}

#[test]
fn a_miss_passes_the_turn_round_the_table_and_joins_the_called_letters() {
    let mut studio = Studio::new("nine buns");
    for (letter, next) in [("z", 1), ("y", 2), ("c", 0)] {
        assert_eq!(studio.land(CASH_450).play(letter).stands(), (next, Phase::Choose));
    }
    studio.land(CASH_450).play("n");
    assert_eq!(String::from(studio.game.table.called), "CNYZ");
}

#[test]
fn a_vowel_costs_250_once_whether_or_not_it_is_there() {
    let mut studio = Studio::new("banana bun");
    studio.land(CASH_450).play("n").play("buy a");
    assert_eq!((studio.board().as_str(), studio.banks()[0]), ("_ANANA __N", 1100));
    assert_eq!(studio.stands(), (0, Phase::Choose));
    studio.play("e");
    assert_eq!((studio.banks()[0], studio.stands()), (850, (1, Phase::Choose)));
}

#[test]
fn a_vowel_is_paid_from_the_round_bank_alone() {
    let mut studio = Studio::new("big top");
    studio.game.table.players[0].total = 5000;
    assert!(studio.land(CASH_150).play("b").refusal("buy i").contains("you have $150"));
    let mut studio = Studio::new("big top");
    assert_eq!(studio.land(CASH_250).play("b").play("buy i").banks()[0], 0);
}

#[test]
fn an_unsuitable_letter_is_refused_at_no_cost() {
    let mut studio = Studio::new("nine buns");
    assert!(studio.refusal("n").contains("Spin before"));
    studio.land(CASH_450).play("n").play("buy i");
    assert!(studio.refusal("buy i").contains("already"));
    assert!(studio.refusal("buy y").contains("not for sale"));
    studio.land(CASH_450);
    assert!(studio.refusal("n").contains("already"));
    assert!(studio.refusal("e").contains("is a vowel"));
    for other in ["spin", "buy e", "solve nine buns", "pass"] {
        assert!(studio.refusal(other).contains("call a consonant"), "{other}");
    }
}

#[test]
fn lose_a_turn_takes_no_money() {
    let mut studio = Studio::new("nine buns");
    studio.land(CASH_450).play("b").land(LOSE_A_TURN);
    assert_eq!((studio.banks(), studio.stands()), (vec![450, 0, 0], (1, Phase::Choose)));
}

#[test]
fn bankrupt_takes_the_round_bank_and_spares_the_total() {
    let mut studio = Studio::new("nine buns");
    studio.game.table.players[0].total = 900;
    studio.land(CASH_450).play("b").land(BANKRUPT);
    assert_eq!((studio.banks(), studio.totals()), (vec![0; 3], vec![900, 0, 0]));
    assert_eq!(studio.stands(), (1, Phase::Choose));
}

#[test]
fn free_spins_pile_up_survive_bankrupt_and_carry_over() {
    let mut studio = Studio::new("nine buns");
    assert_eq!(studio.land(FREE_SPIN).land(FREE_SPIN).stands(), (0, Phase::Choose));
    studio.land(BANKRUPT).play("no").solve().play("next");
    assert_eq!(studio.each(|player| player.free_spins), [2, 0, 0]);
}

#[test]
fn a_free_spin_saves_the_turn_however_it_was_lost_but_not_the_money() {
    type Loss = fn(&mut Studio) -> &mut Studio;
    let losses: [(Loss, u32); 6] = [
        (|studio| studio.land(BANKRUPT), 0),
        (|studio| studio.land(LOSE_A_TURN), 450),
        (|studio| studio.land(CASH_450).play("z"), 450),
        (|studio| studio.play("buy o"), 200),
        (|studio| studio.play("solve nine bins"), 450),
        (|studio| studio.play("time up"), 450),
    ];
    for (lose, bank) in losses {
        let mut studio = Studio::with("nine buns", &[("timer", "10")]);
        studio.land(FREE_SPIN).land(CASH_450).play("b");
        assert_eq!(lose(&mut studio).stands(), (0, Phase::Offer));
        assert!(studio.refusal("spin").contains("yes or no"));
        assert_eq!(studio.play("yes").stands(), (0, Phase::Choose));
        assert_eq!((studio.banks()[0], studio.game.table.players[0].free_spins), (bank, 0));
    }
}

#[test]
fn no_or_silence_keeps_the_free_spin_and_loses_the_turn() {
    for answer in ["no", "n", "time up"] {
        let mut studio = Studio::with("nine buns", &[("timer", "10")]);
        studio.land(FREE_SPIN).land(LOSE_A_TURN).play(answer);
        assert_eq!(
            (studio.stands(), studio.game.table.players[0].free_spins),
            ((1, Phase::Choose), 1)
        );
    }
}

#[test]
fn with_only_vowels_left_the_wheel_rests_and_a_pass_asks_for_no_free_spin() {
    let mut studio = Studio::new("banana");
    assert!(studio.refusal("pass").contains("only when"));
    studio.land(FREE_SPIN).land(CASH_150).play("b");
    assert!(!studio.has_said("Only vowels"));
    studio.land(CASH_150).play("n");
    assert!(studio.has_said("Only vowels are left."));
    assert!(studio.refusal("spin").contains("Only vowels"));
    assert_eq!(studio.play("pass").stands(), (1, Phase::Choose));
    assert_eq!(studio.game.choices(), ["pass", "give up"]);
}

#[test]
fn no_vowel_is_sold_once_none_is_hidden() {
    let mut studio = Studio::new("banana");
    studio.land(CASH_450).play("n").play("buy a");
    assert!(studio.has_said("No more vowels."));
    assert!(studio.refusal("buy e").contains("no more vowels"));
    assert_eq!(studio.game.choices(), ["spin"]);
}

#[test]
fn a_wrong_answer_loses_the_turn_and_an_empty_one_nothing() {
    let mut studio = Studio::new("nine buns");
    studio.land(CASH_450).play("b");
    assert!(studio.refusal("solve").contains("whole answer"));
    studio.play("solve nine bins");
    assert_eq!((studio.banks()[0], studio.stands()), (450, (1, Phase::Choose)));
    assert_eq!(studio.board(), "____ B___");
}

#[test]
fn only_the_solver_keeps_a_bank() {
    let mut studio = Studio::new("nine buns");
    studio.land(CASH_450).play("n").land(LOSE_A_TURN).land(CASH_450).play("b");
    studio.play("SOLVE  Nine  Buns");
    assert_eq!((studio.banks(), studio.totals()), (vec![0; 3], vec![0, 450, 0]));
    assert_eq!((studio.board().as_str(), studio.stands().1), ("NINE BUNS", Phase::Between));
}

#[test]
fn solving_pays_at_least_200() {
    assert_eq!(Studio::new("big top").land(CASH_150).play("b").solve().totals()[0], 200);
    assert_eq!(Studio::new("big top").land(CASH_250).play("b").solve().totals()[0], 250);
}

#[test]
fn uncovering_the_last_letter_solves_the_puzzle() {
    let mut studio = Studio::new("noon");
    studio.land(CASH_450).play("n").play("o");
    assert_eq!((studio.totals()[0], studio.stands().1), (650, Phase::Between));
}

#[test]
fn giving_up_shows_the_answer_pays_nobody_and_moves_on() {
    let mut studio = Studio::new("nine buns");
    studio.land(CASH_450).play("n").play("give up");
    assert!(studio.has_said("NINE BUNS"));
    assert_eq!((studio.banks(), studio.totals()), (vec![0; 3], vec![0; 3]));
    assert!(studio.refusal("spin").contains("next"));
    assert_eq!(studio.play("next").game.table.wheel().number(), 2);
}

#[test]
fn a_lone_player_gets_the_turn_back_unasked_and_still_goes_bankrupt() {
    let mut studio = Studio::with("nine buns", &[("players", "Ann")]);
    studio.land(FREE_SPIN).land(CASH_450).play("n").land(BANKRUPT);
    assert_eq!((studio.banks(), studio.stands()), (vec![0], (0, Phase::Choose)));
    assert_eq!(studio.game.table.players[0].free_spins, 1);
}

#[test]
fn time_running_out_loses_the_turn_and_no_money() {
    let mut studio = Studio::with("nine buns", &[("timer", "5")]);
    studio.land(CASH_450).play("n").land(CASH_450).play("time up");
    assert_eq!((studio.banks()[0], studio.stands()), (1350, (1, Phase::Choose)));
    assert!(Studio::new("nine buns").refusal("time up").contains("no timer"));
}

#[test]
fn wheels_and_openers_go_round_without_end_whoever_solves() {
    let mut studio = Studio::new("nine buns");
    for round in 0..8 {
        let table = &studio.game.table;
        assert_eq!((table.wheel().number(), table.turn), (round % 3 + 1, round % 3));
        assert!(table.called.is_empty());
        studio.land(LOSE_A_TURN).land(LOSE_A_TURN).solve().play("next");
    }
    assert!(!studio.game.status().is_finished());
    assert!(studio.refusal("finish").contains("between puzzles"));
    assert!(studio.solve().play("finish").game.status().is_finished());
}

#[test]
fn the_three_wheels_rise_in_value_and_in_risk() {
    let figures = [1, 2, 3].map(|round| {
        let wedges: Vec<_> = (0..WEDGES).map(|place| Wheel::of_round(round).wedge(place)).collect();
        let cash = wedges.iter().map(|wedge| if let Wedge::Cash(sum) = wedge { *sum } else { 0 });
        let count = |kind| wedges.iter().filter(|&&wedge| wedge == kind).count();
        (cash.sum::<u32>(), [Wedge::LoseATurn, Wedge::Bankrupt, Wedge::FreeSpin].map(count))
    });
    assert_eq!(figures, [(9250, [1, 1, 1]), (9650, [1, 2, 0]), (14750, [1, 2, 0])]);
}

#[test]
fn a_spin_is_read_at_the_spinners_own_pointer() {
    let mut studio = Studio::new("nine buns");
    studio.game.table.turn = 2;
    studio.land(CASH_250);
    assert_eq!(
        (studio.game.table.wheel_at, studio.game.table.wedge()),
        (0, Some(Wedge::Cash(250)))
    );
}

#[test]
fn every_wedge_is_equally_likely_from_every_seat() {
    const EACH: i64 = 250;
    let teams = [("format", "host"), ("players", ",,,,,")];
    let Studio { mut game, .. } = Studio::with("nine buns", &teams);
    for seat in 0..MOST_SEATS {
        game.table.turn = seat;
        let mut counts = [0; WEDGES];
        for seed in 0..EACH as u64 {
            let mut host = Host::detached(seed);
            for _ in 0..WEDGES {
                let mut spun = game.clone();
                spun.play("spin", &mut host).unwrap();
                counts[spun.table.landing().unwrap()] += 1;
            }
        }
        // A fair wheel passes 49.7 on this chi-squared test once in a thousand tries.
        let spread = counts.iter().map(|count: &i64| (count - EACH).pow(2)).sum::<i64>() / EACH;
        assert!(spread < 50, "seat {seat}: {counts:?}");
    }
}

#[test]
fn the_highest_total_after_the_last_round_wins() {
    let outcome = |players, totals: [u32; 2]| {
        let mut studio = Studio::with("nine buns", &[("players", players), ("rounds", "1")]);
        for (player, total) in studio.game.table.players.iter_mut().zip(totals) {
            player.total = total;
        }
        assert_eq!(studio.game.status().outcome(), None);
        assert!(studio.play("give up").refusal("next").contains("over"));
        let status = studio.game.status();
        (status.outcome().unwrap(), status.summary().to_owned())
    };
    assert_eq!(outcome("Ann,cpu", [900, 200]), (Outcome::Won, "Ann wins with $900".into()));
    assert_eq!(outcome("Ann,cpu", [200, 900]), (Outcome::Lost, "Abacus wins with $900".into()));
    assert_eq!(outcome("Ann,Bob", [200, 900]), (Outcome::Won, "Bob wins with $900".into()));
    assert_eq!(outcome("Ann,cpu", [200; 2]), (Outcome::Ended, "Ann and Abacus tie on $200".into()));
    assert_eq!(outcome("Ann,cpu", [0; 2]), (Outcome::Ended, "nobody wins a dollar".into()));
}

#[test]
fn options_are_checked_and_empty_names_filled_in() {
    let options = |key, value| Options::default().overruled_by(&Setup::new(0).set(key, value));
    assert_eq!(options("players", ", Bob ,").unwrap().names(), ["Player 1", "Bob", "Player 3"]);
    assert_eq!(options("players", "cpu:hard,CPU:Hard").unwrap().names(), ["Turbo", "Turbo 2"]);
    assert_eq!(options("timer", "45").unwrap().timer, Some(45));
    let bad = [
        ("players", "a,b,c,d"),
        ("players", "Bartholomew"),
        ("players", "cpu:genius"),
        ("timer", "0"),
        ("timer", "12"),
        ("timer", "50"),
        ("rounds", "0"),
        ("rounds", "many"),
    ];
    for (key, value) in bad {
        assert!(options(key, value).is_err(), "{key}={value}");
    }
}

#[test]
fn a_tie_for_the_bonus_round_goes_to_more_puzzles_solved_and_then_to_a_person() {
    let finalist = |standings: [(u32, u32); 3]| {
        let Studio { mut game, .. } = Studio::with("nine buns", &[("players", "cpu,Ann,Bob")]);
        for (player, standing) in game.table.players.iter_mut().zip(standings) {
            (player.total, player.solved) = standing;
        }
        game.table.finalist()
    };
    assert_eq!(finalist([(500, 3), (400, 1), (900, 1)]), Some(2));
    assert_eq!(finalist([(900, 2), (900, 1), (0, 0)]), Some(0));
    assert_eq!(finalist([(900, 1); 3]), Some(1));
    assert_eq!(finalist([(0, 0); 3]), None);
}
