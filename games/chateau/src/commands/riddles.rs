//! Gives the riddles in a room the first hearing of each command.

use super::{Errand, acts::Kind};
use crate::{
    parser::{Act, Reading, Sentence, Wording, is_known_noun},
    rules::{Attempt, Balk},
    words::riddles::{spurned, warm},
};

impl Errand<'_> {
    /// What comes of a command, if it means anything to a riddle. It need not fit the grammar.
    pub(super) fn try_riddle(
        &mut self,
        sentence: Option<Sentence>,
        words: &[&str],
    ) -> Option<Attempt> {
        let (&verb, words) = words.split_first()?;
        let verbs = match sentence {
            None => vec![verb],
            Some(Sentence { act: Act::Take, verb, .. }) => vec![verb, "take"],
            Some(Sentence { act, verb, .. }) if act.kind() == Kind::Deed || act == Act::Under => {
                vec![verb]
            }
            Some(_) => return None,
        };
        let reading = self.reading(Wording { verbs: &verbs, words })?;
        Some(self.act_on(reading))
    }

    /// Takes words with no verb as spoken, so that the answer to a question can be given alone.
    pub(super) fn answer_riddle(&mut self, words: &[&str]) -> Option<Attempt> {
        let reading = self.reading(Wording { verbs: &[], words })?;
        let is_meant =
            matches!(reading, Reading::Solves(..)) || words.iter().all(|word| is_known_noun(word));
        is_meant.then(|| self.act_on(reading))
    }

    fn reading(&self, wording: Wording) -> Option<Reading> {
        if !self.game.has_riddles() || self.game.ending.is_some() {
            return None;
        }
        self.game.riddle_reading(wording)
    }

    fn act_on(&mut self, reading: Reading) -> Attempt {
        let answer = match reading {
            Reading::Solves(riddle, tool) => {
                if let Some(tool) = tool.filter(|&tool| !self.game.pack.holds(tool)) {
                    self.game.take(tool, self.host)?;
                }
                self.game.solve(riddle, tool, self.host);
                self.game.memory.again = None;
                return Ok(());
            }
            Reading::Lacks(riddle) => riddle.lacking.clone(),
            Reading::Misses(answer) => answer.to_owned(),
            Reading::Warm(tool) => warm(tool),
            Reading::Spurned(riddle, thing) => spurned(riddle, thing),
        };
        Err(Balk::Free(answer))
    }
}
