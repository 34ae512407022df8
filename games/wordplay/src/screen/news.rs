//! What the sign above the board announces.

use diskette_shared::Role;

use super::playback::Picture;
use crate::{
    rules::{Format, Happening, Phase, Wedge},
    words::{does, money},
};

/// The wordings of the news, the longest first, if there is any.
pub fn of(picture: &Picture) -> Option<(Vec<String>, Role)> {
    let table = &picture.sight.table;
    let wins = |name: &str, dollars: u32| {
        let (wins, prize) = (does(table, name, "wins"), money(dollars));
        (
            vec![format!("{wins} {prize}"), format!("{name}: {prize}"), name.to_owned(), prize],
            Role::Good,
        )
    };
    Some(match (picture.happening, table.phase) {
        (Some(Happening::Landed(wedge @ (Wedge::Bankrupt | Wedge::LoseATurn))), _) => {
            (vec![wedge.to_string()], Role::Bad)
        }
        (Some(Happening::Landed(wedge)), _) => (vec![wedge.to_string()], Role::Good),
        (Some(Happening::Missed(letter)), _) => (vec![format!("No {letter}")], Role::Bad),
        (Some(Happening::WrongAnswer), _) => (vec!["Wrong!".to_owned()], Role::Bad),
        (Some(Happening::TimeUp), _) => (vec!["Time is up!".to_owned()], Role::Bad),
        (Some(Happening::Buzzes), _) => {
            (vec![format!("{} buzzes!", table.player().name)], Role::Good)
        }
        (Some(Happening::Solved { prize: 0, .. }), _) => (vec!["Solved!".to_owned()], Role::Good),
        (Some(Happening::Solved { prize, .. }), _) => wins(&table.player().name, *prize),
        (_, Phase::Over) => match table.leaders()[..] {
            [] if table.format == Format::Solo => (vec!["Not solved".to_owned()], Role::Bad),
            [] => (vec!["No winner".to_owned()], Role::Title),
            [winner] => wins(&winner.name, winner.total),
            _ => (vec!["A tie!".to_owned()], Role::Good),
        },
        _ => return None,
    })
}
