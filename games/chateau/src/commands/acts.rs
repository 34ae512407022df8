//! What kind of command each act is, and which function carries it out.

use super::Errand;
use crate::{
    parser::{Act, Sentence},
    rules::{Attempt, Balk},
    words::{reply::Parting, slip},
};

/// When a command can be given, and what it can cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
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
    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Examine | Self::Under | Self::Hint | Self::Verbose | Self::Brief => Kind::Study,
            Self::Look
            | Self::Peer
            | Self::Sense
            | Self::Exits
            | Self::Inventory
            | Self::Attributes
            | Self::Score
            | Self::Map
            | Self::Help
            | Self::Riddles
            | Self::Pronouns
            | Self::Aside
            | Self::Oops
            | Self::Again => Kind::Glance,
            Self::Yes
            | Self::No
            | Self::Resign
            | Self::Restart
            | Self::Undo
            | Self::Redo
            | Self::Save
            | Self::Restore
            | Self::Quit => Kind::Session,
            _ => Kind::Deed,
        }
    }
}

impl Errand<'_> {
    pub(super) fn perform(&mut self, sentence: Sentence) -> Attempt {
        let Sentence { act, verb, way, thing, other } = sentence;
        match act {
            Act::Walk => self.walk(way, thing),
            Act::Climb => self.climb(thing),
            Act::Visit => self.visit(verb, thing),
            Act::Back => self.back(),
            Act::Out => self.slip_away(verb, thing),
            Act::Leave => self.leave(verb, thing),
            Act::Wait => self.wait(thing),
            Act::Take => self.take_from(thing, other),
            Act::Drop => self.put_down(thing, other, Parting::Drop),
            Act::Stow => self.stow(thing),
            Act::Swap => self.swap(thing, other),
            Act::Throw => self.put_down(thing, other, Parting::Throw),
            Act::Break => self.put_down(thing, other, Parting::Break),
            Act::Unlock => self.unlock(thing, other),
            Act::Open => self.open(thing, other),
            Act::Search => self.search(thing),
            Act::Read => self.read(thing),
            Act::Drink => self.drink(thing),
            Act::Use => self.employ(verb, thing, other),
            Act::Attack => self.attack(thing, other),
            Act::Pay => self.pay(thing, other),
            Act::Talk => self.talk(thing, other),
            Act::Show => self.show(thing),
            Act::Say => self.say(verb, thing),
            Act::Meddle => self.shrug(verb, &[thing, other]),
            Act::Caper => self.caper(verb, thing),
            Act::Examine => self.examine(thing),
            Act::Under => self.look_under(thing),
            Act::Peer => self.peer(way),
            Act::Sense => self.sense(thing),
            Act::Map => self.map(),
            Act::Hint => self.hint(thing),
            Act::Aside => {
                self.aside(verb);
                Ok(())
            }
            Act::Verbose | Act::Brief => {
                self.set_verbose(act == Act::Verbose);
                Ok(())
            }
            Act::Oops => Err(Balk::Free(slip::OOPS.into())),
            Act::Look
            | Act::Exits
            | Act::Inventory
            | Act::Attributes
            | Act::Score
            | Act::Help
            | Act::Riddles
            | Act::Pronouns => {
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
