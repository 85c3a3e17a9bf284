//! `review`.

use std::fs;

use tempfile::TempDir;

use super::*;

fn review(record: &str, flags: &[&str]) -> Outcome {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.jsonl");
    fs::write(&path, record).unwrap();
    Outcome::of(skyblue(folder.path()).arg("review").arg(path).args(flags))
}

fn classic() -> String {
    fs::read_to_string(sample("records-1/classic.jsonl")).unwrap()
}

#[test]
fn the_json_has_the_promised_keys_and_the_worst_mistake_first() {
    let outcome = review(&classic(), &["--json"]);
    let result = outcome.json();
    let keys: Vec<_> = result.as_object().unwrap().keys().collect();
    assert_eq!(
        keys,
        ["accuracy", "pieces", "finesse_faults", "keys", "piece_ms", "mistakes", "chances"]
    );
    assert!(result["finesse_faults"].is_null() && outcome.errors.is_empty());
    assert!((0.0..1.0).contains(&result["accuracy"].as_f64().unwrap()));
    let mistakes = result["mistakes"].as_array().unwrap();
    assert!(!mistakes.is_empty());
    assert!(mistakes.is_sorted_by(|one, next| one["cost"].as_f64() >= next["cost"].as_f64()));
    for mistake in mistakes {
        assert!((Some(1)..=result["pieces"].as_u64()).contains(&mistake["piece"].as_u64()));
        assert!(mistake["reason"].as_str().unwrap().contains("column"));
        assert!(["slip", "mistake", "blunder"].contains(&mistake["grade"].as_str().unwrap()));
        assert!(mistake["flaw"].as_str().is_some_and(|flaw| !flaw.starts_with("missed")));
    }
}

#[test]
fn the_text_and_the_reasons_are_in_the_language_in_force() {
    let plain = review(&classic(), &[]).output;
    assert!(plain.contains("\nAccuracy ") && plain.contains("\n  Piece "), "{plain}");
    let chinese = review(&classic(), &["--json", "--language", "zh"]).json();
    assert!(chinese["mistakes"][0]["reason"].as_str().unwrap().contains("放在第"));
}

#[test]
fn faults_are_counted_and_listed_unless_an_older_release_played_a_part() {
    let record = |name: &str| fs::read_to_string(sample("records-3").join(name)).unwrap();
    let faults = |name| review(&record(name), &["--json"]).json()["finesse_faults"].clone();
    assert_eq!(faults("presses.jsonl"), 2);
    assert_eq!(faults("presses-take-over.jsonl"), 1);
    assert_eq!(faults("presses-two-players.jsonl"), 1);
    assert_eq!(faults("presses-in-part.jsonl"), Value::Null);

    let plain = review(&record("presses.jsonl"), &[]).output;
    assert!(plain.contains("\n2 finesse faults\nPPS 0.72 · KPP 3.00\n"), "{plain}");
    assert!(plain.contains(
        "Piece 2: The S took 3 presses, where 1 would do\n    Shorter: Left to the wall\n"
    ));
    assert!(!review(&record("presses-in-part.jsonl"), &[]).output.contains("inesse"));
}

#[test]
fn a_torn_tail_is_a_warning_and_damage_or_a_newer_format_a_failure() {
    let text = fs::read_to_string(sample("records-1/practice.jsonl")).unwrap();
    let torn = review(&text[..text.len() - 9], &["--json"]);
    assert!(torn.json()["pieces"].is_u64() && torn.errors.contains("cut short"));
    review(&text.replacen("\"sum\":\"", "\"sum\":\"1", 1), &[])
        .assert_failed(1, "game.jsonl: line 2");
    review(&text.replace("\"version\":1", "\"version\":5"), &[]).assert_failed(1, "newer format");
}

#[test]
fn keys_are_counted_where_the_record_can_tell_and_each_piece_has_its_time() {
    let folder = TempDir::new().unwrap();
    let review = |name| {
        Outcome::of(skyblue(folder.path()).args(["review", "--json"]).arg(sample(name))).json()
    };
    assert_eq!(review("records-3/presses.jsonl")["keys"], 15);
    let old = review("records-1/sprint.jsonl");
    let times = old["piece_ms"].as_array().unwrap();
    let verified =
        Outcome::of(skyblue(folder.path()).arg("verify").arg(sample("records-1/sprint.jsonl")))
            .json();
    assert_eq!((&old["keys"], &Value::from(times.len())), (&Value::Null, &old["pieces"]));
    assert_eq!(times.iter().map(|ms| ms.as_u64().unwrap()).sum::<u64>(), verified["duration_ms"]);
}
