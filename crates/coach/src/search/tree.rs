//! The ways that one piece can go, and the places at which they end.

use std::time::Duration;

use super::position_set::PositionSet;
use crate::placement::Placement;
use skyblue_engine::{Board, Kind, Move, Piece, Spin};

/// With this many free rows under it, no turn or kick can bring a piece up against the stack.
pub const CLEARANCE: i32 = 4;

pub struct Tree {
    nodes: Vec<Node>,
    /// The shortest sequences come first.
    landings: Vec<Landing>,
    landed: PositionSet,
    key_time: Duration,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// When its move is made, or the last of them.
    pub clock: Duration,
    /// `None` where the search starts.
    pub edge: Option<Edge>,
}

/// How a node is reached.
#[derive(Clone, Copy)]
pub struct Edge {
    /// What `Tree::add` gave for it.
    pub parent: usize,
    pub action: Move,
    pub times: i32,
}

struct Landing {
    placement: Placement,
    /// From which the piece is dropped.
    node: usize,
    drop_at: Duration,
}

impl Tree {
    pub fn new(start: Piece, board: &Board, key_time: Duration) -> Self {
        let landed = PositionSet::new(start, board);
        Self { nodes: Vec::new(), landings: Vec::new(), landed, key_time }
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn add(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Notes where a drop leads, unless a shorter way leads there too.
    pub fn add_landing(
        &mut self,
        from: Piece,
        spin: Option<Spin>,
        board: &Board,
        node: usize,
        drop_at: Duration,
    ) {
        let piece = from.dropped(board);
        let spin = spin.filter(|_| piece == from);
        let is_new = self.landed.insert(piece, spin)
            && twin(piece).is_none_or(|twin| self.landed.insert(twin, spin));
        if is_new {
            let placement = Placement { holds: false, piece, spin };
            self.landings.push(Landing { placement, node, drop_at });
        }
    }

    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.landings.iter().map(|landing| landing.placement)
    }

    pub fn moves_to(&self, target: Placement) -> Option<Vec<(Duration, Move)>> {
        let target = Placement { holds: false, ..target }.identity();
        let landing =
            self.landings.iter().find(|landing| landing.placement.identity() == target)?;
        let mut moves = vec![(landing.drop_at, Move::HardDrop)];
        let mut node = self.nodes[landing.node];
        while let Some(Edge { parent, action, times }) = node.edge {
            let before_last = |keys| node.clock - self.key_time * keys;
            moves.extend((0..times as u32).map(|keys| (before_last(keys), action)));
            node = self.nodes[parent];
        }
        moves.reverse();
        Some(moves)
    }
}

pub fn is_near_stack(piece: Piece, board: &Board) -> bool {
    piece.bottom() < board.height() + CLEARANCE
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
