//! Chooses the part of the land, and surveys it for the steps that fill it.
//!
//! Nothing is dealt and then checked. Each thing goes only where the rules let it, so any seed
//! gives a quest that can be won, at the first try.

use std::sync::Arc;

use diskette_shared::Dice;

use super::{Deal, Layout, Plot, Quest, Terms};
use crate::land::{Changes, Lock, Object, Region, RoomId, Routes, land};

/// The door of a short quest, the regions that it has beside the Meadows, and the castle behind it.
const PARTS: [(&[Lock], &[Region], Region); 5] = [
    (&[Lock::Gold], &[Region::Greenwood], Region::WhiteCastle),
    (&[Lock::Gold], &[Region::Graveyard, Region::Caves], Region::WhiteCastle),
    (&[Lock::Gold], &[Region::Mere], Region::WhiteCastle),
    (&[Lock::Red], &[Region::Mere], Region::BlackCastle),
    (&[Lock::Red], &[Region::Mere, Region::Graveyard], Region::BlackCastle),
];

/// A room of the quest, and how it is reached from the Chapel.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub room: RoomId,
    /// How many rooms from the Chapel it is, by plain ways.
    pub depth: u8,
    /// The last door on the way to it.
    pub behind: Option<Lock>,
}

pub(super) struct Dealer {
    pub quest: Quest,
    pub dice: Dice,
    pub layout: Layout,
    /// The bare land of the quest, with its doors open.
    pub changes: Changes,
    pub places: Vec<Place>,
}

pub(super) fn deal(terms: Terms) -> Layout {
    let mut dice = Dice::new(terms.seed.into());
    let layout = bare_layout(terms.quest, &mut dice);
    let mut changes = Changes::dealt(Deal { terms, layout: Arc::new(layout.clone()) });
    let places = survey(&mut changes, layout.locks);
    let mut dealer = Dealer { quest: terms.quest, dice, layout, changes, places };
    dealer.deal_objects();
    dealer.deal_rewards();
    dealer.deal_foes();
    dealer.layout
}

fn bare_layout(quest: Quest, dice: &mut Dice) -> Layout {
    let part = match quest {
        Quest::Wild => None,
        Quest::Short => dice.pick(&PARTS),
    };
    let plots = land().rooms().iter().map(|room| {
        let included = part.is_none_or(|&(_, country, castle)| {
            let inside = room.region == castle && !is_in_keep(room.id);
            inside || room.region == Region::Meadows || country.contains(&room.region)
        });
        Plot { included, ..Plot::default() }
    });
    Layout {
        locks: part.map_or(&Lock::ALL, |&(locks, ..)| locks),
        objects: [None; Object::ALL.len()],
        homes: Vec::new(),
        plots: plots.collect(),
    }
}

/// Whether a room has the blue door or lies beyond it. A short quest must show only its own door.
fn is_in_keep(room: RoomId) -> bool {
    matches!(room.name, "blue-door" | "keep-stair" | "black-throne" | "black-mirror")
}

/// Opens the doors in turn, and notes the rooms that each one lets him into.
fn survey(changes: &mut Changes, locks: &[Lock]) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    for behind in [None].into_iter().chain(locks.iter().copied().map(Some)) {
        if let Some(lock) = behind {
            changes.open(lock);
        }
        let routes = Routes::plain(land().start().room, changes);
        for room in land().rooms().iter().map(|room| room.id) {
            if let Some(depth) = routes.distance(room)
                && places.iter().all(|place| place.room != room)
            {
                places.push(Place { room, depth, behind });
            }
        }
    }
    places
}

impl Dealer {
    /// The places that will do, in a random order.
    pub fn shuffled(&mut self, will_do: &dyn Fn(&Layout, Place) -> bool) -> Vec<Place> {
        let mut places = self.places.clone();
        places.retain(|&place| will_do(&self.layout, place));
        self.dice.shuffle(&mut places);
        places
    }

    /// One of the places that will do.
    pub fn pick(&mut self, will_do: &dyn Fn(&Layout, Place) -> bool) -> Option<Place> {
        self.shuffled(will_do).pop()
    }

    pub fn plot(&mut self, room: RoomId) -> &mut Plot {
        &mut self.layout.plots[room.index()]
    }
}
