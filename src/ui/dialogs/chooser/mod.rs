//! Choose a game: shelves of cards, with the selected game's own options beside them.

mod card;
mod face;
mod own_rules;
mod pictures;
mod set_up;

use std::path::{Path, PathBuf};

use egui::{
    Align, Context, Key, Label, Layout, Popup, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2,
};

use super::Answer;
use super::puzzles::thumbnail;
use crate::app::{App, Request};
use crate::store::puzzles::Pack;
use crate::text::{msg, tr};
use crate::ui::widgets::theme::{BODY, SMALL};
use crate::ui::widgets::{self, DialogFrame, Grid, choices};
use card::Card;

const GAP: f32 = 6.0;
const LEAST_CARD_WIDTH: f32 = 184.0;
const SIDE_WIDTH: f32 = 180.0;

pub struct Chooser {
    selected: Card,
    /// As of the last frame.
    columns: usize,
    /// Whether the selected card has yet to get the focus, and come into view.
    must_scroll: bool,
    /// The rules that the editor has been opened on.
    edited: Option<PathBuf>,
}

impl Chooser {
    pub fn new(app: &App) -> Self {
        Self { selected: Card::on_screen(app), columns: 1, must_scroll: true, edited: None }
    }

    pub fn select_once_saved(&mut self, rules: &Path) {
        self.edited = Some(rules.to_owned());
    }

    /// Saved rules come and go: they are read late, and can be renamed or deleted.
    fn keep_selection(&mut self, app: &App) {
        if let Some(edited) = self.edited.take() {
            self.selected =
                app.rules_library().place_of(&edited).map_or(self.selected, Card::Saved);
            self.must_scroll = true;
        }
        if !card::shelves(app).iter().any(|(_, cards)| cards.contains(&self.selected)) {
            self.selected =
                if self.selected == Card::Unsaved { Card::on_screen(app) } else { Card::New };
            self.must_scroll = true;
        }
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        self.keep_selection(app);
        self.handle_keys(context, app);
        let (play, choose) = (self.selected.open(app), self.selected.choose(app));
        let lead = if self.selected == Card::New { msg!("make-rules") } else { msg!("play") };
        let frame = DialogFrame::new(app.text(), msg!("choose-game-title"), 980.0, Answer::Close)
            .filled(760.0)
            .button(lead, play.clone())
            .button_if(choose.is_some(), msg!("choose"), choose.unwrap_or(Answer::Close))
            .button(msg!("close"), Answer::Close);
        let mut from_body = None;
        let answer = frame.show(context, |ui| {
            let whole = ui.max_rect();
            let side_width = SIDE_WIDTH.max(0.24 * whole.width()).min(whole.width() / 2.0).round();
            let (cards, side) = whole.split_left_right_at_x(whole.right() - side_width);
            let mut part = |rect| {
                ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)))
            };
            let is_opened = self.shelves(&mut part(cards.with_max_x(cards.right() - 8.0)), app);
            from_body = self.side(&mut part(side), app).or(is_opened.then_some(play));
        });
        from_body.or(answer)
    }

    fn handle_keys(&mut self, context: &Context, app: &App) {
        let focused = context.memory(|memory| memory.focused());
        if focused.is_some_and(|id| id != self.selected.id()) || Popup::is_any_open(context) {
            return;
        }
        let shelves = card::shelves(app).map(|(_, cards)| cards);
        let all = shelves.concat();
        let place = all.iter().position(|&card| card == self.selected).unwrap_or(0);
        let grid = Grid::new(shelves.iter().map(Vec::len), self.columns);
        if let Some(to) = grid.handle_keys(context, place) {
            self.selected = all[to];
            self.must_scroll = true;
        }
    }

    /// Returns whether the selected card was double-clicked, or Enter was pressed on it.
    fn shelves(&mut self, ui: &mut Ui, app: &App) -> bool {
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        self.columns = (((width + GAP) / (LEAST_CARD_WIDTH + GAP)) as usize).max(1);
        let pitch = ((width + GAP) / self.columns as f32).floor();
        let (selected, mut is_opened) = (self.selected, false);
        let area = ScrollArea::vertical().id_salt("shelves").min_scrolled_height(0.0);
        area.auto_shrink(false).animated(false).show(ui, |ui| {
            widgets::label_list(ui, || tr!(app.text(), "choose-game-title"));
            ui.spacing_mut().item_spacing.y = GAP;
            for (heading, cards) in card::shelves(app) {
                ui.label(widgets::strong(tr!(app.text(), heading), BODY));
                for row in cards.chunks(self.columns) {
                    let (_, line) = ui.allocate_space(vec2(width, face::HEIGHT));
                    for (column, &card) in row.iter().enumerate() {
                        let corner = line.min + vec2(column as f32 * pitch, 0.0);
                        let rect = Rect::from_min_size(corner, vec2(pitch - GAP, face::HEIGHT));
                        is_opened |= self.card(ui, app, card, rect, card == selected);
                    }
                }
                if cards.contains(&Card::New) {
                    own_rules::problems(ui, app);
                }
            }
        });
        is_opened
    }

    /// Returns whether it was opened.
    fn card(&mut self, ui: &Ui, app: &App, card: Card, rect: Rect, is_selected: bool) -> bool {
        let response = ui.interact(rect, card.id(), choices::sense(is_selected));
        card.paint(ui, app, &response, is_selected);
        if response.clicked() && !is_selected {
            self.selected = card;
            response.request_focus();
            ui.ctx().request_repaint();
        }
        if is_selected && self.must_scroll && !ui.is_sizing_pass() {
            self.must_scroll = false;
            response.request_focus();
            // With the name of its shelf, if that is above it.
            ui.scroll_to_rect(rect.with_min_y(rect.top() - 30.0).expand(GAP), None);
        }
        let is_entered = response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        is_selected && (response.double_clicked() || is_entered)
    }

    fn side(&self, ui: &mut Ui, app: &App) -> Option<Answer> {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(widgets::strong(self.selected.name(app), 16.0));
        let area =
            ScrollArea::vertical().id_salt("side").min_scrolled_height(0.0).auto_shrink(false);
        let shown = area.show(ui, |ui| match self.selected {
            Card::Mode(mode) => {
                let option = set_up::show(ui, app, mode);
                let is_changed =
                    mode.seats() == 1 && own_rules::button(ui, app, msg!("change-rules"));
                let set_up = option.map(|option| Answer::Ask(Request::SetUp(mode, option)));
                set_up.or_else(|| is_changed.then(|| self.selected.new_rules(app)))
            }
            Card::Pack(pack) => next_puzzle(ui, app, pack).then_some(Answer::Browse(pack)),
            card => own_rules::show(ui, app, card),
        });
        shown.inner
    }
}

/// The one that Play starts. Returns whether the player wants to see the others.
fn next_puzzle(ui: &mut Ui, app: &App, pack: Pack) -> bool {
    let text = app.text();
    if let Some(place) = app.puzzle_library().next_in(pack) {
        widgets::note(ui, tr!(text, "next-puzzle"));
        thumbnail::show_alone(ui, app, place);
        if let Some(goal) = &place.puzzle.position.goal {
            ui.add(Label::new(RichText::new(text.goal(goal)).size(SMALL)).wrap());
        }
    }
    ui.add_space(4.0);
    widgets::button(ui, &tr!(text, "all-puzzles"), false, ui.available_width()).clicked()
}
