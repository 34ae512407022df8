//! The three pages: at the gate, in the castle, and afterwards.

use std::cmp::Ordering;

use diskette_shared::{
    Canvas, Remark, Role,
    ratatui::layout::Rect,
    text::{self, capital, thousands},
};

use super::{
    CastleScreen, Mode,
    actions::NEW_GAME,
    address,
    art::{self, Effect, SPRITE},
    atlas,
    layout::{Layout, centred, split_left, split_top},
    legend,
    map::MapView,
    menu::Menu,
    scene, sheet, shop,
    show::Still,
};
use crate::{
    rules::{Ending, Named, Phase, Question, Room, WizardsCastle},
    words,
};

const TITLE: &str = " Wizard's Castle";

impl CastleScreen {
    pub(super) fn draw_castle(&mut self, canvas: &mut Canvas, game: &WizardsCastle) {
        let layout = Layout::of(canvas.area());
        let beat = self.show.beat().copied();
        draw_header(canvas, layout.header, game);
        let here = beat.and_then(|beat| beat.place).or(game.position());
        let (cursor, lit) = (self.mode.cursor(), &self.show.lit[..]);
        MapView { game, scale: layout.scale, here, cursor, lit }.draw(canvas, layout.map);
        let frame = if beat.is_some_and(|beat| beat.hurts) { Role::Bad } else { Role::Border };
        let pack =
            sheet::draw(canvas, layout.sheet, &game.hero, &words::character(&game.hero), frame);
        sheet::draw_pack(canvas, pack, &game.hero);
        atlas::draw_strip(canvas, layout.atlas, game);

        let mut menu = self.menu(game);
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
        let side = layout.side;
        let log = if strolling && layout.scale.legend == 0 {
            // On the smallest screens the legend has no place of its own, and shares this one.
            let (top, log) = split_top(side, 9);
            let (legend, controls) = split_top(canvas.panel(top, &menu.title), 5);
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

    pub(super) fn draw_gate(
        &mut self,
        canvas: &mut Canvas,
        game: &WizardsCastle,
        question: Question,
    ) {
        let whole = canvas.area();
        let scale = if whole.width >= 140 && whole.height >= 44 { 2 } else { 1 };
        let area = centred(whole, 48 * scale + 48, 12 * scale + 11);
        let (header, body) = split_top(area, 1);
        canvas.row(header, 0, &[(TITLE, Role::Title)]);
        canvas.right(header, 0, "after Joseph R. Power, 1980 ", Role::Dim);

        let menu = self.menu(game);
        let sheet_width = if area.width < 78 { 30 } else { 38 * scale };
        let rows = if area.width < 78 { 9 } else { 10 };
        let (mut story, desk) = split_top(body, body.height.saturating_sub(rows));
        if area.width >= 78 {
            let cover;
            (cover, story) = split_left(story, 48 * scale + 1);
            art::paint(art::COVER, Effect::None, scale).draw(canvas, split_left(cover, 1).1);
            story = split_left(story, 1).1;
        }
        self.draw_log(canvas, story, "At the gate", canvas.transcript());
        let (left, right) = split_left(desk, sheet_width);
        let hero = shop::preview(game, self.choice);
        let name = match question {
            Question::Race | Question::Sex => hero.race.name().to_owned(),
            _ => words::character(&hero),
        };
        let below = sheet::draw(canvas, left, &hero, &name, Role::Border);
        draw_progress(canvas, below, question);
        scene::draw(canvas, right, &Menu { frame: Role::Accent, ..menu }, self.choice);
    }

    pub(super) fn draw_ending(
        &mut self,
        canvas: &mut Canvas,
        game: &WizardsCastle,
        ending: Ending,
    ) {
        let whole = canvas.area();
        let roomy = whole.width >= 110 && whole.height >= 40;
        let area = if roomy { centred(whole, 150, 42) } else { centred(whole, 100, 26) };
        let (picture, role) = match ending {
            Ending::Won => (art::ORB_OF_ZOT, Role::Good),
            Ending::Died { .. } => (art::GRAVE, Role::Bad),
            Ending::Left | Ending::Resigned => (art::room(Room::Entrance), Role::Bad),
        };
        let scale = u16::from(area.width >= 78) + u16::from(roomy);
        let indent = scale * (SPRITE + 3);
        let [outcome, account @ ..] = words::epilogue(game, ending);
        let (epitaph, account) = (words::epitaph(ending), account.join("\n"));
        let columns = area.width.saturating_sub(4 + indent).into();
        let lines = |paragraphs| text::wrap(paragraphs, columns).len() as u16;
        let rows = lines(&epitaph) + lines(&account) + 4;

        let (top, rest) = split_top(area, rows.max(scale * SPRITE / 2 + 2) + 2);
        let inside = scene::framed(canvas, top, &capital(&words::character(&game.hero)), role);
        let (left, right) = split_left(inside, indent);
        let frame = centred(left, scale * (SPRITE + 2), scale * SPRITE / 2);
        art::paint(picture, Effect::None, scale).draw(canvas, frame);
        let headline = canvas.style(role).bold();
        let below =
            canvas.paragraph(centred(right, right.width, rows), words::headline(ending), headline);
        let below = canvas.paragraph(below, &epitaph, Role::Strong);
        let below = canvas.paragraph(split_top(below, 1).1, &account, Role::Text);
        let key = canvas.key_name(NEW_GAME);
        let end =
            canvas.row(below, 1, &[(&key, Role::Accent), (" try another castle", Role::Strong)]);
        canvas.clickable(Rect::new(below.x, below.y + 1, end - below.x, 1), NEW_GAME);

        let spare = if roomy { atlas::STRIP } else { 0 };
        let (log, strip) = split_top(rest, rest.height.saturating_sub(spare));
        atlas::draw_strip(canvas, strip, game);
        // The panel above has just said all that follows the outcome.
        let story = canvas.transcript();
        let told = story.iter().rposition(|remark| remark.text() == outcome).unwrap_or(story.len());
        self.draw_log(canvas, log, "How it ended", &story[..told]);
    }

    fn draw_log(&mut self, canvas: &mut Canvas, area: Rect, title: &str, remarks: &[Remark]) {
        let inside = canvas.panel(area, title);
        self.log.draw(canvas, inside, remarks);
    }
}

/// The gatekeeper's form, with the line that he has reached.
fn draw_progress(canvas: &mut Canvas, area: Rect, question: Question) {
    const STEPS: [&str; 7] = ["race", "sex", "points", "armour", "weapon", "lamp", "flares"];
    let reached = match question {
        Question::Race => 0,
        Question::Sex => 1,
        Question::Points { .. } => 2,
        Question::Armour => 3,
        Question::Weapon => 4,
        Question::Lamp => 5,
        Question::Flares => 6,
    };
    for (step, name) in (0_u16..).zip(STEPS) {
        let (sign, role) = match step.cmp(&reached) {
            Ordering::Less => ("+ ", Role::Good),
            Ordering::Equal => ("► ", Role::Accent),
            Ordering::Greater => ("  ", Role::Dim),
        };
        let column = split_left(area, step / 3 * (area.width / 3).clamp(9, 12)).1;
        canvas.row(column, step % 3, &[(sign, role), (name, role)]);
    }
}

/// The place and the turn, and whatever ails the player, which matters more than the game's name.
fn draw_header(canvas: &mut Canvas, area: Rect, game: &WizardsCastle) {
    let place = game.position().map(|at| format!("{}, ", address(at))).unwrap_or_default();
    let clock = format!("{place}turn {} ", thousands(game.turn));
    let troubles = capital(&words::afflictions(game).join(", "));
    let room = usize::from(area.width).saturating_sub(troubles.len() + 3);
    if room >= clock.len() {
        canvas.right(area, 0, &clock, Role::Text);
    }
    let title = if room > clock.len() + TITLE.len() { TITLE } else { "" };
    let gap = if title.is_empty() { " " } else { "  " };
    canvas.row(area, 0, &[(title, Role::Title), (gap, Role::Text), (&troubles, Role::Bad)]);
}
