//! The result to post. It has no player's name and no letter.

use diskette_shared::{Share, text};

use super::money;
use crate::rules::{Format, Player, Segment, Solo, Step, Table};

pub fn share(table: &Table) -> Share {
    let Some(person) = table.people().max_by_key(|person| person.total) else {
        return Share::new("The rivals played among themselves.");
    };
    if let Segment::Solo(solo) = &table.segment {
        return of_solo(solo, person);
    }
    let is_bonus = matches!(table.segment, Segment::Bonus(_)) && table.player() == person;
    let besides = u32::from(table.format == Format::Show) + u32::from(is_bonus);
    let puzzles = table.round.saturating_add(besides);
    let bar = Share::bar(person.solved as usize, puzzles as usize);
    let mut figures = format!("{} of {puzzles} solved, {}", person.solved, money(person.total));
    if let Some(rival) = table.players.iter().find_map(|player| player.rival)
        && table.format == Format::Show
    {
        figures = format!("{figures} against {}", rival.rival());
    }
    Share::new(format!("{figures}.")).line(format!("{bar} {figures}"))
}

/// A mark for each call in turn, a diamond for the right answer, and a dot for each call to spare.
fn of_solo(solo: &Solo, player: &Player) -> Share {
    let mark = |step: &Step| match step {
        Step::Call { found: 0, .. } => '□',
        Step::Call { .. } => '■',
        Step::WrongAnswer => '×',
    };
    let marks: String = solo.steps.iter().map(mark).collect();
    let (end, result) = match player.total {
        0 => ("", "not solved".to_owned()),
        score => (
            "◆",
            format!("solved in {} of {} calls, {}", solo.calls_used(), Solo::CALLS, money(score)),
        ),
    };
    let count = |mark: char| marks.matches(mark).count();
    let wrong = text::count(count('×'), "wrong answer");
    let story =
        format!("{} found, {} missed, {wrong}", text::count(count('■'), "letter"), count('□'));
    Share::new(format!("{}: {story}.", text::capital(&result)))
        .line(format!("{marks}{end}{} {result}", "·".repeat(solo.calls_left())))
}
