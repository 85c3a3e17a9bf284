//! Seeded keys and clicks, sent to the real window.

use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::desktop::{Desktop, Process, eventually};
use super::*;

/// None of them is Exit's own key. A click or an arrow may still find it in the menu.
const KEYS: &str = "Left Left Right Right Up Down space space space space Return Return Escape \
    Escape Tab Tab F1 F2 F2 Home End Delete Next a c d e f g h h l m n o p r s t v y z 1 2 3 4 5 6 7 \
    8 9 alt+g alt+g alt+l alt+a alt+s alt+o alt+e alt+e alt+h ctrl+r ctrl+z ctrl+c ctrl+v";
const BATCHES: usize = 40;
const INPUTS_A_BATCH: usize = 50;

/// A click may open a room, or the list of rooms, and those send multicast on every interface.
fn off_the_network(game: &Command) -> Command {
    let mut alone = Command::new("unshare");
    alone.arg("-rn").arg(game.get_program()).args(game.get_args());
    for (name, value) in game.get_envs() {
        match value {
            Some(value) => alone.env(name, value),
            None => alone.env_remove(name),
        };
    }
    alone
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn thousands_of_random_inputs_cause_no_panic_no_stuck_state_and_no_bad_record() {
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    for (seed, desktop) in (0..).zip(Desktop::for_each_renderer()) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |bound: usize| random.next_u64() as usize % bound;
        let errors = desktop.folder.path().join("errors");
        let launch = || {
            let log = fs::File::options().create(true).append(true).open(&errors).unwrap();
            let game = Process(
                off_the_network(desktop.game().arg("--language=en")).stderr(log).spawn().unwrap(),
            );
            eventually("the window opens", || desktop.title().starts_with("Skyblue"));
            game
        };
        let mut game = launch();
        for _ in 0..BATCHES {
            let mut script = String::new();
            for _ in 0..INPUTS_A_BATCH {
                // The usual window stands in the middle of the screen.
                script += &match below(6) {
                    0 => format!(
                        "mousemove {} {} click --delay 8 1 ",
                        370 + below(620),
                        75 + below(630)
                    ),
                    _ => format!("key --delay 8 {} ", keys[below(keys.len())]),
                };
            }
            desktop.xdotool(&script.split_whitespace().collect::<Vec<_>>());
            if let Some(status) = game.0.try_wait().unwrap() {
                assert!(status.success(), "{}", fs::read_to_string(&errors).unwrap());
                game = launch();
            }
        }
        // Escape leaves whatever is open. Then a new game must start, and pause.
        eventually("it still answers", || {
            if game.0.try_wait().unwrap().is_some() {
                game = launch();
            }
            desktop.keys("Escape Escape Escape Escape alt+o l 2 alt+g e Escape alt+g s alt+h a");
            desktop.title() == "Skyblue — Paused"
        });
        drop(game);
        let errors = fs::read_to_string(&errors).unwrap();
        assert!(!errors.contains("panicked"), "{errors}");
        let files = fs::read_dir(desktop.folder.path().join("games")).unwrap();
        let mut records: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        records.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
        assert!(records.len() > 3);
        for record in records {
            Outcome::of(desktop.game().arg("verify").arg(record)).json();
        }
    }
}
