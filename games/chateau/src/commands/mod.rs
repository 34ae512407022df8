//! Carries out a typed line: each clause in turn, until one fails or something interrupts.

mod choices;
mod dealings;
mod naming;
mod objects;
mod questions;
mod session;
mod tries;
mod ways;

use diskette_shared::{Host, Refusal, Tone};

use crate::{
    parser::{Act, Clause, GRAMMAR, Sentence, attributes_named, clauses, is_known_noun},
    rules::{Attempt, Balk},
    state::{Chateau, Memory, Question},
    words::{
        reply::{self, Parting},
        slip,
    },
    world::STORY,
};
pub use questions::MapAsked;

/// More commands than the whole way out takes, and few enough to keep any answer short.
const LONGEST_CHAIN: usize = 40;

/// When a command can be given, and what it can cost.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Done in the castle, so not during a fight or after the end. A vain one may cost a turn.
    Deed,
    /// Asked at any time for nothing, but remembered for "it" and "again".
    Study,
    /// Asked at any time, and leaving no trace.
    Glance,
    /// About the game and not in it. It must have a line to itself.
    Session,
}

impl Act {
    fn kind(self) -> Kind {
        use Act::{
            Again, Attributes, Examine, Exits, Help, Hint, Inventory, Look, Map, No, Peer, Quit,
            Redo, Resign, Restart, Restore, Save, Score, Sense, Undo, Yes,
        };
        match self {
            Examine | Hint => Kind::Study,
            Look | Peer | Sense | Exits | Inventory | Attributes | Score | Map | Help | Again => {
                Kind::Glance
            }
            Yes | No | Resign | Restart | Undo | Redo | Save | Restore | Quit => Kind::Session,
            _ => Kind::Deed,
        }
    }
}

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
        let clauses = clauses(line);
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
                Err(Balk::Vain(why) | Balk::Free(why)) => {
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
        let clause = match &self.question {
            Some(question) => clause.answering(question),
            None => clause.clone(),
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
        let Some(verb) = GRAMMAR.verb(first) else {
            let balk = self.not_a_verb(clause, &words, staked.len());
            return self.charge(balk);
        };
        words[0] = verb;
        let Some(sentence) = GRAMMAR.parse(&words) else {
            let stranger = words.iter().find(|word| !self.game.knows_word(word));
            let why = stranger.map_or_else(|| slip::muddled(verb), |word| self.game.unknown(word));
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
            Kind::Deed if self.game.fight.is_some() => {
                return Err(Balk::Free(reply::NO_FLEEING.into()));
            }
            _ => {}
        }
        match self.perform(sentence) {
            Ok(()) if matches!(kind, Kind::Deed | Kind::Study) => {
                self.game.memory.again = Some(clause.text().to_owned());
                self.left_a_trace = true;
                Ok(())
            }
            Err(balk) if kind == Kind::Deed => {
                self.charge(self.game.retort(balk, verb, &words[1..]))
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

    fn perform(&mut self, sentence: Sentence) -> Attempt {
        let Sentence { act, verb, way, thing, other } = sentence;
        match act {
            Act::Walk => self.walk(way, thing),
            Act::Climb => self.climb(thing),
            Act::Visit => self.visit(thing),
            Act::Back => self.back(),
            Act::Out => self.out(),
            Act::Wait => {
                self.wait();
                Ok(())
            }
            Act::Take => self.take(thing),
            Act::Drop => self.put_down(thing, Parting::Drop),
            Act::Swap => self.swap(thing, other),
            Act::Throw => self.put_down(thing, Parting::Throw),
            Act::Break => self.put_down(thing, Parting::Break),
            Act::Unlock => self.unlock(thing, other),
            Act::Open => self.open(thing, other),
            Act::Search => self.search(thing),
            Act::Read => self.read(thing),
            Act::Drink => self.drink(thing),
            Act::Use => self.employ(thing, other),
            Act::Attack => self.attack(thing, other),
            Act::Pay => self.pay(thing, other),
            Act::Talk => self.talk(thing),
            Act::Say => self.talk(&[]),
            Act::Meddle => self.shrug(verb, thing),
            Act::Caper => self.shrug(verb, &[]),
            Act::Examine => self.examine(thing),
            Act::Peer => self.peer(way),
            Act::Sense => self.sense(thing),
            Act::Map => self.map(),
            Act::Hint => self.hint(),
            Act::Look | Act::Exits | Act::Inventory | Act::Attributes | Act::Score | Act::Help => {
                self.report(act);
                Ok(())
            }
            Act::Again => Err(Balk::Free(slip::NOTHING_TO_REPEAT.into())),
            Act::Yes | Act::No => self.answer(act == Act::Yes),
            Act::Resign => self.resign(),
            Act::Restart | Act::Undo | Act::Redo | Act::Save | Act::Restore | Act::Quit => {
                self.pass_on(act);
                Ok(())
            }
        }
    }
}
