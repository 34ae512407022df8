//! The numbered menu's commands for today's disk and past days'.

use jiff::civil::Date;

use super::{Chosen, Topic, first_word, opener, tell};
use crate::{context::Context, failure::Failure, lines::copy, time, today::Diaries, words};

/// Lists a day's games, or plays one. `rest` has a day, a game, both or neither.
pub fn today(context: &mut Context, rest: &str, topic: &mut Topic) -> Chosen {
    let (first, second) = first_word(rest);
    let (day, entry) = match (is_a_day(&first), is_a_day(second)) {
        (true, _) => (first.as_str(), second),
        (false, true) => (second, first.as_str()),
        (false, false) => ("today", rest),
    };
    let date = context.day(Some(day))?;
    if !entry.is_empty() {
        return Ok(opener(context, entry)?.open_daily(context, date)?.into());
    }
    *topic = Topic::Day(date);
    let which = if date == context.now().today() { String::new() } else { format!(" {date}") };
    let games = Diaries::read(context).told(context, date);
    tell(
        context,
        &format!(
            "{games}\nType \"today{which}\" and a number to play, \"share{which}\" for the results, or \"calendar\"."
        ),
    )
}

fn is_a_day(word: &str) -> bool {
    word == "yesterday" || (word.starts_with(|c: char| c.is_ascii_digit()) && word.len() > 3)
}

pub fn share(context: &mut Context, day: &str) -> Chosen {
    let day = context.day(Some(day).filter(|day| !day.is_empty()))?;
    let card = Diaries::read(context).card(context, day);
    let card = card.ok_or("None of that day's games is done yet.")?;
    let copied = copy(context, &card.words);
    tell(context, &words::joined(&[&card.words, copied]))
}

/// The days of a month on which anything was played.
pub fn calendar(context: &mut Context, month: &str) -> Chosen {
    let today = context.now().today();
    let first = match month {
        "" => today.first_of_month(),
        month => format!("{month}-01")
            .parse::<Date>()
            .map_err(|_| Failure::usage("Write a month like this: calendar 2026-03."))?,
    };
    context.day(Some(&first.to_string()))?;
    let diaries = Diaries::read(context);
    let mut lines = vec![format!("{}:", time::month(first))];
    for day in time::days_of(first).filter(|&day| diaries.is_begun(day)) {
        lines.push(format!("{day}: {} of {} done", diaries.done(day), diaries.all.len()));
    }
    let others = if lines.len() == 1 {
        "Nothing was played."
    } else {
        "Nothing was played on the other days."
    };
    lines.push(format!("{others} Type \"today\" and a date to see or play any day."));
    tell(context, &lines.join("\n"))
}
