//! The name field and the link of a result in the high scores.

use egui::{Event, ImeEvent, ViewportCommand, vec2};
use egui_kittest::kittest::NodeT;

use super::*;

const FIELD: &str = "Your name";

/// A ranked game that has ended. A hard drop scores in Marathon.
fn result() -> Rig {
    result_with(r#""ask_for_name": false"#)
}

fn result_with(options: &str) -> Rig {
    let mut rig = Rig::with_options(&format!(r#"{{"mode": "marathon", {options}}}"#)).relaunch();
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
        let is_capital = letter.starts_with(char::is_uppercase);
        events.push(Rig::key(
            key,
            true,
            if is_capital { Modifiers::SHIFT } else { Modifiers::NONE },
        ));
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
    rig.click("Records…");
    let row = rig.labels().into_iter().find(|label| label.contains("Player: Ann,")).unwrap();
    assert_eq!(rig.node(&row).accesskit_node().is_selected(), Some(true));
}

#[test]
fn it_all_fits_in_the_smallest_window() {
    let mut rig = result();
    rig.resize(vec2(480.0, 460.0));
    for label in [FIELD, "Records…", "Play again", "Watch replay", "Review"] {
        assert!(rig.node(label).rect().bottom() < 435.0, "{label}");
    }
}

#[test]
fn an_unranked_game_has_no_field() {
    let mut rig = Rig::started(r#"{"mode": "marathon"}"#);
    rig.wait(3000);
    rig.top_out();
    assert!(!rig.mentions(FIELD) && !rig.mentions("Records…"));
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

const R_RETRIES: &str = r#""keys": {"restart": ["R"]}"#;

#[test]
fn a_name_is_typed_with_no_click_whether_or_not_there_was_one() {
    for options in [R_RETRIES, r#""player_name": "Ann""#, r#""ask_for_name": false"#] {
        for name in ["Mia", "mia", "Sara", "Rob", "dave", "2fast"] {
            let mut rig = result_with(options);
            for letter in name.chars() {
                rig.send(typing(&letter.to_string()));
            }
            rig.tap(Key::Enter);
            let outcome = (stored_name(&rig), rig.status(), rig.saved().music);
            assert_eq!(outcome, (name.into(), Status::Over, true), "{options}");
        }
    }
}

#[test]
fn a_player_is_asked_once_and_a_retry_key_is_never_a_name() {
    for retry in
        [typing("r"), [true, false].map(|down| Rig::key(Key::Enter, down, Modifiers::NONE)).into()]
    {
        let mut rig = result_with(R_RETRIES);
        for is_asked in [true, false] {
            assert_eq!(rig.node(FIELD).is_focused(), is_asked);
            rig.send(retry.clone());
            assert_eq!((rig.status(), rig.saved().player_name), (Status::Playing, String::new()));
            rig.top_out();
            rig.wait(4000);
        }
    }
}

#[test]
fn keys_that_were_meant_for_the_last_piece_are_no_name() {
    let mut rig = Rig::with_options(r#"{"mode": "marathon"}"#).relaunch();
    rig.tap(Key::F2);
    rig.top_out();
    rig.send(typing("ad m"));
    assert!(rig.node(FIELD).is_focused());
    assert_eq!((rig.app().name_field(), rig.saved().music), (Some(""), true));
}

#[test]
fn a_game_is_named_later_in_the_high_scores() {
    let mut rig = result_with(r#""player_name": "Ann""#).relaunch();
    rig.menu("GH");
    rig.click("Name the game in place 1");
    rig.send(typing("Bo"));
    rig.tap(Key::Enter);
    assert!(rig.labels().iter().any(|label| label.contains("Player: Bo,")));
    assert_eq!((stored_name(&rig), rig.saved().player_name), ("Bo".into(), "Ann".into()));
}

#[test]
fn keys_that_were_meant_for_the_game_and_a_name_that_is_escaped_leave_the_earlier_name() {
    for (typed, last) in [("m", Key::R), ("ad", Key::Enter), ("a", Key::F2), ("Bob", Key::Escape)] {
        let mut rig = result_with(&format!(r#""player_name": "Ann", {R_RETRIES}"#));
        for letter in typed.chars() {
            rig.send(typing(&letter.to_string()));
        }
        rig.tap(last);
        assert_eq!((stored_name(&rig), rig.saved().player_name), ("Ann".into(), "Ann".into()));
        assert_eq!(rig.status() == Status::Playing, last != Key::Escape, "{typed}");
    }
}

#[test]
fn a_name_that_was_used_before_is_offered() {
    let mut rig = result_with(r#""player_name": "Ann""#);
    rig.shell().shut_down();
    std::fs::write(rig.folder().join("options.json"), r#"{"mode": "marathon"}"#).unwrap();
    let mut rig = rig.relaunch();
    rig.tap(Key::F2);
    rig.top_out();
    rig.wait(1000);
    rig.click("Ann");
    assert_eq!((rig.app().name_field(), rig.saved().player_name), (Some("Ann"), "Ann".into()));
}
