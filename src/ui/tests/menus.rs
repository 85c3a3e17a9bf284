use std::collections::BTreeSet;

use super::*;
use crate::engine::{Ending, Mode};
use crate::named::Named;
use crate::store::options::{BlockStyle, Language};
use crate::ui::menu::{self, Entry, MENUS, Menu};

#[test]
fn items_are_greyed_as_the_state_demands() {
    let greyed = |rig: &mut Rig, pause| {
        rig.menu("G");
        let greyed = ["Start", pause, "End", "Restart"].map(|label| rig.is_greyed(label));
        rig.tap(Key::Escape);
        greyed
    };
    let mut rig = Rig::new();
    assert_eq!(greyed(&mut rig, "Pause"), [false, true, true, true]);
    rig.menu("GS");
    assert_eq!(greyed(&mut rig, "Pause"), [true, false, false, false]);
    rig.menu("GP");
    assert_eq!(greyed(&mut rig, "Continue"), [false, false, false, false]);
    rig.menu("GE");
    assert_eq!(rig.game().ending(), Some(Ending::Abandoned));
    assert_eq!(greyed(&mut rig, "Pause"), [false, true, true, true]);
}

#[test]
fn choices_made_with_the_mouse_are_ticked_and_saved_at_once() {
    let mut rig = Rig::new();
    for path in [
        &["Level", "Expert"][..],
        &["Area", "Large"],
        &["Style", "Stripes"],
        &["Game", "Mode", "Classic Endless"],
    ] {
        path.iter().for_each(|label| rig.click(label));
        path[..path.len() - 1].iter().for_each(|label| rig.click(label));
        assert!(rig.is_ticked(path[path.len() - 1]));
        rig.click(path[0]);
    }
    rig.click("Grid");
    let saved = rig.saved();
    assert_eq!((saved.level.number(), saved.area.columns(), saved.grid), (5, 20, false));
    assert_eq!((saved.block_style, saved.mode), (BlockStyle::Stripes, Mode::Endless));
    rig.relaunch().expect("20 × 24");
}

#[test]
fn arrows_and_enter_reach_a_submenu() {
    let mut rig = Rig::new();
    use Key::{ArrowLeft, ArrowRight, ArrowUp, Enter, F10};
    for key in [F10, ArrowLeft, ArrowRight, ArrowRight] {
        rig.tap(key);
    }
    rig.expect("Master");
    rig.tap(F10);
    rig.menu("O");
    for key in [ArrowUp, ArrowUp, ArrowRight, ArrowUp, Enter] {
        rig.tap(key);
    }
    assert_eq!((rig.saved().language, rig.title.as_str()), (Language::Chinese, "天蓝方块"));
    rig.menu("GS");
    rig.top_out();
    rig.expect("游戏失败");
}

#[test]
fn no_two_entries_of_a_menu_share_a_mnemonic() {
    fn check(menu: &Menu, rig: &Rig) {
        let mnemonics: Vec<_> =
            menu.entries.iter().filter_map(|entry| entry.mnemonic(rig.app())).collect();
        assert_eq!(
            mnemonics.iter().collect::<BTreeSet<_>>().len(),
            mnemonics.len(),
            "{}",
            menu.label
        );
        for entry in &menu.entries {
            if let Entry::Submenu(inner) = entry {
                check(inner, rig);
            }
        }
    }
    let rig = Rig::new();
    MENUS.iter().for_each(|menu| check(menu, &rig));
}

#[test]
fn every_command_runs_and_draws_in_every_language_and_ends_no_game_unasked() {
    use crate::ui::command::{Command, Tick};
    let leaves_the_game = [Command::Demo, Command::End, Command::Exit, Command::OpenReplay];
    for language in [Language::English, Language::Chinese] {
        for command in menu::commands().filter(|command| !leaves_the_game.contains(command)) {
            let mut rig = Rig::started(&format!(r#"{{"language": "{}"}}"#, language.name()));
            rig.taps([Key::Space, Key::P]);
            let row = command.row(rig.app());
            assert!(row.enabled, "{command:?}");
            assert_ne!(rig.app().text.get(&row.hint, None), row.hint);
            rig.app_mut().run(command);
            rig.send([]);
            assert!(rig.app().session.is_in_progress(), "{command:?}");
            let is_unticked = command.row(rig.app()).tick == Tick::Choice(false);
            assert_eq!(is_unticked, command == Command::CustomArea, "{command:?}");
        }
    }
}

#[test]
fn retro_greys_level_area_and_style() {
    let mut rig = Rig::new();
    rig.menu("GM3");
    assert_eq!(
        ["Level", "Area", "Style", "Options"].map(|menu| rig.is_greyed(menu)),
        [true, true, true, false]
    );
    rig.expect("15 × 30");
}

#[test]
fn a_change_of_area_waits_for_the_next_game_and_says_so() {
    let mut rig = Rig::playing();
    rig.menu("A2");
    assert_eq!((rig.status(), rig.game().board().area().rows()), (Status::Playing, 20));
    rig.expect("Your change applies to the next game");
    rig.chord(Modifiers::COMMAND, Key::R);
    assert_eq!(rig.game().board().area().rows(), 12);
}

#[test]
fn the_clock_stands_still_while_a_menu_is_open() {
    let mut rig = Rig::playing();
    rig.click("Level");
    assert_eq!(rig.timer(), None);
    rig.wait(5000);
    rig.click_at(egui::pos2(600.0, 500.0));
    assert_eq!(
        (rig.status(), rig.game().clock(), rig.timer()),
        (Status::Playing, ms(0), Some(ms(1300)))
    );
}

#[test]
fn a_chord_works_while_a_menu_is_open() {
    let mut rig = Rig::playing();
    rig.tap(Key::Space);
    rig.menu("G");
    rig.chord(Modifiers::COMMAND, Key::R);
    assert_eq!((rig.app().menus.is_open(), rig.game().tally().pieces), (false, 0));
}
