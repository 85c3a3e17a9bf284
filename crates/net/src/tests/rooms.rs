//! Who gets a seat, when a round begins, and messages that no honest machine sends.

use proptest::prelude::*;
use skyblue_engine::{Batch, Seat};

use super::*;
use crate::message::{Have, Numbered, Version};

#[test]
fn six_play_and_eight_watch_and_the_next_is_refused() {
    let mut world = World::new(1, 15, None, 0);
    assert_eq!((world.host().view().players().count(), world.host().view().members.len()), (6, 14));
    assert_eq!(world.machines[14].room.end(), Some(End::Refused(Refusal::Full)));
}

#[test]
fn a_change_clears_ready_even_one_that_is_on_its_way() {
    let mut world = World::new(1, 2, None, 0);
    let edition = world.host().view().edition;
    world.machines[1].room.wish(Wish::Ready(edition));
    world.host().change(Change::Handicap(MemberId::HOST, 4));
    world.host().wish(Wish::Ready(edition + 1));
    world.run_for(ms(500));
    assert!(world.host().round().is_none());
    world.start_round();
    let state = world.machines[0].state();
    assert_eq!(
        state.seats().map(|seat| state.game(seat).garbage_left()).collect::<Vec<_>>(),
        [4, 0]
    );
}

#[test]
fn the_score_starts_afresh_once_a_match_is_won() {
    let mut world = World::new(2, 2, None, 0);
    world.host().change(Change::Terms(Terms { rules: None, rounds_to_win: 2 }));
    let mut before = Vec::new();
    for _ in 0..3 {
        world.machines[0].is_idle = true;
        world.start_round();
        before.push(world.host().round().unwrap().setup.seats[0].wins);
        world.finish_round();
    }
    assert_eq!(before, [0, 1, 0]);
}

#[test]
fn rules_that_are_refused_end_the_visit() {
    let mut world = World::new(1, 2, None, 0);
    world.host().change(Change::Terms(Terms { rules: Some("odd".into()), rounds_to_win: 0 }));
    world.run_for(ms(500));
    assert_eq!(world.machines[1].room.end(), Some(End::BadRules));
}

#[test]
fn a_guest_is_told_who_must_update() {
    let ours = Version::ours();
    for (protocol, end) in
        [(ours.protocol - 1, End::HostIsOlder), (ours.protocol + 1, End::HostIsNewer)]
    {
        let mut world = World::new(1, 2, None, 0);
        world.inject_from_host(1, Message::Version(Version { protocol, ..ours }));
        world.run_for(ms(100));
        assert_eq!(world.machines[1].room.end(), Some(end));
    }
}

#[test]
fn a_line_that_floods_is_closed() {
    let mut world = World::new(1, 2, None, 0);
    let line = LineId(1);
    for _ in 0..1001 {
        world.host().handle(Input::Received(line, Message::Wish(Wish::Unready)));
    }
    assert!(world.host().take_orders().contains(&Order::Close(line)));
}

fn any_message() -> impl Strategy<Value = Message> {
    let number = || prop_oneof![0..40u32, any::<u32>()];
    let moves = "([0-9]{1,20}(L|D|H|S0|T[0-7]|!foul|!gave_up|\\+left) ){0,4}";
    let batch = (0..6u8, number(), 0..9000u32, moves).prop_map(|(seat, number, t, moves)| {
        Numbered { number, batch: Batch { seat: Seat::try_from(seat).unwrap(), t, moves, sum: 0 } }
    });
    let have = (0..3u32, prop::array::uniform6(number()))
        .prop_map(|(round, counts)| Some(Have { round, counts }));
    let seated = (0..4u32, 0..20u8).prop_map(|(id, handicap)| Seated {
        member: MemberId(id),
        profile: Profile::default(),
        is_at_host: false,
        handicap,
        wins: u32::MAX,
    });
    prop_oneof![
        (0..3u32, prop::collection::vec(batch, 0..4))
            .prop_map(|(round, batches)| Message::Batches { round, batches }),
        have.clone().prop_map(|have| Message::Hello {
            pass: Pass::random(),
            profile: Profile::default(),
            have
        }),
        have.prop_map(|have| Message::Welcome { member: MemberId(1), have }),
        (number(), any::<u64>(), prop::collection::vec(seated, 0..8)).prop_map(
            |(number, date, seats)| {
                Message::Round(RoundSetup {
                    number,
                    date,
                    seed: date,
                    terms: Terms::default(),
                    seats,
                })
            }
        ),
        any::<u64>().prop_map(Message::Pong),
        Just(Message::View(View::default())),
        Just(Message::Wish(Wish::Pause(true))),
    ]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_decode_or_are_refused(
        message in any_message(),
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 0..6),
        tail in prop::collection::vec(any::<u8>(), 0..40),
    ) {
        let mut bytes = message.encode();
        prop_assert_eq!(Message::decode(&bytes), Some(message));
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes.extend(&tail);
        for decoded in [&bytes, &tail].into_iter().filter_map(|bytes| Message::decode(bytes)) {
            prop_assert!(decoded.encode().len() <= bytes.len());
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_one_guest_and_the_host_say_to_each_other_the_others_stay(
        messages in prop::collection::vec((any::<bool>(), any_message()), 1..6),
    ) {
        let mut world = World::new(1, 3, Some("narrow"), 0);
        world.start_round();
        for (is_up, message) in messages {
            world.run_for(ms(200));
            if is_up { world.inject(1, message) } else { world.inject_from_host(1, message) }
        }
        world.run_for(ms(1000));
        prop_assert!(world.host().end().is_none() && world.machines[2].room.is_in_touch());
    }
}
