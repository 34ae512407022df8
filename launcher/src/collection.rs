//! Diskette's own games, in menu order. No other file of the launcher names a game.

use crate::launcher::Launcher;

impl Launcher {
    /// Diskette itself: its name, the player's Diskette saves, and whichever of its games are
    /// turned on as features. Add your own beside them with [`with`](Self::with).
    ///
    /// ```
    /// # use diskette::{Clock, Effect, Environment, Interface, Launcher, MemoryStorage, Start};
    /// let launcher = Launcher::diskette();
    /// # let plain = Environment::new(1).interface(Interface::Plain);
    /// # let mut session = launcher.session(Start::menu(), MemoryStorage::new(), plain, Clock::start().now())?;
    /// # assert!(matches!(&session.effects()[0], Effect::Print(menu) if menu.starts_with("Diskette")));
    /// # Ok::<(), diskette::Failure>(())
    /// ```
    pub fn diskette() -> Self {
        macro_rules! register {
            ($($feature:literal => $game:ty,)*) => {{
                let launcher = Self::new("diskette", "Diskette").version(env!("CARGO_PKG_VERSION"));
                $(#[cfg(feature = $feature)] let launcher = launcher.with::<$game>();)*
                launcher
            }};
        }
        register! {
            "chateau" => diskette_chateau::Chateau,
            "wizards-castle" => diskette_wizards_castle::WizardsCastle,
            "wordplay" => diskette_wordplay::Wordplay,
            "runes" => diskette_runes::RuneCaster,
            "galahad" => diskette_galahad::Galahad,
        }
    }
}
