//! A position with a goal, and what is said of it.

use serde::{Deserialize, Serialize};

use crate::coach::Flaw;
use crate::engine::{Area, Position, StartPosition};
use crate::named::named_enum;
use crate::store::positions::{Drawing, PlayedBy, Shared};
use crate::store::record;

pub const LONGEST_TITLE: usize = 60;

named_enum! {
    /// The one thing that a puzzle teaches.
    pub enum Lesson {
        Move = "move",
        Together = "together",
        Turn = "turn",
        TurnTwice = "turn_twice",
        TurnBack = "turn_back",
        Next = "next",
        NoHoles = "no_holes",
        Four = "four",
        Hold = "hold",
        Swap = "swap",
        Tuck = "tuck",
        Dig = "dig",
        Spin = "spin",
        Roof = "roof",
        Triple = "triple",
        Combo = "combo",
        Perfect = "perfect",
        Tki = "tki",
        DtCannon = "dt_cannon",
        PerfectOpener = "perfect_opener",
        Mko = "mko",
        Albatross = "albatross",
        Pelican = "pelican",
        Hachispin = "hachispin",
        Gamushiro = "gamushiro",
        PerfectDrill = "perfect_drill",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Records hold it, so it never changes, and is never used again for another puzzle.
    pub id: String,
    /// The player's own, so not yet safe to show.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Lesson>,
    #[serde(default)]
    pub rules: PlayedBy,
    #[serde(default = "standard")]
    pub area: Area,
    #[serde(flatten)]
    pub position: Position,
    /// What the player did, in a puzzle from their own game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Played>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub cells: [(i8, i8); 4],
    pub flaw: Flaw,
}

fn standard() -> Area {
    Area::STANDARD
}

impl Puzzle {
    /// One that the player makes now.
    pub fn new(Drawing { area, position, rules, .. }: Drawing, title: &str) -> Self {
        let id = format!("made-{}", record::now().as_millisecond());
        Self { id, title: tidy_title(title), lesson: None, rules, area, position, played: None }
    }

    pub fn drawing(&self) -> Drawing {
        Drawing {
            area: self.area,
            position: self.position.clone(),
            seed: None,
            rules: self.rules.clone(),
        }
    }

    /// A drill's has yet to be dealt.
    pub fn start_position(&self) -> StartPosition {
        let usual = StartPosition::new(self.area, 0, self.position.clone());
        let setup =
            self.rules.setup(self.area, self.position.goal.as_ref(), 0).unwrap_or(usual.setup);
        StartPosition { setup, puzzle: Some(self.id.clone()), ..usual }
    }

    pub fn shared(&self) -> Shared {
        if self.position.guide.is_empty() {
            Shared::of_drawing(&self.drawing().without_answers())
        } else {
            Shared::of_drill(&self.drawing(), &self.title)
        }
    }

    /// Whatever they are called.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let (one, another) = (&self.position, &other.position);
        match self.played.zip(other.played) {
            // Which answers are right may change with the coach.
            Some((mine, its)) => {
                (&one.stack, &one.queue, one.hold, mine.cells)
                    == (&another.stack, &another.queue, another.hold, its.cells)
            }
            None => self.drawing() == other.drawing(),
        }
    }
}

pub(super) fn tidy_title(typed: &str) -> String {
    typed.trim().chars().take(LONGEST_TITLE).collect()
}
