use super::*;
use crate::rules::{Misread, Query};

#[track_caller]
fn assert_short_for(phase: Phase, pairs: &str) {
    for (short, long) in pairs.split(", ").filter_map(|pair| pair.split_once('=')) {
        let read = Utterance::read(short, phase);
        assert!(read.is_ok(), "\"{short}\" is not understood");
        assert_eq!(read, Utterance::read(long, phase), "{short}");
    }
}

#[test]
fn the_originals_abbreviations_work_in_either_case() {
    let walking = "n=north, S=south, e=east, W=west, u=up, d=down, DR=drink, m=map, f=flare, \
        L e=lamp east, o=open, g=gaze, T 1,2,3=teleport 1 2 3, h=help";
    assert_short_for(Phase::Exploring, walking);
}

#[test]
fn a_letter_means_what_the_question_makes_it_mean() {
    let fighting = Table::fighting(Creature::Orc).game.phase;
    assert_short_for(fighting, "a=attack, r=retreat, b=bribe, c w=cast web, c d=deathspell");
    assert_short_for(Phase::Retreating(Creature::Orc), "n=north");
    assert_short_for(Phase::Meeting, "t=trade, a=attack, i=ignore");
    assert_short_for(Phase::Gate(Question::Race), "h=hobbit, e=elf, m=human, d=dwarf");
    assert_short_for(Phase::Gate(Question::Sex), "m=male, f=female");
    assert_short_for(Phase::Gate(Question::Armour), "p=plate, c=chainmail, l=leather, n=none");
    assert_short_for(Phase::Trading(Offer::Weapon), "s=sword, m=mace, d=dagger, n=none");
    assert_short_for(Phase::Trading(Offer::Lamp), "y=yes, n=no, buy=yes");
}

#[test]
fn numbers_must_be_whole_and_places_inside_the_castle() {
    let read = |line| Utterance::read(line, Phase::Exploring);
    for line in ["", "1.5", "-1", "two"] {
        assert_eq!(read(line), Err(Misread::Unknown), "{line}");
    }
    for line in ["teleport 0 1 1", "teleport 1 9 1", "teleport 1 1", "teleport 1 1 257"] {
        assert_eq!(read(line), Err(Misread::Destination), "{line}");
    }
    assert_eq!(read("lamp up"), Err(Misread::Direction));
    assert_eq!(read("map 9"), Err(Misread::Level));
    assert_eq!(read("map 8"), Ok(Utterance::Query(Query::Map(Some(8)))));
}

#[test]
fn a_journey_can_be_asked_for_in_several_ways() {
    let journeys = "x=explore, go vendor=go to vendor, go down=down, lamp round=lamp all, go home=go to entrance, goto exit=go to entrance, \
        walk to the nearest vendor=go to vendor, go to stairs=go to stairs down, \
        go to (3,5) 2=go to 3 5 2, go to Opal Eye=go to opal eye, route to vendor=route vendor";
    assert_short_for(Phase::Exploring, journeys);
    for line in ["go to", "go to bed", "go to 1 2", "go to 9 1 1"] {
        assert_eq!(Utterance::read(line, Phase::Exploring), Err(Misread::Goal), "{line}");
    }
}
