//! Changing a game's state without breaking its saves, as `docs/writing-a-game.md` teaches it.

use diskette_shared::{
    Console, Game, Headless, Host, Info, Refusal, Setup, Status,
    engine::{
        Controls, DynGame, Keymap, Look, MemoryShelf, Playthrough, Replay, ScreenContext, Stage,
        verify,
    },
    serde_json::Value,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
struct First {
    coins: u32,
}

/// The next release renames a field and adds one. With `BONUS` it changes a rule too.
#[derive(Clone, Serialize, Deserialize)]
struct Second<const BONUS: u32> {
    gold: u32,
    #[serde(default)]
    digs: u32,
}

impl Game for First {
    const INFO: Info = Info::new("mine", "Mine");
    type Screen = Console;
    fn start(_: &Setup, _: &mut Host) -> Result<Self, Refusal> {
        Ok(Self { coins: 0 })
    }
    fn play(&mut self, _: &str, _: &mut Host) -> Result<(), Refusal> {
        self.coins += 1;
        Ok(())
    }
    fn status(&self) -> Status {
        Status::new(self.coins.to_string())
    }
}

impl<const BONUS: u32> Game for Second<BONUS> {
    const INFO: Info = Info::new("mine", "Mine").save_version(2).rules_version(1 + BONUS);
    type Screen = Console;
    fn start(_: &Setup, _: &mut Host) -> Result<Self, Refusal> {
        Ok(Self { gold: 0, digs: 0 })
    }
    fn play(&mut self, _: &str, _: &mut Host) -> Result<(), Refusal> {
        self.gold += 1 + BONUS;
        self.digs += 1;
        Ok(())
    }
    fn status(&self) -> Status {
        Status::new(self.gold.to_string())
    }
    fn upgrade(from: u32, mut state: Value) -> Result<Value, Refusal> {
        if from == 1 {
            state["gold"] = state["coins"].take();
        }
        Ok(state)
    }
}

/// Three moves made with `Old`, opened with `New`.
fn carried_over<Old: Game, New: Game>() -> Playthrough {
    let shelf = std::sync::Arc::new(MemoryShelf::default());
    let mut old = Playthrough::start(DynGame::of::<Old>(), Setup::new(1), shelf).unwrap();
    (0..3).for_each(|_| drop(old.play("dig")));
    Playthrough::inspect(DynGame::of::<New>(), old.snapshot())
        .unwrap()
        .with_moves(old.moves().cloned().collect())
}

#[test]
fn an_older_save_is_upgraded_and_its_moves_still_undo_and_replay() {
    let mut game = carried_over::<First, Second<0>>();
    let moves = |game: &Playthrough| game.moves().cloned().collect::<Vec<_>>();
    verify(&game, &moves(&game)).unwrap();
    game.play("dig").unwrap();
    assert_eq!(game.save.state.get(), r#"{"gold":4,"digs":1}"#);
    verify(&game, &moves(&game)).unwrap();

    let look = Look {
        inks: game.info().get_palette().into(),
        colour: true,
        shades: true,
        hues: true,
        ascii: false,
        fine_lines: false,
    };
    let controls = Controls::new(look, Keymap::default(), Keymap::default());
    let stage = |game| Stage::game(game, controls, ScreenContext::default());
    let mut replay = Replay::new(game.dyn_game(), game.snapshot(), moves(&game), stage).unwrap();
    while replay.step().unwrap().is_some() {}
    assert_eq!(replay.position(), 4);

    game.undo(2).unwrap();
    assert_eq!(game.save.status.summary(), "2");
}

#[test]
fn a_replay_under_a_changed_rule_and_shape_is_not_taken_for_true() {
    let game = carried_over::<First, Second<9>>();
    let mismatch = verify(&game, &game.moves().cloned().collect::<Vec<_>>()).unwrap_err();
    assert_eq!(mismatch.n, 3);
}

#[test]
fn a_changed_rule_costs_no_game_and_undo_never_invents_a_past() {
    let mut game = carried_over::<Second<0>, Second<9>>();
    game.play("dig").unwrap();
    assert_eq!(game.save.status.summary(), "13");
    game.undo(1).unwrap();
    assert!(game.undo(1).unwrap_err().to_string().contains("other rules"));
    assert_eq!(game.save.status.summary(), "3");
}

#[test]
fn a_changed_rule_and_a_changed_shape_together_invent_no_past_either() {
    let mut game = carried_over::<First, Second<9>>();
    assert!(game.undo(1).unwrap_err().to_string().contains("other rules"));
    assert_eq!(game.save.status.summary(), "3");
}

#[test]
fn a_newer_save_is_refused_as_newer() {
    let save = Headless::<Second<0>>::new(1).unwrap().save().unwrap();
    assert!(Headless::<First>::load(&save).err().unwrap().to_string().contains("newer version"));
}
