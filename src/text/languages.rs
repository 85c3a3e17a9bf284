//! The languages that the game speaks, and which of them the system asks for.

use std::env;
use std::sync::LazyLock;

use crate::named::Named;
use crate::store::options::Language;

/// The Fluent files of each language, in the order of `Language` after `System`.
const MESSAGES: &[&str] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Never `System`.
pub fn in_force(language: Language) -> Language {
    static SYSTEM: LazyLock<Language> = LazyLock::new(|| best_for(system_locales()));
    if language == Language::System { *SYSTEM } else { language }
}

pub fn messages(language: Language) -> &'static str {
    MESSAGES[in_force(language).index() - 1]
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
    locales.into_iter().find_map(|locale| language_of(&locale)).unwrap_or(Language::En)
}

/// Takes both `zh_TW.UTF-8` and `zh-Hant-TW`. A script counts for more than a region.
fn language_of(locale: &str) -> Option<Language> {
    let locale = locale.to_ascii_lowercase();
    let subtags: Vec<&str> = locale.split(['-', '_', '.', '@']).collect();
    let has = |subtag| subtags.contains(&subtag);
    let is_traditional = !has("hans") && ["hant", "tw", "hk", "mo"].into_iter().any(has);
    let with_region = subtags.get(..2).and_then(|both| Language::from_name(&both.concat()));
    match with_region.or(Language::from_name(subtags.first()?))? {
        Language::System => None,
        Language::Zh if is_traditional => Some(Language::ZhHant),
        language => Some(language),
    }
}
