//! Every setting. Files are read and written by this table, and the form is drawn from it.
//!
//! A setting comes after those that it depends on.

use std::ops::RangeInclusive;

use super::setting::Pick::{Number, Word};
use super::setting::Unit::{Count, Millis, Percent, Seconds};
use super::setting::{Choice, Control, Group, Numbers, Pick, Setting, Unit};
use crate::engine::{
    Delay, GarbageRules, Gravity, Hold, Locking, Mode, Points, Randomizer, Ranking, Rules, Spins,
    Timing, TopOut, Turning, Visibility,
};
use crate::named::Named;

/// A field that holds one of a set of names.
macro_rules! named {
    ($field:ident: $type:ty) => {
        words(
            <$type>::NAMES,
            |rules| Word(rules.$field.name()),
            |rules, pick| rules.$field = pick.named().unwrap_or(rules.$field),
        )
    };
}

/// A field that holds a number.
macro_rules! number {
    ($($field:ident).+: $range:expr, $unit:expr) => {
        words(
            &[],
            |rules| Number(rules.$($field).+ as u32),
            |rules, pick| rules.$($field).+ = pick.number().unwrap_or(0) as _,
        )
        .or_number($range, $unit, 0)
    };
}

/// A field that holds so many seconds, unless it has this word.
macro_rules! seconds {
    ($($field:ident).+: $range:expr, $usual:literal, $word:literal) => {
        words(
            &[$word],
            |rules| rules.$($field).+.map_or(Word($word), Number),
            |rules, pick| rules.$($field).+ = pick.number(),
        )
        .or_number($range, Seconds, $usual)
    };
}

macro_rules! delay {
    ($field:ident) => {
        words(
            &["console"],
            |rules| if let Delay::Millis(ms) = rules.$field { Number(ms) } else { Word("console") },
            |rules, pick| rules.$field = pick.number().map_or(Delay::Console, Delay::Millis),
        )
        .or_number(Rules::DELAY_MS, Millis, 0)
    };
}

#[rustfmt::skip]
pub static SETTINGS: &[Setting] = {
    use Group::{Garbage, Main, Pieces, Scoring, Timing as Time};
    &[
        row("goal", Main, Control::Goal),
        choice("time_limit", Main, seconds!(time_limit_s: Rules::TIME_LIMIT_S, 120, "none")).when(is_solo),
        choice("gravity", Main, GRAVITY),
        choice("start_level", Main, START_LEVEL).when(|rules| rules.gravity.start().is_some()),
        row("area", Main, Control::Area),
        choice("previews", Main, number!(previews: Rules::PREVIEWS, Count)),
        choice("hold", Main, named!(hold: Hold)),
        choice("stack", Main, named!(stack: Visibility)),
        choice("garbage.rows", Main, GARBAGE_ROWS),
        row("pieces", Pieces, Control::Pieces),
        choice("dealer", Pieces, named!(dealer: Randomizer)),
        choice("turning", Pieces, TURNING),
        row("hard_drop", Pieces, Control::Flag(|rules| &mut rules.hard_drop)),
        row("ghost", Pieces, Control::Flag(|rules| &mut rules.ghost)),
        choice("timing", Time, named!(timing: Timing)),
        choice("lock_delay", Time, LOCK_DELAY),
        choice("lock_resets", Time, LOCK_RESETS).when(has_lock_delay),
        choice("entry_delay", Time, delay!(entry_delay)),
        choice("clear_delay", Time, delay!(clear_delay)),
        choice("garbage.messiness", Garbage, number!(garbage.messiness: Rules::MESSINESS, Percent)),
        choice("garbage.every", Garbage, seconds!(garbage.every_s: Rules::GARBAGE_EVERY_S, 5, "never")),
        choice("garbage.backfire", Garbage, number!(garbage.backfire: Rules::BACKFIRE, Percent)),
        choice("scoring", Scoring, named!(scoring: Points)),
        choice("spins", Scoring, named!(spins: Spins)),
        choice("top_out", Scoring, named!(top_out: TopOut)).when(is_solo),
        row("undo", Scoring, Control::Flag(|rules| &mut rules.undo)).when(is_solo),
        choice("ranking", Scoring, named!(ranking: Ranking)).when(|rules| is_solo(rules) && !rules.undo),
    ]
};

const fn row(key: &'static str, group: Group, control: Control) -> Setting {
    Setting { key, group, control, applies: |_| true }
}

const fn choice(key: &'static str, group: Group, choice: Choice) -> Setting {
    row(key, group, Control::Choice(choice))
}

const fn words(
    words: &'static [&'static str],
    get: fn(&Rules) -> Pick,
    set: fn(&mut Rules, Pick),
) -> Choice {
    Choice { words, numbers: None, get, set }
}

impl Setting {
    const fn when(self, applies: fn(&Rules) -> bool) -> Self {
        Self { applies, ..self }
    }
}

impl Choice {
    const fn or_number(self, range: RangeInclusive<u32>, unit: Unit, usual: u32) -> Self {
        Self { numbers: Some(Numbers { range, unit, usual }), ..self }
    }
}

#[rustfmt::skip]
const GRAVITY_WORDS: &[&str] = &[
    "none", "instant", "classic", "marathon", "versus", "console", "arcade",
    "endless", "retro", "sprint", "ultra", "daily", "practice", "dig", "two_players", "network",
];

const GRAVITY: Choice = words(
    GRAVITY_WORDS,
    |rules| match rules.gravity {
        Gravity::None => Word("none"),
        Gravity::Instant => Word("instant"),
        Gravity::Steady { row_ms } => Number(row_ms),
        Gravity::Stages { .. } => Word(Mode::Classic.name()),
        Gravity::Lines { .. } => Word(Mode::Marathon.name()),
        Gravity::Clock { .. } => Word(Mode::Versus.name()),
        Gravity::Console { .. } => Word(Mode::Console.name()),
        Gravity::Arcade => Word(Mode::Arcade.name()),
    },
    |rules, pick| {
        rules.gravity = match pick {
            Number(row_ms) => Gravity::Steady { row_ms },
            Word("instant") => Gravity::Instant,
            Word(_) => pick.named::<Mode>().map_or(Gravity::None, |mode| mode.rules().gravity),
        }
    },
)
.or_number(Rules::ROW_MS, Millis, 1000);

/// With the widest range of any curve.
const START_LEVEL: Choice = words(
    &[],
    |rules| Number(rules.gravity.start().map_or(1, |(first, _)| first)),
    |rules, pick| rules.gravity = rules.gravity.starting_at(pick.number().unwrap_or(0)),
)
.or_number(Rules::CONSOLE_LEVELS, Count, 0);

const GARBAGE_ROWS: Choice = words(
    &["endless"],
    |rules| match rules.garbage.rows {
        GarbageRules::ENDLESS => Word("endless"),
        rows => Number(rows),
    },
    |rules, pick| rules.garbage.rows = pick.number().unwrap_or(GarbageRules::ENDLESS),
)
.or_number(Rules::GARBAGE_ROWS, Count, 10);

const TURNING: Choice = words(
    Turning::NAMES,
    |rules| Word(rules.turning.name()),
    |rules, pick| {
        rules.turning = pick.named().unwrap_or(rules.turning);
        rules.revision = Rules::newest_revision(rules.turning);
    },
);

const LOCK_DELAY: Choice = words(
    &["step", "never"],
    |rules| match rules.locking {
        Locking::AtStep { .. } => Word("step"),
        Locking::AfterDelay { delay_ms, .. } => Number(delay_ms),
        Locking::ByHand => Word("never"),
    },
    |rules, pick| {
        rules.locking = match pick {
            Number(delay_ms) => Locking::AfterDelay { delay_ms, resets: lock_resets(rules) },
            Word("step") => Locking::AT_STEP,
            Word(_) => Locking::ByHand,
        }
    },
)
.or_number(Rules::LOCK_DELAY_MS, Millis, 500);

const LOCK_RESETS: Choice = words(
    &["unlimited"],
    |rules| match lock_resets(rules) {
        Locking::UNLIMITED_RESETS => Word("unlimited"),
        resets => Number(resets.into()),
    },
    |rules, pick| {
        if let Locking::AfterDelay { resets, .. } = &mut rules.locking {
            *resets = pick.number().map_or(Locking::UNLIMITED_RESETS, |moves| moves as u8);
        }
    },
)
.or_number(Rules::LOCK_RESETS, Count, 15);

fn is_solo(rules: &Rules) -> bool {
    !rules.is_match()
}

fn has_lock_delay(rules: &Rules) -> bool {
    matches!(rules.locking, Locking::AfterDelay { .. })
}

/// With no lock delay, those that one would start with.
fn lock_resets(rules: &Rules) -> u8 {
    match (rules.locking, Rules::usual(rules.turning).locking) {
        (Locking::AfterDelay { resets, .. }, _) | (_, Locking::AfterDelay { resets, .. }) => resets,
        _ => 0,
    }
}
