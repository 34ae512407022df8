//! The garden, which turns the passing of time into moves.

use std::time::Duration;

use diskette::{
    Action, Canvas, Event, Game, Keys, Role, Screen, Ui, layout, ratatui::layout::Rect,
};

use crate::rules::{FRAME, HEIGHT, Snake, WIDTH};

// Each turn's id is also its move.
pub const UP: Action = Action::new("up", "up", &["up", "w"]);
pub const DOWN: Action = Action::new("down", "down", &["down", "s"]);
pub const LEFT: Action = Action::new("left", "left", &["left", "a"]);
pub const RIGHT: Action = Action::new("right", "right", &["right", "d"]);
pub const PLAY: Action = Action::new("play", "new game", &["enter"]);
pub const RESUME: Action = Action::new("resume", "go on", &["r"]);
pub const ACTIONS: &[Action] = &[UP, DOWN, LEFT, RIGHT, PLAY, RESUME];

pub struct Garden {
    /// When the next square is due. The snake waits for a key at first, and after an undo or a pause.
    next_frame: Option<Duration>,
}

impl Garden {
    fn ask_for_a_frame(&mut self, ui: &mut Ui) {
        self.next_frame = Some(ui.now() + FRAME);
        ui.wake_in(FRAME);
    }
}

impl Screen<Snake> for Garden {
    fn new(_: &Snake) -> Self {
        Self { next_frame: None }
    }

    fn keys(&self, snake: &Snake, keys: &mut Keys) {
        if snake.is_over() {
            keys.offer(PLAY);
        } else {
            keys.group(&[UP, DOWN, LEFT, RIGHT], "turn");
        }
    }

    fn handle(&mut self, snake: &Snake, event: Event, ui: &mut Ui) {
        match (event, self.next_frame) {
            (Event::Action(PLAY), _) => ui.open_lobby(),
            (Event::Action(turn), next_frame) => {
                ui.play(turn.id());
                if next_frame.is_none() {
                    self.ask_for_a_frame(ui);
                }
            }
            // This wake-up was asked for before a pause.
            (Event::Wake, Some(due)) if ui.now() < due => ui.wake_in(due.saturating_sub(ui.now())),
            (Event::Wake, Some(_)) if !snake.is_over() => {
                ui.play("wait 1");
                self.ask_for_a_frame(ui);
            }
            (Event::Interrupted, _) => self.next_frame = None,
            _ => {}
        }
    }

    fn draw(&mut self, snake: &Snake, canvas: &mut Canvas) {
        // A real-time screen has every row, and says where the line of keys goes.
        let (above, last_row) = layout::split_top(canvas.area(), canvas.area().height - 1);
        canvas.key_line(last_row);
        let fence = layout::middle(above, WIDTH as u16 * 2 + 2, HEIGHT as u16 + 2);
        let lawn = canvas.panel(fence, snake.status().summary());
        let mut put = |(x, y): (i32, i32), look: &str, role: Role| {
            let square = Rect::new(fence.x + 1 + x as u16 * 2, lawn.y + y as u16, 2, 1);
            canvas.row(square, 0, &[(look, role)]);
        };
        put(snake.apple, "()", Role::Bad);
        for &square in &snake.tail {
            put(square, "██", Role::Good);
        }
        put(snake.head, "██", Role::Strong);
        if snake.is_over() {
            let inside = canvas.popup(46, 12, "Ten best");
            canvas.high_scores().draw(canvas, inside);
        }
    }
}
