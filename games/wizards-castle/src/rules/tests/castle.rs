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
            Shape::FULL.level(level).filter(|&at| at != castle.runestaff && at != castle.orb);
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
        for place in Shape::FULL.places().filter(|&place| castle.rooms[place] == Room::StairsDown) {
            assert_eq!(castle.rooms[Shape::FULL.below(place)], Room::StairsUp);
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
    assert!(!castle.has_endless_fall(Shape::FULL));
    castle.rooms[at(2, 2, 8)] = Room::Sinkhole;
    assert!(castle.has_endless_fall(Shape::FULL));

    // Everything takes the first vacant room, but each level's sinkholes take the last.
    let level = (0..39).map(|thing| if (27..30).contains(&thing) { 64 } else { 1 });
    let rolls = [1; 14].into_iter().chain(level.cycle().take(8 * 39)).collect();
    let castle = Castle::stock(Plan::Classic, &mut Rigged(rolls, diskette_shared::Dice::new(1)));
    assert!(!castle.has_endless_fall(Shape::FULL));
}

#[test]
fn the_player_starts_at_the_entrance_and_knows_nothing_else() {
    let game = stocked(3);
    assert_eq!((game.at, game.room()), (at(1, 4, 1), Room::Entrance));
    let known: Vec<_> =
        Shape::FULL.places().filter(|&place| game.sight(place) != Sight::Unknown).collect();
    assert_eq!(known, [at(1, 4, 1)]);
}

#[test]
fn a_revealed_map_has_every_letter_and_cannot_fade() {
    let mut game =
        WizardsCastle::new(Plan::Classic, true, &mut Narrator::new(&mut Host::detached(3)));
    assert!(!game.chart.forget(game.castle.runestaff));
    assert!(
        Shape::FULL.places().all(|at| game.sight(at).letter() == game.castle.rooms[at].letter())
    );
    assert_eq!(game.sight(game.castle.runestaff), Sight::SomeMonster);
}

fn graded(plan: Plan) -> impl Iterator<Item = Castle> {
    (0..40).map(move |seed| Castle::stock(plan, &mut Narrator::new(&mut Host::detached(seed))))
}

#[test]
fn the_small_and_the_deep_castle_have_everything_and_hide_the_relics_where_they_say() {
    for plan in [Plan::Small, Plan::Deep] {
        for castle in graded(plan) {
            let rooms: Vec<_> = plan.shape().places().map(|place| castle.rooms[place]).collect();
            assert!(Room::all().all(|room| rooms.contains(&room)));
            assert_eq!([castle.runestaff, castle.orb].map(|at| castle.rooms[at].letter()), *b"MW");
            assert!(plan.runestaff_levels().contains(&castle.runestaff.level()));
            assert!(plan.orb_levels().contains(&castle.orb.level()));
        }
    }
}

#[test]
fn a_room_walled_in_by_warps_and_sinkholes_is_noticed() {
    let mut castle = Table::new().game.castle;
    for way in [Direction::South, Direction::East, Direction::West] {
        assert!(castle.is_walkable(Shape::FULL));
        castle.rooms[Shape::FULL.step(at(3, 3, 2), way)] = Room::Warp;
    }
    castle.rooms[at(2, 3, 2)] = Room::Sinkhole;
    assert!(!castle.is_walkable(Shape::FULL));
}

#[test]
fn the_small_castle_wraps_at_its_own_edges() {
    let mut table = Table::new();
    table.game.plan = Plan::Small;
    table.game.at = at(6, 6, 3);
    table.put(at(1, 1, 3), Room::Sinkhole);
    table.hero().relic = Some(Relic::Runestaff);
    table.say("south, east");
    assert_eq!(table.game.at, at(1, 1, 1));
    for line in ["teleport 7 1 1", "teleport 1 1 4", "mark 1 7 1", "go to 1 1 8"] {
        assert_eq!(table.objection(line), Objection::Outside, "{line}");
    }
}
