//! What rivals say.

use diskette_shared::Outcome;

use super::Strength;
use crate::rules::{Sight, Table};

const LINES: &str = include_str!("../../data/rivals.txt");

/// A moment at which a rival speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Hello,
    /// In place of that, when the pack is not in English.
    Foreign,
    Bankrupt,
    Solves,
    Outsolved,
    Wins,
    Loses,
}

impl Moment {
    pub fn greeting(sight: &Sight) -> Self {
        if sight.alphabet.is_english() { Self::Hello } else { Self::Foreign }
    }

    /// Which rival has the last word of a finished match, and at what.
    pub fn farewell(table: &Table) -> Option<(usize, Self)> {
        let leads = |player| table.leaders().contains(&player);
        let leader = table.players.iter().position(|own| own.rival.is_some() && leads(own));
        match (table.outcome(), leader) {
            (Outcome::Won, _) => Some((table.first_rival()?, Self::Loses)),
            (_, Some(seat)) if table.leaders().len() == 1 => Some((seat, Self::Wins)),
            _ => None,
        }
    }

    /// The word that its lines start with in the file.
    fn key(self) -> &'static str {
        ["hello", "foreign", "bankrupt", "solves", "outsolved", "wins", "loses"][self as usize]
    }
}

fn lines(strength: Strength, key: &str) -> Vec<&'static str> {
    let heading = format!("[{}]", strength.word());
    let own = LINES.lines().skip_while(|&line| line != heading).take_while(|line| !line.is_empty());
    own.filter_map(|line| line.strip_prefix(key)?.strip_prefix(' ')).collect()
}

/// A rival's line. The choice varies with the state of play, and so needs no dice.
pub fn line(strength: Strength, moment: Moment, sight: &Sight) -> String {
    let (lines, table) = (lines(strength, moment.key()), &sight.table);
    let turn = match moment {
        // These go round in order, so that none is heard twice running.
        Moment::Solves | Moment::Outsolved => table.player().solved as usize,
        _ => table.wheel_at + table.called.iter().count(),
    };
    let line = turn.checked_rem(lines.len()).map_or("", |place| lines[place]);
    line.replace("{language}", &sight.alphabet.to_string())
}

/// How a rival plays, for the setup screen.
pub fn about(strength: Strength) -> String {
    lines(strength, "about").concat()
}

#[cfg(test)]
mod tests {
    use super::{Moment::*, *};

    #[test]
    fn every_rival_has_lines_for_every_moment_and_they_fit_a_narrow_screen() {
        for strength in Strength::LADDER {
            assert!(about(strength).starts_with(strength.rival()));
            assert!(lines(strength, Foreign.key()).concat().contains("only English"));
            for moment in [Hello, Bankrupt, Solves, Outsolved, Wins, Loses] {
                let lines = lines(strength, moment.key());
                assert!(lines.len() >= 2, "{strength:?} at {moment:?}");
                assert!(lines.iter().all(|line| line.len() <= 48), "{lines:?}");
            }
        }
    }
}
