//! Numbers, times and dates, as the language writes them.

use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::strtime;
use jiff::tz::TimeZone;

use super::{Text, tr};

impl Text {
    /// `12,300`
    pub fn grouped(&self, number: impl Into<u64>) -> String {
        let mut digits = number.into().to_string();
        for place in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert_str(place, &tr!(self, "thousands-separator"));
        }
        digits
    }

    /// `1.25`
    pub fn decimal(&self, number: impl Into<f64>, decimals: usize) -> String {
        format!("{:.decimals$}", number.into()).replace('.', &tr!(self, "decimal-separator"))
    }

    /// `1:05`, or `1:01:05` from an hour on, with up to three decimals.
    pub fn clock(&self, time: Duration, decimals: usize) -> String {
        let hours = time.as_secs() / 3600;
        let minutes = time.as_secs() / 60 % 60;
        let seconds = time.as_secs() % 60;
        let whole = match hours {
            0 => format!("{minutes}:{seconds:02}"),
            _ => format!("{hours}:{minutes:02}:{seconds:02}"),
        };
        if decimals == 0 {
            return whole;
        }
        let millis = format!("{:03}", time.subsec_millis());
        whole + &tr!(self, "decimal-separator") + &millis[..decimals.min(3)]
    }

    /// `2026-03-14 09:26`, in the user's time zone.
    pub fn date(&self, moment: Timestamp) -> String {
        local(moment, &tr!(self, "date-format"))
    }

    /// `2026-03-14`, in the user's time zone.
    pub fn day(&self, moment: Timestamp) -> String {
        local(moment, &tr!(self, "day-format"))
    }
}

fn local(moment: Timestamp, format: &str) -> String {
    strtime::format(format, &moment.to_zoned_datetime(TimeZone::system())).unwrap_or_default()
}
