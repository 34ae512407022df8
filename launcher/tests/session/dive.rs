//! An outsider's game with modes, a result to share, and a move that deserves a question.

use diskette::{
    Console, Fact, Game, Host, Info, Launcher, Mode, Outcome, Refusal, Setting, Setup, Share,
    Status,
};

/// Any number wins with that score, and `jump` loses. `COPY` tells apart copies on one menu,
/// and the third is signed, shows its ten best, and once had another daily mode.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Dive<const COPY: usize> {
    depth: u32,
    score: Option<i64>,
}

pub fn launcher() -> Launcher {
    Launcher::new("my-disk", "My Disk").with::<Dive<0>>().with::<Dive<1>>()
}

impl<const COPY: usize> Game for Dive<COPY> {
    const INFO: Info = {
        let info = Info::new(["dive", "plunge", "leap"][COPY], ["Dive", "Plunge", "Leap"][COPY])
            .settings(&[Setting::choice("pool", "Where to dive.", &["sea", "pond"])])
            .modes(&[
                Mode::new("pond", "Pond", "Shallow, and warm.").minutes(2).set(&[("pool", "pond")]),
                Mode::classic("The open sea.").minutes(10),
            ])
            .daily_mode("pond");
        if COPY < 2 {
            info
        } else {
            info.author(1986, "The pool club")
                .high_scores()
                .former_daily_modes(&[("classic", "1986-07-18")])
        }
    };
    type Screen = Console;

    fn start(setup: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        host.say(format!("You stand above the {}.", setup.get("pool")));
        Ok(Self { depth: host.dice("depth").roll(1000), score: None })
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        match command {
            "wait" => host.say("You wait."),
            "jump" => {
                host.ask_first("There are rocks. Jump?");
                self.score = Some(0);
            }
            number => self.score = Some(number.parse().map_err(|_| "Type a number.")?),
        }
        Ok(())
    }

    fn choices(&self) -> Vec<String> {
        ["wait", "jump", "50"].map(String::from).into()
    }

    fn status(&self) -> Status {
        match self.score {
            None => Status::new("on the board"),
            Some(0) => Status::new("on the rocks").finish(Outcome::Lost),
            Some(score) => Status::new(format!("found the pearl at {}", self.depth))
                .finish(Outcome::Won)
                .fact(Fact::highest("score", score))
                .fact(Fact::lowest("splash", score % 5))
                .share(
                    Share::new(format!("Scored {score}.")).line(Share::bar(score as usize, 100)),
                ),
        }
    }
}

#[test]
fn it_passes_the_kit_in_every_mode() {
    for mode in Dive::<0>::INFO.get_modes() {
        diskette::kit::Kit::<Dive<0>>::new().mode(mode).run().unwrap();
    }
}
