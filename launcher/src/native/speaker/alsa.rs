//! Playing through ALSA, which PulseAudio and PipeWire also answer to.
//!
//! The library is loaded when the first sound is played, so that Diskette builds without ALSA's
//! headers and runs without ALSA. Calling C is `unsafe`, and this is the only module that does.

#![allow(unsafe_code)]

use std::{
    ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void},
    ptr,
    sync::LazyLock,
};

use libloading::Library;

use super::Feed;

const RATE: u32 = 48_000;
const PLAYBACK: c_int = 0;
const SIGNED_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 60_000;

type Pcm = *mut c_void;
/// ALSA also passes a list of arguments, which a handler may ignore in every Linux calling convention.
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    /// The functions above live as long as this does.
    _library: Library,
}

static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| load().ok());

/// Left to itself, ALSA prints its complaints over the game.
extern "C" fn say_nothing(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
) {
}

fn load() -> Result<Alsa, libloading::Error> {
    // SAFETY: libasound has no harmful initialiser, and each type is that of the function in
    // <alsa/pcm.h> or <alsa/error.h>, which version 2 of the library does not change.
    unsafe {
        let library = Library::new("libasound.so.2")?;
        library.get::<unsafe extern "C" fn(ErrorHandler) -> c_int>(b"snd_lib_error_set_handler")?(
            say_nothing,
        );
        Ok(Alsa {
            open: *library.get(b"snd_pcm_open")?,
            set_params: *library.get(b"snd_pcm_set_params")?,
            write: *library.get(b"snd_pcm_writei")?,
            recover: *library.get(b"snd_pcm_recover")?,
            close: *library.get(b"snd_pcm_close")?,
            _library: library,
        })
    }
}

/// Plays until the feed has been silent for a while. `None` means that there is no working device.
pub fn play(feed: &mut Feed) -> Option<()> {
    let alsa = ALSA.as_ref()?;
    let mut pcm = ptr::null_mut();
    let mut samples = [0.0; 480];
    // SAFETY: `pcm` is used only between a successful open and its one close, on this thread, and
    // each write is given a pointer to as many one-channel frames as it is told of.
    unsafe {
        if (alsa.open)(&raw mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
            return None;
        }
        let mut working =
            (alsa.set_params)(pcm, SIGNED_16_BITS, INTERLEAVED, 1, RATE, 1, LATENCY_MICROSECONDS)
                >= 0;
        while working && feed.fill(&mut samples, RATE) {
            let frames = samples.map(|sample| (sample * f32::from(i16::MAX)) as i16);
            let written = (alsa.write)(pcm, frames.as_ptr(), frames.len() as c_ulong);
            working = written >= 0 || (alsa.recover)(pcm, written as c_int, 1) >= 0;
        }
        (alsa.close)(pcm);
        working.then_some(())
    }
}
