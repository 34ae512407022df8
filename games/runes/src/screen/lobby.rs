//! The title page: the bag, and the choice of cast.

use diskette_shared::{
    Canvas, Event, Keys, Request, Role, Screen, Ui,
    ratatui::layout::{Constraint, Rect},
    widgets::Picker,
};

use super::{
    actions::{BOOK, CHOOSE, JOURNAL},
    annex::Annex,
    layout::{below, beyond},
    motion::{self, Kind, Motion},
    sounds,
};
use crate::{
    info::{NORNS, SPREAD, STONES},
    picture::{
        bag,
        geometry::{Point, Pose},
        stone::{self, Face},
        title,
    },
    rules::Rune,
    words::NOTICE,
};

const MENU_WIDTH: u16 = 24;

/// The stones that spill from the bag: the rune, its angle, and then its place and radius as parts
/// of the bag's height, measured from the bag's top right corner.
const SPILT: [(&str, f32, Point, f32); 3] = [
    ("birch", 340.0, Point { x: 0.13, y: 0.17 }, 0.17),
    ("day", 60.0, Point { x: 0.94, y: 0.22 }, 0.17),
    ("ride", 15.0, Point { x: 0.50, y: 0.64 }, 0.36),
];

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Cast(&'static str),
    Norns,
    Book,
    Journal,
    Instructions,
}

pub struct Lobby {
    choices: Vec<(Choice, &'static str)>,
    menu: Picker,
    motion: Option<Motion>,
    annex: Annex,
}

impl Screen<()> for Lobby {
    fn new((): &()) -> Self {
        let choices = vec![
            (Choice::Cast("9"), "Cast nine stones"),
            (Choice::Cast("3"), "Cast three stones"),
            (Choice::Cast("1"), "Cast one stone"),
            (Choice::Norns, "Ask the Norns"),
            (Choice::Book, "The book of runes"),
            (Choice::Journal, "Your journal"),
            (Choice::Instructions, "Instructions"),
        ];
        Self { choices, menu: Picker::new(), motion: None, annex: Annex::Closed }
    }

    fn keys(&self, (): &(), keys: &mut Keys) {
        if self.annex.is_open() {
            return self.annex.keys(keys);
        }
        keys.hint("↑↓", "move").offer_as(CHOOSE, "choose").offer(BOOK).offer(JOURNAL);
    }

    fn handle(&mut self, (): &(), event: Event, ui: &mut Ui) {
        self.motion = self.motion.filter(|_| event == Event::Wake).and_then(|it| it.go_on(ui));
        match event {
            Event::Opened => {
                self.choices.extend(ui.unfinished().map(|_| (Choice::Resume, "Back to your cast")));
                self.motion = Motion::begin(Kind::Throw { first: 0, count: SPILT.len() }, ui);
                ui.sound(sounds::RATTLE);
            }
            _ if self.annex.is_open() => self.annex.handle(&event, ui),
            Event::Action(BOOK) => self.choose(Choice::Book, ui),
            Event::Action(JOURNAL) => self.choose(Choice::Journal, ui),
            _ => {
                self.menu.handle(&event, self.choices.len());
                if matches!(event, Event::Action(CHOOSE) | Event::Picked(_)) {
                    self.choose(self.choices[self.menu.chosen()].0, ui);
                }
            }
        }
    }

    fn draw(&mut self, (): &(), canvas: &mut Canvas) {
        if self.annex.is_open() {
            return self.annex.draw(canvas);
        }
        let page = canvas.area();
        let bag = bag::size(if page.width >= 116 { page.height.saturating_sub(16) } else { 0 });
        let title_rows = (page.width / 15).min(page.height.saturating_sub(bag.height + 3)).min(10);
        let gap = (page.height.saturating_sub(title_rows + bag.height + 2) / 4).min(3);
        let page = page.centered_vertically(Constraint::Length(
            title_rows + bag.height + 2 + (3 * gap).max(2),
        ));
        title::draw(canvas, Rect { height: title_rows, ..page }, "RUNE-CASTER");
        let motto = match self.choices.get(self.menu.chosen()) {
            Some((Choice::Cast("3"), _)) => "A short cast, scattered on the cloth",
            Some((Choice::Norns, _)) => "Three in a row: what was, what is, what shall be",
            _ => "A pastime of 1986, from an ancient script",
        };
        canvas.centre(page, title_rows + gap, motto, Role::Accent);
        canvas.centre(page, page.height.saturating_sub(1), NOTICE, Role::Dim);

        let body = Rect { height: bag.height, ..below(page, title_rows + 1 + (2 * gap).max(1)) };
        let body = body.centered_horizontally(Constraint::Max(bag.width * 9 / 4 + MENU_WIDTH));
        let menu = beyond(body, body.width.saturating_sub(MENU_WIDTH));
        let menu = menu.centered_vertically(Constraint::Length(self.choices.len() as u16 + 2));
        let inside = canvas.panel(menu, "");
        self.menu.draw(canvas, inside, self.choices.len(), |row| self.choices[row].1.to_owned());
        self.spill(canvas, Rect { width: bag.width, ..body }, menu.x);
    }
}

impl Lobby {
    fn choose(&mut self, choice: Choice, ui: &mut Ui) {
        match choice {
            Choice::Resume => ui.resume(),
            Choice::Cast(stones) => ui.new_game_with(&[(STONES, stones)]),
            Choice::Norns => ui.new_game_with(&[(SPREAD, NORNS)]),
            Choice::Book => self.annex = Annex::book(None),
            Choice::Journal => self.annex = Annex::journal(ui),
            Choice::Instructions => ui.request(Request::Help),
        }
    }

    /// Draws the bag and its stones, or only the last of them if column `end` is too near.
    fn spill(&self, canvas: &mut Canvas, area: Rect, end: u16) {
        bag::draw(canvas, area);
        let (size, room) =
            (2.0 * f32::from(area.height), f32::from(end.saturating_sub(area.right())));
        let (left, top) = (f32::from(area.right()), 2.0 * f32::from(area.y));
        for (nth, (name, angle, place, radius)) in SPILT.into_iter().enumerate() {
            let centre = Point { x: left + place.x * room.min(size), y: top + place.y * size };
            let rest = Pose { centre, radius: (radius * size).min(room / 2.0 - 0.5), angle };
            let part = self.motion.map_or(1.0, |motion| motion.tumbled(nth, canvas.now())).min(1.0);
            let fits = room >= size || nth + 1 == SPILT.len();
            if let Some(rune) = Rune::find(name).filter(|_| fits && part >= 0.0) {
                stone::draw(
                    canvas,
                    motion::tumble(bag::mouth(area), rest, part),
                    Face::Front(rune),
                );
            }
        }
    }
}
