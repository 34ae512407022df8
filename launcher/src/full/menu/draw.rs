//! How the menu looks.

use diskette_shared::{
    Canvas, Role,
    engine::{Card, house},
    layout::middle,
    ratatui::layout::Rect,
    text,
};

use super::{Menu, survey::Found};
use crate::{
    disk::{Disk, Item},
    full::actions::{ADD, DAILY, NEW, OPTIONS, RECORDS, SAVES, SELECT, SETTINGS},
    words,
};

/// The stripes on the label of a disk.
const STRIPES: [u32; 5] = [0xe0504a, 0xf0903c, 0xffcf5c, 0x6fdc6f, 0x62a0f0];
/// The rows of words that a cover needs beneath it.
const WORDS: u16 = 8;

pub fn menu(menu: &mut Menu, canvas: &mut Canvas, disk: &Disk) {
    let whole = canvas.area();
    let list_width = 31 + whole.width.saturating_sub(81).min(5);
    let cover_rows = match ((whole.width - list_width) / 4).min(whole.height - 3 - WORDS) {
        // Enlarged by anything but a whole number, pixels come out uneven.
        rows @ 12.. => (rows / 12 * 12).min(36),
        rows => rows,
    };
    let words_width = (cover_rows * 4).max((whole.width - list_width - 1).min(48));
    let page = middle(whole, list_width + 1 + words_width + 1, cover_rows + WORDS + 3);
    header(menu, canvas, page, disk);

    let body = Rect { y: page.y + 2, height: page.height - 2, ..page };
    let left = Rect { width: list_width, ..body };
    let right = Rect { x: left.right(), width: words_width, ..body };
    list(menu, canvas, left);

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
        Item::Game(game) => about(canvas, below, game.card, menu.survey.of(game.card.id)),
        Item::Program { program, .. } => {
            let below =
                canvas.paragraph(below, "Another program. Leave it to come back here.", Role::Dim);
            canvas.paragraph(below, &program.command_line(), Role::Text);
        }
    }
}

fn header(menu: &Menu, canvas: &mut Canvas, page: Rect, disk: &Disk) {
    let mut x = page.x + 1;
    for stripe in STRIPES {
        x = canvas.print(x, page.y, "▌", canvas.hue(stripe));
    }
    canvas.print(x + 1, page.y, disk.title, Role::Title);
    let state = if disk.config.sound { " sound is on " } else { " sound is off " };
    let width = (text::width(&menu.sound_key) + state.len()) as u16;
    let switch = Rect::new(page.right().saturating_sub(width), page.y, width, 1);
    canvas.row(switch, 0, &[(&menu.sound_key, Role::Accent), (state, Role::Dim)]);
    canvas.clickable(switch, house::SOUND);
}

/// The entries, and beneath them what can be done.
fn list(menu: &mut Menu, canvas: &mut Canvas, area: Rect) {
    let resumes = menu.resumes();
    let for_game = [
        (SELECT, if resumes { "Continue" } else { "Play" }),
        (NEW, "New game"),
        (OPTIONS, "Seed and options"),
        (DAILY, "Today's game"),
        (SAVES, "Saves and replays"),
    ];
    let general = [(RECORDS, "Records"), (SETTINGS, "Settings and theme"), (ADD, "Add a program")];
    let rows = (menu.items.len().min(usize::from(area.height) - 11) as u16).max(1);
    let items = &menu.items;
    menu.picker.draw(
        canvas,
        Rect { height: rows, width: area.width - 1, ..area },
        items.len(),
        |row| match row {
            ..9 => format!("{} {}", row + 1, items[row].0.title()),
            _ => format!("  {}", items[row].0.title()),
        },
    );

    let rule = Rect::new(area.x + 2, area.y + rows, area.width - 4, 1);
    let spacious = u16::from(area.height >= rows + 13);
    canvas.row(
        Rect { y: rule.y + spacious, ..rule },
        0,
        &[(&"─".repeat(rule.width.into()), Role::Border)],
    );
    let game = matches!(menu.chosen(), Some(Item::Game(_)));
    let lines = for_game
        .map(|line| Some((line, game || (line.0 == SELECT && menu.chosen().is_some()))))
        .into_iter()
        .chain([None])
        .chain(general.map(|line| Some((line, true))));
    for (y, line) in (rule.y + 1 + 2 * spacious..).zip(lines) {
        let Some(((action, label), offered)) = line else { continue };
        let (line, key) =
            (Rect { y, ..rule }, if offered { canvas.key_name(action) } else { " ".to_owned() });
        canvas.row(
            line,
            0,
            &[
                (&format!("{key:>5}"), Role::Accent),
                ("  ", Role::Text),
                (label, if offered { Role::Text } else { Role::Border }),
            ],
        );
        canvas.clickable(line, action);
    }
}

/// The credit and the blurb from the top, and how things stand from the foot.
fn about(canvas: &mut Canvas, area: Rect, card: &Card, found: Option<&Found>) {
    let mut standing = Vec::new();
    if let Some(Found { left_off, damaged, record }) = found {
        standing.extend(
            left_off.as_ref().map(|left_off| (format!("Continue: {left_off}"), Role::Good)),
        );
        if let Some(file) = damaged.first() {
            standing.push((
                format!("{file} is damaged: see Saves ({})", canvas.key_name(SAVES)),
                Role::Bad,
            ));
        } else if record.plays > 0 {
            let streak =
                (record.daily_streak > 0).then(|| format!("streak {}", record.daily_streak));
            let best = record
                .best
                .iter()
                .find(|best| best.figure.value != 0)
                .map(|best| format!("{} {}", best.figure.name, best.figure.shown()));
            let parts: Vec<_> =
                [words::tally(record)].into_iter().chain(streak).chain(best).collect();
            standing.push((text::fit(&parts.join("; "), area.width.into()), Role::Dim));
        }
    }
    let rows = standing
        .iter()
        .map(|(line, _)| text::wrap(line, area.width.into()).len() as u16)
        .sum::<u16>()
        .min(area.height);
    let below = canvas.paragraph(
        Rect { height: area.height - rows, ..area },
        &words::credit(card),
        Role::Dim,
    );
    let mut blurb = text::wrap(card.blurb, area.width.into());
    let cut = blurb.len() > below.height.into();
    blurb.truncate(below.height.into());
    let rest = canvas.paragraph(below, &blurb.join("\n"), Role::Text);
    if cut {
        canvas.right(below, below.height.saturating_sub(1), "…", Role::Dim);
    }
    let foot = Rect { y: rest.y + rest.height.min(1), height: rows, ..area };
    standing.iter().fold(foot, |foot, (line, role)| canvas.paragraph(foot, line, *role));
}
