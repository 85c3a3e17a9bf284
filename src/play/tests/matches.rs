//! Whole matches. The computer plays them, because random keys hardly ever attack.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::coach::{Advice, Placement, Skill};
use crate::engine::testing::seeded;
use crate::engine::{Dealer, Event, Game, Kind, Level, Match, Move, SeatEvent};
use crate::input::Side;
use crate::play::computer::Computer;
use crate::store::record::{self, LoadedRecord, Players, Record};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn computers(levels: [u8; 2], seed: u64, pieces: u32) -> SelfPlay {
    let header = header(setup(Mode::Versus, levels[1], 10, 20).with_seed(seed));
    let mut play = SelfPlay::new(header.with_players(Players::computers(&levels.map(level))));
    play.play(pieces, || {});
    play
}

fn record_of(play: SelfPlay) -> Record {
    LoadedRecord::of(play.into_record()).unwrap().record
}

static RECORDS: LazyLock<Vec<Record>> = LazyLock::new(|| {
    (1..=4).map(|seed| record_of(computers([4, 3 + seed as u8 % 2], seed, 150))).collect()
});

/// Calls back after each move, with the events since the last.
fn each_move(record: &Record, mut check: impl FnMut(&Match, Vec<SeatEvent>)) {
    let mut state = record.new_match();
    for timed in &record.moves {
        let mut events = state.advance_to(timed.at);
        events.extend(state.play(timed.made).unwrap());
        check(&state, events);
    }
}

/// Lets time pass in frames, and answers each question in the frame after it was asked.
fn wait_and_think(session: &mut Session, millis: u64) {
    for _ in 0..millis / 10 {
        let questions = session.questions();
        wait(session, 10);
        for question in questions {
            let advice = question.answer(&Default::default()).unwrap();
            session.handle_advice(question, Some(advice));
        }
    }
}

fn versus(level: u8) -> Sandbox {
    let mut session = Sandbox::playing(setup(Mode::Versus, level, 10, 20));
    wait_and_think(&mut session, 3000);
    session
}

fn pieces(session: &Session) -> [u32; 2] {
    Side::SEATS.map(|seat| session.shown().unwrap().state.game(seat).tally().pieces)
}

fn top_out(session: &mut Session, seat: Seat) {
    while session.status() == Status::Playing {
        wait(session, 200);
        session.press(seat, HardDrop);
    }
}

#[test]
fn all_attack_is_twice_the_rows_cancelled_plus_those_waiting_and_risen() {
    let (mut all_cancelled, mut all_risen) = (0, 0);
    for record in RECORDS.iter() {
        let (mut cancelled, mut risen) = (0, 0);
        each_move(record, |state, events| {
            for SeatEvent { event, .. } in events {
                match event {
                    Event::Locked(lock) => cancelled += lock.cancelled,
                    Event::GarbageRose(rows) => risen += rows,
                    _ => {}
                }
            }
            let sum =
                |of: fn(&Game) -> u32| state.seats().map(|seat| of(state.game(seat))).sum::<u32>();
            assert_eq!(
                sum(|game| game.tally().attack),
                2 * cancelled + sum(Game::waiting_rows) + risen
            );
        });
        all_cancelled += cancelled;
        all_risen += risen;
    }
    assert!(all_cancelled > 10 && all_risen > 10, "too little was tested");
}

#[test]
fn garbage_never_changes_the_pieces_dealt() {
    for record in RECORDS.iter() {
        let mut dealer = Dealer::new(&record.header.setup().rules(), record.header.setup().seed);
        let dealt: Vec<_> = (0..500).map(|_| dealer.deal()).collect();
        each_move(record, |state, _| {
            for game in
                state.seats().map(|seat| state.game(seat)).filter(|game| game.piece().is_some())
            {
                let taken = game.tally().pieces as usize + 1 + usize::from(game.held().is_some());
                assert_eq!(game.preview(), &dealt[taken..taken + 5]);
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_match_does_not_depend_on_how_time_is_sliced(which in 0..4usize, slice in 997..400_000u64) {
        let record = &RECORDS[which];
        let (mut whole, mut sliced) = (record.new_match(), record.new_match());
        // Without the last drops, pieces lock by themselves, and attacks fall between two calls.
        let end = record.moves.len() * 9 / 10;
        let moves = record.moves[..end].iter().map(|timed| (timed.at, Some(timed.made)));
        for (at, made) in moves.chain([(ms(600_000), None)]) {
            let mut events = Vec::new();
            let mut frame = sliced.clock();
            while frame < at {
                frame = at.min(frame + std::time::Duration::from_micros(slice));
                events.extend(sliced.advance_to(frame));
            }
            prop_assert_eq!(whole.advance_to(at), events);
            if let Some(made) = made {
                prop_assert_eq!(whole.play(made), sliced.play(made));
            }
            prop_assert_eq!(&whole, &sliced);
        }
        prop_assert!(whole.winner().is_some());
    }
}

#[test]
fn each_level_keeps_its_pace_and_moves_key_by_key() {
    for (number, pace) in (1..).zip([0.4, 0.7, 1.0, 1.5, 2.2, 3.0]) {
        let play = computers([number; 2], 1, 20);
        let measured = 20.0 / play.game().clock().as_secs_f64();
        assert!((measured / pace - 1.0).abs() < 0.04, "level {number}: {measured}");
        let is_key = |timed: &&record::TimedMove| {
            timed.made.seat == Seat::FIRST && timed.made.action != Move::SoftDropOff
        };
        let times: Vec<_> =
            record_of(play).moves.iter().filter(is_key).map(|timed| timed.at).collect();
        let key_time = Skill::of(level(number)).hands.key_time;
        assert!(times.windows(2).all(|pair| pair[1] - pair[0] >= key_time));
    }
}

#[test]
fn the_computer_plays_in_real_time_and_stops_with_the_game() {
    let mut session = versus(3);
    wait_and_think(&mut session, 5500);
    assert_eq!(pieces(&session), [0, 5]);
    session.pause();
    let paused = session.shown().map(|shown| shown.state).cloned();
    assert!(session.questions().is_empty() && session.deadline().is_none());
    wait_and_think(&mut session, 5000);
    assert_eq!(session.shown().map(|shown| shown.state).cloned(), paused);
    session.resume();
    wait_and_think(&mut session, 3000 + 2000);
    assert_eq!(pieces(&session), [0, 7]);
}

#[test]
fn keys_do_not_reach_the_computers_board() {
    let mut session = versus(1);
    session.press(Seat::SECOND, HardDrop);
    assert_eq!(pieces(&session), [0, 0]);
}

#[test]
fn a_late_answer_is_followed_only_if_it_still_leads_to_its_place() {
    let start = Game::new(Setup::new(Mode::Versus, 1));
    let advice =
        crate::coach::advise(crate::coach::Skill::COACH, &start, None, &Default::default())
            .unwrap();
    let is_followed = |tower: &[&str]| {
        let mut game =
            crate::engine::testing::position(Setup::new(Mode::Versus, 1), Kind::O, tower);
        let mut moved = game.clone();
        moved.play(Move::LeftWall);
        let placement = Placement { holds: false, piece: moved.ghost().unwrap(), spin: None };
        let moves = in_turn(vec![Move::LeftWall, Move::HardDrop], game.clock());
        game.advance_to(ms(3000));
        let mut computer = Computer::new(Skill::COACH, Seat::FIRST, 1);
        computer.handle_advice(&Advice { placement, moves, ..advice.clone() }, &game);
        !computer.needs_advice(&game)
    };
    // In three seconds the piece falls below the top of the higher tower.
    assert!(is_followed(&["...X......"; 16]) && !is_followed(&["...X......"; 17]));
}

#[test]
fn the_score_of_rounds_goes_on_while_the_match_is_the_same_and_survives_a_crash() {
    let two_players = setup(Mode::TwoPlayers, 1, 10, 20);
    let mut session = Sandbox::playing(two_players);
    for (loser, rounds) in [(Seat::FIRST, [0, 1]), (Seat::SECOND, [1, 1]), (Seat::FIRST, [1, 2])] {
        top_out(&mut session, loser);
        assert_eq!(session.shown().unwrap().rounds(), rounds);
        session.start(header(two_players.with_seed(rounds[1].into())));
    }
    wait(&mut session, 3000);
    session.press(Seat::SECOND, HardDrop);
    session.restart(header(two_players));
    wait(&mut session, 1000);
    session.press(Seat::SECOND, HardDrop);
    let path = session.records().latest_path().unwrap().to_owned();
    assert_eq!(record::read(&path).unwrap().record.header.rounds_after(None), [1, 2]);

    session.start(header(setup(Mode::TwoPlayers, 2, 10, 20)));
    assert_eq!(session.shown().unwrap().rounds(), [0, 0]);
    session.continue_from(&path).unwrap();
    assert_eq!(session.shown().unwrap().rounds(), [1, 2]);
}

#[test]
fn wins_and_losses_are_counted_for_each_level_unless_a_hint_helped() {
    let mut session = Sandbox::new();
    for (number, has_hint) in [(2, false), (2, false), (2, true), (3, false)] {
        let mut header = header(setup(Mode::Versus, number, 10, 20));
        header.date += session.now();
        session.apply_options(&Options { always_hint: has_hint, ..Options::default() });
        session.start(header);
        wait_and_think(&mut session, 3100);
        top_out(&mut session, Seat::FIRST);
    }
    // With no answers the computer never moves, so one piece aside is enough to outlast it.
    session.apply_options(&Options::default());
    session.start(header(setup(Mode::Versus, 3, 10, 20)));
    wait(&mut session, 3000);
    session.press(Seat::FIRST, Left);
    wait(&mut session, 500);
    session.release(Seat::FIRST, Left);
    while session.status() == Status::Playing {
        wait(&mut session, 1000);
    }
    let catalog = session.records().games().catalog();
    let wins = [1, 2, 3]
        .map(|number| catalog.versus_record(level(number)))
        .map(|wins| (wins.won, wins.lost));
    assert_eq!(wins, [(0, 0), (0, 2), (1, 1)]);
    assert_eq!(catalog.ranked_choices().len(), 0);
}

#[test]
fn either_seat_can_be_taken_over_and_the_computer_plays_the_other() {
    let record = &RECORDS[1];
    let at = record.moment_at(ms(20_000));
    for (seat, computer) in [(Seat::FIRST, 3), (Seat::SECOND, 4)] {
        let mut session = Sandbox::new();
        session.take_over(record, at, "", seat);
        assert_eq!(
            session.shown().map(|shown| shown.header.players()),
            Some(Players::TWO_PEOPLE.taken_over_at(seat, level(computer)))
        );
        let watched = Replay::new(record.clone()).state_at(at);
        assert_eq!(session.shown().unwrap().state.checksum(), watched.checksum());
        assert_eq!(session.shown().unwrap().header.setup(), record.header.setup());
        let before = pieces(&session);
        session.resume();
        wait_and_think(&mut session, 3000);
        session.press(seat, HardDrop);
        wait_and_think(&mut session, 2500);
        let placed = [seat, Side::of(seat).other().seat()]
            .map(|seat| pieces(&session)[seat.index()] - before[seat.index()]);
        assert!(placed[0] == 1 && placed[1] >= 2, "{placed:?}");

        session.pause();
        let loaded = record::read(session.records().latest_path().unwrap()).unwrap();
        assert_eq!(Some(&loaded.state), session.shown().map(|shown| shown.state));
        assert_eq!(loaded.summary().pieces, pieces(&session)[seat.index()]);
    }
}

#[test]
fn a_review_of_a_match_is_of_the_players_own_board() {
    let mut record = RECORDS[1].clone();
    let state = Replay::new(record.clone()).state_at(record.end);
    for human in Side::SEATS {
        record.header =
            record.header.with_players(Players::TWO_PEOPLE.taken_over_at(human, level(1)));
        let review = Review::of(record.clone(), &Progress::default(), &Default::default()).unwrap();
        assert_eq!(review.pieces.len() as u32, state.game(human).tally().pieces);
    }
}

#[test]
fn computers_of_one_level_each_win_about_half() {
    let winners: Vec<_> =
        (0..40).map(|seed| computers([2, 2], seed, 10_000).state().winner()).collect();
    for seat in [Seat::FIRST, Seat::SECOND] {
        let won = winners.iter().filter(|&&winner| winner == Some(seat)).count();
        assert!((12..=28).contains(&won), "{won}");
    }
}

#[test]
fn a_draw_counts_for_nobody_and_its_record_says_so() {
    let mut session = Sandbox::playing(Setup::new(Mode::TwoPlayers, 1));
    wait(&mut session, 3000);
    while session.result().is_none() {
        wait(&mut session, 50);
        for seat in [Seat::SECOND, Seat::FIRST] {
            session.press(seat, HardDrop);
        }
    }
    let stored = record::read(session.records().latest_path().unwrap()).unwrap();
    assert!(stored.flaw.is_none() && stored.summary().is_draw());
    assert_eq!(session.shown().unwrap().rounds(), [0, 0]);
}
