//! The rules that a position is played by.

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::engine::{Area, Goal, Mode, Points, Rules, Setup, Turning};
use crate::named::Named;
use crate::store::record::Header;
use crate::store::rules::{self, RulesFile};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum PlayedBy {
    /// Practice, in which nothing falls, with the turning and the dealer of this rule set.
    Practice(Turning),
    /// These as they are, gravity too, but with undo.
    Own(Box<RulesFile>),
}

impl Default for PlayedBy {
    fn default() -> Self {
        Self::Practice(Turning::Modern)
    }
}

impl PlayedBy {
    /// For a position that is taken from this game.
    pub fn of(header: &Header) -> Self {
        match header.own_rules().filter(|_| header.position.is_some()) {
            Some(file) => Self::Own(Box::new(file.clone())),
            None => Self::Practice(header.setup().turning),
        }
    }

    /// The name of a rule set, or a rules file on one line.
    pub(super) fn parse(text: &str) -> Option<Self> {
        match Turning::from_name(text.trim()) {
            Some(turning) => Some(Self::Practice(turning)),
            None => Some(Self::Own(Box::new(rules::parse_pasted(text).ok()?))),
        }
    }

    pub fn turning(&self) -> Turning {
        match self {
            Self::Practice(turning) => *turning,
            Self::Own(file) => file.rules.turning,
        }
    }

    /// `None` if they cannot have this area.
    pub fn setup(&self, area: Area, goal: Option<&Goal>, seed: u64) -> Option<Setup> {
        let setup = self.plain_setup(area, seed)?;
        let is_streak = matches!(goal, Some(Goal::Combo(_) | Goal::PerfectClear));
        if !is_streak || setup.rules().scoring == Points::Modern {
            return Some(setup);
        }
        // The older scorings count these only as the goal of the rules themselves.
        let rules = Rules { goal: goal.cloned(), ..setup.rules() };
        Some(Setup::new(Mode::Custom, seed).with_rules(&rules))
    }

    fn plain_setup(&self, area: Area, seed: u64) -> Option<Setup> {
        match self {
            Self::Practice(turning) => {
                Some(Setup::new(Mode::Practice, seed).with_area(area).with_turning(*turning))
            }
            Self::Own(file) => {
                let rules = file.rules.clone().for_position(area);
                rules.check().ok().map(|()| Setup::new(Mode::Custom, seed).with_rules(&rules))
            }
        }
    }
}

impl fmt::Display for PlayedBy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Practice(turning) => f.write_str(turning.name()),
            Self::Own(file) => file.brief().fmt(f),
        }
    }
}

impl<'a> Deserialize<'a> for PlayedBy {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        let rules = match Value::deserialize(from)? {
            Value::String(name) => Self::parse(&name),
            file => Self::parse(&file.to_string()),
        };
        rules.ok_or_else(|| D::Error::custom("the name of a rule set, or a rules file"))
    }
}
