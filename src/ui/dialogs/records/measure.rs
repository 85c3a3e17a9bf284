//! The figures that are followed over time, and how each is written.

use std::time::Duration;

use crate::engine::Setup;
use crate::text::{Message, clock, grouped, msg};

#[derive(Clone, Copy)]
pub enum Measure {
    Score,
    Time,
    Pace,
    Finesse,
}

impl Measure {
    pub fn of_result(setup: Setup) -> Self {
        if setup.rules().is_race() { Self::Time } else { Self::Score }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Score => msg!("score"),
            Self::Time => msg!("time"),
            Self::Pace => msg!("pace-in-full"),
            Self::Finesse => msg!("faults-in-100"),
        }
    }

    pub fn figure(self, value: f64) -> String {
        match self {
            Self::Score => grouped(value.round() as u64),
            Self::Time => clock(seconds(value), 3),
            Self::Pace => format!("{value:.2}"),
            Self::Finesse => format!("{value:.1}"),
        }
    }

    /// On a plot's axis, at a multiple of `least_step`.
    pub fn mark(self, value: f64) -> String {
        match self {
            Self::Score | Self::Finesse => grouped(value.round() as u64),
            Self::Time => clock(seconds(value), 0),
            Self::Pace => format!("{value:.1}"),
        }
    }

    pub fn least_step(self) -> f64 {
        match self {
            Self::Score | Self::Time | Self::Finesse => 1.0,
            Self::Pace => 0.1,
        }
    }
}

/// Rounded, because the clock cuts, and a float may lie just under its millisecond.
fn seconds(value: f64) -> Duration {
    Duration::from_millis((value * 1000.0).round() as u64)
}
