mod coaching;
mod finesse;
mod handling;
mod hints;
mod matches;
mod own_rules;
mod presets;
mod records;
mod timing;
mod watching;

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::coach::Skill;
use crate::engine::testing::{ms, setup};
use crate::engine::{Ending, Mode, Move, Seat, Setup};
use crate::input::Action::*;
use crate::store::record::tests::header;
use crate::store::{Folders, Games, Options};

/// Short ways to say what the app does.
impl Session {
    fn press(&mut self, seat: Seat, action: crate::input::Action) {
        self.with_live(|live| live.press(seat, action));
    }

    fn release(&mut self, seat: Seat, action: crate::input::Action) {
        self.with_live(|live| live.release(seat, action));
    }

    fn set_menu_open(&mut self, is_open: bool) {
        self.with_live(|live| live.set_menu_open(is_open));
    }

    fn end(&mut self) {
        self.with_live(LiveMatch::end);
    }
}

/// A session with a folder of its own.
struct Sandbox {
    session: Session,
    folder: TempDir,
}

impl Sandbox {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { session: session_in(&folder), folder }
    }

    /// As the program does on exit.
    fn shut_down(&mut self) {
        self.pause();
        self.records_mut().write_all();
        self.records_mut().release();
    }

    fn playing(setup: Setup) -> Self {
        let mut sandbox = Self::new();
        sandbox.start(header(setup));
        sandbox
    }
}

impl Deref for Sandbox {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Sandbox {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}

fn session_in(folder: &TempDir) -> Session {
    Session::new(Games::new(&Folders::within(folder.path())), &Options::default())
}

fn playing() -> Sandbox {
    Sandbox::playing(setup(Mode::Classic, 1, 40, 20))
}

/// Lets time pass in frames.
fn wait(session: &mut Session, millis: u64) {
    let until = session.now() + ms(millis);
    while session.now() < until {
        session.advance_to(until.min(session.now() + ms(16)));
    }
}

/// With the times at which the coach's hands would make them.
fn in_turn(moves: Vec<Move>, start: Duration) -> Vec<(Duration, Move)> {
    (1..).map(|keys| start + Skill::COACH.hands.key_time * keys).zip(moves).collect()
}

fn clock(session: &Session) -> u128 {
    session.game().unwrap().clock().as_millis()
}
