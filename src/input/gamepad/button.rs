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
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Pressed(PadButton),
    Released(PadButton),
    /// Follows the releases of the buttons that were down on that pad.
    Unplugged,
}
