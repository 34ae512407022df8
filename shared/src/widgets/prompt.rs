//! A line being typed.

use ratatui::layout::Rect;
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use crate::{Canvas, Event, Key, KeyCode, Role, text};

/// The most characters that a prompt takes, so that a huge paste stays cheap to draw.
const LONGEST: usize = 1000;

/// A line editor with history and completion. Turn on [`Keys::typing`](crate::Keys::typing) while
/// it has the focus.
///
/// ```
/// # use diskette_shared::{Event, widgets::Prompt};
/// let mut prompt = Prompt::new();
/// prompt.handle(&Event::Paste("take am".into()));
/// prompt.complete(["amulet", "axe"]);
/// assert_eq!(prompt.handle(&Event::Key("enter".parse()?)), Some("take amulet".into()));
/// # Ok::<(), diskette_shared::Refusal>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Prompt {
    input: Input,
    history: Vec<String>,
    /// While the player is looking back: how many lines back, and the line they had begun.
    recalling: Option<(usize, String)>,
}

impl Prompt {
    /// An empty prompt.
    pub fn new() -> Self {
        Self::default()
    }

    /// A prompt that already holds some text.
    pub fn holding(line: &str) -> Self {
        let mut prompt = Self::new();
        prompt.set(line);
        prompt
    }

    /// What has been typed so far.
    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Replaces the text, and puts the cursor at its end.
    pub fn set(&mut self, line: &str) {
        self.input = Input::new(text::clean_line(line).chars().take(LONGEST).collect());
    }

    /// Adds a line to the history that the up arrow walks through.
    pub fn remember(&mut self, line: &str) {
        if !line.is_empty() && self.history.last().is_none_or(|last| last != line) {
            self.history.push(line.to_owned());
        }
    }

    /// Edits the line. On Enter it is emptied, remembered, and returned trimmed.
    pub fn handle(&mut self, event: &Event) -> Option<String> {
        match event {
            Event::Paste(pasted) => pasted.chars().take(LONGEST).for_each(|c| self.insert(c)),
            Event::Key(key) => match (key.typed(), key.code()) {
                (Some(c), _) => self.insert(c),
                (_, KeyCode::Up) => self.recall(1),
                (_, KeyCode::Down) => self.recall(-1),
                (_, KeyCode::Enter) => {
                    let line = self.input.value_and_reset().trim().to_owned();
                    self.recalling = None;
                    self.remember(&line);
                    return Some(line);
                }
                _ => drop(edit(*key).map(|edit| self.input.handle(edit))),
            },
            _ => {}
        }
        None
    }

    /// Completes the last word as far as the `words` that fit it agree. Returns those words, so
    /// that the screen can show them if there are several.
    pub fn complete(&mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
        let line = self.text().to_owned();
        let (before, begun) = line.split_at(line.rfind(' ').map_or(0, |space| space + 1));
        let begun = begun.to_lowercase();
        let words = words.into_iter().map(|word| word.as_ref().to_owned());
        let mut fits: Vec<_> = words.filter(|word| word.starts_with(&begun)).collect();
        fits.sort();
        fits.dedup();
        if let (Some(first), Some(last)) = (fits.first(), fits.last()) {
            let agreed = first.chars().zip(last.chars()).take_while(|(a, b)| a == b);
            let agreed: String = agreed.map(|(letter, _)| letter).collect();
            self.set(&format!("{before}{agreed}{}", if fits.len() == 1 { " " } else { "" }));
        }
        fits
    }

    /// Draws `lead` and the line on the top row of `area`, scrolled to keep the cursor in view.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, lead: &str) {
        let x = canvas.row(area, 0, &[(lead, Role::Accent)]);
        let field = Rect { x, width: area.right().saturating_sub(x), ..area };
        let mut cursor = self.input.visual_cursor();
        let mut graphemes = self.text().graphemes(true);
        while cursor >= field.width.into()
            && let Some(hidden) = graphemes.next()
        {
            cursor = cursor.saturating_sub(text::width(hidden));
        }
        canvas.row(field, 0, &[(graphemes.as_str(), Role::Strong)]);
        if !field.is_empty() {
            canvas.cursor(x + cursor as u16, area.y);
        }
    }

    fn insert(&mut self, c: char) {
        if !c.is_control() && self.text().chars().count() < LONGEST {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }

    fn recall(&mut self, further: isize) {
        let (back, begun) = self.recalling.take().unwrap_or_else(|| (0, self.text().to_owned()));
        let back = back.saturating_add_signed(further).min(self.history.len());
        let line = self.history.get(self.history.len() - back).unwrap_or(&begun).clone();
        self.set(&line);
        self.recalling = (back > 0).then_some((back, begun));
    }
}

/// The editing keys of a shell.
fn edit(key: Key) -> Option<InputRequest> {
    let by_word = key.ctrl() || key.alt();
    Some(match key.code() {
        KeyCode::Left if by_word => InputRequest::GoToPrevWord,
        KeyCode::Right if by_word => InputRequest::GoToNextWord,
        KeyCode::Char('b') if key.alt() && !key.ctrl() => InputRequest::GoToPrevWord,
        KeyCode::Char('f') if key.alt() && !key.ctrl() => InputRequest::GoToNextWord,
        KeyCode::Backspace if by_word => InputRequest::DeletePrevWord,
        KeyCode::Left => InputRequest::GoToPrevChar,
        KeyCode::Right => InputRequest::GoToNextChar,
        KeyCode::Delete => InputRequest::DeleteNextChar,
        KeyCode::Backspace | KeyCode::Char('h') => InputRequest::DeletePrevChar,
        KeyCode::Home | KeyCode::Char('a') => InputRequest::GoToStart,
        KeyCode::End | KeyCode::Char('e') => InputRequest::GoToEnd,
        KeyCode::Char('w') => InputRequest::DeletePrevWord,
        KeyCode::Char('u') => InputRequest::DeleteLine,
        KeyCode::Char('k') => InputRequest::DeleteTillEnd,
        _ => return None,
    })
}
