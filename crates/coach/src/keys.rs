//! The fewest keys that take a piece to its place in time, with the default handling.
//!
//! A direction that is held to the wall is one key, and so is a soft drop of any length.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use super::placement::Placement;
use super::search::{after_hold, apply_gravity};
use super::skill::Skill;
use skyblue_engine::{Falling, Game, Move, Physics, Rotation, SoftDrop};

/// The default handling of a held direction.
pub const REPEAT_DELAY: Duration = Duration::from_millis(170);
pub const REPEAT_INTERVAL: Duration = Duration::from_millis(50);
const SOFT_DROP: Move = Move::SoftDrop(SoftDrop::USUAL);
const KEY_TIME: Duration = Skill::COACH.hands.key_time;
/// Far more than the standard board has. On a huge one, a long tuck is shown tap by tap.
const MOST_POSITIONS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// What a tap of it does.
    pub action: Move,
    /// Whether it stays down: until the wall, or for more than one row.
    pub is_held: bool,
}

/// `quickest` is a way that is known to be in time. It stands in where no shorter one is.
pub fn fewest(game: &Game, target: Placement, quickest: &[(Duration, Move)]) -> Vec<Key> {
    let mut keys: Vec<Key> = Vec::new();
    for action in quickest.iter().map(|&(_, made)| tap_for(made)) {
        match keys.last_mut() {
            Some(last) if last.action == action && action == SOFT_DROP => last.is_held = true,
            _ => keys.push(tap(action)),
        }
    }
    let goes_down = keys.iter().any(|key| key.action == SOFT_DROP);
    // Where frames are counted, a held direction has another speed, and taps are the sure way.
    if !game.rules().counts_frames()
        && let Some(found) =
            search(game, target, goes_down).filter(|found| found.len() < keys.len())
    {
        keys = found;
    }
    if let Some(drop) = keys.last_mut().filter(|_| !game.rules().hard_drop) {
        *drop = Key { action: SOFT_DROP, is_held: true };
    }
    keys
}

fn tap_for(made: Move) -> Move {
    match made {
        Move::LeftWall => Move::Left,
        Move::RightWall => Move::Right,
        Move::SoftDrop(_) => SOFT_DROP,
        _ => made,
    }
}

fn tap(action: Move) -> Key {
    Key { action, is_held: false }
}

/// A piece just after a key.
#[derive(Clone)]
struct Node {
    falling: Falling,
    clock: Duration,
    keys: Vec<Key>,
}

impl Node {
    fn then(&self, key: Key, falling: Falling, clock: Duration) -> Self {
        Self { falling, clock, keys: [&self.keys[..], &[key]].concat() }
    }
}

fn search(game: &Game, target: Placement, goes_down: bool) -> Option<Vec<Key>> {
    let (game, keys) = match target.holds {
        true => (&after_hold(game, Skill::COACH.hands)?, vec![tap(Move::Hold)]),
        false => (game, Vec::new()),
    };
    let hands = Hands { game, physics: game.physics(None) };
    let mut queue = VecDeque::from([Node { falling: game.falling()?, clock: game.clock(), keys }]);
    let mut seen = HashSet::new();
    while let Some(mut node) = queue.pop_front() {
        let Falling { piece, spin, .. } = node.falling;
        if seen.len() == MOST_POSITIONS {
            return None;
        }
        if !seen.insert((piece.x, piece.y, piece.state, spin)) {
            continue;
        }
        node.clock += KEY_TIME;
        let has_locked = apply_gravity(&mut node.falling, hands.physics, node.clock);
        let spin = if node.falling.is_grounded { node.falling.spin } else { None };
        let landing = Placement { piece: node.falling.piece.dropped(game.board()), spin, ..target };
        if landing.identity() == target.identity() {
            node.keys.push(tap(Move::HardDrop));
            return Some(node.keys);
        }
        if !has_locked {
            queue.extend(hands.after_steering(&node));
        }
        if !has_locked && goes_down {
            queue.extend(hands.after_soft_drops(&node));
        }
    }
    None
}

struct Hands<'a> {
    game: &'a Game,
    physics: Physics<'a>,
}

impl Hands<'_> {
    fn after_steering(&self, node: &Node) -> Vec<Node> {
        let (falling, now, physics) = (node.falling, node.clock, self.physics);
        let mut nodes = Vec::new();
        for (action, rotation) in [
            (Move::Clockwise, Rotation::Clockwise),
            (Move::CounterClockwise, Rotation::CounterClockwise),
        ] {
            if let Some(turned) = falling.turned(rotation, physics, now) {
                nodes.push(node.then(tap(action), turned, now));
            }
        }
        for (action, right) in [(Move::Left, -1), (Move::Right, 1)] {
            let Some(shifted) = falling.shifted(right, false, physics, now) else { continue };
            nodes.push(node.then(tap(action), shifted, now));
            if let Some((at_wall, clock)) = self.repeated(shifted, right, now) {
                nodes.push(node.then(Key { action, is_held: true }, at_wall, clock));
            }
        }
        nodes
    }

    /// The longest first, because a drop to the stack is the easiest to follow.
    fn after_soft_drops(&self, node: &Node) -> Vec<Node> {
        let (piece, board) = (node.falling.piece, self.physics.board);
        let row_time = self.game.physics(Some(SoftDrop::USUAL)).step.unwrap_or_default();
        // One that stops above the stack gains nothing.
        let fewest_rows = (piece.bottom() - board.height() - 1).max(1);
        let after_drop = |rows: i32| {
            let clock = node.clock + row_time * (rows - 1) as u32;
            let key = Key { action: SOFT_DROP, is_held: rows > 1 };
            node.then(key, node.falling.fallen(rows, board, clock), clock)
        };
        (fewest_rows..=piece.y - piece.dropped(board).y).rev().map(after_drop).collect()
    }

    /// Where the repeats of a held direction end, and when. `None` if the piece locks on the way.
    fn repeated(
        &self,
        mut falling: Falling,
        right: i32,
        pressed_at: Duration,
    ) -> Option<(Falling, Duration)> {
        let mut clock = pressed_at + REPEAT_DELAY;
        loop {
            if apply_gravity(&mut falling, self.physics, clock) {
                return None;
            }
            match falling.shifted(right, false, self.physics, clock) {
                Some(further) => falling = further,
                None => return Some((falling, clock)),
            }
            clock += REPEAT_INTERVAL;
        }
    }
}
