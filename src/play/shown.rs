//! The match on screen, whether it is played or watched.

use super::Status;
use crate::engine::{Game, Match};
use crate::store::GameKind;
use crate::store::record::Header;

#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub header: &'a Header,
    pub state: &'a Match,
    pub(super) status: Status,
}

impl<'a> Shown<'a> {
    pub fn kind(self) -> GameKind {
        GameKind::of(self.header)
    }

    /// The own seat's.
    pub fn game(self) -> &'a Game {
        self.state.game(self.header.players().own_seat())
    }

    /// The same, while it stands at a position that may be studied.
    pub fn studied_game(self) -> Option<&'a Game> {
        let game = self.game();
        let is_secret = self.status.is_in_progress() && game.rules().forbids_study();
        if is_secret || game.piece().is_none() { None } else { Some(game) }
    }

    /// A timed game cannot be studied while its clock stands still.
    pub fn shows_pieces(self) -> bool {
        !(self.status == Status::Paused && self.game().rules().is_timed())
    }

    pub fn is_match_decided(self) -> bool {
        self.header.is_match_decided(self.state.winner())
    }

    /// The rounds that each seat has won, with this one once it has ended.
    pub fn rounds(self) -> Vec<u32> {
        self.header.rounds_after(self.state.winner())
    }
}
