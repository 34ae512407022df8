//! The line under the stage: what to do now, or what is happening.

use diskette_shared::{Canvas, Role, layout::middle, ratatui::layout::Rect, text};

use super::playback::Picture;
use crate::{
    actions::SPIN,
    rules::{Happening, Phase, Sight, VOWEL_PRICE, Wedge},
    studio::fitting,
    words::{self, money},
};

/// Asks for the next move, with the letters that can be called laid out to be clicked.
pub fn prompt(canvas: &mut Canvas, line: Rect, sight: &Sight) {
    let (table, letters) = (&sight.table, sight.callable());
    let (name, price) = (&table.player().name, money(VOWEL_PRICE));
    let wordings = match table.phase {
        Phase::Over => {
            let solved = words::solved(table);
            vec![format!("Puzzles solved: {solved}."), format!("Solved: {solved}.")]
        }
        Phase::Between => {
            vec![format!("Press any key for round {}.", table.round.saturating_add(1))]
        }
        _ if !table.awaits_person() => vec![format!("Press any key to watch {name} play.")],
        Phase::Offer => vec![format!("{name}, spend a free spin to keep the turn?")],
        Phase::Call { dollars } => {
            let worth = money(dollars);
            let ask = format!("{name}, a consonant for {worth}:");
            vec![ask, format!("{name}, for {worth}:"), format!("For {worth}:")]
        }
        Phase::Choose => match (sight.consonants_left, letters.is_empty()) {
            (true, true) if table.is_fresh() => {
                vec![format!("{name}, tap or hold {} to spin the wheel.", canvas.key_name(SPIN))]
            }
            (true, true) => vec![format!("{name}, spin or solve.")],
            (true, false) => vec![
                format!("{name}, spin, solve or press a vowel to buy it for {price}:"),
                format!("{name}, spin, solve or buy a vowel for {price}:"),
            ],
            (false, true) => vec![format!("Only vowels are left. {name}, solve or pass.")],
            (false, false) => vec![
                format!("Only vowels are left. {name}, solve, pass or buy one for {price}:"),
                format!("{name}, solve, pass or buy a vowel for {price}:"),
            ],
        },
    };
    let count = letters.iter().count() as u16;
    let pitch = if line.width >= 110 { 3 } else { 2 };
    let words = fitting(&wordings, line.width.saturating_sub(pitch * count + 2));
    let line = middle(line, text::width(&words) as u16 + pitch * count, 1);
    let mut x = canvas.row(line, 0, &[(&words, Role::Strong)]);
    for letter in sight.on_offer() {
        let key = Rect { x, width: pitch, ..line };
        canvas.right(key, 0, &letter.to_string(), canvas.style(Role::Accent).bold());
        canvas.pickable(key, letter.index());
        x += pitch;
    }
}

/// Names the moment while the show is running.
pub fn headline(canvas: &mut Canvas, line: Rect, picture: &Picture) {
    let table = &picture.sight.table;
    let name = &table.player().name;
    let (words, role) = match picture.happening {
        Some(Happening::Spins) => (format!("{name} spins…"), Role::Strong),
        Some(Happening::Landed(wedge @ (Wedge::Bankrupt | Wedge::LoseATurn))) => {
            (format!("{wedge}!"), Role::Bad)
        }
        Some(Happening::Landed(wedge)) => (format!("{wedge}!"), Role::Good),
        Some(Happening::Calls(letter) | Happening::Buys(letter)) => {
            (format!("Is there any {letter}?"), Role::Strong)
        }
        Some(Happening::Found { letter, count, .. }) => (format!("{letter} × {count}"), Role::Good),
        Some(Happening::Missed(letter)) => (format!("No {letter}."), Role::Bad),
        Some(Happening::WrongAnswer) => ("Wrong!".to_owned(), Role::Bad),
        Some(Happening::TimeUp) => ("Time is up!".to_owned(), Role::Bad),
        Some(Happening::Solved { prize, .. }) => {
            (format!("{name} wins {}!", money(*prize)), Role::Title)
        }
        Some(Happening::MatchOver) => {
            (format!("{}!", text::capital(&words::verdict(table))), Role::Title)
        }
        _ if table.in_play() => (format!("{name} to play."), Role::Dim),
        _ => return,
    };
    canvas.centre(line, 0, &words, canvas.style(role).bold());
}

/// What the sign above the board says, longest wording first: the news, or else the category.
pub fn in_lights(picture: &Picture) -> (Vec<String>, Role) {
    let table = &picture.sight.table;
    let wins = |name: &str, dollars: u32| {
        let prize = money(dollars);
        (vec![format!("{name} wins {prize}"), format!("{name} wins!"), prize], Role::Good)
    };
    match (picture.happening, table.phase) {
        (Some(Happening::Landed(wedge @ (Wedge::Bankrupt | Wedge::LoseATurn))), _) => {
            (vec![wedge.to_string()], Role::Bad)
        }
        (Some(Happening::Landed(wedge)), _) => (vec![wedge.to_string()], Role::Good),
        (Some(Happening::Missed(letter)), _) => (vec![format!("No {letter}")], Role::Bad),
        (Some(Happening::WrongAnswer), _) => (vec!["Wrong!".to_owned()], Role::Bad),
        (Some(Happening::TimeUp), _) => (vec!["Time is up!".to_owned()], Role::Bad),
        (Some(Happening::Solved { prize, .. }), _) => wins(&table.player().name, *prize),
        (_, Phase::Over) => match table.leaders()[..] {
            [] => (vec!["No winner".to_owned()], Role::Title),
            [winner] => wins(&winner.name, winner.total),
            _ => (vec!["A tie!".to_owned()], Role::Good),
        },
        _ => (vec![picture.sight.category.to_string()], Role::Title),
    }
}
