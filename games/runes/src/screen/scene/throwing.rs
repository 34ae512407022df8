//! Before the reading: the bag, the stones still in it, and those in the air.

use diskette_shared::{
    Canvas, Role,
    ratatui::layout::{Constraint, Rect},
    text,
};

use super::Scene;
use crate::{
    picture::{
        bag, cloth,
        stone::{self, Face},
    },
    rules::{Stage, Stone},
    screen::{
        actions::{NEXT, THROW},
        layout::{Layout, below},
        motion,
        prose::Prose,
    },
    words::{lines, spelt},
};

impl Scene<'_> {
    pub(super) fn throwing(&self, canvas: &mut Canvas, Layout { cloth, pane }: Layout) {
        let (size, tumbling) = (bag::size(pane.height.saturating_sub(14)), self.tumbling(canvas));
        let size = if size.width > pane.width { bag::size(0) } else { size };
        let pane = pane
            .centered(Constraint::Max(size.width + 14), Constraint::Max(size.height * 4 / 3 + 6));
        let words = Rect { height: pane.height.saturating_sub(size.height + 1), ..pane };
        let area = below(pane, words.height + 1).centered_horizontally(Constraint::Max(size.width));
        bag::draw(canvas, area);
        canvas.clickable(area, if self.casting.in_hand() > 0 { THROW } else { NEXT });

        let gone = tumbling.iter().filter(|&&(_, part)| part >= 0.0).count();
        let left = self.casting.size() - gone;
        let marks = if canvas.is_ascii() { ["O ", ". "] } else { ["● ", "· "] };
        let hand = marks[0].repeat(left) + &marks[1].repeat(gone);
        let heading = match left {
            0 => "The cast is made".to_owned(),
            _ => format!("{} to throw", text::capital(&spelt(left, "stone"))),
        };
        canvas.centre(words, 0, &heading, Role::Title);
        canvas.centre(pane, words.height, hand.trim_end(), Role::Strong);

        let words = below(words, 1);
        if let Some(question) = self.question.filter(|_| self.casting.stage() == Stage::Chosen) {
            canvas.centre(cloth.whole, 0, "  R U N E - C A S T E R  ", cloth::label(canvas));
            return question.draw(canvas, words);
        }
        let last = tumbling.iter().rfind(|&&(_, part)| part >= 1.0).map(|&(stone, _)| stone);
        let mut news = self.news(canvas, words, last);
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
        if let Some(question) = lines::question(self.casting.cast()) {
            // A long question is cut short here, and given whole in the closing.
            let room = area.height.saturating_sub(3) * area.width * 2 / 3;
            prose.gap().add_centred(&text::fit(&question, room.into()), Role::Accent);
        }
        if stage == Stage::Fallen && self.motion.is_none() {
            let hint = format!("Press {} to hear it read.", canvas.key_name(NEXT));
            prose.gap().add_centred(&hint, Role::Text);
        } else if let Some(stone) = last {
            prose.gap().add_centred(&lines::fall(self.casting, stone), Role::Text);
        }
        prose
    }
}
