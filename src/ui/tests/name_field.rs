//! The name field and the link of a result in the high scores.

use egui::{Event, ImeEvent, ViewportCommand, vec2};
use egui_kittest::kittest::NodeT;

use super::*;

const FIELD: &str = "Your name";

/// A ranked game that has ended. A hard drop scores in Marathon.
fn result() -> Rig {
    let mut rig = Rig::with_options(r#"{"mode": "marathon"}"#).relaunch();
    rig.tap(Key::F2);
    rig.wait(3000);
    rig.top_out();
    rig.wait(4000);
    rig
}

fn typing(text: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for letter in text.chars().map(String::from) {
        let key = Key::from_name(&letter).unwrap();
        events.push(Rig::key(key, true, Modifiers::NONE));
        events.push(Event::Text(letter));
        events.push(Rig::key(key, false, Modifiers::NONE));
    }
    events
}

fn stored_name(rig: &Rig) -> String {
    let catalog = rig.app().session().records().games().catalog();
    let table = catalog.ranked_choices()[0];
    catalog.ranking(table.table()).next().unwrap().1.player()
}

#[test]
fn one_key_still_plays_again() {
    for (modifiers, key) in
        [(Modifiers::NONE, Key::Enter), (Modifiers::NONE, Key::F2), (Modifiers::COMMAND, Key::R)]
    {
        let mut rig = result();
        assert!(!rig.node(FIELD).is_focused());
        rig.chord(modifiers, key);
        assert_eq!(rig.status(), Status::Playing);
    }
}

#[test]
fn the_field_takes_every_typing_key_until_enter_or_esc() {
    for key in [Key::Enter, Key::Escape] {
        let mut rig = result();
        rig.click(FIELD);
        rig.send(typing("PM HW"));
        rig.send([Event::Ime(ImeEvent::Commit("蓝".into()))]);
        rig.chord(Modifiers::COMMAND, Key::V);
        assert!(rig.commands.contains(&ViewportCommand::RequestPaste));
        rig.send([Event::Paste("x".repeat(40))]);
        rig.tap(key);
        let name = format!("PM HW蓝{}", "x".repeat(18));
        assert_eq!((rig.status(), rig.saved().music), (Status::Over, true));
        assert_eq!((stored_name(&rig), rig.saved().player_name), (name.clone(), name));
        rig.wait(1000);
        assert_eq!(rig.timer(), None);
        rig.tap(Key::Enter);
        assert_eq!(rig.status(), Status::Playing);
    }
}

#[test]
fn a_shortcut_keeps_what_was_typed_in_the_same_frame() {
    for (modifiers, key) in [(Modifiers::NONE, Key::F2), (Modifiers::COMMAND, Key::R)] {
        let mut rig = result();
        rig.click(FIELD);
        let shortcut = [Rig::key(key, true, modifiers), Rig::key(key, false, modifiers)];
        rig.send(typing("Ann").into_iter().chain(shortcut));
        assert_eq!((rig.status(), stored_name(&rig)), (Status::Playing, "Ann".into()));
        rig.wait(3000);
        rig.tap(Key::Space);
        assert_eq!(rig.game().tally().pieces, 1);
    }
}

#[test]
fn tab_reaches_the_field_and_a_dialog_takes_the_keys_from_it() {
    let mut rig = result();
    for _ in 0..40 {
        if !rig.node(FIELD).is_focused() {
            rig.tap(Key::Tab);
        }
    }
    rig.send(typing("Ann"));
    rig.tap(Key::F1);
    assert!(rig.is_dialog_open());
    rig.send(typing("x"));
    assert_eq!(stored_name(&rig), "Ann");
}

#[test]
fn the_link_opens_the_table_with_the_game_named_and_marked() {
    let mut rig = result();
    rig.click(FIELD);
    rig.send(typing("Ann"));
    rig.click("High scores…");
    let row = rig.labels().into_iter().find(|label| label.ends_with(", Ann")).unwrap();
    assert_eq!(rig.node(&row).accesskit_node().is_selected(), Some(true));
}

#[test]
fn it_all_fits_in_the_smallest_window() {
    let mut rig = result();
    rig.resize(vec2(480.0, 460.0));
    for label in [FIELD, "High scores…", "Play again", "Watch replay", "Review"] {
        assert!(rig.node(label).rect().bottom() < 435.0, "{label}");
    }
}

#[test]
fn an_unranked_game_has_no_field() {
    let mut rig = Rig::started(r#"{"mode": "marathon"}"#);
    rig.wait(3000);
    rig.top_out();
    assert!(!rig.mentions(FIELD) && !rig.mentions("High scores…"));
}

#[test]
fn after_tab_typing_replaces_the_remembered_name() {
    let mut rig = Rig::with_options(r#"{"mode": "marathon", "player_name": "Ann"}"#).relaunch();
    rig.tap(Key::F2);
    rig.top_out();
    rig.wait(4000);
    rig.tap(Key::Tab);
    rig.send(typing("BO"));
    rig.tap(Key::Enter);
    assert_eq!(stored_name(&rig), "BO");
}
