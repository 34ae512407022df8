//! One stone being read: its portrait, how it fell, and what it says.

use diskette_shared::{
    Canvas, Role,
    ratatui::layout::{Constraint, Rect},
    widgets::Scroll,
};

use super::Scene;
use crate::{
    picture::{
        cloth,
        geometry::Pose,
        stone::{self, Face},
    },
    screen::{
        actions::NEXT,
        layout::{Layout, below, beyond},
        motion,
        prose::Prose,
    },
    words::{self, Passage},
};

/// The least room beside the portrait for telling how the stone fell.
const LABEL_WIDTH: u16 = 18;

impl Scene<'_> {
    pub(super) fn passage(
        &self,
        canvas: &mut Canvas,
        layout: Layout,
        place: usize,
        scroll: &mut Scroll,
    ) {
        let Passage { stone, preface, meaning, remark, company, .. } =
            &self.reading.passages[place];
        let pane = layout.pane;
        // The portrait's size follows from the page alone, so it is the same for every stone.
        let by_height = pane.height.saturating_sub(14).min(18).min(pane.height / 2);
        let by_width = pane.width.saturating_sub(LABEL_WIDTH) * 5 / 11;
        let rows = by_height.min(by_width).max(6).min(pane.height);
        let pane = pane.centered_vertically(Constraint::Max(rows + 16));
        let portrait = Rect { width: 2 * rows, height: rows, ..pane };
        let beside = beyond(Rect { height: rows + 1, ..pane }, 2 * rows + (rows / 5).max(1));

        let mut prose = Prose::new(pane.width);
        prose.gap();
        let (mut label, fall) = (self.names(beside.width, place), self.fall(canvas, place));
        if beside.width >= LABEL_WIDTH {
            label.gap().add(&fall.join("\n"), Role::Dim);
        } else {
            prose.add(&fall.join(", "), Role::Dim).gap();
        }
        label.squeeze(rows);
        label.draw(canvas, below(beside, rows.saturating_sub(label.rows()) / 2));

        if let Some(preface) = preface {
            prose.add(preface, Role::Text).gap();
        }
        prose.add(meaning, Role::Strong);
        if let Some(remark) = remark {
            prose.gap().add(remark, Role::Text);
        }
        if let Some(company) = company {
            prose.gap().add(company, Role::Accent);
        }
        prose.draw_scrolled(canvas, below(pane, rows.max(label.rows())), scroll, NEXT);
        canvas.clickable(pane, NEXT);

        let (lifted, appeared) = self.motion.map_or((1.0, 1.0), |it| it.lifted(canvas.now()));
        let pose =
            motion::lift(layout.cloth.pose(*stone), Pose::within(portrait, stone.angle), lifted);
        let face = if appeared < 0.0 { Face::Back } else { Face::Appearing(stone.rune, appeared) };
        stone::draw(canvas, pose, face);
    }

    fn names(&self, width: u16, place: usize) -> Prose {
        let stone = self.reading.passages[place].stone;
        let (rune, mut prose) = (stone.rune, Prose::new(width));
        if let Some(norn) = self.casting.cast().norn_of(stone) {
            prose.add(&norn.to_string(), Role::Accent);
        } else if self.casting.size() > 1 {
            prose.add(&format!("{} of {}", place + 1, self.casting.size()), Role::Dim);
        }
        prose.add(&rune.lore().title.to_uppercase(), Role::Title);
        prose.add(&words::old_names(rune).join("\n"), Role::Text);
        prose
    }

    /// The lie, the face and the importance. The marks are those on the cloth, which this explains.
    fn fall(&self, canvas: &Canvas, place: usize) -> [String; 3] {
        let stone = self.reading.passages[place].stone;
        let turned = if stone.face_up { String::new() } else { format!(" {}", cloth::TURNED) };
        [
            format!("{} {}", words::lie(stone), cloth::arrow(canvas, stone.angle)),
            format!("{}{turned}", words::face(stone)),
            stone.square.importance().to_string(),
        ]
    }
}
