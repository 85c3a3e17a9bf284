//! What advice costs, wherever it is had.

use std::path::PathBuf;

use super::*;
use crate::play::Coaching;
use crate::store::puzzles::Solved;
use crate::store::record::{self, Unranked};

/// A ranked game with two pieces placed, and its record.
fn unfinished() -> (Bench, PathBuf) {
    let mut bench = Bench::new("{}", None);
    bench.run(Command::Start);
    bench.tap(&[Action::HardDrop, Action::HardDrop]);
    bench.run(Command::Pause);
    bench.finish_jobs();
    let record = bench.app.session().records().latest_path().unwrap().to_owned();
    (bench, record)
}

fn unranked(record: &std::path::Path) -> Option<Unranked> {
    record::read(record).unwrap().summary().unranked
}

impl Bench {
    fn ask(&mut self, request: Request) -> Vec<Signal> {
        self.app.handle(request);
        self.finish_jobs()
    }

    /// As the editor does with the position on screen.
    fn practise_here(&mut self) {
        let start = crate::engine::StartPosition::of(self.app.session().game().unwrap());
        self.ask(Request::Practise(Box::new(start)));
    }

    fn hint(&mut self) {
        self.run(Command::Hint);
        self.finish_jobs();
    }

    fn open_puzzle(&mut self, id: &str) {
        let start = self.app.puzzles().find(id).unwrap().puzzle.start_position();
        self.ask(Request::Practise(Box::new(start)));
    }

    /// By the solver, which the app knows nothing of.
    fn solve(&mut self) {
        while let Some(advice) = crate::coach::advise(
            crate::coach::Skill::COACH,
            self.app.session().game().unwrap(),
            None,
            &Default::default(),
        ) {
            self.tap(&Vec::from_iter(
                advice.moves.into_iter().filter_map(|(_, made)| Action::of_move(made)),
            ));
            if self.status() == Status::Over {
                break;
            }
        }
        self.finish_jobs();
    }

    fn solved(&self, id: &str) -> Option<Solved> {
        self.app.puzzle_library().progress().solved(id)
    }
}

#[test]
fn a_hint_about_an_unfinished_game_asks_first_and_then_unranks_it() {
    let watch: fn(&mut Bench, PathBuf) = |bench, record| _ = bench.ask(Request::Watch(record));
    let ways: [fn(&mut Bench, PathBuf); 6] = [
        watch,
        |bench, record| {
            bench.ask(Request::StartAnyway);
            bench.ask(Request::Watch(record));
        },
        |bench, record| {
            let copy = bench.folder.path().join("export.jsonl");
            std::fs::copy(record, &copy).unwrap();
            bench.ask(Request::Open(crate::store::source::Source::File(copy)));
        },
        |bench, record| {
            bench.ask(Request::Watch(record));
            bench.run(Command::Playback(PlaybackCommand::TakeOver));
            bench.run(Command::Pause);
        },
        |bench, _| {
            bench.practise_here();
            bench.run(Command::Restart);
        },
        |bench, _| {
            bench.practise_here();
            bench.tap(&[Action::HardDrop]);
            bench.run(Command::Pause);
            let position = bench.app.session().records().latest_path().unwrap().to_owned();
            bench.ask(Request::Watch(position));
        },
    ];
    for (number, way) in ways.into_iter().enumerate() {
        let (mut bench, record) = unfinished();
        way(&mut bench, record.clone());
        bench.finish_jobs();
        bench.hint();
        assert!(matches!(bench.app.session().coaching(), Coaching::Confirming), "{number}");
        assert_eq!(unranked(&record), None);
        bench.hint();
        assert_eq!(unranked(&record), Some(Unranked::Hint), "{number}");
        bench.ask(Request::Continue(record));
        assert_eq!(bench.app.session().summary().unwrap().unranked, Some(Unranked::Hint));
    }
}

#[test]
fn a_hint_in_a_finished_game_or_an_unrelated_one_costs_nothing() {
    let (mut bench, record) = unfinished();
    bench.practise_here();
    bench.open_puzzle("digging-1");
    bench.hint();
    bench.hint();
    bench.ask(Request::Continue(record.clone()));
    bench.run(Command::End);
    bench.finish_jobs();
    bench.ask(Request::Watch(record.clone()));
    bench.run(Command::Playback(PlaybackCommand::Seek(Seek::Start)));
    bench.hint();
    assert!(bench.app.session().coaching().advice().is_some());
    assert_eq!(unranked(&record), None);
}

#[test]
fn a_review_of_an_unfinished_game_asks_first_and_then_unranks_it() {
    let (mut bench, record) = unfinished();
    assert!(bench.run(Command::Review).contains(&Signal::ConfirmReview(record.clone())));
    assert_eq!(unranked(&record), None);
    bench.ask(Request::ReviewAnyway(record.clone()));
    assert_eq!(unranked(&record), Some(Unranked::Hint));
}

#[test]
fn an_answer_that_was_seen_makes_the_next_tries_ones_with_help_even_after_a_launch() {
    let mut bench = Bench::new("{}", None);
    bench.open_puzzle("first-steps-1");
    bench.hint();
    bench.hint();
    bench.run(Command::Restart);
    let mut bench = bench.relaunch();
    for (id, tick) in [("first-steps-1", Solved::WithHelp), ("first-steps-2", Solved::Alone)] {
        bench.open_puzzle(id);
        bench.solve();
        assert_eq!(bench.solved(id), Some(tick));
    }
}

#[test]
fn a_puzzle_stays_solved_when_its_game_is_deleted() {
    let mut bench = Bench::new("{}", None);
    bench.open_puzzle("first-steps-1");
    bench.solve();
    let record = bench.app.session().records().latest_path().unwrap().to_owned();
    bench.ask(Request::Delete(record));
    let bench = bench.relaunch();
    assert!(bench.app.catalog().unwrap().entries.is_empty());
    assert_eq!(bench.solved("first-steps-1"), Some(Solved::Alone));
}

#[test]
fn a_hint_in_a_failed_puzzle_shows_the_first_step_of_the_answer() {
    let mut bench = Bench::new("{}", None);
    bench.open_puzzle("digging-3");
    let start = bench.app.session().game().unwrap().board().clone();
    bench.tap(&[Action::HardDrop; 12]);
    bench.hint();
    assert_eq!(*bench.app.session().game().unwrap().board(), start);
    assert!(bench.app.session().coaching().advice().is_some());
}

#[test]
fn always_show_hints_unranks_no_other_game_unasked() {
    let (mut bench, record) = unfinished();
    bench.ask(Request::Watch(record.clone()));
    bench.run(Command::AlwaysHint);
    bench.finish_jobs();
    assert!(matches!(bench.app.session().coaching(), Coaching::Off));
    assert_eq!(unranked(&record), None);
}

#[test]
fn an_answer_that_is_seen_in_a_copy_of_a_puzzle_counts_as_help() {
    let mut bench = Bench::new("{}", None);
    let id = bench.app.puzzles().all().next().unwrap().puzzle.id.clone();
    bench.open_puzzle(&id);
    bench.practise_here();
    bench.hint();
    bench.hint();
    bench.open_puzzle(&id);
    bench.solve();
    bench.finish_jobs();
    assert_eq!(bench.app.puzzle_library().progress().solved(&id), Some(Solved::WithHelp));
}
