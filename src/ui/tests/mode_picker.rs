use egui::{Order, Rect};

use super::*;
use crate::engine::Mode;
use crate::named::Named;
use crate::store::options::Language;
use crate::text::{Message, msg, tr};
use crate::ui::platform::{FileRequest, PlatformEvent, SMALLEST_SIZE};

fn smallest(language: Language) -> Rig {
    let mut rig = Rig::with_options(&format!(r#"{{"language": "{}"}}"#, language.name()));
    rig.resize(SMALLEST_SIZE);
    rig
}

fn picker_label(rig: &Rig) -> String {
    let text = rig.app().text();
    tr!(text, "mode-picker", mode = text.name(rig.app().options().mode))
}

fn place_of(rig: &Rig, label: Message) -> Rect {
    rig.node(&tr!(rig.app().text(), label)).rect()
}

fn open_menus(rig: &Rig) -> Vec<Rect> {
    rig.harness.ctx.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        let menus = layers.filter(|layer| layer.order >= Order::Foreground);
        menus.filter_map(|layer| memory.area_rect(layer.id)).collect()
    })
}

#[test]
fn the_picker_lists_the_modes_in_groups_with_a_line_on_each() {
    let mut rig = Rig::new();
    rig.click("Mode: Classic");
    let order = ["Classic rules", "Retro", "Modern rules", "Marathon", "Dig", "Matches", "Versus"];
    assert!(order.map(|label| rig.node(label).rect().top()).is_sorted());
    assert!(rig.canvas().has_text("Clear 40 lines as fast as you can"));
    rig.click("Sprint");
    assert_eq!((rig.saved().mode, rig.is_menu_open()), (Mode::Sprint, false));
    rig.expect("Mode: Sprint");
}

#[test]
fn keys_start_from_the_chosen_mode_and_skip_the_headings() {
    let mut rig = Rig::with_options(r#"{"mode": "retro"}"#);
    rig.click("Mode: Retro");
    assert!(rig.node("Retro").is_focused());
    rig.taps([Key::ArrowRight, Key::ArrowDown, Key::Enter]);
    rig.click("Mode: Marathon");
    rig.tap(Key::Num2);
    assert_eq!(rig.saved().mode, Mode::Endless);
}

#[test]
fn the_clock_stands_still_until_esc_or_a_second_click_closes_it() {
    let ways: [fn(&mut Rig); 2] = [|rig| rig.tap(Key::Escape), |rig| rig.click("Mode: Classic")];
    for close in ways {
        let mut rig = Rig::playing();
        rig.click("Mode: Classic");
        assert_eq!(rig.timer(), None);
        rig.wait(5000);
        close(&mut rig);
        assert!(!rig.is_menu_open());
        assert_eq!((rig.status(), rig.game().clock()), (Status::Playing, ms(0)));
    }
}

#[test]
fn a_replay_that_opens_closes_the_picker() {
    let mut rig = Rig::new();
    rig.click("Mode: Classic");
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/records-1/classic.jsonl");
    rig.send_platform(PlatformEvent::FileChosen(FileRequest::OpenReplay, record.into()));
    rig.tap(Key::End);
    rig.expect("Stage: 2 of 6");
}

#[test]
fn the_toolbar_fits_the_smallest_window_and_no_mode_moves_it() {
    for &language in Language::ALL {
        let mut rig = smallest(language);
        let window = rig.harness.ctx.content_rect();
        let places = |rig: &Rig| [rig.node(&picker_label(rig)).rect(), place_of(rig, msg!("end"))];
        let before = places(&rig);
        for &mode in Mode::ALL {
            rig.click(&picker_label(&rig));
            let list = open_menus(&rig)[0];
            assert!(window.contains_rect(list) && !list.intersects(before[0]), "{language:?}");
            rig.click(&rig.app().text().name(mode));
            assert_eq!((rig.saved().mode, places(&rig)), (mode, before), "{language:?}");
        }
        rig.menu("GM8");
        for button in [msg!("redo"), msg!("grid"), msg!("music")] {
            assert!(window.contains_rect(place_of(&rig, button)), "{language:?} {button}");
        }
    }
}

#[test]
fn a_submenu_lies_beside_its_parent_in_the_smallest_window() {
    for &language in Language::ALL {
        for path in ["GM", "SC", "ST", "SE", "OL"] {
            let mut rig = smallest(language);
            rig.menu(path);
            let menus = open_menus(&rig);
            let window = rig.harness.ctx.content_rect();
            assert!(menus.iter().all(|&menu| window.contains_rect(menu)), "{language:?} {path}");
            assert!(menus[1].bottom() <= window.bottom() - 26.0, "{language:?} {path}");
            assert!(!menus[0].shrink(1.0).intersects(menus[1]), "{language:?} {path}: {menus:?}");
        }
    }
}
