//! The fewest keys that take a piece to its place in time, with the default handling.
//!
//! A direction that is held to the wall is one key, and so is a soft drop of any length.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use super::placement::Placement;
use super::search::{after_hold, apply_gravity};
use super::skill::Skill;
use crate::engine::{Falling, Game, Move, Physics, Rotation, SoftDrop};
use crate::input::{Action, Handling, HandlingPreset};

const KEY_TIME: Duration = Skill::COACH.hands.key_time;
/// Far more than the standard board has. On a huge one, a long tuck is shown tap by tap.
const MOST_POSITIONS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub action: Action,
    /// Whether it stays down: until the wall, or for more than one row.
    pub is_held: bool,
}

/// `quickest` is a way that is known to be in time. It stands in where no shorter one is.
pub fn fewest(game: &Game, target: Placement, quickest: &[Move]) -> Vec<Key> {
    let mut known: Vec<Key> = Vec::new();
    for action in quickest.iter().filter_map(|&made| Action::of_move(made)) {
        match known.last_mut() {
            Some(last) if last.action == action && action == Action::SoftDrop => {
                last.is_held = true
            }
            _ => known.push(tap(action)),
        }
    }
    match search(game, target) {
        Some(found) if found.len() < known.len() => found,
        _ => known,
    }
}

fn tap(action: Action) -> Key {
    Key { action, is_held: false }
}

/// A piece just after a key.
#[derive(Clone)]
struct Node {
    falling: Falling,
    clock: Duration,
    keys: Vec<Key>,
}

fn search(game: &Game, target: Placement) -> Option<Vec<Key>> {
    let (game, keys) = match target.holds {
        true => (&after_hold(game, Skill::COACH.hands)?, vec![tap(Action::Hold)]),
        false => (game, Vec::new()),
    };
    let hands =
        Hands { game, physics: game.physics(None), handling: HandlingPreset::Standard.handling() };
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
            node.keys.push(tap(Action::HardDrop));
            return Some(node.keys);
        }
        if !has_locked {
            queue.extend(hands.after_each_key(&node));
        }
    }
    None
}

struct Hands<'a> {
    game: &'a Game,
    physics: Physics<'a>,
    handling: Handling,
}

impl Hands<'_> {
    fn after_each_key(&self, node: &Node) -> Vec<Node> {
        let (falling, now, physics) = (node.falling, node.clock, self.physics);
        let mut nodes = Vec::new();
        let mut add = |key: Key, falling, clock| {
            nodes.push(Node { falling, clock, keys: [&node.keys[..], &[key]].concat() })
        };
        for (action, rotation) in [
            (Action::Clockwise, Rotation::Clockwise),
            (Action::CounterClockwise, Rotation::CounterClockwise),
        ] {
            if let Some(turned) = falling.turned(rotation, physics, now) {
                add(tap(action), turned, now);
            }
        }
        for (action, right) in [(Action::Left, -1), (Action::Right, 1)] {
            let Some(shifted) = falling.shifted(right, false, physics, now) else { continue };
            add(tap(action), shifted, now);
            if let Some((at_wall, clock)) = self.repeated(shifted, right, now) {
                add(Key { action, is_held: true }, at_wall, clock);
            }
        }
        let board = physics.board;
        let row_time = self.game.physics(Some(SoftDrop::USUAL)).step.unwrap_or_default();
        let most_rows = falling.piece.y - falling.piece.dropped(board).y;
        // The longest first: a drop to the stack is the easiest to follow. One that stops above it gains nothing.
        for rows in (1..=most_rows)
            .rev()
            .take_while(|rows| falling.piece.bottom() - rows <= board.height() + 1)
        {
            let clock = now + row_time * (rows - 1) as u32;
            add(
                Key { action: Action::SoftDrop, is_held: rows > 1 },
                falling.fallen(rows, board, clock),
                clock,
            );
        }
        nodes
    }

    /// Where the repeats of a held direction end, and when. `None` if the piece locks on the way.
    fn repeated(
        &self,
        mut falling: Falling,
        right: i32,
        pressed_at: Duration,
    ) -> Option<(Falling, Duration)> {
        let mut clock = pressed_at + self.handling.delay();
        loop {
            if apply_gravity(&mut falling, self.physics, clock) {
                return None;
            }
            match falling.shifted(right, false, self.physics, clock) {
                Some(further) => falling = further,
                None => return Some((falling, clock)),
            }
            clock += self.handling.interval();
        }
    }
}
