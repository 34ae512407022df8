//! The measurements. Whatever is compared is sampled in turn, so that a busy moment hits all alike.

use std::{
    fs,
    io::BufReader,
    path::{Path, PathBuf},
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{
    probe::{FLOOR_FRAME, OUR_FRAME, Probe},
    support::Sandbox,
};

const GAMES: [&str; 5] = ["chateau", "wizards-castle", "wordplay", "runes", "galahad"];
const CASTLE: &str = "wizards-castle --seed 7 --set hero=quick";
const SAMPLES: usize = 101;
/// Time for a program to finish its frame and go back to sleep.
const BETWEEN_KEYS: Duration = Duration::from_millis(12);
const UNDO: &str = "\x1bOQ";

pub fn all() {
    let floor = build_floor();
    [&floor, Path::new(env!("CARGO_BIN_EXE_diskette"))].into_iter().for_each(forget_pages);
    let only =
        std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let measures: [(&str, &dyn Fn()); 6] = [
        ("start", &|| start(&floor)),
        ("keys", &|| keys(&floor)),
        ("age", &age),
        ("rest", &rest),
        ("stream", &stream),
        ("walk", &walk),
    ];
    measures.iter().filter(|(name, _)| name.contains(&only)).for_each(|(_, measure)| measure());
}

fn build_floor() -> PathBuf {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--profile", "bench", "--example", "floor"])
        .status();
    assert!(built.unwrap().success());
    Path::new(env!("CARGO_BIN_EXE_diskette")).with_file_name("examples/floor")
}

/// Drops a program from the page cache, so that it is read as an installed one is. Linux keeps a
/// file that has just been written in larger pieces, and counts a whole piece once any is used.
fn forget_pages(program: &Path) {
    let file = fs::File::open(program).unwrap();
    file.sync_all().unwrap();
    rustix::fs::fadvise(&file, 0, None, rustix::fs::Advice::DontNeed).unwrap();
}

type Subject<'a> = (&'a str, Box<dyn FnMut(usize) -> Duration + 'a>);

/// Prints the median of each subject, and its ratio to the first.
fn compare(heading: &str, mut subjects: Vec<Subject>) {
    let mut samples = vec![Vec::new(); subjects.len()];
    for round in 0..SAMPLES {
        for ((_, sample), samples) in subjects.iter_mut().zip(&mut samples) {
            samples.push(sample(round));
        }
    }
    let medians = samples
        .into_iter()
        .map(|mut samples| *samples.select_nth_unstable(SAMPLES / 2).1)
        .collect::<Vec<_>>();
    println!("\n{heading}");
    for ((name, _), median) in subjects.iter().zip(&medians) {
        println!(
            "  {name:44} {:7.3} ms  {:5.2}x",
            median.as_secs_f64() * 1000.0,
            median.div_duration_f64(medians[0])
        );
    }
}

fn starting<'a>(
    name: &'a str,
    home: &'a Sandbox,
    program: &'a Path,
    arguments: &'a str,
    drawn: &'a str,
) -> Subject<'a> {
    let sample = move |_| {
        let probe = Probe::start(home, program, arguments);
        probe.until(drawn) - probe.started
    };
    (name, Box::new(sample))
}

fn start(floor: &Path) {
    let (empty, full) = (Sandbox::new(), Sandbox::new());
    for game in GAMES {
        let mut talk = full.talk(&format!("{game} --seed 1"));
        talk.wander(1, 40);
        talk.end();
        let save = full.read(&format!("saves/{game}/game-1.json"));
        (2..=200).for_each(|slot| full.write(&format!("saves/{game}/game-{slot}.json"), &save));
    }
    let mut subjects = vec![
        starting("the floor", &empty, floor, "", FLOOR_FRAME),
        starting("Diskette", &empty, &empty.program, "", OUR_FRAME),
        starting("Diskette with 1,000 saves", &full, &full.program, "", OUR_FRAME),
    ];
    let rival = Path::new("/usr/games/nbnbsdgames");
    if rival.exists() {
        // It asks for the player's name before it lists the games, so that page is the one timed.
        subjects.push(starting("nbsdgames, to its first page", &empty, rival, "", "Enter a name"));
    }
    compare("Start to a drawn menu", subjects);
}

/// Times `keys` in rotation. Those in `between` are pressed after each, untimed, to set up the next.
fn pressing<'a>(
    name: &'a str,
    mut probe: Probe,
    frame: &'a str,
    keys: &'a [&str],
    between: &'a [&str],
) -> Subject<'a> {
    probe.settle(Duration::from_millis(300));
    let sample = move |round: usize| {
        let taken = probe.time_key(keys[round % keys.len()], frame);
        for keys in between {
            probe.settle(BETWEEN_KEYS);
            probe.send(keys);
        }
        probe.settle(BETWEEN_KEYS);
        taken
    };
    (name, Box::new(sample))
}

fn playing(home: &Sandbox, arguments: &str) -> Probe {
    Probe::start(home, &home.program, &format!("play {arguments}"))
}

fn keys(floor: &Path) {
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

fn age() {
    let (young, old) = (Sandbox::new(), Sandbox::new());
    for (home, moves) in [(&young, 100), (&old, 100_000)] {
        assert_eq!(home.run(&format!("play {CASTLE}"), "up\n".repeat(moves)).code, 0);
    }
    let resuming = |name, home| {
        starting(name, home, Path::new(env!("CARGO_BIN_EXE_diskette")), "play castle", OUR_FRAME)
    };
    let fresh = Sandbox::new();
    fresh.play(CASTLE, &[]);
    compare(
        "Resuming a game",
        vec![resuming("a fresh one", &fresh), resuming("100,000 moves old", &old)],
    );

    let undoing = |name, home| -> Subject {
        let sample = move |_| {
            let mut probe = playing(home, "castle");
            probe.settle(Duration::from_millis(20));
            let taken = probe.time_key(UNDO, OUR_FRAME);
            probe.time_key("\x1bOR", OUR_FRAME);
            probe.settle(Duration::from_millis(70));
            taken
        };
        (name, Box::new(sample))
    };
    compare(
        "The first undo after resuming (a frame is 16.7 ms)",
        vec![undoing("at move 100", &young), undoing("at move 100,000", &old)],
    );
    let moving =
        |name, home| pressing(name, playing(home, "castle"), OUR_FRAME, &["\x1b[C"], &[UNDO]);
    compare("A move", vec![moving("at move 100", &young), moving("at move 100,000", &old)]);
}

fn rest() {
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

fn stream() {
    const MOVES: usize = 100_000;
    // A real game's moves, with each death undone, so that the stream has walks, fights and trades.
    let home = Sandbox::new();
    let (mut talk, mut dice, mut script) =
        (home.talk(&format!("{CASTLE} --no-save")), diskette::Dice::new(1), Vec::new());
    while script.len() < MOVES {
        let choice =
            dice.pick(talk.last["choices"].as_array().unwrap()).and_then(|choice| choice.as_str());
        let line =
            choice.filter(|_| talk.last["outcome"].is_null()).unwrap_or("/undo 200").to_owned();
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

fn walk() {
    const SECONDS: u32 = 20;
    let home = Sandbox::new();
    home.play("galahad --seed 1", &["wait 1"]);
    let mut probe = playing(&home, "galahad");
    probe.settle(Duration::from_millis(300));
    probe.send("p");
    sleep(Duration::from_secs(1));
    probe.drain();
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
        "  {share:.1}% of a core, {:.1} KB/s, {}",
        output.len() as f64 / seconds / 1000.0,
        probe.memory()
    );
}
