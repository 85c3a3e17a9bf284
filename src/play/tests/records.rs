use std::fs;
use std::path::PathBuf;

use super::*;
use crate::store::{Fault, record};

fn path(session: &Session) -> PathBuf {
    session.records().latest_path().unwrap().to_owned()
}

fn stored_pieces(session: &Session) -> u32 {
    record::read(&path(session)).unwrap().summary().pieces
}

fn sync(session: &mut Session) {
    let batch = session.records_mut().start_sync();
    assert!(!batch.is_empty());
    session.records_mut().finish_sync(batch.run());
}

fn drop_pieces(session: &mut Session, count: usize) {
    for _ in 0..count {
        session.press(Seat::FIRST, HardDrop);
    }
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
    assert!(session.records().failure().is_some());

    fs::remove_file(obstacle).unwrap();
    session.records_mut().write_all();
    sync(&mut session);
    assert_eq!((stored_pieces(&session), session.records().failure()), (2, None));
    assert_eq!(session.records().games().catalog().entries.len(), 2);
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

/// It is given the record's path and an older copy of it, and returns a file that must survive.
#[cfg(unix)]
type Mishap = fn(&std::path::Path, &[u8]) -> Option<PathBuf>;

#[cfg(unix)]
const MISHAPS: &[Mishap] = &[
    |path, _| {
        fs::copy(path, path.with_extension("x")).unwrap();
        fs::rename(path.with_extension("x"), path).unwrap();
        None
    },
    |path, older| {
        fs::write(path, older).unwrap();
        None
    },
    |path, _| {
        fs::write(path, "").unwrap();
        None
    },
    |path, _| {
        fs::write(path, "?".repeat(fs::read(path).unwrap().len())).unwrap();
        Some(path.to_owned())
    },
    |path, _| {
        fs::write(path, fs::read_to_string(path).unwrap() + "more\n").unwrap();
        Some(path.to_owned())
    },
    |path, _| {
        fs::rename(path, path.with_extension("kept")).unwrap();
        Some(path.with_extension("kept"))
    },
    |path, _| {
        fs::remove_file(path).unwrap();
        fs::create_dir(path).unwrap();
        None
    },
    |path, _| {
        fs::remove_dir_all(path.ancestors().nth(2).unwrap()).unwrap();
        None
    },
];

#[test]
#[cfg(unix)]
fn whatever_befalls_the_file_in_play_or_just_before_exit_every_piece_is_kept() {
    for (number, mishap) in MISHAPS.iter().enumerate() {
        for later_pieces in [0, 3] {
            let mut session = playing();
            drop_pieces(&mut session, 1);
            let older = fs::read(path(&session)).unwrap();
            drop_pieces(&mut session, 2);
            if later_pieces == 0 {
                session.pause();
            }
            let other = mishap(&path(&session), &older);
            let others_bytes = || other.as_ref().map(|other| fs::read(other).unwrap());
            let before = others_bytes();
            drop_pieces(&mut session, later_pieces);
            session.shut_down();
            assert_eq!(stored_pieces(&session) as usize, 3 + later_pieces, "mishap {number}");
            assert_eq!(
                session.records().games().played_last(),
                Some(path(&session)),
                "mishap {number}"
            );
            assert_eq!(others_bytes(), before, "mishap {number}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_file_gets_a_second_writer_when_its_locks_are_taken_away() {
    let mut first = playing();
    drop_pieces(&mut first, 1);
    let (mut second, original) = (session_in(&first.folder), path(&first));
    fs::remove_dir_all(first.folder.path().join("locks")).unwrap();
    assert_eq!(second.continue_from(&original).unwrap_err().fault, Fault::InUse);
    assert_eq!(Games::delete(&original).unwrap_err().fault, Fault::InUse);

    MISHAPS[0](&original, &[]);
    second.continue_from(&original).unwrap();
    drop_pieces(&mut first, 2);
    assert_eq!((stored_pieces(&first), stored_pieces(&second)), (3, 1));
}

#[test]
fn after_a_failed_sync_only_a_sync_that_works_gives_the_all_clear() {
    let mut session = playing();
    for _ in 0..3 {
        drop_pieces(&mut session, 1);
        session.toggle_pause();
        assert!(!session.records_mut().start_sync().is_empty());
        let error = std::io::Error::other("no");
        let failure = Fault::Unwritable(error.into()).of(&path(&session));
        session.records_mut().finish_sync(Err(failure));
        assert!(session.records().has_unsaved() && session.records_mut().start_sync().is_empty());
        session.toggle_pause();
    }
    session.end();
    assert!(session.records().failure().is_some());
    sync(&mut session);

    assert_eq!(
        (session.records().is_saved(), session.records().failure(), stored_pieces(&session)),
        (true, None, 3)
    );
}

#[test]
fn a_damaged_record_is_continued_in_one_copy() {
    let mut first = playing();
    drop_pieces(&mut first, 2);
    first.shut_down();
    let damaged = path(&first);
    fs::write(&damaged, fs::read_to_string(&damaged).unwrap() + "?\n").unwrap();
    for pieces in [3, 4] {
        let mut session = session_in(&first.folder);
        session.continue_from(&damaged).unwrap();
        session.continue_from(&damaged).unwrap();
        session.resume();
        drop_pieces(&mut session, 1);
        assert_eq!(
            (stored_pieces(&session), session.records().games().catalog().entries.len()),
            (pieces, 2)
        );
    }
}

/// Where locks are mandatory, such a lock would keep the game from reading its own record.
#[test]
fn nothing_locks_the_content_of_a_record_in_play() {
    let mut session = playing();
    drop_pieces(&mut session, 1);
    fs::File::open(path(&session)).unwrap().try_lock().unwrap();
}
