//! A whole game on the stock console: `cargo run --example guess`.

use diskette::{Console, Fact, Game, Host, Info, Launcher, Outcome, Refusal, Setup, Status};

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Guess {
    secret: u32,
    tries: Vec<u32>,
}

impl Game for Guess {
    const INFO: Info = Info::new("guess", "Guess the Number").blurb("One of a hundred. Which?");
    type Screen = Console;

    fn start(_: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        host.say("I am thinking of a number from 1 to 100.");
        Ok(Self { secret: host.dice("secret").roll(100), tries: Vec::new() })
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        let guess = command.parse().map_err(|_| "Type a number.")?;
        if !self.choices().contains(&command.to_owned()) {
            return Err("That cannot be it.".into());
        }
        self.tries.push(guess);
        host.say(match guess.cmp(&self.secret) {
            std::cmp::Ordering::Less => "Higher.",
            std::cmp::Ordering::Greater => "Lower.",
            std::cmp::Ordering::Equal => "That is it!",
        });
        Ok(())
    }

    fn status(&self) -> Status {
        let status = Status::new(format!("{} guessed", self.tries.len()));
        if self.tries.contains(&self.secret) {
            return status
                .finish(Outcome::Won)
                .fact(Fact::lowest("tries", self.tries.len() as i64));
        }
        status
    }

    fn choices(&self) -> Vec<String> {
        let open = |n: &u32| self.tries.iter().all(|t| t != n && t.cmp(n) == t.cmp(&self.secret));
        (1..=100).filter(open).map(|n| n.to_string()).collect()
    }
}

fn main() -> std::process::ExitCode {
    // For a menu and a data folder of your own, start from `Launcher::new`.
    Launcher::diskette().with::<Guess>().run()
}

#[test]
fn passes_the_kit() {
    diskette::kit::check_thoroughly::<Guess>();
}
