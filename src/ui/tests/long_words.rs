//! Every screen in a language that is a third longer than English.

use std::collections::BTreeSet;

use egui::epaint::ClippedShape;
use egui::{Key, Rect, Shape};

use super::*;
use crate::app::Command;
use crate::engine::Mode;
use crate::named::Named;
use crate::store::options::Language;
use crate::store::puzzles::Pack;
use crate::text::Text;
use crate::ui::platform::{SMALLEST_SIZE, USUAL_SIZE};

struct Tour {
    rig: Rig,
    cut: BTreeSet<String>,
}

impl Tour {
    fn with(options: &str) -> Self {
        Self { rig: Rig::with_options(options), cut: BTreeSet::new() }
    }

    /// The tour finds its way in English, and only looks in the long language.
    fn look(&mut self) {
        self.rig.speak(Text::pseudo());
        for size in [SMALLEST_SIZE, USUAL_SIZE] {
            self.rig.resize(size);
            let window = self.rig.harness.ctx.content_rect();
            for ClippedShape { clip_rect, shape, .. } in &self.rig.harness.output().shapes {
                let cut = cut_words(shape, clip_rect.intersect(window));
                self.cut.extend(cut.into_iter().map(|words| format!("{}: {words}", size.x)));
            }
        }
        self.rig.speak(Text::new(Language::En));
    }

    fn run(&mut self, command: Command) {
        self.rig.run(command);
        self.look();
    }

    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            self.rig.click(label);
            self.look();
        }
    }

    fn visit(&mut self, dialog: Command, pages: &[&str]) {
        self.run(dialog);
        self.click(pages);
        self.rig.tap(Key::Escape);
    }

    #[track_caller]
    fn assert_nothing_was_cut(self) {
        assert!(self.cut.is_empty(), "{:#?}", self.cut);
    }
}

/// What is above or below `visible` can be scrolled to.
fn cut_words(shape: &Shape, visible: Rect) -> Vec<String> {
    match shape {
        Shape::Vec(shapes) => shapes.iter().flat_map(|shape| cut_words(shape, visible)).collect(),
        Shape::Text(text) => {
            let place = shape.visual_bounding_rect();
            let sticks_out = place.is_positive()
                && visible.y_range().intersects(place.y_range())
                && (place.left() < visible.left() - 1.0 || place.right() > visible.right() + 1.0);
            Vec::from_iter((text.galley.elided || sticks_out).then(|| text.galley.text().into()))
        }
        _ => Vec::new(),
    }
}

#[test]
fn menus_and_dialogs_are_whole() {
    let mut tour = Tour::with("{}");
    for menu in ["G", "L", "A", "S", "SC", "O", "OL", "E", "H"] {
        tour.rig.menu(menu);
        tour.look();
        tour.rig.taps([Key::Escape; 3]);
    }
    let pages = ["Look", "Sound", "Accessibility", "Controls", "Handling", "Gamepad"];
    tour.visit(Command::Settings, &pages);
    for dialog in [Command::CustomArea, Command::HowToPlay, Command::About, Command::Puzzles] {
        tour.visit(dialog, &[]);
    }
    tour.visit(Command::EditPosition, &[]);
    tour.visit(Command::ChooseGame, &["Marathon", "Change the rules…"]);
    tour.assert_nothing_was_cut();
}

#[test]
fn every_game_is_whole_from_its_start_to_its_result() {
    let mut tour = Tour::with("{}");
    let modes = Mode::ALL.iter().filter(|mode| ![Mode::Network, Mode::Custom].contains(mode));
    for &mode in modes {
        tour.run(Command::Mode(mode));
        tour.rig.run(Command::Start);
        tour.rig.wait(3100);
        tour.rig.tap(Key::Space);
        tour.look();
        tour.run(Command::Pause);
        tour.rig.run(Command::End);
        tour.rig.wait(1000);
        tour.look();
    }
    for pack in [Pack::FirstSteps, Pack::Openers] {
        tour.run(Command::PlayPack(pack));
        tour.run(Command::Hint);
    }
    tour.assert_nothing_was_cut();
}

#[test]
fn a_played_game_is_whole_in_records_its_review_and_its_replay() {
    let mut tour = Tour::with(r#"{"mode": "marathon", "ask_for_name": false}"#);
    tour.rig.tap(Key::F2);
    tour.rig.top_out();
    tour.rig.wait(1000);
    tour.visit(Command::Records, &["Games", "Progress"]);
    tour.visit(Command::Review, &["Whole game"]);
    tour.run(Command::WatchLastGame);
    tour.assert_nothing_was_cut();
}

#[test]
fn a_room_is_whole() {
    let mut tour = Tour::with(r#"{"player_name": "Ann"}"#);
    tour.run(Command::Play(Mode::Network));
    tour.click(&["Host", "Open a room"]);
    tour.assert_nothing_was_cut();
}
