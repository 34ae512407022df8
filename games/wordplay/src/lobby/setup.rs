//! The setup screen's settings, and the keys that change them.

use diskette_shared::{Event, Keys, Refusal, Ui, text, widgets::Prompt};

use super::{Door, pack_list::PackList};
use crate::{
    actions::{CHOOSE, CONTINUE, DOWN, EDITOR, LEFT, RIGHT, SPIN, UP},
    memos, packs,
    rival::Strength,
    rules::{Options, SEATS, Seat, TIMERS},
};

const ROUNDS: [u32; 9] = [1, 2, 3, 4, 5, 6, 9, 12, 21];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Start,
    Continue,
    Seat(usize),
    Rounds,
    Timer,
    Pack,
    Sound,
    Editor,
}

/// The parts of a row that can be clicked.
#[derive(Clone, Copy)]
pub enum Part {
    Whole,
    Back,
    Forward,
}

impl Part {
    const ALL: [Self; 3] = [Self::Whole, Self::Back, Self::Forward];

    /// The number by which a click on this part of a row is known.
    pub fn of_row(self, row: usize) -> usize {
        row * Self::ALL.len() + self as usize
    }
}

pub enum Dialog {
    Name { seat: usize, prompt: Prompt, fault: Option<String> },
    Packs(PackList),
}

#[derive(Default)]
pub struct Setup {
    pub(super) options: Options,
    /// The seats with any gaps between them, and the name that each has when a person takes it.
    pub(super) seats: [Option<Seat>; SEATS],
    names: [String; SEATS],
    pub(super) cursor: usize,
    pub(super) dialog: Option<Dialog>,
    pub(super) warning: Option<String>,
    pub(super) about_pack: String,
    pub(super) folder: String,
    pub(super) sound: bool,
    pub(super) unfinished: Option<String>,
    pub(super) last_totals: Option<String>,
}

/// The value after `current`, or before it, going round. One not in the list leads to the first.
fn cycled<T: Clone + PartialEq>(values: &[T], current: &T, step: isize) -> T {
    let place = values.iter().position(|value| value == current);
    let next = place.map_or(0, |place| (place as isize + step).rem_euclid(values.len() as isize));
    values[next as usize].clone()
}

impl Setup {
    pub fn open(ui: &mut Ui) -> Self {
        let mut setup = Self { unfinished: ui.unfinished().map(str::to_owned), ..Self::default() };
        let read = ui.shelf(|shelf| {
            (setup.options, setup.warning) = Options::remembered(shelf);
            if packs::find(shelf, &setup.options.pack).and_then(|pack| pack.open(shelf)).is_err() {
                setup.warning = Some(packs::gone(&setup.options.pack));
                packs::MAIN.clone_into(&mut setup.options.pack);
            }
            setup.folder = text::clean_line(&shelf.pack_folder());
            setup.last_totals = memos::totals(shelf).map(|totals| text::clean_line(&totals));
            Ok(())
        });
        setup.report(read);
        for (place, seat) in setup.options.seats.iter().enumerate() {
            setup.seats[place] = Some(seat.clone());
            if let Seat::Person(name) = seat {
                setup.names[place].clone_from(name);
            }
        }
        setup.sound = ui.sound_is_on();
        setup.remember(ui);
        setup
    }

    pub fn pack_name(&self) -> &str {
        &self.options.pack
    }

    pub fn warn(&mut self, why: &Refusal) {
        self.warning = Some(why.to_string());
    }

    fn report(&mut self, result: Result<(), Refusal>) {
        if let Err(why) = result {
            self.warn(&why);
        }
    }

    /// The pack that was being edited is most likely the one to be played next.
    pub fn return_from_editor(&mut self, pack: &str, ui: &mut Ui) {
        pack.clone_into(&mut self.options.pack);
        self.remember(ui);
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        let resume = self.unfinished.as_ref().map(|_| Row::Continue);
        let rest = [Row::Rounds, Row::Timer, Row::Pack, Row::Sound, Row::Editor];
        [Row::Start]
            .into_iter()
            .chain(resume)
            .chain((0..SEATS).map(Row::Seat))
            .chain(rest)
            .collect()
    }

    pub(super) fn row(&self) -> Row {
        self.rows().get(self.cursor).copied().unwrap_or(Row::Start)
    }

    pub fn keys(&self, keys: &mut Keys) {
        match self.dialog {
            Some(Dialog::Name { .. }) => drop(keys.typing().overlay().hint("Enter", "done")),
            Some(Dialog::Packs(_)) => PackList::keys(keys),
            None => {
                match self.row() {
                    Row::Start => keys.offer_as(SPIN, "start and spin").quietly(&[CHOOSE]),
                    Row::Continue | Row::Editor => keys.offer_as(CHOOSE, "go"),
                    Row::Seat(_) => keys.group(&[LEFT, RIGHT], "change").offer_as(CHOOSE, "name"),
                    Row::Pack => keys.group(&[LEFT, RIGHT], "change").offer_as(CHOOSE, "list"),
                    _ => keys.group(&[LEFT, RIGHT], "change").quietly(&[CHOOSE]),
                };
                keys.group(&[UP, DOWN], "move");
                if self.row() != Row::Start {
                    keys.offer_as(SPIN, "play");
                }
                if self.unfinished.is_some() {
                    keys.offer_as(CONTINUE, "continue");
                }
                keys.offer_as(EDITOR, "editor");
            }
        }
    }

    pub fn handle(&mut self, event: &Event, ui: &mut Ui) -> Door {
        self.sound = ui.sound_is_on();
        if self.dialog.is_some() {
            self.converse(event, ui);
            return Door::Stay;
        }
        if matches!(event, Event::Action(_) | Event::Picked(_)) {
            self.warning = None;
        }
        let rows = self.rows().len();
        match *event {
            Event::Action(UP) | Event::Scroll(..0) => self.cursor = (self.cursor + rows - 1) % rows,
            Event::Action(DOWN) | Event::Scroll(_) => self.cursor = (self.cursor + 1) % rows,
            Event::Action(LEFT) => self.change(-1, ui),
            Event::Action(RIGHT) => self.change(1, ui),
            Event::Action(CHOOSE) => return self.choose(ui),
            Event::Action(SPIN) => self.start(true, ui),
            Event::Action(CONTINUE) => ui.resume(),
            Event::Action(EDITOR) => return Door::Through,
            Event::Picked(number) => {
                self.cursor = (number / Part::ALL.len()).min(rows - 1);
                match Part::ALL[number % Part::ALL.len()] {
                    Part::Whole => return self.choose(ui),
                    Part::Back => self.change(-1, ui),
                    Part::Forward => self.change(1, ui),
                }
            }
            _ => {}
        }
        Door::Stay
    }

    fn choose(&mut self, ui: &mut Ui) -> Door {
        match self.row() {
            Row::Start => self.start(false, ui),
            Row::Continue => ui.resume(),
            Row::Seat(seat) => {
                let prompt = Prompt::holding(&self.names[seat]);
                self.dialog = Some(Dialog::Name { seat, prompt, fault: None });
            }
            Row::Pack => match PackList::open(&self.options.pack, ui) {
                Ok(list) => self.dialog = Some(Dialog::Packs(list)),
                Err(why) => self.warn(&why),
            },
            Row::Rounds | Row::Timer | Row::Sound => self.change(1, ui),
            Row::Editor => return Door::Through,
        }
        Door::Stay
    }

    fn change(&mut self, step: isize, ui: &mut Ui) {
        let or_none =
            |values: &[u32]| values.iter().copied().map(Some).chain([None]).collect::<Vec<_>>();
        match self.row() {
            Row::Seat(seat) => {
                let mut takers = vec![Some(Seat::Person(self.names[seat].clone()))];
                takers.extend(Strength::ALL.map(|strength| Some(Seat::Rival(strength))));
                takers.extend((seat > 0).then_some(None));
                self.seats[seat] = cycled(&takers, &self.seats[seat], step);
            }
            Row::Rounds => {
                self.options.rounds = cycled(&or_none(&ROUNDS), &self.options.rounds, step)
            }
            Row::Timer => self.options.timer = cycled(&or_none(&TIMERS), &self.options.timer, step),
            Row::Pack => match ui.shelf(packs::catalogue) {
                Ok(listings) => {
                    let names: Vec<_> = listings.into_iter().map(|listing| listing.name).collect();
                    self.options.pack = cycled(&names, &self.options.pack, step);
                }
                Err(why) => self.warn(&why),
            },
            Row::Sound => {
                self.sound = !self.sound;
                return ui.toggle_sound();
            }
            Row::Start | Row::Continue | Row::Editor => return,
        }
        self.remember(ui);
    }

    fn converse(&mut self, event: &Event, ui: &mut Ui) {
        match &mut self.dialog {
            _ if *event == Event::Escape => {}
            Some(Dialog::Name { seat, prompt, fault }) => {
                let Some(typed) = prompt.handle(event) else { return };
                match Seat::parse(&typed) {
                    Ok(taker) => {
                        if let Seat::Person(name) = &taker {
                            self.names[*seat].clone_from(name);
                        }
                        self.seats[*seat] = Some(taker);
                    }
                    Err(why) => {
                        *fault = Some(why.to_string());
                        return prompt.set(&typed);
                    }
                }
            }
            Some(Dialog::Packs(list)) => {
                let Some(listing) = list.handle(event, ui) else { return };
                self.options.pack = listing.name;
            }
            None => {}
        }
        self.dialog = None;
        self.remember(ui);
    }

    /// Keeps the settings at every change, so that no way of leaving can lose them.
    fn remember(&mut self, ui: &mut Ui) {
        self.options.seats = self.seats.iter().flatten().cloned().collect();
        let kept = ui.shelf(|shelf| {
            self.options.remember(shelf)?;
            self.about_pack = packs::describe(&packs::find(shelf, &self.options.pack)?, shelf);
            Ok(())
        });
        self.report(kept);
    }

    fn start(&mut self, spinning: bool, ui: &mut Ui) {
        if let Err(why) = ui.shelf(|shelf| packs::playable(shelf, &self.options.pack)) {
            return self.warn(&why);
        }
        if spinning {
            // If the note cannot be left, the match still starts and waits for another press.
            let asked = ui.shelf(memos::ask_for_spin);
            self.report(asked);
        }
        let pairs = self.options.pairs();
        ui.new_game_with(&pairs.each_ref().map(|(key, value)| (*key, value.as_str())));
    }
}
