//! The search where frames are counted. It taps on a steady beat, with a turn and a shift at once
//! if need be, as two thumbs can.

use std::collections::VecDeque;

use super::position_set::PositionSet;
use super::tree::{Edge, Node, Tree, is_near_stack};
use crate::skill::Hands;
use skyblue_engine::{Button, FramePhysics, FramePiece, FrameRate, Frames, Game, Move};

/// Twelve taps a second, which a practised player can keep up.
const FEWEST_FRAMES_A_BEAT: u32 = 5;

type Tap = (Move, Button);
const LEFT: Tap = (Move::Left, Button::Left);
const RIGHT: Tap = (Move::Right, Button::Right);
const CLOCKWISE: Tap = (Move::Clockwise, Button::Clockwise);
const BACK: Tap = (Move::CounterClockwise, Button::CounterClockwise);
const BEATS: [&[Tap]; 8] = [
    &[CLOCKWISE],
    &[BACK],
    &[LEFT],
    &[RIGHT],
    &[CLOCKWISE, LEFT],
    &[CLOCKWISE, RIGHT],
    &[BACK, LEFT],
    &[BACK, RIGHT],
];

/// A piece on the beat, before its taps.
#[derive(Clone, Copy)]
struct State {
    frames: Frames,
    piece: FramePiece,
    has_locked: bool,
}

impl State {
    fn after(mut self, taps: &[Tap], beat: u32, physics: FramePhysics) -> Self {
        for &(_, button) in taps {
            self.frames.buttons.tap(button);
        }
        self.has_locked =
            self.frames.run_to(self.frames.frame + u64::from(beat), &mut self.piece, physics);
        self
    }
}

pub fn explore(game: &Game, hands: Hands, max_positions: usize) -> Option<Tree> {
    let (frames, piece) = game.frames()?;
    let (board, physics) = (game.board(), game.frame_physics());
    let rate = FrameRate::of(physics.timing);
    let key_frames = rate.nearest_frames(hands.key_time.as_millis() as u32).max(1);
    let beat = key_frames.max(FEWEST_FRAMES_A_BEAT);

    let mut tree = Tree::new(piece.piece, board, hands.key_time);
    let mut visited = PositionSet::new(piece.piece, board);
    let root = tree.add(Node { clock: game.clock(), edge: None });
    let start = State { frames, piece, has_locked: false }.after(&[], key_frames, physics);
    let mut queue = VecDeque::from([(start, root)]);
    while let Some((state, node)) = queue.pop_front()
        && tree.size() < max_positions
    {
        let (FramePiece { piece, spin, .. }, clock) =
            (state.piece, rate.time_of(state.frames.frame));
        // A piece of Console may enter over the stack, and is lost if it stays there.
        if board.fits(piece.dropped(board)) {
            tree.add_landing(piece, spin, board, node, clock);
        }
        for taps in BEATS.into_iter().filter(|_| !state.has_locked) {
            let next = state.after(taps, beat, physics);
            let FramePiece { piece, spin, .. } = next.piece;
            // In open air, the first to reach a column and state can do all that a later one could.
            let row = if is_near_stack(piece, board) { piece.y } else { start.piece.piece.y };
            if visited.insert(piece.lowered(piece.y - row), spin) {
                let add = |parent, &(action, _): &Tap| {
                    tree.add(Node { clock, edge: Some(Edge { parent, action, times: 1 }) })
                };
                queue.push_back((next, taps.iter().fold(node, add)));
            }
        }
    }
    Some(tree)
}
