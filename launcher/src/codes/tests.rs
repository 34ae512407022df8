//! Codes that a stranger has forged, with a sound frame round whatever they like.

use std::{sync::Arc, time::Duration};

use diskette_saves::MemoryStorage;
use diskette_shared::{Console, Game, Host, Info, Refusal, Status};
use proptest::prelude::*;

use super::*;
use crate::{catalogue::Catalogue, environment::Environment, time::Now};

#[derive(Clone, Serialize, Deserialize)]
struct Nap(u32);

impl Game for Nap {
    const INFO: Info = Info::new("nap", "Nap").real_time();
    type Screen = Console;

    fn start(_: &Setup, _: &mut Host) -> Result<Self, Refusal> {
        Ok(Self(0))
    }

    fn play(&mut self, command: &str, _: &mut Host) -> Result<(), Refusal> {
        self.0 = command.parse().map_err(|_| "Say how many seconds.")?;
        Ok(())
    }

    fn status(&self) -> Status {
        Status::new("asleep")
    }

    fn unfold(command: &str) -> Vec<(String, Duration)> {
        vec![(command.to_owned(), Duration::from_secs(command.parse().unwrap_or(0)))]
    }
}

fn refusal(game: &str, bytes: &[u8]) -> Option<String> {
    let catalogue =
        Catalogue { name: "a", title: "A", version: None, games: vec![DynGame::of::<Nap>()] };
    let now = Now::new(Duration::ZERO, Duration::ZERO);
    let mut context =
        Context::open(catalogue, Arc::new(MemoryStorage::new()), Environment::new(1), now).unwrap();
    open(&mut context, &text::write(game, bytes), false).err().map(|why| why.to_string())
}

fn deal(mode: &str, options: &[(&str, &str)], rules_version: u32) -> Vec<u8> {
    postcard::to_allocvec(&(7_u64, mode, options, rules_version, None::<()>)).unwrap()
}

fn whole_game(lines: &[u8]) -> Vec<u8> {
    let moves = (false, false, 1_u32, 0_u32, miniz_oxide::deflate::compress_to_vec(lines, 6));
    postcard::to_allocvec(&(7_u64, "", 0_u32, 1_u32, Some(moves))).unwrap()
}

#[test]
fn each_forgery_is_refused_with_its_reason() {
    assert_eq!(refusal("nap", &deal("", &[], 1)), None);
    assert!(refusal("chess", &deal("", &[], 1)).unwrap().contains("not on this menu"));
    for (bytes, why) in [
        (deal("", &[], 2), "newer version of Nap"),
        (deal("deep\x1b[2J", &[], 1), "has no mode \"deep[2J\""),
        (deal("", &[("bed", "soft")], 1), "no option \"bed\""),
        (b"\x07\x00\xff\xff\xff\xff\x0f".to_vec(), "damaged"),
        (whole_game(&vec![b'1'; 40 << 20]), "more than the limit of 1 MB"),
        (whole_game("\n0".repeat(30_001).as_bytes()), "limit of 30,000 moves"),
        (whole_game(b"\n9000\n9000"), "limit of 4 hours"),
        (whole_game(b"\n1\nsnore"), "Move 2 cannot be made"),
        (whole_game(b"\n1\t{"), "damaged"),
        (whole_game(b"{}\n1"), "damaged"),
        (whole_game(b"\n1"), "do not lead to the game"),
    ] {
        let said = refusal("nap", &bytes).unwrap();
        assert!(said.contains(why), "expected {why}, not {said}");
    }
}

proptest! {
    #[test]
    fn no_bytes_cause_a_panic(bytes: Vec<u8>, pasted in "[a_1-9é \n]{0,40}") {
        for forged in [whole_game(&bytes), bytes] {
            prop_assert!(!refusal("nap", &forged).unwrap_or_default().contains("bug"));
        }
        prop_assert!(text::read(&pasted).is_err());
    }
}
