use egui::accesskit::Live;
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
    for label in ["Accessibility", "Dark", "High contrast", "75%"] {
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
