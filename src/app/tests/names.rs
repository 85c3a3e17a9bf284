//! The name typed on a result, and its file.

use std::fs;
use std::path::PathBuf;

use super::*;

/// A ranked game that has ended, and its record.
fn finished(options: &str) -> (Bench, PathBuf) {
    let mut bench = Bench::new(options, None);
    bench.run(Command::Mode(Mode::Marathon));
    bench.run(Command::Start);
    bench.wait(3000);
    bench.tap(&[Action::HardDrop]);
    bench.run(Command::End);
    bench.finish_jobs();
    let record = bench.app.session().records().latest_path().unwrap().to_owned();
    (bench, record)
}

impl Bench {
    fn type_name(&mut self, name: &str) {
        self.app.handle(Request::TypeName(name.into()));
        self.finish_jobs();
    }

    /// The names in the high scores, as another program would read them.
    fn stored_names(&self) -> Vec<String> {
        let catalog = self.app.session().records().games().catalog();
        let games =
            catalog.ranked_choices().into_iter().flat_map(|table| catalog.ranking(table.table()));
        games.map(|(_, game)| game.player()).collect()
    }
}

#[test]
fn a_name_goes_beside_the_record_and_then_nothing_wakes() {
    let (mut bench, record) = finished(r#"{"player_name": "Ann"}"#);
    let bytes = fs::read(&record).unwrap();
    assert_eq!(bench.app.name_field(), Some("Ann"));
    assert!(!record.with_extension("name").exists());

    bench.type_name("Bo \"b\" ");
    assert_eq!(bench.app.name_field(), Some("Bo \"b\" "));
    assert_eq!(bench.app.options().player_name, "Bo \"b\"");
    fs::remove_file(bench.folder.path().join("index.json")).unwrap();
    assert_eq!(bench.stored_names(), ["Bo \"b\""]);

    bench.type_name("");
    assert_eq!(bench.stored_names(), [""]);
    bench.wait(5000);
    assert_eq!((fs::read(&record).unwrap(), bench.app.deadline()), (bytes, None));
}

#[test]
fn exit_saves_the_last_name_typed() {
    let (mut bench, _) = finished("{}");
    bench.app.handle(Request::TypeName("A".into()));
    bench.end_frame();
    bench.app.handle(Request::TypeName("Ann".into()));
    bench.app.shut_down();
    bench.jobs.run_all();
    assert_eq!(bench.stored_names(), ["Ann"]);
}

#[test]
fn a_change_in_settings_leaves_a_finished_game_its_name() {
    let (mut bench, _) = finished(r#"{"player_name": "Ann"}"#);
    let mut options = bench.app.options().clone();
    options.player_name = "Bob".into();
    bench.app.handle(Request::KeepOptions(Box::new(options)));
    bench.finish_jobs();
    assert_eq!(bench.stored_names(), ["Ann"]);
}

#[test]
fn a_failed_save_is_told_and_tried_again_after_the_next_game_has_begun() {
    let (mut bench, record) = finished("{}");
    fs::create_dir(record.with_extension("name")).unwrap();
    bench.type_name("Ann");
    assert_eq!((bench.app.notices().problems().len(), bench.app.has_unsaved()), (1, true));
    let shown = bench.app.catalog().unwrap().entries[0].summary.as_ref().unwrap();
    assert_eq!(shown.player(), "Ann");
    bench.run(Command::Start);
    bench.run(Command::Pause);

    fs::remove_dir(record.with_extension("name")).unwrap();
    assert!(!bench.app.has_unsaved());
    bench.wait(5000);
    bench.finish_jobs();
    assert_eq!(bench.app.notices().problems(), []);
    assert_eq!(bench.app.notices().current(), Some(Notice::CaughtUp));
    assert_eq!((bench.stored_names(), bench.app.deadline()), (vec!["Ann".into()], None));
}

#[test]
fn deleting_a_game_deletes_its_name_even_one_that_is_being_written() {
    for is_being_written in [false, true] {
        let (mut bench, record) = finished("{}");
        bench.type_name("Ann");
        if is_being_written {
            bench.app.handle(Request::TypeName("Anna".into()));
            bench.end_frame();
        }
        bench.app.handle(Request::Delete(record.clone()));
        bench.finish_jobs();
        assert_eq!(fs::read_dir(record.parent().unwrap()).unwrap().count(), 0);
        assert_eq!(bench.app.name_field(), None);
    }
}

#[test]
fn a_record_and_its_copy_are_one_game_with_one_name() {
    let (mut bench, record) = finished("{}");
    bench.type_name("Ann");
    for copy in ["0.jsonl", "z.jsonl"] {
        fs::copy(&record, record.with_file_name(copy)).unwrap();
        assert_eq!(bench.stored_names(), ["Ann"]);
    }
}

#[test]
fn a_bad_name_file_costs_only_that_name() {
    let (bench, record) = finished(r#"{"player_name": "Ann"}"#);
    let file = |name: &str| format!(r#"{{"format":"skyblue-name","version":1,"player":"{name}"}}"#);
    for (content, shown) in [
        (String::new(), "Ann"),
        ("[".repeat(5000), "Ann"),
        (file("Bob") + &" ".repeat(2 << 20), "Ann"),
        (file(&"b".repeat(25)), "Ann"),
        (file("Bob").replace(":1", ":2"), "Ann"),
        (file(r"\u001b[2J\n"), "□[2J□"),
    ] {
        fs::write(record.with_extension("name"), content).unwrap();
        assert_eq!(bench.stored_names(), [shown]);
    }
}

#[test]
fn deleting_a_game_whose_name_has_failed_ends_the_failure_with_no_all_clear() {
    let (mut bench, record) = finished("{}");
    fs::create_dir(record.with_extension("name")).unwrap();
    bench.type_name("Ann");
    bench.app.handle(Request::Delete(record));
    bench.finish_jobs();
    let notices = bench.app.notices();
    assert_eq!(
        (notices.problems(), notices.current(), bench.app.deadline()),
        (&[][..], None, None)
    );
}

#[test]
fn an_export_has_the_name_that_the_game_shows_and_no_other() {
    for typed in ["Bob", ""] {
        let (mut bench, record) = finished(r#"{"player_name": "Ann"}"#);
        bench.type_name(typed);
        let to = record.with_file_name("export.jsonl");
        bench.app.handle(Request::Export { record: record.clone(), to: to.clone() });
        bench.finish_jobs();
        assert!(!fs::read_to_string(&to).unwrap().contains("Ann"));
        let [original, exported] =
            [record, to].map(|path| crate::store::record::read(&path).unwrap());
        assert_eq!((&*exported.record.header.player, exported.flaw), (typed, None));
        assert_eq!(exported.state, original.state);
        assert_eq!(bench.stored_names(), [typed], "the export is the same game");
    }
}

#[test]
fn a_name_file_may_have_comments_and_a_damaged_one_is_told_once_and_kept() {
    let (mut bench, record) = finished("{}");
    let file = record.with_extension("name");
    fs::write(&file, "// mine\r\n{format: 'skyblue-name', version: 1, player: 'Bob',}").unwrap();
    assert_eq!(bench.stored_names(), ["Bob"]);

    fs::write(&file, "{\"format\": ").unwrap();
    for told in [vec![file.clone()], vec![]] {
        bench.run(Command::Records);
        bench.finish_jobs();
        let problems = bench.app.notices().problems();
        assert_eq!(Vec::from_iter(problems.iter().map(|problem| problem.file.clone())), told);
        bench.app.handle(Request::DismissProblems(1));
    }
    assert_eq!(fs::read_to_string(file).unwrap(), "{\"format\": ");
}
