//! Timing several things in turn, so that a busy moment hits all alike.

use std::{path::Path, time::Duration};

use crate::{probe::Probe, support::Sandbox};

pub const GAMES: [&str; 5] = ["chateau", "wizards-castle", "wordplay", "runes", "galahad"];
pub const CASTLE: &str = "wizards-castle --seed 7 --set hero=quick";
pub const UNDO: &str = "\x1bOQ";
const SAMPLES: usize = 101;
/// Time for a program to finish its frame and go back to sleep.
const BETWEEN_KEYS: Duration = Duration::from_millis(12);

pub type Subject<'a> = (&'a str, Box<dyn FnMut(usize) -> Duration + 'a>);

/// Prints the median of each subject, and its ratio to the first.
pub fn compare(heading: &str, mut subjects: Vec<Subject>) {
    let mut samples = vec![Vec::new(); subjects.len()];
    for round in 0..SAMPLES {
        for ((_, sample), samples) in subjects.iter_mut().zip(&mut samples) {
            samples.push(sample(round));
        }
    }
    let medians = samples
        .into_iter()
        .map(|mut samples| *samples.select_nth_unstable(SAMPLES / 2).1)
        .collect::<Vec<_>>();
    println!("\n{heading}");
    for ((name, _), median) in subjects.iter().zip(&medians) {
        println!(
            "  {name:44} {:7.3} ms  {:5.2}x",
            median.as_secs_f64() * 1000.0,
            median.div_duration_f64(medians[0])
        );
    }
}

pub fn starting<'a>(
    name: &'a str,
    home: &'a Sandbox,
    program: &'a Path,
    arguments: &'a str,
    drawn: &'a str,
) -> Subject<'a> {
    let sample = move |_| {
        let probe = Probe::start(home, program, arguments);
        probe.until(drawn) - probe.started
    };
    (name, Box::new(sample))
}

/// Times `keys` in rotation. Those in `between` are pressed after each, untimed, to set up the next.
pub fn pressing<'a>(
    name: &'a str,
    mut probe: Probe,
    frame: &'a str,
    keys: &'a [&str],
    between: &'a [&str],
) -> Subject<'a> {
    probe.settle(Duration::from_millis(300));
    let sample = move |round: usize| {
        let taken = probe.time_key(keys[round % keys.len()], frame);
        for keys in between {
            probe.settle(BETWEEN_KEYS);
            probe.send(keys);
        }
        probe.settle(BETWEEN_KEYS);
        taken
    };
    (name, Box::new(sample))
}

pub fn playing(home: &Sandbox, arguments: &str) -> Probe {
    Probe::start(home, &home.program, &format!("play {arguments}"))
}
