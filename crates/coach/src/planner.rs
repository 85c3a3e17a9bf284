//! Chooses the search that suits a game, and gives it only what a player can see.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use super::general::LookAhead;
use super::modern::{self, Choice, Position};
use super::placement::Placement;
use super::plan::Plan;
use super::skill::{Skill, Style};
use skyblue_engine::{Game, Piece};

pub struct Planner<'a> {
    seen: Game,
    /// Where the beam search applies.
    position: Option<Position>,
    skill: Skill,
    is_cancelled: &'a AtomicBool,
}

impl<'a> Planner<'a> {
    pub fn new(game: &Game, skill: Skill, is_cancelled: &'a AtomicBool) -> Self {
        // With keys that go to the wall, fewer are needed before the piece lands.
        let key_time =
            if skill.hands.is_instant { skill.hands.key_time / 2 } else { skill.hands.key_time };
        let position =
            if skill.style == Style::Ambitious { Position::of(game, key_time) } else { None };
        Self { seen: game.as_seen(), position, skill, is_cancelled }
    }

    /// The game, without what a player could not know of it.
    pub fn seen(&self) -> &Game {
        &self.seen
    }

    /// Swapping a piece for its like is a wasted key, unless only a fresh start reaches the place.
    fn without_idle_holds(&self, placements: &[Placement]) -> Vec<Placement> {
        let mut kept = placements.to_vec();
        if self.seen.held() == self.seen.piece().map(Piece::kind) {
            let plain: HashSet<_> =
                placements.iter().map(|placement| placement.identity()).collect();
            let is_idle = |&placement: &Placement| {
                placement.holds
                    && plain.contains(&Placement { holds: false, ..placement }.identity())
            };
            kept.retain(|placement| !is_idle(placement));
        }
        kept
    }

    /// The best first. Each starts with another of `first`, and the hopeless ones are left out.
    pub fn plans(&self, first: &[Placement]) -> Vec<Plan> {
        let first = &self.without_idle_holds(first);
        let Some(position) = &self.position else {
            return LookAhead::new(&self.seen, self.skill).plans(first);
        };
        let lines = modern::Search::new(position, self.skill.effort, self.is_cancelled)
            .best_variations(&Vec::from_iter(first.iter().copied().map(Choice::from)));
        lines.iter().filter(|line| !line.choices.is_empty()).map(plan_of).collect()
    }
}

fn plan_of(line: &modern::Variation) -> Plan {
    Plan {
        placements: line.choices.iter().copied().map(Placement::from).collect(),
        value: line.value,
    }
}
