//! Finds the winning routes that the tests replay, by searching the real rules with every creature
//! at large. Run it whenever the land or the rules change:
//!
//! ```sh
//! cargo run -p diskette-galahad --example route
//! ```

mod distances;
mod errands;
mod search;

use std::{error::Error, fs, path::Path};

use diskette_galahad::{Galahad, space::Heading, time::clock};
use diskette_shared::{Headless, Outcome};

fn main() -> Result<(), Box<dyn Error>> {
    let straight = &Heading::ALL[..4];
    let routes = [
        ("full", None, errands::FULL, &Heading::ALL[..]),
        ("simple", Some("select"), errands::SIMPLE, &Heading::ALL[..]),
        // This one shows that the game can be won by taps, and without a diagonal.
        ("taps", Some("steering tap"), errands::FULL, straight),
    ];
    for (name, opening, errands, headings) in routes {
        let mut table = Headless::<Galahad>::new(1)?;
        let mut moves: Vec<String> = opening.into_iter().map(str::to_owned).collect();
        if let Some(opening) = opening {
            table.play(opening)?;
        }
        for line in search::route(table.game().world(), errands, headings)? {
            table.play(&line)?;
            moves.push(line);
        }
        if table.status().outcome() != Some(Outcome::Won) {
            return Err(format!("the {name} route does not win when it is played").into());
        }
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/routes/{name}.txt"));
        fs::write(&file, moves.join("\n") + "\n")?;
        let world = table.game().world();
        println!(
            "{}: {} moves, {} rooms, {}",
            file.display(),
            moves.len(),
            world.seen.len(),
            clock(world.ticks)
        );
    }
    Ok(())
}
