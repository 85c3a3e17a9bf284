//! Which formats and buffer sizes to ask a device for, and in what order.

use rodio::cpal::{
    BufferSize, SampleFormat, SupportedBufferSize, SupportedStreamConfig,
    SupportedStreamConfigRange,
};
use rodio::{ChannelCount, SampleRate};

use super::synth::SAMPLE_RATE;

/// A sound server lists hundreds of formats, and each try takes milliseconds.
const MAX_OTHER_CONFIGS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub channels: ChannelCount,
    pub sample_rate: SampleRate,
    pub sample_format: SampleFormat,
    pub buffer_size: BufferSize,
}

/// Tries the device's default configuration, and then its others, until one opens. Each is tried
/// with a short buffer, and then with the device's own.
pub fn open_first<Stream>(
    default: Option<SupportedStreamConfig>,
    list_supported: impl FnOnce() -> Vec<SupportedStreamConfigRange>,
    mut open: impl FnMut(Format) -> Option<Stream>,
) -> Option<Stream> {
    let mut open_config = |config| formats_of(config).into_iter().find_map(&mut open);
    if let Some(stream) = default.and_then(&mut open_config) {
        return Some(stream);
    }
    let mut ranges = list_supported();
    ranges.sort_by(|one, other| other.cmp_default_heuristics(one));
    ranges.into_iter().filter_map(at_nearest_rate).take(MAX_OTHER_CONFIGS).find_map(open_config)
}

fn at_nearest_rate(range: SupportedStreamConfigRange) -> Option<SupportedStreamConfig> {
    range.try_with_sample_rate(nearest(
        SAMPLE_RATE,
        range.min_sample_rate(),
        range.max_sample_rate(),
    ))
}

/// Leaves out the zeros on which rodio would panic.
fn formats_of(config: SupportedStreamConfig) -> Vec<Format> {
    let Some(channels) = ChannelCount::new(config.channels()) else { return Vec::new() };
    let Some(sample_rate) = SampleRate::new(config.sample_rate()) else { return Vec::new() };
    let sample_format = config.sample_format();
    let with_buffer = |buffer_size| Format { channels, sample_rate, sample_format, buffer_size };
    match short_buffer(&config) {
        0 => vec![with_buffer(BufferSize::Default)],
        frames => vec![with_buffer(BufferSize::Fixed(frames)), with_buffer(BufferSize::Default)],
    }
}

/// The frames of about 10 ms, which is 512 at the usual rates, within the device's range.
fn short_buffer(config: &SupportedStreamConfig) -> u32 {
    let wanted = (config.sample_rate() / 100).next_power_of_two();
    match *config.buffer_size() {
        SupportedBufferSize::Range { min, max } => nearest(wanted, min, max),
        SupportedBufferSize::Unknown => wanted,
    }
}

/// Unlike `clamp`, it does not panic if a driver gives its limits the wrong way round.
fn nearest(wanted: u32, min: u32, max: u32) -> u32 {
    wanted.max(min).min(max)
}

#[cfg(test)]
mod tests {
    use rodio::cpal::BufferSize::Fixed;
    use rodio::cpal::SupportedBufferSize::{Range, Unknown};

    use super::*;

    /// What is asked of a device that refuses everything.
    fn buffers_tried(channels: u16, rate: u32, sizes: SupportedBufferSize) -> Vec<BufferSize> {
        let default = SupportedStreamConfig::new(channels, rate, sizes, SampleFormat::F32);
        let mut tried = Vec::new();
        open_first(Some(default), Vec::new, |format| {
            tried.push(format.buffer_size);
            None::<()>
        });
        tried
    }

    #[test]
    fn a_short_buffer_within_the_range_is_tried_and_then_the_default() {
        let cases = [
            (48_000, Range { min: 16, max: 8192 }, 512),
            (44_100, Unknown, 512),
            (48_000, Range { min: 1024, max: 1024 }, 1024),
            (48_000, Range { min: 15, max: 480 }, 480),
            (16_000, Unknown, 256),
            (192_000, Unknown, 2048),
        ];
        for (rate, sizes, frames) in cases {
            assert_eq!(buffers_tried(2, rate, sizes), [Fixed(frames), BufferSize::Default]);
        }
    }

    #[test]
    fn nonsense_from_a_driver_is_not_passed_on() {
        assert_eq!(buffers_tried(0, 48_000, Unknown), []);
        assert_eq!(buffers_tried(2, 0, Unknown), []);
        assert_eq!(buffers_tried(2, 48_000, Range { min: 64, max: 0 }), [BufferSize::Default]);
    }

    #[test]
    fn other_formats_are_tried_when_the_default_is_refused_or_missing() {
        let refused = SupportedStreamConfig::new(2, 48_000, Unknown, SampleFormat::F32);
        let supported = || {
            vec![
                SupportedStreamConfigRange::new(2, 48_000, 8000, Unknown, SampleFormat::I16),
                SupportedStreamConfigRange::new(6, 8000, 32_000, Unknown, SampleFormat::I16),
            ]
        };
        for default in [Some(refused), None] {
            let opened = open_first(default, supported, |format| {
                (format.sample_format == SampleFormat::I16).then_some(format)
            });
            let opened = opened.unwrap();
            assert_eq!((opened.channels.get(), opened.sample_rate.get()), (6, 32_000));
        }
    }
}
