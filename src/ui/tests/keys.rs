use egui::Event;

use super::*;

#[test]
fn keys_in_one_frame_apply_in_the_order_of_arrival() {
    let stack_after = |keys: [Key; 2]| {
        let mut rig = Rig::playing();
        rig.send(keys.map(|key| Rig::key(key, true, Modifiers::NONE)));
        rig.game().board().picture()
    };
    assert_eq!(stack_after([Key::ArrowUp, Key::Space]), ["...X......", "...XX.....", "....X....."]);
    assert_eq!(stack_after([Key::Space, Key::ArrowUp]), ["....XX....", "...XX....."]);
}

#[test]
fn the_systems_key_repeat_does_nothing_in_a_game() {
    let mut rig = Rig::playing();
    for key in [Key::Space, Key::ArrowUp, Key::ArrowLeft, Key::P] {
        (0..4).for_each(|_| rig.hold(key));
    }
    assert_eq!((rig.game().tally().pieces, rig.piece().state, rig.piece().x), (1, 1, 3));
    assert_eq!(rig.status(), Status::Paused);
}

#[test]
fn a_direction_repeats_until_its_last_key_is_released() {
    let mut rig = Rig::playing();
    rig.hold(Key::ArrowRight);
    rig.hold(Key::D);
    rig.release(Key::ArrowRight);
    rig.wait(175);
    rig.release(Key::D);
    rig.wait(500);
    assert_eq!(rig.piece().x, 7);
}

#[test]
fn a_key_released_in_another_window_is_not_stuck() {
    let mut rig = Rig::playing();
    rig.hold(Key::ArrowLeft);
    rig.send([Event::WindowFocused(false), Event::WindowFocused(true)]);
    assert_eq!(rig.status(), Status::Paused);
    rig.tap(Key::Enter);
    rig.wait(600);
    assert_eq!(rig.piece().x, 3);
    rig.tap(Key::ArrowLeft);
    assert_eq!(rig.piece().x, 2);
}

#[test]
fn a_key_held_across_a_pause_needs_a_fresh_press() {
    let mut rig = Rig::playing();
    rig.tap(Key::P);
    rig.hold(Key::Space);
    rig.tap(Key::P);
    rig.hold(Key::Space);
    assert_eq!(rig.game().tally().pieces, 0);
}

#[test]
fn game_keys_work_while_a_modifier_is_down() {
    let mut rig = Rig::playing();
    for modifiers in [Modifiers::SHIFT, Modifiers::COMMAND, Modifiers::ALT] {
        rig.chord(modifiers, Key::ArrowRight);
    }
    assert_eq!(rig.piece().x, 7);
}

#[test]
fn single_keys_go_by_position_and_chords_by_letter() {
    let on_azerty = |key, physical, modifiers| {
        [true, false].map(|pressed| Event::Key {
            key,
            physical_key: Some(physical),
            pressed,
            repeat: false,
            modifiers,
        })
    };
    let mut rig = Rig::playing();
    rig.send(on_azerty(Key::Q, Key::A, Modifiers::NONE));
    assert_eq!(rig.piece().x, 3);
    rig.send(on_azerty(Key::A, Key::Q, Modifiers::ALT));
    rig.send(on_azerty(Key::Quote, Key::Num4, Modifiers::NONE));
    assert_eq!(rig.saved().area.columns(), 20);
}

#[test]
fn escape_closes_one_layer_at_a_time() {
    let mut rig = Rig::playing();
    rig.tap(Key::F1);
    rig.tap(Key::Escape);
    assert_eq!((!rig.is_dialog_open(), rig.status()), (true, Status::Paused));
    rig.menu("ST");
    rig.tap(Key::Escape);
    assert!(rig.shows("Stripes") && !rig.mentions("Dark"));
    rig.tap(Key::Escape);
    assert_eq!((rig.is_menu_open(), rig.status()), (false, Status::Paused));
    rig.tap(Key::Escape);
    assert_eq!(rig.status(), Status::Playing);
}

#[test]
fn the_result_ignores_keys_for_a_moment() {
    let mut rig = Rig::playing();
    rig.top_out();
    rig.tap(Key::Enter);
    assert_eq!(rig.status(), Status::Over);
    rig.wait(700);
    rig.tap(Key::Enter);
    assert_eq!(rig.status(), Status::Playing);
}

#[test]
fn in_retro_s_and_w_turn() {
    let mut rig = Rig::with_options(r#"{"mode": "retro"}"#);
    rig.tap(Key::F2);
    let states = [Key::S, Key::W, Key::W].map(|key| {
        rig.tap(key);
        rig.piece().state
    });
    assert_eq!(states, [1, 0, 3]);
}

#[test]
fn a_direction_and_soft_drop_that_are_down_at_the_start_count() {
    for mode in ["sprint", "marathon"] {
        let mut rig = Rig::with_options(&format!(r#"{{"mode": "{mode}"}}"#));
        rig.hold(Key::ArrowLeft);
        rig.hold(Key::ArrowDown);
        rig.tap(Key::F2);
        rig.wait(if mode == "sprint" { 3300 } else { 300 });
        assert_eq!((rig.piece().sorted_cells()[0].0, rig.game().score()), (0, 7), "{mode}");
    }
}

#[test]
fn at_the_end_of_a_countdown_a_key_counts_only_if_it_went_down_after_the_pause_began() {
    let mut rig = Rig::started(r#"{"mode": "sprint"}"#);
    rig.hold(Key::ArrowDown);
    rig.tap(Key::P);
    rig.hold(Key::ArrowLeft);
    rig.tap(Key::P);
    rig.wait(3300);
    assert_eq!((rig.piece().sorted_cells()[0].0, rig.game().score()), (0, 0));
}

#[test]
fn the_screen_names_keys_as_the_layout_marks_them_but_chords_by_their_letter() {
    use crate::input::{KeyName, Layout};
    let mut rig = Rig::with_options(r#"{"mode": "practice"}"#);
    let french = Layout::new([(KeyName::W, 'z'), (KeyName::Z, 'w'), (KeyName::A, 'q')]);
    rig.send_platform(crate::ui::platform::PlatformEvent::Layout(french));
    for line in ["Left: ←, Q", "Turn right: ↑, Z, X", "Turn left: W", &format!("Undo: {CTRL}+Z")]
    {
        rig.expect(line);
    }
}

#[test]
fn alt_alone_marks_the_menu_bar_and_alt_with_a_key_does_not() {
    let mut rig = Rig::new();
    rig.tap(Key::AltLeft);
    assert!(rig.node("Game").is_focused() && !rig.is_menu_open());
    rig.taps([Key::ArrowRight, Key::ArrowDown]);
    rig.expect("Master");
    rig.tap(Key::AltLeft);
    rig.hold(Key::AltLeft);
    rig.chord(Modifiers::ALT, Key::Space);
    rig.release(Key::AltLeft);
    assert!(!rig.node("Game").is_focused());
    assert_eq!(rig.status(), Status::Idle);
}

#[test]
fn a_slip_onto_alt_during_play_leaves_the_keys_with_the_game() {
    let mut rig = Rig::playing();
    rig.taps([Key::AltLeft, Key::ArrowDown, Key::ArrowDown, Key::Space]);
    assert_eq!((rig.status(), rig.game().tally().pieces), (Status::Playing, 1));
}

#[test]
fn escape_leaves_full_screen_only_when_there_is_no_game_to_pause() {
    let mut rig = Rig::started(r#"{"full_screen": true}"#);
    rig.taps([Key::Escape, Key::Escape]);
    assert!(rig.saved().full_screen);
    rig.menu("GE");
    rig.wait(700);
    rig.tap(Key::Escape);
    assert!(!rig.saved().full_screen);
}

#[test]
fn in_full_screen_the_pointer_hides_from_a_game_key_until_it_moves() {
    let is_hidden =
        |rig: &Rig| rig.harness.output().platform_output.cursor_icon == egui::CursorIcon::None;
    for full_screen in [false, true] {
        let mut rig = Rig::started(&format!(r#"{{"full_screen": {full_screen}}}"#));
        rig.tap(Key::ArrowLeft);
        assert_eq!(is_hidden(&rig), full_screen);
        rig.send([Event::PointerMoved(egui::pos2(300.0, 300.0))]);
        assert!(!is_hidden(&rig));
    }
}
