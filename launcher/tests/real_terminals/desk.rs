//! A virtual X display, with a real terminal and a shell on it, and a keyboard.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use crate::support::{Sandbox, eventually};

/// Keys by their places, named as on a US keyboard. The numbers are X's key codes.
const PLACES: [(&str, &str); 25] = [
    ("q", "24"),
    ("e", "26"),
    ("r", "27"),
    ("u", "30"),
    ("p", "33"),
    ("a", "38"),
    ("s", "39"),
    ("d", "40"),
    ("f", "41"),
    ("c", "54"),
    ("b", "56"),
    ("4", "13"),
    ("6", "15"),
    ("enter", "36"),
    ("backspace", "22"),
    ("left", "113"),
    ("right", "114"),
    ("up", "111"),
    ("f3", "69"),
    ("keypad-5", "84"),
    ("shift", "50"),
    ("ctrl", "37"),
    ("alt", "64"),
    ("super", "133"),
    ("caps-lock", "66"),
];

/// Any other name is X's own.
fn place(name: &str) -> &str {
    PLACES.iter().find(|(own, _)| *own == name).map_or(name, |(_, code)| code)
}

pub struct Desk {
    pub home: Sandbox,
    display: String,
    /// The terminal, and then the X server.
    children: Vec<Child>,
}

impl Desk {
    /// `script` stands between the terminal and the shell, and logs the bytes that pass each way.
    pub fn open(terminal: &[&str], home: Sandbox) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let mut desk =
            Self { home, display: format!(":{}", number.trim()), children: vec![server] };

        let folder = desk.home.program.parent().unwrap().display();
        let mut command = Command::new(terminal[0]);
        command.args(&terminal[1..]).args([
            "script",
            "-qf",
            "-I",
            "in.log",
            "-O",
            "out.log",
            "-c",
            "PS1='shell> ' sh -i",
        ]);
        command.env_clear().current_dir(desk.home.folder()).stderr(Stdio::null());
        command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
        command.env("HOME", desk.home.folder()).env("DISKETTE_HOME", desk.home.path(""));
        command.envs([
            ("DISPLAY", &*desk.display),
            ("LANG", "C.UTF-8"),
            ("LIBGL_ALWAYS_SOFTWARE", "1"),
        ]);
        desk.children.insert(0, command.spawn().unwrap());
        desk.expect("shell>").x(
            "xdotool",
            &["search", "--sync", "--onlyvisible", "--class", terminal[0], "windowfocus", "--sync"],
        );
        desk
    }

    fn x(&self, program: &str, arguments: &[&str]) -> &Self {
        let status = Command::new(program).args(arguments).env("DISPLAY", &self.display).status();
        assert!(status.unwrap().success(), "{program} {arguments:?}");
        self
    }

    pub fn layout(&self, layout: &str) -> &Self {
        self.x("setxkbmap", &[layout])
    }

    /// Types in the US layout, and waits for the echo.
    pub fn type_text(&self, text: &str) -> &Self {
        self.layout("us").x("xdotool", &["type", text]).expect(text)
    }

    fn send(&self, how: &str, names: &str) -> &Self {
        for chord in names.split(' ') {
            self.x("xdotool", &[how, &chord.split('+').map(place).collect::<Vec<_>>().join("+")]);
        }
        self
    }

    pub fn tap(&self, names: &str) -> &Self {
        self.send("key", names)
    }

    pub fn hold(&self, names: &str) -> &Self {
        self.send("keydown", names)
    }

    pub fn let_go(&self, names: &str) -> &Self {
        self.send("keyup", names)
    }

    /// Holds a key until the terminal has repeated it many times.
    pub fn hold_until_it_repeats(&self, name: &str) -> &Self {
        let before = self.log("in.log").len();
        self.hold(name);
        eventually("the key repeating", || {
            let sent = self.log("in.log").split_off(before);
            sent.len() >= 20
                && sent
                    .split(|&byte| byte == 0x1b)
                    .count()
                    .checked_sub(2)
                    .is_none_or(|codes| codes >= 20)
        });
        self
    }

    pub fn log(&self, name: &str) -> Vec<u8> {
        fs::read(self.home.folder().join(name)).unwrap_or_default()
    }

    pub fn text(&self) -> String {
        let mut screen = vt100::Parser::new(24, 80, 0);
        screen.process(&self.log("out.log"));
        screen.screen().rows(0, 80).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn expect(&self, text: &str) -> &Self {
        eventually(text, || self.text().contains(text));
        self
    }

    /// Keeps a picture in the folder that `PICTURES` names, if it is set.
    pub fn picture(&self, name: &str) -> &Self {
        if let Ok(folder) = std::env::var("PICTURES") {
            self.x("import", &["-window", "root", "-trim", &format!("{folder}/{name}.png")]);
        }
        self
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let sent = self.log("in.log");
            eprintln!("{}\n{}", self.text(), sent[sent.len().saturating_sub(300)..].escape_ascii());
        }
        for child in &mut self.children {
            // The server removes its socket only if it is asked to go.
            _ = rustix::process::kill_process(
                rustix::process::Pid::from_child(child),
                rustix::process::Signal::TERM,
            );
            drop(child.wait());
        }
    }
}
