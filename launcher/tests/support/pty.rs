//! A program on a pseudo-terminal, and what a terminal would show of it.

use std::{
    io::{Read, Write},
    path::Path,
    sync::{Arc, Mutex, Weak},
    thread,
    time::Instant,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{PATIENCE, Sandbox, eventually};

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    terminal: Option<Terminal>,
}

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    seen: Arc<Mutex<Seen>>,
}

struct Seen {
    parser: vt100::Parser,
    bytes: Vec<u8>,
    is_stalled: bool,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Pty {
    pub fn open(sandbox: &Sandbox, program: &Path, arguments: &[String]) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(sandbox.folder());
        for (name, value) in &sandbox.env {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let seen = Arc::new(Mutex::new(Seen {
            parser: vt100::Parser::new(24, 80, 0),
            bytes: Vec::new(),
            is_stalled: false,
        }));
        let (output, watcher) = (pair.master.try_clone_reader().unwrap(), Arc::downgrade(&seen));
        thread::spawn(move || watch(output, &watcher));
        Self {
            child,
            terminal: Some(Terminal {
                keys: pair.master.take_writer().unwrap(),
                master: pair.master,
                seen,
            }),
        }
    }

    fn terminal(&self) -> &Terminal {
        self.terminal.as_ref().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.send_bytes(keys.as_bytes())
    }

    pub fn send_bytes(&mut self, keys: &[u8]) -> &mut Self {
        self.terminal.as_mut().unwrap().keys.write_all(keys).unwrap();
        self
    }

    /// Stops reading what the program writes, as a frozen terminal does, or starts again.
    pub fn stall(&mut self, is_stalled: bool) -> &mut Self {
        self.terminal().seen.lock().unwrap().is_stalled = is_stalled;
        self
    }

    /// Presses Esc in the form that cannot be taken for the start of another key.
    pub fn escape(&mut self) -> &mut Self {
        self.send("\x1b[27u")
    }

    pub fn screen(&self) -> vt100::Screen {
        self.terminal().seen.lock().unwrap().parser.screen().clone()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, 1000).collect::<Vec<_>>().join("\n")
    }

    /// Everything that the program has written.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.terminal().seen.lock().unwrap().bytes).into_owned()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let since = Instant::now();
        while !holds(self) {
            assert!(
                since.elapsed() < PATIENCE,
                "expected {what}, but the screen is:\n{}",
                self.text()
            );
            thread::sleep(std::time::Duration::from_millis(3));
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.text().contains(text))
    }

    #[track_caller]
    pub fn expect_gone(&mut self, text: &str) -> &mut Self {
        self.until(&format!("no {text}"), |pty| !pty.text().contains(text))
    }

    /// Clicks on the first place where this text is shown.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let page = self.expect(text).text();
        let (row, line) = page.lines().enumerate().find(|(_, line)| line.contains(text)).unwrap();
        let (x, y) = (line[..line.find(text).unwrap()].chars().count() + 1, row + 1);
        self.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// Resizes the terminal, and waits for the page to be drawn afresh.
    #[track_caller]
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        let terminal = self.terminal();
        let mut seen = terminal.seen.lock().unwrap();
        let before = seen.bytes.len();
        seen.parser = vt100::Parser::new(rows.max(24), columns.max(80), 0);
        drop(seen);
        terminal.master.resize(size(columns, rows)).unwrap();
        self.until("a new page", |pty| {
            let seen = pty.terminal().seen.lock().unwrap();
            seen.bytes[before..].windows(4).any(|codes| codes == b"\x1b[2J")
                && seen.bytes.ends_with(b"\x1b[?2026l")
        })
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        eventually("the program ending", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    /// Waits until the terminal is as a shell would want it.
    #[track_caller]
    pub fn expect_restored(&mut self) -> &mut Self {
        self.until("the terminal to be restored", |pty| {
            let (screen, output) = (pty.screen(), pty.output());
            let undone = |on: &str, off: &str| output.rfind(on) <= output.rfind(off);
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && ["5", "29", "31"]
                    .iter()
                    .all(|flags| undone(&format!("\x1b[>{flags}u"), "\x1b[<1u"))
                && undone("\x1b[?1004h", "\x1b[?1004l")
                && undone("\x1b[?7l", "\x1b[?7h")
                && pty.reads_lines()
        })
    }

    fn reads_lines(&self) -> bool {
        #[cfg(unix)]
        let modes = format!("{:?}", self.terminal().master.get_termios().unwrap().local_flags);
        #[cfg(not(unix))]
        let modes = String::from("ICANON ISIG");
        modes.contains("ICANON") && modes.contains("ISIG")
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) {
        let Terminal { master, keys, seen } = self.terminal.take().unwrap();
        drop(seen);
        // The watching thread holds the terminal open until something is written to it.
        master.resize(size(81, 25)).unwrap();
        drop((keys, master));
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            drop(self.child.kill());
            drop(self.child.wait());
        }
    }
}

fn watch(mut output: Box<dyn Read + Send>, seen: &Weak<Mutex<Seen>>) {
    let mut chunk = vec![0; 1 << 16];
    while let Ok(length @ 1..) = output.read(&mut chunk)
        && let Some(seen) = seen.upgrade()
    {
        while seen.lock().unwrap().is_stalled && Arc::strong_count(&seen) > 1 {
            thread::sleep(std::time::Duration::from_millis(3));
        }
        let mut seen = seen.lock().unwrap();
        seen.parser.process(&chunk[..length]);
        seen.bytes.extend(&chunk[..length]);
    }
}
