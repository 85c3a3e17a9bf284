//! No single slip loses a game, and nothing shows what should stay hidden.

use std::fs;

use egui::{ViewportCommand, pos2};

use super::*;
use crate::engine::Ending;
use crate::ui::platform::{FileRequest, PlatformEvent};

fn paused() -> Rig {
    let mut rig = Rig::playing();
    rig.taps([Key::Space, Key::P]);
    rig
}

fn is_intact(rig: &Rig) -> bool {
    rig.app().session().unfinished().is_some_and(|game| game.pieces > 0)
}

#[test]
fn no_key_ends_or_replaces_a_game_even_if_it_is_pressed_twice() {
    for &key in Key::ALL {
        for is_paused in [true, false] {
            let mut rig = paused();
            if !is_paused {
                rig.tap(Key::P);
            }
            rig.taps([key, key, Key::Enter]);
            assert!(is_intact(&rig), "{key:?}");
        }
    }
}

#[test]
fn no_click_or_double_click_on_the_toolbar_or_the_pause_card_does() {
    let card = paused().node("New game").rect().center();
    for point in (10..260).step_by(10).map(|x| pos2(x as f32, 42.0)).chain([card]) {
        let mut rig = paused();
        rig.click_at(point);
        rig.click_at(point);
        assert!(is_intact(&rig), "{point:?}");
    }
}

#[test]
fn the_toolbars_end_asks_and_the_menus_does_not() {
    let mut rig = Rig::playing();
    rig.click("End");
    rig.expect("End this game?");
    assert_eq!(rig.status(), Status::Paused);
    rig.click("End the game");
    assert_eq!(rig.game().ending(), Some(Ending::Abandoned));
    let mut rig = paused();
    rig.menu("GE");
    assert_eq!((rig.status(), rig.is_dialog_open()), (Status::Over, false));
}

#[test]
fn start_asks_behind_a_demo_too() {
    let mut rig = paused();
    rig.menu("ED");
    rig.tap(Key::F2);
    rig.expect("Start a new game?");
}

#[test]
fn restart_on_the_result_screen_starts_anew_with_the_short_countdown() {
    let mut rig = Rig::started(r#"{"mode": "sprint"}"#);
    rig.menu("GE");
    rig.chord(Modifiers::COMMAND, Key::R);
    assert_eq!((rig.status(), rig.app().session().countdown()), (Status::Playing, Some(1)));
}

fn is_held_open(rig: &mut Rig) -> bool {
    rig.ask_to_close();
    rig.send([]);
    rig.commands.contains(&ViewportCommand::CancelClose)
}

#[test]
fn the_window_closes_once_the_last_save_is_known_to_have_worked() {
    let mut rig = Rig::playing();
    rig.tap(Key::Space);
    rig.tap(Key::ArrowLeft);
    rig.ask_to_close();
    assert_eq!(rig.commands.first(), Some(&ViewportCommand::CancelClose));
    assert!(!rig.commands.contains(&ViewportCommand::Close));
    rig.send([]);
    assert!(rig.commands.contains(&ViewportCommand::Close) && !is_held_open(&mut rig));
}

#[test]
fn the_question_at_exit_goes_away_once_saving_works_again() {
    let mut rig = Rig::new();
    fs::write(rig.folder().join("games"), "in the way").unwrap();
    rig.taps([Key::F2, Key::Space]);
    assert!(is_held_open(&mut rig) && rig.is_dialog_open());
    fs::remove_file(rig.folder().join("games")).unwrap();
    rig.wait(6000);
    assert!(!rig.is_dialog_open());
}

#[test]
fn closing_the_window_asks_only_while_something_cannot_be_saved() {
    assert!(!is_held_open(&mut paused()));

    let mut rig = Rig::new();
    fs::write(rig.folder().join("games"), "in the way").unwrap();
    rig.taps([Key::F2, Key::Space]);
    assert!(is_held_open(&mut rig) && is_held_open(&mut rig));
    rig.click("Cancel");
    assert!(!rig.is_dialog_open() && is_held_open(&mut rig));
    rig.click("Exit anyway");
    assert!(rig.commands.contains(&ViewportCommand::Close) && !is_held_open(&mut rig));
}

#[test]
fn a_ranked_sprint_cannot_be_studied_until_it_ends_even_once_it_is_set_aside() {
    let mut rig = Rig::with_options(r#"{"mode": "sprint"}"#).relaunch();
    rig.tap(Key::F2);
    rig.wait(3000);
    rig.tap(Key::Space);
    rig.records("Games");
    assert!(rig.is_greyed("Watch") && rig.is_greyed("Review"));
    rig.tap(Key::Escape);
    rig.menu("ER");
    assert!(!rig.is_dialog_open() && rig.shows("A timed game stays hidden until it ends"));

    let copy = rig.folder().join("copy.jsonl");
    let record = rig.app().session().records().latest_path().unwrap().to_owned();
    fs::copy(&record, &copy).unwrap();
    let is_shown = |rig: &mut Rig, path: &std::path::Path| {
        rig.send_platform(PlatformEvent::FileChosen(FileRequest::OpenReplay, path.into()));
        rig.status() == Status::Watching
    };
    assert!(!is_shown(&mut rig, &copy));
    rig.tap(Key::F2);
    rig.click("New game");
    assert!(!is_shown(&mut rig, &copy));
    rig.records("Games");
    rig.tap(Key::End);
    rig.click("Continue");
    rig.menu("GE");
    assert!(is_shown(&mut rig, &record));
}

#[test]
fn a_replays_callout_is_not_announced_on_the_players_own_game() {
    let mut rig = Rig::started(r#"{"mode": "practice"}"#);
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/records-1/marathon.jsonl");
    rig.send_platform(PlatformEvent::FileChosen(FileRequest::OpenReplay, record.into()));
    while !rig.mentions("\n+") {
        assert!(rig.app().session().is_running());
        rig.wait(100);
    }
    rig.tap(Key::Escape);
    assert!(!rig.mentions("\n+") && rig.timer().is_none());
}

#[test]
fn settings_say_where_the_options_are_kept() {
    let mut rig = Rig::new();
    rig.menu("OT");
    rig.expect(&format!("The options are kept in {}", rig.folder().join("options.json").display()));
}
