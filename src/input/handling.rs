//! How held keys move the piece.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::coach::{REPEAT_DELAY, REPEAT_INTERVAL};
use crate::engine::SoftDrop;
use crate::named::named_enum;

named_enum! {
    pub enum HandlingPreset {
        Relaxed = "relaxed",
        Standard = "standard",
        Fast = "fast",
    }
}

impl HandlingPreset {
    pub fn handling(self) -> Handling {
        match self {
            Self::Relaxed => Handling::new(260, 90, SoftDrop(10)),
            Self::Standard => {
                // The keys of a hint are timed for this one.
                let [delay, interval] =
                    [REPEAT_DELAY, REPEAT_INTERVAL].map(|time| time.as_millis() as u16);
                Handling::new(delay, interval, SoftDrop::USUAL)
            }
            Self::Fast => Handling::new(110, 0, SoftDrop::INSTANT),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handling {
    pub repeat_delay_ms: u16,
    /// 0 goes straight to the wall.
    pub repeat_interval_ms: u16,
    /// How long repeating waits after a turn, or with a new piece.
    pub cut_delay_ms: u16,
    #[serde(serialize_with = "write_speed", deserialize_with = "read_speed")]
    pub soft_drop_speed: SoftDrop,
}

impl Handling {
    pub const DELAYS: RangeInclusive<i32> = 0..=500;
    pub const INTERVALS: RangeInclusive<i32> = 0..=200;
    pub const CUT_DELAYS: RangeInclusive<i32> = 0..=333;
    pub const SPEEDS: RangeInclusive<i32> = 2..=40;
    /// The options file's word for an instant soft drop.
    pub const INSTANT: &str = "instant";

    pub const fn new(
        repeat_delay_ms: u16,
        repeat_interval_ms: u16,
        soft_drop_speed: SoftDrop,
    ) -> Self {
        Self { repeat_delay_ms, repeat_interval_ms, cut_delay_ms: 0, soft_drop_speed }
    }

    /// With no delay the first repeat still takes an interval, or every tap would move twice.
    pub fn delay(self) -> Duration {
        if self.repeat_delay_ms == 0 {
            self.interval()
        } else {
            Duration::from_millis(self.repeat_delay_ms.into())
        }
    }

    pub fn cut_delay(self) -> Duration {
        Duration::from_millis(self.cut_delay_ms.into())
    }

    pub fn interval(self) -> Duration {
        Duration::from_millis(self.repeat_interval_ms.into())
    }
}

fn write_speed<S: serde::Serializer>(speed: &SoftDrop, to: S) -> Result<S::Ok, S::Error> {
    if *speed == SoftDrop::INSTANT {
        to.serialize_str(Handling::INSTANT)
    } else {
        to.serialize_u8(speed.0)
    }
}

fn read_speed<'a, D: serde::Deserializer<'a>>(from: D) -> Result<SoftDrop, D::Error> {
    match Value::deserialize(from)? {
        word if word == Handling::INSTANT => Ok(SoftDrop::INSTANT),
        number => u8::deserialize(number).map(SoftDrop).map_err(serde::de::Error::custom),
    }
}
