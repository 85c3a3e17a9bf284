use std::fs;
use std::path::PathBuf;

use super::*;
use crate::engine::Ending;
use crate::ui::platform::{FileRequest, PlatformEvent};

/// An option file makes a fair game, where `Rig::playing` has a chosen seed.
fn fair(options: &str) -> Rig {
    Rig::with_options(options).relaunch()
}

fn files(rig: &Rig) -> Vec<PathBuf> {
    let entries = fs::read_dir(rig.folder().join("games")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn start_and_drop(rig: &mut Rig, pieces: usize) {
    rig.tap(Key::F2);
    for _ in 0..pieces {
        rig.wait(300);
        rig.tap(Key::Space);
    }
}

#[test]
fn the_next_launch_shows_the_same_game_paused() {
    let mut rig = Rig::new();
    start_and_drop(&mut rig, 2);
    rig.tap(Key::ArrowLeft);
    rig.wait(1777);
    let game = rig.game().clone();
    let rig = rig.relaunch();
    assert_eq!((rig.game(), rig.title.as_str(), rig.timer()), (&game, "Skyblue — Paused", None));
}

#[test]
fn a_game_closed_with_no_piece_leaves_nothing() {
    let mut rig = Rig::playing();
    rig.menu("GR");
    rig.menu("GE");
    assert_eq!(files(&rig), [] as [PathBuf; 0]);
    assert_eq!(rig.relaunch().status(), Status::Idle);
}

#[test]
fn a_game_set_aside_is_continued_from_history_but_not_at_launch() {
    let mut rig = Rig::new();
    start_and_drop(&mut rig, 3);
    let set_aside = rig.game().clone();
    rig.taps([Key::P, Key::F2]);
    rig.click("New game");
    rig.expect("Your unfinished game is kept in Records");
    rig.tap(Key::Space);
    rig.menu("GE");
    let mut rig = rig.relaunch();
    assert_eq!(rig.status(), Status::Idle);
    rig.records("Games");
    rig.expect_words("Ended");
    rig.click("Hide restarts");
    assert!(rig.mentions("Unfinished") && !rig.mentions("Ended"));
    rig.click("Continue");
    assert_eq!((rig.status(), rig.game()), (Status::Paused, &set_aside));
    assert_eq!(rig.relaunch().game(), &set_aside);
}

#[test]
fn a_second_copy_leaves_the_game_to_the_first() {
    let mut first = Rig::new();
    start_and_drop(&mut first, 1);
    let mut second = first.twin();
    second.expect("Your last game is open in another window");
    second.records("Games");
    second.click("Continue");
    second.expect_words("is being played in another window");
    assert_eq!(second.status(), Status::Idle);
}

#[test]
fn watching_never_costs_the_game_in_progress() {
    let mut rig = Rig::new();
    start_and_drop(&mut rig, 3);
    let game = rig.game().clone();
    rig.records("Games");
    assert!(rig.is_greyed("Delete"));
    rig.tap(Key::Enter);
    rig.wait(650);
    assert_eq!((rig.status(), rig.game().tally().pieces), (Status::Watching, 2));
    rig.tap(Key::Escape);
    assert_eq!((rig.status(), rig.game()), (Status::Paused, &game));
    rig.expect("Hide restarts");
}

#[test]
fn a_replay_is_steered_by_mouse_and_taken_over_unranked() {
    let mut rig = fair("{}");
    start_and_drop(&mut rig, 4);
    rig.menu("GE");
    let original = files(&rig).pop().unwrap();
    let bytes = fs::read(&original).unwrap();
    rig.click("Watch replay");
    rig.click("Faster");
    rig.expect("2×");
    rig.click_at(rig.node("Timeline: 0:00 / 0:01").rect().right_center());
    assert_eq!(rig.game().ending(), Some(Ending::Abandoned));
    rig.click("Previous piece");
    assert_eq!((rig.game().tally().pieces, rig.timer()), (3, None));
    rig.click("Play from here");
    rig.expect("Not ranked: played from midway");
    rig.tap(Key::P);
    rig.top_out();
    assert_eq!((files(&rig).len(), fs::read(original).unwrap()), (2, bytes));
}

fn ended_with_points() -> Rig {
    let mut rig = fair(r#"{"area": {"columns": 4, "rows": 100}, "player_name": "Ann"}"#);
    // A flat I fills a row of this board.
    while rig.app().session().game().is_none_or(|game| game.score() == 0) {
        rig.taps([Key::F2, Key::Space]);
    }
    rig.menu("GE");
    rig
}

#[test]
fn a_new_best_is_told_listed_and_deleted_only_after_a_warning() {
    let rig = ended_with_points();
    rig.expect("New best!");
    let best = format!("Best: {}", rig.game().score());
    rig.expect(&best);
    let mut rig = rig.relaunch();
    rig.expect(&best);
    rig.menu("GH");
    rig.expect_words("Ann");
    rig.expect("Watch no. 1");
    rig.click("Watch no. 1");
    assert_eq!(rig.status(), Status::Watching);

    rig.tap(Key::Escape);
    rig.expect("Watch no. 1");
    rig.tap(Key::Escape);
    rig.records("Games");
    let count = files(&rig).len();
    rig.tap(Key::Delete);
    rig.expect("It holds high score no. 1, which will go with it.");
    rig.tap(Key::Enter);
    assert_eq!(files(&rig).len(), count);
    rig.click("Delete");
    rig.click("Delete for good");
    assert!(files(&rig).len() == count - 1 && !rig.mentions(&best));
}

#[test]
fn deleting_the_game_that_has_just_ended_takes_its_result_off_the_screen() {
    let mut rig = ended_with_points();
    rig.expect("New best!");
    rig.records("Games");
    rig.click("Delete");
    rig.click("Delete for good");
    rig.tap(Key::Escape);
    assert_eq!(rig.status(), Status::Idle);
    assert!(!rig.shows("New best!"));
}

#[test]
fn damage_is_told_at_launch_and_the_valid_beginning_is_offered() {
    let mut rig = Rig::new();
    start_and_drop(&mut rig, 3);
    rig.shell().shut_down();
    let path = files(&rig).pop().unwrap();
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text.replace("\"t\":600", "\"t\":601")).unwrap();
    let rig = rig.relaunch();
    rig.expect_words("line 3: the checksum or the result does not match");
    assert_eq!(
        (rig.status(), rig.game().tally().pieces, files(&rig).len()),
        (Status::Paused, 1, 2)
    );
}

#[test]
fn a_dropped_file_is_watched_or_refused_in_words() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("the program reads by path".into())
        }
    }
    let mut rig = Rig::new();
    start_and_drop(&mut rig, 1);
    let drops = [
        (rig.folder().join("options.json"), Status::Paused),
        (files(&rig).remove(0), Status::Watching),
    ];
    for (path, status) in drops {
        rig.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
        rig.send([]);
        assert_eq!(rig.status(), status);
    }
    rig.expect_words("this is not the record of a Skyblue game");
}

#[test]
fn a_replay_opened_at_launch_plays_though_the_window_starts_without_the_focus() {
    let mut rig = Rig::new();
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/records-1/classic.jsonl");
    rig.send_platform(PlatformEvent::FileChosen(FileRequest::OpenReplay, record.into()));
    let running = [false, true, false].map(|focused| {
        rig.send([egui::Event::WindowFocused(focused)]);
        rig.app().session().is_running()
    });
    assert_eq!(running, [true, true, false]);
}

#[test]
fn keys_become_exactly_these_lines() {
    let mut rig = Rig::started(r#"{"mode": "marathon", "level": 6}"#);
    rig.wait(3000);
    rig.hold(Key::ArrowLeft);
    rig.wait(300);
    rig.taps([Key::ArrowUp, Key::C, Key::Z, Key::Space]);
    rig.release(Key::ArrowLeft);
    rig.hold(Key::ArrowDown);
    rig.wait(700);
    rig.taps([Key::P, Key::P, Key::H]);
    rig.wait(3010);
    rig.menu("GE");
    let record = fs::read_to_string(files(&rig).remove(0)).unwrap();
    let (header, lines) = record.split_once('\n').unwrap();
    assert_eq!(
        header.split_once(r#","date":"#).unwrap().0,
        r#"{"format":"skyblue-record","version":4,"rules":"modern","revision":3,"mode":"marathon","level":6,"area":{"columns":10,"rows":20},"scoring":"squared","seed":1,"seed_source":"chosen","origin":"player""#
    );
    assert_eq!(
        lines.lines().collect::<Vec<_>>(),
        [
            r#"{"t":300,"moves":"0L 170L 50L 80C 0H 0A 0D","p":[1],"k":"0+L 300+C 0-C 0+H 0-H 0+A 0-A 0+D","sum":"d000af2e"}"#,
            r#"{"t":833,"moves":"0S20","p":[],"k":"0-D 0-L 0+S","sum":"1b2e9727"}"#,
            r#"{"t":1000,"moves":"167E","p":[],"k":"700-S","sum":"8330ca2a"}"#,
            r#"{"t":1000,"p":[],"hint":true,"sum":"8330ca2a"}"#,
            r#"{"t":1010,"p":[],"sum":"32e583ac","result":{"ending":"abandoned","score":67,"lines":0,"pieces":2}}"#,
        ]
    );
}

#[test]
fn export_asks_the_platform_for_a_file_and_copies_the_record_there() {
    let mut rig = Rig::new();
    start_and_drop(&mut rig, 1);
    rig.records("Games");
    rig.click("Export…");
    let request = rig.shell().take_file_request().unwrap();
    let copy = rig.folder().join("copy.jsonl");
    rig.send_platform(PlatformEvent::FileChosen(request, copy.clone()));
    rig.expect("The game was exported");
    assert_eq!(fs::read(copy).unwrap(), fs::read(&files(&rig)[0]).unwrap());
}

/// History with an export under way, and the choice of a file that cannot be written.
fn exporting() -> (Rig, PlatformEvent) {
    let mut rig = Rig::new();
    start_and_drop(&mut rig, 1);
    rig.menu("GE");
    rig.records("Games");
    rig.click("Export…");
    let request = rig.shell().take_file_request().unwrap();
    let within_a_file = rig.folder().join("options.json/copy.jsonl");
    (rig, PlatformEvent::FileChosen(request, within_a_file))
}

#[test]
fn history_stays_open_to_tell_of_a_failed_export_or_review() {
    let (mut rig, failing_choice) = exporting();
    rig.send_platform(failing_choice);
    rig.expect_words("cannot be written");

    fs::remove_file(files(&rig).remove(0)).unwrap();
    rig.click("Review");
    rig.expect_words("cannot be read");
    assert!(rig.shows("Hide restarts") && rig.app().notices().problems().is_empty());
}

#[test]
fn an_export_that_fails_after_history_has_closed_is_told_in_the_banner() {
    let (mut rig, failing_choice) = exporting();
    rig.click("Close");
    rig.send_platform(failing_choice);
    rig.expect_words("cannot be written");
    assert_eq!(rig.app().notices().problems().len(), 1);
}
