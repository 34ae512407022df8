//! The panels of a fight: the monster with the two tallies, and the table of stakes.

use std::cmp::Ordering;

use diskette_shared::{
    Canvas, Role,
    layout::middle,
    ratatui::layout::{Constraint, Layout, Margin, Rect},
    text,
};

use super::{Click, Playback, panels, pictures};
use crate::{
    rules::Blow,
    state::{Chateau, Fight, Pair, Tally},
    world::{Attribute, Creature},
};

/// The monster that waits for a choice. Once two attributes are named, it shows how they would do.
pub fn challenge(
    game: &Chateau,
    fight: Fight,
    staked: &[Attribute],
    canvas: &mut Canvas,
    area: Rect,
) {
    let foot = arena(canvas, area, fight.monster, Blow::NoneYet, 0);
    if let [one, other] = *staked
        && let Some(pair) = Pair::new(one, other)
    {
        let odds = game.odds(fight, pair);
        return tallies(canvas, foot, odds, odds);
    }
    let arms = game.pack.best_weapon().map(|arm| format!("{} adds {}", arm.name(), arm.rank()));
    canvas.centre(foot, 0, arms.as_deref().unwrap_or("no weapon"), Role::Text);
    canvas.centre(foot, 1, "a defeat cuts both", Role::Dim);
}

/// The monster in the room, while it is only a riddle.
pub fn encounter(game: &Chateau, canvas: &mut Canvas, area: Rect) {
    let Some(monster) = game.monster() else { return };
    let inside = panels::frame(canvas, area, &monster.name);
    let picture_width = if canvas.has_blocks() { 28 } else { 0 };
    let columns = [Constraint::Length(picture_width), Constraint::Fill(1)];
    let [picture, caption] = Layout::horizontal(columns).spacing(1).areas(inside);
    if canvas.has_blocks() {
        pictures::portrait(canvas, picture, monster, Blow::NoneYet, 0);
    }
    canvas.paragraph(caption, &game.creature_told(monster), Role::Text);
}

pub fn blows(canvas: &mut Canvas, area: Rect, playback: &Playback) {
    let beat = playback.now;
    let foot = arena(canvas, area, beat.monster, beat.blow, beat.told);
    tallies(canvas, foot, beat.tally, playback.opening);
}

/// Shows the monster by picture, by words or by both, and returns the two lines left below it.
fn arena(canvas: &mut Canvas, area: Rect, monster: Creature, blow: Blow, beat: usize) -> Rect {
    let inside = panels::frame(canvas, area, &monster.name);
    let look = text::wrap(&monster.text, inside.width.into()).len() as u16;
    let pictured = canvas.has_blocks();
    let caption_rows = match (pictured, inside.height >= look + 11) {
        (true, true) => look + 1,
        (true, false) => 0,
        (false, _) => inside.height.saturating_sub(2),
    };
    let rows = [Constraint::Fill(1), Constraint::Length(caption_rows), Constraint::Length(2)];
    let [picture, caption, foot] = Layout::vertical(rows).areas(inside);
    if pictured {
        pictures::portrait(canvas, picture.outer(Margin::new(1, 0)), monster, blow, beat);
        canvas.paragraph(caption, &monster.text, Role::Dim);
    } else {
        let rows = usize::from(caption.height);
        let whole = |&text: &&str| text::wrap(text, inside.width.into()).len() <= rows;
        let look = [monster.text.as_str(), &monster.here].into_iter().find(whole);
        canvas.paragraph(caption, look.unwrap_or_default(), Role::Text);
    }
    middle(foot, 48, 2)
}

fn tallies(canvas: &mut Canvas, area: Rect, now: Tally, opening: Tally) {
    let sides = [
        ("You", now.walker, opening.walker, Role::Good),
        ("Foe", now.monster, opening.monster, Role::Title),
    ];
    let scale = opening.walker.max(opening.monster);
    for (line, (name, now, opening, role)) in area.rows().zip(sides) {
        let figure = format!("{:>3} ", now.max(0));
        let x = canvas.row(line, 0, &[(name, Role::Text), (&figure, Role::Strong)]);
        panels::bar(
            canvas,
            Rect { x, width: line.right() - x, ..line },
            (now, opening, scale),
            role,
        );
    }
}

/// Both sides' attributes, and what a defeat would cost each of the player's.
pub fn stakes(game: &Chateau, fight: Fight, staked: &[Attribute], canvas: &mut Canvas, area: Rect) {
    let in_full = area.width >= 32;
    let inside = panels::frame(canvas, area, if in_full { "Pick two" } else { "" });
    let table = Rect { width: inside.width.min(if in_full { 28 } else { 19 }), ..inside };
    let heading = Rect { y: area.y, width: table.width + 1, ..table };
    canvas.right(heading, 0, " You  Foe  Lose ", Role::Text);
    for (line, attribute) in table.rows().zip(Attribute::ALL) {
        let (yours, theirs) = (game.attributes[attribute], fight.attributes[attribute]);
        let (sign, standing) = match yours.cmp(&theirs) {
            Ordering::Greater => ('>', Role::Good),
            Ordering::Equal => ('=', Role::Text),
            Ordering::Less => ('<', Role::Bad),
        };
        let (cost, risk) = match game.if_beaten(attribute) {
            0 => ("fatal".to_owned(), Role::Bad),
            left => ((i32::from(left) - i32::from(yours)).to_string(), Role::Dim),
        };
        let pieces = [
            (format!("{} ", attribute.number()), Role::Accent),
            (panels::label(attribute, in_full), Role::Text),
            (format!("{yours:>3} {sign}{theirs:>3}"), standing),
            (format!("{cost:>6}"), risk),
        ];
        let chosen = staked.contains(&attribute).then_some(Role::Selected);
        let pieces = pieces.each_ref().map(|(text, role)| (text.as_str(), chosen.unwrap_or(*role)));
        canvas.row(line, 0, &pieces);
        canvas.tag(line, Click::Stake(attribute));
    }
}
