use super::*;
use crate::engine::{Area, Goal, Kind, Position, Stack, StartPosition};
use crate::input::Action;
use crate::store::options::FinesseHelp;
use crate::store::record::{self, Finesse, Header, LoadedRecord, Origin, SeedSource};

fn practice() -> Sandbox {
    Sandbox::playing(Setup::new(Mode::Practice, 1))
}

fn taps_at(session: &mut Session, seat: Seat, actions: &[Action]) {
    for &action in actions {
        session.press(seat, action);
        wait(session, 10);
        session.release(seat, action);
    }
}

fn taps(session: &mut Session, actions: &[Action]) {
    taps_at(session, Seat::FIRST, actions);
}

fn loaded(session: &Session) -> LoadedRecord {
    record::read(session.records().latest_path().unwrap()).unwrap()
}

/// Faults, presses and pieces, on which the game and its record must agree.
#[track_caller]
fn figures(session: &Session) -> Option<[u32; 3]> {
    let finesse = session.summary().unwrap().finesse;
    assert_eq!(loaded(session).summary().finesse, finesse);
    finesse.map(|Finesse { faults, presses, pieces }| [faults, presses, pieces])
}

/// Closes the program, edits the record, and plays on.
fn reopen(sandbox: &mut Sandbox, edit: impl Fn(String) -> String) {
    sandbox.shut_down();
    let path = sandbox.records().latest_path().unwrap().to_owned();
    sandbox.session = session_in(&sandbox.folder);
    std::fs::write(&path, edit(std::fs::read_to_string(&path).unwrap())).unwrap();
    sandbox.continue_from(&path).unwrap();
    sandbox.resume();
}

fn with_help(finesse: FinesseHelp, header: Header) -> Sandbox {
    let mut session = Sandbox::new();
    session.apply_options(&Options { finesse, ..Options::default() });
    session.start(header);
    session
}

#[test]
fn a_hold_to_the_wall_is_one_press_and_a_refused_tap_is_another() {
    let mut session = practice();
    for refused in [&[][..], &[Left]] {
        session.press(Seat::FIRST, Left);
        wait(&mut session, 900);
        session.release(Seat::FIRST, Left);
        taps(&mut session, refused);
        taps(&mut session, &[SoftDrop, HardDrop]);
    }
    assert_eq!(figures(&session), Some([1, 3, 2]));
}

#[test]
fn a_half_turn_is_one_press_but_none_where_the_rules_have_no_such_key() {
    for (mode, presses) in [(Mode::Practice, 1), (Mode::Classic, 0)] {
        let mut session = Sandbox::playing(Setup::new(mode, 1));
        taps(&mut session, &[HalfTurn, HardDrop]);
        assert_eq!(figures(&session).unwrap()[1], presses);
    }
}

#[test]
fn hold_starts_the_count_again_unless_it_is_refused() {
    let mut session = practice();
    taps(&mut session, &[Left, Right, Hold, Left, Hold, HardDrop]);
    assert_eq!(figures(&session), Some([0, 1, 1]));
}

#[test]
fn a_direction_counts_once_from_the_countdown_and_not_again_for_the_next_piece() {
    let mut session = Sandbox::playing(Setup::new(Mode::Sprint, 1));
    taps(&mut session, &[Right, Clockwise]);
    session.press(Seat::FIRST, Left);
    for millis in [3500, 500] {
        wait(&mut session, millis);
        taps(&mut session, &[HardDrop]);
    }
    assert_eq!(figures(&session), Some([0, 1, 2]));
}

#[test]
fn a_piece_that_locks_by_itself_keeps_its_presses() {
    let mut session = Sandbox::playing(setup(Mode::Classic, 6, 10, 8));
    taps(&mut session, &[Left, Right]);
    wait(&mut session, 3000);
    assert_eq!(figures(&session), Some([1, 2, 1]));
}

#[test]
fn undo_takes_a_fault_off_with_its_piece_and_redo_puts_it_back() {
    let mut session = practice();
    taps(&mut session, &[Left, HardDrop, Left, Right, HardDrop, Right, Undo]);
    assert_eq!(figures(&session), Some([0, 1, 1]));
    taps(&mut session, &[Right, Redo]);
    assert_eq!(figures(&session), Some([1, 3, 2]));
    taps(&mut session, &[Right, Undo, HardDrop]);
    assert_eq!(figures(&session), Some([0, 1, 2]));
}

#[test]
fn the_count_of_the_piece_in_play_outlasts_closing_the_program() {
    let mut session = practice();
    taps(&mut session, &[HardDrop, Left, Left]);
    reopen(&mut session, |text| text);
    taps(&mut session, &[Right, HardDrop]);
    assert_eq!(figures(&session), Some([1, 3, 2]));
}

#[test]
fn a_game_that_an_older_release_played_part_of_has_no_figure() {
    let mut session = practice();
    taps(&mut session, &[Left, HardDrop, Left, Right]);
    reopen(&mut session, |text| text.replace(r#""p":[2],"#, ""));
    taps(&mut session, &[HardDrop, Left, Right, HardDrop]);
    assert_eq!(figures(&session), None);
}

#[test]
fn the_coach_has_no_figure_and_a_take_over_counts_only_the_players_own_pieces() {
    let setup = Setup::new(Mode::Practice, 1);
    let mut coach = SelfPlay::new(Header::new(setup, SeedSource::Chosen, Origin::Coach, ""));
    coach.play(3, || {});
    let coached = LoadedRecord::of(coach.into_record()).unwrap();
    assert_eq!(coached.summary().finesse, None);

    let mut session = practice();
    taps(&mut session, &[Left, Right, HardDrop, Left]);
    session.pause();
    // The second has a piece that is already on its way.
    for (record, expected) in [(coached.record, [1, 3, 2]), (loaded(&session).record, [0, 1, 1])] {
        session.take_over(&record, record.end, "", Seat::FIRST);
        assert_eq!(figures(&session), None);
        reopen(&mut session, |text| text);
        taps(&mut session, &[Left, Right, HardDrop, Left, HardDrop]);
        assert_eq!(figures(&session), Some(expected));
    }
}

#[test]
fn each_of_two_players_has_a_count_and_the_computer_has_none() {
    for (mode, right) in [(Mode::TwoPlayers, Some([0, 1])), (Mode::Versus, None)] {
        let mut session = Sandbox::playing(Setup::new(mode, 1));
        wait(&mut session, 3000);
        taps(&mut session, &[Left, Right]);
        taps_at(&mut session, Seat::SECOND, &[Left, HardDrop, Right]);
        taps(&mut session, &[Left, HardDrop]);
        assert_eq!(figures(&session), Some([1, 3, 1]));
        let finesse = loaded(&session).summary_of(Seat::SECOND).finesse;
        assert_eq!(finesse.map(|finesse| [finesse.faults, finesse.presses]), right);
    }
}

#[test]
fn a_fault_is_taken_back_only_where_there_is_undo() {
    let cases = [
        (FinesseHelp::Off, Mode::Practice, 2, None),
        (FinesseHelp::Show, Mode::Practice, 2, Some(false)),
        (FinesseHelp::TakeBack, Mode::Practice, 1, Some(true)),
        (FinesseHelp::TakeBack, Mode::Marathon, 2, Some(false)),
    ];
    for (help, mode, pieces, was_taken_back) in cases {
        let mut session = with_help(help, header(Setup::new(mode, 1)));
        taps(&mut session, &[Left, HardDrop, Left, Right, HardDrop]);
        let shown = session.shown_fault(Seat::FIRST).map(|last| last.was_taken_back);
        assert_eq!((figures(&session).unwrap()[2], shown), (pieces, was_taken_back), "{help:?}");
    }
}

#[test]
fn a_piece_that_wins_is_not_taken_back() {
    let position = Position {
        stack: Stack::from_picture(&["XXX....XXX"]).unwrap(),
        queue: vec![Kind::I],
        goal: Some(Goal::Lines(1)),
        ..Position::default()
    };
    let start = StartPosition::new(Area::new(10, 20).unwrap(), 1, position);
    let mut session = with_help(FinesseHelp::TakeBack, Header::of_start_position(start, ""));
    taps(&mut session, &[Left, Right, HardDrop]);
    assert_eq!(session.game().unwrap().ending(), Some(Ending::Won));
    assert_eq!(figures(&session), Some([1, 2, 1]));
}
