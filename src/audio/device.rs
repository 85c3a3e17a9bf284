//! The system's sound output, through rodio.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::orchestra::BLOCK;
use super::speaker::{Device, SharedOrchestra};
use super::synth::RATE;

pub struct System {
    sink: Option<MixerDeviceSink>,
    error: Arc<AtomicBool>,
}

impl System {
    pub fn new() -> Self {
        Self { sink: None, error: Arc::default() }
    }
}

impl Device for System {
    fn open(&mut self, orchestra: SharedOrchestra) -> bool {
        // ALSA would print eight lines at every try.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();

        let error = Arc::clone(&self.error);
        let on_error = move |_| error.store(true, Ordering::Relaxed);
        let opened = DeviceSinkBuilder::from_default_device()
            .and_then(|builder| builder.with_error_callback(on_error).open_stream());
        let Ok(mut sink) = opened else { return false };
        sink.log_on_drop(false);
        sink.mixer().add(Samples { orchestra, block: [0.0; BLOCK], next: BLOCK });
        self.sink = Some(sink);
        true
    }

    fn close(&mut self) {
        self.sink = None;
    }

    fn take_error(&mut self) -> bool {
        self.error.swap(false, Ordering::Relaxed)
    }
}

struct Samples {
    orchestra: SharedOrchestra,
    block: [f32; BLOCK],
    next: usize,
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == BLOCK {
            (self.block, self.next) = (self.orchestra.lock().render(), 0);
        }
        self.next += 1;
        Some(self.block[self.next - 1])
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
