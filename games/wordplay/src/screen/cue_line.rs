//! The line under the stage: what to do now, or what is happening.

use diskette_shared::{Canvas, Role, layout::middle, ratatui::layout::Rect, text};

use super::{clock::Pace, playback::Picture};
use crate::{
    actions::{SETUP, SKIP, SOLVE, SPIN},
    rules::{Format, Happening, Phase, Segment, Sight, VOWEL_PRICE, Wedge},
    studio::fitting,
    words::{self, money},
};

/// The fewest columns left for the words beside the letters.
const SHORTEST_PROMPT: u16 = 7;

/// Asks for the next move, with the letters that can be called laid out to be clicked.
pub fn prompt(canvas: &mut Canvas, line: Rect, sight: &Sight, pace: Pace) {
    let count = sight.on_offer().count() as u16;
    let roomy = if line.width >= 110 && count < 26 { 3 } else { 2 };
    let pitch = if roomy * count + SHORTEST_PROMPT <= line.width { roomy } else { 1 };
    let room = line.width.saturating_sub(pitch * count + 2);
    let words = fitting(&requests(canvas, sight, pace), room);
    let line = middle(line, text::width(&words) as u16 + pitch * count, 1);
    let mut x = canvas.row(line, 0, &[(&words, Role::Strong)]);
    for letter in sight.on_offer() {
        let key = Rect { x, width: pitch, ..line };
        canvas.right(key, 0, &letter.to_string(), canvas.style(Role::Accent).bold());
        canvas.pickable(key, letter.index());
        x += pitch;
    }
}

/// The ways to ask for the next move, the longest first.
fn requests(canvas: &Canvas, sight: &Sight, pace: Pace) -> Vec<String> {
    let table = &sight.table;
    let name = &table.player().name;
    let (space, enter) = (canvas.key_name(SPIN), canvas.key_name(SOLVE));
    match (table.phase, &table.segment) {
        (Phase::Over, Segment::Solo(_)) => {
            vec![format!("{}.", text::capital(&words::verdict(table)))]
        }
        (Phase::Over, _) => {
            let solved = words::solved(table);
            vec![format!("Puzzles solved: {solved}."), format!("Solved: {solved}.")]
        }
        (Phase::Between, _) => vec![format!("Press any key for {}.", words::next_round(table))],
        _ if !table.awaits_person() => vec![format!("Press any key to watch {name} play.")],
        (Phase::Offer, _) => vec![
            format!("{name}, spend a free spin to keep the turn?"),
            format!("{name}, spend a free spin?"),
        ],
        (Phase::Call { dollars }, _) => {
            let worth = money(dollars);
            let ask = format!("{name}, a consonant for {worth}:");
            vec![ask, format!("{name}, for {worth}:"), format!("For {worth}:"), worth]
        }
        (Phase::Choose, _) => turn_requests(canvas, sight),
        (Phase::TossUp, _) if pace == Pace::Held => {
            vec![format!("Press {space}, and the letters will appear.")]
        }
        (Phase::TossUp, _) if table.buzzers().len() > 1 => {
            let buzzer = |&seat: &usize| format!("{} for {}", seat + 1, table.players[seat].name);
            vec![format!(
                "Buzz: {}",
                table.buzzers().iter().map(buzzer).collect::<Vec<_>>().join(", ")
            )]
        }
        (Phase::TossUp, _) => {
            vec![format!("Know it? Press {space} to buzz, or just start typing.")]
        }
        (Phase::Pick, Segment::Bonus(bonus)) => {
            let wanted = words::to_pick(bonus, sight);
            vec![format!("{name}, pick {wanted}:"), format!("Pick {wanted}:"), "Pick:".to_owned()]
        }
        (Phase::Pick, _) => vec![
            format!("Press {enter} to solve, or call a letter:"),
            format!("{enter} solves, or call:"),
            "Call:".to_owned(),
        ],
        (Phase::Answer, _) => {
            let tries = words::tries(table.tries_left().unwrap_or(1));
            vec![format!("{name}, type the answer. You have {tries}.")]
        }
    }
}

fn turn_requests(canvas: &Canvas, sight: &Sight) -> Vec<String> {
    let table = &sight.table;
    let (name, price) = (&table.player().name, money(VOWEL_PRICE));
    let space = canvas.key_name(SPIN);
    match (sight.consonants_left, sight.callable().is_empty()) {
        (true, true) if table.is_fresh() && table.format == Format::Host => {
            let setup = format!("{} names the teams and picks a pack.", canvas.key_name(SETUP));
            vec![
                format!("{name} to play. {space} spins; {setup}"),
                format!("{space} spins; {setup}"),
            ]
        }
        (true, true) if table.round == 1 && table.spinner.is_none() => {
            vec![format!("{name}, tap or hold {space} to spin the wheel.")]
        }
        (true, true) => vec![format!("{name}, spin or solve.")],
        (true, false) => vec![
            format!("{name}, spin, solve or press a vowel to buy it for {price}:"),
            format!("{name}, spin, solve or buy a vowel for {price}:"),
            format!("{name}, spin, solve or buy:"),
        ],
        (false, true) => vec![
            format!("Only vowels are left. {name}, solve or pass."),
            format!("{name}, solve or pass."),
        ],
        (false, false) => vec![
            format!("Only vowels are left. {name}, solve, pass or buy one for {price}:"),
            format!("{name}, solve, pass or buy a vowel for {price}:"),
            format!("{name}, solve, pass or buy:"),
        ],
    }
}

pub fn skip_hint(canvas: &Canvas) -> String {
    format!("{} skips ahead", canvas.key_name(SKIP))
}

/// Names the moment while the show is running. Whenever a rival has the stage, the key that skips
/// stands beside it.
pub fn headline(canvas: &mut Canvas, line: Rect, picture: &Picture, can_skip: bool) {
    let Some((words, role)) = moment(picture) else { return };
    let hint = format!("   {}", skip_hint(canvas));
    let width = text::width(&words) + text::width(&hint);
    let is_rivals = picture.sight.table.player().rival.is_some();
    let bold = canvas.style(role).bold();
    if can_skip && is_rivals && width <= line.width.into() {
        let pieces = [(words.as_str(), bold), (&hint, canvas.style(Role::Accent))];
        canvas.row(middle(line, width as u16, 1), 0, &pieces);
    } else {
        canvas.centre(line, 0, &words, bold);
    }
}

fn moment(picture: &Picture) -> Option<(String, Role)> {
    let table = &picture.sight.table;
    let name = &table.player().name;
    Some(match picture.happening {
        Some(Happening::Spins) => (format!("{}…", words::does(table, name, "spins")), Role::Strong),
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
        Some(Happening::Appears) => ("The toss-up goes on.".to_owned(), Role::Dim),
        Some(Happening::Buzzes) => (format!("{name} buzzes!"), Role::Title),
        Some(Happening::Picks(letter)) => (format!("{name} picks {letter}."), Role::Strong),
        Some(Happening::Says { seat, line }) => {
            (words::quote(&table.players[*seat].name, line), Role::Accent)
        }
        Some(Happening::Solved { prize: 0, .. }) => (format!("{name} solves it!"), Role::Title),
        Some(Happening::Solved { prize, .. }) => {
            (format!("{} {}!", words::does(table, name, "wins"), money(*prize)), Role::Title)
        }
        Some(Happening::GivenUp { .. }) => ("That was the answer.".to_owned(), Role::Dim),
        Some(Happening::MatchOver) if table.leaders().is_empty() => {
            (format!("{}.", text::capital(&words::verdict(table))), Role::Strong)
        }
        Some(Happening::MatchOver) => {
            (format!("{}!", text::capital(&words::verdict(table))), Role::Title)
        }
        _ if table.in_play() => (format!("{name} to play."), Role::Dim),
        _ => return None,
    })
}
