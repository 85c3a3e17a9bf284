//! Finds a message's words.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use foldhash::fast::FixedState;

use super::languages::{in_force, messages};
use super::{Labelled, Message};
use crate::named::Named;
use crate::store::options::Language;

type Bundle = FluentBundle<FluentResource>;

/// The messages of one language.
pub struct Text {
    language: Language,
    /// A launch that goes well says nothing on the console, and need not wait for its messages.
    own: OnceCell<Bundle>,
    /// For what the language lacks.
    english: OnceCell<Bundle>,
    /// The words of the messages that have no variables. Every frame asks for dozens.
    found: RefCell<HashMap<Message, Option<String>, FixedState>>,
}

impl Text {
    pub fn new(language: Language) -> Self {
        Self {
            language: in_force(language),
            own: OnceCell::new(),
            english: OnceCell::new(),
            found: RefCell::default(),
        }
    }

    /// English, but for these messages.
    #[cfg(test)]
    pub fn translated(messages: &str) -> Self {
        Self { own: parse(Language::En, messages).into(), ..Self::new(Language::En) }
    }

    /// English with every vowel doubled, which is a third longer, as German or French is.
    #[cfg(test)]
    pub fn pseudo() -> Self {
        let mut bundle = parse(Language::En, messages(Language::En));
        bundle.set_transform(Some(|words| {
            let times = |letter| if "aeiou".contains(letter) { 2 } else { 1 };
            words.chars().flat_map(|letter| std::iter::repeat_n(letter, times(letter))).collect()
        }));
        Self { own: bundle.into(), ..Self::new(Language::En) }
    }

    pub fn switch_to(&mut self, language: Language) {
        if in_force(language) != self.language {
            *self = Self::new(language);
        }
    }

    /// Never `System`.
    pub fn language(&self) -> Language {
        self.language
    }

    /// `tr!` is the short way to call this.
    pub fn get(&self, message: Message, arguments: Option<&FluentArgs>) -> String {
        let words = if arguments.is_some() {
            self.find(message, arguments)
        } else {
            self.find_once(message)
        };
        words.unwrap_or_else(|| message.to_string())
    }

    pub fn name(&self, choice: impl Labelled) -> String {
        self.get(Message::of(choice), None)
    }

    /// The capital that chooses this entry of a menu.
    pub fn mnemonic(&self, label: Message) -> Option<char> {
        Some(self.find_once(label.mnemonic())?.chars().next()?.to_ascii_uppercase())
    }

    fn find_once(&self, message: Message) -> Option<String> {
        self.found.borrow_mut().entry(message).or_insert_with(|| self.find(message, None)).clone()
    }

    fn find(&self, message: Message, arguments: Option<&FluentArgs>) -> Option<String> {
        let id = message.to_string();
        let in_language = |bundle: &OnceCell<Bundle>, language| {
            format(bundle.get_or_init(|| parse(language, messages(language))), &id, arguments)
        };
        in_language(&self.own, self.language).or_else(|| in_language(&self.english, Language::En))
    }
}

fn format(bundle: &Bundle, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    let mut errors = Vec::new();
    let words = bundle.format_pattern(pattern, arguments, &mut errors);
    debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
    Some(words.into())
}

fn parse(language: Language, messages: &str) -> Bundle {
    let mut bundle = FluentBundle::new(Vec::from_iter(language.name().parse()));
    // The isolating marks are for right-to-left text, and would show as boxes in a terminal.
    bundle.set_use_isolating(false);
    let messages = FluentResource::try_new(messages.to_owned());
    bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
    bundle
}
