//! How fast the game runs with no terminal: `cargo bench -p diskette-galahad`.

use std::{
    error::Error,
    hint::black_box,
    time::{Duration, Instant},
};

use diskette_galahad::Galahad;
use diskette_shared::{Game, Headless};

const ROUTE: &str = include_str!("../tests/routes/full.txt");
/// How many times faster than real time the rules must run.
const TARGET: f64 = 1000.0;

/// Plays the whole quest by these moves, and returns the best of a few timings.
fn time(moves: &[String], draw: bool) -> Result<Duration, Box<dyn Error>> {
    let mut best = Duration::MAX;
    for _ in 0..3 {
        let mut table = Headless::<Galahad>::new(1)?;
        let began = Instant::now();
        for line in moves {
            table.play(line)?;
            if draw {
                black_box(table.buffer(80, 24));
            }
        }
        best = best.min(began.elapsed());
        table.status().outcome().ok_or("the route no longer wins")?;
    }
    Ok(best)
}

fn main() -> Result<(), Box<dyn Error>> {
    let whole: Vec<_> = ROUTE.lines().map(str::to_owned).collect();
    let (frames, waits): (Vec<_>, Vec<_>) = ROUTE.lines().flat_map(Galahad::unfold).unzip();
    let real: Duration = waits.iter().sum();
    println!("The full quest: {} seconds of play, {} frames.", real.as_secs(), frames.len());

    let headless = real.div_duration_f64(time(&whole, false)?);
    println!("As recorded:                 {headless:.0} times real time (target {TARGET})");
    for (name, draw) in [("A move each frame:", false), ("A move and an 80x24 picture:", true)] {
        let taken = time(&frames, draw)?;
        let (times, each) = (real.div_duration_f64(taken), taken / frames.len() as u32);
        println!("{name:28} {times:.0} times real time, {} microseconds a frame", each.as_micros());
    }
    if headless < TARGET { Err("the rules are slower than their target".into()) } else { Ok(()) }
}
