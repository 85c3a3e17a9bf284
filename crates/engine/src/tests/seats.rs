//! More than two boards, each on a clock of its own.

use super::matches::{FOUR, INTO_WELL, board, play_at, waiting};
use super::*;

/// The next lock on it tops out.
const FULL: &[&str] = &["....X....."; 20];

fn apart<const N: usize>(games: [Game; N]) -> (Match, [Seat; N]) {
    let state = Match::of(games.into(), Delivery::ByMove).unwrap();
    (state, std::array::from_fn(|index| Seat::try_from(index as u8).unwrap()))
}

fn take(state: &mut Match, seat: Seat, from: Seat) -> Option<Vec<Event>> {
    let events = state.play(SeatMove { seat, action: Move::Take(from) })?;
    Some(events.into_iter().map(|event| event.event).collect())
}

/// Its first `count` pieces can each clear four rows.
fn well(count: usize) -> Game {
    let rows = [&["O........."][..], &vec!["OOOOOOOOO."; 4 * count]].concat();
    let position = Position::new(Area::STANDARD, &rows, &vec![Kind::I; count]).unwrap();
    Game::at_position(Setup::new(Mode::Versus, 1), position)
}

#[test]
fn three_seats_take_their_garbage_late_and_on_their_own_clocks() {
    let (mut state, [a, b, c]) = apart([well(2), board(Kind::O, &[]), board(Kind::O, &[])]);
    state.advance_seat_to(a, ms(100));
    play_at(&mut state, a, &[INTO_WELL, INTO_WELL].concat());
    state.advance_seat_to(b, ms(900));
    assert_eq!([a, b, c].map(|seat| state.game(seat).clock()), [100, 900, 0].map(ms));
    assert_eq!([b, c].map(|seat| state.game(seat).waiting_rows()), [0, 0]);

    // The second four is back-to-back, and goes to the next opponent.
    assert_eq!(take(&mut state, b, a), Some(vec![Event::Attacked(4)]));
    assert_eq!(take(&mut state, c, a), None, "by its own clock, it has not happened yet");
    state.advance_seat_to(c, ms(2000));
    assert_eq!(take(&mut state, c, a), Some(vec![Event::Attacked(5)]));
    assert_eq!([a, b, c].map(|seat| state.next_take(seat)), [None; 3]);

    // The usual delay runs from the arrival, and not from the attack.
    for (seat, ripe_at, rows) in [(b, 1400, 4), (c, 2500, 5)] {
        for (at, risen) in [(ripe_at - 1, 0), (ripe_at, rows)] {
            state.advance_seat_to(seat, ms(at));
            play_at(&mut state, seat, &[Move::HardDrop]);
            assert_eq!(holes(state.game(seat)).len(), risen);
        }
    }
}

#[test]
fn a_board_played_alone_with_the_same_inputs_has_the_same_checksum() {
    let (mut state, [a, b, _]) = apart([board(Kind::I, FOUR), board(Kind::O, &[]), well(1)]);
    let mut alone = state.game(b).clone();
    play_at(&mut state, a, &INTO_WELL);
    state.advance_seat_to(b, ms(700));
    take(&mut state, b, a);
    state.advance_to(ms(30_000));

    alone.advance_to(ms(700));
    let mut spared = alone.clone();
    alone.receive(4);
    for game in [&mut alone, &mut spared] {
        game.advance_to(ms(30_000));
    }
    assert_eq!(alone.checksum(), state.game(b).checksum());
    assert_ne!(spared.checksum(), state.game(b).checksum());
}

#[test]
fn attacks_go_to_the_living_opponents_in_turn() {
    let games = vec![board(Kind::O, &[]), well(3), board(Kind::O, FULL), board(Kind::O, &[])];
    let mut state = Match::of(games, Delivery::AtOnce).unwrap();
    let seats: Vec<_> = state.seats().collect();
    play_at(&mut state, seats[2], &[Move::HardDrop]);
    play_at(&mut state, seats[1], &[INTO_WELL; 3].concat());
    let attacks: Vec<_> = seats.iter().map(|&seat| waiting(state.game(seat))).collect();
    assert_eq!(attacks, [vec![5], vec![], vec![], vec![4, 6]]);
    assert_eq!((state.ending(), state.winner()), (None, None));
}

#[test]
fn the_last_board_wins_only_once_its_own_clock_has_outlasted_the_others() {
    let (mut state, [a, b, c]) = apart([FULL, &[], FULL].map(|stack| board(Kind::O, stack)));
    for loser in [a, c] {
        state.advance_seat_to(loser, ms(9000));
    }
    state.advance_seat_to(b, ms(500));
    assert_eq!((take(&mut state, b, a), state.next_take(b)), (None, Some((ms(501), a))));
    state.advance_seat_to(b, ms(501));
    assert_eq!((take(&mut state, b, a), state.winner()), (Some(vec![]), None));
    assert_eq!(take(&mut state, b, c), Some(vec![Event::Ended(Ending::Won)]));
    assert_eq!((state.winner(), state.clock()), (Some(b), ms(501)));
}

#[test]
fn a_lagging_board_that_tops_out_earlier_by_the_games_time_has_lost() {
    let (mut state, [a, b]) = apart([FULL; 2].map(|stack| board(Kind::O, stack)));
    state.advance_seat_to(a, ms(9000));
    state.advance_seat_to(b, ms(100));
    play_at(&mut state, b, &[Move::HardDrop]);
    assert_eq!(state.winner(), Some(a));
}

#[test]
fn a_match_has_two_to_six_seats_that_play_to_outlast() {
    assert_eq!(Match::of(vec![Game::new(Setup::new(Mode::Sprint, 1)); 2], Delivery::AtOnce), None);
    let seats = |count| Match::of(vec![board(Kind::O, &[]); count], Delivery::AtOnce);
    assert_eq!([1, 2, 6, 7].map(|count| seats(count).is_some()), [false, true, true, false]);
}

#[test]
fn boards_on_their_own_clocks_that_top_out_at_the_same_time_draw() {
    let (mut state, seats) = apart([FULL; 2].map(|stack| board(Kind::O, stack)));
    for seat in seats {
        state.advance_seat_to(seat, ms(9000));
    }
    assert_eq!((state.ending(), state.winner()), (Some(Ending::TopOut), None));
}

#[test]
fn attacks_that_cross_cancel_at_both_ends() {
    let (mut state, [a, b]) = apart([well(2), well(1)]);
    play_at(&mut state, a, &[INTO_WELL, INTO_WELL].concat());
    play_at(&mut state, b, &INTO_WELL);
    state.advance_to(ms(300));
    // A four and a back-to-back four against a four.
    assert_eq!(take(&mut state, a, b), Some(vec![]));
    assert_eq!(take(&mut state, b, a), Some(vec![]));
    assert_eq!(take(&mut state, b, a), Some(vec![Event::Attacked(5)]));
}

#[test]
fn an_attack_that_was_taken_before_the_answer_does_not_cancel_twice() {
    let (mut state, [a, b]) = apart([well(1), well(2)]);
    play_at(&mut state, a, &INTO_WELL);
    state.advance_to(ms(100));
    take(&mut state, b, a);
    play_at(&mut state, b, &[INTO_WELL, INTO_WELL].concat());
    state.advance_to(ms(200));
    assert_eq!(waiting(state.game(b)), []);
    assert_eq!(take(&mut state, a, b), Some(vec![Event::Attacked(5)]));
}

#[test]
fn nobody_wins_by_silence_and_a_foul_never_wins() {
    for (exit, winner) in [(Exit::GaveUp, true), (Exit::Foul, true), (Exit::Absent, false)] {
        let (mut state, [a, b]) = apart([well(1), well(1)]);
        play_at(&mut state, a, &[Move::Leave(exit)]);
        state.advance_to(ms(1));
        take(&mut state, b, a);
        assert_eq!((state.winner(), state.is_draw()), (winner.then_some(b), false));
        assert!(state.ending().is_some());
    }
    let (mut state, [a, b]) = apart([&[], FULL].map(|stack| board(Kind::O, stack)));
    state.advance_to(ms(900));
    play_at(&mut state, a, &[Move::Leave(Exit::Foul)]);
    assert_eq!(state.winner(), Some(b));
}

#[test]
fn each_way_of_breaking_the_rules_is_caught_in_a_batch() {
    let (mut start, [a, b]) = apart([well(1), well(1)]);
    play_at(&mut start, b, &INTO_WELL);
    start.advance_seat_to(b, ms(1000));
    start.advance_seat_to(a, ms(100));
    for (t, moves, foul) in [
        (200, "0U", Foul::RefusedMove),
        (200, "0T0", Foul::RefusedMove),
        (200, "left", Foul::RefusedMove),
        (200, "0L", Foul::WrongSum),
        (99, "", Foul::TimeBackward),
        (200, "101L", Foul::TimeBackward),
        (3001, "0T1", Foul::TimeAhead),
        (2001, "", Foul::NewsUntaken),
        (2100, "1901T1", Foul::NewsUntaken),
    ] {
        let batch = Batch { seat: a, t, moves: moves.into(), sum: 0 };
        assert_eq!(start.clone().play_batch(&batch), Err(foul), "{moves}");
    }
}
