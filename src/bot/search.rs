//! Lists every placement that a piece can reach, each with its shortest sequence of moves.
//!
//! It moves the engine's own falling piece, with its timers, and lets `PACE` pass before each move.
//! Gravity and the lock delay therefore cut off whatever a player could not reach in time.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::engine::{Falling, Game, Kind, Move, Physics, Piece, Spin};
use crate::input::Action;

pub const PACE: Duration = Duration::from_millis(50);
/// With this many free rows under it, no turn or kick can bring a piece up against the stack.
const CLEARANCE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Whether it starts with hold.
    pub holds: bool,
    pub piece: Piece,
    pub spin: Option<Spin>,
}

/// Equal for the placements that lead to the same game.
pub type Identity = (bool, [(i32, i32); 4], Option<Spin>);

impl Placement {
    pub fn identity(self) -> Identity {
        (self.holds, self.piece.sorted_cells(), self.spin)
    }

    pub fn applied_to(self, game: &Game) -> Game {
        let mut game = game.clone();
        if self.holds {
            game.play(Move::Hold);
        }
        game.lock_at(self.piece, self.spin);
        game
    }
}

/// A piece just after a move.
#[derive(Clone, Copy)]
struct Node {
    falling: Falling,
    clock: Duration,
    /// The node before, the move that led here, and how many times it was made.
    origin: Option<(usize, Action, i32)>,
}

impl Node {
    fn has_descended(&self) -> bool {
        matches!(self.origin, Some((_, Action::SoftDrop, _)))
    }
}

#[derive(Default)]
pub struct Search {
    nodes: Vec<Node>,
    /// With the node at which each is dropped, in the order of their lengths, those with hold last.
    found: Vec<(Placement, usize)>,
}

impl Search {
    pub fn of(game: &Game) -> Self {
        Self::within(game, usize::MAX)
    }

    /// Stops after so many positions of each piece, and so leaves out the longest sequences.
    pub fn within(game: &Game, positions: usize) -> Self {
        let mut search = Self::default();
        search.explore(game, false, positions);
        if game.can_hold() {
            let mut held = game.clone();
            held.advance_to(game.clock() + PACE);
            if held.tally().pieces == game.tally().pieces && held.play(Move::Hold).is_some() {
                search.explore(&held, true, positions);
            }
        }
        search
    }

    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.found.iter().map(|&(placement, _)| placement)
    }

    /// The last is the hard drop, unless the piece has locked by then. A soft drop is one row.
    pub fn moves_to(&self, target: Placement) -> Option<Vec<Action>> {
        let &(placement, mut node) =
            self.found.iter().find(|(found, _)| found.identity() == target.identity())?;
        let mut moves = vec![Action::HardDrop];
        while let Some((before, action, times)) = self.nodes[node].origin {
            moves.extend((0..times).map(|_| action));
            node = before;
        }
        moves.extend(placement.holds.then_some(Action::Hold));
        moves.reverse();
        Some(moves)
    }

    fn explore(&mut self, game: &Game, holds: bool, positions: usize) {
        let first = self.nodes.len();
        let Some(falling) = game.falling() else { return };
        let (physics, board) = (game.physics(None), game.board());
        let [mut seen, mut aloft, mut landed] = [(); 3].map(|()| Seen::new(falling.piece, game));
        // Only an overhang, a spin or a stack near the piece makes going down by hand worth while.
        let can_spin = falling.piece.kind() == Kind::T && game.rules().has_bonuses;
        let goes_down =
            can_spin || board.has_overhang() || falling.piece.bottom() < board.height() + CLEARANCE;
        let mut waiting =
            BTreeMap::from([(0, vec![Node { falling, clock: game.clock(), origin: None }])]);
        while let Some((length, mut nodes)) =
            waiting.pop_first().filter(|_| self.nodes.len() - first < positions)
        {
            // Of equally short ways, the one that goes down last is the easiest to follow.
            nodes.sort_by_key(|node| !node.has_descended());
            for node in nodes {
                if !seen.insert(node.falling.piece, node.falling.spin) {
                    continue;
                }
                let (index, now) = (self.nodes.len(), node.clock + PACE);
                self.nodes.push(node);
                let (falling, has_locked) = waited(node.falling, physics, now);
                // Going down leads to no new landing place.
                if !node.has_descended() {
                    let (piece, spin) = (
                        falling.piece.dropped(board),
                        falling.spin.filter(|_| falling.is_grounded),
                    );
                    if landed.insert(piece, spin)
                        && twin(piece).is_none_or(|twin| landed.insert(twin, spin))
                    {
                        self.found.push((Placement { holds, piece, spin }, index));
                    }
                }
                if has_locked {
                    continue;
                }
                let mut reach = |action, times: i32, clock, moved: Option<Falling>| {
                    // In open air, the first to reach a column and state can do all that a later one could.
                    let mut is_first = |piece: Piece| {
                        action == Action::SoftDrop
                            || piece.bottom() < board.height() + CLEARANCE
                            || aloft.insert(piece.lowered(piece.y), None)
                    };
                    if let Some(falling) = moved.filter(|moved| {
                        !seen.contains(moved.piece, moved.spin) && is_first(moved.piece)
                    }) {
                        let node = Node { falling, clock, origin: Some((index, action, times)) };
                        waiting
                            .entry(length + times)
                            .or_insert_with(|| Vec::with_capacity(16))
                            .push(node);
                    }
                };
                reach(Action::Clockwise, 1, now, falling.turned(true, physics, now));
                reach(Action::CounterClockwise, 1, now, falling.turned(false, physics, now));
                reach(Action::Left, 1, now, falling.shifted(-1, false, physics, now));
                reach(Action::Right, 1, now, falling.shifted(1, false, physics, now));
                if goes_down && !falling.is_grounded {
                    // Open air is crossed in one go, unless gravity would add rows of its own.
                    let is_slow = physics.step.is_none_or(|step| step > PACE);
                    let rows = if is_slow {
                        (falling.piece.bottom() - board.height() - CLEARANCE + 2).max(1)
                    } else {
                        1
                    };
                    let clock = node.clock + PACE * rows as u32;
                    reach(Action::SoftDrop, rows, clock, Some(falling.fallen(rows, board, clock)));
                }
            }
        }
    }
}

/// The piece at a later time, and whether it has locked by then.
fn waited(mut falling: Falling, physics: Physics, until: Duration) -> (Falling, bool) {
    while let Some(due) = falling.deadline(physics).filter(|&due| due <= until) {
        if falling.is_grounded {
            return (falling, true);
        }
        falling = falling.fallen(1, physics.board, due);
    }
    (falling, false)
}

/// The same cells in the first earlier state that can cover them.
fn twin(piece: Piece) -> Option<Piece> {
    if matches!(piece.kind(), Kind::T | Kind::J | Kind::L) {
        return None;
    }
    let cells = piece.sorted_cells();
    let in_state = |state| {
        let mut other = piece;
        other.state = state;
        let corner = other.sorted_cells()[0];
        (other.x, other.y) = (other.x + cells[0].0 - corner.0, other.y + cells[0].1 - corner.1);
        other
    };
    (0..piece.state).map(in_state).find(|other| other.sorted_cells() == cells)
}

/// A bit for each state and spin, at each place that a piece's anchor can be.
struct Seen {
    places: Vec<u16>,
    stride: usize,
}

impl Seen {
    /// An anchor lies at most this far outside its cells.
    const MARGIN: i32 = 3;

    fn new(piece: Piece, game: &Game) -> Self {
        let stride = (game.board().area().columns() + 2 * Self::MARGIN) as usize;
        Self { places: vec![0; stride * (piece.y + 2 * Self::MARGIN) as usize], stride }
    }

    fn locate(&self, piece: Piece, spin: Option<Spin>) -> (usize, u16) {
        let place =
            (piece.y + Self::MARGIN) as usize * self.stride + (piece.x + Self::MARGIN) as usize;
        (place, 1 << (piece.state + 4 * spin.map_or(0, |spin| 1 + spin as u8)))
    }

    fn contains(&self, piece: Piece, spin: Option<Spin>) -> bool {
        let (place, bit) = self.locate(piece, spin);
        self.places.get(place).is_some_and(|bits| bits & bit != 0)
    }

    /// Returns whether it is new.
    fn insert(&mut self, piece: Piece, spin: Option<Spin>) -> bool {
        let ((place, bit), is_new) = (self.locate(piece, spin), !self.contains(piece, spin));
        // Kicks can climb above the start.
        self.places.resize(self.places.len().max(place + 1), 0);
        self.places[place] |= bit;
        is_new
    }
}
