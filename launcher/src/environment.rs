//! What a session is told of its surroundings, and what it is allowed to do there.

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use diskette_saves::{Quota, Storage};
use diskette_shared::{Import, Key, ratatui::layout::Size};

use crate::{
    failure::{Failure, Guard},
    theme::Colours,
    time::UtcOffset,
};

/// A terminal can claim any size, and each cell costs memory.
const LARGEST: Size = Size::new(2000, 1000);
const LARGEST_FOR_A_GUEST: Size = Size::new(200, 60);
const GUEST_QUOTA: Quota = Quota { slots: 50, packs: 20, pack_kilobytes: 256 };

/// How the player and the session talk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interface {
    /// Keys and clicks in, and a picture out.
    Screen,
    /// Lines in and prose out, as under `--plain`.
    Plain,
    /// Lines in and one JSON object out for each, as under `--json`.
    Json,
}

/// A session's surroundings. It can reach nothing but its storage unless this grants it.
///
/// ```
/// # use diskette::{Colours, Environment, Interface};
/// let environment = Environment::new(7).colours(Colours::Ansi256).with_file_effects();
/// let for_a_screen_reader = environment.interface(Interface::Plain).ascii();
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub struct Environment {
    pub(crate) entropy: u64,
    pub(crate) interface: Interface,
    pub(crate) colours: Colours,
    pub(crate) ascii: bool,
    pub(crate) utc_offset: UtcOffset,
    /// Whether the loudspeaker is in another room than the player.
    pub(crate) remote: bool,
    pub(crate) clipboard: bool,
    pub(crate) attended: bool,
    pub(crate) fine_lines: bool,
    pub(crate) replace_keys: Option<fn(Key) -> Key>,
    pub(crate) site: Option<&'static str>,
    pub(crate) guard: Guard,
    guest: bool,
    programs: bool,
    files: Files,
}

/// How the player's own files are reached.
#[derive(Clone, Copy, Debug)]
pub enum Files {
    NotAtAll,
    /// The driver asks the player, as a browser does.
    ByEffects,
    /// The player types a path.
    ByPath(&'static dyn Paths),
}

/// The file system, as far as a player who types a path needs it.
pub trait Paths: fmt::Debug + Sync {
    /// A path as a person types it, in which `~` is their home folder.
    fn expand(&self, typed: &str) -> PathBuf;
    fn working_folder(&self) -> PathBuf;
    /// A folder's absolute path, if there is such a folder.
    fn folder(&self, path: &Path) -> Option<PathBuf>;
    /// The names in a folder. A folder's own ends with the separator.
    fn names_in(&self, folder: &Path) -> Vec<String>;
    fn is_file(&self, path: &Path) -> bool;
    /// Reads a whole file, or refuses a large one.
    fn read(&self, path: &Path, megabytes: u64) -> Result<Import, Failure>;
    fn write(&self, path: &Path, contents: &[u8]) -> Result<(), Failure>;
    /// Writes in the working folder under the first free name like `name`, and returns that.
    fn write_new(&self, name: &str, contents: &[u8]) -> Result<String, Failure>;
    fn storage(&self, folder: &Path) -> Arc<dyn Storage>;
}

impl Environment {
    /// A screen in true colour, on UTC, with nothing granted. New games take their seeds from
    /// `entropy` and the date, so give each session its own.
    pub fn new(entropy: u64) -> Self {
        Self {
            entropy,
            interface: Interface::Screen,
            colours: Colours::True,
            ascii: false,
            utc_offset: |_| 0,
            remote: false,
            clipboard: false,
            attended: false,
            fine_lines: false,
            replace_keys: None,
            site: None,
            guard: Guard::default(),
            guest: false,
            programs: false,
            files: Files::NotAtAll,
        }
    }

    /// Chooses a line mode in place of the screen.
    pub fn interface(self, interface: Interface) -> Self {
        Self { interface, ..self }
    }

    /// Says how many colours can be shown. The player's settings may say otherwise.
    pub fn colours(self, colours: Colours) -> Self {
        Self { colours, ..self }
    }

    /// Says that only ASCII can be shown.
    pub fn ascii(self) -> Self {
        Self { ascii: true, ..self }
    }

    /// Gives the player's time zone, as their seconds ahead of UTC at a time since 1970.
    pub fn utc_offset(self, utc_offset: fn(Duration) -> i32) -> Self {
        Self { utc_offset, ..self }
    }

    /// Lets the player keep other programs on the menu, and promises to answer
    /// [`Effect::Run`](crate::Effect::Run).
    pub fn with_programs(self) -> Self {
        Self { programs: true, ..self }
    }

    /// Lets the player import and export, and promises to answer
    /// [`Effect::PickFile`](crate::Effect::PickFile) and [`Effect::SaveFile`](crate::Effect::SaveFile).
    pub fn with_file_effects(self) -> Self {
        Self { files: Files::ByEffects, ..self }
    }

    /// Lets the player copy results and codes, and promises to answer
    /// [`Effect::Copy`](crate::Effect::Copy).
    pub fn with_clipboard(self) -> Self {
        Self { clipboard: true, ..self }
    }

    /// Promises to draw the session's [`fine_picture`](crate::Session::fine_picture) over its cells.
    pub fn with_fine_lines(self) -> Self {
        Self { fine_lines: true, ..self }
    }

    /// Moves default keys that the driver needs for itself, as a browser needs F5. Each is passed
    /// through `replace`, and the bottom line and the help then name the new one.
    pub fn replace_keys(self, replace: fn(Key) -> Key) -> Self {
        Self { replace_keys: Some(replace), ..self }
    }

    /// Says that a person types the lines of [`Interface::Plain`], and so can be asked before a fatal
    /// slip. On a screen they always are, and in JSON never.
    pub fn attended(self) -> Self {
        Self { attended: true, ..self }
    }

    /// Gives codes as links to this address, unless the player's settings name another.
    pub fn site(self, address: &'static str) -> Self {
        Self { site: Some(address), ..self }
    }

    pub(crate) fn with_files(self, paths: &'static dyn Paths) -> Self {
        Self { files: Files::ByPath(paths), ..self }
    }

    /// Makes the player a stranger on a shared machine. Whatever else is granted, they get no
    /// programs and no files, a picture of at most 200x60, and for each game at most 50 slots and
    /// 20 packs of 256 KB.
    pub fn guest(self) -> Self {
        Self { guest: true, guard: Guard::default(), ..self }
    }

    pub(crate) fn is_guest(&self) -> bool {
        self.guest
    }

    pub(crate) fn allows_programs(&self) -> bool {
        self.programs && !self.guest
    }

    pub(crate) fn files(&self) -> Files {
        if self.guest { Files::NotAtAll } else { self.files }
    }

    pub(crate) fn paths(&self) -> Option<&'static dyn Paths> {
        match self.files() {
            Files::ByPath(paths) => Some(paths),
            Files::NotAtAll | Files::ByEffects => None,
        }
    }

    pub(crate) fn quota(&self) -> Option<Quota> {
        if self.guest { Some(GUEST_QUOTA) } else { None }
    }

    /// As much of a size as is drawn on.
    pub(crate) fn clamp(&self, size: Size) -> Size {
        let largest = if self.guest { LARGEST_FOR_A_GUEST } else { LARGEST };
        Size::new(size.width.min(largest.width), size.height.min(largest.height))
    }
}
