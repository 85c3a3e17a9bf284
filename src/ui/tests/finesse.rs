use egui::Shape;
use egui::epaint::ClippedShape;

use super::*;
use crate::engine::Mode;
use crate::named::Named;
use crate::store::options::FinesseHelp;
use crate::ui::board::RULER_HEIGHT;
use crate::ui::platform::SMALLEST_SIZE;
use crate::ui::widgets::fonts;

const WASTE: [Key; 3] = [Key::ArrowLeft, Key::ArrowRight, Key::Space];
const TAPS_TO_THE_WALL: [Key; 4] = [Key::A, Key::A, Key::A, Key::Space];

fn piece_letter(rig: &Rig) -> &'static str {
    rig.piece().kind().name()
}

/// The second piece is a fault, and so are the five from the fourth.
fn reviewed(finesse: &str) -> Rig {
    let keys = r#""mode": "classic", "keys": {"left": ["A"]}"#;
    let mut rig = Rig::started(&format!(r#"{{{keys}, "finesse": "{finesse}"}}"#));
    rig.tap(Key::Space);
    rig.taps(TAPS_TO_THE_WALL);
    rig.tap(Key::Space);
    for _ in 0..5 {
        rig.taps([Key::A, Key::D, Key::Space]);
    }
    rig.top_out();
    rig.click("Review");
    rig.click("Whole game");
    rig
}

#[test]
fn by_default_a_fault_is_not_shown() {
    let mut rig = Rig::playing();
    rig.taps(WASTE);
    assert!(!rig.mentions("Shorter") && !rig.mentions("Finesse"));
}

#[test]
fn a_fault_shows_beside_the_board_and_nothing_moves_for_it() {
    for mode in ["classic", "marathon"] {
        let mut rig = Rig::started(&format!(r#"{{"mode": "{mode}", "finesse": "show"}}"#));
        rig.expect("No fault so far");
        let below = rig.node("Drop: Space").rect();
        let words = format!("{}: 2 presses, not 0", piece_letter(&rig));
        rig.taps(WASTE);
        rig.tap(Key::Space);
        for label in [&words, "Shorter: Space"] {
            assert!(!rig.node(label).rect().intersects(rig.node("Board").rect()));
        }
        assert_eq!((rig.node("Drop: Space").rect(), rig.game().tally().pieces), (below, 2));
    }
}

#[test]
fn in_a_low_panel_a_hint_has_the_room() {
    let mut rig = Rig::started(r#"{"finesse": "show", "always_hint": true}"#);
    rig.expect("No fault so far");
    rig.resize(SMALLEST_SIZE);
    assert!(rig.mentions("Coach: ") && !rig.mentions("No fault so far"));
}

#[test]
fn each_of_two_players_sees_their_own_keys_at_any_size() {
    let mut rig = Rig::started(r#"{"mode": "two_players", "finesse": "show"}"#);
    rig.wait(3000);
    rig.taps([Key::A, Key::A, Key::D, Key::Space]);
    rig.taps([Key::ArrowRight, Key::ArrowRight, Key::ArrowLeft, Key::Enter]);
    for size in [SMALLEST_SIZE, egui::vec2(1400.0, 700.0)] {
        rig.resize(size);
        let [left, right] = ["Shorter: A", "Shorter: →"].map(|label| rig.node(label).rect());
        assert!(left.right() < size.x / 2.0 && right.left() > size.x / 2.0);
        assert!(rig.harness.ctx.content_rect().contains_rect(left.union(right)));
    }
}

#[test]
fn settings_turn_on_taking_back() {
    let mut rig = Rig::with_options(r#"{"mode": "practice"}"#);
    rig.resize(egui::vec2(800.0, 900.0));
    rig.menu("OT");
    rig.click("Take back");
    rig.click("OK");
    assert_eq!(rig.saved().finesse, FinesseHelp::TakeBack);
    rig.tap(Key::F2);
    let piece = rig.piece();
    rig.taps(WASTE);
    assert!(rig.mentions("Taken back") && rig.piece() == piece);
    rig.tap(Key::Space);
    assert!(!rig.mentions("Taken back") && rig.game().tally().pieces == 1);
}

#[test]
fn the_review_has_the_faults_with_the_players_own_keys_only_if_finesse_is_on() {
    let mut rig = reviewed("off");
    rig.taps([Key::Home, Key::ArrowRight]);
    assert!(!rig.mentions("inesse faults") && !rig.mentions("Shorter"));

    let mut rig = reviewed("show");
    rig.expect_words("6 finesse faults");
    rig.taps([Key::Home, Key::ArrowRight]);
    rig.expect("The S took 3 presses, where 1 would do");
    rig.expect("Shorter: A to the wall");
    rig.taps([Key::ArrowRight, Key::ArrowRight]);
    rig.expect("Shorter: Space");
}

#[test]
fn the_ruler_under_a_placement_marks_its_own_columns() {
    let mut rig = reviewed("off");
    rig.taps([Key::Home, Key::ArrowRight]);
    let picture = rig.node("Yours").rect();
    let ruler = picture.with_min_y(picture.bottom()).with_max_y(picture.bottom() + RULER_HEIGHT);
    let bold_number = |clipped: &ClippedShape| match &clipped.shape {
        Shape::Text(text) if ruler.contains(text.visual_bounding_rect().center()) => {
            let family = &text.galley.job.sections[0].format.font_id.family;
            (*family == fonts::bold(1.0).family).then(|| text.galley.text().to_owned())
        }
        _ => None,
    };
    let marked: Vec<_> = rig.harness.output().shapes.iter().filter_map(bold_number).collect();
    assert_eq!(marked[..2], ["1", "3"]);
}

#[test]
fn any_piece_of_a_review_can_be_played_from_by_keyboard() {
    let mut rig = reviewed("off");
    rig.taps([Key::Home, Key::ArrowRight, Key::ArrowRight]);
    for _ in 0..40 {
        if !rig.node("Play from here").is_focused() {
            rig.tap(Key::Tab);
        }
    }
    rig.tap(Key::Enter);
    assert!(!rig.is_dialog_open());
    assert_eq!((rig.app().setup().mode, piece_letter(&rig)), (Mode::Classic, "I"));
    assert_eq!(rig.game().tally().pieces, 2);
}
