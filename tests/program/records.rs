//! `verify`, `scores` and `replay`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::*;

fn classic() -> String {
    fs::read_to_string(sample("records-1/classic.jsonl")).unwrap()
}

#[test]
fn verify_warns_of_a_torn_tail_and_fails_on_damage() {
    let (folder, text) = (TempDir::new().unwrap(), classic());
    let run = |command, text: &str| {
        fs::write(folder.path().join("game.jsonl"), text).unwrap();
        Outcome::of(skyblue(folder.path()).arg(command).arg(folder.path().join("game.jsonl")))
    };
    let torn = run("verify", &text[..text.len() - 9]);
    assert!(torn.json()["finished"] == false && torn.errors.contains("cut short"));
    run("verify", &text.replacen("\"sum\":\"", "\"sum\":\"1", 1))
        .assert_failed(1, "game.jsonl: line 2");
    for command in ["verify", "replay"] {
        run(command, &text.replace("\"version\":1", "\"version\":3"))
            .assert_failed(1, "newer format");
    }
}

#[test]
fn scores_come_from_the_records_whatever_else_is_there() {
    let folder = TempDir::new().unwrap();
    let run = |arguments: &[&str]| Outcome::of(skyblue(folder.path()).args(arguments));
    assert_eq!(run(&["scores", "--json"]).json(), json!([]));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    let path = folder.path().join("games").join("mine.jsonl");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, classic()).unwrap();
    fs::write(path.with_file_name("bad.jsonl"), "?").unwrap();
    let mut expected = run(&["verify", path.to_str().unwrap()]).json();
    expected["file"] = json!(path);
    let scores = run(&["scores", "--json"]);
    assert!(scores.json() == json!([expected]) && scores.errors.contains("bad.jsonl"));
    assert!(run(&["scores"]).output.starts_with("Classic, "));
    run(&["--mode", "retro", "scores"]).assert_failed(2, "--mode");
}

#[test]
fn the_bot_writes_a_record_that_verifies_and_a_seed_gives_one_game() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("bot.jsonl");
    let bot = |more: &[&str]| {
        Outcome::of(skyblue(folder.path()).args(["bot", "--mode", "sprint", "--json"]).args(more))
    };
    let played = bot(&["--seed", "5", "--record", path.to_str().unwrap()]);
    let (totals, verified) =
        (played.json(), Outcome::of(skyblue(folder.path()).arg("verify").arg(&path)).json());
    assert_eq!(
        (&totals["won"], &verified["finished"], played.errors.as_str()),
        (&json!(1), &json!(true), "")
    );
    ["score", "lines", "pieces"].iter().for_each(|key| assert_eq!(totals[key], verified[key]));

    let score = |seed, games| {
        bot(&["--seed", seed, "--games", games, "--pieces", "20"]).json()["score"].as_u64().unwrap()
    };
    assert_eq!(score("5", "2"), score("5", "1") + score("6", "1"));
    bot(&["--games", "2", "--record", "unwritten"]).assert_failed(2, "one game");
    bot(&["--games", "0"]).assert_failed(2, "--games");
    bot(&["--pieces", "1", "--record", path.join("within").to_str().unwrap()])
        .assert_failed(1, "cannot be written");
}
