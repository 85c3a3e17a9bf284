//! Handling, rebinding and the gamepad.

use super::*;
use crate::input::PadButton::*;
use crate::input::{Action, HandlingPreset, Pad, PadEvent};
use crate::store::Options;

fn settings(section: &str) -> Rig {
    let mut rig = Rig::new();
    rig.settings(&["Controls", section]);
    rig
}

#[test]
fn a_preset_can_be_tried_before_it_is_kept() {
    let mut rig = settings("Handling");
    rig.click("Fast");
    rig.hold(Key::ArrowLeft);
    rig.wait(120);
    let preview = rig.canvas_of("Board for trying the handling", 10);
    assert_eq!((preview.filled_cells()[0].0, rig.timer()), (0, None));
    rig.release(Key::ArrowLeft);
    rig.tap(Key::Enter);
    assert_eq!(rig.saved().handling, HandlingPreset::Fast.handling());
    rig.tap(Key::F2);
    rig.tap(Key::ArrowDown);
    assert_eq!(rig.game().piece(), rig.game().ghost());
}

#[test]
fn keys_are_bound_by_pressing_them_and_clashes_show() {
    let mut rig = settings("Keys and mouse");
    rig.click("Add to Left");
    rig.tap(Key::Z);
    rig.expect("Z is also Turn left");
    rig.click("Remove Z from Turn left");
    assert!(!rig.mentions("is also"));
    rig.click("Add to Right");
    rig.tap(Key::Escape);
    rig.click("Add to Drop");
    rig.hold(Key::ControlLeft);
    rig.chord(Modifiers::COMMAND, Key::Q);
    rig.release(Key::ControlLeft);
    rig.click("Add to Down");
    rig.tap(Key::ControlLeft);
    rig.click("OK");
    let saved = &rig.saved().to_json()["keys"];
    assert_eq!(
        ["left", "right", "hard_drop", "soft_drop"].map(|action| saved[action].to_string()),
        [
            r#"["Left","A","Z"]"#,
            r#"["Right","D"]"#,
            r#"["Space","Ctrl+Q"]"#,
            r#"["Down","S","LeftCtrl"]"#
        ]
    );
    rig.expect("Left: ←, A, Z");
    rig.relaunch().expect_words("“Ctrl+Q” is bound to both “hard_drop” and “exit”");
}

#[test]
fn enter_in_a_number_field_ends_only_the_typing() {
    let mut rig = settings("Handling");
    rig.click("Repeat delay (DAS)");
    rig.tap(Key::Enter);
    assert!(rig.is_dialog_open());
}

#[test]
fn the_keys_can_be_reset_alone() {
    let mut rig = Rig::with_options(r#"{"level": 3, "keys": {"left": "J"}}"#);
    rig.settings(&["Controls", "Restore defaults", "OK"]);
    assert_eq!((rig.saved().keys, rig.saved().level.number()), (Options::default().keys, 3));
}

#[test]
fn a_gamepad_alone_starts_pauses_and_plays_again() {
    let mut rig = Rig::new();
    for (button, status) in
        [(Start, Status::Playing), (Start, Status::Paused), (Start, Status::Playing)]
    {
        rig.push(button);
        assert_eq!(rig.status(), status);
    }
    while rig.status() == Status::Playing {
        rig.wait(40);
        rig.push(PadUp);
    }
    rig.push(Start);
    assert_eq!(rig.status(), Status::Over);
    rig.wait(700);
    rig.push(Start);
    assert_eq!(rig.status(), Status::Playing);
}

#[test]
fn a_held_stick_repeats_and_unplugging_pauses() {
    let mut rig = Rig::playing();
    rig.pad(PadEvent::Pressed(Pad::FIRST, StickRight));
    rig.push(PadRight);
    rig.wait(175);
    rig.pad(PadEvent::Unplugged);
    assert_eq!((rig.piece().x, rig.status()), (7, Status::Paused));
}

#[test]
fn a_button_is_bound_by_pressing_it() {
    let mut rig = settings("Gamepad");
    rig.click("Add to Drop");
    rig.push(StickUp);
    rig.click("OK");
    assert_eq!(rig.saved().buttons.actions(StickUp).next(), Some(Action::HardDrop));
}

#[test]
fn a_pad_does_nothing_to_a_window_that_is_hidden_or_without_the_focus() {
    let ways: [fn(&mut egui::RawInput); 3] = [
        |input| input.focused = false,
        |input| input.viewports.entry(egui::ViewportId::ROOT).or_default().minimized = Some(true),
        |input| input.viewports.entry(egui::ViewportId::ROOT).or_default().occluded = Some(true),
    ];
    for hide in ways {
        let mut rig = Rig::playing();
        rig.taps([Key::Space, Key::P]);
        hide(rig.harness.input_mut());
        rig.push(Select);
        assert_eq!((rig.status(), rig.game().tally().pieces), (Status::Paused, 1));
    }
}

#[test]
fn in_retro_settings_show_s_and_w_as_they_act_and_can_remove_them() {
    let mut rig = Rig::with_options(r#"{"mode": "retro"}"#);
    rig.settings(&["Controls"]);
    assert!(rig.shows("Remove W from Turn left") && !rig.mentions("Remove S from Down"));
    rig.click("Remove S from Turn right");
    rig.click("OK");
    rig.expect("Turn right: ↑, X");
    rig.expect("Down: ↓");
}

#[test]
fn exit_has_only_the_keys_that_the_player_gave_it() {
    for (options, exits) in [("{}", true), (r#"{"keys": {"exit": "Ctrl+E"}}"#, false)] {
        let mut rig = Rig::with_options(options);
        rig.tap(Key::F1);
        rig.chord(Modifiers::COMMAND, Key::Q);
        assert_eq!(rig.commands.contains(&egui::ViewportCommand::Close), exits);
    }
}

#[test]
fn the_half_turn_has_a_key_and_a_button_under_modern_rules_only() {
    for (mode, turns) in [("marathon", true), ("classic", false)] {
        let mut rig = Rig::started(&format!(r#"{{"mode": "{mode}"}}"#));
        rig.wait(2700);
        let upright = rig.piece();
        rig.tap(Key::V);
        assert_eq!(rig.piece() != upright, turns);
        rig.push(RightStickClick);
        assert_eq!(rig.piece(), upright);
    }
}

#[test]
fn a_thumb_that_rolls_over_up_drops_nothing() {
    let mut rig = Rig::playing();
    let roll = [
        (PadLeft, true),
        (PadUp, true),
        (PadLeft, false),
        (PadRight, true),
        (PadUp, false),
        (PadRight, false),
    ];
    for (button, is_down) in roll {
        let event = if is_down { PadEvent::Pressed } else { PadEvent::Released };
        rig.pad(event(Pad::FIRST, button));
    }
    assert_eq!(rig.game().tally().pieces, 0);
    rig.push(PadUp);
    assert_eq!(rig.game().tally().pieces, 1);
}
