//! Playing through Core Audio or WASAPI, which need no headers to build against.

use std::{sync::mpsc::sync_channel, time::Duration};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Feed;

/// Plays until the feed has been silent for a while. `None` means that there is no working device.
pub fn play(feed: &mut Feed) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let rate = config.sample_rate.0;
    let channels = usize::from(config.channels).max(1);
    // Some 50 ms lie ready for the system's own thread, which must never wait for ours.
    let (sender, ready) = sync_channel::<f32>(rate as usize / 20);
    let serve = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        frames.chunks_mut(channels).for_each(|frame| frame.fill(ready.try_recv().unwrap_or(0.0)));
    };
    let stream =
        device.build_output_stream(&config, serve, drop, Some(Duration::from_secs(1))).ok()?;
    stream.play().ok()?;
    let mut samples = [0.0; 480];
    while feed.fill(&mut samples, rate) {
        samples.iter().try_for_each(|&sample| sender.send(sample)).ok()?;
    }
    Some(())
}
