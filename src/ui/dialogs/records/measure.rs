//! The figures that are followed over time, and how each is written.

use std::time::Duration;

use crate::engine::Setup;
use crate::store::record::Figure;
use crate::text::{Message, Text, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Score,
    Time,
    Figure(Figure),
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
            Self::Figure(figure) => Message::of(figure).hint(),
            Self::Finesse => msg!("faults-in-100"),
        }
    }

    pub fn figure(self, text: &Text, value: f64) -> String {
        match self {
            Self::Score => text.grouped(value.round() as u64),
            Self::Time => text.clock(seconds(value), 3),
            Self::Figure(Figure::BackToBack) => text.decimal(value, 1),
            Self::Figure(figure) => text.decimal(value, figure.decimals()),
            Self::Finesse => text.decimal(value, 1),
        }
    }

    /// On a plot's axis, at a multiple of `least_step`.
    pub fn mark(self, text: &Text, value: f64) -> String {
        match self {
            Self::Score | Self::Finesse => text.grouped(value.round() as u64),
            Self::Time => text.clock(seconds(value), 0),
            Self::Figure(figure) => text.decimal(value, figure.decimals().saturating_sub(1)),
        }
    }

    pub fn least_step(self) -> f64 {
        match self {
            Self::Figure(figure) if figure.decimals() > 1 => 0.1,
            _ => 1.0,
        }
    }
}

/// Rounded, because the clock cuts, and a float may lie just under its millisecond.
fn seconds(value: f64) -> Duration {
    Duration::from_millis((value * 1000.0).round() as u64)
}
