use std::collections::HashSet;

use super::*;
use skyblue_engine::testing::start_position;
use skyblue_engine::{Ending, Goal, Pattern, StartPosition, Tracer};

const TKI: [&str; 4] = [".......J..", "L..ZZ.SJJJ", "LTTTZZSSOO", "LLTIIIISOO"];

fn drill(picture: &[&str]) -> StartPosition {
    let mut start = start_position("", Some(Goal::Outlines), picture);
    let mut tracer = Tracer::default();
    tracer.add_picture(&start.position.stack).unwrap();
    start.position.stack = start.position.stack.greys();
    start.position.guide = tracer.into_outlines();
    start
}

fn dealt(start: &StartPosition, seed: u64) -> Result<StartPosition, NoDeal> {
    deal(start, seed, &AtomicBool::new(false))
}

fn solved(start: &StartPosition) -> Game {
    let Solution::Found(line) = solve(&start.game(), &AtomicBool::new(false)) else {
        panic!("{start:?}")
    };
    line.iter().fold(start.game(), |game, next| next.applied_to(&game))
}

#[test]
fn each_deal_is_a_whole_bag_that_builds_the_shape_with_its_spin_either_way_round() {
    let mut start = drill(&TKI);
    for _ in 0..2 {
        let mut queues = HashSet::new();
        for seed in 0..40 {
            let dealt = dealt(&start, seed).unwrap();
            assert_eq!(HashSet::<&Kind>::from_iter(&dealt.position.queue).len(), 7);
            let game = solved(&dealt);
            assert_eq!((game.ending(), game.tally().spin_lines), (Some(Ending::Won), 2));
            queues.insert(dealt.position.queue);
        }
        assert!(queues.len() > 35);
        start.position = start.position.mirrored(start.setup.area);
    }
}

#[test]
fn a_shape_that_no_bag_builds_is_dealt_its_own_pieces() {
    let dealt = dealt(&drill(&["OOOOOO....", "OOOOOOIIII"]), 1).unwrap();
    assert_eq!((dealt.position.queue.len(), solved(&dealt).ending()), (4, Some(Ending::Won)));
}

#[test]
fn a_shape_that_cannot_be_built_names_the_piece() {
    let refusal = |picture: &[&str]| dealt(&drill(picture), 1).unwrap_err();
    assert_eq!(refusal(&["OO........", "OO........", "......IIII"]), NoDeal::Floats(Kind::O));
    assert_eq!(refusal(&["XXXXXXXXX.", "XIIIIXXXX."]), NoDeal::ShutOff(Kind::I));
}

#[test]
fn a_pattern_deals_only_what_reaches_the_goal() {
    let mut start = start_position("", Some(Goal::Lines(2)), &["XXXXXXXX..", "XXXXXXXX.."]);
    start.position.pattern = Pattern::parse("*");
    assert!(SEEDS.into_iter().all(|seed| dealt(&start, seed).unwrap().position.queue == [Kind::O]));
    start.position.pattern = Pattern::parse("[^O]");
    assert_eq!(dealt(&start, 1), Err(NoDeal::NoSolution));
}

#[test]
fn a_head_start_leaves_a_perfect_clear_with_every_piece_in_view() {
    let mut start = start_position("", Some(Goal::PerfectClear), &[]);
    (start.position.pattern, start.position.head_start) = (Pattern::parse("*p7,*p4"), 5);
    let mut stacks = HashSet::new();
    for seed in SEEDS {
        // Each is dealt from the last, as a retry is.
        start = dealt(&start, seed).unwrap();
        assert_eq!(
            (start.game().pieces_left(), solved(&start).ending()),
            (Some(6), Some(Ending::Won))
        );
        stacks.insert(start.game().board().picture());
    }
    assert_eq!(stacks.len(), SEEDS.count());
    let in_corner = stacks.iter().filter(|rows| rows.last().unwrap().starts_with("IIII"));
    assert!(in_corner.count() < SEEDS.count() / 2);
}

#[test]
fn a_pattern_with_too_many_queues_to_try_is_given_up_on() {
    let mut start = start_position("", Some(Goal::SpinLines(3)), &[".........."]);
    start.position.pattern = Pattern::parse("*p4");
    assert_eq!(dealt(&start, 1), Err(NoDeal::TooHard));
}

#[test]
fn a_drill_is_dealt_under_rules_whose_first_piece_comes_a_frame_late() {
    let mut start = drill(&["OO........", "OO..IIII.."]);
    let rules = skyblue_engine::Mode::Arcade.rules().for_position(start.setup.area);
    start.setup = skyblue_engine::Setup::of_rules(&rules, 1);
    assert_eq!(dealt(&start, 1).map(|dealt| dealt.position.guide.len()), Ok(2));
}
