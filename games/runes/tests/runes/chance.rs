//! The bag and the throw are fair.

use std::collections::{BTreeMap, BTreeSet};

use diskette_runes::RuneCaster;
use diskette_shared::{Game, Host, Setup, serde_json};

/// Pearson's statistic for values that should be equally common, of which there are `kinds`.
fn unevenness(values: impl Iterator<Item = String>, kinds: usize) -> f64 {
    let mut counts = BTreeMap::<_, f64>::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1.0);
    assert_eq!(counts.len(), kinds);
    let expected = counts.values().sum::<f64>() / kinds as f64;
    counts.values().map(|count| (count - expected).powi(2) / expected).sum()
}

struct Fall {
    rune: String,
    square: String,
    lie: String,
    face: String,
    angle: u64,
}

fn cast(seed: u64) -> Vec<Fall> {
    let host = &mut Host::detached(seed);
    let mut game = RuneCaster::start(&Setup::new(seed).set("stones", "9"), host).unwrap();
    game.play("throw all", host).unwrap();
    // The save names the runes that the player cannot see yet.
    let (saved, seen) = (serde_json::json!(game), serde_json::json!(game.observe()));
    let fall = |nth: usize| {
        let stone = &seen["stones"][nth];
        Fall {
            rune: saved["cast"]["stones"][nth]["rune"].as_str().unwrap().to_owned(),
            square: format!("{},{}", stone["row"], stone["column"]),
            lie: stone["lie"].as_str().unwrap().to_owned(),
            face: stone["face_up"].to_string(),
            angle: stone["angle"].as_u64().unwrap(),
        }
    };
    (0..9).map(fall).collect()
}

#[test]
fn ten_thousand_casts_repeat_nothing_and_favour_nothing() {
    let casts: Vec<_> = (0..10_000).map(cast).collect();
    for cast in &casts {
        assert_eq!(cast.iter().map(|fall| &fall.rune).collect::<BTreeSet<_>>().len(), 9);
        assert_eq!(cast.iter().map(|fall| &fall.square).collect::<BTreeSet<_>>().len(), 9);
    }
    let falls = || casts.iter().flatten();
    for Fall { angle, lie, .. } in falls() {
        let due = ["upright", "sideways", "reversed", "sideways"][(*angle as usize + 45) / 90 % 4];
        assert_eq!(lie, due, "{angle}");
    }
    let angles = |sideways| {
        let alike = falls().filter(move |fall| (fall.lie == "sideways") == sideways);
        alike.map(|fall| fall.angle.to_string())
    };
    // Fair dice pass each limit 999 times in 1,000.
    for (what, found, limit) in [
        ("runes", unevenness(falls().map(|it| it.rune.clone()), 25), 51.2),
        ("squares", unevenness(falls().map(|it| it.square.clone()), 25), 51.2),
        ("lies", unevenness(falls().map(|it| it.lie.clone()), 3), 13.8),
        ("faces", unevenness(falls().map(|it| it.face.clone()), 2), 10.8),
        ("lies with faces", unevenness(falls().map(|it| it.lie.clone() + &it.face), 6), 20.5),
        ("sideways angles", unevenness(angles(true), 180), 243.2),
        ("other angles", unevenness(angles(false), 180), 243.2),
    ] {
        println!("{what}: chi-squared {found:.1}, limit {limit}");
        assert!(found < limit, "{what}: {found}");
    }
}
