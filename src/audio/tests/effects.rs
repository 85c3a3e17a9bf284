//! The effects, by the samples that they make.

use super::*;
use crate::audio::mixer::LIMITER_KNEE;
use crate::audio::tune::{FILES, Tune};
use Effect::*;

const HIGHEST_COMBO: u32 = 12;

/// Lists effects, and does not compile if a variant is missing.
macro_rules! list_effects {
    ($($variant:ident $(($values:expr))?),+) => {{
        let _ = |effect: Effect| match effect { $(Effect::$variant { .. } => {})+ };
        let mut effects = Vec::new();
        $(effects.extend(list_effects!(@values $variant $($values)?));)+
        effects
    }};
    (@values $variant:ident) => { [Effect::$variant] };
    (@values $variant:ident $values:expr) => { $values.map(Effect::$variant) };
}

fn every_effect() -> Vec<Effect> {
    list_effects! {
        Shift, Turn, Hold, Undo, Redo, Lock, HardDrop, Clear(1..=4), Spin, Combo(1..=HIGHEST_COMBO),
        PerfectClear, Danger, Send, Cancel, Receive, Rise, Count,
        Tick, UrgentTick, Stage, NewBest, Win, GameOver
    }
}

/// The samples of effects that are cued at once, until they end.
fn sound_of(effects: &[Effect]) -> Vec<f32> {
    let mut mixer = Mixer::default();
    mixer.handle(Cue::Mix(IDLE));
    // The volume takes a moment to rise.
    render(&mut mixer, SAMPLE_RATE / 20);
    for &effect in effects {
        mixer.handle(Cue::Effect(effect));
    }
    let mut samples = Vec::new();
    while mixer.is_audible() {
        assert!(seconds(&samples) < 5.0, "{effects:?} would not end");
        samples.extend(mixer.render());
    }
    samples
}

fn seconds(samples: &[f32]) -> f32 {
    samples.len() as f32 / SAMPLE_RATE as f32
}

/// 1 for sounds that differ only in loudness, and near 0 for unrelated ones.
fn likeness(one: &[f32], other: &[f32]) -> f32 {
    let dot = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
    dot(one, other).abs() / (dot(one, one) * dot(other, other)).sqrt()
}

#[test]
fn every_effect_sounds_and_ends_within_three_seconds() {
    for effect in every_effect() {
        let samples = sound_of(&[effect]);
        assert!(peak(&samples) > 0.01, "{effect:?}");
        assert!(seconds(&samples) < 3.0, "{effect:?}");
    }
}

#[test]
fn no_two_effects_are_alike() {
    let sounds: Vec<_> =
        every_effect().into_iter().map(|effect| (effect, sound_of(&[effect]))).collect();
    for (index, (one, one_sound)) in sounds.iter().enumerate() {
        for (other, other_sound) in &sounds[..index] {
            let likeness = likeness(one_sound, other_sound);
            assert!(likeness < 0.8, "{one:?} and {other:?}: {likeness}");
        }
    }
}

#[test]
fn every_effect_and_tune_keeps_to_the_notes_of_d_major() {
    let is_in_key = |key: u8| [2, 4, 6, 7, 9, 11, 1].contains(&(key % 12));
    for effect in every_effect() {
        assert!(effect.notes().iter().all(|note| is_in_key(note.key)), "{effect:?}");
    }
    for tune in FILES.map(|file| Tune::parse(file).unwrap()) {
        assert!(tune.notes.iter().all(|note| is_in_key(note.key)));
    }
}

#[test]
fn a_shift_is_by_far_the_quietest_and_is_the_shortest() {
    let shift = sound_of(&[Shift]);
    for effect in every_effect().into_iter().filter(|&effect| effect != Shift) {
        let other = sound_of(&[effect]);
        assert!(2.0 * peak(&shift) < peak(&other) && shift.len() < other.len(), "{effect:?}");
    }
}

#[test]
fn a_combo_climbs_in_pitch_and_then_stays_at_the_top() {
    let cycles = |count| {
        let samples = sound_of(&[Combo(count)]);
        let start = &samples[..SAMPLE_RATE as usize / 2];
        start.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    for count in 1..HIGHEST_COMBO {
        assert!(cycles(count) < cycles(count + 1), "{count}");
    }
    assert_eq!(cycles(u32::MAX), cycles(HIGHEST_COMBO));
}

#[test]
fn an_effect_that_is_cued_twice_at_once_is_heard_once() {
    assert!(sound_of(&[Stage, Stage]) == sound_of(&[Stage]));
}

#[test]
fn fanfares_take_turns_and_an_ending_is_never_left_out() {
    let perfect = sound_of(&[PerfectClear]);
    let three = sound_of(&[PerfectClear, Stage, NewBest]);
    let first_turn = PerfectClear.length() as usize;
    assert!(three[..first_turn] == perfect[..first_turn]);
    assert!(three.len() > (PerfectClear.length() + Stage.length() + NewBest.length()) as usize);
    assert!(seconds(&three) < 3.0);
    assert!(sound_of(&[PerfectClear, Stage, NewBest, Win]).len() > three.len());
}

/// Adding the peaks covers every place in every tune at which the effects could come.
#[test]
fn the_busiest_moment_does_not_reach_the_limiter() {
    let mut mixer = Mixer::default();
    mixer.handle(Cue::Mix(URGENT));
    let all_tunes = FILES.iter().map(|file| Tune::parse(file).unwrap().length).sum();
    let music = peak(&render(&mut mixer, all_tunes));
    for rows in 1..=4 {
        for count in 1..=HIGHEST_COMBO {
            let busiest = [HardDrop, Clear(rows), Combo(count), PerfectClear, Stage, NewBest];
            let effects = peak(&sound_of(&busiest));
            assert!(music + effects < LIMITER_KNEE, "{music} + {effects} for {busiest:?}");
            // A match has no new best.
            let busiest = [&busiest[..5], &[Send, Cancel, Receive]].concat();
            let effects = peak(&sound_of(&busiest));
            assert!(music + effects < LIMITER_KNEE, "{music} + {effects} for {busiest:?}");
        }
    }
}

#[test]
fn even_every_effect_at_once_stays_within_full_scale() {
    assert!(peak(&sound_of(&every_effect())) < 1.0);
}
