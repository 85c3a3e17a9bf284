use std::collections::HashSet;
use std::fs;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::coach::{self, Skill};
use crate::engine::{Ending, Game, Move, SoftDrop, StartPosition};
use crate::named::Named;
use crate::store::Folders;

fn every_start_position() -> Vec<StartPosition> {
    Puzzles::default().all().flat_map(|place| place.puzzle.start_positions()).collect()
}

/// By the coach's keys alone, each a move that the engine must allow.
fn follow_the_coach(game: &mut Game) {
    while let Some(advice) = coach::advise(Skill::COACH, game, None, &AtomicBool::new(false)) {
        for action in advice.moves {
            game.play(action).unwrap();
            if action == Move::SoftDrop(SoftDrop::USUAL) {
                game.play(Move::SoftDropOff).unwrap();
            }
        }
    }
}

#[test]
fn there_are_sixty_puzzles_and_three_drills_each_with_an_id_of_its_own() {
    let puzzles = Puzzles::default();
    for &pack in Pack::ALL.iter().filter(|&&pack| pack != Pack::Own) {
        assert!(puzzles.of(pack).count() >= 3, "{pack:?}");
    }
    assert!(puzzles.all().filter(|place| !place.puzzle.is_drill()).count() >= 60);
    assert!(puzzles.of(Pack::FirstSteps).all(|place| place.puzzle.lesson.is_some()));
    let ids: HashSet<_> = puzzles.all().map(|place| &place.puzzle.id).collect();
    assert_eq!(ids.len(), puzzles.all().count());
    let taught: HashSet<_> = puzzles.all().filter_map(|place| place.puzzle.lesson).collect();
    assert_eq!(taught.len(), Lesson::ALL.len());
}

#[test]
fn every_puzzle_is_solved_through_the_engine_and_none_by_dropping_the_pieces_as_they_come() {
    for start in every_start_position() {
        assert!(start.position.suits(start.setup.area));
        let mut game = start.game();
        follow_the_coach(&mut game);
        assert_eq!(game.ending(), Some(Ending::Won), "{start:?}");

        let mut game = start.game();
        while game.play(Move::HardDrop).is_some() {}
        assert!(game.is_stuck(), "{start:?}");
    }
}

#[test]
fn a_drill_is_dealt_whole_bags_and_is_solved_on_its_outlines() {
    let puzzles = Puzzles::default();
    for start in puzzles.of(Pack::Openers).flat_map(|place| place.puzzle.start_positions()) {
        for bag in start.position.queue.chunks(7) {
            assert_eq!(bag.iter().collect::<HashSet<_>>().len(), bag.len());
        }
        let mut game = start.game();
        let coach::Solution::Found(solution) = coach::solve(&game, &AtomicBool::new(false)) else {
            panic!("{start:?}")
        };
        for placement in &solution[..6] {
            let cells = placement.piece.sorted_cells();
            assert!(game.targets().iter().any(|target| target.cells == cells));
            game = placement.applied_to(&game);
        }
        let solved = solution[6..].iter().fold(game, |game, next| next.applied_to(&game));
        assert_eq!((solved.ending(), solved.last_targets()), (Some(Ending::Won), vec![]));
    }
}

#[test]
fn the_next_puzzle_is_in_the_next_pack_after_the_last_and_a_drill_goes_round_its_bags() {
    let puzzles = Puzzles::default();
    let last = puzzles.of(Pack::FirstSteps).last().unwrap().puzzle.start_position();
    assert_eq!(puzzles.after(&last).unwrap().puzzle.unwrap(), "digging-1");
    let bags = puzzles.find("tki").unwrap().puzzle.start_positions();
    assert_eq!(puzzles.after(&bags[0]).as_ref(), Some(&bags[1]));
    assert_eq!(puzzles.after(bags.last().unwrap()).as_ref(), Some(&bags[0]));
}

#[test]
fn own_puzzles_are_read_back_and_a_bad_file_is_left_out() {
    let folder = tempfile::TempDir::new().unwrap();
    let own = OwnPuzzles::new(&Folders::within(folder.path()));
    let sample = include_str!("../../../tests/formats/puzzle-1.json");
    let puzzle: Puzzle = serde_json::from_str(sample).unwrap();
    own.save(puzzle.clone()).run(&mut Vec::new()).unwrap();
    let path = folder.path().join(format!("puzzles/{}.json", puzzle.id));
    let loaded = || own.load().own;
    assert_eq!(loaded(), std::slice::from_ref(&puzzle));

    fs::write(&path, format!("\u{feff}{}", sample.replace('\n', "\r\n"))).unwrap();
    fs::write(path.with_file_name("copy.json"), sample).unwrap();
    assert_eq!(loaded(), [puzzle]);
    for (old, new) in [("\"version\": 1", "\"version\": 2"), ("\"columns\": 10", "\"columns\": 9")]
    {
        fs::write(&path, sample.replace(old, new)).unwrap();
        assert_eq!(loaded(), []);
    }
}
