//! Turning sound on and off, from any page.

use diskette_shared::{Note, Sound};

use crate::context::Context;

pub const CHIME: Sound =
    Sound::new(&[Note::beep(660, 70), Note::beep(880, 70), Note::beep(1320, 180).fading()]);

pub fn toggle(context: &mut Context) {
    let before = context.config.clone();
    context.config.sound = !before.sound;
    context.play(CHIME);
    if let Err(why) = context.config.store_changes(&before, &context.home) {
        context.notify(format!("That holds for this run only. {why}"));
    } else if !context.config.sound {
        context.notify("Sound is off.");
    } else if context.environment.remote {
        context.notify("Sound is on, but is never played over ssh.");
    } else {
        context.notify("Sound is on.");
    }
}
