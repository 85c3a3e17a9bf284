//! Drills, and the shelf of the player's own.

use std::collections::HashSet;

use egui::{Event, Key};

use super::*;
use crate::engine::{Ending, Kind};
use crate::store::puzzles::Pack;

/// An O with an I on it, which a plain drop leaves in place and a mirror too.
const TOWER: &str = "...IIII...\n....OO....\n....OO....";
const CORNER: &str = "L.........\nL.........\nLL........";

fn drilling(options: &str, pasted: &str) -> Rig {
    let mut rig = Rig::with_options(options);
    rig.paste(pasted);
    rig.click("Drill");
    rig
}

fn build_tower(rig: &mut Rig) {
    while rig.status() == Status::Playing {
        let wanted = if rig.game().tally().pieces == 0 { Kind::O } else { Kind::I };
        if rig.piece().kind() != wanted {
            rig.tap(Key::C);
        }
        rig.tap(Key::Space);
    }
    assert_eq!(rig.game().ending(), Some(Ending::Won));
    rig.wait(1000);
}

fn shelf(rig: &Rig) -> Vec<String> {
    rig.app().puzzles().of(Pack::Made).map(|place| rig.app().text().puzzle_name(place)).collect()
}

#[test]
fn a_pasted_picture_is_drilled_with_a_fresh_bag_for_each_try_and_keeps_its_rate() {
    let mut rig = drilling("{}", TOWER);
    let mut bags = HashSet::new();
    for _ in 0..3 {
        bags.insert(rig.game().coming_pieces(0));
        build_tower(&mut rig);
        rig.tap(Key::Enter);
    }
    rig.taps([Key::ArrowLeft, Key::Space]);
    rig.expect_words("That piece missed its outline.");
    rig.tap(Key::R);
    rig.expect("Successes: 3 / 4");
    assert!(bags.len() > 1);

    let mut rig = rig.relaunch();
    rig.paste(TOWER);
    rig.click("Drill");
    rig.expect("Successes: 3 / 4");
    assert_eq!(shelf(&rig), ["Drill 1"]);
}

#[test]
fn a_try_with_undo_is_no_success_and_outlines_fade_with_each_that_is() {
    let mut rig = drilling(r#"{"fade_outlines": true}"#, TOWER);
    rig.taps([Key::ArrowLeft, Key::Space]);
    rig.chord(Modifiers::COMMAND | Modifiers::CTRL, Key::Z);
    for _ in 0..5 {
        assert!(rig.canvas().cell_of("O").is_some());
        build_tower(&mut rig);
        rig.tap(Key::Enter);
    }
    rig.expect("Successes: 4 / 5");
    assert_eq!(rig.canvas().cell_of("O"), None);
    rig.taps([Key::ArrowLeft, Key::Space]);
    assert!(rig.canvas().cell_of("O").is_some());
}

#[test]
fn a_drill_stays_mirrored_from_try_to_try() {
    let mut rig = drilling("{}", CORNER);
    rig.taps([Key::F, Key::R]);
    rig.expect("Drill 1, mirrored");
    let target = rig.game().targets()[0];
    assert_eq!((target.kind, target.cells), (Kind::J, [(8, 0), (9, 0), (9, 1), (9, 2)]));
    rig.menu("EM");
    assert_eq!(rig.game().targets()[0].kind, Kind::L);
}

#[test]
fn a_shape_that_cannot_be_built_is_refused_with_the_reason_and_is_not_kept() {
    let mut rig = drilling("{}", "OO........\nOO........\n......XXXX");
    rig.expect_words("the O has nothing to rest on.");
    rig.menu("EE");
    rig.paste("XXZZZ.....");
    rig.click("Drill");
    rig.expect_words("the cells in the colour of the Z make no whole pieces.");
    assert_eq!((shelf(&rig).len(), rig.status()), (0, Status::Idle));
}

#[test]
fn a_drill_is_renamed_copied_to_a_friend_and_deleted() {
    let mut rig = drilling("{}", CORNER);
    rig.menu("EP");
    rig.tap(Key::F2);
    rig.send([Event::Text("Corner".into())]);
    rig.tap(Key::Enter);
    rig.click("Copy");
    rig.expect("Copied as a fumen code");

    let friend = drilling("{}", &rig.clipboard);
    assert_eq!(
        (shelf(&friend), friend.game().targets()),
        (vec!["Corner".into()], rig.game().targets())
    );
    rig.tap(Key::Delete);
    rig.click("Delete");
    let mut rig = rig.relaunch();
    rig.menu("EP");
    assert_eq!(shelf(&rig), [""; 0]);
}

#[test]
fn the_editor_says_whether_a_goal_can_be_reached_and_keeps_a_puzzle_with_its_rules() {
    let mut rig = Rig::new();
    rig.menu("EE");
    for (queue, words) in [
        ("[SZ]", "These pieces cannot reach the goal."),
        ("T", "These pieces cannot reach the goal."),
        ("[^T]", "The goal can be reached."),
    ] {
        rig.paste(&format!("queue: {queue}\ngoal: 2 lines\nXXXXXXXX..\nXXXXXXXX.."));
        rig.expect(words);
    }
    rig.pick("Modern", "Invisible");
    rig.click("Keep…");
    rig.send([Event::Text("In the dark".into())]);
    rig.tap(Key::Enter);
    rig.expect("It is now in Learn > Puzzles, under Your drills");

    let mut rig = rig.relaunch();
    rig.menu("EP");
    rig.taps([Key::End, Key::Enter]);
    rig.expect("In the dark");
    assert!(rig.game().rules().forbids_study() && rig.piece().kind() == Kind::O);
    rig.tap(Key::Space);
    let board = rig.game().board().clone();
    assert_eq!(rig.relaunch().game().board(), &board);
}

#[test]
fn each_try_of_a_pattern_draws_from_it_afresh() {
    let mut rig = Rig::new();
    rig.paste("queue: T,*p7\nseed: 1\nXXXX......");
    rig.tap(Key::F2);
    let mut queues = HashSet::new();
    for _ in 0..4 {
        assert_eq!((rig.status(), rig.piece().kind()), (Status::Playing, Kind::T));
        queues.insert(rig.game().preview().to_vec());
        rig.menu("GR");
    }
    assert!(queues.len() > 1);
}

#[test]
fn a_picture_with_a_pattern_is_drilled_with_that_pattern() {
    let rig = drilling("{}", &format!("queue: [IO]!\n{TOWER}"));
    assert_eq!((rig.game().progress(), rig.game().pieces_left()), (Some((0, 2)), Some(2)));
}
