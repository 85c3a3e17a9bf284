use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::*;

const DRAWING: &str = "queue: ITO\nhold: S\nXXX....XXX\n";
/// Three pages of `#Q=[S](T)IOL`.
const QUIZ: &str = "v115@HhB8HeA8CeH8AeG8JeFKYYAFLDmClcJSAVjrSAVG88?AYe88A5tKWCvhB3rBAAA";

/// Runs in a folder whose `position.txt` holds this text.
fn run(text: &str, arguments: &[&str]) -> Outcome {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("position.txt"), text).unwrap();
    Outcome::of(skyblue(folder.path()).current_dir(folder.path()).args(arguments))
}

#[test]
fn position_prints_a_drawing() {
    let printed = run(&format!("A title\ngoal: 1 line\n{DRAWING}"), &["position", "position.txt"]);
    let expected = json!({"rows": ["XXX....XXX"], "queue": "ITO", "hold": "S", "piece": null, "comment": "", "pages": 1});
    assert_eq!(printed.json(), expected);
}

#[test]
fn position_prints_a_page_of_a_code_a_link_or_a_file() {
    let expected = json!({
        "rows": ["XX........"], "queue": "IOL", "hold": "S", "comment": "#Q=[S](I)OL", "pages": 3,
        "piece": {"kind": "S", "cells": [[4, 0], [5, 0], [5, 1], [6, 1]]}
    });
    for source in [QUIZ, &format!("https://fumen.zui.jp/?{QUIZ}"), "position.txt"] {
        assert_eq!(run(QUIZ, &["position", source, "--page", "2"]).json(), expected);
    }
}

#[test]
fn a_comment_cannot_steer_the_terminal() {
    let code =
        "v115@HhB8HeA8CeH8AeG8JeAgWpAlPJ6AW0DfEW22RBFbcR?ARDEHBi7WSAZDEfES4g9BFoSZElVDKEEBAAA";
    let printed = run("", &["position", code]);
    assert_eq!(printed.json()["comment"], "全消 \u{1b}[2J\u{9b}\u{202e}\nsecond");
    assert!(printed.output.contains(r"全消 \u001b[2J\u009b\u202e\nsecond"));
}

#[test]
fn a_bad_source_fails_with_its_cause_before_any_window() {
    for (text, source, cause) in [
        ("XX..\nX..", "position.txt", "position.txt: line 2: this row has a width of 3"),
        ("", "missing.txt", "no such file"),
        ("", "v105@7eEfEb", "only v115"),
        ("", "https://example.com/abc", "nothing is ever fetched"),
        (&"\n".repeat((1 << 20) + 1), "position.txt", "larger than 1 MiB"),
    ] {
        for call in [&["position", source][..], &["--position", source], &[source]] {
            run(text, call).assert_failed(1, cause);
        }
    }
    run("", &["--position", QUIZ, "--page", "4"]).assert_failed(1, "there is no page 4");
}

#[test]
fn a_stack_too_high_to_play_is_printed_but_not_opened() {
    let tower = "X.........\n".repeat(60);
    assert_eq!(run(&tower, &["position", "position.txt"]).json()["rows"][59], "X.........");
    run(&tower, &["--position", "position.txt"]).assert_failed(1, "too high to play");
}

#[test]
fn a_mistyped_command_is_not_taken_for_a_file() {
    for (call, reason) in [
        (&["verfy", "position.txt"][..], "a similar subcommand exists: 'verify'"),
        (&["score"], "'scores'"),
        (&["frobnicate"], "unrecognized subcommand 'frobnicate'"),
        (&["position.txt", "scores"], "cannot come before this command"),
        (&["position", QUIZ, "--page", "0"], "pages and pieces count from 1"),
        (&["--page", "2"], "--position"),
        (&["--position", QUIZ, "--mode", "sprint"], "cannot be used with"),
    ] {
        run("", call).assert_failed(2, reason);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_is_a_record_or_a_position_gets_as_far_as_the_window() {
    let record = fs::read_to_string(sample("records-1/classic.jsonl")).unwrap();
    for text in [&record, DRAWING, QUIZ] {
        run(text, &["position.txt"]).assert_failed(1, "there is no display");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_position_from_the_command_line_starts_with_f2() {
    use super::desktop::{Desktop, Process, eventually};

    for desktop in Desktop::for_each_renderer() {
        let (file, games) =
            (desktop.folder.path().join("well.txt"), desktop.folder.path().join("games"));
        fs::write(&file, DRAWING).unwrap();
        let _game =
            Process(desktop.game().args(["--seed", "5", "--position"]).arg(file).spawn().unwrap());
        desktop.expect_title("Skyblue");
        desktop.keys("F2 space p");
        desktop.expect_title("Skyblue — Paused");
        let record = fs::read_dir(games).unwrap().next().unwrap().unwrap().path();
        let verified = || Outcome::of(desktop.game().arg("verify").arg(&record)).json();
        eventually("the I has cleared the row", || verified()["lines"] == 1);
        assert_eq!(verified()["mode"], "practice");
        assert!(fs::read_to_string(&record).unwrap().contains(r#""seed":5,"#));
    }
}

fn code_of(arguments: &[&str]) -> String {
    let printed = run(DRAWING, &[&["fumen"], arguments].concat());
    assert_eq!((printed.status, printed.errors.as_str()), (Some(0), ""));
    printed.output.trim_end().to_owned()
}

fn page_of(code: &str, page: usize) -> Value {
    run("", &["position", code, "--page", &page.to_string()]).json()
}

#[test]
fn fumen_prints_a_position_and_any_pages_of_a_code() {
    let page = page_of(&code_of(&["position.txt"]), 1);
    assert_eq!([&page["rows"], &page["comment"]], [&json!(["XXX....XXX"]), &json!("#Q=[S](I)TO")]);
    let mut second = page_of(QUIZ, 2);
    second["pages"] = json!(2);
    assert_eq!(page_of(&code_of(&[QUIZ, "--from", "2"]), 1), second);
}

#[test]
fn fumen_prints_a_page_for_each_piece_of_a_record() {
    let record = sample("records-1/sprint.jsonl");
    let record = record.to_str().unwrap();
    let pieces = run("", &["verify", record]).json()["pieces"].clone();
    let (whole, part) = (code_of(&[record]), code_of(&[record, "--from", "30", "--to", "39"]));
    assert_eq!([&page_of(&whole, 1)["pages"], &page_of(&part, 1)["pages"]], [&pieces, &json!(10)]);
    for key in ["rows", "piece", "hold"] {
        assert_eq!(page_of(&part, 10)[key], page_of(&whole, 39)[key], "{key}");
    }
    run("", &["fumen", record, "--to", "500"]).assert_failed(1, "there is no piece 500");
    run("", &["fumen", record, "--from", "3", "--to", "2"]).assert_failed(2, "--to cannot be less");
}

#[test]
fn a_board_that_fumen_cannot_hold_is_printed_as_a_drawing() {
    let printed = run("XX..XX", &["fumen", "position.txt"]);
    assert_eq!((printed.status, printed.output.as_str()), (Some(0), "XX..XX\n"));
    assert!(printed.errors.contains("a fumen cannot hold this board"));
}

#[test]
fn a_drill_that_cannot_be_built_is_refused_before_any_window_opens() {
    run("IIII......\n.........X", &["--drill", "position.txt"])
        .assert_failed(1, "the I has nothing to rest on");
    run(DRAWING, &["--drill", "position.txt"]).assert_failed(1, "there is nothing to build");
}

#[test]
fn fumen_keeps_a_drills_outlines_and_the_pieces_beside_a_code_and_names_what_it_drops() {
    let drill = run("", &["fumen", sample("puzzle-2.json").to_str().unwrap()]).output;
    assert!(page_of(drill.trim(), 2)["piece"].is_object());
    let printed =
        run("queue: TIO\ngoal: 2 lines\nv115@HhB8HeA8CeH8AeG8JeAgH", &["fumen", "position.txt"]);
    assert_eq!(page_of(printed.output.trim(), 1)["queue"], "TIO");
    assert!(printed.errors.contains("no place for this: goal: 2 lines"), "{}", printed.errors);
}

#[test]
fn a_pattern_with_an_open_bracket_is_not_taken_for_a_queue() {
    run("queue: T,[SZ\nXXX....XXX", &["position", "position.txt"]).assert_failed(1, "line 1");
}
