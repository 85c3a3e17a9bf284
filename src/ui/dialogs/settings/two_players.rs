//! The page for what each of two players has to themselves.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Rect, Sense, WidgetInfo, vec2};

use super::bindings;
use crate::engine::{Match, Mode};
use crate::input::{Binding, Layout, Side};
use crate::named::Named;
use crate::store::Options;
use crate::store::options::HANDICAPS;
use crate::text::{msg, tr};
use crate::ui::board::{BoardPainter, BoardView, Field, Look};
use crate::ui::widgets::Form;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Handicap,
    Controls,
    Handling,
}

/// The part of the page that shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Part {
    pub section: Section,
    /// Whose controls or handling it is.
    pub side: Side,
}

impl Part {
    pub const FIRST: Self = Self { section: Section::Handicap, side: Side::Left };

    pub fn choose(&mut self, form: &mut Form) {
        let text = form.text;
        let sections = [
            (Section::Handicap, tr!(text, "section-handicap")),
            (Section::Controls, tr!(text, "section-controls")),
            (Section::Handling, tr!(text, "tab-handling")),
        ];
        form.pick(msg!("section"), &mut self.section, sections);
        if self.section != Section::Handicap {
            let sides = Side::ALL.iter().map(|&side| (side, text.player(side)));
            form.pick(msg!("whose-settings"), &mut self.side, sides);
        }
        form.ui.separator();
    }
}

pub fn handicaps(form: &mut Form, options: &mut Options) {
    let two = &mut options.two_players;
    form.slider(msg!("handicap-left"), &mut two.left.handicap, HANDICAPS, "");
    form.slider(msg!("handicap-right"), &mut two.right.handicap, HANDICAPS, "");
    form.note(msg!("handicap-note"));
}

/// Both boards as a round begins.
pub fn starting_boards(form: &mut Form, options: &Options, painters: &mut [BoardPainter; 2]) {
    let any_seed = 0;
    let setup = Options { mode: Mode::TwoPlayers, ..options.clone() }.setup(any_seed);
    let (start, look) = (Match::new(setup), Look::new(options, setup.turning));
    let name = tr!(form.text, "starting-boards");
    form.row(&name, |ui, _| {
        let size = vec2(0.17, 0.3) * ui.ctx().content_rect().height().min(720.0);
        let (both, response) = ui.allocate_exact_size(size * vec2(2.0, 1.0), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        for (seat, painter) in start.seats().zip(painters) {
            let room =
                Rect::from_min_size(both.min + vec2(size.x * seat.index() as f32, 0.0), size);
            let field = Field::fit(ui.ctx(), room.shrink(2.0), setup.area, look);
            let view = BoardView {
                piece: None,
                ghost: None,
                ..BoardView::of_game(start.game(seat), look)
            };
            field.paint_empty(ui.painter());
            painter.paint(ui.painter(), &field, view, Duration::ZERO);
        }
    });
}

pub fn controls(
    form: &mut Form,
    options: &mut Options,
    side: Side,
    layout: &Layout,
    capture: &mut Option<Binding>,
) {
    bindings::players_keys(form, options, side, layout, capture);
    form.enabled_if(options.gamepad, |form| {
        let text = form.text;
        let pads =
            [(side, tr!(text, "first-gamepad")), (side.other(), tr!(text, "second-gamepad"))];
        form.pick(msg!("tab-gamepad"), &mut options.two_players.first_gamepad, pads);
        form.note(msg!("which-gamepad-note"));
    });
}
