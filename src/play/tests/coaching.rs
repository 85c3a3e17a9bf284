use std::sync::atomic::AtomicBool;

use super::*;
use crate::coach;
use crate::engine::{Game, Move};
use crate::named::Named;
use crate::store::record::tests::recorded;
use crate::store::record::{LoadedRecord, Record};

fn coached(setup: Setup, pieces: u32) -> Record {
    let mut coach = SelfPlay::new(header(setup));
    coach.play(pieces, || {});
    let loaded = LoadedRecord::of(coach.into_record()).unwrap();
    assert_eq!((loaded.summary().pieces, loaded.flaw), (pieces, None));
    loaded.record
}

fn review(record: Record) -> Review {
    Review::of(record, &Progress::default(), &AtomicBool::new(false)).unwrap()
}

#[test]
fn the_coach_plays_every_mode_the_same_way_twice_and_reviews_well() {
    for &mode in Mode::ALL {
        let record = coached(setup(mode, 6, 10, 20), 30);
        assert_eq!(record.moves, coached(setup(mode, 6, 10, 20), 30).moves);
        let review = review(record);
        assert!(
            review.accuracy > 0.9 && review.pieces.len() == 30,
            "{mode:?}: {}",
            review.accuracy
        );
    }
}

#[test]
fn a_review_goes_on_across_a_stage_banner() {
    let review = review(coached(setup(Mode::Classic, 1, 10, 20), 45));
    assert!(
        review.replay.state_at(review.replay.record().end).first().tally().stages_passed > 0
            && review.accuracy == 1.0
    );
}

/// The one that leaves the least health.
fn worst_drop(game: &Game) -> Vec<Move> {
    let drop = |way: usize| {
        [
            vec![Move::Clockwise; way % 4],
            vec![Move::LeftWall],
            vec![Move::Right; way / 4],
            vec![Move::HardDrop],
        ]
        .concat()
    };
    let health_after = |moves: &Vec<Move>| {
        let mut game = game.clone();
        for &action in moves {
            game.play(action);
        }
        coach::health(game.board())
    };
    (0..40)
        .map(drop)
        .min_by(|one, other| health_after(one).total_cmp(&health_after(other)))
        .unwrap()
}

/// The review of the coach's game with one dreadful drop in it, and that piece's place.
fn with_blunder(setup: Setup, pieces_after: u32) -> (Review, usize) {
    let mut coach = SelfPlay::new(header(setup));
    // On a low stack, even the worst drop is soon mended.
    while coach.game().board().height() < 7 {
        coach.play(coach.game().tally().pieces + 1, || {});
    }
    let place = coach.game().tally().pieces;
    let advice = coach::advise(coach::Skill::COACH, coach.game(), None, &Default::default());
    let moves = in_turn(worst_drop(coach.game()), coach.game().clock());
    let blunder = coach::Advice { moves, ..advice.unwrap() };
    coach.runner.advise(Seat::FIRST, Some(&blunder));
    coach.play(place + 1 + pieces_after, || {});
    (review(LoadedRecord::of(coach.into_record()).unwrap().record), place as usize)
}

#[test]
fn a_planted_blunder_comes_out_first() {
    for mode in [Mode::Endless, Mode::Marathon] {
        for seed in 0..4 {
            let (review, place) = with_blunder(Setup::new(mode, seed), 15);
            assert_eq!(review.mistakes.first(), Some(&place), "{mode:?}, seed {seed}");
            assert_eq!(review.key_moments()[0], place);
            assert!(
                review.accuracy < 1.0
                    && review.pieces[place].health < review.pieces[place - 1].health
            );
            assert!(review.pieces[place].mistake().unwrap().flaw.covers(), "{mode:?}, seed {seed}");
        }
    }
}

#[test]
fn only_the_pieces_that_stand_are_reviewed() {
    use Move::{HardDrop, Redo, Undo};
    let moves = [HardDrop, HardDrop, HardDrop, Undo, Undo, Redo].map(|action| (10, action));
    assert_eq!(
        review(LoadedRecord::of(recorded(Setup::new(Mode::Practice, 1), &moves).0).unwrap().record)
            .pieces
            .len(),
        2
    );
}

#[test]
fn a_cancelled_review_stops() {
    let record = coached(Setup::new(Mode::Classic, 1), 5);
    assert!(Review::of(record, &Progress::default(), &AtomicBool::new(true)).is_none());
}

#[test]
fn only_dropping_reviews_badly_and_has_no_best_moment() {
    for mode in [Mode::Classic, Mode::Marathon] {
        let mut accuracies = Vec::new();
        for seed in 0..8 {
            let (bytes, _) = recorded(Setup::new(mode, seed), &[(10, Move::HardDrop); 10]);
            let review = review(LoadedRecord::of(bytes).unwrap().record);
            let costs =
                review.mistakes.iter().map(|&place| review.pieces[place].mistake().unwrap().cost);
            assert!(costs.is_sorted_by(|one, next| one >= next) && review.mistakes.len() >= 3);
            assert_eq!(review.best_moments, [0; 0]);
            accuracies.push(review.accuracy);
        }
        assert!(accuracies.iter().sum::<f32>() / 8.0 < 0.4, "{mode:?}: {accuracies:?}");
    }
}

#[test]
fn the_best_moments_are_the_finest_clears() {
    let review = review(coached(Setup::new(Mode::Marathon, 2), 40));
    let attacks: Vec<_> =
        review.best_moments.iter().map(|&place| review.pieces[place].turn.lock.attack).collect();
    assert_eq!(
        attacks.first(),
        review.pieces.iter().map(|piece| piece.turn.lock.attack).max().as_ref()
    );
    assert!(attacks.len() == 3 && attacks.is_sorted_by(|one, next| one >= next));
}

#[test]
fn in_a_match_every_piece_of_both_lines_is_drawn_where_the_board_has_it() {
    let mut lines = 0;
    for seed in 0..4 {
        let level = |number| Some(crate::engine::Level::new(number).unwrap());
        let players =
            crate::store::record::Players::new(2, |seat| level(1 + 3 * seat.index() as u8));
        let mut round = SelfPlay::new(header(Setup::new(Mode::Versus, seed)).with_players(players));
        round.play(60, || {});
        let review = review(LoadedRecord::of(round.into_record()).unwrap().record);
        for &place in &review.mistakes {
            for still in review.own_line(place, 4).iter().chain(&review.better_line(place).unwrap())
            {
                let is_there = |&((x, y), kind)| {
                    still.board.cell(x, y) == Some(crate::engine::Block::Piece(kind))
                };
                assert!(still.placed.iter().all(is_there), "seed {seed}, place {place}");
            }
            lines += 1;
        }
    }
    assert!(lines >= 10, "{lines}");
}
