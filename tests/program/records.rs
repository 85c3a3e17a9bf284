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
        run(command, &text.replace("\"version\":1", "\"version\":5"))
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

#[test]
fn the_bot_plays_a_match_and_verify_gives_both_boards_and_the_winner() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("match.jsonl");
    let run = |arguments: &str| {
        Outcome::of(skyblue(folder.path()).current_dir(folder.path()).args(arguments.split(' ')))
    };
    for (levels, won, winner) in
        [("--level 3 --opponent 1", 1, 0), ("--level 1 --opponent 3", 0, 1)]
    {
        let totals =
            run(&format!("bot --mode versus {levels} --seed 2 --json --record match.jsonl")).json();
        let mut verified = run("verify match.jsonl").json();
        assert_eq!((&totals["won"], &verified["winner"]), (&json!(won), &json!(winner)));
        assert!(winner == 1 || totals["attack"].as_u64() > Some(10));
        for key in ["score", "lines", "pieces", "duration_ms"] {
            assert_eq!(totals[key], verified[key]);
        }
        let fields = verified.as_object_mut().unwrap();
        let seats = fields.remove("seats").unwrap();
        fields.remove("winner");
        assert_eq!(seats[0], verified);
        assert!(seats[winner]["pieces"].as_u64() > seats[1 - winner]["pieces"].as_u64());
    }
    run("bot --mode versus --pieces 5 --record match.jsonl");
    let unfinished = Outcome::of(skyblue(folder.path()).arg("verify").arg(&path)).json();
    assert_eq!(
        (unfinished.get("winner"), &unfinished["finished"]),
        (Some(&Value::Null), &json!(false))
    );
    assert!(
        run("bot --mode dig --pieces 1 --opponent 2")
            .errors
            .contains("--opponent does not apply to Dig")
    );
    run("bot --mode versus --opponent 7").assert_failed(2, "from 1 to 6");
}
