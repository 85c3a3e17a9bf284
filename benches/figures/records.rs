//! Long records, and many of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use skyblue_blocks::engine::{Mode, Setup};
use skyblue_blocks::workloads::{self, Headless};
use tempfile::TempDir;

use super::{median, megabytes, report, time};

pub fn run() {
    long_records();
    many_records();
}

fn long_records() {
    let folder = TempDir::new().unwrap();
    let short = write_record(&folder, 10_000);
    let long = write_record(&folder, 100_000);
    let record = fs::read(&long).unwrap();
    report("bytes a piece", (record.len() / 100_000).to_string());

    let short_time = median(9, || verify_time(&short));
    let long_time = median(9, || verify_time(&long));
    report("verify 100,000 pieces", format!("{long_time:.1?}"));
    let ratio = long_time.div_duration_f64(short_time);
    report("  against 10,000 pieces", format!("{ratio:.1} times"));
    report("  peak memory", format!("{:.0} MB", peak_megabytes(verify(&long))));

    let mut seek = workloads::seeker(record).unwrap();
    // Steps of the golden ratio spread the seeks evenly, with each far from the last.
    let fractions = (0..1000).map(|step| f64::from(step) * 0.618 % 1.0);
    let slowest = fractions.map(|fraction| time(|| seek(fraction))).max().unwrap();
    report("slowest of 1,000 seeks in it", format!("{slowest:.2?}"));
}

fn write_record(folder: &TempDir, pieces: u32) -> PathBuf {
    // Practice never speeds up, and keeps every lock for undo, so its records cost the most.
    let record = workloads::record(Setup::new(Mode::Practice, 1), pieces);
    assert_eq!(record.iter().filter(|&&byte| byte == b'\n').count(), pieces as usize + 1);
    let path = folder.path().join(pieces.to_string());
    fs::write(&path, record).unwrap();
    path
}

fn verify_time(path: &Path) -> Duration {
    time(|| assert!(verify(path).status().unwrap().success()))
}

fn verify(path: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_skyblue"));
    command.arg("verify").arg(path).stdout(Stdio::null());
    command
}

fn peak_megabytes(mut command: Command) -> f64 {
    let mut child = command.spawn().unwrap();
    let mut peak = f64::NAN;
    while let Some(so_far) = megabytes(&child.id().to_string(), "VmHWM") {
        peak = so_far;
    }
    child.wait().unwrap();
    peak
}

fn many_records() {
    let record = workloads::record(Setup::new(Mode::Daily, 1), 100);
    let one = folder_of_copies(&record, 1);
    let many = folder_of_copies(&record, 10_000);
    let indexing = time(|| launch(&many).finish_jobs());
    report("build the index of 10,000 games", format!("{indexing:.0?}"));
    for (what, folder) in [("launch to first frame, 1 game", &one), ("  with 10,000 games", &many)]
    {
        report(what, format!("{:.2?}", median(41, || first_frame_time(folder))));
    }
    let opening = median(9, || open_history_time(&many));
    report("open History, with all 10,000 checked afresh", format!("{opening:.0?}"));
}

fn folder_of_copies(record: &[u8], count: u32) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for number in 0..count {
        fs::write(folder.path().join(format!("games/{number}.jsonl")), record).unwrap();
    }
    folder
}

fn first_frame_time(folder: &TempDir) -> Duration {
    let start = Instant::now();
    let mut program = launch(folder);
    let elapsed = start.elapsed();
    program.finish_jobs();
    elapsed
}

fn open_history_time(folder: &TempDir) -> Duration {
    let mut program = launch(folder);
    program.finish_jobs();
    program.tap("G", true);
    program.tap("Y", false);
    time(|| {
        program.frame(Duration::ZERO);
        program.finish_jobs();
        program.frame(Duration::ZERO);
    })
}

fn launch(folder: &TempDir) -> Headless {
    let mut program = Headless::new(folder.path());
    program.frame(Duration::ZERO);
    program
}
