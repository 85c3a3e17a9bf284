//! Deals a try of a position whose pieces are not given: a drill's bags, or a draw from a pattern.

mod bags;
mod site;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::solver::{Solution, solve};
use site::Site;
use skyblue_engine::{Goal, Kind, Pattern, Position, Random, Stack, StartPosition};

/// A draw that has no solution is soon seen through. One that the solver gives up on takes long.
const MOST_DRAWS: usize = 300;
const MOST_UNSETTLED: usize = 4;
/// What a head start must leave to do.
const FEWEST_LEFT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoDeal {
    /// When all else that can be placed is in place, this piece has nothing to rest on.
    Floats(Kind),
    /// Or it cannot be moved there.
    ShutOff(Kind),
    /// No queue that was drawn from the pattern reaches the goal.
    NoSolution,
    /// The search has found nothing, and has proved nothing.
    TooHard,
}

/// Whatever it deals has a solution. A position with its own pieces comes back as it is.
pub fn deal(
    start: &StartPosition,
    seed: u64,
    is_cancelled: &AtomicBool,
) -> Result<StartPosition, NoDeal> {
    let mut random = Random::new(seed);
    let mut dealt = start.clone();
    if let Some(pattern) = &start.position.pattern {
        return draw(start, pattern, &mut random, is_cancelled);
    }
    if start.position.goal == Some(Goal::Outlines) {
        let mut site = Site::ordered(start, is_cancelled)?;
        dealt.position.queue = bags::queue(&mut site, &mut random);
        dealt.position.hold = None;
        dealt.position.guide = site.into_guide();
    }
    Ok(dealt)
}

fn draw(
    start: &StartPosition,
    pattern: &Pattern,
    random: &mut Random,
    is_cancelled: &AtomicBool,
) -> Result<StartPosition, NoDeal> {
    let mut start = start.clone();
    if start.position.head_start > 0 {
        let Position { goal, pattern, head_start, .. } = start.position;
        start.position = Position { goal, pattern, head_start, ..Position::default() };
    }
    let mut unsettled = 0;
    for _ in 0..MOST_DRAWS {
        start.position.queue = pattern.draw(random);
        if start.position.goal.is_none() {
            return Ok(start);
        }
        match solve(&start.game(), is_cancelled) {
            Solution::Found(_) if start.position.head_start == 0 => return Ok(start),
            Solution::Found(line)
                if line.len() >= usize::from(start.position.head_start) + FEWEST_LEFT =>
            {
                let first = &line[..start.position.head_start.into()];
                let game = first.iter().fold(start.game(), |game, next| next.applied_to(&game));
                let Position { queue, hold, .. } = Position::of(&game);
                start.position =
                    Position { stack: Stack::of(game.board()), queue, hold, ..start.position };
                return Ok(start);
            }
            Solution::Found(_) | Solution::NoWay => {}
            Solution::Unknown => unsettled += 1,
        }
        if unsettled == MOST_UNSETTLED || is_cancelled.load(Relaxed) {
            return Err(NoDeal::TooHard);
        }
    }
    Err(NoDeal::NoSolution)
}
