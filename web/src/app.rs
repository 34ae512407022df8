//! One session, as the page's JavaScript calls it. `app.d.ts` declares the same for that side.

#![allow(clippy::needless_pass_by_value, reason = "JavaScript hands over what it passes")]

use std::cell::RefCell;

use diskette::{
    Effect, Environment, Import, Input, Interface, Key, KeyCode, Keystroke, Launcher, Offer,
    Session, Sound, Start, Stroke, Synth,
    ratatui::{
        buffer::{Buffer, Cell},
        layout::{Position, Rect},
    },
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{glyphs::CellSize, host, keys, painter::Frame, storage::BrowserStorage};

const SAMPLE_RATE: u32 = 44_100;

thread_local! {
    pub static LAUNCHER: RefCell<Option<Launcher>> = const { RefCell::new(None) };
    /// The site's address, which is kept for good.
    static SITE: std::cell::OnceCell<&'static str> = const { std::cell::OnceCell::new() };
}

#[wasm_bindgen]
pub struct App {
    session: Session,
    /// What the canvas holds.
    frame: Frame,
    /// The keys that are down, by their places, since Shift may be let go before they are.
    down: Vec<(String, Keystroke)>,
}

#[wasm_bindgen]
impl App {
    /// Opens a code, or else a game's slot, or else the menu.
    #[wasm_bindgen(constructor)]
    pub fn new(
        is_text: bool,
        site: String,
        code: Option<String>,
        game: Option<String>,
        slot: Option<String>,
    ) -> Result<Self, JsError> {
        let start = match (code, game.zip(slot)) {
            (Some(code), _) => Start::code(&code),
            (None, Some((game, slot))) => Start::game(&game).slot(&slot),
            (None, None) => Start::menu(),
        };
        let environment = Environment::new(host::entropy())
            .interface(if is_text { Interface::Plain } else { Interface::Screen })
            .utc_offset(host::utc_offset)
            .site(SITE.with(|kept| *kept.get_or_init(|| site.leak())))
            .replace_keys(keys::replace)
            .with_file_effects()
            .with_clipboard()
            .with_fine_lines()
            .attended();
        let session = LAUNCHER.with_borrow(|launcher| {
            let launcher =
                launcher.as_ref().ok_or(JsError::new("`main` must call diskette_web::run"))?;
            Ok::<_, JsError>(launcher.session(
                start.with_menu(),
                BrowserStorage,
                environment,
                host::now(),
            )?)
        })?;
        let mut app = Self { session, frame: Frame::default(), down: Vec::new() };
        // A session believes in releases once it has heard one, and a browser always sends them.
        app.handle(Input::Key(Keystroke::new(Key::new(KeyCode::Insert), Stroke::Release)));
        Ok(app)
    }

    fn handle(&mut self, input: Input) {
        self.session.handle(input, host::now());
    }

    /// Whether a key is ours, and not the browser's.
    pub fn takes(name: &str, place: &str, alt: bool, shift: bool) -> bool {
        keys::keystroke(name, place, alt, shift).is_some()
    }

    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, name: &str, place: String, alt: bool, shift: bool, is_repeat: bool) {
        if let Some(keystroke) = keys::keystroke(name, &place, alt, shift) {
            self.press(
                place,
                if is_repeat { keystroke.with_stroke(Stroke::Repeat) } else { keystroke },
            );
        }
    }

    /// Presses a key that an offer names, for a button or a gamepad. It is held until `key_up`.
    #[wasm_bindgen(js_name = buttonDown)]
    pub fn button_down(&mut self, name: String) {
        if let Ok(key) = name.parse() {
            self.press(name, Keystroke::new(key, Stroke::Press));
        }
    }

    fn press(&mut self, place: String, keystroke: Keystroke) {
        if self.down.iter().all(|(own, _)| *own != place) {
            self.down.push((place, keystroke));
        }
        self.handle(Input::Key(keystroke));
    }

    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, place: &str) {
        if let Some(at) = self.down.iter().position(|(own, _)| own == place) {
            let (_, keystroke) = self.down.remove(at);
            self.handle(Input::Key(keystroke.with_stroke(Stroke::Release)));
        }
    }

    /// Text from an input method or an on-screen keyboard, which has no keys.
    #[wasm_bindgen(js_name = typeText)]
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            let keystroke = Keystroke::new(Key::new(KeyCode::Char(letter)), Stroke::Press);
            self.handle(Input::Key(keystroke));
            self.handle(Input::Key(keystroke.with_stroke(Stroke::Release)));
        }
    }

    pub fn paste(&mut self, text: String) {
        self.handle(Input::Paste(text));
    }

    pub fn click(&mut self, column: u16, row: u16) {
        self.handle(Input::Click(Position::new(column, row)));
    }

    pub fn scroll(&mut self, notches: i16) {
        self.handle(Input::Scroll(notches));
    }

    pub fn line(&mut self, line: String) {
        self.handle(Input::Line(line));
    }

    pub fn file(&mut self, name: &str, bytes: Vec<u8>) {
        self.handle(Input::File(Import::new(name, bytes)));
    }

    #[wasm_bindgen(js_name = loseFocus)]
    pub fn lose_focus(&mut self) {
        self.down.clear();
        self.handle(Input::FocusLost);
    }

    pub fn resume(&mut self) {
        self.handle(Input::Resumed);
    }

    pub fn warn(&mut self, warning: &str) {
        self.session.warn(warning);
    }

    pub fn tick(&mut self) {
        self.session.tick(host::now());
    }

    /// The storage cannot fail, and a game that cannot be saved has said so already.
    pub fn flush(&mut self) {
        drop(self.session.flush(host::now()));
    }

    /// Paints a grid of this many cells, each `width` pixels wide and twice that high. With
    /// `is_blank`, the canvas has been cleared.
    pub fn paint(&mut self, columns: u16, rows: u16, width: u32, is_blank: bool) {
        let mut cells = Buffer::empty(Rect::new(0, 0, columns, rows));
        let cursor = self.session.render(cells.area, &mut cells);
        let size = CellSize { width, height: 2 * width };
        let frame = Frame { cells, size, cursor, fine: self.session.fine_picture() };
        if is_blank {
            self.frame = Frame::default();
        }
        frame.paint_over(&self.frame);
        self.frame = frame;
    }

    /// The last picture's characters, a row to a line.
    pub fn text(&self) -> String {
        let Buffer { area, content } = &self.frame.cells;
        let row =
            |row: &[Cell]| row.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned();
        content.chunks(usize::from(area.width).max(1)).map(row).collect::<Vec<_>>().join("\n")
    }

    /// Carries out the session's effects, and returns as JSON all else that the page must know.
    pub fn news(&mut self) -> String {
        let mut said = Vec::new();
        let mut wants_file = false;
        let mut has_quit = false;
        for effect in self.session.effects() {
            match effect {
                Effect::Print(text) => said.push(json!({"text": text, "isWarning": false})),
                Effect::Warn(text) => said.push(json!({"text": text, "isWarning": true})),
                Effect::Sound(sound, volume) => play(sound, volume),
                Effect::Copy(text) => host::copy(&text),
                Effect::SaveFile(name, contents) => host::save_file(&name, &contents),
                Effect::PickFile(_) => wants_file = true,
                Effect::Quit(_) => has_quit = true,
                _ => {}
            }
        }
        let wait = self.session.deadline().map(|at| at.saturating_sub(host::now().elapsed()));
        let news = json!({
            "said": said,
            "wantsFile": wants_file,
            "hasQuit": has_quit,
            "wait": wait.map(|wait| wait.as_secs_f64() * 1000.0),
            "isTyping": self.session.is_typing(),
            "isSelectable": !self.session.wants_mouse(),
            "cursor": self.frame.cursor.map(|at| [at.x, at.y]),
            "offers": self.session.offers().iter().map(offer).collect::<Value>(),
            "sketch": self.session.sketch(),
            "playing": self.session.playing().map(|it| json!({"game": it.game, "slot": it.slot})),
        });
        news.to_string()
    }
}

/// An empty `input` stands for the keyboard.
fn offer(offer: &Offer) -> Value {
    let input = match &offer.input {
        Some(Input::Key(keystroke)) => keystroke.key().to_string(),
        Some(Input::Line(line)) => line.clone(),
        _ => String::new(),
    };
    json!({"label": offer.label, "input": input, "isGeneral": offer.is_general})
}

fn play(sound: Sound, volume: u8) {
    let mut synth = Synth::default();
    synth.start(sound, volume);
    let mut samples = Vec::new();
    while !synth.is_silent() {
        let mut more = [0.0; 512];
        synth.fill(&mut more, SAMPLE_RATE);
        samples.extend(more);
    }
    host::play_samples(&samples, SAMPLE_RATE);
}
