use std::fs;
use std::path::PathBuf;

use super::*;
use crate::store::{Fault, record};

fn path(session: &Session) -> PathBuf {
    session.record_path().unwrap().to_owned()
}

fn stored_pieces(session: &Session) -> u32 {
    record::read(&path(session)).unwrap().summary().pieces
}

#[test]
fn each_lock_reaches_the_file_at_once_and_lines_are_only_added() {
    let mut session = playing();
    let mut before = Vec::new();
    for pieces in 1..=3 {
        session.press(Seat::FIRST, HardDrop);
        let after = fs::read(path(&session)).unwrap();
        assert!(after.starts_with(&before) && stored_pieces(&session) == pieces);
        before = after;
    }
}

#[test]
fn a_game_cut_off_with_a_key_down_resumes_with_nothing_held() {
    let mut first = playing();
    first.press(Seat::FIRST, SoftDrop);
    first.shut_down();
    let mut second = session_in(&first.folder);
    second.continue_from(&path(&first)).unwrap();
    second.resume();
    assert_eq!(second.deadline(), Some(ms(1300)));
}

#[test]
fn two_copies_never_share_a_game() {
    let mut first = playing();
    first.press(Seat::FIRST, HardDrop);
    let (mut second, path) = (session_in(&first.folder), path(&first));
    assert_eq!(second.continue_from(&path).unwrap_err().fault, Fault::InUse);
    assert_eq!(Games::delete(&path).unwrap_err().fault, Fault::InUse);
    first.start(header(setup(Mode::Retro, 1, 10, 20)));
    second.continue_from(&path).unwrap();
    assert_eq!((second.status(), second.summary().unwrap().pieces), (Status::Paused, 1));
}

#[test]
fn saving_catches_up_once_the_folder_can_be_written() {
    let mut session = Sandbox::new();
    let obstacle = session.folder.path().join("games");
    fs::write(&obstacle, "").unwrap();
    for _ in 0..2 {
        session.start(header(setup(Mode::Classic, 1, 10, 20)));
        session.press(Seat::FIRST, HardDrop);
        session.press(Seat::FIRST, HardDrop);
    }
    session.pause();
    let problems = session
        .take_save_events()
        .into_iter()
        .filter(|event| matches!(event, SaveEvent::Problem(_)));
    assert_eq!(problems.count(), 1);

    fs::remove_file(obstacle).unwrap();
    let retry = session.deadline().unwrap();
    session.advance_to(retry);
    assert!(session.take_save_events().contains(&SaveEvent::CaughtUp));
    assert_eq!((stored_pieces(&session), session.deadline()), (2, None));
    assert_eq!(session.games().catalog().entries.len(), 2);
}

#[test]
#[cfg(unix)]
fn a_record_deleted_under_the_game_is_written_again() {
    let mut session = playing();
    session.press(Seat::FIRST, HardDrop);
    fs::remove_dir_all(session.folder.path().join("games")).unwrap();
    session.press(Seat::FIRST, HardDrop);
    assert_eq!(stored_pieces(&session), 2);
}
