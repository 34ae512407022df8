//! The checks that need no screen.

use super::{Fault, Trial};
use crate::{
    Dice, Game, Headless, Outcome,
    engine::{Replay, ScreenContext, Stage, verify},
    text,
};

const NONSENSE: [&str; 12] = [
    "",
    "?",
    "xyzzy",
    "0",
    "-1",
    "99999999999999999999999",
    "é",
    "🎲 🎲",
    "e\u{301} 漢字",
    "\u{1b}[2J",
    ". , ;",
    "take all but",
];

/// A game that was played once, for the other checks to be compared with.
pub(super) struct Reference {
    pub moves: Vec<String>,
    /// Every outcome that it passed through.
    pub outcomes: Vec<Outcome>,
    /// The game at the start, and after each move with what was said.
    seen: Vec<(String, String)>,
}

/// Everything about a game that could differ, but for its words.
pub(super) fn portrait<G: Game>(table: &Headless<G>) -> Result<String, Fault> {
    let game = table.game();
    let state = serde_json::to_string(game).map_err(|why| why.to_string())?;
    let dice = &table.playthrough().save.dice;
    let seen = table.playthrough().observe()?;
    let (status, choices) = (game.status(), game.choices());
    Ok(format!(
        "{state} {dice:?} {status:?} {seen} {choices:?} {} {}",
        game.describe(),
        game.recap()
    ))
}

fn expect_same(what: &str, expected: &str, found: &str) -> Result<(), Fault> {
    if expected == found {
        return Ok(());
    }
    let agreed = expected.chars().zip(found.chars()).take_while(|(a, b)| a == b).count();
    let excerpt =
        |text: &str| text.chars().skip(agreed.saturating_sub(40)).take(100).collect::<String>();
    Err(format!("{what}: expected …{}… but found …{}…", excerpt(expected), excerpt(found)).into())
}

pub(super) fn play<G: Game>(
    trial: &mut Trial,
    table: &mut Headless<G>,
    command: &str,
) -> Result<String, Fault> {
    trial.steps.push(command.to_owned());
    table.play(command).map_err(|why| format!("\"{command}\" was refused: {why}").into())
}

impl Reference {
    fn from_the_start<G: Game>(table: &Headless<G>) -> Result<Self, Fault> {
        let seen = vec![(portrait(table)?, table.said())];
        Ok(Self { moves: Vec::new(), outcomes: Vec::new(), seen })
    }

    fn play<G: Game>(
        &mut self,
        trial: &mut Trial,
        table: &mut Headless<G>,
        command: &str,
    ) -> Result<(), Fault> {
        let said = play(trial, table, command)?;
        self.moves.push(command.to_owned());
        self.outcomes.extend(table.status().outcome());
        self.seen.push((portrait(table)?, said));
        Ok(())
    }

    /// Plays the game again, and has `visit` look at it at the start and after every move. It is
    /// told which few of those are spread evenly over the game, for work that is too dear for all.
    pub fn revisit<G: Game>(
        &self,
        trial: &mut Trial,
        mut visit: impl FnMut(&mut Trial, &mut Headless<G>, bool) -> Result<(), Fault>,
    ) -> Result<Headless<G>, Fault> {
        const SAMPLES: usize = 4;
        let stride = self.moves.len().div_ceil(SAMPLES).max(1);
        let mut table = Headless::<G>::start(trial.setup.clone())?;
        for (made, command) in self.moves.iter().enumerate() {
            visit(trial, &mut table, made % stride == 0)?;
            play(trial, &mut table, command)?;
        }
        visit(trial, &mut table, true)?;
        Ok(table)
    }
}

/// Plays the author's moves.
pub(super) fn follow<G: Game>(trial: &mut Trial, script: &[String]) -> Result<Reference, Fault> {
    let mut table = Headless::<G>::start(trial.setup.clone())?;
    let mut game = Reference::from_the_start(&table)?;
    for command in script {
        game.play(trial, &mut table, command)?;
    }
    Ok(game)
}

/// Plays by picking from the choices, trying every one of them on the way.
pub(super) fn explore<G: Game>(trial: &mut Trial, length: usize) -> Result<Reference, Fault> {
    let mut table = Headless::<G>::start(trial.setup.clone())?;
    let mut dice = Dice::new(trial.setup.seed());
    let mut game = Reference::from_the_start(&table)?;
    for _ in 0..length {
        let choices = table.choices();
        for choice in &choices {
            trial.steps.push(choice.clone());
            let accepted = table.playthrough().would_accept(choice);
            accepted.map_err(|why| format!("the choice \"{choice}\" is refused: {why}"))?;
            trial.steps.pop();
        }
        let Some(choice) = dice.pick(&choices) else {
            if trial.steps.is_empty() || table.status().is_finished() {
                break;
            }
            return Err("there are no choices, but the game is not finished".into());
        };
        game.play(trial, &mut table, choice)?;
    }
    Ok(game)
}

/// Plays the same moves again, straight through or reloading before each.
pub(super) fn repeat<G: Game>(
    trial: &mut Trial,
    game: &Reference,
    reload: bool,
) -> Result<(), Fault> {
    let mut table = Headless::<G>::start(trial.setup.clone())?;
    let mut said = table.said();
    for (made, (state, words)) in game.seen.iter().enumerate() {
        if reload {
            table.reload().map_err(|why| format!("its own save does not load: {why}"))?;
        }
        let differs = if reload {
            "the game differs (is a field not saved, or a clock read?)"
        } else {
            "the game differs (is a clock read, or a HashMap walked?)"
        };
        expect_same(differs, state, &portrait(&table)?)?;
        expect_same("the words differ", words, &said)?;
        if let Some(command) = game.moves.get(made) {
            said = play(trial, &mut table, command)?;
        }
    }
    Ok(())
}

/// Tries nonsense, and real moves with nonsense in them, before each move.
pub(super) fn refuse<G: Game>(trial: &mut Trial, game: &Reference) -> Result<(), Fault> {
    let mut table = Headless::<G>::start(trial.setup.clone())?;
    let mut dice = Dice::new(trial.setup.seed());
    for (made, (state, _)) in game.seen.iter().enumerate() {
        let real = dice.pick(&game.moves).map_or("", String::as_str);
        let verb = real.split(' ').next().unwrap_or_default();
        let mangled = NONSENSE.iter().map(|nonsense| format!("{verb} {nonsense}"));
        for line in NONSENSE.map(str::to_owned).into_iter().chain(mangled).chain([real.to_owned()])
        {
            trial.steps.push(line.clone());
            if table.playthrough().would_accept(text::clean_line(&line).trim()).is_err() {
                drop(table.play(&line));
            }
            trial.steps.pop();
        }
        expect_same("refused commands changed the game", state, &portrait(&table)?)?;
        if let Some(command) = game.moves.get(made) {
            play(trial, &mut table, command)?;
        }
    }
    Ok(())
}

/// Replays the stored moves, then undoes them all and redoes them all.
pub(super) fn travel<G: Game>(trial: &mut Trial, game: &Reference) -> Result<(), Fault> {
    let mut table = Headless::<G>::start(trial.setup.clone())?;
    for command in &game.moves {
        play(trial, &mut table, command)?;
    }
    replay(&table)?;

    let mut states = vec![portrait(&table)?];
    while table.playthrough().save.moves > 0 {
        trial.steps.push("/undo".to_owned());
        table.undo()?;
        states.push(portrait(&table)?);
    }
    let mut earlier = game.seen.iter().rev().map(|(state, _)| state);
    if !states.iter().all(|state| earlier.any(|seen| seen == state)) {
        return Err("undo reached a state that the game was never in".into());
    }
    for state in states.iter().rev().skip(1) {
        trial.steps.push("/redo".to_owned());
        table.redo()?;
        expect_same("redo differs", state, &portrait(&table)?)?;
    }
    Ok(())
}

/// Checks the stored moves unseen, and then piece by piece as a viewer would see them.
pub(super) fn replay<G: Game>(table: &Headless<G>) -> Result<(), Fault> {
    let game = table.playthrough();
    let entries: Vec<_> = game.moves().cloned().collect();
    verify(game, &entries).map_err(|mismatch| mismatch.to_string())?;
    let context = ScreenContext { replay: true, ..ScreenContext::default() };
    let stage = |game| Stage::game(game, table.stage.controls.clone(), context);
    let mut replay = Replay::new(game.dyn_game(), game.snapshot(), entries, stage)?;
    while let Some(dwell) =
        replay.step().map_err(|mismatch| format!("once unfolded, {mismatch}"))?
    {
        replay.stage.advance(dwell);
    }
    Ok(())
}
