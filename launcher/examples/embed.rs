//! Diskette in one pane of another ratatui program.
//!
//! `cargo run --example embed` shows the menu, and `cargo run --example embed -- GAME` one game
//! alone. The saves are Diskette's own, or those under `DISKETTE_HOME`.

use std::{error::Error, io::stdout, time::Duration};

use diskette::{
    Clock, Effect, Environment, FileStorage, Input, Launcher, Now, Session, Speaker, Start,
};
use ratatui::{
    DefaultTerminal, Frame,
    crossterm::{
        event::{self, Event, KeyCode, MouseEventKind},
        execute,
    },
    layout::{Constraint, Layout, Position, Rect},
    style::Stylize,
    widgets::{Block, Paragraph, Wrap},
};

/// The program: a notepad of its own, and a session beside it. F6 or a click moves between them.
struct App {
    notes: String,
    notes_area: Rect,
    is_writing: bool,
    session: Session,
}

impl App {
    fn new(session: Session) -> Self {
        Self { notes: String::new(), notes_area: Rect::ZERO, is_writing: false, session }
    }

    fn draw(&mut self, frame: &mut Frame) {
        let [left, right] =
            Layout::horizontal([Constraint::Length(18), Constraint::Fill(1)]).areas(frame.area());
        let pane = |title, has_focus| {
            let block = Block::bordered().title(title);
            if has_focus { block.bold() } else { block.dark_gray() }
        };
        self.notes_area = left;
        let notes = Paragraph::new(self.notes.as_str()).wrap(Wrap { trim: false });
        frame.render_widget(notes.block(pane(" Notes (F6) ", self.is_writing)), left);

        let games = pane(" Games ", !self.is_writing);
        let inside = games.inner(right);
        frame.render_widget(games, right);
        if let Some(cursor) = self.session.render(inside, frame.buffer_mut())
            && !self.is_writing
        {
            frame.set_cursor_position(cursor);
        }
    }

    fn handle(&mut self, event: Event, now: Now) {
        let key = event.as_key_press_event().map(|key| key.code);
        if key == Some(KeyCode::F(6)) {
            return self.focus_on_notes(!self.is_writing, now);
        }
        if let Event::Mouse(mouse) = event
            && matches!(mouse.kind, MouseEventKind::Down(_))
        {
            self.focus_on_notes(
                self.notes_area.contains(Position::new(mouse.column, mouse.row)),
                now,
            );
        }
        if self.is_writing {
            match key {
                Some(KeyCode::Char(c)) => self.notes.push(c),
                Some(KeyCode::Enter) => self.notes.push('\n'),
                Some(KeyCode::Backspace) => _ = self.notes.pop(),
                _ => {}
            }
        } else if let Some(input) = Input::from_crossterm(event) {
            self.session.handle(input, now);
        }
    }

    fn focus_on_notes(&mut self, is_writing: bool, now: Now) {
        self.is_writing = is_writing;
        if is_writing {
            self.session.handle(Input::FocusLost, now);
        }
    }

    /// Runs until the session quits, and returns what is to be said afterwards.
    fn run(
        &mut self,
        terminal: &mut DefaultTerminal,
        clock: Clock,
    ) -> Result<Vec<String>, Box<dyn Error>> {
        let mut speaker = Speaker::default();
        let mut warnings = Vec::new();
        loop {
            terminal.draw(|frame| self.draw(frame))?;
            for effect in self.session.effects() {
                match effect {
                    Effect::Sound(sound, volume) => speaker.play(sound, volume),
                    Effect::Warn(warning) => warnings.push(warning),
                    Effect::Quit(ending) => return Ok(ending.map(|()| warnings)?),
                    _ => {}
                }
            }
            let sleep =
                self.session.deadline().map_or(Duration::from_secs(3600), |at| clock.until(at));
            if event::poll(sleep)? {
                self.handle(event::read()?, clock.now());
            }
            self.session.tick(clock.now());
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = std::env::args().nth(1).map_or(Start::menu(), |game| Start::game(&game));
    let home = std::env::var_os("DISKETTE_HOME");
    let storage = home.map_or_else(|| FileStorage::of_program("diskette"), FileStorage::at);
    let clock = Clock::start();
    let session =
        Launcher::diskette().session(start, storage, Environment::of_process(), clock.now())?;

    let warnings = ratatui::run(|terminal| {
        execute!(stdout(), event::EnableMouseCapture)?;
        let ran = App::new(session).run(terminal, clock);
        execute!(stdout(), event::DisableMouseCapture)?;
        ran
    })?;
    for warning in warnings {
        eprintln!("{warning}");
    }
    Ok(())
}

#[test]
fn each_pane_gets_its_own_keys_and_clicks() {
    use event::{KeyModifiers, MouseButton, MouseEvent};

    let now = Clock::start().now();
    let storage = diskette::MemoryStorage::new();
    let session = Launcher::diskette().session(Start::menu(), storage, Environment::new(1), now);
    let mut app = App::new(session.unwrap());
    let mut terminal = ratatui::Terminal::new(ratatui::backend::TestBackend::new(100, 26)).unwrap();
    let mut answer = |event| {
        app.handle(event, now);
        terminal.draw(|frame| app.draw(frame)).unwrap();
        terminal.backend().to_string()
    };
    answer(Event::Key(KeyCode::F(6).into()));
    let page = answer(Event::Key(KeyCode::Char('q').into()));
    assert!(page.contains("│q   "), "{page}");

    let row = page.lines().position(|line| line.contains("Records")).unwrap() as u16;
    let kind = MouseEventKind::Down(MouseButton::Left);
    let page =
        answer(Event::Mouse(MouseEvent { kind, column: 30, row, modifiers: KeyModifiers::NONE }));
    assert!(page.contains("Esc close"), "{page}");
}
