//! The packs, in their order. All but the player's own are files in `assets/puzzles`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::coach::Flaw;
use crate::engine::{Area, Kind, Position, StartPosition, Turning};
use crate::named::{Named, named_enum};

named_enum! {
    pub enum Pack {
        FirstSteps = "first_steps",
        Digging = "digging",
        Spins = "spins",
        Combos = "combos",
        PerfectClears = "perfect_clears",
        Openers = "openers",
        Own = "own",
    }
}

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
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Records hold it, so it never changes, and is never used again for another puzzle.
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Lesson>,
    #[serde(default = "modern")]
    pub rules: Turning,
    #[serde(default = "standard")]
    pub area: Area,
    #[serde(flatten)]
    pub position: Position,
    /// What the player did, in a puzzle from their own game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Played>,
    /// For a drill, more bags that allow it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_queues: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub cells: [(i8, i8); 4],
    pub flaw: Flaw,
}

fn modern() -> Turning {
    Turning::Modern
}

fn standard() -> Area {
    Area::STANDARD
}

impl Puzzle {
    pub fn start_position(&self) -> StartPosition {
        let start = StartPosition::new(self.area, 0, self.position.clone());
        let (setup, puzzle) = (start.setup.with_turning(self.rules), Some(self.id.clone()));
        StartPosition { setup, puzzle, ..start }
    }

    pub(super) fn is_same_mistake(&self, other: &Self) -> bool {
        let (one, another) = (&self.position, &other.position);
        (&one.stack, &one.queue, one.hold) == (&another.stack, &another.queue, another.hold)
            && self.played.map(|played| played.cells) == other.played.map(|played| played.cells)
    }

    pub fn is_drill(&self) -> bool {
        !self.other_queues.is_empty()
    }

    /// One for each of its queues.
    pub fn start_positions(&self) -> Vec<StartPosition> {
        let mut start_positions = vec![self.start_position()];
        for letters in &self.other_queues {
            let mut start = self.start_position();
            start.position.queue = letters.chars().filter_map(Kind::of_letter).collect();
            start_positions.push(start);
        }
        start_positions
    }
}

/// A puzzle, and where it stands.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub pack: Pack,
    /// From 1.
    pub number: usize,
    pub puzzle: &'a Puzzle,
}

#[derive(Default)]
pub struct Puzzles {
    pub(super) own: Vec<Puzzle>,
}

impl Puzzles {
    pub fn of(&self, pack: Pack) -> impl Iterator<Item = Place<'_>> {
        static SHIPPED: LazyLock<Vec<Vec<Puzzle>>> =
            LazyLock::new(|| Pack::ALL.iter().map(|&pack| read(pack)).collect());
        let puzzles = if pack == Pack::Own { &self.own } else { &SHIPPED[pack.index()] };
        (1..).zip(puzzles).map(move |(number, puzzle)| Place { pack, number, puzzle })
    }

    pub fn all(&self) -> impl Iterator<Item = Place<'_>> {
        Pack::ALL.iter().flat_map(|&pack| self.of(pack))
    }

    pub fn find(&self, id: &str) -> Option<Place<'_>> {
        self.all().find(|place| place.puzzle.id == id)
    }

    /// The next puzzle. A drill goes round its bags instead.
    pub fn after(&self, played: &StartPosition) -> Option<StartPosition> {
        let id = played.puzzle.as_ref()?;
        let mut rest = self.all().map(|place| place.puzzle).skip_while(|puzzle| puzzle.id != *id);
        let puzzle = rest.next()?;
        if !puzzle.is_drill() {
            return Some(rest.next()?.start_position());
        }
        let mut bags = puzzle.start_positions();
        let bag = bags.iter().position(|bag| bag.position.queue == played.position.queue);
        let next = bag.map_or(0, |bag| (bag + 1) % bags.len());
        Some(bags.swap_remove(next))
    }
}

/// A test reads every pack, so none is ever empty by mistake.
fn read(pack: Pack) -> Vec<Puzzle> {
    let json = match pack {
        Pack::FirstSteps => include_str!("../../../assets/puzzles/first_steps.json"),
        Pack::Digging => include_str!("../../../assets/puzzles/digging.json"),
        Pack::Spins => include_str!("../../../assets/puzzles/spins.json"),
        Pack::Combos => include_str!("../../../assets/puzzles/combos.json"),
        Pack::PerfectClears => include_str!("../../../assets/puzzles/perfect_clears.json"),
        Pack::Openers => include_str!("../../../assets/puzzles/openers.json"),
        Pack::Own => return Vec::new(),
    };
    serde_json::from_str(json).unwrap_or_default()
}
