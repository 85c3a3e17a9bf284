//! What is painted, as opposed to what is labelled.

use super::*;

#[test]
fn the_stack_the_piece_and_its_ghost_are_painted_where_they_are() {
    let mut rig = Rig::new();
    assert_eq!(rig.canvas().picture(), [""; 0]);
    rig.taps([Key::F2, Key::Space, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft]);
    #[rustfmt::skip]
    assert_eq!(rig.canvas().picture(), [
        ".SS.......",
        "SS........",
        ".::.SS....",
        "::.SS.....",
    ]);
    assert_eq!(rig.canvas().pieces_beside(), "I");
}

#[test]
fn the_ghost_can_be_switched_off() {
    let rig = Rig::started(r#"{"ghost": false}"#);
    assert_eq!(rig.canvas().picture(), ["....SS....", "...SS....."]);
}

#[test]
fn every_mode_paints_the_cells_of_its_game_after_each_change() {
    for mode in modes_at_one_machine() {
        let mut rig = Rig::started(&format!(r#"{{"mode": "{mode}"}}"#));
        rig.wait(3100);
        for key in [Key::Space, Key::ArrowRight, Key::Space, Key::ArrowDown, Key::Space] {
            rig.tap(key);
            let board = rig.game().board();
            let all = (0..board.area().columns()).flat_map(|x| (0..32).map(move |y| (x, y)));
            let filled = all.filter(|&(x, y)| {
                board.cell(x, y).is_some() || rig.piece().cells().contains(&(x, y))
            });
            // In a match, the label goes on with the player's name.
            let label = rig.labels().into_iter().find(|label| label.starts_with("Board")).unwrap();
            let canvas = rig.canvas_of(&label, board.area().columns());
            assert_eq!(canvas.filled_cells(), filled.collect::<Vec<_>>(), "{mode}");
        }
    }
}

#[test]
fn the_held_piece_and_the_preview_are_painted() {
    let mut rig = Rig::started(r#"{"mode": "practice"}"#);
    assert_eq!(rig.canvas().pieces_beside(), "LIJOZ");
    rig.tap(Key::C);
    assert_eq!(rig.canvas().pieces_beside(), "SIJOZT");
}

#[test]
fn only_a_timed_game_hides_its_pieces_while_paused() {
    for (mode, blocks, beside) in [("sprint", 0, ""), ("ultra", 0, ""), ("daily", 8, "IJOZT")] {
        let mut rig = Rig::started(&format!(r#"{{"mode": "{mode}"}}"#));
        rig.wait(3000);
        rig.taps([Key::Space, Key::P]);
        let canvas = rig.canvas();
        assert_eq!(canvas.filled_cells().len(), blocks, "{mode}");
        assert_eq!(canvas.picture().is_empty(), blocks == 0, "{mode}");
        assert_eq!(canvas.pieces_beside(), beside, "{mode}");
        assert!(canvas.has_text("Paused"));
    }
}

#[test]
fn a_hint_is_outlined_where_the_coach_would_put_the_piece() {
    let mut rig = Rig::playing();
    assert_eq!(rig.canvas().hinted_cells(), []);
    rig.tap(Key::H);
    let advised = rig.app().session().coaching().advice().unwrap().placement.piece;
    assert_eq!(rig.canvas().hinted_cells(), advised.sorted_cells());
}

#[test]
fn the_figures_are_painted_as_well_as_spoken() {
    let mut rig = Rig::started(r#"{"area": {"columns": 4}}"#);
    rig.taps([Key::Space; 3]);
    for text in ["SCORE", "100", "ROWS", "1", "1 of 6", "100 / 1,000"] {
        assert!(rig.canvas().has_text(text), "{text}");
    }
}

#[test]
fn a_replay_is_painted_in_front_of_the_players_own_game() {
    let mut rig = Rig::playing();
    rig.taps([Key::Space, Key::ArrowLeft, Key::Space]);
    let own = rig.canvas().picture();
    rig.records("Games");
    rig.taps([Key::Enter, Key::ArrowLeft, Key::Home]);
    assert_eq!(rig.canvas().picture(), ["....SS....", "...SS.....", "....::....", "...::....."]);
    rig.tap(Key::Escape);
    assert_eq!(rig.canvas().picture(), own);
}
