//! Practising a game's position, and puzzles.

use egui::{Key, Modifiers};

use super::CTRL;
use super::rig::Rig;
use crate::app::ReviewState;
use crate::engine::{Ending, Goal, Mode, Turning};
use crate::play::Status;
use crate::store::puzzles::Pack;
use crate::ui::platform::{FileRequest, PlatformEvent};

/// The browser opens on the first puzzle, and `keys` move on from there.
fn in_puzzle(options: &str, keys: impl IntoIterator<Item = Key>) -> Rig {
    let mut rig = Rig::with_options(options);
    rig.menu("EP");
    rig.taps(keys);
    rig.tap(Key::Enter);
    rig
}

fn solve_first(rig: &mut Rig) {
    rig.taps([Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft, Key::Space]);
    rig.wait(1500);
}

#[test]
fn a_paused_classic_game_is_practised_under_its_own_rules_and_restart_returns_to_it() {
    let mut rig = Rig::playing();
    rig.taps([Key::Space, Key::ArrowLeft, Key::Space, Key::P]);
    let (board, piece) = (rig.game().board().clone(), rig.piece());
    rig.menu("EE");
    rig.tap(Key::Enter);
    assert_eq!((rig.status(), rig.app().setup().mode), (Status::Playing, Mode::Practice));
    assert_eq!(rig.app().setup().turning, Turning::Classic);
    rig.expect("Practice is not ranked");
    for _ in 0..3 {
        rig.wait(5000);
        assert_eq!((rig.game().board(), rig.piece()), (&board, piece));
        rig.tap(Key::Space);
        rig.chord(Modifiers::COMMAND | Modifiers::CTRL, Key::Z);
        assert_eq!(rig.game().board(), &board);
        rig.taps([Key::Space, Key::Space]);
        rig.menu("GR");
    }
    rig.tap(Key::Space);
    let played = rig.game().board().clone();
    let mut rig = rig.relaunch();
    assert_eq!((rig.status(), rig.game().board()), (Status::Paused, &played));
    rig.menu("GR");
    assert_eq!(rig.game().board(), &board);
    rig.choose(Mode::Practice);
    rig.menu("GS");
    assert_eq!((rig.game().board().height(), rig.app().setup().turning), (0, Turning::Modern));
}

#[test]
fn a_timed_game_is_practised_only_from_its_replay() {
    let mut rig = Rig::started(r#"{"mode": "sprint"}"#);
    rig.wait(3100);
    rig.taps([Key::Space, Key::Space, Key::P]);
    rig.menu("EE");
    assert_eq!(rig.app().kept_drawing().position.stack.height(), 0);
    rig.tap(Key::Escape);
    rig.menu("GE");
    rig.wait(1000);
    rig.click("Watch replay");
    rig.tap(Key::ArrowRight);
    let board = rig.game().board().clone();
    rig.menu("EE");
    rig.tap(Key::Enter);
    assert_eq!((rig.status(), rig.game().board()), (Status::Playing, &board));
    assert_eq!(board.filled_rows().map(u128::count_ones).sum::<u32>(), 4);
}

#[test]
fn a_puzzle_teaches_with_the_players_keys_and_one_key_retries_and_one_goes_on() {
    let mut rig = in_puzzle(r#"{"keys": {"hard_drop": ["K"]}}"#, []);
    rig.expect("Move the piece over the gap with ← and →, and drop it with K.");
    rig.expect("Clear a row");
    rig.expect("Mode: Puzzle");
    assert_eq!(rig.app().high_score_choices().mode, Mode::Classic);
    assert_eq!(rig.canvas().picture().last().unwrap(), "....XXXXXX");
    rig.tap(Key::K);
    rig.expect_words("Your move covered");
    rig.tap(Key::R);
    assert_eq!(rig.game().tally().pieces, 0);
    rig.tap(Key::N);
    rig.expect("First steps 2");
}

#[test]
fn the_editor_takes_a_puzzle_with_its_goal_and_history_names_it() {
    let mut rig = in_puzzle("{}", [Key::ArrowRight]);
    rig.menu("EE");
    rig.tap(Key::Enter);
    assert_eq!(
        (rig.game().position_goal(), rig.app().puzzle().is_none()),
        (Some(&Goal::Lines(2)), true)
    );
    let mut rig = in_puzzle("{}", []);
    solve_first(&mut rig);
    rig.records("Games");
    rig.expect("No game fits this filter");
    rig.pick("All but puzzles", "Puzzle");
    rig.expect_words("First steps 1\nPractice is not ranked");
}

#[test]
fn a_key_that_the_player_has_bound_is_not_taken_for_retry() {
    let mut rig = in_puzzle(r#"{"keys": {"hard_drop": ["R"]}}"#, []);
    assert!(!rig.mentions("Try again"));
    rig.tap(Key::R);
    assert_eq!(rig.game().tally().pieces, 1);
}

#[test]
fn a_solved_puzzle_is_ticked_after_a_relaunch_and_the_browser_opens_on_the_next() {
    let mut rig = in_puzzle("{}", []);
    solve_first(&mut rig);
    rig.expect("Solved!");
    rig.tap(Key::Enter);
    rig.expect("First steps 2");
    rig.taps([Key::Space, Key::F2]);
    assert_eq!(rig.app().setup().mode, Mode::Classic);
    let mut rig = rig.relaunch();
    rig.menu("EP");
    rig.expect("First steps 1, solved");
    rig.expect("1 of 12 solved");
    rig.tap(Key::Enter);
    assert_eq!(rig.app().puzzle().unwrap().number, 2);
}

#[test]
fn the_coach_nudges_before_it_answers_and_only_the_answer_counts_as_help() {
    for (presses, label) in [(1, "First steps 1, solved"), (2, "First steps 1, solved with help")] {
        let mut rig = in_puzzle(r#"{"always_hint": true, "ghost": false}"#, []);
        rig.tap(Key::H);
        rig.expect("The I goes on the left.");
        assert_eq!(rig.canvas().hinted_cells(), []);
        if presses == 2 {
            rig.tap(Key::H);
            assert_eq!(rig.canvas().hinted_cells(), [(0, 0), (1, 0), (2, 0), (3, 0)]);
        }
        solve_first(&mut rig);
        rig.menu("EP");
        rig.expect(label);
    }
}

#[test]
fn the_coach_says_when_a_puzzle_can_no_longer_be_solved() {
    let mut rig = in_puzzle("{}", [Key::PageDown]);
    rig.taps([Key::ArrowRight, Key::ArrowRight, Key::Space, Key::H]);
    rig.expect("These pieces cannot do it from here. Undo, or try again.");
}

#[test]
fn the_arrows_reach_every_row_of_the_browser_and_a_drill_outlines_its_pieces() {
    let mut rig = in_puzzle("{}", [Key::ArrowRight, Key::ArrowDown, Key::ArrowDown, Key::ArrowUp]);
    let place = rig.app().puzzle().unwrap();
    assert_eq!((place.pack, place.number), (Pack::FirstSteps, 7));
    rig.menu("EP");
    rig.tap(Key::End);
    rig.taps([Key::ArrowLeft; 7]);
    rig.tap(Key::Enter);
    rig.expect("TKI");
    assert_eq!(rig.canvas().cell_of("I"), Some((4, 0)));
    rig.taps([Key::ArrowUp, Key::ArrowLeft, Key::Space]);
    rig.expect(&format!("That piece missed its outline. Take it back with {CTRL}+Z."));
    rig.tap(Key::N);
    rig.expect("MKO");
}

#[test]
fn a_review_makes_puzzles_of_its_clearest_mistakes_once() {
    let mut rig = Rig::started(r#"{"mode": "marathon"}"#);
    rig.top_out();
    rig.wait(1000);
    for _ in 0..2 {
        rig.menu("ER");
        rig.expect("Its clearest mistakes are now in Learn > Puzzles");
        rig.tap(Key::Escape);
    }
    let mut rig = rig.relaunch();
    rig.menu("EP");
    assert!((1..=3).contains(&rig.app().puzzles().of(Pack::Mistakes).count()));
    rig.taps([Key::End, Key::Enter]);
    rig.expect("Find a better move than yours");
    rig.expect_words("The red outline is where it went in your game.");
    rig.tap(Key::Space);
    rig.expect_words("Your move covered a hole in column");
    rig.taps([Key::Enter, Key::H, Key::H]);
    let placement = rig.app().session().coaching().advice().unwrap().placement;
    let Some(Goal::Place(answers)) = rig.game().position_goal() else { panic!() };
    assert_eq!(placement.piece.sorted_cells(), answers[0]);
    assert_eq!(placement.applied_to(rig.game()).ending(), Some(Ending::Won));
    assert!(!rig.mentions("reaches the goal"));
    rig.menu("ER");
    let ReviewState::Ready(review) = rig.app().review() else { panic!() };
    assert_eq!(review.replay.record().header.setup().mode, Mode::Marathon);

    rig.taps([Key::Escape, Key::F2, Key::Space]);
    let mut rig = rig.relaunch();
    rig.records("Games");
    rig.pick("All but puzzles", "Puzzle");
    rig.expect_words("From your games");
}

#[test]
fn the_empty_pack_says_why_a_review_gave_no_puzzle() {
    let mut rig = Rig::playing();
    rig.tap(Key::Space);
    rig.menu("GE");
    rig.menu("ER");
    rig.tap(Key::Escape);
    rig.menu("EP");
    assert!(rig.mentions("gave no puzzle") && !rig.mentions("Review a game"));
}

#[test]
fn a_wrong_move_is_told_as_soon_as_there_is_no_way_on_and_undo_takes_that_back() {
    let mut rig = Rig::new();
    let file = rig.folder().join("position.txt");
    std::fs::write(&file, "queue: OOO\ngoal: perfect clear\nXXXX......\nXXXX......").unwrap();
    rig.send_platform(PlatformEvent::FileChosen(FileRequest::OpenPosition, file));
    rig.tap(Key::F2);
    rig.tap(Key::Space);
    assert!(!rig.shows("No way on"));
    rig.tap(Key::Space);
    rig.expect("No way on");
    rig.expect("The O sticks up too high: the pieces left cannot fill so many rows.");
    rig.chord(Modifiers::COMMAND | Modifiers::CTRL, Key::Z);
    assert!(!rig.shows("No way on") && rig.game().tally().pieces == 1);
}
