//! How today's disk looks: the games above, and the calendar and the card below.

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_left, split_top},
    ratatui::layout::Rect,
    text,
};

use super::{CALENDAR, Today};
use crate::{
    actions::{COPY, REWIND, SKIP},
    context::Context,
    time, words,
};

/// Each day has two columns for its number, one for its sign, and a gap.
const DAY_WIDTH: u16 = 4;
const CALENDAR_WIDTH: u16 = 7 * DAY_WIDTH;
/// A heading, the days of the week, and six weeks.
const CALENDAR_ROWS: u16 = 8;

pub fn today(today: &mut Today, canvas: &mut Canvas, context: &Context) {
    let games = today.diaries.all.len() as u16;
    let whole = canvas.area();
    let page = middle(whole, 104, games * 3 + 12);
    let rows = games.min(page.height - CALENDAR_ROWS - 5).max(1);
    // Where there is room, the chosen game's mode is sold beneath the list.
    let about_rows = if page.height >= rows + CALENDAR_ROWS + 13 { 2 } else { 0 };
    let (top, below) = split_top(page, rows + 2 + about_rows);
    let done = today.diaries.done(today.day);
    let heading = words::disk_of(today.day, context.now().today());
    let inside = canvas.panel(top, &format!("{heading}: {done} of {games} done"));
    list(today, canvas, Rect { height: rows, ..inside });
    if let Some(diary) = today.diaries.all.get(today.picker.chosen()) {
        let mode = diary.mode(today.day);
        let about = format!("{}: {}", mode.title(), mode.about());
        canvas.row(inside, rows + 1, &[(&text::fit(&about, inside.width.into()), Role::Dim)]);
    }

    let below = Rect { x: below.x + 2, width: below.width - 3, ..below };
    let below = canvas.paragraph(below, &today.diaries.footnote(context, today.day), Role::Text);
    let (_, below) = split_top(below, u16::from(below.height > CALENDAR_ROWS));
    let (left, right) = split_left(below, CALENDAR_WIDTH + 2);
    calendar(today, canvas, Rect { width: CALENDAR_WIDTH, ..left }, context);
    card(today, canvas, right, context);
}

fn list(today: &mut Today, canvas: &mut Canvas, area: Rect) {
    let diaries = &today.diaries.all;
    let widest = diaries.iter().map(|diary| text::width(diary.game.title())).max().unwrap_or(0);
    let widest = widest.min(usize::from(area.width) * 2 / 5);
    today.picker.draw(canvas, area, diaries.len(), |row| {
        let diary = &diaries[row];
        let progress = diary.on(today.day);
        let title = words::padded(diary.game.title(), widest);
        format!("{} {title}  {} {}", row + 1, progress.sign(), progress.told(diary.mode(today.day)))
    });
}

fn calendar(today: &Today, canvas: &mut Canvas, area: Rect, context: &Context) {
    let first = today.day.first_of_month();
    let heading = Rect { height: 1, width: area.width - 1, ..area };
    canvas.centre(heading, 0, &time::month(first), Role::Title);
    canvas.row(heading, 0, &[("◄", Role::Accent)]);
    canvas.clickable(Rect { width: 3, ..heading }, REWIND);
    if first.last_of_month() < context.now().today() {
        canvas.right(heading, 0, "►", Role::Accent);
        canvas.clickable(Rect { x: heading.right() - 3, width: 3, ..heading }, SKIP);
    }
    canvas.row(area, 1, &[("Mo  Tu  We  Th  Fr  Sa  Su", Role::Dim)]);
    let offset = first.weekday().to_monday_zero_offset() as u16;
    for (place, day) in (offset..).zip(time::days_of(first)) {
        let cell =
            Rect::new(area.x + place % 7 * DAY_WIDTH, area.y + 2 + place / 7, DAY_WIDTH - 1, 1);
        let cell = cell.intersection(area);
        let (sign, role) = match today.diaries.done(day) {
            _ if day > context.now().today() => (" ", Role::Border),
            0 => (" ", Role::Dim),
            done if done == today.diaries.all.len() => ("●", Role::Good),
            _ => ("+", Role::Text),
        };
        let role = if day == today.day { Role::Selected } else { role };
        canvas.row(cell, 0, &[(&format!("{:>2}{sign}", day.day()), role)]);
        canvas.pickable(cell, CALENDAR + day.day() as usize);
    }
    canvas.row(area, CALENDAR_ROWS, &[("● all done  + some done", Role::Dim)]);
}

/// The day's card if it fits whole, and otherwise how to see it.
fn card(today: &Today, canvas: &mut Canvas, area: Rect, context: &Context) {
    let Some(card) = today.diaries.card(context, today.day) else {
        let minutes = today.diaries.all.iter().map(|diary| diary.mode(today.day).get_minutes());
        let length = match minutes.map(|minutes| minutes.map(u32::from)).sum::<Option<u32>>() {
            Some(minutes @ 3..) => {
                format!(" Together they take about {} minutes.", (minutes + 2) / 5 * 5)
            }
            _ => String::new(),
        };
        let about = "Everyone has the same games on the same day.";
        canvas.paragraph(
            area,
            &format!("{about}{length} Your results make a card to share."),
            Role::Dim,
        );
        return;
    };
    let lines: Vec<_> = card.picture.lines().collect();
    let fits = lines.len() <= area.height.into()
        && lines.iter().all(|line| text::width(line) <= area.width.into());
    if fits {
        let below = canvas.paragraph(area, lines[0], Role::Title);
        canvas.paragraph(below, &lines[1..].join("\n"), Role::Text);
    } else {
        let key = canvas.key_name(COPY);
        canvas.paragraph(
            area,
            &format!("Press {key} to see the day's card and copy it."),
            Role::Dim,
        );
    }
    canvas.clickable(area, COPY);
}
