//! Everything that is said about a match.

mod host;
mod narrator;
mod share;

use diskette_shared::{Outcome, text};

pub use host::remark;
pub use narrator::{describe, look, recap, scores};
pub use share::share;

use crate::{
    rival::Strength,
    rules::{Bonus, Format, Phase, Segment, Sight, Table},
};

pub fn money(dollars: u32) -> String {
    format!("${}", text::thousands(dollars))
}

/// "round 2 of 3", just "round 2" in an endless match, or the name of another part.
pub fn round(table: &Table) -> String {
    match (&table.segment, table.rounds) {
        (Segment::Wheel, Some(rounds)) => format!("round {} of {rounds}", table.round),
        (Segment::Wheel, None) => format!("round {}", table.round),
        (Segment::TossUp(_), _) => "toss-up".to_owned(),
        (Segment::Bonus(_), _) => "bonus round".to_owned(),
        (Segment::Solo(_), _) => "solo".to_owned(),
    }
}

/// What follows the puzzle that is done: "round 2", or "the bonus round".
pub fn next_round(table: &Table) -> String {
    match table.segment {
        Segment::TossUp(_) => "round 1".to_owned(),
        _ if table.is_last_round() => "the bonus round".to_owned(),
        _ => format!("round {}", table.round.saturating_add(1)),
    }
}

/// A name with its verb, given as for one person: "Ann tries", but for a team "Owls try".
pub fn does(table: &Table, name: &str, verb: &str) -> String {
    let is_plural = table.format == Format::Host && name.ends_with(['s', 'S']);
    let verb = match verb {
        _ if !is_plural => verb,
        "goes" => "go",
        "has" => "have",
        "passes" => "pass",
        "tries" => "try",
        regular => regular.strip_suffix('s').unwrap_or(regular),
    };
    format!("{name} {verb}")
}

pub fn quote(name: &str, line: &str) -> String {
    format!("{name}: \"{line}\"")
}

/// "1 try" or "2 tries".
pub fn tries(count: u32) -> String {
    format!("{count} {}", if count == 1 { "try" } else { "tries" })
}

/// "2 consonants and a vowel".
pub fn to_pick(bonus: &Bonus, sight: &Sight) -> String {
    match bonus.to_pick(sight.alphabet) {
        (0, _) => "a vowel".to_owned(),
        (consonants, 0) => text::count(consonants, "consonant"),
        (consonants, _) => format!("{} and a vowel", text::count(consonants, "consonant")),
    }
}

/// Where the player stands on the ladder, if the match counts for it.
pub fn ladder(table: &Table) -> Option<String> {
    let rival = table.rung()?;
    let (name, rung, rungs) = (rival.rival(), rival.rung(), Strength::LADDER.len());
    let next = Strength::after(rung);
    Some(match table.outcome() {
        _ if table.phase != Phase::Over => {
            format!("Rival {rung} of {rungs} on the ladder: {name}.")
        }
        Outcome::Won if rival.is_last() => "You have beaten the whole ladder. Champion!".to_owned(),
        Outcome::Won => format!("You climb the ladder. Next to beat: {}.", next.rival()),
        _ => format!("Beat {name} to climb the ladder."),
    })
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
    if let Segment::Solo(solo) = &table.segment {
        let calls = text::count(solo.calls_used(), "call");
        return match table.player().total {
            0 => "not solved".to_owned(),
            score => format!("solved in {calls}, for {}", money(score)),
        };
    }
    let leaders = table.leaders();
    let names: Vec<_> = leaders.iter().map(|leader| &leader.name).collect();
    match leaders[..] {
        [] => "nobody wins a dollar".to_owned(),
        [winner] => format!("{} with {}", does(table, &winner.name, "wins"), money(winner.total)),
        [first, ..] => format!("{} tie on {}", text::list(&names), money(first.total)),
    }
}

/// A line for the menu.
pub fn summary(table: &Table) -> String {
    match (table.phase, &table.segment) {
        (Phase::Over, _) => verdict(table),
        (_, Segment::Solo(solo)) => {
            let calls = text::count(solo.calls_left(), "call");
            format!("{calls} left, worth {}", money(table.player().bank))
        }
        _ => format!("{}: {}", round(table), totals(table)),
    }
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
    if sight.table.takes_answer() {
        lines.push("(type: solve YOUR ANSWER)".to_owned());
    }
    lines.join("\n")
}
