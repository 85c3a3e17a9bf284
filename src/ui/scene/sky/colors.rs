//! The sky's colours through the day. Text is read on all of them, so each theme's skies keep to
//! a narrow range of lightness, and tell the hour by hue.

use std::time::Duration;

use egui::Color32;

use crate::engine::{Game, Goal, LAST_STAGE};
use crate::ui::widgets::theme::rgb;

/// With no goal, it is night after so many lines.
const LINES_IN_A_DAY: u32 = 100;
const DAY_OF_A_MATCH: Duration = Duration::from_secs(300);

#[derive(Clone, Copy)]
pub struct SkyColors {
    pub zenith: Color32,
    pub horizon: Color32,
    pub cloud: Color32,
    pub hill: Color32,
}

/// Dawn, morning, noon, afternoon, dusk and night.
const LIGHT: [SkyColors; 6] = [
    sky(0xbcd8f7, 0xffe6d6, 0xfff4ee, 0xc5d3ec),
    sky(0xa9d8fa, 0xeef9ff, 0xffffff, 0xb9e0dc),
    sky(0x8fcdf8, 0xd8f0ff, 0xffffff, 0xa9dbcb),
    sky(0xa8cdf0, 0xfff0c8, 0xfffaea, 0xd3d9b4),
    sky(0xc6b9ee, 0xffcfae, 0xffe0d6, 0xd3b6d2),
    sky(0xadb9ea, 0xd6d2f5, 0xdfe0fa, 0xb0b7e2),
];
const DARK: [SkyColors; 6] = [
    sky(0x1a2748, 0x64404e, 0x5a4866, 0x1c2340),
    sky(0x14365c, 0x2a5870, 0x35566f, 0x14323f),
    sky(0x0f3f75, 0x1c5685, 0x32567c, 0x0f3744),
    sky(0x1c3557, 0x5a4e3c, 0x565158, 0x262f38),
    sky(0x261e4a, 0x763c38, 0x68405c, 0x231a36),
    sky(0x070c20, 0x182250, 0x222b54, 0x090e22),
];

const fn sky(zenith: u32, horizon: u32, cloud: u32, hill: u32) -> SkyColors {
    SkyColors { zenith: rgb(zenith), horizon: rgb(horizon), cloud: rgb(cloud), hill: rgb(hill) }
}

/// From 0 at dawn to 1 at night.
pub fn time_of_day(game: &Game) -> f32 {
    let rules = game.rules();
    let share = |done: u32, total: u32| done as f32 / total as f32;
    let time = match (&rules.goal, rules.time_limit()) {
        _ if game.stage_threshold().is_some() => {
            let stages = (game.stage() - 1) as f32 + stage_change(game).unwrap_or(0.0);
            stages / (LAST_STAGE - 1) as f32
        }
        (_, Some(limit)) => clock_in_steps(game, 100).div_duration_f32(limit),
        (&Some(Goal::Lines(lines)), _) => share(game.lines(), lines),
        (&Some(Goal::Pieces(pieces)), _) => share(game.tally().pieces, pieces),
        (Some(Goal::Garbage), _) => 1.0 - share(game.garbage_left(), rules.garbage.rows),
        (Some(Goal::Outlast), _) => clock_in_steps(game, 1000).div_duration_f32(DAY_OF_A_MATCH),
        _ => share(game.lines(), LINES_IN_A_DAY),
    };
    time.clamp(0.0, 1.0)
}

/// As the clock is shown. A sun that crept on with every frame would be repainted for every key.
fn clock_in_steps(game: &Game, step_ms: u64) -> Duration {
    Duration::from_millis(game.clock().as_millis() as u64 / step_ms * step_ms)
}

/// The last stage is a true night in the light theme too. This says whether the sky and the ink on
/// it are the dark theme's, and how thick a veil hides the moment at which they change.
pub fn nightfall(game: &Game, is_dark_theme: bool) -> (bool, f32) {
    if is_dark_theme || game.stage_threshold().is_none() {
        return (is_dark_theme, 0.0);
    }
    match stage_change(game).filter(|_| game.stage() + 1 == LAST_STAGE) {
        Some(progress) => (progress >= 0.5, 1.0 - (2.0 * progress - 1.0).abs()),
        None => (game.stage() >= LAST_STAGE, 0.0),
    }
}

fn stage_change(game: &Game) -> Option<f32> {
    game.board_change().filter(|_| game.is_between_stages())
}

impl SkyColors {
    pub fn at(time_of_day: f32, is_dark: bool) -> Self {
        let skies = if is_dark { &DARK } else { &LIGHT };
        let place = time_of_day * (skies.len() - 1) as f32;
        let earlier = skies[place.floor() as usize];
        let later = skies[place.ceil() as usize];
        let mix = |one: Color32, other| one.lerp_to_gamma(other, place.fract());
        Self {
            zenith: mix(earlier.zenith, later.zenith),
            horizon: mix(earlier.horizon, later.horizon),
            cloud: mix(earlier.cloud, later.cloud),
            hill: mix(earlier.hill, later.hill),
        }
    }

    /// The air, from 0 at the top of the picture to 1 at its bottom.
    pub fn air(self, depth: f32) -> Color32 {
        self.zenith.lerp_to_gamma(self.horizon, depth.clamp(0.0, 1.0).powf(1.6))
    }
}
