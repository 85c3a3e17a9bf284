//! Messages in each language, from the Fluent files in `assets/text`.

mod figures;
mod games;
mod problems;
mod reasons;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use figures::{clock, date, day, grouped};
pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentBundle, FluentResource};

use crate::named::Named;
use crate::store::options::Language;

const ENGLISH: &str = include_str!("../../assets/text/en.ftl");
const CHINESE: &str = include_str!("../../assets/text/zh.ftl");

/// A message by its id, with `name = value` for each of its variables.
macro_rules! tr {
    ($text:expr, $id:expr) => { $text.get($id, None) };
    ($text:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::text::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $text.get($id, Some(&arguments))
    }};
}
pub(crate) use tr;

pub struct Text {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    pub fn new(language: Language) -> Self {
        let language = resolve(language);
        let source = if language == Language::Chinese { CHINESE } else { ENGLISH };
        let mut bundle = FluentBundle::new(language.name().parse().into_iter().collect());
        // The isolating marks are for right-to-left text, and would show as boxes in a terminal.
        bundle.set_use_isolating(false);
        let messages =
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(messages);
        Self { language, bundle }
    }

    pub fn switch_to(&mut self, language: Language) {
        if resolve(language) != self.language {
            *self = Self::new(language);
        }
    }

    /// Whether words are spelled in letters, one of which can be a mnemonic.
    pub fn is_alphabetic(&self) -> bool {
        self.language != Language::Chinese
    }

    /// `id` names a message, or one of its attributes after a dot.
    pub fn get(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let pattern = match id.split_once('.') {
            None => self.bundle.get_message(id).and_then(|message| message.value()),
            Some((id, name)) => self
                .bundle
                .get_message(id)
                .and_then(|message| Some(message.get_attribute(name)?.value())),
        };
        let mut errors = Vec::new();
        let message =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(message.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        message.map_or_else(|| id.to_owned(), Into::into)
    }

    /// The name of a choice, from the message `<family>-<choice>`.
    pub fn name(&self, family: &str, choice: impl Named) -> String {
        self.get(&format!("{family}-{}", choice.name()), None)
    }
}

fn resolve(language: Language) -> Language {
    static SYSTEM: LazyLock<Language> = LazyLock::new(|| best_for(sys_locale::get_locales()));
    if language == Language::System { *SYSTEM } else { language }
}

/// The first of the user's locales that we speak.
fn best_for(locales: impl IntoIterator<Item = String>) -> Language {
    let spoken = |locale: String| Language::from_name(locale.split(['-', '_', '.']).next()?);
    locales.into_iter().find_map(spoken).unwrap_or(Language::English)
}

/// Keeps text from a user or a file from steering a terminal or reordering a line.
pub fn plain(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, "□")
}

/// Enough of a text to recognise it in a message.
pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
