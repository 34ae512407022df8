//! A match from round to round: seating the players, dealing puzzles and paying out.

use diskette_shared::{Host, Refusal, Setup};

use super::{HOUSE_MINIMUM, Happening, Options, Phase, Player, Seat, Table, WEDGES, Wordplay};
use crate::{
    memos,
    packs::{Deck, Drawn},
    puzzle::Letters,
    words,
};

impl Wordplay {
    pub(crate) fn begin(setup: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        let (usual, notice) = if setup.is_seeded() {
            (Options::default(), None)
        } else {
            host.consult(|shelf, _| Ok(Options::remembered(shelf)))?
        };
        let options = usual.overruled_by(setup)?;
        if let Some(name) = setup.given("pack") {
            // A pack that was asked for by name must not be swapped for the stock one.
            host.consult(|shelf, _| crate::packs::playable(shelf, name).map(drop))?;
        }
        let shuffle = setup.is_seeded().then(|| host.dice("shuffle").any() as u32);
        let deck = Deck::new(&options.pack, shuffle);
        let drawn = host.consult(|shelf, dice| deck.draw(None, shelf, dice))?;

        let table = seat(&options, host);
        let mut game = Self { table, puzzle: drawn.puzzle.clone(), deck };
        if let Some(notice) = notice {
            game.tell(Happening::Notice(notice), host);
        }
        game.put_up(drawn, host);
        Ok(game)
    }

    pub(super) fn next_round(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let table = &mut self.table;
        table.round = table.round.saturating_add(1);
        table.opener = (table.opener + 1) % table.players.len();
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
        let drawn = host.consult(|shelf, dice| self.deck.draw(Some(&self.puzzle), shelf, dice))?;
        self.put_up(drawn, host);
        Ok(())
    }

    fn put_up(&mut self, drawn: Drawn, host: &mut Host) {
        self.deck.note_drawn(&drawn);
        for notice in drawn.notices {
            self.tell(Happening::Notice(notice), host);
        }
        self.puzzle = drawn.puzzle.settled();
        let table = &mut self.table;
        table.phase = Phase::Choose;
        table.called = Letters::default();
        table.spinner = None;
        table.idle_turns = 0;
        table.wrong_answers.clear();
        self.tell(Happening::Dealt, host);
        self.announce_if_gone(self.alphabet().consonants(), host);
        self.announce_if_gone(self.alphabet().vowels(), host);
    }

    pub(super) fn win_round(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let solver = self.table.player_mut();
        let (prize, topped_up) = (solver.bank.max(HOUSE_MINIMUM), solver.bank < HOUSE_MINIMUM);
        solver.total = solver.total.saturating_add(prize);
        solver.solved = solver.solved.saturating_add(1);
        solver.best_prize = solver.best_prize.max(prize);
        let answer = self.puzzle.text().to_owned();
        self.end_round(Happening::Solved { answer, prize, topped_up }, host)
    }

    pub(super) fn give_up(&mut self, host: &mut Host) -> Result<(), Refusal> {
        self.end_round(Happening::GivenUp { answer: self.puzzle.text().to_owned() }, host)
    }

    fn end_round(&mut self, how: Happening, host: &mut Host) -> Result<(), Refusal> {
        for player in &mut self.table.players {
            player.bank = 0;
        }
        self.table.phase = Phase::Between;
        let marked = host.consult(|shelf, _| {
            let kept = memos::keep_totals(shelf, &words::totals(&self.table));
            let marked = self.deck.mark(&self.puzzle, shelf);
            Ok(kept.and(marked).map_err(|why| why.to_string()))
        })?;
        self.deck.note_marked(marked.as_ref().ok().copied());
        self.tell(how, host);
        if let Err(why) = marked {
            self.tell(Happening::Notice(format!("The puzzle was not marked as used. {why}")), host);
        }
        if self.table.rounds == Some(self.table.round) {
            self.end_match(host);
        }
        Ok(())
    }

    pub(super) fn end_match(&mut self, host: &mut Host) {
        self.table.phase = Phase::Over;
        self.tell(Happening::MatchOver, host);
    }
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
    }
}
