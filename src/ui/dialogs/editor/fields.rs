//! What goes with the stack: the queue, the hold, the seed, the goal and the board's size.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::{
    Align, Align2, Color32, DragValue, FontId, Id, Layout, Response, RichText, Sense, TextEdit, Ui,
    WidgetInfo, vec2,
};

use super::draft::{Draft, Gesture};
use crate::app::App;
use crate::engine::{Goal, Kind, LONGEST_QUEUE, Position, Turning};
use crate::named::Named;
use crate::store::positions::{
    Drawing, Field, GOAL_COUNTS, PlayedBy, parse_hold, parse_queue, parse_seed,
};
use crate::store::rules::{RulesFile, StartingPoint};
use crate::text::{Message, Text, msg, tr};
use crate::ui::board::{Blocks, Look, whole_cell};
use crate::ui::widgets;
use crate::ui::widgets::theme::SMALL;

const NAME_WIDTH: f32 = 46.0;
const ROW: f32 = 26.0;
const PREVIEWS: usize = 7;

/// Each keeps what is typed for as long as it has the focus, even if that means nothing.
#[derive(Default)]
pub struct Fields {
    queue: String,
    hold: String,
    seed: String,
}

/// A text field that stands for a value.
struct Entry<'a, T> {
    field: Field,
    typed: &'a mut String,
    value: &'a T,
    written: String,
    parse: fn(&str) -> Option<T>,
}

impl Fields {
    /// Why the field with the focus is not taken.
    pub fn complaint(&self, text: &Text) -> Option<String> {
        let (name, field) = if parse_queue(&self.queue).is_none() {
            (msg!("editor-queue"), Field::Queue)
        } else if optional_hold(&self.hold).is_none() {
            (msg!("held"), Field::Hold)
        } else if optional_seed(&self.seed).is_none() {
            (msg!("editor-seed"), Field::Seed)
        } else {
            return None;
        };
        Some(tr!(
            text,
            "editor-not-taken",
            field = tr!(text, name),
            allowed = text.allowed_in(field)
        ))
    }

    pub fn show(&mut self, ui: &mut Ui, app: &App, look: Look, is_roomy: bool, draft: &mut Draft) {
        let text = app.text();
        row(ui, text, msg!("editor-queue"), |ui, name| self.queue_field(ui, name, text, draft));
        preview(ui, text, look, if is_roomy { 32.0 } else { 20.0 }, &draft.drawing().position);
        row(ui, text, msg!("held"), |ui, name| {
            self.hold_field(ui, name, draft);
            ui.add_space(6.0);
            let name = ui.label(tr!(text, "editor-seed"));
            self.seed_field(ui, &name, text, draft);
        });
        row(ui, text, msg!("editor-goal"), |ui, name| goal_field(ui, name, text, draft));
        row(ui, text, msg!("editor-area"), |ui, _| {
            area_fields(ui, text, draft);
            ui.push_id("rules", |ui| rules_field(ui, app, draft));
        });
        carried_over(ui, text, draft);
    }

    fn queue_field(&mut self, ui: &mut Ui, name: &Response, text: &Text, draft: &mut Draft) {
        let Position { queue, pattern, .. } = draft.drawing().position.clone();
        let (field, value, written) =
            (Field::Queue, &(queue, pattern), draft.drawing().queue_as_typed());
        let entry = Entry { field, typed: &mut self.queue, value, written, parse: parse_queue };
        let hint = tr!(text, "editor-queue-hint");
        if let Some(queue) = entry.show(ui, name, ui.available_width(), LONGEST_QUEUE, &hint) {
            draft.edit(Some(Gesture::Typing(field)), |Drawing { position, .. }| {
                (position.queue, position.pattern) = queue
            });
        }
    }

    fn hold_field(&mut self, ui: &mut Ui, name: &Response, draft: &mut Draft) {
        let value = &draft.drawing().position.hold;
        let (field, written) = (Field::Hold, Kind::letters(value.as_slice()));
        let entry = Entry { field, typed: &mut self.hold, value, written, parse: optional_hold };
        if let Some(hold) = entry.show(ui, name, 30.0, 1, "") {
            draft.edit(Some(Gesture::Typing(field)), |drawing| drawing.position.hold = hold);
        }
    }

    fn seed_field(&mut self, ui: &mut Ui, name: &Response, text: &Text, draft: &mut Draft) {
        let value = &draft.drawing().seed;
        let (field, written) =
            (Field::Seed, value.map(|seed| seed.to_string()).unwrap_or_default());
        let entry = Entry { field, typed: &mut self.seed, value, written, parse: optional_seed };
        let (digits, hint) = (u64::MAX.to_string().len(), tr!(text, "editor-seed-hint"));
        if let Some(seed) = entry.show(ui, name, ui.available_width(), digits, &hint) {
            draft.edit(Some(Gesture::Typing(field)), |drawing| drawing.seed = seed);
        }
    }
}

impl<T: PartialEq> Entry<'_, T> {
    /// Returns a new value.
    fn show(self, ui: &mut Ui, name: &Response, width: f32, most: usize, hint: &str) -> Option<T> {
        let id = Id::unique(("editor's field", self.field));
        let meant = (self.parse)(self.typed);
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        // Undo and Paste change the value under the field.
        if !has_focus || meant.as_ref().is_some_and(|meant| meant != self.value) {
            *self.typed = self.written;
        }
        let color = (has_focus && meant.is_none()).then_some(ui.visuals().error_fg_color);
        let edit = TextEdit::singleline(self.typed).id(id).char_limit(most).hint_text(hint);
        let edit = edit.text_color_opt(color).desired_width(width).margin(4).show(ui);
        let response = edit.response.response.clone().labelled_by(name.id);
        // A field of one letter would otherwise be full, and take no other.
        if most == 1 && response.has_focus() {
            widgets::select_all(ui, edit);
        }
        if !response.changed() {
            return None;
        }
        // The `p` of a pattern stays small.
        *self.typed = self.typed.to_ascii_uppercase().replace('P', "p");
        ui.ctx().request_repaint();
        (self.parse)(self.typed)
    }
}

fn optional_hold(typed: &str) -> Option<Option<Kind>> {
    if typed.trim().is_empty() { Some(None) } else { parse_hold(typed).map(Some) }
}

fn optional_seed(typed: &str) -> Option<Option<u64>> {
    if typed.trim().is_empty() { Some(None) } else { parse_seed(typed).map(Some) }
}

/// A `Form`'s names would leave no room beside the board.
fn row(ui: &mut Ui, text: &Text, name: Message, controls: impl FnOnce(&mut Ui, &Response)) {
    let along = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW), along, |ui| {
        let name = ui.label(tr!(text, name));
        ui.add_space((NAME_WIDTH - name.rect.width()).max(0.0));
        controls(ui, &name);
    });
}

/// The first pieces of the queue. Screen readers have them in its field.
fn preview(ui: &mut Ui, text: &Text, look: Look, height: f32, position: &Position) {
    let queue = &position.queue;
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    let well = row.with_min_x(row.left() + NAME_WIDTH + ui.spacing().item_spacing.x).shrink(1.0);
    look.paint_well(ui.painter(), well, 1.0);
    if queue.is_empty() {
        let words = if position.pattern.is_some() {
            msg!("editor-drawn-queue")
        } else {
            msg!("editor-no-queue")
        };
        let (words, font) = (tr!(text, words), FontId::proportional(SMALL));
        let painted = ui.painter().text(
            well.center(),
            Align2::CENTER_CENTER,
            &words,
            font,
            Color32::LIGHT_GRAY,
        );
        let spoken = ui.interact(painted, ui.scope_id().with("no queue"), Sense::hover());
        spoken.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
    }
    let pitch = well.width() / PREVIEWS as f32;
    let mut blocks = Blocks::new(ui.ctx(), look.skin, whole_cell(ui.ctx(), (pitch / 4.8).min(7.0)));
    for (place, &kind) in queue.iter().take(PREVIEWS).enumerate() {
        let center = well.left_center() + vec2((place as f32 + 0.5) * pitch, 0.0);
        blocks.add_piece(center, Turning::Modern, kind, Color32::WHITE);
    }
    blocks.paint(ui.painter());
}

/// Each with the count that it starts from.
fn goals() -> [(Option<Goal>, Message); 6] {
    [
        (None, msg!("editor-goal-none")),
        (Some(Goal::Lines(4)), msg!("editor-goal-lines")),
        (Some(Goal::SpinLines(2)), msg!("editor-goal-spin-lines")),
        (Some(Goal::Combo(3)), msg!("editor-goal-combo")),
        (Some(Goal::Garbage), msg!("editor-goal-garbage")),
        (Some(Goal::PerfectClear), msg!("editor-goal-perfect-clear")),
    ]
}

fn goal_field(ui: &mut Ui, name: &Response, text: &Text, draft: &mut Draft) {
    let mut goal = draft.drawing().position.goal.clone();
    let choices = goals();
    let kind = |goal: &Option<Goal>| goal.as_ref().map(discriminant);
    let before = choices.iter().position(|(choice, _)| kind(choice) == kind(&goal));
    let has_count = matches!(goal, Some(Goal::Lines(_) | Goal::SpinLines(_) | Goal::Combo(_)));
    let count_width =
        if has_count { ui.spacing().interact_size.x + ui.spacing().item_spacing.x } else { 0.0 };
    let (width, mut chosen) = (ui.available_width() - count_width, before);
    let words = |place: Option<usize>| place.map(|it| tr!(text, choices[it].1)).unwrap_or_default();
    let list = widgets::drop_down(ui, width, &mut chosen, (0..choices.len()).map(Some), words);
    list.labelled_by(name.id);
    if let Some(place) = chosen.filter(|_| chosen != before) {
        goal = choices[place].0.clone();
    }
    if let Some(Goal::Lines(count) | Goal::SpinLines(count) | Goal::Combo(count)) = &mut goal {
        number(ui, tr!(text, "editor-goal-count"), count, GOAL_COUNTS);
    }
    if goal != draft.drawing().position.goal {
        draft.edit(Some(Gesture::Typing(Field::Goal)), |drawing| drawing.position.goal = goal);
    }
}

fn area_fields(ui: &mut Ui, text: &Text, draft: &mut Draft) {
    let mut area = draft.drawing().area;
    widgets::area_fields(ui, text, &mut area);
    if area != draft.drawing().area {
        draft.resize(area);
    }
}

fn rules_field(ui: &mut Ui, app: &App, draft: &mut Draft) {
    let (text, before) = (app.text(), draft.drawing().rules.clone());
    let points = StartingPoint::ALL.iter().map(|point| point.file());
    let files = app.rules_library().saved().iter().map(|saved| &saved.file).chain(points);
    // Another goal makes no difference to a position.
    let area = draft.drawing().area;
    let differs = |file: &&RulesFile| {
        StartingPoint::namesake_of(file).is_none()
            || file.rules.clone().for_position(area) != file.base.rules().for_position(area)
    };
    let mut all: Vec<_> = Turning::ALL.iter().copied().map(PlayedBy::Practice).collect();
    all.extend(files.filter(differs).map(|file| PlayedBy::Own(Box::new(file.clone()))));
    all.extend(Some(before.clone()).filter(|rules| !all.contains(rules)));
    let name = |rules: &PlayedBy| match rules {
        PlayedBy::Practice(turning) => tr!(text, Message::of_rule_word(turning.name())),
        PlayedBy::Own(file) => text.rules_name(file),
    };
    let mut chosen = &before;
    let list = widgets::drop_down(ui, ui.available_width(), &mut chosen, &all, name);
    ui.ctx().accesskit_node_builder(list.id, |node| node.set_description(tr!(text, "match-rules")));
    if *chosen != before {
        draft.edit(None, |drawing| drawing.rules = chosen.clone());
    }
}

/// What a position has kept of the game that it was taken from. Most have nothing.
fn carried_over(ui: &mut Ui, text: &Text, draft: &mut Draft) {
    let position = &draft.drawing().position;
    let rows: u32 = position.incoming.iter().sum();
    let parts = [
        (position.streak > 0).then(|| tr!(text, "editor-streak", count = position.streak)),
        position.back_to_back.then(|| tr!(text, "back-to-back")),
        (rows > 0).then(|| tr!(text, "editor-incoming", rows = rows)),
    ];
    let words: Vec<_> = parts.into_iter().flatten().collect();
    if words.is_empty() {
        return;
    }
    let mut is_kept = true;
    let words = RichText::new(words.join(&tr!(text, "comma"))).small();
    let switch = ui.checkbox(&mut is_kept, words);
    widgets::ring_if_focused(ui, &switch);
    if !is_kept {
        draft.edit(None, |Drawing { position, .. }| {
            position.streak = 0;
            position.back_to_back = false;
            position.incoming.clear();
        });
    }
}

fn number<N: egui::emath::Numeric>(
    ui: &mut Ui,
    name: String,
    value: &mut N,
    range: RangeInclusive<N>,
) {
    // On the way to 12, a board of one column would lose its blocks.
    let field = DragValue::new(value).range(range).speed(0.05).update_while_editing(false);
    ui.name_inputs(name, |ui| ui.add(field));
}
