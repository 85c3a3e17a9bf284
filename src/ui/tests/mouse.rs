//! Play by mouse.

use egui::{Event, PointerButton, Pos2};

use super::*;
use crate::engine::{Ending, Piece};

/// Longer than a double click.
const A_MOMENT: u64 = 500;

/// A game of seed 1, whose Classic pieces are S, S, I, S, O, L.
fn started_by_click(options: &str) -> Rig {
    let mut rig = Rig::with_options(options);
    rig.click("Play");
    rig.wait(A_MOMENT);
    rig
}

/// The middle of a column, counted from 0.
fn column(rig: &Rig, x: i32) -> Pos2 {
    rig.node("Board").rect().lerp_inside([(x as f32 + 0.5) / 10.0, 0.8])
}

fn point_at(rig: &mut Rig, x: i32) {
    rig.send([Event::PointerMoved(column(rig, x))]);
}

fn columns(piece: Piece) -> (i32, i32) {
    let [(left, _), .., (right, _)] = piece.sorted_cells();
    (left, right)
}

fn pieces(rig: &Rig) -> u32 {
    rig.game().tally().pieces
}

#[test]
fn the_piece_follows_the_pointer_as_far_as_the_walls_and_so_does_the_next() {
    let mut rig = started_by_click("{}");
    for (x, expected) in [(2, (1, 3)), (-3, (0, 2)), (7, (6, 8)), (14, (7, 9))] {
        point_at(&mut rig, x);
        assert_eq!(columns(rig.piece()), expected);
    }
    rig.click_at(column(&rig, 1));
    assert_eq!(rig.game().board().picture(), [".XX.......", "XX........"]);
    assert_eq!(columns(rig.piece()), (0, 2));
}

#[test]
fn the_wheel_and_the_right_button_turn_and_a_click_on_hold_holds() {
    let mut rig = started_by_click(r#"{"mode": "practice"}"#);
    let kind = rig.piece().kind();
    rig.click_with(PointerButton::Secondary, column(&rig, 4));
    rig.scroll(-1.0);
    assert_eq!(rig.piece().state, 2);
    rig.scroll(1.0);
    assert_eq!(rig.piece().state, 1);
    let name = rig.node("Hold: ").rect();
    rig.click_at(name.center_bottom() + egui::vec2(0.0, 20.0));
    assert_eq!((rig.game().held(), pieces(&rig)), (Some(kind), 0));
}

#[test]
fn classic_is_played_to_its_end_and_again_and_its_record_verifies() {
    let mut rig = started_by_click("{}");
    for x in (0..10).step_by(3).cycle().take(200) {
        if rig.status() == Status::Playing {
            rig.click_at(column(&rig, x));
            rig.wait(100);
        }
    }
    let path = rig.app().session().records().latest_path().unwrap();
    assert_eq!(crate::store::record::read(path).unwrap().record.ending, Some(Ending::TopOut));
    rig.wait(1000);
    rig.click("Play again");
    point_at(&mut rig, 0);
    assert_eq!(columns(rig.piece()).0, 0);
}

#[test]
fn a_game_started_by_a_key_takes_the_pointer_only_after_a_click_which_drops_nothing() {
    let mut rig = Rig::playing();
    let piece = rig.piece();
    point_at(&mut rig, 0);
    rig.scroll(1.0);
    assert_eq!(rig.piece(), piece);
    rig.click_at(column(&rig, 8));
    rig.click_at(column(&rig, 8));
    assert_eq!((columns(rig.piece()), pieces(&rig)), ((7, 9), 0));
}

#[test]
fn a_game_key_takes_over_and_the_toolbar_does_not_take_back() {
    let mut rig = started_by_click("{}");
    point_at(&mut rig, 8);
    rig.tap(Key::ArrowLeft);
    let pause = rig.node("Pause").rect().center();
    rig.click_at(pause);
    rig.click_at(pause);
    point_at(&mut rig, 0);
    assert_eq!((rig.status(), columns(rig.piece())), (Status::Playing, (6, 8)));
}

#[test]
fn the_pointer_moves_nothing_from_the_toolbar_nor_when_the_option_is_off() {
    let mut rig = Rig::new();
    rig.click("Start");
    let piece = rig.piece();
    rig.send([Event::PointerMoved(rig.node("Game").rect().center())]);
    assert_eq!(rig.piece(), piece);

    let mut rig = started_by_click(r#"{"mouse": false}"#);
    rig.click_at(column(&rig, 0));
    assert_eq!(rig.piece(), piece);
}

#[test]
fn the_click_that_focuses_the_window_ends_a_pause_or_closes_a_menu_drops_nothing() {
    let interruptions: [fn(&mut Rig); 3] = [
        |rig| rig.send([Event::WindowFocused(false), Event::WindowFocused(true)]),
        |rig| rig.click("Pause"),
        |rig| rig.click("Game"),
    ];
    for interrupt in interruptions {
        let mut rig = started_by_click("{}");
        rig.send([Event::WindowFocused(true)]);
        interrupt(&mut rig);
        rig.click_at(column(&rig, 8));
        assert_eq!((rig.status(), rig.is_menu_open(), pieces(&rig)), (Status::Playing, false, 0));
        rig.wait(A_MOMENT);
        rig.click_at(column(&rig, 8));
        assert_eq!(pieces(&rig), 1);
    }
}

#[test]
fn neither_the_keys_handling_nor_their_finesse_applies() {
    let mut rig = started_by_click(
        r#"{"mode": "practice", "finesse": "take_back", "handling": {"repeat_delay_ms": 0, "repeat_interval_ms": 0}}"#,
    );
    for x in [0, 9, 2] {
        point_at(&mut rig, x);
    }
    let (left, right) = columns(rig.piece());
    assert!(left > 0 && (left..=right).contains(&2));
    rig.click_at(column(&rig, 2));
    assert_eq!((pieces(&rig), rig.app().session().summary().unwrap().finesse), (1, None));
    let rig = rig.relaunch();
    assert_eq!((pieces(&rig), rig.app().session().summary().unwrap().finesse), (1, None));
}

#[test]
fn the_middle_button_lowers_the_piece_for_as_long_as_it_is_held() {
    let mut rig = started_by_click(r#"{"mode": "practice"}"#);
    rig.expect("Click: drop · Wheel: turn · Middle button: down");
    let (pos, button, modifiers) = (column(&rig, 4), PointerButton::Middle, Modifiers::NONE);
    let top = rig.piece().y;
    for pressed in [true, false] {
        rig.send([Event::PointerButton { pos, button, pressed, modifiers }]);
        rig.wait(210);
    }
    assert_eq!((top - rig.piece().y, pieces(&rig)), (5, 0));
}
