//! The players' boards: name and total above, the round's bank below.

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_top},
    ratatui::{
        layout::{Margin, Rect},
        style::Style,
    },
    text,
};

use super::{playback::Picture, standings};
use crate::{
    cga,
    rules::{Format, Phase, Player, Segment, Table},
    studio::{fitting, ink_on},
    words::money,
};

const NARROWEST: u16 = 12;
/// Where boards side by side would leave the prompt window less than this, they are stacked.
const LEAST_WINDOW: u16 = 23;
const STACKED: u16 = 22;
/// A table of teams leaves the prompt window at least this.
const NARROWEST_WINDOW: u16 = 18;

/// How many of so many columns the boards take.
pub fn width(columns: u16, table: &Table) -> u16 {
    let (players, narrowest) = (table.players.len() as u16, narrowest(table));
    if columns >= LEAST_WINDOW + players * narrowest {
        players * (columns / (2 * players + 1)).min(22).max(narrowest)
    } else if table.format == Format::Host {
        standings::width(&table.players).min(columns.saturating_sub(NARROWEST_WINDOW))
    } else {
        STACKED
    }
}

/// The fewest columns for an upright board. A team's has its name whole, and a margin.
fn narrowest(table: &Table) -> u16 {
    match table.format {
        Format::Host => {
            let longest = table.players.iter().map(|team| text::width(&team.name)).max();
            (longest.unwrap_or(0) as u16 + 4).max(NARROWEST)
        }
        Format::Solo => NARROWEST + 4,
        Format::Classic | Format::Show => NARROWEST,
    }
}

/// Draws the boards, and returns the part of `area` that is left below them.
pub fn draw(canvas: &mut Canvas, area: Rect, picture: &Picture) -> Rect {
    let table = &picture.sight.table;
    let count = picture.players.len() as u16;
    if table.format == Format::Host && area.width / count < narrowest(table) {
        return split_top(area, standings::draw(canvas, area, picture) - area.y).1;
    }
    let mut bottom = area.y;
    for seat in 0..picture.players.len() {
        let podium = Podium::of(picture, seat);
        let (seat, each) = (seat as u16, area.width / count);
        bottom = if each >= NARROWEST {
            podium.standing(canvas, Rect { x: area.x + seat * each, width: each, ..area })
        } else {
            let pitch = ((area.height + 1) / count).min(3);
            podium.lying(canvas, Rect::new(area.x + 1, area.y + seat * pitch, area.width - 2, 2))
        };
    }
    split_top(area, bottom - area.y).1
}

pub struct Podium<'a> {
    pub player: &'a Player,
    pub active: bool,
    table: &'a Table,
    wins: bool,
    seat: usize,
    /// Whether nobody has a bank, so that the totals matter most.
    at_rest: bool,
}

impl<'a> Podium<'a> {
    pub fn of(picture: &'a Picture, seat: usize) -> Self {
        let table = &picture.sight.table;
        let wins = table.phase == Phase::Over && table.leaders().contains(&&table.players[seat]);
        let has_turn = seat == table.turn && !matches!(table.phase, Phase::TossUp | Phase::Over);
        Self {
            player: &picture.players[seat],
            active: wins || has_turn,
            table,
            wins,
            seat,
            at_rest: !table.in_play()
                || matches!(table.segment, Segment::TossUp(_) | Segment::Bonus(_)),
        }
    }

    /// The styles of the words, and of the money.
    pub fn styles(&self) -> (Style, Style) {
        let ground = if self.active { cga::RED } else { cga::BLUE };
        (ink_on(cga::WHITE, ground), ink_on(cga::YELLOW, ground).bold())
    }

    /// The sum that matters most, with its name and a shorter one: the round's bank, while there
    /// is a round.
    fn figure(&self) -> (String, [&'static str; 2]) {
        match self.table.segment {
            Segment::Solo(_) if self.at_rest => (money(self.player.total), ["score"; 2]),
            Segment::Solo(_) => (money(self.player.bank), ["solve now for", "worth"]),
            _ if self.at_rest => (money(self.player.total), ["match total", "total"]),
            _ => (money(self.player.bank), ["this round", "round"]),
        }
    }

    /// What stands under the name.
    fn record(&self, columns: u16) -> String {
        let total = money(self.player.total);
        let record = match &self.table.segment {
            Segment::Solo(solo) => format!("{} left", text::count(solo.calls_left(), "call")),
            _ if self.at_rest => format!("{} solved", self.player.solved),
            _ => format!("won {total}"),
        };
        fitting(&[record, total], columns)
    }

    /// What stands above the board.
    pub fn honours(&self, columns: u16) -> String {
        let is_out = matches!(&self.table.segment, Segment::TossUp(toss_up) if toss_up.out.contains(&self.seat));
        match self.player.free_spins {
            _ if self.wins => "WINNER".to_owned(),
            _ if is_out => "out".to_owned(),
            0 => String::new(),
            held => fitting(&[text::count(held, "free spin"), format!("{held} free")], columns),
        }
    }

    /// Fills the board and frames it, with a rule across one row. The frame is double round the
    /// player in control, which needs no colour to be seen.
    pub fn frame(&self, canvas: &mut Canvas, board: Rect, divider: Option<u16>) {
        let [top, side, rule, bottom] = if self.active {
            ["╔═╗", "║ ║", "╟─╢", "╚═╝"]
        } else {
            ["┌─┐", "│ │", "├─┤", "└─┘"]
        };
        for row in 0..board.height {
            let pieces = match row {
                0 => top,
                _ if row + 1 == board.height => bottom,
                _ if Some(row) == divider => rule,
                _ => side,
            };
            let widths = [1, usize::from(board.width.saturating_sub(2)), 1];
            let line: String =
                pieces.chars().zip(widths).flat_map(|(c, n)| std::iter::repeat_n(c, n)).collect();
            canvas.row(board, row, &[(&line, self.styles().0)]);
        }
    }

    /// Draws the board upright, and returns the row below it.
    fn standing(&self, canvas: &mut Canvas, area: Rect) -> u16 {
        let (above, board) = split_top(area, 1);
        canvas.centre(above, 0, &self.honours(area.width), Role::Good);
        let (words, figures) = self.styles();
        // At these heights the words sit in the middle of each half.
        let height = if board.height >= 10 { 10 } else { board.height.min(6) };
        let board = Rect { height, ..board.inner(Margin::new(u16::from(area.width > 16), 0)) };
        let divided = board.height >= 6;
        let divider = (board.height / 2).max(3);
        self.frame(canvas, board, divided.then_some(divider));

        let (upper, lower) = split_top(board.inner(Margin::new(1, 1)), divider - 1);
        let upper = middle(upper, upper.width, 2);
        canvas.centre(upper, 0, &text::fit(&self.player.name, upper.width.into()), words.bold());
        canvas.centre(upper, 1, &self.record(upper.width), words);
        let (figure, names) = self.figure();
        if divided {
            let labels = names.map(|name| format!(" {name} "));
            canvas.centre(board, divider, &fitting(&labels, upper.width.saturating_sub(2)), words);
        }
        let lower = split_top(lower, divided.into()).1;
        let lower = middle(lower, lower.width, 1);
        if self.active {
            canvas.row(lower, 0, &[("►", words)]);
            canvas.right(lower, 0, "◄", words);
        }
        canvas.centre(lower, 0, &figure, figures);
        board.bottom()
    }

    /// Draws the board on two rows, and returns the row below it.
    fn lying(&self, canvas: &mut Canvas, area: Rect) -> u16 {
        let (words, figures) = self.styles();
        canvas.fill(area, words);
        let area = Rect { width: area.width.saturating_sub(1), ..area };
        let (figure, [_, figure_name]) = self.figure();
        let total = if self.at_rest { String::new() } else { money(self.player.total) };
        let room = |beside: &str| area.width.saturating_sub(beside.len() as u16 + 2);
        let name = text::fit(&self.player.name, room(&total).into());
        let marker = if self.active { "►" } else { " " };
        canvas.row(area, 0, &[(marker, words), (&name, words.bold())]);
        canvas.right(area, 0, &total, words);
        let honours = self.honours(room(&figure));
        let label = if honours.is_empty() { figure_name } else { &honours };
        canvas.row(area, 1, &[(" ", words), (label, words)]);
        canvas.right(area, 1, &figure, figures);
        area.bottom()
    }
}
