//! The settings page, which shows each change at once.

use diskette_shared::{
    Canvas, Event, Keys, Role, engine::tune_of, layout::middle, ratatui::layout::Rect,
};

use super::{
    actions::SELECT,
    app::{App, CHIME, View},
    cover::Cover,
    form::{Field, Form},
};
use crate::{
    config::{Config, typed_path},
    disk::{Disk, has_packs},
    failure::Failure,
    theme::{Colours, Theme},
};

const THEMES: &str = "period: each game's own machine. terminal: your palette. green, amber: phosphor. contrast: safe for colour blindness.";
const VOLUME_STEP: u8 = 10;
const SOUND_ROW: usize = 5;

fn sound_field(on: bool) -> Field {
    Field::switch("Sound", "Whatever a sound tells is shown as well.", on)
}

struct Settings {
    form: Form,
    /// The games that have a field for their pack folder.
    packed: Vec<&'static str>,
    cover: Option<Cover>,
}

pub fn settings(app: &mut App) -> Result<(), Failure> {
    let before = app.disk.config.clone();
    let mut page = Settings::of(&app.disk);
    let left = page.run(app);
    // Even Ctrl-C keeps what was chosen.
    if let Err(why) = app.disk.config.store_changes(&before, &app.disk.home) {
        app.notify(format!("These settings hold for this run only. {why}"));
    }
    left
}

impl Settings {
    fn of(disk: &Disk) -> Self {
        let config = &disk.config;
        let volumes: Vec<_> =
            (0..=100).step_by(VOLUME_STEP.into()).map(|volume| format!("{volume}%")).collect();
        let mut fields = vec![
            Field::choice("Theme", THEMES, &Theme::ALL.map(Theme::name), config.theme as usize),
            Field::choice(
                "Colours",
                "How many colours the terminal has, if it is guessed wrongly.",
                &Colours::ALL.map(Colours::name),
                config.colours as usize,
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
        let packed: Vec<_> =
            disk.games.iter().filter(|game| has_packs(**game)).map(|game| game.card).collect();
        fields.extend(packed.iter().map(|card| {
            let about = format!(
                "Where {} keeps its packs. Leave it empty for the usual folder.",
                card.title
            );
            Field::text("Pack folder", &about, config.packs.get(card.id).map_or("", String::as_str))
        }));
        let chosen = disk.home.last_choice();
        let shown = disk
            .games
            .iter()
            .find(|game| Some(game.card.id) == chosen.as_deref())
            .or(disk.games.first());
        let cover = shown.map(|game| Cover::of(game.card.cover));
        Self { form: Form::new(fields), packed: packed.iter().map(|card| card.id).collect(), cover }
    }

    fn run(&mut self, app: &mut App) -> Result<(), Failure> {
        loop {
            let event = app.next(self)?;
            if matches!(event, Event::Escape | Event::Action(SELECT)) {
                self.take_folders(app);
                return Ok(());
            }
            let heard = (app.disk.config.sound, app.disk.config.volume);
            // The launcher's own key may have turned the sound on or off.
            self.form.fields[SOUND_ROW] = sound_field(heard.0);
            self.form.handle(&event);
            self.apply(&mut app.disk.config);
            app.terminal.set_mouse(app.disk.config.mouse)?;
            if heard != (app.disk.config.sound, app.disk.config.volume) {
                app.sound(tune_of(CHIME));
            }
        }
    }

    fn apply(&self, config: &mut Config) {
        let [theme, colours, ascii, motion, mouse, sound, volume, ..] = &self.form.fields[..]
        else {
            return;
        };
        (config.theme, config.colours) =
            (Theme::ALL[theme.chosen()], Colours::ALL[colours.chosen()]);
        (config.ascii, config.reduced_motion) = (ascii.is_on(), motion.is_on());
        (config.mouse, config.sound) = (mouse.is_on(), sound.is_on());
        if usize::from(config.volume / VOLUME_STEP) != volume.chosen() {
            config.volume = volume.chosen() as u8 * VOLUME_STEP;
        }
    }

    fn take_folders(&self, app: &mut App) {
        let fields = &self.form.fields[self.form.fields.len() - self.packed.len()..];
        for (&game, folder) in self.packed.iter().zip(fields.iter().map(Field::answer)) {
            if app.disk.config.packs.get(game).map_or("", String::as_str) == folder {
                continue;
            }
            // A relative path would mean another folder at the next start.
            match std::path::absolute(typed_path(folder)).ok().filter(|path| path.is_dir()) {
                None if !folder.is_empty() => app.notify(format!(
                    "There is no folder {folder}, so the pack folder stays as it was."
                )),
                path => {
                    _ = app
                        .disk
                        .config
                        .packs
                        .insert(game.to_owned(), path.unwrap_or_default().display().to_string())
                }
            }
        }
    }
}

impl View for Settings {
    fn keys(&self, keys: &mut Keys) {
        self.form.keys(keys, "done");
    }

    fn draw(&mut self, canvas: &mut Canvas, disk: &Disk) {
        let page = middle(canvas.area(), 96, 30);
        let top = Rect { height: self.form.rows() + 2, ..page };
        let inside = canvas.panel(top, "Settings");
        self.form.draw(canvas, inside);
        let preview = canvas.panel(
            Rect { y: top.bottom(), height: page.height.saturating_sub(top.height), ..page },
            "Preview",
        );
        let picture = Rect { width: (preview.height * 4).min(preview.width / 2), ..preview };
        if let Some(cover) = &mut self.cover {
            cover.draw(canvas, picture);
        }
        let words = Rect {
            x: picture.right() + 2,
            width: preview.width.saturating_sub(picture.width + 2),
            ..preview
        };
        canvas.row(
            words,
            0,
            &[("A heading", Role::Title), ("  ", Role::Text), (" the one chosen ", Role::Selected)],
        );
        canvas.row(
            words,
            1,
            &[("Plain words, and ", Role::Text), ("a treasure", Role::Accent), (".", Role::Text)],
        );
        canvas.row(
            words,
            2,
            &[("Good news. ", Role::Good), ("Bad news. ", Role::Bad), ("An aside.", Role::Dim)],
        );
        let file = disk
            .home
            .config_path()
            .map(|path| format!("Keys are rebound in {}", path.display()))
            .unwrap_or_default();
        canvas.paragraph(
            Rect { y: words.y + 4, height: words.height.saturating_sub(4), ..words },
            &file,
            Role::Dim,
        );
    }
}
