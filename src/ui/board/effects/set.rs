//! The effects that are running on one board: which events start them, and in what order they are painted.

use std::mem::discriminant;
use std::sync::Arc;
use std::time::Duration;

use egui::{Mesh, Painter};

use super::attack::{self, Crossing};
use super::effect::Effect;
use super::timing::{between, next_frame};
use super::{clear, landing, moments, words};
use crate::engine::{Ending, Event, Lock};
use crate::text::Text;
use crate::ui::board::{BoardView, Field, Look, Motion};

/// Nothing may flash more than three times a second.
const BETWEEN_FLASHES: Duration = Duration::from_millis(340);
/// What one row takes. More rows take longer only if they fly.
const SHORTEST_BREAK_MS: f32 = 290.0;

#[derive(Default)]
pub struct Effects {
    running: Vec<Running>,
    last_flash: Option<Duration>,
}

struct Running {
    effect: Effect,
    since: Duration,
    /// From then on, it needs no frame until it ends.
    moves_until: Duration,
    /// The rows of garbage that have risen under it.
    lift: u32,
}

impl Running {
    fn age(&self, now: Duration) -> Option<Duration> {
        let age = now.saturating_sub(self.since);
        (age < self.effect.length()).then_some(age)
    }
}

impl Effects {
    pub fn handle_event(&mut self, event: Event, look: Look, now: Duration) {
        let effects = match event {
            Event::Locked(lock) => {
                self.running.retain(|running| !running.effect.is_tied_to_stack());
                self.of_lock(&lock, look, now)
            }
            Event::Attacked(rows) => {
                return self.start(vec![Effect::Attack(rows)], look.attack_motion, now);
            }
            Event::GarbageRose(rows) => return self.lift_by(rows),
            Event::StagePassed => vec![Effect::Sweep, Effect::StageWords],
            Event::BoardFilled => vec![Effect::Sweep],
            Event::SpeedRose => vec![Effect::Sweep, Effect::SpeedWords],
            Event::Ended(Ending::Won) => vec![Effect::Confetti],
            Event::Ended(Ending::TopOut) => vec![Effect::Dusk],
            Event::Undone | Event::Redone => return self.running.clear(),
            _ => return,
        };
        self.start(effects, look.motion, now);
    }

    pub fn cheer_new_best(&mut self, look: Look, now: Duration) {
        self.start(vec![Effect::BestStars, Effect::BestWords], look.motion, now);
    }

    pub fn cheer_last_stage(&mut self, look: Look, now: Duration) {
        self.start(vec![Effect::Fireworks], look.motion, now);
    }

    /// What the callouts say, for screen readers.
    pub fn spoken(&self, text: &Text, now: Duration) -> Option<String> {
        let lines: Vec<_> =
            self.showing(now).filter_map(|(effect, _)| words::spoken(effect, text)).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let next_change = |running: &Running| {
            let end = running.since + running.effect.length();
            (now < end).then(|| if now < running.moves_until { next_frame(now) } else { end })
        };
        self.running.iter().filter_map(next_change).min()
    }

    pub fn paint_behind_stack(
        &self,
        painter: &Painter,
        field: &Field,
        view: BoardView,
        now: Duration,
    ) {
        let painter = &painter.with_clip_rect(field.with_headroom());
        for (Running { effect, lift, .. }, age) in self.aged(now) {
            let progress = between(age, 0.0, effect.millis() as f32);
            match effect {
                Effect::Trail(lock) => {
                    landing::paint_trail(painter, &field.lifted(*lift), view.look, lock, progress)
                }
                Effect::Break(lock) if is_buried(lock, view) => {
                    let flies = clear::force(lock, view.look.motion) > 0.0;
                    let progress =
                        if flies { progress } else { between(age, 0.0, SHORTEST_BREAK_MS) };
                    clear::paint_break(painter, field, view.look, lock, progress)
                }
                Effect::PerfectClear => {
                    moments::paint_perfect_clear(painter, field, view.look, age)
                }
                _ => {}
            }
        }
    }

    /// The stack, with the rows above a clear on their way down.
    pub fn settling(
        &self,
        stack: Arc<Mesh>,
        field: &Field,
        view: BoardView,
        now: Duration,
    ) -> Arc<Mesh> {
        match self.showing(now).find(|(effect, _)| matches!(effect, Effect::Settle(_))) {
            Some((effect @ Effect::Settle(lock), age)) if !view.signs.is_timed => {
                let progress = between(age, 0.0, effect.millis() as f32);
                Arc::new(clear::raised(&stack, field, &lock.rows, progress))
            }
            _ => stack,
        }
    }

    pub fn paint_over_stack(
        &self,
        painter: &Painter,
        field: &Field,
        view: BoardView,
        now: Duration,
    ) {
        let look = view.look;
        let inside = &painter.with_clip_rect(field.with_headroom());
        let mut dusk = 1.0;
        for (Running { effect, lift, .. }, age) in self.aged(now) {
            let progress = between(age, 0.0, effect.millis() as f32);
            match effect {
                Effect::Landing(lock) => {
                    landing::paint_outline(inside, &field.lifted(*lift), lock, progress)
                }
                Effect::Break(lock) if !is_buried(lock, view) => {
                    let progress = between(age, 0.0, SHORTEST_BREAK_MS);
                    clear::paint_break(inside, field, look, lock, progress)
                }
                Effect::Flash(lock) => clear::paint_flash(inside, field, lock, progress),
                Effect::Sparks(lock) => clear::paint_sparks(inside, field, look, lock, progress),
                Effect::Sweep => moments::paint_sweep(inside, field, progress),
                Effect::BestStars => moments::paint_best(painter, field, progress),
                Effect::Confetti => moments::paint_confetti(inside, field, look, age),
                Effect::Fireworks => moments::paint_fireworks(painter, field, look, age),
                Effect::Dusk => dusk = progress,
                _ => {}
            }
        }
        if view.signs.is_lost {
            moments::paint_dusk(inside, field, dusk);
        }
        for (effect, age) in self.showing(now) {
            words::paint(painter, field, view, effect, age);
        }
    }

    /// These lie outside the field.
    pub fn paint_attacks(&self, painter: &Painter, crossing: Crossing, now: Duration) {
        for (running, age) in self.aged(now) {
            match running.effect {
                Effect::Attack(rows) => {
                    let flight = between(age, 0.0, running.effect.moving_millis() as f32);
                    let progress = if now < running.moves_until { flight } else { 1.0 };
                    attack::paint_arrival(painter, crossing, rows, progress);
                }
                Effect::Cancel(rows) => attack::paint_cancelled(painter, crossing, rows),
                _ => {}
            }
        }
    }

    pub(super) fn showing(&self, now: Duration) -> impl Iterator<Item = (&Effect, Duration)> {
        self.aged(now).map(|(running, age)| (&running.effect, age))
    }

    fn aged(&self, now: Duration) -> impl Iterator<Item = (&Running, Duration)> {
        self.running.iter().filter_map(move |running| Some((running, running.age(now)?)))
    }

    /// Cleared rows break where they were seen, but the rows above them no longer settle there.
    fn lift_by(&mut self, rows: u32) {
        self.running.retain(|running| !matches!(running.effect, Effect::Settle(_)));
        for running in self.running.iter_mut().filter(|running| running.effect.rises_with_stack()) {
            running.lift += rows;
        }
    }

    fn of_lock(&mut self, lock: &Lock, look: Look, now: Duration) -> Vec<Effect> {
        let mut effects = Vec::new();
        if lock.hard_drop.is_some_and(|rows| rows > 0) {
            effects.push(Effect::Trail(lock.clone()));
        }
        if lock.rows.is_empty() {
            effects.push(Effect::Landing(lock.clone()));
        } else {
            effects.extend([Effect::Settle(lock.clone()), Effect::Break(lock.clone())]);
            if self.last_flash.is_none_or(|last| now >= last + BETWEEN_FLASHES) {
                self.last_flash = Some(now);
                effects.push(Effect::Flash(lock.clone()));
            }
        }
        if clear::spark_count(lock) > 0 {
            effects.push(Effect::Sparks(lock.clone()));
        }
        if lock.bonus.perfect {
            effects.push(Effect::PerfectClear);
        }
        if lock.cancelled > 0 {
            effects.push(Effect::Cancel(lock.cancelled));
        }
        // Console gives a few for Down alone.
        if lock.points > 0 && lock.clear().is_some() && look.shows_points {
            effects.push(Effect::Points(lock.clone()));
        }
        if lock.is_special() {
            effects.push(Effect::Callout(lock.clone()));
        }
        effects
    }

    fn start(&mut self, effects: Vec<Effect>, motion: Motion, now: Duration) {
        self.running.retain(|running| now < running.since + running.effect.length());
        for effect in effects.into_iter().filter(|effect| is_allowed(effect, motion)) {
            // Two of a kind would lie on top of each other. Trails and broken rows lie apart.
            if !matches!(effect, Effect::Trail(_) | Effect::Break(_)) {
                self.running
                    .retain(|running| discriminant(&running.effect) != discriminant(&effect));
            }
            let moving_millis = if motion.moves() { effect.moving_millis() } else { 0 };
            let moves_until = now + Duration::from_millis(moving_millis.into());
            self.running.push(Running { effect, since: now, moves_until, lift: 0 });
        }
    }
}

/// Debris goes behind the stack, so as never to hide it. But against the clock the stack is down at
/// once, and a row that only crumbles would then not be seen at all.
fn is_buried(lock: &Lock, view: BoardView) -> bool {
    !view.signs.is_timed || clear::force(lock, view.look.motion) > 0.0
}

fn is_allowed(effect: &Effect, motion: Motion) -> bool {
    match effect {
        Effect::Points(_)
        | Effect::Callout(_)
        | Effect::StageWords
        | Effect::SpeedWords
        | Effect::BestWords
        | Effect::Attack(_)
        | Effect::Cancel(_) => motion != Motion::Off,
        Effect::Landing(_) | Effect::Settle(_) | Effect::Break(_) | Effect::Dusk => motion.moves(),
        Effect::Trail(_)
        | Effect::Flash(_)
        | Effect::Sparks(_)
        | Effect::PerfectClear
        | Effect::Sweep
        | Effect::BestStars
        | Effect::Fireworks
        | Effect::Confetti => motion == Motion::Full,
    }
}
