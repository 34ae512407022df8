//! Chateau Gaillard, after Tim Hartnell's text adventure of 1983.

use diskette_shared::{Console, Game, Host, Info, Refusal, Setup, Status};

/// One walk into the chateau.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Chateau {}

impl Game for Chateau {
    const INFO: Info = Info::new("chateau", "Chateau Gaillard");
    type Screen = Console;

    fn start(_: &Setup, _: &mut Host) -> Result<Self, Refusal> {
        Ok(Self {})
    }

    fn play(&mut self, _: &str, _: &mut Host) -> Result<(), Refusal> {
        Err("The chateau is not open yet.".into())
    }

    fn status(&self) -> Status {
        Status::new("at the gate")
    }
}
