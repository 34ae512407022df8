//! All that there is to pass on of one game.

use diskette_saves::{Ending, Export};
use diskette_shared::engine::DynGame;

use crate::{card::Card, context::Context, failure::Failure};

pub struct Handout {
    pub game: DynGame,
    /// The result, once there is one.
    pub card: Option<Card>,
    /// The code of the deal, and what should be known of it.
    pub deal: String,
    pub caveat: Option<&'static str>,
    export: Export,
}

impl Handout {
    pub fn of(context: &Context, game: DynGame, export: Export) -> Result<Self, Failure> {
        let save = &export.save;
        let deal = super::of_deal(context, game, save)?;
        let caveat = super::deal_differs(context, game, &export);
        let day = save.daily.as_ref().and_then(|day| day.parse().ok());
        let mut card = None;
        if let Some(ending) = Ending::of(save) {
            let result =
                card.insert(Card::of_game(game.info, save.played_mode(game.info), day, &ending));
            // Whoever reads it can try the same game. A day's game they have already.
            match (day, context.site()) {
                (None, _) if caveat.is_none() => result.add_line(&deal),
                (_, Some(site)) => result.add_line(site),
                (_, None) => {}
            }
        }
        Ok(Self { game, card, deal, caveat, export })
    }

    pub fn has_moves(&self) -> bool {
        self.export.save.moves > 0
    }

    /// The code of the whole game, which takes as long to make as the moves do to play.
    pub fn whole_game(&self, context: &Context) -> Result<String, Failure> {
        super::of_game(context, self.game, &self.export)
    }
}
