//! `play`: choosing the slot that the flags mean, and the front end.

use diskette_saves::Slot;

use super::{Front, args::Play};
use crate::{
    disk::{Disk, Item},
    failure::{Failure, guard},
    full,
    lines::{self, Voice},
    sitting::{Deal, Opened, Opener, Seed},
};

pub fn run(disk: Disk, mut front: Front, play: &Play) -> Result<(), Failure> {
    let game = match disk.find(&play.game)? {
        Item::Game(game) => game,
        Item::Program { program, .. }
            if starts_another(play) || play.daily || play.json || play.slot.is_some() =>
        {
            return Err(Failure::Usage(format!(
                "{} is another program, and takes none of our flags.",
                program.title
            )));
        }
        Item::Program { program, .. } => return program.run(),
    };
    let opener = Opener { disk: &disk, game, saving: !play.no_save };
    let opened = guard(game.card.title, || open(opener, play, &mut front.notices));
    if front.on_screen && !play.json && opened.is_ok() {
        return full::run(disk, &front.notices, |app| {
            full::play(app, game, full::Scene::Game(Box::new(opened?)))
        });
    }
    front.warn(&disk);
    lines::play(&disk, opened?, if play.json { Voice::Json } else { Voice::Plain }).map(drop)
}

fn starts_another(play: &Play) -> bool {
    play.new || play.ironman || play.seed.is_some() || !play.set.is_empty()
}

fn open(opener: Opener, play: &Play, notices: &mut Vec<String>) -> Result<Opened, Failure> {
    let Opener { disk, game, .. } = opener;
    if let Some(name) = &play.slot {
        Slot::check_name(name).map_err(Failure::usage)?;
        match disk.home.slot(game.card.id, name).ok().filter(Slot::exists) {
            Some(_) if starts_another(play) => {
                let why = "--new, --seed, --set and --ironman start another game";
                return Err(Failure::Usage(format!(
                    "The slot \"{name}\" exists, and {why}. Drop them to resume it, or name a new slot."
                )));
            }
            Some(slot) => return opener.resume(&slot),
            None => {}
        }
    } else if !starts_another(play) {
        return opener.resume_or_start(play.daily, notices);
    }
    let seed = if play.daily { Seed::Daily } else { play.seed.map_or(Seed::Random, Seed::Chosen) };
    opener.start(&Deal {
        seed,
        options: play.set.clone(),
        ironman: play.ironman,
        slot: play.slot.clone(),
    })
}
