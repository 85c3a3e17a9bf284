use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::engine::tests::{first, setup};
use crate::engine::{Mode, Move, Setup};
use crate::store::record::tests::header;
use crate::store::record::{Header, Recorder, SeedSource};
use crate::store::{Fault, Folders};

struct Shelf {
    folder: TempDir,
    games: Games,
    count: i64,
}

/// On this board the third piece of seed 1 clears a row, and the first two clear none.
fn narrow() -> Setup {
    setup(Mode::Classic, 1, 4, 20)
}

impl Shelf {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("games")).unwrap();
        Self { games: Games::new(&Folders::within(folder.path())), folder, count: 0 }
    }

    /// Each game is dated later than the one before.
    fn add(&mut self, mut header: Header, pieces: u32, finished: bool) -> PathBuf {
        self.count += 1;
        header.date = jiff::Timestamp::from_second(self.count).unwrap();
        let (path, mut recorder) = (self.games.path_for(&header, 0), Recorder::new(header));
        (0..pieces).for_each(|_| _ = recorder.play(first(Move::HardDrop)));
        if finished {
            recorder.abandon();
        }
        fs::write(&path, recorder.take_lines()).unwrap();
        path
    }

    fn ranking(&self) -> Vec<PathBuf> {
        self.games.catalog().ranking(narrow().table()).map(|(path, _)| path.to_owned()).collect()
    }
}

#[test]
fn finished_fair_games_of_one_kind_are_ranked_and_the_earlier_wins_a_tie() {
    let mut shelf = Shelf::new();
    let [low, high, tied] = [1, 3, 3].map(|pieces| shelf.add(header(narrow()), pieces, true));
    let mut seeded = header(narrow());
    seeded.seed_source = SeedSource::Chosen;
    shelf.add(seeded, 3, true);
    shelf.add(header(narrow()), 3, false);
    shelf.add(header(setup(Mode::Classic, 2, 4, 20)), 3, true);
    shelf.add(header(narrow().with_scoring(crate::engine::Scoring::Linear)), 3, true);
    fs::copy(&high, high.with_file_name("copy.jsonl")).unwrap();
    assert_eq!(shelf.ranking(), [high, tied, low]);
    assert_eq!(shelf.games.catalog().tables().count(), 3);
}

#[test]
fn only_the_ten_best_have_a_place() {
    let mut shelf = Shelf::new();
    (0..11).for_each(|_| _ = shelf.add(header(narrow()), 3, true));
    let catalog = shelf.games.catalog();
    let places =
        catalog.entries.iter().map(|entry| catalog.place_of(entry.summary.as_ref().unwrap()));
    assert_eq!(places.take(2).collect::<Vec<_>>(), [None, Some(10)]);
}

#[test]
fn the_index_follows_the_records_and_can_be_lost() {
    let mut shelf = Shelf::new();
    let [first, second] = [3, 1].map(|pieces| shelf.add(header(narrow()), pieces, true));
    let (ranking, index) = (shelf.ranking(), shelf.folder.path().join("index.json"));
    assert!(fs::remove_file(&index).is_ok() && shelf.ranking() == ranking);
    assert!(fs::write(&index, "[").is_ok() && shelf.ranking() == ranking);
    fs::write(&first, "spoilt").unwrap();
    assert_eq!(shelf.ranking(), [second]);
}

#[test]
fn one_bad_file_never_hides_the_others() {
    let mut shelf = Shelf::new();
    let good = shelf.add(header(narrow()), 3, true);
    fs::write(good.with_file_name("empty.jsonl"), "").unwrap();
    fs::create_dir(good.with_file_name("folder.jsonl")).unwrap();
    let entries = shelf.games.catalog().entries;
    assert_eq!(
        entries.iter().map(|entry| entry.problem.is_some()).collect::<Vec<_>>(),
        [false, true, true]
    );
    assert_eq!(shelf.ranking(), [good]);
}

#[test]
fn an_export_is_an_exact_copy() {
    let mut shelf = Shelf::new();
    let (path, to) = (shelf.add(header(narrow()), 3, true), shelf.folder.path().join("copy"));
    Games::export(&path, &to).unwrap();
    assert_eq!(fs::read(&to).unwrap(), fs::read(&path).unwrap());
    assert!(matches!(
        Games::export(&path, &to.join("within")).unwrap_err().fault,
        Fault::NotWritten(_)
    ));
}
