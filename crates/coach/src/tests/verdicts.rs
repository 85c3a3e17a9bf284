//! Judging with hindsight.

use super::*;
use crate::modern::Spot;
use skyblue_engine::Spin;

/// A piece, its rotation state, the column of its leftmost cell and the row of its lowest.
type Place = (Kind, u8, u8, u8);

/// The turns of a game that starts from a stack, with the first seed that deals the pieces in this order.
fn turns(stack: &[&str], places: &[Place]) -> Vec<Turn> {
    let kinds: Vec<_> = places.iter().map(|place| place.0).collect();
    let mut games = (0..).map(|seed| position(Setup::new(Mode::Practice, seed), kinds[0], stack));
    let mut game = games.find(|game| game.preview().starts_with(&kinds[1..])).unwrap();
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
    assert_eq!(first_mistake(&turns(&stack, &[(Kind::O, 0, 2, 3), (Kind::T, 2, 3, 1)])), None);
}

#[test]
fn blocking_a_well_is_a_mistake_with_its_flaw_and_the_better_plan() {
    let stack = [&["XXX......."][..], &["XXXX.XXXXX"; 8]].concat();
    let mistake = first_mistake(&turns(&stack, &[(Kind::I, 0, 3, 8), (Kind::O, 0, 0, 9)])).unwrap();
    assert!(mistake.cost > 1.0, "{mistake:?}");
    assert_eq!(mistake.flaw, Some(Flaw::BlocksWell(4)));
}

#[test]
fn a_missed_perfect_clear_is_a_mistake() {
    let mistake =
        first_mistake(&turns(&["XXXXXX...."; 2], &[(Kind::O, 0, 0, 2), (Kind::O, 0, 2, 2)]))
            .unwrap();
    assert_eq!(mistake.reason.purpose, Purpose::PerfectClear { pieces: 2 });
}

/// The coach's own line, with one piece's assessment made to look worse than the line turned out.
#[test]
fn what_the_search_doubts_is_forgiven_once_the_players_own_line_has_paid() {
    let stack = ["XXX....XXX", "XXXX.XXXXX", "XXXX.XXXXX"];
    let turns = turns(&stack, &[(Kind::I, 1, 6, 2), (Kind::O, 0, 2, 3), (Kind::T, 2, 3, 1)]);
    let assess = |turn| Assessment::of(turn, &AtomicBool::new(false)).unwrap();
    let mut assessments: Vec<_> = turns.iter().map(assess).collect();
    assessments[0].best.value = assessments[0].played.value;
    assessments[0].played.value -= 3.0;
    let seen_for = |pieces| judge(|on| Some((turns[..pieces].get(on)?.clone(), &assessments[on])));
    assert!(seen_for(2).is_some_and(|mistake| mistake.cost > 2.0));
    // What is left is the allowance for luck, which is too little to be listed.
    assert!(seen_for(3).is_none_or(|mistake| mistake.cost < 0.5));
}
