//! Bringing a game to its end.

use diskette_shared::{Host, Tone};

use crate::{
    state::{Chateau, Ending},
    world::Attribute,
};

impl Chateau {
    pub(crate) fn finish(&mut self, ending: Ending, host: &mut Host) {
        self.ending = Some(ending);
        self.fight = None;
        if let Some(farewell) = self.farewell() {
            let spent = self.spent().map_or("breath", Attribute::name);
            host.say(farewell.text.replace("{attribute}", &spent.to_lowercase()));
        }
        if let Some(homecoming) = self.homecoming() {
            host.say(&homecoming.text);
        }
        let won = ending == Ending::Escaped;
        host.say_as(if won { Tone::Good } else { Tone::Bad }, self.verdict());
        host.say_as(Tone::Aside, self.what_next());
    }
}
