//! The numbered menu, which chains to a game and back like the full-screen one.

use super::{
    game::{Parting, Voice, play},
    reader::next_line,
};
use crate::{
    cli::say,
    disk::{Disk, Item},
    failure::{Failure, guard, warn},
    full,
    sitting::{Deal, Opener},
    slots,
    terminal::signals,
    words,
};

const HOW: &str = "Type a number to play or continue, \"new\" or \"daily\" and a number to start afresh, \"records\", or \"quit\".";

pub fn menu(disk: &Disk) -> Result<(), Failure> {
    signals::watch_lines();
    read_out(disk)?;
    while let Some(line) = next_line(true)? {
        let line = line.text.trim().trim_start_matches('/').to_lowercase();
        let chained = match line.split_once(' ').unwrap_or((&line, "")) {
            ("q" | "quit" | "exit", "") => break,
            ("" | "?" | "help" | "list" | "menu", "") => Ok(Parting::Asked),
            ("r" | "records", "") => {
                say(&words::aloud(&full::records_page(disk)?)).map(|()| Parting::Asked)
            }
            ("n" | "new", choice) => chain(disk, choice, Some(&Deal::default()), false),
            ("d" | "daily", choice) => chain(disk, choice, None, true),
            _ => chain(disk, &line, None, false),
        };
        match chained {
            Ok(Parting::Asked) => read_out(disk)?,
            Ok(Parting::EndOfInput) | Err(Failure::Goodbye) => break,
            Err(Failure::Usage(why)) => say(&format!("{why}\n{HOW}"))?,
            Err(Failure::Failed(why)) => say(&why).and_then(|()| read_out(disk))?,
        }
    }
    Ok(())
}

fn read_out(disk: &Disk) -> Result<(), Failure> {
    say(&format!("{}: the menu.", disk.title))?;
    for (number, item) in (1..).zip(disk.items()) {
        let listed = if let Item::Game(game) = item {
            slots::list(disk, game).unwrap_or_default()
        } else {
            Vec::new()
        };
        let latest = listed
            .first()
            .filter(|latest| latest.is_unfinished())
            .and_then(|latest| latest.head.as_ref().ok());
        let left_off = latest.map(|save| {
            format!(" (continue: {}, {})", save.status.summary, words::ago(save.saved_at))
        });
        say(&format!("{number}. {}{}", item.title(), left_off.unwrap_or_default()))?;
    }
    say(HOW)
}

fn chain(disk: &Disk, choice: &str, deal: Option<&Deal>, daily: bool) -> Result<Parting, Failure> {
    let item = match choice.trim().parse::<usize>() {
        Ok(number) => {
            let item = number.checked_sub(1).and_then(|place| disk.items().into_iter().nth(place));
            item.ok_or_else(|| Failure::Usage(format!("There is no number {number} on the menu.")))?
        }
        Err(_) => disk.find(choice)?,
    };
    drop(disk.home.set_last_choice(item.id()));
    let game = match item {
        Item::Game(game) => game,
        Item::Program { program, .. } => return program.run().map(|()| Parting::Asked),
    };
    let (opener, mut notices) = (Opener { disk, game, saving: true }, Vec::new());
    let opened = guard(game.card.title, || {
        deal.map_or_else(|| opener.resume_or_start(daily, &mut notices), |deal| opener.start(deal))
    });
    for notice in &notices {
        warn(disk.name, notice);
    }
    let opened = opened?;
    say("Type /help for help, or quit to save and come back to the menu.")?;
    play(disk, opened, Voice::Plain)
}
