//! `skyblue rules`, and `--rules`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::*;

fn bot(folder: &Path) -> Command {
    let mut command = skyblue(folder);
    command.args(["bot", "--json", "--seed", "3", "--pieces", "60"]);
    command
}

#[test]
fn a_modes_printed_rules_are_that_mode() {
    let folder = TempDir::new().unwrap();
    let (file, record) = (folder.path().join("rules.json"), folder.path().join("game.jsonl"));
    for mode in ["classic", "console", "arcade", "dig", "two_players"] {
        fs::write(&file, Outcome::of(skyblue(folder.path()).args(["rules", mode])).output).unwrap();
        let by_file =
            Outcome::of(bot(folder.path()).arg("--rules").arg(&file).arg("--record").arg(&record));
        assert_eq!(by_file.json(), Outcome::of(bot(folder.path()).args(["--mode", mode])).json());
        assert_eq!(
            Outcome::of(skyblue(folder.path()).arg("verify").arg(&record)).json()["mode"],
            mode
        );
    }
}

#[test]
fn a_file_is_printed_whole_and_played_by() {
    let folder = TempDir::new().unwrap();
    let file = sample("rules-1.json");
    let whole = Outcome::of(skyblue(folder.path()).arg("rules").arg(&file)).json();
    assert_eq!(whole, serde_json::from_slice::<Value>(&fs::read(&file).unwrap()).unwrap());
    let totals = Outcome::of(bot(folder.path()).arg("--rules").arg(&file)).json();
    assert_eq!((&totals["won"], &totals["pieces"]), (&json!(1), &json!(12)));
}

#[test]
fn a_bad_file_is_refused_before_anything_is_played() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("rules.json");
    fs::write(&file, r#"{"base": "sprint", "lock_delay": -1}"#).unwrap();
    let reason = "“lock_delay” is -1, but must be a whole number from 0 to 5000";
    for call in [&["rules"][..], &["--rules"], &["bot", "--rules"], &[]] {
        Outcome::of(skyblue(folder.path()).args(call).arg(&file)).assert_failed(1, reason);
    }
    Outcome::of(skyblue(folder.path()).args(["rules", "chess"]))
        .assert_failed(1, "The modes are classic,");
}
