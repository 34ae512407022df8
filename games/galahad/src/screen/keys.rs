//! Which keys work on each page.

use diskette_shared::Keys;

use super::Page;
use crate::{
    Galahad,
    info::{
        ARROWS, BACK, DECLARE, DIAGONALS, DROP, GO_ON, MAP, MUTE, NO, PAUSE, RESET, SELECT, START,
        STOP, VOWS, YES, YIELD,
    },
    tournament::Phase,
    world::Steering,
};

pub fn offer(page: &Page, can_go_back: bool, game: &Galahad, keys: &mut Keys) {
    match (page, game.phase()) {
        (Page::Asking { .. }, _) => {
            keys.overlay().offer(YES).offer(NO);
        }
        (_, Phase::HandOver) => {
            keys.offer_as(GO_ON, "take the controls");
        }
        (_, Phase::Over) => {
            keys.offer_as(RESET, "new game");
        }
        (Page::Speech, _) => {
            keys.offer_as(GO_ON, "ride out").offer(VOWS).quietly(&ARROWS).quietly(&DIAGONALS);
        }
        (Page::Oaths(oaths), _) => oaths.keys(game, keys),
        (Page::Riding, _) => {
            if can_go_back {
                keys.quietly(&[BACK]);
            }
            match game.world.steering {
                Steering::Hold => keys.group(&ARROWS, "hold to walk").offer(DROP).offer(PAUSE),
                Steering::Tap => keys
                    .group(&ARROWS, "walk")
                    .offer(STOP)
                    .offer(DROP)
                    .offer(PAUSE)
                    .hint("Shift", "step"),
            };
            keys.quietly(&DIAGONALS).quietly(&[STOP, MAP, MUTE, START, SELECT, RESET]);
            tournament_keys(game, keys, false);
        }
        (Page::Paused | Page::Chronicle, _) => {
            keys.offer_as(PAUSE, "go on")
                .quietly(&[GO_ON, MUTE])
                .quietly(&ARROWS)
                .quietly(&DIAGONALS);
            if matches!(page, Page::Chronicle) {
                keys.overlay().offer_as(MAP, "room");
            } else {
                keys.offer_as(MAP, "map");
            }
            tournament_keys(game, keys, true);
            if can_go_back {
                keys.offer_as(BACK, "undo the death");
            }
            keys.offer_as(START, "die");
            if can_unlock(game) {
                keys.offer_as(SELECT, "unlock doors");
            }
            keys.offer(RESET);
        }
    }
}

pub fn can_unlock(game: &Galahad) -> bool {
    !game.world.changes.is_simple() && game.allow_select().is_ok()
}

fn tournament_keys(game: &Galahad, keys: &mut Keys, shown: bool) {
    let Some(tournament) = &game.tournament else { return };
    let actions = if tournament.contest.is_shared() { &[DECLARE][..] } else { &[DECLARE, YIELD] };
    for &action in actions {
        if shown {
            keys.offer(action)
        } else {
            keys.quietly(&[action])
        };
    }
}
