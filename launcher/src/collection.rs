//! Diskette's own games, in menu order. No other file of the launcher names a game.

use crate::launcher::Launcher;

impl Launcher {
    /// Diskette itself: its name, the player's Diskette saves, and whichever of its games are
    /// turned on as features. Add your own beside them with [`with`](Self::with).
    ///
    /// ```no_run
    /// fn main() -> std::process::ExitCode {
    ///     diskette::Launcher::diskette().version("1.0.0").run()
    /// }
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
