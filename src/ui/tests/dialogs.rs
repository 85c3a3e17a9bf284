use egui::Event;

use super::*;
use crate::named::Named;
use crate::store::Options;
use crate::store::options::BlockStyle;
use crate::ui::platform::SMALLEST_SIZE;

fn type_text(rig: &mut Rig, text: &str) {
    rig.send([Rig::key(Key::A, true, Modifiers::NONE), Event::Text(text.into())]);
    rig.release(Key::A);
}

#[test]
fn settings_show_at_once_and_only_ok_keeps_them() {
    for (button, kept) in [("Cancel", BlockStyle::Sky), ("OK", BlockStyle::Flat)] {
        let mut rig = Rig::new();
        rig.menu("OT");
        rig.click("Look");
        rig.click("Flat");
        assert_eq!(
            (rig.app().options().block_style, rig.saved().block_style),
            (BlockStyle::Flat, BlockStyle::Sky)
        );
        rig.click(button);
        assert_eq!((rig.app().options().block_style, rig.saved().block_style), (kept, kept));
    }
}

#[test]
fn restore_defaults_restores_one_page_and_the_pages_cover_all_but_the_name_and_the_games() {
    let changed = include_str!("../../../tests/formats/options-1.json");
    let mut rig = Rig::with_options(&changed.replace("\"zh\"", "\"en\""));
    let before = rig.saved();
    rig.menu("OT");
    for label in ["Sound", "Restore defaults", "OK"] {
        rig.click(label);
    }
    let Options { music, music_volume, sound_effects, effects_volume, .. } = Options::default();
    let expected = Options { music, music_volume, sound_effects, effects_volume, ..before.clone() };
    assert!(rig.saved() == expected && expected != before);

    rig.menu("OT");
    for page in ["General", "Look", "Accessibility", "Controls", "Handling", "Gamepad"] {
        rig.click(page);
        rig.click("Restore defaults");
    }
    let Options { player_name, mode, level, area, scoring, .. } = before;
    let expected = Options { player_name, mode, level, area, scoring, ..Options::default() };
    assert_eq!(*rig.app().options(), expected);
}

#[test]
fn settings_open_with_the_focus_on_the_page_and_ctrl_tab_turns_it() {
    let mut rig = Rig::new();
    rig.menu("OT");
    assert!(rig.node("General").is_focused());
    for (modifiers, page) in [
        (Modifiers::CTRL, "Look"),
        (Modifiers::CTRL, "Sound"),
        (Modifiers::CTRL | Modifiers::SHIFT, "Look"),
    ] {
        rig.chord(modifiers, Key::Tab);
        assert!(rig.node(page).is_focused(), "{page}");
    }
    rig.expect("Ghost piece");
    rig.tap(Key::Enter);
    assert!(!rig.is_dialog_open());
}

#[test]
fn settings_work_by_keyboard_alone() {
    let mut rig = Rig::new();
    rig.menu("OT");
    rig.taps([Key::ArrowRight; 2]);
    for label in ["Music", "OK"] {
        rig.tab_to(label);
        rig.tap(Key::Space);
    }
    assert!(!rig.is_dialog_open() && !rig.saved().music);
}

#[test]
fn a_group_of_choices_or_of_keys_is_one_stop_for_tab_in_either_direction() {
    for (page, presses) in [("General", 7), ("Look", 10), ("Controls", 5), ("Accessibility", 6)] {
        let mut rig = Rig::new();
        rig.menu("OT");
        rig.repeat_until(|rig| rig.tap(Key::ArrowRight), page);
        assert_eq!(rig.tab_to("OK"), presses, "{page}");
        let back = rig.repeat_until(|rig| rig.chord(Modifiers::SHIFT, Key::Tab), page);
        assert_eq!(back, presses, "{page}");
    }
}

#[test]
fn the_arrows_reach_every_key_of_the_table_and_tab_leaves_from_any() {
    let mut rig = Rig::new();
    rig.settings(&["Controls"]);
    rig.tab_to("Add to Left");
    rig.repeat_until(|rig| rig.tap(Key::ArrowDown), "Add to Exit");
    rig.tap(Key::ArrowRight);
    assert_eq!(rig.focused(), Some(format!("Remove {CTRL}+Q from Exit")));
    assert_eq!(rig.tab_to("OK"), 1);
}

#[test]
fn accessibility_has_the_colours_and_the_symbols() {
    let mut rig = Rig::with_options(r#"{"block_style": "flat"}"#);
    let symbols = "A symbol on each kind of piece";
    rig.settings(&["Accessibility", "Colour-blind", symbols]);
    assert_eq!(rig.app().options().block_style, BlockStyle::Symbols);
    rig.click(symbols);
    rig.click("OK");
    let saved = rig.saved();
    assert_eq!((saved.block_style, saved.colours.name()), (BlockStyle::Flat, "colour_blind"));
}

#[test]
fn a_custom_area_is_checked_and_its_fields_take_all_keys() {
    let mut rig = Rig::playing();
    let piece = rig.piece();
    rig.menu("AC");
    type_text(&mut rig, "101");
    rig.tap(Key::Enter);
    rig.expect("Enter a number from 4 to 100");
    type_text(&mut rig, "１２");
    rig.tap(Key::Tab);
    type_text(&mut rig, "9");
    rig.tap(Key::Enter);
    assert_eq!(rig.saved().area.to_string(), "12 × 9");
    assert_eq!((rig.status(), rig.piece()), (Status::Paused, piece));
}

#[test]
fn help_shows_the_players_own_keys() {
    let mut rig = Rig::with_options(r#"{"keys": {"hard_drop": ["K", "End"]}}"#);
    rig.menu("HH");
    rig.expect("Drop: K, End");
}

#[test]
fn every_dialog_fits_the_smallest_window() {
    for (mnemonics, button) in [
        ("OT", "Restore defaults"),
        ("AC", "Cancel"),
        ("HH", "Close"),
        ("HA", "Close"),
        ("GC", "Close"),
        ("GH", "Close"),
    ] {
        let mut rig = Rig::new();
        rig.resize(SMALLEST_SIZE);
        rig.menu(mnemonics);
        assert!(
            rig.harness.ctx.content_rect().contains_rect(rig.node(button).rect()),
            "{mnemonics}"
        );
    }
}

#[test]
fn a_bad_option_is_told_until_it_is_dismissed() {
    let mut rig = Rig::with_options(r#"{"level": 9, "grid": false}"#);
    rig.expect_words("“level” is 9, but must be a whole number from 1 to 6");
    assert!(!rig.app().options().grid);
    rig.click("Dismiss");
    assert!(!rig.mentions("level"));
}

#[test]
fn an_open_drop_down_list_paints_no_frames() {
    let mut rig = Rig::new();
    rig.menu("GH");
    rig.click("Classic, Beginner, 10 × 20");
    assert!(egui::Popup::is_any_open(&rig.harness.ctx) && rig.timer().is_none());
}

#[test]
fn about_names_the_project_its_version_and_its_licences() {
    let mut rig = Rig::new();
    rig.send_platform(crate::ui::platform::PlatformEvent::DrawnBy(
        crate::store::options::Renderer::Software,
    ));
    rig.menu("HA");
    rig.expect("Drawing: Software");
    rig.expect(&format!("Data folder: {}", rig.folder().display()));
    rig.expect(concat!("skyblue-blocks, version ", env!("CARGO_PKG_VERSION")));
    rig.expect_words("MIT or Apache 2.0");
    rig.expect_words("SIL Open Font License 1.1");
}

#[test]
fn a_dialog_is_centred_again_after_a_resize() {
    let mut rig = Rig::new();
    rig.menu("OT");
    rig.wait(1000);
    for size in [SMALLEST_SIZE, SMALLEST_SIZE * 1.1, SMALLEST_SIZE] {
        rig.resize(size);
        let dialog = rig
            .harness
            .ctx
            .memory(|memory| memory.area_rect(memory.top_modal_layer()?.id))
            .unwrap();
        assert!(dialog.center().distance((size / 2.0).to_pos2()) < 1.0, "{dialog:?} in {size}");
    }
}

#[test]
fn the_high_scores_have_room_for_a_long_name() {
    let mut rig =
        Rig::with_options(r#"{"mode": "marathon", "player_name": "Wilhelmina of the Hills"}"#)
            .relaunch();
    rig.tap(Key::F2);
    rig.top_out();
    rig.wait(1000);
    rig.menu("GH");
    let canvas = rig.canvas();
    assert!(canvas.has_text("Player"));
    assert_eq!(canvas.cut_texts(), [""; 0]);
}
