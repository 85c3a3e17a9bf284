use egui::{ViewportCommand, ViewportId, vec2};
use egui_kittest::kittest::NodeT;

use super::*;
use crate::audio::Cue;
use crate::named::Named;
use crate::store::options::Language;
use crate::store::{Folders, WindowPlace};
use crate::text::messages;
use crate::ui::platform::{FileRequest, PlatformEvent};
use crate::ui::widgets::fonts;

#[test]
fn only_a_running_game_sets_the_timer() {
    let mut rig = Rig::new();
    assert_eq!((rig.timer(), rig.title.as_str()), (None, "Skyblue"));
    rig.expect("Press F2 to start");
    rig.tap(Key::F2);
    assert_eq!(rig.timer(), Some(ms(1300)));
    rig.tap(Key::P);
    assert_eq!((rig.timer(), rig.title.as_str()), (None, "Skyblue — Paused"));
    rig.click_at(rig.node("Board").rect().center_bottom() - vec2(0.0, 20.0));
    rig.top_out();
    rig.wait(3000);
    assert_eq!((rig.timer(), rig.title.as_str()), (None, "Skyblue — Game over"));
    rig.expect("Game over");
    rig.click("Play again");
    assert_eq!(rig.status(), Status::Playing);
}

#[test]
fn being_minimised_covered_or_asleep_pauses_and_stops_the_music() {
    let ways: [fn(&mut Rig); 3] = [
        |rig| {
            rig.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().minimized =
                Some(true)
        },
        |rig| {
            rig.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().occluded =
                Some(true)
        },
        |rig| rig.send_platform(PlatformEvent::Slept),
    ];
    for interrupt in ways {
        let mut rig = Rig::playing();
        interrupt(&mut rig);
        rig.send([]);
        assert_eq!((rig.status(), rig.timer()), (Status::Paused, None));
        assert_eq!(rig.cues.try_iter().last(), Some(Cue::Hush));
    }
}

#[test]
fn a_title_bar_with_no_chinese_gets_the_english_title_and_screen_readers_the_chinese() {
    let mut rig = Rig::with_options(r#"{"language": "zh"}"#);
    assert_eq!(rig.title, "天蓝方块");
    rig.send_platform(PlatformEvent::LatinTitleOnly);
    assert_eq!(rig.title, "Skyblue");
    assert_eq!(rig.harness.root().accesskit_node().label().as_deref(), Some("天蓝方块"));
}

#[test]
fn the_panel_follows_the_game() {
    let mut rig = Rig::with_options(r#"{"area": {"columns": 4, "rows": 20}, "level": 2}"#);
    for key in [Key::F2, Key::Space, Key::Space, Key::Space] {
        rig.tap(key);
    }
    for shown in [
        "Next: O",
        "Score: 100",
        "Rows: 1",
        "Stage: 2 of 6",
        "Progress through the stage: 100 / 2,000",
        "Casual",
    ] {
        rig.expect(shown);
    }
}

#[test]
fn music_follows_the_game_and_the_switch() {
    let heard = |rig: &Rig| {
        let mixes = rig
            .cues
            .try_iter()
            .filter_map(|cue| if let Cue::Mix(mix) = cue { Some(mix) } else { None });
        mixes.last().map(|mix| mix.playing && mix.music > 0)
    };
    let mut rig = Rig::new();
    assert_eq!(heard(&rig), Some(false));
    for (key, expected) in [(Key::F2, true), (Key::M, false), (Key::M, true), (Key::P, false)] {
        rig.tap(key);
        assert_eq!(heard(&rig), Some(expected), "{key:?}");
    }
    rig.tap(Key::M);
    rig.tap(Key::M);
    assert_eq!(rig.cues.try_iter().last(), Some(Cue::SampleMusic));
}

#[test]
fn the_size_is_saved_once_it_settles_and_does_not_creep() {
    let mut rig = Rig::new();
    let saved = |rig: &Rig| {
        WindowPlace::load(&Folders::within(rig.folder())).map(|size| (size.width, size.height))
    };
    rig.resize(vec2(701.0, 555.0));
    rig.wait(400);
    assert_eq!((saved(&rig), rig.timer()), (Some((701, 555)), None));
    rig.resize(vec2(701.67, 555.67));
    rig.wait(400);
    assert_eq!(saved(&rig), Some((701, 555)));
}

#[test]
fn cells_are_square_and_on_whole_pixels() {
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let mut rig = Rig::new();
        rig.harness.set_pixels_per_point(scale);
        rig.resize(vec2(777.0, 613.0));
        let field = rig.node("Board").rect() * scale;
        for pixels in [field.left(), field.top(), field.width() / 10.0] {
            assert!((pixels - pixels.round()).abs() < 0.01, "{field:?} at {scale}");
        }
        assert!((field.height() - 2.0 * field.width()).abs() < 0.01);
    }
}

#[test]
fn the_bundled_fonts_have_every_character_of_every_message() {
    let messages: String = Language::ALL.iter().map(|&language| messages(language)).collect();
    let context = egui::Context::default();
    context.set_fonts(fonts::bundled());
    let mut output = context.run_ui(egui::RawInput::default(), |ui| {
        for font in [egui::FontId::proportional(14.0), fonts::bold(14.0)] {
            let has = |c| ui.fonts_mut(|fonts| fonts.has_glyph(&font, c));
            assert!(!has('龘'));
            assert_eq!(
                messages.chars().find(|&c| c != '\n' && !has(c)),
                None,
                "run scripts/assets"
            );
        }
    });
    output.textures_delta.clear();
}

#[test]
fn the_toolbars_buttons_keep_their_places_in_every_language() {
    for (language, end) in [("en", "End"), ("zh", "结束"), ("zh_hant", "結束")] {
        let mut rig = Rig::started(&format!(r#"{{"language": "{language}"}}"#));
        let playing = rig.node(end).rect();
        rig.tap(Key::P);
        assert_eq!(rig.node(end).rect(), playing);
    }
}

#[test]
fn a_pointer_resting_on_the_toolbar_does_not_hide_a_notice() {
    let mut rig = Rig::new();
    rig.send([egui::Event::PointerMoved(rig.node("Start").rect().center())]);
    rig.expect("Start a new game");
    rig.send_platform(PlatformEvent::NoSound);
    assert!(rig.mentions("No sound device") && !rig.mentions("Start a new game"));
}

#[test]
fn the_status_bar_has_the_level_being_played_and_the_areas_name() {
    let mut rig = Rig::new();
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/records-1/classic.jsonl");
    rig.send_platform(PlatformEvent::FileChosen(FileRequest::OpenReplay, record.into()));
    rig.expect("Beginner");
    rig.tap(Key::End);
    for shown in ["Stage: 2 of 6", "Casual", "Standard 10 × 20"] {
        rig.expect(shown);
    }
}

#[test]
fn retro_paints_no_ghost_piece() {
    let ghost_cells = |mode: &str| {
        let mut rig = Rig::with_options(&format!(r#"{{"mode": "{mode}", "ghost": true}}"#));
        rig.tap(Key::F2);
        rig.canvas().ghost_cells().len()
    };
    assert_eq!(["classic", "retro"].map(ghost_cells), [4, 0]);
}

#[test]
fn a_short_legend_keeps_the_keys_that_matter_most() {
    for mode in ["classic", "marathon"] {
        let mut rig = Rig::started(&format!(r#"{{"mode": "{mode}"}}"#));
        // What a screen of 1366 × 768 leaves at 200%.
        rig.resize(egui::vec2(480.0, 330.0));
        assert!(rig.mentions("Drop: ") && rig.mentions("Pause: ") && !rig.mentions("Turn left: "));
    }
}

#[test]
fn a_scaled_window_is_fitted_before_it_opens_in_full_screen() {
    let rig = Rig::with_options(r#"{"full_screen": true, "interface_scale": 125}"#);
    let last = |is_it: fn(&ViewportCommand) -> bool| rig.commands.iter().rposition(is_it).unwrap();
    let fitted = last(|command| matches!(command, ViewportCommand::MinInnerSize(_)));
    assert!(fitted < last(|command| *command == ViewportCommand::Fullscreen(true)));
}
