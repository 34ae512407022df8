//! Checks that the data files hang together.

use std::collections::BTreeSet;

use diskette_shared::{Dice, Game, Host, Setup};

use crate::{
    castle::Plan,
    parser::{Act, GRAMMAR, words_of},
    state::Chateau,
    words::reply,
    world::{Creature, Direction, Riddle, Room, SETTING, STORY, Thing},
};

/// A game with the player set down in an otherwise empty room.
fn standing_in(room: Room) -> Chateau {
    let mut game = Chateau::start(&Setup::new(1), &mut Host::detached(1)).unwrap();
    game.lairs.clear();
    game.lying.clear();
    game.room = room;
    game
}

fn examine(game: &Chateau, word: &str) -> Option<String> {
    let mut host = Host::detached(1);
    game.clone().play(&format!("examine {word}"), &mut host).ok()?;
    Some(host.said()[0].text().to_owned())
}

#[test]
fn everything_is_there_and_numbered_as_in_the_book() {
    assert!(Room::all().map(|room| room.number).eq(1..=44));
    assert!(Thing::of_1983().map(|thing| thing.number).eq(1..=20));
    assert!(Creature::all().map(|creature| creature.number).eq(1..=20));
    let values: Vec<_> = Thing::of_1983().map(|thing| thing.value).collect();
    assert_eq!(values[7..16], [99, 247, 166, 462, 195, 231, 162, 27, 141]);
    assert_eq!(values.iter().sum::<u32>(), 1730);
    assert!(Thing::all().take(7).all(|weapon| weapon.rank() == weapon.number));
    assert_eq!((STORY.walls.len(), STORY.weakening.len(), STORY.hints.len()), (6, 6, 14));
}

#[test]
fn a_room_takes_two_to_four_sentences_and_fewer_words_on_a_return() {
    for room in Room::all() {
        let sentences = room.text.matches(". ").count() + 1 + usize::from(room.clue.is_some());
        assert!((2..=4).contains(&sentences), "{}", room.name);
        assert!(room.brief.len() * 2 < room.text.len(), "{}", room.name);
        assert!(room.label.len() <= 8, "{}", room.name);
        assert_eq!(room.lock.is_some(), room.opened_by().is_some(), "{}", room.name);
    }
}

#[test]
fn only_the_traps_the_ladder_and_the_way_out_are_one_way() {
    let plan = Plan::of_1983();
    plan.check().unwrap();
    let passages = Room::all().flat_map(|room| plan.exits(room).map(move |exit| (room, exit)));
    let one_way =
        passages.filter(|&(room, (way, to))| plan.beyond(to, way.opposite()) != Some(room));
    let one_way: Vec<_> =
        one_way.map(|(room, (way, to))| format!("{} {way} {}", room.number, to.number)).collect();
    let expected =
        "2 south 29, 4 east 5, 6 west 30, 11 up 28, 18 east 31, 21 west 32, 27 down 17, 36 east 37";
    assert_eq!(one_way.join(", "), expected);
}

#[test]
fn in_any_castle_every_deadly_door_has_a_clue_that_points_at_it() {
    for seed in 0..20 {
        let plan =
            if seed == 0 { Plan::of_1983().clone() } else { Plan::shuffled(&mut Dice::new(seed)) };
        let mut game = standing_in(Room::start());
        game.shuffled = Some(plan.clone().into());
        for room in Room::all() {
            game.room = room;
            let clue = game.clue_told().unwrap_or_default();
            let named =
                Direction::ALL.into_iter().find(|way| clue.contains(way.name()) && way.is_level());
            assert_eq!(named, plan.deadly_door(room), "{}", room.name);
            assert!(room.doors.is_none_or(|doors| doors == plan.safe_doors(room).count()));
            let texts = room.passages().chain(room.scenery.values().map(String::as_str));
            assert!(texts.map(|text| game.oriented(text)).all(|text| !text.contains('{')));
        }
    }
}

#[test]
fn no_room_names_a_compass_point_that_a_shuffle_could_falsify() {
    for room in Room::all() {
        let texts = room.passages().chain(room.scenery.values().map(String::as_str));
        let words: BTreeSet<_> = texts.flat_map(words_of).map(str::to_lowercase).collect();
        assert!(
            Direction::CLOCKWISE.iter().all(|way| !words.contains(way.name())),
            "{}",
            room.name
        );
    }
}

/// A new word in a room must be given a description, or be listed as nothing that can be looked at.
#[test]
fn every_noun_that_a_room_mentions_has_a_description() {
    let not_things: BTreeSet<_> = words_of(include_str!("not_things.txt")).collect();
    let mut missing = BTreeSet::new();
    for room in Room::all() {
        let game = standing_in(room);
        let words = room.passages().flat_map(words_of).map(str::to_lowercase);
        let words =
            words.filter(|word| !not_things.contains(word.as_str()) && !GRAMMAR.is_filler(word));
        for word in words.collect::<BTreeSet<_>>() {
            if examine(&game, &word).is_none_or(|told| told == reply::NOTHING_MORE) {
                missing.insert(format!("{word}:{}", room.number));
            }
        }
    }
    assert!(missing.is_empty(), "{}", Vec::from_iter(missing).join(" "));
}

#[test]
fn every_object_and_creature_answers_to_each_of_its_names_with_a_look_of_its_own() {
    let mut looks = BTreeSet::new();
    let room = Room::keyed("round-cave").unwrap();
    for thing in Thing::all() {
        let mut game = standing_in(room);
        game.lying.insert(thing, room);
        for word in words_of(thing.key()).chain(words_of(&thing.also)) {
            assert!(examine(&game, word).unwrap().starts_with(&thing.text), "{word}");
        }
        assert!(looks.insert(&thing.entry().text));
    }
    for creature in Creature::all() {
        let mut game = standing_in(room);
        game.lairs.insert(creature, room);
        for word in words_of(&creature.name).chain(words_of(&creature.also)).chain(["monster"]) {
            assert_eq!(examine(&game, word).as_ref(), Some(&creature.text), "{word}");
        }
        assert!(looks.insert(&creature.entry().text));
    }
}

#[test]
fn every_try_gets_its_own_answer_by_each_of_its_verbs_and_nouns() {
    let bare = || standing_in(Room::keyed("round-cave").unwrap());
    let mut scenes = vec![(bare(), &STORY.tries)];
    scenes.extend(Room::all().map(|room| (standing_in(room), &room.entry().tries)));
    for thing in Thing::all() {
        let mut game = bare();
        game.lying.insert(thing, game.room);
        scenes.push((game, &thing.entry().tries));
    }
    for creature in Creature::all() {
        let mut game = bare();
        game.lairs.insert(creature, game.room);
        scenes.push((game, &creature.entry().tries));
    }
    let mut unanswered = Vec::new();
    for (game, tries) in scenes {
        for (tried, answer) in &tries.0 {
            let (verbs, nouns) = tried.split_once(": ").unwrap_or((tried, ""));
            let lines = verbs
                .split(' ')
                .flat_map(|verb| nouns.split(' ').map(move |noun| format!("{verb} {noun}")));
            unanswered.extend(lines.filter(|line| {
                let refusal = game.clone().play(line, &mut Host::detached(1)).err();
                refusal.is_none_or(|why| why.to_string() != *answer)
            }));
        }
    }
    assert!(unanswered.is_empty(), "{unanswered:?}");
}

#[test]
fn every_verb_that_does_nothing_has_a_shrug() {
    for verb in [Act::Meddle, Act::Caper].into_iter().flat_map(|act| GRAMMAR.verbs_for(act)) {
        assert!(STORY.shrugs.answer(verb, &[]).is_some(), "{verb}");
    }
}

#[test]
fn the_riddles_cover_every_creature_and_each_object_has_one_source() {
    assert!(Riddle::all().map(|riddle| riddle.number).eq(1..=38));
    let creatures: BTreeSet<_> = Riddle::all().filter_map(|riddle| riddle.creature).collect();
    assert_eq!(creatures.len(), Creature::all().count());
    assert_eq!(SETTING.haunts.values().flatten().collect::<BTreeSet<_>>().len(), 19);
    let gifts = Riddle::all().flat_map(|riddle| &riddle.entry().gives);
    let sources: Vec<_> = gifts.chain(SETTING.lying.keys()).chain(&SETTING.hoard).collect();
    for thing in Thing::all() {
        let count = sources.iter().filter(|&&&source| source == thing).count();
        assert!(count == 1 || (count == 0 && thing.rank() > 0), "{}", thing.key());
    }
    // What one riddle uses up, no other may depend on.
    for riddle in Riddle::all() {
        let mut used_up = riddle.with.iter().filter(|_| !riddle.keeps).chain(&riddle.needs);
        let is_wanted_elsewhere = |&thing: &Thing| {
            Riddle::all().any(|other| other != riddle && other.wants().any(|each| each == thing))
        };
        assert!(!used_up.any(is_wanted_elsewhere), "{}", riddle.key());
    }
}

#[test]
fn every_riddle_has_all_its_words_and_only_verbs_and_objects_that_exist() {
    for riddle in Riddle::all() {
        let key = riddle.key();
        let [first_hint, second_hint] = &riddle.hints;
        let texts =
            [&riddle.clue, &riddle.solved, &riddle.spurns, &riddle.gossip, first_hint, second_hint];
        assert!(texts.iter().all(|text| !text.is_empty()) && !riddle.name().is_empty(), "{key}");
        assert_eq!(riddle.lacking.is_empty(), riddle.with.is_empty(), "{key}");
        assert_eq!(
            riddle.stops.is_empty(),
            riddle.creature.is_none() && riddle.bars.is_none(),
            "{key}"
        );
        assert!(!riddle.misses.is_empty(), "{key}");
        for pattern in riddle.ways.iter().chain(riddle.misses.keys()).chain(riddle.almost.keys()) {
            let (verbs, nouns) = pattern.split_once(": ").unwrap_or((pattern, ""));
            for name in verbs.split(' ') {
                let is_typed =
                    |verb: &str| GRAMMAR.covers(name, verb) && GRAMMAR.verb(verb) == Some(verb);
                assert!(name == "under" || GRAMMAR.verbs().any(is_typed), "{key}: {name}");
            }
            for thing in nouns.split(' ').filter_map(|noun| noun.strip_prefix('@')) {
                assert!(Thing::keyed(thing).is_some(), "{key}: {thing}");
            }
        }
    }
}
