use super::*;
use crate::rules::castle::Castle;

fn castles() -> impl Iterator<Item = Castle> {
    (0..60).map(|seed| stocked(seed).castle)
}

fn count(castle: &Castle, letter: u8) -> usize {
    castle.rooms.values().iter().filter(|room| room.letter() == letter).count()
}

#[test]
fn every_castle_has_the_same_totals() {
    let letters = *b".EUDPCGFWSOBMVT";
    for castle in castles() {
        let totals = letters.map(|letter| count(&castle, letter));
        assert_eq!(totals, [161, 1, 14, 14, 24, 24, 24, 24, 25, 24, 24, 24, 97, 24, 8]);
    }
}

#[test]
fn every_level_has_one_of_each_monster_and_three_of_each_fitting() {
    for (castle, level) in castles().flat_map(|castle| (1..=8).map(move |z| (castle.clone(), z))) {
        let ordinary =
            Place::on_level(level).filter(|&at| at != castle.runestaff && at != castle.orb);
        let rooms: Vec<_> = ordinary.map(|place| castle.rooms[place]).collect();
        let number = |kind| rooms.iter().filter(|&&room| room == kind).count();
        assert!(Creature::MONSTERS.iter().all(|&monster| number(Room::Creature(monster)) == 1));
        assert_eq!(Room::FITTINGS.map(number), [3; 9]);
        assert_eq!(number(Room::StairsDown), if level < 8 { 2 } else { 0 });
    }
}

#[test]
fn stairs_down_always_stand_over_stairs_up() {
    for castle in castles() {
        for place in Place::all().filter(|&place| castle.rooms[place] == Room::StairsDown) {
            assert_eq!(castle.rooms[place.below()], Room::StairsUp);
        }
    }
}

#[test]
fn each_treasure_is_somewhere() {
    for castle in castles() {
        assert!(
            Treasure::ALL.iter().all(|&it| castle.rooms.values().contains(&Room::Treasure(it)))
        );
    }
}

#[test]
fn the_secrets_hide_in_a_monster_a_warp_and_three_separate_empty_rooms() {
    for castle in castles() {
        let Castle { runestaff, orb, lethargy, leech, forgetfulness, .. } = castle;
        let secrets = [runestaff, orb, lethargy, leech, forgetfulness];
        assert_eq!(&secrets.map(|place| castle.rooms[place].letter()), b"MW...");
        assert!(lethargy != leech && leech != forgetfulness && forgetfulness != lethargy);
    }
}

#[test]
fn the_secrets_turn_up_on_every_level_and_in_every_kind_of_monster() {
    let castles: Vec<_> = (0..200).map(|seed| stocked(seed).castle).collect();
    for level in 1..=8 {
        assert!(castles.iter().any(|castle| castle.orb.level() == level));
        assert!(castles.iter().any(|castle| castle.runestaff.level() == level));
    }
    for &monster in Creature::MONSTERS {
        assert!(castles.iter().any(|it| it.rooms[it.runestaff] == Room::Creature(monster)));
    }
}

/// Dice that show these numbers, and then fair ones.
struct Rigged(VecDeque<u32>, diskette_shared::Dice);

impl Fate for Rigged {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0.pop_front().map_or_else(|| self.1.roll(sides), |number| number.min(sides))
    }

    fn flourish(&mut self, sides: u32) -> u32 {
        sides
    }

    fn hear(&mut self, _: News) {}
}

#[test]
fn a_castle_with_a_bottomless_sinkhole_is_stocked_again() {
    let mut castle = Table::new().game.castle;
    (1..8).for_each(|level| castle.rooms[at(2, 2, level)] = Room::Sinkhole);
    assert!(!castle.has_endless_fall());
    castle.rooms[at(2, 2, 8)] = Room::Sinkhole;
    assert!(castle.has_endless_fall());

    // Everything takes the first vacant room, but each level's sinkholes take the last.
    let level = (0..39).map(|thing| if (27..30).contains(&thing) { 64 } else { 1 });
    let rolls = [1; 14].into_iter().chain(level.cycle().take(8 * 39)).collect();
    let castle = Castle::stock(&mut Rigged(rolls, diskette_shared::Dice::new(1)));
    assert!(!castle.has_endless_fall());
}

#[test]
fn the_player_starts_at_the_entrance_and_knows_nothing_else() {
    let game = stocked(3);
    assert_eq!((game.at, game.room()), (at(1, 4, 1), Room::Entrance));
    let known: Vec<_> = Place::all().filter(|&place| game.sight(place) != Sight::Unknown).collect();
    assert_eq!(known, [at(1, 4, 1)]);
}

#[test]
fn a_revealed_map_has_every_letter_and_cannot_fade() {
    let mut game = WizardsCastle::new(true, &mut Narrator(&mut Host::detached(3)));
    assert!(!game.chart.forget(game.castle.runestaff));
    assert!(Place::all().all(|at| game.sight(at).letter() == game.castle.rooms[at].letter()));
    assert_eq!(game.sight(game.castle.runestaff), Sight::SomeMonster);
}
