//! Music and sound effects.
//!
//! The window only ever sends messages. A thread of its own opens and closes the device, so no
//! frame waits for sound.

mod device;
mod effects;
mod orchestra;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;
mod tune;

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

pub use effects::Effect;
use speaker::Speaker;

/// What should be heard for as long as nothing changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mix {
    pub playing: bool,
    /// From 0 to 100. A switch that is off counts as 0.
    pub music: u8,
    pub effects: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Mix(Mix),
    Effect(Effect),
    /// Goes to the start of the next tune.
    NextTune,
    /// Plays a moment of music outside a game.
    SampleMusic,
    /// Cuts short whatever still rings.
    Hush,
}

/// Renders so much music, to be timed.
pub fn rehearse(length: Duration) {
    let mut orchestra = orchestra::Orchestra::default();
    orchestra.take(Cue::Mix(Mix { playing: true, music: 100, effects: 100 }));
    for _ in 0..length.as_secs() * u64::from(synth::RATE) / orchestra::BLOCK as u64 {
        std::hint::black_box(orchestra.render());
    }
}

pub struct Audio {
    cues: Sender<Cue>,
    mix: Option<Mix>,
}

impl Audio {
    /// `on_silence` is called once, from another thread, if sound is wanted and no device works.
    pub fn start(on_silence: impl FnOnce() + Send + 'static) -> Self {
        let (audio, cues) = Self::unplugged();
        // With no thread the cues go nowhere, and the game plays on in silence.
        _ = thread::Builder::new().name("sound".into()).spawn(move || {
            let began = Instant::now();
            let mut speaker = Speaker::new(device::System::new());
            let mut on_silence = Some(on_silence);
            loop {
                let wait = speaker.tend(began.elapsed());
                if let Some(report) = on_silence.take_if(|_| speaker.has_failed()) {
                    report();
                }
                match cues.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                    Ok(cue) => speaker.take(cue, began.elapsed()),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        audio
    }

    /// Sends its cues to the caller instead of a device.
    pub fn unplugged() -> (Self, mpsc::Receiver<Cue>) {
        let (cues, receiver) = mpsc::channel();
        (Self { cues, mix: None }, receiver)
    }

    /// Returns the mix that this one replaces.
    pub fn set_mix(&mut self, mix: Mix) -> Option<Mix> {
        if self.mix != Some(mix) {
            self.cue(Cue::Mix(mix));
        }
        self.mix.replace(mix)
    }

    pub fn cue(&self, cue: Cue) {
        _ = self.cues.send(cue);
    }
}
