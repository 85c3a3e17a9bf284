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
    let choice = rig.node("Take back").accesskit_node();
    let group = choice.parent().unwrap();
    assert_eq!((choice.role(), group.role()), (Role::RadioButton, Role::RadioGroup));
    assert_eq!(group.label().as_deref(), Some("Finesse faults"));
    assert!(rig.is_ticked("Off") && !rig.is_ticked("Take back"));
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

#[test]
fn every_dialog_is_named_and_has_the_focus_within_it() {
    for mnemonics in ["GC", "GH", "AC", "OT", "ER", "EP", "EE", "HH", "HA", "GS"] {
        let mut rig = Rig::playing();
        rig.taps([Key::Space, Key::P]);
        rig.menu(mnemonics);
        let focused = rig.harness.root().children_recursive().find(|node| node.is_focused());
        let focused = focused.unwrap_or_else(|| panic!("{mnemonics}")).accesskit_node();
        let mut around = std::iter::successors(Some(focused), |node| node.parent());
        let dialog = around.find(|node| node.role() == Role::Dialog);
        assert!(dialog.and_then(|dialog| dialog.label()).is_some(), "{mnemonics}");
    }
}

#[test]
fn the_first_puzzle_can_be_played_by_ear() {
    let mut rig = Rig::new();
    rig.click("New to this? First steps");
    let heights = "Heights of the columns: 0 0 0 0 1 1 1 1 1 1";
    for label in [heights, "I, in columns 4–7, lands on row 2"] {
        assert_eq!(rig.node(label).accesskit_node().live(), Live::Polite);
    }
    rig.tap(Key::ArrowUp);
    rig.expect("I, turned right, in column 6, lands on row 2");
    rig.taps([Key::Z, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft]);
    rig.expect("I, in columns 1–4, lands on row 1");
    assert!(!Rig::playing().mentions("Heights"));
}
