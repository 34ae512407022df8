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

use super::playback::Picture;
use crate::{
    cga,
    rules::{LONGEST_NAME, Phase, Player},
    studio::{fitting, ink_on},
    words::money,
};

const NARROWEST: u16 = LONGEST_NAME as u16 + 2;
/// Where boards side by side would leave the prompt window less than this, they are stacked.
const LEAST_WINDOW: u16 = 23;
const STACKED: u16 = 22;

/// How many of so many columns the boards take.
pub fn width(columns: u16, players: usize) -> u16 {
    let players = players as u16;
    if columns < LEAST_WINDOW + players * NARROWEST {
        return STACKED;
    }
    players * (columns / (2 * players + 1)).clamp(NARROWEST, 22)
}

/// Draws the boards, and returns the part of `area` that is left below them.
pub fn draw(canvas: &mut Canvas, area: Rect, picture: &Picture) -> Rect {
    let table = &picture.sight.table;
    let count = picture.players.len() as u16;
    let mut bottom = area.y;
    for (seat, player) in picture.players.iter().enumerate() {
        let over = table.phase == Phase::Over;
        let wins = over && table.leaders().iter().any(|l| l.total == table.players[seat].total);
        let podium = Podium {
            player,
            active: wins || (!over && seat == table.turn),
            wins,
            at_rest: !table.in_play(),
        };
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

struct Podium<'a> {
    player: &'a Player,
    active: bool,
    wins: bool,
    /// Whether no puzzle is in play, so that every bank is empty.
    at_rest: bool,
}

impl Podium<'_> {
    /// The styles of the words, and of the money.
    fn styles(&self) -> (Style, Style) {
        let ground = if self.active { cga::RED } else { cga::BLUE };
        (ink_on(cga::WHITE, ground), ink_on(cga::YELLOW, ground).bold())
    }

    /// The sum that matters most, and its name: the round's bank, while there is a round.
    fn figure(&self) -> (String, &'static str) {
        if self.at_rest {
            (money(self.player.total), "total")
        } else {
            (money(self.player.bank), "round")
        }
    }

    /// What stands above the board.
    fn honours(&self, columns: u16) -> String {
        match self.player.free_spins {
            _ if self.wins => "WINNER".to_owned(),
            0 => String::new(),
            held => fitting(&[text::count(held, "free spin"), format!("{held} free")], columns),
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
        canvas.fill(board, words);

        // The frame is double round the player in control, which needs no colour to be seen.
        let [top, side, rule, bottom] = if self.active {
            ["╔═╗", "║ ║", "╟─╢", "╚═╝"]
        } else {
            ["┌─┐", "│ │", "├─┤", "└─┘"]
        };
        let divided = board.height >= 6;
        let divider = (board.height / 2).max(3);
        for row in 0..board.height {
            let pieces = match row {
                0 => top,
                _ if row + 1 == board.height => bottom,
                _ if row == divider && divided => rule,
                _ => side,
            };
            let widths = [1, usize::from(board.width.saturating_sub(2)), 1];
            let line: String =
                pieces.chars().zip(widths).flat_map(|(c, n)| std::iter::repeat_n(c, n)).collect();
            canvas.row(board, row, &[(&line, words)]);
        }

        let (upper, lower) = split_top(board.inner(Margin::new(1, 1)), divider - 1);
        let upper = middle(upper, upper.width, 2);
        canvas.centre(upper, 0, &text::fit(&self.player.name, upper.width.into()), words.bold());
        let total = money(self.player.total);
        let record = if self.at_rest {
            format!("{} solved", self.player.solved)
        } else {
            format!("won {total}")
        };
        canvas.centre(upper, 1, &fitting(&[record, total], upper.width), words);
        let (figure, name) = self.figure();
        if divided {
            let label = fitting(
                &[
                    format!(" {} {name} ", if self.at_rest { "match" } else { "this" }),
                    format!(" {name} "),
                ],
                upper.width.saturating_sub(2),
            );
            canvas.centre(board, divider, &label, words);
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
        let (figure, figure_name) = self.figure();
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
