//! A move told slowly: the rules have decided already, and this lets the eye catch up.

use std::{collections::VecDeque, time::Duration};

use diskette_shared::{
    Ui,
    text::{count, thousands},
    widgets::Art,
};

use super::{
    address,
    art::{self, Effect},
};
use crate::{
    rules::{
        Creature, Hero, Named, News, Place, Room, WizardsCastle,
        news::{Combat, Find, Vision, Walk},
    },
    words,
};

/// A picture that stands in for the room's own.
#[derive(Clone, Copy)]
pub struct Still {
    pub title: &'static str,
    pub picture: Art,
    pub effect: Effect,
}

impl Still {
    fn of(room: Room, effect: Effect) -> Self {
        Self { title: room.name(), picture: art::room(room), effect }
    }
}

/// One moment of an animation.
#[derive(Clone, Copy)]
pub struct Beat {
    pub still: Still,
    /// Where the player is shown on the map, while being thrown from room to room.
    pub place: Option<Place>,
    pub hurts: bool,
    millis: u64,
}

#[derive(Default)]
pub struct Show {
    beats: VecDeque<Beat>,
    /// When the first beat ends.
    until: Duration,
    /// What was just found or seen, and its caption. It stays in view until the next move.
    pub find: Option<(Still, String)>,
    /// The rooms that were just lit.
    pub lit: Vec<Place>,
    /// The place that a crystal orb has just named.
    pub vision: Option<Place>,
}

impl Show {
    /// `game` is as the move left it.
    pub fn of<'a>(news: impl Iterator<Item = &'a News>, game: &WizardsCastle, ui: &mut Ui) -> Self {
        let mut show = Self::default();
        let mut prize = false;
        for &news in news {
            show.beats.extend(beats(news));
            if let Some(find) = find(news, &game.hero).filter(|_| !prize) {
                // The Runestaff is not to be upstaged by the gold that comes with it.
                prize = news == Find::Runestaff.into();
                show.find = Some(find);
            }
            match news {
                News::Walk(Walk::Flare(_)) => {
                    show.lit.extend(game.position().into_iter().flat_map(Place::block));
                }
                News::Walk(Walk::Lamp(_, place, _)) => show.lit.push(place),
                News::Vision(Vision::Room(place, _) | Vision::Orb(place)) => {
                    show.lit.push(place);
                    show.vision = Some(place);
                }
                _ => {}
            }
        }
        if ui.reduced_motion() {
            show.skip();
        }
        show.start_beat(ui);
        show
    }

    pub fn beat(&self) -> Option<&Beat> {
        self.beats.front()
    }

    /// Goes on to the next beat, unless the wake-up was meant for a show that has been replaced.
    pub fn wake(&mut self, ui: &mut Ui) {
        if ui.now() >= self.until {
            self.beats.pop_front();
            self.start_beat(ui);
        } else if !self.beats.is_empty() {
            ui.wake_in(self.until.saturating_sub(ui.now()));
        }
    }

    pub fn skip(&mut self) {
        self.beats.clear();
    }

    fn start_beat(&mut self, ui: &mut Ui) {
        if let Some(beat) = self.beats.front() {
            let length = Duration::from_millis(beat.millis);
            self.until = ui.now() + length;
            ui.wake_in(length);
        }
    }
}

fn beats(news: News) -> Vec<Beat> {
    let beat = |room, effect, millis| Beat {
        still: Still::of(room, effect),
        place: None,
        hurts: false,
        millis,
    };
    let blow = |foe: Creature, effect| {
        vec![beat(Room::Creature(foe), effect, 90), beat(Room::Creature(foe), Effect::None, 70)]
    };
    match news {
        News::Walk(Walk::Entered(room @ (Room::Warp | Room::Sinkhole), place)) => {
            vec![Beat { place, ..beat(room, Effect::None, 380) }]
        }
        News::Combat(Combat::Hit(foe, _)) => blow(foe, Effect::Flash(0xffffff)),
        News::Combat(Combat::Fireball(foe, _)) => blow(foe, Effect::Flash(0xff5555)),
        News::Combat(Combat::Deathspell(foe)) => blow(foe, Effect::Flash(0xff55ff)),
        News::Combat(Combat::Struck(foe)) => {
            vec![Beat { hurts: true, ..beat(Room::Creature(foe), Effect::Lunge, 180) }]
        }
        News::Combat(Combat::Slain(foe)) => vec![beat(Room::Creature(foe), Effect::Fading, 200)],
        News::Find(Find::Explosion) => vec![
            Beat { hurts: true, ..beat(Room::Chest, Effect::Flash(0xffff55), 120) },
            Beat { hurts: true, ..beat(Room::Chest, Effect::Fading, 220) },
        ],
        News::Find(Find::Gas(_)) => vec![beat(Room::Chest, Effect::Flash(0x55ff55), 300)],
        News::Find(Find::Blinded) => vec![beat(Room::Book, Effect::Flash(0xffffff), 300)],
        _ => Vec::new(),
    }
}

fn find(news: News, hero: &Hero) -> Option<(Still, String)> {
    let vision = |room, caption: &str| ("a vision", art::room(room), caption.to_owned());
    let (title, picture, caption) = match news {
        News::Find(Find::Gold(gold) | Find::Hoard(gold)) | News::Combat(Combat::Loot(gold)) => {
            ("gold!", art::room(Room::Gold), format!("{} gold.", thousands(gold)))
        }
        News::Find(Find::Flares(flares)) => {
            ("flares!", art::room(Room::Flares), format!("{}.", count(flares, "flare")))
        }
        News::Find(Find::Treasure(it)) => {
            (it.name(), art::room(Room::Treasure(it)), format!("It {}.", words::power(it)))
        }
        News::Find(Find::Runestaff) => {
            ("the Runestaff!", art::RUNESTAFF, "Now you can teleport.".into())
        }
        News::Find(Find::Orb) => ("the Orb of Zot!", art::ORB_OF_ZOT, "Now get it home.".into()),
        News::Find(Find::NewRace(_) | Find::NewSex(_)) => {
            ("your reflection", art::portrait(hero), "That is new.".into())
        }
        News::Vision(Vision::Becoming(creature) | Vision::Stare(creature)) => {
            vision(Room::Creature(creature), "It means nothing. Probably.")
        }
        News::Vision(Vision::Room(place, room)) => vision(room, &address(place)),
        News::Vision(Vision::Orb(place)) => {
            ("a vision", art::ORB_OF_ZOT, format!("{},\nor so it says.", address(place)))
        }
        News::Vision(Vision::OwnBody(_)) => ("a vision", art::GRAVE, "That hurt.".into()),
        _ => return None,
    };
    Some((Still { title, picture, effect: Effect::None }, caption))
}
