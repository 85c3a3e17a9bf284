//! The packs, in their order. All but the player's own are files in `assets/puzzles`.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::LazyLock;

use super::Puzzle;
use crate::named::{Named, named_enum};

named_enum! {
    pub enum Pack {
        FirstSteps = "first_steps",
        Digging = "digging",
        Spins = "spins",
        Combos = "combos",
        PerfectClears = "perfect_clears",
        Openers = "openers",
        /// The drills and puzzles that the player has made.
        Made = "yours",
        /// Their mistakes.
        Mistakes = "own",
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
    /// The newest first, as are the mistakes.
    pub(super) made: Vec<Puzzle>,
    pub(super) mistakes: Vec<Puzzle>,
    /// For the id of each of those, its file and any copies.
    pub(super) files: HashMap<String, Vec<PathBuf>>,
}

impl Puzzles {
    pub fn of(&self, pack: Pack) -> impl Iterator<Item = Place<'_>> {
        static SHIPPED: LazyLock<Vec<Vec<Puzzle>>> =
            LazyLock::new(|| Pack::ALL.iter().map(|&pack| read(pack)).collect());
        let puzzles = match pack {
            Pack::Made => &self.made,
            Pack::Mistakes => &self.mistakes,
            _ => &SHIPPED[pack.index()],
        };
        (1..).zip(puzzles).map(move |(number, puzzle)| Place { pack, number, puzzle })
    }

    pub fn all(&self) -> impl Iterator<Item = Place<'_>> {
        Pack::ALL.iter().flat_map(|&pack| self.of(pack))
    }

    pub fn find(&self, id: &str) -> Option<Place<'_>> {
        self.all().find(|place| place.puzzle.id == id)
    }

    pub fn after(&self, id: &str) -> Option<Place<'_>> {
        self.all().skip_while(|place| place.puzzle.id != id).nth(1)
    }
}

impl Pack {
    /// Whether its puzzles are files of the player's.
    pub fn is_players(self) -> bool {
        matches!(self, Self::Made | Self::Mistakes)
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
        Pack::Made | Pack::Mistakes => return Vec::new(),
    };
    serde_json::from_str(json).unwrap_or_default()
}
