//! The id of a message. One can come only from `msg!`, `tr!`, a `Labelled` choice or a rule, so a test
//! can list them all and hold them against the Fluent files.

use std::fmt;

use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    id: &'static str,
    choice: Option<&'static str>,
    attribute: Option<&'static str>,
}

/// A set of choices with a message for each, called `<FAMILY>-<name>`.
pub trait Labelled: Named {
    const FAMILY: &str;
}

impl Message {
    /// For `msg!` alone.
    pub const fn from_literal(id: &'static str) -> Self {
        Self { id, choice: None, attribute: None }
    }

    pub fn of<T: Labelled>(choice: T) -> Self {
        Self { id: T::FAMILY, choice: Some(choice.name()), attribute: None }
    }

    /// Of a setting of the rules.
    pub fn of_rule(key: &'static str) -> Self {
        Self { id: "rule", choice: Some(key), attribute: None }
    }

    /// Of a word that a setting can have.
    pub fn of_rule_word(word: &'static str) -> Self {
        Self { id: "rule-word", choice: Some(word), attribute: None }
    }

    /// Its `.hint` attribute, which explains a command.
    pub fn hint(self) -> Self {
        Self { attribute: Some("hint"), ..self }
    }

    /// Its `.mnemonic` attribute, the letter that chooses it in a menu.
    pub(super) fn mnemonic(self) -> Self {
        Self { attribute: Some("mnemonic"), ..self }
    }

    /// Its `.help` attribute, which tells how a mode is played.
    pub fn help(self) -> Self {
        Self { attribute: Some("help"), ..self }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)?;
        if let Some(choice) = self.choice {
            write!(f, "-{}", choice.replace('.', "-"))?;
        }
        if let Some(attribute) = self.attribute {
            write!(f, ".{attribute}")?;
        }
        Ok(())
    }
}

/// The `Message` with this id.
macro_rules! msg {
    ($id:literal) => {
        $crate::text::Message::from_literal($id)
    };
}
pub(crate) use msg;

/// The words of a `Message`, or of an id, with `name = value` for each of its variables.
macro_rules! tr {
    ($text:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        tr!($text, $crate::text::msg!($id) $(, $name = $value)*)
    };
    ($text:expr, $message:expr) => {
        $text.get($message, None)
    };
    ($text:expr, $message:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::text::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $text.get($message, Some(&arguments))
    }};
}
pub(crate) use tr;
