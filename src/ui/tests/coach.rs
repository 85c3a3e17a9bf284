use super::*;
use crate::input::Action;

fn ranked(options: &str) -> Rig {
    let mut rig = Rig::with_options(options).relaunch();
    rig.tap(Key::F2);
    rig
}

#[test]
fn the_first_hint_of_a_ranked_game_takes_a_second_press() {
    let mut rig = ranked("{}");
    rig.tap(Key::H);
    rig.expect("Press H again for a hint. This game will then not be ranked.");
    rig.wait(6000);
    rig.tap(Key::H);
    assert!(rig.app().session().coaching().advice().is_none() && !rig.mentions("Not ranked"));
    rig.tap(Key::H);
    rig.expect_words("Keys:");
    rig.tap(Key::Space);
    assert!(rig.app().session().coaching().advice().is_none());
    rig.tap(Key::H);
    assert!(rig.app().session().coaching().advice().is_some());
    rig.relaunch().expect("Not ranked: hints used");
}

#[test]
fn following_the_keys_of_a_hint_reaches_its_outline() {
    let mut rig = Rig::with_options(r#"{"mode": "practice", "always_hint": true}"#);
    rig.tap(Key::F2);
    for pieces in 1..=12 {
        let target =
            rig.app().session().coaching().advice().unwrap().placement.applied_to(rig.game());
        while rig.game().tally().pieces < pieces {
            let next = rig.app().session().coaching().advice().unwrap().keys[0].action;
            rig.tap(match Action::of_move(next).unwrap() {
                Action::Left => Key::A,
                Action::Right => Key::D,
                Action::Clockwise => Key::X,
                Action::CounterClockwise => Key::Z,
                Action::SoftDrop => Key::S,
                Action::Hold => Key::C,
                _ => Key::Space,
            });
        }
        assert_eq!(rig.game().board(), target.board());
    }
}

#[test]
fn a_demo_is_not_kept_and_costs_no_game() {
    let mut rig = ranked("{}");
    rig.tap(Key::Space);
    let game = rig.game().clone();
    rig.menu("ED");
    // The seed is random, and a piece that is tucked in takes four seconds.
    rig.wait(15_000);
    assert!(
        rig.game().tally().pieces >= 3 && rig.shows("Demo. Press a game key to play from here")
    );
    rig.tap(Key::P);
    // The effects of the last lock run out first.
    rig.wait(3000);
    assert_eq!(rig.timer(), None);
    rig.tap(Key::Escape);
    assert_eq!(
        (rig.game(), rig.app().session().records().games().catalog().entries.len()),
        (&game, 1)
    );
    assert!(!rig.mentions("Not ranked"));
}

#[test]
fn any_game_key_takes_a_demo_over() {
    let mut rig = Rig::new();
    rig.menu("ED");
    rig.wait(5000);
    rig.expect(&rig.app().text().reason(rig.app().session().coaching().advice().unwrap().reason));
    let game = rig.game().clone();
    rig.tap(Key::Space);
    assert_eq!((rig.status(), rig.game()), (Status::Playing, &game));
    rig.expect("Not ranked: played from midway");
}

#[test]
fn a_deleted_game_is_no_longer_offered() {
    let mut rig = Rig::playing();
    rig.top_out();
    rig.records("Games");
    for label in ["Delete", "Delete for good", "Close", "Learn"] {
        rig.click(label);
    }
    assert!(rig.is_greyed("Review the last game") && !rig.mentions("Watch replay"));
}

#[test]
fn a_review_opens_from_three_places_and_a_mistake_can_be_played_from() {
    let mut rig = Rig::playing();
    rig.top_out();
    rig.click("Review");
    rig.expect_words("Accuracy");
    rig.tap(Key::Escape);
    rig.records("Games");
    rig.click("Review");
    rig.expect("Better");
    rig.tap(Key::Escape);
    rig.expect("Hide restarts");
    rig.tap(Key::Escape);
    rig.menu("ER");
    let number: u32 = rig
        .labels()
        .iter()
        .rev()
        .find_map(|label| label.split_once(" at piece ")?.1.parse().ok())
        .unwrap();
    rig.click("Play from here");
    assert_eq!((rig.status(), rig.game().tally().pieces), (Status::Paused, number - 1));
}
