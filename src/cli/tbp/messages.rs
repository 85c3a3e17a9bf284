//! The protocol's messages. Unknown types and keys are ignored, as it asks.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::coach::modern::Choice;
use crate::engine::{Area, Kind, Piece, Spin, Turning};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Rules,
    Start(Start),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Kind,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Deserialize)]
pub struct Start {
    pub hold: Option<Kind>,
    pub queue: Vec<Kind>,
    #[serde(default)]
    pub combo: u32,
    #[serde(default)]
    pub back_to_back: bool,
    /// The floor first. A filled cell has a letter.
    pub board: Vec<Vec<Option<String>>>,
    pub randomizer: Option<Randomizer>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        bag_state: Vec<Kind>,
    },
    #[serde(other)]
    Other,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    Info {
        name: &'static str,
        version: &'static str,
        author: &'static str,
        features: [&'static str; 1],
    },
    Ready,
    Suggestion {
        moves: Vec<Move>,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Move {
    location: Location,
    #[serde(default)]
    spin: SpinName,
}

/// `x` and `y` are those of the cell that the piece turns around.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    kind: Kind,
    orientation: Orientation,
    x: i16,
    y: i16,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SpinName {
    #[default]
    None,
    Mini,
    Full,
}

impl Reply {
    pub fn info() -> Self {
        let version = env!("CARGO_PKG_VERSION");
        Self::Info {
            name: "Skyblue",
            version,
            author: "The Skyblue project",
            features: ["randomizer"],
        }
    }

    pub fn suggestion(choices: &[Choice]) -> Self {
        Self::Suggestion {
            moves: choices
                .iter()
                .map(|choice| Move::of(choice.spot.piece(), choice.spot.spin))
                .collect(),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl Move {
    fn of(piece: Piece, spin: Option<Spin>) -> Self {
        let orientation = match piece.state {
            0 => Orientation::North,
            1 => Orientation::East,
            2 => Orientation::South,
            _ => Orientation::West,
        };
        let (right, up) = centre(piece.kind(), orientation);
        let (x, y) = ((piece.x + right) as i16, (piece.y + up) as i16);
        let spin = match spin {
            None => SpinName::None,
            Some(Spin::Mini) => SpinName::Mini,
            Some(Spin::Full) => SpinName::Full,
        };
        Self { location: Location { kind: piece.kind(), orientation, x, y }, spin }
    }

    pub fn piece(self) -> Piece {
        let Location { kind, orientation, x, y } = self.location;
        let (right, up) = centre(kind, orientation);
        let mut piece = Piece::spawn(Turning::Modern, kind, Area::STANDARD);
        piece.state = orientation.state();
        piece.x = i32::from(x) - right;
        piece.y = i32::from(y) - up;
        piece
    }

    /// Only a T spins under our rules.
    pub fn spin(self) -> Option<Spin> {
        match (self.location.kind, self.spin) {
            (Kind::T, SpinName::Mini) => Some(Spin::Mini),
            (Kind::T, SpinName::Full) => Some(Spin::Full),
            _ => None,
        }
    }
}

impl Orientation {
    fn state(self) -> u8 {
        match self {
            Self::North => 0,
            Self::East => 1,
            Self::South => 2,
            Self::West => 3,
        }
    }
}

/// From the top-left corner of the piece's box, which is the engine's anchor.
fn centre(kind: Kind, orientation: Orientation) -> (i32, i32) {
    let by_state = match kind {
        Kind::I => [(1, -1), (2, -1), (2, -2), (1, -2)],
        Kind::O => [(0, -1), (0, 0), (1, 0), (1, -1)],
        Kind::T | Kind::J | Kind::L | Kind::S | Kind::Z => [(1, -1); 4],
    };
    by_state[usize::from(orientation.state())]
}
