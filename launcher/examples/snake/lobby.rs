//! The page before a game. It has no playthrough, so it is a screen of `()`.

use diskette::{Canvas, Event, Keys, Role, Screen, Ui, layout};

use crate::{
    rules::GOAL,
    screen::{LEFT, PLAY, RESUME, RIGHT},
};

pub struct Gate {
    goal: i64,
    /// Where the latest unfinished game stands, if there is one.
    unfinished: Option<String>,
}

impl Gate {
    fn change_goal(&mut self, by: i64) {
        if GOAL.range().is_some_and(|range| range.contains(&(self.goal + by))) {
            self.goal += by;
        }
    }
}

impl Screen<()> for Gate {
    fn new((): &()) -> Self {
        Self { goal: GOAL.default_value().parse().unwrap_or_default(), unfinished: None }
    }

    fn keys(&self, (): &(), keys: &mut Keys) {
        keys.offer(PLAY).group(&[LEFT, RIGHT], "goal");
        if let Some(summary) = &self.unfinished {
            keys.offer_as(RESUME, format!("go on from {summary}"));
        }
    }

    fn handle(&mut self, (): &(), event: Event, ui: &mut Ui) {
        match event {
            Event::Opened => self.unfinished = ui.unfinished().map(str::to_owned),
            Event::Action(LEFT) => self.change_goal(-5),
            Event::Action(RIGHT) => self.change_goal(5),
            Event::Action(PLAY) => ui.new_game_with(&[(GOAL.key(), &self.goal.to_string())]),
            Event::Action(RESUME) => ui.resume(),
            _ => {}
        }
    }

    fn draw(&mut self, (): &(), canvas: &mut Canvas) {
        let (top, below) = layout::split_top(layout::middle(canvas.area(), 46, 16), 4);
        canvas.centre(top, 0, "SNAKE", Role::Title);
        canvas.centre(top, 2, &format!("◄ {} apples to win ►", self.goal), Role::Accent);
        let inside = canvas.panel(below, "Ten best");
        canvas.high_scores().draw(canvas, inside);
    }
}
