use proptest::prelude::*;

use super::*;
use crate::engine::testing::{any_moves, any_setup, seeded};
use crate::engine::{Match, Move};
use crate::store::record::tests::recorded;
use crate::store::record::{self, LoadedRecord};

fn replay(setup: Setup, moves: &[(u64, Move)]) -> Replay {
    Replay::new(LoadedRecord::of(recorded(setup, moves).0).unwrap().record)
}

/// Pieces lock at 1, 2, 3 and 4 seconds.
fn four_drops() -> Replay {
    replay(setup(Mode::Classic, 1, 10, 20), &[(1000, Move::HardDrop); 4])
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_seeks_reach_the_same_state_as_straight_play(
        setup in any_setup(),
        moves in any_moves(900),
        seeks in prop::collection::vec((0..4u8, 0.0..1.1), 1..30),
    ) {
        // Fewer drops make a game last over several keyframes.
        let moves: Vec<_> = moves.into_iter().filter(|&(wait, action)| action != Move::HardDrop || wait % 4 == 1).collect();
        let mut replay = replay(setup, &moves);
        for (way, fraction) in seeks {
            let time = ms(replay.record().end.time.mul_f64(fraction).as_millis() as u64);
            match way {
                0 => replay.seek(replay.record().moment_at(time)),
                1 => _ = replay.advance_to(time),
                2 => replay.seek(replay.next_stop()),
                _ => replay.seek(replay.previous_stop()),
            }
            let mut straight = Match::new(setup);
            for timed in &replay.record().moves[..replay.at().moves] {
                straight.advance_to(timed.at);
                straight.play(timed.made).unwrap();
            }
            straight.advance_to(replay.at().time);
            prop_assert_eq!(replay.state(), &straight);
        }
    }
}

#[test]
fn steps_go_by_piece_even_within_one_millisecond() {
    let mut replay = replay(setup(Mode::Classic, 1, 10, 20), &[(0, Move::HardDrop); 3]);
    let pieces = [true, true, true, true, false, false, false, false].map(|forward| {
        replay.seek(if forward { replay.next_stop() } else { replay.previous_stop() });
        replay.state().first().tally().pieces
    });
    assert_eq!(pieces, [1, 2, 3, 3, 2, 1, 0, 0]);
}

#[test]
fn speeds_go_from_a_quarter_to_eight_times_and_the_end_is_rest() {
    let mut session = Sandbox::new();
    session.watch(Watched::Playback(Box::new(Playback::new(four_drops(), ms(0)))));
    for (change, expected) in [(SpeedChange::Slower, 100), (SpeedChange::Faster, 3300)] {
        for _ in 0..9 {
            session.change_speed(change);
        }
        wait(&mut session, 400);
        assert_eq!(clock(&session), expected);
    }
    wait(&mut session, 400);
    assert_eq!((clock(&session), session.deadline()), (4000, None));
}

#[test]
fn a_take_over_is_a_record_of_its_own_up_to_the_moment() {
    let (mut session, mut replay) = (Sandbox::new(), four_drops());
    replay.advance_to(ms(2500));
    session.take_over(replay.record(), replay.at(), "", Seat::FIRST);
    assert_eq!(
        (session.status(), session.shown().map(|shown| shown.state)),
        (Status::Paused, Some(replay.state()))
    );
    assert_eq!(
        &record::read(session.records().latest_path().unwrap()).unwrap().state,
        replay.state()
    );
}

#[test]
fn opening_seeking_and_closing_a_replay_are_cuts_and_its_events_carry_their_seat() {
    let mut session = Sandbox::new();
    session.watch(Watched::Playback(Box::new(Playback::new(four_drops(), ms(0)))));
    wait(&mut session, 1000);
    session.seek(Seek::PreviousPiece);
    session.stop_watching();
    let updates = session.take_updates();
    let [Update::Cut, Update::Event(lock), Update::Cut, Update::Cut] = &updates[..] else {
        panic!("{updates:?}")
    };
    assert!(lock.seat == Seat::FIRST && matches!(lock.event, crate::engine::Event::Locked(_)));
}
