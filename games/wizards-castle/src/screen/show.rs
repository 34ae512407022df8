//! A move told slowly: the rules have decided already, and this lets the eye catch up.

use std::time::Duration;

use diskette_shared::{
    Ui,
    text::{capital, count, thousands},
    widgets::{Art, Timeline},
};

use super::{
    address,
    art::{self, Effect},
};
use crate::{
    rules::{
        Creature, Named, News, Place, Room, Sight, WizardsCastle,
        news::{Combat, Find, Journey, Notice, Ploy, Upkeep, Vision, Walk},
    },
    words,
};

/// The milliseconds that one turn of a journey is shown for, and the most that all of them are.
const STRIDE: u64 = 60;
const LONGEST_JOURNEY: u64 = 1200;

const NEXT_DOOR: &str = "next door";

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
    /// Where the player is shown on the map, while going from room to room.
    pub place: Option<Place>,
    /// The room that the lamp is showing for the first time.
    lights: Option<Place>,
    pub hurts: bool,
    millis: u64,
}

#[derive(Default)]
pub struct Show {
    beats: Timeline<Beat>,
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
        let news: Vec<_> = news.copied().collect();
        let legs = news.iter().filter(|news| matches!(news, News::Journey(_))).count() as u64;
        let stride = STRIDE.min(LONGEST_JOURNEY / legs.max(1));
        for news in news {
            for beat in leg(news, stride).into_iter().chain(beats(news)) {
                show.beats.push(beat, Duration::from_millis(beat.millis));
            }
            if let Some(find) = find(news, game).filter(|_| !prize) {
                // The Runestaff is not to be upstaged by the gold that comes with it.
                prize = news == Find::Runestaff.into();
                show.find = Some(find);
            }
            let around = game.position().into_iter().flat_map(|here| game.shape().block(here));
            match news {
                News::Walk(Walk::Flare(_)) => {
                    show.lit.extend(around);
                }
                News::Journey(Journey::Lit(block)) => {
                    let lit = around.zip(block).filter(|&(_, sight)| sight != Sight::Unknown);
                    show.lit.extend(lit.map(|(place, _)| place));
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
        show.wake(ui);
        show
    }

    pub fn beat(&self) -> Option<&Beat> {
        self.beats.current()
    }

    /// Whether the picture in view is of a room next door.
    pub fn is_looking_ahead(&self) -> bool {
        self.beats.is_empty()
            && self.find.as_ref().is_some_and(|(still, _)| still.title == NEXT_DOOR)
    }

    /// The rooms that the map knows, but that the lamp has not been seen to reach.
    pub fn unlit(&self) -> Vec<Place> {
        self.beats.iter().skip(1).filter_map(|beat| beat.lights).collect()
    }

    /// Goes on to the next beat, if its time has come.
    pub fn wake(&mut self, ui: &mut Ui) {
        while self.beats.advance(ui).is_some() {}
    }

    pub fn skip(&mut self) {
        self.beats.skip();
    }
}

/// One turn of a journey.
fn leg(news: News, millis: u64) -> Option<Beat> {
    let (place, lights) = match news {
        News::Journey(Journey::Left(place)) => (place, None),
        News::Journey(Journey::Shone { from, into }) => (from, Some(into)),
        _ => return None,
    };
    let still = Still { title: "on your way", picture: art::CHART, effect: Effect::None };
    Some(Beat { still, place: Some(place), lights, hurts: false, millis })
}

fn beats(news: News) -> Vec<Beat> {
    let beat = |room, effect, millis| Beat {
        still: Still::of(room, effect),
        place: None,
        lights: None,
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
        News::Combat(Combat::Struck(foe)) | News::Ploy(Ploy::GreatBlow(foe)) => {
            vec![Beat { hurts: true, ..beat(Room::Creature(foe), Effect::Lunge, 180) }]
        }
        News::Combat(Combat::Slain(foe)) => vec![beat(Room::Creature(foe), Effect::Fading, 200)],
        News::Find(Find::Explosion) => vec![
            Beat { hurts: true, ..beat(Room::Chest, Effect::Flash(0xffff55), 120) },
            Beat { hurts: true, ..beat(Room::Chest, Effect::Fading, 220) },
        ],
        News::Find(Find::Gas(_)) => vec![beat(Room::Chest, Effect::Flash(0x55ff55), 300)],
        News::Find(Find::Blinded) => vec![beat(Room::Book, Effect::Flash(0xffffff), 300)],
        News::Upkeep(Upkeep::Burned) => {
            vec![Beat { hurts: true, ..beat(Room::Flares, Effect::Flash(0xff5555), 180) }]
        }
        News::Notice(Notice::Woken) => [0xffffff, 0xff5555, 0xffff55, 0xff5555]
            .map(|colour| Beat {
                still: Still {
                    title: "the castle wakes!",
                    picture: art::ORB_OF_ZOT,
                    effect: Effect::Flash(colour),
                },
                ..beat(Room::Warp, Effect::None, 350)
            })
            .into(),
        _ => Vec::new(),
    }
}

/// The thing that most needs deciding about, of those that were just lit, and a caption for it.
fn sighting(block: [Sight; 9], game: &WizardsCastle) -> Option<(Room, String)> {
    let index = b"MCBVDUWPO"
        .iter()
        .find_map(|&letter| block.iter().position(|sight| sight.letter() == letter))?;
    let Sight::Exactly(room) = block[index] else { return None };
    let mut alone = [Sight::Unknown; 9];
    alone[index] = block[index];
    let appraisal = words::appraisal(game, block[index], game.position()?.level());
    Some((room, format!("{}.{appraisal}", capital(&words::bearings(alone)))))
}

fn find(news: News, game: &WizardsCastle) -> Option<(Still, String)> {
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
            ("your reflection", art::portrait(&game.hero), "That is new.".into())
        }
        News::Vision(Vision::Becoming(creature) | Vision::Stare(creature)) => {
            vision(Room::Creature(creature), "It means nothing. Probably.")
        }
        News::Vision(Vision::Room(place, room)) => vision(room, &address(place)),
        News::Vision(Vision::Orb(place)) => {
            ("a vision", art::ORB_OF_ZOT, format!("{},\nor so it says.", address(place)))
        }
        News::Journey(Journey::Lit(block)) => {
            let (room, caption) = sighting(block, game)?;
            (NEXT_DOOR, art::room(room), caption)
        }
        News::Vision(Vision::OwnBody(_)) => ("a vision", art::GRAVE, "That hurt.".into()),
        _ => return None,
    };
    Some((Still { title, picture, effect: Effect::None }, caption))
}
