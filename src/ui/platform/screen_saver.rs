//! Holds the screen saver off, since a desktop does not take a gamepad for a sign of life.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

#[derive(Default)]
pub struct ScreenSaver {
    is_held_off: bool,
    /// To a thread, because the desktop may be slow to answer. It starts with the first game.
    wishes: Option<Sender<bool>>,
}

impl ScreenSaver {
    pub fn hold_off(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.is_held_off, is_wanted) == is_wanted {
            return;
        }
        let wishes = self.wishes.get_or_insert_with(|| {
            let (sender, wishes) = mpsc::channel();
            _ = thread::Builder::new().name("screen saver".into()).spawn(|| grant(wishes));
            sender
        });
        _ = wishes.send(is_wanted);
    }
}

/// A desktop that has no screen saver refuses, which does no harm.
fn grant(wishes: Receiver<bool>) {
    let mut request = keepawake::Builder::default();
    request.display(true).app_name("Skyblue").app_reverse_domain("games.skyblue.Skyblue");
    request.reason("A game is being played");
    let mut hold = None;
    for is_wanted in wishes {
        hold = if is_wanted { request.create().ok() } else { None };
    }
    // It ends with the program. To end it here would panic if the desktop has gone first.
    std::mem::forget(hold);
}
