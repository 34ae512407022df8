//! The changes that the editor makes to a pack, once a form or a question has been answered.

use diskette_shared::{Refusal, Ui};

use super::{Deed, Editor, Form, Mode};
use crate::puzzle::{Alphabet, Puzzle};

impl Editor {
    pub(super) fn submit(&mut self, form: Form, ui: &mut Ui) -> Result<(), Refusal> {
        let puzzle = form.puzzle(self.draft.pack())?;
        if !form.repeats(&puzzle, self.draft.pack()) {
            return self.put(form.place, puzzle, ui);
        }
        let question = format!("The pack has {} already. Keep both?", puzzle.text());
        self.mode = Mode::Confirm { question, deed: Deed::KeepDuplicate(form) };
        Ok(())
    }

    /// Puts a puzzle in the place of another, or else after the one chosen.
    pub(super) fn put(
        &mut self,
        place: Option<usize>,
        puzzle: Puzzle,
        ui: &mut Ui,
    ) -> Result<(), Refusal> {
        let puzzles = &self.draft.pack().puzzles;
        if place.is_some_and(|place| puzzles.get(place) == Some(&puzzle)) {
            return Ok(());
        }
        let start = place.unwrap_or(self.picker.chosen() + 1).min(puzzles.len());
        let end = (start + usize::from(place.is_some())).min(puzzles.len());
        self.picker.choose(start);
        ui.shelf(|shelf| {
            self.draft.edit(shelf, |pack| drop(pack.puzzles.splice(start..end, [puzzle])))
        })
    }

    pub(super) fn set_clue(&mut self, clue: &str, ui: &mut Ui) -> Result<(), Refusal> {
        let Some(puzzle) = self.chosen().cloned() else { return Ok(()) };
        self.put(Some(self.picker.chosen()), puzzle.with_clue(clue), ui)
    }

    pub(super) fn set_alphabet(&mut self, alphabet: Alphabet, ui: &mut Ui) -> Result<(), Refusal> {
        if self.draft.pack().alphabet.unwrap_or_default() == alphabet {
            return Ok(());
        }
        let mut respelled = self.draft.pack().clone();
        respelled.set_alphabet(Some(alphabet))?;
        self.news = Some(Ok(format!("The pack is now played in the {alphabet} alphabet.")));
        ui.shelf(|shelf| self.draft.edit(shelf, |pack| *pack = respelled))
    }

    pub(super) fn carry_out(&mut self, deed: Deed, ui: &mut Ui) -> Result<(), Refusal> {
        match deed {
            Deed::Delete => {
                let place = self.picker.chosen();
                self.picker.choose(place.min(self.draft.pack().puzzles.len().saturating_sub(2)));
                ui.shelf(|shelf| self.draft.edit(shelf, |pack| drop(pack.puzzles.remove(place))))
            }
            Deed::ClearMarks => {
                ui.shelf(|shelf| self.draft.clear_marks(shelf))?;
                self.news = Some(Ok("Every puzzle is unused again.".to_owned()));
                Ok(())
            }
            Deed::KeepDuplicate(form) => self.put(form.place, form.puzzle(self.draft.pack())?, ui),
            Deed::DropChanges(errand) => self.run(errand, ui),
            Deed::Overwrite(filing, place) => self.write(filing, &place, ui),
        }
    }
}
