//! Progress, the order and the filter of Games, and what a result tells of its game.

use std::fs;
use std::time::Duration;

use egui::accesskit::Role;
use egui::vec2;
use egui_kittest::kittest::{NodeT, Queryable};

use super::*;
use crate::engine::testing::first;
use crate::engine::{Area, Mode, Move, Position, Setup, StartPosition};
use crate::store::GameKind;
use crate::store::options::Language;
use crate::store::options::Listed;
use crate::store::record::tests::header;
use crate::store::record::{Header, LoadedRecord, Recorder};
use crate::text::Text;

pub const SPRINT: &[u8] = include_bytes!("../../../tests/formats/records-1/sprint.jsonl");

/// A launch on these games, of which the last is the newest.
pub fn launch_on(options: &str, games: impl IntoIterator<Item = Vec<u8>>) -> Rig {
    let rig = Rig::with_options(options);
    fs::create_dir(rig.folder().join("games")).unwrap();
    for (place, record) in games.into_iter().enumerate() {
        let name = format!("{place}.jsonl");
        fs::write(rig.folder().join("games").join(&name), record).unwrap();
        fs::write(rig.folder().join("last-game"), name).unwrap();
    }
    rig.relaunch()
}

pub fn dated(mut header: Header, day: i64) -> Recorder {
    header.date = jiff::Timestamp::from_second(86_400 * day).unwrap();
    Recorder::new(header)
}

/// Ended after so many drops, a second apart.
fn dropped(mut recorder: Recorder, pieces: u64) -> Vec<u8> {
    for second in 1..=pieces {
        recorder.advance_to(Duration::from_secs(second));
        recorder.play(first(Move::HardDrop));
    }
    recorder.abandon();
    recorder.take_lines()
}

/// The sample's moves at a steady pace, less so many of the last.
fn sprint(day: i64, key_ms: u64, moves_left: usize) -> Vec<u8> {
    let record = LoadedRecord::of(SPRINT.to_vec()).unwrap().record;
    let mut recorder = dated(header(record.header.setup()), day);
    for (count, timed) in (1..).zip(&record.moves[..record.moves.len() - moves_left]) {
        recorder.advance_to(ms(count * key_ms));
        recorder.play(timed.made);
    }
    recorder.checkpoint();
    recorder.take_lines()
}

/// A Sprint that has just been finished, twice as fast as the one before.
fn finished_sprint() -> Rig {
    let mut rig = launch_on("{}", [sprint(1, 20, 0), sprint(2, 10, 1)]);
    rig.tap(Key::P);
    rig.wait(3000);
    rig.tap(Key::Space);
    rig.wait(3000);
    assert_eq!(rig.status(), Status::Over);
    rig
}

/// One column of Games, from the top.
fn column(rig: &Rig, title: &str) -> Vec<String> {
    let cell = |row: &str| {
        let cell = row.split(", ").find_map(|cell| cell.strip_prefix(&format!("{title}: ")));
        cell.unwrap().to_owned()
    };
    let rows = rig.harness.query_all_by_role(Role::ListBoxOption);
    rows.map(|row| cell(&row.accesskit_node().label().unwrap())).collect()
}

fn mixed_games() -> [Vec<u8>; 5] {
    let start = StartPosition::new(Area::STANDARD, 1, Position::default());
    let puzzle = StartPosition { puzzle: Some("first".into()), ..start.clone() };
    let mut restarted = dated(header(Setup::new(Mode::Ultra, 1)), 5);
    restarted.note_restart();
    [
        dropped(dated(header(Setup::new(Mode::Practice, 1)), 1), 3),
        dropped(dated(Header::of_start_position(start, ""), 2), 1),
        dropped(dated(Header::of_start_position(puzzle, ""), 3), 5),
        dropped(dated(header(Setup::new(Mode::Ultra, 1)), 4), 2),
        dropped(restarted, 4),
    ]
}

#[test]
fn with_no_games_statistics_says_how_to_get_some() {
    let mut rig = Rig::new();
    rig.records("Progress");
    rig.expect_words("Play a game or two");
    assert!(!rig.mentions("Time played") && rig.timer().is_none());
    rig.tap(Key::Enter);
    assert!(!rig.is_dialog_open());
}

#[test]
fn keys_lead_from_the_totals_to_the_plots_and_the_wins() {
    let games = [sprint(1, 30, 0), sprint(2, 10, 0)];
    let best = LoadedRecord::of(games[1].clone()).unwrap().summary().duration;
    let [best, average] = [best, 2 * best].map(|time| Text::new(Language::En).clock(time, 3));
    let mut rig = launch_on("{}", games);
    rig.records("Progress");
    rig.expect("Games: 2");
    rig.expect(&format!(
        "Mode: Sprint, 10 × 20, Games: 2, Best: {best}, Recent average: {average}"
    ));
    rig.pick("Totals", "Sprint, 10 × 20");
    rig.expect(&format!("Time: Best {best} · Recent average {average}"));
    rig.expect_words("Pieces a second (PPS), plotted over 2 games");
    assert_eq!(rig.timer(), None);
    rig.chord(Modifiers::CTRL, Key::Tab);
    rig.pick("Classic, Beginner, 10 × 20", "Versus wins");
    rig.expect("Master: Not played yet");
}

#[test]
fn a_record_of_release_1_has_a_pace_but_no_finesse() {
    let sample = str::from_utf8(SPRINT).unwrap();
    let own = sample.replacen("chosen", "random", 1).replacen("coach", "player", 1);
    let mut rig = launch_on("{}", [own.into_bytes()]);
    rig.records("Progress");
    rig.pick("Totals", "Sprint, 10 × 20");
    assert!(rig.mentions("Pieces a second") && !rig.mentions("Finesse"));
}

#[test]
fn a_row_of_the_totals_or_the_list_chooses_what_is_plotted() {
    let ultra = dropped(dated(header(Setup::new(Mode::Ultra, 1)), 1), 2);
    let mut rig = launch_on(r#"{"mode": "sprint"}"#, [ultra, sprint(2, 10, 0)]);
    rig.records("Progress");
    let row = rig.labels().into_iter().find(|label| label.starts_with("Mode: Ultra, ")).unwrap();
    rig.click(&row);
    rig.expect_words("Score, plotted over one game");
    rig.expect("Pace and finesse are plotted for games of 20 pieces or more.");
    rig.click("Ultra, 10 × 20");
    rig.click("Sprint, 10 × 20");
    rig.expect_words("Time, plotted over one game");
}

#[test]
fn a_sprints_result_has_its_splits_against_the_old_best() {
    let mut rig = finished_sprint();
    let split = rig.game().tally().splits[0];
    let (time, gain) = (rig.app().text().clock(split, 3), split.as_secs_f64());
    rig.expect(&format!("10 rows: {time}, {gain:.3} s ahead"));
    assert!(rig.canvas().has_text(&format!("−{gain:.3}")));

    let time = rig.app().text().clock(crate::engine::next_whole_ms(rig.game().clock()), 3);
    rig.click("Records…");
    let best = rig.labels().into_iter().find(|label| label.starts_with("#: 1, ")).unwrap();
    assert!(best.contains(&time) && best.contains("Result: Won"), "{best}");
}

#[test]
fn a_sprints_result_fits_in_the_smallest_window() {
    let mut rig = finished_sprint();
    rig.resize(vec2(480.0, 460.0));
    for label in
        ["The time of each piece", "Slowest: 0.4 s", "Play again", "Watch replay", "Review"]
    {
        assert!(rig.node(label).rect().bottom() < 435.0, "{label}");
    }
}

#[test]
fn a_result_has_its_finesse_for_those_who_ask_but_not_under_the_classic_rules() {
    for (mode, help, is_told) in
        [("marathon", "show", true), ("marathon", "off", false), ("classic", "show", false)]
    {
        let mut rig = Rig::started(&format!(r#"{{"mode": "{mode}", "finesse": "{help}"}}"#));
        rig.taps([Key::ArrowLeft, Key::ArrowRight]);
        rig.top_out();
        match rig.app().session().summary().unwrap().finesse {
            Some(finesse) if is_told => {
                rig.expect("Finesse faults: 1");
                let pieces = f64::from(finesse.pieces);
                rig.expect(&format!("KPP: {:.2}", (pieces + 2.0) / pieces));
            }
            _ => assert!(!rig.mentions("Finesse") && !rig.mentions("KPP"), "{mode}"),
        }
    }
}

#[test]
fn the_list_sorts_by_a_title_and_back_again_by_keys_alone() {
    let mut rig = launch_on("{}", mixed_games());
    rig.records("Games");
    assert_eq!(column(&rig, "Mode"), ["Ultra", "Ultra", "Position", "Practice"]);
    rig.tab_to("Sort by Time");
    rig.tap(Key::Enter);
    assert_eq!(column(&rig, "Time"), ["0:01", "0:02", "0:03", "0:04"]);
    rig.tap(Key::Enter);
    rig.expect("Sorted by Time, descending");
    assert_eq!(column(&rig, "Time"), ["0:04", "0:03", "0:02", "0:01"]);
}

#[test]
fn the_list_has_a_scroll_bar_only_when_its_games_overflow() {
    for (count, bars) in [(1, 0), (40, 1)] {
        let game = |day| dropped(dated(header(Setup::new(Mode::Ultra, 1)), day), 1);
        let mut rig = launch_on("{}", (1..=count).map(game));
        rig.records("Games");
        rig.wait(500);
        assert_eq!(rig.harness.query_all_by_role(Role::ScrollBar).count(), bars);
    }
}

#[test]
fn the_list_hides_restarts_but_no_ended_game_and_remembers_its_filter() {
    let mut rig = launch_on("{}", mixed_games());
    rig.records("Games");
    rig.click("All but puzzles");
    rig.click("Ultra");
    assert_eq!(column(&rig, "Result"), ["Restarted", "Ended"]);
    rig.click("Hide restarts");
    let mut rig = rig.relaunch();
    rig.records("Games");
    assert_eq!(column(&rig, "Result"), ["Ended"]);
    assert_eq!(rig.saved().history.mode, Listed::Only(GameKind::Mode(Mode::Ultra)));
}

#[test]
fn the_filter_tells_positions_and_puzzles_from_practice() {
    for name in ["Practice", "Position", "Puzzle"] {
        let mut rig = launch_on(&format!(r#"{{"history": {{"mode": "{name}"}}}}"#), mixed_games());
        rig.records("Games");
        assert_eq!(column(&rig, "Mode"), [name]);
    }
}

#[test]
fn the_arrow_keys_reach_the_last_choice_of_the_filter() {
    let mut rig = launch_on("{}", mixed_games());
    rig.records("Games");
    rig.pick("All but puzzles", "Puzzle");
    assert_eq!(column(&rig, "Mode"), ["Puzzle"]);
}

#[test]
fn the_open_filter_has_the_arrow_keys_and_an_empty_list_says_why() {
    let mut rig = launch_on("{}", mixed_games());
    rig.records("Games");
    rig.pick("All but puzzles", "Classic");
    assert_eq!(rig.saved().history.mode, Listed::Only(GameKind::Mode(Mode::Classic)));
    rig.expect("No game fits this filter");
}
