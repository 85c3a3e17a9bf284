//! Decides what is heard.

use std::sync::mpsc::Sender;

use crate::audio::{Cue, Effect, Mix};
use crate::engine::{Ending, Event};
use crate::play::{Session, Status, Update};
use crate::store::Options;

pub struct Sound {
    cues: Sender<Cue>,
    mix: Option<Mix>,
    /// The second of the countdown that was last heard.
    countdown: Option<u64>,
}

impl Sound {
    pub fn new(cues: Sender<Cue>) -> Self {
        Self { cues, mix: None, countdown: None }
    }

    pub fn new_best(&self) {
        self.cue(Cue::Effect(Effect::Stage));
    }

    pub fn next_tune(&self) {
        self.cue(Cue::NextTune);
    }

    pub fn follow(&mut self, session: &Session, updates: &[Update], options: &Options) {
        self.follow_mix(session, options);
        for update in updates {
            match update {
                Update::Event(event) if event.event == Event::Shifted => {}
                Update::Event(event) => self.cue(Cue::Effect(effect_of(&event.event))),
                Update::Cut => self.countdown = None,
            }
        }
        let countdown = session.countdown();
        if countdown.is_some() && countdown != self.countdown {
            self.cue(Cue::Effect(Effect::Count));
        }
        self.countdown = countdown;
    }

    fn follow_mix(&mut self, session: &Session, options: &Options) {
        let mix = Mix {
            playing: session.is_running(),
            music: if options.music { options.music_volume } else { 0 },
            effects: if options.sound_effects { options.effects_volume } else { 0 },
        };
        if self.mix == Some(mix) {
            return;
        }
        self.cue(Cue::Mix(mix));
        let Some(before) = self.mix.replace(mix) else { return };
        if mix.playing {
            return;
        }
        // The sound of an ending rings on.
        if before.playing && session.status() != Status::Over {
            self.cue(Cue::Hush);
        }
        // Outside a game, a change of volume could not be heard without a sample.
        if mix.music != before.music {
            self.cue(Cue::SampleMusic);
        }
        if mix.effects != before.effects {
            self.cue(Cue::Effect(Effect::Clear(1)));
        }
    }

    /// With no thread for sound, the game plays on in silence.
    fn cue(&self, cue: Cue) {
        _ = self.cues.send(cue);
    }
}

fn effect_of(event: &Event) -> Effect {
    match event {
        Event::Shifted | Event::Turned | Event::Held | Event::Undone | Event::Redone => {
            Effect::Turn
        }
        Event::Locked(lock) if lock.rows.is_empty() => Effect::Lock,
        Event::Locked(lock) => Effect::Clear(lock.rows.len()),
        Event::StagePassed | Event::SpeedRose => Effect::Stage,
        Event::Ended(Ending::Won) => Effect::Win,
        Event::Ended(Ending::TopOut | Ending::Abandoned) => Effect::GameOver,
    }
}
