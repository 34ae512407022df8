//! The numbered menu, which chains to a game and back like the full-screen one.

use super::say;
use crate::{
    context::{Context, Item},
    effect::Effect,
    failure::Failure,
    open_slot::OpenGame,
    opener::{NewGame, Opener},
    slots, words,
};

const HOW: &str = "Type a number to play or continue, \"new\" or \"daily\" and a number to start afresh, \"records\", or \"quit\".";

/// What follows a line typed at the menu.
pub enum Choice {
    Stay,
    Play(Box<OpenGame>),
    Quit,
}

/// Which playthrough of a game is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Which {
    Latest,
    New,
    Daily,
}

pub fn read_out(context: &mut Context) {
    let mut lines = vec![format!("{}: the menu.", context.catalogue.title)];
    for (number, item) in (1..).zip(context.items()) {
        let listed = match item {
            Item::Game(game) => slots::list(context, game).unwrap_or_default(),
            Item::Program { .. } => Vec::new(),
        };
        let left_off = listed.iter().find_map(slots::Listed::unfinished).map(|save| {
            format!(" (continue: {}, {})", save.status.summary(), context.ago(save.saved_at))
        });
        lines.push(format!("{number}. {}{}", item.title(), left_off.unwrap_or_default()));
    }
    lines.push(HOW.to_owned());
    say(context, &lines.join("\n"));
}

pub fn obey(context: &mut Context, line: &str) -> Choice {
    let line = line.trim().trim_start_matches('/').to_lowercase();
    let chosen = match line.split_once(' ').unwrap_or((&line, "")) {
        ("q" | "quit" | "exit", "") => return Choice::Quit,
        ("" | "?" | "help" | "list" | "menu", "") => Ok(None),
        ("r" | "records", "") => context.records().map(|records| {
            say(context, &words::aloud(&records));
            None
        }),
        ("n" | "new", entry) => chain(context, entry, Which::New).map(Some),
        ("d" | "daily", entry) => chain(context, entry, Which::Daily).map(Some),
        _ => chain(context, &line, Which::Latest).map(Some),
    };
    match chosen {
        Ok(Some(choice)) => return choice,
        Ok(None) => read_out(context),
        Err(Failure::Usage(why)) => say(context, &format!("{why}\n{HOW}")),
        Err(Failure::Failed(why)) => {
            say(context, &why);
            read_out(context);
        }
    }
    Choice::Stay
}

fn chain(context: &mut Context, entry: &str, which: Which) -> Result<Choice, Failure> {
    let item = match entry.trim().parse::<usize>() {
        Ok(number) => {
            let item =
                number.checked_sub(1).and_then(|place| context.items().into_iter().nth(place));
            item.ok_or_else(|| Failure::Usage(format!("There is no number {number} on the menu.")))?
        }
        Err(_) => context.find(entry)?,
    };
    context.home.set_last_choice(item.id());
    let open = match item {
        Item::Game(game) if which == Which::New => {
            Opener::saving(game).start(context, &NewGame::default())
        }
        Item::Game(game) => Opener::saving(game).resume_or_start(context, which == Which::Daily),
        Item::Program { program, .. } => {
            context.effects.push(Effect::Run(context.expanded(&program)));
            return Ok(Choice::Stay);
        }
    };
    Ok(Choice::Play(Box::new(open?)))
}
