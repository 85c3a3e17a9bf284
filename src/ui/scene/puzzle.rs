//! What a position with a goal shows: the goal, the lesson, the coach's nudge and the ways on.

use egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder};

use super::buttons::command_buttons;
use super::column::Column;
use super::state::Scene;
use crate::app::Command;
use crate::engine::{Game, Goal};
use crate::input::{Action, Chord};
use crate::play::{Nudge, Status};
use crate::store::GameKind;
use crate::text::{LessonKeys, grouped, msg, tr};
use crate::ui::board::{Field, outline, paint_crosses, paint_targets};
use crate::ui::requests::Requests;
use crate::ui::widgets::{self, theme};

/// A puzzle's box for the next pieces is no larger than it needs.
pub fn preview_slots(game: &Game) -> usize {
    let most = game.rules().previews;
    let all = game.pieces_left().map_or(usize::MAX, |left| left + game.tally().pieces as usize);
    all.saturating_sub(1).clamp(1, most)
}

/// In place of a game's figures.
pub fn panel(column: &mut Column, goal: &Goal, requests: &mut Requests) {
    let Scene { app, game, status, .. } = column.scene;
    if let Some(place) = app.puzzle() {
        column.note(app.text().puzzle_name(place));
        column.space(2.0);
    }
    column.announcement(app.text().goal(goal), widgets::accent(&column.ui));
    column.space(6.0);
    if let Some(dead_end) = app.dead_end().filter(|_| !game.is_stuck()) {
        let words = app.text().paragraph(vec![app.text().dead_end(dead_end, goal)]);
        column.announcement(tr!(app.text(), "no-way-on"), column.ui.visuals().warn_fg_color);
        column.note(words);
        column.space(6.0);
        command_buttons(&mut column.ui, app, requests, &app.ways_back());
        return;
    }
    if let Some(played) = app.puzzle().and_then(|place| place.puzzle.played)
        && status != Status::Over
        && !game.is_stuck()
    {
        column.note(tr!(app.text(), "yours-was", flaw = app.text().flaw(played.flaw)));
    }
    if let Some((done, total)) = game.progress()
        && total > 1
    {
        column.progress(msg!("puzzle-goal"), done.min(total).into(), total.into());
    }
    if status == Status::Over {
        column.space(12.0);
        column.ui.spacing_mut().item_spacing.y = 6.0;
        command_buttons(&mut column.ui, app, requests, &app.offers());
    } else if let Some(pieces) = game.pieces_left()
        && !goal.takes_one_piece()
    {
        column.figure(msg!("pieces-left"), grouped(pieces as u64));
    }
}

/// The names and keys of Retry and Next, as far as they work.
pub fn keys(scene: Scene) -> Vec<(String, Vec<String>)> {
    let app = scene.app;
    let mut lines = Vec::new();
    for (key, command) in Command::PUZZLE_KEYS {
        let chord = Chord::single(key);
        let is_taken = app.keys().action(chord).is_some();
        let name =
            if command == Command::Restart { msg!("retry") } else { app.next_puzzle_label() };
        if !is_taken && (command == Command::Restart || app.kind() == GameKind::Puzzle) {
            lines.push((tr!(app.text(), name), vec![app.text().chord(chord, app.layout())]));
        }
    }
    lines
}

pub fn show_nudge(column: &mut Column, nudge: Nudge) {
    let Scene { app, game, .. } = column.scene;
    let text = app.text();
    column.line(msg!("the-coach"), 20.0, "");
    let Nudge::Toward(advice) = nudge else {
        let words = if game.is_drill() { msg!("no-way-on-outlines") } else { msg!("no-way") };
        return column.announcement(tr!(text, words), column.ui.visuals().warn_fg_color);
    };
    if advice.lacks_solution {
        column.note(tr!(text, "no-solution-found"));
    }
    let words = RichText::new(text.nudge(advice.placement, game.board()));
    let words = words.size(column.font_size(14.0)).color(widgets::accent(&column.ui));
    widgets::announce(&column.ui.add(Label::new(words).wrap()));
    column.space(6.0);
    column.note(tr!(text, "nudge-more", key = key_of(column.scene, Action::Hint)));
}

/// A drill's outlines, the place that the player chose in their own game, and what has gone wrong.
pub fn paint_places(ui: &Ui, scene: Scene, field: &Field) {
    paint_targets(ui.painter(), field, &scene.game.last_targets(), scene.look);
    if let Some(played) = scene.app.puzzle().and_then(|place| place.puzzle.played)
        && scene.game.tally().pieces == 0
    {
        let cells = played.cells.map(|(x, y)| (x.into(), y.into()));
        ui.painter().add(outline(field, &cells, scene.look.accent(theme::RED)));
    }
    if let Some(dead_end) = scene.app.dead_end() {
        paint_crosses(ui.painter(), field, &dead_end.cells, scene.look);
    }
}

/// In the open air of the field, below the piece that waits and above any stack that has a lesson.
pub fn show_lesson(ui: &mut Ui, scene: Scene, field: &Field) {
    let Some(lesson) = scene.app.puzzle().and_then(|place| place.puzzle.lesson) else { return };
    let key = |action| key_of(scene, action);
    let keys = LessonKeys {
        left: key(Action::Left),
        right: key(Action::Right),
        turn: key(Action::Clockwise),
        turn_back: key(Action::CounterClockwise),
        down: key(Action::SoftDrop),
        drop: key(Action::HardDrop),
        hold: key(Action::Hold),
    };
    let room = Rect::from_min_max(
        field.rect.lerp_inside([0.06, 0.2]),
        field.rect.lerp_inside([0.94, 0.6]),
    );
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Center)));
    let (text, visuals) = (scene.app.text(), theme::on_field(scene.look.high_contrast));
    let (words, color) = if scene.game.has_left_guide() {
        (tr!(text, "off-outline", key = key(Action::Undo)), visuals.warn_fg_color)
    } else {
        (text.lesson(lesson, keys), visuals.text_color())
    };
    let words = RichText::new(words);
    let words = words.size((field.rect.width() / 15.0).round().max(12.0)).color(color);
    widgets::announce(&ui.add(Label::new(words).wrap().selectable(false)));
}

fn key_of(scene: Scene, action: Action) -> String {
    scene.app.key_label(action).unwrap_or_else(|| scene.app.text().name(action))
}
