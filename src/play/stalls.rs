//! The pieces that took far longer than the others. Times are in milliseconds.

use std::cmp::Reverse;

const MOST_STALLS: usize = 3;
/// A stall takes so many times as long as the usual piece, and at least so much longer.
const FACTOR: u32 = 2;
const LEAST_EXTRA: u32 = 1000;

/// The median.
pub fn usual_time(times: &[u32]) -> u32 {
    let mut times = times.to_vec();
    let middle = times.len() / 2;
    if times.is_empty() { 0 } else { *times.select_nth_unstable(middle).1 }
}

/// Its place. The first wins a tie.
pub fn slowest(times: &[u32]) -> Option<usize> {
    (0..times.len()).min_by_key(|&place| Reverse(times[place]))
}

/// Their places, the longest first.
pub(super) fn stalls(times: &[u32]) -> Vec<usize> {
    let usual = usual_time(times);
    let least = usual.saturating_mul(FACTOR).max(usual.saturating_add(LEAST_EXTRA));
    let mut places: Vec<_> = (0..times.len()).filter(|&place| times[place] >= least).collect();
    places.sort_by_key(|&place| Reverse(times[place]));
    places.truncate(MOST_STALLS);
    places
}
