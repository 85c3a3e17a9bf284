use super::Look;
use crate::coach::Advice;
use crate::engine::{Board, Ending, Game, Piece, Visibility};
use crate::text::Text;

/// All that the picture of a board shows. It need not come from a game.
#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub board: &'a Board,
    /// Where the stack is hidden, the game that says what is left to see of it.
    pub hidden_by: Option<&'a Game>,
    pub piece: Option<Piece>,
    pub ghost: Option<Piece>,
    pub advice: Option<&'a Advice>,
    pub look: Look,
    pub signs: Signs,
    /// A board without it shows no words.
    pub text: Option<&'a Text>,
}

/// How the game on a board stands.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    pub is_in_danger: bool,
    pub is_lost: bool,
    /// The piece that did not fit.
    pub misfit: Option<Piece>,
    /// Where a piece went with a finesse fault.
    pub fault: Option<Piece>,
    /// How much of the lock delay has run out, while it is running.
    pub lock_progress: Option<f32>,
    pub final_seconds: Option<u64>,
    /// Against the clock, the stack is never drawn anywhere but where it is.
    pub is_timed: bool,
    /// The stage that has begun, unless a banner is up.
    pub stage: Option<u32>,
    /// How far the pause before an empty board has gone, while it is running.
    pub board_change: Option<f32>,
    pub speed: u32,
    /// Console's or Arcade's.
    pub level: Option<u32>,
}

impl Signs {
    pub fn of(game: &Game, is_clock_running: bool) -> Self {
        Self {
            is_in_danger: game.is_in_danger(),
            is_lost: game.ending() == Some(Ending::TopOut),
            misfit: game.misfit(),
            fault: None,
            lock_progress: if is_clock_running { game.lock_progress() } else { None },
            final_seconds: game.final_seconds(),
            is_timed: game.rules().is_timed(),
            stage: (!game.is_between_stages()).then(|| game.stage()),
            board_change: game.board_change().filter(|_| is_clock_running),
            speed: game.speed(),
            level: game.level(),
        }
    }
}

impl<'a> BoardView<'a> {
    /// With no advice, signs or words.
    pub fn of_game(game: &'a Game, look: Look) -> Self {
        let is_hidden = game.rules().stack != Visibility::Visible && game.ending().is_none();
        let ghost = if look.ghost && game.shows_ghost() { game.ghost() } else { None };
        Self {
            board: game.board(),
            hidden_by: is_hidden.then_some(game),
            piece: game.piece(),
            ghost,
            advice: None,
            look,
            signs: Signs::default(),
            text: None,
        }
    }
}
