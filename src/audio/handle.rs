//! Starts the sound thread, and sends it cues.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::cue::{Cue, Mix};
use super::device::SystemDevice;
use super::output::Output;

pub struct Audio {
    cues: Sender<Cue>,
    mix: Option<Mix>,
}

impl Audio {
    /// `on_silence` is called once, from another thread, if sound is wanted and no device works.
    pub fn start(on_silence: impl FnOnce() + Send + 'static) -> Self {
        let (audio, cues) = Self::unplugged();
        // If the thread cannot start, the cues are dropped and the game is silent.
        _ = thread::Builder::new().name("sound".into()).spawn(move || run(&cues, on_silence));
        audio
    }

    /// Sends its cues to the caller instead of a device.
    pub fn unplugged() -> (Self, Receiver<Cue>) {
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

/// The sound thread. It ends when the `Audio` is dropped.
fn run(cues: &Receiver<Cue>, on_silence: impl FnOnce()) {
    let start = Instant::now();
    let mut output = Output::new(SystemDevice::default());
    let mut on_silence = Some(on_silence);
    loop {
        let wait = output.update(start.elapsed());
        if output.has_failed()
            && let Some(report) = on_silence.take()
        {
            report();
        }
        match cues.recv_timeout(wait.unwrap_or(Duration::MAX)) {
            Ok(cue) => output.handle(cue, start.elapsed()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
