use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;
use crate::engine::tests::ms;

/// Each message and attribute, with the variables that it uses.
fn outline(source: &str) -> BTreeMap<String, BTreeSet<&str>> {
    let mut outline: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    let (mut message, mut id) = ("", String::new());
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if let Some((name, _)) = line.split_once(" =") {
            message = if line.starts_with(' ') { message } else { name };
            id = if line.starts_with(' ') {
                format!("{message}{}", name.trim())
            } else {
                name.into()
            };
            assert!(!outline.contains_key(&id), "{id} is there twice");
        }
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
        outline.entry(id.clone()).or_default().extend(variables);
    }
    outline
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() }
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn both_languages_have_every_message_with_the_same_variables() {
    for source in [ENGLISH, CHINESE] {
        assert_eq!(FluentResource::try_new(source.into()).err().map(|(_, errors)| errors), None);
    }
    let (english, chinese) = (outline(ENGLISH), outline(CHINESE));
    for id in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(id), chinese.get(id), "{id}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let calls = code.split(concat!("tr!", "(")).filter_map(|call| call.split_once(','));
    let ids: Vec<_> = calls
        .filter_map(|(_, rest)| rest.trim_start().strip_prefix('"')?.split('"').next())
        .collect();
    assert!(ids.len() > 50);
    let english = outline(ENGLISH);
    assert_eq!(ids.iter().find(|id| !english.contains_key(**id)), None);
}

#[test]
fn the_first_locale_that_we_speak_is_chosen() {
    let best = |locales: &[&str]| best_for(locales.iter().map(|&locale| locale.into()));
    assert_eq!(best(&["fr-FR", "zh-Hans-CN", "en"]), Language::Chinese);
    assert_eq!(best(&["en-GB", "zh-CN"]), Language::English);
    assert_eq!(best(&["C"]), Language::English);
}

#[test]
fn figures_are_grouped_and_times_cut_not_rounded() {
    assert_eq!([0_u32, 999, 1000, 1_234_567].map(grouped), ["0", "999", "1,000", "1,234,567"]);
    assert_eq!(
        [0, 1, 3].map(|decimals| clock(ms(65_987), decimals)),
        ["1:05", "1:05.9", "1:05.987"]
    );
    assert_eq!(clock(ms(3_665_000), 0), "1:01:05");
}

#[test]
fn text_from_a_file_stays_text() {
    let key = "{ $file }\u{1b}[2J\u{202e}".into();
    let problem = crate::store::Problem {
        file: "a\nb".into(),
        fault: crate::store::Fault::UnknownKey { key },
    };
    let told = Text::new(Language::English).problem(&problem);
    assert_eq!(told, "a□b: “{ $file }□[2J□” is not an option, and was ignored.");
}
