//! Checks of all that a reading can say.

use std::collections::BTreeSet;

use diskette_shared::Dice;

use super::{
    Reading, choose_words, lines,
    phrases::{self, FIRST, TELLINGS},
};
use crate::rules::{Cast, Lie, Rune, Square, Stone, Subject, Wording};

/// A stone for each of the 64 meanings.
fn meanings() -> Vec<Stone> {
    let stone = |rune, lie| {
        let angle = match lie {
            Lie::Upright => 0,
            Lie::Sideways => 90,
            Lie::Reversed => 180,
        };
        Stone { rune, square: Square::CENTRE, angle, face_up: true }
    };
    Rune::all().flat_map(|rune| rune.meanings().map(move |(lie, _)| stone(rune, lie))).collect()
}

/// Casts of every kind and on every subject, with their words chosen.
fn casts(seeds: u64) -> impl Iterator<Item = Cast> {
    (0..seeds).map(|seed| {
        let dice = &mut Dice::new(seed);
        let mut cast = match seed % 7 {
            0 => Cast::draw(1, dice),
            1 => Cast::draw(3, dice),
            2 | 3 => Cast::for_the_norns(dice),
            _ => Cast::draw(9, dice),
        };
        let about = Subject::ALL.get(seed as usize % 6).copied();
        cast.wording = Some(Wording { about, ..Wording::default() });
        cast.wording = Some(Wording { about, steered: false, picks: choose_words(&cast, &[]) });
        cast
    })
}

fn every_sentence() -> impl Iterator<Item = &'static String> {
    TELLINGS.values().flat_map(|section| section.values().flatten())
}

#[test]
fn every_meaning_has_four_tellings_or_more_and_speaks_to_every_subject_and_neighbour() {
    for stone in meanings() {
        let section = phrases::section_of(stone);
        let tellings = phrases::tellings(stone);
        assert!(tellings.len() >= 4, "{section}");
        assert_eq!(tellings.len(), 1 + phrases::ways(&section, "tellings").len(), "{section}");
        for subject in Subject::ALL {
            assert!(phrases::ways(&section, subject.id()).len() >= 2, "{section} {subject}");
        }
        assert_eq!(phrases::ways(&section, "gist").len(), 2, "{section}");
        let beside = phrases::ways(&section, "beside");
        assert_eq!(beside.len(), 3, "{section}");
        for sentence in beside {
            assert_eq!(sentence.matches(&stone.rune.lore().title).count(), 1, "{sentence}");
        }
    }
}

#[test]
fn no_sentence_is_written_twice_and_no_two_tellings_open_alike() {
    let mut seen = BTreeSet::new();
    for sentence in every_sentence().chain(FIRST.values().flat_map(|it| it.values().flatten())) {
        assert!(seen.insert(sentence), "{sentence}");
    }
    let mut openings = BTreeSet::new();
    let mut refrains = BTreeSet::new();
    for telling in meanings().into_iter().flat_map(phrases::tellings) {
        let opening: Vec<_> = telling.sense.split(' ').take(5).collect();
        assert!(openings.insert(opening), "{}", telling.sense);
        assert!(refrains.insert(telling.refrain), "{}", telling.refrain);
        // The closing list has this much room for one.
        assert!(telling.refrain.len() <= 35, "{}", telling.refrain);
    }
}

/// A rune that is named by accident would seem to give a hidden stone away.
#[test]
fn no_sentence_names_a_rune_but_its_own() {
    for (section, lists) in TELLINGS.iter() {
        let others = Rune::all().filter(|rune| !section.starts_with(&rune.lore().id));
        for title in others.map(|rune| &rune.lore().title) {
            for sentence in lists.values().flatten() {
                assert!(!sentence.contains(title), "{title}: {sentence}");
            }
        }
    }
}

#[test]
fn nothing_foretells_death_or_illness_or_advises_on_health_law_or_money() {
    let banned = "die dies dead death grave sick ill illness fever wound doctor healer heal cure \
                  medicine pregnant recover law lawyer court sue contract divorce money silver \
                  invest loan borrowing debt wage wages buy sell rich profit bet resign quit";
    let banned: Vec<_> = banned.split(' ').collect();
    let first = [include_str!("../../data/runes.toml"), include_str!("../../data/phrases.toml")];
    for text in every_sentence().map(String::as_str).chain(first) {
        for word in text.to_lowercase().split(|c: char| !c.is_alphabetic()) {
            assert!(!banned.contains(&word), "{word}");
        }
    }
}

#[test]
fn every_blank_is_filled_and_a_reading_hardly_ever_says_a_thing_twice() {
    let mut repeating = 0;
    for cast in casts(700) {
        let words = lines::whole(&cast, None);
        assert!(!words.contains(['{', '}', '|']) && !words.contains("  "), "{words}");
        assert!(!words.contains(" .") && !words.contains(" ,"), "{words}");
        let passages = Reading::of(&cast).passages;
        let said: Vec<_> =
            passages.iter().flat_map(|it| [&it.remark, &it.company]).flatten().collect();
        repeating += usize::from(said.iter().collect::<BTreeSet<_>>().len() < said.len());
    }
    assert_eq!(repeating, 0);
}

#[test]
fn a_pair_is_told_when_its_later_stone_is_read_and_no_other_rune_is_named() {
    for cast in casts(400).filter(|cast| cast.spread.is_scattered()) {
        let passages = Reading::of(&cast).passages;
        for (place, passage) in passages.iter().enumerate() {
            let company = passage.company.as_deref().unwrap_or_default();
            for (other_place, other) in passages.iter().enumerate().filter(|it| it.0 != place) {
                let touches = other.stone.square.shares_a_side_with(passage.stone.square);
                let is_named = company.contains(&other.stone.rune.lore().title);
                assert_eq!(is_named, other_place < place && touches, "{company}");
            }
        }
    }
}

#[test]
fn every_list_that_the_norns_may_need_is_there() {
    let omens = ["fair", "doubtful", "hard"];
    for one in omens {
        for section in ["was", "is", "shall_be"] {
            for face in ["up", "down"] {
                assert!(!phrases::ways(section, &format!("{one}_{face}")).is_empty());
            }
        }
        for subject in Subject::ALL {
            assert!(!phrases::ways(&format!("past_{}", subject.id()), one).is_empty());
        }
        for two in omens {
            assert!(!phrases::ways("again", &format!("{one}_{two}")).is_empty());
            for three in omens {
                assert!(!phrases::ways("shape", &format!("{one}_{two}_{three}")).is_empty());
            }
        }
    }
}

/// Journals keep only their picks, so a change that fails this would reword them.
#[test]
fn the_words_that_a_cast_has_picked_never_change() {
    use std::hash::Hasher;

    let mut hasher = fnv::FnvHasher::default();
    for cast in casts(700) {
        let Reading { passages, closing, parting } = Reading::of(&cast);
        for passage in passages {
            hasher.write(passage.preface.as_deref().unwrap_or_default().as_bytes());
            hasher.write(passage.meaning.as_bytes());
            hasher.write(passage.afterword().as_bytes());
        }
        hasher.write((closing + &parting).as_bytes());
    }
    assert_eq!(hasher.finish(), 0xc4bc9e8092729217);
}
