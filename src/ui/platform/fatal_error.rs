//! In an event loop that is not its own, eframe only logs why it gave up.

use std::sync::{Mutex, PoisonError};

use log::{LevelFilter, Log, Metadata, Record};

/// The errors of other modules, such as that of an empty clipboard, end nothing.
const EFRAMES_LOOP: &str = "eframe::native::run";

pub static FATAL_ERROR: FatalError = FatalError(Mutex::new(None));

pub struct FatalError(Mutex<Option<String>>);

impl FatalError {
    pub fn install(&'static self) {
        if log::set_logger(self).is_ok() {
            log::set_max_level(LevelFilter::Error);
        }
    }

    pub fn take(&self) -> Option<String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Log for FatalError {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target() == EFRAMES_LOOP
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            *self.0.lock().unwrap_or_else(PoisonError::into_inner) =
                Some(record.args().to_string());
        }
    }

    fn flush(&self) {}
}
