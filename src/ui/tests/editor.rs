use std::fs;

use egui::{Event, PointerButton, Pos2, ViewportCommand, vec2};

use super::*;
use crate::engine::{Goal, Kind};
use crate::text::{msg, tr};
use crate::ui::platform::{FileRequest, PlatformEvent, SMALLEST_SIZE};
use egui_kittest::kittest::Queryable;

const BOARD: &str = "Board to paint";
const DRAWING: &str = "queue: TLS\nhold: J\nLL........\nX...XXXXXX\nXX.XXXXXXX\n";
/// Three pages of `#Q=[S](T)IOL`.
const QUIZ: &str = "v115@HhB8HeA8CeH8AeG8JeFKYYAFLDmClcJSAVjrSAVG88?AYe88A5tKWCvhB3rBAAA";

fn editing() -> Rig {
    let mut rig = Rig::new();
    rig.menu("EE");
    rig
}

fn pasted(text: &str) -> Rig {
    let mut rig = editing();
    rig.send([Event::Paste(text.into())]);
    rig
}

/// What Ctrl+C gives, as a drawing.
fn copied(rig: &mut Rig) -> String {
    rig.chord(Modifiers::COMMAND, Key::C);
    let pages = crate::store::source::parse(&std::mem::take(&mut rig.clipboard));
    pages.map(|pages| pages.get(1).unwrap().drawing.to_string()).unwrap_or_default()
}

fn middle_of(rig: &Rig, (x, y): (i32, i32)) -> Pos2 {
    let board = rig.node(BOARD).rect();
    board.left_bottom() + vec2(x as f32 + 0.5, -y as f32 - 0.5) * board.width() / 10.0
}

fn drag(rig: &mut Rig, button: PointerButton, from: (i32, i32), to: (i32, i32)) {
    let [from, to] = [from, to].map(|cell| middle_of(rig, cell));
    let press =
        |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    for event in
        [Event::PointerMoved(from), press(from, true), Event::PointerMoved(to), press(to, false)]
    {
        rig.send([event]);
    }
}

fn type_in(rig: &mut Rig, field: &str, text: &str) {
    rig.click(field);
    rig.send([Event::Text(text.into())]);
}

fn choose_file(rig: &mut Rig, request: FileRequest, text: &str) {
    let path = rig.folder().join("position.txt");
    fs::write(&path, text).unwrap();
    rig.send_platform(PlatformEvent::FileChosen(request, path));
}

#[test]
fn a_drag_paints_every_cell_on_its_way_and_is_undone_as_one() {
    let mut rig = editing();
    drag(&mut rig, PointerButton::Primary, (0, 0), (12, 0));
    rig.click("T");
    drag(&mut rig, PointerButton::Primary, (2, 1), (4, 1));
    drag(&mut rig, PointerButton::Secondary, (3, 1), (3, 0));
    assert_eq!(copied(&mut rig), "..T.T.....\nXXX.XXXXXX\n");
    assert_eq!(rig.canvas_of(BOARD, 10).filled_cells().len(), 11);
    rig.click("Undo");
    rig.click("Undo");
    assert_eq!(copied(&mut rig), "XXXXXXXXXX\n");
    rig.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(copied(&mut rig), "..TTT.....\nXXXXXXXXXX\n");
}

#[test]
fn a_position_is_drawn_and_played_by_keyboard_alone() {
    let mut rig = editing();
    rig.chord(Modifiers::SHIFT, Key::End);
    rig.taps([Key::Delete, Key::ArrowUp, Key::ArrowLeft, Key::S, Key::Space]);
    rig.expect("Column 9, row 2: S. Brush: S");
    rig.taps([Key::ArrowLeft, Key::Space, Key::Space]);
    while !rig.harness.ctx.text_edit_focused() {
        rig.tap(Key::Tab);
    }
    rig.send([Event::Text("i, t".into())]);
    rig.tap(Key::Tab);
    rig.send([Event::Text("o".into())]);
    rig.send([Event::Text("z".into())]);
    rig.tap(Key::Enter);
    assert_eq!(copied(&mut rig), "queue: IT\nhold: Z\n........S.\nXXXXXXXXX.\n");
    rig.tap(Key::Enter);
    assert!(!rig.is_dialog_open() && rig.status() == Status::Playing);
    assert_eq!((rig.piece().kind(), rig.game().held()), (Kind::I, Some(Kind::Z)));
    assert_eq!(rig.game().board().picture(), ["........X.", "XXXXXXXXX."]);
}

#[test]
fn a_mirror_swaps_the_pieces_everywhere_and_a_clear_can_be_undone() {
    let mut rig = pasted(DRAWING);
    rig.click("Mirror");
    let mirrored = "queue: TJZ\nhold: L\n........JJ\nXXXXXX...X\nXXXXXXX.XX\n";
    assert_eq!(copied(&mut rig), mirrored);
    rig.click("Clear");
    assert_eq!(copied(&mut rig), "..........\n");
    rig.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(copied(&mut rig), mirrored);
}

#[test]
fn the_seed_and_the_goal_reach_the_game_and_a_wrong_letter_is_named() {
    let mut rig = pasted(DRAWING);
    type_in(&mut rig, "Queue", "x");
    rig.expect("Queue takes letters from I O T J L S Z, or a pattern such as T,[SZ],*p4.");
    type_in(&mut rig, "Seed", "42");
    rig.click("Goal");
    rig.click("Clear by T-spin");
    rig.click("Play");
    assert_eq!((rig.game().seed(), rig.game().position_goal()), (42, Some(&Goal::SpinLines(2))));
    assert_eq!(rig.piece().kind(), Kind::T);
}

#[test]
fn a_typed_area_crops_the_stack_and_the_keys_go_back_to_the_board() {
    let mut rig = pasted(DRAWING);
    rig.click("Columns");
    rig.send([Event::Text("1".into())]);
    rig.send([Event::Text("1".into())]);
    rig.tap(Key::Enter);
    assert!(copied(&mut rig).ends_with("XX.XXXXXXX.\n"));
    type_in(&mut rig, "Columns", "4");
    rig.tap(Key::Enter);
    rig.click("Mirror");
    rig.taps([Key::ArrowRight, Key::O, Key::Space]);
    assert!(copied(&mut rig).ends_with("\n..JJ\n...X\nXOXX\n"));
}

#[test]
fn asking_the_coach_starts_with_a_hint() {
    let mut rig = pasted(DRAWING);
    rig.click("Ask the coach");
    assert!(rig.status() == Status::Playing && rig.app().session().coaching().advice().is_some());
}

#[test]
fn the_pages_of_a_fumen_are_turned_with_their_comments() {
    let mut rig = editing();
    // A code is a position, even where a field has the focus.
    rig.click("Queue");
    rig.send([Event::Paste(QUIZ.into())]);
    assert!(rig.shows("Page 1 of 3") && rig.is_greyed("Previous page"));
    rig.click("Next page");
    rig.expect("#Q=[S](I)OL");
    rig.taps([Key::PageDown, Key::PageDown]);
    rig.expect("Page 3 of 3");
    assert_eq!(copied(&mut rig), "queue: OL\nhold: I\n.....SS...\nXX..SS....\n");
}

#[test]
fn a_refused_import_names_the_cause_and_changes_nothing() {
    let mut rig = pasted(DRAWING);
    for (text, cause) in [
        ("XX..\nX.?.", "“?” is an unknown mark"),
        ("v105@7eEfEb", "only v115 and v110 can be read"),
        (&"X.........\n".repeat(30), "too high to play"),
    ] {
        rig.send([Event::Paste(text.into())]);
        assert!(rig.mentions("Clipboard: ") && rig.mentions(cause), "{cause}");
        choose_file(&mut rig, FileRequest::OpenPosition, text);
        assert!(rig.mentions("position.txt: ") && rig.mentions(cause), "{cause}");
        assert_eq!(copied(&mut rig), DRAWING);
    }
    rig.chord(Modifiers::COMMAND, Key::V);
    assert!(rig.commands.contains(&ViewportCommand::RequestPaste));
    rig.expect("The clipboard holds no text.");
}

#[test]
fn a_stack_that_is_painted_too_high_cannot_be_played() {
    let mut rig = editing();
    drag(&mut rig, PointerButton::Primary, (4, 20), (4, 21));
    rig.expect_words("the first piece has no room to enter");
    rig.tap(Key::Enter);
    assert!(rig.is_greyed("Play") && rig.is_greyed("Save…"));
}

#[test]
fn what_is_saved_opens_again() {
    let text = "queue: I\ngoal: combo 3\narea: 4x12\nseed: 9\nT..X\n";
    let mut rig = pasted(text);
    rig.chord(Modifiers::COMMAND, Key::S);
    let request = rig.shell().take_file_request().unwrap();
    let path = rig.folder().join("mine.txt");
    rig.send_platform(PlatformEvent::FileChosen(request, path.clone()));
    rig.expect("Saved as mine.txt.");
    rig.click("Clear");
    rig.click("Open…");
    let request = rig.shell().take_file_request().unwrap();
    rig.send_platform(PlatformEvent::FileChosen(request, path));
    assert_eq!(copied(&mut rig), text);
}

#[test]
fn the_draft_outlives_closing_and_playing() {
    let mut rig = pasted(DRAWING);
    rig.tap(Key::Escape);
    rig.menu("EE");
    rig.click("Play");
    rig.menu("EE");
    assert_eq!(copied(&mut rig), DRAWING);

    rig.click("Play");
    rig.tap(Key::Space);
    rig.menu("EE");
    rig.expect("This is the position on screen. Undo brings back your draft.");
    assert!(copied(&mut rig).starts_with("queue: LS"));
    rig.click("Undo");
    rig.tap(Key::Escape);
    rig.menu("EE");
    assert_eq!(copied(&mut rig), DRAWING);
}

#[test]
fn open_replay_takes_a_position_too() {
    let mut rig = Rig::new();
    choose_file(&mut rig, FileRequest::OpenReplay, "XX..\nX..");
    assert!(rig.mentions("All rows must be equally wide"));
    choose_file(&mut rig, FileRequest::OpenReplay, DRAWING);
    assert!(rig.status() == Status::Idle && !rig.is_dialog_open());
    rig.tap(Key::F2);
    assert_eq!((rig.status(), rig.game().held()), (Status::Playing, Some(Kind::J)));
    choose_file(&mut rig, FileRequest::OpenReplay, QUIZ);
    rig.expect("Page 1 of 3");
}

#[test]
fn it_fits_the_smallest_window_in_every_language() {
    for language in ["en", "zh", "zh_hant"] {
        let mut rig = Rig::with_options(&format!(r#"{{"language": "{language}"}}"#));
        rig.resize(SMALLEST_SIZE);
        rig.menu("EE");
        rig.send([Event::Paste(QUIZ.into())]);
        let rect = |message| rig.node(&tr!(rig.app().text(), message)).rect();
        let (close, paste) = (rect(msg!("close")), rect(msg!("editor-paste")));
        assert!(rig.harness.ctx.content_rect().contains_rect(close.union(paste)), "{language}");
        assert!(rig.node("#Q=[S](T)IOL").rect().bottom() < close.top(), "{language}");
    }
}

#[test]
fn a_page_is_drawn_with_its_piece_which_only_a_quiz_has_yet_to_play() {
    for (code, turns, drawn, played) in
        [("v115@vhGyOJTEJm/IRQJVLJUNJvIJ", 1, 8, 8), (QUIZ, 0, 22, 18)]
    {
        let mut rig = pasted(code);
        rig.taps(vec![Key::PageDown; turns]);
        assert_eq!(rig.canvas_of(BOARD, 10).filled_cells().len(), drawn);
        rig.click("Play");
        assert_eq!(rig.game().board().picture().concat().matches('X').count(), played);
    }
}

#[test]
fn a_streak_and_waiting_rows_show_in_the_editor_and_in_play_and_can_be_switched_off() {
    let text = "streak: 2\nback-to-back: yes\nincoming: 3 1\nXX........\n";
    let mut rig = pasted(text);
    rig.click("2 clears running, Back-to-back, 4 rows incoming");
    assert_eq!(copied(&mut rig), "XX........\n");
    rig.click("Undo");
    rig.click("Play");
    rig.expect("Back-to-back");
    assert_eq!(rig.game().ripe_rows(), 4);
    assert!(
        rig.harness.query_all_by_role(egui::accesskit::Role::ProgressIndicator).next().is_some()
    );
}

#[test]
fn each_try_of_a_position_has_new_pieces_unless_it_has_a_seed() {
    for (seed, are_same) in [("", false), ("seed: 5\n", true)] {
        let mut rig = Rig::new();
        choose_file(&mut rig, FileRequest::OpenReplay, &format!("{seed}XX........"));
        let shown = rig.game().coming_pieces(21);
        rig.tap(Key::F2);
        assert_eq!(rig.game().coming_pieces(21), shown);
        rig.tap(Key::Space);
        let mut rig = rig.relaunch();
        rig.chord(Modifiers::COMMAND, Key::R);
        assert_eq!(rig.game().coming_pieces(21) == shown, are_same);
    }
}

#[test]
fn the_draft_is_there_at_the_next_launch_even_after_a_kill_and_a_look_at_a_game() {
    let mut rig = pasted(DRAWING);
    drag(&mut rig, PointerButton::Primary, (9, 2), (9, 2));
    let drawn = copied(&mut rig);
    let mut rig = rig.twin();
    rig.taps([Key::F2, Key::Space]);
    rig.menu("EE");
    rig.expect("This is the position on screen. Undo brings back your draft.");
    rig.tap(Key::Escape);
    rig.menu("GE");
    let mut rig = rig.relaunch();
    rig.menu("EE");
    assert_eq!(copied(&mut rig), drawn);
}

#[test]
fn a_copy_keeps_all_that_a_fumen_has_no_place_for() {
    let text = "queue: I\nstreak: 2\nback-to-back: yes\nincoming: 4 2\nseed: 9\nXXX....XXX\n";
    assert_eq!(copied(&mut pasted(text)), text);
}
