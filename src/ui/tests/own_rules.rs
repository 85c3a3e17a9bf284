//! Making, keeping and sharing rules, and playing by them.

use std::fs;

use egui::Event;

use super::*;
use crate::engine::{Goal, Hold, Mode, Timing};
use crate::store::rules::{self, RulesFile};
use crate::ui::platform::{FileRequest, PlatformEvent};

const SHORT: &str = r#"{"name": "Short", "base": "sprint", "goal": {"pieces": 3}}"#;

fn on_disk(rig: &Rig) -> Vec<RulesFile> {
    let files = fs::read_dir(rig.folder().join("rules")).into_iter().flatten();
    files.map(|entry| rules::read(&entry.unwrap().path()).unwrap()).collect()
}

fn with_saved(text: &str) -> Rig {
    let rig = Rig::new();
    fs::create_dir(rig.folder().join("rules")).unwrap();
    fs::write(rig.folder().join("rules/any.json"), text).unwrap();
    rig.relaunch()
}

fn editor_on(card: &str) -> Rig {
    let mut rig = Rig::new();
    rig.select_card(card);
    rig.click("Change the rules…");
    rig
}

fn play_short(rig: &mut Rig) {
    rig.select_card("Short");
    rig.tap(Key::Enter);
    rig.wait(3100);
    for _ in 0..3 {
        rig.wait(200);
        rig.tap(Key::Space);
    }
    rig.wait(1000);
}

#[test]
fn a_new_game_is_made_from_any_other_and_is_there_at_the_next_launch() {
    let mut rig = editor_on("Sprint");
    assert!(rig.shows("Previews") && !rig.shows("Lock delay"));
    rig.send([Event::Text("No hold".into())]);
    rig.click("Off");
    rig.click("Play");
    assert_eq!((rig.status(), rig.game().rules().hold), (Status::Playing, Hold::Off));
    rig.expect("Mode: No hold");

    rig.menu("GE");
    let mut rig = rig.relaunch();
    rig.expect("Sprint · Hold:\u{a0}Off");
    rig.menu("GC");
    assert_eq!((rig.focused().as_deref(), on_disk(&rig).len()), (Some("No hold"), 1));
    rig.expect("Edit or rename…");
}

#[test]
fn a_draft_outlasts_esc_and_only_discarding_undoes_it() {
    let mut rig = editor_on("Sprint");
    rig.click("Fading");
    rig.tap(Key::Escape);
    assert_eq!(rig.focused().as_deref(), Some("My Sprint"));
    let saved = on_disk(&rig);

    rig.click("Edit or rename…");
    rig.click("Invisible");
    assert_ne!(on_disk(&rig), saved);
    rig.click("Discard changes");
    assert_eq!(on_disk(&rig), saved);

    rig.click("Make a copy…");
    rig.click("Off");
    assert_eq!(on_disk(&rig).len(), 2);
    rig.click("Discard changes");
    assert_eq!(on_disk(&rig), saved);
}

#[test]
fn the_small_board_plays_the_draft_and_then_lets_the_window_sleep() {
    let mut rig = editor_on("Sprint");
    // Its seed is random, so at any one moment it may have just cleared a row.
    let has_three_pieces = |_| {
        rig.wait(500);
        rig.canvas_of("A board that plays these rules", 10).filled_cells().len() >= 12
    };
    assert!((0..40).any(has_three_pieces));
    rig.wait(60_000);
    assert_eq!(rig.timer(), None);
}

#[test]
fn rules_are_copied_and_pasted_as_text_and_a_bad_paste_leaves_the_draft() {
    let mut rig = editor_on("Zen");
    rig.tap(Key::Tab);
    rig.chord(Modifiers::COMMAND, Key::C);
    let copied = rig.clipboard.clone();

    let mut friend = editor_on("Sprint");
    friend.click("Off");
    friend.send([Event::Paste(r#"{"base": "sprint", "previews": 7}"#.into())]);
    assert!(friend.mentions("“previews” is 7, but must be a whole number from 0 to 6"));
    assert!(friend.is_ticked("Off"));
    friend.send([Event::Paste(copied)]);
    friend.click("Done");
    let mut names: Vec<_> = on_disk(&friend).into_iter().map(|file| file.name).collect();
    names.sort();
    assert_eq!(names, ["My Sprint", "My Zen"]);
}

#[test]
fn a_file_of_rules_opens_in_the_editor() {
    let mut rig = Rig::new();
    let path = rig.folder().join("from a friend.json");
    fs::write(&path, "// Try it\n{base: 'console', start_level: 19}").unwrap();
    rig.send_platform(PlatformEvent::FileChosen(FileRequest::OpenReplay, path));
    rig.frame();
    rig.tab_to("Play");
    rig.tap(Key::Enter);
    rig.expect("Mode: from a friend");
    rig.expect("Level: 19");
}

#[test]
fn a_game_keeps_its_best_and_its_replay_when_its_rules_are_deleted_and_they_can_be_saved_again() {
    let mut rig = with_saved(SHORT);
    play_short(&mut rig);
    assert_eq!((rig.status(), rig.game().goal()), (Status::Over, Some(&Goal::Pieces(3))));
    rig.tap(Key::Escape);
    rig.menu("GC");
    rig.click("Delete");
    rig.click("Delete");
    assert_eq!(on_disk(&rig), []);
    rig.click("Close");

    rig.records("Best");
    rig.expect("Short, 10 × 20");
    rig.click("Watch no. 1");
    rig.frame();
    rig.tap(Key::S);
    rig.click("Done");
    assert_eq!(on_disk(&rig), [rules::parse(SHORT.into()).unwrap()]);
}

#[test]
fn the_latest_games_name_a_game_of_your_own_and_start_it() {
    let mut rig = with_saved(SHORT);
    play_short(&mut rig);
    rig.tap(Key::Escape);
    rig.choose(Mode::Classic);
    rig.menu("G");
    rig.click("Short");
    assert_eq!((rig.status(), rig.game().goal()), (Status::Playing, Some(&Goal::Pieces(3))));
}

#[test]
fn an_invisible_stack_shows_only_at_the_end() {
    let mut rig =
        Rig::started(r#"{"mode": "custom", "rules": {"base": "endless", "stack": "invisible"}}"#);
    rig.tap(Key::Space);
    rig.wait(1000);
    assert_eq!(rig.canvas().filled_cells(), rig.piece().sorted_cells());
    rig.menu("GE");
    assert_eq!(rig.canvas().filled_cells().len(), 4);
}

#[test]
fn a_match_takes_rules_rounds_and_a_pace() {
    let mut rig = Rig::new().relaunch();
    rig.select_card("Versus");
    rig.pick("Usual", "Console");
    rig.pick("No limit", "First to 1");
    rig.pick("By level", "0.5 pieces/s");
    rig.click("Play");
    assert_eq!((rig.game().rules().timing, rig.app().setup().pace), (Timing::Console, 30));
    rig.wait(3100);
    while rig.status() == Status::Playing {
        rig.hold(Key::ArrowDown);
        rig.wait(900);
        rig.release(Key::ArrowDown);
        rig.wait(100);
    }
    rig.expect("You lose the match");
    rig.expect("Not counted: other rules, or another pace");
    assert_eq!(rig.saved().matches.rounds_to_win, 1);
}

#[test]
fn starting_from_another_game_leaves_a_changed_draft_as_it_is() {
    let mut rig = editor_on("Sprint");
    rig.pick("Sprint", "Ultra");
    assert_eq!(on_disk(&rig), []);
    rig.click("Off");
    rig.pick("Ultra", "Zen");
    let saved: Vec<_> =
        on_disk(&rig).into_iter().map(|file| (file.name, file.rules.hold)).collect();
    assert_eq!(saved, [("My Ultra".to_owned(), Hold::Off)]);
}

#[test]
fn a_saved_file_with_a_slip_in_it_is_told_of_on_its_shelf() {
    let mut rig = with_saved(r#"{"base": "sprint", "previews": 9}"#);
    rig.select_card("New…");
    rig.expect_words("any.json");
}
