//! Chooses the search that suits a game, and gives it only what a player can see.

use std::sync::atomic::AtomicBool;

use super::general::LookAhead;
use super::modern::{self, Choice, Position, Spot};
use super::placement::Placement;
use super::plan::Plan;
use super::search::Search;
use super::skill::{Skill, Style};
use crate::engine::Game;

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

    /// What a reward is worth for coming one piece later.
    pub fn discount(&self) -> f32 {
        self.position.as_ref().map_or(1.0, |position| position.objective.discount())
    }

    /// Of all that can be reached in time.
    pub fn best_plan(&self) -> Option<Plan> {
        let reachable: Vec<_> = Search::of(&self.seen, self.skill.hands).placements().collect();
        self.plans(&reachable).into_iter().next()
    }

    /// The best first. Each starts with another of `first`, and the hopeless ones are left out.
    pub fn plans(&self, first: &[Placement]) -> Vec<Plan> {
        let Some(position) = &self.position else {
            return LookAhead::new(&self.seen, self.skill).plans(first);
        };
        let choice = |placement: &Placement| Choice {
            holds: placement.holds,
            spot: Spot::of(placement.piece, placement.spin),
        };
        let choices: Vec<_> = first.iter().map(choice).collect();
        let lines = modern::Search::new(position, self.skill.effort, self.is_cancelled)
            .best_lines(&choices);
        lines.iter().filter_map(|line| plan_of(line, position)).collect()
    }
}

fn plan_of(line: &modern::Line, position: &Position) -> Option<Plan> {
    let (_, first_reward) = position.after_choice(&position.state, *line.choices.first()?)?;
    let placement = |&Choice { holds, spot }: &Choice| Placement {
        holds,
        piece: spot.piece(),
        spin: spot.spin,
    };
    Some(Plan {
        placements: line.choices.iter().map(placement).collect(),
        value: line.value,
        first_reward,
    })
}
