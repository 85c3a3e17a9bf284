//! The system's sound output, through rodio.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::format::{self, Format};
use super::mixer::SharedMixer;
use super::output::{Device, StreamError};
use super::synth::{BLOCK_SIZE, SAMPLE_RATE};

#[derive(Default)]
pub struct SystemDevice {
    stream: Option<Stream>,
}

impl Device for SystemDevice {
    fn open(&mut self, mixer: SharedMixer) -> bool {
        // ALSA would print eight lines at every try.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();

        let Some(device) = cpal::default_host().default_output_device() else { return false };
        let default = device.default_output_config().ok();
        let list_supported =
            || device.supported_output_configs().map(Iterator::collect).unwrap_or_default();
        let opened =
            format::open_first(default, list_supported, |format| Stream::open(&device, format));
        let Some(stream) = opened else { return false };
        stream.sink.mixer().add(Samples::new(mixer));
        self.stream = Some(stream);
        true
    }

    fn close(&mut self) {
        self.stream = None;
    }

    fn take_error(&mut self) -> Option<StreamError> {
        self.stream.as_ref()?.errors.take()
    }
}

struct Stream {
    sink: MixerDeviceSink,
    /// Its own, so that a dying stream's errors are not held against the next.
    errors: Arc<Errors>,
}

impl Stream {
    fn open(device: &cpal::Device, format: Format) -> Option<Self> {
        let errors = Arc::new(Errors::default());
        let reported = Arc::clone(&errors);
        let mut sink = DeviceSinkBuilder::default()
            .with_device(device.clone())
            .with_channels(format.channels)
            .with_sample_rate(format.sample_rate)
            .with_sample_format(format.sample_format)
            .with_buffer_size(format.buffer_size)
            .with_error_callback(move |error: cpal::Error| reported.note(error.kind()))
            .open_stream()
            .ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, errors })
    }
}

/// What a stream has reported. Errors can come by the thousand, so they are not queued.
#[derive(Default)]
struct Errors {
    is_lost: AtomicBool,
    has_glitch: AtomicBool,
}

impl Errors {
    fn note(&self, kind: ErrorKind) {
        match kind {
            ErrorKind::DeviceNotAvailable
            | ErrorKind::StreamInvalidated
            | ErrorKind::HostUnavailable => self.is_lost.store(true, Ordering::Relaxed),
            // The stream plays on, though a new route may be slow to start.
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            _ => self.has_glitch.store(true, Ordering::Relaxed),
        }
    }

    fn take(&self) -> Option<StreamError> {
        if self.is_lost.load(Ordering::Relaxed) {
            Some(StreamError::Lost)
        } else if self.has_glitch.swap(false, Ordering::Relaxed) {
            Some(StreamError::Glitch)
        } else {
            None
        }
    }
}

/// The mixer's blocks, a sample at a time.
struct Samples {
    mixer: SharedMixer,
    block: [f32; BLOCK_SIZE],
    next: usize,
}

impl Samples {
    fn new(mixer: SharedMixer) -> Self {
        Self { mixer, block: [0.0; BLOCK_SIZE], next: BLOCK_SIZE }
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == BLOCK_SIZE {
            self.block = self.mixer.lock().render();
            self.next = 0;
        }
        let sample = self.block[self.next];
        self.next += 1;
        Some(sample)
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(1).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{Cue, Mix};

    #[test]
    fn a_loss_is_not_hidden_by_the_errors_that_follow_it() {
        for kind in [ErrorKind::DeviceNotAvailable, ErrorKind::StreamInvalidated] {
            let errors = Errors::default();
            errors.note(ErrorKind::Xrun);
            assert_eq!(errors.take(), Some(StreamError::Glitch));
            errors.note(ErrorKind::DeviceChanged);
            assert_eq!(errors.take(), None);
            errors.note(kind);
            errors.note(ErrorKind::BackendError);
            assert_eq!(errors.take(), Some(StreamError::Lost));
        }
    }

    #[test]
    fn music_keeps_its_tempo_at_any_rate_and_channel_count() {
        for (channels, rate) in [(1, 16_000), (2, 44_100), (6, 48_000), (2, 192_000)] {
            let mixer = SharedMixer::default();
            mixer.lock().handle(Cue::Mix(Mix {
                band: Default::default(),
                playing: true,
                urgent: false,
                music: 100,
                effects: 100,
            }));
            let (input, output) =
                rodio::mixer::mixer(NonZero::new(channels).unwrap(), NonZero::new(rate).unwrap());
            input.add(Samples::new(mixer.clone()));
            let second: Vec<f32> = output.take(usize::from(channels) * rate as usize).collect();
            assert!(second.iter().any(|sample| sample.abs() > 0.02));
            let blocks_in_a_second = u64::from(SAMPLE_RATE) / BLOCK_SIZE as u64;
            assert!(mixer.lock().blocks_rendered().abs_diff(blocks_in_a_second) <= 2);
        }
    }
}
