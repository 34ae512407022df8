//! The panel that shows the room, the foe or the shopkeeper, and what can be done about it.

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_left, split_top},
    ratatui::layout::Rect,
    text,
};

use super::{
    Pick,
    actions::{COMPASS, EAST, UNNUMBERED, WEST},
    art::{self, SPRITE},
    menu::{Menu, Steering},
};

/// The least and the most room that the words beside a picture are given.
const WORDS: (u16, u16) = (20, 32);

/// A panel whose frame says something, as a red one says "fight".
pub fn framed(canvas: &mut Canvas, area: Rect, title: &str, role: Role) -> Rect {
    let inside = canvas.panel(area, title);
    let (border, style) = (canvas.style(Role::Border).fg, canvas.style(role));
    if role != Role::Border {
        for at in area.intersection(canvas.area()).positions() {
            let cell = &mut canvas.buffer()[at];
            if Some(cell.fg) == border && !cell.symbol().is_ascii() {
                cell.set_style(style);
            }
        }
    }
    inside
}

/// How many times its size a picture can be drawn in a panel at most this large; 0 if not at all.
pub fn magnification(width: u16, height: u16) -> u16 {
    let across = width.saturating_sub(6 + WORDS.0) / SPRITE;
    across.min(height.saturating_sub(2) / (SPRITE / 2)).min(2)
}

/// The height of a panel that may take up to `most` rows for the sake of its picture, and as many
/// as it needs for its words.
pub fn height(menu: &Menu, width: u16, most: u16) -> u16 {
    match magnification(width, most) {
        0 => (2 + words_height(menu, width.saturating_sub(4))).max(7),
        scale => {
            let columns = width.saturating_sub(4 + scale * (SPRITE + 2)).min(WORDS.1);
            2 + words_height(menu, columns).max(scale * SPRITE / 2)
        }
    }
}

fn words_height(menu: &Menu, columns: u16) -> u16 {
    let caption = text::wrap(&menu.caption, columns.into()).len() as u16;
    caption + u16::from(menu.warning.is_some()) + controls_height(menu)
}

fn controls_height(menu: &Menu) -> u16 {
    menu.entries.len() as u16
        + match menu.steering {
            Steering::Dial(_) => 1,
            Steering::Compass(_) if menu.entries.is_empty() => 3,
            _ => 0,
        }
}

/// `choice` is the highlighted entry of a list, or the number on a dial.
pub fn draw(canvas: &mut Canvas, area: Rect, menu: &Menu, choice: u32) {
    let mut words = framed(canvas, area, &menu.title, menu.frame);
    let scale = magnification(area.width, area.height);
    if scale > 0 {
        let both = middle(words, scale * (SPRITE + 2) + WORDS.1, scale * SPRITE / 2);
        art::draw(canvas, both, menu.picture, menu.effect, scale);
        let beside = split_left(both, scale * (SPRITE + 2)).1;
        let column = Rect { y: words.y, height: words.height, ..beside };
        let rows = words_height(menu, column.width).max(beside.height.min(10));
        words = middle(column, column.width, rows);
    }
    // The controls keep to the foot, so that they stay put while the caption changes.
    let (caption, mut controls) =
        split_top(words, words.height.saturating_sub(controls_height(menu)));
    let below = canvas.paragraph(caption, &menu.caption, Role::Text);
    let alarm = canvas.style(Role::Bad).bold();
    canvas.paragraph(below, menu.warning.unwrap_or_default(), alarm);
    if !menu.footnote.is_empty() {
        let foot = Rect { width: area.width.saturating_sub(2), ..area };
        canvas.right(
            foot,
            area.height.saturating_sub(1),
            &format!(" {} ", menu.footnote),
            Role::Text,
        );
    }
    match menu.steering {
        Steering::Dial(most) => {
            draw_dial(canvas, controls, choice, most);
            controls = split_top(controls, 1).1;
        }
        Steering::Compass(_) if menu.entries.is_empty() => draw_compass(canvas, controls),
        _ => {}
    }
    draw_entries(canvas, controls, menu, choice);
}

/// The entries alone, in a panel of their own.
pub fn draw_list(canvas: &mut Canvas, area: Rect, title: &str, menu: &Menu, choice: u32) {
    let inside = framed(canvas, area, title, menu.frame);
    if menu.entries.len() > usize::from(inside.height) {
        let foot = Rect { width: area.width.saturating_sub(2), ..area };
        let position = format!(" {} of {} ", choice + 1, menu.entries.len());
        canvas.right(foot, area.height.saturating_sub(1), &position, Role::Accent);
    }
    draw_entries(canvas, inside, menu, choice);
}

/// A list that is too long scrolls to keep the highlight, and the line after it, in view.
fn draw_entries(canvas: &mut Canvas, area: Rect, menu: &Menu, choice: u32) {
    let keys: Vec<_> = menu.entries.iter().map(|entry| canvas.key_name(entry.action)).collect();
    let widest = keys.iter().map(|key| text::width(key)).max().unwrap_or(0);
    let hidden = (choice as usize + 2).min(keys.len()).saturating_sub(area.height.into());
    let entries = (0..).zip(menu.entries.iter().zip(keys)).skip(hidden);
    for ((index, (entry, key)), line) in entries.zip(area.rows()) {
        let listed = menu.steering == Steering::List;
        let chosen = listed && index == choice;
        let paint = |role| match role {
            _ if chosen => Role::Selected,
            _ if entry.is_dim => Role::Dim,
            role => role,
        };
        let lead = if chosen { "►" } else { &" "[..usize::from(listed)] };
        canvas.fill(line, paint(Role::Text));
        canvas.right(line, 0, &entry.note, paint(Role::Title));
        let key = format!("{lead}{key:<widest$} ");
        // A label that would run into its note loses its last word.
        let needs = text::width(&key) + entry.label.len() + 1 + entry.note.len();
        let label = match entry.label.rsplit_once(' ') {
            Some((shorter, _)) if !entry.note.is_empty() && needs > line.width.into() => shorter,
            _ => &entry.label,
        };
        canvas.row(line, 0, &[(&key, paint(Role::Accent)), (label, paint(Role::Strong))]);
        if entry.action == UNNUMBERED {
            canvas.tag(line, Pick::Number(index));
        } else {
            canvas.clickable(line, entry.action);
        }
    }
}

/// The entries alone, two to a row.
pub fn draw_briefly(canvas: &mut Canvas, area: Rect, menu: &Menu) {
    let halves = area.rows().flat_map(|row| <[Rect; 2]>::from(split_left(row, row.width / 2 + 2)));
    for (entry, spot) in menu.entries.iter().zip(halves) {
        let key = canvas.key_name(entry.action);
        canvas.row(
            spot,
            0,
            &[(&key, Role::Accent), (" ", Role::Text), (&entry.label, Role::Strong)],
        );
        canvas.clickable(spot, entry.action);
    }
}

fn draw_dial(canvas: &mut Canvas, area: Rect, number: u32, most: u32) {
    let line = Rect { height: area.height.min(1), ..area };
    let notches = most.min(area.width.saturating_sub(4).into());
    let (full, empty) = if canvas.is_ascii() { ("#", "-") } else { ("■", "·") };
    let mut x = canvas.row(line, 0, &[("◄ ", Role::Accent)]);
    canvas.clickable(Rect { width: 2, ..line }, WEST);
    for notch in 1..=notches {
        let worth = notch * most / notches;
        canvas.tag(Rect { x, width: 1, ..line }, Pick::Number(worth));
        let (pip, role) = if worth <= number { (full, Role::Good) } else { (empty, Role::Dim) };
        x = canvas.print(x, line.y, pip, role);
    }
    canvas.print(x, line.y, " ►", Role::Accent);
    canvas.clickable(Rect { x, width: 2, ..line }, EAST);
}

fn draw_compass(canvas: &mut Canvas, area: Rect) {
    let rose = middle(area, 17, 3);
    for (action, (x, y)) in COMPASS.into_iter().zip([(6, 0), (6, 2), (0, 1), (13, 1)]) {
        let spot = Rect::new(rose.x + x, rose.y + y, 5, 1).intersection(area);
        canvas.row(spot, 0, &[(action.label(), Role::Accent)]);
        canvas.clickable(spot, action);
    }
    canvas.centre(rose, 1, "+", Role::Dim);
}

#[cfg(test)]
mod tests {
    use diskette_shared::{Dice, Game, Host, Setup};

    use super::*;
    use crate::{
        rules::{Named, PEAK, Phase, Relic, Treasure, WizardsCastle},
        screen::Mode,
    };

    /// At 80 by 24 the words have the fewest columns, and at 60 by 20 the frame has. Beside a
    /// picture there are 8 rows, and any more are taken from the log.
    fn assert_fits(mut menu: Menu, game: &WizardsCastle) {
        if game.is_browsing() {
            menu.entries.clear();
        }
        let most = if game.plan.is_classic() { SPRITE / 2 } else { 12 };
        assert!(words_height(&menu, WORDS.0) <= most, "{}: {}", menu.title, menu.caption);
        assert!(menu.title.len().max(menu.footnote.len()) <= 24, "{}", menu.title);
    }

    #[test]
    fn no_menu_is_cut_short() {
        for seed in 0..20 {
            let (mut host, mut dice) = (Host::detached(seed), Dice::new(seed));
            let setup = Setup::new(seed).set("castle", if seed < 12 { "classic" } else { "deep" });
            let mut game = WizardsCastle::start(&setup, &mut host).unwrap();
            for _ in 0..300 {
                // A hero who has everything is offered the most.
                if game.phase == Phase::Exploring {
                    let hero = &mut game.hero;
                    (hero.strength, hero.intelligence, hero.gold) = (7, PEAK, 5000);
                    (hero.lamp, hero.flares, hero.blind) = (true, 1, false);
                    hero.relic = [None, Some(Relic::Runestaff)][seed as usize % 2];
                    hero.treasures.extend(Treasure::ALL);
                }
                let cursor = game.position().map(|here| Mode::Map(game.shape().block(here)[1]));
                for mode in [Mode::Play, Mode::Spells].into_iter().chain(cursor) {
                    assert_fits(Menu::of(&game, mode, dice.below(5) as u32, None), &game);
                }
                let Some(choice) = dice.pick(&game.choices()).cloned() else { break };
                game.play(&choice, &mut host).unwrap();
            }
        }
    }
}
