//! The editor's dealings with whole packs: opening, creating, saving and importing them.

use diskette_shared::{
    Import, Refusal, Ui,
    widgets::{Page, Prompt},
};

use super::{Deed, Draft, Editor, Mode, PackList};
use crate::packs::{self, Arrival, Listing, Pack, Place};

/// How the importer's messages name a setting. The editor has a prompt for them instead.
const FLAG: &str = "--set ";

/// What can be said about a list that was misread.
pub const SETTINGS: &str = "Say how to read the list, as in category=Films, columns=puzzle,category, \
                            delimiter=none, header=no or alphabet=german.";

/// Something that takes the present pack off the desk.
#[derive(Clone, Copy)]
pub enum Errand {
    Close,
    Open,
    New,
    Import,
}

/// A pack that needs a name to be written under.
pub enum Filing {
    Save,
    New,
    Import(Box<Arrival>, Import),
}

/// What a typed line is for.
pub enum Line {
    Find,
    Name(Filing),
    /// The settings that say how to read a list.
    Settings(Import),
}

impl Line {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Find => "Find",
            Self::Name(Filing::Save) => "Save as",
            Self::Name(Filing::New) => "New pack",
            Self::Name(Filing::Import(..)) | Self::Settings(_) => "Import",
        }
    }
}

impl Editor {
    /// Runs an errand, but asks first if it could lose changes.
    pub(super) fn set_out(&mut self, errand: Errand, ui: &mut Ui) -> Result<(), Refusal> {
        if !self.draft.is_changed() {
            return self.run(errand, ui);
        }
        let question = format!("The changes to \"{}\" are not saved.", self.pack_name());
        self.mode = Mode::Confirm { question, deed: Deed::DropChanges(errand) };
        Ok(())
    }

    /// Changes are dropped only once another pack is on the desk, so backing out loses nothing.
    pub(super) fn run(&mut self, errand: Errand, ui: &mut Ui) -> Result<(), Refusal> {
        match errand {
            Errand::Close => {
                self.closed = true;
                if self.draft.is_changed() {
                    ui.shelf(Draft::forget_unsaved)?;
                }
            }
            Errand::Open => self.mode = Mode::Packs(PackList::open(self.pack_name(), ui)?),
            Errand::New => self.ask_name(Filing::New, None),
            Errand::Import => ui.pick_file("Import a list as a new pack"),
        }
        Ok(())
    }

    pub(super) fn load(&mut self, listing: Listing, ui: &mut Ui) -> Result<(), Refusal> {
        let draft = ui.shelf(|shelf| Draft::open(listing, shelf))?;
        let dropped = std::mem::replace(&mut self.draft, draft);
        self.welcome();
        if dropped.is_changed() { ui.shelf(Draft::forget_unsaved) } else { Ok(()) }
    }

    pub(super) fn save(&mut self, ui: &mut Ui) -> Result<(), Refusal> {
        // A name with a dot in it would otherwise lose its ending, as if that were an extension.
        let name = self.draft.listing.file().unwrap_or(self.pack_name()).to_owned();
        self.file(Filing::Save, &name, ui)
    }

    pub(super) fn ask_name(&mut self, filing: Filing, fault: Option<Refusal>) {
        let words = match fault {
            Some(why) => format!("{why} Type another name for this one."),
            None => "Type a name for the pack.".to_owned(),
        };
        self.mode = Mode::Type { words, prompt: Prompt::new(), line: Line::Name(filing) };
    }

    pub(super) fn hear(&mut self, line: Line, typed: &str, ui: &mut Ui) -> Result<(), Refusal> {
        match line {
            _ if typed.is_empty() => Ok(()),
            Line::Find => self.find(typed),
            Line::Name(filing) => self.file(filing, typed, ui),
            Line::Settings(import) => self.take_in(with_settings(&import, typed), ui),
        }
    }

    /// Reads a file that the player has picked. If it is not clear how, asks for the settings.
    pub(super) fn take_in(&mut self, import: Import, ui: &mut Ui) -> Result<(), Refusal> {
        match Arrival::read(&import) {
            Ok(arrival) => {
                let name = import.file_name().to_owned();
                return self.file(Filing::Import(Box::new(arrival), import), &name, ui);
            }
            Err(why) if why.to_string().contains(FLAG) => {
                self.ask_settings(import, &why.to_string())
            }
            Err(why) => self.report(import, &why.to_string()),
        }
        Ok(())
    }

    pub(super) fn ask_settings(&mut self, import: Import, why: &str) {
        let words = format!("{}\nType the settings here, as KEY=VALUE.", why.replace(FLAG, ""));
        // Advice takes for granted the settings that led to it, so they stay on the line.
        let earlier = import.settings().map(|(key, value)| [key, "=", value, " "].concat());
        let prompt = Prompt::holding(&earlier.collect::<String>());
        self.mode = Mode::Type { words, prompt, line: Line::Settings(import) };
    }

    fn report(&mut self, import: Import, words: &str) {
        let words = words.replace(FLAG, "\"read again\" and ");
        self.mode = Mode::Report { words, page: Page::new(), import };
    }

    /// Writes a pack under a name, unless the name is refused or a question must come first.
    fn file(&mut self, filing: Filing, name: &str, ui: &mut Ui) -> Result<(), Refusal> {
        let placed = ui.shelf(|shelf| {
            let place = Place::named(shelf, name)?;
            let overwrites = match filing {
                Filing::Save => self.draft.would_overwrite(&place, shelf)?,
                Filing::New | Filing::Import(..) => place.taken,
            };
            Ok((place, overwrites))
        });
        match placed {
            Ok((place, false)) => return self.write(filing, &place, ui),
            Ok((place, true)) => {
                let question =
                    format!("There is a pack called \"{}\". Replace it?", packs::stem(name));
                self.mode = Mode::Confirm { question, deed: Deed::Overwrite(filing, place) };
            }
            Err(why) => self.ask_name(filing, Some(why)),
        }
        Ok(())
    }

    pub(super) fn write(
        &mut self,
        filing: Filing,
        place: &Place,
        ui: &mut Ui,
    ) -> Result<(), Refusal> {
        match filing {
            Filing::Save => {
                ui.shelf(|shelf| place.write(shelf, self.draft.pack()))?;
                self.news = Some(Ok(format!("Saved as \"{}\".", place.listing().name)));
                ui.shelf(|shelf| self.draft.saved_to(place, shelf))
            }
            Filing::New => {
                ui.shelf(|shelf| place.write(shelf, &Pack::default()))?;
                self.load(place.listing(), ui)
            }
            Filing::Import(arrival, import) => {
                let words = ui.shelf(|shelf| arrival.shelve(place, shelf))?;
                // The first line has the counts, and is made the heading.
                self.report(import, &format!("# {words}"));
                self.load(place.listing(), ui)
            }
        }
    }
}

/// The same file with the settings typed, with or without `--set` before each. A word with no `=`
/// goes on with the value before it, so that a category may have spaces.
fn with_settings(import: &Import, typed: &str) -> Import {
    let mut settings: Vec<(&str, String)> = Vec::new();
    for word in typed.split_whitespace().filter(|&word| word != "--set") {
        match (word.split_once('='), settings.last_mut()) {
            (Some((key, value)), _) => settings.push((key, value.to_owned())),
            (None, Some((_, value))) => value.extend([" ", word]),
            (None, None) => settings.push((word, String::new())),
        }
    }
    let plain = Import::new(import.file_name(), import.bytes());
    settings.iter().fold(plain, |import, (key, value)| import.set(key, value))
}
