//! What a lock earns: points, and attack.

use super::Spin;
use crate::named::named_enum;

/// Points for clearing 0 to 4 rows.
const PERFECT: [u64; 5] = [0, 800, 1200, 1800, 2000];

const PERFECT_BACK_TO_BACK: u64 = 3200;
const COMBO: u64 = 50;

// Attack for clearing 0 to 4 rows.
const PLAIN_ATTACK: [u32; 5] = [0, 0, 1, 2, 4];
const MINI_SPIN_ATTACK: [u32; 5] = [0, 0, 1, 2, 4];
const FULL_SPIN_ATTACK: [u32; 5] = [0, 2, 4, 6, 0];

/// Added to each clear of a combo, from the first. The last goes on for ever.
const COMBO_ATTACK: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
/// In place of all else.
const PERFECT_ATTACK: u32 = 10;

named_enum! {
    /// What clears earn.
    pub enum Points {
        Squared = "squared",
        Linear = "linear",
        Retro = "retro",
        /// Drops, T-spins, back-to-backs, combos and perfect clears earn too, and clears attack.
        Modern = "modern",
        /// These two go by their levels, and by how long Down was held.
        Console = "console",
        Arcade = "arcade",
    }
}

impl Points {
    fn for_clear(self, rows: usize, spin: Option<Spin>) -> u64 {
        let by_rows = match (self, spin) {
            (Self::Squared, _) => [0, 100, 400, 900, 1600],
            (Self::Linear, _) => [0, 100, 200, 300, 400],
            (Self::Retro, _) => [0, 10, 30, 60, 100],
            (Self::Console | Self::Arcade, _) => [0; 5],
            (Self::Modern, None) => [0, 100, 300, 500, 800],
            (Self::Modern, Some(Spin::Mini)) => [100, 200, 400, 600, 800],
            (Self::Modern, Some(Spin::Full)) => [400, 800, 1200, 1600, 0],
        };
        by_rows[rows]
    }
}

named_enum! {
    /// The kinds of clear that a result counts.
    pub enum Clear {
        Single = "single",
        Double = "double",
        Triple = "triple",
        Four = "four",
        MiniSpin = "mini_spin",
        Spin = "spin",
        /// Counted as well as one of the others.
        Perfect = "perfect",
    }
}

impl Clear {
    pub fn of(rows: usize, spin: Option<Spin>) -> Option<Self> {
        match (spin, rows) {
            (Some(Spin::Mini), _) => Some(Self::MiniSpin),
            (Some(Spin::Full), _) => Some(Self::Spin),
            (None, 1) => Some(Self::Single),
            (None, 2) => Some(Self::Double),
            (None, 3) => Some(Self::Triple),
            (None, 4) => Some(Self::Four),
            (None, _) => None,
        }
    }

    /// Whether a lock clears four rows, or any by a T-spin. Two in a row are a back-to-back.
    pub fn is_big_clear(rows: usize, spin: Option<Spin>) -> bool {
        rows > 0 && Self::of(rows, spin).is_some_and(Self::is_big)
    }

    pub fn is_big(self) -> bool {
        match self {
            Self::Single | Self::Double | Self::Triple => false,
            Self::Four | Self::MiniSpin | Self::Spin | Self::Perfect => true,
        }
    }
}

/// The state of the combo and the back-to-back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Streak {
    /// Locks in a row that have cleared.
    clears: u32,
    last_clear_was_big: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bonus {
    pub back_to_back: bool,
    pub combo: u32,
    pub perfect: bool,
}

#[derive(Clone, Copy)]
pub struct Earned {
    pub points: u64,
    pub attack: u32,
    pub bonus: Bonus,
}

impl Streak {
    pub fn new(clears: u32, last_clear_was_big: bool) -> Self {
        Self { clears, last_clear_was_big }
    }

    pub fn clears(self) -> u32 {
        self.clears
    }

    pub fn end_combo(&mut self) {
        self.clears = 0;
    }

    /// The count of the last clear, while its combo can still go on.
    pub fn combo(self) -> u32 {
        self.clears.saturating_sub(1)
    }

    /// Whether the next four or T-spin clear would be back-to-back.
    pub fn is_back_to_back_ready(self) -> bool {
        self.last_clear_was_big
    }

    /// Scores a lock at speed 1, and updates the streak.
    pub fn score(
        &mut self,
        scoring: Points,
        rows: usize,
        spin: Option<Spin>,
        emptied: bool,
    ) -> Earned {
        let base = scoring.for_clear(rows, spin);
        if rows == 0 || scoring != Points::Modern {
            self.end_combo();
            return Earned { points: base, attack: PLAIN_ATTACK[rows], bonus: Bonus::default() };
        }
        let is_big = Clear::is_big_clear(rows, spin);
        let bonus = Bonus {
            back_to_back: is_big && self.last_clear_was_big,
            combo: self.clears,
            perfect: emptied,
        };
        self.clears = self.clears.saturating_add(1);
        self.last_clear_was_big = is_big;
        Earned { points: bonus.added_to(base, rows), attack: bonus.attack(rows, spin), bonus }
    }
}

impl Bonus {
    fn attack(self, rows: usize, spin: Option<Spin>) -> u32 {
        if self.perfect {
            return PERFECT_ATTACK;
        }
        let base = match spin {
            None => PLAIN_ATTACK[rows],
            Some(Spin::Mini) => MINI_SPIN_ATTACK[rows],
            Some(Spin::Full) => FULL_SPIN_ATTACK[rows],
        };
        let combo = COMBO_ATTACK[(self.combo as usize).min(COMBO_ATTACK.len() - 1)];
        base + u32::from(self.back_to_back) + combo
    }

    fn added_to(self, base: u64, rows: usize) -> u64 {
        let mut points = if self.back_to_back { base * 3 / 2 } else { base };
        points += COMBO * u64::from(self.combo);
        if self.perfect {
            points +=
                if self.back_to_back && rows == 4 { PERFECT_BACK_TO_BACK } else { PERFECT[rows] };
        }
        points
    }
}
