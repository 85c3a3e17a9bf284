//! Files from every released format. The samples are never edited or removed.

use std::fs;

use tempfile::TempDir;

use super::*;

#[test]
fn options_of_version_1_open_whole() {
    let folder = TempDir::new().unwrap();
    for path in
        ["options-1.json", "options-1-two-players.json", "options-1-renderer.json"].map(sample)
    {
        let outcome = Outcome::of(skyblue(folder.path()).arg("options").arg(&path));
        assert_eq!(outcome.errors, "");
        assert_within(&serde_json::from_slice(&fs::read(path).unwrap()).unwrap(), &outcome.json());
    }
}

#[test]
fn two_players_keep_their_keys_beside_the_commands_in_options_of_version_1() {
    let folder = TempDir::new().unwrap();
    let options = Outcome::of(skyblue(folder.path()).arg("options").arg(sample("options-1.json")));
    let two = &options.json()["two_players"];
    // The file has R for Restart, and Slash for Hint.
    assert_eq!(two["left"]["keys"]["half_turn"], serde_json::json!(["R"]));
    assert_eq!(two["right"]["keys"]["counter_clockwise"], serde_json::json!(["Slash"]));
}

#[test]
fn records_of_version_1_play_out_as_they_always_have() {
    verify_all_in("records-1");
}

#[test]
fn records_of_matches_and_of_revision_2_play_out_as_they_always_have() {
    verify_all_in("records-2");
}

#[test]
fn records_with_presses_and_of_version_3_play_out_as_they_always_have() {
    verify_all_in("records-3");
}

#[test]
fn records_of_version_4_and_of_revision_3_play_out_as_they_always_have() {
    verify_all_in("records-4");
}

fn verify_all_in(samples: &str) {
    let (folder, samples) = (TempDir::new().unwrap(), sample(samples));
    let results: Value =
        serde_json::from_slice(&fs::read(samples.join("results.json")).unwrap()).unwrap();
    assert_eq!(results.as_object().unwrap().len() + 1, fs::read_dir(&samples).unwrap().count());
    for (name, result) in results.as_object().unwrap() {
        let outcome = Outcome::of(skyblue(folder.path()).arg("verify").arg(samples.join(name)));
        assert_eq!(outcome.errors, "");
        assert_within(result, &outcome.json());
    }
}

#[test]
fn a_name_of_version_1_shows_in_the_scores() {
    let folder = TempDir::new().unwrap();
    let games = folder.path().join("games");
    fs::create_dir(&games).unwrap();
    let record = fs::read_to_string(sample("records-1/classic.jsonl")).unwrap();
    fs::write(games.join("game.jsonl"), record.replace(r#""chosen""#, r#""random""#)).unwrap();
    fs::copy(sample("name-1.name"), games.join("game.name")).unwrap();
    let outcome = Outcome::of(skyblue(folder.path()).arg("scores"));
    assert_eq!(outcome.errors, "");
    assert!(outcome.output.trim_end().ends_with("  Zoë 小蓝"), "{}", outcome.output);
}

/// Later releases may add keys.
fn assert_within(stored: &Value, read: &Value) {
    match stored.as_object() {
        Some(fields) => fields.iter().for_each(|(key, value)| assert_within(value, &read[key])),
        None if stored.is_array() && stored[0].is_object() => {
            (0..2).for_each(|seat| assert_within(&stored[seat], &read[seat]));
        }
        None => assert_eq!(stored, read),
    }
}
