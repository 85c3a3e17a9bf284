//! When the device is opened and closed.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::*;
use crate::audio::mixer::SharedMixer;
use crate::audio::output::{Device, Output, StreamError};
use crate::engine::testing::ms;

#[derive(Default)]
struct FakeDevice {
    unplugged: bool,
    reports_errors: bool,
    /// How many streams in a row report that they are lost.
    losses: u32,
    stream: Option<SharedMixer>,
    open_attempts: u32,
}

impl Device for Rc<RefCell<FakeDevice>> {
    fn open(&mut self, mixer: SharedMixer) -> bool {
        let mut device = self.borrow_mut();
        device.open_attempts += 1;
        device.stream = if device.unplugged { None } else { Some(mixer) };
        device.stream.is_some()
    }

    fn close(&mut self) {
        self.borrow_mut().stream = None;
    }

    fn take_error(&mut self) -> Option<StreamError> {
        let mut device = self.borrow_mut();
        if device.losses > 0 {
            device.losses -= 1;
            return Some(StreamError::Lost);
        }
        device.reports_errors.then_some(StreamError::Glitch)
    }
}

struct Rig {
    device: Rc<RefCell<FakeDevice>>,
    output: Output<Rc<RefCell<FakeDevice>>>,
    now: Duration,
}

impl Rig {
    fn new(device: FakeDevice) -> Self {
        let device = Rc::new(RefCell::new(device));
        Self { output: Output::new(device.clone()), device, now: ms(0) }
    }

    /// Gives a cue and lets time pass. Returns whether the thread would then sleep until the next cue.
    fn run(&mut self, cue: Cue, millis: u64) -> bool {
        self.output.handle(cue, self.now);
        let until = self.now + ms(millis);
        while self.now < until {
            let Some(wait) = self.output.update(self.now) else { return true };
            let device = self.device.borrow();
            if let Some(stream) = &device.stream
                && !device.unplugged
            {
                render(&mut stream.lock(), wait.as_millis() as u32 * SAMPLE_RATE / 1000);
            }
            self.now += wait;
        }
        false
    }

    fn is_open(&self) -> bool {
        self.device.borrow().stream.is_some()
    }
}

#[test]
fn the_device_is_open_only_while_there_is_sound() {
    let mut rig = Rig::new(FakeDevice::default());
    let sleeps = rig.run(Cue::Mix(IDLE), 1000);
    assert!(sleeps);
    assert_eq!(rig.device.borrow().open_attempts, 0);

    let sleeps = rig.run(Cue::Mix(IN_GAME), 1000);
    assert!(!sleeps);
    assert!(rig.is_open());

    let sleeps = rig.run(Cue::Mix(IDLE), 400);
    assert!(sleeps);
    assert!(!rig.is_open());
}

#[test]
fn errors_from_a_stream_that_plays_are_ignored() {
    let mut rig = Rig::new(FakeDevice { reports_errors: true, ..FakeDevice::default() });
    rig.run(Cue::Mix(IN_GAME), 5000);
    assert!(rig.is_open());
    assert!(!rig.output.has_failed());
}

#[test]
fn a_lost_device_is_dropped_and_comes_back() {
    for (reports_errors, noticed_within) in [(true, 2000), (false, 4700)] {
        let mut rig = Rig::new(FakeDevice { reports_errors, ..FakeDevice::default() });
        rig.run(Cue::Mix(IN_GAME), 1000);
        rig.device.borrow_mut().unplugged = true;
        rig.run(Cue::Mix(IN_GAME), noticed_within);
        assert!(!rig.is_open());
        assert!(rig.output.has_failed());
        rig.device.borrow_mut().unplugged = false;
        rig.run(Cue::Mix(IN_GAME), 3100);
        assert!(rig.is_open());
    }
}

#[test]
fn a_changed_device_is_reopened_at_once_each_time_with_no_notice() {
    let mut rig = Rig::new(FakeDevice::default());
    for changes in 1..10 {
        rig.run(Cue::Mix(IN_GAME), 1500);
        rig.device.borrow_mut().losses = 1;
        rig.output.update(rig.now);
        assert!(rig.is_open());
        assert_eq!(rig.device.borrow().open_attempts, 1 + changes);
    }
    assert!(!rig.output.has_failed());
}

#[test]
fn a_device_that_is_away_for_a_moment_gives_no_notice() {
    let mut rig = Rig::new(FakeDevice::default());
    rig.run(Cue::Mix(IN_GAME), 1500);
    rig.device.borrow_mut().losses = 1;
    rig.device.borrow_mut().unplugged = true;
    rig.run(Cue::Mix(IN_GAME), 500);
    rig.device.borrow_mut().unplugged = false;
    rig.run(Cue::Mix(IN_GAME), 100);
    assert!(rig.is_open());
    assert!(!rig.output.has_failed());
}

#[test]
fn a_stream_that_is_lost_again_and_again_is_reported_and_retried_seldom() {
    let mut rig = Rig::new(FakeDevice { losses: u32::MAX, ..FakeDevice::default() });
    rig.run(Cue::Mix(IN_GAME), 2000);
    assert!(rig.output.has_failed());
    assert_eq!(rig.device.borrow().open_attempts, 5);
    rig.run(Cue::Mix(IN_GAME), 30_000);
    assert!(rig.device.borrow().open_attempts <= 15);
}

#[test]
fn a_missing_device_is_retried_seldom_and_only_while_sound_is_wanted() {
    let mut rig = Rig::new(FakeDevice { unplugged: true, ..FakeDevice::default() });
    rig.run(Cue::Mix(IN_GAME), 10_000);
    assert_eq!(rig.device.borrow().open_attempts, 4);
    assert!(rig.run(Cue::Mix(IDLE), 1));
    assert!(rig.run(Cue::Effect(Effect::Lock), 1));
}
