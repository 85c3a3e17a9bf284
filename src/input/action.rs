use crate::named::named_enum;

named_enum! {
    /// Something that a key can be bound to.
    pub enum Action {
        Left = "left",
        Right = "right",
        Clockwise = "clockwise",
        CounterClockwise = "counter_clockwise",
        SoftDrop = "soft_drop",
        HardDrop = "hard_drop",
        Start = "start",
        Pause = "pause",
        Restart = "restart",
        Music = "music",
        Help = "help",
        FullScreen = "full_screen",
        Exit = "exit",
    }
}

impl Action {
    /// Whether it steers the falling piece, as opposed to running a command.
    pub fn steers(self) -> bool {
        self < Self::Start
    }
}
