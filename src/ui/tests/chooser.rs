//! Choose a game, the toolbar's button for it, and the latest games.

use egui::Rect;
use egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use super::*;
use crate::engine::Mode;
use crate::named::Named;
use crate::store::GameKind;
use crate::store::options::Language;
use crate::store::puzzles::Pack;
use crate::store::rules::StartingPoint;
use crate::text::{Message, msg, tr};
use crate::ui::platform::{SMALLEST_SIZE, USUAL_SIZE};

fn picker_label(rig: &Rig) -> String {
    let text = rig.app().text();
    tr!(text, "mode-picker", mode = text.game_kind(rig.app().kind()))
}

fn place_of(rig: &Rig, label: Message) -> Rect {
    rig.node(&tr!(rig.app().text(), label)).rect()
}

/// Turns the wheel until a card is in sight, and clicks it.
fn click_card(rig: &mut Rig, name: &str) {
    let card =
        |rig: &Rig, name| rig.harness.get_by_role_and_label(Role::ListBoxOption, name).rect();
    let buttons = rig.node("Close").rect();
    rig.send([egui::Event::PointerMoved(card(rig, "Classic").center())]);
    for _ in 0..30 {
        if card(rig, name).center().y > buttons.top() - 20.0 {
            rig.scroll(-1.0);
        }
    }
    rig.click_at(card(rig, name).center());
}

#[test]
fn every_game_starts_in_three_clicks_from_a_first_launch() {
    // Another machine's third click leads to its rooms.
    let modes = Mode::ALL.iter().filter(|mode| ![Mode::Custom, Mode::Network].contains(mode));
    let modes = modes.map(|&mode| (Message::of(mode), GameKind::Mode(mode), None));
    let own = |&point| (Message::of(point), GameKind::Mode(Mode::Custom), None);
    let modes = modes.chain(StartingPoint::ALL.iter().map(own));
    let packs = Pack::ALL.iter().filter(|pack| !pack.is_players());
    let packs = packs.map(|&pack| (Message::of(pack), GameKind::Puzzle, Some(pack)));
    for (name, kind, pack) in modes.chain(packs) {
        let mut rig = Rig::new();
        rig.click("Mode: Classic");
        let name = tr!(rig.app().text(), name);
        click_card(&mut rig, &name);
        rig.click("Play");
        let started = (rig.status(), rig.app().kind(), rig.app().puzzle().map(|place| place.pack));
        assert_eq!(started, (Status::Playing, kind, pack));
        assert!(!rig.is_dialog_open(), "{name}");
    }
}

#[test]
fn the_arrows_start_from_the_chosen_game_and_enter_plays() {
    let mut rig = Rig::with_options(r#"{"mode": "retro"}"#);
    rig.menu("GC");
    assert_eq!(rig.focused().as_deref(), Some("Retro"));
    for (key, card) in [
        (Key::ArrowDown, "Arcade"),
        (Key::ArrowDown, "Marathon"),
        (Key::ArrowRight, "Sprint"),
        (Key::PageDown, "Versus"),
        (Key::ArrowUp, "Daily"),
    ] {
        // A screen reader speaks only when the focus is on another node.
        let node =
            rig.harness.get_by_role_and_label(Role::ListBoxOption, card).accesskit_node().id();
        rig.tap(key);
        let focused = rig.harness.root().children_recursive().find(|node| node.is_focused());
        assert_eq!(focused.unwrap().accesskit_node().id(), node, "{card}");
    }
    rig.tap(Key::Enter);
    assert_eq!((rig.status(), rig.saved().mode), (Status::Playing, Mode::Daily));
}

#[test]
fn each_game_keeps_its_own_level_and_area() {
    let mut rig = Rig::new();
    rig.menu("A4");
    rig.choose(Mode::Versus);
    rig.menu("L6");
    rig.select_card("Marathon");
    rig.pick("Beginner", "Skilled");
    rig.expect("Speed 5");
    rig.tap(Key::Escape);
    let rig = rig.relaunch();
    let kept = [Mode::Classic, Mode::Versus, Mode::Marathon, Mode::Dig].map(|mode| {
        let setup = rig.app().setup_of(mode);
        (setup.level.number(), setup.area.columns())
    });
    assert_eq!(kept, [(1, 20), (6, 10), (3, 10), (1, 10)]);
    assert_eq!(rig.saved().mode, Mode::Versus);
}

#[test]
fn a_handicap_is_set_beside_the_card_by_keys_alone() {
    for (card, slider) in [("Versus", "The computer’s handicap"), ("Two players", "Right handicap")]
    {
        let mut rig = Rig::new();
        rig.select_card(card);
        rig.tab_to(slider);
        rig.taps([Key::ArrowRight; 3]);
        rig.tab_to("Play");
        rig.tap(Key::Enter);
        let state = rig.app().session().shown().unwrap().state;
        assert!(state.seats().map(|seat| state.game(seat).board().height()).eq([0, 3]), "{card}");
    }
}

#[test]
fn the_window_names_one_game_whatever_is_chosen_or_continued() {
    let names_only = |rig: &mut Rig, named: &str, other: &str| {
        rig.tap(Key::F1);
        assert!(rig.shows(&format!("Mode: {named}")) && !rig.shows(other), "{named}");
        rig.tap(Key::Escape);
    };
    let mut rig = Rig::playing();
    rig.tap(Key::Space);
    rig.choose(Mode::Marathon);
    rig.expect("Your unfinished game is kept in Records");
    let mut rig = rig.relaunch();
    names_only(&mut rig, "Marathon", "Classic");
    rig.records("Games");
    rig.click("Continue");
    names_only(&mut rig, "Classic", "Marathon");
    rig.menu("L");
    assert!(rig.canvas().has_text("Stage 3"));
    rig.tap(Key::Escape);
    rig.menu("EP");
    rig.tap(Key::Enter);
    names_only(&mut rig, "Puzzle", "Practice");
}

#[test]
fn choosing_the_game_in_progress_leaves_it_on_screen() {
    let mut rig = Rig::playing();
    rig.tap(Key::Space);
    rig.choose(Mode::Classic);
    assert_eq!((rig.status(), rig.game().tally().pieces), (Status::Paused, 1));
}

#[test]
fn the_game_menu_has_the_three_latest_games() {
    let mut rig = Rig::new();
    rig.menu("G");
    assert_eq!(rig.harness.query_all_by_role_and_label(Role::MenuItem, "Classic").count(), 0);
    rig.tap(Key::Escape);
    for name in ["Retro", "Practice", "Classic Endless", "Classic"] {
        rig.select_card(name);
        rig.taps([Key::Enter, Key::Space]);
        rig.menu("GE");
    }
    rig.menu("G");
    assert!(rig.shows("Classic Endless") && !rig.mentions("Retro"));
    rig.tap(Key::Num3);
    assert_eq!((rig.status(), rig.app().setup().mode), (Status::Playing, Mode::Practice));
}

#[test]
fn a_pack_shows_its_next_puzzle_and_leads_to_the_others() {
    let mut rig = Rig::new();
    rig.select_card("Combos");
    rig.expect("Combos 1");
    rig.click("All puzzles");
    rig.taps([Key::ArrowRight, Key::Enter]);
    let place = rig.app().puzzle().unwrap();
    assert_eq!((place.pack, place.number), (Pack::Combos, 2));
}

#[test]
fn no_card_is_cut_short_in_any_language() {
    for &language in Language::ALL {
        let mut rig = Rig::smallest(language);
        for size in [SMALLEST_SIZE, USUAL_SIZE, egui::vec2(1366.0, 768.0)] {
            rig.resize(size);
            rig.menu_by([msg!("menu-game"), msg!("choose-game")]);
            for _ in 0..Mode::ALL.len() + Pack::ALL.len() + StartingPoint::ALL.len() {
                assert_eq!(
                    rig.canvas_of(&tr!(rig.app().text(), "board"), 10).cut_texts(),
                    [""; 0],
                    "{language:?}"
                );
                rig.tap(Key::ArrowRight);
            }
            rig.tap(Key::Escape);
        }
    }
}

#[test]
fn the_toolbar_fits_the_smallest_window_and_no_mode_moves_it() {
    for &language in Language::ALL {
        let mut rig = Rig::smallest(language);
        let window = rig.harness.ctx.content_rect();
        let places = |rig: &Rig| [rig.node(&picker_label(rig)).rect(), place_of(rig, msg!("end"))];
        let before = places(&rig);
        for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::Custom) {
            rig.choose(mode);
            assert_eq!((rig.saved().mode, places(&rig)), (mode, before), "{language:?}");
        }
        rig.choose(Mode::Practice);
        for button in [msg!("redo"), msg!("grid"), msg!("music")] {
            assert!(window.contains_rect(place_of(&rig, button)), "{language:?} {button}");
        }
    }
}

#[test]
fn setting_a_game_up_leaves_a_puzzle_its_retry() {
    let mut rig = Rig::new();
    rig.click("New to this? First steps");
    rig.select_card("Classic");
    rig.pick("Beginner", "Expert");
    rig.tap(Key::Escape);
    rig.menu("GR");
    assert_eq!((rig.app().kind(), rig.saved().level.number()), (GameKind::Puzzle, 5));
}
