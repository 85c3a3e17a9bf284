//! Two players at one screen: their keys, their pads and their page of Settings.

use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use super::*;
use crate::engine::{Game, Seat};
use crate::input::{Action, HandlingPreset, Pad, PadButton, PadEvent, Side};
use crate::named::Named;
use crate::store::Options;
use crate::store::options::Language;
use crate::text::msg;
use crate::ui::platform::SMALLEST_SIZE;

const TWO_PLAYERS: &str = r#"{"mode": "two_players"}"#;
const COUNTDOWN: u64 = 3000;

fn under_way(options: &str) -> Rig {
    let mut rig = Rig::started(options);
    rig.wait(COUNTDOWN);
    rig
}

fn both<T>(rig: &Rig, figure: impl Fn(&Game) -> T) -> [T; 2] {
    let state = rig.app().session().shown().unwrap().state;
    [Seat::FIRST, Seat::SECOND].map(|seat| figure(state.game(seat)))
}

/// How far each piece is from the column in which it came.
fn shifts(rig: &Rig) -> [i32; 2] {
    both(rig, |game| game.piece().unwrap().x - Game::new(rig.app().setup()).piece().unwrap().x)
}

fn pieces(rig: &Rig) -> [u32; 2] {
    both(rig, |game| game.tally().pieces)
}

fn settings(section: &str) -> Rig {
    let mut rig = Rig::new();
    rig.settings(&["Controls", section, "Right player"]);
    rig
}

#[test]
fn each_players_keys_do_on_their_board_what_the_others_do_on_theirs() {
    use Key::*;
    let mut rig = under_way(TWO_PLAYERS);
    let lefts = [A, D, W, Q, R, S, E, Space];
    let rights = [ArrowLeft, ArrowRight, ArrowUp, Slash, Comma, ArrowDown, Period, Enter];
    for (left, right) in lefts.into_iter().zip(rights) {
        let before = both(&rig, Game::piece);
        rig.tap(left);
        let [moved, unmoved] = both(&rig, Game::piece);
        assert!(moved != before[0] && unmoved == before[1], "{left:?}");
        rig.tap(right);
        assert_eq!(both(&rig, Game::piece), [moved, moved], "{right:?}");
    }
    assert_eq!(pieces(&rig), [1, 1]);
}

#[test]
fn the_usual_steering_keys_do_nothing() {
    let mut rig = under_way(TWO_PLAYERS);
    let before = both(&rig, Game::piece);
    rig.taps([Key::X, Key::Z, Key::V, Key::C, Key::ShiftLeft]);
    assert_eq!(both(&rig, Game::piece), before);
}

#[test]
fn each_repeats_by_their_own_handling_whatever_the_other_presses() {
    let mut rig = under_way(
        r#"{"mode": "two_players", "two_players": {"right": {"handling": {"repeat_delay_ms": 300}}}}"#,
    );
    rig.hold(Key::A);
    rig.hold(Key::ArrowRight);
    rig.wait(225);
    assert_eq!(shifts(&rig), [-3, 1]);
    rig.release(Key::A);
    rig.taps([Key::D, Key::ShiftLeft, Key::AltLeft, Key::ControlLeft]);
    rig.wait(130);
    assert_eq!(shifts(&rig), [-2, 3]);
}

#[test]
fn a_modifier_under_one_players_hand_leaves_the_others_keys_alone() {
    for (key, modifiers) in [
        (Key::ControlRight, Modifiers::CTRL.plus(Modifiers::COMMAND)),
        (Key::AltRight, Modifiers::ALT),
        (Key::ShiftRight, Modifiers::SHIFT),
    ] {
        let mut rig = under_way(TWO_PLAYERS);
        rig.send([Rig::key(key, true, modifiers)]);
        for key in [Key::A, Key::S, Key::Q, Key::R, Key::Space] {
            rig.chord(modifiers, key);
        }
        assert_eq!((rig.status(), pieces(&rig)), (Status::Playing, [1, 0]), "{key:?}");
        assert!(!rig.commands.contains(&egui::ViewportCommand::Close));
    }
    let mut rig = under_way(TWO_PLAYERS);
    rig.hold(Key::AltLeft);
    rig.chord(Modifiers::ALT, Key::Enter);
    assert_eq!(pieces(&rig), [0, 1]);
}

#[test]
fn shortcuts_work_with_the_left_ctrl_and_alt() {
    let mut rig = under_way(TWO_PLAYERS);
    rig.tap(Key::Space);
    rig.hold(Key::ControlLeft);
    rig.chord(Modifiers::COMMAND, Key::R);
    rig.release(Key::ControlLeft);
    assert_eq!(pieces(&rig), [0, 0]);
    rig.menu("S");
    assert!(rig.is_menu_open());
}

#[test]
fn keys_that_are_down_through_the_countdown_count_for_both() {
    let mut rig = Rig::with_options(TWO_PLAYERS);
    rig.hold(Key::A);
    rig.tap(Key::F2);
    rig.hold(Key::ArrowRight);
    rig.wait(COUNTDOWN + 60);
    assert_eq!(shifts(&rig), [-2, 2]);
}

#[test]
fn enter_starts_no_round_until_it_has_been_left_alone() {
    let mut rig = under_way(TWO_PLAYERS);
    rig.top_out();
    for _ in 0..10 {
        rig.wait(300);
        rig.tap(Key::Enter);
        assert_eq!(rig.status(), Status::Over);
    }
    rig.wait(600);
    rig.tap(Key::Space);
    rig.wait(100);
    rig.tap(Key::Enter);
    assert_eq!(rig.status(), Status::Playing);
}

#[test]
fn a_late_drop_does_not_undo_the_other_players_pause() {
    let mut rig = under_way(TWO_PLAYERS);
    rig.tap(Key::Escape);
    for (after, status) in [(500, Status::Paused), (500, Status::Paused), (700, Status::Playing)] {
        rig.wait(after);
        rig.tap(Key::Enter);
        assert_eq!(rig.status(), status);
    }
}

#[test]
fn a_key_held_for_the_right_seat_does_not_reach_into_a_game_for_one() {
    let mut rig = under_way(TWO_PLAYERS);
    rig.tap(Key::Space);
    rig.hold(Key::ArrowLeft);
    rig.select_card("Classic");
    rig.click("Play");
    let before = rig.piece();
    rig.wait(400);
    rig.release(Key::ArrowLeft);
    assert_eq!((rig.status(), rig.piece()), (Status::Playing, before));
}

#[test]
fn a_hint_is_for_the_left_player() {
    let mut rig = under_way(TWO_PLAYERS);
    rig.tap(Key::H);
    assert_eq!(rig.status(), Status::Playing);
    assert!(rig.app().session().coaching().advice().is_some());
}

#[test]
fn each_pad_steers_one_board_and_any_pad_pauses() {
    let swapped = r#"{"mode": "two_players", "two_players": {"first_gamepad": "right"}}"#;
    for (options, expected) in [(TWO_PLAYERS, [-2, -1]), (swapped, [-1, -2])] {
        let mut rig = under_way(options);
        rig.pad(PadEvent::Pressed(Pad::FIRST, PadButton::PadLeft));
        rig.push_on(Pad::SECOND, PadButton::PadLeft);
        rig.push_on(Pad(2), PadButton::PadRight);
        rig.wait(175);
        assert_eq!(shifts(&rig), expected);
        for (which, status) in [(Pad::SECOND, Status::Paused), (Pad(2), Status::Playing)] {
            rig.push_on(which, PadButton::Start);
            assert_eq!(rig.status(), status);
        }
    }
}

#[test]
fn a_pad_and_the_keyboard_drop_in_the_same_instant() {
    let mut rig = under_way(TWO_PLAYERS);
    rig.push_on(Pad::FIRST, PadButton::North);
    rig.tap(Key::Enter);
    assert_eq!(pieces(&rig), [1, 1]);
}

#[test]
fn a_players_keys_are_rebound_and_clashes_show_against_the_other_and_the_commands() {
    let mut rig = settings("Keys and mouse");
    assert!(!rig.mentions("Undo") && !rig.shows("Add to Pause"));
    for key in [Key::E, Key::P, Key::C] {
        rig.click("Add to Left");
        rig.tap(key);
    }
    rig.expect("E is taken by the left player’s Hold");
    rig.expect("P is also Pause");
    assert!(!rig.mentions("C is"));
    rig.click("Remove P from Left");
    rig.click("Left player");
    rig.expect("E is also the right player’s Left");
    rig.click("OK");
    let saved = rig.saved();
    let keys = saved.two_players.right.keys.of(Action::Left).iter().map(ToString::to_string);
    assert!(keys.eq(["Left", "E", "C"]));
    assert_eq!(saved.keys, Options::default().keys);
}

#[test]
fn the_keys_page_shows_which_command_gives_way_to_a_players_key() {
    let mut rig = Rig::with_options(r#"{"two_players": {"left": {"keys": {"hold": "H"}}}}"#);
    rig.settings(&["Controls"]);
    rig.expect("H is taken by the left player’s Hold");
    assert_eq!(rig.labels().iter().filter(|label| label.contains(" is taken by ")).count(), 1);
}

#[test]
fn restore_defaults_is_for_the_player_and_the_section_on_show() {
    let player = r#"{"keys": {"hold": []}, "handling": {"repeat_delay_ms": 1}, "handicap": 2}"#;
    let mut rig = Rig::with_options(&format!(
        r#"{{"two_players": {{"left": {player}, "right": {player}}}}}"#
    ));
    let mut expected = rig.saved();
    rig.settings(&["Controls", "Right player", "Restore defaults", "OK"]);
    expected.two_players.right.keys = Options::default().two_players.right.keys;
    assert_eq!(rig.saved(), expected);
}

#[test]
fn a_players_handling_is_tried_with_that_players_keys() {
    let mut rig = settings("Handling");
    rig.click("Fast");
    let leftmost =
        |rig: &Rig| rig.canvas_of("Board for trying the handling", 10).filled_cells()[0].0;
    for (key, is_at_wall) in [(Key::A, false), (Key::ArrowLeft, true)] {
        rig.hold(key);
        rig.wait(120);
        assert_eq!(leftmost(&rig) == 0, is_at_wall);
        rig.release(key);
    }
    rig.click("OK");
    let (saved, usual) = (rig.saved(), Options::default().handling);
    let handlings =
        [saved.handling, saved.two_players.left.handling, saved.two_players.right.handling];
    assert_eq!(handlings, [usual, usual, HandlingPreset::Fast.handling()]);
}

#[test]
fn a_gamepad_is_given_to_a_player_by_keyboard_alone() {
    let mut rig = Rig::new();
    rig.menu("OT");
    rig.taps([Key::ArrowLeft, Key::ArrowLeft, Key::Tab, Key::ArrowLeft, Key::Tab, Key::ArrowRight]);
    rig.tab_to("First");
    rig.taps([Key::ArrowRight, Key::Tab, Key::Enter]);
    assert_eq!(rig.saved().two_players.first_gamepad, Side::Right);
}

#[test]
fn the_page_fits_the_smallest_window_in_every_language() {
    for &language in Language::ALL {
        let mut rig = Rig::smallest(language);
        rig.menu_by([msg!("menu-options"), msg!("settings")]);
        rig.taps([
            Key::ArrowLeft,
            Key::ArrowLeft,
            Key::Tab,
            Key::Tab,
            Key::ArrowLeft,
            Key::ArrowUp,
        ]);
        for _section in 0..3 {
            let dialog_edge = SMALLEST_SIZE.x - 20.0;
            for role in [Role::Tab, Role::RadioButton, Role::Slider, Role::SpinButton] {
                for node in rig.harness.query_all_by_role(role) {
                    assert!(node.rect().right() < dialog_edge, "{language:?}: {node:?}");
                }
            }
            let tabs: Vec<_> =
                rig.harness.query_all_by_role(Role::Tab).map(|it| it.rect()).collect();
            assert_eq!(tabs[0].top(), tabs[4].top(), "{language:?}");
            rig.tap(Key::ArrowRight);
        }
    }
}

#[test]
fn how_to_play_has_garbage_and_both_players_keys() {
    let mut rig = Rig::with_options(TWO_PLAYERS);
    rig.tap(Key::F1);
    for line in ["Left player", "Drop: Space", "Right player", "Drop: Enter", "Pause: P, Esc"] {
        rig.expect(line);
    }
    assert!(rig.mentions("cancels") && rig.mentions("handicap"));
}

#[test]
fn how_to_play_explains_garbage_and_the_half_turn_only_where_they_are() {
    for (mode, attacks, half_turn) in
        [("versus", true, true), ("dig", false, true), ("classic", false, false)]
    {
        let mut rig = Rig::with_options(&format!(r#"{{"mode": "{mode}"}}"#));
        rig.tap(Key::F1);
        assert_eq!(
            (rig.mentions("cancels"), rig.shows("Half turn: V")),
            (attacks, half_turn),
            "{mode}"
        );
    }
}

#[test]
fn each_player_can_have_the_shift_or_the_ctrl_on_their_side() {
    for (name, keys) in [
        ("Shift", [Key::ShiftLeft, Key::ShiftRight]),
        ("Ctrl", [Key::ControlLeft, Key::ControlRight]),
    ] {
        let sides = format!(
            r#""left": {{"keys": {{"hold": "Left{name}"}}}}, "right": {{"keys": {{"hold": "right {name}"}}}}"#
        );
        let mut rig =
            under_way(&format!(r#"{{"mode": "two_players", "two_players": {{{sides}}}}}"#));
        for (key, have_held) in keys.into_iter().zip([[true, false], [true, true]]) {
            rig.tap(key);
            assert_eq!(both(&rig, |game| game.held().is_some()), have_held);
        }
    }
}

#[test]
fn a_players_key_wins_over_a_command_in_a_match_and_only_there() {
    let mut rig = under_way(r#"{"mode": "two_players", "keys": {"restart": "R"}}"#);
    rig.tap(Key::Space);
    let before = both(&rig, Game::piece);
    rig.tap(Key::R);
    assert!(pieces(&rig) == [1, 0] && both(&rig, Game::piece) != before);
    assert_eq!(rig.app().key_label(Action::Restart), None);

    let mut rig = Rig::started(r#"{"keys": {"restart": "R"}}"#);
    rig.taps([Key::Space, Key::R]);
    assert_eq!(rig.game().tally().pieces, 0);
}
