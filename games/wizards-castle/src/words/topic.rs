//! Taking turns among the several wordings of one piece of news.

use std::collections::BTreeMap;

use crate::rules::{
    News, Room,
    news::{Combat, Find, Gate, Market, Upkeep, Vision, Walk},
};

/// A number that has gone up by one each time that news of this topic was told, so that no wording
/// comes back before its fellows. It starts at `first`.
pub fn next_in_turn(news: News, first: u32, counts: &mut BTreeMap<String, u32>) -> u32 {
    let Some(topic) = topic(news) else { return 0 };
    if let Some(count) = counts.get_mut(topic) {
        *count = count.wrapping_add(1);
        return *count;
    }
    counts.insert(topic.to_owned(), first);
    first
}

/// The name in a save of each kind of news that has several wordings. The names and what they
/// cover never change, but their wordings may.
pub fn topic(news: News) -> Option<&'static str> {
    Some(match news {
        News::Walk(Walk::Entered(
            Room::Entrance | Room::Gold | Room::Flares | Room::Treasure(_),
            _,
        )) => return None,
        News::Walk(Walk::Entered(room, _)) => room.name(),
        News::Walk(Walk::Teleported) => "teleport",
        News::Gate(Gate::Admitted(_)) => "welcome",
        News::Find(Find::Gold(_)) => "gold",
        News::Find(Find::Flares(_)) => "flares",
        News::Find(Find::Explosion) => "explosion",
        News::Find(Find::Hoard(_)) => "hoard",
        News::Find(Find::Verse) => "verse",
        News::Vision(Vision::Serial) => "serial",
        News::Upkeep(Upkeep::HeavyLimbs) => "lethargy",
        News::Upkeep(Upkeep::LighterPurse(_)) => "leech",
        News::Upkeep(Upkeep::FadingMap) => "forgetfulness",
        News::Upkeep(Upkeep::Burned) => "fire",
        News::Market(Market::Opened) => "trade",
        News::Market(Market::Ignored) => "ignore",
        News::Market(Market::Sold(..)) => "sale",
        News::Market(Market::Potion(_, 1..)) => "potion",
        News::Market(Market::Kept(_)) => "no sale",
        News::Market(Market::TooPoor) => "too poor",
        News::Market(Market::Closed) => "goodbye",
        News::Combat(news) => match news {
            Combat::Ambushed(_) => "ambush",
            Combat::Unarmed(_) => "unarmed",
            Combat::HandsFull(_) => "hands full",
            Combat::Missed(_) => "miss",
            Combat::Hit(..) => "hit",
            Combat::Stuck(_) => "web",
            Combat::Dodged(_) => "dodge",
            Combat::Hurt(0) => "armour",
            Combat::Bribed(..) => "bribe",
            Combat::Retreating(_) => "retreat",
            Combat::Fireball(..) => "fireball",
            Combat::Slain(_) => "kill",
            Combat::Meal(..) => "meal",
            Combat::Loot(_) => "loot",
            _ => return None,
        },
        _ => return None,
    })
}
