//! A seed must give the same game in every version, so these numbers may never change.

use diskette_shared::{Dice, Host};

#[test]
fn ranges_and_the_shuffle_are_pinned() {
    let mut dice = Dice::new(1986);
    let mut pack = [1, 2, 3, 4, 5, 6, 7, 8];
    let drawn = (dice.any(), dice.roll(1000), dice.below(1000), dice.between(-500..=500));
    dice.shuffle(&mut pack);
    assert_eq!((drawn, pack), ((2130054816492540737, 463, 985, 37), [1, 3, 4, 8, 7, 5, 6, 2]));
}

#[test]
fn named_streams_are_pinned_and_do_not_disturb_each_other() {
    let (mut quiet, mut busy) = (Host::detached(u64::MAX), Host::detached(u64::MAX));
    let flavour = busy.dice("flavour").any();
    assert_eq!(
        [quiet.dice("fight").any(), busy.dice("fight").any(), flavour],
        [5056306073540816983, 5056306073540816983, 248749387654654116]
    );
}

#[test]
fn every_order_of_a_shuffle_is_as_likely_as_the_next() {
    let (mut dice, mut seen) = (Dice::new(1), std::collections::BTreeMap::new());
    for _ in 0..24_000 {
        let mut pack = [0, 1, 2, 3];
        dice.shuffle(&mut pack);
        *seen.entry(pack).or_insert(0) += 1;
    }
    assert!(seen.len() == 24 && seen.values().all(|times| (880..1120).contains(times)), "{seen:?}");
}

#[test]
fn nothing_to_choose_from_is_no_panic() {
    let mut dice = Dice::new(1);
    assert_eq!((dice.below(0), dice.pick::<u8>(&[]), dice.between(5..=5)), (0, None, 5));
}
