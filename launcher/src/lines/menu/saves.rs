//! The numbered menu's lists of saves and records, and what can be done with a line of one.

use diskette_saves::{LARGEST_EXPORT_MB, Slot};
use diskette_shared::{engine::DynGame, text};

use super::{Choice, Chosen, first_word, tell};
use crate::{
    codes::{Handout, Opened},
    context::Context,
    driver::Offer,
    effect::Effect,
    environment::Files,
    failure::Failure,
    lines::sharing,
    listing::{self, Check},
    opener::Opener,
    slots, standings,
    tasks::{self, Next},
    words,
};

/// The commands that take the number of a line.
pub const COMMANDS: [&str; 10] =
    ["resume", "watch", "share", "code", "rename", "copy", "export", "delete", "recover", "clear"];
const HOW: &str = "With one of these numbers, type resume, watch, share, code, export or delete; or rename or copy, the number and a name. \"clear\" deletes the finished ones.";

#[derive(Default)]
pub struct Listing {
    game: Option<DynGame>,
    /// For each number, its slot, if that is still there.
    slots: Vec<Option<Slot>>,
    /// What the next line may say yes to.
    asked: Option<Deletion>,
}

enum Deletion {
    Slot(DynGame, Slot),
    Finished(DynGame),
}

/// How many saves each game has.
pub fn count(context: &mut Context) -> Chosen {
    let mut lines = Vec::new();
    for (number, game) in (1..).zip(&context.catalogue.games) {
        let saves = text::count(context.home.slots(game.id())?.len(), "save");
        lines.push(format!("{number}. {}: {saves}", game.title()));
    }
    lines.push("To list them, type saves and a game's number.".to_owned());
    tell(context, &lines.join("\n"))
}

pub fn import(context: &mut Context, path: &str) -> Chosen {
    let paths = match context.environment.files() {
        Files::NotAtAll => return Err("Files cannot be opened here.".into()),
        Files::ByEffects => {
            context.effects.push(Effect::PickFile("Import a game".to_owned()));
            return Ok(Choice::Stay);
        }
        Files::ByPath(_) if path.is_empty() => return Err("Type import and a file's path.".into()),
        Files::ByPath(paths) => paths,
    };
    // A file dragged onto a terminal arrives in quotes.
    let path = path.trim_matches(['\'', '"']);
    let file = paths.read(&paths.expand(path), LARGEST_EXPORT_MB)?;
    tell(context, &slots::import(context, path, file.bytes())?)
}

impl Listing {
    pub fn of_saves(&mut self, context: &mut Context, game: DynGame) -> Chosen {
        let listed = listing::all(context, game, Check::All)?;
        let mut lines =
            vec![format!("{} has {}.", game.title(), text::count(listed.len(), "save"))];
        for (number, one) in (1..).zip(&listed) {
            let standing = match &one.head {
                Ok(save) => words::standing(save, &context.ago(save.saved_at)),
                Err(_) => format!("damaged; \"recover {number}\" tries the save before it"),
            };
            lines.push(format!("{number}. {} - {standing}", one.slot.name()));
        }
        if !listed.is_empty() {
            lines.push(HOW.to_owned());
        }
        self.game = Some(game);
        self.slots = listed.into_iter().map(|one| Some(one.slot)).collect();
        tell(context, &lines.join("\n"))
    }

    pub fn of_records(&mut self, context: &mut Context, game: DynGame) -> Chosen {
        let (mut told, rows) = standings::in_full(context, game)?;
        if rows.iter().any(|row| row.slot.is_some()) {
            told.push_str("\nTo see one again, type watch and its number.");
        }
        self.game = Some(game);
        self.slots = rows.into_iter().map(|row| row.slot).collect();
        tell(context, &told)
    }

    /// The commonest commands for the first few lines, or the answers to an open question.
    pub fn offers(&self) -> Vec<Offer> {
        if self.asked.is_some() {
            return vec![Offer::line("no", "no"), Offer::line("yes", "yes")];
        }
        let mut offers = Vec::new();
        for (number, _) in (1..).zip(&self.slots).filter(|(_, slot)| slot.is_some()).take(3) {
            for command in ["resume", "watch", "share", "export"] {
                let line = format!("{command} {number}");
                offers.push(Offer::line(&line, &line));
            }
        }
        offers
    }

    /// If a question is open and this word is a yes or a no, what came of it.
    pub fn take_answer(
        &mut self,
        context: &Context,
        word: &str,
    ) -> Result<Option<String>, Failure> {
        Ok(match (self.asked.take(), words::yes_or_no(word)) {
            (None, _) | (_, None) => None,
            (Some(_), Some(false)) => Some("Nothing is deleted.".to_owned()),
            (Some(Deletion::Slot(game, slot)), Some(true)) => {
                Some(slots::delete(context, game, &slot)?)
            }
            (Some(Deletion::Finished(game)), Some(true)) => Some(format!(
                "Deleted {}.",
                text::count(listing::clear_finished(context, game)?, "game")
            )),
        })
    }

    /// Does one of the [`COMMANDS`].
    pub fn obey(&mut self, context: &mut Context, command: &str, rest: &str) -> Chosen {
        let game = self.game.ok_or("First list a game's saves: type saves and its number.")?;
        if command == "clear" {
            self.asked = Some(Deletion::Finished(game));
            return tell(
                context,
                &format!("Delete every finished game of {}? Type yes or no.", game.title()),
            );
        }
        let (number, name) = first_word(rest);
        let slot = self.slot(&number)?.clone();
        let said = match command {
            "resume" => return Ok(Opener::saving(game).resume(context, &slot)?.into()),
            "watch" => {
                let export = Box::new(slots::read(context, game, &slot)?);
                return Ok(Choice::Open(Opened::Recording(Opener::saving(game), export)));
            }
            "share" | "code" => {
                let handout = Handout::of(context, game, slots::read(context, game, &slot)?)?;
                sharing(context, &handout, command == "code", &format!("code {number}"))?
            }
            "rename" | "copy" if name.is_empty() => format!("Type {command} {number} and a name."),
            "rename" => {
                slot.rename(name)?;
                let renamed = context.home.slot(game.id(), name)?;
                for own in self.slots.iter_mut().flatten().filter(|own| own.name() == slot.name()) {
                    *own = renamed.clone();
                }
                format!("It is now called {name}.")
            }
            "copy" => {
                slots::copy(context, game, &slot, name)?;
                format!("Copied to {name}.")
            }
            "export" => export(context, game, &slot)?,
            "recover" => format!("Recovered as {}.", slots::recover(context, game, &slot)?),
            _ => {
                let question = format!("Delete {} for good? Type yes or no.", slot.name());
                self.asked = Some(Deletion::Slot(game, slot));
                question
            }
        };
        tell(context, &said)
    }

    fn slot(&self, number: &str) -> Result<&Slot, Failure> {
        let place = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let line = place.and_then(|place| self.slots.get(place));
        let line = line.ok_or("Add the number of a line in the list that was read out last.")?;
        Ok(line.as_ref().ok_or("That game's save has been deleted.")?)
    }
}

fn export(context: &mut Context, game: DynGame, slot: &Slot) -> Result<String, Failure> {
    let (json, said) = slots::export(context, game, slot)?;
    let name = format!("{}-{}.json", game.id(), slot.name());
    Ok(match tasks::write_file(context, name.clone(), json.into())? {
        Next::PlaceFile(paths, name, contents) => said(&paths.write_new(&name, &contents)?),
        _ => said(&name),
    })
}
