use std::time::Duration;

const FRAME_NANOS: u128 = 1_000_000_000 / 60;

/// Frames lie on a fixed beat, so that one that comes late does not delay the rest.
pub fn next_frame(now: Duration) -> Duration {
    // A frame that is a little early must not be followed by another at once.
    let beats = (now.as_nanos() + FRAME_NANOS / 4) / FRAME_NANOS;
    Duration::from_nanos(((beats + 1) * FRAME_NANOS) as u64)
}

/// How far `age` has got from one millisecond to another, from 0 to 1.
pub fn between(age: Duration, start_ms: f32, end_ms: f32) -> f32 {
    ((age.as_secs_f32() * 1000.0 - start_ms) / (end_ms - start_ms)).clamp(0.0, 1.0)
}

/// Quick at first, and then slowing to a stop.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}
