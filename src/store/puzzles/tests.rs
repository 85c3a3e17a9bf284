use std::collections::HashSet;
use std::fs;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::coach::{self, Skill};
use crate::engine::{Ending, Game, Kind, Move, SoftDrop, StartPosition};
use crate::named::Named;
use crate::store::{Fault, Folders, Save};

/// With several deals of each drill, either way round.
fn every_start_position() -> Vec<StartPosition> {
    let mut all = Vec::new();
    for mut start in Puzzles::default().all().map(|place| place.puzzle.start_position()) {
        for seed in 0..if start.position.is_dealt_afresh() { 8 } else { 1 } {
            all.push(coach::deal(&start, seed, &AtomicBool::new(false)).unwrap());
            start.position = start.position.mirrored(start.setup.area);
        }
    }
    all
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
fn there_are_sixty_puzzles_and_nine_drills_each_with_an_id_of_its_own() {
    let puzzles = Puzzles::default();
    for &pack in Pack::ALL.iter().filter(|pack| !pack.is_players()) {
        assert!(puzzles.of(pack).count() >= 3, "{pack:?}");
    }
    let drills = puzzles.all().filter(|place| place.puzzle.position.is_dealt_afresh()).count();
    assert!(drills == 9 && puzzles.all().count() >= 60 + drills);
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
fn an_opener_is_dealt_whole_bags_and_asks_for_the_spins_that_it_is_known_for() {
    let spins = |place: Place| {
        let dealt =
            coach::deal(&place.puzzle.start_position(), 1, &AtomicBool::new(false)).unwrap();
        for bag in dealt.position.queue.chunks(7) {
            assert_eq!(bag.iter().collect::<HashSet<_>>().len(), bag.len());
        }
        let rows = dealt.position.guide.iter().map(|it| it.spin_rows).filter(|&rows| rows > 0);
        format!("{} {:?}", place.puzzle.id, Vec::from_iter(rows))
    };
    assert_eq!(
        Vec::from_iter(Puzzles::default().of(Pack::Openers).map(spins)).join(", "),
        "tki [2], mko [], albatross [2], pelican [2], gamushiro [], hachispin [1, 3], dt-cannon [2, 3], perfect-opener []"
    );
}

#[test]
fn the_next_puzzle_is_in_the_next_pack_after_the_last() {
    let puzzles = Puzzles::default();
    let last = puzzles.of(Pack::FirstSteps).last().unwrap().puzzle;
    assert_eq!(puzzles.after(&last.id).unwrap().puzzle.id, "digging-1");
}

#[test]
fn a_drill_of_version_2_opens_whole_and_is_renamed_and_deleted_with_its_copies() {
    let (folder, own, _) = own_folder();
    let sample = include_str!("../../../tests/formats/puzzle-2.json");
    fs::create_dir(folder.path().join("puzzles")).unwrap();
    for name in ["one.json", "other.json"] {
        fs::write(folder.path().join("puzzles").join(name), sample).unwrap();
    }
    let mut puzzles = own.load().0;
    let drill = puzzles.made[0].clone();
    assert_eq!((drill.title.as_str(), drill.position.guide[1].spin_rows), ("Roof first", 2));
    assert_eq!(drill.start_position().game().rules().previews, 2);
    let run = |saves: Vec<Save>| saves.iter().for_each(|save| save.run(&mut Vec::new()).unwrap());
    run(puzzles.rename(&drill.id, " 屋檐 "));
    assert_eq!(own.load().0.made, [Puzzle { title: "屋檐".into(), ..drill.clone() }]);
    run(puzzles.rename(&drill.id, "007"));
    assert_eq!(own.load().0.made, [Puzzle { title: "007".into(), ..drill.clone() }]);
    run(puzzles.delete(&drill.id));
    assert_eq!(own.load().0.made, []);
}

const SAMPLE: &str = include_str!("../../../tests/formats/puzzle-1.json");

fn own_folder() -> (tempfile::TempDir, OwnPuzzles, Puzzle) {
    let folder = tempfile::TempDir::new().unwrap();
    let own = OwnPuzzles::new(&Folders::within(folder.path()));
    (folder, own, serde_json::from_str(SAMPLE).unwrap())
}

fn add(own: &OwnPuzzles, puzzle: &Puzzle) {
    if let (_, Some(save)) = own.add(puzzle.clone(), &mut own.load().0) {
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
        (puzzles.mistakes, Vec::from_iter(problems.into_iter().map(|problem| problem.fault)))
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
        ("\"version\": 1", "\"version\": 3", Fault::Newer),
        ("\"columns\": 10", "\"columns\": 9", Fault::BadContent { key: Some("rows".into()) }),
        ("\"id\"", "\"incoming\": [0], \"id\"", Fault::BadContent { key: Some("incoming".into()) }),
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
    let newer = SAMPLE.replace("\"version\": 1", "\"version\": 3");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, &newer).unwrap();
    let mut other = puzzle.clone();
    other.position.queue.push(Kind::T);
    for added in [&puzzle, &other, &puzzle, &other] {
        add(&own, added);
    }
    let positions = Vec::from_iter(own.load().0.mistakes.into_iter().map(|puzzle| puzzle.position));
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
        own.add(puzzle.clone(), &mut listed).1.unwrap().run(&mut Vec::new()).unwrap();
    }
    assert_eq!((listed.mistakes.len(), listed.mistakes.last()), (70, Some(&puzzle)));
    assert_eq!(own.load().0.mistakes, listed.mistakes);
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

#[test]
fn an_answer_shown_under_a_wrong_clock_is_forgotten_and_hides_no_later_one() {
    let folder = tempfile::TempDir::new().unwrap();
    let (folders, now) = (Folders::within(folder.path()), crate::store::record::now());
    let show_at = |time| {
        let mut progress = Progress::load(&folders).unwrap();
        progress.note_answer_shown("tki", time);
        progress.save(&folders).unwrap().run(&mut Vec::new()).unwrap();
        Progress::load(&folders).unwrap()
    };
    assert!(!show_at("9000-01-01T00:00:00Z".parse().unwrap()).is_answer_fresh("tki", now));
    assert!(show_at(now).is_answer_fresh("tki", now));
}

#[test]
fn a_copy_that_was_edited_is_a_puzzle_of_its_own() {
    let (folder, own, puzzle) = own_folder();
    add(&own, &puzzle);
    let first = Folders::within(folder.path()).puzzles().join(format!("{}.json", puzzle.id));
    let copy = first.with_file_name(format!("{} (copy).json", puzzle.id));
    let mut edited: serde_json::Value = serde_json::from_slice(&fs::read(&first).unwrap()).unwrap();
    edited["queue"] = "OOOO".into();
    fs::write(&copy, edited.to_string()).unwrap();

    let (mut puzzles, problems) = own.load();
    assert_eq!((puzzles.of(Pack::Mistakes).count(), problems.len()), (2, 0));
    puzzles.delete(&puzzle.id).iter().for_each(|save| save.run(&mut Vec::new()).unwrap());
    assert!(copy.exists() && !first.exists());
}

#[test]
fn a_file_with_the_id_of_a_shipped_puzzle_is_a_puzzle_of_its_own() {
    let (folder, own, puzzle) = own_folder();
    fs::create_dir(folder.path().join("puzzles")).unwrap();
    fs::write(folder.path().join("puzzles/mine.json"), SAMPLE.replace(&puzzle.id, "tki")).unwrap();
    let puzzles = own.load().0;
    let packs = ["tki", "tki in mine"].map(|id| puzzles.find(id).map(|place| place.pack));
    assert_eq!(packs, [Some(Pack::Openers), Some(Pack::Mistakes)]);
}
