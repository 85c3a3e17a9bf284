//! In an event loop that is not its own, eframe only logs why it could not open a window.

use std::sync::{Mutex, PoisonError};

use log::{LevelFilter, Log, Metadata, Record};

pub static LAST_ERROR: LastError = LastError(Mutex::new(String::new()));

pub struct LastError(Mutex<String>);

impl LastError {
    pub fn install(&'static self) {
        if log::set_logger(self).is_ok() {
            log::set_max_level(LevelFilter::Error);
        }
    }

    pub fn take(&self) -> String {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Log for LastError {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = record.args().to_string();
    }

    fn flush(&self) {}
}
