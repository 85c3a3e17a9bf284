use crate::engine::{Mode, Move, SoftDrop};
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
        Hold = "hold",
        Undo = "undo",
        Redo = "redo",
        Start = "start",
        Pause = "pause",
        Restart = "restart",
        Hint = "hint",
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

    /// What one press of it does in a game.
    pub fn to_move(self, soft_drop: SoftDrop) -> Option<Move> {
        Some(match self {
            Self::Left => Move::Left,
            Self::Right => Move::Right,
            Self::Clockwise => Move::Clockwise,
            Self::CounterClockwise => Move::CounterClockwise,
            Self::SoftDrop => Move::SoftDrop(soft_drop),
            Self::HardDrop => Move::HardDrop,
            Self::Hold => Move::Hold,
            Self::Undo => Move::Undo,
            Self::Redo => Move::Redo,
            _ => return None,
        })
    }

    pub fn applies_in(self, mode: Mode) -> bool {
        match self {
            Self::Hold => mode.spec().rule_set.rules().has_hold,
            Self::Undo | Self::Redo => mode.has_undo(),
            _ => true,
        }
    }
}
