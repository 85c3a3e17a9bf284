//! The window from a sofa, with only a gamepad.

use super::*;
use crate::engine::Mode;
use crate::input::PadButton::{self, *};
use crate::store::options::Theme;

#[track_caller]
fn go_to(rig: &mut Rig, button: PadButton, label: &str) {
    rig.repeat_until(|rig| rig.push(button), label);
}

/// Opens the menu that is so many to the right of Game, and presses one of its items.
fn menu(rig: &mut Rig, place: usize, item: &str) {
    rig.push(East);
    (0..place).for_each(|_| rig.push(PadRight));
    go_to(rig, PadDown, item);
    rig.push(South);
}

fn top_out(rig: &mut Rig) {
    while rig.status() == Status::Playing {
        rig.wait(50);
        rig.push(North);
    }
    rig.wait(1000);
}

#[test]
fn classic_is_started_paused_and_played_to_its_end() {
    let mut rig = Rig::new();
    for (button, status) in
        [(South, Status::Playing), (Start, Status::Paused), (South, Status::Playing)]
    {
        rig.push(button);
        assert_eq!(rig.status(), status);
    }
    top_out(&mut rig);
    rig.expect("A: press · B: menus");
    go_to(&mut rig, PadDown, "Watch replay");
    rig.push(South);
    assert_eq!(rig.status(), Status::Watching);
    rig.push(East);
    rig.push(Start);
    assert_eq!(rig.status(), Status::Playing);
}

#[test]
fn a_game_is_chosen_and_set_up() {
    let mut rig = Rig::new();
    menu(&mut rig, 0, "Choose a game…");
    go_to(&mut rig, PadDown, "Versus");
    go_to(&mut rig, RightShoulder, "Beginner");
    rig.push(South);
    go_to(&mut rig, PadDown, "Casual");
    rig.push(South);
    go_to(&mut rig, RightShoulder, "Play");
    rig.push(South);
    let setup = rig.app().setup();
    assert_eq!((rig.status(), setup.mode), (Status::Playing, Mode::Versus));
    assert_eq!(setup.level.number(), 2);
}

#[test]
fn a_puzzle_is_failed_tried_again_and_solved() {
    let mut rig = Rig::new();
    menu(&mut rig, 5, "Puzzles…");
    rig.push(South);
    rig.push(North);
    rig.expect_words("Your move covered");
    rig.wait(100);
    for button in [South, PadLeft, PadLeft, PadLeft, North] {
        rig.push(button);
    }
    rig.wait(1500);
    rig.expect("Solved!");
    rig.push(South);
    rig.expect("First steps 2");
}

#[test]
fn settings_are_changed_with_the_directions_and_a_alone() {
    let mut rig = Rig::new();
    menu(&mut rig, 4, "Settings…");
    go_to(&mut rig, PadDown, "OK");
    go_to(&mut rig, PadUp, "General");
    rig.push(PadRight);
    go_to(&mut rig, PadDown, "System");
    rig.push(PadLeft);
    go_to(&mut rig, PadDown, "Grid");
    rig.push(South);
    go_to(&mut rig, PadDown, "OK");
    rig.push(South);
    assert_eq!((rig.saved().theme, rig.saved().grid), (Theme::Dark, false));
}

#[test]
fn a_gamepad_that_has_unticked_itself_is_heard_until_ok() {
    let mut rig = Rig::new();
    rig.settings(&["Controls", "Gamepad", "Use a gamepad"]);
    assert!(rig.app().wants_gamepad());
    rig.click("OK");
    assert!(!rig.app().wants_gamepad());
}

#[test]
fn b_closes_every_dialog() {
    let items = [(0, "Records…"), (2, "Custom…"), (5, "Edit position…"), (6, "How to play")];
    for (place, item) in items {
        let mut rig = Rig::new();
        menu(&mut rig, place, item);
        assert!(rig.canvas().has_text("A: press · B: back · LB, RB: move on"), "{item}");
        rig.push(East);
        assert!(!rig.is_dialog_open(), "{item}");
    }
}

#[test]
fn the_pause_leads_to_a_new_game_through_its_question() {
    let mut rig = Rig::new();
    for button in [South, North, Start] {
        rig.push(button);
    }
    go_to(&mut rig, PadDown, "New game");
    rig.push(South);
    rig.expect("Start a new game?");
    go_to(&mut rig, PadRight, "New game");
    rig.push(South);
    assert_eq!((rig.status(), rig.game().tally().pieces), (Status::Playing, 0));
}
