//! Numbers and times, which every language writes alike.

use std::time::Duration;

/// `12,300`
pub fn grouped(number: impl Into<u64>) -> String {
    let mut digits = number.into().to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// `1:05`, or `1:01:05` from an hour on, with up to three decimals.
pub fn clock(time: Duration, decimals: usize) -> String {
    let hours = time.as_secs() / 3600;
    let minutes = time.as_secs() / 60 % 60;
    let seconds = time.as_secs() % 60;
    let fraction = format!(".{:03}", time.subsec_millis());
    let fraction = if decimals == 0 { "" } else { &fraction[..=decimals.min(3)] };
    match hours {
        0 => format!("{minutes}:{seconds:02}{fraction}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}{fraction}"),
    }
}

/// `2026-03-14 09:26`, in the user's time zone.
pub fn date(moment: jiff::Timestamp) -> String {
    local(moment, "%Y-%m-%d %H:%M")
}

/// `2026-03-14`, in the user's time zone.
pub fn day(moment: jiff::Timestamp) -> String {
    local(moment, "%Y-%m-%d")
}

fn local(moment: jiff::Timestamp, format: &str) -> String {
    moment.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(format).to_string()
}
