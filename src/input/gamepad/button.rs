//! The buttons of a pad, and what happens to them.

use crate::named::named_enum;

named_enum! {
    pub enum PadButton {
        South = "south",
        East = "east",
        West = "west",
        North = "north",
        LeftShoulder = "left_shoulder",
        RightShoulder = "right_shoulder",
        LeftTrigger = "left_trigger",
        RightTrigger = "right_trigger",
        Select = "select",
        Start = "start",
        PadLeft = "pad_left",
        PadRight = "pad_right",
        PadUp = "pad_up",
        PadDown = "pad_down",
        StickLeft = "stick_left",
        StickRight = "stick_right",
        StickUp = "stick_up",
        StickDown = "stick_down",
        LeftStickClick = "left_stick_click",
        RightStickClick = "right_stick_click",
    }
}

impl PadButton {
    /// For up or down, the directions that it makes a diagonal with.
    pub fn beside(self) -> &'static [Self] {
        match self {
            Self::PadUp | Self::PadDown => &[Self::PadLeft, Self::PadRight],
            Self::StickUp | Self::StickDown => &[Self::StickLeft, Self::StickRight],
            _ => &[],
        }
    }
}

/// A pad, by the order in which the pads were first used. The system's own order would count
/// spare pads, and the mice and keyboards that pose as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pad(pub usize);

impl Pad {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Pressed(Pad, PadButton),
    Released(Pad, PadButton),
    /// Follows the releases of the buttons that were down on that pad.
    Unplugged,
}
