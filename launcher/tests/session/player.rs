//! A driver with a clock of its own.

use std::time::Duration;

use diskette::{
    Effect, Environment, Failure, Input, Key, KeyCode, Launcher, MemoryStorage, Now, Session,
    Start, Storage,
    ratatui::{buffer::Buffer, layout::Rect},
};

/// Noon on 19 July 1986.
pub const THEN: Now = Now::new(Duration::ZERO, Duration::from_secs(522_158_400));

pub struct Player {
    pub session: Session,
    pub now: Now,
    pub area: Rect,
}

impl Player {
    pub fn of(
        launcher: &Launcher,
        start: Start,
        storage: impl Storage + 'static,
        environment: Environment,
    ) -> Result<Self, Failure> {
        let session = launcher.session(start, storage, environment, THEN)?;
        let mut player = Self { session, now: THEN, area: Rect::new(0, 0, 80, 24) };
        player.wait(0);
        Ok(player)
    }

    /// Diskette itself, with programs and files allowed.
    pub fn at(start: Start, storage: &MemoryStorage) -> Self {
        let environment = Environment::new(1).with_programs().with_file_effects();
        Self::of(&Launcher::diskette(), start, storage.clone(), environment).unwrap()
    }

    /// Lets milliseconds pass, and ticks at each deadline.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.now.elapsed() + Duration::from_millis(millis);
        while let Some(deadline) = self.session.deadline()
            && deadline <= end
        {
            self.now = self.now.after(deadline.saturating_sub(self.now.elapsed()));
            self.session.tick(self.now);
        }
        self.now = self.now.after(end.saturating_sub(self.now.elapsed()));
        self
    }

    pub fn send(&mut self, input: impl Into<Input>) -> &mut Self {
        self.session.handle(input.into(), self.now);
        self
    }

    /// Presses keys, whose names have spaces between them, at a person's pace.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.send(key(name)).wait(250);
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for c in text.chars() {
            self.send(Key::new(KeyCode::Char(c)));
        }
        self
    }

    /// Sends a line, and returns what is printed for it.
    pub fn say(&mut self, line: &str) -> String {
        self.session.effects();
        let effects = self.send(Input::Line(line.to_owned())).session.effects();
        let printed = effects.into_iter().filter_map(|effect| match effect {
            Effect::Print(text) => Some(text),
            _ => None,
        });
        printed.collect::<Vec<_>>().join("\n")
    }

    pub fn text(&mut self) -> String {
        let mut buffer = Buffer::empty(self.area);
        self.session.render(self.area, &mut buffer);
        text_of(&buffer)
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "expected {words}, but the page is:\n{text}");
        self
    }

    pub fn has_quit(&mut self) -> bool {
        self.session.effects().contains(&Effect::Quit(Ok(())))
    }
}

pub fn key(name: &str) -> Key {
    name.parse().unwrap()
}

pub fn text_of(buffer: &Buffer) -> String {
    let line = |row: &[diskette::ratatui::buffer::Cell]| {
        let symbols: Vec<_> = row.iter().map(diskette::ratatui::buffer::Cell::symbol).collect();
        symbols.concat().trim_end().to_owned()
    };
    buffer.content.chunks(buffer.area.width.into()).map(line).collect::<Vec<_>>().join("\n")
}

/// A slot's envelope.
pub fn saved(storage: &impl Storage, game: &str, slot: &str) -> serde_json::Value {
    let bytes = storage.read(&format!("saves/{game}/{slot}.json"), 0..u64::MAX).unwrap();
    serde_json::from_slice(&bytes).unwrap()
}
