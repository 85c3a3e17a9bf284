//! Enums whose variants have a fixed name in files, flags and message ids.

/// A closed set of choices, each with a name that never changes.
pub trait Named: Copy + PartialEq + 'static {
    /// Every choice, in the order that menus show them.
    const ALL: &'static [Self];
    /// The names, in the order of `ALL`.
    const NAMES: &'static [&'static str];

    /// The position in `ALL`.
    fn index(self) -> usize;

    /// The name in files and flags.
    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    /// The choice that `text` names, however it is spelled.
    fn from_name(text: &str) -> Option<Self> {
        let choices = || Self::ALL.iter().copied();
        // Nearly always it is spelled exactly, which is far quicker to see.
        let exact = choices().find(|choice| choice.name() == text);
        exact.or_else(|| choices().find(|choice| same_name(choice.name(), text)))
    }
}

/// Whether two names differ only in letter case, spaces, hyphens and underscores.
pub fn same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let is_separator = |c: char| c.is_whitespace() || matches!(c, '_' | '-' | '\u{200b}');
        name.chars().filter(move |&c| !is_separator(c)).map(|c| c.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

/// Declares an enum that is [`Named`], and that serde reads and writes by those names.
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    ($(#[$meta:meta])* $vis:vis enum $type:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        $vis enum $type {
            $($(#[$variant_meta])* #[serde(rename = $name)] $variant,)+
        }

        impl $crate::named::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub use crate::named_enum;
