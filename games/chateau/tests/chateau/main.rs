//! Plays the chateau from outside, as the launcher does.
#![cfg(test)]

mod explorer;
mod fights;
mod hardship;
mod hostile;
mod journeys;
mod layers;
mod phrases;
mod riddles;
mod rules;
mod screen;
mod search;
mod table;
mod typed;

use diskette_chateau::Chateau;
use diskette_shared::kit::{self, Failure, Kit};

#[test]
fn passes_the_kit() {
    kit::check::<Chateau>();
}

#[test]
fn passes_the_kit_with_each_option() -> Result<(), Failure> {
    Kit::<Chateau>::new().seeds(2).set("castle", "shuffled").run()?;
    Kit::<Chateau>::new().seeds(1).set("rules", "gentle").moves(15).run()?;
    Kit::<Chateau>::new().seeds(1).set("rules", "riddles").moves(60).run()?;
    Kit::<Chateau>::new().seeds(2).set("rules", "1983").run()
}
