//! Lists every placement that a piece can reach, each with its shortest sequence of moves.
//!
//! It moves the engine's own falling piece, with its timers, and lets the time of a key pass before each move.
//! Gravity and the lock delay therefore cut off whatever a player could not reach in time.

use std::collections::BTreeMap;
use std::iter;
use std::time::Duration;

use super::placement::Placement;
use super::position_set::PositionSet;
use super::skill::Hands;
use skyblue_engine::{
    Board, Falling, Game, Kind, Move, Physics, Piece, Points, Rotation, SoftDrop,
};

/// One row down.
pub const STEP_DOWN: Move = Move::SoftDrop(SoftDrop::USUAL);
const SONIC_DROP: Move = Move::SoftDrop(SoftDrop::INSTANT);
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
    action: Move,
    times: i32,
}

struct Landing {
    placement: Placement,
    /// The index of the node from which the piece is dropped.
    node: usize,
}

impl Node {
    fn follows_soft_drop(&self) -> bool {
        matches!(self.edge, Some(Edge { action: Move::SoftDrop(_), .. }))
    }
}

impl Search {
    pub fn of(game: &Game, hands: Hands) -> Self {
        Self::within(game, hands, usize::MAX)
    }

    /// Stops after so many positions of each piece, and so leaves out the longest sequences.
    pub fn within(game: &Game, hands: Hands, max_positions: usize) -> Self {
        let mut search = Self::default();
        search.explore(game, hands, false, max_positions);
        if let Some(held) = after_hold(game, hands) {
            search.explore(&held, hands, true, max_positions);
        }
        search
    }

    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.landings.iter().map(|landing| landing.placement)
    }

    /// The last is the hard drop, unless the piece has locked by then. A soft drop is a tap.
    pub fn moves_to(&self, target: Placement) -> Option<Vec<Move>> {
        let target = target.identity();
        let landing =
            self.landings.iter().find(|landing| landing.placement.identity() == target)?;
        let mut moves = vec![Move::HardDrop];
        let mut node = landing.node;
        while let Some(edge) = self.nodes[node].edge {
            moves.extend(iter::repeat_n(edge.action, edge.times as usize));
            node = edge.parent;
        }
        if landing.placement.holds {
            moves.push(Move::Hold);
        }
        moves.reverse();
        Some(moves)
    }

    fn explore(&mut self, game: &Game, hands: Hands, holds: bool, max_positions: usize) {
        if let Some(start) = game.falling() {
            Explorer::new(self, game, start, hands, holds).run(max_positions);
        }
    }
}

/// A shortest-path search over the positions of one piece.
struct Explorer<'a> {
    search: &'a mut Search,
    physics: Physics<'a>,
    hands: Hands,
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
    fn new(
        search: &'a mut Search,
        game: &'a Game,
        start: Falling,
        hands: Hands,
        holds: bool,
    ) -> Self {
        let board = game.board();
        let can_spin = start.piece.kind() == Kind::T && game.rules().scoring == Points::Modern;
        // In any other case a hard drop reaches every placement.
        let could_gain = can_spin || board.has_overhang() || is_near_stack(start.piece, board);
        let root = Node { falling: start, clock: game.clock(), edge: None };
        Self {
            search,
            physics: game.physics(None),
            hands,
            holds,
            tries_soft_drop: hands.tucks && could_gain,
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
        let now = node.clock + self.hands.key_time;
        let mut falling = node.falling;
        let has_locked = apply_gravity(&mut falling, physics, now);
        // After a soft drop the piece lands where it would have landed before.
        if !node.follows_soft_drop() {
            self.add_landing(falling, index);
        }
        if has_locked {
            return;
        }

        let Hands { is_instant, half_turns, .. } = self.hands;
        let mut try_move = |action, moved: Option<Falling>| {
            if let Some(falling) = moved {
                self.enqueue(falling, now, Edge { parent: index, action, times: 1 }, distance);
            }
        };
        try_move(Move::Clockwise, falling.turned(Rotation::Clockwise, physics, now));
        try_move(Move::CounterClockwise, falling.turned(Rotation::CounterClockwise, physics, now));
        try_move(Move::Left, falling.shifted(-1, false, physics, now));
        try_move(Move::Right, falling.shifted(1, false, physics, now));
        if half_turns {
            try_move(Move::HalfTurn, falling.turned(Rotation::Half, physics, now));
        }
        if is_instant {
            try_move(Move::LeftWall, falling.shifted(-1, true, physics, now));
            try_move(Move::RightWall, falling.shifted(1, true, physics, now));
        }

        if !self.tries_soft_drop || falling.is_grounded {
            return;
        }
        if is_instant {
            let rows = falling.piece.y - falling.piece.dropped(physics.board).y;
            let edge = Edge { parent: index, action: SONIC_DROP, times: 1 };
            self.enqueue(falling.fallen(rows, physics.board, now), now, edge, distance);
        } else {
            let rows = self.soft_drop_rows(falling.piece);
            let clock = node.clock + self.hands.key_time * rows as u32;
            let edge = Edge { parent: index, action: STEP_DOWN, times: rows };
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
        if !matches!(edge.action, Move::SoftDrop(_)) && !is_near_stack(piece, self.physics.board) {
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
        if self.physics.step.is_some_and(|step| step <= self.hands.key_time) {
            return 1;
        }
        let free_rows = piece.bottom() - self.physics.board.height();
        (free_rows - CLEARANCE + 2).max(1)
    }
}

/// The game after a hold, if one is allowed, brings a known piece, and comes before the lock.
pub fn after_hold(game: &Game, hands: Hands) -> Option<Game> {
    let brings_known_piece = game.held().is_some() || !game.preview().is_empty();
    if !hands.holds || !game.can_hold() || !brings_known_piece {
        return None;
    }
    let mut held = game.clone();
    held.advance_to(game.clock() + hands.key_time);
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
pub fn apply_gravity(falling: &mut Falling, physics: Physics, until: Duration) -> bool {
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
