//! Finds the winning routes that the tests replay, by searching the real rules with every creature
//! at large. Run it whenever the land or the rules change. Given a dealt quest and some seeds, it
//! only says how long each takes to win.
//!
//! ```sh
//! cargo run -p diskette-galahad --example route
//! cargo run -p diskette-galahad --example route -- short 1 2 3
//! ```

mod distances;
mod errands;
mod search;

use std::{env, error::Error, fs, path::Path};

use diskette_galahad::{Galahad, space::Heading, time::clock};
use diskette_shared::{Headless, Outcome, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [quest, seeds @ ..] = &arguments[..] {
        for seed in seeds {
            print!("{quest} {seed}: ");
            win(Setup::new(seed.parse()?).set("quest", quest), None, &Heading::ALL)?;
        }
        return Ok(());
    }
    let routes = [
        ("full", "classic", None, &Heading::ALL[..]),
        ("simple", "classic", Some("select"), &Heading::ALL[..]),
        // This one shows that the game can be won by taps, and without a diagonal.
        ("taps", "classic", Some("steering tap"), &Heading::ALL[..4]),
        ("wild", "wild", None, &Heading::ALL[..]),
        ("short", "short", None, &Heading::ALL[..]),
    ];
    for (name, quest, opening, headings) in routes {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/routes/{name}.txt"));
        print!("{}: ", file.display());
        let moves = win(Setup::new(1).set("quest", quest), opening, headings)?;
        fs::write(&file, moves.join("\n") + "\n")?;
    }
    Ok(())
}

/// Finds the moves that win a game, plays them to be sure, and prints how it went.
fn win(
    setup: Setup,
    opening: Option<&str>,
    headings: &[Heading],
) -> Result<Vec<String>, Box<dyn Error>> {
    let mut table = Headless::<Galahad>::start(setup)?;
    let mut moves: Vec<String> = opening.into_iter().map(str::to_owned).collect();
    if let Some(opening) = opening {
        table.play(opening)?;
    }
    let world = table.game().world();
    let errands = if table.observe()["quest"] != "classic" {
        errands::dealt(world)
    } else if world.changes.is_simple() {
        errands::SIMPLE.to_vec()
    } else {
        errands::FULL.to_vec()
    };
    for line in search::route(world, &errands, headings)? {
        table.play(&line)?;
        moves.push(line);
    }
    if table.status().outcome() != Some(Outcome::Won) {
        return Err("the route does not win when it is played".into());
    }
    let world = table.game().world();
    println!("{} moves, {} rooms, {}", moves.len(), world.seen.len(), clock(world.ticks));
    Ok(moves)
}
