//! How the menu looks.

use diskette_shared::{
    Action, Canvas, Info, Role, engine::global_keys, layout::middle, ratatui::layout::Rect, text,
};

use super::{Menu, summaries::Summary};
use crate::{
    actions::{ADD, DAILY, NEW, OPEN, OPTIONS, RECORDS, SAVES, SELECT, SETTINGS, TODAY},
    config::GLOBAL_KEYS,
    context::{Context, Item},
    words,
};

/// The stripes on the label of a disk.
const STRIPES: [u32; 5] = [0xe0504a, 0xf0903c, 0xffcf5c, 0x6fdc6f, 0x62a0f0];
/// The rows of words that a cover needs beneath it.
const WORDS: u16 = 8;

pub fn menu(menu: &mut Menu, canvas: &mut Canvas, context: &Context) {
    let whole = canvas.area();
    let list_width = 31 + whole.width.saturating_sub(81).min(5);
    let cover_rows = match ((whole.width - list_width) / 4).min(whole.height - 3 - WORDS) {
        // Enlarged by anything but a whole number, pixels come out uneven.
        rows @ 12.. => (rows / 12 * 12).min(36),
        rows => rows,
    };
    let words_width = (cover_rows * 4).max((whole.width - list_width - 1).min(48));
    let page = middle(whole, list_width + 1 + words_width + 1, cover_rows + WORDS + 3);
    header(canvas, page, context);

    let body = Rect { y: page.y + 2, height: page.height - 2, ..page };
    let left = Rect { width: list_width, ..body };
    let right = Rect { x: left.right(), width: words_width, ..body };
    list(menu, canvas, left, context);

    let Some((item, cover)) = menu.items.get_mut(menu.picker.chosen()) else {
        canvas.paragraph(right, "There is nothing on this menu yet.", Role::Dim);
        return;
    };
    let picture = Rect { width: cover_rows * 4, height: cover_rows, ..right };
    cover.draw(canvas, picture);
    canvas.clickable(picture, SELECT);
    let gap = u16::from(right.height > cover_rows + WORDS && cover_rows >= 12);
    let below =
        Rect { y: picture.bottom() + gap, height: right.height - cover_rows - gap, ..right };
    let below = canvas.paragraph(below, &text::fit(item.title(), below.width.into()), Role::Title);
    match item {
        Item::Game(game) => about(canvas, below, game.info, menu.summaries.of(game.id())),
        Item::Program { program, .. } => {
            let below =
                canvas.paragraph(below, "Another program. Leave it to come back here.", Role::Dim);
            canvas.paragraph(below, &program.command_line(), Role::Text);
        }
    }
}

fn header(canvas: &mut Canvas, page: Rect, context: &Context) {
    let mut x = page.x + 1;
    for stripe in STRIPES {
        x = canvas.print(x, page.y, "▌", canvas.hue(stripe));
    }
    canvas.print(x + 1, page.y, context.catalogue.title, Role::Title);
    let key = context.config.keymap(GLOBAL_KEYS).name(global_keys::SOUND, true);
    let state = if context.config.sound { " sound is on " } else { " sound is off " };
    let width = (text::width(&key) + state.len()) as u16;
    let switch = Rect::new(page.right().saturating_sub(width), page.y, width, 1);
    canvas.row(switch, 0, &[(&key, Role::Accent), (state, Role::Dim)]);
    canvas.clickable(switch, global_keys::SOUND);
}

/// The entries, and beneath them what can be done.
fn list(menu: &mut Menu, canvas: &mut Canvas, area: Rect, context: &Context) {
    let items = &menu.items;
    let rows = (items.len().min(usize::from(area.height) - 11) as u16).max(1);
    let entries = Rect { height: rows, width: area.width - 1, ..area };
    menu.picker.draw(canvas, entries, items.len(), |row| match row {
        ..9 => format!("{} {}", row + 1, items[row].0.title()),
        _ => format!("  {}", items[row].0.title()),
    });

    let gap = u16::from(area.height >= rows + 14);
    let mut line = Rect::new(area.x + 2, area.y + rows + gap, area.width - 4, 1);
    canvas.row(line, 0, &[(&"─".repeat(line.width.into()), Role::Border)]);
    line.y += 1 + gap;

    let is_a_game = matches!(menu.chosen(), Some(Item::Game(_)));
    let for_the_entry = [
        (SELECT, if menu.resumes() { "Continue" } else { "Play" }, menu.chosen().is_some()),
        (NEW, "New game", is_a_game),
        (OPTIONS, "Seed and options", is_a_game),
        (DAILY, "Today's game", is_a_game),
        (SAVES, "Saves and replays", is_a_game),
    ];
    for (action, label, is_offered) in for_the_entry {
        button(canvas, line, action, label, is_offered);
        line.y += 1;
    }
    line.y += u16::from(area.height >= rows + 12);
    let today = what_is_left(menu, context);
    for (action, label) in [
        (TODAY, today.as_str()),
        (RECORDS, "Records"),
        (OPEN, "Open a code"),
        (SETTINGS, "Settings and theme"),
        (ADD, "Add a program"),
    ] {
        if context.allows(action) {
            button(canvas, line, action, label, true);
        }
        line.y += 1;
    }
}

/// A sign for each game of today's disk, once they have all been looked up.
fn what_is_left(menu: &Menu, context: &Context) -> String {
    let summaries = context.catalogue.games.iter().map(|game| menu.summaries.of(game.id()));
    let Some(summaries) = summaries.collect::<Option<Vec<_>>>() else { return "Today".to_owned() };
    let signs: String = summaries.iter().map(|summary| summary.today.sign()).collect();
    match summaries.iter().filter(|summary| summary.today.ending().is_none()).count() {
        0 => "Today: all done".to_owned(),
        left if summaries.len() > 6 => format!("Today: {left} left"),
        left => format!("Today {signs} {left} left"),
    }
}

fn button(canvas: &mut Canvas, line: Rect, action: Action, label: &str, is_offered: bool) {
    let key = if is_offered { canvas.key_name(action) } else { String::new() };
    let role = if is_offered { Role::Text } else { Role::Border };
    canvas.row(line, 0, &[(&format!("{key:>5}"), Role::Accent), ("  ", Role::Text), (label, role)]);
    canvas.clickable(line, action);
}

/// The credit and the blurb from the top, and how things stand from the foot.
fn about(canvas: &mut Canvas, area: Rect, info: &Info, summary: Option<&Summary>) {
    let lines = summary.map(|summary| standing(canvas, area, summary)).unwrap_or_default();
    let rows: usize = lines.iter().map(|(line, _)| text::wrap(line, area.width.into()).len()).sum();
    let rows = (rows as u16).min(area.height);
    let above = Rect { height: area.height - rows, ..area };
    let below = canvas.paragraph(above, &words::credit(info), Role::Dim);
    let mut blurb = text::wrap(info.get_blurb(), area.width.into());
    let is_cut = blurb.len() > below.height.into();
    blurb.truncate(below.height.into());
    let rest = canvas.paragraph(below, &blurb.join("\n"), Role::Text);
    if is_cut {
        canvas.right(below, below.height.saturating_sub(1), "…", Role::Dim);
    }
    let mut foot = Rect { y: rest.y + rest.height.min(1), height: rows, ..area };
    for (line, role) in lines {
        foot = canvas.paragraph(foot, &line, role);
    }
}

fn standing(canvas: &Canvas, area: Rect, summary: &Summary) -> Vec<(String, Role)> {
    let Summary { left_off, damaged, record, .. } = summary;
    let mut lines = Vec::new();
    if let Some(left_off) = left_off {
        lines.push((format!("Continue: {left_off}"), Role::Good));
    }
    if let Some(file) = damaged {
        lines.push((
            format!("{file} is damaged: see Saves ({})", canvas.key_name(SAVES)),
            Role::Bad,
        ));
    } else if record.plays > 0 {
        let mut parts = vec![words::tally(record)];
        if record.daily_streak > 0 {
            parts.push(format!("streak {}", record.daily_streak));
        }
        if let Some(best) = record.best.iter().find(|best| best.fact.value() != 0) {
            parts.push(format!("{} {}", best.fact.name(), best.fact));
        }
        lines.push((text::fit(&parts.join("; "), area.width.into()), Role::Dim));
    }
    lines
}
