//! The rules' only window on the world.

use std::{any::Any, collections::BTreeMap, sync::Arc};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};

use crate::{
    Dice, Refusal, Remark, Shelf, Sound, Tone,
    engine::{MemoryShelf, ShelfStore},
};

/// A recording of a move's answers is read only up to this size, since that takes many times as much.
const LARGEST_ANSWERS: usize = 4 << 20;

/// Something only the launcher can do, for a parser that hears the player ask for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Take back one step.
    Undo,
    /// Play again the step last taken back.
    Redo,
    /// Keep a copy of the game under this name. If it is empty, one is asked for or chosen.
    Save(String),
    /// Go on from the copy with this name, in a new slot. If the name is empty, the player
    /// picks one or, in a line mode, gets the last one made.
    Restore(String),
    /// Start again with the same options, in a new slot.
    NewGame,
    /// Start again with just these options, each a key and a value, in a new slot.
    NewGameWith(Vec<(String, String)>),
    /// Save and leave.
    Leave,
    /// Show the help.
    Help,
    /// Write a file for the player: a suggested name, and the contents. No file is replaced unasked.
    WriteFile(String, Vec<u8>),
}

/// Gives a move its dice, and takes its words, sounds and cues.
///
/// ```
/// # use diskette_shared::{Host, Tone};
/// # let host = &mut Host::detached(1);
/// let damage = host.dice("fight").roll(6);
/// host.say_as(Tone::Bad, format!("The troll hits you for {damage}."));
/// ```
pub struct Host {
    seed: u64,
    positions: BTreeMap<String, u64>,
    rolled: BTreeMap<&'static str, Dice>,
    /// What the shelf answered when this move was first made, if it is being made again.
    recorded: Option<std::vec::IntoIter<Value>>,
    pub(crate) shelf: Shelf,
    answers: Vec<Value>,
    pub(crate) output: Output,
    pub(crate) same_step: bool,
    pub(crate) no_move: bool,
    pub(crate) question: Option<String>,
    pub(crate) is_idle: bool,
    pub(crate) weight: u32,
}

/// All that a command gave out, beside the new state.
#[derive(Default)]
pub(crate) struct Output {
    pub said: Vec<Remark>,
    pub sounds: Vec<Sound>,
    pub cues: Vec<Box<dyn Any + Send>>,
    pub requests: Vec<Request>,
}

impl Host {
    pub(crate) fn new(
        seed: u64,
        positions: BTreeMap<String, u64>,
        store: Arc<dyn ShelfStore>,
    ) -> Self {
        Self {
            seed,
            positions,
            rolled: BTreeMap::new(),
            recorded: None,
            shelf: Shelf::new(store),
            answers: Vec::new(),
            output: Output::default(),
            same_step: false,
            no_move: false,
            question: None,
            is_idle: false,
            weight: 1,
        }
    }

    /// A host with an empty shelf that belongs to no playthrough, for unit tests and searches
    /// that call the rules directly.
    pub fn detached(seed: u64) -> Self {
        Self::new(seed, BTreeMap::new(), Arc::new(MemoryShelf::default()))
    }

    /// The stream of chance with this name. Rolling one stream never disturbs another, so give
    /// each concern its own: then a new flourish of wording cannot change who wins a fight.
    pub fn dice(&mut self, stream: &'static str) -> &mut Dice {
        self.rolled.entry(stream).or_insert_with(|| {
            Dice::resume(self.seed, stream, self.positions.get(stream).copied().unwrap_or(0))
        })
    }

    /// Tells the player one paragraph.
    pub fn say(&mut self, text: impl AsRef<str>) {
        self.say_as(Tone::Plain, text);
    }

    /// Tells the player one paragraph in a particular voice.
    pub fn say_as(&mut self, tone: Tone, text: impl AsRef<str>) {
        self.output.said.push(Remark::new(tone, text.as_ref()));
    }

    /// All that has been said through this host.
    pub fn said(&self) -> &[Remark] {
        &self.output.said
    }

    /// Plays a sound at once. One that belongs to an animation is better played by the screen.
    pub fn sound(&mut self, sound: Sound) {
        self.output.sounds.push(sound);
    }

    /// Tells the screen what happened, in a type of the game's own, so that it can show it slowly.
    /// The screen reads it from [`Moved::cues`](crate::Moved::cues).
    pub fn cue(&mut self, cue: impl Any + Send) {
        self.output.cues.push(Box::new(cue));
    }

    /// Makes this move part of the step before it, so that undo takes both back together.
    pub fn same_step(&mut self) {
        self.same_step = true;
    }

    /// Says that only time passed in this move: the player did nothing, and nothing befell them. On a
    /// screen, such moves are saved as a few bytes each, and the whole state only every 30 seconds.
    pub fn idle(&mut self) {
        self.is_idle = true;
    }

    /// Says that this move was as much work as so many ordinary ones. Undo plays moves again from the
    /// last checkpoint, and this brings the next checkpoint nearer.
    pub fn weigh(&mut self, moves: u32) {
        self.weight = moves.max(1);
    }

    /// Marks this command as only a question, such as "look". The answer is shown, but any change
    /// to the state is dropped, and nothing is stored or can be undone.
    pub fn no_move(&mut self) {
        self.no_move = true;
    }

    /// Says that this move deserves a question first, such as "That door is deadly. Go through?"
    ///
    /// Go on and make the move. If a person is there to ask, the launcher drops the result, and makes
    /// the move again only if they say yes. A program, a pipe and a replay are never asked.
    pub fn ask_first(&mut self, question: impl AsRef<str>) {
        self.question.get_or_insert_with(|| crate::text::clean_line(question.as_ref()));
    }

    /// Passes a request on to the launcher. A command that makes one is [no move](Self::no_move).
    pub fn request(&mut self, request: Request) {
        self.no_move();
        self.output.requests.push(request);
    }

    /// Reads or writes the shelf, which outlives the playthrough and may change at any time.
    ///
    /// The closure's result is stored with the move; redo and replay use that record and skip the
    /// closure. So keep the result small, change no state inside the closure, and take any chance
    /// from the dice that it is handed. Undo does not put the shelf back.
    ///
    /// ```
    /// # use diskette_shared::{Host, Refusal};
    /// # let host = &mut Host::detached(1);
    /// let visits = host.consult(|shelf, _dice| {
    ///     let visits = shelf.note::<u32>("visits")?.unwrap_or(0) + 1;
    ///     shelf.set_note("visits", &visits)?;
    ///     Ok(visits)
    /// })?;
    /// assert_eq!(visits, 1);
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn consult<T: Serialize + DeserializeOwned>(
        &mut self,
        ask: impl FnOnce(&mut Shelf, &mut Dice) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        // Drawn even when the closure is skipped, so that the dice stand the same either way.
        let roll = self.dice("shelf").any();
        if let Some(recorded) = &mut self.recorded {
            let answer = recorded.next().map(serde_json::from_value::<Result<T, String>>);
            return match answer {
                Some(Ok(answer)) => answer.map_err(Refusal::from),
                _ => Err("The recording does not say what the shelf held.".into()),
            };
        }
        let answer = ask(&mut self.shelf, &mut Dice::new(roll));
        let record = serde_json::to_value(answer.as_ref().map_err(ToString::to_string));
        self.answers
            .push(record.map_err(|why| format!("The shelf's answer cannot be kept: {why}"))?);
        answer
    }

    /// Makes the shelf give the answers that it gave when the move was first made.
    pub(crate) fn answer_from(&mut self, recording: Option<&RawValue>) {
        let recording = recording.map(RawValue::get).filter(|json| json.len() <= LARGEST_ANSWERS);
        let answers = serde_json::from_str::<Vec<Value>>(recording.unwrap_or("[]"));
        self.recorded = Some(answers.unwrap_or_default().into_iter());
    }

    /// The recording of what the shelf has answered, if it was asked.
    pub(crate) fn answers(&self) -> Result<Option<Arc<RawValue>>, Refusal> {
        if self.answers.is_empty() {
            return Ok(None);
        }
        let json = serde_json::value::to_raw_value(&self.answers).map_err(|why| why.to_string())?;
        Ok(Some(json.into()))
    }

    /// Where every stream stands now.
    pub(crate) fn take_positions(&mut self) -> BTreeMap<String, u64> {
        let mut positions = std::mem::take(&mut self.positions);
        for (stream, dice) in self.rolled.iter().filter(|(_, dice)| dice.position() > 0) {
            positions.insert((*stream).to_owned(), dice.position());
        }
        positions
    }
}
