//! Everything that is said about a match.

mod host;
mod narrator;

use diskette_shared::{Share, text};

pub use host::remark;
pub use narrator::{describe, look, recap, scores};

use crate::rules::{Phase, Sight, Table};

pub fn money(dollars: u32) -> String {
    format!("${}", text::thousands(dollars))
}

/// "round 2 of 3", or just "round 2" in an endless match.
pub fn round(table: &Table) -> String {
    match table.rounds {
        Some(rounds) => format!("round {} of {rounds}", table.round),
        None => format!("round {}", table.round),
    }
}

/// "Ann $1,200, Bob $0".
pub fn totals(table: &Table) -> String {
    let each =
        table.players.iter().map(|player| format!("{} {}", player.name, money(player.total)));
    each.collect::<Vec<_>>().join(", ")
}

/// "2 by Ann, none by Bob".
pub fn solved(table: &Table) -> String {
    let each = table.players.iter().map(|player| match player.solved {
        0 => format!("none by {}", player.name),
        solved => format!("{solved} by {}", player.name),
    });
    each.collect::<Vec<_>>().join(", ")
}

/// Who has won, without a full stop.
pub fn verdict(table: &Table) -> String {
    let leaders = table.leaders();
    let names: Vec<_> = leaders.iter().map(|leader| &leader.name).collect();
    match leaders[..] {
        [] => "nobody wins a dollar".to_owned(),
        [winner] => format!("{} wins with {}", winner.name, money(winner.total)),
        [first, ..] => format!("{} tie on {}", text::list(&names), money(first.total)),
    }
}

/// A line for the menu.
pub fn summary(table: &Table) -> String {
    match table.phase {
        Phase::Over => verdict(table),
        _ => format!("{}: {}", round(table), totals(table)),
    }
}

/// What the best of the people solved and won, with no name and no letter.
pub fn share(table: &Table) -> Share {
    let Some(person) = table.people().max_by_key(|person| person.total) else {
        return Share::new("The rivals played among themselves.");
    };
    let bar = Share::bar(person.solved as usize, table.round as usize);
    let figures = format!("{} of {} solved, {}", person.solved, table.round, money(person.total));
    Share::new(format!("{figures}.")).line(format!("{bar} {figures}"))
}

/// The category, and the rows of the board that have words, with a gap after every box.
pub fn sketch(sight: &Sight) -> String {
    let mut lines = vec![sight.category.to_string()];
    for row in sight.board.rows().iter().map(|row| row.trim()).filter(|row| !row.is_empty()) {
        let boxes: Vec<_> = row
            .chars()
            .map(|tile| if tile == '_' { "□".to_owned() } else { tile.to_string() })
            .collect();
        lines.push(boxes.join(" "));
    }
    if sight.table.phase == Phase::Choose {
        lines.push("(type: solve YOUR ANSWER)".to_owned());
    }
    lines.join("\n")
}
