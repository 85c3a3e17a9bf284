//! How one figure has gone over a run of games.

use jiff::Timestamp;

/// The recent average is that of so many games.
pub const RECENT_GAMES: usize = 10;
/// A plot has no room for more.
const MOST_POINTS: usize = 120;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Better {
    Higher,
    Lower,
}

#[derive(Debug, PartialEq)]
pub struct Trend {
    pub best: f64,
    pub recent: f64,
    pub games: usize,
    /// The oldest first.
    pub points: Vec<Point>,
    /// More than one where the games are too many to have a point each.
    pub games_a_point: usize,
}

/// The figure of one game, or the average of a few in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Of the last of them.
    pub date: Timestamp,
    pub value: f64,
    /// The average of this point and those shortly before it.
    pub running_average: f64,
}

impl Trend {
    /// `figures` has the oldest first. `None` if it is empty.
    pub(super) fn of(figures: &[(Timestamp, f64)], better: Better) -> Option<Self> {
        let values: Vec<f64> = figures.iter().map(|&(_, value)| value).collect();
        let best = values.iter().copied().reduce(match better {
            Better::Higher => f64::max,
            Better::Lower => f64::min,
        })?;
        let games_a_point = values.len().div_ceil(MOST_POINTS);
        // From the end, so that the newest point is a whole one.
        let point_ends = (1..values.len() + 1).rev().step_by(games_a_point).rev();
        let points = point_ends.map(|end| Point {
            date: figures[end - 1].0,
            value: average_of_last(games_a_point, &values[..end]),
            running_average: average_of_last(RECENT_GAMES * games_a_point, &values[..end]),
        });
        Some(Self {
            best,
            recent: average_of_last(RECENT_GAMES, &values),
            games: values.len(),
            points: points.collect(),
            games_a_point,
        })
    }
}

fn average_of_last(count: usize, values: &[f64]) -> f64 {
    let last = &values[values.len().saturating_sub(count)..];
    last.iter().sum::<f64>() / last.len() as f64
}
