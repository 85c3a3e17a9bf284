//! Turns what happens in a game into sound and brief flashes.

use std::time::Duration;

use super::app::App;
use crate::audio::{Cue, Effect, Mix};
use crate::engine::{Ending, Event, Lock, SeatEvent};
use crate::play::{Status, Update};

const FLASH: Duration = Duration::from_millis(160);
const FLASH_FRAME: Duration = Duration::from_millis(40);

const CALLOUT: Duration = Duration::from_millis(1800);

#[derive(Default)]
pub struct Feedback {
    /// The last lock that earned points.
    lock: Option<Lock>,
    flash_until: Duration,
    callout_until: Duration,
    countdown: Option<u64>,
}

impl Feedback {
    /// The rows that were just cleared, and how much of their flash is left, from 1 to 0.
    pub fn flash(&self, now: Duration) -> Option<(&[i32], f32)> {
        let lock = self.lock.as_ref().filter(|_| now < self.flash_until)?;
        Some((&lock.rows, (self.flash_until - now).div_duration_f32(FLASH)))
    }

    /// A special clear, for as long as it is announced.
    pub fn callout(&self, now: Duration) -> Option<&Lock> {
        self.lock.as_ref().filter(|_| now < self.callout_until)
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let flash = self.flash_until.min(now + FLASH_FRAME);
        [flash, self.callout_until].into_iter().filter(|&due| due > now).min()
    }
}

impl App {
    pub fn give_feedback(&mut self) {
        self.update_mix();
        for update in self.session.take_updates() {
            let Update::Event(SeatEvent { event, .. }) = update else {
                self.feedback = Feedback::default();
                continue;
            };
            self.audio.cue(Cue::Effect(match &event {
                Event::Turned | Event::Held | Event::Undone | Event::Redone => Effect::Turn,
                Event::Locked(lock) if lock.rows.is_empty() => Effect::Lock,
                Event::Locked(lock) => Effect::Clear(lock.rows.len()),
                Event::StagePassed | Event::SpeedRose => Effect::Stage,
                Event::Ended(Ending::Won) => Effect::Win,
                Event::Ended(_) => Effect::GameOver,
            }));
            match event {
                Event::Locked(lock) if lock.points > 0 => self.celebrate(lock),
                Event::Undone => self.feedback = Feedback::default(),
                _ => {}
            }
        }
        let count = self.session.countdown();
        if std::mem::replace(&mut self.feedback.countdown, count) != count && count.is_some() {
            self.audio.cue(Cue::Effect(Effect::Count));
        }
    }

    fn celebrate(&mut self, lock: Lock) {
        let lasting =
            |wanted: bool, time| self.session.now() + if wanted { time } else { Duration::ZERO };
        let is_special = self.setup().rule_set().rules().has_bonuses && lock.is_special();
        self.feedback = Feedback {
            flash_until: lasting(!self.options().reduced_motion && !lock.rows.is_empty(), FLASH),
            callout_until: lasting(is_special, CALLOUT),
            lock: Some(lock),
            countdown: None,
        };
    }

    fn update_mix(&mut self) {
        let (options, status) = (self.options(), self.session.status());
        let mix = Mix {
            playing: self.session.is_running(),
            music: if options.music { options.music_volume } else { 0 },
            effects: if options.sound_effects { options.effects_volume } else { 0 },
        };
        let Some(before) = self.audio.set_mix(mix) else { return };
        if before.playing && !mix.playing && status != Status::Over {
            self.audio.cue(Cue::Hush);
        }
        if !mix.playing && mix.music != before.music {
            self.audio.cue(Cue::SampleMusic);
        }
        if !mix.playing && mix.effects != before.effects {
            self.audio.cue(Cue::Effect(Effect::Clear(1)));
        }
    }
}
