//! The page that sums up an expedition.

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_left, split_top},
    ratatui::layout::Rect,
    text::{self, capital},
};

use super::{
    CastleScreen,
    actions::{ATLAS, NEW_GAME},
    art::{self, Effect, SPRITE},
    atlas, scene,
};
use crate::{
    rules::{Ending, Room, WizardsCastle},
    words,
};

impl CastleScreen {
    pub(super) fn draw_ending(
        &mut self,
        canvas: &mut Canvas,
        game: &WizardsCastle,
        ending: Ending,
    ) {
        let whole = canvas.area();
        let roomy = whole.width >= 110 && whole.height >= 40;
        let area = if roomy { middle(whole, 150, 42) } else { middle(whole, 100, 26) };
        let (picture, role) = match ending {
            Ending::Won => (art::ORB_OF_ZOT, Role::Good),
            Ending::Died { .. } => (art::GRAVE, Role::Bad),
            Ending::Left | Ending::Resigned => (art::room(Room::Entrance), Role::Bad),
        };
        let scale = u16::from(area.width >= 78) + u16::from(roomy);
        let indent = scale * (SPRITE + 3);
        let (epitaph, account) = (words::epitaph(ending), words::account(game).join("\n"));
        let columns = area.width.saturating_sub(4 + indent).into();
        let lines = |paragraphs| text::wrap(paragraphs, columns).len() as u16;
        let rows = lines(&epitaph) + lines(&account) + 4;

        let (top, rest) = split_top(area, rows.max(scale * SPRITE / 2 + 2) + 2);
        let inside = scene::framed(canvas, top, &capital(&words::character(&game.hero)), role);
        let (left, right) = split_left(inside, indent);
        let frame = middle(left, scale * (SPRITE + 2), scale * SPRITE / 2);
        art::draw(canvas, frame, picture, Effect::None, scale);
        let headline = canvas.style(role).bold();
        let below =
            canvas.paragraph(middle(right, right.width, rows), words::headline(ending), headline);
        let below = canvas.paragraph(below, &epitaph, Role::Strong);
        let below = canvas.paragraph(split_top(below, 1).1, &account, Role::Text);
        let mut line = split_top(below, 1).1;
        for (action, label) in
            [(NEW_GAME, " try another castle"), (ATLAS, " see this one laid bare")]
        {
            let key = canvas.key_name(action);
            let width =
                canvas.row(line, 0, &[(&key, Role::Accent), (label, Role::Strong)]) - line.x;
            canvas.clickable(Rect { width, height: 1, ..line }, action);
            line = split_left(line, width + 3).1;
        }

        let spare = if roomy { atlas::STRIP } else { 0 };
        let (log, strip) = split_top(rest, rest.height.saturating_sub(spare));
        atlas::draw_strip(canvas, strip, game);
        // The panel above has just said all that follows the verdict.
        let (story, verdict) = (canvas.transcript(), words::verdict(ending));
        let told = story.iter().rposition(|remark| remark.text() == verdict).unwrap_or(story.len());
        if log.height > 2 {
            self.draw_log(canvas, log, "How it ended", &story[..told]);
        }
    }
}
