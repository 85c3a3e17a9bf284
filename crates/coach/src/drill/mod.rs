//! Deals a try of a position whose pieces are not given: a drill's bags, or a draw from a pattern.

mod bags;
mod head_start;
mod no_deal;
mod site;

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::solver::{BUDGET, Solution, solve_counting};
pub use no_deal::NoDeal;
use site::Site;
use skyblue_engine::{Goal, Pattern, Random, StartPosition};

const MOST_QUEUES: usize = 300;
/// For all the queues of one deal together.
const DEAL_BUDGET: usize = 4 * BUDGET;
/// After so many draws with no new queue, a pattern of `MOST_QUEUES` has none left.
const MOST_REPEATS: usize = 10_000;

/// Whatever it deals has a solution. A position with its own pieces comes back as it is.
pub fn deal(
    start: &StartPosition,
    seed: u64,
    is_cancelled: &AtomicBool,
) -> Result<StartPosition, NoDeal> {
    let mut random = Random::new(seed);
    let mut dealt = start.clone();
    if let Some(pattern) = &start.position.pattern {
        if start.position.head_start > 0 {
            return head_start::draw(dealt, pattern, &mut random, is_cancelled)
                .ok_or(NoDeal::TooHard);
        }
        if !start.position.guide.is_empty() {
            dealt.position.guide = Site::ordered(start, is_cancelled)?.into_guide();
        }
        return draw(dealt, pattern, &mut random, is_cancelled);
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
    mut start: StartPosition,
    pattern: &Pattern,
    random: &mut Random,
    is_cancelled: &AtomicBool,
) -> Result<StartPosition, NoDeal> {
    let (mut tried, mut spent, mut is_proved) = (HashSet::new(), 0, true);
    while tried.len() < MOST_QUEUES && spent < DEAL_BUDGET && !is_cancelled.load(Relaxed) {
        let mut draws = std::iter::repeat_with(|| pattern.draw(random)).take(MOST_REPEATS);
        let Some(queue) = draws.find(|queue| tried.insert(queue.clone())) else {
            return Err(if is_proved { NoDeal::NoSolution } else { NoDeal::TooHard });
        };
        start.position.queue = queue;
        if start.position.goal.is_none() {
            return Ok(start);
        }
        match solve_counting(&start.game(), &mut spent, is_cancelled) {
            Solution::Found(_) => return Ok(start),
            Solution::NoWay => {}
            Solution::Unknown => is_proved = false,
        }
    }
    Err(NoDeal::TooHard)
}
