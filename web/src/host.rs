//! What the page's JavaScript does for us.

use std::time::Duration;

use diskette::Now;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    fn elapsed() -> f64;
    fn since1970() -> f64;
    #[wasm_bindgen(js_name = minutesBehindUtc)]
    fn minutes_behind_utc(since_1970: f64) -> f64;
    pub fn entropy() -> u64;
    /// A panic cannot be caught here, so the page is told why the module is about to stop.
    #[wasm_bindgen(js_name = notePanic)]
    pub fn note_panic(message: &str);

    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, contents: &[u8]);
    #[wasm_bindgen(js_name = playSamples)]
    pub fn play_samples(samples: &[f32], rate: u32);
}

pub fn now() -> Now {
    let duration = |millis: f64| Duration::from_micros((millis * 1000.0) as u64);
    Now::new(duration(elapsed()), duration(since1970()))
}

pub fn utc_offset(since_1970: Duration) -> i32 {
    (minutes_behind_utc(since_1970.as_millis() as f64) * -60.0) as i32
}
