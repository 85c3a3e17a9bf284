use std::sync::atomic::AtomicBool;

use skyblue_engine::testing::start_position;
use skyblue_engine::{Ending, Game, Goal, Kind, Mode, Move, Random, Setup};

use crate::search::Search;
use crate::skill::Hands;
use crate::{Skill, Solution, advise, solve};

fn puzzle(queue: &str, goal: Goal, stack: &[&str]) -> Game {
    start_position(queue, Some(goal), stack).game()
}

fn solution(game: &Game) -> Solution {
    solve(game, &AtomicBool::new(false))
}

fn is_solved(game: &Game) -> bool {
    let Solution::Found(line) = solution(game) else { return false };
    let end = line.iter().fold(game.clone(), |game, next| next.applied_to(&game));
    end.ending() == Some(Ending::Won)
}

fn bags(seed: u64, pieces: usize) -> String {
    let game = Game::new(Setup::new(Mode::Practice, seed));
    let dealt = [vec![game.piece().unwrap().kind()], game.coming_pieces(pieces)].concat();
    Kind::letters(&dealt[..pieces])
}

#[test]
fn a_loose_goal_is_solved_however_many_pieces_it_takes() {
    assert!(is_solved(&puzzle("JOZSTILZLTIOJS", Goal::Lines(2), &[])));
    let garbage: Vec<_> = (0..10)
        .map(|y| (0..10).map(|x| if x == y * 3 % 10 { '.' } else { 'X' }).collect::<String>())
        .collect();
    let garbage: Vec<_> = garbage.iter().map(String::as_str).collect();
    for seed in 0..6 {
        for (pieces, goal, stack) in [
            (14, Goal::Lines(2), &[][..]),
            (14, Goal::Lines(4), &[]),
            (400, Goal::Lines(150), &[]),
            (49, Goal::Garbage, &garbage),
            (21, Goal::Combo(3), &[]),
            (21, Goal::SpinLines(4), &[]),
        ] {
            assert!(
                is_solved(&puzzle(&bags(seed, pieces), goal.clone(), stack)),
                "{seed} {goal:?}"
            );
        }
    }
}

/// By every placement of every piece, with no bound and no memory.
fn can_be_won(game: &Game) -> bool {
    let search = Search::of(game, Hands { half_turns: true, ..Skill::COACH.hands });
    game.ending() == Some(Ending::Won)
        || search.placements().any(|next| can_be_won(&next.applied_to(game)))
}

#[test]
fn on_small_puzzles_it_agrees_with_trying_everything() {
    let mut random = Random::new(1);
    let mut verdicts = [0; 2];
    for seed in 0..150 {
        let mut row = || {
            (0..10)
                .map(|x| if x < 4 && random.below(5) < 3 { '.' } else { 'X' })
                .collect::<String>()
        };
        let stack = [row(), row(), row()];
        let goals =
            [Goal::Lines(2), Goal::Garbage, Goal::PerfectClear, Goal::Combo(1), Goal::SpinLines(1)];
        let goal = goals[seed as usize % goals.len()].clone();
        let game = puzzle(&bags(seed, 2), goal, &stack.each_ref().map(String::as_str));
        let expected = can_be_won(&game);
        assert_eq!(
            (is_solved(&game), solution(&game) == Solution::NoWay),
            (expected, !expected),
            "{stack:?}"
        );
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 15), "{verdicts:?}");
}

#[test]
fn a_place_that_only_the_half_turn_reaches_is_found_and_shown_with_that_key() {
    let mut random = Random::new(2);
    let mut checked = 0;
    for seed in 0..400 {
        let mut row =
            || (0..10).map(|_| if random.below(2) == 0 { '.' } else { 'X' }).collect::<String>();
        let stack = [row(), row(), row(), row()];
        let game = puzzle(&bags(seed, 1), Goal::Lines(1), &stack.each_ref().map(String::as_str));
        let wins = |next: crate::Placement| next.applied_to(&game).ending() == Some(Ending::Won);
        if can_be_won(&game) && !Search::of(&game, Skill::COACH.hands).placements().any(wins) {
            let advice = advise(Skill::COACH, &game, None, &AtomicBool::new(false)).unwrap();
            assert!(advice.keys.iter().any(|key| key.action == Move::HalfTurn));
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_search_that_gives_up_still_advises() {
    let game = puzzle(&bags(1, 300), Goal::SpinLines(60), &[]);
    assert_eq!(solution(&game), Solution::Unknown);
    assert!(advise(Skill::COACH, &game, None, &AtomicBool::new(false)).is_some());
}

#[test]
fn a_puzzle_is_solved_while_its_next_piece_is_still_on_its_way() {
    for mode in [Mode::Console, Mode::Arcade] {
        let mut start = start_position("OO", Some(Goal::Lines(2)), &["XXXXXX....", "XXXXXX...."]);
        start.setup = Setup::of_rules(&mode.rules().for_position(start.setup.area), 1);
        let mut game = start.game();
        let Solution::Found(line) = solution(&game) else { panic!("{mode:?}") };
        game.skip_entry_delay();
        while game.piece().is_some() {
            let target = line[0].piece.sorted_cells()[0].0;
            if game.piece().unwrap().sorted_cells()[0].0 < target {
                game.play(Move::Right);
            }
            game.advance_to(game.deadline().unwrap());
        }
        assert_eq!(game.pieces_left(), Some(1), "{mode:?}");
        assert!(matches!(solution(&game), Solution::Found(_)), "{mode:?}");
    }
}
