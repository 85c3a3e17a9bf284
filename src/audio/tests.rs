use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::orchestra::{BLOCK, Orchestra};
use super::speaker::{Device, SharedOrchestra};
use super::synth::RATE;
use super::tune::{FILES, Tune};
use super::*;
use crate::engine::tests::ms;

const IN_GAME: Mix = Mix { playing: true, music: 100, effects: 100 };
const AT_REST: Mix = Mix { playing: false, ..IN_GAME };

fn render(orchestra: &mut Orchestra, samples: u32) -> Vec<f32> {
    (0..samples as usize / BLOCK).flat_map(|_| orchestra.render()).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn steepest(samples: &[f32]) -> f32 {
    peak(&samples.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>())
}

#[test]
fn each_tune_has_three_parts_and_lasts_45_seconds() {
    for tune in FILES.map(|file| Tune::parse(file).unwrap()) {
        assert!(tune.length >= 45 * RATE);
        assert_eq!(tune.notes.iter().map(|note| note.instrument).collect::<BTreeSet<_>>().len(), 3);
    }
}

#[test]
fn the_music_loops_without_a_click_a_gap_or_clipping() {
    let mut orchestra = Orchestra::default();
    orchestra.take(Cue::Mix(IN_GAME));
    let round: u32 = FILES.iter().map(|file| Tune::parse(file).unwrap().length).sum();
    let samples = render(&mut orchestra, round + 5 * RATE);
    assert!(peak(&samples) < 0.7, "{}", peak(&samples));
    assert!(steepest(&samples) < 0.1, "{}", steepest(&samples));
    assert!(samples.chunks_exact(RATE as usize / 4).all(|stretch| peak(stretch) > 0.02));
}

#[test]
fn the_music_fades_at_once_when_switched_off() {
    let mut orchestra = Orchestra::default();
    orchestra.take(Cue::Mix(IN_GAME));
    let mut samples = render(&mut orchestra, RATE);
    orchestra.take(Cue::Mix(Mix { music: 0, ..IN_GAME }));
    samples.extend(render(&mut orchestra, RATE / 30));
    assert!(steepest(&samples) < 0.1);
    assert!(!orchestra.is_audible());
    assert_eq!(peak(&render(&mut orchestra, RATE)), 0.0);
}

#[test]
fn every_effect_and_the_sample_sound_and_then_end() {
    use Effect::*;
    let effects = [Turn, Lock, Clear(1), Clear(4), Stage, Win, GameOver].map(Cue::Effect);
    for cue in effects.into_iter().chain([Cue::SampleMusic]) {
        let mut orchestra = Orchestra::default();
        orchestra.take(Cue::Mix(AT_REST));
        orchestra.take(cue);
        assert!(peak(&render(&mut orchestra, 2 * RATE)) > 0.05, "{cue:?}");
        assert!(!orchestra.is_audible(), "{cue:?}");
    }
}

#[derive(Default)]
struct Card {
    unplugged: bool,
    noisy: bool,
    stream: Option<SharedOrchestra>,
    tries: u32,
}

impl Device for Rc<RefCell<Card>> {
    fn open(&mut self, orchestra: SharedOrchestra) -> bool {
        let mut card = self.borrow_mut();
        card.tries += 1;
        card.stream = (!card.unplugged).then_some(orchestra);
        card.stream.is_some()
    }

    fn close(&mut self) {
        self.borrow_mut().stream = None;
    }

    fn take_error(&mut self) -> bool {
        self.borrow().noisy
    }
}

struct Rig {
    card: Rc<RefCell<Card>>,
    speaker: Speaker<Rc<RefCell<Card>>>,
    now: Duration,
}

impl Rig {
    fn new(card: Card) -> Self {
        let card = Rc::new(RefCell::new(card));
        Self { speaker: Speaker::new(card.clone()), card, now: ms(0) }
    }

    /// Gives a cue and lets time pass. Returns whether the thread would then sleep for good.
    fn after(&mut self, cue: Cue, millis: u64) -> bool {
        self.speaker.take(cue, self.now);
        let until = self.now + ms(millis);
        while self.now < until {
            let Some(wait) = self.speaker.tend(self.now) else { return true };
            let card = self.card.borrow();
            if let Some(stream) = card.stream.as_ref().filter(|_| !card.unplugged) {
                render(&mut stream.lock(), wait.as_millis() as u32 * RATE / 1000);
            }
            self.now += wait;
        }
        false
    }

    fn is_open(&self) -> bool {
        self.card.borrow().stream.is_some()
    }
}

#[test]
fn the_device_is_open_only_while_there_is_sound() {
    let mut rig = Rig::new(Card::default());
    assert!(rig.after(Cue::Mix(AT_REST), 1000) && rig.card.borrow().tries == 0);
    assert!(!rig.after(Cue::Mix(IN_GAME), 1000) && rig.is_open());
    assert!(rig.after(Cue::Mix(AT_REST), 400) && !rig.is_open());
}

#[test]
fn errors_from_a_stream_that_plays_are_ignored() {
    let mut rig = Rig::new(Card { noisy: true, ..Card::default() });
    rig.after(Cue::Mix(IN_GAME), 5000);
    assert!(rig.is_open() && !rig.speaker.has_failed());
}

#[test]
fn a_lost_device_is_dropped_and_comes_back() {
    for (noisy, noticed_within) in [(true, 600), (false, 3300)] {
        let mut rig = Rig::new(Card { noisy, ..Card::default() });
        rig.after(Cue::Mix(IN_GAME), 1000);
        rig.card.borrow_mut().unplugged = true;
        rig.after(Cue::Mix(IN_GAME), noticed_within);
        assert!(!rig.is_open() && rig.speaker.has_failed());
        rig.card.borrow_mut().unplugged = false;
        rig.after(Cue::Mix(IN_GAME), 3100);
        assert!(rig.is_open());
    }
}

#[test]
fn a_missing_device_is_sought_seldom_and_only_while_sound_is_wanted() {
    let mut rig = Rig::new(Card { unplugged: true, ..Card::default() });
    rig.after(Cue::Mix(IN_GAME), 10_000);
    assert_eq!(rig.card.borrow().tries, 4);
    assert!(rig.after(Cue::Mix(AT_REST), 1));
    assert!(rig.after(Cue::Effect(Effect::Lock), 1));
}
