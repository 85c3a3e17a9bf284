//! Whole rounds, under delay, cuts, crashes and fouls.

use skyblue_engine::{Batch, Ending, Exit, Level, Match, Move, Seat, SeatMove};

use super::*;
use crate::message::Numbered;

/// Returns how many attacks crossed another, and were cancelled.
fn play_troubled_round(seed: u64) -> u32 {
    let rules = [Some("narrow"), Some("narrow"), Some("framed"), None][seed as usize % 4];
    let seats = 2 + seed as usize % 5;
    let computers = usize::from(seats > 2 && seed.is_multiple_of(3));
    let mut world = World::new(seed, seats - computers, rules, 500);
    for _ in 0..computers {
        world.host().change(Change::AddComputer(Level::FIRST));
    }
    world.start_round();
    world.run_until(|world| {
        let guest = 1 + world.random.below(world.machines.len() - 1);
        let (time, lost) =
            (ms(world.random.below(8000) as u64), world.random.below(2) * world.random.below(30));
        let is_calm = world.machines.iter().all(|it| it.room.is_running());
        match world.random.below(900) {
            0 if is_calm => world.cut(guest, time, false),
            1 => world.cut(guest, time.max(ms(8000)), true),
            2 if is_calm => world.crash(guest, time, lost),
            3 if is_calm => world.crash(0, time, lost),
            4 => world.machines[guest].room.wish(Wish::Pause(true)),
            5..20 => world.host().wish(Wish::Pause(false)),
            _ => {}
        }
        world.is_round_over()
    });
    let state = agreed_state(&world);
    assert_eq!(state.seats().len(), seats);
    assert!(state.seats().all(|seat| state.exit_of(seat).is_none()), "seed {seed}");
    assert!(state.winner().is_some() != state.is_draw(), "seed {seed}");
    world.run_for(ms(100));
    let wins: u32 = world.host().view().members.iter().map(|member| member.wins).sum();
    assert_eq!(wins, u32::from(state.winner().is_some()));
    world.machines.iter().map(|machine| machine.attacks_cancelled).sum()
}

/// Each machine's game, its room's and its record's.
#[track_caller]
fn agreed_state(world: &World) -> Match {
    let state = world.machines[0].state();
    for machine in &world.machines {
        assert_eq!(machine.room.end(), None);
        let round = machine.room.round().unwrap();
        let mut replayed = Match::new(round.game_setup);
        for batch in &machine.record {
            replayed.play_batch(batch).unwrap();
        }
        assert!(machine.state() == state && round.state() == state && replayed == *state);
    }
    state.clone()
}

#[test]
fn every_machine_ends_with_the_same_boards_and_verdict() {
    let rounds = std::env::var("SKYBLUE_ROUNDS").map_or(60, |rounds| rounds.parse().unwrap());
    let attacks: u32 = (0..rounds).map(play_troubled_round).sum();
    println!("{rounds} rounds, {attacks} attacks cancelled");
    assert!(u64::from(attacks) > rounds / 10);
}

fn idle_round(machines: usize) -> World {
    let mut world = World::new(1, machines, None, 100);
    world.machines.iter_mut().for_each(|machine| machine.is_idle = true);
    world.start_round();
    world.run_for(ms(3000));
    world
}

fn seat_of(world: &World, place: usize) -> Seat {
    let room = &world.machines[place].room;
    room.round().unwrap().setup.seat_of(room.own_id()).unwrap()
}

#[test]
fn a_seat_that_breaks_the_rules_is_put_out_everywhere_and_the_rest_play_on() {
    let fouls: [fn(&mut Batch); 6] = [
        |batch| batch.moves = "0U".into(),
        |batch| batch.sum ^= 1,
        |batch| batch.t -= 1,
        |batch| batch.t += 60_000,
        |batch| batch.moves = "0!absent".into(),
        |batch| batch.moves = "0L 0R ".repeat(1000),
    ];
    for foul in fouls {
        let mut world = idle_round(3);
        world.host().wish(Wish::Pause(true));
        world.run_for(ms(1000));
        let seat = seat_of(&world, 1);
        let round = world.host().round().unwrap();
        let mut batch = Batch::of(seat, round.state().game(seat), String::new());
        foul(&mut batch);
        let batches = vec![Numbered { number: round.count(seat), batch }];
        world.inject(1, Message::Batches { round: 1, batches });
        world.run_for(ms(500));
        world.host().wish(Wish::Pause(false));
        world.machines.iter_mut().for_each(|machine| machine.is_idle = false);
        world.finish_round();
        let state = agreed_state(&world);
        assert_eq!(state.exit_of(seat), Some(Exit::Foul));
        assert!(state.winner().is_some_and(|winner| winner != seat));
    }
}

#[test]
fn news_must_be_taken_within_two_seconds() {
    for (wait, exit) in [(2000, None), (2001, Some(Exit::Foul))] {
        let mut world = idle_round(3);
        let (seat, leaver) = (seat_of(&world, 1), seat_of(&world, 2));
        world.machines[1].is_frozen = true;
        world.machines[2].room.leave();
        world.run_for(ms(1500));
        let round = world.host().round().unwrap();
        let mut game = round.state().game(seat).clone();
        game.advance_to(round.state().game(leaver).clock() + ms(wait));
        let batch = Batch::of(seat, &game, String::new());
        let batches = vec![Numbered { number: round.count(seat), batch }];
        world.inject(1, Message::Batches { round: 1, batches });
        world.run_for(ms(100));
        assert_eq!(world.machines[0].state().exit_of(seat), exit);
    }
}

#[test]
fn a_guest_cannot_move_another_seat_and_a_host_that_cheats_is_left() {
    let mut world = idle_round(3);
    let seat = seat_of(&world, 2);
    let forged = |round: &Round, seat| {
        let batch = Batch { sum: 0, ..round.exit_batch(seat, Exit::GaveUp) };
        Message::Batches {
            round: 1,
            batches: vec![Numbered { number: round.count(seat) + 5, batch }],
        }
    };
    let message = forged(world.host().round().unwrap(), seat);
    world.inject(1, message);
    world.run_for(ms(300));
    assert!(world.host().round().unwrap().state().is_living(seat));

    let message = forged(world.host().round().unwrap(), Seat::FIRST);
    world.inject_from_host(2, message);
    world.run_for(ms(300));
    assert_eq!(world.machines[2].room.end(), Some(End::HostBrokeRules));
    assert_eq!(world.machines[2].state().winner(), None);
}

#[test]
fn the_round_waits_for_silence_and_after_a_minute_may_go_on_without_a_loss() {
    let mut world = idle_round(2);
    let absent = world.machines[1].room.own_id();
    world.cut(1, ms(90_000), false);
    world.run_for(ms(30_000));
    let state = world.machines[0].state();
    let lead = state.first().clock() - state.game(Seat::SECOND).clock();
    assert_eq!((lead, world.host().view().hold), (ms(2000), Some(Hold::WaitingFor(absent))));
    world.host().change(Change::GoOn);
    assert!(world.host().is_in_round() && !world.host().may_go_on());

    world.run_for(ms(31_000));
    world.host().change(Change::GoOn);
    world.finish_round();
    let state = agreed_state(&world);
    assert_eq!((state.winner(), state.exit_of(Seat::SECOND)), (None, Some(Exit::Absent)));
    assert!(state.seats().all(|seat| state.game(seat).ending() == Some(Ending::Abandoned)));
}

#[test]
fn whoever_joins_during_a_round_watches_all_of_it_and_plays_the_next() {
    let mut world = idle_round(2);
    world.add_guest(50);
    world.machines.iter_mut().for_each(|machine| machine.is_idle = false);
    world.finish_round();
    assert_eq!(agreed_state(&world).seats().len(), 2);
    world.start_round();
    world.finish_round();
    assert_eq!(agreed_state(&world).seats().len(), 3);
}

#[test]
fn a_guest_who_leaves_gives_up_and_a_host_who_leaves_closes_the_room() {
    let mut world = idle_round(3);
    let seat = seat_of(&world, 2);
    world.machines[2].room.leave();
    world.run_for(ms(500));
    assert_eq!(world.machines[1].state().exit_of(seat), Some(Exit::GaveUp));
    assert!(world.machines[1].room.is_running());
    world.host().leave();
    world.run_for(ms(500));
    assert_eq!(world.machines[1].room.end(), Some(End::HostLeft));
    assert!(world.machines[0].state() == world.machines[1].state());
    assert_eq!(world.machines[1].state().winner(), None);
}

#[test]
fn of_two_the_one_who_stays_wins_at_both_machines_whoever_leaves() {
    for (leaver, stayer) in [(0, 1), (1, 0)] {
        let mut world = idle_round(2);
        let (seat, winner) = (seat_of(&world, leaver), seat_of(&world, stayer));
        let machine = &mut world.machines[leaver];
        let (state, batcher) = machine.game.as_mut().unwrap();
        batcher.play(state, SeatMove { seat, action: Move::Leave(Exit::GaveUp) });
        batcher.take_closed().into_iter().for_each(|batch| machine.room.submit(batch));
        machine.room.leave();
        world.run_for(ms(1000));
        assert_eq!([0, 1].map(|place| world.machines[place].state().winner()), [Some(winner); 2]);
    }
}

#[test]
fn one_who_returns_in_the_last_moment_has_time_to_play_on() {
    let mut world = idle_round(2);
    world.machines.iter_mut().for_each(|machine| machine.is_frozen = true);
    world.cut(1, ms(58_000), true);
    world.run_for(ms(63_000));
    assert!(world.host().is_running() && !world.host().may_go_on());
}

#[test]
fn a_pause_ends_when_the_one_who_asked_for_it_has_gone() {
    let mut world = idle_round(3);
    world.machines[1].room.wish(Wish::Pause(true));
    world.run_for(ms(500));
    assert!(!world.host().is_running());
    world.machines[1].room.leave();
    world.run_for(ms(500));
    assert!(world.host().is_running());
}

#[test]
fn one_who_was_removed_while_away_comes_back_to_watch() {
    let mut world = idle_round(3);
    let away = world.machines[1].room.own_id();
    world.cut(1, ms(8000), false);
    world.run_for(ms(6000));
    world.host().change(Change::Remove(away));
    world.run_for(ms(4000));
    world.machines[2].is_idle = false;
    world.finish_round();
    assert_eq!(agreed_state(&world).winner(), Some(Seat::FIRST));
}
