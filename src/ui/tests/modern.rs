use super::*;
use crate::engine::{Game, Kind, Mode, Setup};
use crate::play::SelfPlay;
use crate::store::record::tests::header;

#[test]
fn each_mode_shows_the_figures_that_matter_in_it() {
    for (mode, figures) in [
        ("marathon", &["Rows left: 150", "Speed: 1", "Pieces/s: 0.00", "Next: L I J O Z"][..]),
        ("sprint", &["Time: 0:00.0", "Rows left: 40", "Hold: C, Shift"]),
        ("ultra", &["Time left: 2:00.0", "Score: 0"]),
        ("daily", &["Pieces left: 100"]),
        ("practice", &["Practice is not ranked", &format!("Undo: {CTRL}+Z")]),
    ] {
        let rig = Rig::started(&format!(r#"{{"mode": "{mode}"}}"#));
        figures.iter().for_each(|figure| rig.expect(figure));
    }
}

#[test]
fn a_timed_mode_hides_its_pieces_while_paused() {
    let mut rig = Rig::started(r#"{"mode": "sprint"}"#);
    rig.wait(3250);
    assert!(rig.shows("Time: 0:00.2") && rig.timer() <= Some(ms(100)));
    rig.tap(Key::P);
    assert!(!rig.mentions("L I J") && rig.timer().is_none());
}

#[test]
fn an_undo_chord_undoes_and_never_turns() {
    let mut rig = Rig::started(r#"{"mode": "practice"}"#);
    let first = rig.piece();
    rig.tap(Key::ShiftLeft);
    rig.expect("Hold: S");
    rig.tap(Key::Space);
    rig.chord(Modifiers::COMMAND, Key::Z);
    rig.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!((rig.piece(), rig.game().held(), rig.timer()), (first, None, None));
    rig.chord(Modifiers::COMMAND, Key::Y);
    (0..20).for_each(|_| rig.tap(Key::Space));
    rig.expect("No room");
    rig.click("Undo");
    assert!(rig.game().piece().is_some());
}

#[test]
fn a_special_clear_is_announced_briefly_and_counted_in_the_result() {
    let opens_with_i = |&seed: &u64| {
        Game::new(Setup::new(Mode::Practice, seed)).piece().unwrap().kind() == Kind::I
    };
    let mut rig = Rig::with_seed(
        r#"{"mode": "practice", "area": {"columns": 4}}"#,
        (0..).find(opens_with_i).unwrap(),
    );
    rig.tap(Key::F2);
    rig.tap(Key::Space);
    rig.expect("Perfect clear!\n+900");
    rig.wait(1800);
    assert!(!rig.mentions("Perfect") && rig.timer().is_none());
    rig.menu("GE");
    ["Singles: 1", "Perfect clears: 1"].into_iter().for_each(|count| rig.expect(count));
    assert!(!rig.mentions("T-spin"));
}

#[test]
fn every_mode_resumes_replays_and_is_taken_over() {
    for mode in modes_at_one_machine() {
        let mut rig = Rig::started(&format!(r#"{{"mode": "{mode}"}}"#));
        rig.wait(3000);
        for key in [Key::C, Key::ArrowUp, Key::Space, Key::ArrowLeft, Key::Space, Key::ArrowDown] {
            rig.tap(key);
            rig.wait(133);
        }
        let game = rig.game().clone();
        let mut rig = rig.relaunch();
        assert_eq!(rig.game(), &game, "{mode}");
        rig.records("Games");
        for key in [Key::Enter, Key::End, Key::Enter] {
            rig.tap(key);
        }
        assert_eq!((rig.status(), rig.game()), (Status::Paused, &game), "{mode}");
    }
}

#[test]
fn a_sprint_is_measured_against_the_quickest_completed_one() {
    let rig = Rig::new();
    std::fs::create_dir(rig.folder().join("games")).unwrap();
    let store = |seed: u64, pieces| {
        let mut coach = SelfPlay::new(header(Setup::new(Mode::Sprint, seed)));
        coach.play(pieces, || {});
        let (game, name) = (coach.game().clone(), format!("{seed}.jsonl"));
        std::fs::write(rig.folder().join("games").join(&name), coach.into_record()).unwrap();
        std::fs::write(rig.folder().join("last-game"), name).unwrap();
        game
    };
    let best = [store(1, 200), store(2, 200)].into_iter().min_by_key(Game::clock).unwrap();
    let (own, rival) = (store(3, 62).tally().splits[1], best.tally().splits[1]);
    let mut rig = rig.relaunch();
    rig.expect("at 20 rows");
    rig.expect(&format!(
        "{:.3} s {}",
        own.abs_diff(rival).as_secs_f64(),
        if own <= rival { "ahead" } else { "behind" }
    ));
    rig.menu("GE");
    let mut rig = rig.relaunch();
    rig.choose(Mode::Sprint);
    rig.expect(&format!("Best: {}", rig.app().text().clock(best.clock(), 3)));
}
