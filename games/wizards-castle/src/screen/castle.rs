//! The page for all that happens inside the castle.

use diskette_shared::{
    Canvas, Role,
    layout::split_top,
    ratatui::layout::Rect,
    text::{capital, thousands},
};

use super::{
    CastleScreen, Mode, TITLE,
    actions::{CONFIRM, DRINK, GAZE, OPEN},
    address,
    art::Effect,
    atlas,
    layout::Layout,
    legend,
    map::MapView,
    menu::Menu,
    scene, sheet,
    show::Still,
};
use crate::{
    rules::{Phase, Room, WizardsCastle},
    words,
};

impl CastleScreen {
    pub(super) fn draw_castle(&mut self, canvas: &mut Canvas, game: &WizardsCastle) {
        let layout = Layout::of(canvas.area(), game.shape().side);
        let beat = self.show.beat().copied();
        draw_header(canvas, layout.header, game);
        let here = beat.and_then(|beat| beat.place).or(game.position());
        let (cursor, lit) = (self.mode.cursor(), &self.show.lit[..]);
        let mut menu = self.menu(game);
        if self.mode == Mode::Play && game.is_browsing() {
            // The list takes the map's place, and the room's panel shows what is highlighted.
            scene::draw_list(canvas, layout.map, "Wares", &menu, self.choice);
            menu.entries.clear();
        } else {
            let unlit = &self.show.unlit();
            MapView { game, scale: layout.scale, here, cursor, lit, unlit }
                .draw(canvas, layout.map);
        }
        let frame = if beat.is_some_and(|beat| beat.hurts) { Role::Bad } else { Role::Border };
        let pack =
            sheet::draw(canvas, layout.sheet, &game.hero, &words::character(&game.hero), frame);
        sheet::draw_pack(canvas, pack, game);
        atlas::draw_strip(canvas, layout.atlas, game);

        let strolling = (self.mode, game.phase) == (Mode::Play, Phase::Exploring);
        let still = match (beat, &self.show.find) {
            // A caption about where the player ends up would not fit the rooms on the way.
            (Some(beat), _) if game.foe().is_none() => Some((beat.still, String::new())),
            (Some(beat), _) => Some((beat.still, menu.caption.clone())),
            (None, find) => find.clone().filter(|_| strolling),
        };
        if let Some((Still { title, picture, effect }, caption)) = still {
            menu = Menu { title: capital(title), picture, effect, caption, ..menu };
        }
        // A picture of the next room should not be taken for what Enter acts on.
        if self.show.is_looking_ahead() && strolling && game.room() != Room::Empty {
            menu.footnote = format!("here: {}", game.room().name());
            let is_of_room = |action| [DRINK, OPEN, GAZE, CONFIRM].contains(&action);
            if let Some(entry) = menu.entries.first_mut().filter(|entry| is_of_room(entry.action))
                && layout.scale.legend > 0
            {
                entry.label += " here";
            }
        }
        if self.balked && game.foe().is_some() {
            "no getting past it".clone_into(&mut menu.footnote);
        }
        if game.position().is_none() && menu.effect == Effect::None && cursor.is_none() {
            menu.effect = Effect::Groped;
        }
        let side = layout.side;
        let log = if self.mode == Mode::Goals && !menu.entries.is_empty() {
            let (top, log) = split_top(side, menu.entries.len() as u16 + 2);
            scene::draw_list(canvas, top, &menu.title, &menu, 0);
            log
        } else if strolling && layout.scale.legend == 0 && here.is_some() {
            // On the smallest screens the legend has no place of its own, and shares this one.
            let (top, log) = split_top(side, 7 + menu.entries.len().div_ceil(2) as u16);
            let inside = canvas.panel(top, &menu.title);
            let (controls, legend) = split_top(inside, inside.height.saturating_sub(5));
            legend::draw(canvas, legend);
            scene::draw_briefly(canvas, controls, &menu);
            log
        } else {
            let (top, log) = split_top(side, scene::height(&menu, side.width, side.height * 5 / 9));
            scene::draw(canvas, top, &menu, self.choice);
            log
        };
        self.draw_log(canvas, log, "", canvas.transcript());
    }
}

/// The place and the turn, and whatever ails the player, which matters more than the game's name.
fn draw_header(canvas: &mut Canvas, area: Rect, game: &WizardsCastle) {
    let place = game.position().map(|at| format!("{}, ", address(at))).unwrap_or_default();
    let score = game.score().map(|score| format!(", score {}", thousands(score)));
    let clock = format!("{place}turn {}{} ", thousands(game.turn), score.unwrap_or_default());
    let fire = words::fire(game);
    let troubles: Vec<_> = fire.as_deref().into_iter().chain(words::afflictions(game)).collect();
    let troubles = capital(&troubles.join(", "));
    let room = usize::from(area.width).saturating_sub(troubles.len() + 3);
    if room >= clock.len() {
        canvas.right(area, 0, &clock, Role::Text);
    }
    let title = if room > clock.len() + TITLE.len() { TITLE } else { "" };
    let gap = if title.is_empty() { " " } else { "  " };
    canvas.row(area, 0, &[(title, Role::Title), (gap, Role::Text), (&troubles, Role::Bad)]);
}
