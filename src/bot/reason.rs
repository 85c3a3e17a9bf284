//! Why one placement is better than others: a plain fact, or the measure on which it leads most.

use super::evaluator::{Evaluation, Evaluator};
use super::line::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It reaches the goal, or passes the stage.
    Wins,
    Survives,
    PerfectClear,
    Spin,
    ClearsRows(usize),
    SetsUpBigClear,
    Uncovers(u32),
    AvoidsBurying(u32),
    /// Fewer cells lie on top of the holes.
    KeepsHolesShallow,
    KeepsRightColumnOpen,
    FewerGaps,
    Flatter,
    Lower,
    /// It is better only once the next pieces are placed.
    SuitsNextPieces,
    AsGoodAsAny,
}

/// How many of the best rivals a player is likely to be thinking of.
const CLOSEST_RIVALS: usize = 2;

/// `rivals` come best first. `holes_before` counts the holes before the placement.
pub fn of(best: &Line, rivals: &[Line], evaluator: &Evaluator, holes_before: u32) -> Reason {
    let comparison = Comparison { best, rivals, evaluator, holes_before };
    comparison
        .plain_fact()
        .or_else(|| comparison.greatest_lead())
        .unwrap_or_else(|| comparison.later_benefit())
}

/// Something of which less is better, and which a reason can name.
#[derive(Clone, Copy)]
enum Measure {
    Holes,
    HoleDepth,
    RightColumnUse,
    RowsKept,
    Gaps,
    Bumpiness,
    LandingHeight,
}

impl Measure {
    /// Of equal leads, the later in this list gives the reason.
    const ALL: [Self; 7] = [
        Self::Holes,
        Self::HoleDepth,
        Self::RightColumnUse,
        Self::RowsKept,
        Self::Gaps,
        Self::Bumpiness,
        Self::LandingHeight,
    ];

    fn amount(self, line: &Line, evaluator: &Evaluator) -> f32 {
        let Evaluation { features, rows, .. } = line.first;
        match self {
            Self::Holes => features.holes,
            Self::HoleDepth => features.hole_depth,
            // Each cleared row took one cell of the right column with it.
            Self::RightColumnUse => features.right_cells + rows as f32,
            Self::RowsKept => -(rows as f32),
            Self::Gaps if evaluator.plays_for_points => features.wells - features.right_well,
            Self::Gaps => features.wells,
            Self::Bumpiness => features.bumpiness,
            Self::LandingHeight => features.landing_height,
        }
    }

    /// What one more of it costs, with the features that usually rise along with it.
    fn unit_cost(self, evaluator: &Evaluator) -> f32 {
        let weights = &evaluator.weights;
        let weight = match self {
            // A hole has a transition below it and another above.
            Self::Holes => {
                weights.holes
                    + weights.rows_with_holes
                    + weights.column_transitions
                    + weights.column_transitions
            }
            Self::HoleDepth => weights.hole_depth,
            Self::RightColumnUse => weights.right_cells,
            Self::RowsKept => weights.landing_height + weights.row_transitions,
            Self::Gaps => weights.wells,
            Self::Bumpiness => weights.bumpiness + weights.row_transitions,
            Self::LandingHeight => weights.landing_height,
        };
        -weight
    }
}

struct Comparison<'a> {
    best: &'a Line,
    rivals: &'a [Line],
    evaluator: &'a Evaluator,
    holes_before: u32,
}

impl Comparison<'_> {
    /// Whether something is true of the best line, and false of some rival.
    fn sets_apart(&self, is_true: impl Fn(&Line) -> bool) -> bool {
        is_true(self.best) && !self.rivals.iter().all(is_true)
    }

    fn plain_fact(&self) -> Option<Reason> {
        if self.sets_apart(|line| line.wins) {
            Some(Reason::Wins)
        } else if self.sets_apart(Line::survives) {
            Some(Reason::Survives)
        } else if self.sets_apart(|line| line.first.is_perfect_clear) {
            Some(Reason::PerfectClear)
        } else if self.sets_apart(|line| line.is_big_clear() && line.first.placement.spin.is_some())
        {
            Some(Reason::Spin)
        } else if self.sets_apart(Line::is_big_clear) {
            Some(Reason::ClearsRows(self.best.first.rows))
        } else {
            None
        }
    }

    fn greatest_lead(&self) -> Option<Reason> {
        // A tidier surface does not explain a hole that a close rival avoids.
        if self.makes_avoidable_hole() {
            return None;
        }
        let mut greatest = 0.0;
        let mut reason = None;
        for measure in Measure::ALL {
            let lead = measure.unit_cost(self.evaluator) * self.lead(measure);
            if lead > 0.0 && lead >= greatest && self.can_claim(measure) {
                greatest = lead;
                reason = Some(self.reason_for(measure));
            }
        }
        reason
    }

    fn later_benefit(&self) -> Reason {
        if self.sets_apart(|line| line.leads_to_big_clear) {
            Reason::SetsUpBigClear
        } else if self.rivals.first().is_some_and(|rival| rival.value < self.best.value) {
            Reason::SuitsNextPieces
        } else {
            Reason::AsGoodAsAny
        }
    }

    fn makes_avoidable_hole(&self) -> bool {
        let mut closest = self.rivals.iter().take(CLOSEST_RIVALS);
        self.rivals.len() > 1
            && self.best.first.rows == 0
            && closest.any(|rival| rival.holes() < self.best.holes())
    }

    /// How far the best line is ahead, with the closer rivals counting more. It is zero unless the
    /// line beats the runner-up or most rivals, and trails none of the closest.
    fn lead(&self, measure: Measure) -> f32 {
        let amount = |line| measure.amount(line, self.evaluator);
        let leads: Vec<f32> =
            self.rivals.iter().map(|rival| amount(rival) - amount(self.best)).collect();
        let beats_runner_up = leads.first().is_some_and(|&lead| lead > 0.0);
        let beats_most = 2 * leads.iter().filter(|&&lead| lead > 0.0).count() > leads.len();
        let trails_closest = leads.iter().take(CLOSEST_RIVALS).any(|&lead| lead < 0.0);
        if trails_closest || !(beats_runner_up || beats_most) {
            return 0.0;
        }
        leads.iter().zip(1..).map(|(lead, rank)| lead / (rank * rank) as f32).sum()
    }

    /// Whether the words for this measure would be true of the best line.
    fn can_claim(&self, measure: Measure) -> bool {
        let Evaluation { features, rows, .. } = self.best.first;
        match measure {
            Measure::Holes => self.best.holes() <= self.holes_before || self.rivals.len() == 1,
            Measure::HoleDepth => self.best.holes() > 0,
            Measure::RightColumnUse => features.right_cells == 0.0 && rows == 0,
            Measure::RowsKept => rows > 0,
            Measure::Gaps | Measure::Bumpiness | Measure::LandingHeight => true,
        }
    }

    fn reason_for(&self, measure: Measure) -> Reason {
        match measure {
            Measure::Holes => self.hole_reason(),
            Measure::HoleDepth => Reason::KeepsHolesShallow,
            Measure::RightColumnUse => Reason::KeepsRightColumnOpen,
            Measure::RowsKept => Reason::ClearsRows(self.best.first.rows),
            Measure::Gaps => Reason::FewerGaps,
            Measure::Bumpiness => Reason::Flatter,
            Measure::LandingHeight => Reason::Lower,
        }
    }

    fn hole_reason(&self) -> Reason {
        let holes = self.best.holes();
        if holes < self.holes_before {
            return Reason::Uncovers(self.holes_before - holes);
        }
        let worse = self.rivals.iter().find(|rival| rival.holes() > holes);
        Reason::AvoidsBurying(worse.map_or(0, |rival| rival.holes() - holes))
    }
}
