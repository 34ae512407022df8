//! The scenes that are not the stage: the rival's entrance, the envelope and the finale.

mod envelope;
mod fireworks;
mod ladder;

use std::cmp::Reverse;

use diskette_shared::{
    Canvas, Outcome, Role,
    layout::{middle, split_top},
    ratatui::layout::Rect,
    text,
};

use super::{cue_line, hall, playback::Picture};
use crate::{
    actions::{SETUP, SPIN},
    puzzle::spell,
    rival::{self, Moment, Strength},
    rules::{Format, Happening, Phase, Player, Segment, Sight, Table, TossUp},
    studio::{self, sign},
    words::{self, money},
};
pub use envelope::{DRUM_ROLL, LENGTH as ENVELOPE_LENGTH};
pub use fireworks::launches;

/// In milliseconds: the whole finale, the counting of the winner's money, and when the player
/// takes their step on the ladder.
pub const LENGTH: u64 = 5200;
const COUNTING: u64 = 2200;
const STEP_UP: u64 = 3200;

/// Draws the envelope or the finale if the match has come to either, and says whether it has.
pub fn draw(canvas: &mut Canvas, picture: &Picture, can_skip: bool) -> bool {
    let table = &picture.sight.table;
    let (scene, foot) = split_top(canvas.area(), canvas.area().height.saturating_sub(1));
    match picture.happening {
        Some(&Happening::Envelope { prize, won }) => {
            envelope::draw(canvas, scene, &table.player().name, prize, won, picture.age);
        }
        _ if !table.format.has_finale() || table.phase != Phase::Over => return false,
        happening => {
            let age = if happening == Some(&Happening::MatchOver) { picture.age } else { LENGTH };
            let in_hall = hall::suits(canvas, picture);
            let scene = if in_hall { hall::draw_teams(canvas, scene, picture) } else { scene };
            celebrate(canvas, scene, picture.sight, age);
        }
    }
    if can_skip {
        let hint = cue_line::skip_hint(canvas);
        canvas.centre(foot, 0, &hint, Role::Accent);
    }
    true
}

fn celebrate(canvas: &mut Canvas, area: Rect, sight: &Sight, age: u64) {
    let table = &sight.table;
    let winner = if let [winner] = table.leaders()[..] { Some(winner) } else { None };
    if let Some(winner) = winner {
        fireworks::draw(canvas, area, age, winner.rival.is_none());
    }
    let lines = summing_up(sight, age);
    let title_rows = if canvas.has_blocks() { sign::ROWS } else { 2 };
    let ladder_rows = if table.on_ladder { ladder::rows(area.height) + 1 } else { 0 };
    // A show keeps a line for the rival, who speaks later.
    let account_rows = lines.len().max(4) as u16 + 1;
    let rows = title_rows + account_rows + ladder_rows;
    let sum_rows =
        if winner.is_some() && area.height >= rows + title_rows { title_rows } else { 0 };
    let (title, rest) = split_top(middle(area, area.width, rows + sum_rows), title_rows);
    let role = if table.outcome() == Outcome::Lost { Role::Bad } else { Role::Title };
    sign::draw(canvas, title, &titles(table), role);

    let (sum, rest) = split_top(rest, sum_rows);
    if let Some(winner) = winner.filter(|_| sum_rows > 0) {
        let counted = u64::from(winner.total) * age.min(COUNTING) / COUNTING;
        sign::draw(canvas, sum, &[money(counted as u32)], Role::Good);
    }
    let (account, steps) = split_top(rest, account_rows);
    for (row, (line, role)) in (0..).zip(lines) {
        let style = canvas.style(role).bg(canvas.paper());
        canvas.centre(account, row, &text::fit(&format!(" {line} "), account.width.into()), style);
    }
    if let Some(rival) = table.rung() {
        let climbs = table.outcome() == Outcome::Won && age >= STEP_UP;
        let below = ladder::draw(canvas, steps, rival.rung() - u32::from(!climbs), area.height);
        if let Some(news) = words::ladder(table).filter(|_| age >= STEP_UP) {
            canvas.centre(below, 0, &news, canvas.style(Role::Title).bg(canvas.paper()));
        }
    }
}

/// What the sign says, the longest wording first.
fn titles(table: &Table) -> Vec<String> {
    let is_champion =
        table.outcome() == Outcome::Won && table.rung().is_some_and(Strength::is_last);
    match table.leaders()[..] {
        [] => vec!["No winner".to_owned()],
        [_] if is_champion => vec!["Champion!".to_owned()],
        [_] if table.outcome() == Outcome::Won && table.people().count() == 1 => {
            vec!["You win!".to_owned()]
        }
        [winner] => vec![words::does(table, &winner.name, "wins") + "!", winner.name.clone()],
        _ => vec!["A tie!".to_owned()],
    }
}

/// The totals and the last answer, and in time the rival's last word.
fn summing_up(sight: &Sight, age: u64) -> Vec<(String, Role)> {
    let table = &sight.table;
    let answer = sight.board.words().map(spell).collect::<Vec<_>>().join(" ");
    if table.format == Format::Host {
        let mut lines = ranking(table);
        lines.extend([(String::new(), Role::Text), (answer, Role::Dim)]);
        return lines;
    }
    let mut lines = vec![(words::totals(table), Role::Strong)];
    if let Segment::Bonus(bonus) = &table.segment {
        let (name, prize) = (&table.player().name, money(bonus.envelope.unwrap_or(0)));
        let deed = if bonus.won { "won" } else { "missed" };
        lines.push((format!("{name} {deed} the envelope's {prize}:"), Role::Text));
        lines.push((answer, Role::Text));
    }
    if let Some((seat, moment)) = Moment::farewell(table).filter(|_| age >= COUNTING) {
        lines.extend(quote(sight, seat, moment).map(|line| (line, Role::Accent)));
    }
    lines
}

/// The teams from first to last. Equal totals share a place.
fn ranking(table: &Table) -> Vec<(String, Role)> {
    let mut teams: Vec<_> = table.players.iter().collect();
    teams.sort_by_key(|team| Reverse(team.total));
    let widest = teams.iter().map(|team| text::width(&team.name)).max().unwrap_or(0);
    let line = |team: &&Player| {
        let place = 1 + teams.iter().filter(|other| other.total > team.total).count();
        let padding = " ".repeat(widest - text::width(&team.name));
        let role = if place == 1 { Role::Title } else { Role::Strong };
        (format!("{place}. {}{padding} {:>9}", team.name, money(team.total)), role)
    };
    teams.iter().map(line).collect()
}

fn quote(sight: &Sight, seat: usize, moment: Moment) -> Option<String> {
    let player = &sight.table.players[seat];
    Some(words::quote(&player.name, &rival::line(player.rival?, moment, sight)))
}

/// Introduces the rival and the toss-up, over the stage, until the first letter is asked for.
pub fn draw_opening(canvas: &mut Canvas, sight: &Sight) {
    let table = &sight.table;
    let mut paragraphs = Vec::new();
    if let Some(seat) = table.first_rival() {
        paragraphs.extend(table.players[seat].rival.map(|rival| (rival::about(rival), Role::Text)));
        paragraphs
            .extend(quote(sight, seat, Moment::greeting(sight)).map(|line| (line, Role::Accent)));
    }
    let (prize, category) = (money(TossUp::PRIZE), text::fit(&sight.category, 24));
    let buzzer = match table.buzzers().len() {
        0 | 1 => canvas.key_name(SPIN),
        _ => "your seat's number".to_owned(),
    };
    let rules = format!(
        "First, a toss-up for {prize}. Letters appear one by one: press {buzzer} to buzz when you \
         know it. You get one answer. The category is {category}"
    );
    paragraphs
        .push((rules + if category.ends_with(['.', '?', '!']) { "" } else { "." }, Role::Strong));

    let height = canvas.area().height;
    let ladder_rows = if table.on_ladder { ladder::rows(height) } else { 0 };
    let text_rows: usize =
        paragraphs.iter().map(|(words, _)| text::wrap(words, 56).len() + 1).sum();
    let title = words::ladder(table).unwrap_or_else(|| "The show".to_owned());
    let mut rest =
        canvas.popup(60, ladder_rows + text_rows as u16 + 3, title.trim_end_matches('.'));
    if let Some(rival) = table.rung() {
        rest = ladder::draw(canvas, rest, rival.rung() - 1, height);
    }
    for (words, role) in paragraphs {
        rest = split_top(canvas.paragraph(rest, &words, role), 1).1;
    }
    studio::buttons(canvas, rest, &[(SPIN, "start"), (SETUP, "your name, the pack and the rest")]);
}
