//! Prints the figures of `docs/development/performance.md`. Name groups to run only those:
//! `cargo bench -- records`.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod coach;
mod opponents;
mod playing;
mod records;

use std::time::{Duration, Instant};

const GROUPS: [(&str, fn()); 4] = [
    ("playing", playing::run),
    ("records", records::run),
    ("coach", coach::run),
    ("opponents", opponents::run),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
}

fn report(what: &str, figure: String) {
    println!("  {what:<64} {figure}");
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let _result = std::hint::black_box(work());
    start.elapsed()
}

fn median(runs: usize, run: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<_> = std::iter::repeat_with(run).take(runs).collect();
    times.sort();
    times[runs / 2]
}

/// A line of a process's status, such as `VmRSS`, in megabytes. Only Linux has them.
fn megabytes(process: &str, key: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(key))?;
    let kibibytes: f64 = line.split_whitespace().nth(1)?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
