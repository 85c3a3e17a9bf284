use std::collections::HashSet;
use std::fs;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::coach::{self, Skill};
use crate::engine::{Ending, Game, Kind, Move, SoftDrop, StartPosition};
use crate::named::Named;
use crate::store::{Fault, Folders};

fn every_start_position() -> Vec<StartPosition> {
    Puzzles::default().all().flat_map(|place| place.puzzle.start_positions()).collect()
}

/// By the coach's keys alone, each a move that the engine must allow.
fn follow_the_coach(game: &mut Game) {
    while let Some(advice) = coach::advise(Skill::COACH, game, None, &AtomicBool::new(false)) {
        for (_, action) in advice.moves {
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

const SAMPLE: &str = include_str!("../../../tests/formats/puzzle-1.json");

fn own_folder() -> (tempfile::TempDir, OwnPuzzles, Puzzle) {
    let folder = tempfile::TempDir::new().unwrap();
    let own = OwnPuzzles::new(&Folders::within(folder.path()));
    (folder, own, serde_json::from_str(SAMPLE).unwrap())
}

fn add(own: &OwnPuzzles, puzzle: &Puzzle) {
    if let Some(save) = own.add(puzzle.clone(), &mut own.load().0) {
        save.run(&mut Vec::new()).unwrap();
    }
}

#[test]
fn own_puzzles_are_read_as_people_edit_them_and_a_bad_file_is_named() {
    let (folder, own, puzzle) = own_folder();
    add(&own, &puzzle);
    let path = folder.path().join(format!("puzzles/{}.json", puzzle.id));
    let loaded = || {
        let (puzzles, problems) = own.load();
        (puzzles.own, Vec::from_iter(problems.into_iter().map(|problem| problem.fault)))
    };
    assert_eq!(loaded(), (vec![puzzle.clone()], vec![]));

    let edited = SAMPLE
        .replace("\"version\": 1,", "\"Version\": \"1\", // mine")
        .replace("\n}", ",\n}")
        .replace("modern", " Modern")
        .replace(": 10,", ": 10.0,");
    fs::write(&path, format!("\u{feff}{}", edited.replace('\n', "\r\n"))).unwrap();
    fs::write(path.with_file_name("copy.json"), SAMPLE).unwrap();
    assert_eq!(loaded(), (vec![puzzle], vec![]));

    fs::remove_file(path.with_file_name("copy.json")).unwrap();
    for (old, new, fault) in [
        ("\"version\": 1", "\"version\": 2", Fault::Newer),
        ("\"columns\": 10", "\"columns\": 9", Fault::BadContent { key: Some("rows".into()) }),
        ("\"id\"", "\"di\"", Fault::BadContent { key: Some("id".into()) }),
    ] {
        fs::write(&path, SAMPLE.replace(old, new)).unwrap();
        assert_eq!(loaded(), (vec![], vec![fault]));
    }
}

#[test]
fn a_puzzle_never_takes_the_file_of_another_and_is_added_once() {
    let (folder, own, puzzle) = own_folder();
    let path = folder.path().join(format!("puzzles/{}.json", puzzle.id));
    let newer = SAMPLE.replace("\"version\": 1", "\"version\": 2");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, &newer).unwrap();
    let mut other = puzzle.clone();
    other.position.queue.push(Kind::T);
    for added in [&puzzle, &other, &puzzle, &other] {
        add(&own, added);
    }
    let positions = Vec::from_iter(own.load().0.own.into_iter().map(|puzzle| puzzle.position));
    assert_eq!(positions, [other.position, puzzle.position]);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn the_puzzle_of_an_old_game_is_listed_however_many_newer_there_are() {
    let (_folder, own, mut puzzle) = own_folder();
    let mut listed = Puzzles::default();
    for game in (1000..1070).rev() {
        puzzle.id = format!("game-{game}");
        puzzle.position.queue.push(Kind::T);
        own.add(puzzle.clone(), &mut listed).unwrap().run(&mut Vec::new()).unwrap();
    }
    assert_eq!((listed.own.len(), listed.own.last()), (70, Some(&puzzle)));
    assert_eq!(own.load().0.own, listed.own);
}

#[test]
fn progress_of_version_1_opens_whole_and_an_answer_is_forgotten_by_the_next_day() {
    let folder = tempfile::TempDir::new().unwrap();
    let sample = include_str!("../../../tests/formats/progress-1.json");
    fs::write(folder.path().join("progress.json"), sample).unwrap();
    let progress = Progress::load(&Folders::within(folder.path())).unwrap();
    let solved = ["digging-1", "tki", "digging-2"].map(|id| progress.solved(id));
    assert_eq!(solved, [Some(Solved::Alone), Some(Solved::WithHelp), None]);
    let is_fresh = |time: &str| progress.is_answer_fresh("tki", time.parse().unwrap());
    assert_eq!(["2026-12-30T19:00:00Z", "2026-12-31T07:00:00Z"].map(is_fresh), [true, false]);
}
