use egui::accesskit::{Live, Role};
use egui::{Color32, Theme};
use egui_kittest::kittest::NodeT;

use super::*;

#[test]
fn scale_theme_and_contrast_show_at_once_and_cancel_takes_them_back() {
    let mut rig = Rig::new();
    let look = |rig: &Rig| {
        let context = &rig.harness.ctx;
        (
            context.zoom_factor(),
            context.theme(),
            context.global_style().visuals.panel_fill == Color32::BLACK,
        )
    };
    let before = look(&rig);
    rig.menu("OT");
    for label in ["Look", "Dark", "Accessibility", "High contrast", "75%"] {
        rig.click(label);
    }
    assert_eq!(look(&rig), (0.75, Theme::Dark, true));
    rig.tap(Key::Escape);
    assert_eq!(look(&rig), before);
}

#[test]
fn state_and_notices_are_spoken_when_they_change() {
    let mut rig = Rig::playing();
    rig.menu("L2");
    rig.tap(Key::P);
    for label in ["Paused", "Your change applies to the next game"] {
        assert_eq!(rig.node(label).accesskit_node().live(), Live::Polite, "{label}");
    }
    rig.expect("Score: 0");
}

#[test]
fn choices_are_radio_buttons_in_a_group_that_has_the_rows_name() {
    let mut rig = Rig::new();
    rig.menu("OT");
    let choice = rig.node("Linear").accesskit_node();
    let group = choice.parent().unwrap();
    assert_eq!((choice.role(), group.role()), (Role::RadioButton, Role::RadioGroup));
    assert_eq!(group.label().as_deref(), Some("Scoring"));
    assert!(rig.is_ticked("Squared") && !rig.is_ticked("Linear"));
}

#[test]
fn in_high_contrast_an_unticked_box_and_an_empty_bar_are_as_empty_as_the_page() {
    for (theme, page) in [("light", Color32::WHITE), ("dark", Color32::BLACK)] {
        let mut rig =
            Rig::with_options(&format!(r#"{{"high_contrast": true, "theme": "{theme}"}}"#));
        assert_eq!(fills_in(&rig, "Progress through the stage: 0 / 1,000"), [page], "{theme}");
        rig.menu("OT");
        rig.click("Accessibility");
        assert_eq!(fills_in(&rig, "Reduced motion"), [page], "{theme}");
    }
}

fn fills_in(rig: &Rig, label: &str) -> Vec<Color32> {
    let widget = rig.node(label).rect();
    let fills = rig.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        egui::Shape::Rect(painted) if widget.expand(1.0).contains_rect(painted.rect) => {
            Some(painted.fill)
        }
        _ => None,
    });
    fills.filter(|&fill| fill != Color32::TRANSPARENT).collect()
}

#[test]
fn an_icon_has_a_tooltip_and_then_comes_to_rest() {
    let mut rig = Rig::new();
    rig.send([egui::Event::PointerMoved(rig.node("Music").rect().center())]);
    rig.wait(2000);
    assert!(rig.canvas().has_text("Music (M)") && rig.timer().is_none());
}
