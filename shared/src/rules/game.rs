//! The one trait that every game implements.

use std::time::Duration;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{Host, Import, Info, Refusal, Screen, Setup, Shelf, Status};

/// The rules and the state of one playthrough: all that is saved.
///
/// The same seed and the same moves must give the same game on every machine. So take chance from
/// [`Host::dice`] only, and keep clocks, files, floating point and `HashMap` order out of the
/// rules. [`kit::check`](crate::kit::check) tests this. The [crate's front page](crate) has a
/// whole example.
pub trait Game: Clone + Send + Serialize + DeserializeOwned + 'static {
    /// What the menu, the help and the command line know of the game without starting it.
    const INFO: Info;

    /// How the game looks. A text game names the stock [`Console`](crate::Console).
    type Screen: Screen<Self>;

    /// Begins a playthrough. Unknown options have been refused already.
    fn start(setup: &Setup, host: &mut Host) -> Result<Self, Refusal>;

    /// Makes one move. `command` is trimmed, and is otherwise whatever the player typed.
    ///
    /// This runs on a clone. A refusal discards the clone with its dice, words and shelf writes,
    /// so it is safe to refuse half-way. It is also called once the game is finished, so that a
    /// parser can still hear "undo"; refuse what no longer makes sense.
    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal>;

    /// Where the playthrough stands. Called after every move.
    fn status(&self) -> Status;

    /// What the player may know, and nothing hidden: the `state` object of `--json`.
    ///
    /// `json!({ "gold": self.gold })` will do. A struct of its own is quicker for a large one.
    fn observe(&self) -> impl Serialize {
        serde_json::Map::new()
    }

    /// Commands that make progress now, each accepted as it stands.
    ///
    /// Where the answer is a number or free text, list some valid ones, so that a program that
    /// only picks from the list can reach the end. Leave out resigning and the launcher's words.
    fn choices(&self) -> Vec<String> {
        Vec::new()
    }

    /// What a screen shows in its panels, told in words. Line modes add it after every move.
    fn describe(&self) -> String {
        String::new()
    }

    /// A board or a map in a few lines of fixed-width text, of up to 32 columns, for a player who
    /// reads the prose on a phone. It is never read aloud, so it must tell nothing that words cannot.
    fn sketch(&self) -> String {
        String::new()
    }

    /// What a player who has just resumed, undone or redone needs to hear to go on.
    fn recap(&self) -> String {
        self.describe()
    }

    /// Checks a state that was loaded from a file, before any other method sees it.
    ///
    /// Refuse whatever would make a method panic, such as a room number past the last room.
    fn check(&self) -> Result<(), Refusal> {
        Ok(())
    }

    /// Turns a state saved under [save version](Info::save_version) `from` into the next
    /// version's. It is called once for each step between the file's version and today's.
    fn upgrade(from: u32, state: Value) -> Result<Value, Refusal> {
        let _ = from;
        Ok(state)
    }

    /// A move to be made as a saved playthrough is opened, if the shelf now calls for one.
    fn resume(&self, shelf: &mut Shelf) -> Option<String> {
        let _ = shelf;
        None
    }

    /// One move that does exactly what these two do, so that a long walk is stored as one line.
    ///
    /// Asked only when the later move called [`Host::same_step`] and neither used the shelf.
    fn merge(earlier: &str, later: &str) -> Option<String> {
        let _ = (earlier, later);
        None
    }

    /// How a replay shows a stored move: as these moves, each followed by its wait.
    ///
    /// Together they must do exactly what `command` does. A real-time game cuts a merged move back
    /// into frames here.
    fn unfold(command: &str) -> Vec<(String, Duration)> {
        vec![(command.to_owned(), Duration::from_millis(600))]
    }

    /// A screen that needs no playthrough, such as a setup page, an editor or a journal.
    ///
    /// If there is one, the menu opens it in place of starting a new game, and it starts the game
    /// with [`Ui::new_game_with`](crate::Ui::new_game_with).
    fn lobby() -> Option<Box<dyn Screen<()>>> {
        None
    }

    /// The lines that `packs list` prints.
    fn list_packs(shelf: &mut Shelf) -> Result<Vec<String>, Refusal> {
        let _ = shelf;
        Err(no_packs::<Self>())
    }

    /// Takes in a file for `packs import`, and returns the report to print.
    fn import_pack(import: &Import, shelf: &mut Shelf) -> Result<String, Refusal> {
        let _ = (import, shelf);
        Err(no_packs::<Self>())
    }

    /// The text that `packs export` prints.
    fn export_pack(name: &str, shelf: &mut Shelf) -> Result<String, Refusal> {
        let _ = (name, shelf);
        Err(no_packs::<Self>())
    }
}

fn no_packs<G: Game>() -> Refusal {
    format!("{} has no packs.", G::INFO.title()).into()
}
