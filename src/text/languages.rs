//! The languages that the game speaks, and which of them the system asks for.

use std::env;
use std::sync::LazyLock;

use crate::named::Named;
use crate::store::options::Language;

#[derive(Clone, Copy)]
pub struct Translation {
    /// Never `System`.
    pub language: Language,
    /// The Fluent files, one after another.
    pub source: &'static str,
    /// Whether words are spelled in letters, one of which can be a mnemonic.
    pub is_alphabetic: bool,
}

macro_rules! source {
    ($language:literal) => {
        source!($language: "menus" "board" "viewer" "coach" "reasons" "history" "keys" "dialogs"
            "problems" "command_line" "puzzles" "editor" "finesse" "statistics" "rules" "rooms")
    };
    ($language:literal: $($topic:literal)+) => {
        concat!($(include_str!(concat!("../../assets/text/", $language, "/", $topic, ".ftl"))),+)
    };
}

pub fn translation(language: Language) -> Translation {
    static SYSTEM: LazyLock<Language> = LazyLock::new(|| best_for(system_locales()));
    match language {
        Language::System => translation(*SYSTEM),
        Language::English => Translation { language, source: source!("en"), is_alphabetic: true },
        Language::Chinese => Translation { language, source: source!("zh"), is_alphabetic: false },
        Language::TraditionalChinese => {
            Translation { language, source: source!("zh_hant"), is_alphabetic: false }
        }
    }
}

fn system_locales() -> Vec<String> {
    if cfg!(any(windows, target_os = "macos")) {
        return sys_locale::get_locales().collect();
    }
    // sys_locale would list the variables that are overridden too.
    posix_locales(|name| Some(env::var_os(name)?.to_string_lossy().into_owned()))
}

/// The locales that the environment asks for, by the rules of gettext: the first variable that is
/// set and not empty wins, but `LANGUAGE` is ignored in the C locale.
pub(super) fn posix_locales(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let non_empty = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(non_empty);
    let is_c_locale = matches!(locale.as_deref(), Some("C" | "POSIX"));
    match non_empty("LANGUAGE") {
        Some(list) if !is_c_locale => list.split(':').map(String::from).collect(),
        _ => locale.into_iter().collect(),
    }
}

/// The first of the user's locales that we speak.
pub(super) fn best_for(locales: impl IntoIterator<Item = String>) -> Language {
    locales.into_iter().find_map(|locale| language_of(&locale)).unwrap_or(Language::English)
}

/// Takes both `zh_TW.UTF-8` and `zh-Hant-TW`. A script counts for more than a region.
fn language_of(locale: &str) -> Option<Language> {
    let locale = locale.to_ascii_lowercase();
    let subtags: Vec<&str> = locale.split(['-', '_', '.', '@']).collect();
    let has = |subtag| subtags.contains(&subtag);
    let is_traditional = !has("hans") && ["hant", "tw", "hk", "mo"].into_iter().any(has);
    match Language::from_name(subtags.first()?)? {
        Language::System => None,
        Language::Chinese if is_traditional => Some(Language::TraditionalChinese),
        language => Some(language),
    }
}
