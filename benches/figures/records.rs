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
    ten_times_as_many();
    crowded_options();
}

fn ten_times_as_many() {
    let kinds = [
        ("games", folder_of_games as fn(usize) -> TempDir, ["G", "H"]),
        ("puzzles", folder_of_puzzles, ["E", "P"]),
        ("rules files", folder_of_rules, ["G", "C"]),
    ];
    for (kind, folder_of, keys) in kinds {
        let folders = [100, 1000].map(folder_of);
        let [few, many] = folders.each_ref().map(|it| median(9, || opening_time(it, &keys)));
        report(
            &format!("open the list of 100 and of 1,000 {kind}"),
            format!("{few:.1?}, {many:.1?}"),
        );
        let [few, many] = folders.each_ref().map(|it| median(41, || first_frame_time(it)));
        report("  launch to first frame", format!("{few:.2?}, {many:.2?}"));
    }
}

fn folder_of_files(name: &str, count: usize, content: fn(usize) -> String) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join(name)).unwrap();
    for number in 1..=count {
        fs::write(folder.path().join(format!("{name}/{number}.json")), content(number)).unwrap();
    }
    folder
}

fn folder_of_puzzles(count: usize) -> TempDir {
    folder_of_files("puzzles", count, |number| {
        let mut puzzle: serde_json::Value =
            serde_json::from_str(include_str!("../../tests/formats/puzzle-2.json")).unwrap();
        puzzle["id"] = format!("made-{number}").into();
        puzzle.to_string()
    })
}

fn folder_of_rules(count: usize) -> TempDir {
    folder_of_files("rules", count, |number| {
        format!(r#"{{"name": "Sprint {number}", "base": "sprint", "goal": {{"lines": {number}}}}}"#)
    })
}

fn crowded_options() {
    let folder = TempDir::new().unwrap();
    let keys: String = (0..90_000).map(|number| format!("\"{number}\":1,")).collect();
    fs::write(folder.path().join("options.json"), format!("{{{keys}}}")).unwrap();
    let launching = median(3, || first_frame_time(&folder));
    report("launch to first frame, with 90,000 unknown options", format!("{launching:.0?}"));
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
    let one = folder_of_games(1);
    let many = folder_of_games(10_000);
    let indexing = time(|| launch(&many).finish_jobs());
    report("build the index of 10,000 games", format!("{indexing:.0?}"));
    for (what, folder) in [("launch to first frame, 1 game", &one), ("  with 10,000 games", &many)]
    {
        report(what, format!("{:.2?}", median(41, || first_frame_time(folder))));
    }

    let open = |what, keys: &[&str]| {
        report(
            what,
            format!("{:.0?}", median(9, || opening_time(&many, &[&["G"], keys].concat()))),
        );
    };
    fs::write(many.path().join("options.json"), r#"{"mode": "sprint"}"#).unwrap();
    open("open Records, with all 10,000 checked afresh", &["H"]);
    open("  and turn to Games", &["H", "Right"]);
    open("  and turn to a plot", &["H", "Left", "Tab", "Tab", "Enter", "Down", "Down", "Enter"]);
    let filter = r#"{"history": {"mode": "sprint", "hide_restarts": true}}"#;
    fs::write(many.path().join("options.json"), filter).unwrap();
    // The pages, the two filters and the titles Date and Mode come before Score.
    let keys = [&["H", "Right"][..], &["Tab"; 6], &["Enter"]].concat();
    open("  filtered, and sort it by score", &keys);
}

/// A player's finished games, an hour apart. Copies of one record would count as one game.
fn folder_of_games(count: usize) -> TempDir {
    let modes = [Mode::Sprint, Mode::Sprint, Mode::Daily, Mode::Dig];
    let setups = (1..=20).zip(modes.iter().cycle()).map(|(seed, &mode)| Setup::new(mode, seed));
    let records: Vec<_> = setups.take(count).map(|setup| workloads::record(setup, 200)).collect();
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for (hour, record) in (0..).zip(records.iter().cycle().take(count)) {
        let (header, lines) = str::from_utf8(record).unwrap().split_once('\n').unwrap();
        let mut header: serde_json::Value = serde_json::from_str(header).unwrap();
        header["date"] = jiff::Timestamp::from_second(3600 * hour).unwrap().to_string().into();
        let path = folder.path().join(format!("games/{hour}.jsonl"));
        fs::write(path, format!("{header}\n{lines}")).unwrap();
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

/// The first key opens a menu and the second a dialog. Any others are pressed in it.
fn opening_time(folder: &TempDir, keys: &[&str]) -> Duration {
    let mut program = launch(folder);
    program.finish_jobs();
    program.tap(keys[0], true);
    time(|| {
        for key in &keys[1..] {
            program.tap(key, false);
            program.frame(Duration::ZERO);
            program.finish_jobs();
            program.frame(Duration::ZERO);
        }
    })
}

fn launch(folder: &TempDir) -> Headless {
    let mut program = Headless::new(folder.path());
    program.frame(Duration::ZERO);
    program
}
