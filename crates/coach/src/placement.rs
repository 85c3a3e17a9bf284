//! Where a piece locks, and whether hold comes first.

use skyblue_engine::{Ending, Event, Game, Lock, Move, Piece, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Whether it starts with hold.
    pub holds: bool,
    pub piece: Piece,
    pub spin: Option<Spin>,
}

/// Equal for the placements that lead to the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Identity {
    holds: bool,
    cells: [(i32, i32); 4],
    spin: Option<Spin>,
}

/// One piece of a game.
#[derive(Clone, Debug)]
pub struct Turn {
    pub played: Placement,
    pub lock: Lock,
    /// The garbage rows that rose after it.
    pub risen: u32,
    /// Whether it reached the goal, or passed a stage.
    pub wins: bool,
}

impl Turn {
    /// Where a row is once the piece has locked, unless it is cleared.
    pub fn row_after(&self, y: i32) -> Option<i32> {
        let cleared_below = self.lock.rows.iter().filter(|&&row| row < y).count() as i32;
        (!self.lock.rows.contains(&y)).then_some(y - cleared_below + self.risen as i32)
    }
}

impl Placement {
    pub fn identity(self) -> Identity {
        Identity { holds: self.holds, cells: self.piece.sorted_cells(), spin: self.spin }
    }

    pub fn applied_to(self, game: &Game) -> Game {
        self.locked_in(game).0
    }

    /// The game after it, and what it did there.
    pub fn played_in(self, game: &Game) -> (Game, Option<Turn>) {
        let (after, events) = self.locked_in(game);
        let mut turn = None;
        for event in events {
            match (event, &mut turn) {
                (Event::Locked(lock), _) => {
                    turn = Some(Turn { played: self, lock, risen: 0, wins: false });
                }
                (Event::GarbageRose(rows), Some(turn)) => turn.risen = rows,
                (Event::StagePassed | Event::Ended(Ending::Won), Some(turn)) => turn.wins = true,
                _ => {}
            }
        }
        (after, turn)
    }

    fn locked_in(self, game: &Game) -> (Game, Vec<Event>) {
        let mut game = game.clone();
        if self.holds {
            game.play(Move::Hold);
        }
        let events = game.lock_at(self.piece, self.spin);
        (game, events)
    }
}
