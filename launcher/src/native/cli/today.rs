//! `today`: the day's games, or one of them.

use serde_json::{Value, json};

use super::{Cli, args::Today};
use crate::{native::output::Stop, start::Start, today::Diaries};

pub fn run(mut cli: Cli, today: &Today) -> Result<(), Stop> {
    let day = cli.context.day(today.date.as_deref())?;
    if let Some(game) = &today.game {
        let start = Start::today(game).date(&day.to_string());
        return cli.drive(if today.no_save { start.no_save() } else { start });
    }
    let Cli { context, output, .. } = cli.warned();
    let diaries = Diaries::read(context);
    if today.json {
        let objects = diaries.all.iter().map(|diary| {
            let card = diary.card(day);
            json!({
                "game": diary.game.id(),
                "date": day,
                "mode": diary.mode(day).id(),
                "progress": diary.on(day).name(),
                "summary": diary.on(day).summary(),
                "share": card.as_ref().map(|card| &card.picture),
                "share_words": card.as_ref().map(|card| &card.words),
            })
        });
        return output.say_json(&objects.collect::<Value>());
    }
    output.say(&diaries.told(context, day))?;
    let Some(card) = diaries.card(context, day) else { return Ok(()) };
    let card = if cli.is_on_screen() && !cli.output.ascii { card.picture } else { card.words };
    cli.output.say(&format!("\n{card}"))
}
