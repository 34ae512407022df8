//! The pages on which time stands still.

use diskette_shared::{
    Action, Canvas, Role,
    ratatui::layout::{Margin, Rect},
    text,
    widgets::Pixels,
};

use super::{Question, atlas::Atlas, sprites::CUP};
use crate::{
    Galahad,
    info::{BACK, DECLARE, GO_ON, NO, PAUSE, RESET, YES},
    tournament::{Phase, Tournament},
    words,
};

/// Gives the last row to the line of keys, and returns the rest.
pub fn above_keys(canvas: &mut Canvas) -> Rect {
    let whole = canvas.area();
    canvas.key_line(Rect { y: whole.bottom() - 1, height: 1, ..whole });
    Rect { height: whole.height - 1, ..whole }
}

/// The columns and rows that the cup takes.
fn cup_size() -> (u16, u16) {
    (CUP.size().0, CUP.size().1 / 2)
}

fn cup(x: u16, y: u16, canvas: &mut Canvas) {
    Pixels::from(CUP).draw(canvas, Rect::new(x, y, cup_size().0, cup_size().1));
}

pub fn paused(canvas: &mut Canvas, knight_is_high: bool) {
    let words = format!("  Paused. {} or a direction goes on.  ", canvas.key_name(PAUSE));
    badge(&words, PAUSE, knight_is_high, canvas);
}

pub fn way_back(canvas: &mut Canvas, knight_is_high: bool) {
    let words =
        format!("  {} goes back to a safe moment before your death.  ", canvas.key_name(BACK));
    badge(&words, BACK, knight_is_high, canvas);
}

/// Words that can be clicked, in whichever half of the room the knight is not.
fn badge(words: &str, action: Action, knight_is_high: bool, canvas: &mut Canvas) {
    let whole = canvas.area();
    let width = (text::width(words) as u16).min(whole.width);
    let y = whole.y + if knight_is_high { whole.height * 3 / 4 } else { whole.height / 4 };
    let badge = Rect::new(whole.x + (whole.width - width) / 2, y, width, 1);
    canvas.fill(badge, Role::Text);
    canvas.row(badge, 0, &[(words, Role::Selected)]);
    canvas.clickable(badge, action);
}

/// The map beside the facts, the vows and any tournament.
pub fn chronicle(game: &Galahad, atlas: &mut Atlas, canvas: &mut Canvas) {
    const NAMES: usize = 10;
    let (world, area) = (&game.world, above_keys(canvas));
    let side = (area.width / 3).clamp(25, 38);
    let room = world.knight.body.room;
    let title = match (&game.tournament, world.homecoming) {
        (Some(tournament), _) => words::verdict(tournament),
        (None, Some(_)) => "The Grail is home".to_owned(),
        (None, None) => "Paused".to_owned(),
    };
    let column = Rect { x: area.right() - side, width: side - 1, ..area };
    let map = Rect { y: area.y + 1, height: area.height - 1, width: area.width - side, ..area };
    let place = format!("{}, in the {}", room.title, room.region.title());
    let place = if text::width(&place) < map.width.into() { &place } else { room.title };
    canvas.centre(Rect { width: map.width, ..area }, 0, place, Role::Strong);
    let legend = atlas.draw(world, map.inner(Margin::new(1, 0)), canvas);

    let fact = |(name, value)| (format!("{name:NAMES$}{value}"), Role::Text);
    let mut blocks =
        vec![(title.as_str(), words::facts(world).into_iter().map(fact).collect::<Vec<_>>())];
    let vows = game.vows.recited();
    if !vows.is_empty() {
        blocks.push(("I swore to", vows.into_iter().map(|vow| (vow, Role::Text)).collect()));
    }
    if let Some(tournament) = &game.tournament {
        let lines = standings(tournament).map(|(line, role)| (line.replace("Player ", ""), role));
        blocks.push(("Players", lines.collect()));
    }
    if !legend.is_empty() {
        let entry = |&(mark, meaning): &(char, &str)| format!("{mark} {meaning:10}");
        let line = |pair: &[_]| (pair.iter().map(entry).collect::<Vec<_>>().concat(), Role::Text);
        blocks.push(("On the map", legend.chunks(2).map(line).collect()));
    }
    if world.homecoming.is_none() {
        // What the signs mean matters more than the map's marks, and the bare goal less.
        match words::next_step(world) {
            Some(step) => blocks.insert(1, ("Next", vec![(step, Role::Text)])),
            None => blocks.push(("The quest", vec![(words::goal(world)[0].into(), Role::Text)])),
        }
    }
    let crowned = world.homecoming.is_some() && canvas.has_blocks();
    list(blocks, crowned, column, canvas);
}

/// Headings with their lines, in the middle of a column. A block for which there is no room is left
/// out whole, so the least needed go last. If they are `crowned`, the cup stands above them where it fits.
fn list(
    mut blocks: Vec<(&str, Vec<(String, Role)>)>,
    crowned: bool,
    column: Rect,
    canvas: &mut Canvas,
) {
    let mut spare = usize::from(column.height);
    blocks.retain(|(_, lines)| {
        let rows = lines.iter().map(|(line, _)| text::wrap(line, column.width.into()).len());
        spare.checked_sub(1 + rows.sum::<usize>()).inspect(|&left| spare = left).is_some()
    });
    let gap = u16::from(spare >= blocks.len());
    let skip = |area: Rect, rows: u16| Rect {
        y: area.y + rows,
        height: area.height.saturating_sub(rows),
        ..area
    };
    let spare = spare.saturating_sub(blocks.len()) as u16;
    let crown = if crowned && spare >= cup_size().1 { cup_size().1 + 1 } else { 0 };
    let top = spare.saturating_sub(crown) / 2;
    if crown > 0 {
        cup(column.x + 4, column.y + top, canvas);
    }
    let mut rest = skip(column, top + crown);
    for (heading, lines) in &blocks {
        rest = canvas.paragraph(rest, heading, Role::Title);
        for (line, role) in lines {
            rest = canvas.paragraph(rest, line, *role);
        }
        rest = skip(rest, gap);
    }
}

fn standings(tournament: &Tournament) -> impl Iterator<Item = (String, Role)> {
    let marked = if tournament.phase == Phase::Over {
        tournament.winners()
    } else {
        vec![tournament.player]
    };
    let lines = (1..).zip(words::standings(tournament));
    lines.map(move |(player, line)| {
        (line, if marked.contains(&player) { Role::Strong } else { Role::Dim })
    })
}

/// A row of answers that can be clicked.
fn buttons(canvas: &mut Canvas, area: Rect, answers: &[(Action, &str)]) {
    let labels: Vec<_> =
        answers.iter().map(|&(action, label)| (action, canvas.key_name(action), label)).collect();
    let width: usize =
        labels.iter().map(|(_, key, label)| text::width(key) + label.len() + 5).sum();
    let (mut x, y) =
        (area.x + (area.width + 4).saturating_sub(width as u16) / 2, area.bottom() - 1);
    for (action, key, label) in labels {
        let after = canvas.print(x, y, &key, Role::Accent);
        let after = canvas.print(after + 1, y, label, Role::Text);
        canvas.clickable(Rect::new(x, y, after - x, 1), action);
        x = after + 4;
    }
}

pub fn question(game: &Galahad, question: Question, canvas: &mut Canvas) {
    let player = game.tournament.as_ref().map_or(1, |tournament| tournament.player);
    let (title, words) = match question {
        Question::Start => {
            let place = words::waking_place(&game.world);
            ("Die", format!("Give up this life? You wake at {place}, and what you hold stays here."))
        }
        Question::Select => {
            ("Unlock the doors", "Make the quest easier? All three doors open for good, and the way to the Grail starts at the White Castle.".into())
        }
        Question::Reset => ("New game", "Start a new game? This one stays among your saves.".into()),
        Question::Declare => ("Tournament", format!("Has player {player} reached the goal that you agreed on?")),
        Question::Yield => ("Tournament", format!("Does player {player} give up, with the goal not reached?")),
    };
    let inside = canvas.popup(46, text::wrap(&words, 42).len() as u16 + 4, title);
    canvas.paragraph(inside, &words, Role::Text);
    buttons(canvas, inside, &[(YES, "yes"), (NO, "no")]);
}

pub fn how_to_declare(canvas: &Canvas) -> String {
    format!("When you reach the goal, press {}.", canvas.key_name(DECLARE))
}

/// A hand-over, or the end of a tournament.
pub fn interval(tournament: &Tournament, canvas: &mut Canvas) {
    let is_over = tournament.phase == Phase::Over;
    let height = tournament.tallies.len() as u16 + 6 + u16::from(!is_over);
    let is_won = is_over && !tournament.winners().is_empty() && canvas.has_blocks();
    let beside = if is_won { cup_size().0 + 2 } else { 0 };
    let whole = canvas.popup(48 + beside, height, &words::verdict(tournament));
    if is_won {
        cup(whole.x, whole.y + whole.height.saturating_sub(cup_size().1) / 2, canvas);
    }
    let inside = Rect { x: whole.x + beside, width: whole.width - beside, ..whole };
    canvas.row(
        inside,
        0,
        &[(&text::capital(tournament.contest.terms()), Role::Text), (".", Role::Text)],
    );
    if !is_over {
        canvas.row(inside, 1, &[(&how_to_declare(canvas), Role::Text)]);
    }
    for (row, (line, role)) in (2 + u16::from(!is_over)..).zip(standings(tournament)) {
        canvas.row(inside, row, &[(&line, role)]);
    }
    let answer = if is_over { (RESET, "new game") } else { (GO_ON, "take the controls") };
    buttons(canvas, inside, &[answer]);
}
