//! Chaining to other programs.

use serde_json::json;

use crate::support::{Pty, Sandbox};

/// The menu, after running a script as its sixth entry.
fn chain_to(home: &Sandbox, script: &str) -> Pty {
    home.write("guest.sh", script);
    home.ok("programs add Guest -- sh home/guest.sh");
    let mut pty = home.screen("");
    pty.expect("6 Guest").send("6");
    pty
}

#[test]
fn programs_are_added_listed_and_removed_and_the_players_comments_stay() {
    let home = Sandbox::new();
    home.write("config.toml", "# Mine.\ntheme = 'amber' # warm\n");
    home.ok("programs add 'Net Hack' -- nethack -u 'Sir Robin'");
    home.fails("programs add 'net hack' -- other", 1, "already");
    assert_eq!(
        home.json("programs list"),
        json!([{"id": "net-hack", "title": "Net Hack", "command": "nethack", "args": ["-u", "Sir Robin"]}])
    );
    assert_eq!(home.json("list")[5], json!({"id": "net-hack", "title": "Net Hack"}));
    home.ok("programs remove 'Net Hack'");
    home.fails("programs remove 'Net Hack'", 1, "no program");
    assert_eq!(home.read("config.toml"), "# Mine.\ntheme = 'amber' # warm\n");
}

#[test]
fn arguments_go_as_given_and_never_through_a_shell() {
    let home = Sandbox::new();
    home.ok("programs add Echo -- printf '[%s]' '$HOME' '*' 'a b; c' '' --json");
    assert_eq!(home.ok("play echo"), "[$HOME][*][a b; c][][--json]");
    assert!(home.run("--plain", "6\n").out.contains("[a b; c]"));
}

#[test]
fn a_program_gets_a_clean_terminal_and_every_key() {
    let home = Sandbox::new();
    let mut pty = chain_to(&home, "echo Who goes there; read name; echo $name > name");
    pty.expect("Who goes there").expect_restored().send("Robin\r").expect("6 Guest");
    assert_eq!(std::fs::read_to_string(home.folder().join("name")).unwrap(), "Robin\n");
}

#[test]
fn the_terminal_is_taken_back_from_a_program_that_crashed_and_left_it_raw() {
    let home = Sandbox::new();
    let mut pty =
        chain_to(&home, r"stty raw -echo; printf '\033[?1049h\033[?1003h\033[5;9r'; kill -KILL $$");
    pty.expect("Guest was stopped by").send("k").expect("► 5").send("q");
    assert_eq!(pty.exit_code(), 0);
    pty.expect_restored();
}

#[test]
fn ctrl_c_belongs_to_the_program_while_it_runs() {
    let home = Sandbox::new();
    let mut pty = chain_to(&home, "trap 'exit 3' INT; echo waiting; while :; do sleep 0.1; done");
    pty.expect("waiting")
        .send("\x03")
        .expect("Guest ended with exit status 3")
        .expect("6 Guest")
        .send("\x03");
    assert_eq!(pty.exit_code(), 0);
}

#[test]
fn the_form_adds_a_program_and_a_missing_command_is_a_message() {
    let home = Sandbox::new();
    let mut pty = home.screen("");
    pty.expect("Galahad")
        .send("aZork\rno-such-interpreter 'my story'\r")
        .expect("6 Zork")
        .send("\r")
        .expect("was not found");
    assert_eq!(home.json("programs list")[0]["args"], json!(["my story"]));
    pty.send("dy").expect_gone("6 Zork");
}

#[test]
fn a_long_menu_scrolls() {
    let home = Sandbox::new();
    home.write(
        "config.toml",
        (1..=40)
            .map(|n| format!("[[program]]\ntitle = 'Number {n}.'\ncommand = ['true']"))
            .collect::<Vec<_>>()
            .join("\n"),
    );
    home.screen("")
        .expect("Number 1.")
        .expect_gone("Number 40.")
        .send("k")
        .expect("Number 39.")
        .expect_gone("Chateau");
}
