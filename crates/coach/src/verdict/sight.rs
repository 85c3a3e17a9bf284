//! Reads a placement's flaws from the board.

use super::flaw::Flaw;
use super::plain::Outcome;
use super::skyline::Skyline;
use crate::placement::Placement;
use crate::reason::covered_by;
use crate::surface::Well;
use skyblue_engine::{Board, Game, Kind, Spin};

pub type Cells = Vec<(i32, i32)>;

/// With no more than this share of its rows free, a stack is high.
const HIGH_FREE_SHARE: f32 = 0.35;
/// The same, for a stack that is about to top out.
const RISKY_FREE_SHARE: f32 = 0.25;
const TOWER_ROWS: i32 = 6;
const LEAST_WELL_ROWS: usize = 2;

/// What stood on the board as the piece entered, and what the pieces at hand could do with it.
pub struct Sight<'a> {
    game: &'a Game,
    skyline: Skyline,
    four: Option<Placement>,
    spin: Option<Placement>,
}

/// Whether the stack, with the rows that wait, calls for the first chance to bring it down.
pub fn is_high(game: &Game) -> bool {
    let rows = game.rules().area.rows();
    let free_rows = rows - game.board().height() - game.waiting_rows() as i32;
    free_rows as f32 <= HIGH_FREE_SHARE * rows as f32
}

impl<'a> Sight<'a> {
    /// `outcomes` are those of all the placements that can be reached.
    pub fn new(game: &'a Game, outcomes: &[Outcome]) -> Self {
        let find =
            |is_it: fn(&Outcome) -> bool| Some(outcomes.iter().find(|it| is_it(it))?.placement);
        let spins_pay = game.rules().rewards_spins();
        let spin =
            find(|it| it.placement.spin == Some(Spin::Full) && it.cleared_rows.count_ones() >= 2);
        Self {
            game,
            skyline: Skyline::of(game.board()),
            four: find(|it| it.cleared_rows.count_ones() == 4),
            spin: spin.filter(|_| spins_pay),
        }
    }

    /// The gravest first, each with the cells that show it.
    pub fn flaws(&self, outcome: &Outcome) -> Vec<(Flaw, Cells)> {
        let own_cells = || outcome.placement.piece.cells().to_vec();
        let four = self.missed_four(outcome);
        let (four_when_high, four_when_low) =
            if is_high(self.game) { (four, None) } else { (None, four) };
        let flaws = [
            outcome.tops_out.then(|| (Flaw::TopsOut, own_cells())),
            self.spoiled_slot(outcome),
            four_when_high,
            self.risk(outcome).map(|free_rows| (Flaw::RisksTop(free_rows), own_cells())),
            self.covering(outcome),
            four_when_low,
            self.second_gap(outcome),
            self.tower(outcome).map(|rows| (Flaw::Tower(rows), own_cells())),
            self.pile(outcome),
        ];
        flaws.into_iter().flatten().collect()
    }

    fn board(&self) -> &Board {
        self.game.board()
    }

    fn spoiled_slot(&self, outcome: &Outcome) -> Option<(Flaw, Cells)> {
        let slot = self.spin?.piece.sorted_cells();
        let fills_slot = outcome.placement.piece.cells().iter().any(|cell| slot.contains(cell));
        let spoils = fills_slot && outcome.cleared_rows.count_ones() < 2;
        spoils.then(|| (Flaw::SpoilsSlot(slot[1].0), slot.into()))
    }

    fn covering(&self, outcome: &Outcome) -> Option<(Flaw, Cells)> {
        let mut cells = covered_by(outcome.placement.piece.cells(), self.board());
        cells.retain(|&(x, y)| row_after(outcome, y) < outcome.skyline.height_of(x));
        cells.sort_unstable();
        let &(column, _) = cells.first()?;
        let well = Well::of(self.board()).filter(|well| cells.contains(&(well.column, well.floor)));
        let is_garbage = |y| (0..2).any(|x| self.board().is_garbage(x, y));
        let flaw = match well {
            Some(well) if well.rows >= LEAST_WELL_ROWS => Flaw::BlocksWell(well.column),
            Some(well) if is_garbage(well.floor) => Flaw::CoversGarbage(well.column),
            _ => return Some((Flaw::Buries { cells: cells.len(), column }, cells)),
        };
        cells.retain(|&(x, _)| Some(x) == flaw.column());
        Some((flaw, cells))
    }

    fn missed_four(&self, outcome: &Outcome) -> Option<(Flaw, Cells)> {
        let well = self.four.filter(|_| outcome.cleared_rows == 0)?.piece.sorted_cells();
        let flaw = if is_high(self.game) {
            Flaw::PassesFour(well[0].0)
        } else if outcome.placement.piece.kind() == Kind::I && !self.has_second_i() {
            Flaw::WastesI(well[0].0)
        } else {
            return None;
        };
        Some((flaw, well.into()))
    }

    fn has_second_i(&self) -> bool {
        let in_play = self.game.piece().map(|piece| piece.kind());
        let next = self.game.preview().iter().copied().take(2);
        next.chain(in_play).chain(self.game.held()).filter(|&kind| kind == Kind::I).count() > 1
    }

    /// The free rows that it leaves, if they are few and the piece is what takes them.
    fn risk(&self, outcome: &Outcome) -> Option<i32> {
        let rows = self.board().area().rows();
        let free_rows = rows - outcome.skyline.height() - outcome.waiting;
        let is_cause = outcome.skyline.height() > self.skyline.height()
            || (outcome.waiting > 0 && outcome.cleared_rows == 0);
        (is_cause && free_rows as f32 <= RISKY_FREE_SHARE * rows as f32).then_some(free_rows.max(0))
    }

    fn second_gap(&self, outcome: &Outcome) -> Option<(Flaw, Cells)> {
        let (old_gaps, gaps) = (self.skyline.deep_gaps(), outcome.skyline.deep_gaps());
        if gaps.len() < 2 || outcome.cleared_rows != 0 {
            return None;
        }
        let is_new = |column| old_gaps.iter().all(|old| old.column != column);
        let gap = gaps.iter().rfind(|gap| is_new(gap.column))?;
        let cells = (gap.floor..gap.floor + gap.depth).map(|y| (gap.column, y));
        Some((Flaw::LeavesGap { column: gap.column, depth: gap.depth }, cells.collect()))
    }

    fn tower(&self, outcome: &Outcome) -> Option<i32> {
        let rows = outcome.skyline.height() - outcome.skyline.median_height();
        (rows >= TOWER_ROWS && outcome.skyline.height() > self.skyline.height()).then_some(rows)
    }

    /// Only the highest holes count. Those further down are a long way off whatever lies on them.
    fn pile(&self, outcome: &Outcome) -> Option<(Flaw, Cells)> {
        let hole_row = self.skyline.hole_rows().checked_ilog2()? as i32;
        let is_over_hole = |&(x, y): &(i32, i32)| {
            let floor = self.skyline.height_of(x);
            let stays = outcome.cleared_rows >> y & 1 == 0;
            stays && y >= floor && floor > hole_row && self.board().is_free(x, hole_row)
        };
        let (column, _) = outcome.placement.piece.cells().into_iter().find(is_over_hole)?;
        Some((Flaw::PilesOnHole(column), vec![(column, hole_row)]))
    }
}

/// Where a row that stays is after the clear.
fn row_after(outcome: &Outcome, y: i32) -> i32 {
    y - (outcome.cleared_rows & ((1 << y) - 1)).count_ones() as i32
}
