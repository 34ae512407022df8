//! The menus of the map's cursor: studying, marking, walking far and teleporting.

use diskette_shared::{
    Role,
    text::{capital, count},
};

use super::{
    Mode,
    actions::{CONFIRM, MAP, MARK, NEXT, TELEPORT, TRAVEL},
    address, art,
    menu::{Deed, Menu, Steering},
};
use crate::{
    rules::{Command, Mark, Phase, Place, Room, Sight, WizardsCastle},
    words,
};

pub fn studying(game: &WizardsCastle, cursor: Place) -> Menu {
    let mut menu = pointing(game, cursor, "map", "point");
    if matches!(game.phase, Phase::Exploring | Phase::Meeting) {
        match game.route(cursor).map(|route| route.len()) {
            None => "no safe way known".clone_into(&mut menu.footnote),
            Some(0) => {}
            Some(steps) => {
                menu.footnote = format!("{} away", count(steps, "step"));
                menu = menu.offer(TRAVEL, "walk here", Deed::Travel(cursor));
            }
        }
    }
    if game.ending().is_none() {
        // A tried warp has a sign of its own, so it starts from the mark after the star.
        let tried = game.chart.tried.get(&cursor).map(|_| Mark::Star);
        let (label, mark) = match game.chart.marks.get(&cursor).copied().or(tried) {
            None => ("mark it *", Some(Mark::Star)),
            Some(Mark::Star) => ("mark danger !", Some(Mark::Danger)),
            Some(Mark::Danger) => ("cross off x", Some(Mark::Cross)),
            Some(Mark::Cross) => ("rub out", None),
        };
        menu = menu.play(MARK, label, Command::Mark(Some(cursor), mark));
    }
    if game.phase == Phase::Exploring && game.lack(Command::Teleport(None)).is_none() {
        menu = menu.offer(TELEPORT, "teleport", Deed::Open(Mode::Teleport(cursor)));
    }
    if let Some(landmark) = next(game, cursor, &[Room::Entrance, Room::VENDOR]) {
        menu = menu.offer(NEXT, "next landmark", Deed::Open(Mode::Map(landmark)));
    }
    menu.offer(MAP, "back", Deed::Open(Mode::Play))
}

pub fn teleporting(game: &WizardsCastle, cursor: Place) -> Menu {
    let menu = pointing(game, cursor, "teleport to", "aim");
    let menu = menu.play(CONFIRM, "teleport", Command::Teleport(Some(cursor)));
    match next(game, cursor, &[Room::Warp]) {
        Some(warp) => menu.offer(NEXT, "next W or *", Deed::Open(Mode::Teleport(warp))),
        None => menu,
    }
}

/// What is known of the room under the cursor.
fn pointing(game: &WizardsCastle, cursor: Place, title: &str, label: &'static str) -> Menu {
    let sight = game.hindsight(cursor);
    let picture = if let Sight::Exactly(room) = sight { art::room(room) } else { art::CHART };
    let mut caption = format!("{}\n{}.", address(cursor), capital(&words::thing(sight)));
    match sight {
        Sight::Exactly(Room::Warp) if game.is_crossed_off(cursor) => {
            caption += " Not the Orb.";
        }
        _ if game.ending().is_none() => caption += &words::appraisal(game, sight, cursor.level()),
        _ => {}
    }
    if let Some((relic, _)) = game.relics_missed().find(|&(_, at)| at == cursor) {
        caption = format!("{caption}\nThe {relic} was here.");
    }
    Menu { frame: Role::Accent, ..Menu::new(title, picture, caption) }
        .steered(Steering::Compass(label))
}

/// The first room after the cursor that has a star, or is of one of these kinds and not crossed off.
fn next(game: &WizardsCastle, cursor: Place, kinds: &[Room]) -> Option<Place> {
    let places = game.shape().places();
    let later = places.clone().filter(|&place| place > cursor);
    let mut others = later.chain(places.filter(|&place| place < cursor));
    others.find(|&place| match (game.mark_at(place), game.sight(place)) {
        (Some(Mark::Star), _) => true,
        (None | Some(Mark::Danger), Sight::Exactly(room)) => kinds.contains(&room),
        _ => false,
    })
}
