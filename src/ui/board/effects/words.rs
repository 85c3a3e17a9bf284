//! Points and callouts.

use std::sync::Arc;
use std::time::Duration;

use egui::{Color32, Galley, Painter, Pos2, pos2, vec2};

use super::clear::middle;
use super::effect::Effect;
use super::timing::{between, ease_out};
use crate::engine::{Clear, Lock};
use crate::named::Named;
use crate::text::{Text, tr};
use crate::ui::board::{BoardView, Field};
use crate::ui::widgets::fonts;
use crate::ui::widgets::theme::{GOLD, SKY, rgb};

const VIOLET: Color32 = rgb(0xc9b3ff);

/// One line of words. Its size is in the field's units, and grows with the feat.
#[derive(Debug, PartialEq)]
pub struct Callout {
    pub words: String,
    pub size: f32,
    color: Color32,
}

fn line(words: String, size: f32, color: Color32) -> Callout {
    Callout { words, size, color }
}

pub fn callout(lock: &Lock, text: &Text) -> Vec<Callout> {
    let mut lines = Vec::new();
    if lock.bonus.back_to_back {
        lines.push(line(tr!(text, "back-to-back"), 0.66, GOLD));
    }
    let rows = lock.rows.len();
    let boost = if lock.bonus.back_to_back { 0.12 } else { 0.0 };
    match lock.clear() {
        Some(Clear::MiniSpin) => lines.push(line(
            tr!(text, "callout-mini_spin", piece = lock.piece.kind().name(), rows = rows),
            0.72 + boost,
            VIOLET,
        )),
        Some(Clear::Four) => {
            lines.push(line(tr!(text, "callout-four", rows = rows), 1.0 + boost, SKY))
        }
        Some(Clear::Spin) => {
            let size = 0.8 + 0.12 * rows as f32 + boost;
            lines.push(line(tr!(text, "callout-spin", rows = rows), size, VIOLET));
        }
        Some(Clear::Single | Clear::Double | Clear::Triple | Clear::Perfect) | None => {}
    }
    if lock.bonus.combo > 0 {
        let size = 0.56 + 0.06 * lock.bonus.combo.min(8) as f32;
        lines.push(line(tr!(text, "combo", count = lock.bonus.combo), size, Color32::WHITE));
    }
    if lock.bonus.perfect {
        lines.push(line(tr!(text, "perfect-clear"), 1.3, GOLD));
    }
    lines
}

pub fn spoken(effect: &Effect, text: &Text) -> Option<String> {
    match effect {
        Effect::Callout(lock) => {
            let lines = callout(lock, text).into_iter().map(|line| line.words);
            Some(lines.chain([points(text, lock)]).collect::<Vec<_>>().join("\n"))
        }
        Effect::BestWords => Some(tr!(text, "new-best")),
        _ => None,
    }
}

fn points(text: &Text, lock: &Lock) -> String {
    format!("+{}", text.grouped(lock.points))
}

/// Each kind of words has a height of its own on the field, so that none lie on another.
pub fn paint(painter: &Painter, field: &Field, view: BoardView, effect: &Effect, age: Duration) {
    let Some(text) = view.text else { return };
    let at_height = |share| field.rect.lerp_inside([0.5, share]);
    let pace = |name: String, number| vec![line(format!("{name} {number}"), 0.8, SKY)];
    let (lines, center, rise) = match (effect, view.signs.stage) {
        (Effect::Points(lock), _) => {
            let size = 0.62 + 0.07 * lock.rows.len() as f32;
            let height = lock.rows.last().map_or(middle(lock).y, |&row| row as f32 + 0.5);
            (
                vec![line(points(text, lock), size, Color32::WHITE)],
                field.point(middle(lock).x, height),
                1.8,
            )
        }
        (Effect::Callout(lock), _) => {
            (callout(lock, text), at_height(callout_height(lock, field)), 0.5)
        }
        (Effect::BestWords, _) => {
            (vec![line(tr!(text, "new-best"), 1.0, GOLD)], at_height(0.17), 0.5)
        }
        (Effect::StageWords, Some(stage)) => {
            (pace(tr!(text, "stage"), stage), at_height(0.09), 0.5)
        }
        (Effect::SpeedWords, _) => {
            let lines = match view.signs.level {
                Some(level) => pace(tr!(text, "level"), level),
                None => pace(tr!(text, "speed"), view.signs.speed),
            };
            (lines, at_height(0.09), 0.5)
        }
        _ => return,
    };
    let length = effect.millis() as f32;
    let mut painter = painter.clone();
    let mut center = center;
    if view.look.motion.moves() {
        painter.set_opacity(1.0 - between(age, length - 260.0, length));
        center.y -= rise * field.unit() * ease_out(between(age, 0.0, length));
    }
    paint_lines(&painter, field, view, &lines, center);
}

/// Above the points, or below them where the clear is high on the board.
fn callout_height(lock: &Lock, field: &Field) -> f32 {
    let is_high = middle(lock).y > 0.42 * field.area().rows() as f32;
    if is_high { 0.76 } else { 0.31 }
}

fn paint_lines(painter: &Painter, field: &Field, view: BoardView, lines: &[Callout], center: Pos2) {
    let galleys: Vec<_> = lines.iter().map(|line| lay_out(painter, field, line)).collect();
    let mut top = center.y - galleys.iter().map(|galley| galley.size().y).sum::<f32>() / 2.0;
    for (line, galley) in lines.iter().zip(galleys) {
        let width = galley.size().x;
        let spare = ((field.rect.width() - width) / 2.0 - 4.0).max(0.0);
        let middle =
            field.rect.center().x + (center.x - field.rect.center().x).clamp(-spare, spare);
        let corner = pos2(middle - width / 2.0, top).round();
        top += galley.size().y;
        // A dark edge keeps the words legible over blocks, and beside a narrow field.
        for (x, y) in [
            (-1.0, -1.0),
            (1.0, -1.0),
            (-1.0, 1.0),
            (1.0, 1.0),
            (0.0, 2.0),
            (0.0, -2.0),
            (2.0, 0.0),
            (-2.0, 0.0),
        ] {
            painter.galley(corner + vec2(x, y), Arc::clone(&galley), Color32::BLACK);
        }
        painter.galley(corner, galley, view.look.accent(line.color));
    }
}

/// Smaller if it would not fit between the walls, but never too small to read.
fn lay_out(painter: &Painter, field: &Field, line: &Callout) -> Arc<Galley> {
    let at_size = |size: f32| {
        painter.layout_no_wrap(
            line.words.clone(),
            fonts::bold(size.floor().max(11.0)),
            Color32::PLACEHOLDER,
        )
    };
    let size = line.size * field.unit();
    let galley = at_size(size);
    let room = field.rect.width() - 12.0;
    if galley.size().x <= room { galley } else { at_size(size * room / galley.size().x) }
}
