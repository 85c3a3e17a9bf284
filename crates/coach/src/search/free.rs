//! The search where keys act at once.

use std::collections::BTreeMap;
use std::time::Duration;

use super::position_set::PositionSet;
use super::tree::{CLEARANCE, Edge, Node, Tree, is_near_stack};
use crate::skill::Hands;
use skyblue_engine::{
    Falling, Game, Kind, Move, Physics, Piece, Points, Rotation, SoftDrop, Spins,
};

/// One row down.
pub const STEP_DOWN: Move = Move::SoftDrop(SoftDrop::USUAL);
const SONIC_DROP: Move = Move::SoftDrop(SoftDrop::INSTANT);

/// A piece just after a move.
#[derive(Clone, Copy)]
struct State {
    falling: Falling,
    node: Node,
}

impl State {
    fn follows_soft_drop(&self) -> bool {
        matches!(self.node.edge, Some(Edge { action: Move::SoftDrop(_), .. }))
    }
}

pub fn explore(game: &Game, hands: Hands, max_positions: usize) -> Option<Tree> {
    let mut explorer = Explorer::new(game, game.falling()?, hands);
    explorer.run(max_positions);
    Some(explorer.tree)
}

/// A shortest-path search over the positions of one piece.
struct Explorer<'a> {
    tree: Tree,
    physics: Physics<'a>,
    hands: Hands,
    tries_soft_drop: bool,
    /// The nodes to visit, by the number of moves that reach them.
    queue: BTreeMap<i32, Vec<State>>,
    visited: PositionSet,
    /// Columns and rotation states, whatever the row.
    reached_in_open_air: PositionSet,
}

impl<'a> Explorer<'a> {
    fn new(game: &'a Game, start: Falling, hands: Hands) -> Self {
        let (board, rules) = (game.board(), game.rules());
        let is_spinner = start.piece.kind() == Kind::T || rules.spins == Spins::All;
        let can_spin = is_spinner && rules.scoring == Points::Modern;
        // In any other case a hard drop reaches every placement.
        let could_gain = can_spin || board.has_overhang() || is_near_stack(start.piece, board);
        let root = State { falling: start, node: Node { clock: game.clock(), edge: None } };
        Self {
            tree: Tree::new(start.piece, board, hands.key_time),
            physics: game.physics(None),
            hands,
            tries_soft_drop: hands.tucks && could_gain,
            queue: BTreeMap::from([(0, vec![root])]),
            visited: PositionSet::new(start.piece, board),
            reached_in_open_air: PositionSet::new(start.piece, board),
        }
    }

    fn run(&mut self, max_positions: usize) {
        while self.tree.size() < max_positions {
            let Some((distance, mut states)) = self.queue.pop_first() else { return };
            // Of equally short sequences, the one that goes down last is the easiest to follow.
            states.sort_by_key(|state| !state.follows_soft_drop());
            for state in states {
                if self.visited.insert(state.falling.piece, state.falling.spin) {
                    self.visit(state, distance);
                }
            }
        }
    }

    fn visit(&mut self, state: State, distance: i32) {
        let State { mut falling, node } = state;
        let index = self.tree.add(node);

        let physics = self.physics;
        let now = node.clock + self.hands.key_time;
        let has_locked = apply_gravity(&mut falling, physics, now);
        // After a soft drop the piece lands where it would have landed before.
        if !state.follows_soft_drop() {
            self.tree.add_landing(falling.piece, falling.spin, physics.board, index, now);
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
        let states = self.queue.entry(distance).or_insert_with(|| Vec::with_capacity(16));
        states.push(State { falling, node: Node { clock, edge: Some(edge) } });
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
