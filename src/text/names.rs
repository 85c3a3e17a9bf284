//! Which messages name each set of choices.

use super::{Labelled, Message, msg};
use crate::coach::{Grade, Habit};
use crate::engine::{AreaPreset, Clear, Ending, Level, Mode, Scoring};
use crate::input::{Action, HandlingPreset, PadButton};
use crate::store::Slip;
use crate::store::options::{BlockStyle, Colours, Effects, FinesseHelp, Language, Renderer, Theme};
use crate::store::puzzles::{Lesson, Pack};
use crate::store::record::{Circumstance, Figure, Unranked};
use crate::store::rules::{Group, StartingPoint};

impl Labelled for Action {
    const FAMILY: &str = "action";
}

impl Labelled for AreaPreset {
    const FAMILY: &str = "area";
}

impl Labelled for BlockStyle {
    const FAMILY: &str = "style";
}

impl Labelled for Circumstance {
    const FAMILY: &str = "circumstance";
}

impl Labelled for Figure {
    const FAMILY: &str = "figure";
}

impl Labelled for Clear {
    const FAMILY: &str = "clears";
}

impl Labelled for Colours {
    const FAMILY: &str = "colours";
}

impl Labelled for Effects {
    const FAMILY: &str = "effects";
}

impl Labelled for Ending {
    const FAMILY: &str = "outcome";
}

impl Labelled for FinesseHelp {
    const FAMILY: &str = "finesse-help";
}

impl Labelled for HandlingPreset {
    const FAMILY: &str = "handling";
}

impl Labelled for Language {
    const FAMILY: &str = "language";
}

impl Labelled for Grade {
    const FAMILY: &str = "grade";
}

impl Labelled for Group {
    const FAMILY: &str = "rule-group";
}

impl Labelled for Habit {
    const FAMILY: &str = "habit";
}

impl Labelled for Lesson {
    const FAMILY: &str = "lesson";
}

impl Labelled for Mode {
    const FAMILY: &str = "mode";
}

impl Labelled for Pack {
    const FAMILY: &str = "pack";
}

impl Labelled for PadButton {
    const FAMILY: &str = "button";
}

impl Labelled for Renderer {
    const FAMILY: &str = "renderer";
}

impl Labelled for Scoring {
    const FAMILY: &str = "scoring";
}

impl Labelled for Slip {
    const FAMILY: &str = "slip";
}

impl Labelled for StartingPoint {
    const FAMILY: &str = "starting-point";
}

impl Labelled for Theme {
    const FAMILY: &str = "theme";
}

impl Labelled for Unranked {
    const FAMILY: &str = "unranked";
}

impl Message {
    pub fn of_level(level: Level) -> Self {
        const NAMES: [Message; Level::LAST.number() as usize] = [
            msg!("level-1"),
            msg!("level-2"),
            msg!("level-3"),
            msg!("level-4"),
            msg!("level-5"),
            msg!("level-6"),
        ];
        NAMES[level.number() as usize - 1]
    }
}
