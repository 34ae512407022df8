//! A match from round to round: seating the players, dealing puzzles and paying out.

use diskette_shared::{Host, Refusal, Setup};

use super::{
    Bonus, Format, Happening, MOST_ROUNDS, Options, Phase, Player, Seat, Segment, Table, WEDGES,
    Wordplay,
};
use crate::{
    memos,
    packs::{self, Deck, Drawn},
    puzzle::{Letters, Puzzle},
    rival::Moment,
    words,
};

impl Wordplay {
    pub(crate) fn begin(setup: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        let format = setup.given("format").map_or(Ok(Format::Classic), Format::named)?;
        let (usual, notice) = if setup.is_seeded() {
            (Options::first(format), None)
        } else {
            host.consult(|shelf, _| Ok(Options::remembered(shelf, format)))?
        };
        let mut options = usual.overruled_by(setup)?;
        let is_off_ladder = options.lacks_rival() && setup.is_seeded();
        let on_ladder = options.seat_rival(setup, host)?;
        let (deck, drawn) = first_draw(&options, setup, host)?;
        if options.in_order {
            let whole_pack = drawn.tally.puzzles.min(MOST_ROUNDS);
            options.rounds = Some(options.rounds.unwrap_or(whole_pack).min(whole_pack));
        }

        let table = Table { on_ladder, ..seat(&options, host) };
        let mut game = Self { table, puzzle: drawn.puzzle.clone(), deck };
        if let Some(notice) = notice {
            game.tell(Happening::Notice(notice), host);
        }
        if on_ladder {
            game.tell(Happening::Ladder, host);
        } else if is_off_ladder {
            let notice = "A seeded show is the same for everyone, so it is not on the ladder.";
            game.tell(Happening::Notice(notice.to_owned()), host);
        }
        game.put_up(drawn, host)?;
        let greeting = Moment::greeting(&game.sight());
        for seat in 0..game.table.players.len() {
            game.let_rival_speak(seat, greeting, host);
        }
        Ok(game)
    }

    pub(super) fn next_round(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let table = &mut self.table;
        if matches!(table.segment, Segment::TossUp(_)) {
            table.segment = Segment::Wheel;
        } else if let Some(finalist) = table.finalist().filter(|_| table.is_last_round()) {
            table.segment = Segment::Bonus(Bonus::default());
            table.opener = finalist;
        } else {
            table.round = table.round.saturating_add(1);
            table.opener = (table.opener + 1) % table.players.len();
        }
        table.turn = table.opener;
        self.deal(host)
    }

    /// Changes the puzzle after a visit to the editor. The round, the turn and the banks stay,
    /// because leaving a match must never cost anything.
    pub(super) fn replace_puzzle(&mut self, host: &mut Host) -> Result<(), Refusal> {
        if !host.consult(|shelf, _| Ok(self.may_have_been_seen(shelf)))? {
            return Err("A puzzle is replaced only after a visit to the editor.".into());
        }
        let notice = "The editor shows every answer, so here is a new puzzle.";
        self.tell(Happening::Notice(notice.to_owned()), host);
        self.deal(host)
    }

    fn deal(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let is_bonus = matches!(self.table.segment, Segment::Bonus(_));
        let suits: fn(&Puzzle) -> bool = if is_bonus { Bonus::suits } else { |_| true };
        let drawn =
            host.consult(|shelf, dice| self.deck.draw(Some(&self.puzzle), suits, shelf, dice))?;
        self.put_up(drawn, host)
    }

    fn put_up(&mut self, drawn: Drawn, host: &mut Host) -> Result<(), Refusal> {
        self.deck.note_drawn(&drawn);
        for notice in drawn.notices {
            self.tell(Happening::Notice(notice), host);
        }
        self.puzzle = drawn.puzzle.settled();
        let table = &mut self.table;
        table.segment = table.segment.afresh();
        table.phase = match table.segment {
            Segment::Wheel => Phase::Choose,
            Segment::TossUp(_) => Phase::TossUp,
            Segment::Bonus(_) | Segment::Solo(_) => Phase::Pick,
        };
        table.called = Letters::default();
        table.spinner = None;
        table.idle_turns = 0;
        table.wrong_answers.clear();
        table.clue_shown = false;
        self.price_solo();
        self.tell(Happening::Dealt, host);
        match self.table.segment {
            Segment::Wheel => {
                self.announce_if_gone(self.alphabet().consonants(), host);
                self.announce_if_gone(self.alphabet().vowels(), host);
            }
            Segment::Bonus(_) => self.give_letters(host)?,
            Segment::TossUp(_) | Segment::Solo(_) => {}
        }
        Ok(())
    }

    /// Ends the puzzle as solved by the player in control.
    pub(super) fn pay_solver(
        &mut self,
        prize: u32,
        topped_up: bool,
        host: &mut Host,
    ) -> Result<(), Refusal> {
        let solver = self.table.player_mut();
        solver.collect(prize);
        solver.solved = solver.solved.saturating_add(1);
        let answer = self.puzzle.text().to_owned();
        self.end_round(Happening::Solved { answer, prize, topped_up }, host)
    }

    pub(super) fn give_up(&mut self, host: &mut Host) -> Result<(), Refusal> {
        self.end_round(Happening::GivenUp { answer: self.puzzle.text().to_owned() }, host)
    }

    /// Says how many answers are left after a wrong one, or ends the puzzle if none is.
    pub(super) fn count_tries(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let Some(left @ 1..) = self.table.tries_left() else { return self.give_up(host) };
        self.tell(Happening::TriesLeft(left), host);
        Ok(())
    }

    fn end_round(&mut self, how: Happening, host: &mut Host) -> Result<(), Refusal> {
        for player in &mut self.table.players {
            player.bank = 0;
        }
        self.table.phase = Phase::Between;
        let is_solved = matches!(how, Happening::Solved { .. });
        let marked = self.mark_used(host)?;
        self.tell(how, host);
        if let Err(why) = marked {
            self.tell(Happening::Notice(format!("The puzzle was not marked as used. {why}")), host);
        }
        if !self.table.has_more() {
            self.open_envelope(host);
            return self.end_match(host);
        }
        if is_solved {
            self.let_rival_react(host);
        }
        Ok(())
    }

    /// Notes the puzzle and the totals on the shelf. If that fails, play goes on with a warning.
    fn mark_used(&mut self, host: &mut Host) -> Result<Result<(), String>, Refusal> {
        if self.deck.is_daily() {
            self.deck.note_marked(None);
            return Ok(Ok(()));
        }
        let marked = host.consult(|shelf, _| {
            let kept = memos::keep_totals(shelf, &words::totals(&self.table));
            let marked = self.deck.mark(&self.puzzle, shelf);
            Ok(kept.and(marked).map_err(|why| why.to_string()))
        })?;
        self.deck.note_marked(marked.as_ref().ok().copied());
        Ok(marked.map(drop))
    }

    /// Gives the word to the rival who solved the puzzle, or else to the first who did not.
    fn let_rival_react(&self, host: &mut Host) {
        if self.table.player().rival.is_some() {
            self.let_rival_speak(self.table.turn, Moment::Solves, host);
        } else if let Some(seat) = self.table.first_rival() {
            self.let_rival_speak(seat, Moment::Outsolved, host);
        }
    }

    pub(super) fn end_match(&mut self, host: &mut Host) -> Result<(), Refusal> {
        self.table.phase = Phase::Over;
        self.tell(Happening::MatchOver, host);
        if let Some((seat, moment)) = Moment::farewell(&self.table) {
            self.let_rival_speak(seat, moment, host);
        }
        self.climb(host)
    }
}

/// The match's deck, and its first puzzle.
fn first_draw(options: &Options, setup: &Setup, host: &mut Host) -> Result<(Deck, Drawn), Refusal> {
    let is_stock = options.pack.eq_ignore_ascii_case(packs::MAIN) && !options.in_order;
    if options.format == Format::Solo
        && setup.is_seeded()
        && is_stock
        && let Some(puzzle) = packs::daily_puzzle(setup.seed())
    {
        return Ok(Deck::daily(puzzle));
    }
    if let Some(name) = setup.given("pack") {
        // A pack that was asked for by name must not be swapped for the stock one.
        host.consult(|shelf, _| packs::playable(shelf, name).map(drop))?;
    }
    let deck = if options.in_order {
        Deck::in_order(&options.pack)
    } else {
        Deck::new(&options.pack, setup.is_seeded().then(|| host.dice("shuffle").any() as u32))
    };
    let drawn = host.consult(|shelf, dice| deck.draw(None, |_| true, shelf, dice))?;
    Ok((deck, drawn))
}

/// Seats the players, turns the wheel to where it starts, and picks who begins: one of the people
/// if there are any, so that nobody starts by watching.
fn seat(options: &Options, host: &mut Host) -> Table {
    let player = |(seat, name): (&Seat, String)| match *seat {
        Seat::Person(_) => Player { name, ..Player::default() },
        Seat::Rival(strength) => Player { name, rival: Some(strength), ..Player::default() },
    };
    let players: Vec<_> = options.seats.iter().zip(options.names()).map(player).collect();
    let people: Vec<_> = (0..players.len()).filter(|&s| players[s].rival.is_none()).collect();
    let dice = host.dice("opening");
    let wheel_at = dice.below(WEDGES);
    let opener = dice.pick(&people).copied().unwrap_or_else(|| dice.below(players.len()));
    Table {
        players,
        round: 1,
        rounds: options.rounds,
        timer: options.timer,
        phase: Phase::Choose,
        turn: opener,
        opener,
        called: Letters::default(),
        wheel_at,
        spinner: None,
        idle_turns: 0,
        wrong_answers: Vec::new(),
        format: options.format,
        segment: options.format.opening(),
        on_ladder: false,
        clue_shown: false,
    }
}
