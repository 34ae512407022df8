//! Running a real binary in a home of its own: by lines, and on a pseudo-terminal.

#![allow(dead_code, reason = "each test program uses its own part of this")]
#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod pty;

use std::{
    ffi::OsString,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

pub use pty::Pty;
use serde_json::Value;

/// How long a test waits for something that should happen at once, on a busy machine.
const PATIENCE: Duration = Duration::from_secs(30);

#[track_caller]
pub fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    let since = Instant::now();
    while !happened() {
        assert!(since.elapsed() < PATIENCE, "this never happened: {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// A program with a temporary home.
pub struct Sandbox {
    folder: tempfile::TempDir,
    pub program: PathBuf,
    pub env: Vec<(&'static str, OsString)>,
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self::of(env!("CARGO_BIN_EXE_diskette").into(), "DISKETTE_HOME")
    }

    pub fn of(program: PathBuf, home_variable: &'static str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let fixed = [
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("NO_COLOR", ""),
            ("LC_ALL", "C.UTF-8"),
            ("TERM_PROGRAM", ""),
            ("XTERM_VERSION", ""),
            ("VTE_VERSION", ""),
            ("KONSOLE_VERSION", ""),
            ("WT_SESSION", ""),
            ("SSH_TTY", "test"),
        ];
        let mut env: Vec<_> = fixed.map(|(name, value)| (name, value.into())).into();
        env.push((home_variable, folder.path().join("home").into()));
        Self { folder, program, env }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.env.push((name, value.into()));
        self
    }

    /// The working folder, which holds the home.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, in_home: &str) -> PathBuf {
        self.folder().join("home").join(in_home)
    }

    pub fn write(&self, in_home: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(in_home);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, in_home: &str) -> String {
        std::fs::read_to_string(self.path(in_home)).unwrap()
    }

    /// A slot's envelope, or null if it has none.
    pub fn save(&self, game: &str, slot: &str) -> Value {
        let bytes = std::fs::read(self.path(&format!("saves/{game}/{slot}.json")));
        bytes.map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap())
    }

    /// `arguments` are split as a shell would split them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(shell_words::split(arguments).unwrap())
            .envs(self.env.clone())
            .current_dir(self.folder());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(self.command(arguments), input.as_ref())
    }

    /// Runs a command that must succeed, and returns what it printed.
    #[track_caller]
    pub fn ok(&self, arguments: &str) -> String {
        let ran = self.run(arguments, "");
        assert_eq!(ran.code, 0, "{arguments}: {}", ran.err);
        ran.out
    }

    /// Runs a command that must fail with `code` and say `why`.
    #[track_caller]
    pub fn fails(&self, arguments: &str, code: i32, why: &str) {
        let ran = self.run(arguments, "");
        assert!(
            ran.code == code && ran.err.contains(why),
            "{arguments} gave {}: {}",
            ran.code,
            ran.err
        );
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{arguments} --json"))).unwrap()
    }

    /// Plays these lines through `--json`, and returns the opening answer and one for each.
    #[track_caller]
    pub fn play(&self, arguments: &str, lines: &[&str]) -> Vec<Value> {
        let ran = self.run(&format!("play {arguments} --json"), [lines, &[""]].concat().join("\n"));
        assert_eq!(ran.code, 0, "{arguments}: {}", ran.err);
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn talk(&self, arguments: &str) -> Talk {
        Talk::to(self.command(&format!("play {arguments} --json")))
    }

    pub fn screen(&self, arguments: &str) -> Pty {
        Pty::open(self, &self.program, &shell_words::split(arguments).unwrap())
    }
}

pub fn finish(mut command: Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// A game in `--json`, a line at a time.
pub struct Talk {
    pub child: Child,
    answers: BufReader<ChildStdout>,
    pub last: Value,
}

impl Talk {
    pub fn to(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let mut talk = Self {
            answers: BufReader::new(child.stdout.take().unwrap()),
            child,
            last: Value::Null,
        };
        talk.listen();
        talk
    }

    pub fn listen(&mut self) {
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        self.last = serde_json::from_str(&line).expect("the game should have answered");
    }

    pub fn say(&mut self, line: &str) -> &Value {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.listen();
        &self.last
    }

    /// Makes up to `moves` moves from the choices, and stops before the game is over.
    pub fn wander(&mut self, seed: u64, moves: usize) {
        let mut dice = diskette::Dice::new(seed);
        for _ in 0..moves {
            let Some(choice) = dice.pick(self.last["choices"].as_array().unwrap()).cloned() else {
                break;
            };
            assert_eq!(self.say(choice.as_str().unwrap())["error"], Value::Null, "{choice}");
            if !self.last["outcome"].is_null() {
                self.say("/undo");
                break;
            }
        }
    }

    /// Ends the input, and returns what went to standard error.
    #[track_caller]
    pub fn end(self) -> String {
        let output = self.child.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    }
}
