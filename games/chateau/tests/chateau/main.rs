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
use diskette_shared::{
    Game,
    kit::{self, Failure, Kit},
};

#[test]
fn passes_the_kit() {
    kit::check::<Chateau>();
}

#[test]
fn passes_the_thorough_kit_in_every_mode_and_the_kit_under_the_rules_of_1983() -> Result<(), Failure>
{
    for mode in Chateau::INFO.get_modes() {
        Kit::<Chateau>::new().mode(mode).seeds(1).run_thoroughly()?;
    }
    Kit::<Chateau>::new().seeds(2).set("rules", "1983").run()
}
