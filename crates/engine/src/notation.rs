//! A move as a record writes it, such as `L` or `S20`.

use std::fmt;

use crate::{Move, SoftDrop};

/// Makes the writer and the parser from one table. A `Move` that the table lacks does not compile.
macro_rules! letters {
    ($($letter:literal => $action:ident,)+) => {
        impl fmt::Display for Move {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    Self::SoftDrop(SoftDrop(speed)) => write!(f, "S{speed}"),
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
                    _ => {
                        let speed = text.strip_prefix('S')?.parse().ok()?;
                        Some(Self::SoftDrop(SoftDrop(speed)))
                    }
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
