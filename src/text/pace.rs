//! Puts into words how fast a game was played, and where its time went.

use super::{Text, tr};
use crate::engine::Rules;
use crate::play::usual_time;
use crate::store::record::{Counts, Drag, Figure};

impl Text {
    /// A dash where the record cannot tell.
    pub fn figure(&self, figure: Figure, counts: Counts) -> String {
        figure.of(counts).map_or_else(|| "—".into(), |value| self.decimal(value, figure.decimals()))
    }

    /// All on one line.
    pub fn figures(&self, rules: &Rules, counts: Counts) -> String {
        let named = |figure| format!("{} {}", self.name(figure), self.figure(figure, counts));
        Vec::from_iter(Figure::all_for(rules).map(named)).join(" · ")
    }

    pub fn seconds(&self, ms: u32) -> String {
        tr!(self, "seconds", seconds = self.decimal(f64::from(ms) / 1000.0, 1))
    }

    /// Of the piece at this place.
    pub fn time_taken(&self, times: &[u32], place: usize) -> String {
        tr!(
            self,
            "time-taken",
            time = self.seconds(times[place]),
            usual = self.seconds(usual_time(times))
        )
    }

    pub fn slowest(&self, times: &[u32], place: usize) -> String {
        let (time, usual) = (self.seconds(times[place]), self.seconds(usual_time(times)));
        tr!(self, "slowest-piece", number = place + 1, time = time, usual = usual)
    }

    pub fn drag(&self, Drag { circumstance, extra_seconds, share }: Drag) -> String {
        let (seconds, percent) = (self.decimal(extra_seconds, 2), (100.0 * share).round());
        tr!(self, "drag", pieces = self.name(circumstance), seconds = seconds, percent = percent)
    }
}
