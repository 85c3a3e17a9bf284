//! `skyblue review`: the coach's verdict on a record.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::console::{Console, Failure};
use super::records::report_flaws;
use crate::coach::Finding;
use crate::play::{Progress, Review};
use crate::store::record;
use crate::store::record::Record;
use crate::text::{Text, msg, tr};

const PROGRESS_FRAME: Duration = Duration::from_millis(100);

pub fn run(file: &Path, as_json: bool, console: &Console) -> Result<(), Failure> {
    let text = &console.text;
    let loaded = record::read_to_look(file).map_err(|problem| console.text.problem(&problem))?;
    report_flaws(loaded.flaws(), file, console)?;
    let record = loaded.record;
    let review = review_with_progress(record).ok_or_else(|| tr!(text, "job-failed"))?;
    if as_json {
        console.print(to_json(&review, text))
    } else {
        console.print(describe(&review, text))
    }
}

fn review_with_progress(record: Record) -> Option<Review> {
    let bar = ProgressBar::new(100);
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}% {elapsed}") {
        bar.set_style(style);
    }
    let progress = Progress::default();
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let (bar, progress) = (&bar, &progress);
        // The review does not need the bar, so it goes on even if this thread cannot start.
        _ = thread::Builder::new().spawn_scoped(scope, move || {
            while done.recv_timeout(PROGRESS_FRAME) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((100.0 * progress.fraction()) as u64);
            }
            bar.finish_and_clear();
        });
        let review = Review::of(record, progress, &AtomicBool::new(false));
        drop(working);
        review
    })
}

fn findings<'a>(
    review: &'a Review,
    places: &'a [usize],
) -> impl Iterator<Item = (usize, &'a Finding)> {
    places.iter().filter_map(|&place| Some((place, review.pieces[place].finding.as_ref()?)))
}

/// These keys are promised for good.
fn to_json(review: &Review, text: &Text) -> Value {
    let rounded = |figure: f32| (f64::from(figure) * 1e4).round() / 1e4;
    let entry = |(place, finding): (usize, &Finding)| {
        json!({
            "piece": place + 1,
            "cost": rounded(finding.cost),
            "flaw": finding.flaw.habit(),
            "grade": finding.grade(),
            "reason": text.joined(text.finding(finding, review.is_race())),
        })
    };
    let list = |places| findings(review, places).map(entry).collect::<Vec<_>>();
    json!({
        "accuracy": rounded(review.accuracy),
        "pieces": review.pieces.len(),
        "finesse_faults": review.finesse.map(|finesse| finesse.faults),
        "keys": review.counts.keys,
        "piece_ms": review.times,
        "mistakes": list(&review.mistakes),
        "chances": list(&review.chances),
    })
}

fn describe(review: &Review, text: &Text) -> String {
    if review.pieces.is_empty() {
        return tr!(text, "nothing-to-review");
    }
    let header = &review.replay.record().header;
    let game = [
        text.table(header.setup(), header.own_rules()),
        tr!(text, "count-pieces", pieces = text.grouped(review.pieces.len() as u64)),
    ];
    let mut lines = vec![game.join(&tr!(text, "comma")), text.accuracy(review.accuracy)];
    lines.extend(review.finesse.map(|finesse| text.finesse(finesse)));
    lines.push(text.figures(&header.setup().rules(), review.counts));
    lines.push(String::new());
    lines.extend(review.leading_stall().map(|place| text.slowest(&review.times, place)));
    lines.push(match review.costliest_habit() {
        Some((habit, times)) => text.joined(vec![text.habit(habit, times), text.advice(habit)]),
        None => tr!(text, "no-mistakes"),
    });
    for (heading, places) in
        [(msg!("worst-first"), &review.mistakes), (msg!("chances"), &review.chances)]
    {
        if !places.is_empty() {
            lines.extend([String::new(), tr!(text, heading)]);
        }
        for (place, finding) in findings(review, places) {
            lines.push(format!("  {}", text.about_piece(place, text.grade(finding))));
            let sentences = text.finding(finding, review.is_race());
            lines.extend(sentences.iter().map(|sentence| format!("    {sentence}")));
        }
    }
    if !review.best_moments.is_empty() {
        lines.extend([String::new(), tr!(text, "best-moments")]);
    }
    for &place in &review.best_moments {
        let feat = text.whole_feat(&review.pieces[place].turn.lock);
        lines.push(format!("  {}", text.about_piece(place, feat)));
    }
    lines.extend(describe_faults(review, text));
    lines.join("\n")
}

fn describe_faults(review: &Review, text: &Text) -> Vec<String> {
    if review.faults.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![String::new(), tr!(text, "finesse-fault-list")];
    for (place, piece) in review.pieces.iter().enumerate() {
        let Some(fault) = piece.fault else { continue };
        lines.push(format!("  {}", text.about_piece(place, text.finesse_fault(fault))));
        let keys = text.shorter_keys(fault, |_| None);
        lines.push(format!("    {}", text.spoken_shorter_keys(&keys)));
    }
    lines
}
