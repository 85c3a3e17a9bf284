//! The tunes, as they are written and as they sound.

use std::collections::HashSet;

use super::*;
use crate::audio::tune::{FILES, Tune};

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
fn a_change_of_tempo_does_not_click() {
    let mut mixer = Mixer::default();
    let mut samples = Vec::new();
    for mix in [IN_GAME, URGENT, IN_GAME, URGENT] {
        mixer.handle(Cue::Mix(mix));
        samples.extend(render(&mut mixer, 2 * SAMPLE_RATE));
    }
    assert!(largest_step(&samples) < 0.1, "{}", largest_step(&samples));

    let mut steady = Mixer::default();
    steady.handle(Cue::Mix(IN_GAME));
    assert!(samples != render(&mut steady, 8 * SAMPLE_RATE));
}

#[test]
fn the_sample_of_music_sounds_and_then_ends() {
    let mut mixer = Mixer::default();
    mixer.handle(Cue::Mix(IDLE));
    mixer.handle(Cue::SampleMusic);
    assert!(peak(&render(&mut mixer, 2 * SAMPLE_RATE)) > 0.05);
    assert!(!mixer.is_audible());
}
