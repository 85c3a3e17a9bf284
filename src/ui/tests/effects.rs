//! Effects, signs and the sky, as they are painted during play.

use egui::Color32;

use super::*;

const NARROW: &str = r#"{"area": {"columns": 4}, "ghost": false}"#;

/// Two S and an I are dropped on four columns, and the I has just cleared the fifth row.
fn after_a_clear(options: &str) -> Rig {
    let mut rig = Rig::started(options);
    rig.taps([Key::Space; 3]);
    rig
}

fn picture(rig: &Rig) -> Vec<String> {
    rig.canvas_of("Board", 4).picture()
}

fn sky_colors(rig: &Rig) -> usize {
    let left = rig.node("Board").rect().left();
    rig.canvas().mesh_colors(|point| point.x < left - 20.0).len()
}

#[test]
fn a_cleared_row_is_seen_where_it_was_in_its_own_colours_and_then_goes() {
    let mut rig = after_a_clear(NARROW);
    assert_eq!(picture(&rig), [".SS.", "SS..", "IIII", ".SS.", "SS..", ".SS.", "SS.."]);
    assert!(rig.canvas_of("Board", 4).filled_cells().contains(&(3, 4)));
    rig.wait(400);
    assert_eq!(picture(&rig), [".SS.", "SS..", ".SS.", "SS..", ".SS.", "SS.."]);
}

#[test]
fn points_rise_from_the_cleared_row_behind_the_falling_piece() {
    let mut rig = after_a_clear(NARROW);
    assert_eq!(rig.canvas_of("Board", 4).row_of("+100"), Some(4));
    assert!(rig.canvas().has_blocks_in_front_of("+100"));
    rig.wait(600);
    assert!(rig.canvas_of("Board", 4).row_of("+100") > Some(4));
    rig.wait(300);
    assert!(!rig.canvas().has_text("+100"));
}

#[test]
fn reduced_motion_shows_the_points_standing_still_and_off_shows_nothing() {
    let mut still = after_a_clear(r#"{"area": {"columns": 4}, "reduced_motion": true}"#);
    assert!(!picture(&still).contains(&"IIII".to_owned()) && still.timer() > Some(ms(500)));
    still.wait(600);
    assert_eq!(still.canvas_of("Board", 4).row_of("+100"), Some(4));

    let off = after_a_clear(r#"{"area": {"columns": 4}, "effects": "off"}"#);
    assert!(!off.canvas().has_text("+100") && off.timer() > Some(ms(1000)));
}

#[test]
fn a_high_stack_is_warned_of_and_the_piece_that_did_not_fit_is_drawn() {
    let mut rig = Rig::playing();
    rig.taps([Key::Space; 4]);
    assert!(!rig.shows("Danger") && !rig.canvas().has_text("!"));
    while !rig.shows("Danger") {
        rig.tap(Key::Space);
    }
    assert!(rig.status() == Status::Playing && rig.canvas().has_text("!"));

    rig.top_out();
    rig.wait(3000);
    let board = rig.game().board();
    let all = (0..10).flat_map(|x| (0..20).map(move |y| (x, y)));
    let mut expected: Vec<_> = all.filter(|&(x, y)| board.cell(x, y).is_some()).collect();
    expected.extend(rig.game().misfit().unwrap().cells());
    expected.sort();
    assert_eq!(rig.canvas().filled_cells(), expected);
    assert!(!rig.shows("Danger") && rig.timer().is_none());
}

#[test]
fn ultra_counts_its_last_ten_seconds_on_the_board() {
    let mut rig = Rig::started(r#"{"mode": "ultra"}"#);
    rig.wait(3000 + 109_500);
    assert!(!rig.canvas().has_text("11") && !rig.canvas().has_text("10"));
    rig.wait(1000);
    assert!(rig.canvas().has_text("10"));
    rig.wait(1000);
    assert!(rig.canvas().has_text("9") && rig.shows("Time left 0:08.5"));
}

#[test]
fn passing_the_best_is_cheered_once_and_stays_in_the_panel() {
    let is_on_board = |rig: &Rig| rig.canvas().row_of("New best!").is_some();
    // Each drop earns from 28 to 40 points, whatever the pieces.
    let mut rig = Rig::with_options(r#"{"mode": "marathon"}"#).relaunch();
    rig.taps([Key::F2, Key::Space, Key::Space]);
    rig.menu("GE");
    rig.wait(1000);
    rig.taps([Key::F2, Key::Space]);
    assert!(!rig.shows("New best!"));
    rig.taps([Key::Space; 2]);
    assert!(is_on_board(&rig));
    rig.wait(2000);
    rig.tap(Key::Space);
    assert!(!is_on_board(&rig) && rig.shows("New best!"));
}

#[test]
fn retro_and_high_contrast_have_no_sky_and_retro_has_a_white_grid() {
    assert!(sky_colors(&Rig::new()) > 8);
    assert_eq!(sky_colors(&Rig::with_options(r#"{"high_contrast": true}"#)), 0);
    let retro = Rig::with_options(r#"{"mode": "retro"}"#);
    assert_eq!(sky_colors(&retro), 0);
    let board = retro.node("Board").rect();
    assert_eq!(
        retro.canvas().mesh_colors(|point| board.contains(point)),
        [Color32::BLACK, Color32::WHITE].into()
    );
}

#[test]
fn a_piece_pales_as_its_lock_delay_runs_out() {
    let paleness = |rig: &Rig| {
        let board = rig.node("Board").rect();
        let colors = rig.canvas().mesh_colors(|point| board.contains(point));
        colors
            .into_iter()
            .filter(|color| color.to_array() == [color.a(); 4])
            .map(|color| color.a())
            .max()
    };
    let mut rig = Rig::started(r#"{"mode": "marathon"}"#);
    while rig.game().lock_progress().is_none() {
        assert_eq!(paleness(&rig), None);
        rig.wait(50);
    }
    let at_first = paleness(&rig).unwrap();
    rig.wait(300);
    assert!(paleness(&rig).unwrap() > at_first + 60);
}
