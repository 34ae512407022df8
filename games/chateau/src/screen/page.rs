//! Puts the parts of the screen together.

use diskette_shared::{
    Canvas, Game, Role,
    ratatui::layout::{Margin, Rect},
    text,
};

use super::{
    Adventure, Click, Playback, automap, duel,
    layout::Layout,
    pack, panels,
    pictures::{self, COVER, MORNING},
    riddles,
};
use crate::{
    state::{Chateau, Ending},
    world::Floor,
};

impl Adventure {
    pub(super) fn draw_page(&mut self, game: &Chateau, canvas: &mut Canvas) {
        let page = canvas.area();
        // The map can pan when a long pack squeezes it, but a picture or a table cannot.
        let pack_lines = if game.is_interrupted() || self.playback.is_some() {
            1
        } else {
            pack::lines(game, Layout::side_width(page) - 4)
        };
        let layout = Layout::of(page, pack_lines);
        self.draw_heading(game, canvas, layout.heading);
        self.draw_story(canvas, &layout);
        self.draw_scene(game, canvas, &layout);
        self.draw_standing(game, canvas, &layout);
        pack::draw(game, canvas, layout.pack);
    }

    /// The large panel shows whatever matters most now, and the strip, if there is one, the next.
    fn draw_scene(&mut self, game: &Chateau, canvas: &mut Canvas, layout: &Layout) {
        let arena = layout.strip.map_or(layout.map, |strip| strip.union(layout.map));
        if let Some(playback) = &self.playback {
            return duel::blows(canvas, arena, playback);
        }
        if let Some(fight) = game.fight {
            return duel::challenge(game, fight, &self.staked(), canvas, arena);
        }
        let has_view = game.floor() == Floor::Outside && canvas.has_blocks();
        let is_won = game.ending == Some(Ending::Escaped);
        let is_lost = game.ending.is_some() && !is_won;
        if is_lost && canvas.has_blocks() {
            let epitaph = game.fate().map(|fate| fate.epitaph.as_str());
            let fits = |words: &&str| words.len() + 6 <= layout.map.width.into();
            let title = text::capital(epitaph.filter(fits).unwrap_or("dead"));
            let inside = panels::frame(canvas, layout.map, &title).outer(Margin::new(1, 0));
            if game.ending == Some(Ending::Resigned) {
                pictures::view(canvas, inside, COVER);
            } else {
                pictures::remains(canvas, inside);
            }
        } else if is_lost && layout.strip.is_none() {
            panels::reckoning(game, canvas, layout.map);
        } else if has_view || (!game.is_fair() && layout.strip.is_some()) {
            let inside = panels::frame(canvas, layout.map, Chateau::INFO.title());
            pictures::view(
                canvas,
                inside.outer(Margin::new(1, 0)),
                if is_won { MORNING } else { COVER },
            );
        } else if game.is_fair() {
            Self::draw_map(game, canvas, layout.map);
        } else {
            panels::compass(game, canvas, layout.map);
        }
        match layout.strip {
            Some(strip) if is_lost => panels::reckoning(game, canvas, strip),
            Some(strip) if game.has_riddles() && game.monster().is_some() => {
                duel::encounter(game, canvas, strip)
            }
            Some(strip) if game.is_fair() => Self::draw_other_floors(game, canvas, strip),
            Some(strip) => panels::compass(game, canvas, strip),
            None => {}
        }
    }

    /// The attributes: as bars, as stakes in a fight, or summed up if an ending has no other place.
    /// Among the riddles they matter only in a fight, and give up their place at other times.
    fn draw_standing(&mut self, game: &Chateau, canvas: &mut Canvas, layout: &Layout) {
        let area = layout.attributes;
        let is_crowded = layout.strip.is_none() && canvas.has_blocks();
        if let Some(playback) = &self.playback {
            panels::attributes(canvas, area, self.before, playback.now.attributes);
        } else if let Some(fight) = game.fight {
            duel::stakes(game, fight, &self.staked(), canvas, area);
        } else if game.ending.is_some_and(|ending| ending == Ending::Escaped || is_crowded) {
            panels::reckoning(game, canvas, area);
        } else if game.has_riddles() {
            riddles::draw(game, canvas, area);
        } else {
            panels::attributes(canvas, area, self.before, game.attributes);
        }
    }

    fn draw_heading(&self, game: &Chateau, canvas: &mut Canvas, bar: Rect) {
        let score = self.playback.as_ref().map_or_else(|| game.score(), |fight| fight.score);
        let inside = bar.inner(Margin::new(1, 0));
        let mut standing = format!("Turn {}  Score {}", game.turn, text::thousands(score));
        if standing.len() + game.room.name.len() + 2 > inside.width.into() {
            standing = format!("Score {}", text::thousands(score));
        }
        canvas.fill(bar, Role::Selected);
        canvas.right(inside, 0, &standing, Role::Selected);
        canvas.row(inside, 0, &[(&game.room.name, Role::Selected)]);
    }

    fn draw_story(&mut self, canvas: &mut Canvas, layout: &Layout) {
        let untold = self.playback.as_ref().map_or(0, Playback::untold);
        let told = &canvas.transcript()[..canvas.transcript().len().saturating_sub(untold)];
        let mut story = layout.story;
        let offer = self.line.completions().join("  ");
        let wanted =
            if offer.is_empty() { 0 } else { text::wrap(&offer, story.width.into()).len() as u16 };
        let offer_rows = wanted.min(story.height / 2);
        story.height -= offer_rows;
        self.line.log().draw(canvas, story, told);

        let rule = Rect { y: layout.rule.y - offer_rows, ..layout.rule };
        canvas.row(rule, 0, &[(&"─".repeat(rule.width.into()), Role::Border)]);
        if wanted > offer_rows {
            canvas.right(rule, 0, " and more: type a letter", Role::Accent);
        } else if self.line.log().overflows(story, told) {
            canvas.right(rule, 0, " PgUp for the start", Role::Accent);
            canvas.tag(rule, Click::ScrollBack);
        }
        canvas.paragraph(Rect { y: rule.y + 1, height: offer_rows, ..rule }, &offer, Role::Dim);
        self.line.draw_prompt(canvas, layout.prompt, "> ");
    }

    fn draw_map(game: &Chateau, canvas: &mut Canvas, area: Rect) {
        let mut inside = panels::frame(canvas, area, game.floor().name());
        if inside.width >= 70 && inside.height > 20 {
            inside.height -= 1;
            automap::legend(canvas, Rect { y: inside.bottom(), height: 1, ..inside });
        }
        automap::draw(game, game.floor(), canvas, inside);
    }

    fn draw_other_floors(game: &Chateau, canvas: &mut Canvas, strip: Rect) {
        let others = Floor::ALL
            .into_iter()
            .filter(|&floor| floor != Floor::Outside && floor != game.floor());
        if others.clone().all(|floor| game.rooms_seen_on(floor).next().is_none()) {
            return panels::primer(canvas, strip);
        }
        let half = strip.width / 2 + 4;
        let right = Rect { x: strip.x + half - 1, width: strip.width + 1 - half, ..strip };
        for (floor, area) in others.zip([Rect { width: half, ..strip }, right]) {
            if game.rooms_seen_on(floor).next().is_some() {
                let inside = panels::frame(canvas, area, floor.name());
                automap::draw(game, floor, canvas, inside);
            } else {
                let inside = panels::frame(canvas, area, "");
                canvas.centre(inside, inside.height / 2, "a floor not yet found", Role::Dim);
            }
        }
    }

    /// The map over the whole page, with a tab for each floor that has been seen.
    pub(super) fn draw_atlas(game: &Chateau, floor: Floor, canvas: &mut Canvas) {
        let page = canvas.area();
        let mut inside = canvas.panel(page, "");
        let mut x = inside.x;
        for seen in automap::floors_seen(game) {
            let role = if seen == floor { Role::Selected } else { Role::Dim };
            let end = canvas.print(x, page.y, &format!(" {} ", seen.name()), role);
            canvas.tag(Rect::new(x, page.y, end - x, 1), Click::Floor(seen));
            x = end + 1;
        }
        inside.height = inside.height.saturating_sub(1);
        automap::legend(canvas, Rect { y: inside.bottom(), height: 1, ..inside });
        automap::draw(game, floor, canvas, inside);
    }
}
