//! Puts the sides of a match, and how it went, into words.

use super::{Text, excerpt, plain, tr};
use crate::engine::Seat;
use crate::store::Summary;
use crate::store::games::Wins;
use crate::store::options::LONGEST_NAME;
use crate::store::record::Lineup;

impl Text {
    /// `player` is the name that a lone player has given, which may be empty.
    pub fn seat_name(&self, lineup: Lineup, seat: Seat, player: &str) -> String {
        match lineup.computer_at(seat) {
            Some(level) => tr!(self, "seat-computer", level = self.level(level)),
            None if lineup == Lineup::TwoPlayers && seat == Seat::FIRST => tr!(self, "seat-left"),
            None if lineup == Lineup::TwoPlayers => tr!(self, "seat-right"),
            None if player.is_empty() => tr!(self, "seat-you"),
            None => plain(&excerpt(player, LONGEST_NAME)),
        }
    }

    /// Who played whom, from left to right.
    pub fn sides(&self, game: &Summary) -> String {
        let name = |seat| self.seat_name(game.header.lineup(), seat, &game.player());
        tr!(self, "sides", left = name(Seat::FIRST), right = name(Seat::SECOND))
    }

    /// Whether a lone player won, or else which side did.
    pub fn match_outcome(&self, lineup: Lineup, winner: Seat) -> String {
        if !lineup.has_lone_player() {
            let is_left = winner == Seat::FIRST;
            if is_left { tr!(self, "outcome-left") } else { tr!(self, "outcome-right") }
        } else if winner == lineup.own_seat() {
            tr!(self, "outcome-won")
        } else {
            tr!(self, "outcome-lost")
        }
    }

    pub fn wins(&self, wins: Wins) -> String {
        tr!(self, "wins", won = wins.won, lost = wins.lost)
    }
}
