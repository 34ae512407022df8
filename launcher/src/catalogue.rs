//! A program's name and its games.

use diskette_shared::engine::DynGame;

/// All that is fixed when a program is built.
#[derive(Clone)]
pub struct Catalogue {
    /// The command's name, and that of its data folder.
    pub name: &'static str,
    pub title: &'static str,
    pub version: Option<&'static str>,
    pub games: Vec<DynGame>,
}

impl Catalogue {
    /// Refuses a game whose id could not name a folder of its own.
    pub fn check_ids(&self) -> Result<(), String> {
        for (place, game) in self.games.iter().enumerate() {
            let id = game.id();
            let is_taken = self.games[..place].iter().any(|other| other.id() == id);
            if is_taken || !game.info.has_valid_id() {
                return Err(format!(
                    "{} needs an id of its own, in lower-case letters, digits and hyphens; \"{id}\" will not do.",
                    game.title()
                ));
            }
        }
        Ok(())
    }
}
