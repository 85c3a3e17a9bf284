//! `skyblue tbp`, as a frontend meets it.

use std::io::Write;
use std::process::Stdio;

use serde_json::json;
use tempfile::TempDir;

use super::*;

/// Sends all the lines, and then ends the input. Returns the replies after `info`, and the warnings.
fn talk(lines: &[Vec<u8>]) -> (Vec<Value>, Vec<String>) {
    let folder = TempDir::new().unwrap();
    let mut command = skyblue(folder.path());
    command.arg("tbp").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut bot = command.spawn().unwrap();
    bot.stdin.take().unwrap().write_all(&lines.join(&b'\n')).unwrap();
    let done = bot.wait_with_output().unwrap();
    assert!(done.status.success());
    let lines_of =
        |bytes| String::from_utf8(bytes).unwrap().lines().map(String::from).collect::<Vec<_>>();
    let mut replies: Vec<Value> =
        lines_of(done.stdout).iter().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(replies.remove(0)["features"], json!(["randomizer"]));
    (replies, lines_of(done.stderr))
}

fn line(message: Value) -> Vec<u8> {
    message.to_string().into()
}

fn plain(kind: &str) -> Vec<u8> {
    line(json!({"type": kind, "unknown": 1}))
}

/// The stack is drawn top row first.
fn start(stack: &[&str], hold: Option<char>, queue: &str) -> Vec<u8> {
    let row = |row: &&str| row.chars().map(|mark| (mark != '.').then_some("G")).collect::<Vec<_>>();
    let mut board: Vec<_> = stack.iter().rev().map(row).collect();
    board.resize(40, vec![None; 10]);
    let queue: Vec<_> = queue.chars().collect();
    line(
        json!({"type": "start", "hold": hold, "queue": queue, "combo": 0, "back_to_back": false, "board": board}),
    )
}

fn placement(kind: &str, orientation: &str, x: i32, y: i32, spin: &str) -> Value {
    json!({"location": {"type": kind, "orientation": orientation, "x": x, "y": y}, "spin": spin})
}

#[test]
fn it_suggests_a_spin_and_follows_the_moves_that_are_played() {
    let slot = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX", "X.XXXXXXXX"];
    let (replies, warnings) = talk(&[
        plain("rules"),
        start(&slot, None, "T"),
        plain("suggest"),
        plain("stop"),
        start(&["XXXXXX...."; 2], Some('O'), "S"),
        // It comes out of hold, and is named by another of its four cells.
        line(json!({"type": "play", "move": placement("O", "south", 9, 1, "none")})),
        line(json!({"type": "new_piece", "piece": "O"})),
        plain("suggest"),
        plain("quit"),
    ]);
    assert_eq!((&replies[0], warnings.len()), (&json!({"type": "ready"}), 0));
    assert_eq!(replies[1]["moves"][0], placement("T", "south", 4, 2, "full"));
    assert_eq!(replies[2]["moves"][0], placement("O", "north", 6, 0, "none"));
}

#[test]
fn an_upright_i_is_named_by_its_upper_middle_cell() {
    let (replies, _) = talk(&[start(&["XXXXXXXXX."; 4], None, "I"), plain("suggest")]);
    assert_eq!(replies[0]["moves"][0], placement("I", "east", 9, 2, "none"));
}

#[test]
fn it_names_a_move_whenever_there_is_one() {
    let counts = [
        start(&["XXXXXXXXX."; 20], None, "O"),
        start(&[], Some('T'), ""),
        start(&["XXXXXXXXX."; 40], None, "O"),
        start(&[], None, ""),
    ]
    .map(|start| talk(&[start, plain("suggest")]).0[0]["moves"].as_array().unwrap().len());
    assert!(counts[0] > 0 && counts[1] > 0 && counts[2..] == [0, 0], "{counts:?}");
}

#[test]
fn a_line_that_cannot_be_understood_gets_a_warning_and_changes_nothing() {
    let play =
        |x, kind| line(json!({"type": "play", "move": placement(kind, "north", x, 0, "none")}));
    let (replies, warnings) = talk(&[
        play(4, "I"),
        start(&["XXXXXXXXXX"], None, "I"),
        start(&["XXX"], None, "I"),
        start(&["XXXXXX...."], None, "I"),
        b"{".to_vec(),
        b"\xff\xfe".to_vec(),
        vec![b' '; (1 << 20) + 5],
        play(30_000, "I"),
        play(7, "Z"),
        line(json!({"type": "new_piece", "piece": "Q"})),
        b" \r".to_vec(),
        plain("anything else"),
        plain("suggest"),
    ]);
    let numbers = [1, 2, 3, 5, 6, 7, 8, 9, 10].map(|number| format!("line {number} was ignored"));
    assert_eq!(warnings.len(), numbers.len(), "{warnings:?}");
    assert!(
        warnings.iter().zip(&numbers).all(|(warning, number)| warning.contains(number)),
        "{warnings:?}"
    );
    assert_eq!(replies[0]["moves"][0], placement("I", "north", 7, 0, "none"));
}
