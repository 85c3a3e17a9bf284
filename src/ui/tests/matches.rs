//! What is seen and heard of Versus, Two players and Dig.

use egui::{Color32, Rect, Vec2, vec2};
use egui_kittest::kittest::NodeT;

use super::*;
use crate::app::tests::effects;
use crate::audio::Effect;
use crate::coach;
use crate::engine::{Game, Level, Mode, Seat};
use crate::input::{Action, Side};
use crate::named::Named;
use crate::store::options::Language;
use crate::store::record::Players;
use crate::text::tr;
use crate::ui::platform::{SMALLEST_SIZE, USUAL_SIZE};

const VERSUS: &str = r#"{"mode": "versus", "level": 6}"#;
const TWO_PLAYERS: &str = r#"{"mode": "two_players"}"#;
const OWN_BOARD: &str = "Board: You";
const COMPUTERS_BOARD: &str = "Board: Computer · Master";
const WIDE: Vec2 = vec2(1366.0, 740.0);

fn past_countdown(options: &str) -> Rig {
    let mut rig = Rig::started(options);
    rig.wait(3000);
    rig
}

fn game(rig: &Rig, seat: Seat) -> &Game {
    rig.app().session().shown().unwrap().state.game(seat)
}

/// Returns the rows, in the first moments of their flight.
fn wait_for_attack(rig: &mut Rig) -> u32 {
    while rig.game().waiting_rows() == 0 {
        assert_eq!(rig.status(), Status::Playing);
        rig.wait(20);
    }
    rig.game().waiting_rows()
}

/// With no hints, so that the game stays ranked.
fn play_as_the_coach(rig: &mut Rig) {
    while let Some(advice) =
        coach::advise(coach::Skill::COACH.with_width(8), rig.game(), None, &Default::default())
    {
        rig.taps(advice.moves.into_iter().filter_map(|(_, made)| Action::of_move(made)).map(
            |action| match action {
                Action::Left => Key::A,
                Action::Right => Key::D,
                Action::Clockwise => Key::X,
                Action::CounterClockwise => Key::Z,
                Action::HalfTurn => Key::V,
                Action::SoftDrop => Key::S,
                Action::Hold => Key::C,
                _ => Key::Space,
            },
        ));
    }
}

fn count(rig: &Rig, label: &str) -> usize {
    rig.labels().iter().filter(|shown| *shown == label).count()
}

fn place_of_text(rig: &Rig, words: &str) -> Option<Rect> {
    rig.harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
        egui::Shape::Text(text) if text.galley.text() == words => Some(text.visual_bounding_rect()),
        _ => None,
    })
}

#[test]
fn both_boards_fit_every_window_in_every_language() {
    for &language in Language::ALL {
        let mut rig =
            past_countdown(&format!(r#"{{"mode": "versus", "language": "{}"}}"#, language.name()));
        for (size, cell) in [(SMALLEST_SIZE, 14.0), (USUAL_SIZE, 21.0), (WIDE, 26.0)] {
            rig.resize(size);
            let text = rig.app().text();
            let [left, right] = Side::SEATS.map(|seat| {
                let name = text.seat_name(rig.app().players(), seat, "");
                rig.node(&tr!(text, "board-of", name = name)).rect()
            });
            let window = rig.harness.ctx.content_rect();
            let room = window.shrink2(vec2(12.0, 0.0));
            assert!(room.contains_rect(left.union(right)) && left.right() < right.left());
            assert_eq!([left.size(), right.size()], [vec2(10.0, 20.0) * cell; 2], "{size}");
            assert_eq!(count(&rig, &format!("{}: 0", tr!(text, "attack-short"))), 2, "{size}");
        }
    }
}

#[test]
fn each_board_shows_its_own_game() {
    let mut rig = past_countdown(VERSUS);
    rig.wait(2000);
    for (label, seat) in [(OWN_BOARD, Seat::FIRST), (COMPUTERS_BOARD, Seat::SECOND)] {
        let game = game(&rig, seat);
        let all = (0..10).flat_map(|x| (0..22).map(move |y| (x, y)));
        let mut cells: Vec<_> = all.filter(|&(x, y)| game.board().cell(x, y).is_some()).collect();
        cells.extend(game.piece().unwrap().cells());
        cells.sort();
        assert_eq!(rig.canvas_of(label, 10).filled_cells(), cells);
        let queue: Vec<_> = game.preview().iter().map(|kind| kind.name()).collect();
        rig.expect(&format!("Next: {}", queue.join(" ")));
    }
}

#[test]
fn an_attack_crosses_ripens_and_rises_under_the_piece_that_locked() {
    let mut rig = past_countdown(VERSUS);
    let rows = wait_for_attack(&mut rig);
    let plate = |rig: &Rig| place_of_text(rig, &format!("+{rows}")).unwrap().center().x;
    let at_first = plate(&rig);
    rig.expect(&format!("You: {rows} waiting, 0 about to rise"));
    rig.wait(500);
    assert!(plate(&rig) < at_first - 40.0);
    assert!(plate(&rig) > rig.node(OWN_BOARD).rect().right());
    rig.expect_words(&format!("{rows} about to rise"));
    let heard = effects(&rig.cues);
    assert!(heard.contains(&Effect::Receive) && !heard.contains(&Effect::Send));

    rig.tap(Key::Space);
    let canvas = rig.canvas_of(OWN_BOARD, 10);
    assert_eq!(canvas.picture().last().unwrap().matches('X').count(), 9);
    let board = rig.node(OWN_BOARD).rect();
    let garbage = board.with_min_y(board.bottom() - (rows as f32 - 0.5) * board.width() / 10.0);
    let has_outline = |place: Rect| {
        let colors = canvas.mesh_colors(|point| place.contains(point));
        colors.contains(&Color32::WHITE.gamma_multiply(0.85))
    };
    assert!(has_outline(board) && !has_outline(garbage));
    assert_eq!(effects(&rig.cues), [Effect::HardDrop, Effect::Rise]);
}

#[test]
fn with_effects_off_only_the_meter_tells_of_an_attack() {
    let mut rig = past_countdown(r#"{"mode": "versus", "level": 6, "effects": "off"}"#);
    let rows = wait_for_attack(&mut rig);
    assert!(place_of_text(&rig, &format!("+{rows}")).is_none());
    rig.expect(&format!("You: {rows} waiting, 0 about to rise"));
}

#[test]
fn the_computer_is_silent_and_only_the_players_loss_is_heard() {
    let mut rig = past_countdown(VERSUS);
    effects(&rig.cues);
    rig.wait(1500);
    assert!(game(&rig, Seat::SECOND).tally().pieces > 2);
    assert_eq!(effects(&rig.cues), []);
    rig.top_out();
    let heard = effects(&rig.cues);
    assert!(heard.contains(&Effect::GameOver) && !heard.contains(&Effect::Win));
}

#[test]
fn the_fastest_computer_asks_for_under_half_of_a_screens_frames() {
    let mut rig = past_countdown(VERSUS);
    let mut frames = 0;
    while rig.game().clock() < ms(10_000) {
        rig.wait(rig.timer().unwrap().as_millis().max(1) as u64);
        frames += 1;
    }
    assert!(game(&rig, Seat::SECOND).tally().attack > 0);
    assert!(frames < 300, "{frames}");
}

#[test]
fn two_players_are_both_heard_and_end_on_the_winners_fanfare() {
    let mut rig = past_countdown(TWO_PLAYERS);
    effects(&rig.cues);
    rig.taps([Key::W, Key::ArrowLeft]);
    assert_eq!(effects(&rig.cues), [Effect::Turn, Effect::Shift]);
    rig.top_out();
    let heard = effects(&rig.cues);
    assert!(heard.contains(&Effect::Win) && !heard.contains(&Effect::GameOver));
    rig.expect("Right player wins!");
    rig.records("Games");
    rig.expect_words("Right won");
    rig.expect_words("Left player against Right player");
}

#[test]
fn in_a_demo_the_left_boards_attack_is_heard_to_leave() {
    let mut rig = Rig::with_options(VERSUS);
    rig.menu("ED");
    rig.expect("Board: Coach");
    while game(&rig, Seat::SECOND).waiting_rows() == 0 {
        assert!(game(&rig, Seat::SECOND).ending().is_none());
        rig.wait(100);
    }
    assert!(effects(&rig.cues).contains(&Effect::Send));
}

#[test]
fn each_message_is_there_once_and_a_pause_hides_both_boards() {
    let mut rig = Rig::with_options(VERSUS);
    assert_eq!(count(&rig, "Press F2 to start"), 1);
    rig.tap(Key::F2);
    assert_eq!(count(&rig, "3"), 1);
    rig.wait(5000);
    rig.tap(Key::P);
    assert_eq!(count(&rig, "Paused"), 1);
    for board in [OWN_BOARD, COMPUTERS_BOARD] {
        let canvas = rig.canvas_of(board, 10);
        assert!(canvas.filled_cells().is_empty() && canvas.pieces_beside().is_empty());
    }
    rig.wait(2000);
    assert_eq!(rig.timer(), None);
}

#[test]
fn each_of_two_players_is_shown_their_own_keys() {
    let mut rig = Rig::with_options(TWO_PLAYERS);
    for size in [SMALLEST_SIZE, USUAL_SIZE, WIDE] {
        rig.resize(size);
        let middle = size.x / 2.0;
        assert!(rig.node("Hold: E").rect().right() < middle, "{size}");
        assert!(rig.node("Drop: Enter").rect().left() > middle, "{size}");
    }
}

#[test]
fn a_hint_is_on_the_players_board_with_its_reason_in_any_window() {
    let mut rig = past_countdown(r#"{"mode": "versus", "level": 6, "always_hint": true}"#);
    for size in [SMALLEST_SIZE, WIDE] {
        rig.resize(size);
        let advice = rig.app().session().coaching().advice().unwrap();
        let reason = rig.node(&rig.app().text().reason(advice.reason)).rect();
        assert!(rig.harness.ctx.content_rect().contains_rect(reason));
        assert_eq!(rig.canvas_of(OWN_BOARD, 10).hinted_cells().len(), 4);
        assert_eq!(rig.canvas_of(COMPUTERS_BOARD, 10).hinted_cells(), []);
    }
}

#[test]
fn a_result_has_the_figures_the_rounds_and_the_record_and_then_rests() {
    // A round with a chosen seed would not count.
    let mut rig = Rig::with_options(VERSUS).relaunch();
    rig.resize(SMALLEST_SIZE);
    rig.tap(Key::F2);
    rig.wait(3000);
    rig.top_out();
    rig.wait(3000);
    for shown in ["You lose", "Rounds won: 0 : 1", "Press F2 for the next round"] {
        rig.expect(shown);
    }
    for words in ["Attack/min", "Pieces/s", "0 won, 1 lost"] {
        rig.expect_words(words);
    }
    assert!(rig.node("Review").rect().bottom() < rig.node("Master").rect().top());
    assert!(!rig.canvas_of(COMPUTERS_BOARD, 10).filled_cells().is_empty());
    assert_eq!(rig.timer(), None);
    rig.menu("L");
    let told = rig.node("Master").accesskit_node().description();
    assert_eq!(told.as_deref(), Some("3.0 pieces/s\n0 won, 1 lost"));
    rig.tap(Key::Escape);
    rig.click("Next round");
    assert_eq!(rig.status(), Status::Playing);
    rig.expect("Rounds won: 0 : 1");
}

#[test]
fn either_seat_of_a_replay_is_taken_over_by_key_or_by_mouse() {
    type Way = fn(&mut Rig);
    let ways: [(Way, Seat); 4] = [
        (|rig| rig.tap(Key::Num1), Seat::FIRST),
        (|rig| rig.tap(Key::Num2), Seat::SECOND),
        (|rig| rig.click("Play left from here"), Seat::FIRST),
        (|rig| rig.click("Play right from here"), Seat::SECOND),
    ];
    for (take_over, human) in ways {
        let mut rig = past_countdown(VERSUS);
        rig.resize(SMALLEST_SIZE);
        rig.top_out();
        rig.click("Watch replay");
        assert!(rig.harness.ctx.content_rect().contains_rect(rig.node("Grid").rect()));
        take_over(&mut rig);
        assert_eq!(rig.app().players(), Players::TWO_PEOPLE.taken_over_at(human, Level::LAST));
        let is_left = rig.node(OWN_BOARD).rect().left() < rig.node(COMPUTERS_BOARD).rect().left();
        assert_eq!(is_left, human == Seat::FIRST);
    }
}

#[test]
fn the_level_menu_says_what_a_level_means_in_each_mode() {
    let mut rig = Rig::new();
    for (mode, meaning) in [
        (Mode::Classic, "Stage 3"),
        (Mode::Marathon, "Speed 5"),
        (Mode::Dig, "30 rows"),
        (Mode::Versus, "1.0 pieces/s"),
        (Mode::TwoPlayers, "Speed 5"),
    ] {
        rig.choose(mode);
        rig.menu("L");
        assert!(place_of_text(&rig, meaning).is_some(), "{meaning}");
        rig.tap(Key::Escape);
    }
}

#[test]
fn dig_counts_its_grey_rows_and_ranks_by_time_with_the_pieces_beside_it() {
    let mut rig = Rig::with_options(r#"{"mode": "dig"}"#).relaunch();
    rig.tap(Key::F2);
    rig.wait(3000);
    let picture = rig.canvas().picture();
    assert_eq!(picture.iter().filter(|row| row.matches('X').count() == 9).count(), 10);
    for shown in ["Rows left: 10", "Time: 0:00.0", "10 rows"] {
        rig.expect(shown);
    }

    play_as_the_coach(&mut rig);
    rig.expect("Dug out!");
    let game = rig.app().session().summary().unwrap();
    rig.menu("GH");
    rig.expect("Dig, 10 rows, 10 × 20");
    rig.expect_words(&format!(
        "#: 1, Time: {}, Pieces: {}",
        game.time(rig.app().text()),
        game.pieces
    ));
}

#[test]
fn a_tiny_scene_and_high_contrast_still_show_a_match() {
    let options =
        r#"{"mode": "versus", "level": 6, "interface_scale": 200, "high_contrast": true}"#;
    let mut rig = past_countdown(options);
    rig.resize(SMALLEST_SIZE / 2.0);
    wait_for_attack(&mut rig);
    assert!(rig.node(OWN_BOARD).rect().right() < rig.node(COMPUTERS_BOARD).rect().left());
    rig.top_out();
    rig.expect("You lose");
}

#[test]
fn the_next_round_is_the_match_on_screen_again_until_another_game_is_chosen() {
    let mut rig = past_countdown(r#"{"mode": "versus", "level": 3}"#);
    rig.tap(Key::Space);
    std::fs::write(rig.folder().join("options.json"), "{}").unwrap();
    let mut rig = rig.relaunch();
    assert_eq!((rig.saved().mode, rig.app().options().mode), (Mode::Classic, Mode::Versus));
    rig.tap(Key::P);
    rig.top_out();
    rig.tap(Key::F2);
    let versus = Players::TWO_PEOPLE.taken_over_at(Seat::FIRST, Level::new(3).unwrap());
    assert_eq!(
        (rig.app().players(), rig.app().session().shown().unwrap().rounds()),
        (versus, vec![0, 1])
    );

    rig.top_out();
    rig.menu("GH");
    rig.expect("Skilled: 0 won, 1 lost · 0%");
    rig.tap(Key::Escape);
    rig.choose(Mode::Classic);
    rig.tap(Key::F2);
    assert_eq!(rig.app().setup().mode, Mode::Classic);
}

#[test]
fn in_the_smallest_window_a_hint_cuts_no_opponents_name() {
    for level in 1..=6 {
        let mut rig = Rig::started(&format!(r#"{{"mode": "versus", "level": {level}}}"#));
        rig.resize(SMALLEST_SIZE);
        rig.wait(3500);
        rig.tap(Key::H);
        assert!(rig.app().session().coaching().advice().is_some());
        assert_eq!(rig.canvas_of(OWN_BOARD, 10).cut_texts(), [""; 0]);
    }
}
