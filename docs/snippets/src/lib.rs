//! Every Rust snippet of the README and the manual, compiled and tested; see `build.rs`.

#![cfg(test)]
#![allow(dead_code, unused_imports, clippy::wildcard_imports, reason = "each snippet stands alone")]

include!(concat!(env!("OUT_DIR"), "/snippets.rs"));

/// This compiles only if the guide's game was found.
#[test]
fn the_guides_game_is_the_one_that_it_shows() {
    use diskette::Game;
    assert_eq!(writing_a_game::MyGame::INFO.id(), "my-game");
}
