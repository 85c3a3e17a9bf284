//! Judging with hindsight.

use super::*;
use crate::modern::Spot;
use skyblue_engine::{Area, Position, Spin};

/// A piece, its rotation state, the column of its leftmost cell and the row of its lowest.
type Place = (Kind, u8, u8, u8);

/// The turns of a game that starts from a stack. The seed deals what comes after these pieces.
fn turns(seed: u64, stack: &[&str], places: &[Place]) -> Vec<Turn> {
    let kinds: Vec<_> = places.iter().map(|place| place.0).collect();
    let stack: Vec<_> = stack.iter().map(|row| row.replace('X', "O")).collect();
    let start = Position::new(Area::STANDARD, &stack, &kinds).unwrap();
    let mut game = Game::at_position(Setup::new(Mode::Practice, seed), start);
    let mut turns = Vec::new();
    for &(kind, state, x, y) in places {
        let spin = (kind == Kind::T && game.board().has_overhang()).then_some(Spin::Full);
        let played =
            Placement { holds: false, piece: Spot { kind, state, x, y, spin }.piece(), spin };
        assert!(game.board().fits(played.piece));
        turns.push(Turn { game: game.clone(), played });
        game = played.applied_to(&game);
    }
    turns
}

fn first_mistake(turns: &[Turn]) -> Option<Mistake> {
    let assess = |turn| Assessment::of(turn, &AtomicBool::new(false)).unwrap();
    let assessments: Vec<_> = turns.iter().map(assess).collect();
    judge(|on| Some((turns.get(on)?.clone(), &assessments[on])))
}

#[test]
fn a_roof_is_no_mistake_though_it_covers_a_cell() {
    let stack = ["XXX...XXXX", "XXXX.XXXXX", "XXXX.XXXXX"];
    let places = [(Kind::O, 0, 2, 3), (Kind::T, 2, 3, 1)];
    let share = share_of_seeds(|seed| first_mistake(&turns(seed, &stack, &places)).is_none());
    assert!(share > 0.7, "{share}");
}

#[test]
fn blocking_a_well_is_a_mistake_with_its_flaw_and_the_better_plan() {
    let stack = [&["XXX......."][..], &["XXXX.XXXXX"; 8]].concat();
    let places = [(Kind::I, 0, 3, 8), (Kind::O, 0, 0, 9)];
    let share = share_of_seeds(|seed| {
        let mistake = first_mistake(&turns(seed, &stack, &places));
        mistake.is_some_and(|it| it.cost > 1.0 && it.flaw == Some(Flaw::BlocksWell(4)))
    });
    assert!(share > 0.7, "{share}");
}

#[test]
fn a_missed_perfect_clear_is_a_mistake() {
    for seed in SEEDS {
        let turns = turns(seed, &["XXXXXX...."; 2], &[(Kind::O, 0, 0, 2), (Kind::O, 0, 2, 2)]);
        let purpose = first_mistake(&turns).unwrap().reason.purpose;
        assert!(matches!(purpose, Purpose::PerfectClear { .. }), "seed {seed}: {purpose:?}");
    }
}

/// A sound line, with one piece's assessment made to look worse than the line turned out.
#[test]
fn what_the_search_doubts_is_forgiven_once_the_players_own_line_has_paid() {
    let stack = ["XXX....XXX", "XXXX.XXXXX", "XXXX.XXXXX"];
    let places = [(Kind::I, 1, 6, 2), (Kind::O, 0, 2, 3), (Kind::T, 2, 3, 1)];
    let mut costs = Vec::new();
    for seed in 0..24 {
        let turns = turns(seed, &stack, &places);
        let assess = |turn| Assessment::of(turn, &AtomicBool::new(false)).unwrap();
        let mut assessments: Vec<_> = turns.iter().map(assess).collect();
        assessments[0].best.value = assessments[0].played.value;
        assessments[0].played.value -= 3.0;
        let cost_after = |pieces| {
            let mistake = judge(|on| Some((turns[..pieces].get(on)?.clone(), &assessments[on])));
            mistake.map_or(0.0, |mistake| mistake.cost)
        };
        let (doubted, paid) = (cost_after(2), cost_after(3));
        assert!(doubted > 2.5 && paid < doubted, "seed {seed}: {doubted}, {paid}");
        costs.push(paid);
    }
    // With some of the pieces that follow, there was a better line all the same.
    costs.sort_by(f32::total_cmp);
    assert!(costs[costs.len() / 2] < 1.0, "{costs:?}");
}
