//! The setup screen's settings, and the keys that change them.

use diskette_shared::{Event, Keys, Refusal, Ui, text, widgets::Prompt};

use super::{Door, pack_list::PackList, setup_dialog::Dialog};
use crate::{
    actions::{CHOOSE, CONTINUE, DOWN, EDITOR, LEFT, RIGHT, SPIN, UP},
    memos, packs,
    rival::Strength,
    rules::{Format, Options, SEATS, Seat, TIMERS},
};

const ROUNDS: [u32; 9] = [1, 2, 3, 4, 5, 6, 9, 12, 21];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Format,
    Start,
    Continue,
    Seat(usize),
    Teams,
    Rounds,
    Timer,
    Pack,
    Order,
    Sound,
    Editor,
}

/// The parts of a row that can be clicked. A click is tagged with the row's place and the part.
#[derive(Clone, Copy)]
pub enum Part {
    Whole,
    Back,
    Forward,
}

#[derive(Default)]
pub struct Setup {
    pub(super) options: Options,
    /// The seats with any gaps between them, and the name that each has when a person takes it.
    pub(super) seats: [Option<Seat>; SEATS],
    pub(super) names: [String; SEATS],
    pub(super) cursor: usize,
    pub(super) dialog: Option<Dialog>,
    pub(super) warning: Option<String>,
    pub(super) about_pack: String,
    pub(super) folder: String,
    pub(super) sound: bool,
    pub(super) unfinished: Option<String>,
    pub(super) last_totals: Option<String>,
    /// How many rivals of the ladder have been beaten.
    pub(super) beaten: u32,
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
        let format = ui.shelf(|shelf| {
            setup.folder = text::clean_line(&shelf.pack_folder());
            setup.last_totals = memos::totals(shelf).map(|totals| text::clean_line(&totals));
            setup.beaten = memos::beaten(shelf);
            Ok(memos::take_format(shelf))
        });
        setup.sound = ui.sound_is_on();
        setup.load(format.unwrap_or_default(), ui);
        setup.cursor = setup.rows().iter().position(|&row| row == Row::Start).unwrap_or(0);
        setup
    }

    /// Takes up what was last chosen for a kind of match. Each kind has settings of its own.
    fn load(&mut self, format: Format, ui: &mut Ui) {
        let read = ui.shelf(|shelf| {
            (self.options, self.warning) = Options::remembered(shelf, format);
            if packs::find(shelf, &self.options.pack).and_then(|pack| pack.open(shelf)).is_err() {
                self.warning = Some(packs::gone(&self.options.pack));
                packs::MAIN.clone_into(&mut self.options.pack);
            }
            Ok(())
        });
        self.report(read);
        self.seats = std::array::from_fn(|place| self.options.seats.get(place).cloned());
        self.names = self.seats.clone().map(|seat| match seat {
            Some(Seat::Person(name)) => name,
            _ => String::new(),
        });
        self.remember(ui);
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
        let mut rows = vec![Row::Format, Row::Start];
        if self.unfinished.is_some() {
            rows.push(Row::Continue);
        }
        match self.options.format {
            Format::Classic | Format::Show => {
                rows.extend((0..SEATS).map(Row::Seat));
                rows.extend([Row::Rounds, Row::Timer, Row::Pack]);
            }
            Format::Solo => rows.extend([Row::Seat(0), Row::Pack]),
            Format::Host => {
                rows.extend([Row::Teams, Row::Pack, Row::Order, Row::Rounds, Row::Timer])
            }
        }
        rows.extend([Row::Sound, Row::Editor]);
        rows
    }

    pub(super) fn row(&self) -> Row {
        self.rows().get(self.cursor).copied().unwrap_or(Row::Start)
    }

    pub fn keys(&self, keys: &mut Keys) {
        match self.dialog {
            Some(Dialog::Name { .. } | Dialog::Teams { .. }) => {
                keys.typing().overlay().hint("Enter", "done");
            }
            Some(Dialog::Packs(_)) => PackList::keys(keys),
            None => {
                match self.row() {
                    Row::Start if self.spins_at_once() => {
                        keys.offer_as(SPIN, "start and spin").quietly(&[CHOOSE])
                    }
                    Row::Start => keys.offer_as(SPIN, "start").quietly(&[CHOOSE]),
                    Row::Continue | Row::Editor => keys.offer_as(CHOOSE, "go"),
                    Row::Seat(_) | Row::Teams => {
                        keys.group(&[LEFT, RIGHT], "change").offer_as(CHOOSE, "name")
                    }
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
        if matches!(event, Event::Action(_) | Event::Tagged(_)) {
            self.warning = None;
        }
        let rows = self.rows().len();
        match *event {
            Event::Action(UP) | Event::Scroll(..0) => self.cursor = (self.cursor + rows - 1) % rows,
            Event::Action(DOWN) | Event::Scroll(_) => self.cursor = (self.cursor + 1) % rows,
            Event::Action(LEFT) => self.change(-1, ui),
            Event::Action(RIGHT) => self.change(1, ui),
            Event::Action(CHOOSE) => return self.choose(ui),
            Event::Action(SPIN) => self.start(self.spins_at_once(), ui),
            Event::Action(CONTINUE) => ui.resume(),
            Event::Action(EDITOR) => return Door::Through,
            Event::Tagged(ref tag) => {
                let Some(&(row, part)) = tag.get::<(usize, Part)>() else { return Door::Stay };
                self.cursor = row.min(rows - 1);
                match part {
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
            Row::Teams => {
                let names: Vec<_> = self.options.seats.iter().map(Seat::to_string).collect();
                let prompt = Prompt::holding(names.join(", ").trim_end_matches([',', ' ']));
                self.dialog = Some(Dialog::Teams { prompt, fault: None });
            }
            Row::Pack => match PackList::open(&self.options.pack, ui) {
                Ok(list) => self.dialog = Some(Dialog::Packs(list)),
                Err(why) => self.warn(&why),
            },
            Row::Format | Row::Rounds | Row::Timer | Row::Order | Row::Sound => self.change(1, ui),
            Row::Editor => return Door::Through,
        }
        Door::Stay
    }

    fn change(&mut self, step: isize, ui: &mut Ui) {
        let or_none =
            |values: &[u32]| values.iter().copied().map(Some).chain([None]).collect::<Vec<_>>();
        let format = self.options.format;
        match self.row() {
            Row::Format => return self.load(cycled(&Format::ALL, &format, step), ui),
            Row::Teams => {
                let counts: Vec<_> = (1..=format.seats()).collect();
                let count = cycled(&counts, &self.options.seats.len(), step);
                self.options.seats.resize(count, Seat::Person(String::new()));
            }
            Row::Order => self.options.set_in_order(!self.options.in_order),
            Row::Seat(seat) => {
                let rivals: &[_] = match format {
                    Format::Show => &Strength::LADDER,
                    Format::Solo => &[],
                    _ => &Strength::CLASSIC,
                };
                let mut takers = vec![Some(Seat::Person(self.names[seat].clone()))];
                takers.extend(rivals.iter().map(|&strength| Some(Seat::Rival(strength))));
                takers.extend((seat > 0).then_some(None));
                self.seats[seat] = cycled(&takers, &self.seats[seat], step);
            }
            Row::Rounds if format == Format::Show => {
                self.options.rounds = cycled(&ROUNDS.map(Some), &self.options.rounds, step)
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

    /// Keeps the settings at every change, so that no way of leaving can lose them.
    pub(super) fn remember(&mut self, ui: &mut Ui) {
        if self.options.format != Format::Host {
            self.options.seats = self.seats.iter().flatten().cloned().collect();
        }
        let kept = ui.shelf(|shelf| {
            self.options.remember(shelf)?;
            self.about_pack = packs::describe(&packs::find(shelf, &self.options.pack)?, shelf);
            Ok(())
        });
        self.report(kept);
    }

    /// Whether the key that starts a match also spins. Other kinds open with something else.
    fn spins_at_once(&self) -> bool {
        self.options.format == Format::Classic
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
        let pairs: Vec<_> = pairs.iter().map(|(key, value)| (*key, value.as_str())).collect();
        ui.new_game_with(&pairs);
    }
}
