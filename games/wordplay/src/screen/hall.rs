//! The stage of a hosted match on a large screen, where the scores, the turn and the called letters
//! are tall enough to be read from the back of a room.

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_left, split_top},
    ratatui::layout::{Margin, Rect, Size},
    text,
    widgets::Log,
};

use super::{
    clock::Clock,
    news,
    playback::Picture,
    podiums::Podium,
    stage::{self, LARGEST, Spaces},
    wheel,
};
use crate::{
    puzzle::{Letters, Tile},
    rules::{Format, Phase, Sight, Table},
    studio::sign,
    words::{does, money},
};

const SMALLEST: Size = Size::new(110, 36);
/// A frame and a rule, with a sum above the rule and one below.
const TEAM_ROWS: u16 = 2 * sign::FIGURE_ROWS + 3;
/// Those and the sign: all that is above the board.
pub const TOP_ROWS: u16 = TEAM_ROWS + sign::ROWS;
/// Two lines for the clue and the host's remarks, and the cue line.
const FOOT_ROWS: u16 = 3;

pub fn suits(canvas: &Canvas, picture: &Picture) -> bool {
    let area = canvas.area();
    let is_large = area.width >= SMALLEST.width && area.height >= SMALLEST.height;
    picture.sight.table.format == Format::Host && is_large && canvas.has_blocks()
}

pub fn draw(
    canvas: &mut Canvas,
    picture: &Picture,
    clock: Option<&Clock>,
    log: &mut Log,
) -> Spaces {
    let area = middle(canvas.area(), LARGEST.width, LARGEST.height);
    let rest = draw_teams(canvas, area, picture);
    let (lights, rest) = split_top(rest, sign::ROWS);
    let (body, rest) = split_top(rest, rest.height.saturating_sub(sign::ROWS + FOOT_ROWS));
    let (called, foot) = split_top(rest, sign::ROWS);

    let (wordings, role) = news::of(picture).unwrap_or_else(|| whose_turn(picture.sight));
    sign::draw(canvas, lights, &wordings, role);
    let (board, wheel) = split_left(body, body.width.saturating_sub(wheel::width(body.width)));
    stage::puzzle_board(canvas, board, picture);
    wheel::draw(canvas, wheel, picture);
    sign::draw(canvas, called, &called_letters(picture.sight), Role::Accent);

    let (mut remarks, cue_line) = split_top(foot, foot.height.saturating_sub(1));
    // The clue keeps a line of its own once the host has gone on to other things.
    if let Some(clue) = &picture.sight.clue
        && !canvas.transcript().last().is_some_and(|remark| remark.text().ends_with(clue))
    {
        let clue = text::fit(&format!("Clue: {clue}"), remarks.width.into());
        canvas.centre(remarks, 0, &clue, Role::Title);
        remarks = split_top(remarks, 1).1;
    }
    let (remarks, fuse) = split_left(remarks.inner(Margin::new(2, 0)), remarks.width * 2 / 3);
    stage::remarks(canvas, remarks, picture, log);
    stage::fuse(canvas, fuse, picture, clock);
    Spaces { top: split_top(canvas.area(), TOP_ROWS).0, cue_line, below_players: Rect::default() }
}

/// Draws the teams' boards across the top of `area`, and returns the part that is left below.
pub fn draw_teams(canvas: &mut Canvas, area: Rect, picture: &Picture) -> Rect {
    let (teams, below) = split_top(area, TEAM_ROWS);
    let count = picture.players.len() as u16;
    let each = (teams.width / count).min(40);
    let teams = middle(teams, each * count, TEAM_ROWS);
    for seat in 0..count {
        let board = Rect { x: teams.x + seat * each, width: each, ..teams };
        team(canvas, board, &Podium::of(picture, seat.into()));
    }
    below
}

/// A team's name, its total, and its money for the round.
fn team(canvas: &mut Canvas, board: Rect, podium: &Podium) {
    let (words, figures) = podium.styles();
    let divider = 1 + sign::FIGURE_ROWS;
    podium.frame(canvas, board, Some(divider));
    let inside = board.inner(Margin::new(1, 0));
    let room = usize::from(inside.width);
    canvas.centre(inside, 0, &text::fit(&format!(" {} ", podium.player.name), room), words.bold());
    canvas.centre(inside, divider, " ↑ total  ↓ round ", words);
    let honours = podium.honours(inside.width);
    canvas.centre(inside, board.height.saturating_sub(1), &honours, figures);
    for (top, dollars, style) in
        [(1, podium.player.total, figures), (divider + 1, podium.player.bank, words)]
    {
        let rows = Rect { y: inside.y + top, height: sign::FIGURE_ROWS, ..inside };
        sign::figure(canvas, rows, dollars, style);
    }
}

/// The name of the team in control, with as much else as fits.
fn whose_turn(sight: &Sight) -> (Vec<String>, Role) {
    let table = &sight.table;
    let (name, category) = (&table.player().name, &sight.category);
    let wordings = match table.phase {
        Phase::Between => return (standing(table), Role::Good),
        Phase::Call { dollars } => vec![format!("{name}: {}", money(dollars)), name.clone()],
        // The category has had to make way for the called letters.
        _ if !table.called.is_empty() => {
            vec![format!("{name}: {category}"), format!("{name} to play"), name.clone()]
        }
        _ => vec![format!("{name} to play"), name.clone()],
    };
    // A name that cannot be drawn tall gives way to the team's number.
    let number = format!("Team {} to play", table.turn + 1);
    (wordings.into_iter().chain([number]).collect(), Role::Title)
}

/// Who is ahead, between puzzles.
fn standing(table: &Table) -> Vec<String> {
    match table.leaders()[..] {
        [leader] => {
            let name = &leader.name;
            vec![format!("In the lead: {name}"), does(table, name, "leads"), name.clone()]
        }
        [] => vec!["No score yet".to_owned()],
        _ => vec!["A tie so far".to_owned()],
    }
}

/// The called letters, or the category while none matters. If they do not all fit, those that
/// can be read on the board are left out.
fn called_letters(sight: &Sight) -> Vec<String> {
    let called = sight.called();
    if called.is_empty() || !sight.table.in_play() {
        return vec![sight.category.to_string()];
    }
    let on_board = sight.board.words().flatten().filter_map(|tile| match *tile {
        Tile::Shown(c) => sight.alphabet.letter(c),
        _ => None,
    });
    let missed = sight.spell(sight.table.called.without(on_board.collect::<Letters>()));
    vec![
        format!("Called: {}", called.join(" ")),
        called.join(" "),
        called.concat(),
        format!("No {}", missed.concat()),
    ]
}
