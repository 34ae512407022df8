//! The fight panel: the stakes before the choice, and the two tallies after it.

use std::cmp::Ordering;

use diskette_shared::{
    Canvas, Role,
    ratatui::layout::{Margin, Rect},
};

use super::{Click, Clicks, Playback, layout::middle, panels};
use crate::{
    Chateau,
    rules::{Attribute, Fight, Pair},
};

/// Both sides' attributes, and what a defeat would leave of each of the player's.
pub fn stakes(
    game: &Chateau,
    fight: Fight,
    staked: &[Attribute],
    canvas: &mut Canvas,
    area: Rect,
    clicks: &mut Clicks,
) {
    let in_full = area.width >= 28;
    let gap = if area.width >= 34 { " " } else { "" };
    let mut area = area;
    if area.height >= 16 {
        area = canvas.paragraph(area.inner(Margin::new(0, 1)), &fight.monster.text, Role::Text);
    }
    let table = middle(area, if in_full { 28 } else { 19 } + 3 * gap.len() as u16, 9);
    canvas.right(table, 0, &format!("You {gap}Foe{gap} Defeat"), Role::Dim);
    for (line, attribute) in table.rows().skip(1).zip(Attribute::ALL) {
        let (yours, theirs) = (game.attributes[attribute], fight.attributes[attribute]);
        let (sign, standing) = match yours.cmp(&theirs) {
            Ordering::Greater => ('>', Role::Good),
            Ordering::Equal => ('=', Role::Text),
            Ordering::Less => ('<', Role::Bad),
        };
        let left = game.if_beaten(attribute);
        let pieces = [
            (format!("{} ", attribute.number()), Role::Accent),
            (panels::label(attribute, in_full), Role::Text),
            (format!("{gap}{yours:>3} {sign}{gap}{theirs:>2}{gap}"), standing),
            (format!("{:>7}", format!("→{left}")), if left == 0 { Role::Bad } else { Role::Dim }),
        ];
        let chosen = staked.contains(&attribute).then_some(Role::Selected);
        let pieces = pieces.each_ref().map(|(text, role)| (text.as_str(), chosen.unwrap_or(*role)));
        canvas.row(line, 0, &pieces);
        clicks.add(canvas, line, Click::Stake(attribute));
    }
    let pair = if let [one, other] = *staked { Pair::new(one, other) } else { None };
    let (note, role) = match (pair.map(|pair| game.odds(fight, pair)), game.pack.best_weapon()) {
        (Some(odds), _) => {
            let role = if odds.lead() > 0 { Role::Good } else { Role::Bad };
            (format!("{} against {}", odds.walker, odds.monster), role)
        }
        (None, Some(weapon)) => (format!("{} adds {}", weapon.name(), weapon.rank()), Role::Dim),
        (None, None) => ("bare hands".to_owned(), Role::Dim),
    };
    if table.height > 8 && in_full {
        canvas.right(table, 7, "→ what a defeat leaves", Role::Dim);
    }
    if table.height > 7 {
        canvas.centre(table, table.height - 1, &note, role);
    }
}

pub fn tallies(canvas: &mut Canvas, area: Rect, playback: &Playback) {
    let (beat, block) = (playback.now, middle(area, 40, 7));
    let [first, second] = beat.pair.both().map(|each| panels::label(each, block.width >= 28));
    canvas.centre(block, 0, &format!("{} + {}", first.trim_end(), second.trim_end()), Role::Dim);
    let sides = [
        (2, "You", beat.tally.walker, playback.opening.walker, Role::Good),
        (5, beat.monster.name.as_str(), beat.tally.monster, playback.opening.monster, Role::Title),
    ];
    let scale = playback.opening.walker.max(playback.opening.monster);
    for (row, name, now, opening, role) in sides {
        canvas.row(block, row, &[(name, Role::Text)]);
        canvas.right(block, row, &now.max(0).to_string(), Role::Strong);
        if let Some(line) = block.rows().nth(usize::from(row) + 1) {
            panels::bar(canvas, line, (now, opening, scale), role);
        }
    }
}
