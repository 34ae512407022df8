//! `--guest`: no other programs, no paths and no shell.

use std::path::Path;

use crate::{
    QUICK,
    support::{Pty, Sandbox},
};

#[test]
fn every_command_that_takes_a_path_or_a_program_refuses() {
    let home = Sandbox::new();
    home.play(QUICK, &["up"]);
    home.ok("saves export castle game-1 a.json");
    home.ok("programs add Mark -- touch mark");
    for command in [
        "saves export castle game-1 b.json",
        "saves import a.json",
        "replay a.json --check",
        "packs import wordplay a.json",
        "programs add Shell -- sh",
        "programs remove Mark",
        "programs list",
        "play mark",
    ] {
        let ran = home.run(&format!("--guest {command}"), "");
        assert_eq!((ran.code, ran.out.as_str()), (1, ""), "{command}: {}", ran.err);
    }
    assert!(!home.run("--guest --plain", "6\nmark\n").out.contains("Mark"));
    assert!(!home.ok("--guest list").contains("Mark"));
    assert!(!home.folder().join("mark").exists() && !home.folder().join("b.json").exists());
}

#[test]
fn no_path_is_shown_and_no_folder_from_the_settings_is_read() {
    let home = Sandbox::new();
    home.play(QUICK, &["up"]);
    home.write("saves/wizards-castle/game-1.json", "{");
    home.write("records/runes.jsonl", "?");
    home.write("elsewhere/secret.txt", "");
    home.write(
        "config.toml",
        format!("volume = 900\n[packs]\nwordplay = '{}'", home.path("elsewhere").display()),
    );
    let folder = home.folder().file_name().unwrap().to_str().unwrap();
    for command in [
        "saves",
        "records",
        "play castle --slot game-1",
        "saves delete castle game-1",
        "packs list wordplay",
    ] {
        let ran = home.run(&format!("--guest {command}"), "");
        let said = ran.out + &ran.err;
        assert!(
            said.contains("config.toml") && !said.contains(folder) && !said.contains("secret"),
            "{said}"
        );
    }
    let mut pty = home.screen("--guest");
    pty.expect("Seed and options").send("t").expect("Preview");
    assert!(!pty.text().contains("folder") && !pty.output().contains(folder));
}

#[test]
fn ctrl_z_does_nothing_even_with_a_shell_behind_it() {
    let home = Sandbox::new().with("PS1", "shell> ").with("ENV", "");
    let mut pty = Pty::open(&home, Path::new("sh"), &["-i".into()]);
    pty.expect("shell>").send(&format!("'{}' --guest play runes\r", home.program.display()));
    pty.expect("Nine stones").send("\x1a ").expect("Eight stones");
    assert!(!pty.output().contains("Stopped"));
}
