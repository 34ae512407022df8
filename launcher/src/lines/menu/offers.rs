//! The lines that make sense next at the numbered menu, for a driver that shows buttons.

use diskette_shared::engine::DynGame;
use jiff::civil::Date;

use super::Menu;
use crate::{context::Context, driver::Offer};

/// What the menu last spoke of.
#[derive(Clone, Copy, Default)]
pub enum Topic {
    #[default]
    Games,
    /// This command needs a game's number.
    WhichGame(&'static str),
    Modes(DynGame),
    Day(Date),
    Listing,
}

impl Menu {
    pub fn offers(&self, context: &Context) -> Vec<Offer> {
        let for_each_game = |command: &str| -> Vec<Offer> {
            let games = (1..).zip(&context.catalogue.games);
            games
                .map(|(number, game)| {
                    Offer::line(game.title(), format!("{command} {number}").trim())
                })
                .collect()
        };
        let mut offers = match self.topic {
            Topic::Games => for_each_game(""),
            Topic::WhichGame(command) => for_each_game(command),
            Topic::Modes(game) => {
                let modes = game.info.get_modes().into_iter();
                modes
                    .map(|mode| {
                        Offer::line(mode.title(), format!("new {} {}", game.id(), mode.id()))
                    })
                    .collect()
            }
            Topic::Day(day) => {
                let mut offers = for_each_game(&format!("today {day}"));
                offers.push(Offer::line("share the day", format!("share {day}")));
                offers.extend(
                    day.yesterday()
                        .map(|before| Offer::line("the day before", format!("today {before}"))),
                );
                offers
            }
            Topic::Listing => self.listing.offers(),
        };
        let first = if matches!(self.topic, Topic::Games) {
            ("new game", "modes")
        } else {
            ("menu", "menu")
        };
        for (label, line) in [
            first,
            ("today", "today"),
            ("saves", "saves"),
            ("records", "records"),
            ("help", "help"),
        ] {
            offers.push(Offer::line(label, line).general());
        }
        offers
    }
}
