//! Starting, keys, rest and play.

use std::{
    fs,
    io::BufReader,
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;

use crate::{
    compare::{CASTLE, GAMES, UNDO, compare, playing, pressing, starting},
    probe::{FLOOR_FRAME, OUR_FRAME, Probe},
    sizes,
    support::Sandbox,
};

pub fn start(floor: &Path) {
    let empty = Sandbox::new();
    let full = sizes::home_with_saves(10_000);
    sizes::add_a_year_of_records(&full);
    let mut subjects = vec![
        starting("the floor", &empty, floor, "", FLOOR_FRAME),
        starting("Diskette", &empty, &empty.program, "", OUR_FRAME),
        starting("with 10,000 saves and a year of records", &full, &full.program, "", OUR_FRAME),
    ];
    let rival = Path::new("/usr/games/nbnbsdgames");
    if rival.exists() {
        // It asks for the player's name before it lists the games, so that page is the one timed.
        subjects.push(starting("nbsdgames, to its first page", &empty, rival, "", "Enter a name"));
    }
    compare("Start to a drawn menu", subjects);
}

pub fn keys(floor: &Path) {
    let home = Sandbox::new();
    let mut chateau = playing(&home, "chateau --seed 1");
    chateau.settle(Duration::from_millis(300));
    chateau.send("down");
    compare(
        "Key to screen, autosave on (each game's key makes a move)",
        vec![
            pressing("the floor", Probe::start(&home, floor, ""), FLOOR_FRAME, &["j", "k"], &[]),
            pressing("the menu", Probe::start(&home, &home.program, ""), OUR_FRAME, &["j"], &[]),
            pressing(
                "Chateau Gaillard: Enter on \"down\"",
                chateau,
                OUR_FRAME,
                &["\r"],
                &[UNDO, "down"],
            ),
            pressing(
                "Wizard's Castle: a step",
                playing(&home, CASTLE),
                OUR_FRAME,
                &["\x1b[C"],
                &[UNDO],
            ),
            pressing(
                "WORDPLAY: a spin",
                playing(&home, "wordplay --seed 1 --set players=Ann --set timer=off"),
                OUR_FRAME,
                &[" "],
                &[UNDO],
            ),
            pressing(
                "Rune-Caster: a throw",
                playing(&home, "runes --seed 1"),
                OUR_FRAME,
                &[" "],
                &[UNDO],
            ),
        ],
    );
}

pub fn rest() {
    println!("\nAt rest for 3 s, after 40 moves");
    let home = Sandbox::new();
    let games = GAMES.map(|game| {
        let mut talk = home.talk(&format!("{game} --seed 1"));
        talk.wander(1, 40);
        talk.end();
        (game, playing(&home, game))
    });
    for (name, probe) in
        [("the menu", Probe::start(&home, &home.program, ""))].into_iter().chain(games)
    {
        probe.settle(Duration::from_secs(1));
        let before = probe.wake_ups();
        sleep(Duration::from_secs(3));
        let (wake_ups, bytes) = (probe.wake_ups() - before, probe.drain().len());
        println!("  {name:16} {wake_ups} wake-ups, {bytes} bytes, {}", probe.memory());
    }
}

pub fn stream() {
    const MOVES: usize = 30_000;
    // A real game's moves, with each death undone, so that the stream has walks, fights and trades.
    let home = Sandbox::new();
    let (mut talk, mut dice, mut script) =
        (home.talk(&format!("{CASTLE} --no-save")), diskette::Dice::new(1), Vec::new());
    while script.len() < MOVES {
        let choices = talk.last["choices"].as_array().unwrap().iter().filter_map(Value::as_str);
        let is_a_journey = |choice: &str| choice == "explore" || choice.starts_with("go to");
        let steps: Vec<_> = choices.filter(|choice| !is_a_journey(choice)).collect();
        let line = match dice.pick(&steps) {
            Some(&step) if talk.last["outcome"].is_null() => step.to_owned(),
            _ => "/undo 200".to_owned(),
        };
        talk.say(&line);
        script.push(line);
    }
    talk.end();
    let undos = script.iter().filter(|line| line.starts_with('/')).count();
    let input = home.folder().join("moves.txt");
    fs::write(&input, script.join("\n")).unwrap();

    let mut rates = [(); 7].map(|()| {
        let (home, started) = (Sandbox::new(), Instant::now());
        let mut child = home
            .command(&format!("play {CASTLE} --json"))
            .stdin(fs::File::open(&input).unwrap())
            .spawn()
            .unwrap();
        let mut answers = BufReader::with_capacity(1 << 16, child.stdout.take().unwrap());
        std::io::copy(&mut answers, &mut std::io::sink()).unwrap();
        assert!(child.wait().unwrap().success());
        (MOVES as f64 / started.elapsed().as_secs_f64()) as u32
    });
    rates.sort_unstable();
    let [slowest, _, _, median, _, _, fastest] = rates;
    println!("\nWizard's Castle through --json, autosave on ({MOVES} lines; {undos} undo a death)");
    println!("  {median} lines a second (from {slowest} to {fastest} in seven runs)");
}

/// Galahad in the first room, with the clock running.
fn riding(home: &Sandbox) -> Probe {
    home.play("galahad --seed 1", &["wait 1"]);
    let mut probe = playing(home, "galahad");
    probe.settle(Duration::from_millis(300));
    probe.send("p");
    sleep(Duration::from_secs(1));
    probe.drain();
    probe
}

pub fn still() {
    let home = Sandbox::new();
    let probe = riding(&home);
    let before = probe.bytes_saved();
    sleep(Duration::from_secs(60));
    let kilobytes = (probe.bytes_saved() - before) as f64 / 1000.0;
    println!("\nGalahad, standing still for a minute\n  {kilobytes:.1} KB written to files");
}

pub fn walk() {
    const SECONDS: u32 = 20;
    let home = Sandbox::new();
    let mut probe = riding(&home);
    let (used, woken) = (probe.processor_time(), probe.wake_ups());
    for key in ["\x1b[C", "\x1b[D"].into_iter().cycle().take(SECONDS as usize) {
        probe.send(key);
        sleep(Duration::from_secs(1));
    }
    let (output, seconds) = (probe.drain(), f64::from(SECONDS));
    let share = probe.processor_time().saturating_sub(used).as_secs_f64() / seconds * 100.0;
    let (wake_ups, frames) = (
        (probe.wake_ups() - woken) as f64 / seconds,
        String::from_utf8_lossy(&output).matches(OUR_FRAME).count() as f64 / seconds,
    );
    println!("\nGalahad, walking in a room at 80x24 for {SECONDS} s");
    println!("  {wake_ups:.0} wake-ups a second, of which {frames:.0} changed the picture");
    println!(
        "  {share:.2}% of a core, {:.1} KB/s, {}",
        output.len() as f64 / seconds / 1000.0,
        probe.memory()
    );
}
