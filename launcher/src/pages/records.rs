//! The records of each game and mode: the ten best, and recent games to watch.

use diskette_shared::{
    Canvas, Event, Keys, Mode, Role,
    engine::DynGame,
    layout::{middle, split_top},
    ratatui::layout::Rect,
    text,
    widgets::Picker,
};

use super::{
    page::{Answer, Page, Reply, Step},
    replay,
};
use crate::{
    actions::{DOWN, LEFT, RANK, RIGHT, SELECT, UP},
    context::Context,
    failure::Failure,
    opener::Opener,
    slots,
    standings::{ModeStandings, Row, Standings},
    words,
};

pub struct Records {
    /// Every mode of every game, and which is on show.
    tabs: Vec<(DynGame, Mode)>,
    tab: usize,
    standings: ModeStandings,
    /// Why some or all of them could not be read.
    damage: Option<String>,
    /// Which of the rankings is in use.
    ranking: usize,
    /// The ten best, and then the recent games, each with the figure that it is listed with.
    rows: Vec<(String, Row)>,
    best: usize,
    chosen: Picker,
    /// The first row in view of each list.
    tops: [usize; 2],
}

impl Records {
    /// Opens at the mode of `game` that ended last.
    pub fn new(context: &Context, game: Option<DynGame>) -> Result<Self, Failure> {
        let mut tabs = Vec::new();
        for &game in &context.catalogue.games {
            tabs.extend(game.info.get_modes().into_iter().map(|mode| (game, mode)));
        }
        let game =
            game.or(context.catalogue.games.first().copied()).ok_or("There are no games.")?;
        let plays = context.home.ledger(game.id()).unwrap_or_default().plays;
        let latest = plays.iter().rfind(|play| play.counts).map(|play| play.mode.as_str());
        let own = || tabs.iter().enumerate().filter(|(_, (own, _))| own.id() == game.id());
        let tab = own().find(|(_, (_, mode))| Some(mode.id()) == latest).or(own().next());
        let mut page = Self {
            tab: tab.map_or(0, |(tab, _)| tab),
            tabs,
            standings: ModeStandings::default(),
            damage: None,
            ranking: 0,
            rows: Vec::new(),
            best: 0,
            chosen: Picker::new(),
            tops: [0; 2],
        };
        page.read(context);
        Ok(page)
    }

    fn read(&mut self, context: &Context) {
        let (game, mode) = self.tabs[self.tab];
        match Standings::read(context, game) {
            Ok(standings) => {
                self.standings = standings.in_mode(context, mode);
                self.damage = standings.ledger.damage;
            }
            Err(failure) => {
                self.standings = ModeStandings::default();
                self.damage = Some(failure.to_string());
            }
        }
        self.rank();
    }

    fn ranked_by(&self) -> Option<&str> {
        let rankings = self.standings.rankings();
        rankings.get(self.ranking.checked_rem(rankings.len())?).copied()
    }

    fn rank(&mut self) {
        let best = self.standings.best(self.ranked_by().unwrap_or_default());
        let mut rows: Vec<_> =
            best.into_iter().map(|(fact, row)| (fact.to_string(), row.clone())).collect();
        self.best = rows.len();
        rows.extend(self.standings.recent.iter().map(|row| (String::new(), row.clone())));
        self.rows = rows;
    }

    fn turn(&mut self, by: usize, context: &Context) {
        self.tab = (self.tab + by) % self.tabs.len();
        self.ranking = 0;
        self.chosen.choose(0);
        self.read(context);
    }

    fn row(&self) -> Option<&Row> {
        self.rows.get(self.chosen.chosen()).map(|(_, row)| row)
    }

    fn watch(&self, context: &mut Context) -> Answer {
        let Some(row) = self.row() else { return Ok(Step::Stay) };
        let slot = row.slot.as_ref().ok_or("That game's save has been deleted.")?;
        let (game, _) = self.tabs[self.tab];
        let export = slots::read(context, game, slot)?;
        Ok(Step::Push(replay::replay(context, Opener::saving(game), export)?))
    }

    /// The name of the game and the mode between arrows, and the totals.
    fn header(&self, canvas: &mut Canvas, area: Rect) {
        let (game, mode) = self.tabs[self.tab];
        let name = format!("{}: {}", game.title(), mode.title());
        let end = canvas.row(
            area,
            0,
            &[("◄ ", Role::Accent), (&name, Role::Title), (" ►", Role::Accent)],
        );
        canvas.clickable(Rect { width: 2, height: 1, ..area }, LEFT);
        canvas.clickable(Rect::new(end.saturating_sub(2), area.y, 2, 1), RIGHT);
        canvas.right(area, 0, &format!("{} of {}", self.tab + 1, self.tabs.len()), Role::Dim);
        let (_, below) = split_top(area, 1);
        let record = &self.standings.record;
        if let Some(damage) = &self.damage {
            canvas.paragraph(below, damage, Role::Bad);
        } else if record.plays == 0 {
            canvas.paragraph(below, &format!("Not played yet. {}", mode.about()), Role::Text);
        } else {
            let mut totals = format!(
                "{}. Time played {}",
                words::tally(record),
                text::clock(record.seconds_played)
            );
            if record.longest_daily_streak > 0 {
                totals = format!("{totals}. Daily streak {}", words::streak(record));
            }
            canvas.paragraph(below, &totals, Role::Text);
        }
    }

    /// Draws the ten best as list 0, or the recent games as list 1.
    fn list(&mut self, canvas: &mut Canvas, area: Rect, list: usize, context: &Context) {
        let first = list * self.best;
        let rows = if list == 0 { &self.rows[..self.best] } else { &self.rows[self.best..] };
        let title = match self.ranked_by() {
            _ if list == 1 => "Recent games".to_owned(),
            Some(name) => format!("The best by {name}"),
            None => "The best".to_owned(),
        };
        let inside = canvas.panel(area, &title);
        if rows.is_empty() {
            canvas.paragraph(inside, "No game has ended yet.", Role::Dim);
        }
        let figures = rows.iter().map(|(figure, _)| text::width(figure)).max().unwrap_or(0);
        let chosen = self.chosen.chosen().checked_sub(first).filter(|&row| row < rows.len());
        let height = usize::from(inside.height);
        let top = self.tops[list].min(chosen.unwrap_or(0));
        let top = top.max((chosen.unwrap_or(0) + 1).saturating_sub(height));
        self.tops[list] = top;
        for (line, (place, (figure, row))) in inside.rows().zip(rows.iter().enumerate().skip(top)) {
            let role = match row.slot {
                _ if chosen == Some(place) => Role::Selected,
                Some(_) => Role::Text,
                None => Role::Dim,
            };
            let mark = if chosen == Some(place) { "►" } else { " " };
            let rank = if list == 0 {
                format!("{:>2}. {figure:>figures$}  ", place + 1)
            } else {
                String::new()
            };
            let words = format!("{mark} {rank}{:>11}  {}", row.date(context), row.told());
            canvas.fill(line, role);
            canvas.row(line, 0, &[(&text::fit(&words, line.width.into()), role)]);
            canvas.pickable(line, first + place);
        }
        if top + height < rows.len() {
            let more = format!(" {} more ↓ ", text::thousands((rows.len() - top - height) as u64));
            canvas.right(Rect { width: area.width - 2, ..area }, area.height - 1, &more, Role::Dim);
        }
    }
}

impl Page for Records {
    fn about(&self) -> &'static str {
        "A game is a play from its first move, and is listed with its first outcome. It is assisted once it has used undo or a copy, and then ranks below the others. One that is shown dim has had its save deleted."
    }

    fn keys(&self, keys: &mut Keys, _: &Context) {
        keys.group(&[LEFT, RIGHT], "game and mode");
        if self.row().is_some_and(|row| row.slot.is_some()) {
            keys.offer_as(SELECT, "watch");
        } else {
            keys.quietly(&[SELECT]);
        }
        if self.standings.rankings().len() > 1 {
            keys.offer(RANK);
        }
        keys.group(&[UP, DOWN], "choose");
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Answer {
        let count = self.rows.len();
        match event {
            Event::Action(SELECT) => return self.watch(context),
            Event::Picked(row) if row == self.chosen.chosen() => return self.watch(context),
            Event::Action(LEFT) => self.turn(self.tabs.len() - 1, context),
            Event::Action(RIGHT) => self.turn(1, context),
            Event::Action(RANK) => {
                self.ranking += 1;
                self.chosen.choose(0);
                self.rank();
            }
            Event::Action(UP) => self.chosen.step(-1, count),
            Event::Action(DOWN) => self.chosen.step(1, count),
            event => _ = self.chosen.handle(&event, count),
        }
        Ok(Step::Stay)
    }

    fn activate(&mut self, _: Reply, context: &mut Context) -> Answer {
        self.read(context);
        Ok(Step::Stay)
    }

    fn paint(&mut self, canvas: &mut Canvas, context: &Context) {
        let page = middle(canvas.area(), 110, 40);
        let (header, lists) = split_top(page, 3);
        self.header(canvas, Rect { x: header.x + 1, width: header.width - 2, ..header });
        let (best, recent) = split_top(lists, (self.best as u16 + 2).clamp(3, lists.height - 6));
        self.list(canvas, best, 0, context);
        self.list(canvas, recent, 1, context);
    }
}
