use std::path::PathBuf;
use std::sync::atomic::Ordering;

use super::*;
use crate::app::job::JobFailed;

fn sample(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/formats/records-1", name].iter().collect()
}

#[test]
fn a_job_on_a_thread_wakes_its_owner_with_its_answer_or_its_panic() {
    let (wake, woken) = mpsc::channel();
    let threads = Threads::new(move || wake.send(()).unwrap());
    for (divisor, outcome) in [(2, Ok(3)), (0, Err(JobFailed))] {
        let mut job = Some(Job::start(&threads, move |_| 6 / divisor));
        woken.recv().unwrap();
        assert_eq!(Job::poll(&mut job), Some(outcome));
        assert!(job.is_none());
    }
}

#[test]
fn dropping_a_job_sets_its_flag() {
    let queue = Queue::default();
    let (report, flags) = mpsc::channel();
    let [_kept, dropped] = [report.clone(), report]
        .map(|report| Job::start(&queue, move |flag| report.send(flag.load(Ordering::Relaxed))));
    drop(dropped);
    queue.run_all();
    assert!(flags.iter().eq([false, true]));
}

#[test]
fn of_two_replays_asked_for_only_the_later_opens() {
    let mut bench = Bench::new("{}", None);
    bench.app.handle(Request::Watch(sample("retro.jsonl")));
    bench.app.handle(Request::Watch(sample("daily.jsonl")));
    let signals = bench.finish_jobs();
    assert_eq!(signals.iter().filter(|&signal| *signal == Signal::ReplayOpened).count(), 1);
    assert_eq!(bench.app.setup().mode, Mode::Daily);
}

#[test]
fn a_review_that_was_closed_never_comes_back() {
    let mut bench = Bench::new("{}", None);
    bench.app.handle(Request::Review(sample("practice.jsonl")));
    assert!(matches!(bench.app.review(), ReviewState::Working(_)));
    bench.app.handle(Request::CloseReview);
    bench.finish_jobs();
    assert!(matches!(bench.app.review(), ReviewState::None));
    bench.app.handle(Request::Review(sample("practice.jsonl")));
    bench.finish_jobs();
    assert!(matches!(bench.app.review(), ReviewState::Ready(review) if review.pieces.len() == 2));
}

#[test]
fn a_hint_for_a_piece_that_is_gone_is_dropped_and_leaves_the_game_ranked() {
    let mut bench = Bench::new("{}", None);
    for command in [Command::Start, Command::Hint, Command::Hint] {
        bench.run(command);
    }
    bench.tap(&[Action::HardDrop]);
    bench.finish_jobs();
    let session = bench.app.session();
    assert!(session.coaching().advice().is_none() && session.summary().unwrap().unranked.is_none());
}

#[test]
fn the_coach_thinks_about_one_position_at_a_time_and_catches_up() {
    let mut bench = Bench::started("{}");
    bench.finish_jobs();
    bench.run(Command::Hint);
    bench.tap(&[Action::Left]);
    bench.tap(&[Action::Left]);
    assert_eq!(bench.jobs.run_all(), 1);
    bench.wait(1);
    bench.finish_jobs();
    assert!(
        bench.app.session().coaching().advice().is_some()
            && bench.app.session().questions().is_empty()
    );
}

#[test]
fn a_slow_replay_never_interrupts_a_game_started_resumed_or_continued_meanwhile() {
    for command in [Some(Command::Start), Some(Command::Pause), None] {
        let mut bench = Bench::started("{}");
        let own = bench.app.session().records().latest_path().unwrap().to_owned();
        bench.app.handle(Request::Watch(sample("retro.jsonl")));
        match command {
            Some(command) => bench.app.run(command),
            None => bench.app.handle(Request::Continue(own)),
        }
        assert!(!bench.finish_jobs().contains(&Signal::ReplayOpened), "{command:?}");
    }
}

#[test]
fn the_games_are_scanned_by_one_job_at_a_time() {
    let mut bench = Bench::new("{}", None);
    for _ in 0..8 {
        bench.run(Command::Records);
    }
    let loads_of_the_puzzles_and_the_rules = 2;
    assert_eq!(bench.jobs.run_all(), 1 + loads_of_the_puzzles_and_the_rules);
}
