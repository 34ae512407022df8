//! A real-time game with a lobby: `cargo run --example snake`.
//!
//! - [`rules`] makes time a move, and shows what `merge` and `unfold` are for.
//! - [`screen`] asks for that move at every frame.
//! - [`lobby`] sets up a game, and shows the launcher's ten best.

mod lobby;
mod rules;
mod screen;

use diskette::Launcher;

fn main() -> std::process::ExitCode {
    Launcher::new("snake", "Snake").with::<rules::Snake>().run()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use diskette::{Fact, Game, Headless, Refusal, kit};

    use crate::rules::{CRASH, Snake};

    #[test]
    fn passes_the_kit() {
        kit::check_thoroughly::<Snake>();
    }

    #[test]
    fn a_straight_run_is_stored_as_one_move_and_replayed_as_frames() -> Result<(), Refusal> {
        let mut table = Headless::<Snake>::new(1)?;
        table.press("down");
        table.wait(Duration::from_millis(600));
        assert_eq!(table.moves(), ["down", "wait 5"]);
        assert_eq!(Snake::unfold("wait 5").len(), 5);
        Ok(())
    }

    #[test]
    fn the_wall_ends_it_with_a_crash_and_the_ten_best() -> Result<(), Refusal> {
        let mut table = Headless::<Snake>::new(1)?;
        table.set_high_scores(&[Fact::highest("apples", 12)]);
        table.press("up");
        assert!(!table.draw(80, 24).contains("apples 12"));
        table.wait(Duration::from_secs(5));
        assert_eq!(table.take_sounds().last(), Some(&CRASH));
        assert!(table.is_still() && table.draw(80, 24).contains("apples 12"));
        Ok(())
    }

    #[test]
    fn the_lobby_starts_a_game_with_the_goal_chosen() -> Result<(), Refusal> {
        let mut table = Headless::<Snake>::new(1)?;
        table.open_lobby();
        table.press("right");
        table.press("enter");
        assert_eq!(table.status().summary(), "0 of 25 apples");
        Ok(())
    }
}
