//! How the setup screen looks: the sign, the credit, the settings and a word about each.

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_left, split_top},
    ratatui::layout::{Margin, Rect},
    text,
};

use super::setup::{Part, Row, Setup};
use crate::{
    actions::{CONTINUE, EDITOR, SPIN},
    rival::{self, Strength},
    rules::{Format, Seat, Wedge},
    studio::{
        board::{self, Face},
        ink_on, wedges,
    },
};

const CREDIT: &str = "After Jerry Schonewille's game for the IBM PC, 1986";
const INFORMATION: &str = "Spin the wheel and call a consonant: each one on the board pays. Solve \
                           the puzzle to keep the money.";
const MORE_INFORMATION: &str = "Vowels cost $250, and a miss ends your turn. Mind the BANKRUPT!";
const WEDGES: [(Wedge, &str); 4] = [
    (Wedge::Cash(1000), "for each letter found"),
    (Wedge::FreeSpin, "saves a turn later on"),
    (Wedge::LoseATurn, "the next player is up"),
    (Wedge::Bankrupt, "the round's money is gone"),
];
const LABELS: u16 = 12;

impl Setup {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let whole = canvas.area();
        let rows = self.rows().len() as u16;
        let airy = whole.height >= 38;
        let list_rows = if airy { 2 * rows + 3 } else { rows + 2 };
        let beside = whole.width >= 78;
        let sign_rows = match whole.height {
            ..22 => 3,
            22..30 => 5,
            30.. => 8,
        };
        // The notes go beside the settings if there is room, and otherwise under them.
        let below_sign = list_rows + if beside { 5 } else { 4 };
        let area = middle(whole, if beside { 104 } else { 60 }, sign_rows + below_sign);
        let (sign, rest) = split_top(area, sign_rows);
        board::draw(canvas, sign, &["WORDPLAY".chars().map(Face::Shown).collect()], None);
        let (credit, rest) = split_top(rest, if beside { 3 } else { 1 });
        canvas.centre(middle(credit, credit.width, 1), 0, CREDIT, Role::Dim);

        let (list, foot) = split_top(rest, list_rows);
        if beside {
            let (list, notes) = split_left(list, list.width * 11 / 20);
            self.draw_settings(canvas, list, airy);
            let notes = canvas.panel(notes, "About").inner(Margin::new(0, airy.into()));
            let (notes, key) = split_top(
                notes,
                notes.height.saturating_sub(if airy && notes.width >= 40 { 7 } else { 0 }),
            );
            self.draw_notes(canvas, notes);
            draw_wedges(canvas, key);
            canvas.centre(foot, 0, &text::fit(&self.standing(), foot.width.into()), Role::Good);
            let folder = format!("Your packs are in {}", self.folder);
            canvas.centre(foot, 1, &text::fit(&folder, foot.width.into()), Role::Dim);
        } else {
            self.draw_settings(canvas, list, airy);
            let (foot, standing) = (foot.inner(Margin::new(1, 0)), self.standing());
            let rows = foot.height.saturating_sub((!standing.is_empty()).into());
            let (notes, below) = split_top(foot, rows);
            self.draw_notes(canvas, notes);
            canvas.row(below, 0, &[(&text::fit(&standing, below.width.into()), Role::Good)]);
        }

        self.draw_dialog(canvas);
    }

    fn draw_settings(&self, canvas: &mut Canvas, area: Rect, airy: bool) {
        let inside = canvas.panel(area, "Setup").inner(Margin::new(0, airy.into()));
        let lines = inside.rows().step_by(1 + usize::from(airy));
        for (place, (row, line)) in self.rows().into_iter().zip(lines).enumerate() {
            let chosen = place == self.cursor;
            let role = |usual| if chosen { Role::Selected } else { usual };
            canvas.fill(line, role(Role::Text));
            canvas.tag(line, (place, Part::Whole));
            let (label, value) = self.wording(row);
            let usual = if value.is_some() { Role::Text } else { Role::Title };
            canvas.row(
                line,
                0,
                &[(if chosen { "► " } else { "  " }, role(usual)), (&label, role(usual))],
            );
            let Some(value) = value else {
                // A narrow bottom line has no room for these keys.
                let action = match row {
                    Row::Continue => CONTINUE,
                    Row::Editor => EDITOR,
                    _ => SPIN,
                };
                let key = canvas.key_name(action) + " ";
                canvas.right(line, 0, &key, role(Role::Accent));
                continue;
            };

            let (back, rest) = split_left(split_left(line, LABELS).1, 2);
            let (shown, forward) = split_left(rest, rest.width.saturating_sub(2));
            canvas.centre(shown, 0, &text::fit(&value, shown.width.into()), role(Role::Strong));
            for (arrow, mark, part) in [(back, "◄", Part::Back), (forward, "►", Part::Forward)]
            {
                canvas.centre(arrow, 0, mark, role(Role::Border));
                canvas.tag(arrow, (place, part));
            }
        }
    }

    /// A row's label, and its value if it has one.
    fn wording(&self, row: Row) -> (String, Option<String>) {
        let setting = |label: &str, value: String| (label.to_owned(), Some(value));
        match row {
            Row::Format => setting("Game", about(self.options.format).0.to_owned()),
            Row::Teams => {
                let names = self.options.names();
                setting("Teams", format!("{}: {}", names.len(), names.join(", ")))
            }
            Row::Order => setting(
                "Order",
                if self.options.in_order { "as in the pack" } else { "shuffled" }.into(),
            ),
            Row::Start => ("Start a new match".to_owned(), None),
            Row::Continue => ("Continue the match".to_owned(), None),
            Row::Editor => ("Puzzle editor".to_owned(), None),
            Row::Seat(seat) => setting(&format!("Seat {}", seat + 1), self.taker(seat)),
            Row::Rounds => {
                let unlimited = if self.options.in_order { "the whole pack" } else { "endless" };
                setting("Rounds", self.options.rounds.map_or(unlimited.into(), |n| n.to_string()))
            }
            Row::Timer => setting(
                "Timer",
                self.options.timer.map_or("off".into(), |s| format!("{s} seconds")),
            ),
            Row::Pack => setting("Puzzles", self.options.pack.clone()),
            Row::Sound => setting("Sound", if self.sound { "on" } else { "off" }.to_owned()),
        }
    }

    fn taker(&self, seat: usize) -> String {
        let place = self.seats[..seat].iter().flatten().count();
        let name = self.options.names().into_iter().nth(place).unwrap_or_default();
        match &self.seats[seat] {
            None if self.is_ladders(seat) => {
                format!("{}, on the ladder", Strength::after(self.beaten).rival())
            }
            None => "empty".to_owned(),
            Some(Seat::Person(_)) => name,
            Some(Seat::Rival(strength)) => format!("{name}, {} rival", strength.word()),
        }
    }

    /// Whether an empty seat will go to the next rival of the ladder.
    fn is_ladders(&self, seat: usize) -> bool {
        seat == 1 && self.options.lacks_rival()
    }

    /// How the latest match stands or ended, if there has been one.
    fn standing(&self) -> String {
        match (&self.unfinished, &self.last_totals) {
            (Some(summary), _) => format!("In play, {summary}"),
            (None, Some(totals)) => format!("Last totals: {totals}"),
            (None, None) => String::new(),
        }
    }

    fn draw_notes(&self, canvas: &mut Canvas, area: Rect) {
        match &self.warning {
            Some(warning) => canvas.paragraph(area, warning, Role::Bad),
            None => canvas.paragraph(area, &self.hint(), Role::Text),
        };
    }

    fn hint(&self) -> String {
        let words = match self.row() {
            Row::Start if self.options.format == Format::Classic => {
                return format!("{INFORMATION}\n\n{MORE_INFORMATION}");
            }
            Row::Format | Row::Start => about(self.options.format).1,
            Row::Teams => "One to six teams. The arrows change how many, and Enter names them.",
            Row::Order => "In the pack's order, every match starts from its first puzzle.",
            Row::Continue => "Go back to the match just as you left it.",
            Row::Seat(seat) => match self.seats[seat] {
                None if self.is_ladders(seat) => {
                    "Win to meet the next of five rivals. With anyone else seated here, the match \
                     does not count for the ladder."
                }
                None => "Nobody sits here. Seat a friend, or a rival.",
                Some(Seat::Person(_)) if self.options.format == Format::Solo => "That is you.",
                Some(Seat::Person(_)) => {
                    "A person at this keyboard. The seat can also go to a rival, who sees only \
                     what you see."
                }
                Some(Seat::Rival(strength)) => return rival::about(strength),
            },
            Row::Rounds => "The highest total wins. An endless match goes on as the original did.",
            Row::Timer => "The time allowed for each move. Leave it off while you are learning.",
            Row::Pack => {
                let folder = "The folder for your own packs is chosen in Diskette's settings.";
                return format!("{}\n\n{folder}", self.about_pack);
            }
            Row::Sound => {
                "The wheel's ticking, the buzzer and the fanfare. It is set for every game."
            }
            Row::Editor => {
                "Write, arrange and import puzzles. It shows every answer, so a match in play \
                 then gets a new puzzle."
            }
        };
        words.to_owned()
    }
}

/// What a kind of match is called, and what it is.
fn about(format: Format) -> (&'static str, &'static str) {
    match format {
        Format::Classic => ("classic", "Rounds at the wheel, for up to three people and rivals."),
        Format::Show => (
            "the show",
            "A toss-up, the rounds at the wheel, and a bonus round for the winner. Each win takes \
             you up a ladder of five rivals.",
        ),
        Format::Solo => (
            "solo",
            "One puzzle, ten calls and no wheel. The sooner you solve it, the more it pays.",
        ),
        Format::Host => (
            "with a host",
            "For a class or a party. Teams answer aloud, and you work the keys: judge answers, \
             show clues and correct scores.",
        ),
    }
}

/// A key to the wheel.
fn draw_wedges(canvas: &mut Canvas, area: Rect) {
    for (line, (wedge, meaning)) in area.rows().step_by(2).zip(WEDGES) {
        let ((ink, ground), (swatch, rest)) = (wedges::colours(wedge, 0), split_left(line, 13));
        canvas.fill(swatch, ink_on(ink, ground));
        canvas.centre(swatch, 0, &wedge.to_string(), ink_on(ink, ground).bold());
        canvas.row(rest, 0, &[("  ", Role::Dim), (meaning, Role::Dim)]);
    }
}
