//! The languages that the game speaks, and which of them the system asks for.

use std::sync::LazyLock;

use crate::named::Named;
use crate::store::options::Language;

#[derive(Clone, Copy)]
pub struct Translation {
    /// Never `System`.
    pub language: Language,
    /// The Fluent file.
    pub source: &'static str,
    /// Whether words are spelled in letters, one of which can be a mnemonic.
    pub is_alphabetic: bool,
}

pub fn translation(language: Language) -> Translation {
    static SYSTEM: LazyLock<Language> = LazyLock::new(|| best_for(sys_locale::get_locales()));
    match language {
        Language::System => translation(*SYSTEM),
        Language::English => Translation {
            language,
            source: include_str!("../../assets/text/en.ftl"),
            is_alphabetic: true,
        },
        Language::Chinese => Translation {
            language,
            source: include_str!("../../assets/text/zh.ftl"),
            is_alphabetic: false,
        },
    }
}

/// The first of the user's locales that we speak.
pub(super) fn best_for(locales: impl IntoIterator<Item = String>) -> Language {
    let language_of = |locale: String| Language::from_name(locale.split(['-', '_', '.']).next()?);
    let mut spoken = locales.into_iter().filter_map(language_of);
    spoken.find(|&language| language != Language::System).unwrap_or(Language::English)
}
