use super::*;
use crate::ui::platform::SMALLEST_SIZE;

fn coached(mode: &str, language: &str) -> Rig {
    let options = format!(r#"{{"mode": "{mode}", "language": "{language}", "always_hint": true}}"#);
    let mut rig = Rig::started(&options);
    if rig.app().session().countdown().is_some() {
        rig.wait(3000);
    }
    rig
}

#[test]
fn later_pieces_are_numbered_where_they_lie_and_are_neither_ghost_nor_stack() {
    let rig = coached("practice", "en");
    let (advice, canvas) = (rig.app().session().coaching().advice().unwrap(), rig.canvas());
    assert!(advice.later.len() >= 2);
    for (number, sketch) in (2..).zip(&advice.later) {
        let cell = canvas.cell_of(&number.to_string()).unwrap();
        assert!(sketch.cells.contains(&cell), "{number} at {cell:?}");
    }
    assert_eq!(canvas.filled_cells().len(), 4);
    assert_eq!(canvas.picture().concat().matches(':').count(), 4);
}

#[test]
fn the_floor_has_every_column_or_on_a_wide_board_those_that_the_reason_names() {
    let rig = coached("classic", "en");
    assert!((5..=10).all(|column| rig.canvas().has_text(&column.to_string())));
    let rig = Rig::started(r#"{"area": {"columns": 100, "rows": 30}, "always_hint": true}"#);
    let named = rig.app().session().coaching().advice().unwrap().reason.place.0 + 1;
    let numbered = (11..=100).filter(|column| rig.canvas().has_text(&column.to_string())).count();
    assert!(rig.canvas().has_text(&named.to_string()) && (4..20).contains(&numbered), "{numbered}");
    assert!(!Rig::playing().canvas().has_text("7"));
}

#[test]
fn a_key_that_stays_down_says_so() {
    let mut rig = coached("practice", "en");
    let is_held = |rig: &Rig| {
        rig.app().session().coaching().advice().unwrap().keys.iter().any(|it| it.is_held)
    };
    for _ in 0..8 {
        if !is_held(&rig) {
            rig.tap(Key::Space);
        }
    }
    assert!(rig.mentions("to the wall") || rig.mentions("kept down"), "{:?}", rig.labels());
}

#[test]
fn all_that_the_coach_says_fits_the_smallest_window() {
    for language in ["en", "zh", "zh_hant"] {
        for mode in ["classic", "retro", "marathon", "versus"] {
            let mut rig = coached(mode, language);
            rig.resize(SMALLEST_SIZE);
            for _ in 0..4 {
                let (text, advice) =
                    (rig.app().text(), rig.app().session().coaching().advice().unwrap());
                let sentences = [
                    advice.reason.hold.map(|hold| text.hold_reason(hold)),
                    Some(text.reason(advice.reason)),
                    (advice.near_ties > 0).then(|| text.near_ties(advice.near_ties)),
                ];
                // The status bar has the rest.
                let room =
                    egui::Rect::ZERO.with_max_x(SMALLEST_SIZE.x).with_max_y(SMALLEST_SIZE.y - 22.0);
                for sentence in sentences.into_iter().flatten() {
                    assert!(room.contains_rect(rig.node(&sentence).rect()), "{mode}: {sentence}");
                }
                rig.tap(Key::Space);
            }
        }
    }
}
