//! The system's sound output, through rodio.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::mixer::{BLOCK_SIZE, SharedMixer};
use super::output::Device;
use super::synth::SAMPLE_RATE;

#[derive(Default)]
pub struct SystemDevice {
    sink: Option<MixerDeviceSink>,
    has_error: Arc<AtomicBool>,
}

impl Device for SystemDevice {
    fn open(&mut self, mixer: SharedMixer) -> bool {
        // ALSA would print eight lines at every try.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();

        let has_error = Arc::clone(&self.has_error);
        let on_error = move |_| has_error.store(true, Ordering::Relaxed);
        let opened = DeviceSinkBuilder::from_default_device()
            .and_then(|builder| builder.with_error_callback(on_error).open_stream());
        let Ok(mut sink) = opened else { return false };
        sink.log_on_drop(false);
        sink.mixer().add(Samples { mixer, block: [0.0; BLOCK_SIZE], next: BLOCK_SIZE });
        self.sink = Some(sink);
        true
    }

    fn close(&mut self) {
        self.sink = None;
    }

    fn take_error(&mut self) -> bool {
        self.has_error.swap(false, Ordering::Relaxed)
    }
}

/// The mixer's blocks, a sample at a time.
struct Samples {
    mixer: SharedMixer,
    block: [f32; BLOCK_SIZE],
    next: usize,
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
