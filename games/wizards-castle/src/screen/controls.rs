//! From keys and clicks to moves.

use std::time::Duration;

use diskette_shared::{Action, Event, Keys, Request, Ui};

use super::{
    CastleScreen, Mode, Pick,
    actions::{
        self, ATLAS, ATTACK, COMPASS, CONFIRM, EAST, LEVEL_DOWN, LEVEL_UP, MAP, PACK, RESIGN,
        UNNUMBERED, WEST,
    },
    menu::{Deed, Menu, Steering},
    travel,
};
use crate::rules::{Command, Direction, Named, Phase, Place, WizardsCastle};

/// How long a pause shows that the player has noticed the end of a fight.
const FOLLOW_THROUGH: Duration = Duration::from_millis(700);

impl CastleScreen {
    pub(super) fn offer_keys(&self, game: &WizardsCastle, keys: &mut Keys) {
        if self.mode != Mode::Play || game.phase == Phase::Resigning {
            keys.overlay();
        }
        if self.mode == Mode::Atlas {
            if game.position().is_some() {
                keys.hint(if game.shape().levels == 3 { "1-3" } else { "1-8" }, "study a level");
            }
            keys.offer_as(ATLAS, "back");
            return;
        }
        let menu = self.menu(game);
        match menu.steering {
            Steering::None => &mut *keys,
            Steering::Compass(label) => keys.group(&COMPASS, label),
            Steering::List => keys.group(&COMPASS[..2], "choose").offer(CONFIRM),
            Steering::Dial(_) => keys.group(&[WEST, EAST], "how many").quietly(&COMPASS),
        };
        if self.mode.cursor().is_some() {
            keys.group(&[LEVEL_UP, LEVEL_DOWN], "level");
        }
        // What the room's panel does not show comes first, so as to fit on the bottom line.
        for entry in menu.extras.into_iter().chain(menu.entries) {
            match menu.steering {
                _ if entry.action == UNNUMBERED => continue,
                Steering::List => keys.quietly(&[entry.action]),
                _ => keys.offer_as(entry.action, entry.label),
            };
        }
        if self.can_study(game) {
            keys.quietly(&[MAP]);
        }
        if game.ending().is_some() {
            keys.offer_as(ATLAS, "see the whole castle");
        } else if self.can_study(game) {
            keys.offer_as(ATLAS, "levels");
        }
        if (self.mode, game.phase) == (Mode::Play, Phase::Exploring) {
            keys.offer_as(PACK, "pack").offer(RESIGN);
        }
    }

    fn can_study(&self, game: &WizardsCastle) -> bool {
        matches!(self.mode, Mode::Play | Mode::Map(_) | Mode::Atlas)
            && !matches!(game.phase, Phase::Gate(_))
            && game.position().is_some()
    }

    pub(super) fn respond(&mut self, game: &WizardsCastle, event: &Event, ui: &mut Ui) {
        let menu = self.menu(game);
        match *event {
            Event::Escape if (self.mode, game.phase) == (Mode::Play, Phase::Resigning) => {
                self.carry_out(game, Deed::Play(Command::No), ui);
            }
            Event::Escape => self.mode = Mode::Play,
            Event::Action(action) if self.is_follow_through(action, ui) => {}
            Event::Action(action) => self.act(game, &menu, action, ui),
            Event::Key(key) => match (key.typed().and_then(|c| c.to_digit(10)), menu.steering) {
                (Some(digit), Steering::Dial(most)) => {
                    let longer =
                        Some(self.choice * 10 + digit).filter(|&n| self.typed && n <= most);
                    (self.choice, self.typed) = (longer.unwrap_or(digit.min(most)), true);
                }
                (None, Steering::None) => self.balked = self.mode == Mode::Play,
                (None, _) | (_, Steering::List) => {}
                (Some(digit), _) => self.study_level(game, digit as u8),
            },
            Event::Tagged(ref tag) => match (tag.get().copied(), menu.steering) {
                (Some(Pick::Room(place)), _) => self.pick_room(game, &menu, place, ui),
                (Some(Pick::Level(level)), _) => self.study_level(game, level),
                (Some(Pick::Number(number)), Steering::Dial(most)) => {
                    self.choice = number.min(most)
                }
                (Some(Pick::Number(index)), _) => {
                    if let Some(entry) = menu.entries.get(index as usize) {
                        self.carry_out(game, entry.deed, ui);
                    }
                }
                (None, _) => {}
            },
            _ => {}
        }
    }

    /// Whether a key is only being hammered on after the kill. `a` both attacks and walks west, and
    /// one blow too many should not carry the player into the next room.
    fn is_follow_through(&mut self, action: Action, ui: &Ui) -> bool {
        let hammered = self.swing.is_some_and(|(key, at)| {
            ui.key() == Some(key) && ui.now().saturating_sub(at) < FOLLOW_THROUGH
        });
        self.swing = ui.key().filter(|_| hammered || action == ATTACK).map(|key| (key, ui.now()));
        hammered && action != ATTACK
    }

    fn act(&mut self, game: &WizardsCastle, menu: &Menu, action: Action, ui: &mut Ui) {
        let highlighted = menu.entries.get(self.choice as usize).filter(|_| action == CONFIRM);
        // A ware that cannot be bought is only pointed at, which shows why.
        if let Some(line) = menu.entries.iter().position(|it| it.is_dim && it.action == action) {
            self.choice = line as u32;
            return;
        }
        let mut offered = menu.entries.iter().chain(&menu.extras);
        let entry = offered.find(|entry| entry.action == action).or(highlighted);
        if let Some(entry) = entry {
            return self.carry_out(game, entry.deed, ui);
        }
        if let Some(way) = actions::direction(action) {
            return self.steer(game, menu, way, ui);
        }
        match (action, self.mode.cursor()) {
            (ATLAS, _) if self.mode == Mode::Atlas => self.mode = Mode::Play,
            (ATLAS, _) => self.mode = Mode::Atlas,
            (MAP, _) => self.mode = game.position().map_or(self.mode, Mode::Map),
            (LEVEL_UP, Some(cursor)) => self.point_at(game, game.shape().above(cursor)),
            (LEVEL_DOWN, Some(cursor)) => self.point_at(game, game.shape().below(cursor)),
            (PACK, _) => ui.play("pack"),
            (RESIGN, _) => self.carry_out(game, Deed::Play(Command::Resign), ui),
            _ => {}
        }
    }

    fn carry_out(&mut self, game: &WizardsCastle, deed: Deed, ui: &mut Ui) {
        match deed {
            Deed::Play(command) => ui.play(command.to_string()),
            Deed::Open(mode) => self.mode = mode,
            Deed::Travel(goal) => {
                self.mode = Mode::Play;
                self.goal = travel::step(game, goal, ui);
            }
            Deed::NewGame => ui.request(Request::NewGame),
        }
    }

    fn steer(&mut self, game: &WizardsCastle, menu: &Menu, way: Direction, ui: &mut Ui) {
        let command = match (menu.steering, self.mode) {
            (Steering::None, _) => return,
            (Steering::List, _) => {
                let entries = menu.entries.len() as u32;
                let step = if way == Direction::South { 1 } else { entries - 1 };
                self.choice = (self.choice + step) % entries;
                return;
            }
            (Steering::Dial(most), _) => {
                let step = if matches!(way, Direction::North | Direction::East) { 1 } else { -1 };
                self.choice = self.choice.saturating_add_signed(step).min(most);
                self.typed = false;
                return;
            }
            (_, Mode::Map(cursor) | Mode::Teleport(cursor)) => {
                return self.point_at(game, game.shape().step(cursor, way));
            }
            (_, Mode::Lamp) => Command::Lamp(Some(way)),
            _ => Command::Go(way),
        };
        if game.phase == Phase::Meeting {
            self.carry_out(game, Deed::Play(Command::Ignore), ui);
        }
        self.carry_out(game, Deed::Play(command), ui);
    }

    /// A click on a neighbour steers that way, and one on the cursor does the obvious thing to it.
    fn pick_room(&mut self, game: &WizardsCastle, menu: &Menu, place: Place, ui: &mut Ui) {
        let towards =
            |here: Place| Direction::ALL.iter().find(|&&way| game.shape().step(here, way) == place);
        match (self.mode, menu.steering, game.position().and_then(towards)) {
            (Mode::Play | Mode::Lamp, Steering::Compass(_), Some(&way)) => {
                self.steer(game, menu, way, ui);
            }
            (Mode::Map(cursor) | Mode::Teleport(cursor), ..) if cursor == place => {
                if let Some(entry) = menu.entries.first() {
                    self.carry_out(game, entry.deed, ui);
                }
            }
            _ => self.point_at(game, place),
        }
    }

    fn study_level(&mut self, game: &WizardsCastle, level: u8) {
        let from = self.mode.cursor().or(game.position());
        if let Some(from) = from.filter(|_| (1..=game.shape().levels).contains(&level)) {
            self.point_at(game, from.at_level(level));
        }
    }

    fn point_at(&mut self, game: &WizardsCastle, place: Place) {
        if matches!(self.mode, Mode::Teleport(_)) {
            self.mode = Mode::Teleport(place);
        } else if self.can_study(game) {
            self.mode = Mode::Map(place);
        }
    }
}
