//! `records`.

use diskette_shared::text;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::Cli;
use crate::{
    native::output::Stop,
    standings::{self, Row, Standings},
};

pub fn run(cli: &Cli, game: Option<&str>, json: bool) -> Result<(), Stop> {
    let Cli { context, output, .. } = cli;
    let games = match (game, json) {
        (None, false) => return output.say(&text::without_markup(&standings::overview(context)?)),
        (Some(name), false) => {
            return output.say(&standings::in_full(context, context.game(name)?)?.0);
        }
        (Some(name), true) => vec![context.game(name)?],
        (None, true) => context.catalogue.games.clone(),
    };
    let mut objects = Vec::new();
    for game in games {
        let standings = Standings::read(context, game)?;
        if let Some(damage) = &standings.ledger.damage {
            output.warn(damage);
        }
        let mut object = json!(standings.record(context));
        object["game"] = game.id().into();
        object["title"] = game.title().into();
        object["history"] = standings.history.iter().map(history).collect();
        objects.push(object);
    }
    output.say_json(&Value::Array(objects))
}

fn history(Row { play, ending, .. }: &Row) -> Value {
    json!({
        "at": ending.at.and_then(|at| Timestamp::from_second((at / 1000) as i64).ok()),
        "mode": play.mode,
        "seed": ending.seed,
        "outcome": ending.outcome,
        "summary": ending.summary,
        "assisted": ending.assisted,
        "ironman": ending.ironman,
        "daily": play.daily,
        "won_after_undo": play.won_after_undo,
        "facts": ending.facts,
    })
}
