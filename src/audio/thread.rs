//! The sound thread.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::cue::Cue;
use super::device::SystemDevice;
use super::output::Output;

/// Returns where to send the cues. The thread ends when that is dropped.
/// `on_silence` is called once, from that thread, if sound is wanted and no device works.
pub fn start(on_silence: impl FnOnce() + Send + 'static) -> Sender<Cue> {
    let (sender, cues) = mpsc::channel();
    // If the thread cannot start, the cues are dropped and the game is silent.
    _ = thread::Builder::new().name("sound".into()).spawn(move || run(&cues, on_silence));
    sender
}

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
