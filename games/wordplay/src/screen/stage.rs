//! Sets the stage: the prompt window and the players at the top, the board below them, the wheel
//! down the right-hand side, and one line at the foot for what to do now.

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_left, split_top},
    ratatui::layout::{Margin, Rect, Size},
    text,
    widgets::Log,
};

use super::{LAST_SECONDS, clock::Clock, news, playback::Picture, podiums, scorecard, wheel};
use crate::{
    packs::Tally,
    puzzle::ROWS,
    rules::{Format, Segment},
    studio::{
        board::{self, Scale},
        fitting, sign,
    },
    words,
};

/// Past this size the parts would only drift away from each other.
pub const LARGEST: Size = Size::new(164, 52);
/// The fewest rows that the prompt window and the players' boards can do with.
const LEAST_TOP: u16 = 6;

/// The parts of the stage that are left for what can be done now.
#[derive(Clone, Copy, Default)]
pub struct Spaces {
    /// What stands above the board.
    pub top: Rect,
    pub cue_line: Rect,
    pub below_players: Rect,
}

/// Draws the scenery and the state of play.
pub fn draw(
    canvas: &mut Canvas,
    picture: &Picture,
    clock: Option<&Clock>,
    log: &mut Log,
) -> Spaces {
    let area = middle(canvas.area(), LARGEST.width, LARGEST.height);
    let foot_rows = if area.height >= 28 { 3 } else { 1 };
    let (body, foot) = split_top(area, area.height.saturating_sub(foot_rows));
    let (left, wheel) = split_left(body, body.width.saturating_sub(wheel::width(body.width)));

    let least_top = if left.height >= 26 { LEAST_TOP + 3 } else { LEAST_TOP };
    let room = Size::new(left.width, left.height.saturating_sub(least_top));
    let columns = picture.sight.board.columns;
    let board = Scale::fitting(room, columns, ROWS).size(columns, ROWS);
    let spare = left.height.saturating_sub(board.height);
    let (top, below) = split_top(left, (spare * 3 / 4).clamp(spare.min(9), 11));

    let players = podiums::width(top.width, &picture.sight.table);
    let (window, players) = split_left(top, top.width.saturating_sub(players));
    prompt_window(canvas, window, picture, clock, log);
    let below_players = podiums::draw(canvas, players, picture).inner(Margin::new(1, 0));
    let has_sign = canvas.has_blocks() && below.height > board.height + sign::ROWS;
    if has_sign {
        let (above, rest) = split_top(below, sign::ROWS + 1);
        let category = || (vec![picture.sight.category.to_string()], Role::Title);
        let (wordings, role) = news::of(picture).unwrap_or_else(category);
        sign::draw(canvas, above, &wordings, role);
        puzzle_board(canvas, split_top(rest, board.height).0, picture);
    } else {
        puzzle_board(canvas, below, picture);
    }
    match &picture.sight.table.segment {
        Segment::Wheel | Segment::TossUp(_) => wheel::draw(canvas, wheel, picture),
        Segment::Bonus(bonus) => scorecard::of_bonus(canvas, wheel, bonus, picture.sight),
        Segment::Solo(solo) => scorecard::of_solo(canvas, wheel, solo, picture.sight),
    }
    // The line stands under the board, unless it needs the wheel's columns as well.
    let foot = if left.width >= 110 { Rect { width: left.width, ..foot } } else { foot };
    Spaces { top, cue_line: middle(foot, foot.width, 1), below_players }
}

fn prompt_window(
    canvas: &mut Canvas,
    area: Rect,
    picture: &Picture,
    clock: Option<&Clock>,
    log: &mut Log,
) {
    let inside = canvas.panel(area, "");
    remarks(canvas, inside, picture, log);

    let bar = area.inner(Margin::new(1, 0));
    let mut room = bar.width;
    if picture.sight.table.timer.is_some() {
        let elapsed = clock.map_or(0, |clock| clock.elapsed(canvas.now()).as_secs());
        let elapsed = format!(" {} ", text::clock(elapsed));
        canvas.right(bar, 0, &elapsed, Role::Title);
        room = room.saturating_sub(elapsed.len() as u16 - 1);
    }
    let Tally { puzzles, unused } = picture.tally;
    let (all, left) = (text::thousands(puzzles), text::thousands(unused));
    let wordings = [
        format!(" {}, {left} unused ", text::count(puzzles, "puzzle")),
        format!(" {left} of {all} unused "),
        format!(" {left}/{all} unused "),
        format!(" {unused}/{puzzles} "),
    ];
    if matches!(picture.sight.table.format, Format::Classic | Format::Host) {
        canvas.row(bar, 0, &[(&fitting(&wordings, room), Role::Dim)]);
    }
    fuse(canvas, split_top(bar, bar.height.saturating_sub(1)).1, picture, clock);
}

/// Draws the remarks that have been made so far.
pub fn remarks(canvas: &mut Canvas, area: Rect, picture: &Picture, log: &mut Log) {
    let transcript = canvas.transcript();
    log.draw(canvas, area, &transcript[..transcript.len().saturating_sub(picture.unspoken)]);
}

/// Draws the time that is left for a move.
pub fn fuse(canvas: &mut Canvas, line: Rect, picture: &Picture, clock: Option<&Clock>) {
    // A clock that has not started belongs to a move that has not been shown yet.
    if let Some(clock) = clock.filter(|_| picture.happening.is_none()) {
        let left = clock.seconds_left(canvas.now());
        let length = (u64::from(line.width.saturating_sub(7)) * left).div_ceil(clock.seconds);
        let fuse = format!(" {left:2}s {}", "■".repeat(length as usize));
        let role = if left <= LAST_SECONDS { Role::Bad } else { Role::Good };
        canvas.row(line, 0, &[(&fuse, role), (" ", role)]);
    }
}

pub fn puzzle_board(canvas: &mut Canvas, area: Rect, picture: &Picture) {
    let (sight, drawn) = (picture.sight, board::draw(canvas, area, &picture.faces, picture.chase));
    let (top, bottom) = drawn.edges();
    let on_paper = |role| canvas.style(role).bg(canvas.paper());
    let (plain, strong) = (on_paper(Role::Text), on_paper(Role::Strong));

    let called = sight.called();
    if !called.is_empty() {
        let (spaced, packed) = (called.join(" "), called.concat());
        let wordings =
            [format!(" Called: {spaced} "), format!(" {spaced} "), format!(" Called: {packed} ")];
        canvas.centre(top, 0, &fitting(&wordings, top.width), strong);
    }
    let round = format!(" {} ", text::capital(&words::round(&sight.table)));
    // A long clue needs the room more than the round's number does.
    if text::width(&round) + text::width(&sight.category) + 3 <= bottom.width.into() {
        canvas.row(bottom, 0, &[(&round, plain)]);
    }
    drawn.label(canvas, &sight.category, bottom.width);
}
