//! The full screen: the story and the prompt, beside the map, the attributes and the pack.

mod automap;
mod duel;
mod layout;
mod pack;
mod page;
mod panels;
mod pictures;
mod playback;
mod riddles;

use diskette_shared::{
    Action, Canvas, Event, Keys, Moved, Request, Screen, Ui, widgets::CommandLine,
};

use crate::{
    commands::MapAsked,
    parser::{attributes_named, words_of},
    sounds,
    state::{Attributes, Chateau, Ending, Pair},
    world::{Attribute, Floor},
};
pub use pictures::COVER;
use playback::Playback;

const MAP: Action = Action::new("map", "map", &["f5"]);
const HINT: Action = Action::new("hint", "hint", &["f6"]);
const EARLIER_FLOOR: Action = Action::new("previous-floor", "previous floor", &["left", "up"]);
const LATER_FLOOR: Action = Action::new("next-floor", "next floor", &["right", "down"]);
const AGAIN: Action = Action::new("new-game", "new game", &["ctrl-n"]);
pub const ACTIONS: &[Action] = &[MAP, HINT, EARLIER_FLOOR, LATER_FLOOR, AGAIN];

/// What a click on some part of the page does.
#[derive(Clone, Debug)]
enum Click {
    Command(String),
    Stake(Attribute),
    Floor(Floor),
    ScrollBack,
}

/// The chateau's one screen.
#[derive(Debug)]
pub struct Adventure {
    line: CommandLine,
    /// The last line typed, which "oops" corrects.
    typed: String,
    /// The attributes before the latest turn, against which the bars show each loss.
    before: Attributes,
    playback: Option<Playback>,
    /// The floor shown, while the map fills the page.
    atlas: Option<Floor>,
}

impl Screen<Chateau> for Adventure {
    fn new(game: &Chateau) -> Self {
        Self {
            line: CommandLine::new(),
            typed: String::new(),
            before: game.attributes,
            playback: None,
            atlas: None,
        }
    }

    fn keys(&self, game: &Chateau, keys: &mut Keys) {
        keys.typing();
        if self.atlas.is_some() {
            keys.overlay().group(&[EARLIER_FLOOR, LATER_FLOOR], "floor").offer_as(MAP, "close");
            return;
        }
        if self.playback.is_some() {
            keys.hint("Enter", "skip");
            return;
        }
        if game.ending.is_some() {
            keys.offer(AGAIN);
        } else if game.fight.is_some() {
            keys.hint("1-6", "pick two");
        } else {
            keys.hint("Tab", "complete");
        }
        if game.is_fair() {
            keys.offer(MAP);
        }
        if game.is_fair() && game.ending.is_none() {
            keys.offer(HINT);
        }
        keys.hint("PgUp", "scroll").hint("↑", "history");
    }

    fn handle(&mut self, game: &Chateau, event: Event, ui: &mut Ui) {
        match event {
            Event::Wake => self.next_beat(game, ui),
            Event::Action(MAP) => self.atlas = self.atlas.xor(Some(game.floor())),
            Event::Action(EARLIER_FLOOR) => self.turn_page(game, -1),
            Event::Action(LATER_FLOOR) => self.turn_page(game, 1),
            Event::Action(HINT) => self.send("hint", ui),
            Event::Action(AGAIN) => ui.request(Request::NewGame),
            Event::Escape => self.atlas = None,
            Event::Tagged(_) | Event::Click(_) if self.playback.is_some() => {
                self.end_playback(game, ui)
            }
            Event::Tagged(tag) => self.click(tag.get().cloned(), ui),
            Event::Key(_) | Event::Paste(_) | Event::Scroll(_) => self.edit(game, &event, ui),
            _ => {}
        }
    }

    fn moved(&mut self, game: &Chateau, moved: &Moved<Chateau>, ui: &mut Ui) {
        let earlier = moved.before();
        self.playback = Playback::of(moved);
        if game.turn != earlier.turn || self.playback.is_some() {
            self.before = earlier.attributes;
        }
        if moved.cues::<MapAsked>().next().is_some() && game.fight.is_none() && !ui.is_replay() {
            self.atlas = Some(game.floor());
        }
        match &self.playback {
            Some(_) if !ui.reduced_motion() => self.next_beat(game, ui),
            Some(_) => self.end_playback(game, ui),
            None if earlier.ending.is_none() => toll(game, ui),
            None => {}
        }
    }

    fn draw(&mut self, game: &Chateau, canvas: &mut Canvas) {
        match self.atlas {
            Some(floor) => Self::draw_atlas(game, floor, canvas),
            None => self.draw_page(game, canvas),
        }
    }
}

impl Adventure {
    fn send(&mut self, line: impl Into<String>, ui: &mut Ui) {
        self.atlas = None;
        self.line.send(line, ui);
    }

    /// Typing never has to wait: it closes the map, or brings a fight to its end, and goes in.
    fn edit(&mut self, game: &Chateau, event: &Event, ui: &mut Ui) {
        self.atlas = None;
        if self.playback.is_some() {
            self.end_playback(game, ui);
        }
        if let Some(line) = self.line.handle(event, |typed| game.completions(typed)) {
            self.typed = game.corrected(&self.typed, &line).unwrap_or(line);
            self.send(self.typed.clone(), ui);
        }
    }

    fn click(&mut self, click: Option<Click>, ui: &mut Ui) {
        match click {
            Some(Click::Command(line)) => self.send(line, ui),
            Some(Click::Floor(floor)) => self.atlas = Some(floor),
            Some(Click::ScrollBack) => drop(self.line.log().handle(&Event::Scroll(-3))),
            Some(Click::Stake(second)) => match self.staked()[..] {
                [first] => {
                    self.line.set("");
                    if let Some(pair) = Pair::new(first, second) {
                        self.send(pair.to_string(), ui);
                    }
                }
                _ => self.line.set(&format!("{} ", second.name().to_lowercase())),
            },
            None => {}
        }
    }

    /// The attributes named so far in the prompt.
    fn staked(&self) -> Vec<Attribute> {
        attributes_named(&words_of(self.line.text()).collect::<Vec<_>>())
    }

    fn turn_page(&mut self, game: &Chateau, by: isize) {
        let floors = automap::floors_seen(game);
        let page = floors.iter().position(|&floor| Some(floor) == self.atlas).unwrap_or(0);
        let page = (page as isize + by).rem_euclid(floors.len().max(1) as isize);
        self.atlas = floors.get(page as usize).copied();
    }

    fn next_beat(&mut self, game: &Chateau, ui: &mut Ui) {
        if self.playback.as_mut().is_some_and(|playback| !playback.advance(ui)) {
            self.end_playback(game, ui);
        }
    }

    fn end_playback(&mut self, game: &Chateau, ui: &mut Ui) {
        self.playback = None;
        toll(game, ui);
    }
}

/// Sounds the ending, if there is one. The rules cannot, since a fight may still be playing out.
fn toll(game: &Chateau, ui: &mut Ui) {
    match game.ending {
        Some(Ending::Escaped) => ui.sound(sounds::DAYLIGHT),
        Some(_) => ui.sound(sounds::KNELL),
        None => {}
    }
}
