//! The check of a game's [`Info`].

use std::collections::BTreeSet;

use super::Fault;
use crate::{Info, Key, Mode, Setup, rules::info::is_valid_id};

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
    for setting in info.settings.iter().filter(|setting| setting.range().is_some()) {
        setting.accept(setting.default_value())?;
    }
    check_modes(info)
}

fn check_modes(info: &Info) -> Result<(), Fault> {
    let mut ids = BTreeSet::new();
    for mode in info.get_modes() {
        let id = mode.id();
        if !is_valid_id(id) || !ids.insert(id) {
            return Err(
                format!("the mode \"{id}\" needs an id of its own, made like a game's").into()
            );
        }
        let setup = Setup::new(0).mode(mode).checked(info);
        let setup = setup.map_err(|why| format!("in the mode \"{id}\": {why}"))?;
        let is_usual = mode.options().iter().all(|(key, value)| info.is_default(key, value));
        let fits = if mode.is_classic() { mode.options().is_empty() } else { !is_usual };
        if !fits || Mode::of(info, &setup.given) != mode {
            return Err(
                format!("the options of the mode \"{id}\" do not tell it from the others").into()
            );
        }
    }
    let former = info.former_daily_modes.iter().map(|&(id, _)| id);
    if let Some(id) = former.chain([info.daily_mode]).find(|id| !ids.contains(id)) {
        return Err(format!("the daily mode \"{id}\" is not among the modes").into());
    }
    Ok(())
}
