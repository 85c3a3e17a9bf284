//! Long records, and many of them.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use skyblue_blocks::engine::{Mode, Setup};
use skyblue_blocks::workloads::{self, Headless};
use tempfile::TempDir;

use super::*;

pub fn run() {
    long_records();
    many_records();
}

fn long_records() {
    let folder = TempDir::new().unwrap();
    // Practice never speeds up, and keeps every lock for undo, so its records cost the most.
    let setup = Setup::new(Mode::Practice, 1);
    let [short, long] = [10_000, 100_000].map(|pieces| {
        let (path, record) =
            (folder.path().join(pieces.to_string()), workloads::record(setup, pieces));
        assert_eq!(record.iter().filter(|&&byte| byte == b'\n').count(), pieces as usize + 1);
        fs::write(&path, record).unwrap();
        path
    });
    let record = fs::read(&long).unwrap();
    report("bytes a piece", (record.len() / 100_000).to_string());
    let [quick, slow] = [&short, &long]
        .map(|path| median(9, || time(|| assert!(verify(path).status().unwrap().success()))));
    report("verify 100,000 pieces", format!("{slow:.1?}"));
    report("  against 10,000 pieces", format!("{:.1} times", slow.div_duration_f64(quick)));
    report("  peak memory", format!("{:.0} MB", peak_megabytes(verify(&long))));

    let mut seek = workloads::seeker(record).unwrap();
    let slowest = (0..1000).map(|step| time(|| seek(f64::from(step) * 0.618 % 1.0))).max().unwrap();
    report("slowest of 1,000 seeks in it", format!("{slowest:.2?}"));
}

fn verify(path: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_skyblue"));
    command.arg("verify").arg(path).stdout(Stdio::null());
    command
}

fn peak_megabytes(mut command: Command) -> f64 {
    let (mut child, mut peak) = (command.spawn().unwrap(), f64::NAN);
    while let Some(so_far) = megabytes(&child.id().to_string(), "VmHWM") {
        peak = so_far;
    }
    child.wait().unwrap();
    peak
}

fn many_records() {
    let record = workloads::record(Setup::new(Mode::Daily, 1), 100);
    let [one, many] = [1, 10_000].map(|count| {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("games")).unwrap();
        for number in 0..count {
            fs::write(folder.path().join(format!("games/{number}.jsonl")), &record).unwrap();
        }
        folder
    });
    report(
        "build the index of 10,000 games",
        format!("{:.0?}", time(|| launch(&many).finish_jobs())),
    );
    for (what, folder) in [("launch to first frame, 1 game", &one), ("  with 10,000 games", &many)]
    {
        let first_frame = || {
            let start = Instant::now();
            let mut program = launch(folder);
            let elapsed = start.elapsed();
            program.finish_jobs();
            elapsed
        };
        report(what, format!("{:.2?}", median(41, first_frame)));
    }
    let open_history = || {
        let mut program = launch(&many);
        program.finish_jobs();
        program.tap("G", true);
        program.tap("Y", false);
        time(|| {
            program.frame(Duration::ZERO);
            program.finish_jobs();
            program.frame(Duration::ZERO);
        })
    };
    report(
        "open History, with all 10,000 checked afresh",
        format!("{:.0?}", median(9, open_history)),
    );
}

fn launch(folder: &TempDir) -> Headless {
    let mut program = Headless::new(folder.path());
    program.frame(Duration::ZERO);
    program
}
