//! Reading the options.

mod saving;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::values::DEFAULTS;
use super::*;
use crate::engine::{Area, Level, Mode, Seat};
use crate::input::Action;
use crate::store::Allowed;
use crate::store::json::Document;
use crate::store::record::Players;
use crate::store::{Fault, Problem};

fn read(bytes: impl Into<Vec<u8>>) -> (Options, Vec<Fault>) {
    schema::read(&Document::parse(bytes.into()).unwrap().values())
}

fn file_with(bytes: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("options.json");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

fn saved(path: &Path) -> Options {
    let (options, _) = inspect(path).unwrap();
    options
}

fn faults(file: &mut OptionsFile) -> Vec<Fault> {
    file.take_problems().into_iter().map(|problem| problem.fault).collect()
}

/// Returns the warnings of its save.
fn choose(file: &mut OptionsFile, choice: impl Fn(&mut Options)) -> Vec<Fault> {
    file.choose(choice);
    save(file).unwrap().into_iter().map(|problem| problem.fault).collect()
}

/// Returns the warnings.
fn save(file: &mut OptionsFile) -> Result<Vec<Problem>, Fault> {
    let mut warnings = Vec::new();
    if let Some(save) = file.take_save() {
        save.write(&mut warnings)?;
    }
    Ok(warnings)
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn clash(input: &str, winner: &str, loser: &str) -> Fault {
    Fault::Clash { input: input.into(), winner: winner.into(), loser: loser.into() }
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

#[test]
fn every_default_is_an_option_that_its_rule_allows() {
    assert_eq!(read(DEFAULTS), (Options::default(), vec![]));
    assert_eq!(Options::default().to_json(), serde_json::from_str::<Value>(DEFAULTS).unwrap());
}

#[test]
fn a_file_edited_by_hand_reads_like_a_clean_one() {
    let clean = r#"{"level": 3, "grid": false, "block_style": "deep_blue", "area": {"rows": 12}}"#;
    let expected = Options {
        level: level(3),
        grid: false,
        block_style: BlockStyle::DeepBlue,
        area: Area::new(10, 12).unwrap(),
        ..Options::default()
    };
    let marked = format!("\u{feff}{clean}");
    let loose = "// mine\r\n{\" Level \": \" 3 \", /* off */ \"GRID\": False,\r\n\
        \"blockStyle\": \"Deep Blue \", \"Area\": {\"Rows\": 12.0,},}\r\n";
    for bytes in [
        clean.into(),
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        loose.into(),
        clean.replace("false", "\"FALSE\"").into(),
        [b"// caf\xe9\n", clean.as_bytes()].concat(),
    ] {
        assert_eq!(read(bytes), (expected.clone(), vec![]));
    }
}

#[test]
fn no_bad_value_costs_another_option() {
    fn pointers(value: &Value, at: String) -> Vec<String> {
        let mut all = Vec::new();
        if let Value::Object(fields) = value {
            for (name, field) in fields {
                all.extend(pointers(field, format!("{at}/{name}")));
            }
        }
        all.push(at);
        all
    }
    let expected = Options { ghost: false, ..Options::default() };
    let all = pointers(&expected.to_json(), String::new());
    for pointer in all.iter().filter(|pointer| !["", "/ghost"].contains(&pointer.as_str())) {
        for bad in [
            json!(null),
            json!([[]]),
            json!("x".repeat(500)),
            json!(-7.5e300).to_string().repeat(9).into(),
        ] {
            let mut written = expected.to_json();
            let value = written.pointer_mut(pointer).unwrap();
            if value.is_null() && bad.is_null() {
                continue;
            }
            *value = bad;
            let (options, faults) = read(written.to_string());
            assert_eq!(options, expected, "{pointer}");
            let dotted = pointer[1..].replace('/', ".");
            assert!(
                matches!(&faults[..], [Fault::BadValue { key, .. }] if *key == dotted),
                "{faults:?}"
            );
        }
    }
}

#[test]
fn a_bad_value_is_named_with_what_is_allowed() {
    let (options, faults) = read(r#"{"area": {"columns": 3, "rows": 30}}"#);
    assert_eq!(options.area, Area::new(10, 30).unwrap());
    let allowed = Allowed::Number(4..=100);
    assert_eq!(
        faults,
        [Fault::BadValue { key: "area.columns".into(), found: "3".into(), allowed }]
    );
}

#[test]
fn a_bad_key_in_a_list_costs_only_that_key() {
    let (options, faults) =
        read(r#"{"keys": {"left": ["j", "Hyper"], "right": "L", "music": []}}"#);
    let keys = &options.to_json()["keys"];
    assert_eq!(
        [&keys["left"], &keys["right"], &keys["music"]],
        [&json!(["J"]), &json!(["L"]), &json!([])]
    );
    assert_eq!(faults.len(), 1);
}

#[test]
fn a_file_in_another_encoding_that_cannot_be_parsed_is_told_as_such() {
    // In GBK the second byte of a character can be a backslash.
    for bytes in [b"{\"player_name\": \"\x81\x5c\"}".to_vec(), utf16("{}", u16::to_le_bytes)] {
        assert!(matches!(Document::parse(bytes), Err(Fault::NotUtf8(_))));
    }
}

#[test]
fn a_misspelt_key_is_named_with_the_nearest() {
    for (written, expected) in [
        (json!({"levle": 1}), Some("level")),
        (json!({"buttons": {"lefft": []}}), Some("buttons.left")),
        (json!({"rows": 9}), Some("area.rows")),
        (json!({"two_players": {"rigth": {}}}), Some("two_players.right")),
        (json!({"two_players": {"right": {"handycap": 1}}}), Some("two_players.right.handicap")),
        (json!({"two_players": {"right": {"hold": "K"}}}), Some("two_players.right.keys.hold")),
        (json!({"hologram": 1}), None),
    ] {
        match &read(written.to_string()).1[..] {
            [Fault::Misspelt { nearest, .. }] => assert_eq!(Some(nearest.as_str()), expected),
            [Fault::UnknownKey { .. }] => assert_eq!(None, expected),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_flood_of_bad_or_repeated_keys_is_read_and_saved_with_few_faults() {
    let numbered = |item: fn(u32) -> String| (0..90_000).map(item).collect::<String>();
    let list = |items: &str| format!("{{\"keys\": {{\"left\": [{items}], \"exit\": [{items}]}}}}");
    for text in [
        format!("{{{}}}", numbered(|number| format!("\"{number}\":1,"))),
        format!("{{{}}}", "\"level\":2,".repeat(100_000)),
        format!("{{{}}}", "\"a\":True,".repeat(100_000)),
        list(&"\"A\",".repeat(100_000)),
        list(&numbered(|number| format!("{},", 10 + number % 9000))),
    ] {
        let (_folder, path) = file_with(text);
        let mut file = OptionsFile::open(path.clone());
        assert!(faults(&mut file).len() <= 7);
        choose(&mut file, |options| options.level = level(5));
        assert_eq!(saved(&path).level, level(5));
    }
}

#[test]
fn huge_and_deep_files_are_refused() {
    let nested = |levels| format!("{}1{}", "{\"a\":".repeat(levels), "}".repeat(levels));
    let fault = |text: String| {
        let (_folder, path) = file_with(text);
        inspect(&path).err().map(|problem| problem.fault)
    };
    assert_eq!(fault(nested(64)), None);
    assert_eq!(fault(nested(65)), Some(Fault::TooDeep { levels: 64 }));
    assert_eq!(fault(" ".repeat(1 << 20)), None);
    assert_eq!(fault(" ".repeat((1 << 20) + 1)), Some(Fault::TooLarge { mebibytes: 1 }));
}

#[test]
fn mutated_files_never_panic_and_can_still_be_saved() {
    let sample = include_bytes!("../../../../tests/formats/options-1.json");
    let changes = json!({"level": 5, "area": {"rows": 9}}).as_object().cloned().unwrap();
    for mutant in crate::store::mutants::of(sample).take(3000) {
        let Ok(document) = Document::parse(mutant) else { continue };
        schema::read(&document.values());
        document.apply(&changes);
        let (options, _) = read(document.to_bytes());
        assert_eq!((options.level, options.area.rows()), (level(5), 9));
    }
}

#[test]
fn handling_and_buttons_are_read_as_loosely_and_checked_as_closely_as_the_rest() {
    let (options, faults) = read(
        r#"{"Handling": {"soft_drop_speed": " Instant", "repeat_delay_ms": "90", "repeat_interval_ms": 201},
            "buttons": {"hold": ["Stick Up", "turbo"]}, "interface_scale": 74}"#,
    );
    assert_eq!(
        options.handling,
        crate::input::Handling::new(90, 50, crate::engine::SoftDrop::INSTANT)
    );
    assert_eq!(options.to_json()["buttons"]["hold"], serde_json::json!(["stick_up"]));
    let keys =
        faults.iter().map(|fault| if let Fault::BadValue { key, .. } = fault { key } else { "" });
    assert!(keys.eq(["handling.repeat_interval_ms", "buttons.hold", "interface_scale"]));
    let (_, faults) = read(r#"{"handling": {"soft_drop_speed": 0}}"#);
    assert_eq!(faults.len(), 1);
}

#[test]
fn a_new_actions_default_gives_way_to_what_the_player_has_bound() {
    let (options, faults) = read(r#"{"keys": {"hold": "V"}}"#);
    assert_eq!((&options.to_json()["keys"]["half_turn"], faults), (&json!([]), vec![]));

    let (_, faults) = read(r#"{"keys": {"hint": "V", "half_turn": "V"}}"#);
    assert_eq!(faults, [clash("V", "half_turn", "hint")]);
}

#[test]
fn each_of_two_players_is_read_as_loosely_and_checked_as_closely_as_the_rest() {
    let (options, faults) = read(
        r#"{"Two Players": {"first gamepad": " Right", "LEFT": {"handicap": "12"}, "right": {
            "handicap": 13, "Keys": {"hold": ["numpad 0", "Hyper"]},
            "handling": {"soft_drop_speed": "Instant"}}}}"#,
    );
    let mut expected = Options::default().to_json();
    let two = &mut expected["two_players"];
    two["first_gamepad"] = json!("right");
    two["left"]["handicap"] = json!(12);
    two["right"]["keys"]["hold"] = json!(["Numpad0"]);
    two["right"]["handling"]["soft_drop_speed"] = json!("instant");
    assert_eq!(options.to_json(), expected);
    let bad = |key: &str, found: &str, allowed| Fault::BadValue {
        key: format!("two_players.right.{key}"),
        found: found.into(),
        allowed,
    };
    let handicap = bad("handicap", "13", Allowed::Number(0..=12));
    assert_eq!(faults, [handicap, bad("keys.hold", r#""Hyper""#, Allowed::Keys)]);
}

#[test]
fn the_keys_of_two_players_clash_only_with_each_other_and_with_the_commands() {
    let (options, faults) = read(
        r#"{"two_players": {"left": {"keys": {"hold": ["C", "P", "K"]}},
            "right": {"keys": {"hold": ["K", "Ctrl+Z"]}}}}"#,
    );
    let (left, right) = ("two_players.left.keys.hold", "two_players.right.keys.hold");
    assert_eq!(faults, [clash("K", left, right), clash("P", left, "pause")]);
    let holds = |seat| json!(options.keys_of(Players::TWO_PEOPLE, seat).of(Action::Hold));
    assert_eq!([Seat::FIRST, Seat::SECOND].map(holds), [json!(["C", "P", "K"]), json!(["Ctrl+Z"])]);
}

#[test]
fn the_defaults_of_two_players_give_way_only_to_the_players_own_keys() {
    let (options, faults) = read(
        r#"{"keys": {"restart": "R", "hold": "E"},
            "two_players": {"right": {"keys": {"hold": "Q"}}}}"#,
    );
    let left = &options.to_json()["two_players"]["left"]["keys"];
    let keys = ["half_turn", "counter_clockwise", "hold"].map(|action| left[action].to_string());
    assert_eq!((keys, faults), ([r#"["R"]"#, "[]", r#"["E"]"#].map(String::from), vec![]));

    let (options, faults) = read(DEFAULTS.replace("Ctrl+R", "R"));
    assert_eq!((options.two_players.left.keys.of(Action::HalfTurn).len(), faults), (1, vec![]));
}

#[test]
fn only_two_players_have_their_own_handling_and_a_handicap() {
    let (mut options, _) = read(
        r#"{"mode": "two_players",
            "two_players": {"right": {"handicap": 5, "handling": {"repeat_delay_ms": 300}}}}"#,
    );
    let versus = Players::TWO_PEOPLE.taken_over_at(Seat::SECOND, level(1));
    let delay = |players| options.handling_of(players, Seat::SECOND).repeat_delay_ms;
    assert_eq!([Players::TWO_PEOPLE, versus].map(delay), [300, 170]);
    assert_eq!(options.setup(1).handicap[..2], [0, 5]);
    options.mode = Mode::Versus;
    assert_eq!(options.setup(1).handicap[..2], [0, 0]);
}

#[test]
fn a_custom_colour_is_read_loosely_and_a_bad_one_costs_only_itself() {
    let (options, faults) = read(
        r##"{"Custom Colours": {"i": " #FF8000 ", "O": "0af", "T": "#12345", "J": 255, "L": "+12"}}"##,
    );
    let mut expected = Options::default().to_json();
    expected["custom_colours"]["I"] = json!("#ff8000");
    expected["custom_colours"]["O"] = json!("#00aaff");
    assert_eq!(options.to_json(), expected);
    let is_bad_colour = |fault| matches!(fault, &Fault::BadValue { allowed: Allowed::Colour, .. });
    assert!(faults.len() == 3 && faults.iter().all(is_bad_colour), "{faults:?}");
}

#[test]
fn a_name_keeps_backslashes_that_are_no_escapes() {
    for (typed, name) in [
        (r"C:\Users\new", r"C:\Users\new"),
        (r"C:\\Users", r"C:\Users"),
        (r"C:\temp", r"C:\temp"),
        (r"Tom\bob", r"Tom\bob"),
        (r"\o/", r"\o/"),
        (r#"\"Zo\u00eb\""#, "\"Zoë\""),
    ] {
        let (options, faults) = read(format!(r#"{{"player_name": "{typed}"}}"#));
        assert_eq!((options.player_name.as_str(), faults), (name, vec![]));
    }
}

#[test]
fn level_and_area_are_those_of_the_mode_that_the_file_names() {
    let level_and_width = |options: &Options, mode| {
        let setup = options.setup_of(mode, 0);
        (setup.level.number(), setup.area.columns())
    };
    let (mut options, faults) = read(
        r#"{"mode": "marathon", "level": 4, "area": {"columns": 12},
            "games": {"marathon": {"level": 2}, "dig": {"level": 3}, "versus": {"level": 7}}}"#,
    );
    assert_eq!(faults.len(), 1);
    for chosen in [Mode::Marathon, Mode::Sprint, Mode::Dig, Mode::Marathon] {
        options.choose_mode(chosen);
        let modes = [Mode::Marathon, Mode::Dig, Mode::Classic, Mode::Versus];
        let kept = modes.map(|mode| level_and_width(&options, mode));
        assert_eq!(kept, [(4, 12), (3, 10), (1, 10), (1, 10)], "{chosen:?}");
    }
}

#[test]
fn bad_rules_are_named_as_such_and_no_other_game_is_played_in_their_place() {
    let (options, faults) =
        read(r#"{"mode": "custom", "rules": {"base": "sprint", "previews": 9}}"#);
    assert_eq!((options.mode, options.rules), (Mode::Classic, None));
    assert!(matches!(&faults[..], [Fault::InOption { key, .. }] if key == "rules"));
}
