use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use super::mixer::{BLOCK_SIZE, Mixer, SharedMixer};
use super::output::{Device, Output, StreamError};
use super::synth::SAMPLE_RATE;
use super::tune::{FILES, Tune};
use super::*;
use crate::engine::tests::ms;

const IN_GAME: Mix = Mix { playing: true, music: 100, effects: 100 };
const IDLE: Mix = Mix { playing: false, ..IN_GAME };

fn render(mixer: &mut Mixer, samples: u32) -> Vec<f32> {
    (0..samples as usize / BLOCK_SIZE).flat_map(|_| mixer.render()).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn largest_step(samples: &[f32]) -> f32 {
    peak(&samples.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>())
}

#[test]
fn each_tune_has_three_parts_and_lasts_45_seconds() {
    for tune in FILES.map(|file| Tune::parse(file).unwrap()) {
        assert!(tune.length >= 45 * SAMPLE_RATE);
        let instruments: HashSet<_> = tune.notes.iter().map(|note| note.instrument).collect();
        assert_eq!(instruments.len(), 3);
    }
}

#[test]
fn the_music_loops_without_a_click_a_gap_or_clipping() {
    let mut mixer = Mixer::default();
    mixer.handle(Cue::Mix(IN_GAME));
    let all_tunes: u32 = FILES.iter().map(|file| Tune::parse(file).unwrap().length).sum();
    let samples = render(&mut mixer, all_tunes + 5 * SAMPLE_RATE);
    assert!(peak(&samples) < 0.7, "{}", peak(&samples));
    assert!(largest_step(&samples) < 0.1, "{}", largest_step(&samples));
    assert!(samples.chunks_exact(SAMPLE_RATE as usize / 4).all(|stretch| peak(stretch) > 0.02));
}

#[test]
fn the_music_fades_at_once_when_switched_off() {
    let mut mixer = Mixer::default();
    mixer.handle(Cue::Mix(IN_GAME));
    let mut samples = render(&mut mixer, SAMPLE_RATE);
    mixer.handle(Cue::Mix(Mix { music: 0, ..IN_GAME }));
    samples.extend(render(&mut mixer, SAMPLE_RATE / 30));
    assert!(largest_step(&samples) < 0.1);
    assert!(!mixer.is_audible());
    assert_eq!(peak(&render(&mut mixer, SAMPLE_RATE)), 0.0);
}

#[test]
fn every_effect_and_the_sample_sound_and_then_end() {
    use Effect::*;
    let effects = [Turn, Lock, Clear(1), Clear(2), Clear(3), Clear(4), Count, Stage, Win, GameOver]
        .map(Cue::Effect);
    for cue in effects.into_iter().chain([Cue::SampleMusic]) {
        let mut mixer = Mixer::default();
        mixer.handle(Cue::Mix(IDLE));
        mixer.handle(cue);
        assert!(peak(&render(&mut mixer, 2 * SAMPLE_RATE)) > 0.05, "{cue:?}");
        assert!(!mixer.is_audible(), "{cue:?}");
    }
}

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
