//! Console and Arcade in the window.

use super::*;
use crate::audio::{Band, Cue};

fn started(mode: &str) -> Rig {
    let mut rig = Rig::with_options(&format!(r#"{{"mode": "{mode}", "level": 6}}"#));
    rig.tap(Key::F2);
    rig.wait(3100);
    rig
}

fn last_band(rig: &Rig) -> Option<Band> {
    rig.cues
        .try_iter()
        .filter_map(|cue| if let Cue::Mix(mix) = cue { Some(mix.band) } else { None })
        .last()
}

#[test]
fn console_shows_its_level_and_its_share_of_fours_and_has_no_drop() {
    let mut rig = started("console");
    rig.expect("Level: 18");
    rig.expect("Rows in fours: —");
    assert!(rig.mentions("Pause") && !rig.mentions("Space"));
    rig.tap(Key::Space);
    assert_eq!((rig.game().tally().pieces, last_band(&rig)), (0, Some(Band::Chip)));
}

#[test]
fn arcade_shows_its_grade_its_level_and_its_sections() {
    let mut rig = started("arcade");
    rig.hold(Key::ArrowDown);
    rig.wait(1000);
    for line in ["Grade: 9", "Next at: 400", "Level: 1 / 100", "0–99: 0:01.1"] {
        rig.expect(line);
    }
    assert_eq!(last_band(&rig), Some(Band::Brass));
}

#[test]
fn neither_wakes_the_window_while_idle_or_paused() {
    for mode in ["console", "arcade"] {
        let mut rig = Rig::with_options(&format!(r#"{{"mode": "{mode}"}}"#));
        rig.wait(100);
        assert_eq!(rig.timer(), None);
        let mut rig = started(mode);
        rig.hold(Key::ArrowLeft);
        rig.tap(Key::P);
        rig.wait(2000);
        assert_eq!((rig.status(), rig.timer()), (Status::Paused, None));
    }
}
