//! The check of a game's [`Info`].

use std::collections::BTreeSet;

use super::Fault;
use crate::{Info, Key};

pub(super) fn check(info: &Info) -> Result<(), Fault> {
    if !info.has_valid_id() {
        return Err(format!(
            "the id \"{}\" is not lower-case letters, digits and hyphens",
            info.id
        )
        .into());
    }
    if info.save_version == 0 {
        return Err("save versions start at 1".into());
    }
    let mut ids = BTreeSet::new();
    for action in info.actions {
        if !ids.insert(action.id()) {
            return Err(format!("two actions have the id \"{}\"", action.id()).into());
        }
        action.keys.iter().try_for_each(|name| name.parse::<Key>().map(drop))?;
    }
    Ok(())
}
