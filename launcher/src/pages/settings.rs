//! The settings page, which shows each change at once.

use std::sync::Arc;

use diskette_shared::{
    Canvas, Event, Keys, Role,
    engine::{DynGame, MemoryShelf, ShelfStore, use_shelf},
    layout::middle,
    ratatui::layout::Rect,
};

use super::{
    cover::Cover,
    form::{Field, Form},
    page::{Answer, Page, Reply, Step},
    sound::CHIME,
};
use crate::{
    actions::SELECT,
    config::Config,
    context::Context,
    theme::{Colours, Theme},
};

const THEMES: &str = "period: each game's own machine. terminal: your palette. green, amber: phosphor. contrast: safe for colour blindness.";
const VOLUME_STEP: u8 = 10;
const SOUND_ROW: usize = 5;

fn sound_field(on: bool) -> Field {
    Field::switch("Sound", "Whatever a sound tells is shown as well.", on)
}

pub struct Settings {
    before: Config,
    form: Form,
    /// The games that have a field for their pack folder.
    packed: Vec<DynGame>,
    cover: Option<Cover>,
}

impl Settings {
    pub fn new(context: &Context) -> Self {
        let config = &context.config;
        let games = &context.catalogue.games;
        let colours = Colours::SETTINGS.iter().position(|&setting| setting == config.colours);
        let volumes: Vec<_> =
            (0..=100).step_by(VOLUME_STEP.into()).map(|volume| format!("{volume}%")).collect();
        let mut fields = vec![
            Field::choice("Theme", THEMES, &Theme::ALL.map(Theme::name), config.theme as usize),
            Field::choice(
                "Colours",
                "How many colours the terminal has, if it is guessed wrongly.",
                &Colours::SETTINGS.map(Colours::name),
                colours.unwrap_or(0),
            ),
            Field::switch("ASCII only", "For a font without lines and blocks.", config.ascii),
            Field::switch(
                "Reduced motion",
                "Shows results at once, with no animation.",
                config.reduced_motion,
            ),
            Field::switch("Mouse", "Turn it off to select text with the mouse.", config.mouse),
            sound_field(config.sound),
            Field::choice(
                "Volume",
                "How loud the sound is.",
                &volumes,
                (config.volume / VOLUME_STEP).into(),
            ),
        ];
        let mut packed = games.clone();
        packed.retain(|&game| context.environment.paths().is_some() && has_packs(context, game));
        for game in &packed {
            let about = format!(
                "Where {} keeps its packs. Leave it empty for the usual folder.",
                game.title()
            );
            fields.push(Field::text("Pack folder", &about, pack_folder(config, *game)));
        }
        let chosen = context.home.last_choice();
        let shown =
            games.iter().find(|game| Some(game.id()) == chosen.as_deref()).or(games.first());
        let cover = shown.map(|game| Cover::of(game.info.get_cover()));
        Self { before: config.clone(), form: Form::new(fields), packed, cover }
    }

    fn apply(&self, config: &mut Config) {
        let [theme, colours, ascii, motion, mouse, sound, volume, ..] = &self.form.fields[..]
        else {
            return;
        };
        config.theme = Theme::ALL[theme.chosen()];
        config.colours = Colours::SETTINGS[colours.chosen()];
        config.ascii = ascii.is_on();
        config.reduced_motion = motion.is_on();
        config.mouse = mouse.is_on();
        config.sound = sound.is_on();
        if usize::from(config.volume / VOLUME_STEP) != volume.chosen() {
            config.volume = volume.chosen() as u8 * VOLUME_STEP;
        }
    }

    fn take_folders(&self, context: &mut Context) {
        let Some(paths) = context.environment.paths() else { return };
        let fields = &self.form.fields[self.form.fields.len() - self.packed.len()..];
        for (&game, typed) in self.packed.iter().zip(fields.iter().map(Field::answer)) {
            if pack_folder(&context.config, game) == typed {
                continue;
            }
            // A relative path would mean another folder at the next start.
            let folder = paths.folder(&paths.expand(typed));
            if folder.is_none() && !typed.is_empty() {
                context.notify(format!(
                    "There is no folder {typed}, so the pack folder stays as it was."
                ));
                continue;
            }
            let folder = folder.unwrap_or_default().display().to_string();
            context.config.packs.insert(game.id().to_owned(), folder);
        }
    }
}

fn pack_folder(config: &Config, game: DynGame) -> &str {
    config.packs.get(game.id()).map_or("", String::as_str)
}

/// A game has packs if it can list them, even from an empty shelf.
fn has_packs(context: &Context, game: DynGame) -> bool {
    let empty: Arc<dyn ShelfStore> = Arc::new(MemoryShelf::default());
    context.guard().run(game.title(), || Ok(use_shelf(&empty, game.list_packs)?)).is_ok()
}

impl Page for Settings {
    fn keys(&self, keys: &mut Keys, _: &Context) {
        self.form.keys(keys, "done");
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Answer {
        if event == Event::Action(SELECT) {
            return Ok(Step::Pop(Reply::None));
        }
        let heard = (context.config.sound, context.config.volume);
        self.form.handle(&event);
        self.apply(&mut context.config);
        if heard != (context.config.sound, context.config.volume) {
            context.play(CHIME);
        }
        Ok(Step::Stay)
    }

    /// Even Ctrl-C keeps what was chosen.
    fn close(self: Box<Self>, context: &mut Context) {
        self.take_folders(context);
        if let Err(why) = context.config.store_changes(&self.before, &context.home) {
            context.notify(format!("These settings hold for this run only. {why}"));
        }
    }

    fn paint(&mut self, canvas: &mut Canvas, context: &Context) {
        // The launcher's own key may have turned the sound on or off.
        self.form.fields[SOUND_ROW] = sound_field(context.config.sound);
        let page = middle(canvas.area(), 96, 30);
        let top = Rect { height: self.form.rows() + 2, ..page };
        let inside = canvas.panel(top, "Settings");
        self.form.draw(canvas, inside);

        let rest = Rect { y: top.bottom(), height: page.height.saturating_sub(top.height), ..page };
        let preview = canvas.panel(rest, "Preview");
        let picture = Rect { width: (preview.height * 4).min(preview.width / 2), ..preview };
        if let Some(cover) = &mut self.cover {
            cover.draw(canvas, picture);
        }
        let width = preview.width.saturating_sub(picture.width + 2);
        let words = Rect { x: picture.right() + 2, width, ..preview };
        let samples = [
            [("A heading", Role::Title), ("  ", Role::Text), (" the one chosen ", Role::Selected)],
            [("Plain words, and ", Role::Text), ("a treasure", Role::Accent), (".", Role::Text)],
            [("Good news. ", Role::Good), ("Bad news. ", Role::Bad), ("An aside.", Role::Dim)],
        ];
        for (row, sample) in (0..).zip(samples) {
            canvas.row(words, row, &sample);
        }
        if context.environment.paths().is_some() {
            let below = Rect { y: words.y + 4, height: words.height.saturating_sub(4), ..words };
            canvas.paragraph(
                below,
                &format!("Keys are rebound in {}", context.home.config_path()),
                Role::Dim,
            );
        }
    }
}
