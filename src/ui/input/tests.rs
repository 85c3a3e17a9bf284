//! Routing alone, with no app and no window.

use egui::{Key, Modifiers};

use super::press::NUMPAD;
use super::*;
use crate::app::{Command, PlaybackCommand};
use crate::engine::testing::ms;
use crate::engine::{Level, Mode, Seat, Turning};
use crate::input::{Action, Chord, KeyName, Keymap, Pad, PadButton};
use crate::named::Named;
use crate::play::Status;
use crate::store::Options;
use crate::store::record::Players;

const SEAT: Target = Target::Seat(Seat::FIRST);

fn situation(layer: Layer, status: Status) -> Situation {
    Situation {
        menu_letters: "GLASOEH".chars().collect(),
        controls: Controls::new(&Options::default(), Humans::One(Seat::FIRST), Turning::Modern),
        now: ms(0),
        has_undo: false,
        layer,
        status,
        is_demo: false,
        on_enter: None,
        has_name_field: false,
        is_asking_name: false,
        has_puzzle_keys: false,
        has_just_ended: false,
        is_full_screen: false,
        is_ctrl_steering: false,
        is_right_modifier_down: false,
        has_focused_widget: false,
        is_typing: false,
    }
}

fn playing() -> Situation {
    situation(Layer::Board, Status::Playing)
}

fn with(modifiers: Modifiers, key: Key) -> KeyPress {
    KeyPress { logical: key, physical: key, modifiers }
}

fn plain(key: Key) -> KeyPress {
    with(Modifiers::NONE, key)
}

fn route(press: KeyPress, situation: &Situation) -> Route {
    Router::default().key_down(press, situation)
}

#[test]
fn space_goes_to_whatever_is_in_front() {
    let space = |layer, status| route(plain(Key::Space), &situation(layer, status));
    assert_eq!(space(Layer::Board, Status::Playing), Route::Press(SEAT, Action::HardDrop));
    assert_eq!(
        space(Layer::Board, Status::Watching),
        Route::Command(Command::Playback(PlaybackCommand::PlayOrPause))
    );
    assert!(matches!(space(Layer::Menu, Status::Playing), Route::Menu(_)));
    assert_eq!(space(Layer::Dialog, Status::Paused), Route::Dialog);
    assert_eq!(
        space(Layer::HandlingPreview(None), Status::Paused),
        Route::Press(Target::HandlingPreview, Action::HardDrop)
    );
    assert_eq!(space(Layer::Capture, Status::Paused), Route::BindKey(Chord::parse("Space")));
}

#[test]
fn enter_takes_what_the_app_offers_unless_a_result_is_fresh_or_a_widget_has_the_focus() {
    let enter = |situation| route(plain(Key::Enter), &situation);
    let on_enter = Some(Command::Restart);
    let offering = |status| Situation { on_enter, ..situation(Layer::Board, status) };
    for status in [Status::Idle, Status::Playing, Status::Paused, Status::Over] {
        assert_eq!(enter(offering(status)), Route::Command(Command::Restart));
    }
    assert_eq!(enter(Situation { has_just_ended: true, ..offering(Status::Over) }), Route::Nowhere);
    assert_eq!(
        enter(Situation { has_focused_widget: true, ..offering(Status::Over) }),
        Route::Widget
    );
    assert_eq!(enter(playing()), Route::Nowhere);
}

#[test]
fn every_key_can_be_pressed_and_every_action_can_be_bound_to_it() {
    for &name in KeyName::ALL {
        let chord = Some(Chord::single(name));
        let key = Key::ALL
            .iter()
            .find(|&&key| [plain(key).name(), plain(key).exact_name()].contains(&Some(name)));
        let key = *key.unwrap_or_else(|| panic!("no key is {name:?}"));
        for &action in Action::ALL {
            let situation = binding(serde_json::json!({ action.name(): [chord] }));
            let expected = match Command::of_action(action) {
                Some(command) => Route::Command(command),
                None => Route::Press(SEAT, action),
            };
            assert_eq!(route(plain(key), &situation), expected, "{name:?}");
        }
    }
}

#[test]
fn an_action_is_released_with_the_last_of_its_keys_and_buttons() {
    let mut router = Router::default();
    router.key_down(plain(Key::ArrowLeft), &playing());
    router.key_down(plain(Key::A), &playing());
    router.button_down(Pad::FIRST, PadButton::PadLeft, &playing());
    assert_eq!(router.key_up(Key::A), Route::Nowhere);
    assert_eq!(router.key_up(Key::ArrowLeft), Route::Nowhere);
    assert_eq!(
        router.button_up(Pad::FIRST, PadButton::PadLeft),
        Route::Release(SEAT, Action::Left)
    );
}

#[test]
fn a_held_key_repeats_only_where_its_press_went() {
    let menu = situation(Layer::Menu, Status::Playing);
    let mut router = Router::default();
    let first = router.key_down(plain(Key::ArrowDown), &menu);
    assert_eq!(router.key_down(plain(Key::ArrowDown), &menu), first);
    assert_eq!(router.key_down(plain(Key::ArrowDown), &playing()), Route::Nowhere);

    let dialog = situation(Layer::Dialog, Status::Paused);
    for (key, repeat) in [(Key::Backspace, Route::Dialog), (Key::Escape, Route::Nowhere)] {
        assert_eq!(router.key_down(plain(key), &dialog), Route::Dialog);
        assert_eq!(router.key_down(plain(key), &dialog), repeat);
    }
}

#[test]
fn the_letter_that_opens_a_dialog_is_not_typed_into_it() {
    let mut router = Router::default();
    router.key_down(plain(Key::C), &situation(Layer::Menu, Status::Idle));
    assert!(!router.lets_text_through(Layer::Dialog));
    router.key_down(plain(Key::Num1), &situation(Layer::Dialog, Status::Idle));
    assert!(router.lets_text_through(Layer::Dialog) && !router.lets_text_through(Layer::Board));
}

#[test]
fn ctrl_is_bound_alone_only_once_it_is_released() {
    let capture = situation(Layer::Capture, Status::Idle);
    let mut router = Router::default();
    assert_eq!(
        router.key_down(plain(Key::ControlLeft), &capture),
        Route::AwaitChord(Chord::single(KeyName::LeftCtrl))
    );
    assert_eq!(router.key_up(Key::ControlLeft), Route::BindKey(Chord::parse("LeftCtrl")));
    assert_eq!(
        route(with(Modifiers::COMMAND, Key::K), &capture),
        Route::BindKey(Chord::parse("Ctrl+K"))
    );
}

#[test]
fn a_pad_that_is_gone_holds_nothing_and_leaves_the_keys_alone() {
    let mut router = Router::default();
    router.button_down(Pad::FIRST, PadButton::PadLeft, &playing());
    router.key_down(plain(Key::A), &playing());
    router.forget_buttons();
    assert_eq!(router.key_up(Key::A), Route::Release(SEAT, Action::Left));
}

fn steers(action: Action) -> Route {
    Route::Press(SEAT, action)
}

fn key_at(physical: Key, logical: Key) -> KeyPress {
    KeyPress { logical, physical, modifiers: Modifiers::NONE }
}

fn binding(keys: serde_json::Value) -> Situation {
    let mut situation = playing();
    situation.controls.keys = Keymap::for_one(&serde_json::from_value(keys).unwrap());
    situation
}

#[test]
fn a_letter_goes_by_its_position_and_while_that_is_unbound_by_its_letter() {
    let cases = [
        // German, French and Dvorak.
        (Key::Z, Key::Y, Action::CounterClockwise),
        (Key::Y, Key::Z, Action::CounterClockwise),
        (Key::W, Key::Z, Action::Clockwise),
        (Key::Z, Key::Semicolon, Action::CounterClockwise),
        (Key::Slash, Key::Z, Action::CounterClockwise),
    ];
    for (physical, logical, action) in cases {
        assert_eq!(route(key_at(physical, logical), &playing()), steers(action), "{physical:?}");
    }
}

#[test]
fn named_keys_go_by_their_name() {
    assert_eq!(
        route(key_at(Key::CapsLock, Key::Escape), &playing()),
        Route::Command(Command::Pause)
    );
    assert_eq!(route(key_at(Key::Escape, Key::CapsLock), &playing()), Route::Nowhere);
    assert_eq!(route(key_at(Key::D, Key::ArrowDown), &playing()), steers(Action::SoftDrop));
}

#[test]
fn a_numpad_key_is_its_own_then_its_twin_then_its_arrow() {
    let (_, stand_in) = NUMPAD[4];
    for logical in [Key::Num4, Key::ArrowLeft] {
        let four = key_at(stand_in, logical);
        let mut keys = serde_json::json!({"left": ["Left"]});
        assert_eq!(route(four, &binding(keys.clone())), steers(Action::Left));
        keys["hold"] = ["4"].into();
        assert_eq!(route(four, &binding(keys.clone())), steers(Action::Hold));
        keys["right"] = ["Numpad4"].into();
        assert_eq!(route(four, &binding(keys.clone())), steers(Action::Right));
        assert_eq!(route(plain(Key::Num4), &binding(keys)), steers(Action::Hold));
    }
}

const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);

#[test]
fn while_ctrl_steers_so_do_game_keys_but_for_undo_in_practice() {
    let held =
        |mode: Mode| Situation { has_undo: mode.rules().undo, is_ctrl_steering: true, ..playing() };
    assert_eq!(route(with(CTRL, Key::Z), &held(Mode::Marathon)), steers(Action::CounterClockwise));
    assert_eq!(route(with(CTRL, Key::Space), &held(Mode::Marathon)), steers(Action::HardDrop));
    assert_eq!(route(with(CTRL, Key::P), &held(Mode::Marathon)), Route::Command(Command::Pause));
    assert_eq!(route(with(CTRL, Key::Z), &held(Mode::Practice)), steers(Action::Undo));

    let mut router = Router::default();
    router.key_down(plain(Key::ControlLeft), &playing());
    assert!(!router.is_ctrl_steering());
    router.key_down(plain(Key::ControlRight), &binding(serde_json::json!({"soft_drop": ["Ctrl"]})));
    assert!(router.is_ctrl_steering());
}

#[test]
fn the_desktops_chords_are_not_game_keys() {
    let cmd = Modifiers::MAC_CMD.plus(Modifiers::COMMAND);
    let chords = [
        (Modifiers::ALT, Key::Space),
        (Modifiers::ALT, Key::F2),
        (Modifiers::ALT, Key::Enter),
        (Modifiers::ALT, Key::Escape),
        (CTRL, Key::Space),
        (CTRL, Key::Escape),
        (CTRL.plus(Modifiers::ALT), Key::ArrowLeft),
        (cmd, Key::M),
        (cmd, Key::Space),
    ];
    for status in [Status::Playing, Status::Paused] {
        for (modifiers, key) in chords {
            let route = route(with(modifiers, key), &situation(Layer::Board, status));
            assert_eq!(route, Route::Nowhere, "{modifiers:?} {key:?}");
        }
    }
}

#[test]
fn a_drop_within_40_ms_of_the_last_is_ignored_whichever_key_or_button_it_is() {
    let mut router = Router::default();
    let drops = [0, 6, 45, 85].map(|time| {
        let situation = Situation { now: ms(time), ..playing() };
        let route = router.key_down(plain(Key::Space), &situation);
        router.key_up(Key::Space);
        assert_eq!(router.button_down(Pad::FIRST, PadButton::North, &situation), Route::Nowhere);
        router.button_up(Pad::FIRST, PadButton::North);
        route == steers(Action::HardDrop)
    });
    assert_eq!(drops, [true, false, false, true]);
}

#[test]
fn a_held_undo_repeats() {
    let mut router = Router::default();
    for _ in 0..3 {
        assert_eq!(router.key_down(with(CTRL, Key::Z), &playing()), steers(Action::Undo));
    }
    // Ctrl was let go first.
    assert_eq!(router.key_down(plain(Key::Z), &playing()), Route::Nowhere);
}

#[test]
fn a_key_whose_release_never_came_does_not_outlast_a_pause() {
    let mut router = Router::default();
    router.key_down(plain(Key::ArrowLeft), &playing());
    router.disarm_held();
    assert_eq!(router.lasting_presses(), []);
    router.key_down(plain(Key::A), &playing());
    assert_eq!(router.key_up(Key::A), Route::Release(SEAT, Action::Left));
}

#[test]
fn after_a_take_over_on_the_right_the_usual_keys_and_every_pad_steer_there() {
    let players = Players::TWO_PEOPLE.taken_over_at(Seat::SECOND, Level::FIRST);
    let controls = Controls::new(&Options::default(), Humans::of(players), Turning::Modern);
    let situation = Situation { controls, ..playing() };
    let left = Route::Press(Target::Seat(Seat::SECOND), Action::Left);
    assert_eq!(route(plain(Key::A), &situation), left);
    for pad in [Pad::FIRST, Pad::SECOND, Pad(2)] {
        assert_eq!(Router::default().button_down(pad, PadButton::PadLeft, &situation), left);
    }
}
