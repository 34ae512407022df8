//! Sound: one small synthesiser, on a thread that exists only once something has been played.

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(any(windows, target_os = "macos"))]
#[path = "native.rs"]
mod device;
mod synth;

/// Other systems are silent.
#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
mod device {
    pub fn play(_: &mut super::Feed) -> Option<()> {
        None
    }
}

use std::{
    sync::mpsc::{Receiver, SyncSender, sync_channel},
    thread,
    time::Duration,
};

use diskette_shared::engine::Tune;

use self::synth::Synth;

/// The device stays open this long after the last note, so that a run of sounds has no gaps. Then
/// it is closed, and the thread sleeps.
const LINGER: Duration = Duration::from_secs(2);

/// A tune and its volume, in hundredths.
type Order = (Tune, u8);

#[derive(Default)]
pub struct Speaker {
    orders: Option<SyncSender<Order>>,
}

impl Speaker {
    /// Never waits: if the device is missing, slow or stuck, the tune is dropped.
    pub fn play(&mut self, tune: Tune, volume: u8) {
        if volume > 0 && !is_remote() {
            drop(self.orders.get_or_insert_with(start).try_send((tune, volume)));
        }
    }
}

/// Over ssh, the loudspeaker is in another room.
pub fn is_remote() -> bool {
    ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()))
}

fn start() -> SyncSender<Order> {
    let (sender, orders) = sync_channel(32);
    thread::spawn(move || {
        let mut feed = Feed { orders, synth: Synth::default(), silent_for: Duration::ZERO };
        while let Ok((tune, volume)) = feed.orders.recv() {
            (feed.synth, feed.silent_for) = (Synth::default(), Duration::ZERO);
            feed.synth.start(tune, volume);
            if device::play(&mut feed).is_none() {
                // There is no device now. One may be plugged in, but is not looked for at every note.
                thread::sleep(LINGER);
                feed.orders.try_iter().for_each(drop);
            }
        }
    });
    sender
}

/// What a device draws its samples from.
struct Feed {
    orders: Receiver<Order>,
    synth: Synth,
    silent_for: Duration,
}

impl Feed {
    /// Fills `samples` at `rate` a second, and says whether the device should stay open.
    fn fill(&mut self, samples: &mut [f32], rate: u32) -> bool {
        for (tune, volume) in self.orders.try_iter() {
            self.synth.start(tune, volume);
        }
        let length = Duration::from_secs_f64(samples.len() as f64 / f64::from(rate));
        self.silent_for =
            if self.synth.is_silent() { self.silent_for + length } else { Duration::ZERO };
        self.synth.fill(samples, rate);
        self.silent_for < LINGER
    }
}
