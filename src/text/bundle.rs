use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::languages::{Translation, translation};
use super::{Labelled, Message};
use crate::named::Named;
use crate::store::options::Language;

/// The messages of one language.
pub struct Text {
    translation: Translation,
    /// A launch that goes well says nothing on the console, and need not wait for its messages.
    bundle: OnceCell<FluentBundle<FluentResource>>,
}

impl Text {
    pub fn new(language: Language) -> Self {
        Self { translation: translation(language), bundle: OnceCell::new() }
    }

    pub fn switch_to(&mut self, language: Language) {
        if translation(language).language != self.translation.language {
            *self = Self::new(language);
        }
    }

    /// Never `System`.
    pub fn language(&self) -> Language {
        self.translation.language
    }

    /// Whether words are spelled in letters, one of which can be a mnemonic.
    pub fn is_alphabetic(&self) -> bool {
        self.translation.is_alphabetic
    }

    /// `tr!` is the short way to call this.
    pub fn get(&self, message: Message, arguments: Option<&FluentArgs>) -> String {
        let id = message.to_string();
        self.format(&id, arguments).unwrap_or(id)
    }

    pub fn name(&self, choice: impl Labelled) -> String {
        self.get(Message::of(choice), None)
    }

    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let bundle = self.bundle.get_or_init(|| parse(&self.translation));
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
        Some(words.into())
    }
}

fn parse(translation: &Translation) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(Vec::from_iter(translation.language.name().parse()));
    // The isolating marks are for right-to-left text, and would show as boxes in a terminal.
    bundle.set_use_isolating(false);
    let messages = FluentResource::try_new(translation.source.to_owned());
    bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
    bundle
}
