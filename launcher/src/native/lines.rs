//! Driving a session by the lines of standard input.

use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};

use super::{
    Clock,
    output::{Output, Stop},
    programs, signals, surroundings,
};
use crate::{effect::Effect, environment::Interface, input::Input, session::Session};

/// More than any command can use. The rest of a longer line is read and dropped.
const LONGEST_LINE: u64 = 16 << 10;
/// Lines that came together are answered together, up to this many bytes, since waking the reader
/// for each one costs a quarter of the time.
const BATCH: usize = 48 << 10;

pub fn drive(mut session: Session, clock: Clock, output: Output) -> Result<(), Stop> {
    // News waits for the next answer.
    session.save_in_background(|| ());
    signals::save_on_leaving(session.context.autosaver.clone());
    signals::watch();
    let ending = converse(&mut session, clock, output);
    // A closed pipe is one more way of leaving, and the game is saved like any other.
    session.close(clock.now());
    for effect in session.effects() {
        if let Effect::Warn(warning) = effect {
            output.warn(&warning);
        }
    }
    ending
}

fn converse(session: &mut Session, clock: Clock, output: Output) -> Result<(), Stop> {
    let is_typed = io::stdin().is_terminal();
    let prompts = is_typed && session.context.environment.interface == Interface::Plain;
    let encoding =
        if is_typed { surroundings::encoding(surroundings::variable) } else { encoding_rs::UTF_8 };
    let mut out = BufWriter::with_capacity(BATCH, io::stdout());
    let mut more_has_arrived = false;
    loop {
        while let effects = session.effects()
            && !effects.is_empty()
        {
            for effect in effects {
                match effect {
                    // A move made after the last save must not be answered as if it had been kept.
                    Effect::Print(_) if signals::is_leaving() => return Err(Stop::Gone),
                    Effect::Print(text) => writeln!(out, "{text}")?,
                    Effect::Warn(warning) => output.warn(&warning),
                    Effect::Run(program) => {
                        out.flush()?;
                        session.handle(Input::ProgramEnded(programs::run(&program)), clock.now());
                    }
                    Effect::Quit(ending) => {
                        out.flush()?;
                        return Ok(ending?);
                    }
                    Effect::Sound(..)
                    | Effect::Copy(_)
                    | Effect::PickFile(_)
                    | Effect::SaveFile(..) => {}
                }
            }
        }
        if prompts {
            out.write_all(b"> ")?;
        }
        if !more_has_arrived {
            out.flush()?;
        }
        let Some(line) = next_line()? else { return Ok(out.flush()?) };
        more_has_arrived = line.is_followed;
        let (text, _) = encoding.decode_with_bom_removal(&line.bytes);
        session.handle(Input::Line(text.trim_end_matches(['\r', '\n']).to_owned()), clock.now());
    }
}

struct Line {
    bytes: Vec<u8>,
    /// Whether another whole line has arrived already, so that reading it will not wait.
    is_followed: bool,
}

/// The next line of standard input, or none at its end.
fn next_line() -> io::Result<Option<Line>> {
    let mut input = io::stdin().lock();
    let arrived = match input.fill_buf() {
        Ok([]) => return Ok(None),
        arrived => arrived.unwrap_or_default(),
    };
    let is_followed = arrived.iter().filter(|&&byte| byte == b'\n').nth(1).is_some();
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(Line { bytes, is_followed }))
}
