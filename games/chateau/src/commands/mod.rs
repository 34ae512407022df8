//! Carries out a typed line: each clause in turn, until one fails or something interrupts.

mod acts;
mod choices;
mod dealings;
mod hints;
mod lists;
mod naming;
mod objects;
mod questions;
mod riddles;
mod session;
mod tries;
mod ways;

use diskette_shared::{Host, Refusal, Tone};

use crate::{
    parser::{Act, Clause, GRAMMAR, attributes_named, clauses, is_known_noun},
    rules::{Attempt, Balk},
    state::{Chateau, Memory, Question},
    words::{reply, slip},
    world::STORY,
};
use acts::Kind;
pub use questions::MapAsked;

/// More commands than the whole way out takes, and few enough to keep any answer short.
const LONGEST_CHAIN: usize = 40;

/// One line on its way through the game.
struct Errand<'a> {
    game: &'a mut Chateau,
    host: &'a mut Host,
    line: &'a str,
    alone: bool,
    /// The question that was open when the line was typed.
    question: Option<Question>,
    /// Whether anything has happened that must be kept, though it may have taken no turn.
    left_a_trace: bool,
    /// Whether a try has failed and been charged for, which ends the line as a refusal would.
    charged: bool,
}

impl Chateau {
    pub(crate) fn obey(&mut self, line: &str, host: &mut Host) -> Result<(), Refusal> {
        if line.len() > LONGEST_CHAIN * Memory::LONGEST_COMMAND {
            return Err(slip::TOO_LONG.into());
        }
        let clauses = clauses(line, |word| self.is_listener(word));
        if clauses.is_empty() {
            return Err(slip::NO_WORDS.into());
        }
        if clauses.len() > LONGEST_CHAIN
            || clauses.iter().any(|c| c.text().len() > Memory::LONGEST_COMMAND)
        {
            return Err(slip::TOO_LONG.into());
        }
        let stage = |game: &Self| (game.turn, game.fight.is_some(), game.ending);
        let (before, question) = (stage(self), self.memory.question.take());
        let (alone, left_a_trace) = (clauses.len() == 1, question.is_some());
        let mut errand =
            Errand { game: self, host, line, alone, question, left_a_trace, charged: false };

        for (done, clause) in clauses.iter().enumerate() {
            let was_fighting = errand.game.fight.is_some();
            match errand.clause(clause) {
                Ok(()) => {}
                Err(Balk::Unclear { question, verb, noun }) => {
                    errand.ask(Question::Which { verb: verb.into(), noun }, &question);
                }
                Err(Balk::Vain(mut why) | Balk::Free(mut why)) => {
                    if done + 1 < clauses.len() && !why.ends_with(slip::REST_DROPPED) {
                        why = format!("{why} {}", slip::REST_DROPPED);
                    }
                    if done == 0 && stage(errand.game) == before {
                        return Err(why.into());
                    }
                    errand.host.say_as(Tone::Aside, why);
                    break;
                }
            }
            let game = &errand.game;
            let ambushed = game.fight.is_some() && !was_fighting;
            let asked = game.memory.question.is_some();
            if ambushed || asked || errand.charged || game.ending != before.2 {
                if done + 1 < clauses.len() && game.ending.is_none() {
                    errand.host.say_as(Tone::Aside, slip::REST_DROPPED);
                }
                break;
            }
        }
        if let Some(fight) = errand.game.fight.as_mut().filter(|fight| before.1 && !fight.heard) {
            // A line may end one fight and walk into the next, whose stakes are news.
            fight.heard = errand.game.turn == before.0;
            errand.left_a_trace = true;
        }
        match (stage(errand.game) == before, errand.left_a_trace) {
            (true, true) => host.same_step(),
            (true, false) => host.no_move(),
            (false, _) => {}
        }
        Ok(())
    }
}

impl Errand<'_> {
    fn ask(&mut self, question: Question, words: &str) {
        self.host.say(words);
        self.game.memory.question = Some(question);
        self.left_a_trace = true;
    }

    fn clause(&mut self, clause: &Clause) -> Attempt {
        let is_a_stake = self.game.fight.is_some() && attributes_named(&clause.words()).len() == 2;
        let clause = match &self.question {
            Some(question) if !is_a_stake => clause.answering(question),
            _ => clause.clone(),
        };
        let outcome = self.command(&clause, true);
        self.question = None;
        outcome
    }

    fn command(&mut self, clause: &Clause, may_repeat: bool) -> Attempt {
        let mut words = clause.words();
        let Some(&first) = words.first() else { return Err(Balk::Free(slip::NO_WORDS.into())) };
        let staked = attributes_named(&words);
        let names_a_copy = matches!(first, "save" | "restore" | "load");
        if let Some(fight) = self.game.fight.filter(|_| !staked.is_empty() && !names_a_copy) {
            return self.stake(fight, &staked, &words);
        }
        let is_later = GRAMMAR.is_later_verb(first);
        let is_scoffed_at = is_later && words.len() > 1 && self.charges_for_trying();
        let Some(verb) = GRAMMAR.verb(first).filter(|_| !is_scoffed_at) else {
            if let Some(outcome) = self.answer_riddle(&words) {
                return outcome;
            }
            let balk = self.not_a_verb(clause, &words, staked.len());
            return self.charge(balk);
        };
        words[0] = verb;
        let sentence = GRAMMAR.parse(&words);
        if let Some(outcome) = self.try_riddle(sentence, &words) {
            return outcome;
        }
        let Some(sentence) = sentence else {
            let stranger = words.iter().find(|word| !self.game.knows_word(word));
            let why = stranger
                .map_or_else(|| slip::muddled(verb, &words[1..]), |word| self.game.unknown(word));
            return self.charge(self.game.retort(why.into(), verb, &words[1..]));
        };
        if sentence.act == Act::Again {
            let last = self.game.memory.again.clone().filter(|_| may_repeat);
            let last = last.ok_or_else(|| Balk::Free(slip::NOTHING_TO_REPEAT.into()))?;
            self.host.say_as(Tone::Aside, slip::repeating(&last));
            return self.command(&Clause::new(&last), false);
        }
        let kind = sentence.act.kind();
        match kind {
            Kind::Session if !self.alone => return Err(Balk::Free(slip::alone(verb))),
            Kind::Deed if self.game.ending.is_some() => return Err(Balk::Free(reply::OVER.into())),
            Kind::Deed if self.game.fight.is_some() => return self.flee(sentence),
            _ => {}
        }
        match self.perform(sentence) {
            Ok(()) if matches!(kind, Kind::Deed | Kind::Study) => {
                self.game.memory.again = Some(clause.text().to_owned());
                self.left_a_trace = true;
                Ok(())
            }
            Err(balk) if kind == Kind::Deed => {
                let balk = self.game.retort(balk, sentence.verb, &words[1..]);
                // The rules of 1983 charge nothing for a lone word that they do not know.
                if is_later { Err(balk) } else { self.charge(balk) }
            }
            outcome => outcome,
        }
    }

    fn not_a_verb(&mut self, clause: &Clause, words: &[&str], attributes: usize) -> Balk {
        let first = words[0];
        if attributes == words.len() {
            Balk::Free(
                if self.game.ending.is_some() { reply::OVER } else { reply::NO_FIGHT }.into(),
            )
        } else if words.len() > 1 && self.charges_for_trying() {
            let scoff = &STORY.scoffs[self.host.dice("wording").below(STORY.scoffs.len())];
            Balk::Vain(scoff.replace("{typed}", clause.text()))
        } else if GRAMMAR.knows(first) || is_known_noun(first) {
            Balk::Free(slip::needs_verb(first, GRAMMAR.offered()))
        } else if self.game.fight.is_some() {
            Balk::Free(self.game.unknown(first))
        } else {
            Balk::Free(slip::unknown_verb(first))
        }
    }

    fn charges_for_trying(&self) -> bool {
        !self.game.is_fair() && !self.game.is_interrupted()
    }

    /// Under the rules of 1983 a vain try is told and then costs a turn, and the line ends there.
    fn charge(&mut self, balk: Balk) -> Attempt {
        match balk {
            Balk::Vain(why) if self.charges_for_trying() => {
                self.host.say(why);
                self.game.pass_turn(self.host);
                self.charged = true;
                Ok(())
            }
            balk => Err(balk),
        }
    }
}
