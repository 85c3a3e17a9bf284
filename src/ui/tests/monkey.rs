//! Seeded keys and clicks, anywhere.

use egui::{pos2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;

const KEYS: &str = "Left Right Up Down Space Space Space Enter Enter Escape Escape Tab Tab F1 F2 F2 F10 Home End \
    Delete PageDown A C D E G H H L M O P R S T Y Z 1 2 3 4 5 6 7 8";

#[test]
fn random_input_never_panics_gets_stuck_or_spoils_a_record() {
    let keys: Vec<_> = KEYS.split_whitespace().map(|name| Key::from_name(name).unwrap()).collect();
    for seed in 0..3 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |bound: usize| random.next_u64() as usize % bound;
        let mut rig = Rig::new();
        for _ in 0..1200 {
            match below(20) {
                0..=2 => rig.chord(Modifiers::ALT, keys[21 + below(14)]),
                3 => rig.chord(Modifiers::COMMAND, [Key::R, Key::Z, Key::Y][below(3)]),
                4..=6 => rig.click_at(pos2(below(640) as f32, below(660) as f32)),
                7 => rig.wait(below(900) as u64),
                8 if below(10) == 0 => {
                    rig.resize(vec2(480.0 + below(400) as f32, 460.0 + below(300) as f32))
                }
                _ => rig.tap(keys[below(keys.len())]),
            }
        }
        (0..5).for_each(|_| rig.tap(Key::Escape));
        rig.menu("GE");
        rig.tap(Key::Escape);
        rig.menu("GS");
        rig.tap(Key::Escape);
        assert!(
            rig.app().session().status().is_in_progress() && !rig.is_dialog_open(),
            "seed {seed}"
        );
        let catalog = rig.app().session().records().games().catalog();
        assert!(
            !catalog.entries.is_empty()
                && catalog.entries.iter().all(|entry| entry.problem.is_none())
        );
    }
}
