//! A turn at the wheel: spinning, calling, buying and solving.

use diskette_shared::{Host, Refusal, text};

use super::{
    Format, HOUSE_MINIMUM, Happening, MOST_SEATS, Move, Phase, VOWEL_PRICE, WEDGES, Wedge,
    Wordplay, table::HEARD,
};
use crate::{
    puzzle::{Letter, Letters, for_board},
    rival::Moment,
    words::money,
};

/// Each seat has its own run of spins, so that on a shared seed everyone gets the same ones however
/// long the other seats' turns last.
const SPINS: [&str; MOST_SEATS] = [
    "spins of seat 1",
    "spins of seat 2",
    "spins of seat 3",
    "spins of seat 4",
    "spins of seat 5",
    "spins of seat 6",
];

/// No answer is longer than the board, so this much of a wrong one is enough to keep.
const LONGEST_ANSWER: usize = 60;

impl Wordplay {
    pub(super) fn play_turn(&mut self, action: Move, host: &mut Host) -> Result<(), Refusal> {
        let vowels = self.alphabet().vowels();
        match (self.table.phase, action) {
            (_, Move::GiveUp) => self.give_up(host)?,
            (_, Move::TimeUp) => self.run_out_of_time(host),
            (_, Move::Wait | Move::Buzz(_)) => return Err("This is not a toss-up.".into()),

            (Phase::Offer, Move::SpendFreeSpin(spend)) => self.answer_offer(spend, host),
            (Phase::Offer, Move::Call(letter)) if "YN".contains(letter.capital()) => {
                self.answer_offer(letter.capital() == 'Y', host);
            }
            (Phase::Offer, _) => return Err("Spend a free spin: yes or no?".into()),
            (_, Move::SpendFreeSpin(_)) => return Err("No free spin is on offer now.".into()),

            (Phase::Call { dollars }, Move::Call(letter)) if !vowels.has(letter) => {
                self.check_uncalled(letter)?;
                self.tell(Happening::Calls(letter), host);
                self.uncover(letter, dollars, host)?;
            }
            (Phase::Call { .. }, Move::Call(vowel)) => {
                return Err(format!("{vowel} is a vowel. A spin is for a consonant.").into());
            }
            (Phase::Call { .. }, Move::Pass) if self.table.format == Format::Host => {
                self.pass(host)?
            }
            (Phase::Call { .. }, _) => return Err("The wheel is spun: call a consonant.".into()),

            (_, Move::Spin) => self.spin(host)?,
            (_, Move::Call(vowel) | Move::Buy(vowel)) if vowels.has(vowel) => {
                self.buy(vowel, host)?
            }
            (_, Move::Call(_)) => {
                self.check_consonants_left()?;
                return Err("Spin before you call a consonant.".into());
            }
            (_, Move::Buy(letter)) => {
                let vowels = text::list(&self.sight().spell(vowels));
                return Err(format!("{letter} is not for sale: only {vowels} are.").into());
            }
            (_, Move::Solve(answer)) => {
                if self.hear_answer(&answer, host)? {
                    return self.win_round(host);
                }
                self.lose_turn(host);
            }
            (_, Move::Judge(right)) => {
                self.check_hosted()?;
                if right {
                    return self.win_round(host);
                }
                self.tell(Happening::WrongAnswer, host);
                self.lose_turn(host);
            }
            (_, Move::Pass) => self.pass(host)?,
        }
        Ok(())
    }

    fn spin(&mut self, host: &mut Host) -> Result<(), Refusal> {
        self.check_consonants_left()?;
        let place = host.dice(SPINS[self.table.turn]).below(WEDGES);
        self.land_on(place, host);
        Ok(())
    }

    /// Stops the wheel with `place` under the pointer of the player in control.
    pub(super) fn land_on(&mut self, place: usize, host: &mut Host) {
        self.table.wheel_at = (place + WEDGES - self.table.turn) % WEDGES;
        self.table.spinner = None;
        self.tell(Happening::Spins, host);

        self.table.spinner = Some(self.table.turn);
        let wedge = self.table.wheel().wedge(place);
        let player = self.table.player_mut();
        match wedge {
            Wedge::Cash(dollars) => self.table.phase = Phase::Call { dollars },
            Wedge::FreeSpin => player.free_spins = player.free_spins.saturating_add(1),
            Wedge::Bankrupt => player.bank = 0,
            Wedge::LoseATurn => {}
        }
        self.tell(Happening::Landed(wedge), host);
        if wedge == Wedge::Bankrupt {
            self.let_rival_speak(self.table.turn, Moment::Bankrupt, host);
        }
        if matches!(wedge, Wedge::Bankrupt | Wedge::LoseATurn) {
            self.lose_turn(host);
        }
    }

    fn buy(&mut self, vowel: Letter, host: &mut Host) -> Result<(), Refusal> {
        self.check_uncalled(vowel)?;
        if self.hidden(self.alphabet().vowels()).is_empty() {
            return Err("There are no more vowels to buy.".into());
        }
        let player = self.table.player_mut();
        player.bank = player.bank.checked_sub(VOWEL_PRICE).ok_or_else(|| {
            let (price, bank) = (money(VOWEL_PRICE), money(player.bank));
            format!("A vowel costs {price}, and you have {bank} this round.")
        })?;
        self.tell(Happening::Buys(vowel), host);
        self.uncover(vowel, 0, host)
    }

    /// Shows every `letter` in the puzzle, and pays `each` for each.
    fn uncover(&mut self, letter: Letter, each: u32, host: &mut Host) -> Result<(), Refusal> {
        self.table.called = self.table.called.with(letter);
        self.table.idle_turns = 0;
        self.table.phase = Phase::Choose;
        let count = self.puzzle.occurrences(letter);
        if count == 0 {
            self.tell(Happening::Missed(letter), host);
            self.lose_turn(host);
            return Ok(());
        }
        let dollars = each.saturating_mul(count);
        let player = self.table.player_mut();
        player.bank = player.bank.saturating_add(dollars);
        self.tell(Happening::Found { letter, count, dollars }, host);
        if self.hidden(Letters::ALL).is_empty() {
            return self.win_round(host);
        }
        let (vowels, consonants) = (self.alphabet().vowels(), self.alphabet().consonants());
        let kind = if vowels.has(letter) { vowels } else { consonants };
        self.announce_if_gone(kind, host);
        Ok(())
    }

    /// Says so if no vowel, or no consonant, is hidden.
    pub(super) fn announce_if_gone(&self, kind: Letters, host: &mut Host) {
        if self.hidden(kind).is_empty() {
            let vowels = kind == self.alphabet().vowels();
            self.tell(
                if vowels { Happening::NoMoreVowels } else { Happening::OnlyVowelsLeft },
                host,
            );
        }
    }

    fn win_round(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let bank = self.table.player().bank;
        self.pay_solver(bank.max(HOUSE_MINIMUM), bank < HOUSE_MINIMUM, host)
    }

    /// Says whether an answer is right. A wrong one is told to the table.
    pub(super) fn hear_answer(&mut self, answer: &str, host: &mut Host) -> Result<bool, Refusal> {
        if self.alphabet().essence(answer).is_empty() {
            return Err("Give the whole answer after the word solve.".into());
        }
        if self.puzzle.is_solved_by(answer) {
            return Ok(true);
        }
        let answer: String = for_board(answer).chars().take(LONGEST_ANSWER).collect();
        self.tell(Happening::Answers(answer.clone()), host);
        if self.table.wrong_answers.len() == HEARD {
            self.table.wrong_answers.remove(0);
        }
        self.table.wrong_answers.push(answer);
        self.tell(Happening::WrongAnswer, host);
        Ok(false)
    }

    /// A host may hand the turn on at any time.
    fn pass(&mut self, host: &mut Host) -> Result<(), Refusal> {
        if self.table.format != Format::Host
            && !self.hidden(self.alphabet().consonants()).is_empty()
        {
            return Err("You may pass only when just vowels are left.".into());
        }
        self.tell(Happening::Passes, host);
        self.hand_on(host);
        Ok(())
    }

    fn run_out_of_time(&mut self, host: &mut Host) {
        self.tell(Happening::TimeUp, host);
        if self.table.phase == Phase::Offer {
            self.hand_on(host);
        } else {
            self.lose_turn(host);
        }
    }

    /// Ends the turn, unless a free spin could save it. A lone player gets it back anyway.
    fn lose_turn(&mut self, host: &mut Host) {
        if self.table.player().free_spins > 0 && self.table.players.len() > 1 {
            self.table.phase = Phase::Offer;
            self.tell(Happening::Offered, host);
        } else {
            self.hand_on(host);
        }
    }

    fn answer_offer(&mut self, spend: bool, host: &mut Host) {
        if spend {
            self.table.player_mut().free_spins -= 1;
            self.table.phase = Phase::Choose;
            self.tell(Happening::SpendsFreeSpin, host);
        } else {
            self.hand_on(host);
        }
    }

    fn hand_on(&mut self, host: &mut Host) {
        self.table.turn = (self.table.turn + 1) % self.table.players.len();
        self.table.idle_turns = self.table.idle_turns.saturating_add(1);
        self.table.phase = Phase::Choose;
        self.tell(Happening::TakesTurn, host);
    }

    pub(super) fn check_uncalled(&self, letter: Letter) -> Result<(), Refusal> {
        if self.table.called.has(letter) {
            return Err(format!("{letter} has been called already. Try another.").into());
        }
        Ok(())
    }

    fn check_consonants_left(&self) -> Result<(), Refusal> {
        if self.hidden(self.alphabet().consonants()).is_empty() {
            return Err("Only vowels are left: buy one, solve or pass.".into());
        }
        Ok(())
    }
}
