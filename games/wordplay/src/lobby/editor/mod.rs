//! The puzzle editor: browsing a pack, and adding, changing, deleting and arranging its puzzles.

mod alphabets;
mod arranger;
mod changes;
mod draft;
mod files;
mod form;
mod page;

use diskette_shared::{
    Action, Event, Import, Keys, Refusal, Request, Ui, text,
    widgets::{Page, Picker, Prompt},
};

use super::{Door, pack_list::PackList};
use crate::{
    actions::{
        ADD, ALPHABET, ARRANGE, CHANGE, CHANGE_CLUE, CHOOSE, CLEAR_MARKS, DELETE, DOWN, EXPORT,
        FIND, IMPORT, NEW_PACK, NO, OPEN, READ_AGAIN, SAVE, SAVE_AS, UP, YES,
    },
    memos, packs,
    puzzle::{Puzzle, for_board},
};
use alphabets::AlphabetList;
use arranger::Arranger;
use draft::Draft;
use files::{Errand, Filing, Line};
use form::Form;

pub struct Editor {
    draft: Draft,
    picker: Picker,
    mode: Mode,
    /// What the last deed came to.
    news: Option<Result<String, Refusal>>,
    sought: String,
    closed: bool,
}

enum Mode {
    Browse,
    Form(Form),
    Arrange(Arranger),
    Packs(PackList),
    Alphabets(AlphabetList),
    /// The chosen puzzle's clue is being typed.
    Clue(Prompt),
    Confirm {
        question: String,
        deed: Deed,
    },
    Type {
        words: String,
        prompt: Prompt,
        line: Line,
    },
    Report {
        words: String,
        page: Page,
        import: Import,
    },
}

/// What is done only after a yes.
enum Deed {
    Delete,
    ClearMarks,
    KeepDuplicate(Form),
    DropChanges(Errand),
    Overwrite(Filing, packs::Place),
}

impl Deed {
    fn answers(&self) -> &'static [(Action, &'static str)] {
        match self {
            Self::DropChanges(_) => &[(SAVE, "save them"), (YES, "drop them"), (NO, "go back")],
            _ => &[(YES, "yes"), (NO, "no")],
        }
    }
}

impl Editor {
    pub fn open(pack: &str, ui: &mut Ui) -> Result<Self, Refusal> {
        let draft = ui.shelf(|shelf| match Draft::rescued(shelf) {
            Some(draft) => Ok(draft),
            None => Draft::open(packs::find(shelf, pack)?, shelf),
        })?;
        let (picker, mode, sought) = (Picker::new(), Mode::Browse, String::new());
        let mut editor = Self { draft, picker, mode, news: None, sought, closed: false };
        editor.welcome();
        if let Err(why) = ui.shelf(memos::count_editor_visit) {
            editor.news = Some(Err(why));
        }
        Ok(editor)
    }

    /// Says whatever is unusual about a pack that has just been opened.
    fn welcome(&mut self) {
        self.picker = Picker::new();
        self.news = if self.draft.is_changed() {
            Some(Ok("These changes were left unsaved last time.".to_owned()))
        } else {
            let first = self.draft.pack().faults.first();
            first.map(|fault| Err(format!("Line {} is not used. {}", fault.line, fault.why).into()))
        };
    }

    pub fn pack_name(&self) -> &str {
        &self.draft.listing.name
    }

    fn chosen(&self) -> Option<&Puzzle> {
        self.draft.pack().puzzles.get(self.picker.chosen())
    }

    pub fn keys(&self, keys: &mut Keys) {
        // Neither Esc nor `q` may leave the game from here, with changes perhaps unsaved.
        keys.overlay().letters();
        match &self.mode {
            Mode::Browse => {
                keys.offer_as(ADD, "add");
                if self.chosen().is_some() {
                    keys.offer_as(CHANGE, "edit")
                        .offer_as(DELETE, "delete")
                        .offer_as(ARRANGE, "arrange")
                        .offer_as(CHANGE_CLUE, "clue");
                }
                keys.quietly(&[UP, DOWN]).quietly(&page::PACK_KEYS.map(|(action, _)| action));
            }
            Mode::Form(form) => form.keys(keys),
            Mode::Arrange(_) => Arranger::keys(keys),
            Mode::Packs(_) | Mode::Alphabets(_) => PackList::keys(keys),
            Mode::Confirm { deed, .. } => {
                for &(action, label) in deed.answers() {
                    keys.offer_as(action, label);
                }
            }
            Mode::Type { .. } | Mode::Clue(_) => drop(keys.typing().hint("Enter", "done")),
            Mode::Report { .. } => {
                keys.offer_as(CHOOSE, "go on")
                    .offer_as(READ_AGAIN, "read again")
                    .hint("↑↓", "scroll");
            }
        }
    }

    pub fn handle(&mut self, event: Event, ui: &mut Ui) -> Door {
        if matches!(event, Event::Action(_) | Event::Escape) {
            self.news = None;
        }
        // Each mode that goes on puts itself back, so a deed that fails lands in the list.
        let mode = std::mem::replace(&mut self.mode, Mode::Browse);
        if let Err(why) = self.answer(mode, event, ui) {
            self.news = Some(Err(why));
        }
        if self.closed { Door::Through } else { Door::Stay }
    }

    fn answer(&mut self, mode: Mode, event: Event, ui: &mut Ui) -> Result<(), Refusal> {
        match (mode, event) {
            (_, Event::File(import)) => self.take_in(import, ui)?,
            (Mode::Browse, event) => self.browse(&event, ui)?,
            (Mode::Confirm { deed, .. }, Event::Action(YES)) => self.carry_out(deed, ui)?,
            (Mode::Confirm { deed, .. }, Event::Action(NO) | Event::Escape) => self.decline(deed),
            (Mode::Confirm { deed: Deed::DropChanges(errand), .. }, Event::Action(SAVE)) => {
                self.save(ui)?;
                // A save that has to ask for a name first leaves the errand for later.
                if !self.draft.is_changed() {
                    self.run(errand, ui)?;
                }
            }
            (Mode::Report { import, .. }, Event::Action(READ_AGAIN)) => {
                self.ask_settings(import, files::SETTINGS);
            }
            (_, Event::Escape) | (Mode::Report { .. }, Event::Action(CHOOSE)) => {}
            (Mode::Form(mut form), event) => {
                if form.handle(&event, self.draft.pack()) {
                    return self.submit(form, ui);
                }
                self.mode = Mode::Form(form);
            }
            (Mode::Arrange(arranger), Event::Action(CHOOSE)) => {
                self.put(Some(self.picker.chosen()), arranger.puzzle, ui)?;
            }
            (Mode::Arrange(mut arranger), event) => {
                arranger.handle(&event);
                self.mode = Mode::Arrange(arranger);
            }
            (Mode::Packs(mut list), event) => match list.handle(&event, ui) {
                Some(listing) => self.load(listing, ui)?,
                None => self.mode = Mode::Packs(list),
            },
            (Mode::Alphabets(mut list), event) => match list.handle(&event) {
                Some(alphabet) => self.set_alphabet(alphabet, ui)?,
                None => self.mode = Mode::Alphabets(list),
            },
            (Mode::Clue(mut prompt), event) => match prompt.handle(&event) {
                Some(clue) => self.set_clue(&clue, ui)?,
                None => self.mode = Mode::Clue(prompt),
            },
            (Mode::Type { words, mut prompt, line }, event) => match prompt.handle(&event) {
                Some(typed) => self.hear(line, &typed, ui)?,
                None => self.mode = Mode::Type { words, prompt, line },
            },
            (Mode::Report { words, mut page, import }, event) => {
                page.handle(&event);
                self.mode = Mode::Report { words, page, import };
            }
            (mode @ Mode::Confirm { .. }, _) => self.mode = mode,
        }
        Ok(())
    }

    fn browse(&mut self, event: &Event, ui: &mut Ui) -> Result<(), Refusal> {
        let len = self.draft.pack().puzzles.len();
        match *event {
            Event::Escape => self.set_out(Errand::Close, ui)?,
            Event::Key(key) if key.typed() == Some('q') => self.set_out(Errand::Close, ui)?,
            Event::Action(UP) => self.picker.step(-1, len),
            Event::Action(DOWN) => self.picker.step(1, len),
            Event::Action(OPEN) => self.set_out(Errand::Open, ui)?,
            Event::Action(NEW_PACK) => self.set_out(Errand::New, ui)?,
            Event::Action(IMPORT) => self.set_out(Errand::Import, ui)?,
            Event::Action(EXPORT) => {
                let list = packs::as_list(self.draft.pack());
                ui.request(Request::WriteFile(format!("{}.csv", self.pack_name()), list.into()));
            }
            Event::Action(SAVE) => self.save(ui)?,
            Event::Action(SAVE_AS) => self.ask_name(Filing::Save, None),
            Event::Action(action) => self.begin(action),
            _ => drop(self.picker.handle(event, len)),
        }
        Ok(())
    }

    /// Opens the form, the question or the prompt that an action starts with.
    fn begin(&mut self, action: Action) {
        let pack = self.draft.pack();
        self.mode = match (action, self.chosen()) {
            (ADD, chosen) => {
                Mode::Form(Form::adding(chosen.map_or("Phrase", |p| p.category()), pack))
            }
            (CHANGE, Some(puzzle)) => {
                Mode::Form(Form::changing(self.picker.chosen(), puzzle, pack))
            }
            (ARRANGE, Some(puzzle)) => Mode::Arrange(Arranger::new(puzzle)),
            (CHANGE_CLUE, Some(puzzle)) => Mode::Clue(Prompt::holding(puzzle.clue().unwrap_or(""))),
            (ALPHABET, _) => Mode::Alphabets(AlphabetList::of(pack)),
            (DELETE, Some(puzzle)) => {
                Mode::Confirm { question: format!("Delete {}?", puzzle.text()), deed: Deed::Delete }
            }
            (CLEAR_MARKS, _) => {
                let question = format!("Mark every puzzle in \"{}\" as unused?", self.pack_name());
                Mode::Confirm { question, deed: Deed::ClearMarks }
            }
            (FIND, _) => {
                let words =
                    "Find the next puzzle with this in its text, category or clue.".to_owned();
                Mode::Type { words, prompt: Prompt::holding(&self.sought), line: Line::Find }
            }
            _ => Mode::Browse,
        };
    }

    /// A no leads back to wherever the player can put things right.
    fn decline(&mut self, deed: Deed) {
        match deed {
            Deed::KeepDuplicate(form) => self.mode = Mode::Form(form),
            Deed::Overwrite(filing, _) => self.ask_name(filing, None),
            Deed::Delete | Deed::ClearMarks | Deed::DropChanges(_) => {}
        }
    }

    fn find(&mut self, sought: &str) -> Result<(), Refusal> {
        sought.clone_into(&mut self.sought);
        let (capitals, puzzles) = (for_board(sought), &self.draft.pack().puzzles);
        let matches = |&place: &usize| {
            let puzzle = &puzzles[place];
            puzzle.text().contains(&capitals)
                || puzzle.category().to_uppercase().contains(&capitals)
                || puzzle.clue().is_some_and(|clue| clue.to_uppercase().contains(&capitals))
        };
        let onward = (1..=puzzles.len()).map(|step| (self.picker.chosen() + step) % puzzles.len());
        let found = { onward }.find(matches);
        let none = || format!("No puzzle has \"{}\" in it.", text::fit(sought, 30));
        self.picker.choose(found.ok_or_else(none)?);
        Ok(())
    }
}
