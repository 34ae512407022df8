//! Exploring, the lamp all round, and going to a room.

use super::*;
use crate::rules::{
    Goal, Mark,
    news::{Halt, Journey, Notice},
};

const TROLL: Room = Room::Creature(Creature::Troll);

fn with_lamp() -> Table {
    let mut table = Table::new();
    table.hero().lamp = true;
    table
}

fn unknown_rooms(table: &Table, level: u8) -> usize {
    Shape::FULL.level(level).filter(|&place| table.game.sight(place) == Sight::Unknown).count()
}

#[test]
fn the_lamp_all_round_takes_a_turn_for_each_room_that_was_not_known() {
    let mut table = with_lamp();
    table.say("lamp east, lamp all");
    assert_eq!((table.game.turn, unknown_rooms(&table, 4)), (14, 59));
    assert_eq!(table.objection("lamp all"), Objection::NothingToLight);
    assert_eq!(Table::new().objection("lamp all"), Objection::NoLamp);
}

#[test]
fn exploring_stops_beside_a_monster_and_then_goes_round_it() {
    let mut table = with_lamp();
    table.put(at(1, 4, 4), TROLL);
    let news = table.play("explore", &[]);
    assert_eq!(table.game.at, at(2, 4, 4));
    assert!(
        matches!(news.last(), Some(News::Journey(Journey::Lit(lit))) if lit[1] == Sight::Exactly(TROLL))
    );
    table.say("explore");
    assert_eq!((unknown_rooms(&table, 4), table.game.phase), (0, Phase::Exploring));
    assert_eq!(table.objection("explore"), Objection::Halted(Halt::Nowhere));
}

#[test]
fn exploring_picks_things_up_and_stops_only_for_the_first_pool_of_a_level() {
    let mut table = with_lamp();
    table.put(at(3, 4, 4), Room::Pool);
    table.put(at(1, 4, 4), Room::Pool);
    table.put(at(7, 7, 4), Room::Gold);
    table.say("explore");
    assert_eq!(table.game.at, at(4, 4, 4));
    table.play("explore", &[(10, 6)]);
    assert_eq!((unknown_rooms(&table, 4), table.hero().gold), (0, 6));
}

#[test]
fn exploring_asks_before_it_leaves_a_level() {
    let mut table = surveyed_level();
    table.hero().lamp = true;
    table.put(at(4, 6, 4), Room::StairsDown);
    table.put(at(4, 6, 5), Room::StairsUp);
    table.put(at(1, 1, 4), TROLL);
    let halt = Journey::Halted(Halt::Stairs { monsters: 1 });
    assert_eq!(table.play("explore", &[]).last(), Some(&halt.into()));
    assert_eq!(table.game.at, at(4, 6, 4));
    table.say("explore");
    assert_eq!((table.game.at.level(), unknown_rooms(&table, 5)), (5, 0));
}

#[test]
fn without_a_lamp_exploring_burns_flares_and_never_steps_into_the_dark() {
    let mut table = Table::new();
    table.hero().flares = 1;
    assert_eq!(table.play("explore", &[]).last(), Some(&Journey::Halted(Halt::Dark).into()));
    assert_eq!((table.hero().flares, unknown_rooms(&table, 4)), (0, 55));
    assert_eq!(table.objection("explore"), Objection::Halted(Halt::Dark));
    table.hero().blind = true;
    assert_eq!(table.objection("explore"), Objection::CannotSeeMap);
}

#[test]
fn exploring_stops_when_a_curse_first_shows() {
    let mut table = with_lamp();
    table.curse(Curse::Lethargy);
    table.say("explore");
    assert_eq!((table.game.at, table.game.turn), (at(4, 4, 4), 18));
}

/// The one-turn moves that a journey's news tells of.
fn turns_of(news: &[News], end: Place) -> Vec<Command> {
    let ways = |from| Direction::ALL.iter().map(move |&way| (way, Shape::FULL.step(from, way)));
    let way = |from, to| ways(from).find(|&(_, next)| next == to).map(|(way, _)| way);
    let legs: Vec<_> = (news.iter())
        .filter_map(|news| match *news {
            News::Journey(Journey::Left(from)) => Some((from, None)),
            News::Journey(Journey::Shone { from, into }) => Some((from, Some(into))),
            _ => None,
        })
        .chain([(end, None)])
        .collect();
    let turn = |pair: &[(Place, Option<Place>)]| match (pair[0], pair[1].0) {
        ((from, Some(into)), _) => Command::Lamp(way(from, into)),
        ((from, None), to) if to.level() > from.level() => Command::Down,
        ((from, None), to) => way(from, to).map_or(Command::Up, Command::Go),
    };
    legs.windows(2).map(turn).collect()
}

/// Passes everything on, and keeps the news.
struct Recorder<'a> {
    fate: &'a mut dyn Fate,
    heard: Vec<News>,
}

impl Fate for Recorder<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.fate.roll(sides)
    }

    fn flourish(&mut self, sides: u32) -> u32 {
        self.fate.flourish(sides)
    }

    fn hear(&mut self, news: News) {
        self.heard.push(news);
    }
}

#[test]
fn exploring_is_exactly_its_ordinary_turns_and_never_meets_harm() {
    let mut compared = 0;
    for seed in 0..10 {
        let (mut host, mut twin_host) = (Host::detached(seed), Host::detached(seed));
        let (fate, twin_fate) = (&mut Narrator::new(&mut host), &mut Narrator::new(&mut twin_host));
        let mut game = WizardsCastle::new(Plan::Classic, false, fate);
        let mut twin = WizardsCastle::new(Plan::Classic, false, twin_fate);
        game.obey(Command::Quick, fate).unwrap();
        twin.obey(Command::Quick, twin_fate).unwrap();
        // A lamp shone on a room that is forgotten in the same turn leaves no news to go by.
        game.castle.forgetfulness = game.castle.orb;
        twin.castle.forgetfulness = game.castle.orb;
        for _ in 0..30 {
            let mut recorder = Recorder { fate, heard: Vec::new() };
            if game.obey(Command::Explore, &mut recorder).is_err() {
                break;
            }
            for command in turns_of(&recorder.heard, game.at) {
                twin.obey(command, twin_fate).unwrap();
                if twin.phase == Phase::Meeting {
                    twin.obey(Command::Ignore, twin_fate).unwrap();
                }
                compared += 1;
            }
            assert_eq!(game, twin, "seed {seed}");
            assert_eq!((game.phase, game.hero.strength), (Phase::Exploring, 8));
        }
    }
    assert!(compared > 1000, "{compared}");
}

fn surveyed_level() -> Table {
    let mut table = Table::new();
    Shape::FULL.level(4).for_each(|place| table.game.chart.learn(place, Knowledge::Exact));
    table
}

#[test]
fn going_to_a_vendor_walks_there_and_is_greeted() {
    let mut table = surveyed_level();
    assert_eq!(table.objection("go to vendor"), Objection::NotOnMap(Goal::Room(Room::VENDOR)));
    table.put(at(4, 7, 4), Room::VENDOR);
    table.say("go to the vendor");
    assert_eq!((table.game.at, table.game.phase), (at(4, 7, 4), Phase::Meeting));
    table.say("go to 4 4 4");
    assert_eq!((table.game.at, table.game.turn), (at(4, 4, 4), 16));
    assert_eq!(table.objection("go to 4 4 4"), Objection::AlreadyThere);
    assert_eq!(table.objection("go home"), Objection::NoRoute);
}

#[test]
fn the_monster_to_go_to_is_the_mildest_that_is_not_marked() {
    let mut table = surveyed_level();
    table.put(at(4, 5, 4), TROLL);
    table.put(at(1, 4, 4), Room::Creature(Creature::Orc));
    table.put(at(6, 4, 4), Room::Creature(Creature::Kobold));
    table.game.chart.marks.insert(at(6, 4, 4), Mark::Danger);
    table.play("go to monster", &FIRST);
    assert_eq!(table.game.foe(), Some(Creature::Orc));
}

#[test]
fn a_way_that_is_barred_leads_into_the_monster_with_a_warning() {
    let mut table = Table::new();
    for (place, room) in [(at(4, 5, 4), TROLL), (at(4, 6, 4), Room::Pool)] {
        table.put(place, room);
        table.game.chart.learn(place, Knowledge::Exact);
    }
    let news = table.play("go to pool", &FIRST);
    assert_eq!(news[0], Journey::Barred(Sight::Exactly(TROLL)).into());
    assert!(crate::words::question(news[0]).is_some_and(|asked| asked.contains("a troll")));
    assert_eq!(table.game.foe(), Some(Creature::Troll));
}

#[test]
fn with_the_runestaff_each_warp_is_tried_once() {
    let mut table = surveyed_level();
    table.hero().relic = Some(Relic::Runestaff);
    table.put(at(1, 1, 4), Room::Warp);
    table.put(at(2, 2, 4), Room::Warp);
    table.game.castle.orb = at(2, 2, 4);
    table.play("go to warp", &[(8, 4); 3]);
    assert_eq!(table.game.mark_at(at(1, 1, 4)), Some(Mark::Cross));
    assert!(!table.choices().contains("teleport 1 1 4"));
    table.say("go to warp");
    assert_eq!(table.hero().relic, Some(Relic::Orb));
}

#[test]
fn a_step_or_a_teleport_crosses_off_a_warp_and_leaves_the_players_marks_alone() {
    for plan in [Plan::Classic, Plan::Deep] {
        for line in ["east", "teleport 4 5 8"] {
            let mut table = Table::new();
            table.game.plan = plan;
            table.game.at = at(4, 4, 8);
            table.hero().relic = Some(Relic::Runestaff);
            table.put(at(4, 5, 8), Room::Warp);
            let news = table.play(line, &[(8, 1); 3]);
            assert_eq!(table.game.mark_at(at(4, 5, 8)), Some(Mark::Cross));
            assert!(news.contains(&Notice::WarpTried(Mark::Cross).into()));
            assert!(table.game.chart.marks.is_empty());
            assert_eq!(table.objection("go to warp"), Objection::NotOnMap(Goal::Room(Room::Warp)));
            assert_eq!(table.objection("unmark 4 5 8"), Objection::NotMarked);
        }
    }
}

#[test]
fn a_warp_that_is_not_the_orb_stays_crossed_off_despite_a_star_or_a_lucky_landing() {
    let mut table = Table::beside(Room::Warp);
    table.say("mark 4 5 4 star");
    table.play("east", &[(8, 4); 3]);
    table.play("east", &[(8, 4), (8, 6), (8, 4)]);
    assert_eq!(table.game.chart.marks[&at(4, 5, 4)], Mark::Star);
    assert_eq!(table.game.mark_at(at(4, 5, 4)), Some(Mark::Cross));
    assert_eq!(table.objection("go to star"), Objection::NotOnMap(Goal::Star));
}

#[test]
fn exploring_does_not_stop_for_a_forgotten_warp_that_was_tried() {
    for is_tried in [false, true] {
        let mut table = with_lamp();
        table.hero().relic = Some(Relic::Runestaff);
        table.put(at(4, 5, 4), Room::Warp);
        if is_tried {
            table.game.chart.tried.insert(at(4, 5, 4), Mark::Cross);
        }
        table.say("explore");
        assert_eq!(table.game.turn > 14, is_tried);
    }
}

#[test]
fn the_orbs_star_can_be_gone_to_and_goes_with_the_orb() {
    let mut table = Table::beside(Room::Warp);
    table.game.castle.orb = at(4, 5, 4);
    table.hero().relic = Some(Relic::Runestaff);
    table.say("east, go to star");
    assert_eq!(table.hero().relic, Some(Relic::Orb));
    assert_eq!(table.game.mark_at(at(4, 5, 4)), None);
}

#[test]
fn a_warp_that_only_pushes_gets_a_star_whether_or_not_it_is_the_orb() {
    for (orb, rolls) in [(at(4, 5, 4), &[][..]), (at(7, 3, 7), &[(8, 4), (8, 6), (8, 4)])] {
        let mut table = Table::beside(Room::Warp);
        table.game.castle.orb = orb;
        table.play("east", rolls);
        assert_eq!(table.game.mark_at(at(4, 5, 4)), Some(Mark::Star));
    }
}
