//! Why one placement is better than others: the measure on which it leads them most.

use super::features::Feature::{self, *};
use super::judge::Judge;
use super::planner::Line;
use super::stack::Stack;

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
    /// Less lies on top of the holes that there are.
    KeepsHolesShallow,
    KeepsRightColumnOpen,
    FewerGaps,
    Flatter,
    Lower,
    /// Only the pieces to come tell it apart.
    SuitsNextPieces,
    AsGoodAsAny,
}

/// The rivals that a player is likely to be thinking of.
const CLOSEST: usize = 2;

/// `rivals` come in the order of their values. `stack` is the board before the placement.
pub(super) fn of(best: &Line, rivals: &[Line], judge: &Judge, stack: &Stack) -> Reason {
    let only_best = |holds: &dyn Fn(&Line) -> bool| holds(best) && !rivals.iter().all(holds);
    let facts = [
        (only_best(&|line| line.wins), Reason::Wins),
        (only_best(&Line::survives), Reason::Survives),
        (only_best(&|line| line.verdict.is_perfect), Reason::PerfectClear),
        (
            only_best(&|line| line.is_big_clear() && line.verdict.placement.spin.is_some()),
            Reason::Spin,
        ),
        (only_best(&Line::is_big_clear), Reason::ClearsRows(best.verdict.rows)),
    ];
    let fact = facts.into_iter().find_map(|(holds, reason)| holds.then_some(reason));
    fact.or_else(|| greatest_lead(best, rivals, judge, stack)).unwrap_or_else(|| {
        match rivals.first() {
            Some(_) if only_best(&|line| line.leads_to_big_clear) => Reason::SetsUpBigClear,
            Some(rival) if rival.value < best.value => Reason::SuitsNextPieces,
            _ => Reason::AsGoodAsAny,
        }
    })
}

fn greatest_lead(best: &Line, rivals: &[Line], judge: &Judge, stack: &Stack) -> Option<Reason> {
    let cost =
        |features: &[Feature]| -features.iter().map(|&feature| judge.weight(feature)).sum::<f32>();
    let of = |feature| move |line: &Line| line.verdict.features[feature];
    let holes = |line: &Line| of(Holes)(line) as u32;
    let hole_reason = match (stack.holes() as u32).checked_sub(holes(best)) {
        Some(uncovered @ 1..) => Reason::Uncovers(uncovered),
        _ => Reason::AvoidsBurying(
            rivals
                .iter()
                .find_map(|rival| holes(rival).checked_sub(holes(best)).filter(|&more| more > 0))
                .unwrap_or(0),
        ),
    };
    if rivals.len() > 1
        && best.verdict.rows == 0
        && rivals.iter().take(CLOSEST).any(|rival| holes(rival) < holes(best))
    {
        // A tidier surface is not why one makes a hole.
        return None;
    }
    let gaps = |line: &Line| {
        of(Wells)(line) - if judge.plays_for_points() { of(RightWell)(line) } else { 0.0 }
    };
    let unclear = |line: &Line| -(line.verdict.rows as f32);
    let keeps_well = of(RightCells)(best) == 0.0 && best.verdict.rows == 0;
    let into_well = |line: &Line| of(RightCells)(line) + line.verdict.rows as f32;

    // A measure of which less is better, what one of it costs, and whether the words would be true.
    type Measure<'a> = &'a dyn Fn(&Line) -> f32;
    let leads: [(Measure, f32, bool, Reason); 7] = [
        (
            &of(Holes),
            cost(&[Holes, RowsWithHoles, ColumnTransitions, ColumnTransitions]),
            holes(best) <= stack.holes() as u32 || rivals.len() == 1,
            hole_reason,
        ),
        (&of(HoleDepth), cost(&[HoleDepth]), holes(best) > 0, Reason::KeepsHolesShallow),
        (&into_well, cost(&[RightCells]), keeps_well, Reason::KeepsRightColumnOpen),
        (
            &unclear,
            cost(&[LandingHeight, RowTransitions]),
            best.verdict.rows > 0,
            Reason::ClearsRows(best.verdict.rows),
        ),
        (&gaps, cost(&[Wells]), true, Reason::FewerGaps),
        (&of(Bumpiness), cost(&[Bumpiness, RowTransitions]), true, Reason::Flatter),
        (&of(LandingHeight), cost(&[LandingHeight]), true, Reason::Lower),
    ];
    let lead = |measure: Measure| {
        let leads = || rivals.iter().map(|rival| measure(rival) - measure(best));
        // It must stand out: against the runner-up or most others, and without trailing the closest.
        let stands_out = leads().next() > Some(0.0)
            || 2 * leads().filter(|&lead| lead > 0.0).count() > rivals.len();
        if stands_out && leads().take(CLOSEST).all(|lead| lead >= 0.0) {
            leads().zip(1..).map(|(lead, place)| lead / (place * place) as f32).sum()
        } else {
            0.0
        }
    };
    let weighed = leads
        .into_iter()
        .filter(|&(_, _, is_true, _)| is_true)
        .map(|(measure, cost, _, reason)| (cost * lead(measure), reason));
    weighed
        .filter(|&(lead, _)| lead > 0.0)
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, reason)| reason)
}
