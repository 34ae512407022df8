//! One game being played: the only place where a game's state changes.

mod transcript;
mod travel;

use std::{any::Any, collections::BTreeMap, hash::Hasher, sync::Arc};

use serde_json::{Value, value::RawValue};

use self::transcript::Transcript;
use super::{
    Archive, Card, Cartridge, Checkpoint, Entry, FORMAT, Save, Store, Tune,
    cartridge::{Face, Rules},
    history::History,
    use_shelf,
};
use crate::{Host, Refusal, Remark, Request, Setup, Tone, rules::host::Effects, text};

/// The longest command that a game is asked to read, in bytes.
const LONGEST_COMMAND: usize = 4000;
/// How many remarks a save keeps.
const SAVED_REMARKS: usize = 60;
/// How many moves lie between checkpoints, and so the most that an undo must play again.
const CHECKPOINT_EVERY: u32 = 32;
const CHECKPOINT_EVERY_IN_REAL_TIME: u32 = 400;

pub struct Playthrough {
    cartridge: Cartridge,
    store: Arc<dyn Store>,
    rules: Box<dyn Rules>,
    /// Always current, but for its narration, which [`Playthrough::snapshot`] fills in. The
    /// launcher keeps its marks and times here.
    pub save: Save,
    transcript: Transcript,
    history: History,
    /// How many more moves may be made before a checkpoint is due.
    until_checkpoint: u32,
    changed: bool,
}

/// A command that was accepted.
pub struct Played {
    pub(super) command: String,
    /// The state that it replaced, unless it was no move.
    pub(super) before: Option<Box<dyn Rules>>,
    pub(super) effects: Effects,
}

impl Played {
    pub fn said(&self) -> &[Remark] {
        &self.effects.said
    }

    pub fn requests(&self) -> &[Request] {
        &self.effects.requests
    }

    pub fn tunes(&self) -> impl Iterator<Item = Tune> {
        self.effects.sounds.iter().map(|sound| sound.tune())
    }
}

impl Playthrough {
    pub fn start(
        cartridge: Cartridge,
        setup: Setup,
        store: Arc<dyn Store>,
    ) -> Result<Self, Refusal> {
        let card = cartridge.card;
        let setup = setup.checked(card)?;
        let mut host = Host::new(setup.seed(), BTreeMap::new(), Arc::clone(&store), None);
        let rules = (cartridge.start)(&setup, &mut host)?;
        let save = Save {
            format: FORMAT,
            game: card.id.to_owned(),
            save_version: card.save_version,
            rules_version: card.rules_version,
            id: String::new(),
            seed: setup.seed(),
            options: setup.given,
            daily: None,
            ironman: false,
            assisted: false,
            recorded: false,
            status: rules.standing(),
            moves: 0,
            started_at: 0,
            saved_at: 0,
            seconds_played: 0,
            history_bytes: 0,
            dice: host.take_positions(),
            narration: host.effects.said,
            state: rules.to_json()?,
            seal: None,
        };
        host.shelf.commit()?;
        Ok(Self { changed: true, ..Self::assemble(cartridge, store, rules, save) })
    }

    /// Goes on from a snapshot. No move is played again, so a changed rule cannot cost the game.
    pub fn resume(
        cartridge: Cartridge,
        mut save: Save,
        store: Arc<dyn Store>,
    ) -> Result<Self, Refusal> {
        let card = cartridge.card;
        if save.game != card.id {
            return Err(format!("it is a save of \"{}\", not of {}", save.game, card.title).into());
        }
        let rules = (cartridge.load)(save.save_version, &save.state)?;
        (save.state, save.seal) = (rules.to_json()?, None);
        save.status = rules.standing();
        (save.save_version, save.rules_version) = (card.save_version, card.rules_version);
        Ok(Self::assemble(cartridge, store, rules, save))
    }

    /// Opens a save only to look at it, with an empty shelf.
    pub fn inspect(cartridge: Cartridge, save: Save) -> Result<Self, Refusal> {
        Self::resume(cartridge, save, Arc::new(super::MemoryStore::default()))
    }

    fn assemble(
        cartridge: Cartridge,
        store: Arc<dyn Store>,
        rules: Box<dyn Rules>,
        mut save: Save,
    ) -> Self {
        let transcript = Transcript::of(std::mem::take(&mut save.narration), save.moves);
        // The first move after opening carries a checkpoint, so that undoing it never depends on
        // the health of the older moves or on the rules that they were made under.
        let (history, until_checkpoint) = (History::default(), 0);
        Self {
            cartridge,
            store,
            rules,
            save,
            transcript,
            history,
            until_checkpoint,
            changed: false,
        }
    }

    /// Gives the playthrough its earlier moves, in memory.
    #[must_use]
    pub fn with_moves(self, entries: Vec<Entry>) -> Self {
        Self { history: History::holding(entries), changed: true, ..self }
    }

    /// Tells the playthrough where to find the moves that are not in memory.
    pub fn set_archive(&mut self, archive: Box<dyn Archive>) {
        self.history.archive = Some(archive);
    }

    /// The move that the game wants made as it is reopened, if any.
    pub fn move_on_resuming(&self) -> Option<String> {
        use_shelf(&self.store, |shelf| Ok(self.rules.resumed(shelf))).ok().flatten()
    }

    /// Makes a move, or changes nothing but the transcript.
    pub fn play(&mut self, line: &str) -> Result<Played, Refusal> {
        let played = self.record(line);
        match &played {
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
        self.attempt(command, None).map(drop)
    }

    fn attempt(
        &self,
        command: &str,
        recorded: Option<Vec<Value>>,
    ) -> Result<(Box<dyn Rules>, Host), Refusal> {
        let mut host =
            Host::new(self.save.seed, self.save.dice.clone(), Arc::clone(&self.store), recorded);
        let mut rules = self.rules.duplicate();
        rules.apply(command, &mut host)?;
        Ok((rules, host))
    }

    fn record(&mut self, line: &str) -> Result<Played, Refusal> {
        let command = tidy(line)?;
        let (rules, mut host) = self.attempt(&command, None)?;
        if host.no_move {
            return Ok(Played { command, before: None, effects: host.effects });
        }
        let (state, status, dice) = (rules.to_json()?, rules.standing(), host.take_positions());
        host.shelf.commit()?;

        let mut entry = Entry {
            n: self.save.moves + 1,
            command: command.clone(),
            same_step: host.same_step,
            shelf: host.answers,
            digest: digest(self.save.seed, &dice, &state),
            before: (self.until_checkpoint == 0).then(|| self.checkpoint()),
        };
        self.until_checkpoint =
            self.until_checkpoint.checked_sub(1).unwrap_or(self.checkpoint_spacing());
        entry = self.merged(&entry).unwrap_or(entry);
        self.save.moves = entry.n;
        self.history.put(entry);
        (self.save.state, self.save.status, self.save.dice) = (state, status, dice);
        self.changed = true;
        let before = Some(std::mem::replace(&mut self.rules, rules));
        Ok(Played { command, before, effects: host.effects })
    }

    /// The last stored move with `later` folded into it, if the game can do that.
    fn merged(&self, later: &Entry) -> Option<Entry> {
        let earlier = self.history.held(self.save.moves)?;
        let plain = later.before.is_none() && later.shelf.is_empty() && earlier.shelf.is_empty();
        let command = (later.same_step && plain)
            .then(|| (self.cartridge.merge)(&earlier.command, &later.command))??;
        Some(Entry { command, digest: later.digest, ..earlier.clone() })
    }

    fn checkpoint_spacing(&self) -> u32 {
        if self.card().real_time { CHECKPOINT_EVERY_IN_REAL_TIME } else { CHECKPOINT_EVERY }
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

    /// The envelope as it stands.
    pub fn snapshot(&self) -> Save {
        let recent = self.transcript().len().saturating_sub(SAVED_REMARKS);
        Save { narration: self.transcript()[recent..].to_vec(), ..self.save.clone() }
    }

    /// If anything has changed since the last call, the moves that are new since then.
    pub fn take_changes(&mut self) -> Option<Vec<Entry>> {
        std::mem::take(&mut self.changed).then(|| self.history.take_unsaved())
    }

    /// The moves in memory that led here. Without an archive, that is all of them.
    pub fn moves(&self) -> impl Iterator<Item = &Entry> {
        self.history.window().take_while(|entry| entry.n <= self.save.moves)
    }

    pub fn transcript(&self) -> &[Remark] {
        self.transcript.remarks()
    }

    /// The answer to the last command, or the opening words.
    pub fn latest_words(&self) -> &[Remark] {
        let command = self.transcript().iter().rposition(|remark| remark.tone() == Tone::Command);
        &self.transcript()[command.map_or(0, |command| command + 1)..]
    }

    pub fn card(&self) -> &'static Card {
        self.cartridge.card
    }

    pub fn cartridge(&self) -> Cartridge {
        self.cartridge
    }

    pub fn store(&self) -> Arc<dyn Store> {
        Arc::clone(&self.store)
    }

    pub fn observe(&self) -> Result<Box<RawValue>, Refusal> {
        self.rules.observed()
    }

    pub fn choices(&self) -> Vec<String> {
        self.rules.offered()
    }

    pub fn describe(&self) -> String {
        self.rules.described()
    }

    pub fn recap(&self) -> String {
        self.rules.recapped()
    }

    pub(crate) fn game(&self) -> &dyn Any {
        self.rules.as_ref()
    }

    pub(super) fn face(&self) -> Box<dyn Face> {
        self.rules.face()
    }

    /// Puts another state in place, for a test. The moves so far did not lead to it, so they go.
    pub(crate) fn arrange(&mut self, rules: Box<dyn Rules>) -> Result<(), Refusal> {
        (self.save.state, self.save.status) = (rules.to_json()?, rules.standing());
        (self.rules, self.history, self.until_checkpoint) = (rules, History::default(), 0);
        Ok(())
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
