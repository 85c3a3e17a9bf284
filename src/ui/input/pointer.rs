//! Play by mouse: whether the pointer steers, and the game keys that it then stands for.

use std::time::Duration;

use egui::{Context, Event, Id, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Rect};

use super::drop_guard::BOUNCE;
use crate::engine::Game;
use crate::input::Action;

/// The second click of a double click, which has started the game, drops nothing.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// So far does a touch pad scroll for one turn.
const POINTS_A_TURN: f32 = 50.0;
/// In cells. More than half, so that a pointer on the edge of two places does not shake the piece.
const REACH: f32 = 0.55;
/// In points. A hand that goes for the wall ends up a little past it.
const OVERSHOOT: f32 = 12.0;

#[derive(Default)]
pub struct Pointer {
    steers: bool,
    /// Where the last click was, unless a key or a button has been pressed since.
    last_click: Option<Pos2>,
    /// Where the piece is to go, from 0 at the left wall to 1 at the right one.
    aim: Option<f32>,
    no_drop_before: Duration,
    /// In turns.
    scrolled: f32,
}

/// Of the field that the player steers on.
pub fn field_id() -> Id {
    Id::unique("own field")
}

pub fn hold_id() -> Id {
    Id::unique("own hold")
}

/// As it was last drawn.
fn place_of(context: &Context, id: Id) -> Rect {
    context.read_response(id).map_or(Rect::NOTHING, |response| response.rect)
}

impl Pointer {
    pub fn steers(&self) -> bool {
        self.steers
    }

    pub fn note_click(&mut self, place: Pos2) {
        self.last_click = Some(place);
    }

    pub fn note_key(&mut self) {
        self.last_click = None;
    }

    /// A game key has taken over.
    pub fn let_go(&mut self) {
        *self = Self::default();
    }

    pub fn note_new_game(&mut self, now: Duration) {
        self.begin(self.last_click.is_some(), now);
    }

    /// The game goes on after a pause.
    pub fn note_resumption(&mut self, context: &Context, now: Duration) {
        let field = place_of(context, field_id());
        self.begin(self.steers || self.last_click.is_some_and(|it| field.contains(it)), now);
    }

    /// The piece stays where it is until the pointer moves.
    fn begin(&mut self, steers: bool, now: Duration) {
        *self = Self { steers, no_drop_before: now + DOUBLE_CLICK, ..Self::default() };
    }

    /// Returns the turn, hold or drop that it stands for. It comes after the steps to the aim.
    pub fn handle(&mut self, event: &Event, context: &Context, now: Duration) -> Option<Action> {
        let field = place_of(context, field_id());
        match *event {
            Event::PointerMoved(place) if self.steers => self.aim_at(place, field),
            Event::PointerButton { pos, pressed: true, .. } if !self.steers => {
                self.begin(field.contains(pos), now);
                self.aim_at(pos, field);
            }
            Event::PointerButton { pos, button, pressed: true, .. } => {
                return match button {
                    PointerButton::Primary => {
                        self.click(pos, field, place_of(context, hold_id()), now)
                    }
                    PointerButton::Secondary => Some(Action::Clockwise),
                    PointerButton::Middle => Some(Action::SoftDrop),
                    PointerButton::Extra1 | PointerButton::Extra2 => None,
                };
            }
            // A touch pad goes on scrolling after the fingers have left it.
            Event::MouseWheel { source: MouseWheelSource::Momentum, .. } => {}
            Event::MouseWheel { unit, delta, .. } if self.steers => {
                return self.scroll(unit, delta.y);
            }
            _ => {}
        }
        None
    }

    /// Above the field the pointer is on its way to the toolbar, and leaves the piece alone.
    fn aim_at(&mut self, place: Pos2, field: Rect) {
        if self.steers && field.y_range().contains(place.y) {
            self.aim = Some((place.x - field.left()) / field.width());
        }
    }

    fn click(&mut self, place: Pos2, field: Rect, hold: Rect, now: Duration) -> Option<Action> {
        if hold.contains(place) {
            return Some(Action::Hold);
        }
        if !field.expand(OVERSHOOT).contains(place) || now < self.no_drop_before {
            return None;
        }
        self.aim_at(place, field);
        self.no_drop_before = now + BOUNCE;
        Some(Action::HardDrop)
    }

    /// Rolling the wheel toward the player turns clockwise.
    fn scroll(&mut self, unit: MouseWheelUnit, upward: f32) -> Option<Action> {
        self.scrolled +=
            if unit == MouseWheelUnit::Point { upward / POINTS_A_TURN } else { upward };
        if self.scrolled.abs() < 1.0 {
            return None;
        }
        let is_upward = std::mem::take(&mut self.scrolled) > 0.0;
        Some(if is_upward { Action::CounterClockwise } else { Action::Clockwise })
    }

    /// The steps that bring the piece under the pointer, or as near as it can get.
    pub fn steps(&self, game: &Game) -> Vec<Action> {
        let (Some(aim), Some(mut piece)) = (self.aim, game.piece()) else { return Vec::new() };
        let [(left, _), .., (right, _)] = piece.sorted_cells();
        let away = aim * game.rules().area.columns() as f32 - (left + right + 1) as f32 / 2.0;
        let (action, sign) = if away < 0.0 { (Action::Left, -1) } else { (Action::Right, 1) };
        let mut steps = Vec::new();
        while away.abs() - steps.len() as f32 > REACH
            && let Some(moved) = piece.moved(game.board(), sign, 0)
        {
            piece = moved;
            steps.push(action);
        }
        steps
    }
}
