//! Files that are past a limit, or are no files, under a limit on memory.

use std::process::Command;

use crate::{
    QUICK,
    support::{Ran, Sandbox, finish},
};

/// Runs a command with 200 MB for its data.
fn run_small(home: &Sandbox, arguments: &str) -> Ran {
    let mut shell = Sandbox::of("sh".into(), "UNUSED");
    shell.env.clone_from(&home.env);
    let script = format!("ulimit -d 204800; exec '{}' {arguments}", home.program.display());
    let mut command = shell.command("-c");
    command.arg(script).current_dir(home.folder());
    finish(command, b"")
}

#[test]
fn an_export_of_millions_of_zeros_is_refused() {
    let home = Sandbox::new();
    home.play(QUICK, &["up"]);
    let save = home.read("saves/wizards-castle/game-1.json");
    let zeros = "0,".repeat(33_000_000);
    let in_the_save = |key: &str| {
        save.replacen(&format!("\"{key}\":"), &format!("\"{key}\": [{zeros}0], \"was\":"), 1)
    };
    for (save, moves) in
        [(save.clone(), &zeros[..]), (in_the_save("state"), ""), (in_the_save("narration"), "")]
    {
        home.write(
            "big.json",
            format!(r#"{{"export":1,"slot":"a","save":{save},"moves":[{moves}0]}}"#),
        );
        for command in ["saves import home/big.json", "replay home/big.json --check"] {
            let ran = run_small(&home, command);
            assert!(
                ran.code == 1 && ran.err.contains("big.json"),
                "{command} gave {}: {}",
                ran.code,
                ran.err
            );
        }
    }
}

#[test]
fn a_move_list_that_is_one_huge_line_costs_only_history() {
    let home = Sandbox::new();
    home.play(QUICK, &["up"; 9]);
    let list = std::fs::File::create(home.path("saves/wizards-castle/game-1.moves")).unwrap();
    list.set_len(900 << 20).unwrap();
    let mut save = home.save("wizards-castle", "game-1");
    save["history_bytes"] = (900 << 20).into();
    home.write("saves/wizards-castle/game-1.json", save.to_string());
    let ran = run_small(&home, "saves export castle game-1 out.json");
    assert!(
        ran.code == 0 && ran.out.contains("the last 0 of its 9 moves"),
        "{}{}",
        ran.out,
        ran.err
    );
}

#[test]
fn a_huge_file_of_any_kind_is_named_and_never_read() {
    for (name, command) in [
        ("saves/runes/a.json", "saves"),
        ("records/runes.jsonl", "records"),
        ("config.toml", "list"),
        ("big.txt", "packs import wordplay home/big.txt"),
        ("big.json", "saves import home/big.json"),
    ] {
        let home = Sandbox::new();
        home.write(name, "");
        std::fs::File::create(home.path(name)).unwrap().set_len(2 << 30).unwrap();
        let ran = run_small(&home, command);
        assert!(ran.err.contains("larger than the limit"), "{name} gave {}: {}", ran.code, ran.err);
    }
}

#[test]
fn a_huge_line_among_the_records_costs_only_itself() {
    let home = Sandbox::new();
    home.write("records/wizards-castle.jsonl", "");
    std::fs::File::create(home.path("records/wizards-castle.jsonl"))
        .unwrap()
        .set_len(300 << 20)
        .unwrap();
    home.play(QUICK, &["up"]);
    let ran = run_small(&home, "records");
    assert!(
        ran.out.contains("1 damaged line") && ran.out.contains("1 play"),
        "{}{}",
        ran.out,
        ran.err
    );
}

#[test]
fn a_pipe_in_place_of_any_file_hangs_nothing() {
    let home = Sandbox::new();
    home.play(QUICK, &["up"]);
    home.write("packs/wordplay/.keep", "");
    let pipes = [
        "saves/wizards-castle/x.json",
        "saves/wizards-castle/game-1.moves",
        "saves/wizards-castle/game-1.previous",
        "records/runes.jsonl",
        "packs/wordplay/x.txt",
        "config.toml",
        "last-choice",
    ];
    for name in pipes {
        drop(std::fs::remove_file(home.path(name)));
        assert!(Command::new("mkfifo").arg(home.path(name)).status().unwrap().success());
    }
    home.fails("saves", 0, "x.json: it is not an ordinary file");
    home.fails("records", 1, "not an ordinary file");
    home.ok("packs list wordplay");
    assert_eq!(home.run("--plain", "2\nup\nquit\nquit\n").code, 0);
    assert_eq!(home.save("wizards-castle", "game-1")["moves"], 2);
}
