//! What each key asks of the rules.

use diskette_shared::{Action, Event, Request, Ui};

use super::{
    MatchScreen,
    answer::Answer,
    awaits_next,
    clock::Pace,
    correction::CorrectionForm,
    dialog::{Dialog, FINISHING, GIVING_UP, Reply},
    fresh_clock,
    spin::Grip,
};
use crate::{
    Wordplay,
    actions::{
        ACCEPT, CLUE, CORRECT, FINISH, GIVE_UP, NEW_MATCH, NEXT, NO, PASS, REJECT, SOLVE, YES,
    },
    puzzle::Letter,
    rules::Phase,
};

impl MatchScreen {
    pub(super) fn let_go(&mut self, ui: &Ui) {
        self.grip = Grip::default();
        if let Some(spin) = self.playback.spin_in_hand() {
            spin.release(ui.now());
        }
    }

    pub(super) fn press_spin(&mut self, game: &Wordplay, ui: &mut Ui) {
        if !self.grip.press(ui) {
            if let Some(spin) = self.playback.spin_in_hand() {
                spin.hold(ui.now(), self.grip.lets_go(ui));
            }
            return;
        }
        match game.table.phase {
            _ if !self.playback.has_caught_up(game) => {}
            _ if awaits_next(game) => self.play(game, "next", ui),
            Phase::TossUp => self.start_or_buzz(game, ui),
            Phase::Pick | Phase::Answer | Phase::Over => {}
            _ => self.play(game, "spin", ui),
        }
    }

    fn start_or_buzz(&mut self, game: &Wordplay, ui: &mut Ui) {
        if self.pace == Pace::Held {
            self.pace = Pace::Running(None);
            self.play(game, "wait", ui);
        } else if game.table.buzzers().len() == 1 {
            self.play(game, "buzz", ui);
        }
    }

    pub(super) fn act(&mut self, game: &Wordplay, action: Action, ui: &mut Ui) {
        match action {
            SOLVE if game.table.phase == Phase::TossUp => self.start_or_buzz(game, ui),
            SOLVE => {
                self.playback.skip(game);
                self.begin_answer(game, ui);
            }
            GIVE_UP => self.dialog = Some(Dialog::Confirm(&GIVING_UP)),
            FINISH => self.dialog = Some(Dialog::Confirm(&FINISHING)),
            CORRECT => {
                self.playback.skip(game);
                self.clock = fresh_clock(game, 0);
                self.dialog = Some(Dialog::Correction(CorrectionForm::new(game.table.turn)));
            }
            CLUE if game.table.clue_shown => {
                self.clock = fresh_clock(game, 0);
                self.dialog = game.sight().clue.map(Dialog::Clue);
            }
            // These moves are named as their actions are.
            PASS | YES | NO | NEXT | ACCEPT | REJECT | CLUE => self.play(game, action.id(), ui),
            NEW_MATCH => ui.request(Request::NewGame),
            _ => {}
        }
    }

    pub(super) fn begin_answer(&mut self, game: &Wordplay, ui: &Ui) {
        let for_typing = fresh_clock(game, game.answer_length());
        let mut earlier = std::mem::replace(&mut self.clock, for_typing);
        if let Some(clock) = &mut earlier {
            clock.stop(ui.now());
        }
        self.dialog = Some(Dialog::Answer { answer: Answer::default(), earlier });
    }

    /// A letter is a call where letters are called, and elsewhere the start of an answer. A digit
    /// is a seat's buzzer, or stands for a letter that the keyboard may lack.
    pub(super) fn type_key(
        &mut self,
        game: &Wordplay,
        typed: Option<char>,
        event: &Event,
        ui: &mut Ui,
    ) {
        let Some(c) = typed.filter(|c| c.is_alphanumeric() && game.table.in_play()) else { return };
        let place = c.to_digit(10).and_then(|digit| digit.checked_sub(1)).map(|n| n as usize);
        let buzzers = game.table.buzzers();
        match (game.table.phase, place) {
            (Phase::TossUp, _) if self.pace == Pace::Held => {}
            (Phase::TossUp, Some(seat)) if buzzers.contains(&seat) => {
                self.play(game, &format!("buzz {c}"), ui);
            }
            (Phase::TossUp, _) if buzzers.len() > 1 => {}
            (Phase::TossUp, _) => {
                self.first_letter = Some(event.clone());
                self.play(game, "buzz", ui);
            }
            (Phase::Answer, _) => {
                self.playback.skip(game);
                self.begin_answer(game, ui);
                self.converse(game, event, ui);
            }
            (_, Some(place)) => {
                self.call(game, game.alphabet().additions().get(place).copied(), ui)
            }
            // Any letter goes to the rules, which have a kind word for one that will not do.
            _ => match game.alphabet().letter(c) {
                None if c.is_alphabetic() => self.play(game, &c.to_string(), ui),
                letter => self.call(game, letter, ui),
            },
        }
    }

    pub(super) fn call(&mut self, game: &Wordplay, letter: Option<Letter>, ui: &mut Ui) {
        if let Some(letter) = letter.filter(|_| game.table.in_play()) {
            self.play(game, &letter.to_string().to_lowercase(), ui);
        }
    }

    pub(super) fn play(&mut self, game: &Wordplay, command: &str, ui: &mut Ui) {
        self.playback.skip(game);
        ui.play(command);
    }

    pub(super) fn converse(&mut self, game: &Wordplay, event: &Event, ui: &mut Ui) {
        match self.dialog.as_mut().map(|dialog| dialog.handle(event, &game.sight())) {
            Some(Reply::Play(command)) => ui.play(command),
            Some(Reply::Close) => {
                if let Some(Dialog::Answer { earlier, .. }) = self.dialog.take() {
                    self.clock = earlier;
                }
            }
            Some(Reply::Stay) | None => {}
        }
    }
}
