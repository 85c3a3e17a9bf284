mod order;
mod statistics;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::engine::testing::{first, setup};
use crate::engine::{Ending, Mode, Move, Setup};
use crate::store::record::tests::header;
use crate::store::record::{Header, Recorder, SeedSource};
use crate::store::{Fault, Folders, Summary};

struct Library {
    folder: TempDir,
    games: Games,
    count: i64,
}

/// On this board the third piece of seed 1 clears a row, and the first two clear none.
fn narrow() -> Setup {
    setup(Mode::Classic, 1, 4, 20)
}

/// An ended game of 100 pieces, which began `second` seconds into 1970 and lasted 50.
fn summary(setup: Setup, second: i64, score: u64) -> Summary {
    let mut header = header(setup);
    header.date = jiff::Timestamp::from_second(second).unwrap();
    let blank = Recorder::new(header).summary();
    let duration = std::time::Duration::from_secs(50);
    Summary { score, lines: 40, pieces: 100, duration, ending: Some(Ending::Won), ..blank }
}

fn catalog_of(games: impl IntoIterator<Item = Summary>) -> Catalog {
    let entry = |(place, game): (usize, _)| Entry {
        path: place.to_string().into(),
        summary: Some(game),
        problem: None,
    };
    Catalog::new(games.into_iter().enumerate().map(entry).collect())
}

impl Library {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("games")).unwrap();
        Self { games: Games::new(&Folders::within(folder.path())), folder, count: 0 }
    }

    /// Each game is dated later than the one before.
    fn add(&mut self, mut header: Header, pieces: u32, finished: bool) -> PathBuf {
        self.count += 1;
        header.date = jiff::Timestamp::from_second(self.count).unwrap();
        let path = self.games.path_for(&header, 0);
        let mut recorder = Recorder::new(header);
        for _ in 0..pieces {
            recorder.play(first(Move::HardDrop));
        }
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
    let mut library = Library::new();
    let [_pointless, high, tied] =
        [1, 3, 3].map(|pieces| library.add(header(narrow()), pieces, true));
    let mut seeded = header(narrow());
    seeded.seed_source = SeedSource::Chosen;
    library.add(seeded, 3, true);
    library.add(header(narrow()), 3, false);
    library.add(header(setup(Mode::Classic, 2, 4, 20)), 3, true);
    library.add(header(narrow().with_scoring(crate::engine::Scoring::Linear)), 3, true);
    fs::copy(&high, high.with_file_name("copy.jsonl")).unwrap();
    assert_eq!(library.ranking(), [high, tied]);
    assert_eq!(library.games.catalog().ranked_choices().len(), 3);
}

#[test]
fn a_higher_score_ranks_first_and_a_game_with_no_points_not_at_all() {
    let catalog =
        catalog_of([(1, 100), (2, 0), (3, 400)].map(|(at, score)| summary(narrow(), at, score)));
    assert!(catalog.ranking(narrow().table()).map(|(_, game)| game.score).eq([400, 100]));
}

#[test]
fn only_the_ten_best_have_a_place() {
    let mut library = Library::new();
    for _ in 0..11 {
        library.add(header(narrow()), 3, true);
    }
    let catalog = library.games.catalog();
    let places =
        catalog.entries.iter().map(|entry| catalog.place_of(entry.summary.as_ref().unwrap()));
    assert_eq!(places.take(2).collect::<Vec<_>>(), [None, Some(10)]);
}

#[test]
fn the_index_follows_the_records_and_can_be_lost() {
    let mut library = Library::new();
    let [first, second] = [3, 3].map(|pieces| library.add(header(narrow()), pieces, true));
    let ranking = library.ranking();
    let index = library.folder.path().join("index.json");
    fs::remove_file(&index).unwrap();
    assert_eq!(library.ranking(), ranking);
    fs::write(&index, "[").unwrap();
    assert_eq!(library.ranking(), ranking);
    fs::write(&first, "spoilt").unwrap();
    assert_eq!(library.ranking(), [second]);
}

#[test]
fn one_bad_file_never_hides_the_others() {
    let mut library = Library::new();
    let good = library.add(header(narrow()), 3, true);
    fs::write(good.with_file_name("other.jsonl"), "?").unwrap();
    fs::create_dir(good.with_file_name("folder.jsonl")).unwrap();
    let entries = library.games.catalog().entries;
    assert_eq!(
        entries.iter().map(|entry| entry.problem.is_some()).collect::<Vec<_>>(),
        [false, true, true]
    );
    assert_eq!(library.ranking(), [good]);
}

#[test]
fn an_export_is_an_exact_copy() {
    let mut library = Library::new();
    let path = library.add(header(narrow()), 3, true);
    let to = library.folder.path().join("copy");
    Games::export(&path, None, &to).unwrap();
    assert_eq!(fs::read(&to).unwrap(), fs::read(&path).unwrap());
    assert!(matches!(
        Games::export(&path, None, &to.join("within")).unwrap_err().fault,
        Fault::NotWritten(_)
    ));
}

#[test]
fn damage_is_remembered_until_the_file_changes() {
    let mut library = Library::new();
    let path = library.add(header(narrow()), 3, true);
    let sound = fs::read_to_string(&path).unwrap();
    fs::write(&path, sound.replace("0D", "0?")).unwrap();
    let problem = library.games.catalog().entries.remove(0).problem;
    let modified = fs::metadata(&path).unwrap().modified().unwrap();
    fs::write(&path, sound).unwrap();
    let file = fs::File::options().write(true).open(&path).unwrap();
    file.set_modified(modified).unwrap();
    assert!(problem.is_some() && library.games.catalog().entries[0].problem == problem);
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(library.ranking(), [path]);
}

#[test]
fn what_a_crash_leaves_is_cleared_away_and_the_game_before_resumes() {
    let mut library = Library::new();
    let [before, empty] = [1, 1].map(|pieces| library.add(header(narrow()), pieces, false));
    library.games.note_played_last(&empty);
    fs::write(&empty, "").unwrap();
    assert_eq!((library.games.played_last(), empty.exists()), (Some(before), false));

    let files = [".skyblue-abc123.tmp", ".tmpAbc123", "notes.tmp"]
        .map(|name| library.folder.path().join(name));
    for file in &files {
        fs::write(file, "{").unwrap();
    }
    let in_use = crate::store::temporary::with_bytes(library.folder.path(), b"{").unwrap();
    library.games.clear_leftovers();
    assert_eq!(files.map(|file| file.exists()), [false, true, true]);
    assert!(in_use.path().exists());
}

#[test]
fn the_newest_record_stands_in_for_a_note_that_names_none() {
    let mut library = Library::new();
    let newest = library.add(header(narrow()), 1, false);
    for note in [&[0; 38][..], b"", b"\xff\xfe?", b"20261225-08"] {
        fs::write(library.folder.path().join("last-game"), note).unwrap();
        assert_eq!(library.games.played_last().as_ref(), Some(&newest), "{note:?}");
    }
}

#[test]
fn leftovers_are_cleared_from_every_folder_that_is_saved_to() {
    let library = Library::new();
    let leftovers = ["", "games", "puzzles"].map(|folder| {
        let folder = library.folder.path().join(folder);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(".skyblue-abc123.tmp"), "{").unwrap();
        folder.join(".skyblue-abc123.tmp")
    });
    library.games.clear_leftovers();
    assert_eq!(leftovers.map(|file| file.exists()), [false; 3]);
}

#[test]
fn a_new_game_costs_the_index_one_line_and_a_torn_line_costs_no_other() {
    let mut library = Library::new();
    let paths = [3; 6].map(|pieces| library.add(header(narrow()), pieces, true));
    let index = library.folder.path().join("index.json");
    let updated = |library: &Library| {
        library.games.catalog();
        fs::read_to_string(&index).unwrap()
    };
    let torn = updated(&library) + "\n{\"name\":";
    fs::write(&index, &torn).unwrap();
    library.add(header(narrow()), 3, true);
    let grown = updated(&library);
    assert_eq!(grown.strip_prefix(&torn).unwrap().matches('\n').count(), 1);
    assert_eq!(updated(&library), grown);

    for path in paths {
        fs::remove_file(path).unwrap();
    }
    assert_eq!(updated(&library).lines().count(), 2);
}

#[test]
fn a_copy_under_another_name_is_no_further_try_and_no_further_win() {
    let with_copy = |game: Summary| {
        let mut copy = game.clone();
        copy.header.player = "Other".into();
        catalog_of([game, copy])
    };
    let mut drill = summary(Setup::new(Mode::Practice, 1), 1, 100);
    drill.header.puzzle = Some("made-1".into());
    assert_eq!(with_copy(drill).tries("made-1").count, 1);

    let round = summary(Setup::new(Mode::Versus, 1), 1, 100);
    let won = Summary { winner: Some(crate::engine::Seat::FIRST), ..round };
    assert_eq!(with_copy(won).versus_record(crate::engine::Level::FIRST).won, 1);
}
