//! Puts the sides of a match, and how it went, into words.

use super::{Text, excerpt, plain, tr};
use crate::engine::{Mode, Seat};
use crate::store::Summary;
use crate::store::games::Wins;
use crate::store::options::LONGEST_NAME;
use crate::store::record::Players;

impl Text {
    /// `player` is the name that a lone player has given, which may be empty.
    pub fn seat_name(&self, players: Players, seat: Seat, player: &str) -> String {
        match players.computer_at(seat) {
            Some(level) => tr!(self, "seat-computer", level = self.level(level)),
            None if players.shares_keyboard() && seat == Seat::FIRST => tr!(self, "seat-left"),
            None if players.shares_keyboard() => tr!(self, "seat-right"),
            None if player.is_empty() => tr!(self, "seat-you"),
            None => plain(&excerpt(player, LONGEST_NAME)),
        }
    }

    /// Who played whom, from left to right.
    pub fn sides(&self, game: &Summary) -> String {
        if game.header.setup().mode == Mode::Network {
            let names = game.header.players().seats().map(|seat| self.name_at(&game.header, seat));
            return Vec::from_iter(names).join(" · ");
        }
        let name = |seat| self.seat_name(game.header.players(), seat, &game.player());
        tr!(self, "sides", left = name(Seat::FIRST), right = name(Seat::SECOND))
    }

    /// Whether a lone player won, or else which side did.
    pub fn match_outcome(&self, players: Players, winner: Seat) -> String {
        if players.is_onlooker() {
            tr!(self, "outcome-watched")
        } else if !players.has_lone_player() {
            let is_left = winner == Seat::FIRST;
            if is_left { tr!(self, "outcome-left") } else { tr!(self, "outcome-right") }
        } else if winner == players.own_seat() {
            tr!(self, "outcome-won")
        } else {
            tr!(self, "outcome-lost")
        }
    }

    pub fn wins(&self, wins: Wins) -> String {
        tr!(self, "wins", won = wins.won, lost = wins.lost)
    }
}

/// The rounds that each seat has won, as `2 : 1`.
pub fn rounds(won: &[u32]) -> String {
    won.iter().map(u32::to_string).collect::<Vec<_>>().join(" : ")
}
