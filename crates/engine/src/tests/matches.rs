//! Two boards on one clock: sending, cancelling, rising, the speed and the ending.

use super::*;
use Move::*;

const LEFT: Seat = Seat::FIRST;
const RIGHT: Seat = Seat::SECOND;
/// Takes an I into a well at the right wall.
pub(super) const INTO_WELL: [Move; 3] = [Clockwise, RightWall, HardDrop];
pub(super) const FOUR: &[&str] =
    &["X.........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."];
const DOUBLE: &[&str] = &["XXXXXXXXX.", "XXXXXXXXX."];

pub(super) fn board(piece: Kind, stack: &[&str]) -> Game {
    position(Setup::new(Mode::Versus, 1), piece, stack)
}

fn at_one_screen(games: [Game; 2]) -> Match {
    Match::of(games.into(), Delivery::AtOnce).unwrap()
}

/// A board with these attacks waiting, the oldest first. All were sent at the start.
fn attacked(piece: Kind, stack: &[&str], attacks: &[u32]) -> Game {
    let mut game = board(piece, stack);
    for &rows in attacks {
        game.receive(rows);
    }
    game
}

pub(super) fn play_at(state: &mut Match, seat: Seat, moves: &[Move]) -> Vec<SeatEvent> {
    moves.iter().flat_map(|&action| state.play(SeatMove { seat, action }).unwrap()).collect()
}

pub(super) fn waiting(game: &Game) -> Vec<u32> {
    game.garbage().waiting.iter().map(|attack| attack.rows).collect()
}

/// The length of each run of garbage rows that share a hole, the top one first.
fn runs(game: &Game) -> Vec<usize> {
    holes(game).chunk_by(PartialEq::eq).map(<[_]>::len).collect()
}

#[test]
fn both_boards_get_the_same_pieces() {
    let state = Match::new(Setup::new(Mode::Versus, 5));
    assert_eq!(state.game(LEFT), state.game(RIGHT));
}

#[test]
fn an_attack_waits_at_the_other_board() {
    let mut state = at_one_screen([board(Kind::O, &[]), board(Kind::I, FOUR)]);
    let events = play_at(&mut state, RIGHT, &INTO_WELL);
    assert_eq!(events.last(), Some(&SeatEvent { seat: LEFT, event: Event::Attacked(4) }));
    assert_eq!((waiting(state.game(LEFT)), waiting(state.game(RIGHT))), (vec![4], vec![]));
    assert_eq!(state.game(LEFT).board().height(), 0);
}

#[test]
fn an_attack_first_cancels_waiting_rows_the_oldest_first_and_sends_the_rest() {
    for (before, after, sent) in [
        (&[3, 5][..], &[4][..], &[][..]),
        (&[5, 3], &[1, 3], &[]),
        (&[1, 2], &[], &[1]),
        (&[4], &[], &[]),
    ] {
        let mut state = at_one_screen([attacked(Kind::I, FOUR, before), board(Kind::O, &[])]);
        play_at(&mut state, LEFT, &INTO_WELL);
        assert_eq!(waiting(state.game(LEFT)), after);
        assert_eq!(waiting(state.game(RIGHT)), sent);
        assert_eq!(state.game(LEFT).tally().attack, 4);
    }
}

#[test]
fn waiting_rows_rise_under_the_locked_piece_before_the_next_one() {
    let mut game = attacked(Kind::O, &["XX........"], &[2]);
    game.advance_to(ms(500));
    let events = play(&mut game, &[HardDrop]);
    assert!(matches!(events[..], [Event::Locked(_), Event::GarbageRose(2)]));
    assert_eq!(drawn(&game)[..2], ["....XX....", "XX..XX...."]);
    assert!(drawn(&game)[2..].iter().all(|row| row.matches('#').count() == 9));
    assert_eq!((runs(&game), game.waiting_rows()), (vec![2], 0));
}

#[test]
fn rows_rise_only_from_half_a_second_after_they_were_sent() {
    let risen_at = |time| {
        let mut state = at_one_screen([board(Kind::I, FOUR), attacked(Kind::O, &[], &[1])]);
        state.advance_to(ms(300));
        play_at(&mut state, LEFT, &INTO_WELL);
        state.advance_to(ms(time));
        let ripe = state.game(RIGHT).ripe_rows();
        play_at(&mut state, RIGHT, &[HardDrop]);
        assert_eq!(state.game(RIGHT).board().garbage_rows(), ripe);
        ripe
    };
    assert_eq!([499, 500, 799, 800].map(risen_at), [0, 1, 1, 5]);
}

#[test]
fn a_match_wakes_when_waiting_rows_get_ready_to_rise() {
    let mut state = at_one_screen([board(Kind::I, FOUR), board(Kind::O, &[])]);
    play_at(&mut state, LEFT, &INTO_WELL);
    assert_eq!(state.deadline(), Some(ms(500)));
    state.advance_to(ms(500));
    assert_eq!(state.deadline(), Some(ms(1000)));
}

#[test]
fn nothing_rises_at_a_lock_that_clears() {
    let mut game = attacked(Kind::I, DOUBLE, &[3]);
    game.advance_to(ms(600));
    play(&mut game, &INTO_WELL);
    assert_eq!(drawn(&game), [".........X", ".........X"]);
    assert_eq!(waiting(&game), [2]);
}

#[test]
fn eight_rows_rise_at_most_the_oldest_first_and_an_attack_keeps_its_hole() {
    let mut game = attacked(Kind::O, &[], &[2, 1, 7, 1]);
    game.advance_to(ms(500));
    play(&mut game, &[LeftWall, HardDrop]);
    assert_eq!((runs(&game), waiting(&game)), (vec![2, 1, 5], vec![2, 1]));
    play(&mut game, &[RightWall, HardDrop]);
    assert_eq!((runs(&game), waiting(&game)), (vec![2, 1, 7, 1], vec![]));
}

#[test]
fn no_two_attacks_in_a_row_share_a_hole() {
    for seed in 0..200 {
        let mut game = Game::new(Setup::new(Mode::Versus, seed));
        for _ in 0..8 {
            game.receive(1);
        }
        game.advance_to(ms(500));
        play(&mut game, &[HardDrop]);
        assert_eq!(runs(&game), [1; 8]);
    }
}

#[test]
fn a_block_pushed_past_the_hidden_rows_is_a_top_out() {
    let ending_after = |rows| {
        let mut game = attacked(Kind::O, &["X........."; 36], &[rows]);
        game.advance_to(ms(500));
        play(&mut game, &[HardDrop]);
        game.ending()
    };
    assert_eq!([4, 5].map(ending_after), [None, Some(Ending::TopOut)]);
}

#[test]
fn garbage_that_leaves_the_next_piece_no_room_is_a_top_out() {
    let mut game = attacked(Kind::O, &["....XX...."; 15], &[4]);
    game.advance_to(ms(500));
    play(&mut game, &[HardDrop]);
    assert_eq!(game.ending(), Some(Ending::TopOut));
}

#[test]
fn the_speed_rises_every_half_minute_up_to_fifteen() {
    for (mode, level, first) in
        [(Mode::Versus, 6, 1), (Mode::TwoPlayers, 1, 1), (Mode::TwoPlayers, 6, 11)]
    {
        let mut game = Game::new(setup(mode, level, 10, 20));
        let mut rises = Vec::new();
        // The board is swept, so that the game lasts.
        for tenth in 1..5000 {
            game.set_board(Board::new(Area::STANDARD));
            if game.advance_to(ms(100 * tenth)).contains(&Event::SpeedRose) {
                rises.push((game.clock(), game.speed()));
            }
        }
        let expected: Vec<_> = (1..).map(|rise| ms(30_000 * rise)).zip(first + 1..=15).collect();
        assert_eq!(rises, expected);
        assert_eq!(game.row_time().as_micros(), 7100);
    }
}

#[test]
fn the_first_to_top_out_loses_and_both_clocks_stop() {
    for (loser, winner) in [(LEFT, RIGHT), (RIGHT, LEFT)] {
        let stack = |seat| if seat == loser { &["....X....."; 20][..] } else { &[] };
        let mut state = at_one_screen([LEFT, RIGHT].map(|seat| board(Kind::O, stack(seat))));
        let events = state.advance_to(ms(9000));
        let endings = [(loser, Ending::TopOut), (winner, Ending::Won)];
        assert_eq!(
            events[1..],
            endings.map(|(seat, ending)| SeatEvent { seat, event: Event::Ended(ending) })
        );
        assert_eq!((state.winner(), state.deadline()), (Some(winner), None));
        assert_eq!([loser, winner].map(|seat| state.game(seat).clock()), [ms(500), ms(501)]);
        assert_eq!(state.play(SeatMove { seat: winner, action: Left }), None);
    }
}

#[test]
fn two_boards_that_are_left_alone_draw_except_in_older_revisions() {
    for seed in 0..20 {
        for (revision, winner) in [(2, Some(RIGHT)), (3, None)] {
            let mut idle = Match::new(Setup {
                revision,
                ..setup(Mode::TwoPlayers, 1 + seed as u8 % 6, 10, 20).with_seed(seed)
            });
            idle.advance_to(ms(1_000_000));
            assert_eq!((idle.winner(), idle.is_draw()), (winner, winner.is_none()));
        }
    }
}

fn both_at_the_top() -> Match {
    at_one_screen([LEFT, RIGHT].map(|_| board(Kind::O, &["....X....."; 20])))
}

#[test]
fn drops_that_top_out_in_the_same_millisecond_draw_in_either_order() {
    for (first, second) in [(LEFT, RIGHT), (RIGHT, LEFT)] {
        let mut state = both_at_the_top();
        state.advance_to(ms(100));
        play_at(&mut state, first, &[HardDrop]);
        state.advance_to(ms(100));
        assert_eq!((state.ending(), state.deadline()), (None, Some(ms(101))));

        let mut later = state.clone();
        later.advance_to(ms(101));
        assert_eq!(later.winner(), Some(second));

        play_at(&mut state, second, &[HardDrop]);
        assert!(state.is_draw());
    }
}

#[test]
fn ending_the_match_at_the_knockout_does_not_escape_it() {
    let mut state = both_at_the_top();
    play_at(&mut state, LEFT, &[HardDrop]);
    state.abandon();
    assert_eq!(state.winner(), Some(RIGHT));
}

#[test]
fn a_lock_that_is_due_a_millisecond_after_the_knockout_comes_too_late() {
    let mut state = both_at_the_top();
    state.advance_to(ms(499));
    play_at(&mut state, LEFT, &[HardDrop]);
    state.advance_to(ms(9000));
    assert_eq!(state.game(RIGHT).ending(), Some(Ending::Won));
}

#[test]
fn in_the_same_instant_the_left_boards_attack_comes_first() {
    let mut state = at_one_screen([board(Kind::I, FOUR), board(Kind::I, FOUR)]);
    for seat in [RIGHT, LEFT] {
        play_at(&mut state, seat, &[Clockwise, RightWall, INSTANT_DOWN, SoftDropOff]);
    }
    let sent =
        state.advance_to(ms(500)).into_iter().filter_map(|SeatEvent { event, .. }| match event {
            Event::Locked(lock) => Some(lock.sent()),
            _ => None,
        });
    assert!(sent.eq([4, 0]));
}

#[test]
fn a_match_that_is_ended_has_no_winner() {
    let mut state = Match::new(Setup::new(Mode::Versus, 1));
    state.abandon();
    assert_eq!((state.ending(), state.winner()), (Some(Ending::Abandoned), None));
}

#[test]
fn a_handicap_is_garbage_to_start_with_and_only_for_matches() {
    let rows = |mode| {
        let state = Match::new(Setup::new(mode, 1).with_handicap(&[200, 3]));
        [LEFT, RIGHT].map(|seat| runs(state.game(seat)).len())
    };
    assert_eq!([Mode::TwoPlayers, Mode::Versus].map(rows), [[12, 3]; 2]);
    assert_eq!(Game::new(Setup::new(Mode::Marathon, 1).with_handicap(&[5])).board().height(), 0);
}

#[test]
fn a_game_for_one_refuses_the_second_seat() {
    assert_eq!(
        Match::new(Setup::new(Mode::Dig, 1)).play(SeatMove { seat: RIGHT, action: Left }),
        None
    );
}

#[test]
fn against_the_weakest_computer_the_speed_stays_except_in_older_games() {
    let speed_after_a_while = |level, revision| {
        let mut game = Game::new(Setup { revision, ..setup(Mode::Versus, level, 10, 20) });
        for tenth in 1..1000 {
            game.set_board(Board::new(Area::STANDARD));
            game.advance_to(ms(100 * tenth));
        }
        (game.speed(), game.row_time())
    };
    assert_eq!(speed_after_a_while(1, 3), (1, ms(1000)));
    assert_eq!(speed_after_a_while(2, 3).0, 4);
    assert_eq!(speed_after_a_while(1, 2).0, 4);
}
