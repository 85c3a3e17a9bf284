use egui::Event;

use super::*;
use crate::app::ReviewState;
use crate::engine::{Mode, Setup};
use crate::named::Named;
use crate::play::{Review, SelfPlay};
use crate::store::record::tests::header;
use crate::ui::platform::{FileRequest, PlatformEvent, SMALLEST_SIZE};

const CHART: &str = "Health of the stack, piece by piece";

fn lost_game() -> Rig {
    let mut rig = Rig::started(r#"{"mode": "marathon"}"#);
    rig.top_out();
    rig
}

fn reviewed() -> Rig {
    let mut rig = lost_game();
    rig.click("Review");
    rig
}

fn review(rig: &Rig) -> &Review {
    let ReviewState::Ready(review) = rig.app().review() else { panic!("no review") };
    review
}

#[track_caller]
fn expect_place(rig: &Rig, place: usize) {
    let (number, review) = (place + 1, review(rig));
    match &review.pieces[place].finding {
        Some(found) => rig.expect(&format!("{} at piece {number}", rig.app().text().grade(found))),
        None => rig.expect(&format!("Piece {number} of {}", review.pieces.len())),
    }
}

fn click_line_of(rig: &mut Rig, place: usize) {
    let start = format!("Piece {}: ", place + 1);
    let line = rig.labels().into_iter().find(|label| label.starts_with(&start)).unwrap();
    rig.click(&line);
}

#[test]
fn it_opens_on_three_moments_and_a_habit_with_no_chart_and_no_figures_but_accuracy() {
    let mut rig = reviewed();
    let moments = review(&rig).key_moments();
    assert_eq!((moments.len(), moments[0]), (3, review(&rig).mistakes[0]));
    expect_place(&rig, moments[0]);
    let (text, mistake) = (rig.app().text(), review(&rig).pieces[moments[0]].mistake().unwrap());
    rig.expect_words(&text.flaw(mistake.flaw));
    rig.expect_words(&text.reason(mistake.better.reason));
    rig.expect_words("Keys");
    rig.expect(&text.advice(review(&rig).costliest_habit().unwrap().0));
    let queue: Vec<_> =
        review(&rig).game_at(moments[0]).preview().iter().map(|it| it.name()).collect();
    rig.expect(&format!("Next: {}", queue.join(" ")));
    assert!(rig.node("Yours").rect().right() < rig.node("Better").rect().left());
    assert!(!rig.shows(CHART) && !rig.shows("Opponent"));

    rig.tap(Key::ArrowRight);
    expect_place(&rig, moments[1]);
    click_line_of(&mut rig, moments[2]);
    expect_place(&rig, moments[2]);
}

#[test]
fn space_plays_out_both_lines_and_goes_back() {
    let mut rig = reviewed();
    let first = *review(&rig).mistakes.iter().min().unwrap();
    rig.click("Whole game");
    rig.tap(Key::Home);
    rig.taps(vec![Key::ArrowRight; first]);
    rig.click("Play both out");
    for caption in ["2", "3", "4", "end", "end"] {
        rig.expect(&format!("Yours: {caption}"));
        rig.expect(&format!("Better: {caption}"));
        rig.wait(900);
    }
    rig.tap(Key::Space);
    rig.expect("Better");
}

#[test]
fn keys_step_through_pieces_and_the_list_wherever_the_focus_is() {
    let mut rig = reviewed();
    rig.click("Whole game");
    let (last, mistakes) = (review(&rig).pieces.len() - 1, review(&rig).mistakes.clone());
    let steps = [
        (Key::End, last),
        (Key::ArrowRight, last),
        (Key::ArrowLeft, last - 1),
        (Key::Home, 0),
        (Key::ArrowLeft, 0),
    ];
    for _ in 0..2 {
        for (key, place) in steps {
            rig.tap(key);
            expect_place(&rig, place);
        }
        rig.taps(vec![Key::ArrowUp; last]);
        for (key, place) in [(Key::ArrowDown, mistakes[1]), (Key::ArrowUp, mistakes[0])] {
            rig.tap(key);
            expect_place(&rig, place);
        }
        rig.tap(Key::Tab);
    }
}

#[test]
fn the_chart_and_the_list_choose_a_piece_and_any_can_be_played_from() {
    let mut rig = reviewed();
    rig.click("Whole game");
    let second = review(&rig).mistakes[1];
    click_line_of(&mut rig, second);
    expect_place(&rig, second);
    let (chart, last) = (rig.node(CHART).rect().shrink(1.0), review(&rig).pieces.len() - 1);
    rig.click_at(chart.right_center());
    expect_place(&rig, last);
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    rig.send([button(chart.right_center(), true)]);
    rig.send([Event::PointerMoved(chart.left_center())]);
    expect_place(&rig, 0);
    rig.send([button(chart.left_center(), false)]);
    rig.tap(Key::ArrowRight);
    rig.click("Play from here");
    assert_eq!((rig.status(), rig.game().tally().pieces), (Status::Paused, 1));
}

#[test]
fn the_pictures_grow_with_the_window_and_all_fits_the_smallest() {
    let mut rig = reviewed();
    let heights = [SMALLEST_SIZE, egui::vec2(1300.0, 1000.0)].map(|size| {
        rig.resize(size);
        rig.send([]);
        for label in ["Yours", "Better", "Play both out", "Whole game", "Play from here"] {
            assert!(
                rig.harness.ctx.content_rect().contains_rect(rig.node(label).rect()),
                "{label}"
            );
        }
        rig.expect_words("Marathon, Beginner");
        rig.node("Yours").rect().height()
    });
    assert!(heights[0] >= 160.0 && heights[1] >= 600.0, "{heights:?}");
}

#[test]
fn the_review_of_a_match_shows_the_other_board() {
    let mut rig = Rig::started(r#"{"mode": "versus"}"#);
    rig.wait(4000);
    rig.top_out();
    rig.wait(1000);
    rig.menu("ER");
    assert!(rig.node("Better").rect().right() < rig.node("Opponent").rect().left());
}

#[test]
fn the_viewer_opens_the_review_of_its_replay_and_is_still_there_after_it() {
    let mut rig = lost_game();
    rig.click("Watch replay");
    rig.tap(Key::R);
    expect_place(&rig, review(&rig).mistakes[0]);
    rig.tap(Key::Escape);
    assert_eq!(rig.status(), Status::Watching);
}

#[test]
fn a_best_moment_is_praised_for_what_it_was() {
    let mut rig = Rig::new();
    let mut coach = SelfPlay::new(header(Setup::new(Mode::Marathon, 1)));
    coach.play(30, || {});
    std::fs::create_dir_all(rig.folder().join("games")).unwrap();
    std::fs::write(rig.folder().join("games/coach.jsonl"), coach.into_record()).unwrap();
    rig.records("Games");
    rig.click("Review");
    rig.expect("Review it now?");
    rig.click("Review");
    let place = review(&rig).best_moments[0];
    expect_place(&rig, place);
    rig.expect("One of your best moments. Well played!");
    rig.expect(&rig.app().text().whole_feat(&review(&rig).pieces[place].turn.lock));
    assert!(rig.shows("Afterwards") && !rig.shows("Better"));
}

#[test]
fn the_timeline_marks_the_mistakes_of_a_review_until_the_viewer_closes() {
    let mut rig = reviewed();
    let found = review(&rig);
    let pieces = found.mistakes.iter().map(|&place| &found.pieces[place]);
    let moments: Vec<_> = pieces.map(|it| (it.moment, it.mistake().unwrap().grade())).collect();
    rig.tap(Key::Escape);
    rig.click("Watch replay");
    assert_eq!(rig.app().replay_mistakes(), moments);
    rig.expect(&format!("{} mistakes are marked on the timeline", moments.len()));
    rig.tap(Key::Escape);
    assert_eq!(rig.app().replay_mistakes(), []);
}

#[test]
fn a_hint_in_the_viewer_pauses_lasts_for_its_piece_and_leaves_the_record_alone() {
    let mut rig = Rig::started(r#"{"mode": "marathon"}"#);
    for _ in 0..3 {
        rig.wait(500);
        rig.tap(Key::Space);
    }
    rig.tap(Key::P);
    let path = rig.app().session().records().latest_path().unwrap().to_owned();
    let (bytes, summary) = (std::fs::read(&path).unwrap(), rig.app().session().summary());
    rig.send_platform(PlatformEvent::FileChosen(FileRequest::OpenReplay, path.clone()));
    rig.expect("Hint: H");
    let hinted = |rig: &Rig| rig.canvas().hinted_cells().len();

    rig.tap(Key::H);
    assert!(!rig.app().session().is_running() && hinted(&rig) == 4);
    rig.expect(&rig.app().text().reason(rig.app().session().coaching().advice().unwrap().reason));
    for (key, cells) in [(Key::H, 0), (Key::H, 4), (Key::ArrowRight, 0)] {
        rig.tap(key);
        assert_eq!(hinted(&rig), cells);
    }
    rig.menu("EA");
    rig.tap(Key::ArrowRight);
    assert_eq!(hinted(&rig), 4);
    rig.tap(Key::Escape);
    assert_eq!((std::fs::read(&path).unwrap(), rig.app().session().summary()), (bytes, summary));
}
