use crate::engine::{Button, Mode, Move, Rules, SoftDrop};
use crate::named::{Named, named_enum};

named_enum! {
    /// Something that a key can be bound to. Of two that share a key, the one listed first has it.
    pub enum Action {
        Left = "left",
        Right = "right",
        Clockwise = "clockwise",
        CounterClockwise = "counter_clockwise",
        HalfTurn = "half_turn",
        SoftDrop = "soft_drop",
        HardDrop = "hard_drop",
        Hold = "hold",
        Undo = "undo",
        Redo = "redo",
        Start = "start",
        Pause = "pause",
        Restart = "restart",
        Hint = "hint",
        Copy = "copy",
        Paste = "paste",
        Music = "music",
        Help = "help",
        FullScreen = "full_screen",
        Exit = "exit",
    }
}

impl Action {
    /// Whether it steers the falling piece, as opposed to running a command.
    pub fn steers(self) -> bool {
        self.to_move(SoftDrop::USUAL).is_some()
    }

    /// Whether each of two players has keys of their own for it.
    pub fn is_each_players_own(self) -> bool {
        self.steers() && self.applies_to(&Mode::TwoPlayers.rules())
    }

    /// What one press of it does in a game.
    pub fn to_move(self, soft_drop: SoftDrop) -> Option<Move> {
        match self {
            Self::Left => Some(Move::Left),
            Self::Right => Some(Move::Right),
            Self::Clockwise => Some(Move::Clockwise),
            Self::CounterClockwise => Some(Move::CounterClockwise),
            Self::HalfTurn => Some(Move::HalfTurn),
            Self::SoftDrop => Some(Move::SoftDrop(soft_drop)),
            Self::HardDrop => Some(Move::HardDrop),
            Self::Hold => Some(Move::Hold),
            Self::Undo => Some(Move::Undo),
            Self::Redo => Some(Move::Redo),
            Self::Start
            | Self::Pause
            | Self::Restart
            | Self::Hint
            | Self::Copy
            | Self::Paste
            | Self::Music
            | Self::Help
            | Self::FullScreen
            | Self::Exit => None,
        }
    }

    /// The key that holds a button down, where frames are counted.
    pub fn of_button(button: Button) -> Self {
        match button {
            Button::Left => Self::Left,
            Button::Right => Self::Right,
            Button::Down => Self::SoftDrop,
            Button::Clockwise => Self::Clockwise,
            Button::CounterClockwise => Self::CounterClockwise,
        }
    }

    /// The key that makes a move.
    pub fn of_move(made: Move) -> Option<Self> {
        match made {
            Move::LeftWall => Some(Self::Left),
            Move::RightWall => Some(Self::Right),
            Move::SoftDrop(_) => Some(Self::SoftDrop),
            _ => Self::ALL
                .iter()
                .copied()
                .find(|action| action.to_move(SoftDrop::USUAL) == Some(made)),
        }
    }

    pub fn applies_to(self, rules: &Rules) -> bool {
        match self {
            Self::HardDrop => rules.hard_drop,
            Self::Hold => rules.has_hold(),
            Self::HalfTurn => rules.has_half_turn(),
            Self::Undo | Self::Redo => rules.undo,
            _ => true,
        }
    }
}
