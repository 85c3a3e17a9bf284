//! What the player is told of saving.

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::store::options::inspect;
use crate::store::{Fault, Options};

impl Bench {
    fn saved_options(&self) -> Options {
        inspect(self.app.options_path()).unwrap().0
    }

    /// Puts a folder where a file should be, or a file where a folder should be.
    fn obstruct(&self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        if name == "games" {
            fs::write(&path, "").unwrap();
        } else {
            fs::create_dir(&path).unwrap();
        }
        path
    }

    fn retry(&mut self) {
        self.wait(5000);
        self.finish_jobs();
    }

    fn told(&self) -> (usize, Option<Notice>) {
        (self.app.notices().problems().len(), self.app.notices().current())
    }
}

#[test]
fn options_are_saved_by_a_job_or_else_on_exit() {
    let mut bench = Bench::new("{}", None);
    bench.run(Command::Music);
    assert!(bench.saved_options().music && !bench.app.has_unsaved());
    bench.run(Command::Music);
    bench.run(Command::Grid);
    bench.app.shut_down();
    bench.jobs.run_all();
    assert_eq!(bench.saved_options(), Options { grid: false, ..Options::default() });
}

#[test]
fn the_all_clear_waits_for_both_records_and_options_and_then_nothing_wakes() {
    let mut bench = Bench::new("{}", Some(1));
    let (games, lock) = (bench.obstruct("games"), bench.obstruct("options.lock"));
    bench.run(Command::Start);
    bench.tap(&[Action::HardDrop]);
    bench.run(Command::Music);
    bench.run(Command::Pause);
    bench.finish_jobs();
    assert_eq!((bench.told(), bench.app.has_unsaved()), ((2, None), true));

    fs::remove_file(games).unwrap();
    bench.retry();
    assert_eq!((bench.told(), bench.app.has_unsaved()), ((1, None), true));

    fs::remove_dir(lock).unwrap();
    assert!(!bench.app.has_unsaved());
    bench.retry();
    assert_eq!((bench.told(), bench.app.deadline()), ((0, Some(Notice::CaughtUp)), None));
    assert!(!bench.saved_options().music);
}

#[test]
fn broken_options_are_set_aside_once_there_is_a_window_to_say_so() {
    let mut bench = Bench::new("{oops", None);
    bench.end_frame();
    assert!(matches!(bench.app.notices().problems()[0].fault, Fault::MovedAside { .. }));
}

#[test]
fn a_failed_export_is_handed_to_the_view() {
    let mut bench = Bench::new("{}", None);
    let record = bench.folder.path().join("missing.jsonl");
    bench.app.handle(Request::Export { to: record.with_extension("copy"), record });
    assert!(matches!(bench.finish_jobs()[..], [Signal::Failed(_)]));
}

#[test]
fn a_failed_save_is_tried_again_even_while_others_keep_the_saver_busy() {
    let mut bench = Bench::started(r#"{"mode": "practice"}"#);
    let lock = bench.obstruct("options.lock");
    bench.run(Command::Music);
    bench.finish_jobs();
    fs::remove_dir(lock).unwrap();
    for _ in 0..6 {
        assert!(bench.saved_options().music == (bench.app.session().now() < ms(5000)));
        bench.tap(&[Action::HardDrop]);
        bench.wait(1000);
        bench.finish_jobs();
    }
    assert_eq!(bench.told(), (0, Some(Notice::CaughtUp)));
}

#[test]
fn the_options_file_takes_the_words_of_the_menus() {
    use crate::engine::Scoring;
    use crate::input::PadButton;
    use crate::store::options::Theme;
    use crate::text::{Labelled, Message, Text};

    fn read(json: &str) -> Options {
        let mut bench = Bench::new(json, None);
        bench.end_frame();
        assert_eq!(bench.app.notices().problems(), [], "{json}");
        bench.app.options().clone()
    }
    fn check<T: Labelled>(template: &str) {
        for &choice in T::ALL {
            let word = Text::new(Language::En).name(choice);
            let [by_word, by_name] = [&word, choice.name()].map(|it| template.replace('?', it));
            assert_eq!(read(&by_word), read(&by_name));
        }
    }
    check::<Mode>(r#"{"mode": "?"}"#);
    check::<AreaPreset>(r#"{"area": "?"}"#);
    check::<BlockStyle>(r#"{"block_style": "?"}"#);
    check::<Scoring>(r#"{"scoring": "?"}"#);
    for language in [Language::System, Language::En, Language::Zh, Language::ZhHant] {
        let word = Text::new(Language::En).name(language);
        assert_eq!(read(&format!(r#"{{"language": "{word}"}}"#)).language, language);
    }
    check::<Theme>(r#"{"theme": "?"}"#);
    let unbound: Vec<_> = Action::ALL.iter().map(|it| format!(r#""{}": []"#, it.name())).collect();
    check::<PadButton>(&format!(r#"{{"buttons": {{{}, "hint": "?"}}}}"#, unbound.join(",")));
    for level in Level::all() {
        let word = Text::new(Language::En).get(Message::of_level(level), None);
        assert_eq!(read(&format!(r#"{{"level": "{word}"}}"#)).level, level);
    }
    assert_eq!(read(r#"{"area": "20x24"}"#).area, AreaPreset::Large.area());

    let mut bench = Bench::new(r#"{"area": "large", "level": "Expert"}"#, None);
    bench.run(Command::Area(AreaPreset::Tall));
    bench.run(Command::Level(Level::FIRST));
    bench.finish_jobs();
    let saved = bench.saved_options();
    assert_eq!((saved.area, saved.level), (AreaPreset::Tall.area(), Level::FIRST));
}

#[test]
fn a_puzzle_that_the_disk_refuses_is_listed_at_once_and_saved_later() {
    let mut bench = Bench::started(r#"{"mode": "marathon"}"#);
    bench.tap(&[Action::HardDrop; 9]);
    bench.run(Command::End);
    let folder = bench.folder.path().join("puzzles");
    fs::write(&folder, "in the way").unwrap();
    for _ in 0..2 {
        bench.run(Command::Review);
        bench.finish_jobs();
    }
    let listed = bench.app.puzzles().of(crate::store::puzzles::Pack::Mistakes).count();
    assert!((2..=3).contains(&listed) && bench.app.has_unsaved());
    assert_eq!(bench.told(), (listed, Some(Notice::PuzzlesAdded)));

    fs::remove_file(&folder).unwrap();
    bench.retry();
    assert_eq!((bench.told().0, fs::read_dir(folder).unwrap().count()), (0, listed));
}

#[test]
fn exit_straight_after_a_review_saves_its_puzzles() {
    let mut bench = Bench::started(r#"{"mode": "marathon"}"#);
    bench.tap(&[Action::HardDrop; 9]);
    bench.run(Command::End);
    bench.finish_jobs();
    bench.run(Command::Review);
    bench.jobs.run_all();
    bench.wait(1);
    let folder = bench.folder.path().join("puzzles");
    assert!(bench.app.is_saving() && !folder.exists());
    bench.app.shut_down();
    assert!(fs::read_dir(folder).unwrap().count() > 1);
}
