//! Frames, sound and memory during play.

use std::fs;

use skyblue_blocks::engine::Area;
use skyblue_blocks::workloads::{self, Headless};
use tempfile::TempDir;

use super::*;

pub fn run() {
    let full_board = workloads::full_board_record(Area::new(100, 100).unwrap());
    for style in ["sky", "deep_blue", "stripes", "flat", "mono", "symbols"] {
        report(
            &format!("a frame of a full 100 x 100 board, {style}"),
            format!("{:.2?}", frame_time(style, &full_board)),
        );
    }
    for (name, record) in [
        ("10 x 20", &workloads::full_board_record(Area::new(10, 20).unwrap())),
        ("100 x 100", &full_board),
    ] {
        let (_folder, program) = resume(record);
        report(
            &format!("the slowest frame of every effect at once on a full {name} board"),
            format!("{:.2?}", busiest_frame_time(program)),
        );
        let (_folder, program) = resume(record);
        let in_software = busiest_frame_time(program.with_pixels());
        report("  with its pixels, in software", format!("{in_software:.2?}"));
        report("  a whole repaint of that board", format!("{:.2?}", repaint_time(record)));
    }
    report(
        "the slowest frame of every effect on six boards, in software",
        format!("{:.2?}", six_boards_time()),
    );
    let length = Duration::from_secs(600);
    report(
        "the synthesiser's share of a core",
        format!("{:.2}%", 100.0 * time(|| workloads::rehearse(length)).div_duration_f64(length)),
    );
    report(
        "memory after 10, 20 ... 60 minutes of play, in MB",
        format!("{:.1?}", memory_over_an_hour()),
    );
}

/// Resumes the game of `record`, if there is one.
fn launch(options: &str, record: Option<&[u8]>) -> (TempDir, Headless) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("options.json"), options).unwrap();
    if let Some(record) = record {
        fs::create_dir(folder.path().join("games")).unwrap();
        fs::write(folder.path().join("games/game.jsonl"), record).unwrap();
    }
    let program = Headless::new(folder.path());
    (folder, program)
}

fn resume(record: &[u8]) -> (TempDir, Headless) {
    let (folder, mut program) = launch("{}", Some(record));
    program.tap("P", false);
    (folder, program)
}

fn six_boards_time() -> Duration {
    let folder = TempDir::new().unwrap();
    let mut program = Headless::watching(folder.path(), workloads::round_of_six()).unwrap();
    program.tap("End", false);
    program.tap("Left", false);
    busiest_frame_time(program.with_pixels())
}

fn frame_time(style: &str, record: &[u8]) -> Duration {
    let (_folder, mut program) = launch(&format!(r#"{{"block_style": "{style}"}}"#), Some(record));
    program.tap("P", false);
    median(301, || time(|| program.frame(Duration::ZERO)))
}

fn repaint_time(record: &[u8]) -> Duration {
    let (_folder, program) = resume(record);
    let mut program = program.with_pixels();
    median(61, || {
        program.lose_pixels();
        time(|| program.frame(Duration::ZERO))
    })
}

/// Each of the effects' frames is timed many times over, and the slowest median counts.
fn busiest_frame_time(mut program: Headless) -> Duration {
    program.frame(Duration::ZERO);
    let mut times = vec![Vec::new(); 180];
    for _ in 0..7 {
        program.start_every_effect();
        for of_frame in &mut times {
            of_frame.push(time(|| program.frame(Duration::from_secs(1) / 60)));
        }
    }
    let median_of = |mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2]
    };
    times.into_iter().map(median_of).max().unwrap()
}

/// Five keys a second, with a new game whenever one is lost.
fn memory_over_an_hour() -> Vec<f64> {
    let (_folder, mut program) = launch(r#"{"mode": "marathon"}"#, None);
    let mut keys =
        "F2 Left Left Left Space Up Right Right Right Down Space C Z Space".split(' ').cycle();
    let ten_minutes = |_| {
        for key in keys.by_ref().take(3000) {
            program.tap(key, false);
            for _ in 0..4 {
                program.frame(Duration::from_millis(50));
            }
            program.finish_jobs();
        }
        megabytes("self", "VmRSS").unwrap_or(f64::NAN)
    };
    (0..6).map(ten_minutes).collect()
}
