//! Lists every placement that a piece can reach, each with its shortest sequence of moves.
//!
//! It moves the engine's own falling piece, with its timers, and lets `PACE` pass before each move.
//! Gravity and the lock delay therefore cut off whatever a player could not reach in time.

use std::collections::BTreeMap;
use std::iter;
use std::time::Duration;

use super::placement::Placement;
use super::position_set::PositionSet;
use crate::engine::{Board, Falling, Game, Kind, Move, Physics, Piece};
use crate::input::Action;

/// The time between the bot's moves.
pub const PACE: Duration = Duration::from_millis(50);
/// With this many free rows under it, no turn or kick can bring a piece up against the stack.
const CLEARANCE: i32 = 4;

#[derive(Default)]
pub struct Search {
    nodes: Vec<Node>,
    /// Those without hold, then those with it. In each group the shortest sequences come first.
    landings: Vec<Landing>,
}

/// A piece just after a move.
#[derive(Clone, Copy)]
struct Node {
    falling: Falling,
    clock: Duration,
    /// `None` where the search starts.
    edge: Option<Edge>,
}

/// How a node is reached.
#[derive(Clone, Copy)]
struct Edge {
    /// An index into `Search::nodes`.
    parent: usize,
    action: Action,
    times: i32,
}

struct Landing {
    placement: Placement,
    /// The index of the node from which the piece is dropped.
    node: usize,
}

impl Node {
    fn follows_soft_drop(&self) -> bool {
        matches!(self.edge, Some(Edge { action: Action::SoftDrop, .. }))
    }
}

impl Search {
    pub fn of(game: &Game) -> Self {
        Self::within(game, usize::MAX)
    }

    /// Stops after so many positions of each piece, and so leaves out the longest sequences.
    pub fn within(game: &Game, max_positions: usize) -> Self {
        let mut search = Self::default();
        search.explore(game, false, max_positions);
        if let Some(held) = after_hold(game) {
            search.explore(&held, true, max_positions);
        }
        search
    }

    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.landings.iter().map(|landing| landing.placement)
    }

    /// The last is the hard drop, unless the piece has locked by then. A soft drop is one row.
    pub fn moves_to(&self, target: Placement) -> Option<Vec<Action>> {
        let target = target.identity();
        let landing =
            self.landings.iter().find(|landing| landing.placement.identity() == target)?;
        let mut moves = vec![Action::HardDrop];
        let mut node = landing.node;
        while let Some(edge) = self.nodes[node].edge {
            moves.extend(iter::repeat_n(edge.action, edge.times as usize));
            node = edge.parent;
        }
        if landing.placement.holds {
            moves.push(Action::Hold);
        }
        moves.reverse();
        Some(moves)
    }

    fn explore(&mut self, game: &Game, holds: bool, max_positions: usize) {
        if let Some(start) = game.falling() {
            Explorer::new(self, game, start, holds).run(max_positions);
        }
    }
}

/// A shortest-path search over the positions of one piece.
struct Explorer<'a> {
    search: &'a mut Search,
    physics: Physics<'a>,
    holds: bool,
    tries_soft_drop: bool,
    /// The nodes to visit, by the number of moves that reach them.
    queue: BTreeMap<i32, Vec<Node>>,
    visited: PositionSet,
    /// Columns and rotation states, whatever the row.
    reached_in_open_air: PositionSet,
    landed: PositionSet,
}

impl<'a> Explorer<'a> {
    fn new(search: &'a mut Search, game: &'a Game, start: Falling, holds: bool) -> Self {
        let board = game.board();
        let can_spin = start.piece.kind() == Kind::T && game.rules().has_bonuses;
        let root = Node { falling: start, clock: game.clock(), edge: None };
        Self {
            search,
            physics: game.physics(None),
            holds,
            // In any other case a hard drop reaches every placement.
            tries_soft_drop: can_spin || board.has_overhang() || is_near_stack(start.piece, board),
            queue: BTreeMap::from([(0, vec![root])]),
            visited: PositionSet::new(start.piece, board),
            reached_in_open_air: PositionSet::new(start.piece, board),
            landed: PositionSet::new(start.piece, board),
        }
    }

    fn run(&mut self, max_positions: usize) {
        let earlier_nodes = self.search.nodes.len();
        while self.search.nodes.len() - earlier_nodes < max_positions {
            let Some((distance, mut nodes)) = self.queue.pop_first() else { return };
            // Of equally short sequences, the one that goes down last is the easiest to follow.
            nodes.sort_by_key(|node| !node.follows_soft_drop());
            for node in nodes {
                if self.visited.insert(node.falling.piece, node.falling.spin) {
                    self.visit(node, distance);
                }
            }
        }
    }

    fn visit(&mut self, node: Node, distance: i32) {
        let index = self.search.nodes.len();
        self.search.nodes.push(node);

        let physics = self.physics;
        let now = node.clock + PACE;
        let mut falling = node.falling;
        let has_locked = apply_gravity(&mut falling, physics, now);
        // After a soft drop the piece lands where it would have landed before.
        if !node.follows_soft_drop() {
            self.add_landing(falling, index);
        }
        if has_locked {
            return;
        }

        let mut try_move = |action, moved: Option<Falling>| {
            if let Some(falling) = moved {
                self.enqueue(falling, now, Edge { parent: index, action, times: 1 }, distance);
            }
        };
        try_move(Action::Clockwise, falling.turned(true, physics, now));
        try_move(Action::CounterClockwise, falling.turned(false, physics, now));
        try_move(Action::Left, falling.shifted(-1, false, physics, now));
        try_move(Action::Right, falling.shifted(1, false, physics, now));

        if self.tries_soft_drop && !falling.is_grounded {
            let rows = self.soft_drop_rows(falling.piece);
            let clock = node.clock + PACE * rows as u32;
            let edge = Edge { parent: index, action: Action::SoftDrop, times: rows };
            self.enqueue(falling.fallen(rows, physics.board, clock), clock, edge, distance);
        }
    }

    fn add_landing(&mut self, falling: Falling, node: usize) {
        let piece = falling.piece.dropped(self.physics.board);
        let spin = if falling.is_grounded { falling.spin } else { None };
        if !self.landed.insert(piece, spin) {
            return;
        }
        if let Some(twin) = twin(piece)
            && !self.landed.insert(twin, spin)
        {
            return;
        }
        let placement = Placement { holds: self.holds, piece, spin };
        self.search.landings.push(Landing { placement, node });
    }

    #[inline]
    fn enqueue(&mut self, falling: Falling, clock: Duration, edge: Edge, parent_distance: i32) {
        let piece = falling.piece;
        if self.visited.contains(piece, falling.spin) {
            return;
        }
        // In open air, the first to reach a column and state can do all that a later one could.
        if edge.action != Action::SoftDrop && !is_near_stack(piece, self.physics.board) {
            let on_row_zero = piece.lowered(piece.y);
            if !self.reached_in_open_air.insert(on_row_zero, None) {
                return;
            }
        }
        let distance = parent_distance + edge.times;
        let nodes = self.queue.entry(distance).or_insert_with(|| Vec::with_capacity(16));
        nodes.push(Node { falling, clock, edge: Some(edge) });
    }

    /// Open air is crossed in one step, unless gravity would add rows of its own.
    fn soft_drop_rows(&self, piece: Piece) -> i32 {
        if self.physics.step.is_some_and(|step| step <= PACE) {
            return 1;
        }
        let free_rows = piece.bottom() - self.physics.board.height();
        (free_rows - CLEARANCE + 2).max(1)
    }
}

/// The game after a hold, if one is allowed and the piece does not lock first.
fn after_hold(game: &Game) -> Option<Game> {
    if !game.can_hold() {
        return None;
    }
    let mut held = game.clone();
    held.advance_to(game.clock() + PACE);
    if held.tally().pieces != game.tally().pieces {
        return None;
    }
    held.play(Move::Hold)?;
    Some(held)
}

fn is_near_stack(piece: Piece, board: &Board) -> bool {
    piece.bottom() < board.height() + CLEARANCE
}

/// Lets the piece fall until a later time. Returns whether it has locked by then.
fn apply_gravity(falling: &mut Falling, physics: Physics, until: Duration) -> bool {
    while let Some(due) = falling.deadline(physics)
        && due <= until
    {
        if falling.is_grounded {
            return true;
        }
        *falling = falling.fallen(1, physics.board, due);
    }
    false
}

/// The same cells in the first earlier rotation state that can cover them.
fn twin(piece: Piece) -> Option<Piece> {
    if matches!(piece.kind(), Kind::T | Kind::J | Kind::L) {
        return None;
    }
    let cells = piece.sorted_cells();
    let (x, y) = cells[0];
    for state in 0..piece.state {
        let mut other = piece;
        other.state = state;
        let (other_x, other_y) = other.sorted_cells()[0];
        other.x += x - other_x;
        other.y += y - other_y;
        if other.sorted_cells() == cells {
            return Some(other);
        }
    }
    None
}
