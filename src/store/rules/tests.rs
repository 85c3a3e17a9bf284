use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::engine::testing::{any_rules, seeded};
use crate::engine::{Area, Bag, Goal, Gravity, Kind, Locking, Mode, Ranking, Rules, Setup};
use crate::named::Named;
use crate::store::options::Language;
use crate::store::{Fault, mutants};
use crate::text::Text;

fn rules_of(text: &str) -> Rules {
    parse(text.into()).unwrap().rules
}

fn refusal(text: &str) -> String {
    Text::new(Language::En).fault(&parse(text.into()).unwrap_err())
}

#[test]
fn each_key_replaces_one_rule_of_the_base() {
    let file = r#"{"format": "skyblue-rules", "version": 1, "name": "Sprint 20", "base": "sprint", "goal": {"lines": 20}}"#;
    let rules = Rules { goal: Some(Goal::Lines(20)), ..Mode::Sprint.rules() };
    assert_eq!(
        parse(file.into()),
        Ok(RulesFile { name: "Sprint 20".into(), base: Mode::Sprint, rules })
    );
}

#[test]
fn a_file_as_people_type_it_gives_the_same_rules() {
    let clean = rules_of(
        r#"{"base": "sprint", "area": {"columns": 4, "rows": 20}, "goal": {"lines": 20}, "pieces": "IT",
            "hard_drop": false, "lock_delay": 300, "dealer": "double_bag", "garbage": {"every": 5}}"#,
    );
    assert_eq!(
        (clean.area, clean.pieces),
        (Area::new(4, 20).unwrap(), Bag::of([Kind::I, Kind::T]))
    );
    let typed = "// mine\r\n{Base: 'Sprint', AREA: '4x20', goal: '20 lines', pieces: ['t', 'i'], \"hard-drop\": False,\r\n\
        'lock delay': '300.0', dealer: ' Double Bag ', 'garbage.every': 5,}";
    assert_eq!(rules_of(typed), clean);
    let utf16 = format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(parse(utf16).unwrap().rules, clean);
    assert_eq!(parse_pasted(&format!("Try this!\n```json\n{typed}\n```")).unwrap().rules, clean);
    assert_eq!(parse_pasted("{“base”: “sprint”}").unwrap().rules, Mode::Sprint.rules());
}

#[test]
fn a_bad_file_is_refused_with_the_key_and_what_is_allowed() {
    for (keys, told) in [
        (
            r#""gravity": 0"#,
            "“gravity” is 0, but must be a whole number from 1 to 2000, or one of none, instant",
        ),
        (
            r#""entry_delay": 2.5"#,
            "“entry_delay” is 2.5, but must be a whole number from 0 to 1000",
        ),
        (
            r#""garbage": {"every": -1}"#,
            "“garbage.every” is -1, but must be a whole number from 1 to 30, or \"never\"",
        ),
        (
            r#""time_limit": null"#,
            "“time_limit” is null, but must be a whole number from 10 to 3600",
        ),
        (
            r#""start_level": 0, "gravity": "marathon""#,
            "“start_level” is 0, but must be a whole number from 1 to 15",
        ),
        (r#""pieces": "TT""#, "one to seven different letters"),
        (r#""pieces": """#, "one to seven different letters"),
        (r#""goal": {"lines": 10000}"#, "from 1 to 9999"),
        (r#""goal": "-5 lines""#, "from 1 to 9999"),
        (r#""area": {"colums": 5}"#, "“area” is"),
        (r#""gravty": 5"#, "“gravty” is not a rule. Did you mean “gravity”?"),
        (r#""messiness": 5"#, "Did you mean “garbage.messiness”?"),
        (r#""seed": 5"#, "“seed” is not a rule. The keys are format, version, name, base, goal,"),
        (r#""goal": "garbage""#, "this “goal” does not go with this “garbage.rows”"),
        (
            r#""turning": "classic", "goal": {"spin_lines": 1}"#,
            "this “goal” does not go with this “spins”",
        ),
        (r#""start_level": 15"#, "this “start_level” does not go with this “gravity”"),
        (r#""start_level": 25, "gravity": "marathon""#, "from 1 to 15"),
        (r#""garbage": 5"#, "“garbage” is 5, but must be a JSON object"),
        (r#""format": "other""#, "must be \"skyblue-rules\""),
        (r#""base": "chess""#, "“base” is \"chess\", but must be one of classic,"),
    ] {
        let refusal = refusal(&format!(r#"{{"base": "sprint", {keys}}}"#));
        assert!(refusal.contains(told), "{refusal}");
    }
    assert!(refusal("{}").contains("need a “base”"));
    assert_eq!(parse(r#"{"version": 2, "new": 1}"#.into()), Err(Fault::Newer));
}

#[test]
fn a_goal_or_a_ranking_of_the_base_gives_way_to_what_is_written() {
    let outcome = |text| {
        let rules = rules_of(text);
        (rules.goal, rules.ranking)
    };
    assert_eq!(outcome(r#"{"base": "classic", "gravity": "instant"}"#), (None, Ranking::Score));
    assert_eq!(
        outcome(r#"{"base": "dig", "garbage": {"rows": "endless"}}"#),
        (None, Ranking::Score)
    );
    assert_eq!(
        outcome(r#"{"base": "sprint", "time_limit": 60}"#),
        (Some(Goal::Lines(40)), Ranking::Time)
    );
    assert_eq!(outcome(r#"{"base": "practice", "undo": false}"#), (None, Ranking::Score));
    assert_eq!(outcome(r#"{"base": "ultra", "undo": true}"#), (None, Ranking::None));
    assert!(refusal(r#"{"base": "versus", "time_limit": 60}"#).contains("does not go with"));
}

#[test]
fn gravity_takes_the_name_of_any_mode() {
    for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::Custom) {
        let rules = rules_of(&json!({"base": "ultra", "gravity": mode}).to_string());
        assert_eq!(rules.gravity, mode.rules().gravity);
    }
    let rules = rules_of(r#"{"base": "console", "start_level": 19, "lock_delay": 100}"#);
    assert_eq!(rules.gravity, Gravity::Console { first: 19 });
    assert_eq!(rules.locking, Locking::AfterDelay { delay_ms: 100, resets: 0 });
}

#[test]
fn a_mode_is_its_base_with_no_changes_and_each_starting_point_is_no_mode() {
    for &base in Mode::ALL {
        let file = parse(json!({"base": base}).to_string().into()).unwrap();
        assert_eq!((file.changes().count(), &file.rules), (0, &base.rules()));
    }
    for point in StartingPoint::ALL {
        assert_eq!(Setup::of_rules(&point.file().rules, 0).mode, Mode::Custom);
    }
}

#[test]
fn a_damaged_file_is_refused_or_gives_rules_that_pass_their_check() {
    let whole = StartingPoint::Survival.file().whole().to_string();
    let accepted: Vec<_> =
        mutants::of(whole.as_bytes()).take(3000).filter_map(|bytes| parse(bytes).ok()).collect();
    assert!(!accepted.is_empty() && accepted.iter().all(|file| file.rules.check().is_ok()));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_rules_read_back_as_they_were_written(rules in any_rules(), base in prop::sample::select(Mode::ALL)) {
        let file = RulesFile { name: "\"A\" \\ 名".into(), base, rules };
        for written in [file.whole(), file.brief()] {
            prop_assert_eq!(parse(written.to_string().into()), Ok(file.clone()));
        }
    }
}
