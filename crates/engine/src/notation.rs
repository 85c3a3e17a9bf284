//! A move as a record writes it, such as `L` or `S20`.

use std::fmt;

use crate::named::Named;
use crate::{Button, Exit, Move, Seat, SoftDrop};

/// Makes the writer and the parser from one table. A `Move` that the table lacks does not compile.
macro_rules! letters {
    ($($letter:literal => $action:ident,)+) => {
        impl fmt::Display for Move {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    Self::SoftDrop(SoftDrop(speed)) => write!(f, "S{speed}"),
                    Self::Press(button) => write!(f, "+{}", button.name()),
                    Self::Release(button) => write!(f, "-{}", button.name()),
                    Self::Take(from) => write!(f, "T{}", from.index()),
                    Self::Leave(exit) => write!(f, "!{}", exit.name()),
                    $(Self::$action => f.write_str($letter),)+
                }
            }
        }

        impl Move {
            /// Reads a move as it is displayed.
            #[doc(hidden)]
            pub fn from_notation(text: &str) -> Option<Self> {
                match text {
                    $($letter => Some(Self::$action),)+
                    _ => match text.split_at_checked(1)? {
                        ("S", speed) => Some(Self::SoftDrop(SoftDrop(speed.parse().ok()?))),
                        ("+", button) => Button::from_name(button).map(Self::Press),
                        ("-", button) => Button::from_name(button).map(Self::Release),
                        ("T", seat) => Seat::try_from(seat.parse::<u8>().ok()?).ok().map(Self::Take),
                        ("!", exit) => Exit::from_name(exit).map(Self::Leave),
                        _ => None,
                    },
                }
            }
        }
    };
}

letters! {
    "L" => Left,
    "R" => Right,
    "C" => Clockwise,
    "A" => CounterClockwise,
    "F" => HalfTurn,
    "E" => SoftDropOff,
    "D" => HardDrop,
    "<" => LeftWall,
    ">" => RightWall,
    "H" => Hold,
    "U" => Undo,
    "Y" => Redo,
}
