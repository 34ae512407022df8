//! Every file of the site but the program's own.

use std::{collections::BTreeMap, hash::Hasher};

use serde_json::json;

use crate::Error;

/// Each file's contents by its name. The site has no folders.
pub type Files = BTreeMap<&'static str, Vec<u8>>;

macro_rules! included {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../static/", $name)))),*] };
}

const AS_THEY_ARE: [(&str, &str); 12] = included![
    "database.js",
    "files.js",
    "gamepad.js",
    "host.js",
    "keyboard.js",
    "main.js",
    "offline.js",
    "screen.js",
    "style.css",
    "tabs.js",
    "text.js",
    "touch.js",
];

const PAPER: [u8; 3] = [0x0e, 0x10, 0x20];
/// The colour of each letter of `icon.txt`; any other is the paper.
const ICON_COLOURS: [(u8, [u8; 3]); 5] = [
    (b'#', [0x4a, 0x50, 0x80]),
    (b'w', [0xec, 0xe6, 0xd4]),
    (b'r', [0xe0, 0x50, 0x4a]),
    (b'y', [0xff, 0xcf, 0x5c]),
    (b'b', [0x62, 0xa0, 0xf0]),
];

/// Adds the page and all that it loads to the program's files.
pub fn site(title: &str, mut files: Files) -> Result<Files, Error> {
    files.extend(AS_THEY_ARE.map(|(name, text)| (name, text.into())));
    let page =
        include_str!("../static/index.html").replace("{title}", &html_escape::encode_safe(title));
    files.insert("index.html", page.into());
    // DejaVu Sans Mono. Its licence is inside the file.
    files.insert("font.ttf", dejavu::sans_mono::regular().into());
    files.insert("icon-192.png", icon(192)?);
    files.insert("icon-512.png", icon(512)?);
    files.insert("manifest.json", manifest(title).into());
    let worker = worker(&files);
    files.insert("worker.js", worker.into());
    Ok(files)
}

fn manifest(title: &str) -> String {
    let icon = |size| json!({"src": format!("icon-{size}.png"), "sizes": format!("{size}x{size}"), "type": "image/png"});
    let paper = format!("#{:02x}{:02x}{:02x}", PAPER[0], PAPER[1], PAPER[2]);
    let manifest = json!({
        "name": title,
        "start_url": "./",
        "display": "standalone",
        "background_color": paper,
        "theme_color": paper,
        "icons": [icon(192), icon(512)],
    });
    manifest.to_string()
}

/// The service worker, which changes whenever any other file does.
fn worker(files: &Files) -> String {
    let mut version = fnv::FnvHasher::default();
    for contents in files.values() {
        version.write(contents);
    }
    let names: Vec<_> = files.keys().copied().collect();
    include_str!("../static/worker.js")
        .replace("{version}", &format!("{:016x}", version.finish()))
        .replace("{files}", &names.join(" "))
}

fn icon(size: u32) -> Result<Vec<u8>, Error> {
    let rows: Vec<_> = include_str!("icon.txt").lines().map(str::as_bytes).collect();
    let scaled = |at: u32| at as usize * rows.len() / size as usize;
    let mut pixels = Vec::new();
    for y in 0..size {
        for x in 0..size {
            let colour =
                ICON_COLOURS.iter().find(|(letter, _)| *letter == rows[scaled(y)][scaled(x)]);
            pixels.extend(colour.map_or(PAPER, |(_, colour)| *colour));
        }
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size, size);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(title: &str, module: &[u8], name: &str) -> String {
        let files = site(title, Files::from([("app.wasm", module.to_vec())])).unwrap();
        String::from_utf8(files[name].clone()).unwrap()
    }

    #[test]
    fn a_title_stays_text() {
        assert!(text("<b>&", b"", "index.html").contains("<title>&lt;b&gt;&amp;</title>"));
    }

    #[test]
    fn the_worker_lists_the_files_and_changes_with_any_of_them() {
        let worker = text("A", b"one", "worker.js");
        assert!(worker.contains("app.wasm database.js"));
        assert_eq!(worker, text("A", b"one", "worker.js"));
        assert_ne!(worker, text("A", b"two", "worker.js"));
    }
}
