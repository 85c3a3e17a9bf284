//! Turns what happens in a game into sound and brief flashes.

use std::time::Duration;

use super::app::App;
use crate::audio::{Cue, Effect, Mix};
use crate::engine::{Ending, Event};
use crate::play::Status;

const FLASH: Duration = Duration::from_millis(160);
const FLASH_FRAME: Duration = Duration::from_millis(40);

/// In a faster replay, sounds and flashes would run together.
const FASTEST_WITH_EFFECTS: f64 = 2.0;

#[derive(Default)]
pub struct Feedback {
    cleared_rows: Vec<i32>,
    flash_until: Duration,
}

impl Feedback {
    /// The rows that were just cleared, and how much of their flash is left, from 1 to 0.
    pub fn flash(&self, now: Duration) -> Option<(&[i32], f32)> {
        (now < self.flash_until)
            .then(|| (&self.cleared_rows[..], (self.flash_until - now).div_duration_f32(FLASH)))
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        (now < self.flash_until).then(|| self.flash_until.min(now + FLASH_FRAME))
    }
}

impl App {
    pub fn give_feedback(&mut self) {
        self.update_mix();
        let mut events = self.session.take_events();
        if self.session.viewer().is_some_and(|viewer| viewer.speed() > FASTEST_WITH_EFFECTS) {
            events.clear();
        }
        for event in events {
            self.audio.cue(Cue::Effect(match &event {
                Event::Turned => Effect::Turn,
                Event::Locked(lock) if lock.rows.is_empty() => Effect::Lock,
                Event::Locked(lock) => Effect::Clear(lock.rows.len()),
                Event::StagePassed => Effect::Stage,
                Event::Ended(Ending::Won) => Effect::Win,
                Event::Ended(_) => Effect::GameOver,
            }));
            if let Event::Locked(lock) = event
                && !lock.rows.is_empty()
            {
                self.feedback.cleared_rows = lock.rows;
                self.feedback.flash_until = self.session.now() + FLASH;
            }
        }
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
