//! The kinds of value that an option can take.

use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq)]
pub enum Allowed {
    Name,
    Flag,
    Number(RangeInclusive<i32>),
    Choice(&'static [&'static str]),
    /// A number or `instant`.
    Speed,
    Keys,
    Buttons,
    /// An object that holds further options.
    Group,
}
