//! A drill's shape as it is built: which outlines can be filled next, and an order for all of them.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::NoDeal;
use crate::placement::Placement;
use crate::search::Search;
use crate::skill::{Hands, Skill};
use skyblue_engine::{
    Board, Built, Game, Kind, Outline, Setup, Spin, Stack, StartPosition, Target,
};

/// In searches for a piece's way. It takes about half a second.
const BUDGET: usize = 8000;

#[derive(Clone)]
pub struct Stage {
    board: Board,
    pub built: Built,
    /// Those of a full T-spin by the last piece.
    spin_rows: usize,
}

pub struct Site {
    setup: Setup,
    guide: Vec<Outline>,
    first: Stage,
    hands: Hands,
    /// What comes of filling an outline, if it can be filled.
    known: HashMap<(Built, usize), Option<Stage>>,
}

/// The state of the search for an order.
struct Ordering<'a> {
    /// The place of each outline so far, with the rows that it has spun.
    line: Vec<(usize, usize)>,
    seen: HashSet<Built>,
    furthest: Stage,
    is_cancelled: &'a AtomicBool,
}

impl Site {
    /// Its outlines come in an order that can be built, as near to the given one as may be. A T-spin
    /// in that order is asked of the player, unless the shape is a perfect clear.
    pub fn ordered(start: &StartPosition, is_cancelled: &AtomicBool) -> Result<Self, NoDeal> {
        let board = start.position.stack.without_full_rows().on(start.setup.area);
        let first = Stage { board, built: Built::default(), spin_rows: 0 };
        let (setup, guide) = (start.setup, start.position.guide.clone());
        let mut site =
            Self { setup, guide, first, hands: Skill::COACH.hands, known: HashMap::new() };
        // Nobody is asked for a half turn, unless nothing else will do.
        if site.order(is_cancelled).is_err() {
            site.hands.half_turns = true;
            site.order(is_cancelled)?;
        }
        Ok(site)
    }

    pub fn first(&self) -> Stage {
        self.first.clone()
    }

    pub fn guide(&self) -> &[Outline] {
        &self.guide
    }

    pub fn into_guide(self) -> Vec<Outline> {
        self.guide
    }

    pub fn has_hold(&self) -> bool {
        self.setup.rules().has_hold()
    }

    pub fn is_spent(&self) -> bool {
        self.known.len() > BUDGET
    }

    /// Fills the first outline of this kind that is lacking.
    pub fn place(&mut self, stage: &Stage, kind: Kind) -> Option<Stage> {
        let (place, target) = stage.built.lacking(&self.guide).find(|(_, it)| it.kind == kind)?;
        self.fill(stage, place, target)
    }

    fn order(&mut self, is_cancelled: &AtomicBool) -> Result<(), NoDeal> {
        let mut ordering = Ordering {
            line: Vec::new(),
            seen: HashSet::new(),
            furthest: self.first(),
            is_cancelled,
        };
        let is_found = self.extend(&self.first(), &mut ordering);
        let was_cut_short = self.is_spent() || is_cancelled.load(Relaxed);
        self.known.clear();
        if !is_found {
            let obstacle = self.obstacle(&ordering.furthest);
            return Err(obstacle
                .filter(|it| matches!(it, NoDeal::Floats(_)) || !was_cut_short)
                .unwrap_or(NoDeal::TooHard));
        }
        let is_perfect_clear = ordering.furthest.board.height() == 0;
        let marked = |&(place, spun): &(usize, usize)| {
            let outline = self.guide[place];
            Outline {
                spin_rows: if is_perfect_clear { outline.spin_rows } else { spun },
                ..outline
            }
        };
        self.guide = ordering.line.iter().map(marked).collect();
        Ok(())
    }

    fn extend(&mut self, stage: &Stage, ordering: &mut Ordering) -> bool {
        if stage.built.count() > ordering.furthest.built.count() {
            ordering.furthest = stage.clone();
        }
        let must_stop = self.is_spent() || ordering.is_cancelled.load(Relaxed);
        if must_stop || !ordering.seen.insert(stage.built.clone()) {
            return false;
        }
        for (place, target) in Vec::from_iter(stage.built.lacking(&self.guide)) {
            let Some(next) = self.fill(stage, place, target) else { continue };
            ordering.line.push((place, next.spin_rows));
            if self.extend(&next, ordering) {
                return true;
            }
            ordering.line.pop();
        }
        stage.built.is_whole(&self.guide)
    }

    fn obstacle(&self, stage: &Stage) -> Option<NoDeal> {
        let lacking: Vec<_> = stage.built.lacking(&self.guide).map(|(_, target)| target).collect();
        match lacking.iter().find(|target| rests_on(&stage.board, target)) {
            Some(target) => Some(NoDeal::ShutOff(target.kind)),
            None => Some(NoDeal::Floats(lacking.first()?.kind)),
        }
    }

    fn fill(&mut self, stage: &Stage, place: usize, target: Target) -> Option<Stage> {
        if !rests_on(&stage.board, &target) {
            return None;
        }
        let key = (stage.built.clone(), place);
        if !self.known.contains_key(&key) {
            self.known.insert(key.clone(), self.search(stage, target));
        }
        self.known[&key].clone()
    }

    fn search(&self, stage: &Stage, target: Target) -> Option<Stage> {
        let game = Game::with_piece_over(self.setup, Stack::of(&stage.board), target.kind);
        let search = Search::of(&game, Hands { holds: false, ..self.hands });
        let ways = search.placements().filter(|way| Target::of(way.piece) == target);
        let Placement { piece, spin, .. } = ways.max_by_key(|way| way.spin == Some(Spin::Full))?;

        let Stage { mut board, mut built, .. } = stage.clone();
        let rows: Vec<_> = board.place(piece).iter().map(|row| row.y).collect();
        built.add(&self.guide, target, spin.is_some(), &rows);
        let spin_rows = if spin == Some(Spin::Full) { rows.len() } else { 0 };
        (!built.has_strayed()).then_some(Stage { board, built, spin_rows })
    }
}

fn rests_on(board: &Board, target: &Target) -> bool {
    target.cells.iter().any(|&(x, y)| !board.is_free(x, y - 1))
}
