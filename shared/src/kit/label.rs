//! The check of a game's [`Info`](crate::Info).

use std::collections::BTreeSet;

use super::Fault;
use crate::{Key, engine::Card};

pub(super) fn check(card: &Card) -> Result<(), Fault> {
    if !card.has_sound_id() {
        return Err(format!(
            "the id \"{}\" is not lower-case letters, digits and hyphens",
            card.id
        )
        .into());
    }
    if card.save_version == 0 {
        return Err("save versions start at 1".into());
    }
    let mut ids = BTreeSet::new();
    for action in card.actions {
        if !ids.insert(action.id()) {
            return Err(format!("two actions have the id \"{}\"", action.id()).into());
        }
        action.keys.iter().try_for_each(|name| name.parse::<Key>().map(drop))?;
    }
    Ok(())
}
