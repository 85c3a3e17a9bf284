//! Copying what is on screen as a fumen, and pasting into the main window.

use egui::{Key, ViewportCommand};

use super::*;
use crate::engine::{Kind, Stack};
use crate::store::positions::Pages;
use crate::store::source;

fn copied(rig: &mut Rig) -> Pages {
    rig.chord(Modifiers::COMMAND | Modifiers::CTRL, Key::C);
    source::parse(&rig.clipboard).unwrap()
}

fn replay_of_five_pieces() -> Rig {
    let mut rig = Rig::started(r#"{"mode": "marathon"}"#);
    for key in [Key::ArrowLeft, Key::C, Key::ArrowRight, Key::ArrowUp, Key::C] {
        rig.wait(500);
        rig.taps([key, Key::Space]);
    }
    rig.menu("GE");
    rig.wait(1000);
    rig.click("Watch replay");
    rig
}

#[test]
fn a_paused_board_is_copied_with_the_pieces_in_view_and_no_more() {
    let mut rig = Rig::started(r#"{"mode": "marathon"}"#);
    rig.taps([Key::Space, Key::C, Key::P]);
    let position = copied(&mut rig).get(1).unwrap().drawing.position;
    let (game, in_play) = (rig.game(), rig.piece().kind());
    assert_eq!((position.stack, position.hold), (Stack::of(game.board()), game.held()));
    assert_eq!(position.queue, [&[in_play], game.preview()].concat());
    assert!(rig.clipboard.starts_with("v115@"));
    rig.expect("Copied as a fumen code");
}

#[test]
fn a_board_that_is_hidden_is_not_copied_and_a_wide_one_is_a_drawing() {
    let mut rig =
        Rig::started(r#"{"mode": "custom", "rules": {"base": "marathon", "stack": "invisible"}}"#);
    rig.taps([Key::Space, Key::P]);
    rig.menu("EC");
    assert!(rig.clipboard.is_empty() && rig.shows("This board is hidden until the game ends"));

    let mut rig = Rig::started(r#"{"area": "12x20"}"#);
    rig.tap(Key::Space);
    assert_eq!(copied(&mut rig).get(1).unwrap().drawing.area.columns(), 12);
    rig.expect("Copied as a drawing, since a fumen cannot hold this board");
}

#[test]
fn the_viewer_copies_a_page_for_each_piece_between_its_mark_and_where_it_stands() {
    let mut rig = replay_of_five_pieces();
    rig.taps([Key::Home, Key::ArrowRight, Key::B]);
    let mut seen = Vec::new();
    for _ in 0..4 {
        seen.push((Stack::of(rig.game().board()), rig.game().held(), rig.piece().kind()));
        rig.tap(Key::ArrowRight);
    }
    let pages = copied(&mut rig);
    let page = |number| {
        let position = pages.get(number).unwrap().drawing.position;
        (position.stack, position.hold, position.queue[0])
    };
    assert_eq!(Vec::from_iter((1..=pages.count()).map(page)), seen);
    assert_eq!(pages.get(4).unwrap().drawing.position.queue.len(), 6);
    rig.tap(Key::Home);
    assert_eq!(copied(&mut rig).count(), 1);
    assert!(copied(&mut rig).get(1).unwrap().piece.is_some());
}

#[test]
fn the_review_copies_a_mistake_with_the_better_move_and_its_reason() {
    let mut rig = Rig::started(r#"{"mode": "marathon"}"#);
    rig.top_out();
    rig.wait(1000);
    rig.menu("ER");
    let pages = copied(&mut rig);
    let [played, better] = [1, 2].map(|number| pages.get(number).unwrap());
    assert!(played.drawing == better.drawing && played.piece != better.piece);
    rig.expect(&better.comment);
    assert!(played.comment.contains("Your move") && rig.is_dialog_open());
}

#[test]
fn what_is_pasted_in_a_game_opens_in_front_of_it() {
    let mut rig = Rig::playing();
    rig.tap(Key::Space);
    rig.chord(Modifiers::COMMAND | Modifiers::CTRL, Key::V);
    assert!(rig.commands.contains(&ViewportCommand::RequestPaste));
    rig.expect("The clipboard holds no text.");
    for (pasted, sign) in [
        ("hello", "hello: "),
        ("Try this: v115@HhB8HeA8CeH8AeG8JeAgH", "Board to paint"),
        ("v115@vhGyOJTEJm/IRQJVLJUNJvIJ", "Page 1 of 7"),
        (r#"My rules: {"base": "sprint", "name": "Short", "goal": "20 lines"}"#, "Short"),
    ] {
        rig.paste(pasted);
        assert!(rig.mentions(sign), "{sign} in {:?}", rig.labels());
        assert_eq!(rig.app().session().unfinished().unwrap().pieces, 1);
        if rig.is_dialog_open() {
            rig.tap(Key::Escape);
        }
        assert!(rig.status().is_in_progress(), "{pasted}");
    }
}

#[test]
fn an_opener_with_full_rows_is_shown_as_it_was_drawn_and_a_drill_is_copied_with_its_outlines() {
    let mut rig = Rig::new();
    rig.paste("S.........\nSS..ZZ.LLL\nJSTTTZZLOO\nJJJTIIIIOO");
    assert!(rig.mentions("Board to paint"));
    rig.click("Drill");
    assert_eq!(copied(&mut rig).drill(1).unwrap().position.guide.len(), 7);
}

#[test]
fn a_copied_drill_keeps_its_rules() {
    let mut rig = Rig::new();
    rig.paste("rules: {\"format\": \"skyblue-rules\", \"version\": 1, \"base\": \"practice\", \"previews\": 2}\nOO........\nOO..IIII..");
    rig.click("Drill");
    let drill = copied(&mut rig).drill(1).unwrap();
    assert_eq!(drill.start_position(0).unwrap().setup.rules().previews, 2);
}

#[test]
fn pictures_that_keep_the_colours_of_earlier_pieces_make_one_drill() {
    let mut rig = Rig::new();
    rig.paste("v115@bhzhPeAgHHhRpHeRpbeAAAWhwwHeywMeAAA");
    rig.click("Drill");
    assert_eq!(rig.game().progress(), Some((0, 3)));
}

#[test]
fn a_fumen_of_several_pages_is_drilled_from_the_page_on_show() {
    let mut rig = Rig::new();
    rig.paste("v115@vhGyOJTEJm/IRQJVLJUNJvIJ");
    rig.tap(Key::PageDown);
    rig.click("Drill");
    assert_eq!((rig.game().board().height() > 0, rig.game().progress()), (true, Some((0, 6))));
    assert!(rig.game().targets().iter().all(|target| target.kind != Kind::L));
}
