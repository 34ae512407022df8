//! Each of the kit's checks can fail, and says how to see the failure again.

use diskette_shared::{
    Action, Console, Game, Headless, Host, Info, Refusal, Setup, Status,
    kit::{self, Check, Kit},
};

use crate::tally::Tally;

#[test]
fn a_sound_game_passes() {
    kit::check::<Tally>();
}

#[test]
fn each_flaw_is_caught_by_its_own_check() {
    let flaws = [
        ("offers nonsense", Check::Choices),
        ("dead end", Check::Choices),
        ("outside chance", Check::Determinism),
        ("forgets", Check::Saves),
        ("too strict", Check::Saves),
        ("leaks", Check::Refusals),
        ("slices bytes", Check::Refusals),
        ("merges wrongly", Check::Undo),
        ("smuggles from the shelf", Check::Undo),
        ("fears keys", Check::Keys),
        ("undeclared action", Check::Keys),
        ("assumes 80 columns", Check::Drawing),
    ];
    for (flaw, check) in flaws {
        let failure = Kit::<Tally>::new().set("flaw", flaw).moves(40).run().expect_err(flaw);
        assert_eq!(failure.check(), check, "{flaw}: {failure}");
    }
}

#[test]
fn a_failure_gives_the_seed_and_the_moves_that_show_it() {
    let failure = Kit::<Tally>::new().set("flaw", "offers nonsense").run().unwrap_err();
    assert!(failure.to_string().contains("Try seed 0 with these moves: ["));
    let mut table =
        Headless::<Tally>::start(Setup::new(failure.seed()).set("flaw", "offers nonsense"))
            .unwrap();
    let (last, before) = failure.moves().split_last().unwrap();
    assert!(before.iter().all(|command| table.play(command).is_ok()));
    assert!(table.choices().contains(last) && table.play(last).is_err());
}

#[test]
fn a_key_that_does_not_exist_is_caught() {
    #[derive(Clone, serde::Serialize, serde::Deserialize)]
    struct Mislabelled;
    impl Game for Mislabelled {
        const INFO: Info =
            Info::new("odd", "Odd").actions(&[Action::new("jump", "jump", &["spacebar"])]);
        type Screen = Console;
        fn start(_: &Setup, _: &mut Host) -> Result<Self, Refusal> {
            Ok(Self)
        }
        fn play(&mut self, _: &str, _: &mut Host) -> Result<(), Refusal> {
            Ok(())
        }
        fn status(&self) -> Status {
            Status::new("")
        }
    }
    assert_eq!(Kit::<Mislabelled>::new().run().unwrap_err().check(), Check::Info);
}

#[test]
fn an_observation_that_is_not_json_is_caught() {
    let failure = Kit::<Tally>::new().set("flaw", "observes no JSON").run().unwrap_err();
    assert!(failure.to_string().contains("cannot be written as JSON"), "{failure}");
}
