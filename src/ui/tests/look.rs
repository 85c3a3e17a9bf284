use egui::accesskit::Role;
use egui::{Event, Shape};
use egui_kittest::kittest::{NodeT, Queryable};

use super::*;
use crate::app::Command;
use crate::engine::Kind;
use crate::store::Options;
use crate::store::Rgb;
use crate::store::options::Language;
use crate::store::options::{BlockStyle, Colours};

fn on_look_page(options: &str) -> Rig {
    let mut rig = Rig::with_options(options);
    rig.menu("OT");
    rig.click("Look");
    rig
}

/// The tiles that the preview is painted with.
fn preview_texture(rig: &Rig) -> Option<egui::TextureId> {
    let preview = rig.node("Preview of the blocks").rect();
    rig.harness.output().shapes.iter().rev().find_map(|clipped| match &clipped.shape {
        Shape::Mesh(mesh) if preview.contains_rect(mesh.calc_bounds()) => Some(mesh.texture_id),
        _ => None,
    })
}

#[test]
fn a_custom_colour_is_typed_with_the_keyboard_alone_and_the_preview_follows() {
    let mut rig = on_look_page("{}");
    rig.tab_to("Sky");
    rig.taps([Key::Tab, Key::ArrowLeft]);
    rig.tab_to("I");
    rig.repeat_until(|rig| rig.tap(Key::ArrowRight), "T");
    let before = preview_texture(&rig);
    rig.tab_to("Colour code");
    rig.tap(Key::End);
    assert!(!rig.mentions("Type a code"));
    rig.taps([Key::Backspace; 7]);
    rig.expect("Type a code such as #55c2ff");
    rig.send([Rig::key(Key::A, true, Modifiers::NONE), Event::Text("#000010".into())]);
    rig.release(Key::A);
    assert_ne!(preview_texture(&rig), before);
    rig.expect("Lightened, to show on black");
    rig.click("OK");
    let mut expected = Options { colours: Colours::Custom, ..Options::default() };
    expected.custom_colours.set(Kind::T, Rgb([0, 0, 16]));
    assert_eq!(rig.saved(), expected);
}

#[test]
fn a_slider_changes_one_piece_and_restore_defaults_takes_it_back() {
    let mut rig = on_look_page(r#"{"colours": "custom"}"#);
    let default = Options::default().custom_colours;
    rig.click("S");
    assert_eq!(rig.app().options().custom_colours, default);
    let hue = rig.harness.query_all_by_role(Role::Slider).next().unwrap();
    assert_eq!(hue.accesskit_node().label().as_deref(), Some("Hue"));
    rig.click_at(hue.rect().center());
    let changed = &rig.app().options().custom_colours;
    assert_ne!(changed.get(Kind::S), default.get(Kind::S));
    assert_eq!(changed.get(Kind::I), default.get(Kind::I));
    rig.click("Restore defaults");
    let language = rig.app().options().language;
    assert_eq!(*rig.app().options(), Options { language, ..Options::default() });
}

#[test]
fn choosing_colours_in_settings_leaves_a_style_of_one_colour() {
    let mut rig = on_look_page(r#"{"block_style": "mono", "colours": "familiar"}"#);
    assert!(!rig.is_ticked("Familiar"));
    rig.click("Familiar");
    assert!(rig.is_ticked("Familiar"));
    assert_eq!(rig.app().options().block_style, BlockStyle::Flat);
}

#[test]
fn the_look_page_holds_and_restores_theme_effects_and_key_legend() {
    let mut rig = on_look_page("{}");
    for label in ["Dark", "Subtle", "Key legend", "Accessibility", "Restore defaults", "Look"] {
        rig.click(label);
    }
    assert_eq!(["Dark", "Subtle", "Key legend"].map(|it| rig.is_ticked(it)), [true, true, false]);
    rig.click("Restore defaults");
    let language = rig.app().options().language;
    assert_eq!(*rig.app().options(), Options { language, ..Options::default() });
}

#[test]
fn choosing_colours_in_the_menu_leaves_a_style_of_one_colour() {
    let mut rig = Rig::with_options(r#"{"block_style": "deep_blue"}"#);
    rig.menu("SC");
    assert!(rig.canvas().has_text("Your own, from Settings > Look"));
    rig.click("Familiar");
    assert_eq!(
        (rig.saved().block_style, rig.saved().colours),
        (BlockStyle::Sky, Colours::Familiar)
    );
}

#[test]
fn the_taiwanese_face_comes_first_only_while_its_language_is_on() {
    let first_face = |rig: &Rig| {
        let family = egui::FontFamily::Proportional;
        rig.harness.ctx.fonts(|fonts| fonts.definitions().families[&family][0].clone())
    };
    let mut rig = Rig::new();
    rig.run(Command::Language(Language::ZhHant));
    assert_eq!((rig.title.as_str(), first_face(&rig).as_str()), ("天藍方塊", "regular tc"));
    rig.run(Command::Language(Language::Zh));
    assert_eq!((rig.title.as_str(), first_face(&rig).as_str()), ("天蓝方块", "regular"));
}

#[test]
fn custom_colours_that_have_never_been_changed_open_their_editor() {
    for (options, opens) in [("{}", true), (r##"{"custom_colours": {"T": "#f00"}}"##, false)] {
        let mut rig = Rig::with_options(options);
        for label in ["Style", "Colours", "Custom"] {
            rig.click(label);
        }
        assert_eq!((rig.shows("Hue"), rig.saved().colours), (opens, Colours::Custom));
    }
}

#[test]
fn at_a_fractional_scale_the_wells_lie_on_whole_pixels_as_their_frames_do() {
    let mut rig = Rig::started(r#"{"mode": "marathon", "interface_scale": 150}"#);
    for width in [961.0, 1002.0, 1103.0] {
        rig.resize(egui::vec2(width, 777.0));
        let is_between_pixels =
            |point: egui::Pos2| (1.5 * point).distance((1.5 * point).round()) > 0.01;
        assert!(
            !rig.canvas().mesh_colors(is_between_pixels).contains(&egui::Color32::BLACK),
            "{width}"
        );
    }
}
