//! The kinds of value that an option can take.

use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq)]
pub enum Allowed {
    Name,
    Flag,
    Number(RangeInclusive<i32>),
    Choice(&'static [&'static str]),
    /// A number or a level's name.
    Level,
    /// An object, a preset's name, or a size such as `10x20`.
    Area,
    /// A number or `instant`.
    Speed,
    /// Such as `#55c2ff`.
    Colour,
    Keys,
    Buttons,
    /// An object that holds further options.
    Group,
}
