use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::languages::{best_for, posix_locales};
use super::*;
use crate::app::tests::every_row;
use crate::engine::testing::ms;
use crate::engine::{AreaPreset, Clear, Ending, Mode, Scoring};
use crate::input::{Action, HandlingPreset, PadButton};
use crate::named::Named;
use crate::store::options::{BlockStyle, Colours, Effects, FinesseHelp, Language, Renderer, Theme};
use crate::store::puzzles::{Lesson, Pack};
use crate::store::record::{Circumstance, Figure, Unranked};
use crate::store::rules::{Control, Group, SETTINGS, StartingPoint};

type Variables = BTreeSet<&'static str>;

/// Each message and attribute of a language, with the variables that it uses.
fn outline(language: Language) -> BTreeMap<String, Variables> {
    let resource = fluent_syntax::parser::parse(messages(language)).unwrap();
    let mut outline = BTreeMap::new();
    let mut add = |id: String, pattern| {
        assert!(outline.insert(id.clone(), variables(pattern)).is_none(), "{id} is there twice");
    };
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        add(message.id.name.into(), message.value.as_ref().unwrap());
        for attribute in &message.attributes {
            add(format!("{}.{}", message.id.name, attribute.id.name), &attribute.value);
        }
    }
    outline
}

fn variables(pattern: &Pattern<&'static str>) -> Variables {
    let mut found = Variables::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
        }
    }
    found
}

/// All the code under a path but its tests.
fn code(path: &Path) -> String {
    if path.file_stem().unwrap() == "tests" {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect()
    } else {
        fs::read_to_string(path).unwrap()
    }
}

/// The ids that are written out in calls of `msg!` and `tr!`.
fn literal_ids(code: &str) -> Vec<String> {
    let of_msg = code.split("msg!(").skip(1);
    let of_tr = code.split("tr!(").skip(1).filter_map(|call| Some(call.split_once(',')?.1));
    let literal = |rest: &str| Some(rest.trim_start().strip_prefix('"')?.split('"').next()?.into());
    of_msg.chain(of_tr).filter_map(literal).collect()
}

fn family<T: Labelled>() -> Vec<Message> {
    T::ALL.iter().copied().map(Message::of).collect()
}

fn of_rules() -> Vec<Message> {
    let mut messages = Vec::new();
    for setting in SETTINGS {
        messages.extend([Message::of_rule(setting.key), Message::of_rule(setting.key).hint()]);
        if let Control::Choice(choice) = &setting.control {
            messages.extend(
                choice.own_words(&Mode::Sprint.rules()).into_iter().map(Message::of_rule_word),
            );
        }
    }
    messages
}

#[test]
fn a_translation_has_only_messages_that_english_has_and_with_the_same_variables() {
    let english = outline(Language::En);
    for &language in Language::ALL {
        for (id, variables) in outline(language) {
            assert_eq!(english.get(&id), Some(&variables), "{id} in {language:?}");
        }
    }
}

#[test]
fn chinese_lacks_only_the_names_of_the_languages() {
    let names = Vec::from_iter(family::<Language>().iter().map(Message::to_string));
    for language in [Language::Zh, Language::ZhHant] {
        let own = outline(language);
        let lacking = outline(Language::En).into_keys().filter(|id| !own.contains_key(id));
        assert_eq!(Vec::from_iter(lacking.filter(|id| !names.contains(id))), [""; 0]);
    }
}

#[test]
fn a_language_has_its_own_figures_and_mnemonics_and_english_for_what_it_lacks() {
    let text = Text::translated(
        "thousands-separator = .\ndecimal-separator = ,\nday-format = %d.%m.%Y\nend = Beenden\n .mnemonic = b",
    );
    assert_eq!(
        [text.grouped(1_234_567_u32), text.decimal(1.25, 2), text.clock(ms(65_987), 1)],
        ["1.234.567", "1,25", "1:05,9"]
    );
    assert!(text.day("2026-03-14T12:00:00Z".parse().unwrap()).ends_with(".03.2026"));
    assert_eq!((tr!(text, "end"), text.mnemonic(msg!("end"))), ("Beenden".into(), Some('B')));
    assert_eq!((tr!(text, "start"), text.mnemonic(msg!("start"))), ("Start".into(), Some('S')));
    assert_eq!(tr!(text, msg!("end").hint()), "End this game with the score that it has");
}

#[test]
fn the_code_uses_every_message_and_no_other() {
    let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let families = [
        family::<Action>(),
        family::<AreaPreset>(),
        family::<BlockStyle>(),
        family::<Circumstance>(),
        family::<Clear>(),
        family::<Figure>(),
        family::<Colours>(),
        family::<Effects>(),
        family::<Ending>(),
        family::<FinesseHelp>(),
        family::<Group>(),
        family::<HandlingPreset>(),
        family::<Language>(),
        family::<crate::coach::Grade>(),
        family::<crate::coach::Habit>(),
        family::<Lesson>(),
        family::<Mode>(),
        family::<Pack>(),
        family::<PadButton>(),
        family::<Renderer>(),
        family::<Scoring>(),
        family::<crate::store::Slip>(),
        family::<StartingPoint>(),
        family::<Theme>(),
        family::<Unranked>(),
    ];
    assert_eq!(families.len(), code.matches("impl Labelled for").count(), "list the new family");
    assert_eq!(code.matches("from_literal(").count(), 2, "only `msg!` may call it");
    let hints = every_row().into_iter().filter_map(|row| row.hint);
    let helps = family::<Mode>().into_iter().map(Message::help);
    let titles =
        [family::<Figure>(), family::<Lesson>(), family::<Scoring>(), family::<StartingPoint>()];
    let titles = titles.concat().into_iter().map(Message::hint).chain(of_rules());
    let built = families.concat().into_iter().chain(hints).chain(helps).chain(titles);
    let built = built.map(|message| message.to_string());
    let used: BTreeSet<String> = built.chain(literal_ids(&code)).collect();
    // The menus' tests see to the mnemonics.
    let written = outline(Language::En).into_keys().filter(|id| !id.ends_with(".mnemonic"));
    let written: BTreeSet<String> = written.collect();
    assert_eq!(Vec::from_iter(used.difference(&written)), [""; 0], "these are missing");
    assert_eq!(Vec::from_iter(written.difference(&used)), [""; 0], "these are not used");
}

#[test]
fn the_first_locale_that_we_speak_is_chosen() {
    let best = |locales: &[&str]| best_for(locales.iter().map(|&locale| locale.into()));
    assert_eq!(best(&["fr-FR", "zh-Hans-CN", "en"]), Language::Zh);
    assert_eq!(best(&["en-GB", "zh-CN"]), Language::En);
    assert_eq!(best(&["C"]), Language::En);
}

#[test]
fn chinese_is_traditional_by_its_script_or_else_by_its_region() {
    for locale in ["zh-TW", "zh_TW.UTF-8", "zh_hk", "zh-MO", "zh-Hant", "zh-Hant-HK", "ZH_HANT_CN"]
    {
        assert_eq!(best_for([locale.into()]), Language::ZhHant, "{locale}");
    }
    for locale in ["zh", "zh_SG.UTF-8", "zh-Hans-HK", "zh-Hans-TW"] {
        assert_eq!(best_for([locale.into()]), Language::Zh, "{locale}");
    }
    assert_eq!(best_for(["en-HK".into()]), Language::En);
}

#[test]
fn the_first_locale_variable_that_is_set_wins() {
    use Language::{En, Zh};
    let cases = [
        ("", En),
        ("LANG=zh_CN.UTF-8", Zh),
        ("LANG=zh@pinyin", Zh),
        ("LC_ALL=C LANG=zh_CN.UTF-8", En),
        ("LC_ALL=fr_FR LC_MESSAGES=zh_CN", En),
        ("LC_MESSAGES=fr_FR LANG=zh_CN", En),
        ("LC_MESSAGES=zh_CN LANG=en_US", Zh),
        ("LANGUAGE= LC_ALL= LC_MESSAGES= LANG=zh_CN", Zh),
        ("LANGUAGE=fr:zh_CN:en LC_ALL=en_US", Zh),
        ("LANGUAGE=fr LANG=zh_CN", En),
        ("LANGUAGE=zh_CN", Zh),
        ("LANGUAGE=zh_CN LC_ALL=C", En),
        ("LANGUAGE=zh_CN LANG=POSIX", En),
    ];
    for (environment, expected) in cases {
        let variables: BTreeMap<_, _> =
            environment.split(' ').filter_map(|setting| setting.split_once('=')).collect();
        let locales = posix_locales(|name| variables.get(name).map(|&value| value.into()));
        assert_eq!(best_for(locales), expected, "{environment}");
    }
}

#[test]
fn figures_are_grouped_and_times_cut_not_rounded() {
    let text = Text::new(Language::En);
    assert_eq!(
        [0_u32, 999, 1000, 1_234_567].map(|number| text.grouped(number)),
        ["0", "999", "1,000", "1,234,567"]
    );
    assert_eq!(
        [0, 1, 3].map(|decimals| text.clock(ms(65_987), decimals)),
        ["1:05", "1:05.9", "1:05.987"]
    );
    assert_eq!(text.clock(ms(3_665_000), 0), "1:01:05");
}

#[test]
fn text_from_a_file_stays_text() {
    let key = "{ $file }\u{1b}[2J\u{202e}".into();
    let problem = crate::store::Problem {
        file: "a\nb".into(),
        fault: crate::store::Fault::UnknownKey { key },
    };
    let told = Text::new(Language::En).problem(&problem);
    assert_eq!(told, "a□b: “{ $file }□[2J□” is not an option, and was ignored.");
}

#[test]
fn in_chinese_a_figure_or_a_latin_word_has_a_space_on_each_side() {
    let is_chinese = |mark: char| ('一'..='鿿').contains(&mark);
    let sources = [Language::Zh, Language::ZhHant].map(messages);
    for line in sources.into_iter().flat_map(str::lines) {
        let marks: Vec<char> = line.chars().collect();
        let touches = |pair: &[char]| {
            pair.iter().copied().any(is_chinese) && pair.iter().any(char::is_ascii_alphanumeric)
        };
        assert!(!marks.windows(2).any(touches), "{line}");
    }
}

#[test]
fn the_manual_has_the_words_of_the_help() {
    let manual = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/manual"));
    let manual = Vec::from_iter(manual.split_whitespace()).join(" ");
    let modes = Mode::ALL.iter().filter(|&&mode| mode != Mode::Custom);
    let topics = [
        msg!("help-basics"),
        msg!("help-garbage"),
        msg!("help-menus"),
        msg!("help-modern"),
        msg!("help-mouse"),
        msg!("help-position"),
        msg!("help-words-basic"),
        msg!("help-words-modern"),
    ];
    for message in modes.map(|&mode| Message::of(mode).help()).chain(topics) {
        assert!(manual.contains(&tr!(Text::new(Language::En), message)), "{message}");
    }
}
