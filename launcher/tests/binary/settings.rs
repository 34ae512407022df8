//! `config.toml` as people keep it.

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
};

use crate::support::Sandbox;

#[test]
fn an_edit_keeps_the_files_mode() {
    let home = Sandbox::new();
    home.write("config.toml", "");
    fs::set_permissions(home.path("config.toml"), fs::Permissions::from_mode(0o600)).unwrap();
    home.ok("programs add Cat -- cat");
    assert_eq!(fs::metadata(home.path("config.toml")).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn an_edit_goes_through_a_link_even_to_a_file_that_is_not_there_yet() {
    let home = Sandbox::new();
    home.write("dotfiles/other", "");
    symlink("dotfiles/diskette.toml", home.path("config.toml")).unwrap();
    home.ok("programs add Cat -- cat");
    assert!(home.path("config.toml").is_symlink());
    assert!(home.read("dotfiles/diskette.toml").contains("Cat"));
}

#[test]
fn removing_the_first_program_keeps_the_opening_comment() {
    for opening in ["# My settings.\n", "# My settings.\n\n"] {
        let home = Sandbox::new();
        home.write(
            "config.toml",
            format!("{opening}[[program]]\ntitle = 'Cat'\ncommand = 'cat'\n"),
        );
        home.ok("programs remove Cat");
        assert_eq!(home.read("config.toml"), opening);
    }
}

#[test]
fn any_letter_case_is_taken_and_a_fault_costs_only_its_own_value() {
    let programs = "[[Program]]\nTitle = 'Cat'\ncommand = 'cat'\n";
    let home = Sandbox::new();
    home.write("config.toml", format!("theme = \"Amber\"\n{programs}"));
    assert_eq!(home.run("list", "").err, "");
    for fault in
        ["volume = 'loud'", "mouse = yes", "[keys.menu\nup = 'w'", "[[program]]\ntitle = 3"]
    {
        home.write("config.toml", format!("THEME = 'AMBER'\n{fault}\n{programs}"));
        let mut pty = home.screen("");
        pty.expect("line 2").expect("6 Cat").send("t").expect("amber");
    }
}

#[test]
fn a_tilde_is_the_home_folder_only_where_no_shell_has_seen_it() {
    let home = Sandbox::new();
    let folder = home.path("").display().to_string();
    let home = home.with("HOME", &folder);
    home.write(
        "config.toml",
        "[[program]]\ntitle = 'Written'\ncommand = ['~/say', '~/story', 'a~/b']\n",
    );
    symlink("/bin/echo", home.path("say")).unwrap();
    assert_eq!(home.ok("play written"), format!("{folder}story a~/b\n"));

    home.screen("").expect("6 Written").send("aTyped\r~/say ~/story\r").expect("7 Typed");
    assert_eq!(home.ok("play typed"), format!("{folder}story\n"));

    home.ok("programs add Quoted -- echo '~/story' '~'");
    assert_eq!(home.ok("play quoted"), "~/story ~\n");
}

#[test]
fn binding_a_key_that_can_never_act_is_reported() {
    let home = Sandbox::new();
    home.write("config.toml", "[keys.launcher]\nundo = ['ctrl-z', 'f2']\n");
    assert!(home.run("list", "").err.contains("cannot be bound"));
}
