//! Reading lines that may be of any length and in any encoding.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::failure::Failure;

/// More than any command can use. The rest of a longer line is read and dropped.
const LONGEST_LINE: u64 = 16 << 10;

pub struct Line {
    pub text: String,
    /// Whether another whole line has arrived already, so that reading it will not wait.
    pub is_followed: bool,
}

/// The next line of standard input, or none at its end. A person at a terminal gets a prompt.
pub fn next_line(prompt: bool) -> Result<Option<Line>, Failure> {
    if prompt && io::stdin().is_terminal() {
        let mut out = io::stdout();
        out.write_all(b"> ").and_then(|()| out.flush())?;
    }
    let mut input = io::stdin().lock();
    let arrived = match input.fill_buf() {
        Ok([]) => return Ok(None),
        arrived => arrived.unwrap_or_default(),
    };
    let is_followed = arrived.iter().filter(|&&byte| byte == b'\n').nth(1).is_some();
    let mut line = Vec::new();
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&line);
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned();
    Ok(Some(Line { text, is_followed }))
}
