//! Where the time goes, the figures of competitive players, and the one choice that turns those on.

use super::statistics::{SPRINT, dated, launch_on};
use super::*;
use crate::engine::testing::first;
use crate::engine::{Event, Move};
use crate::input::HandlingPreset;
use crate::store::Options;
use crate::store::options::Colours;
use crate::store::record::LoadedRecord;
use crate::store::record::tests::header;

/// The sample's moves, 10 ms apart and after any `pause` for a piece's number, less so many of the last.
fn sprint(day: i64, moves_left: usize, pause: impl Fn(u32, Move) -> u64) -> Vec<u8> {
    let record = LoadedRecord::of(SPRINT.to_vec()).unwrap().record;
    let mut recorder = dated(header(record.header.setup()), day);
    for timed in &record.moves[..record.moves.len() - moves_left] {
        let piece = recorder.state().first().tally().pieces + 1;
        let events =
            recorder.advance_to(recorder.clock() + ms(10 + pause(piece, timed.made.action)));
        assert!(!events.iter().any(|it| matches!(it.event, Event::Locked(_))));
        recorder.play(first(timed.made.action));
    }
    recorder.checkpoint();
    recorder.take_lines()
}

fn stall_at_37(piece: u32, next: Move) -> u64 {
    if (piece, next) == (37, Move::HardDrop) { 3450 } else { 0 }
}

#[test]
fn a_stall_in_a_sprint_is_on_its_result_and_is_the_first_thing_that_its_review_shows() {
    let mut rig = launch_on("{}", [sprint(1, 1, stall_at_37)]);
    rig.tap(Key::P);
    rig.wait(3000);
    rig.tap(Key::Space);
    rig.wait(3000);
    for way in ["Slowest: 3.5 s", "Review"] {
        rig.click(way);
        rig.expect_words("You stalled for 3.5 s on piece 37.");
        rig.expect_words("It took 3.5 s");
        assert!(!rig.mentions("No mistake"));
        rig.tap(Key::Escape);
    }
    let bars = rig.node("The time of each piece").rect();
    rig.click_at(bars.left_bottom() + egui::vec2(0.3, -2.0));
    rig.expect_words("Piece 1 of");
}

#[test]
fn progress_says_what_slows_the_player_most_and_plots_any_figure() {
    let slow_to_hold = |_, next| if next == Move::Hold { 300 } else { 0 };
    let mut rig = launch_on("{}", (1..=3).map(|day| sprint(day, 0, slow_to_hold)));
    rig.records("Progress");
    rig.pick("Totals", "Sprint, 10 × 20");
    let labels = rig.labels();
    let heading = labels.iter().position(|label| label == "What slows you most").unwrap();
    assert!(labels[heading + 1].starts_with("Pieces with a hold: 0.3"), "{labels:?}");
    rig.pick("Pieces a second (PPS)", "Attack a minute (APM)");
    rig.expect_words("Attack a minute (APM), plotted over 3 games");
}

#[test]
fn live_figures_take_the_place_of_the_keys_and_count_every_press_in_practice_too() {
    let mut rig = Rig::started(r#"{"mode": "practice", "live_figures": true}"#);
    rig.wait(1000);
    rig.taps([Key::ArrowLeft, Key::C, Key::C, Key::ArrowDown, Key::Space]);
    for figure in ["PPS: 1.00", "KPP: 5.00", "APM: 0.0", "APP: 0.00", "VS: 0.0", "B2B: 0"] {
        rig.expect(figure);
    }
    assert!(!rig.mentions("Hard drop") && rig.relaunch().shows("KPP: 5.00"));
}

#[test]
fn an_old_record_has_a_dash_for_its_keys() {
    let mut rig = launch_on(r#"{"live_figures": true}"#, [SPRINT.to_vec()]);
    rig.records("Games");
    assert!(rig.mentions(" · KPP — · APM "), "{:?}", rig.labels());
}

#[test]
fn a_replay_shows_a_key_for_as_long_as_it_was_held() {
    let mut rig = Rig::started(r#"{"mode": "marathon", "handling": {"repeat_interval_ms": 0}}"#);
    rig.wait(500);
    rig.hold(Key::ArrowLeft);
    rig.wait(1000);
    rig.release(Key::ArrowLeft);
    rig.wait(500);
    rig.tap(Key::Space);
    rig.menu("GE");
    rig.wait(1000);
    rig.click("Watch replay");
    assert!(!rig.shows("Keys: "));
    rig.tap(Key::K);
    for (wait, keys) in [(400, "Keys: "), (200, "Keys: Left"), (800, "Keys: Left"), (200, "Keys: ")]
    {
        rig.wait(wait);
        rig.expect(keys);
    }
}

#[test]
fn one_choice_sets_the_game_up_for_a_player_of_another_and_takes_that_back() {
    let mut rig = Rig::with_options(r#"{"mode": "sprint"}"#);
    assert!(!rig.mentions("KPP"));
    rig.settings(&["I come from TETR.IO or Jstris", "OK"]);
    let options = rig.saved();
    assert_eq!(
        (options.colours, options.handling),
        (Colours::Familiar, HandlingPreset::Fast.handling())
    );
    rig.tap(Key::F2);
    rig.wait(3100);
    rig.tap(Key::Space);
    assert!(rig.shows("KPP: 1.00") && rig.shows("No fault so far"));
    rig.tap(Key::R);
    assert_eq!(rig.game().tally().pieces, 0);

    rig.settings(&["I come from TETR.IO or Jstris", "OK"]);
    let (now, usual) = (rig.saved(), Options::default());
    assert_eq!(
        (now.keys, now.handling, now.colours, now.finesse),
        (usual.keys, usual.handling, usual.colours, usual.finesse)
    );
}

#[test]
fn restoring_the_defaults_of_its_tab_takes_all_of_that_choice_back() {
    let mut rig = Rig::with_options("{}");
    rig.settings(&["I come from TETR.IO or Jstris", "OK"]);
    rig.settings(&["Restore defaults", "OK"]);
    assert_eq!(rig.saved(), Options::default());
}
