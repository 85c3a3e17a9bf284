//! What a position with a goal shows: the goal, the lesson, the coach's nudge and the ways on.

use egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder};

use super::buttons::command_buttons;
use super::column::Column;
use super::state::Scene;
use crate::app::Command;
use crate::engine::{Game, Goal, Target};
use crate::input::{Action, Chord};
use crate::play::{Nudge, Status};
use crate::store::games::FADE_STEPS;
use crate::text::{LessonKeys, Message, msg, tr};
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
        let name = app.text().puzzle_name(place);
        column.note(if app.is_mirrored() {
            tr!(app.text(), "mirrored", name = name)
        } else {
            name
        });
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
    if let Some(place) = app.puzzle().filter(|_| app.is_dealt_afresh()) {
        column.figure(msg!("successes"), app.text().tries(app.tries(&place.puzzle.id)));
    }
    if status == Status::Over {
        column.space(12.0);
        column.ui.spacing_mut().item_spacing.y = 6.0;
        command_buttons(&mut column.ui, app, requests, &app.offers());
    } else if let Some(pieces) = game.pieces_left()
        && !goal.takes_one_piece()
        && *goal != Goal::Outlines
    {
        column.figure(msg!("pieces-left"), column.text().grouped(pieces as u64));
    }
}

/// The names and keys of a puzzle's commands, as far as they work.
pub fn keys(scene: Scene) -> Vec<(String, Vec<String>)> {
    let app = scene.app;
    let mut lines = Vec::new();
    for (key, command) in Command::PUZZLE_KEYS {
        let (chord, row) = (Chord::single(key), app.row(command));
        let is_taken =
            app.keys().action(chord).is_some_and(|action| Some(action) != command.shortcut());
        let name = if command == Command::Restart { app.retry_label() } else { row.label };
        if !is_taken && (command == Command::Restart || row.enabled) {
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
    let mut painter = ui.painter().clone();
    painter.multiply_opacity(opacity_of_outlines(scene));
    paint_targets(&painter, field, &scene.game.shown_targets(), scene.look);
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

/// They come back after a slip, and with the coach.
fn opacity_of_outlines(scene: Scene) -> f32 {
    let Scene { app, game, status, .. } = scene;
    let fades = app.options().fade_outlines && game.is_drill() && status.is_in_progress();
    let is_needed = game.has_left_guide() || scene.coaching().advice().is_some();
    match app.puzzle() {
        Some(place) if fades && !is_needed => {
            1.0 - app.tries(&place.puzzle.id).mastery as f32 / FADE_STEPS as f32
        }
        _ => 1.0,
    }
}

/// In the open air of the field, below the piece that waits and above any stack that has a lesson.
pub fn show_lesson(ui: &mut Ui, scene: Scene, field: &Field) {
    let lesson = scene.app.puzzle().and_then(|place| place.puzzle.lesson);
    if lesson.is_none() && !scene.game.has_left_guide() {
        return;
    }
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
    let (words, color) = match lesson.filter(|_| !scene.game.has_left_guide()) {
        Some(lesson) => (text.lesson(lesson, keys), visuals.text_color()),
        None => (tr!(text, slip(scene.game), key = key(Action::Undo)), visuals.warn_fg_color),
    };
    let words = RichText::new(words);
    let words = words.size((field.rect.width() / 15.0).round().max(12.0)).color(color);
    widgets::announce(&ui.add(Label::new(words).wrap().selectable(false)));
}

fn slip(game: &Game) -> Message {
    let is_in_place =
        game.last_locked().is_some_and(|piece| game.shown_targets().contains(&Target::of(piece)));
    if is_in_place { msg!("missed-spin") } else { msg!("off-outline") }
}

fn key_of(scene: Scene, action: Action) -> String {
    scene.app.key_label(action).unwrap_or_else(|| scene.app.text().name(action))
}
