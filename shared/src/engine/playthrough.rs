//! One game being played: the only place where a game's state changes.

mod retell;
mod salvage;
mod transcript;
mod travel;

use std::{any::Any, collections::BTreeMap, hash::Hasher, sync::Arc};

use serde_json::value::RawValue;

use self::transcript::Transcript;
use super::{
    Archive, Checkpoint, Command, DynGame, Entry, MemoryShelf, Save, ShelfStore,
    dyn_game::{DynRules, DynScreen},
    history::History,
    use_shelf,
};
use crate::{Host, Info, Refusal, Remark, Setup, Tone, rules::host::Output, text};

/// The longest command that a game is asked to read, in bytes.
const LONGEST_COMMAND: usize = 4000;
/// How many remarks a save keeps.
const SAVED_REMARKS: usize = 60;
/// How many moves, by their [weight](Host::weigh), lie between checkpoints, and so the most that an undo must play again.
const CHECKPOINT_EVERY: u32 = 32;
const CHECKPOINT_EVERY_IN_REAL_TIME: u32 = 400;

/// A game's state, dice, transcript and history. A move runs on a copy of the state, so one that is
/// refused leaves no trace.
pub struct Playthrough {
    dyn_game: DynGame,
    store: Arc<dyn ShelfStore>,
    rules: Box<dyn DynRules>,
    /// Always current, but for its narration, which [`Playthrough::snapshot`] fills in. The
    /// launcher keeps its marks and times here.
    pub save: Save,
    transcript: Transcript,
    history: History,
    /// How many more moves may be made before a checkpoint is due.
    until_checkpoint: u32,
    changed: Change,
    /// Whether a move is refused if its result fails the game's own check.
    checks_moves: bool,
}

/// How much has happened since the game was last handed over to be saved.
#[derive(PartialEq, Eq)]
enum Change {
    None,
    /// Only these [idle](Host::idle) moves.
    Idle(Vec<String>),
    Real,
}

impl Change {
    fn add(&mut self, command: &str, is_idle: bool) {
        match self {
            Self::None if is_idle => *self = Self::Idle(vec![command.to_owned()]),
            Self::Idle(commands) if is_idle => commands.push(command.to_owned()),
            _ => *self = Self::Real,
        }
    }
}

/// A command that was accepted.
pub struct Played {
    pub(super) command: String,
    /// The state that it replaced, unless it was no move.
    pub(super) before: Option<Box<dyn DynRules>>,
    pub(super) output: Output,
    /// What the player must be asked before it is made. If there is a question, nothing has changed.
    pub question: Option<String>,
}

/// How a move is to be made.
enum Manner {
    AtOnce,
    /// Not if the game has a question about it.
    Carefully,
    /// With the answers that the shelf once gave.
    Retold(Option<Arc<RawValue>>),
}

impl Played {
    fn new(command: String, before: Option<Box<dyn DynRules>>, output: Output) -> Self {
        Self { command, before, output, question: None }
    }

    /// What the rules said.
    pub fn said(&self) -> &[Remark] {
        &self.output.said
    }

    /// What the rules asked of the launcher.
    pub fn commands(&self) -> impl Iterator<Item = Command> {
        self.output.requests.iter().cloned().map(Command::from)
    }
}

impl Playthrough {
    /// Deals a new game.
    pub fn start(
        dyn_game: DynGame,
        setup: Setup,
        store: Arc<dyn ShelfStore>,
    ) -> Result<Self, Refusal> {
        let info = dyn_game.info;
        let setup = setup.checked(info)?;
        let mut host = Host::new(setup.seed(), BTreeMap::new(), Arc::clone(&store));
        let rules = (dyn_game.start)(&setup, &mut host)?;
        let start = Checkpoint {
            save_version: info.save_version,
            rules_version: info.rules_version,
            dice: host.take_positions(),
            narration: host.output.said,
            state: rules.to_json()?,
        };
        let save = Save::at_the_start(info, setup.seed(), setup.given, rules.status(), start);
        host.shelf.commit()?;
        Ok(Self { changed: Change::Real, ..Self::assemble(dyn_game, store, rules, save) })
    }

    /// Goes on from a snapshot. No move is played again, so a changed rule cannot cost the game.
    pub fn resume(
        dyn_game: DynGame,
        mut save: Save,
        store: Arc<dyn ShelfStore>,
    ) -> Result<Self, Refusal> {
        let info = dyn_game.info;
        let rules = dyn_game.open(&save)?;
        save.state = rules.to_json()?;
        save.seal = None;
        save.status = rules.status();
        save.save_version = info.save_version;
        save.rules_version = info.rules_version;
        Ok(Self::assemble(dyn_game, store, rules, save))
    }

    /// Opens a save only to look at it, with an empty shelf.
    pub fn inspect(dyn_game: DynGame, save: Save) -> Result<Self, Refusal> {
        Self::resume(dyn_game, save, Arc::new(MemoryShelf::default()))
    }

    fn assemble(
        dyn_game: DynGame,
        store: Arc<dyn ShelfStore>,
        rules: Box<dyn DynRules>,
        mut save: Save,
    ) -> Self {
        let transcript = Transcript::of(std::mem::take(&mut save.narration), save.moves);
        Self {
            dyn_game,
            store,
            rules,
            save,
            transcript,
            history: History::default(),
            // The first move after opening carries a checkpoint, so that undoing it never depends
            // on the health of the older moves or on the rules that they were made under.
            until_checkpoint: 0,
            changed: Change::None,
            checks_moves: false,
        }
    }

    /// From now on, refuses a move whose result the game would not load.
    pub fn check_moves(&mut self) {
        self.checks_moves = true;
    }

    /// Gives the playthrough its earlier moves, in memory.
    #[must_use]
    pub fn with_moves(self, entries: Vec<Entry>) -> Self {
        Self { history: History::holding(entries), changed: Change::Real, ..self }
    }

    /// Tells the playthrough where to find the moves that are not in memory.
    pub fn set_archive(&mut self, archive: Box<dyn Archive>) {
        self.history.archive = Some(archive);
    }

    /// The move that the game wants made as it is reopened, if any.
    pub fn move_on_resuming(&self) -> Option<String> {
        use_shelf(&self.store, |shelf| Ok(self.rules.resume(shelf))).ok().flatten()
    }

    /// Makes a move, or changes nothing but the transcript.
    pub fn play(&mut self, line: &str) -> Result<Played, Refusal> {
        self.play_in(Manner::AtOnce, line)
    }

    /// Like [`play`](Self::play), unless the game has a [question](Played::question) about the move.
    pub fn play_carefully(&mut self, line: &str) -> Result<Played, Refusal> {
        self.play_in(Manner::Carefully, line)
    }

    /// Like [`play_carefully`](Self::play_carefully), but the transcript shows the line even if the
    /// game says nothing to it.
    pub fn play_typed(&mut self, line: &str) -> Result<Played, Refusal> {
        let played = self.play_carefully(line)?;
        if played.question.is_none() && played.said().is_empty() {
            self.transcript.add_with_echo(&played.command, &[], self.save.moves);
        }
        Ok(played)
    }

    fn play_in(&mut self, manner: Manner, line: &str) -> Result<Played, Refusal> {
        let played = self.record(manner, line);
        match &played {
            Ok(Played { question: Some(_), .. }) => {}
            Ok(played) => self.transcript.add(&played.command, played.said(), self.save.moves),
            Err(why) => self.refuse(line, why),
        }
        played
    }

    /// Puts a line and its refusal into the transcript.
    pub fn refuse(&mut self, line: &str, why: &Refusal) {
        self.transcript.add(line, &[Remark::new(Tone::Aside, &why.to_string())], self.save.moves);
    }

    /// Whether a command would be accepted. Nothing changes, not even the shelf.
    pub fn would_accept(&self, command: &str) -> Result<(), Refusal> {
        self.attempt(command, &mut self.host()).map(drop)
    }

    fn host(&self) -> Host {
        Host::new(self.save.seed, self.save.dice.clone(), self.store())
    }

    /// Plays a command on a copy of the state, and returns the copy.
    fn attempt(&self, command: &str, host: &mut Host) -> Result<Box<dyn DynRules>, Refusal> {
        let mut rules = self.rules.duplicate();
        rules.play(command, host)?;
        Ok(rules)
    }

    fn record(&mut self, manner: Manner, line: &str) -> Result<Played, Refusal> {
        let command = tidy(line)?;
        let mut host = self.host();
        if let Manner::Retold(answers) = &manner {
            host.answer_from(answers.as_deref());
        }
        let rules = self.attempt(&command, &mut host)?;
        if host.question.is_some() && matches!(manner, Manner::Carefully) {
            let unmade = Played::new(command, None, Output::default());
            return Ok(Played { question: host.question, ..unmade });
        }
        if host.no_move {
            return Ok(Played::new(command, None, host.output));
        }
        if self.checks_moves
            && let Err(why) = rules.check()
        {
            let title = self.info().title;
            return Err(format!(
                "That move is not made: {title} has a bug, and could not load the result ({why})."
            )
            .into());
        }
        let state = rules.to_json()?;
        let status = rules.status();
        let dice = host.take_positions();
        let mut entry = Entry {
            n: self.save.moves + 1,
            command: command.clone(),
            same_step: host.same_step,
            shelf: if let Manner::Retold(answers) = manner { answers } else { host.answers()? },
            digest: digest(self.save.seed, &dice, &state),
            before: None,
        };
        host.shelf.commit()?;

        if self.until_checkpoint == 0 {
            entry.before = Some(self.checkpoint());
            self.until_checkpoint = self.checkpoint_spacing() + 1;
        }
        self.until_checkpoint = self.until_checkpoint.saturating_sub(host.weight);
        let entry = self.merged(&entry).unwrap_or(entry);
        self.save.moves = entry.n;
        self.save.state = state;
        self.save.status = status;
        self.save.dice = dice;
        self.history.put(entry);
        self.changed.add(&command, host.is_idle);
        let before = Some(std::mem::replace(&mut self.rules, rules));
        Ok(Played::new(command, before, host.output))
    }

    /// The last stored move with `later` folded into it, if the game can do that.
    fn merged(&self, later: &Entry) -> Option<Entry> {
        let earlier = self.history.held(self.save.moves)?;
        let plain = later.before.is_none() && later.shelf.is_none() && earlier.shelf.is_none();
        if !later.same_step || !plain {
            return None;
        }
        let command = (self.dyn_game.merge)(&earlier.command, &later.command)?;
        Some(Entry { command, digest: later.digest, ..earlier.clone() })
    }

    fn checkpoint_spacing(&self) -> u32 {
        if self.info().real_time { CHECKPOINT_EVERY_IN_REAL_TIME } else { CHECKPOINT_EVERY }
    }

    fn checkpoint(&self) -> Arc<Checkpoint> {
        Arc::new(Checkpoint {
            save_version: self.save.save_version,
            rules_version: self.save.rules_version,
            dice: self.save.dice.clone(),
            narration: self.latest_words().to_vec(),
            state: Arc::clone(&self.save.state),
        })
    }

    /// A hash of the seed, the dice and the state.
    pub fn digest(&self) -> u64 {
        digest(self.save.seed, &self.save.dice, &self.save.state)
    }

    /// The envelope as it stands.
    pub fn snapshot(&self) -> Save {
        let recent = self.transcript().len().saturating_sub(SAVED_REMARKS);
        Save { narration: self.transcript()[recent..].to_vec(), ..self.save.clone() }
    }

    /// The moves since the changes were last taken, if all of them were idle.
    pub fn idle_moves(&self) -> Option<Vec<String>> {
        if let Change::Idle(commands) = &self.changed { Some(commands.clone()) } else { None }
    }

    /// If anything has changed since the last call, the moves that are new since then.
    pub fn take_changes(&mut self) -> Option<Vec<Entry>> {
        if self.changed == Change::None {
            return None;
        }
        self.changed = Change::None;
        Some(self.history.take_unsaved())
    }

    /// The moves in memory that led here. Without an archive, that is all of them.
    pub fn moves(&self) -> impl Iterator<Item = &Entry> {
        self.history.window().take_while(|entry| entry.n <= self.save.moves)
    }

    /// What has been said lately, oldest first.
    pub fn transcript(&self) -> &[Remark] {
        self.transcript.remarks()
    }

    /// The answer to the last command, or the opening words.
    pub fn latest_words(&self) -> &[Remark] {
        let command = self.transcript().iter().rposition(|remark| remark.tone() == Tone::Command);
        &self.transcript()[command.map_or(0, |command| command + 1)..]
    }

    pub fn info(&self) -> &'static Info {
        self.dyn_game.info
    }

    pub fn dyn_game(&self) -> DynGame {
        self.dyn_game
    }

    pub fn store(&self) -> Arc<dyn ShelfStore> {
        Arc::clone(&self.store)
    }

    pub fn observe(&self) -> Result<Box<RawValue>, Refusal> {
        self.rules.observe()
    }

    pub fn choices(&self) -> Vec<String> {
        self.rules.choices()
    }

    pub fn describe(&self) -> String {
        self.rules.describe()
    }

    pub fn sketch(&self) -> String {
        self.rules.sketch()
    }

    pub fn recap(&self) -> String {
        self.rules.recap()
    }

    pub(crate) fn game(&self) -> &dyn Any {
        self.rules.as_ref()
    }

    pub(super) fn screen(&self) -> Box<dyn DynScreen> {
        self.rules.screen()
    }

    /// Puts another state in place, for a test. The moves so far did not lead to it, so they go.
    pub(crate) fn arrange(&mut self, rules: Box<dyn DynRules>) -> Result<(), Refusal> {
        self.save.state = rules.to_json()?;
        self.save.status = rules.status();
        self.rules = rules;
        self.forget_moves();
        Ok(())
    }

    /// Makes this the earliest point that undo can reach, on purpose and not through damage.
    pub(crate) fn forget_moves(&mut self) {
        self.history = History::default();
        self.history.forgotten = self.save.moves;
        self.until_checkpoint = 0;
    }
}

/// A typed line as a game may see it.
fn tidy(line: &str) -> Result<String, Refusal> {
    if line.len() > LONGEST_COMMAND {
        return Err("That line is too long to be a command.".into());
    }
    Ok(text::clean_line(line).trim().to_owned())
}

fn digest(seed: u64, dice: &BTreeMap<String, u64>, state: &RawValue) -> u64 {
    let mut hasher = twox_hash::XxHash64::with_seed(seed);
    for (stream, position) in dice {
        hasher.write(stream.as_bytes());
        hasher.write(&position.to_le_bytes());
    }
    hasher.write(state.get().as_bytes());
    hasher.finish()
}
