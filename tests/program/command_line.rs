use std::fs;

use tempfile::TempDir;

use super::*;

#[test]
fn options_prints_the_defaults_and_writes_nothing() {
    let folder = TempDir::new().unwrap();
    let defaults: Value = serde_json::from_str(include_str!("../../config/default.json")).unwrap();
    assert_eq!(Outcome::of(skyblue(folder.path()).arg("options")).json(), defaults);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn options_warns_of_a_bad_value_and_uses_the_rest() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("options.json"), r#"{"level": "fast", "grid": "No",}"#).unwrap();
    let outcome = Outcome::of(skyblue(folder.path()).arg("options"));
    assert_eq!((&outcome.json()["level"], &outcome.json()["grid"]), (&1.into(), &false.into()));
    assert!(outcome.errors.contains("“level” is \"fast\", but must be a whole number from 1 to 6"));
}

#[test]
fn options_fails_on_a_broken_or_missing_file_and_leaves_it() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("options.json");
    Outcome::of(skyblue(folder.path()).arg("options").arg(&path)).assert_failed(1, "no such file");
    fs::write(&path, "{\n  \"level\": ]").unwrap();
    Outcome::of(skyblue(folder.path()).arg("options")).assert_failed(1, "line 2, column 12");
    assert!(path.exists());
}

#[test]
fn a_bad_call_has_status_2_and_says_what_is_allowed() {
    let folder = TempDir::new().unwrap();
    for (call, reason) in [
        (["--level", "7"], "from 1 to 6"),
        (["--area", "3x20"], "from 4x8 to 100x100"),
        (["--mode", "chess"], "classic, endless"),
        (["--language", "xx"], "system, en, "),
    ] {
        Outcome::of(skyblue(folder.path()).args(call)).assert_failed(2, reason);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so() {
    Outcome::of(&mut skyblue(TempDir::new().unwrap().path()))
        .assert_failed(1, "there is no display");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_broken_options_are_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("options.json");
    fs::write(&path, "{oops").unwrap();
    Outcome::of(&mut skyblue(folder.path())).assert_failed(1, "there is no display");
    assert_eq!(fs::read_to_string(path).unwrap(), "{oops");
}

#[test]
fn subcommands_follow_the_language_option_unless_a_flag_is_given() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("options.json"), r#"{"language": "zh"}"#).unwrap();
    let scores = |flags: &[&str]| Outcome::of(skyblue(folder.path()).arg("scores").args(flags));
    assert!(!scores(&[]).output.is_ascii() && scores(&["--language", "en"]).output.is_ascii());
}
