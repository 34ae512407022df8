//! Disks that will not be written, copies that run at once, and `kill -9`.

use std::{
    fs,
    os::unix::{fs::PermissionsExt, process::CommandExt},
    thread,
    time::{Duration, Instant},
};

use diskette::Dice;

use crate::{
    CASTLE, QUICK,
    support::{Sandbox, Talk, eventually, finish},
};

/// Kills a game at a random moment, over and over. `counter` is a key of its state that each move
/// raises, and after each kill it must be no lower than it was `grace` before.
fn kill_repeatedly(
    start: &str,
    command: &str,
    counter: &str,
    grace: Duration,
    seed: u64,
    kills: u32,
) {
    let (home, mut dice) = (Sandbox::new(), Dice::new(seed));
    home.play(&format!("{start} --slot a"), &[command]);
    let resume = format!("{} --slot a", start.split(' ').next().unwrap());
    let mut owed = 0;
    for _ in 0..kills {
        let mut talk = home.talk(&resume);
        let kept = talk.last["state"][counter].as_u64().unwrap();
        assert!(
            kept >= owed,
            "{counter} {owed} was older than {grace:?}, but only {kept} was kept"
        );

        let (until, mut made) = (Instant::now() + grace * dice.roll(150) / 100, vec![]);
        while Instant::now() < until {
            made.push((talk.say(command)["state"][counter].as_u64().unwrap(), Instant::now()));
            thread::sleep(Duration::from_micros(dice.roll(20_000).into()));
        }
        let killed = Instant::now();
        talk.child.kill().unwrap();
        talk.child.wait().unwrap();
        owed =
            made.iter().rfind(|(_, when)| killed - *when > grace).map_or(kept, |(count, _)| *count);
    }
    home.ok(&format!("saves export {} a a.json", start.split(' ').next().unwrap()));
    assert!(!home.ok("replay a.json --check").contains("from move"), "no history was lost either");
}

#[test]
fn a_killed_game_always_opens_and_holds_all_but_its_last_moments() {
    thread::scope(|scope| {
        for seed in 0..5 {
            scope.spawn(move || {
                kill_repeatedly(QUICK, "up", "turn", Duration::from_millis(250), seed, 40)
            });
        }
        scope.spawn(|| {
            kill_repeatedly("galahad --seed 1", "wait 2", "ticks", Duration::from_secs(1), 1, 10)
        });
    });
}

#[test]
fn a_second_copy_cannot_open_the_same_slot_and_says_why() {
    let home = Sandbox::new();
    home.play(QUICK, &["up"]);
    let mut first = home.talk(CASTLE);
    for command in ["play castle", "play castle --slot game-1", "saves delete castle game-1"] {
        home.fails(command, 1, "open in another running copy");
    }
    first.child.kill().unwrap();
    first.child.wait().unwrap();
    home.ok("play castle --slot game-1");
}

#[test]
fn copies_that_run_at_once_lose_no_slot_no_record_and_nothing_on_the_shelf() {
    let home = &Sandbox::new();
    thread::scope(|scope| {
        for seed in 0..12 {
            scope.spawn(move || {
                home.play(QUICK, &["up", "north"]);
                home.play(
                    &format!("runes --seed {seed} --set stones=1"),
                    &[&format!("ask question-{seed}-"), "throw all", "next"],
                );
                home.ok(&format!("programs add P{seed} -- true"));
            });
        }
    });
    assert_eq!(home.json("saves").as_array().unwrap().len(), 24);
    assert_eq!(home.json("records")[1]["losses"], 12);
    assert_eq!(home.json("programs list").as_array().unwrap().len(), 12);
    let shelf: String = fs::read_dir(home.path("shelves/runes"))
        .unwrap()
        .map(|note| fs::read_to_string(note.unwrap().path()).unwrap())
        .collect();
    assert!((0..12).all(|seed| shelf.contains(&format!("question-{seed}-"))));
}

/// Plays while the disk fails, mends it, and expects everything to arrive with no further move.
fn plays_on_and_catches_up(home: &Sandbox, mut talk: Talk, mend: impl FnOnce(&Talk)) {
    let old = home.read("saves/wizards-castle/game-1.json");
    for _ in 0..60 {
        assert!(talk.say("up")["error"].is_null());
        thread::sleep(Duration::from_millis(25));
    }
    assert_eq!(home.read("saves/wizards-castle/game-1.json"), old);
    mend(&talk);
    eventually("saving again", || home.save(CASTLE, "game-1")["moves"] == 61);
    let said = talk.end();
    assert_eq!(said.matches("Cannot save").count(), 1, "{said}");
    assert_eq!(home.play(CASTLE, &["/undo 61"])[1]["state"]["turn"], 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_mentioned_once_and_costs_nothing() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let home = Sandbox::new();
    home.play(QUICK, &["up"]);
    // A limit on the size of files cuts writes off part-way, as a full disk does.
    let limit = |talk: &Talk, current| {
        prlimit(
            Some(Pid::from_child(&talk.child)),
            Resource::Fsize,
            Rlimit { current, maximum: None },
        )
        .unwrap();
    };
    let talk = home.talk(CASTLE);
    limit(&talk, Some(home.read("saves/wizards-castle/game-1.moves").len() as u64 / 2));
    plays_on_and_catches_up(&home, talk, |talk| limit(talk, None));
}

/// Root may write anywhere, so it runs the game as a user whom the system does not know.
fn as_a_stranger(home: &mut Sandbox, arguments: &str) -> std::process::Command {
    if !rustix::process::geteuid().is_root() {
        return home.command(arguments);
    }
    let reachable = home.folder().join("diskette");
    fs::copy(&home.program, &reachable).unwrap();
    fs::set_permissions(home.folder(), fs::Permissions::from_mode(0o755)).unwrap();
    home.program = reachable;
    // Another test's child may have inherited the copy while it was open for writing.
    eventually("the copy being runnable", || home.command("--version").output().is_ok());
    let mut command = home.command(arguments);
    command.uid(54_321);
    command
}

#[test]
fn a_read_only_home_is_mentioned_once_and_costs_nothing() {
    let mut home = Sandbox::new();
    home.play(QUICK, &["up"]);
    let talk = as_a_stranger(&mut home, "play castle --json");
    let chmod = |mode| {
        assert!(
            std::process::Command::new("chmod")
                .args(["-R", mode])
                .arg(home.path(""))
                .status()
                .unwrap()
                .success()
        )
    };
    chmod("a-w");
    plays_on_and_catches_up(&home, Talk::to(talk), |_| chmod("a+w"));
}

#[test]
fn with_no_home_at_all_the_game_is_played_and_undone_in_memory() {
    let mut home = Sandbox::new();
    let mut command = as_a_stranger(&mut home, &format!("play {QUICK}"));
    command.env_clear();
    if !rustix::process::geteuid().is_root() {
        command.env("HOME", "/dev/null");
    }
    let ran = finish(command, b"up\nup\n/undo\n");
    assert_eq!((ran.code, ran.err.matches("Cannot save").count()), (0, 1), "{}", ran.err);
    assert!(ran.out.contains("Undone"));
}

#[test]
fn a_game_left_while_the_disk_fails_waits_behind_the_menu_until_it_can_be_saved() {
    let home = Sandbox::new();
    home.write("saves", "a file where a folder should be");
    let mut pty = home.screen("");
    pty.expect("Galahad")
        .send("jjjd")
        .expect("Cannot save")
        .send(" ")
        .escape()
        .expect("not saved yet");
    fs::remove_file(home.path("saves")).unwrap();
    eventually("the game being saved", || home.json("saves")[0]["game"] == "runes");
}

#[cfg(target_os = "linux")]
#[test]
fn moves_made_on_a_full_disk_outlive_the_start_of_another_game() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let runes = ("runes --seed 1 --set stones=1", vec!["throw all", "next"], "again");
    for (start, moves, another) in
        [(QUICK, vec!["up"; 40], "/new"), (QUICK, vec!["up"; 40], "/restore spare"), runes]
    {
        let home = Sandbox::new();
        let mut talk = home.talk(start);
        talk.say("/save spare");
        let process = Some(Pid::from_child(&talk.child));
        let limit =
            |current| prlimit(process, Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
        limit(Some(0));
        for line in moves.iter().chain([&another]) {
            assert!(talk.say(line)["error"].is_null(), "{line}");
        }
        limit(None);
        assert_eq!(talk.say("/quit")["text"], "Saved. Goodbye.");
        talk.end();
        let game = start.split(' ').next().unwrap();
        assert!(
            home.save(game, "game-1")["moves"].as_u64().unwrap() >= moves.len() as u64,
            "{another}"
        );
        assert!(home.save(game, "game-2").is_object(), "{another}");
    }
}
