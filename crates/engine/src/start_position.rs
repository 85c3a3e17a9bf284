//! A position to practise, and how one is taken from a game.

use super::{Area, Game, Mode, Piece, Position, Setup, Stack};

/// Of a game's own pieces, at least this many follow a position that is taken from it.
const PIECES_KEPT: usize = 14;

/// A position, with all else that it takes to practise it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartPosition {
    pub setup: Setup,
    pub position: Position,
    /// The name of the puzzle that it is, if any.
    pub puzzle: Option<String>,
    /// Otherwise each try has a seed of its own.
    pub keeps_seed: bool,
}

impl StartPosition {
    /// Under the Modern rules.
    pub fn new(area: Area, seed: u64, position: Position) -> Self {
        let setup = Setup::new(Mode::Practice, seed).with_area(area);
        Self { setup, position, puzzle: None, keeps_seed: true }
    }

    /// For Practice, with the game's turning and area.
    pub fn of(game: &Game) -> Self {
        // The game's own seed would deal its opening again.
        let seed = game.seed().wrapping_add(u64::from(game.tally().pieces) + 1);
        let start = Self::new(game.rules().area, seed, Position::of(game));
        Self { setup: start.setup.with_turning(game.rules().turning), ..start }
    }

    pub fn game(&self) -> Game {
        Game::at_position(self.setup, self.position.clone())
    }
}

#[doc(hidden)]
impl Position {
    /// As the piece in play entered. The queue runs to the end of a bag, so that the dealer's own
    /// bags carry on from it.
    pub fn of(game: &Game) -> Self {
        let streak = game.tally().streak;
        let in_play = game.piece().map(Piece::kind);
        Self {
            stack: Stack::of(game.board()),
            queue: in_play.into_iter().chain(game.coming_pieces(PIECES_KEPT)).collect(),
            hold: game.held(),
            streak: streak.clears().try_into().unwrap_or(u16::MAX),
            back_to_back: streak.is_back_to_back_ready(),
            incoming: game.garbage().waiting.iter().map(|attack| attack.rows).collect(),
            ..Self::default()
        }
    }
}
