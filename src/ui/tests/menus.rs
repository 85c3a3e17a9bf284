use egui::{Order, Rect};

use super::*;
use crate::app::{Command, Tick};
use crate::engine::{Ending, Mode};
use crate::named::Named;
use crate::store::options::{BlockStyle, Language, Theme};
use crate::store::puzzles::Pack;
use crate::text::Text;
use crate::text::msg;
use crate::ui::chrome::menu::{Entry, MENUS, Menu};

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
    assert_eq!(greyed(&mut rig, "Pause"), [false, true, true, false]);
}

#[test]
fn choices_made_with_the_mouse_are_ticked_and_saved_at_once() {
    let mut rig = Rig::new();
    for path in [
        &["Level", "Expert"][..],
        &["Area", "Large"],
        &["Style", "Stripes"],
        &["Style", "Theme", "Dark"],
    ] {
        path.iter().for_each(|label| rig.click(label));
        path[..path.len() - 1].iter().for_each(|label| rig.click(label));
        assert!(rig.is_ticked(path[path.len() - 1]));
        rig.click(path[0]);
    }
    rig.click("Grid");
    let saved = rig.saved();
    assert_eq!((saved.level.number(), saved.area.columns(), saved.grid), (5, 20, false));
    assert_eq!((saved.block_style, saved.theme), (BlockStyle::Stripes, Theme::Dark));
    rig.relaunch().expect("Large 20 × 24");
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
    for key in [ArrowUp, ArrowUp, ArrowRight, ArrowUp, ArrowUp, Enter] {
        rig.tap(key);
    }
    assert_eq!((rig.saved().language, rig.title.as_str()), (Language::Zh, "天蓝方块"));
    rig.menu("GS");
    rig.top_out();
    rig.expect("游戏失败");
}

/// Each command under a menu, with the mnemonics that lead to it.
fn paths(menu: &Menu, rig: &Rig) -> Vec<(String, Command)> {
    let mut found = Vec::new();
    for entry in &menu.entries {
        match entry {
            Entry::Item(_) if !entry.is_listed(rig.app()) => {}
            Entry::Item(command) => {
                let mnemonic = entry.mnemonic(rig.app());
                let mnemonic = mnemonic.unwrap_or_else(|| panic!("{command:?} has no mnemonic"));
                found.push((mnemonic.to_string(), *command));
            }
            Entry::Submenu(submenu) => found.extend(paths(submenu, rig)),
            Entry::Separator => {}
        }
    }
    let first = rig.app().text().mnemonic(menu.label).unwrap();
    found.into_iter().map(|(path, command)| (format!("{first}{path}"), command)).collect()
}

fn all_paths(rig: &Rig) -> Vec<(String, Command)> {
    MENUS.iter().flat_map(|menu| paths(menu, rig)).collect()
}

#[test]
fn every_entry_has_a_letter_or_digit_of_its_own_in_every_language() {
    let assert_distinct = |rig: &Rig| {
        let paths: Vec<String> = all_paths(rig).into_iter().map(|(path, _)| path).collect();
        for path in &paths {
            assert!(path.chars().all(|mnemonic| mnemonic.is_ascii_alphanumeric()), "{path}");
            assert_eq!(paths.iter().filter(|other| other.starts_with(path)).count(), 1, "{path}");
        }
    };
    for &language in Language::ALL {
        let mut rig = Rig::smallest(language);
        assert_distinct(&rig);
        // A pause, a replay and a drill each have entries of their own.
        rig.taps([Key::F2, Key::Space, Key::P]);
        assert_distinct(&rig);
        for command in [Command::End, Command::WatchLastGame, Command::PlayPack(Pack::Openers)] {
            rig.run(command);
            assert_distinct(&rig);
        }
    }
}

#[test]
fn the_menus_open_by_the_languages_own_letters() {
    let mut rig = Rig::new();
    rig.speak(Text::translated("menu-game = Partie\n .mnemonic = P\nstart = Los\n .mnemonic = L"));
    rig.menu("G");
    assert!(!rig.is_menu_open());
    rig.menu("PL");
    assert_eq!(rig.status(), Status::Playing);
}

#[test]
fn every_command_runs_and_draws_in_every_language_and_ends_no_game_unasked() {
    let leaves_the_game = [Command::Demo, Command::End];
    for &language in Language::ALL.iter().filter(|&&language| language != Language::System) {
        for (path, command) in &all_paths(&Rig::smallest(language)) {
            let mut rig = Rig::started(&format!(r#"{{"language": "{}"}}"#, language.name()));
            rig.taps([Key::Space, Key::P]);
            assert!(rig.app().row(*command).enabled, "{command:?}");
            rig.menu(path);
            assert!(!rig.is_menu_open(), "{command:?}");
            let has_left = !rig.app().session().status().is_in_progress();
            assert_eq!(has_left, leaves_the_game.contains(command), "{command:?}");
            let is_unticked = rig.app().row(*command).tick == Tick::Choice(false);
            assert_eq!(is_unticked, *command == Command::CustomArea, "{command:?}");
        }
    }
}

#[test]
fn retro_greys_level_area_block_styles_and_colours() {
    let mut rig = Rig::new();
    rig.choose(Mode::Retro);
    assert_eq!(
        ["Level", "Area", "Style", "Options"].map(|menu| rig.is_greyed(menu)),
        [true, true, false, false]
    );
    // The theme still applies.
    rig.menu("S");
    assert_eq!(["Sky", "Colours", "Theme"].map(|entry| rig.is_greyed(entry)), [true, true, false]);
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
    assert_eq!((rig.is_menu_open(), rig.game().tally().pieces), (false, 0));
}

fn open_menus(rig: &Rig) -> Vec<Rect> {
    rig.harness.ctx.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        let menus = layers.filter(|layer| layer.order >= Order::Foreground);
        menus.filter_map(|layer| memory.area_rect(layer.id)).collect()
    })
}

#[test]
fn a_submenu_lies_beside_its_parent_in_the_smallest_window() {
    for &language in Language::ALL {
        let style = msg!("menu-style");
        for labels in [
            [style, msg!("colours")],
            [style, msg!("theme")],
            [msg!("menu-options"), msg!("menu-language")],
        ] {
            let mut rig = Rig::smallest(language);
            rig.menu_by(labels);
            let path = labels[1];
            let menus = open_menus(&rig);
            let window = rig.harness.ctx.content_rect();
            assert!(menus.iter().all(|&menu| window.contains_rect(menu)), "{language:?} {path}");
            assert!(menus[1].bottom() <= window.bottom() - 26.0, "{language:?} {path}");
            assert!(!menus[0].shrink(1.0).intersects(menus[1]), "{language:?} {path}: {menus:?}");
        }
    }
}
