//! What the review has to say about one piece.

use super::better::Better;
use super::flaw::Flaw;
use super::hindsight::Repair;
use skyblue_engine::named::named_enum;

const MISTAKE_COST: f32 = 1.0;
const BLUNDER_COST: f32 = 2.5;

named_enum! {
    /// How much harm a mistake did.
    pub enum Grade {
        Slip = "slip",
        Mistake = "mistake",
        Blunder = "blunder",
    }
}

/// A mistake, or a chance that was missed.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub flaw: Flaw,
    /// Those that show the flaw, on the board as the piece enters.
    pub cells: Vec<(i32, i32)>,
    /// A plain hole costs about 2.
    pub cost: f32,
    /// What it took to open the covered cells again, if they were.
    pub repair: Option<Repair>,
    /// The garbage that was waiting. Heights count it.
    pub waiting_rows: u32,
    pub better: Better,
}

impl Finding {
    pub fn grade(&self) -> Grade {
        if self.flaw.is_chance() || self.cost < MISTAKE_COST {
            Grade::Slip
        } else if self.cost < BLUNDER_COST {
            Grade::Mistake
        } else {
            Grade::Blunder
        }
    }
}
