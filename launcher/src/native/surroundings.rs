//! What the process's variables say of the terminal, the locale and the player.

use std::{
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use jiff::{Timestamp, tz::TimeZone};

use crate::{environment::Environment, theme::Colours};

/// Parts of `TERM`, and values of `TERM_PROGRAM`, that mean any colour can be shown.
const TRUE_COLOUR_TERMS: [&str; 9] =
    ["direct", "truecolor", "kitty", "alacritty", "ghostty", "foot", "wezterm", "contour", "rio"];
const TRUE_COLOUR_PROGRAMS: [&str; 7] =
    ["iTerm.app", "WezTerm", "vscode", "ghostty", "Hyper", "mintty", "Tabby"];
/// Variables that only such terminals set.
const TRUE_COLOUR_SIGNS: [&str; 3] = ["WT_SESSION", "KONSOLE_VERSION", "VTE_VERSION"];

impl Environment {
    /// This process's own surroundings: its terminal's colours, its locale, its time zone and some
    /// entropy. Nothing is granted.
    pub fn of_process() -> Self {
        let environment = Self::new(RandomState::new().hash_one(0)).colours(colours(variable));
        let mut environment = environment.utc_offset(utc_offset);
        environment.ascii = shows_only_ascii(variable);
        environment.remote = ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"]
            .iter()
            .any(|name| !variable(name).is_empty());
        environment
    }
}

/// A variable's value, which is empty if it is not set.
pub fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

fn utc_offset(since_1970: Duration) -> i32 {
    let moment = Timestamp::from_second(since_1970.as_secs() as i64).unwrap_or_default();
    TimeZone::system().to_offset(moment).seconds()
}

fn colours(variable: impl Fn(&str) -> String) -> Colours {
    let is_set = |name: &&str| !variable(name).is_empty();
    let term = variable("TERM");
    // A terminal's own variables reach the programs inside screen, tmux or another terminal too.
    let is_outermost = term.starts_with("xterm") || term.is_empty();
    let is_known = TRUE_COLOUR_PROGRAMS.contains(&variable("TERM_PROGRAM").as_str())
        || TRUE_COLOUR_SIGNS.iter().any(is_set);
    if is_set(&"NO_COLOR") {
        Colours::None
    } else if ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str())
        || term.split('-').any(|part| TRUE_COLOUR_TERMS.iter().any(|name| part.starts_with(name)))
        || (is_outermost && is_known)
        || (cfg!(windows) && term.is_empty())
    {
        Colours::True
    } else if is_outermost && is_set(&"XTERM_VERSION") {
        xterm_colours(&variable("XTERM_VERSION"))
    } else if term.contains("256") || term.starts_with("tmux") {
        Colours::Ansi256
    } else {
        Colours::Ansi16
    }
}

/// The version is written like `XTerm(379)`. Patch 331 brought direct colour.
fn xterm_colours(version: &str) -> Colours {
    let patch = version
        .trim_end_matches(')')
        .rsplit('(')
        .next()
        .and_then(|patch| patch.parse::<u32>().ok());
    if patch >= Some(331) { Colours::True } else { Colours::Ansi256 }
}

/// How the terminal encodes what is typed. It is UTF-8 unless the locale names something else.
pub fn encoding(variable: impl Fn(&str) -> String) -> &'static Encoding {
    let locales = ["LC_ALL", "LC_CTYPE", "LANG"].map(variable);
    let locale = locales.iter().find(|locale| !locale.is_empty());
    let Some((_, rest)) = locale.and_then(|locale| locale.split_once('.')) else { return UTF_8 };
    let name = rest.split('@').next().unwrap_or(rest).to_lowercase().replace("koi8r", "koi8-r");
    Encoding::for_label(name.as_bytes()).unwrap_or(WINDOWS_1252)
}

fn shows_only_ascii(variable: impl Fn(&str) -> String) -> bool {
    let term = variable("TERM");
    let is_a_dec_terminal =
        term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    is_a_dec_terminal || encoding(variable) != UTF_8
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(variables: &str) -> impl Fn(&str) -> String {
        move |name| {
            let mut values =
                variables.split(' ').filter_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
            values.next().unwrap_or_default().to_owned()
        }
    }

    #[test]
    fn the_variables_decide_how_many_colours_there_are() {
        for (variables, expected) in [
            ("TERM=xterm", Colours::Ansi16),
            ("TERM=linux", Colours::Ansi16),
            ("TERM=xterm XTERM_VERSION=XTerm(379)", Colours::True),
            ("TERM=xterm XTERM_VERSION=XTerm(297)", Colours::Ansi256),
            ("TERM=screen XTERM_VERSION=XTerm(379)", Colours::Ansi16),
            ("TERM=tmux-256color VTE_VERSION=7006", Colours::Ansi256),
            ("TERM=xterm-256color VTE_VERSION=7006", Colours::True),
            ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", Colours::Ansi256),
            ("TERM=xterm-256color TERM_PROGRAM=iTerm.app", Colours::True),
            ("TERM=xterm-kitty", Colours::True),
            ("TERM=xterm COLORTERM=truecolor", Colours::True),
            ("COLORTERM=truecolor NO_COLOR=1", Colours::None),
        ] {
            assert_eq!(colours(set(variables)), expected, "{variables}");
        }
    }

    #[test]
    fn only_a_locale_or_a_terminal_that_says_so_gets_ascii() {
        for variables in [
            "LANG=de_DE.ISO-8859-1",
            "LC_CTYPE=ru_RU.KOI8-R LANG=C.UTF-8",
            "LANG=ja_JP.eucJP",
            "TERM=vt100",
        ] {
            assert!(shows_only_ascii(set(variables)), "{variables}");
        }
        for variables in [
            "",
            "LANG=C",
            "LC_ALL=C LANG=de_DE.ISO-8859-1",
            "LANG=sr_RS.utf8@latin",
            "LC_CTYPE=UTF-8",
            "TERM=vte",
        ] {
            assert!(!shows_only_ascii(set(variables)), "{variables}");
        }
    }
}
