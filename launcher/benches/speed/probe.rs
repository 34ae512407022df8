//! A program on a pseudo-terminal, with a stopwatch and `/proc` held up to it.

use std::{
    fs,
    io::{Read, Write},
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::Sandbox;

/// What Diskette sends at the end of each frame, and what ratatui does.
pub const OUR_FRAME: &str = "\x1b[?2026l";
pub const FLOOR_FRAME: &str = "\x1b[?25l";

pub struct Probe {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    pub started: Instant,
    _terminal: Box<dyn MasterPty + Send>,
}

impl Probe {
    pub fn start(home: &Sandbox, program: &Path, arguments: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        for (name, value) in &home.env {
            command.env(name, value);
        }
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk)
                && sender.send((Instant::now(), chunk[..length].to_vec())).is_ok()
            {}
        });
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        Self {
            child,
            keys: pair.master.take_writer().unwrap(),
            output,
            started,
            _terminal: pair.master,
        }
    }

    /// When the output first held `marker`.
    pub fn until(&self, marker: &str) -> Instant {
        let mut seen = Vec::new();
        loop {
            let (at, chunk) = self.output.recv_timeout(Duration::from_secs(10)).expect(marker);
            seen.extend(chunk);
            if String::from_utf8_lossy(&seen).contains(marker) {
                return at;
            }
        }
    }

    /// Waits until nothing has been written for this long.
    pub fn settle(&self, quiet: Duration) {
        while self.output.recv_timeout(quiet).is_ok() {}
    }

    pub fn send(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// The time from a key to the end of the frame that answers it.
    pub fn time_key(&mut self, key: &str, frame: &str) -> Duration {
        self.drain();
        let pressed = Instant::now();
        self.send(key);
        self.until(frame).saturating_duration_since(pressed)
    }

    /// All that has been written since the last look.
    pub fn drain(&self) -> Vec<u8> {
        self.output.try_iter().flat_map(|(_, chunk)| chunk).collect()
    }

    /// Each thread's folder in `/proc`.
    fn threads(&self) -> impl Iterator<Item = PathBuf> {
        let folder = format!("/proc/{}/task", self.child.process_id().unwrap());
        fs::read_dir(folder).unwrap().filter_map(|thread| Some(thread.ok()?.path()))
    }

    /// The sum of one figure over all the program's threads.
    fn over_threads(&self, file: &str, figure: impl Fn(&str) -> u64) -> u64 {
        let texts = self.threads().filter_map(|thread| fs::read_to_string(thread.join(file)).ok());
        texts.map(|text| figure(&text)).sum()
    }

    pub fn wake_ups(&self) -> u64 {
        self.over_threads("status", |status| field(status, "voluntary_ctxt_switches"))
    }

    /// The processor time used, user and system together.
    pub fn processor_time(&self) -> Duration {
        let nanoseconds = |stat: &str| stat.split(' ').next().unwrap().parse().unwrap();
        Duration::from_nanos(self.over_threads("schedstat", nanoseconds))
    }

    /// All that the thread that saves has written.
    pub fn bytes_saved(&self) -> u64 {
        let is_it = |thread: &PathBuf| {
            fs::read_to_string(thread.join("comm")).unwrap().starts_with("diskette-auto")
        };
        let thread = self.threads().find(is_it).unwrap();
        field(&fs::read_to_string(thread.join("io")).unwrap(), "wchar")
    }

    /// All that is resident, and the part of it that is not pages of the program or its libraries.
    pub fn memory(&self) -> String {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.child.process_id().unwrap()))
                .unwrap();
        let [all, private] = ["VmRSS", "RssAnon"].map(|name| field(&status, name) as f64 / 1024.0);
        format!("{all:.1} MiB resident ({private:.1} private)")
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        rustix::process::kill_process(
            rustix::process::Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            rustix::process::Signal::KILL,
        )
        .unwrap();
        self.child.wait().unwrap();
    }
}

fn field(status: &str, name: &str) -> u64 {
    let line = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}
