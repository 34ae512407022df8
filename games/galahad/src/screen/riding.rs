//! Real time: turning the clock and the keys into moves.

use diskette_shared::{Action, Moved, Ui};

use super::{
    hands::{Hands, Keyboard, Meaning, Press},
    metronome::Metronome,
    portals,
};
use crate::{
    Galahad,
    command::Hold,
    info::heading_of,
    land::land,
    space::Heading,
    time::{FRAME, SECOND, Ticks},
    world::{News, Steering, World},
};

/// The ticks between two pictures while nothing in the room is moving but its water and its fires.
const SLOW_FRAME: Ticks = 10;
/// How long he must stand still for the line of keys to appear.
const LOITERING: Ticks = 3 * SECOND;
/// The pixels in a single step.
const STEP: u32 = 2;

#[derive(Default)]
pub struct Riding {
    hands: Hands,
    metronome: Metronome,
    /// How long he has been in one place.
    still: Ticks,
}

impl Riding {
    pub fn begin(&mut self, game: &Galahad, ui: &mut Ui) {
        self.metronome = Metronome::starting(ui.now());
        fit_steering(game, ui);
        ui.wake_in(self.metronome.until(FRAME, ui.now()));
    }

    pub fn let_go(&mut self) {
        self.hands.let_go();
    }

    /// Plays the time that has passed, and asks to be woken for the next picture.
    pub fn frame(&mut self, game: &Galahad, lively: bool, ui: &mut Ui) {
        fit_steering(game, ui);
        let heading = self.heading(game, ui);
        let played = self.catch_up(heading, ui);
        let frame = match heading {
            _ if lively => FRAME,
            Some(heading) => until_next_pixel(&game.world, heading, played).min(SLOW_FRAME),
            None => SLOW_FRAME,
        };
        ui.wake_in(self.metronome.until(frame, ui.now()));
    }

    fn heading(&self, game: &Galahad, ui: &Ui) -> Option<Heading> {
        portals::pull(&game.world).or_else(|| self.hands.heading(ui.now(), keyboard(game, ui)))
    }

    /// Plays the ticks that have passed, and returns how many they were.
    fn catch_up(&mut self, heading: Option<Heading>, ui: &mut Ui) -> Ticks {
        let ticks = self.metronome.take(ui.now());
        let walked = heading.map_or(0, |_| self.hands.spend(ticks));
        for hold in [Hold { heading, ticks: walked }, Hold { heading: None, ticks: ticks - walked }]
        {
            if hold.ticks > 0 {
                ui.play(hold.to_string());
            }
        }
        ticks
    }

    /// Makes a change to the keys count from this instant, and not from the next picture.
    fn turn<T>(&mut self, game: &Galahad, ui: &mut Ui, change: impl FnOnce(&mut Hands) -> T) -> T {
        self.catch_up(self.heading(game, ui), ui);
        ui.wake_in(self.metronome.until(FRAME, ui.now()));
        change(&mut self.hands)
    }

    /// Takes a press of a direction key, and says whether it meant anything.
    pub fn press(&mut self, game: &Galahad, heading: Heading, running: bool, ui: &mut Ui) -> bool {
        let keyboard = keyboard(game, ui);
        // No release will ever follow a click on the line of keys, so it makes a single step.
        let single = match keyboard.steering {
            // Most terminals send the same capital for Caps Lock as for Shift, so letters walk.
            Steering::Tap => ui.key().is_some_and(|key| key.shift() && key.typed().is_none()),
            Steering::Hold => ui.key().is_none(),
        };
        let step = STEP * game.world.speed(heading).ticks_a_pixel(heading);
        let press = Press { heading, at: ui.now(), repeat: ui.is_repeat() };
        let brink = game.world.knight.brink.filter(|brink| brink.heading == heading);
        let is_harmless = brink.is_some() && game.world.is_halted_at_enchanted_wall();
        let change = |hands: &mut Hands| {
            if is_harmless {
                hands.excuse_halt();
            }
            let meaning = hands.press(press, keyboard);
            if single && meaning != Meaning::Nothing {
                hands.only_for(step);
            }
            meaning
        };
        let turning = running && self.heading(game, ui) != Some(heading);
        let meaning = if turning { self.turn(game, ui, change) } else { change(&mut self.hands) };
        let goes_on = meaning == Meaning::Dare || (is_harmless && meaning == Meaning::Walk);
        if goes_on && game.world.knight.brink.is_some() {
            ui.play("dare");
        }
        meaning != Meaning::Nothing
    }

    pub fn release(&mut self, game: &Galahad, action: Action, running: bool, ui: &mut Ui) {
        match heading_of(action) {
            Some(heading) if running => self.turn(game, ui, |hands| hands.release(heading)),
            Some(heading) => self.hands.release(heading),
            None => {}
        }
    }

    pub fn stop(&mut self, game: &Galahad, ui: &mut Ui) {
        self.turn(game, ui, Hands::let_go);
    }

    pub fn moved(&mut self, world: &World, moved: &Moved<Galahad>, ui: &mut Ui) {
        let before = &moved.before().world;
        let passed = world.ticks.saturating_sub(before.ticks);
        let stayed = world.knight.body.spot() == before.knight.body.spot();
        self.still = if stayed { self.still.saturating_add(passed) } else { 0 };

        // He comes out of these somewhere that the player has not seen, and must not walk on blindly.
        let displaced = |news: &News| match news {
            News::Reborn | News::SetDown => true,
            News::Entered(_) => world.steering == Steering::Tap && !before.knight.is_afoot(),
            _ => false,
        };
        let pressing_on =
            |heading: Heading| moved.command().split(' ').next() == Some(heading.name());
        if moved.cues().any(displaced) {
            self.hands.let_go();
        } else if world.knight.brink.is_some_and(|brink| !brink.dared && pressing_on(brink.heading))
        {
            // A halt is for his safety, and before a harmless wall with a foe behind him it is none.
            if world.is_halted_at_enchanted_wall() && world.is_pressed() {
                ui.play("dare");
            } else {
                self.hands.balk(ui.now());
            }
        }
        let set_off = moved.cues().any(|news| matches!(news, News::Ported | News::Pulled));
        if set_off && world.uncharted_journey().is_some() {
            ui.play("chart");
        }
    }

    /// Whether the line of keys is worth the row of the room that it would cover.
    pub fn wants_help(&self, world: &World) -> bool {
        self.still >= LOITERING || world.knight.body.room == land().start().room
    }
}

/// The ticks until his next pixel, once `played` more have been spent on this heading. While only
/// he moves, any picture before then would be the same as the last.
fn until_next_pixel(world: &World, heading: Heading, played: Ticks) -> Ticks {
    let speed = world.speed(heading);
    let first = world.knight.body.ticks_to_step(speed, heading);
    let each = speed.ticks_a_pixel(heading);
    match played.checked_sub(first) {
        Some(since) => each - since % each,
        None => first - played,
    }
}

fn keyboard(game: &Galahad, ui: &Ui) -> Keyboard {
    let releases = ui.hears_releases();
    let fitting = if releases { Steering::Hold } else { Steering::Tap };
    Keyboard { steering: if game.auto_steering { fitting } else { game.world.steering }, releases }
}

/// Tells the rules which steering is in use, since they make allowances for taps.
fn fit_steering(game: &Galahad, ui: &mut Ui) {
    let steering = keyboard(game, ui).steering;
    if steering != game.world.steering {
        ui.play(format!("steering {}", steering.name()));
    }
}
