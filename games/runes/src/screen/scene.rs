//! A casting on the page: the cloth, and beside it the bag, a stone being read, or the closing.
//! The table and the journal both draw with this.

use diskette_shared::{
    Canvas, Role,
    ratatui::layout::{Constraint, Margin, Rect},
    text,
};

use super::{
    actions::{ASK, NEXT, THROW},
    layout::{Layout, below, beyond},
    motion::{self, Motion},
    prose::{Prose, Scroll},
};
use crate::{
    picture::{
        bag,
        cloth::{self, Cloth},
        geometry::Pose,
        stone::{self, Face},
        title,
    },
    rules::{Casting, Omen, Stage, Stone},
    words::{self, NOTICE, Reading, lines, spelt},
};

/// One frame of a casting. A click on a stone that has been read picks the number of its page.
pub struct Scene<'a> {
    pub casting: &'a Casting,
    pub reading: &'a Reading,
    pub motion: Option<Motion>,
}

impl Scene<'_> {
    pub fn draw(&self, canvas: &mut Canvas, scroll: &mut Scroll) {
        let layout = Layout::of(canvas, self.casting.is_finished());
        canvas.clickable(layout.cloth.whole, if self.casting.in_hand() > 0 { THROW } else { NEXT });
        self.cloth(canvas, layout.cloth);
        match self.casting.stage() {
            Stage::Chosen | Stage::Throwing | Stage::Fallen => self.bag(canvas, layout),
            Stage::Reading(place) => self.passage(canvas, layout, place, scroll),
            Stage::Closing => self.closing(canvas, layout.pane, scroll),
        }
    }

    /// Each stone thrown, and how far through its tumble it is.
    fn tumbling(&self, canvas: &Canvas) -> Vec<(Stone, f32)> {
        let part = |nth| self.motion.map_or(1.0, |motion| motion.tumbled(nth, canvas.now()));
        self.casting.on_cloth().iter().zip(0..).map(|(&stone, nth)| (stone, part(nth))).collect()
    }

    pub fn cloth(&self, canvas: &mut Canvas, cloth: Cloth) {
        let mut settled = self.tumbling(canvas);
        settled.retain(|&(_, part)| part >= 1.0);
        let is_bare = self.casting.stage() == Stage::Chosen;
        cloth
            .spread(canvas, |square| !is_bare && settled.iter().all(|(it, _)| it.square != square));
        if is_bare {
            let (squares, side) =
                (cloth.squares.inner(Margin::new(1, 0)), cloth.squares.height / 5);
            let line = |row| Rect { height: side + 1, ..below(squares, row) };
            let first = (3 * side).saturating_sub(3) / 2;
            let four_letters = Constraint::Length(squares.width / 6 * 4);
            title::draw(canvas, line(first).centered_horizontally(four_letters), "RUNE");
            title::draw(canvas, line(first + side + 2), "CASTER");
        }
        for (stone, _) in settled {
            cloth.lay(canvas, self.casting, stone);
            if let Some(page) = self.casting.page_of(stone) {
                canvas.pickable(cloth.square(stone.square), page);
            }
        }
    }

    fn bag(&self, canvas: &mut Canvas, Layout { cloth, pane }: Layout) {
        let (size, tumbling) = (bag::size(pane.height.saturating_sub(14)), self.tumbling(canvas));
        let size = if size.width > pane.width { bag::size(0) } else { size };
        let pane = pane
            .centered(Constraint::Max(size.width + 12), Constraint::Max(size.height * 4 / 3 + 6));
        let pane =
            Rect { height: pane.height.min(cloth.whole.bottom().max(pane.y) - pane.y), ..pane };
        let words = Rect { height: pane.height.saturating_sub(size.height + 1), ..pane };
        let area = below(pane, words.height + 1).centered_horizontally(Constraint::Max(size.width));
        bag::draw(canvas, area);
        canvas.clickable(area, THROW);

        let gone = tumbling.iter().filter(|&&(_, part)| part >= 0.0).count();
        let left = self.casting.size() - gone;
        let marks = if canvas.is_ascii() { ["O ", ". "] } else { ["● ", "· "] };
        let hand = marks[0].repeat(left) + &marks[1].repeat(gone);
        let count = text::capital(&spelt(left, "stone"));
        canvas.centre(words, 0, &format!("{count} to throw"), Role::Title);
        canvas.centre(pane, words.height, hand.trim_end(), Role::Strong);

        let last = tumbling.iter().rfind(|&&(_, part)| part >= 1.0).map(|&(stone, _)| stone);
        if self.casting.stage() == Stage::Chosen {
            canvas.clickable(words, ASK);
        }
        let words = below(words, 1);
        let mut news = self.news(canvas, words, last).centred();
        news.squeeze(words.height);
        news.draw(canvas, words);

        for (stone, part) in tumbling.into_iter().filter(|(_, part)| (0.0..1.0).contains(part)) {
            let face = if stone.face_up { Face::Front(stone.rune) } else { Face::Back };
            stone::draw(canvas, motion::tumble(bag::mouth(area), cloth.pose(stone), part), face);
        }
    }

    /// The words above the bag.
    fn news(&self, canvas: &Canvas, area: Rect, last: Option<Stone>) -> Prose {
        let (mut prose, stage) = (Prose::new(area.width), self.casting.stage());
        match lines::question(self.casting.cast()) {
            Some(question) => {
                // A long question is cut short here, and given whole in the closing.
                let room = area.height.saturating_sub(3) * area.width * 2 / 3;
                prose.gap().add(&text::fit(&question, room.into()), Role::Accent);
            }
            None if stage == Stage::Chosen => {
                let hint =
                    format!("If you have a question, press {} to ask it.", canvas.key_name(ASK));
                prose.gap().add(&hint, Role::Text);
            }
            None => {}
        }
        if stage == Stage::Chosen {
            prose.gap().add(NOTICE, Role::Dim);
        } else if stage == Stage::Fallen && self.motion.is_none() {
            let hint =
                format!("The cast is made. Press {} to hear it read.", canvas.key_name(NEXT));
            prose.gap().add(&hint, Role::Text);
        } else if let Some(stone) = last {
            prose.gap().add(&lines::fall(self.casting, stone), Role::Text);
        }
        prose
    }

    fn passage(&self, canvas: &mut Canvas, layout: Layout, place: usize, scroll: &mut Scroll) {
        let pane = layout.pane.centered_vertically(Constraint::Max(38));
        let passage = &self.reading.passages[place];
        let stone = passage.stone;
        let mut prose = Prose::new(pane.width);
        prose.gap().add(&passage.meaning, Role::Text).gap().add(&passage.company, Role::Accent);

        // The stone gives way to a long passage, but only so far.
        let largest = (pane.height * 9 / 20).min(pane.width.saturating_sub(13) / 2);
        let spare = (pane.height + 2).saturating_sub(prose.rows());
        let rows = spare.max(largest * 4 / 5).max(7).min(largest);
        let portrait = Rect { width: 2 * rows, height: rows, ..pane };
        let beside = beyond(Rect { height: rows, ..pane }, 2 * rows + (rows / 5).max(1));
        let mut facts = self.facts(beside.width, place);
        facts.squeeze(rows);
        let beside = below(beside, rows.saturating_sub(facts.rows()) / 2);
        facts.draw(canvas, beside);
        if let Some(question) = lines::question(self.casting.cast()).filter(|_| spare > rows + 6) {
            prose.gap().add(&question, Role::Dim);
        }
        scroll.draw(canvas, below(pane, rows), prose);
        canvas.clickable(pane, NEXT);

        let (lifted, appeared) = self.motion.map_or((1.0, 1.0), |it| it.lifted(canvas.now()));
        let pose =
            motion::lift(layout.cloth.pose(stone), Pose::within(portrait, stone.angle), lifted);
        let face = if appeared < 0.0 { Face::Back } else { Face::Appearing(stone.rune, appeared) };
        stone::draw(canvas, pose, face);
    }

    /// The few words beside the large stone, the most needed first.
    fn facts(&self, width: u16, place: usize) -> Prose {
        let (stone, mut prose) = (self.reading.passages[place].stone, Prose::new(width));
        prose.add(&format!("{} of {}", place + 1, self.casting.size()), Role::Dim);
        prose.add(&stone.rune.lore().title.to_uppercase(), Role::Title);
        prose.add(&words::old_names(stone.rune).join("\n"), Role::Text).gap();
        prose.add(&format!("{}\n{}", stone.lie(), words::face(stone)), Role::Accent);
        if width >= 22 {
            prose.add(&stone.square.importance().to_string(), Role::Accent);
        }
        prose
    }

    fn closing(&self, canvas: &mut Canvas, pane: Rect, scroll: &mut Scroll) {
        let mut prose = Prose::new(pane.width);
        if let Some(question) = lines::question(self.casting.cast()) {
            prose.gap().add(&question, Role::Accent);
        }
        prose.gap().add(&self.reading.closing, Role::Text);

        let (stones, airy) = (self.casting.size() as u16, u16::from(pane.height >= 40));
        let list_rows = 1 + airy + stones * (1 + airy);
        let pane = below(pane, pane.height.saturating_sub(list_rows + prose.rows()) / 2);
        canvas.row(pane, 0, &[("THE CAST AS A WHOLE", Role::Title)]);
        for (passage, page) in self.reading.passages.iter().zip(1..) {
            let line = below(pane, page * (1 + airy));
            let line = Rect { height: line.height.min(1), ..line };
            summary(canvas, line, page, passage.stone);
            canvas.pickable(line, page.into());
        }
        let rest = below(pane, list_rows - airy);
        scroll.draw(canvas, rest, prose);
        canvas.clickable(rest, NEXT);
    }
}

/// One line of the closing list. The sign says what the colour says.
fn summary(canvas: &mut Canvas, line: Rect, page: u16, stone: Stone) {
    let (sign, role) = match stone.meaning().omen {
        Omen::Fair => ("+", Role::Good),
        Omen::Doubtful => ("~", Role::Text),
        Omen::Hard => ("-", Role::Bad),
    };
    let (title, arrow) = (&stone.rune.lore().title, cloth::arrow(canvas, stone.angle));
    let (face, gist) = (words::face(stone), &stone.meaning().gist);
    let more = match line.width {
        ..34 => (if stone.face_up { "" } else { "#" }).to_owned(),
        34..60 => face.to_owned(),
        _ => format!("{face:9}  {gist}"),
    };
    let name = format!("{sign} {title:9} ");
    let lie = format!("{arrow} {:8} ", stone.lie());
    let number = format!("{page} ");
    let pieces =
        [(number.as_str(), Role::Dim), (&name, role), (&lie, Role::Text), (&more, Role::Dim)];
    canvas.row(line, 0, &pieces);
}
